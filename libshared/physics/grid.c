#include "physics/grid.h"

/* Boxes of more than this many times the average size go to a coarser level. */
#define OVERSIZED 3.0

enum { FEWEST_CELLS = 64, CELLS_PER_ENTRY = 2, UNROLLED = 2 };

static int32_t coordinate(const TsGridLevel *level, double pixels)
{
    return ts_floor(pixels * level->per_pixel);
}

/* Linear in both coordinates, so that neighbouring cells are a fixed distance apart. */
static uint32_t cell_at(const TsGridLevel *level, int32_t column, int32_t row)
{
    return ((uint32_t)row * level->stride + (uint32_t)column) & level->mask;
}

static void choose_cells(TsGridLevel *level, TsGridCensus census, size_t count, bool last)
{
    double usual = OVERSIZED * census.total / (double)count;
    level->size = ts_max(last ? census.largest : ts_min(census.largest, usual), 1);
    /* The margin outweighs rounding, so boxes that touch are never two cells apart. */
    level->per_pixel = 1 / (level->size * 1.001);

    uint32_t cells = FEWEST_CELLS;
    while (cells < count * CELLS_PER_ENTRY) {
        cells *= 2;
    }
    level->mask = cells - 1;
    /* Within these bounds no two of a cell's eight neighbours hash alike. */
    double columns = (census.right - census.left) * level->per_pixel + 3;
    level->stride = (uint32_t)ts_clamp(columns, 3, cells * 0.381) | 1;
}

/* Takes the added entries that fit the level, and adds the others anew. */
static void fill_level(TsGrid *grid, TsGridLevel *level)
{
    size_t cells = (size_t)level->mask + 1;
    ts_array_reserve(&level->starts, cells + 2);
    uint32_t *starts = memset(level->starts.items, 0, (cells + 2) * sizeof *starts);
    const TsGridLevel shape = *level;
    TsGridEntry *entries = grid->added.items;
    size_t count = grid->added.count;
    for (size_t i = 0; i < count; i++) {
        const TsBox *box = &entries[i].box;
        entries[i].cell = UINT32_MAX;
        if (!(ts_grid_extent(box) > shape.size)) {
            entries[i].cell =
                cell_at(&shape, coordinate(&shape, box->min.x), coordinate(&shape, box->min.y));
            starts[entries[i].cell + 2]++;
        }
    }
    uint32_t total = 0;
#pragma GCC unroll 8
    for (size_t cell = 2; cell < cells + 2; cell++) {
        total += starts[cell];
        starts[cell] = total;
    }
    ts_array_reserve(&level->entries, total + UNROLLED);
    level->entries.count = total;
    TsGridEntry *sorted = level->entries.items;
    memset(sorted + total, 0, UNROLLED * sizeof *sorted);
    uint32_t level_count = grid->level_count;
    ts_grid_clear(grid);
    grid->level_count = level_count;
    for (size_t i = 0; i < count; i++) {
        if (entries[i].cell == UINT32_MAX) {
            ts_grid_add(grid, entries[i].box, entries[i].id);
        } else {
            sorted[starts[entries[i].cell + 1]++] = entries[i];
        }
    }
}

void ts_grid_build(TsGrid *grid)
{
    while (grid->added.count && grid->level_count < TS_GRID_MOST_LEVELS) {
        TsGridLevel *level = &grid->levels[grid->level_count++];
        choose_cells(level, grid->census, grid->added.count,
                     grid->level_count == TS_GRID_MOST_LEVELS);
        fill_level(grid, level);
    }
}

typedef double Doubles __attribute__((vector_size(16), aligned(8), may_alias));
typedef int64_t Truths __attribute__((vector_size(16)));

/* Both axes at once and free of branches, since whether neighbours touch cannot be predicted. */
static inline bool touches(const TsBox *a, const TsBox *b)
{
    const Doubles *first = (const Doubles *)a;
    const Doubles *second = (const Doubles *)b;
    Truths both = (Truths)(first[0] <= second[1]) & (Truths)(second[0] <= first[1]);
    return both[0] & both[1] & 1;
}

