/* A coarse picture of where a map has pieces. It lets a body in the open skip the search for them,
 * and is asked for every body in every step. */
#ifndef TS_PHYSICS_OCCUPANCY_H
#define TS_PHYSICS_OCCUPANCY_H

#include "base/array.h"
#include "base/maths.h"

typedef struct TsOccupancy {
    TsBox interior; /* lies within the map's edges; empty where they slant */
    TsBox box;      /* around the blocks */
    double per_pixel;
    int32_t columns, rows;
    uint8_t *blocks; /* NULL when nothing is marked */
} TsOccupancy;

/* Blocks are `finest` px across, or larger where the marks are few and far apart. */
void ts_occupancy_mark(TsOccupancy *occupancy, const TsBox *marks, size_t count, double finest);

bool ts_occupancy_search(const TsOccupancy *occupancy, const TsBox *box);

/* False only when no mark touches the box. */
static inline bool ts_occupancy_touches(const TsOccupancy *occupancy, TsBox box)
{
    return occupancy->blocks && ts_occupancy_search(occupancy, &(TsBox){box.min, box.max});
}

static inline bool ts_occupancy_surrounds(const TsOccupancy *occupancy, TsBox box)
{
    const TsBox *interior = &occupancy->interior;
    return box.min.x > interior->min.x && box.max.x < interior->max.x &&
           box.min.y > interior->min.y && box.max.y < interior->max.y;
}

#endif
