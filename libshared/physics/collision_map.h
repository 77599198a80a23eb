/* What a map means to physics: which of its tiles and objects have a material, and in what shapes.
 * It is built once, and reads the map's own cells, so it costs nothing for each of them. */
#ifndef TS_PHYSICS_COLLISION_MAP_H
#define TS_PHYSICS_COLLISION_MAP_H

#include "design/project.h"
#include "map/geometry.h"
#include "physics/body.h"
#include "physics/grid.h"
#include "physics/occupancy.h"
#include "physics/tile_edits.h"

/* A piece may be all that lies beyond one edge of a finite map. */
typedef enum TsEdge { TS_NO_EDGE, TS_EDGE, TS_BOTTOM_EDGE } TsEdge;

/* A convex part of the world. */
typedef struct TsPiece {
    const TsShape *shape;
    TsVec at;
    TsMaterialId material;
    uint8_t edge;
    int32_t layer; /* for a tile, as in TsTileEdit; otherwise -1 */
    TsCell cell;
    TsEntity entity; /* for a static body or a platform */
    TsVec moved;     /* by a platform, in this step */
} TsPiece;

typedef TS_ARRAY(TsPiece) TsPieces;
typedef struct TsCollisionMap TsCollisionMap;

/* The map and the project must outlive it. Objects whose class names a prefab are left out. An
 * unknown material, or a polygon without area, is reported as missing and stops nothing. */
TsCollisionMap *ts_collision_map_new(const TsMap *map, const TsProject *project, TsReport *report);
void ts_collision_map_free(TsCollisionMap *collision);

const TsMaterial *ts_collision_map_material(const TsCollisionMap *collision, TsMaterialId id);

/* Adds the pieces whose bounds touch `box`, but no edge that its middle lies beyond. `ids` is
 * scratch room. */
void ts_collision_map_gather(const TsCollisionMap *collision, const TsTileEdits *edits, TsBox box,
                             TsIds *ids, TsPieces *pieces);

/* These tell quickly where gathering would find nothing but tiles that edits have added. */
const TsOccupancy *ts_collision_map_occupancy(const TsCollisionMap *collision);
bool ts_collision_map_reaches_edge(const TsCollisionMap *collision, const TsBox *box);

/* Feeds all that can affect a result to a hash. */
uint64_t ts_collision_map_hash(const TsCollisionMap *collision, uint64_t hash);

/* Whether it is named `collision` or `collisions`, which makes it solid and invisible. */
bool ts_layer_is_collision(const TsLayer *layer);

/* Whether it, or a layer around it, names a material or means `solid`. */
bool ts_object_is_geometry(const TsMap *map, const TsObject *object);

/* Adds the convex shapes of an object as it is drawn. `map` is NULL for a tile's shape. */
void ts_object_shapes(const TsMap *map, const TsObject *object, TsShapes *shapes, TsReport *report);

#endif
