#include "editor/ui/world/world_view.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/ui/common/picture_cache.h"

#define ACCENT 0xff3584e4U

enum { UNKNOWN_SIDE = 256, MAGNET_SLACKS = 3 };

struct _TsWorldView {
    TsViewport parent;
    TsWorkbench *workbench;
    TsWorldDocument *document;
    TsTiledFile *file;
    TsPictureCache *cache;
    TsWorldMap *selected;
    TsBox bounds;
    bool drags, has_moved, opens;
    bool moves_own; /* the change under way is one whose area it knows */
    TsVec start;
    TsRect before;
};

G_DEFINE_FINAL_TYPE(TsWorldView, ts_world_view, TS_TYPE_VIEWPORT)

static const TsMap *map_of(const TsWorldView *self, const TsWorldMap *entry)
{
    g_autofree char *path = ts_world_map_path(self->file, entry);
    return ts_glimpse_map(self->workbench, path);
}

/* A map is not read for its size alone, unless the world does not say. */
static TsBox box_of(const TsWorldView *self, const TsWorldMap *entry)
{
    TsRect own = {0, 0, entry->place.width, entry->place.height};
    g_autofree char *path = ts_world_map_path(self->file, entry);
    if (ts_rect_is_empty(own) || ts_is_glimpsed(self->workbench, path)) {
        const TsMap *map = ts_glimpse_map(self->workbench, path);
        own = map ? ts_map_footprint(map) : own;
    }
    own = ts_rect_is_empty(own) ? (TsRect){0, 0, UNKNOWN_SIDE, UNKNOWN_SIDE} : own;
    TsVec min = {(double)entry->place.x + own.x, (double)entry->place.y + own.y};
    return (TsBox){min, {min.x + own.width, min.y + own.height}};
}

TsBox ts_world_view_extent(TsWorldView *self)
{
    TsBox extent = {0};
    const TsWorldMap *entry = NULL;
    for (size_t i = 0; (entry = ts_world_map_at(self->file, i)); i++) {
        extent = i ? ts_box_union(extent, box_of(self, entry)) : box_of(self, entry);
    }
    return extent;
}

static TsBox bounds(TsViewport *viewport)
{
    return TS_WORLD_VIEW(viewport)->bounds;
}

static void measure(TsWorldView *self)
{
    TsBox extent = ts_world_view_extent(self);
    self->bounds = ts_box_grown(extent, ts_vec_length(ts_box_size(extent)) / 10);
}

static void frame(TsViewport *viewport)
{
    ts_viewport_fit(viewport, 1);
}

TsWorldMap *ts_world_view_selected(TsWorldView *self)
{
    return self->selected;
}

void ts_world_view_select(TsWorldView *self, TsWorldMap *map)
{
    self->selected = map;
    ts_document_announce(TS_DOCUMENT(self->document), TS_CHANGE_SELECTION);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ts_world_view_open_selected(TsWorldView *self)
{
    g_autofree char *path = ts_world_map_path(self->file, self->selected);
    ts_open_path(GTK_WIDGET(self), path);
}

static void draw_piece(cairo_t *cairo, const TsView *view, void *context)
{
    const TsWorldView *self = context;
    ts_paint_world(self->workbench, cairo, self->file, NULL, view);
}

static void underlay(TsViewport *viewport, GtkSnapshot *snapshot, const TsView *view)
{
    ts_picture_cache_snapshot(TS_WORLD_VIEW(viewport)->cache, GTK_WIDGET(viewport), snapshot, view);
}

static void draw_frame(TsWorldView *self, cairo_t *cairo, const TsWorldMap *entry, TsBox box)
{
    bool is_selected = entry == self->selected;
    g_autofree char *path = ts_world_map_path(self->file, entry);
    bool is_lost = ts_is_glimpsed(self->workbench, path) && !map_of(self, entry);
    g_autofree char *name = ts_file_label(path);
    g_autofree char *text = is_lost ? g_strdup_printf(_("%s (unusable)"), name) : g_strdup(name);
    uint32_t color = is_lost ? 0xffc01c28 : 0xc0303030;
    TsVec size = ts_box_size(box);
    cairo_rectangle(cairo, round(box.min.x) + 0.5, round(box.min.y) + 0.5, round(size.x),
                    round(size.y));
    ts_paint_set_color(cairo, is_selected ? ACCENT : color);
    cairo_set_line_width(cairo, is_selected ? 3 : 1);
    cairo_stroke(cairo);
    if (size.x < 40 || size.y < 24) {
        return;
    }
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    int width = 0;
    int height = 0;
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, (int)ts_min(size.x - 10, 400) * PANGO_SCALE);
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_rectangle(cairo, round(box.min.x), round(box.min.y), width + 10, height + 2);
    cairo_fill(cairo);
    ts_paint_set_color(cairo, TS_WHITE);
    cairo_move_to(cairo, round(box.min.x) + 5, round(box.min.y) + 1);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}

