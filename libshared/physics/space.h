/* Everything that can stop a body, a shot or a look at this moment: the map, the tiles that have
 * changed, and the fixtures, which are the solid bodies that nothing pushes. A space is a cache
 * that its world fills anew in each step. Ask it for casts and areas. */
#ifndef TS_PHYSICS_SPACE_H
#define TS_PHYSICS_SPACE_H

#include "physics/collision_map.h"

typedef struct TsFixture {
    TsShape shape;
    TsVec at, moved;
    TsEntity entity;
    TsEntity family; /* the top of its chain of parents */
    TsMaterialId material;
    uint64_t layer, mask;
} TsFixture;

typedef struct TsSpace {
    const TsCollisionMap *map;
    const TsOccupancy *occupancy;
    const TsTileEdits *edits;
    bool has_added_tiles;
    TS_ARRAY(TsFixture) fixtures;
    TsGrid fixture_grid;
    double fastest; /* the longest move of a platform */

    TsPieces pieces; /* what the last call gathered */
    TsIds ids;
} TsSpace;

/* Who is asking. */
typedef struct TsFilter {
    TsStopped stopped;
    uint64_t layer, mask; /* both must match a fixture's */
    TsEntity self;
    bool falls;      /* the map's bottom edge is open to it */
    TsEntity spared; /* a family whose fixtures are not in its way */
} TsFilter;

#define TS_FILTER_SIGHT ((TsFilter){TS_STOPPED_AS_SIGHT, UINT64_MAX, UINT64_MAX})

typedef struct TsHit {
    TsImpact impact;
    TsPiece piece;
} TsHit;

/* Begin, push onto `fixtures`, finish. */
void ts_space_begin(TsSpace *space, const TsCollisionMap *map, const TsTileEdits *edits);
void ts_space_finish(TsSpace *space);
void ts_space_free(TsSpace *space);

static inline const TsMaterial *ts_space_material(const TsSpace *space, TsMaterialId id)
{
    return ts_collision_map_material(space->map, id);
}

bool ts_space_has_fixtures_in(TsSpace *space, const TsBox *box);

/* Quick tests, which may say no to a box that is clear. The box is copied only for the slow
 * cases, so that it can stay in registers. */
static inline bool ts_space_map_is_clear(const TsSpace *space, TsBox box)
{
    return !space->has_added_tiles && !ts_occupancy_touches(space->occupancy, box) &&
           (ts_occupancy_surrounds(space->occupancy, box) ||
            !ts_collision_map_reaches_edge(space->map, &(TsBox){box.min, box.max}));
}

static inline bool ts_space_is_clear(TsSpace *space, TsBox box)
{
    return ts_space_map_is_clear(space, box) &&
           (!space->fixtures.count || !ts_space_has_fixtures_in(space, &(TsBox){box.min, box.max}));
}

/* Fills `pieces` with those near `box` that the filter sees, whether or not they stop it. */
void ts_space_gather(TsSpace *space, const TsFilter *filter, TsBox box);

/* Whether the piece stops that kind from every side, or at least from above. */
bool ts_space_stops(const TsSpace *space, const TsPiece *piece, TsStopped stopped);

/* ts_shape_cast, with a one-way piece stopping only what lands on it. */
bool ts_piece_cast(const TsPiece *piece, bool one_way, const TsShape *shape, TsVec at, TsVec motion,
                   TsImpact *impact);

/* The first thing that stops a shape on its way. */
bool ts_space_cast(TsSpace *space, const TsFilter *filter, const TsShape *shape, TsVec at,
                   TsVec motion, TsHit *hit);
bool ts_space_ray(TsSpace *space, const TsFilter *filter, TsVec from, TsVec to, TsHit *hit);

/* Leaves in `pieces` those that the shape overlaps. */
void ts_space_overlapping(TsSpace *space, const TsFilter *filter, const TsShape *shape, TsVec at);

/* Whether the shape overlaps nothing that stops it from every side. */
bool ts_space_has_room(TsSpace *space, const TsFilter *filter, const TsShape *shape, TsVec at);

#endif
