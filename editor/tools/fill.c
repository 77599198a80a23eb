/* Fills the cells that are joined by edges to the one under the pointer and hold the same tile. */
#include "base/i18n.h"
#include "editor/tools/tool.h"

/* A preview shows no more cells than this, so that hovering stays quick on the largest maps. */
enum { MOST_PREVIEWED = 1 << 14 };

/* On an infinite map a fill stays within the used chunks, and the chunk that was clicked if that
 * lies outside; and within this many cells of the click, should the chunks lie far apart. */
enum { FARTHEST_REACH = 1024 };

static TsRect bounds_for(const TsMap *map, const TsLayer *layer, TsCell from)
{
    if (!map->infinite) {
        return (TsRect){0, 0, layer->width, layer->height};
    }
    TsRect chunk = {from.x & -TS_CHUNK_SIDE, from.y & -TS_CHUNK_SIDE, TS_CHUNK_SIDE, TS_CHUNK_SIDE};
    TsRect reach = {from.x - FARTHEST_REACH, from.y - FARTHEST_REACH, 2 * FARTHEST_REACH,
                    2 * FARTHEST_REACH};
    return ts_rect_intersection(ts_rect_union(ts_map_cells(map), chunk), reach);
}

/* The steps from a cell to those across its edges. They depend only on whether x and y are odd. */
typedef struct Steps {
    size_t count;
    TsCell to[TS_MOST_CELL_CORNERS];
} Steps;

static Steps steps_from(const TsMap *map, TsCell cell)
{
    TsVec corners[TS_MOST_CELL_CORNERS];
    size_t count = ts_cell_outline(map, cell, corners);
    TsVec centre = ts_box_centre(ts_cell_box(map, cell));
    Steps steps = {0};
    for (size_t i = 0; i < count; i++) {
        TsVec next = corners[(i + 1) % count];
        if (ts_vec_distance(corners[i], next) > 0) {
            TsCell across = ts_cell_at(map, ts_vec_sub(ts_vec_add(corners[i], next), centre));
            steps.to[steps.count++] = (TsCell){across.x - cell.x, across.y - cell.y};
        }
    }
    return steps;
}

static bool holds(TsRect rect, TsCell cell)
{
    return cell.x >= rect.x && cell.y >= rect.y && cell.x - rect.x < rect.width &&
           cell.y - rect.y < rect.height;
}

/* The region as edits whose gids are not set, nearest first. */
static GArray *find_region(const TsToolbox *box, TsCell from, guint most)
{
    const TsMap *map = ts_map_document_map(box->document);
    const TsLayer *layer = ts_map_document_layer(box->document);
    GArray *region = g_array_new(FALSE, FALSE, sizeof(TsCellEdit));
    if (!ts_layer_has_cell(map, layer, from)) {
        return region;
    }
    TsRect bounds = bounds_for(map, layer, from);
    const Steps steps[2][2] = {{steps_from(map, (TsCell){0, 0}), steps_from(map, (TsCell){1, 0})},
                               {steps_from(map, (TsCell){0, 1}), steps_from(map, (TsCell){1, 1})}};
    uint32_t gid = ts_cells_get(&layer->cells, from.x, from.y);
    TsCells reached = {0};
    ts_cells_set(&reached, from.x, from.y, 1);
    g_array_append_vals(region, &(TsCellEdit){from}, 1);
    for (guint i = 0; i < region->len && region->len < most; i++) {
        TsCell cell = g_array_index(region, TsCellEdit, i).cell;
        const Steps *around = &steps[cell.y & 1][cell.x & 1];
        for (size_t side = 0; side < around->count; side++) {
            TsCell next = {cell.x + around->to[side].x, cell.y + around->to[side].y};
            if (holds(bounds, next) && !ts_cells_get(&reached, next.x, next.y) &&
                ts_cells_get(&layer->cells, next.x, next.y) == gid &&
                ts_cells_set(&reached, next.x, next.y, 1)) {
                g_array_append_vals(region, &(TsCellEdit){next}, 1);
            }
        }
    }
    ts_cells_free(&reached);
    return region;
}

/* The stamp repeats from the map's origin, so that neighbouring fills join up. */
static uint32_t pattern_at(TsStamp stamp, TsCell cell)
{
    int32_t x = (cell.x % stamp.width + stamp.width) % stamp.width;
    int32_t y = (cell.y % stamp.height + stamp.height) % stamp.height;
    return stamp.gids[y * stamp.width + x];
}

static void press(TsToolbox *box)
{
    g_autoptr(GArray) region = find_region(box, ts_toolbox_cell(box, box->pointer.at), G_MAXUINT);
    TsCellEdit *edits = (TsCellEdit *)region->data;
    size_t count = 0;
    for (guint i = 0; i < region->len; i++) {
        edits[count] = (TsCellEdit){edits[i].cell, pattern_at(box->stamp, edits[i].cell)};
        count += edits[count].gid != 0;
    }
    ts_edit_cells(box->document, ts_map_document_layer(box->document), edits, count);
}

static bool starts_at(const GArray *region, TsCell cell)
{
    const TsCellEdit *first = region && region->len ? (const TsCellEdit *)region->data : NULL;
    return first && first->cell.x == cell.x && first->cell.y == cell.y;
}

static void preview(TsToolbox *box, TsDrawList *list, TsBox seen)
{
    TsCell from = ts_toolbox_cell(box, box->pointer.at);
    if (!starts_at(box->region, from)) {
        g_clear_pointer(&box->region, g_array_unref);
        box->region = find_region(box, from, MOST_PREVIEWED);
    }
    const TsMap *map = ts_map_document_map(box->document);
    TsVec offset = ts_layer_offset(map, ts_map_document_layer(box->document));
    TsRect in_view = ts_cells_reaching(map, ts_box_moved(seen, ts_vec_scale(offset, -1)));
    for (guint i = 0; i < box->region->len; i++) {
        TsCell cell = g_array_index(box->region, TsCellEdit, i).cell;
        if (holds(in_view, cell)) {
            ts_preview_cell(box, list, (TsCellEdit){cell, pattern_at(box->stamp, cell)},
                            i == 0 ? TS_PREVIEW_LINE : 0);
        }
    }
}

const TsTool TS_FILL = {N_("Fill"), press, NULL, NULL, preview};
