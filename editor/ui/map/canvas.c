#include "editor/ui/map/canvas.h"

#include "base/i18n.h"
#include "editor/document/preferences.h"
#include "editor/ui/common/figures.h"
#include "editor/ui/common/page.h"
#include "editor/ui/common/picture_cache.h"
#include "editor/ui/map/canvas_drawing.h"
#include "editor/ui/map/canvas_input.h"
#include "editor/ui/map/canvas_live.h"
#include "editor/ui/map/canvas_paths.h"
#include "editor/ui/map/tile_clock.h"
#include "editor/ui/solver/solver_ui.h"
#include "editor/ui/tests/heat_map.h"
#include "editor/ui/world/world_maps.h"

static const struct {
    const char *preference;
    bool at_first;
} LAYERS[TS_SHOW_COUNT] = {
    [TS_SHOW_GRID] = {"grid", true},           [TS_SHOW_MATERIALS] = {"materials", false},
    [TS_SHOW_ANIMATION] = {"animation", true}, [TS_SHOW_REFERENCES] = {"references", true},
    [TS_SHOW_REACH] = {"reach", true},         [TS_SHOW_SCREEN] = {"screen-frame", false},
};

struct _TsCanvas {
    TsViewport parent;
    TsToolbox *toolbox;
    TsPictureCache *cache;
    TsTileClock *clock;
    TsReach *reach;
    TsBox bounds;
    bool shows[TS_SHOW_COUNT];
    TsCollisionMap *collision; /* NULL until it is wanted again */
    GArray *moved;             /* the TsBoxes where objects have changed since the last frame */

    /* What the cached picture was drawn with. */
    bool with_materials, with_selection;
    TsVec grid_offset;
    uint64_t live_stamp;
};

G_DEFINE_FINAL_TYPE(TsCanvas, ts_canvas, TS_TYPE_VIEWPORT)

static const TsMap *map_of(const TsCanvas *self)
{
    return ts_map_document_map(self->toolbox->document);
}

TsToolbox *ts_canvas_toolbox(TsCanvas *self)
{
    return self->toolbox;
}

static TsBox bounds(TsViewport *viewport)
{
    return TS_CANVAS(viewport)->bounds;
}

/* Objects may lie outside the map, and must stay within reach. */
static void measure_map(TsCanvas *self)
{
    const TsMap *map = map_of(self);
    TsRect cells = ts_map_cells(map);
    if (map->infinite && cells.width < TS_CHUNK_SIDE) {
        cells = (TsRect){0, 0, TS_CHUNK_SIDE, TS_CHUNK_SIDE};
    }
    self->bounds = ts_object_index_bounds(self->toolbox->objects, ts_cells_box(map, cells));
}

/* The first player, or else the first object that spawns anything. */
static const TsObject *first_prefab(const TsCanvas *self)
{
    TsWorkbench *workbench = self->toolbox->workbench;
    const TsObject *first = NULL;
    const TsMap *map = map_of(self);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            const TsObject *object = layer->objects.items[i];
            const TsArchetype *prefab =
                ts_workbench_prefab(workbench, ts_object_class(map, object));
            if (prefab && ts_archetype_get(ts_workbench_content(workbench), prefab, TS_PLAYER)) {
                return object;
            }
            first = !first && prefab ? object : first;
        }
    }
    return first;
}

/* Keeps a view's middle where the view shows as little as it can of what is beyond the map. */
static double held_within(double middle, double low, double high, double seen)
{
    return high - low < seen ? (low + high) / 2 : ts_clamp(middle, low + seen / 2, high - seen / 2);
}

/* A painted map with no prefab to start at is shown from afar, since its middle may be bare. */
static void frame(TsViewport *viewport)
{
    const TsCanvas *self = TS_CANVAS(viewport);
    const TsObject *start = first_prefab(self);
    double fitting = ts_viewport_fitting_scale(viewport);
    bool from_afar = fitting < 1 && !start && ts_map_document_main_tileset(self->toolbox->document);
    double scale = from_afar ? ts_max(fitting, 0.25) : ts_clamp(floor(fitting), 1, 4);
    TsVec seen = ts_vec_scale(ts_viewport_view(viewport)->size, 1 / scale);
    TsVec middle = start ? ts_object_feet(map_of(self), start) : ts_box_centre(self->bounds);
    TsBox box = ts_box_grown(self->bounds, 16 / scale);
    ts_viewport_show(viewport,
                     (TsVec){held_within(middle.x, box.min.x, box.max.x, seen.x),
                             held_within(middle.y, box.min.y, box.max.y, seen.y)},
                     scale);
}

