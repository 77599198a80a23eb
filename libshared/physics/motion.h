/* Moves one body through a space. Every move is a cast, so nothing is passed through at any speed.
 * Fill in a TsMotion, run it, and read the results back. */
#ifndef TS_PHYSICS_MOTION_H
#define TS_PHYSICS_MOTION_H

#include "physics/space.h"

/* px within which a body counts as touching something. */
#define TS_TOUCH 0.01

/* Ground is what faces up by at least this much: slopes of up to 50°. */
#define TS_GROUND_NORMAL 0.64

/* px by which a platform must squeeze a body to crush it. */
#define TS_CRUSH_DEPTH 2.0

/* How far beyond its way a motion may look, as a multiple of its length and in pixels. */
#define TS_MOTION_REACH_FACTOR 3.0
#define TS_MOTION_REACH 5.0

typedef struct TsMotion {
    const TsShape *shape;
    TsFilter filter;
    bool walks;    /* keeps its pace on slopes, sticks to the ground, and stands on ladders */
    bool drops;    /* passes through one-way ground */
    double corner; /* how far it may be moved aside to clear a ceiling's corner */
    double bounce, friction;
    TsVec gained; /* the part of its velocity that gravity added in this step */
    bool halts;   /* it ends where it first meets something, with its velocity unchanged */

    /* These are read and written. */
    TsVec position, velocity;
    TsFooting footing;
    TsEntity carrier;

    bool has_struck;
    TsHit struck; /* the last thing that it met */
} TsMotion;

/* Lets platforms carry and push the body, frees it if it is stuck in something, moves it by
 * `travel`, and notes what it stands on and in. */
void ts_motion_run(TsSpace *space, TsMotion *motion, TsVec travel);

/* Only moves it, up or along what is in the way. False when something stopped it. */
bool ts_motion_shove(TsSpace *space, TsMotion *motion, TsVec travel);

/* Moves a body that overlaps a wall to the nearest room. False when none is within `reach`. */
bool ts_motion_make_room(TsSpace *space, TsMotion *motion, double reach);

/* The side on which a body touches a surface with this normal. */
static inline uint8_t ts_side_facing(TsVec normal)
{
    if (fabs(normal.y) > TS_GROUND_NORMAL) {
        return normal.y < 0 ? TS_SIDE_GROUND : TS_SIDE_CEILING;
    }
    return normal.x > 0 ? TS_SIDE_LEFT : TS_SIDE_RIGHT;
}

#endif
