#include "physics/motion.h"

enum { MOST_SLIDES = 6, MOST_ESCAPES = 8 };

#define STEP_HEIGHT 2.0    /* px of a lip that a walker steps over */
#define CRUSH_DEPTH 2.0    /* px by which a platform must squeeze a body to crush it */
#define ESCAPE_REACH 128.0 /* px within which a stuck body looks for room */
#define RESTING_SPEED 20.0 /* px/s below which a falling body stops bouncing */

typedef struct Run {
    TsSpace *space;
    TsMotion *motion;
    const TsPiece *ignored;
} Run;

typedef enum Barrier { OPEN, ONE_WAY, CLOSED } Barrier;

static TsBox bounds_of(const TsPiece *piece)
{
    return ts_box_moved(piece->shape->bounds, piece->at);
}

static const TsMaterial *material_of(const Run *run, const TsPiece *piece)
{
    return ts_space_material(run->space, piece->material);
}

static bool is_ladder_top(const Run *run, const TsPiece *piece)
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

static Barrier barrier_of(const Run *run, const TsPiece *piece)
{
    const TsMotion *motion = run->motion;
    const TsMaterial *material = material_of(run, piece);
    if (piece == run->ignored) {
        return OPEN;
    }
    if (!ts_space_stops(run->space, piece, motion->filter.stopped)) {
        bool bears = material->climbable && motion->walks && !motion->drops;
        return bears && is_ladder_top(run, piece) ? ONE_WAY : OPEN;
    }
    if (material->one_way) {
        return motion->drops ? OPEN : ONE_WAY;
    }
    return CLOSED;
}

/* The first gathered piece in the way, or NULL. */
static const TsPiece *cast(const Run *run, TsVec from, TsVec travel, TsImpact *first)
{
    const TsPiece *found = NULL;
    *first = (TsImpact){.fraction = 1};
    for (size_t i = 0; i < run->space->pieces.count; i++) {
        const TsPiece *piece = &run->space->pieces.items[i];
        Barrier barrier = barrier_of(run, piece);
        TsImpact impact;
        if (barrier != OPEN &&
            ts_piece_cast(piece, barrier == ONE_WAY, run->motion->shape, from, travel, &impact) &&
            (!found || impact.order < first->order)) {
            *first = impact;
            found = piece;
        }
    }
    return found;
}

static bool is_free(const Run *run, TsVec from, TsVec travel)
{
    TsImpact impact;
    return !cast(run, from, travel, &impact);
}

static void gather(const Run *run, double reach)
{
    TsBox box = ts_box_moved(run->motion->shape->bounds, run->motion->position);
    ts_space_gather(run->space, &run->motion->filter, ts_box_grown(box, reach));
}

static TsVec along_surface(TsVec v, TsVec normal)
{
    return ts_vec_along(v, normal, -ts_min(ts_vec_dot(v, normal), 0));
}

static bool is_ground(TsVec normal)
{
    return normal.y < -TS_GROUND_NORMAL;
}

static void shove(const Run *run, TsVec travel)
{
    TsMotion *motion = run->motion;
    for (int i = 0; i < MOST_SLIDES && !ts_vec_is_zero(travel); i++) {
        TsImpact impact;
        bool blocked = cast(run, motion->position, travel, &impact);
        motion->position = ts_vec_along(motion->position, travel, impact.fraction);
        if (!blocked) {
            return;
        }
        travel = along_surface(ts_vec_scale(travel, 1 - impact.fraction), impact.normal);
    }
}

void ts_motion_shove(TsSpace *space, TsMotion *motion, TsVec travel)
{
    Run run = {space, motion};
    gather(&run, ts_vec_length(travel) + TS_TOUCH);
    shove(&run, travel);
}

static void ride_platforms(Run *run)
{
    TsMotion *motion = run->motion;
    for (size_t i = 0; i < run->space->pieces.count; i++) {
        const TsPiece *piece = &run->space->pieces.items[i];
        Barrier barrier = ts_vec_is_zero(piece->moved) ? OPEN : barrier_of(run, piece);
        if (barrier == OPEN) {
            continue;
        }
        /* The platform moving toward the body is the body moving toward the platform. */
        TsVec start = ts_vec_add(motion->position, piece->moved);
        TsImpact impact;
        run->ignored = piece;
        if (motion->filter.falls && ts_entity_equal(piece->entity, motion->carrier)) {
            shove(run, piece->moved);
        } else if (ts_piece_cast(piece, barrier == ONE_WAY, motion->shape, start,
                                 ts_vec_scale(piece->moved, -1), &impact)) {
            double push = ts_vec_dot(piece->moved, impact.normal) * (1 - impact.fraction);
            shove(run, ts_vec_scale(impact.normal, push));
        }
        run->ignored = NULL;
        if (barrier == CLOSED &&
            ts_shape_overlap(motion->shape, motion->position, piece->shape, piece->at).depth >
                CRUSH_DEPTH) {
            motion->footing.sides |= TS_SIDE_CRUSHED;
        }
    }
}