static void draw_piece(cairo_t *cairo, const TsView *still, void *context)
{
    TsCanvas *self = context;
    TsView view = *still;
    view.milliseconds = ts_tile_clock_time(self->clock);
    ts_canvas_draw_map(self->toolbox, cairo, &view);
    if (self->with_materials && !self->collision) {
        TsReport ignored = {0};
        self->collision = ts_collision_map_new(
            map_of(self), ts_workbench_project(self->toolbox->workbench), &ignored);
        ts_report_free(&ignored);
    }
    if (self->with_materials) {
        ts_canvas_draw_materials(self->toolbox, self->collision, cairo, &view);
    }
    if (self->shows[TS_SHOW_GRID]) {
        view.corner = ts_vec_sub(view.corner, self->grid_offset);
        ts_canvas_draw_grid(self->toolbox, cairo, &view);
    }
}

static void underlay(TsViewport *viewport, GtkSnapshot *snapshot, const TsView *view)
{
    TsCanvas *self = TS_CANVAS(viewport);
    for (guint i = 0; i < self->moved->len; i++) {
        ts_picture_cache_invalidate(self->cache,
                                    ts_box_grown(g_array_index(self->moved, TsBox, i),
                                                 ts_object_index_overhang(self->toolbox->objects)));
    }
    g_array_set_size(self->moved, 0);
    ts_picture_cache_snapshot(self->cache, GTK_WIDGET(self), snapshot, view);
}

static void draw(TsViewport *viewport, cairo_t *cairo, const TsView *view)
{
    TsCanvas *self = TS_CANVAS(viewport);
    GtkWidget *widget = GTK_WIDGET(self);
    ts_heat_map_draw(self->toolbox->workbench, TS_DOCUMENT(self->toolbox->document)->path, widget,
                     cairo, view);
    if (self->shows[TS_SHOW_SCREEN]) {
        ts_canvas_draw_screen(self->toolbox, cairo, view);
    }
    if (self->shows[TS_SHOW_REACH]) {
        g_autoptr(GArray) names = ts_canvas_name_tags(self->toolbox, widget, view);
        ts_draw_figures(widget, cairo, view, ts_reach_figures(self->reach), names);
    }
    ts_draw_solution(self->toolbox, widget, cairo, view);
    ts_canvas_draw_paths(self->toolbox, widget, cairo, view);
    ts_canvas_draw_live(self->toolbox, widget, cairo, view);
    ts_canvas_draw_marks(self->toolbox, widget, cairo, view, self->shows[TS_SHOW_REFERENCES]);
}

static void redraw_area(gpointer canvas, TsBox area)
{
    ts_picture_cache_invalidate(TS_CANVAS(canvas)->cache, area);
    gtk_widget_queue_draw(canvas);
}

