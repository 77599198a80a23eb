#include "physics/tile_edits.h"

static bool comes_before(const TsTileEdit *a, const TsTileEdit *b)
{
    if (a->layer != b->layer) {
        return a->layer < b->layer;
    }
    return a->y != b->y ? a->y < b->y : a->x < b->x;
}

/* Whether the cell is there. `*place` is where it is, or belongs. */
static bool search(const TsTileEdits *edits, const TsTileEdit *cell, size_t *place)
{
    size_t low = 0;
    for (size_t high = edits->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (comes_before(&edits->items[middle], cell)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *place = low;
    return low < edits->count && !comes_before(cell, &edits->items[low]);
}

void ts_tile_edits_set(TsTileEdits *edits, TsTileEdit edit)
{
    size_t place = 0;
    if (search(edits, &edit, &place)) {
        edits->items[place] = edit;
    } else {
        ts_array_insert(edits, place, edit);
    }
}

uint32_t ts_tile_edits_get(const TsTileEdits *edits, int32_t layer, int32_t x, int32_t y,
                           uint32_t original)
{
    size_t place = 0;
    return search(edits, &(TsTileEdit){layer, y, x, 0}, &place) ? edits->items[place].gid
                                                                : original;
}

size_t ts_tile_edits_from(const TsTileEdits *edits, int32_t layer, int32_t x, int32_t y)
{
    size_t place = 0;
    search(edits, &(TsTileEdit){layer, y, x, 0}, &place);
    return place;
}
