#include "physics/motion_parts.h"

#define ESCAPE_REACH 128.0 /* px within which a stuck body looks for room */
#define RESTING_SPEED 20.0 /* px/s below which a falling body stops bouncing */
#define LEAST_GLIDE 0.5    /* the cosine of the steepest angle at which a shove is turned aside */

static TsBox bounds_of(const TsPiece *piece)
{
    return ts_box_moved(piece->shape->bounds, piece->at);
}

static const TsMaterial *material_of(const TsMoving *run, const TsPiece *piece)
{
    return ts_space_material(run->space, piece->material);
}

static bool is_ladder_top(const TsMoving *run, const TsPiece *piece)
{
    TsBox box = bounds_of(piece);
    TsVec above = {ts_box_centre(box).x, box.min.y - TS_TOUCH};
    for (size_t i = 0; i < run->space->pieces.count; i++) {
        const TsPiece *other = &run->space->pieces.items[i];
        if (material_of(run, other)->climbable && ts_box_contains(bounds_of(other), above)) {
            return false;
        }
    }
    return true;
}

TsBarrier ts_moving_barrier(const TsMoving *run, const TsPiece *piece)
{
    const TsMotion *motion = run->motion;
    const TsMaterial *material = material_of(run, piece);
    if (piece == run->ignored) {
        return TS_OPEN;
    }
    if (!ts_space_stops(run->space, piece, motion->filter.stopped)) {
        bool bears = material->climbable && motion->walks && !motion->drops;
        return bears && is_ladder_top(run, piece) ? TS_ONE_WAY : TS_OPEN;
    }
    if (material->one_way) {
        return motion->drops ? TS_OPEN : TS_ONE_WAY;
    }
    return TS_CLOSED;
}

const TsPiece *ts_moving_cast(const TsMoving *run, TsVec from, TsVec travel, TsImpact *first)
{
    const TsPiece *found = NULL;
    *first = (TsImpact){.fraction = 1};
    for (size_t i = 0; i < run->space->pieces.count; i++) {
        const TsPiece *piece = &run->space->pieces.items[i];
        TsBarrier barrier = ts_moving_barrier(run, piece);
        TsImpact impact;
        if (barrier != TS_OPEN &&
            ts_piece_cast(piece, barrier == TS_ONE_WAY, run->motion->shape, from, travel,
                          &impact) &&
            (!found || impact.order < first->order)) {
            *first = impact;
            found = piece;
        }
    }
    return found;
}

void ts_moving_gather(const TsMoving *run, double reach)
{
    TsBox box = ts_box_moved(run->motion->shape->bounds, run->motion->position);
    ts_space_gather(run->space, &run->motion->filter, ts_box_grown(box, reach));
}

/* A slope turns a shove aside without shortening it. False when something stopped it. */
static bool shove(const TsMoving *run, TsVec travel)
{
    TsMotion *motion = run->motion;
    TsVec way = ts_vec_unit(travel);
    for (int i = 0; i < TS_MOST_SLIDES; i++) {
        TsImpact impact;
        bool blocked = ts_moving_cast(run, motion->position, travel, &impact);
        motion->position = ts_vec_along(motion->position, travel, impact.fraction);
        double left = ts_vec_dot(travel, way) * (1 - impact.fraction);
        TsVec aside = ts_vec_unit(ts_along_surface(way, impact.normal));
        if (!blocked || ts_vec_dot(aside, way) < LEAST_GLIDE) {
            return !blocked;
        }
        travel = ts_vec_scale(aside, left / ts_vec_dot(aside, way));
    }
    return false;
}

bool ts_motion_shove(TsSpace *space, TsMotion *motion, TsVec travel)
{
    TsMoving run = {space, motion};
    ts_moving_gather(&run, ts_vec_length(travel) / LEAST_GLIDE + TS_TOUCH);
    return shove(&run, travel);
}

static void ride_platforms(TsMoving *run)
{
    TsMotion *motion = run->motion;
    for (size_t i = 0; i < run->space->pieces.count; i++) {
        const TsPiece *piece = &run->space->pieces.items[i];
        TsBarrier barrier = ts_vec_is_zero(piece->moved) ? TS_OPEN : ts_moving_barrier(run, piece);
        if (barrier == TS_OPEN) {
            continue;
        }
        /* The platform moving toward the body is the body moving toward the platform. */
        TsVec start = ts_vec_add(motion->position, piece->moved);
        TsImpact impact;
        run->ignored = piece;
        if (motion->filter.falls && ts_entity_equal(piece->entity, motion->carrier)) {
            shove(run, (TsVec){0, piece->moved.y});
            shove(run, (TsVec){piece->moved.x, 0});
        } else if (ts_piece_cast(piece, barrier == TS_ONE_WAY, motion->shape, start,
                                 ts_vec_scale(piece->moved, -1), &impact)) {
            double push = ts_vec_dot(piece->moved, impact.normal) * (1 - impact.fraction);
            shove(run, ts_vec_scale(impact.normal, push));
            motion->footing.sides |= ts_side_facing(impact.normal) & (uint8_t)~TS_SIDE_GROUND;
        }
        run->ignored = NULL;
        if (barrier == TS_CLOSED &&
            ts_shape_overlap(motion->shape, motion->position, piece->shape, piece->at).depth >
                TS_CRUSH_DEPTH) {
            motion->footing.sides |= TS_SIDE_CRUSHED;
        }
    }
}

void ts_motion_stand_on(TsMotion *motion, const TsPiece *piece)
{
    motion->footing.sides |= TS_SIDE_GROUND;
    motion->footing.floor = piece->material;
    motion->carrier = piece->entity;
}