/* The deepest overlap with a wall. Being squeezed by a platform is not being stuck. */
static const TsPiece *stuck_in(const Run *run, TsVec at, TsOverlap *deepest)
{
    const TsPiece *found = NULL;
    deepest->depth = TS_SLOP;
    for (size_t i = 0; i < run->space->pieces.count; i++) {
        const TsPiece *piece = &run->space->pieces.items[i];
        if (barrier_of(run, piece) == CLOSED && ts_vec_is_zero(piece->moved)) {
            TsOverlap overlap = ts_shape_overlap(run->motion->shape, at, piece->shape, piece->at);
            found = overlap.depth > deepest->depth ? piece : found;
            *deepest = overlap.depth > deepest->depth ? overlap : *deepest;
        }
    }
    return found;
}

/* How far in that direction the nearest room is, or ESCAPE_REACH. */
static double distance_to_room(const Run *run, TsVec direction)
{
    const TsMotion *motion = run->motion;
    TsVec outside = ts_vec_along(motion->position, direction, ESCAPE_REACH);
    double distance = 0;
    for (int i = 0; i < MOST_ESCAPES; i++) {
        TsOverlap overlap;
        const TsPiece *piece =
            stuck_in(run, ts_vec_along(motion->position, direction, distance), &overlap);
        if (!piece) {
            return distance;
        }
        TsImpact impact;
        if (!ts_shape_cast(motion->shape, outside, ts_vec_scale(direction, -ESCAPE_REACH),
                           piece->shape, piece->at, &impact) ||
            impact.from_inside) {
            break;
        }
        distance = ESCAPE_REACH * (1 - impact.fraction);
    }
    return ESCAPE_REACH;
}

static void escape(const Run *run, TsVec shortest)
{
    gather(run, ESCAPE_REACH);
    const TsVec ways[] = {{0, -1}, shortest, {-1, 0}, {1, 0}, {0, 1}};
    TsVec best = {0, 0};
    double least = ESCAPE_REACH;
    for (size_t i = 0; i < TS_COUNT(ways); i++) {
        double distance = distance_to_room(run, ways[i]);
        best = distance < least ? ts_vec_scale(ways[i], distance) : best;
        least = ts_min(distance, least);
    }
    run->motion->position = ts_vec_add(run->motion->position, best);
}

static void stand_on(TsMotion *motion, const TsPiece *piece)
{
    motion->footing.sides |= TS_SIDE_GROUND;
    motion->footing.floor = piece->material;
    motion->carrier = piece->entity;
}

static void note_impact(TsMotion *motion, const TsPiece *piece, TsVec normal)
{
    motion->has_struck = true;
    motion->struck = (TsHit){{.normal = normal}, *piece};
    if (is_ground(normal)) {
        stand_on(motion, piece);
    } else if (normal.y > TS_GROUND_NORMAL) {
        motion->footing.sides |= TS_SIDE_CEILING;
    } else {
        motion->footing.sides |= normal.x > 0 ? TS_SIDE_LEFT : TS_SIDE_RIGHT;
    }
}

/* Changes the velocity at an impact, with `remaining` of the step still to go. Returns the share of
 * the approach that comes back. */
static double rebound(const Run *run, const TsPiece *piece, TsVec normal, double remaining)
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

static void slide(const Run *run, TsVec travel)
{
    TsMotion *motion = run->motion;
    double remaining = 1;
    TsVec previous = {0, 0};
    for (int i = 0; i < MOST_SLIDES && !ts_vec_is_zero(travel); i++) {
        TsImpact impact;
        const TsPiece *piece = cast(run, motion->position, travel, &impact);
        motion->position = ts_vec_along(motion->position, travel, impact.fraction);
        if (!piece) {
            return;
        }
        note_impact(motion, piece, impact.normal);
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

static bool step_over(const Run *run, double ahead)
{
    TsVec up = {0, -STEP_HEIGHT};
    TsVec lifted = ts_vec_add(run->motion->position, up);
    TsVec beyond = {lifted.x + ahead, lifted.y};
    TsImpact landing;
    if (!is_free(run, run->motion->position, up) || !is_free(run, lifted, (TsVec){ahead, 0}) ||
        !cast(run, beyond, (TsVec){0, STEP_HEIGHT + TS_TOUCH}, &landing) ||
        !is_ground(landing.normal)) {
        return false;
    }
    run->motion->position = beyond;
    return true;
}

static bool slip_past_corner(const Run *run, TsVec travel)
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
            ts_max(motion->velocity.y, ts_min(along_surface(motion->velocity, normal).y, 0));
    } else if (travel.x * normal.x < 0) {
        travel.x = 0;
    }
    if (normal.y < TS_GROUND_NORMAL && motion->velocity.x * normal.x < 0) {
        motion->velocity.x = 0;
    }
    return along_surface(travel, normal);
}

