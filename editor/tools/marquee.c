/* Selecting cells by rectangle, wand and same tile, and moving what is selected. */
#include "editor/tools/marquee.h"

#include "base/i18n.h"
#include "editor/tools/painting.h"
#include "editor/tools/regions.h"

/* A larger selection is dragged as its outline, and its tiles follow when it is let go. */
enum { MOST_DRAGGED_CELLS = 1 << 18 };
enum { CELLS_BETWEEN_REPORTS = 4096 };

static void combine(TsToolbox *box, const TsArea *area, TsAreaMode mode)
{
    g_auto(TsArea) result = {0};
    ts_area_combine(&result, ts_map_document_area(box->document), TS_AREA_ADD);
    ts_area_combine(&result, area, mode);
    if (ts_area_is_empty(&result)) {
        ts_area_clear(&result);
    }
    box->work->floating.series = 0;
    ts_map_document_swap_area(box->document, &result);
}

void ts_cells_select_all(TsToolbox *box, bool inverted)
{
    const TsMap *map = ts_toolbox_map(box);
    g_auto(TsArea) area = {0};
    TsRect cells = ts_map_cells(map);
    if (!map->infinite || (int64_t)cells.width * cells.height <= 1 << 24) {
        ts_area_add_rect(&area, cells);
    }
    for (const TsLayer *layer = NULL;
         map->infinite && (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->cells.chunks.count; i++) {
            ts_area_add_rect(
                &area,
                ts_rect_intersection(cells, ts_chunk_rect(layer->cells.chunks.items[i]->corner)));
        }
    }
    if (inverted) {
        ts_area_combine(&area, ts_map_document_area(box->document), TS_AREA_SUBTRACT);
    }
    combine(box, &area, TS_AREA_REPLACE);
}

void ts_cells_select_none(TsToolbox *box)
{
    combine(box, &(TsArea){0}, TS_AREA_REPLACE);
}

bool ts_cells_in_hand(const TsToolbox *box)
{
    return box->kind >= TS_TOOL_MARQUEE && box->kind <= TS_TOOL_ALIKE &&
           !ts_area_is_empty(ts_map_document_area(box->document));
}

TsStamp ts_cells_capture(const TsToolbox *box)
{
    g_autoptr(GPtrArray) layers = ts_painted_layers(box, false, false);
    return ts_stamp_of_area(ts_toolbox_map(box), layers, ts_map_document_area(box->document));
}

void ts_cells_delete(TsToolbox *box)
{
    g_autoptr(GPtrArray) layers = ts_painted_layers(box, false, true);
    ts_toolbox_begin(box, _("Delete Tiles"));
    for (guint i = 0; i < layers->len; i++) {
        ts_paint_area(box, layers->pdata[i], ts_map_document_area(box->document), NULL);
    }
    ts_toolbox_commit(box);
}

static void lift(TsToolbox *box)
{
    TsFloating *floating = &box->work->floating;
    const TsLayer *layer = ts_map_document_layer(box->document);
    TsFloating fresh = {0, layer ? layer->id : 0, box->options[TS_OPTION_ALL_LAYERS]};
    if (!ts_document_ends_with(TS_DOCUMENT(box->document), floating->series) ||
        floating->layer != fresh.layer || floating->all_layers != fresh.all_layers) {
        ts_array_free(&floating->motions);
        *floating = fresh;
        floating->series = ts_document_new_series();
    }
}

static void add_motion(TsFloating *floating, TsMotion motion)
{
    if (motion.turning || floating->motions.count == 0) {
        ts_array_push(&floating->motions, motion);
        return;
    }
    TsCell *step = &floating->motions.items[floating->motions.count - 1].step;
    *step = (TsCell){step->x + motion.step.x, step->y + motion.step.y};
}

/* Where a lifted tile is after all its motions, and `further`. */
static TsCellEdit carried(const TsToolbox *box, TsCellEdit tile, TsCell further)
{
    const TsMap *map = ts_toolbox_map(box);
    for (size_t i = 0; i < box->work->floating.motions.count; i++) {
        const TsMotion *motion = &box->work->floating.motions.items[i];
        if (motion->turning) {
            TsCell step = ts_lattice_step(map, motion->pivot, tile.cell);
            tile.cell =
                ts_lattice_move(map, motion->pivot, ts_lattice_turn(map, step, motion->turn));
            tile.gid = ts_gid_turned(map, tile.gid, motion->turn);
        }
        tile.cell = ts_lattice_move(map, tile.cell, motion->step);
    }
    tile.cell = ts_lattice_move(map, tile.cell, further);
    return tile;
}

