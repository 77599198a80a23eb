/* The broad phase: which of many boxes touch each other, or touch a given box. Clear it, add the
 * boxes, build it, then ask. Boxes are sorted into cells that fit most of them; the few that are
 * larger go to a coarser level, and so on. Cells are hashed, so distance costs nothing. A zeroed
 * grid is empty, and its storage is reused. */
#ifndef TS_PHYSICS_GRID_H
#define TS_PHYSICS_GRID_H

#include "base/array.h"
#include "base/maths.h"

enum { TS_GRID_MOST_LEVELS = 6 };

typedef struct TsGridEntry {
    TsBox box;
    uint32_t id;
    uint32_t cell;
} TsGridEntry;

typedef struct TsGridLevel {
    TS_ARRAY(TsGridEntry) entries; /* by the cell of their top left corner */
    TS_ARRAY(uint32_t) starts;     /* where each cell's entries start, and the last one's end */
    double size, per_pixel;        /* no entry is wider or taller than `size` */
    uint32_t stride, mask;
} TsGridLevel;

/* Of the entries that are not yet in a level. */
typedef struct TsGridCensus {
    double largest, total; /* of their extents */
    double left, right;
} TsGridCensus;

typedef struct TsGrid {
    TS_ARRAY(TsGridEntry) added;
    TsGridCensus census;
    TsGridLevel levels[TS_GRID_MOST_LEVELS];
    uint32_t level_count;
} TsGrid;

typedef struct TsPair {
    uint32_t a, b;
} TsPair;

typedef TS_ARRAY(TsPair) TsPairs;
typedef TS_ARRAY(uint32_t) TsIds;

static inline void ts_grid_clear(TsGrid *grid)
{
    grid->added.count = 0;
    grid->level_count = 0;
    grid->census = (TsGridCensus){0, 0, INFINITY, -INFINITY};
}

static inline double ts_grid_extent(const TsBox *box)
{
    return ts_max(box->max.x - box->min.x, box->max.y - box->min.y);
}

static inline void ts_grid_add(TsGrid *grid, TsBox box, uint32_t id)
{
    TsGridCensus *census = &grid->census;
    double extent = ts_grid_extent(&box);
    *census = (TsGridCensus){ts_max(census->largest, extent), census->total + extent,
                             ts_min(census->left, box.min.x), ts_max(census->right, box.min.x)};
    ts_array_push(&grid->added, (TsGridEntry){box, id, 0});
}

void ts_grid_build(TsGrid *grid);

/* These replace the content of their last argument. Each pair or id comes once, in an order that
 * depends only on what was added. The search for pairs gives up, with false, soon after `most`. */
bool ts_grid_pairs(const TsGrid *grid, size_t most, TsPairs *pairs);
void ts_grid_query(const TsGrid *grid, TsBox box, TsIds *ids);

void ts_grid_free(TsGrid *grid);

#endif
