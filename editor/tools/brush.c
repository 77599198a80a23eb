/* The brush, the eraser, and the right button's picker. */
#include "base/i18n.h"
#include "editor/tools/tool.h"

#define ERASER_COLOR 0xffe01b24U

enum { LARGEST_PICK = 256 };

typedef void (*Dab)(const TsToolbox *box, TsCell cell, GArray *edits);

static bool is_staggered(const TsMap *map)
{
    return map->orientation == TS_STAGGERED || map->orientation == TS_HEXAGONAL;
}

/* The cell that is to `corner` as (x, y) is to (0, 0) on the screen. Where every other row is
 * shifted, adding coordinates would shear a stamp on half of the rows. */
static TsCell cell_from(const TsMap *map, TsCell corner, TsCell step)
{
    if (!is_staggered(map)) {
        return (TsCell){corner.x + step.x, corner.y + step.y};
    }
    TsVec shift = ts_vec_sub(ts_cell_box(map, step).min, ts_cell_box(map, (TsCell){0, 0}).min);
    return ts_cell_at(map, ts_vec_add(ts_box_centre(ts_cell_box(map, corner)), shift));
}

static void dab_stamp(const TsToolbox *box, TsCell cell, GArray *edits)
{
    const TsMap *map = ts_map_document_map(box->document);
    TsStamp stamp = box->stamp;
    TsCell corner = {cell.x - (stamp.width - 1) / 2, cell.y - (stamp.height - 1) / 2};
    for (int32_t i = 0; i < stamp.width * stamp.height; i++) {
        TsCellEdit edit = {cell_from(map, corner, (TsCell){i % stamp.width, i / stamp.width}),
                           stamp.gids[i]};
        if (edit.gid) {
            g_array_append_val(edits, edit);
        }
    }
}

static void dab_nothing(const TsToolbox *box G_GNUC_UNUSED, TsCell cell, GArray *edits)
{
    TsCellEdit edit = {cell, 0};
    g_array_append_val(edits, edit);
}

static bool is_same_cell(TsCell a, TsCell b)
{
    return a.x == b.x && a.y == b.y;
}

/* Dabs every cell on the way from the pointer's last place, however far it has leapt. */
static void stroke(TsToolbox *box, Dab dab, bool starting)
{
    const TsMap *map = ts_map_document_map(box->document);
    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(TsCellEdit));
    TsCell last = ts_toolbox_cell(box, box->previous.at);
    if (starting) {
        dab(box, last, edits);
    }
    double stride = ts_max(ts_min(map->tile_width, map->tile_height), 1) / 4;
    int32_t steps = ts_floor(ts_vec_distance(box->previous.at, box->pointer.at) / stride) + 1;
    for (int32_t i = 1; i <= steps; i++) {
        TsVec at = ts_vec_lerp(box->previous.at, box->pointer.at, (double)i / steps);
        TsCell cell = ts_toolbox_cell(box, at);
        if (!is_same_cell(cell, last)) {
            dab(box, last = cell, edits);
        }
    }
    ts_edit_cells(box->document, ts_map_document_layer(box->document), (TsCellEdit *)edits->data,
                  edits->len);
}

static void preview_dab(const TsToolbox *box, TsDrawList *list, Dab dab, uint32_t color)
{
    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(TsCellEdit));
    dab(box, ts_toolbox_cell(box, box->pointer.at), edits);
    for (guint i = 0; i < edits->len; i++) {
        ts_preview_cell(box, list, g_array_index(edits, TsCellEdit, i), color);
    }
}

static void press_brush(TsToolbox *box)
{
    stroke(box, dab_stamp, true);
}

static void drag_brush(TsToolbox *box)
{
    stroke(box, dab_stamp, false);
}

static void preview_brush(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    preview_dab(box, list, dab_stamp, TS_PREVIEW_LINE);
}

static void press_eraser(TsToolbox *box)
{
    stroke(box, dab_nothing, true);
}

static void drag_eraser(TsToolbox *box)
{
    stroke(box, dab_nothing, false);
}

static void preview_eraser(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    preview_dab(box, list, dab_nothing, ERASER_COLOR);
}

static TsRect picked_cells(const TsToolbox *box)
{
    TsCell from = ts_toolbox_cell(box, box->start.at);
    TsCell to = ts_toolbox_cell(box, box->pointer.at);
    TsRect near = {from.x - LARGEST_PICK, from.y - LARGEST_PICK, 2 * LARGEST_PICK,
                   2 * LARGEST_PICK};
    return ts_rect_intersection(
        near, ts_rect_union((TsRect){from.x, from.y, 1, 1}, (TsRect){to.x, to.y, 1, 1}));
}

static TsCell picked_cell(const TsToolbox *box, TsRect rect, int32_t index)
{
    return cell_from(ts_map_document_map(box->document), (TsCell){rect.x, rect.y},
                     (TsCell){index % rect.width, index / rect.width});
}

/* Picking nothing but empty cells takes up the eraser. */
static void release_picker(TsToolbox *box)
{
    const TsCells *cells = &ts_map_document_layer(box->document)->cells;
    TsRect rect = picked_cells(box);
    uint32_t *gids = g_new(uint32_t, (gsize)rect.width * (gsize)rect.height);
    bool any = false;
    for (int32_t i = 0; i < rect.width * rect.height; i++) {
        TsCell cell = picked_cell(box, rect, i);
        gids[i] = ts_cells_get(cells, cell.x, cell.y);
        any |= gids[i] != 0;
    }
    if (any) {
        ts_toolbox_choose_stamp(box, (TsStamp){rect.width, rect.height, gids});
    } else {
        ts_toolbox_choose(box, TS_TOOL_ERASER);
    }
    g_free(gids);
}

static void preview_picker(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    TsRect rect = picked_cells(box);
    for (int32_t i = 0; i < rect.width * rect.height; i++) {
        ts_preview_cell(box, list, (TsCellEdit){picked_cell(box, rect, i)}, TS_PREVIEW_LINE);
    }
}

const TsTool TS_BRUSH = {N_("Paint"), press_brush, drag_brush, NULL, preview_brush};
const TsTool TS_ERASER = {N_("Erase"), press_eraser, drag_eraser, NULL, preview_eraser};
const TsTool TS_PICKER = {N_("Pick Tiles"), NULL, NULL, release_picker, preview_picker};
