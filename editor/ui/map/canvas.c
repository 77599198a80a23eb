#include "editor/ui/map/canvas.h"

#include "base/i18n.h"
#include "editor/tools/objects.h"
#include "editor/ui/common/page.h"
#include "editor/ui/common/portrait.h"
#include "editor/ui/map/canvas_drawing.h"
#include "editor/ui/map/picture_cache.h"

enum { GRID = 1 };

struct _TsCanvas {
    TsViewport parent;
    TsToolbox *toolbox;
    TsPictureCache *cache;
    TsBox bounds;
    double sprite_reach;
    bool grid;
};

G_DEFINE_FINAL_TYPE(TsCanvas, ts_canvas, TS_TYPE_VIEWPORT)

static const TsMap *map_of(const TsCanvas *self)
{
    return ts_map_document_map(self->toolbox->document);
}

static TsBox bounds(TsViewport *viewport)
{
    return TS_CANVAS(viewport)->bounds;
}

/* Objects may lie outside the map, and must stay within reach. */
static void measure_map(TsCanvas *self)
{
    const TsMap *map = map_of(self);
    self->bounds = ts_map_bounds(map);
    if (map->infinite && ts_rect_is_empty(ts_map_cells(map))) {
        self->bounds = ts_cells_box(map, (TsRect){0, 0, TS_CHUNK_SIDE, TS_CHUNK_SIDE});
    }
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            self->bounds = ts_box_union(self->bounds, ts_object_area(map, layer->objects.items[i]));
        }
    }
}

static void measure_sprites(TsCanvas *self)
{
    const TsContent *content = ts_workbench_content(self->toolbox->workbench);
    self->sprite_reach = 0;
    for (size_t i = 0; i < content->archetypes.count; i++) {
        TsVec sprite = ts_box_size(ts_sprite_extent(content, content->archetypes.items[i]));
        TsVec body = ts_archetype_size(content, content->archetypes.items[i]);
        self->sprite_reach =
            ts_max(self->sprite_reach, ts_max(ts_max(sprite.x, sprite.y), ts_max(body.x, body.y)));
    }
}

static const TsObject *first_prefab(const TsCanvas *self)
{
    const TsMap *map = map_of(self);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            if (ts_object_prefab(self->toolbox, layer->objects.items[i])) {
                return layer->objects.items[i];
            }
        }
    }
    return NULL;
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

static void draw_piece(cairo_t *cairo, const TsView *view, void *context)
{
    const TsCanvas *self = context;
    ts_canvas_draw_map(self->toolbox, cairo, view, self->sprite_reach);
    if (self->grid) {
        ts_canvas_draw_grid(self->toolbox, cairo, view);
    }
}