/* Works out where the selection goes, or with a layer where its selected tiles go. */
typedef struct Carrying {
    TsJob job;
    const TsToolbox *box;
    TsCell further;
    const TsLayer *layer;
    TsArea area;
    TsCells tiles;
    bool differs;
} Carrying;

static void carry_cells(TsJob *job)
{
    Carrying *self = (Carrying *)job;
    const TsArea *selection = ts_map_document_area(self->box->document);
    size_t total = ts_area_count(selection);
    size_t done = 0;
    for (TsAreaWalk walk = {selection}; ts_area_next(&walk); done++) {
        if (done % CELLS_BETWEEN_REPORTS == 0 && !ts_job_goes_on(job, done, total)) {
            break;
        }
        uint32_t gid =
            self->layer ? ts_cells_get(&self->layer->cells, walk.cell.x, walk.cell.y) : 1;
        if (!gid) {
            continue;
        }
        TsCellEdit tile = carried(self->box, (TsCellEdit){walk.cell, gid}, self->further);
        self->differs |= tile.gid != gid || !ts_cell_equal(tile.cell, walk.cell);
        if (self->layer) {
            ts_cells_set(&self->tiles, tile.cell.x, tile.cell.y, tile.gid);
        } else {
            ts_area_add(&self->area, tile.cell);
        }
    }
}

/* Tiles that are back as they were lifted leave no step. */
static void carry(TsToolbox *box, TsCell further)
{
    TsDocument *document = TS_DOCUMENT(box->document);
    ts_document_amend(document, box->work->floating.series);
    g_autoptr(GPtrArray) layers = ts_painted_layers(box, false, true);
    Carrying moved = {{NULL, carry_cells, true}, box, further};
    if (ts_document_prepare(document, &moved.job) && moved.differs && layers->len) {
        for (guint i = 0; i < layers->len; i++) {
            Carrying lifted = {{NULL, carry_cells, true}, box, further, layers->pdata[i]};
            ts_document_prepare(document, &lifted.job);
            ts_paint_area(box, lifted.layer, ts_map_document_area(box->document), NULL);
            ts_paint_cells(box, lifted.layer, &moved.area, &lifted.tiles);
            ts_cells_free(&lifted.tiles);
        }
        ts_edit_selected_area(box->document, &moved.area);
    }
    ts_area_clear(&moved.area);
    if (ts_document_is_cancelled(document)) {
        box->work->floating.series = 0;
    }
}

static void float_by(TsToolbox *box, TsMotion motion, const char *label)
{
    lift(box);
    ts_toolbox_begin(box, box->work->floating.motions.count ? _("Move Tiles") : label);
    add_motion(&box->work->floating, motion);
    carry(box, (TsCell){0, 0});
    ts_toolbox_commit(box);
}

void ts_cells_move(TsToolbox *box, TsCell step)
{
    float_by(box, (TsMotion){.step = step}, _("Move Tiles"));
}

void ts_cells_turn(TsToolbox *box, TsTurning turn)
{
    const TsMap *map = ts_toolbox_map(box);
    const TsArea *selection = ts_map_document_area(box->document);
    TsRect bounds = ts_area_bounds(selection);
    TsMotion motion = {{bounds.x, bounds.y}, .turning = true, turn};
    TsRect before = {0};
    TsRect after = {0};
    for (TsAreaWalk walk = {selection}; ts_area_next(&walk);) {
        TsCell step = ts_lattice_step(map, motion.pivot, walk.cell);
        before = ts_rect_union(before, ts_cell_rect(step));
        after = ts_rect_union(after, ts_cell_rect(ts_lattice_turn(map, step, turn)));
    }
    motion.step = (TsCell){before.x - after.x + (before.width - after.width) / 2,
                           before.y - after.y + (before.height - after.height) / 2};
    float_by(box, motion, turn <= TS_FLIP_DOWN ? _("Flip Tiles") : _("Turn Tiles"));
}

static TsAreaMode mode_of(TsPointer pointer)
{
    if (pointer.exact) {
        return pointer.extend ? TS_AREA_INTERSECT : TS_AREA_SUBTRACT;
    }
    return pointer.extend ? TS_AREA_ADD : TS_AREA_REPLACE;
}

