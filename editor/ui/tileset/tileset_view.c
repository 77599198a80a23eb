#include "editor/ui/tileset/tileset_view.h"

#include "base/i18n.h"
#include "draw/map.h"
#include "editor/ui/common/page.h"

/* In the widget's pixels: tiles are not shrunk below the first, or enlarged beyond the second. */
enum { SMALLEST_TILE = 20, LARGEST_TILE = 72, COLLECTION_COLUMNS = 4 };

struct _TsTilesetView {
    TsViewport parent;
    TsWorkbench *workbench;
    const TsTileset *tileset;
    int32_t columns, rows;
    TsVec pitch;
    TsRect chosen;
    TsCell anchor;
    bool choosing;
};

G_DEFINE_FINAL_TYPE(TsTilesetView, ts_tileset_view, TS_TYPE_VIEWPORT)

static guint chosen_signal;

static bool is_collection(const TsTilesetView *self)
{
    return self->tileset->columns == 0;
}

/* -1 where there is no tile. */
static int32_t id_at(const TsTilesetView *self, TsCell cell)
{
    int32_t index = cell.y * self->columns + cell.x;
    if (!is_collection(self)) {
        return ts_tileset_has(self->tileset, index) ? index : -1;
    }
    return (size_t)index < self->tileset->by_id.count ? self->tileset->by_id.items[index]->id : -1;
}

static TsRect cell_of(const TsTilesetView *self, int32_t id)
{
    int32_t index = id;
    if (is_collection(self)) {
        index = (int32_t)ts_list_find(&self->tileset->by_id, ts_tileset_tile(self->tileset, id));
    }
    return (TsRect){index % self->columns, index / self->columns, 1, 1};
}

static TsBox box_of(const TsTilesetView *self, TsRect cells)
{
    return (TsBox){
        {cells.x * self->pitch.x, cells.y * self->pitch.y},
        {(cells.x + cells.width) * self->pitch.x, (cells.y + cells.height) * self->pitch.y}};
}

static TsCell nearest_cell(const TsTilesetView *self, TsVec at)
{
    return (TsCell){(int32_t)ts_clamp(at.x / self->pitch.x, 0, self->columns - 1),
                    (int32_t)ts_clamp(at.y / self->pitch.y, 0, self->rows - 1)};
}

static TsBox bounds(TsViewport *viewport)
{
    const TsTilesetView *self = TS_TILESET_VIEW(viewport);
    return box_of(self, (TsRect){0, 0, self->columns, self->rows});
}

static void frame(TsViewport *viewport)
{
    const TsTilesetView *self = TS_TILESET_VIEW(viewport);
    double side = ts_max(self->pitch.x, self->pitch.y);
    double scale = ts_viewport_view(viewport)->size.x / ts_max(bounds(viewport).max.x, 1);
    scale = ts_clamp(scale, ts_min(SMALLEST_TILE / side, 1), LARGEST_TILE / side);
    ts_viewport_show(viewport, (TsVec){0, 0}, scale > 1 ? floor(scale * 2) / 2 : scale);
}

static void draw_tile(const TsTilesetView *self, TsDrawList *list, TsCell cell)
{
    int32_t id = id_at(self, cell);
    if (id < 0) {
        return;
    }
    TsBox box = box_of(self, (TsRect){cell.x, cell.y, 1, 1});
    TsVec size = ts_tileset_picture(self->tileset, id).size;
    uint32_t shade = (cell.x + cell.y) % 2 ? 0x30808080 : 0x1c808080;
    ts_draw_fill_box(list, box, shade);
    /* One large picture in a collection must not make specks of the others. */
    double scale = is_collection(self) ? ts_min(self->pitch.x / size.x, self->pitch.y / size.y) : 1;
    TsVec corner = ts_vec_along(ts_box_centre(box), size, -scale / 2);
    ts_draw_tile(list, self->tileset, id, (TsAffine){{scale, 0}, {0, scale}, corner}, TS_WHITE);
}

static void draw(TsViewport *viewport, cairo_t *cairo, const TsView *view)
{
    const TsTilesetView *self = TS_TILESET_VIEW(viewport);
    if (self->rows == 0) {
        return;
    }
    TsDrawList list = {0};
    ts_draw_begin(&list, ts_view_transform(view));
    TsCell first = nearest_cell(self, view->corner);
    TsCell last = nearest_cell(self, ts_view_box(view).max);
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            draw_tile(self, &list, (TsCell){x, y});
        }
    }
    if (!ts_rect_is_empty(self->chosen)) {
        TsBox chosen = ts_box_grown(box_of(self, self->chosen), -1 / view->scale);
        ts_draw_fill_box(&list, chosen, 0x303584e4);
        ts_draw_outline_box(&list, chosen, 4, TS_WHITE);
        ts_draw_outline_box(&list, chosen, 2, 0xff3584e4);
    }
    ts_paint(self->workbench, cairo, &list);
}

