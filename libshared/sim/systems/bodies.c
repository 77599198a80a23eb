/* Moves bodies through the map. sim/systems/contacts.c then deals with those that meet. */
#include "sim/look.h"
#include "sim/systems/systems.h"

#define FASTEST 100000.0 /* px/s */

/* Bodies with any of these do not move by themselves. The first two are placed by other systems. */
#define NOT_ITS_OWN (TS_BIT(TS_FIXTURE) | TS_BIT(TS_PARENT))
#define UNMOVED (NOT_ITS_OWN | TS_BIT(TS_ASLEEP) | TS_BIT(TS_FROZEN))

TsFilter ts_body_filter(TsEntity entity, const TsBody *body)
{
    return (TsFilter){body->stopped, body->layer, body->mask, entity, body->gravity > 0};
}

void ts_come_down(TsWorld *world, TsEntity entity, TsEntity ground)
{
    bool *stands = &world->work->standing.items[ts_ecs_row(&world->ecs, entity, TS_BODY)];
    if (!*stands) {
        *stands = true;
        ts_raise(world, entity, TS_ON_LANDED, ground, 0);
    }
}

static void move_through_space(TsWorld *world, TsEntity entity, TsBody *body, TsVec travel,
                               TsVec gained)
{
    TsVec *position = COMPONENT(TsVec, TS_POSITION, entity);
    TsVec *velocity = COMPONENT(TsVec, TS_VELOCITY, entity);
    const TsMover *mover = MAYBE(TsMover, TS_MOVER, entity);
    bool steered = mover && mover->kind != TS_MOVER_BALLISTIC;
    bool walks = mover && mover->kind == TS_MOVER_PLATFORM;
    TsShape shape;
    ts_body_shape(world->content, body, COMPONENT(TsPose, TS_POSE, entity), &shape);
    TsMotion motion = {.shape = &shape,
                       .filter = ts_body_filter(entity, body),
                       .walks = walks,
                       .drops = walks && mover->dropping,
                       .corner = walks ? mover->corner : 0,
                       .bounce = body->bounce,
                       .friction = steered ? 0 : body->friction,
                       .gained = gained,
                       .halts = ts_ecs_has(&world->ecs, entity, TS_SHOT),
                       .position = *position,
                       .velocity = *velocity,
                       .footing = body->footing,
                       .carrier = body->carrier};
    if (motion.halts) {
        motion.filter.spared = ts_culprit(world, entity);
    }
    ts_motion_run(&world->work->space, &motion, travel);
    if (motion.footing.sides & TS_SIDE_GROUND && gained.y > 0) {
        ts_come_down(world, entity, motion.carrier);
    }
    *position = motion.position;
    *velocity = motion.velocity;
    body->footing = motion.footing;
    body->carrier = motion.carrier;
    if (motion.halts && motion.has_struck) {
        ts_shot_struck(world, entity, &motion.struck);
    }
}

/* New bodies find their feet before their first step, so a hero can jump at once. */
void ts_settle_bodies(TsWorld *world)
{
    for (size_t i = 0; i < world->work->collected.count; i++) {
        TsEntity entity = world->work->collected.items[i];
        TsEcsMask mask = ts_ecs_mask(&world->ecs, entity);
        if (mask & TS_BIT(TS_MOVER)) {
            ts_start_mover(world, entity);
        }
        if (mask && !(mask & (NOT_ITS_OWN | TS_BIT(TS_SHOT)))) {
            TsVec none = {0, 0};
            move_through_space(world, entity, COMPONENT(TsBody, TS_BODY, entity), none, none);
        }
    }
}

/* Gravity acts for exactly the step, so that a jump's height does not depend on the step's length.
 * Returns how far the body would go. */