/* Most ranges hold no more than UNROLLED entries, so that many are tested whatever its length. */
static inline void pair_with_range(const TsGridLevel *level, const TsGridEntry *entry,
                                   uint32_t from, uint32_t to, TsPairs *pairs)
{
    ts_array_reserve(pairs, pairs->count + (to - from) + UNROLLED);
    const TsGridEntry *entries = level->entries.items;
    const TsGridEntry own = *entry;
    TsPair *out = pairs->items + pairs->count;
#pragma GCC unroll 2
    for (uint32_t i = 0; i < UNROLLED; i++) {
        *out = (TsPair){own.id, entries[from + i].id};
        out += touches(&own.box, &entries[from + i].box) & (from + i < to);
    }
    for (uint32_t i = from + UNROLLED; i < to; i++) {
        *out = (TsPair){own.id, entries[i].id};
        out += touches(&own.box, &entries[i].box);
    }
    pairs->count = (size_t)(out - pairs->items);
}

/* Each entry meets those after it in its own cell, the cell to its right and the three below. */
static void pair_within(const TsGridLevel *level, size_t most, TsPairs *pairs)
{
    const uint32_t *starts = level->starts.items;
    for (uint32_t i = 0; i < level->entries.count && pairs->count <= most; i++) {
        const TsGridEntry *entry = &level->entries.items[i];
        uint32_t below = (entry->cell + level->stride - 1) & level->mask;
        if (entry->cell < level->mask && below + 2 <= level->mask) {
            pair_with_range(level, entry, i + 1, starts[entry->cell + 2], pairs);
            pair_with_range(level, entry, starts[below], starts[below + 3], pairs);
            continue;
        }
        pair_with_range(level, entry, i + 1, starts[entry->cell + 1], pairs);
        const uint32_t wrapped[] = {entry->cell + 1, below, below + 1, below + 2};
        for (size_t j = 0; j < TS_COUNT(wrapped); j++) {
            uint32_t cell = wrapped[j] & level->mask;
            pair_with_range(level, entry, starts[cell], starts[cell + 1], pairs);
        }
    }
}

typedef void (*Found)(void *results, uint32_t asker, uint32_t id);

static void search_level(const TsGridLevel *level, TsBox box, uint32_t asker, Found found,
                         void *results)
{
    int32_t left = coordinate(level, box.min.x) - 1;
    int32_t top = coordinate(level, box.min.y) - 1;
    int32_t right = coordinate(level, box.max.x);
    int32_t bottom = coordinate(level, box.max.y);
    const TsGridEntry *entries = level->entries.items;
    if (((double)right - left + 1) * ((double)bottom - top + 1) > (double)level->entries.count) {
        for (size_t i = 0; i < level->entries.count; i++) {
            if (touches(&box, &entries[i].box)) {
                found(results, asker, entries[i].id);
            }
        }
        return;
    }
    for (int32_t row = top; row <= bottom; row++) {
        for (int32_t column = left; column <= right; column++) {
            const uint32_t *start = &level->starts.items[cell_at(level, column, row)];
            for (uint32_t i = start[0]; i < start[1]; i++) {
                /* Two rows of a wide search can hash to the same cell. */
                if (touches(&box, &entries[i].box) &&
                    coordinate(level, entries[i].box.min.y) == row) {
                    found(results, asker, entries[i].id);
                }
            }
        }
    }
}

static void add_pair(void *results, uint32_t asker, uint32_t id)
{
    ts_array_push((TsPairs *)results, (TsPair){asker, id});
}

static void add_id(void *results, uint32_t asker, uint32_t id)
{
    (void)asker;
    ts_array_push((TsIds *)results, id);
}

bool ts_grid_pairs(const TsGrid *grid, size_t most, TsPairs *pairs)
{
    pairs->count = 0;
    for (uint32_t coarse = 0; coarse < grid->level_count; coarse++) {
        const TsGridLevel *level = &grid->levels[coarse];
        pair_within(level, most, pairs);
        for (uint32_t fine = 0; fine < coarse; fine++) {
            for (size_t i = 0; i < level->entries.count && pairs->count <= most; i++) {
                const TsGridEntry *entry = &level->entries.items[i];
                search_level(&grid->levels[fine], entry->box, entry->id, add_pair, pairs);
            }
        }
    }
    return pairs->count <= most;
}

void ts_grid_query(const TsGrid *grid, TsBox box, TsIds *ids)
{
    ids->count = 0;
    for (uint32_t i = 0; i < grid->level_count; i++) {
        search_level(&grid->levels[i], box, 0, add_id, ids);
    }
}

void ts_grid_free(TsGrid *grid)
{
    ts_array_free(&grid->added);
    for (size_t i = 0; i < TS_GRID_MOST_LEVELS; i++) {
        ts_array_free(&grid->levels[i].entries);
        ts_array_free(&grid->levels[i].starts);
    }
    grid->level_count = 0;
}