/* Returns whether it is on its feet. */
static bool walk(const Run *run, TsVec travel, bool on_feet)
{
    TsMotion *motion = run->motion;
    double steep = 0; /* the x of the last steep slope's normal */
    for (int i = 0; i < MOST_SLIDES && !ts_vec_is_zero(travel); i++) {
        TsImpact impact;
        const TsPiece *piece = cast(run, motion->position, travel, &impact);
        motion->position = ts_vec_along(motion->position, travel, impact.fraction);
        travel = ts_vec_scale(travel, 1 - impact.fraction);
        TsVec normal = impact.normal;
        if (!piece || (on_feet && !is_ground(normal) && step_over(run, travel.x))) {
            break;
        }
        if (!on_feet && travel.y < 0 && normal.y > TS_GROUND_NORMAL &&
            slip_past_corner(run, travel)) {
            continue;
        }
        note_impact(motion, piece, normal);
        if (is_ground(normal)) {
            on_feet = true;
            travel.y = -travel.x * normal.x / normal.y;
        } else if (on_feet) {
            motion->velocity.x = 0;
            break;
        } else if (travel.y > 0 && normal.y <= 0 && steep * normal.x < 0 && impact.fraction == 0) {
            stand_on(motion, piece); /* wedged in a V, it must be able to jump out */
            motion->velocity.y = 0;
            break;
        } else {
            travel = glance_off(motion, travel, normal);
            steep = normal.x;
        }
    }
    return on_feet;
}

/* Puts a walker down on ground within `depth`. */
static void find_ground(const Run *run, double depth)
{
    TsMotion *motion = run->motion;
    TsImpact impact;
    const TsPiece *piece = cast(run, motion->position, (TsVec){0, depth}, &impact);
    if (!piece) {
        motion->footing.sides &= (uint8_t)~TS_SIDE_GROUND;
        motion->footing.floor = 0;
        motion->carrier = (TsEntity){0};
    }
    if (!piece || !is_ground(impact.normal)) {
        return;
    }
    motion->position.y += depth * impact.fraction;
    motion->velocity.y = 0;
    stand_on(motion, piece);
    if (barrier_of(run, piece) == ONE_WAY) {
        motion->drops = true;
        bool passable = is_free(run, motion->position, (TsVec){0, TS_TOUCH});
        motion->footing.sides |= passable ? TS_SIDE_ONE_WAY : 0;
        motion->drops = false;
    }
}

static double oddness(const TsMaterial *material)
{
    return fabs(material->speed - 1) + fabs(material->friction - 1);
}

static void sample_materials(const Run *run)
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
static bool get_clear(const Run *run, double reach)
{
    TsMotion *motion = run->motion;
    TsOverlap overlap;
    const TsPiece *wall = stuck_in(run, motion->position, &overlap);
    if (!wall) {
        return true;
    }
    if (motion->halts) {
        note_impact(motion, wall, overlap.normal);
        return false;
    }
    escape(run, overlap.normal);
    gather(run, reach);
    return true;
}

void ts_motion_run(TsSpace *space, TsMotion *motion, TsVec travel)
{
    Run run = {space, motion};
    bool on_feet = (motion->footing.sides & TS_SIDE_GROUND) && travel.y >= 0 && !motion->drops;
    double reach = (ts_vec_length(travel) + space->fastest) * TS_MOTION_REACH_FACTOR +
                   TS_MOTION_REACH + motion->corner;
    motion->footing = (TsFooting){0};
    gather(&run, reach);
    if (space->fastest > 0) {
        ride_platforms(&run);
    }
    motion->carrier = (TsEntity){0};
    if (!get_clear(&run, reach)) {
        return;
    }
    if (!motion->walks) {
        slide(&run, travel);
    } else if (walk(&run, (TsVec){travel.x, on_feet ? 0 : travel.y}, on_feet)) {
        motion->velocity.y = 0;
        find_ground(&run, 2 * fabs(travel.x) + STEP_HEIGHT + TS_TOUCH);
    } else if (motion->velocity.y >= 0) {
        find_ground(&run, TS_TOUCH);
    }
    sample_materials(&run);
}