static TsVec accelerate(TsWorld *world, TsEntity entity, const TsBody *body, TsEcsMask mask,
                        TsVec *gained)
{
    TsVec *velocity = COMPONENT(TsVec, TS_VELOCITY, entity);
    if (body->drag > 0) {
        *velocity = ts_vec_scale(*velocity, 1 - body->drag * TS_STEP_SECONDS);
    }
    bool climbs = (mask & TS_BIT(TS_MOVER)) && COMPONENT(TsMover, TS_MOVER, entity)->climbing;
    *gained = (TsVec){0, climbs ? 0 : body->gravity * TS_STEP_SECONDS};
    TsVec travel = ts_vec_scale(ts_vec_along(*velocity, *gained, 0.5), TS_STEP_SECONDS);
    *velocity = (TsVec){ts_clamp(velocity->x, -FASTEST, FASTEST),
                        ts_clamp(velocity->y + gained->y, -FASTEST, FASTEST)};
    if (mask & TS_BIT(TS_SHOT)) {
        const TsShot *shot = COMPONENT(TsShot, TS_SHOT, entity);
        double length = ts_vec_length(travel);
        double left = ts_max(shot->range - shot->travelled, 0);
        travel = length > left ? ts_vec_scale(travel, left / length) : travel;
    }
    return travel;
}

static bool has_open_way(TsSpace *space, const TsBody *body, TsVec position, TsVec travel)
{
    if (body->stopped == TS_STOPPED_NEVER) {
        return true;
    }
    /* A walker may be drawn down to the ground, so its surroundings count too. */
    double reach =
        body->footing.sides ? TS_MOTION_REACH + TS_MOTION_REACH_FACTOR * fabs(travel.x) : 0;
    TsVec half = {body->width / 2, body->height / 2};
    half = body->rotates ? (TsVec){half.x + half.y, half.x + half.y} : half;
    half = (TsVec){half.x + fabs(travel.x) + TS_TOUCH, half.y + fabs(travel.y) + TS_TOUCH + reach};
    return ts_space_is_clear(space, ts_box_around(position, half));
}

static void move_body(TsWorld *world, TsEntity entity, TsBody *body, TsEcsMask mask,
                      TsVec *position)
{
    TsVec gained;
    TsVec travel = accelerate(world, entity, body, mask, &gained);
    if (!has_open_way(&world->work->space, body, *position, travel)) {
        move_through_space(world, entity, body, travel, gained);
    } else {
        *position = ts_vec_add(*position, travel);
        /* Most bodies are only read, which spares the cache a write. */
        if (memcmp(&body->footing, &(TsFooting){0}, sizeof body->footing) != 0) {
            body->footing = (TsFooting){0};
            body->carrier = (TsEntity){0};
        }
    }
    if (body->gravity > 0 || body->footing.sides) {
        ts_meet_fate(world, entity, body);
    }
}

/* One that is frozen or asleep does nothing itself, but platforms still carry and push it. */
static void hold_still(TsWorld *world, TsEntity entity, TsBody *body)
{
    TsVec *velocity = COMPONENT(TsVec, TS_VELOCITY, entity);
    TsVec kept = *velocity;
    move_through_space(world, entity, body, (TsVec){0, 0}, (TsVec){0, 0});
    *velocity = kept;
    ts_meet_fate(world, entity, body);
}

/* Moves the body in that row of the store, and puts it in the grid with its whole way. */
static inline void advance(TsWorld *world, uint32_t row, TsEntity entity, TsBody *body, TsVec start)
{
    TsEcsMask mask = world->ecs.slots.items[entity.index].mask;
    TsVec *position = COMPONENT(TsVec, TS_POSITION, entity);
    if (!(mask & UNMOVED)) {
        move_body(world, entity, body, mask, position);
    } else if (!(mask & NOT_ITS_OWN) && world->work->space.fastest > 0) {
        hold_still(world, entity, body);
    }
    TsVec shift = ts_vec_sub(*position, start);
    world->work->shifts.items[row] = shift;
    if (mask & (TS_BIT(TS_DEAD) | TS_BIT(TS_ASLEEP))) {
        return;
    }
    TsVec half = {(body->width + TS_TOUCH) / 2, (body->height + TS_TOUCH) / 2};
    TsBox box = body->rotates ? ts_box_grown(ts_world_bounds(world, entity), TS_TOUCH / 2)
                              : ts_box_around(*position, half);
    if (ts_is_swift(body, shift)) {
        box = ts_box_union(box, ts_box_moved(box, ts_vec_scale(shift, -1)));
    }
    ts_grid_add(&world->work->bodies, box, row);
}

