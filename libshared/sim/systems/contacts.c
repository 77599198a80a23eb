/* Bodies that meet: solid ones push each other apart, and brains hear of touches. */
#include "sim/look.h"
#include "sim/systems/systems.h"

/* px/s below which bodies that fall on each other do not bounce. */
#define RESTING_SPEED 40.0

enum { LOOKAHEAD = 8 };

/* A body as the narrow phase needs it. */
typedef struct Party {
    TsEntity entity;
    TsBody *body;
    TsVec *position;
    TsShape shape;
} Party;

static void meet(TsWorld *world, uint32_t row, Party *party)
{
    party->entity = ts_ecs_holders(&world->ecs, TS_BODY).entities[row];
    party->body = (TsBody *)ts_ecs_column(&world->ecs, TS_BODY) + row;
    party->position = COMPONENT(TsVec, TS_POSITION, party->entity);
    ts_body_shape(world->content, party->body,
                  party->body->rotates ? COMPONENT(TsPose, TS_POSE, party->entity) : NULL,
                  &party->shape);
}

/* Moves it along `direction` as far as walls allow, and returns how far that was. */
static double shove(TsWorld *world, Party *party, TsVec direction, double distance)
{
    TsSpace *space = &world->work->space;
    TsVec travel = ts_vec_scale(direction, distance);
    TsBox reach = ts_box_grown(ts_box_moved(party->shape.bounds, *party->position), distance);
    if (distance <= 0 || ts_space_is_clear(space, reach)) {
        *party->position = ts_vec_add(*party->position, travel);
        return distance;
    }
    TsMotion motion = {&party->shape, ts_body_filter(party->entity, party->body),
                       .position = *party->position};
    ts_motion_shove(space, &motion, travel);
    double achieved = ts_vec_dot(ts_vec_sub(motion.position, *party->position), direction);
    *party->position = motion.position;
    return achieved;
}

static double lightness(const TsWorld *world, const Party *party)
{
    TsEcsMask mask = world->ecs.slots.items[party->entity.index].mask;
    return mask & (TS_BIT(TS_FROZEN) | TS_BIT(TS_PARENT)) ? 0 : 1 / party->body->mass;
}

/* Whether `upper` lies on `lower`, which stands on something, so that only `upper` gives way. */
static bool rests_on(Party *upper, const Party *lower, double normal_y)
{
    if (normal_y > -TS_GROUND_NORMAL || upper->body->gravity <= 0) {
        return false;
    }
    upper->body->footing.sides |= TS_SIDE_GROUND | TS_SIDE_ON_BODY;
    return lower->body->footing.sides & TS_SIDE_GROUND;
}

static void push_apart(TsWorld *world, Party *a, Party *b, TsOverlap overlap)
{
    TsVec *a_velocity = COMPONENT(TsVec, TS_VELOCITY, a->entity);
    TsVec *b_velocity = COMPONENT(TsVec, TS_VELOCITY, b->entity);
    double approach = ts_vec_dot(ts_vec_sub(*b_velocity, *a_velocity), overlap.normal);
    double a_light = approach >= 0 && rests_on(b, a, -overlap.normal.y) ? 0 : lightness(world, a);
    double b_light = approach >= 0 && rests_on(a, b, overlap.normal.y) ? 0 : lightness(world, b);
    if (a_light + b_light == 0) {
        return;
    }
    double a_share = a_light / (a_light + b_light);
    if (approach > 0) {
        bool rests = approach < RESTING_SPEED && (a->body->gravity > 0 || b->body->gravity > 0);
        double change = approach * (1 + (rests ? 0 : ts_max(a->body->bounce, b->body->bounce)));
        *a_velocity = ts_vec_along(*a_velocity, overlap.normal, change * a_share);
        *b_velocity = ts_vec_along(*b_velocity, overlap.normal, -change * (1 - a_share));
    }
    /* What a wall keeps one from giving, the other gives. */
    double left = ts_max(overlap.depth, 0);
    left -= shove(world, a, overlap.normal, left * a_share);
    left -= b_light > 0 ? shove(world, b, ts_vec_scale(overlap.normal, -1), left) : 0;
    if (left > TS_SLOP && a_light > 0) {
        shove(world, a, overlap.normal, left);
    }
}