void ts_motion_note_impact(TsMotion *motion, const TsPiece *piece, TsVec normal)
{
    motion->has_struck = true;
    motion->struck = (TsHit){{.normal = normal}, *piece};
    motion->footing.sides |= ts_side_facing(normal);
    if (ts_is_ground(normal)) {
        ts_motion_stand_on(motion, piece);
    }
}

/* Changes the velocity at an impact, with `remaining` of the step still to go. Returns the share of
 * the approach that comes back. */
static double rebound(const TsMoving *run, const TsPiece *piece, TsVec normal, double remaining)
{
    TsMotion *motion = run->motion;
    TsVec later = ts_vec_scale(motion->gained, remaining);
    double approach = -ts_vec_dot(ts_vec_sub(motion->velocity, later), normal);
    double pull = -ts_vec_dot(motion->gained, normal);
    bool rests = pull > 0 && approach * motion->bounce < pull + RESTING_SPEED;
    double impulse = rests || motion->bounce == 0 ? -ts_vec_dot(motion->velocity, normal)
                                                  : approach * (1 + motion->bounce);
    impulse = ts_max(impulse, 0);
    TsVec tangent = {-normal.y, normal.x};
    double sliding = ts_vec_dot(motion->velocity, tangent);
    double grip = motion->friction * material_of(run, piece)->friction * impulse;
    motion->velocity = ts_vec_along(motion->velocity, normal, impulse);
    motion->velocity = ts_vec_along(motion->velocity, tangent, -ts_clamp(sliding, -grip, grip));
    return rests ? 0 : motion->bounce;
}

static void slide(const TsMoving *run, TsVec travel)
{
    TsMotion *motion = run->motion;
    double remaining = 1;
    TsVec previous = {0, 0};
    for (int i = 0; i < TS_MOST_SLIDES && !ts_vec_is_zero(travel); i++) {
        TsImpact impact;
        const TsPiece *piece = ts_moving_cast(run, motion->position, travel, &impact);
        motion->position = ts_vec_along(motion->position, travel, impact.fraction);
        if (!piece) {
            return;
        }
        ts_motion_note_impact(motion, piece, impact.normal);
        if (motion->halts) {
            return;
        }
        remaining *= 1 - impact.fraction;
        travel = ts_vec_scale(travel, 1 - impact.fraction);
        double bounce = rebound(run, piece, impact.normal, remaining);
        travel =
            ts_vec_along(travel, impact.normal, -ts_vec_dot(travel, impact.normal) * (1 + bounce));
        if (bounce == 0 && ts_vec_dot(travel, previous) < -TS_SLOP) {
            motion->velocity = (TsVec){0, 0}; /* wedged between two surfaces */
            return;
        }
        if (bounce == 0 && motion->friction > 0 && ts_vec_length(motion->velocity) < TS_SLOP) {
            return; /* held by friction, so it must not creep down a slope */
        }
        previous = impact.normal;
    }
}

static double oddness(const TsMaterial *material)
{
    return fabs(material->speed - 1) + fabs(material->friction - 1);
}

static void sample_materials(const TsMoving *run)
{
    TsMotion *motion = run->motion;
    TsFooting *footing = &motion->footing;
    const TsSpace *space = run->space;
    footing->medium = motion->filter.falls ? footing->floor : 0;
    for (size_t i = 0; i < space->pieces.count; i++) {
        const TsPiece *piece = &space->pieces.items[i];
        const TsMaterial *material = material_of(run, piece);
        bool stops = ts_space_stops(space, piece, motion->filter.stopped);
        if ((material->damage == 0 && !material->climbable && oddness(material) == 0) ||
            ts_shape_overlap(motion->shape, motion->position, piece->shape, piece->at).depth <=
                (stops ? -TS_TOUCH : TS_SLOP)) {
            continue;
        }
        if (material->damage > ts_space_material(space, footing->harm)->damage) {
            footing->harm = piece->material;
        }
        if (!stops && oddness(material) > oddness(ts_space_material(space, footing->medium))) {
            footing->medium = piece->material;
        }
        TsBox box = bounds_of(piece);
        if (material->climbable && motion->position.x >= box.min.x &&
            motion->position.x <= box.max.x) {
            footing->sides |= TS_SIDE_LADDER;
        }
    }
}

/* False when the motion ends here. */
static bool get_clear(const TsMoving *run, double reach)
{
    TsMotion *motion = run->motion;
    TsOverlap overlap;
    const TsPiece *wall = ts_moving_stuck_in(run, motion->position, &overlap);
    if (!wall) {
        return true;
    }
    if (motion->halts) {
        ts_motion_note_impact(motion, wall, overlap.normal);
        return false;
    }
    ts_motion_make_room(run->space, motion, ESCAPE_REACH);
    ts_moving_gather(run, reach);
    return true;
}

void ts_motion_run(TsSpace *space, TsMotion *motion, TsVec travel)
{
    TsMoving run = {space, motion};
    bool on_feet = (motion->footing.sides & TS_SIDE_GROUND) && travel.y >= 0 && !motion->drops;
    double reach = (ts_vec_length(travel) + space->fastest) * TS_MOTION_REACH_FACTOR +
                   TS_MOTION_REACH + motion->corner;
    motion->footing = (TsFooting){0};
    ts_moving_gather(&run, reach);
    if (space->fastest > 0) {
        ride_platforms(&run);
    }
    motion->carrier = (TsEntity){0};
    if (!get_clear(&run, reach)) {
        return;
    }
    if (motion->walks) {
        ts_moving_walk(&run, travel, on_feet);
    } else {
        slide(&run, travel);
    }
    sample_materials(&run);
}