static void redraw_all(TsCanvas *self)
{
    ts_picture_cache_invalidate_all(self->cache);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Draws the picture again if the tool or the selection asks for another. */
static void review(TsCanvas *self, bool selection_changed)
{
    const TsToolbox *box = self->toolbox;
    const TsLayer *layer = ts_map_document_layer(box->document);
    bool materials = self->shows[TS_SHOW_MATERIALS] || box->kind == TS_TOOL_MATERIAL;
    bool selection = ts_map_document_selection(box->document)->len > TS_MOST_OUTLINED;
    TsVec offset = layer && layer->kind != TS_LAYER_IMAGE ? ts_layer_offset(map_of(self), layer)
                                                          : (TsVec){0, 0};
    if (materials != self->with_materials || ts_vec_distance(offset, self->grid_offset) > 0 ||
        (selection_changed && (selection || self->with_selection))) {
        redraw_all(self);
    }
    self->with_materials = materials;
    self->with_selection = selection;
    self->grid_offset = offset;
}

static void run_clock(TsCanvas *self)
{
    ts_tile_clock_run(self->clock,
                      self->shows[TS_SHOW_ANIMATION] && gtk_widget_get_mapped(GTK_WIDGET(self)));
}

bool ts_canvas_shows(TsCanvas *self, TsCanvasLayer layer)
{
    return self->shows[layer];
}

void ts_canvas_show(TsCanvas *self, TsCanvasLayer layer, bool on)
{
    self->shows[layer] = on;
    ts_preference_set(LAYERS[layer].preference, on);
    review(self, false);
    run_clock(self);
    redraw_all(self);
}

static void forget_collision(TsCanvas *self)
{
    g_clear_pointer(&self->collision, ts_collision_map_free);
}

static void show_selected_object(TsCanvas *self)
{
    const TsObject *object = ts_map_document_selected_object(self->toolbox->document);
    GtkWidget *page = gtk_widget_get_ancestor(GTK_WIDGET(self), TS_TYPE_PAGE);
    if (object && page) {
        ts_toolbox_choose(self->toolbox, TS_TOOL_SELECT);
        ts_page_look_at(TS_PAGE(page), ts_box_centre(ts_object_area(map_of(self), object)),
                        ts_max(ts_viewport_view(TS_VIEWPORT(self))->scale, 1));
    }
}

static void follow_game(TsCanvas *self)
{
    uint64_t stamp = ts_canvas_live_stamp(self->toolbox);
    if (stamp != self->live_stamp) {
        redraw_all(self);
    } else if (stamp) {
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    self->live_stamp = stamp;
}

static void follow_workbench(TsCanvas *self, const TsChange *change)
{
    if (change->document && change->document != TS_DOCUMENT(self->toolbox->document)) {
        if (ts_change_shows_in_neighbours(self->toolbox->workbench, change)) {
            redraw_all(self);
        }
        return;
    }
    switch (change->kind) {
    case TS_CHANGE_CELLS:
        /* The collision map reads the cells themselves, unless the layer had none that mattered. */
        if (!self->toolbox->gesture || !self->toolbox->dragged) {
            forget_collision(self);
        }
        redraw_area(self, change->area);
        return;
    case TS_CHANGE_OBJECTS:
        forget_collision(self);
        if (self->moved->len > TS_MOST_OUTLINED) { /* no frames are being drawn */
            g_array_set_size(self->moved, 0);
            redraw_all(self);
        }
        g_array_append_val(self->moved, change->area);
        gtk_widget_queue_draw(GTK_WIDGET(self));
        return;
    case TS_CHANGE_PROJECT:
    case TS_CHANGE_LAYERS:
    case TS_CHANGE_TILESETS:
        forget_collision(self);
        redraw_all(self);
        run_clock(self);
        break;
    case TS_CHANGE_HISTORY:
        measure_map(self);
        ts_viewport_refresh(TS_VIEWPORT(self), false);
        if (self->with_materials && self->collision) {
            forget_collision(self);
            redraw_all(self);
        }
        break;
    case TS_CHANGE_REVEAL:
        show_selected_object(self);
        break;
    case TS_CHANGE_TAKE:
        gtk_widget_queue_draw(GTK_WIDGET(self));
        return;
    case TS_CHANGE_LIVE:
        follow_game(self);
        return;
    default:
        break;
    }
    review(self, change->kind == TS_CHANGE_SELECTION);
    ts_canvas_tell_status(self);
}

static void finalize(GObject *object)
{
    TsCanvas *self = TS_CANVAS(object);
    forget_collision(self);
    g_object_unref(self->reach);
    ts_tile_clock_free(self->clock);
    g_array_unref(self->moved);
    ts_picture_cache_free(self->cache);
    ts_toolbox_unref(self->toolbox);
    G_OBJECT_CLASS(ts_canvas_parent_class)->finalize(object);
}

static void ts_canvas_class_init(TsCanvasClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TsViewportClass *viewport_class = TS_VIEWPORT_CLASS(klass);
    viewport_class->roomy = true;
    viewport_class->bounds = bounds;
    viewport_class->underlay = underlay;
    viewport_class->draw = draw;
    viewport_class->frame = frame;
    ts_canvas_class_add_input(viewport_class);
}

static void ts_canvas_init(TsCanvas *self)
{
    for (int layer = 0; layer < TS_SHOW_COUNT; layer++) {
        self->shows[layer] = ts_preference(LAYERS[layer].preference, LAYERS[layer].at_first);
    }
    self->cache = ts_picture_cache_new(draw_piece, self);
    self->moved = g_array_new(FALSE, FALSE, sizeof(TsBox));
    ts_named(ts_styled(GTK_WIDGET(self), "stage"), _("Map canvas"));
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(redraw_all),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(run_clock), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(run_clock), NULL);
}

TsCanvas *ts_canvas_new(TsToolbox *toolbox)
{
    TsCanvas *self = g_object_new(ts_canvas_get_type(), NULL);
    self->toolbox = ts_toolbox_ref(toolbox);
    self->clock =
        ts_tile_clock_new(toolbox, ts_viewport_view(TS_VIEWPORT(self)), redraw_area, self);
    self->reach = ts_reach_new(toolbox->workbench, toolbox->document);
    measure_map(self);
    ts_follow(toolbox->workbench, follow_workbench, self);
    ts_redraw_with_solutions(toolbox->workbench, GTK_WIDGET(self));
    return self;
}
