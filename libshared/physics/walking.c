/* How a platform mover's body moves: on its feet over slopes, or through the air. */
#include "physics/motion_parts.h"

#define STEP_HEIGHT 2.0 /* px of a lip that it steps over */

static bool is_free(const TsMoving *run, TsVec from, TsVec travel)
{
    TsImpact impact;
    return !ts_moving_cast(run, from, travel, &impact);
}

static bool step_over(const TsMoving *run, double ahead)
{
    TsVec up = {0, -STEP_HEIGHT};
    TsVec lifted = ts_vec_add(run->motion->position, up);
    TsVec beyond = {lifted.x + ahead, lifted.y};
    TsImpact landing;
    if (!is_free(run, run->motion->position, up) || !is_free(run, lifted, (TsVec){ahead, 0}) ||
        !ts_moving_cast(run, beyond, (TsVec){0, STEP_HEIGHT + TS_TOUCH}, &landing) ||
        !ts_is_ground(landing.normal)) {
        return false;
    }
    run->motion->position = beyond;
    return true;
}

static bool slip_past_corner(const TsMoving *run, TsVec travel)
{
    TsMotion *motion = run->motion;
    for (int32_t i = 0; i < 2 * ts_floor(motion->corner); i++) {
        int32_t pixels = i / 2 + 1;
        TsVec aside = {i % 2 ? -pixels : pixels, 0};
        TsVec shifted = ts_vec_add(motion->position, aside);
        if (aside.x * travel.x >= 0 && is_free(run, motion->position, aside) &&
            is_free(run, shifted, (TsVec){0, ts_min(travel.y, -1)})) {
            motion->position = shifted;
            return true;
        }
    }
    return false;
}

/* What is left of an airborne walker's travel after a wall, a steep slope or a ceiling. Steering
 * into a steep slope must not lift it. */
static TsVec glance_off(TsMotion *motion, TsVec travel, TsVec normal)
{
    if (normal.y > 0) {
        motion->velocity.y =
            ts_max(motion->velocity.y, ts_min(ts_along_surface(motion->velocity, normal).y, 0));
    } else if (travel.x * normal.x < 0) {
        travel.x = 0;
    }
    if (normal.y < TS_GROUND_NORMAL && motion->velocity.x * normal.x < 0) {
        motion->velocity.x = 0;
    }
    return ts_along_surface(travel, normal);
}

/* Returns whether it is on its feet. */
static bool walk(const TsMoving *run, TsVec travel, bool on_feet)
{
    TsMotion *motion = run->motion;
    for (int i = 0; i < TS_MOST_SLIDES && !ts_vec_is_zero(travel); i++) {
        TsImpact impact;
        const TsPiece *piece = ts_moving_cast(run, motion->position, travel, &impact);
        motion->position = ts_vec_along(motion->position, travel, impact.fraction);
        travel = ts_vec_scale(travel, 1 - impact.fraction);
        TsVec normal = impact.normal;
        if (!piece || (on_feet && !ts_is_ground(normal) && step_over(run, travel.x))) {
            break;
        }
        if (!on_feet && travel.y < 0 && normal.y > TS_GROUND_NORMAL &&
            slip_past_corner(run, travel)) {
            continue;
        }
        ts_motion_note_impact(motion, piece, normal);
        if (ts_is_ground(normal)) {
            on_feet = true;
            travel.y = -travel.x * normal.x / normal.y;
        } else if (on_feet) {
            motion->velocity.x = 0;
            break;
        } else {
            travel = glance_off(motion, travel, normal);
        }
    }
    return on_feet;
}

/* Whether, put down at `at` on a steep slope, it cannot slide on, as in a V. It must be able to
 * jump out of that. */
static bool is_wedged(const TsMoving *run, TsVec at, TsVec normal)
{
    TsVec downhill = ts_vec_unit(ts_along_surface((TsVec){0, 1}, normal));
    return !is_free(run, at, ts_vec_scale(downhill, TS_TOUCH));
}

/* Puts a walker down on ground within `depth`. */
static void find_ground(const TsMoving *run, double depth)
{
    TsMotion *motion = run->motion;
    TsImpact impact;
    const TsPiece *piece = ts_moving_cast(run, motion->position, (TsVec){0, depth}, &impact);
    if (!piece) {
        motion->footing.sides &= (uint8_t)~TS_SIDE_GROUND;
        motion->footing.floor = 0;
        motion->carrier = (TsEntity){0};
    }
    TsVec lowered = {motion->position.x, motion->position.y + depth * impact.fraction};
    if (!piece || !(ts_is_ground(impact.normal) || is_wedged(run, lowered, impact.normal))) {
        return;
    }
    motion->position = lowered;
    motion->velocity.y = 0;
    ts_motion_stand_on(motion, piece);
    if (ts_moving_barrier(run, piece) == TS_ONE_WAY) {
        motion->drops = true;
        bool passable = is_free(run, motion->position, (TsVec){0, TS_TOUCH});
        motion->footing.sides |= passable ? TS_SIDE_ONE_WAY : 0;
        motion->drops = false;
    }
}

void ts_moving_walk(const TsMoving *run, TsVec travel, bool on_feet)
{
    if (walk(run, (TsVec){travel.x, on_feet ? 0 : travel.y}, on_feet)) {
        run->motion->velocity.y = 0;
        find_ground(run, 2 * fabs(travel.x) + STEP_HEIGHT + TS_TOUCH);
    } else if (run->motion->velocity.y >= 0) {
        find_ground(run, TS_TOUCH);
    }
}
