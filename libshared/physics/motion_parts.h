/* What the files that make up a motion share. All of it works on the pieces last gathered. */
#ifndef TS_PHYSICS_MOTION_PARTS_H
#define TS_PHYSICS_MOTION_PARTS_H

#include "physics/motion.h"

enum { TS_MOST_SLIDES = 6 };

typedef struct TsMoving {
    TsSpace *space;
    TsMotion *motion;
    const TsPiece *ignored;
} TsMoving;

typedef enum TsBarrier { TS_OPEN, TS_ONE_WAY, TS_CLOSED } TsBarrier;

/* motion.c */
void ts_moving_gather(const TsMoving *run, double reach);
TsBarrier ts_moving_barrier(const TsMoving *run, const TsPiece *piece);

/* The first piece in the way, or NULL. */
const TsPiece *ts_moving_cast(const TsMoving *run, TsVec from, TsVec travel, TsImpact *first);

void ts_motion_stand_on(TsMotion *motion, const TsPiece *piece);
void ts_motion_note_impact(TsMotion *motion, const TsPiece *piece, TsVec normal);

/* walking.c */
void ts_moving_walk(const TsMoving *run, TsVec travel, bool on_feet);

/* room.c. The piece that the body is stuck in deepest, or NULL. */
const TsPiece *ts_moving_stuck_in(const TsMoving *run, TsVec at, TsOverlap *deepest);

static inline bool ts_is_ground(TsVec normal)
{
    return normal.y < -TS_GROUND_NORMAL;
}

static inline TsVec ts_along_surface(TsVec v, TsVec normal)
{
    return ts_vec_along(v, normal, -ts_min(ts_vec_dot(v, normal), 0));
}

#endif
