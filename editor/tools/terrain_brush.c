#include "base/i18n.h"
#include "editor/tools/painting.h"

static TsTerrainPainter *painter_new(const TsToolbox *box)
{
    TsTerrainChoice choice = box->terrain;
    choice.color = box->pointer.extend ? 0 : choice.color;
    return ts_terrain_painter_new(ts_toolbox_map(box), ts_map_document_layer(box->document), choice,
                                  ts_toolbox_cell(box, box->pointer.at), box->work->seed);
}

static void dab(const TsToolbox *box, TsTerrainPainter *painter, TsVec pixel)
{
    const TsMap *map = ts_toolbox_map(box);
    TsCell cell = ts_cell_at(map, pixel);
    if (box->pointer.exact) {
        ts_terrain_paint_cell(painter, cell);
    } else {
        ts_terrain_paint_place(painter, cell, ts_lattice_place(map, cell, pixel));
    }
}

static bool cross(const TsToolbox *box, TsTerrainPainter *painter, TsVec from, TsVec to)
{
    const TsMap *map = ts_toolbox_map(box);
    return !box->pointer.exact &&
           ts_terrain_paint_crossing(painter, ts_cell_at(map, from), ts_cell_at(map, to));
}

static void visit(TsToolbox *box, TsVec from, TsVec to, gpointer painter)
{
    if (!cross(box, painter, from, to)) {
        dab(box, painter, to);
    }
}

static void apply(TsToolbox *box, TsTerrainPainter *painter)
{
    g_autoptr(GArray) edits = ts_terrain_solve(painter, NULL);
    ts_confine_edits(box, edits);
    ts_paint_edits(box, ts_map_document_layer(box->document), edits);
    box->work->grab = edits->len ? TS_GRAB_MOVE : box->work->grab;
}

static void drag(TsToolbox *box)
{
    g_autoptr(TsTerrainPainter) painter = painter_new(box);
    ts_follow_pointer(box, visit, painter);
    apply(box, painter);
}

/* A drag with a set of edges joins the cells that it passes. A click paints the nearest edge. */
static void release(TsToolbox *box)
{
    if (box->work->grab == TS_GRAB_NOTHING) {
        g_autoptr(TsTerrainPainter) painter = painter_new(box);
        dab(box, painter, ts_layer_pixel(box, box->pointer.at));
        apply(box, painter);
    }
}

static void preview(TsToolbox *box, TsDrawList *list, TsBox seen)
{
    const TsMap *map = ts_toolbox_map(box);
    if (box->gesture && box->work->grab != TS_GRAB_NOTHING) {
        return;
    }
    g_autoptr(TsTerrainPainter) painter = painter_new(box);
    dab(box, painter, ts_layer_pixel(box, box->pointer.at));
    g_autoptr(GArray) edits = ts_terrain_solve(painter, NULL);
    ts_confine_edits(box, edits);
    ts_preview_edits(list, map, map, ts_map_document_layer(box->document), edits, seen);
}

static void pick(TsToolbox *box)
{
    TsTerrainChoice choice = ts_terrain_under_pointer(box);
    if (choice.color) {
        ts_toolbox_choose_terrain(box, choice);
    }
}

static const TsTool PICKER = {N_("Pick Terrain"), NULL, TS_NEEDS_TILE_LAYER, .release = pick};

const TsTool TS_TERRAIN_BRUSH = {
    N_("Paint Terrain"),
    N_("Drag to paint, with Ctrl whole tiles. Shift erases. Right-click picks a terrain."),
    TS_PAINTS | TS_NEEDS_TERRAIN,
    drag,
    drag,
    release,
    preview,
    &PICKER,
};