static bool is_over_selection(const TsToolbox *box)
{
    return mode_of(box->pointer) == TS_AREA_REPLACE &&
           ts_area_has(ts_map_document_area(box->document), ts_toolbox_cell(box, box->pointer.at));
}

static bool is_heavy(const TsToolbox *box)
{
    return ts_area_count(ts_map_document_area(box->document)) > MOST_DRAGGED_CELLS;
}

static void press(TsToolbox *box)
{
    box->work->grab = is_over_selection(box) ? TS_GRAB_MOVE : TS_GRAB_BOX;
    box->work->travel = (TsCell){0, 0};
    lift(box);
}

static void drag(TsToolbox *box)
{
    TsCell step = ts_lattice_step(ts_toolbox_map(box), ts_toolbox_cell(box, box->start.at),
                                  ts_toolbox_cell(box, box->pointer.at));
    if (box->work->grab != TS_GRAB_MOVE || !box->dragged ||
        ts_cell_equal(step, box->work->travel)) {
        return;
    }
    box->work->travel = step;
    ts_toolbox_rewind(box);
    if ((step.x || step.y) && !is_heavy(box)) {
        carry(box, step);
    }
}

/* What the tool would select. */
static const TsArea *found(TsToolbox *box)
{
    const TsMap *map = ts_toolbox_map(box);
    const TsLayer *layer = ts_map_document_layer(box->document);
    TsCell cell = ts_toolbox_cell(box, box->pointer.at);
    TsArea *region = &box->work->region;
    if (box->kind == TS_TOOL_MARQUEE) {
        ts_area_clear(region);
        *region = ts_region_between(box->gesture ? ts_toolbox_cell(box, box->start.at) : cell, cell,
                                    false, false);
        ts_area_clip(region, ts_layer_room(map, layer));
    } else if (!ts_area_has(region, cell)) {
        ts_area_clear(region);
        *region = box->kind == TS_TOOL_WAND ? ts_region_joined(map, layer, cell, NULL)
                                            : ts_region_alike(map, layer, cell);
    }
    return region;
}

/* A plain click of the rectangle selects nothing. */
static void release(TsToolbox *box)
{
    TsAreaMode mode = mode_of(box->start);
    if (box->work->grab == TS_GRAB_MOVE && box->dragged) {
        add_motion(&box->work->floating, (TsMotion){.step = box->work->travel});
        if (is_heavy(box)) {
            carry(box, (TsCell){0, 0});
        }
        return;
    }
    if (box->kind == TS_TOOL_MARQUEE && !box->dragged && mode == TS_AREA_REPLACE) {
        ts_cells_select_none(box);
    } else {
        combine(box, found(box), mode);
    }
}

static void preview(TsToolbox *box, TsDrawList *list, TsBox seen)
{
    if (box->gesture ? box->work->grab != TS_GRAB_MOVE : !is_over_selection(box)) {
        bool taking = mode_of(box->gesture ? box->start : box->pointer) == TS_AREA_SUBTRACT;
        ts_preview_area(list, ts_toolbox_map(box), ts_map_document_layer(box->document), found(box),
                        seen, taking ? TS_PREVIEW_LOSS : TS_WHITE, true);
    } else if (box->gesture && is_heavy(box)) {
        const TsMap *map = ts_toolbox_map(box);
        TsRect cells = ts_area_bounds(ts_map_document_area(box->document));
        TsCell corner = ts_lattice_move(map, (TsCell){cells.x, cells.y}, box->work->travel);
        TsBox bounds = ts_cells_box(map, (TsRect){corner.x, corner.y, cells.width, cells.height});
        ts_preview_box(
            list, ts_box_moved(bounds, ts_layer_offset(map, ts_map_document_layer(box->document))));
    }
}

const TsTool TS_MARQUEE = {
    N_("Move Tiles"),
    N_("Drag to select. Shift adds, Ctrl subtracts, both intersect. Drag the selection to move "
       "it."),
    TS_NEEDS_TILE_LAYER,
    press,
    drag,
    release,
    preview,
};

const TsTool TS_WAND = {
    N_("Move Tiles"),
    N_("Click to select. Shift adds, Ctrl subtracts, both intersect. Drag the selection to move "
       "it."),
    TS_NEEDS_TILE_LAYER,
    press,
    drag,
    release,
    preview,
};
