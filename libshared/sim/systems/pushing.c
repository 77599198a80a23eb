/* Two solid bodies that overlap give way by their masses, unless one is backed: by a wall, a
 * platform, or a body that is backed itself. So a stack neither sinks nor is pushed into a wall. */
#include "sim/systems/systems.h"

/* px/s below which bodies that fall on each other do not bounce. */
#define RESTING_SPEED 40.0

static TsVec *velocity_of(const TsWorld *world, const TsParty *party)
{
    return COMPONENT(TsVec, TS_VELOCITY, party->entity);
}

static TsVec opposite(TsVec v)
{
    return ts_vec_scale(v, -1);
}

/* Whether it cannot give way in that direction. One that has just bounced off a wall can. */
static bool is_backed(const TsWorld *world, const TsParty *party, TsVec direction)
{
    TsEcsMask mask = world->ecs.slots.items[party->entity.index].mask;
    return (mask & (TS_BIT(TS_FROZEN) | TS_BIT(TS_PARENT))) ||
           (party->body->footing.sides &&
            (party->body->footing.sides & ts_side_facing(opposite(direction))) &&
            ts_vec_dot(*velocity_of(world, party), direction) > -RESTING_SPEED);
}

/* Notes that something with this normal backs it. Returns whether that is news. */
static bool back(const TsParty *party, TsVec normal)
{
    uint8_t side = ts_side_facing(normal);
    bool known = party->body->footing.sides & side;
    party->body->footing.sides |= side;
    return !known;
}

/* Moves it as far as walls allow, and returns how far that was. */
static double shove(TsWorld *world, const TsParty *party, TsVec direction, double distance,
                    bool *news)
{
    TsVec from = *party->position;
    TsVec travel = ts_vec_scale(direction, distance);
    TsBox reach = ts_box_grown(ts_box_moved(party->shape.bounds, from), distance);
    if (distance <= 0 || ts_space_is_clear(&world->work->space, reach)) {
        *party->position = ts_vec_add(from, travel);
        return distance;
    }
    if (!ts_shove_body(world, party->entity, travel)) {
        TsVec *velocity = velocity_of(world, party);
        *velocity =
            ts_vec_along(*velocity, direction, -ts_max(ts_vec_dot(*velocity, direction), 0));
        *news |= back(party, opposite(direction));
    }
    return ts_vec_dot(ts_vec_sub(*party->position, from), direction);
}

/* `a_share` is how much of the change in their speeds falls on `a`. */
static void trade_momentum(TsWorld *world, const TsParty *a, const TsParty *b, TsVec normal,
                           double a_share)
{
    TsVec *a_velocity = velocity_of(world, a);
    TsVec *b_velocity = velocity_of(world, b);
    double approach = ts_vec_dot(ts_vec_sub(*b_velocity, *a_velocity), normal);
    if (approach > 0) {
        bool rests = approach < RESTING_SPEED && (a->body->gravity > 0 || b->body->gravity > 0);
        double change = approach * (1 + (rests ? 0 : ts_max(a->body->bounce, b->body->bounce)));
        *a_velocity = ts_vec_along(*a_velocity, normal, change * a_share);
        *b_velocity = ts_vec_along(*b_velocity, normal, -change * (1 - a_share));
    }
}

/* `loose` alone gives way, along the normal, and is then backed by the other. */
static bool lean(TsWorld *world, const TsParty *loose, const TsParty *firm, TsOverlap overlap)
{
    bool news = false;
    trade_momentum(world, loose, firm, overlap.normal, 1);
    shove(world, loose, overlap.normal, ts_max(overlap.depth, 0), &news);
    TsVec parting = ts_vec_sub(*velocity_of(world, loose), *velocity_of(world, firm));
    if (ts_vec_dot(parting, overlap.normal) > RESTING_SPEED) {
        return news;
    }
    TsBody *body = loose->body;
    if (ts_side_facing(overlap.normal) == TS_SIDE_GROUND && body->gravity > 0 &&
        !(body->footing.sides & TS_SIDE_GROUND)) {
        body->footing.sides |= TS_SIDE_ON_BODY;
        body->carrier = firm->entity;
        ts_come_down(world, loose->entity, firm->entity);
    }
    return back(loose, overlap.normal) || news;
}

/* Neither can give way. When a platform is the cause, the living one is crushed. */
static void squeeze(TsWorld *world, const TsParty *a, const TsParty *b)
{
    TsSpace *space = &world->work->space;
    TsBox around = ts_box_union(ts_box_moved(a->shape.bounds, *a->position),
                                ts_box_moved(b->shape.bounds, *b->position));
    ts_space_gather(space, &TS_FILTER_SIGHT, ts_box_grown(around, TS_TOUCH));
    for (size_t i = 0; i < space->pieces.count; i++) {
        if (!ts_vec_is_zero(space->pieces.items[i].moved)) {
            const TsParty *victim = ts_ecs_has(&world->ecs, a->entity, TS_HEALTH) ? a : b;
            victim->body->footing.sides |= TS_SIDE_CRUSHED;
            ts_meet_fate(world, victim->entity, victim->body);
            return;
        }
    }
}

bool ts_push_apart(TsWorld *world, TsParty *a, TsParty *b, TsOverlap overlap)
{
    TsVec normal = overlap.normal;
    bool a_backed = is_backed(world, a, normal);
    bool b_backed = is_backed(world, b, opposite(normal));
    if (a_backed && b_backed) {
        if (overlap.depth > TS_CRUSH_DEPTH && world->work->space.fastest > 0 &&
            !ts_ecs_has(&world->ecs, a->entity, TS_FROZEN) &&
            !ts_ecs_has(&world->ecs, b->entity, TS_FROZEN)) {
            squeeze(world, a, b);
        }
        return false;
    }
    if (a_backed || b_backed) {
        return a_backed ? lean(world, b, a, (TsOverlap){opposite(normal), overlap.depth})
                        : lean(world, a, b, overlap);
    }
    bool news = false;
    double a_share = b->body->mass / (a->body->mass + b->body->mass);
    double depth = ts_max(overlap.depth, 0);
    trade_momentum(world, a, b, normal, a_share);
    depth -= shove(world, a, normal, depth * a_share, &news);
    shove(world, b, opposite(normal), depth, &news);
    return news;
}