static void draw(TsViewport *viewport, cairo_t *cairo, const TsView *view)
{
    TsWorldView *self = TS_WORLD_VIEW(viewport);
    const TsWorldMap *entry = NULL;
    for (size_t i = 0; (entry = ts_world_map_at(self->file, i)); i++) {
        TsBox box = box_of(self, entry);
        if (ts_box_touches(box, ts_view_box(view))) {
            draw_frame(self, cairo, entry, ts_affine_bounds(ts_view_transform(view), box));
        }
    }
}

static TsWorldMap *entry_at(const TsWorldView *self, TsVec at)
{
    TsWorldMap *found = NULL;
    TsWorldMap *entry = NULL;
    for (size_t i = 0; (entry = ts_world_map_at(self->file, i)); i++) {
        found = ts_box_contains(box_of(self, entry), at) ? entry : found;
    }
    return found;
}

static void place_selected(TsWorldView *self, TsVec corner)
{
    const TsMap *map = map_of(self, self->selected);
    TsRect size = map ? ts_map_footprint(map) : self->selected->place;
    TsBox before = box_of(self, self->selected);
    self->moves_own = true;
    ts_edit_world_place(self->document, self->selected,
                        (TsRect){ts_floor(corner.x), ts_floor(corner.y), size.width, size.height});
    self->moves_own = false;
    ts_picture_cache_invalidate(self->cache, before);
    ts_picture_cache_invalidate(self->cache, box_of(self, self->selected));
}

static TsVec tile_of_selected(const TsWorldView *self)
{
    const TsMap *map = map_of(self, self->selected);
    return map ? (TsVec){MAX(map->tile_width, 1), MAX(map->tile_height, 1)} : (TsVec){16, 16};
}

/* The way that takes an edge of a span onto an edge of the other, if that is shorter than `*best`.
 */
static void attract(TsVec span, TsVec other, double *best)
{
    const double ways[] = {other.x - span.x, other.y - span.x, other.x - span.y, other.y - span.y};
    for (size_t i = 0; i < TS_COUNT(ways); i++) {
        *best = fabs(ways[i]) < fabs(*best) ? ways[i] : *best;
    }
}

/* Onto the edges of maps nearby, or else by whole tiles. */
static TsVec snapped(const TsWorldView *self, TsVec corner, double reach)
{
    TsRect place = self->selected->place;
    TsBox box =
        ts_box_moved(box_of(self, self->selected), ts_vec_sub(corner, (TsVec){place.x, place.y}));
    TsVec best = {reach, reach};
    const TsWorldMap *entry = NULL;
    for (size_t i = 0; (entry = ts_world_map_at(self->file, i)); i++) {
        TsBox other = box_of(self, entry);
        if (entry != self->selected && ts_box_touches(ts_box_grown(other, reach), box)) {
            attract((TsVec){box.min.x, box.max.x}, (TsVec){other.min.x, other.max.x}, &best.x);
            attract((TsVec){box.min.y, box.max.y}, (TsVec){other.min.y, other.max.y}, &best.y);
        }
    }
    TsVec tile = tile_of_selected(self);
    return (TsVec){best.x < reach ? round(corner.x + best.x) : round(corner.x / tile.x) * tile.x,
                   best.y < reach ? round(corner.y + best.y) : round(corner.y / tile.y) * tile.y};
}

