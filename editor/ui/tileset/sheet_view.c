#include "base/i18n.h"
#include "draw/map.h"
#include "editor/ui/tileset/tileset_parts.h"

struct _TsSheetView {
    TsViewport parent;
    TsTilesetPage *page;
    int32_t columns, rows, count;
    TsVec pitch;
    double gap;
    TsCell anchor;
    GArray *kept; /* what was selected before the drag, while it selects */
    bool mode_drags;
};

G_DEFINE_FINAL_TYPE(TsSheetView, ts_sheet_view, TS_TYPE_VIEWPORT)

static const TsTileset *tileset_of(const TsSheetView *self)
{
    return self->page->tileset;
}

/* -1 where there is no tile. */
static int32_t id_at(const TsSheetView *self, TsCell cell)
{
    int32_t index = cell.y * self->columns + cell.x;
    if (index < 0 || index >= self->count) {
        return -1;
    }
    return tileset_of(self)->sheet.image ? index : tileset_of(self)->by_id.items[index]->id;
}

static TsCell cell_of(const TsSheetView *self, int32_t id)
{
    const TsTileset *tileset = tileset_of(self);
    int32_t index = tileset->sheet.image
                        ? id
                        : (int32_t)ts_list_find(&tileset->by_id, ts_tileset_tile(tileset, id));
    return (TsCell){index % self->columns, index / self->columns};
}

static TsBox box_in(const TsSheetView *self, TsCell cell, int32_t id)
{
    TsVec corner = {cell.x * self->pitch.x, cell.y * self->pitch.y};
    return (TsBox){corner, ts_vec_add(corner, ts_tileset_picture(tileset_of(self), id).size)};
}

TsBox ts_sheet_view_tile_box(TsSheetView *self, int32_t id)
{
    return box_in(self, cell_of(self, id), id);
}

static TsCell nearest_cell(const TsSheetView *self, TsVec at)
{
    return (TsCell){
        (int32_t)ts_clamp((at.x + self->gap / 2) / self->pitch.x, 0, self->columns - 1),
        (int32_t)ts_clamp((at.y + self->gap / 2) / self->pitch.y, 0, MAX(self->rows - 1, 0))};
}

static TsBox bounds(TsViewport *viewport)
{
    const TsSheetView *self = TS_SHEET_VIEW(viewport);
    return (TsBox){{-self->gap, -self->gap},
                   {self->columns * self->pitch.x, self->rows * self->pitch.y}};
}

void ts_sheet_view_measure(TsSheetView *self)
{
    const TsTileset *tileset = tileset_of(self);
    TsVec largest = {ts_max(tileset->largest_tile.x, 1), ts_max(tileset->largest_tile.y, 1)};
    self->count = tileset->sheet.image ? tileset->id_end : (int32_t)tileset->by_id.count;
    self->columns = MAX(tileset->sheet.image ? tileset->columns : (int)ceil(sqrt(self->count)), 1);
    self->rows = (self->count + self->columns - 1) / self->columns;
    self->gap = ceil(ts_min(largest.x, largest.y) / 16);
    self->pitch = (TsVec){largest.x + self->gap, largest.y + self->gap};
    ts_viewport_refresh(TS_VIEWPORT(self), false);
}

/* Tiles must be large enough to be marked, even if then not all of them are seen. */
static void frame(TsViewport *viewport)
{
    const TsSheetView *self = TS_SHEET_VIEW(viewport);
    double side = ts_max(self->pitch.x, self->pitch.y);
    double scale = ts_clamp(ts_viewport_fitting_scale(viewport), 32 / side, 192 / side);
    scale = scale > 1 ? floor(scale * 2) / 2 : scale;
    TsVec half = ts_vec_scale(ts_viewport_view(viewport)->size, 0.5 / scale);
    TsVec middle = ts_box_centre(bounds(viewport));
    ts_viewport_show(
        viewport,
        (TsVec){ts_min(middle.x, half.x - 16 / scale), ts_min(middle.y, half.y - 16 / scale)},
        scale);
}

static void draw(TsViewport *viewport, cairo_t *cairo, const TsView *view)
{
    TsSheetView *self = TS_SHEET_VIEW(viewport);
    const TsTilesetPage *page = self->page;
    TsCell first = nearest_cell(self, view->corner);
    TsCell last = nearest_cell(self, ts_view_box(view).max);
    TsAffine to_target = ts_view_transform(view);
    TsDrawList tiles = {0};
    TsDrawList marks = {0};
    ts_draw_begin(&tiles, to_target);
    ts_draw_begin(&marks, to_target);
    for (guint i = 0; i < page->selection->len; i++) {
        TsBox box = ts_sheet_view_tile_box(self, g_array_index(page->selection, int32_t, i));
        ts_draw_outline_box(&marks, ts_box_grown(box, 1.5 / view->scale), 3, TS_SHEET_ACCENT);
    }
    for (TsCell cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x && id_at(self, cell) >= 0; cell.x++) {
            int32_t id = id_at(self, cell);
            TsBox box = box_in(self, cell, id);
            ts_draw_fill_box(&tiles, box, 0x38808080);
            ts_draw_tile(&tiles, page->tileset, id, ts_affine_at(box.min), TS_WHITE);
            marks.transform = ts_affine_compose(to_target, ts_affine_at(box.min));
            page->mode->draw_tile(page->state, &marks, id, view->scale);
        }
    }
    ts_paint(page->workbench, cairo, &tiles);
    ts_paint(page->workbench, cairo, &marks);
}