static gboolean draw_again(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                           gpointer data G_GNUC_UNUSED)
{
    gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

static void draw(TsViewport *viewport, cairo_t *cairo, const TsView *view)
{
    TsCanvas *self = TS_CANVAS(viewport);
    GtkWidget *widget = GTK_WIDGET(self);
    if (!ts_picture_cache_paint(self->cache, cairo, view, gtk_widget_get_scale_factor(widget))) {
        gtk_widget_add_tick_callback(widget, draw_again, NULL, NULL);
    }
    ts_canvas_draw_marks(self->toolbox, widget, cairo, view);
}

static const char *hint_for(const TsToolbox *box)
{
    static const char *const HINTS[TS_TOOL_COUNT] = {
        N_("Drag to paint. The right button picks tiles from the map."),
        N_("Drag to erase."),
        N_("Click to fill an area of like tiles."),
        N_("Click or drag a box to select. Drag to move, with Ctrl by pixels."),
        N_("Click to place, with Ctrl off the grid. Esc ends."),
    };
    const char *obstacle = ts_toolbox_obstacle(box);
    return obstacle ? obstacle : _(HINTS[box->kind]);
}

static void tell_status(TsCanvas *self)
{
    const TsToolbox *box = self->toolbox;
    g_autoptr(GString) status = g_string_new(NULL);
    if (box->hovering) {
        TsCell cell = ts_toolbox_cell(box, box->pointer.at);
        const TsLayer *layer = ts_map_document_layer(box->document);
        TsTileRef tile =
            ts_map_tile(map_of(self), layer ? ts_cells_get(&layer->cells, cell.x, cell.y) : 0);
        g_string_printf(status, _("Cell %d, %d · %d, %d px"), cell.x, cell.y,
                        ts_floor(box->pointer.at.x), ts_floor(box->pointer.at.y));
        if (tile.tileset) {
            g_string_append_printf(status, _(" · %s, tile %d"), tile.tileset->name, tile.id);
        }
        g_string_append(status, " · ");
    }
    g_string_append(status, hint_for(box));
    ts_page_tell(GTK_WIDGET(self), status->str);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void press(TsViewport *viewport, TsPointer pointer)
{
    TsCanvas *self = TS_CANVAS(viewport);
    const char *obstacle = ts_toolbox_obstacle(self->toolbox);
    if (obstacle && !pointer.secondary) {
        ts_toast(GTK_WIDGET(self), obstacle);
    }
    ts_toolbox_press(self->toolbox, pointer);
    tell_status(self);
}

static void move(TsViewport *viewport, TsPointer pointer)
{
    ts_toolbox_move(TS_CANVAS(viewport)->toolbox, pointer);
    tell_status(TS_CANVAS(viewport));
}

static void release(TsViewport *viewport)
{
    ts_toolbox_release(TS_CANVAS(viewport)->toolbox);
    tell_status(TS_CANVAS(viewport));
}

static void cancel(TsViewport *viewport)
{
    ts_toolbox_cancel(TS_CANVAS(viewport)->toolbox);
    tell_status(TS_CANVAS(viewport));
}

static void leave(TsViewport *viewport)
{
    ts_toolbox_leave(TS_CANVAS(viewport)->toolbox);
    tell_status(TS_CANVAS(viewport));
}

static gboolean nudge(GtkWidget *widget, GVariant *argument, gpointer data G_GNUC_UNUSED)
{
    const TsToolbox *box = TS_CANVAS(widget)->toolbox;
    const TsView *view = ts_viewport_view(TS_VIEWPORT(widget));
    TsCell way = ts_arrow_key_way(argument);
    if (ts_map_document_selection(box->document)->len == 0) {
        TsVec middle = ts_box_centre(ts_view_box(view));
        ts_viewport_show(TS_VIEWPORT(widget),
                         ts_vec_along(middle, (TsVec){way.x, way.y}, 32 / view->scale),
                         view->scale);
    } else if (!box->gesture) {
        ts_selection_move(box->document, (TsVec){way.x, way.y});
    }
    return TRUE;
}

static void redraw_all(TsCanvas *self)
{
    ts_picture_cache_invalidate_all(self->cache);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void follow_workbench(TsCanvas *self, const TsChange *change)
{
    if (change->document && change->document != TS_DOCUMENT(self->toolbox->document)) {
        return;
    }
    switch (change->kind) {
    case TS_CHANGE_CELLS:
        ts_picture_cache_invalidate(self->cache, change->area);
        break;
    case TS_CHANGE_OBJECTS:
        ts_picture_cache_invalidate(self->cache, ts_box_grown(change->area, self->sprite_reach));
        break;
    case TS_CHANGE_PROJECT:
        measure_sprites(self);
        redraw_all(self);
        break;
    case TS_CHANGE_LAYERS:
    case TS_CHANGE_TILESETS:
        redraw_all(self);
        break;
    case TS_CHANGE_HISTORY:
        measure_map(self);
        ts_viewport_refresh(TS_VIEWPORT(self), false);
        tell_status(self);
        break;
    default:
        tell_status(self);
    }
}

static void get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
    g_value_set_boolean(value, TS_CANVAS(object)->grid);
}

static void set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
    TS_CANVAS(object)->grid = g_value_get_boolean(value);
    redraw_all(TS_CANVAS(object));
}

static void finalize(GObject *object)
{
    ts_picture_cache_free(TS_CANVAS(object)->cache);
    ts_toolbox_unref(TS_CANVAS(object)->toolbox);
    G_OBJECT_CLASS(ts_canvas_parent_class)->finalize(object);
}

static void ts_canvas_class_init(TsCanvasClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    g_object_class_install_property(
        object_class, GRID, g_param_spec_boolean("grid", NULL, NULL, TRUE, G_PARAM_READWRITE));
    TsViewportClass *viewport_class = TS_VIEWPORT_CLASS(klass);
    viewport_class->roomy = true;
    viewport_class->bounds = bounds;
    viewport_class->draw = draw;
    viewport_class->frame = frame;
    viewport_class->press = press;
    viewport_class->move = move;
    viewport_class->release = release;
    viewport_class->cancel = cancel;
    viewport_class->leave = leave;
    ts_bind_arrow_keys(GTK_WIDGET_CLASS(klass), 0, nudge, 1);
    ts_bind_arrow_keys(GTK_WIDGET_CLASS(klass), GDK_SHIFT_MASK, nudge, 8);
}

static void ts_canvas_init(TsCanvas *self)
{
    self->grid = true;
    self->cache = ts_picture_cache_new(draw_piece, self);
    ts_named(ts_styled(GTK_WIDGET(self), "stage"), _("Map canvas"));
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(redraw_all),
                            self, G_CONNECT_SWAPPED);
}

TsCanvas *ts_canvas_new(TsToolbox *toolbox)
{
    TsCanvas *self = g_object_new(ts_canvas_get_type(), NULL);
    self->toolbox = ts_toolbox_ref(toolbox);
    measure_map(self);
    measure_sprites(self);
    ts_follow(toolbox->workbench, follow_workbench, self);
    return self;
}