static void move(TsViewport *viewport, TsPointer pointer)
{
    TsWorldView *self = TS_WORLD_VIEW(viewport);
    TsVec way = ts_vec_sub(pointer.at, self->start);
    self->has_moved |= self->drags && ts_vec_length(way) > pointer.slack;
    if (self->drags && self->has_moved) {
        TsVec corner = ts_vec_add((TsVec){self->before.x, self->before.y}, way);
        place_selected(self, pointer.exact ? corner
                                           : snapped(self, corner, MAGNET_SLACKS * pointer.slack));
    }
    const TsWorldMap *entry = self->drags ? self->selected : entry_at(self, pointer.at);
    g_autoptr(GString) status = g_string_new(NULL);
    if (entry) {
        g_autofree char *name = ts_file_label(entry->source);
        g_string_printf(status, _("%s at %d, %d · "), name, entry->place.x, entry->place.y);
    }
    g_string_append(status, entry && !ts_world_lists(self->file, entry)
                                ? _("Its name places it. Double-click to open it.")
                                : _("Drag a map, with Ctrl by pixels. Double-click to open it."));
    ts_page_tell(GTK_WIDGET(self), status->str);
}

static void press(TsViewport *viewport, TsPointer pointer)
{
    TsWorldView *self = TS_WORLD_VIEW(viewport);
    ts_world_view_select(self, entry_at(self, pointer.at));
    self->opens = self->selected && pointer.again;
    if (self->selected && !pointer.again && ts_world_lists(self->file, self->selected)) {
        self->drags = true;
        self->has_moved = false;
        self->start = pointer.at;
        self->before = self->selected->place;
        ts_document_begin(TS_DOCUMENT(self->document), _("Move Map"));
    }
}

static void release(TsViewport *viewport)
{
    TsWorldView *self = TS_WORLD_VIEW(viewport);
    if (self->drags) {
        self->drags = false;
        ts_document_commit(TS_DOCUMENT(self->document));
    } else if (self->opens) {
        self->opens = false;
        ts_world_view_open_selected(self);
    }
}

static void cancel(TsViewport *viewport)
{
    TsWorldView *self = TS_WORLD_VIEW(viewport);
    if (self->drags) {
        ts_document_rewind(TS_DOCUMENT(self->document));
        release(viewport);
    }
}

static gboolean nudge(GtkWidget *widget, GVariant *argument, gpointer data G_GNUC_UNUSED)
{
    TsWorldView *self = TS_WORLD_VIEW(widget);
    if (!self->selected || self->drags || !ts_world_lists(self->file, self->selected)) {
        return FALSE;
    }
    TsCell way = ts_arrow_key_way(argument);
    TsVec tile = tile_of_selected(self);
    place_selected(self, (TsVec){self->selected->place.x + way.x * tile.x,
                                 self->selected->place.y + way.y * tile.y});
    return TRUE;
}

static void follow_workbench(TsWorldView *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_SELECTION || change->kind == TS_CHANGE_TOOL) {
        return;
    }
    if (!self->moves_own) {
        ts_picture_cache_invalidate_all(self->cache);
    }
    if (change->kind == TS_CHANGE_HISTORY && change->document == TS_DOCUMENT(self->document)) {
        const TsWorldMap *entry = NULL;
        for (size_t i = 0; (entry = ts_world_map_at(self->file, i)) && entry != self->selected;
             i++) {
        }
        self->selected = entry ? self->selected : NULL;
        measure(self);
        ts_viewport_refresh(TS_VIEWPORT(self), false);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void finalize(GObject *object)
{
    ts_picture_cache_free(TS_WORLD_VIEW(object)->cache);
    G_OBJECT_CLASS(ts_world_view_parent_class)->finalize(object);
}

static void ts_world_view_class_init(TsWorldViewClass *klass)
{
    TsViewportClass *viewport_class = TS_VIEWPORT_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    viewport_class->roomy = true;
    viewport_class->bounds = bounds;
    viewport_class->underlay = underlay;
    viewport_class->draw = draw;
    viewport_class->frame = frame;
    viewport_class->press = press;
    viewport_class->move = move;
    viewport_class->release = release;
    viewport_class->cancel = cancel;
    /* A toast would take Esc before the window does. */
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "win.escape",
                                        NULL);
    ts_bind_arrow_keys(GTK_WIDGET_CLASS(klass), 0, nudge, 1);
}

static void ts_world_view_init(TsWorldView *self)
{
    self->cache = ts_picture_cache_new(draw_piece, self);
    ts_named(ts_styled(GTK_WIDGET(self), "stage"), _("World"));
}

TsWorldView *ts_world_view_new(TsWorkbench *workbench, TsWorldDocument *document)
{
    TsWorldView *self = g_object_new(ts_world_view_get_type(), NULL);
    self->workbench = workbench;
    self->document = document;
    self->file = ts_world_document_file(document);
    measure(self);
    ts_follow(workbench, follow_workbench, self);
    return self;
}