TsSpot ts_sheet_view_spot(TsSheetView *self, TsPointer pointer)
{
    TsCell cell = nearest_cell(self, pointer.at);
    bool is_near =
        ts_box_contains(ts_box_grown(bounds(TS_VIEWPORT(self)), 2 * pointer.slack), pointer.at);
    int32_t id = is_near ? id_at(self, cell) : -1;
    return (TsSpot){pointer, id, ts_vec_sub(pointer.at, box_in(self, cell, id).min)};
}

static void tell(TsSheetView *self, TsSpot spot)
{
    const TsTilesetPage *page = self->page;
    const TsTile *tile = ts_tileset_tile(page->tileset, spot.id);
    g_autoptr(GString) status = g_string_new(NULL);
    if (spot.id >= 0) {
        g_string_printf(status, _("Tile %d · %d, %d px · "), spot.id, ts_floor(spot.local.x),
                        ts_floor(spot.local.y));
    }
    if (tile && *tile->class_name) {
        g_string_append_printf(status, "%s · ", tile->class_name);
    }
    g_string_append(status, page->mode->hint(page->state));
    ts_page_tell(GTK_WIDGET(self), status->str);
}

static bool lists(const GArray *ids, int32_t id)
{
    bool found = false;
    for (guint i = 0; !found && i < ids->len; i++) {
        found = g_array_index(ids, int32_t, i) == id;
    }
    return found;
}

/* Those that were kept, and the rectangle from the anchor; but what is in both is neither. */
static void select_to(TsSheetView *self, TsCell end)
{
    TsRect rect = ts_rect_union(ts_cell_rect(self->anchor), ts_cell_rect(end));
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (guint i = 0; i < self->kept->len; i++) {
        int32_t id = g_array_index(self->kept, int32_t, i);
        if (ts_rect_is_empty(ts_rect_intersection(rect, ts_cell_rect(cell_of(self, id))))) {
            g_array_append_val(ids, id);
        }
    }
    for (int32_t i = 0; i < rect.width * rect.height; i++) {
        int32_t id = id_at(self, (TsCell){rect.x + i % rect.width, rect.y + i / rect.width});
        if (id >= 0 && !lists(self->kept, id)) {
            g_array_append_val(ids, id);
        }
    }
    ts_tileset_page_select(self->page, (const void *)ids->data, ids->len);
}

static void move(TsViewport *viewport, TsPointer pointer)
{
    TsSheetView *self = TS_SHEET_VIEW(viewport);
    const TsTilesetPage *page = self->page;
    if (self->kept) {
        select_to(self, nearest_cell(self, pointer.at));
    } else if (page->mode->move) {
        page->mode->move(page->state, ts_sheet_view_spot(self, pointer), self->mode_drags);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    tell(self, ts_sheet_view_spot(self, pointer));
}

static void press(TsViewport *viewport, TsPointer pointer)
{
    TsSheetView *self = TS_SHEET_VIEW(viewport);
    TsTilesetPage *page = self->page;
    TsSpot spot = ts_sheet_view_spot(self, pointer);
    self->mode_drags = page->mode->press && page->mode->press(page->state, spot);
    if (!self->mode_drags && spot.id < 0) {
        ts_tileset_page_select(page, NULL, 0);
    } else if (!self->mode_drags && !pointer.secondary) {
        self->anchor = nearest_cell(self, pointer.at);
        self->kept = pointer.exact || pointer.extend ? g_array_copy(page->selection)
                                                     : g_array_new(FALSE, FALSE, sizeof(int32_t));
    }
    move(viewport, pointer);
}

static void release(TsViewport *viewport)
{
    TsSheetView *self = TS_SHEET_VIEW(viewport);
    g_clear_pointer(&self->kept, g_array_unref);
    if (self->mode_drags && self->page->mode->release) {
        self->page->mode->release(self->page->state);
    }
    self->mode_drags = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void cancel(TsViewport *viewport)
{
    TsSheetView *self = TS_SHEET_VIEW(viewport);
    if (self->page->mode->cancel) {
        self->page->mode->cancel(self->page->state);
    }
    self->mode_drags = false;
    release(viewport);
}

static void leave(TsViewport *viewport)
{
    TsSheetView *self = TS_SHEET_VIEW(viewport);
    if (self->page->mode->move && !self->mode_drags) {
        self->page->mode->move(self->page->state, (TsSpot){.id = -1}, false);
    }
    tell(self, (TsSpot){.id = -1});
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean step(GtkWidget *widget, GVariant *argument, gpointer data G_GNUC_UNUSED)
{
    TsSheetView *self = TS_SHEET_VIEW(widget);
    int32_t current = ts_tileset_page_current(self->page);
    TsCell way = ts_arrow_key_way(argument);
    TsCell cell = cell_of(self, MAX(current, 0));
    int32_t id =
        id_at(self, current < 0 ? (TsCell){0, 0} : (TsCell){cell.x + way.x, cell.y + way.y});
    if (id >= 0) {
        ts_tileset_page_select(self->page, &id, 1);
        ts_viewport_reveal(TS_VIEWPORT(self), ts_sheet_view_tile_box(self, id));
        tell(self, (TsSpot){.id = id});
    }
    return TRUE;
}

static void ts_sheet_view_class_init(TsSheetViewClass *klass)
{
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
    /* A toast would take Esc before the window does. */
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "win.escape",
                                        NULL);
    ts_bind_arrow_keys(GTK_WIDGET_CLASS(klass), 0, step, 1);
}

static void ts_sheet_view_init(TsSheetView *self)
{
    ts_named(ts_styled(GTK_WIDGET(self), "stage"), _("Tile sheet"));
}

TsSheetView *ts_sheet_view_new(TsTilesetPage *page)
{
    TsSheetView *self = g_object_new(ts_sheet_view_get_type(), NULL);
    self->page = page;
    ts_sheet_view_measure(self);
    return self;
}