static int lowest_first(const void *left, const void *right)
{
    const TsRider *a = left;
    const TsRider *b = right;
    return (a->y < b->y) - (a->y > b->y);
}

/* Goes along with the dynamic body that it stands on. That is no part of the space, so it must then
 * press on it again. */
static void ride(TsWorld *world, TsEntity entity, TsBody *body)
{
    if (ts_ecs_has(&world->ecs, body->carrier, TS_BODY)) {
        TsVec shift = world->work->shifts.items[ts_ecs_row(&world->ecs, body->carrier, TS_BODY)];
        ts_shove_body(world, entity, (TsVec){0, shift.y});
        ts_shove_body(world, entity, (TsVec){shift.x, 0});
    }
    if (!(ts_ecs_mask(&world->ecs, entity) & UNMOVED)) {
        body->footing.sides = 0;
        body->carrier = (TsEntity){0};
    }
}

void ts_move_bodies(TsWorld *world)
{
    TsWorkspace *work = world->work;
    TsEcsRows rows = ts_ecs_holders(&world->ecs, TS_BODY);
    TsBody *bodies = ts_ecs_column(&world->ecs, TS_BODY);
    ts_grid_clear(&work->bodies);
    ts_array_reserve(&work->shifts, rows.count);
    ts_array_reserve(&work->standing, rows.count);
    work->riders.count = 0;
    /* Riders wait at the end of the line, until what they stand on has moved. */
    for (uint32_t turn = 0; turn < rows.count + work->riders.count; turn++) {
        if (turn == rows.count) {
            ts_sort(work->riders.items, work->riders.count, sizeof(TsRider), lowest_first);
        }
        uint32_t row = turn < rows.count ? turn : work->riders.items[turn - rows.count].row;
        TsEntity entity = rows.entities[row];
        TsVec start = ts_position(world, entity);
        if (bodies[row].gravity > 0) {
            work->standing.items[row] = bodies[row].footing.sides & TS_SIDE_GROUND;
        }
        if (turn >= rows.count) {
            ride(world, entity, &bodies[row]);
        } else if (bodies[row].footing.sides & TS_SIDE_ON_BODY) {
            work->shifts.items[row] = (TsVec){0, 0};
            ts_array_push(&work->riders, (TsRider){start.y + bodies[row].height / 2, row});
            continue;
        }
        advance(world, row, entity, &bodies[row], start);
    }
}

static TsMotion motion_of(const TsWorld *world, TsEntity entity, TsShape *shape)
{
    const TsBody *body = COMPONENT(TsBody, TS_BODY, entity);
    ts_body_shape(world->content, body, COMPONENT(TsPose, TS_POSE, entity), shape);
    return (TsMotion){shape, ts_body_filter(entity, body), .position = ts_position(world, entity)};
}

bool ts_shove_body(TsWorld *world, TsEntity entity, TsVec travel)
{
    TsShape shape;
    TsMotion motion = motion_of(world, entity, &shape);
    bool whole = ts_motion_shove(&world->work->space, &motion, travel);
    *COMPONENT(TsVec, TS_POSITION, entity) = motion.position;
    return whole;
}

bool ts_make_room(TsWorld *world, TsEntity entity, double reach)
{
    TsShape shape;
    TsMotion motion = motion_of(world, entity, &shape);
    bool found = ts_motion_make_room(&world->work->space, &motion, reach);
    *COMPONENT(TsVec, TS_POSITION, entity) = motion.position;
    return found;
}
