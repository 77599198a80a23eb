/* Frees a body that overlaps a wall, because it was placed there or has changed its shape. */
#include "physics/motion_parts.h"

enum { MOST_WALLS = 8 };

/* Being squeezed by a platform is not being stuck. */
const TsPiece *ts_moving_stuck_in(const TsMoving *run, TsVec at, TsOverlap *deepest)
{
    const TsPiece *found = NULL;
    deepest->depth = TS_SLOP;
    for (size_t i = 0; i < run->space->pieces.count; i++) {
        const TsPiece *piece = &run->space->pieces.items[i];
        if (ts_moving_barrier(run, piece) == TS_CLOSED && ts_vec_is_zero(piece->moved)) {
            TsOverlap overlap = ts_shape_overlap(run->motion->shape, at, piece->shape, piece->at);
            found = overlap.depth > deepest->depth ? piece : found;
            *deepest = overlap.depth > deepest->depth ? overlap : *deepest;
        }
    }
    return found;
}

/* How far in that direction the nearest room is, or `reach`. */
static double distance_to_room(const TsMoving *run, TsVec direction, double reach)
{
    const TsMotion *motion = run->motion;
    TsVec outside = ts_vec_along(motion->position, direction, reach);
    double distance = 0;
    for (int i = 0; i < MOST_WALLS; i++) {
        TsOverlap overlap;
        const TsPiece *piece =
            ts_moving_stuck_in(run, ts_vec_along(motion->position, direction, distance), &overlap);
        if (!piece) {
            return distance;
        }
        TsImpact impact;
        if (!ts_shape_cast(motion->shape, outside, ts_vec_scale(direction, -reach), piece->shape,
                           piece->at, &impact) ||
            impact.from_inside) {
            break;
        }
        distance = reach * (1 - impact.fraction);
    }
    return reach;
}

/* A body whose centre is in the open must not leave through a wall. */
static bool crosses_wall(const TsMoving *run, TsVec way)
{
    TsShape centre;
    ts_shape_circle(&centre, (TsVec){0, 0}, 0);
    TsMotion probe = *run->motion;
    probe.shape = &centre;
    TsMoving probing = {run->space, &probe};
    TsImpact impact;
    TsOverlap overlap;
    const TsPiece *wall = ts_moving_cast(&probing, probe.position, way, &impact);
    return wall && ts_moving_barrier(run, wall) == TS_CLOSED &&
           !ts_moving_stuck_in(&probing, probe.position, &overlap);
}

bool ts_motion_make_room(TsSpace *space, TsMotion *motion, double reach)
{
    TsMoving run = {space, motion};
    ts_moving_gather(&run, reach);
    TsOverlap overlap;
    if (!ts_moving_stuck_in(&run, motion->position, &overlap)) {
        return true;
    }
    const TsVec ways[] = {{0, -1}, overlap.normal, {-1, 0}, {1, 0}, {0, 1}};
    TsVec best = {0, 0};
    double least = reach;
    for (size_t i = 0; i < TS_COUNT(ways); i++) {
        double distance = distance_to_room(&run, ways[i], reach);
        if (distance < least && !crosses_wall(&run, ts_vec_scale(ways[i], distance))) {
            best = ts_vec_scale(ways[i], distance);
            least = distance;
        }
    }
    motion->position = ts_vec_add(motion->position, best);
    return least < reach;
}
