/* The tools that cover an area with the stamp or the terrain: the bucket, rectangle and ellipse. */
#include "base/i18n.h"
#include "editor/tools/painting.h"
#include "editor/tools/regions.h"

typedef struct Solving {
    TsJob job;
    const TsToolbox *box;
    const TsArea *area;
    GArray *edits;
} Solving;

static GArray *terrain_edits(const TsToolbox *box, const TsArea *area, TsJob *job)
{
    g_autoptr(TsTerrainPainter) painter = ts_terrain_painter_new(
        ts_toolbox_map(box), ts_map_document_layer(box->document), box->terrain,
        ts_toolbox_cell(box, box->pointer.at), box->work->seed);
    for (TsAreaWalk walk = {area}; ts_area_next(&walk) && !(job && job->cancelled);) {
        ts_terrain_paint_cell(painter, walk.cell);
    }
    GArray *edits = ts_terrain_solve(painter, job);
    ts_confine_edits(box, edits);
    return edits;
}

static void solve(TsJob *job)
{
    Solving *self = (Solving *)job;
    self->edits = terrain_edits(self->box, self->area, job);
}

static void cover(TsToolbox *box, const TsArea *area)
{
    if (box->fills_terrain) {
        Solving solving = {{NULL, solve, true}, box, area};
        if (ts_document_prepare(TS_DOCUMENT(box->document), &solving.job)) {
            ts_paint_edits(box, ts_map_document_layer(box->document), solving.edits);
        }
        g_clear_pointer(&solving.edits, g_array_unref);
        return;
    }
    if (ts_area_is_empty(area)) {
        return;
    }
    ts_take_ink(box);
    const TsStamp *ink = &box->work->ink;
    for (size_t i = 0; i < MAX(ink->layers.count, 1); i++) {
        const TsLayer *layer = ts_ink_layer(box, i);
        g_auto(TsPattern) pattern =
            ts_pattern_of(ink, ts_toolbox_map(box), i, ts_pattern_seed(box));
        if (layer) {
            ts_paint_area(box, layer, area, &pattern);
        }
    }
}

static void preview_pattern(const TsToolbox *box, TsDrawList *list, const TsArea *area, TsBox seen)
{
    const TsMap *map = ts_toolbox_map(box);
    for (size_t i = 0; i < MAX(box->stamp.layers.count, 1); i++) {
        g_auto(TsPattern) pattern = ts_pattern_of(&box->stamp, map, i, ts_pattern_seed(box));
        g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(TsCellEdit));
        for (TsAreaWalk walk = {area}; ts_area_next(&walk);) {
            TsCellEdit edit = {walk.cell, ts_pattern_at(&pattern, walk.cell)};
            if (edit.gid != TS_KEEP_CELL) {
                g_array_append_val(edits, edit);
            }
        }
        ts_preview_edits(list, map, box->stamp.source ? box->stamp.source : map,
                         ts_map_document_layer(box->document), edits, seen);
    }
}

static void preview_cover(const TsToolbox *box, TsDrawList *list, const TsArea *area, TsBox seen)
{
    const TsMap *map = ts_toolbox_map(box);
    const TsLayer *layer = ts_map_document_layer(box->document);
    g_auto(TsArea) shown = {0};
    ts_area_combine(&shown, area, TS_AREA_ADD);
    ts_area_clip(&shown, ts_preview_cells(map, layer, seen));
    if (ts_area_count(&shown) > TS_MOST_GHOSTS) {
        ts_preview_area(list, map, layer, area, seen, TS_PREVIEW_LINE, true);
    } else if (box->fills_terrain) {
        g_autoptr(GArray) edits = terrain_edits(box, &shown, NULL);
        ts_preview_edits(list, map, map, layer, edits, seen);
    } else {
        preview_pattern(box, list, &shown, seen);
    }
}

/* With Shift, a fill takes all of the selection. */
static const TsArea *area_to_fill(TsToolbox *box)
{
    const TsArea *selection = ts_map_document_area(box->document);
    TsCell from = ts_toolbox_cell(box, box->pointer.at);
    if (box->pointer.extend && !ts_area_is_empty(selection)) {
        return selection;
    }
    if (!ts_area_has(&box->work->region, from)) {
        ts_area_clear(&box->work->region);
        box->work->region = ts_region_joined(ts_toolbox_map(box),
                                             ts_map_document_layer(box->document), from, selection);
    }
    return &box->work->region;
}

static void release_fill(TsToolbox *box)
{
    g_auto(TsArea) area = {0}; /* the region is forgotten with the first change */
    ts_area_combine(&area, area_to_fill(box), TS_AREA_ADD);
    cover(box, &area);
}

static void preview_fill(TsToolbox *box, TsDrawList *list, TsBox seen)
{
    preview_cover(box, list, area_to_fill(box), seen);
}

static TsArea dragged_shape(const TsToolbox *box)
{
    TsCell to = ts_toolbox_cell(box, box->pointer.at);
    TsArea area = ts_region_between(box->gesture ? ts_toolbox_cell(box, box->start.at) : to, to,
                                    box->pointer.extend, box->kind == TS_TOOL_OVAL);
    ts_area_clip(&area, ts_layer_room(ts_toolbox_map(box), ts_map_document_layer(box->document)));
    ts_confine_area(box, &area);
    return area;
}

static void release_shape(TsToolbox *box)
{
    g_auto(TsArea) area = dragged_shape(box);
    cover(box, &area);
}

static void preview_shape(TsToolbox *box, TsDrawList *list, TsBox seen)
{
    g_auto(TsArea) area = dragged_shape(box);
    preview_cover(box, list, &area, seen);
}

const TsTool TS_FILL = {
    N_("Fill"),
    N_("Click to fill an area of like tiles, or with Shift all of the selection."),
    TS_PAINTS | TS_NEEDS_FILLING,
    .release = release_fill,
    preview_fill,
    &TS_CAPTURE,
};

const TsTool TS_SHAPE_FILL = {
    N_("Fill Shape"),
    N_("Drag from corner to corner. Shift makes the sides equal."),
    TS_PAINTS | TS_NEEDS_FILLING,
    .release = release_shape,
    preview_shape,
    &TS_CAPTURE,
};
