/* Where a body of some size can stand and walk, as a lattice of points half a tile apart. It is
 * laid over the map's pixels, so it serves every orientation and any collision shape. Points are
 * tested when first asked for. It is a cache, and never affects a result. */
#ifndef TS_PHYSICS_NAV_GRID_H
#define TS_PHYSICS_NAV_GRID_H

#include "physics/space.h"

enum { TS_NAV_DIRECTIONS = 8 };

/* The four straight ones come first. */
extern const TsCell TS_NAV_STEPS[TS_NAV_DIRECTIONS];

/* All of a body that decides where it can go. */
typedef struct TsClearance {
    double width, height;
    uint64_t layer, mask;
    uint8_t stopped;
    bool round;
} TsClearance;

typedef struct TsNavLayer TsNavLayer;

typedef struct TsNavGrid {
    uint64_t stamp; /* of the map, the changed tiles and the obstacles that it was made for */
    TsVec spacing;
    TsBox bounds;
    TsTileEdits edits;
    TsSpace space;
    TS_ARRAY(TsNavLayer *) layers; /* one for each clearance */
} TsNavGrid;

/* Forgets everything. Then push the obstacles onto `space.fixtures`, and call ts_space_finish. */
void ts_nav_grid_begin(TsNavGrid *grid, const TsMap *map, const TsCollisionMap *collision,
                       const TsTileEdits *edits);
void ts_nav_grid_free(TsNavGrid *grid);

/* Valid until the next call of this. */
TsNavLayer *ts_nav_layer(TsNavGrid *grid, const TsClearance *clearance);
uint64_t ts_clearance_hash(const TsClearance *clearance);

static inline TsVec ts_nav_place(TsVec spacing, TsCell point)
{
    return (TsVec){point.x * spacing.x, point.y * spacing.y};
}

static inline TsCell ts_nav_point(TsVec spacing, TsVec place)
{
    return (TsCell){ts_floor(place.x / spacing.x + 0.5), ts_floor(place.y / spacing.y + 0.5)};
}

TsVec ts_nav_spacing(const TsMap *map);

/* The highest path cost of what the body touches there, from 1. 0 where it has no room. */
double ts_nav_cost(TsNavGrid *grid, TsNavLayer *layer, TsCell point);

/* A bit for each direction in which it can go on. No diagonal cuts a corner. */
unsigned ts_nav_exits(TsNavGrid *grid, TsNavLayer *layer, TsCell point);

/* How much of a body a straight line is tested with. */
typedef enum TsNavGirth { TS_NAV_CENTRE, TS_NAV_BODY, TS_NAV_WITH_MARGIN } TsNavGirth;

/* Whether a straight line meets nothing that stops the body or costs more than `cost`. */
bool ts_nav_is_direct(TsNavGrid *grid, const TsNavLayer *layer, TsNavGirth girth, TsVec from,
                      TsVec to, double cost);

#endif
