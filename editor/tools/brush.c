/* The stamp brush, the eraser, and capturing with the right button. */
#include "base/i18n.h"
#include "editor/tools/painting.h"
#include "editor/tools/regions.h"

/* A line of a large stamp is previewed only at its end. */
enum { MOST_PREVIEWED = 1 << 18 };

static GArray *cells_at_pointer(const TsToolbox *box)
{
    TsCell cell = ts_toolbox_cell(box, box->pointer.at);
    return g_array_append_val(g_array_new(FALSE, FALSE, sizeof(TsCell)), cell);
}

static GArray *line_to_pointer(const TsToolbox *box)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(TsCell));
    ts_lattice_line(ts_toolbox_map(box), box->work->anchor, ts_toolbox_cell(box, box->pointer.at),
                    cells);
    return cells;
}

static void stamp_at(TsToolbox *box, const GArray *cells)
{
    const TsStamp *ink = &box->work->ink;
    for (size_t i = 0; cells->len && i < MAX(ink->layers.count, 1); i++) {
        const TsLayer *layer = ts_ink_layer(box, i);
        g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(TsCellEdit));
        ts_stamp_edits(box, ink, i, cells, edits);
        ts_confine_edits(box, edits);
        if (layer) {
            ts_paint_edits(box, layer, edits);
        }
    }
}

static void press_brush(TsToolbox *box)
{
    TsToolWork *work = box->work;
    ts_take_ink(box);
    if (!box->pointer.extend) {
        g_autoptr(GArray) cells = cells_at_pointer(box);
        stamp_at(box, cells);
    } else if (!work->anchored) {
        work->anchor = ts_toolbox_cell(box, box->pointer.at);
    }
}

static void drag_brush(TsToolbox *box)
{
    if (!box->start.extend) {
        g_autoptr(GArray) cells = ts_cells_passed(box);
        stamp_at(box, cells);
    }
}

/* With Shift, a drag draws a line, and so does each click after the first. */
static void release_brush(TsToolbox *box)
{
    TsToolWork *work = box->work;
    if (!box->start.extend) {
        return;
    }
    g_autoptr(GArray) cells = line_to_pointer(box);
    if (work->anchored || cells->len > 1) {
        stamp_at(box, cells);
    }
    work->anchor = ts_toolbox_cell(box, box->pointer.at);
    work->anchored = true;
}

static void preview_brush(TsToolbox *box, TsDrawList *list, TsBox seen)
{
    const TsMap *map = ts_toolbox_map(box);
    const TsStamp *stamp = &box->stamp;
    bool lining = box->gesture ? box->start.extend : box->work->anchored;
    g_autoptr(GArray) cells = lining ? line_to_pointer(box) : cells_at_pointer(box);
    if (cells->len * stamp->tiles.count > MOST_PREVIEWED) {
        g_array_remove_range(cells, 0, cells->len - 1);
    }
    for (size_t i = 0; i < MAX(stamp->layers.count, 1); i++) {
        const TsLayer *layer = ts_stamp_find_layer(stamp, box->document, i);
        g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(TsCellEdit));
        ts_stamp_edits(box, stamp, i, cells, edits);
        ts_confine_edits(box, edits);
        if (!layer || ts_layer_is_open(layer)) {
            ts_preview_edits(list, map, stamp->source ? stamp->source : map,
                             layer ? layer : ts_map_document_layer(box->document), edits, seen);
        }
    }
}

static TsArea dragged_cells(const TsToolbox *box)
{
    TsCell to = ts_toolbox_cell(box, box->pointer.at);
    TsArea area = ts_region_between(box->gesture ? ts_toolbox_cell(box, box->start.at) : to, to,
                                    false, false);
    ts_area_clip(&area, ts_layer_room(ts_toolbox_map(box), ts_map_document_layer(box->document)));
    return area;
}

static void erase(TsToolbox *box, TsArea *area)
{
    g_autoptr(GPtrArray) layers = ts_painted_layers(box, box->pointer.extend, true);
    ts_confine_area(box, area);
    for (guint i = 0; i < layers->len; i++) {
        ts_paint_area(box, layers->pdata[i], area, NULL);
    }
}

static void drag_eraser(TsToolbox *box)
{
    g_autoptr(GArray) cells = ts_cells_passed(box);
    g_auto(TsArea) area = {0};
    ts_area_add(&area, ts_toolbox_cell(box, box->pointer.at));
    for (guint i = 0; i < cells->len; i++) {
        ts_area_add(&area, g_array_index(cells, TsCell, i));
    }
    erase(box, &area);
}

static void preview_eraser(TsToolbox *box, TsDrawList *list, TsBox seen)
{
    g_auto(TsArea) area = {0};
    ts_area_add(&area, ts_toolbox_cell(box, box->pointer.at));
    ts_preview_area(list, ts_toolbox_map(box), ts_map_document_layer(box->document), &area, seen,
                    TS_PREVIEW_LOSS, true);
}

static void release_clearing(TsToolbox *box)
{
    g_auto(TsArea) area = dragged_cells(box);
    erase(box, &area);
}

static void preview_dragged(TsToolbox *box, TsDrawList *list, TsBox seen)
{
    g_auto(TsArea) area = dragged_cells(box);
    ts_preview_area(list, ts_toolbox_map(box), ts_map_document_layer(box->document), &area, seen,
                    box->gesture == &TS_CAPTURE ? TS_PREVIEW_LINE : TS_PREVIEW_LOSS, true);
}

/* Nothing but empty cells make a stamp that erases. */
static void release_capture(TsToolbox *box)
{
    const TsMap *map = ts_toolbox_map(box);
    g_auto(TsArea) area = dragged_cells(box);
    g_autoptr(GPtrArray) layers = ts_painted_layers(box, box->pointer.extend, false);
    TsStamp stamp = ts_stamp_of_area(map, layers, &area);
    bool blank = stamp.tiles.count == 0;
    for (TsAreaWalk walk = {&area}; blank && ts_area_next(&walk);) {
        ts_array_push(&stamp.tiles, (TsStampTile){ts_lattice_step(map, stamp.home, walk.cell)});
    }
    if (stamp.tiles.count) {
        ts_toolbox_choose_stamp(box, stamp);
    }
}

const TsTool TS_CAPTURE = {N_("Capture Tiles"), N_("With Shift, every layer is captured."),
                           TS_NEEDS_TILE_LAYER, .release = release_capture, preview_dragged};

static const TsTool CLEARING = {N_("Erase"), N_("With Shift, every layer is erased."), TS_PAINTS,
                                .release = release_clearing, preview_dragged};

const TsTool TS_BRUSH = {
    N_("Paint"),
    N_("Drag to paint, with Shift a line. Right-drag captures. X and Y flip, Z turns."),
    TS_PAINTS | TS_NEEDS_STAMP,
    press_brush,
    drag_brush,
    release_brush,
    preview_brush,
    &TS_CAPTURE,
};

const TsTool TS_ERASER = {
    N_("Erase"), N_("Drag to erase, with Shift on every layer. Right-drag erases a rectangle."),
    TS_PAINTS,   drag_eraser,
    drag_eraser, .preview = preview_eraser,
    &CLEARING,
};