static void tell_tile(TsTilesetView *self, TsCell cell)
{
    int32_t id = id_at(self, cell);
    const TsTile *tile = ts_tileset_tile(self->tileset, id);
    TsPropertyScope scope = ts_tile_scope((TsTileRef){self->tileset, id});
    const TsProperty *material = ts_scope_find(&scope, "material");
    g_autoptr(GString) status = g_string_new(NULL);
    g_string_printf(status, _("Tile %d"), id);
    if (tile && *tile->class_name) {
        g_string_append_printf(status, " · %s", tile->class_name);
    }
    if (material) {
        g_string_append_printf(status, " · %s", material->value);
    }
    ts_page_tell(GTK_WIDGET(self), id < 0 ? "" : status->str);
}

static void move(TsViewport *viewport, TsPointer pointer)
{
    TsTilesetView *self = TS_TILESET_VIEW(viewport);
    if (self->rows == 0) {
        return;
    }
    TsCell cell = nearest_cell(self, pointer.at);
    tell_tile(self, cell);
    if (self->choosing) {
        self->chosen = ts_rect_union((TsRect){self->anchor.x, self->anchor.y, 1, 1},
                                     (TsRect){cell.x, cell.y, 1, 1});
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static void press(TsViewport *viewport, TsPointer pointer)
{
    TsTilesetView *self = TS_TILESET_VIEW(viewport);
    if (self->rows > 0 && ts_box_contains(bounds(viewport), pointer.at)) {
        self->choosing = true;
        self->anchor = nearest_cell(self, pointer.at);
        move(viewport, pointer);
    }
}

static void release(TsViewport *viewport)
{
    TsTilesetView *self = TS_TILESET_VIEW(viewport);
    if (self->choosing) {
        self->choosing = false;
        g_signal_emit(self, chosen_signal, 0);
    }
}

static gboolean step(GtkWidget *widget, GVariant *way, gpointer data G_GNUC_UNUSED)
{
    TsTilesetView *self = TS_TILESET_VIEW(widget);
    if (self->rows == 0) {
        return FALSE;
    }
    TsCell by = ts_arrow_key_way(way);
    TsRect wanted = {self->chosen.x + by.x, self->chosen.y + by.y, 1, 1};
    TsCell cell = nearest_cell(self, ts_box_centre(box_of(self, wanted)));
    ts_tileset_view_mark(self, id_at(self, cell), id_at(self, cell));
    tell_tile(self, cell);
    g_signal_emit(self, chosen_signal, 0);
    return TRUE;
}

TsTileBlock ts_tileset_view_block(TsTilesetView *self, uint32_t first_gid)
{
    TsRect rect = self->chosen;
    TsTileBlock block = {rect.width, rect.height,
                         g_new0(uint32_t, (gsize)rect.width * (gsize)rect.height)};
    for (int32_t i = 0; i < rect.width * rect.height; i++) {
        int32_t id = id_at(self, (TsCell){rect.x + i % rect.width, rect.y + i / rect.width});
        block.gids[i] = id < 0 ? 0 : first_gid + (uint32_t)id;
    }
    return block;
}

void ts_tileset_view_mark(TsTilesetView *self, int32_t first_id, int32_t last_id)
{
    self->chosen = (TsRect){0};
    if (self->rows > 0 && first_id >= 0 && last_id >= 0) {
        self->chosen = ts_rect_union(cell_of(self, first_id), cell_of(self, last_id));
        ts_viewport_reveal(TS_VIEWPORT(self), box_of(self, self->chosen));
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ts_tileset_view_show(TsTilesetView *self, const TsTileset *tileset)
{
    TsVec old_size = bounds(TS_VIEWPORT(self)).max;
    bool same = tileset == self->tileset;
    self->tileset = tileset;
    self->columns = self->rows = 0;
    if (tileset) {
        int32_t count = is_collection(self) ? (int32_t)tileset->by_id.count : tileset->id_end;
        self->columns = is_collection(self) ? COLLECTION_COLUMNS : tileset->columns;
        self->rows = count > 0 ? (count - 1) / self->columns + 1 : 0;
        self->pitch =
            (TsVec){ts_max(tileset->largest_tile.x, 1), ts_max(tileset->largest_tile.y, 1)};
        self->pitch = is_collection(self) ? (TsVec){LARGEST_TILE, LARGEST_TILE} : self->pitch;
    }
    same &= ts_vec_distance(old_size, bounds(TS_VIEWPORT(self)).max) == 0;
    self->chosen = same ? self->chosen : (TsRect){0};
    self->choosing = false;
    ts_viewport_refresh(TS_VIEWPORT(self), !same);
}

static void ts_tileset_view_class_init(TsTilesetViewClass *klass)
{
    TsViewportClass *viewport_class = TS_VIEWPORT_CLASS(klass);
    viewport_class->bounds = bounds;
    viewport_class->draw = draw;
    viewport_class->frame = frame;
    viewport_class->press = press;
    viewport_class->move = move;
    viewport_class->release = release;
    chosen_signal = g_signal_new("chosen", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
    ts_bind_arrow_keys(GTK_WIDGET_CLASS(klass), 0, step, 1);
}

static void ts_tileset_view_init(TsTilesetView *self)
{
    self->pitch = (TsVec){1, 1};
    ts_named(GTK_WIDGET(self), _("Tile palette"));
}

TsTilesetView *ts_tileset_view_new(TsWorkbench *workbench)
{
    TsTilesetView *self = g_object_new(ts_tileset_view_get_type(), NULL);
    self->workbench = workbench;
    return self;
}