static bool are_related(const TsWorld *world, TsEntity a, TsEntity b)
{
    return ts_ecs_holders(&world->ecs, TS_PARENT).count &&
           ts_entity_equal(ts_family_root(world, a), ts_family_root(world, b));
}

static void collide_pair(TsWorld *world, TsPair pair)
{
    const TsBody *bodies = ts_ecs_column(&world->ecs, TS_BODY);
    const TsBody *first = &bodies[pair.a];
    const TsBody *second = &bodies[pair.b];
    bool pushes = first->solid && second->solid && first->kind == TS_BODY_DYNAMIC &&
                  second->kind == TS_BODY_DYNAMIC;
    bool heard = first->listens || second->listens;
    if ((!pushes && !heard) || !(first->layer & second->mask) || !(second->layer & first->mask)) {
        return;
    }
    Party a;
    Party b;
    meet(world, pair.a, &a);
    meet(world, pair.b, &b);
    TsOverlap overlap = ts_shape_overlap(&a.shape, *a.position, &b.shape, *b.position);
    if (overlap.depth < -TS_TOUCH || are_related(world, a.entity, b.entity)) {
        return;
    }
    if (pushes) {
        push_apart(world, &a, &b, overlap);
    }
    if (heard) {
        ts_array_push(&world->work->contacts, a.entity.index < b.entity.index
                                                  ? (TsContact){a.entity, b.entity}
                                                  : (TsContact){b.entity, a.entity});
    }
}

static int compare_entities(TsEntity a, TsEntity b)
{
    if (a.index != b.index) {
        return a.index < b.index ? -1 : 1;
    }
    return (a.generation > b.generation) - (a.generation < b.generation);
}

static int compare_contacts(const void *left, const void *right)
{
    const TsContact *a = left;
    const TsContact *b = right;
    int order = compare_entities(a->a, b->a);
    return order ? order : compare_entities(a->b, b->b);
}

static void tell_both(TsWorld *world, TsContact contact, TsBrainEvent event)
{
    ts_raise(world, contact.a, event, contact.b, 0);
    ts_raise(world, contact.b, event, contact.a, 0);
}

/* Walks the sorted contacts of the last step and of this one side by side. */
static void report_contacts(TsWorld *world)
{
    const TsContact *now = world->work->contacts.items;
    const TsContact *before = world->contacts.items;
    size_t now_count = world->work->contacts.count;
    size_t old = 0;
    for (size_t i = 0; i < now_count; i++) {
        while (old < world->contacts.count && compare_contacts(&before[old], &now[i]) < 0) {
            tell_both(world, before[old++], TS_ON_LEFT);
        }
        if (old < world->contacts.count && compare_contacts(&before[old], &now[i]) == 0) {
            old++;
        } else {
            tell_both(world, now[i], TS_ON_ENTERED);
        }
        tell_both(world, now[i], TS_ON_TOUCHING);
    }
    while (old < world->contacts.count) {
        tell_both(world, before[old++], TS_ON_LEFT);
    }
    ts_array_copy(&world->contacts, &world->work->contacts);
}

static void fetch_early(const TsWorld *world, uint32_t row)
{
    const TsBody *body = (const TsBody *)ts_ecs_column(&world->ecs, TS_BODY) + row;
    TsEntity entity = ts_ecs_holders(&world->ecs, TS_BODY).entities[row];
    __builtin_prefetch(body);
    __builtin_prefetch(&body->mask);
    __builtin_prefetch(&world->ecs.slots.items[entity.index]);
    __builtin_prefetch(COMPONENT(TsVec, TS_POSITION, entity));
}

/* Moving the bodies has put them in the grid. */
void ts_collide_bodies(TsWorld *world)
{
    TsWorkspace *work = world->work;
    ts_grid_build(&work->bodies);
    ts_grid_pairs(&work->bodies, &work->pairs);
    work->contacts.count = 0;
    for (size_t i = 0; i < work->pairs.count; i++) {
        /* Pairs come in the order of their places, so their bodies lie all over the store. */
        if (i + LOOKAHEAD < work->pairs.count) {
            fetch_early(world, work->pairs.items[i + LOOKAHEAD].a);
            fetch_early(world, work->pairs.items[i + LOOKAHEAD].b);
        }
        collide_pair(world, work->pairs.items[i]);
    }
    ts_sort(work->contacts.items, work->contacts.count, sizeof(TsContact), compare_contacts);
    report_contacts(world);
}
