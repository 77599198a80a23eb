/* The inside of a TsCollisionMap, shared by the file that builds it and the one that searches it.
 */
#ifndef TS_PHYSICS_COLLISION_PARTS_H
#define TS_PHYSICS_COLLISION_PARTS_H

#include "physics/collision_map.h"

/* What a tile brings to any cell that holds it. */
typedef struct TsStamp {
    TsMaterialId material;
    uint32_t first, count; /* `count` shapes for each way of flipping it; 0 for the full cell */
} TsStamp;

typedef struct TsCollisionLayer {
    const TsLayer *layer;
    int32_t index;
    TsVec offset;
    TsMaterialId material;
    bool matters; /* some cell has a material as the map was loaded */
} TsCollisionLayer;

typedef struct TsMapEdge {
    TsVec point, inward;
    TsShape beyond;
} TsMapEdge;

enum { TS_LOW_GIDS = 4096 };

struct TsCollisionMap {
    const TsMap *map;
    const TsProject *project;
    TsMaterialId solid;

    TsShapes shapes;                  /* a tile's lie around the top left of its cell's box */
    TS_ARRAY(TsMaterialId) materials; /* of each shape; 0 where a tile's shape names none */
    TS_ARRAY(TsStamp) stamps;
    TsIndex stamp_of_gid;
    uint32_t stamp_of_low_gid[TS_LOW_GIDS]; /* the same plus one, without hashing */
    TsShape full_cell;
    double reach; /* how far a tile's shapes stick out of its cell */
    TS_ARRAY(TsCollisionLayer) layers;
    TsGrid objects; /* its ids are places in `shapes` */

    TsMapEdge edges[4];
    uint32_t edge_count;
    TsOccupancy occupancy;
};

/* The fourth flip bit matters only on hexagonal maps. */
static inline uint32_t ts_flip_shift(const TsMap *map)
{
    return map->orientation == TS_HEXAGONAL ? 28 : 29;
}

/* NULL for a tile with no material and no shapes. */
static inline const TsStamp *ts_stamp_of(const TsCollisionMap *collision, uint32_t gid)
{
    gid &= ~TS_FLIP_BITS;
    if (gid < TS_LOW_GIDS) {
        uint32_t number = collision->stamp_of_low_gid[gid];
        return number ? &collision->stamps.items[number - 1] : NULL;
    }
    const uint32_t *at = ts_index_find(&collision->stamp_of_gid, gid);
    return at ? &collision->stamps.items[*at] : NULL;
}

/* Fills `occupancy` and each layer's `matters`. The objects' shapes start at `first_object`. */
void ts_collision_map_survey(TsCollisionMap *collision, size_t first_object);

#endif
