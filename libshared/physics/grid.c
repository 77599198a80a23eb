#include "physics/grid.h"

/* A level's cells are as large as all but this share of its boxes. */
enum { OVERSIZED_ONE_IN = 16, SIZE_CLASSES = 32, FEWEST_CELLS = 64, CELLS_PER_ENTRY = 4 };

static double extent_of(TsBox box)
{
    return ts_max(box.max.x - box.min.x, box.max.y - box.min.y);
}

/* Class n holds the extents up to 2^n. */
static uint32_t size_class(double extent)
{
    uint32_t whole = (uint32_t)-ts_floor(-extent);
    return whole <= 1 ? 0 : 32 - (uint32_t)__builtin_clz(whole - 1);
}

static int32_t coordinate(const TsGridLevel *level, double pixels)
{
    return ts_floor(pixels * level->per_pixel);
}

/* Linear in both coordinates, so that neighbouring cells are a fixed distance apart. */
static uint32_t cell_at(const TsGridLevel *level, int32_t column, int32_t row)
{
    return ((uint32_t)row * level->stride + (uint32_t)column) & level->mask;
}

static void choose_cells(TsGridLevel *level, const TsGridEntry *entries, size_t count, bool last)
{
    size_t in_class[SIZE_CLASSES] = {0};
    double largest[SIZE_CLASSES] = {0};
    double left = INFINITY;
    double right = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        double extent = extent_of(entries[i].box);
        uint32_t rank = size_class(extent);
        in_class[rank]++;
        largest[rank] = ts_max(largest[rank], extent);
        left = ts_min(left, entries[i].box.min.x);
        right = ts_max(right, entries[i].box.min.x);
    }
    size_t wanted = last ? count : count - count / OVERSIZED_ONE_IN;
    size_t held = 0;
    level->size = 1;
    for (size_t rank = 0; held < wanted; rank++) {
        held += in_class[rank];
        level->size = ts_max(level->size, largest[rank]);
    }
    /* The margin outweighs rounding, so boxes that touch are never two cells apart. */
    level->per_pixel = 1 / (level->size * 1.001);

    uint32_t cells = FEWEST_CELLS;
    while (cells < held * CELLS_PER_ENTRY) {
        cells *= 2;
    }
    level->mask = cells - 1;
    /* Within these bounds no two of a cell's eight neighbours hash alike. */
    double columns = (right - left) * level->per_pixel + 3;
    level->stride = (uint32_t)ts_clamp(columns, 3, cells * 0.381) | 1;
}

/* Takes the entries that fit the level, and returns how many are left, moved to the front. */
static size_t fill_level(TsGridLevel *level, TsGridEntry *entries, size_t count)
{
    size_t cells = (size_t)level->mask + 1;
    ts_array_reserve(&level->starts, cells + 2);
    uint32_t *starts = memset(level->starts.items, 0, (cells + 2) * sizeof *starts);
    for (size_t i = 0; i < count; i++) {
        TsBox box = entries[i].box;
        bool fits = extent_of(box) <= level->size;
        entries[i].cell =
            fits ? cell_at(level, coordinate(level, box.min.x), coordinate(level, box.min.y))
                 : UINT32_MAX;
        if (fits) {
            starts[entries[i].cell + 2]++;
        }
    }
    uint32_t total = 0;
    for (size_t cell = 2; cell < cells + 2; cell++) {
        total += starts[cell];
        starts[cell] = total;
    }
    ts_array_reserve(&level->entries, total);
    level->entries.count = total;
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        if (entries[i].cell == UINT32_MAX) {
            entries[left++] = entries[i];
        } else {
            level->entries.items[starts[entries[i].cell + 1]++] = entries[i];
        }
    }
    return left;
}

void ts_grid_build(TsGrid *grid)
{
    grid->level_count = 0;
    while (grid->added.count && grid->level_count < TS_GRID_MOST_LEVELS) {
        TsGridLevel *level = &grid->levels[grid->level_count++];
        choose_cells(level, grid->added.items, grid->added.count,
                     grid->level_count == TS_GRID_MOST_LEVELS);
        grid->added.count = fill_level(level, grid->added.items, grid->added.count);
    }
}

/* Free of branches, since whether two neighbours touch cannot be predicted. */
static inline bool touches(const TsBox *a, const TsBox *b)
{
    return (a->min.x <= b->max.x) & (b->min.x <= a->max.x) & (a->min.y <= b->max.y) &
           (b->min.y <= a->max.y);
}

static inline void pair_with_range(const TsGridLevel *level, const TsGridEntry *entry,
                                   uint32_t from, uint32_t to, TsPairs *pairs)
{
    ts_array_reserve(pairs, pairs->count + (to - from));
    size_t count = pairs->count;
    for (uint32_t i = from; i < to; i++) {
        const TsGridEntry *other = &level->entries.items[i];
        pairs->items[count] = (TsPair){entry->id, other->id};
        count += touches(&entry->box, &other->box);
    }
    pairs->count = count;
}

/* Each entry meets those after it in its own cell, the cell to its right and the three below. */
static void pair_within(const TsGridLevel *level, TsPairs *pairs)
{
    const uint32_t *starts = level->starts.items;
    for (uint32_t i = 0; i < level->entries.count; i++) {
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

void ts_grid_pairs(const TsGrid *grid, TsPairs *pairs)
{
    pairs->count = 0;
    for (uint32_t coarse = 0; coarse < grid->level_count; coarse++) {
        const TsGridLevel *level = &grid->levels[coarse];
        pair_within(level, pairs);
        for (uint32_t fine = 0; fine < coarse; fine++) {
            for (size_t i = 0; i < level->entries.count; i++) {
                const TsGridEntry *entry = &level->entries.items[i];
                search_level(&grid->levels[fine], entry->box, entry->id, add_pair, pairs);
            }
        }
    }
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
