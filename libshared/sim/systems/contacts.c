/* Bodies that meet: solid ones push each other apart, and brains hear of touches. */
#include "base/i18n.h"
#include "sim/look.h"
#include "sim/systems/systems.h"

enum { LOOKAHEAD = 8, MOST_PASSES = 32 };

static void meet(TsWorld *world, uint32_t row, TsParty *party)
{
    party->entity = ts_ecs_holders(&world->ecs, TS_BODY).entities[row];
    party->body = (TsBody *)ts_ecs_column(&world->ecs, TS_BODY) + row;
    party->position = COMPONENT(TsVec, TS_POSITION, party->entity);
    ts_body_shape(world->content, party->body,
                  party->body->rotates ? COMPONENT(TsPose, TS_POSE, party->entity) : NULL,
                  &party->shape);
}

static bool are_related(const TsWorld *world, TsEntity a, TsEntity b)
{
    return ts_ecs_holders(&world->ecs, TS_PARENT).count &&
           ts_entity_equal(ts_family_root(world, a), ts_family_root(world, b));
}

/* Whether they have passed through each other in this step. */
static bool have_crossed(const TsWorld *world, TsPair pair, const TsParty *a, const TsParty *b)
{
    TsVec a_shift = world->work->shifts.items[pair.a];
    TsVec b_shift = world->work->shifts.items[pair.b];
    TsImpact impact;
    return (ts_is_swift(a->body, a_shift) || ts_is_swift(b->body, b_shift)) &&
           ts_shape_cast(&a->shape, ts_vec_sub(*a->position, a_shift), ts_vec_sub(a_shift, b_shift),
                         &b->shape, ts_vec_sub(*b->position, b_shift), &impact);
}

/* Returns what ts_push_apart does. After the first pass, only that is of interest. */
static bool collide_pair(TsWorld *world, TsPair pair, bool first_pass)
{
    const TsBody *bodies = ts_ecs_column(&world->ecs, TS_BODY);
    const TsBody *first = &bodies[pair.a];
    const TsBody *second = &bodies[pair.b];
    bool pushes = (first_pass || first->footing.sides || second->footing.sides) && first->solid &&
                  second->solid && first->kind == TS_BODY_DYNAMIC &&
                  second->kind == TS_BODY_DYNAMIC;
    bool heard = first_pass && (first->listens || second->listens);
    if ((!pushes && !heard) || !(first->layer & second->mask) || !(second->layer & first->mask)) {
        return false;
    }
    TsParty a;
    TsParty b;
    meet(world, pair.a, &a);
    meet(world, pair.b, &b);
    if (are_related(world, a.entity, b.entity)) {
        return false;
    }
    TsOverlap overlap = ts_shape_overlap(&a.shape, *a.position, &b.shape, *b.position);
    bool touch = overlap.depth >= -TS_TOUCH;
    if (heard && (touch || have_crossed(world, pair, &a, &b))) {
        ts_array_push(&world->work->contacts, a.entity.index < b.entity.index
                                                  ? (TsContact){a.entity, b.entity}
                                                  : (TsContact){b.entity, a.entity});
    }
    return pushes && touch && ts_push_apart(world, &a, &b, overlap);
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

void ts_assume_contact(TsWorld *world, TsEntity a, TsEntity b)
{
    TsContact contact = a.index < b.index ? (TsContact){a, b} : (TsContact){b, a};
    size_t at = 0;
    while (at < world->contacts.count &&
           compare_contacts(&world->contacts.items[at], &contact) < 0) {
        at++;
    }
    bool is_known =
        at < world->contacts.count && compare_contacts(&world->contacts.items[at], &contact) == 0;
    if (!is_known && a.generation && b.generation && a.index != b.index) {
        ts_array_insert(&world->contacts, at, contact);
    }
}

/* The dead collect no coins and reach no goal. */
static void tell(TsWorld *world, TsEntity listener, TsEntity other, TsBrainEvent event)
{
    if (event == TS_ON_LEFT || !ts_ecs_has(&world->ecs, other, TS_DEAD)) {
        ts_raise(world, listener, event, other, 0);
    }
}

static void tell_both(TsWorld *world, TsContact contact, TsBrainEvent event)
{
    tell(world, contact.a, contact.b, event);
    tell(world, contact.b, contact.a, event);
}

static void tell_of_interaction(TsWorld *world, TsEntity listener, TsEntity other)
{
    const TsIntent *intent = MAYBE(TsIntent, TS_INTENT, other);
    if (intent && intent->interacts) {
        ts_raise(world, listener, TS_ON_INTERACTED, other, 0);
    }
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
        tell_of_interaction(world, now[i].a, now[i].b);
        tell_of_interaction(world, now[i].b, now[i].a);
    }
    while (old < world->contacts.count) {
        tell_both(world, before[old++], TS_ON_LEFT);
    }
    ts_array_copy(&world->contacts, &world->work->contacts);
}

TS_PREFETCHER void fetch_early(const TsWorld *world, uint32_t row)
{
    const TsBody *body = (const TsBody *)ts_ecs_column(&world->ecs, TS_BODY) + row;
    TsEntity entity = ts_ecs_holders(&world->ecs, TS_BODY).entities[row];
    __builtin_prefetch(body);
    __builtin_prefetch(&body->mask);
    __builtin_prefetch(&world->ecs.slots.items[entity.index]);
    __builtin_prefetch(COMPONENT(TsVec, TS_POSITION, entity));
}

size_t ts_most_meetings(const TsWorld *world)
{
    return ((size_t)1 << 18) + 8 * (size_t)world->ecs.alive;
}

void ts_warn_of_heap(TsWorld *world, TsEntity member)
{
    if (ts_should_warn(world, ts_hash_text(TS_HASH_SEED, "heap"))) {
        const TsContent *content = world->content;
        const char *name = ts_names_text(&content->names, ts_archetype_of(world, member)->prefab);
        ts_warn(world->work->report, ts_table_get(&content->project->prefabs, name), 0,
                _("too many of \"%s\" are in one place: some touches and hits are left out"), name);
    }
}

/* Moving the bodies has put them in the grid. */
void ts_collide_bodies(TsWorld *world)
{
    TsWorkspace *work = world->work;
    ts_grid_build(&work->bodies);
    bool complete = ts_grid_pairs(&work->bodies, ts_most_meetings(world), &work->pairs);
    if (!complete) {
        TsPair last = work->pairs.items[work->pairs.count - 1];
        ts_warn_of_heap(world, ts_ecs_holders(&world->ecs, TS_BODY).entities[last.b]);
    }
    work->contacts.count = 0;
    bool again = false;
    for (size_t i = 0; i < work->pairs.count; i++) {
        /* Pairs come in the order of their places, so their bodies lie all over the store. */
        if (i + LOOKAHEAD < work->pairs.count) {
            fetch_early(world, work->pairs.items[i + LOOKAHEAD].a);
            fetch_early(world, work->pairs.items[i + LOOKAHEAD].b);
        }
        again |= collide_pair(world, work->pairs.items[i], true);
    }
    /* Each further pass carries the support of the ground or a wall one body on. */
    for (int pass = 1; again && complete && pass < MOST_PASSES; pass++) {
        again = false;
        for (size_t i = 0; i < work->pairs.count; i++) {
            again |= collide_pair(world, work->pairs.items[i], false);
        }
    }
    ts_sort(work->contacts.items, work->contacts.count, sizeof(TsContact), compare_contacts);
    report_contacts(world);
}
