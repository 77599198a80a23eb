#include "base/random.h"
#include "ecs/ecs.h"
#include "tests/support/test.h"

enum { SMALL, WIDE, ODD, TAG, CLOCK, COMPONENT_COUNT };
enum { PACKED, EITHER, UNTAGGED, QUERY_COUNT };
enum { ADDED, CHANGED, REMOVED, COLLECTOR_COUNT };
enum { WIDEST = 40 };

static const TsEcsQuery QUERIES[] = {
    [PACKED] = {.all = TS_BIT(SMALL) | TS_BIT(WIDE), .none = TS_BIT(TAG), .packed = true},
    [EITHER] = {.any = TS_BIT(ODD) | TS_BIT(TAG)},
    [UNTAGGED] = {.all = TS_BIT(SMALL), .any = TS_BIT(WIDE) | TS_BIT(ODD), .none = TS_BIT(TAG)},
};
static const TsEcsCollector COLLECTORS[] = {
    [ADDED] = {.added = TS_BIT(SMALL)},
    [CHANGED] = {.changed = TS_BIT(SMALL)},
    [REMOVED] = {.removed = TS_BIT(SMALL)},
};
static const TsEcsLayout LAYOUT = {
    .component_count = COMPONENT_COUNT,
    .query_count = QUERY_COUNT,
    .collector_count = COLLECTOR_COUNT,
    .sizes = {[SMALL] = sizeof(int32_t), [WIDE] = WIDEST, [ODD] = 3, [CLOCK] = sizeof(int32_t)},
    .singletons = TS_BIT(CLOCK),
    .queries = QUERIES,
    .collectors = COLLECTORS,
};

static TsEcs *new_store(void)
{
    TsEcs *ecs = test_own(TS_NEW(TsEcs));
    ts_ecs_init(ecs, &LAYOUT);
    return ecs;
}

static size_t take(TsEcs *ecs, uint32_t collector)
{
    TsEntities taken = {0};
    ts_ecs_take_collected(ecs, collector, &taken);
    free(taken.items);
    return taken.count;
}

TEST(a_handle_outlives_its_entity_safely)
{
    TsEcs *ecs = new_store();
    TsEntity old = ts_ecs_create(ecs, TS_BIT(SMALL), NULL);
    ck_assert(!ts_ecs_alive(ecs, (TsEntity){0}));
    ts_ecs_destroy(ecs, old);
    TsEntity heir = ts_ecs_create(ecs, TS_BIT(SMALL), NULL);
    ck_assert_uint_eq(heir.index, old.index);
    ts_ecs_add(ecs, old, TAG, NULL);
    ts_ecs_destroy(ecs, old);
    ck_assert_ptr_null(ts_ecs_get(ecs, old, SMALL));
    ck_assert_uint_eq(ts_ecs_mask(ecs, heir), TS_BIT(SMALL));
    ts_ecs_free(ecs);
}

TEST(a_slot_is_retired_before_its_generation_wraps)
{
    TsEcs *ecs = new_store();
    TsEntity last = ts_ecs_create(ecs, 0, NULL);
    last.generation = ecs->slots.items[last.index].generation = UINT32_MAX;
    ts_ecs_destroy(ecs, last);
    ck_assert_uint_ne(ts_ecs_create(ecs, 0, NULL).index, last.index);
    ts_ecs_free(ecs);
}

TEST(a_store_grows_past_any_small_number)
{
    enum { MANY = 300000 };
    TsEcs *ecs = new_store();
    TsEntity last = {0};
    for (int32_t i = 0; i < MANY; i++) {
        last = ts_ecs_create(ecs, TS_BIT(WIDE), NULL);
        ts_ecs_add(ecs, last, SMALL, &i);
    }
    ck_assert(ecs->alive == MANY && ts_ecs_query(ecs, PACKED).count == MANY);
    ck_assert_int_eq(*(int32_t *)ts_ecs_get(ecs, last, SMALL), MANY - 1);
    ts_ecs_free(ecs);
}

TEST(a_bundle_fills_each_component)
{
    TsEcs *ecs = new_store();
    TsEcsMask mask = TS_BIT(SMALL) | TS_BIT(ODD) | TS_BIT(TAG);
    char *bundle = test_own(ts_alloc(1, ts_ecs_bundle_size(&LAYOUT, mask)));
    memcpy(bundle + ts_ecs_bundle_offset(&LAYOUT, mask, SMALL), &(int32_t){7}, sizeof(int32_t));
    memcpy(bundle + ts_ecs_bundle_offset(&LAYOUT, mask, ODD), "ab", 3);
    TsEntity entity = ts_ecs_create(ecs, mask, bundle);
    ck_assert_int_eq(*(int32_t *)ts_ecs_at(ecs, entity, SMALL), 7);
    ck_assert_str_eq(ts_ecs_at(ecs, entity, ODD), "ab");
    ts_ecs_free(ecs);
}

TEST(collectors_gather_an_entity_once_until_taken)
{
    TsEcs *ecs = new_store();
    TsEntity entity = ts_ecs_create(ecs, TS_BIT(SMALL), NULL);
    ts_ecs_create(ecs, TS_BIT(WIDE), NULL);
    ck_assert_uint_eq(take(ecs, ADDED), 1);
    ck_assert(take(ecs, ADDED) == 0 && take(ecs, CHANGED) == 0);
    for (int trial = 0; trial < 2; trial++) {
        ts_ecs_changed(ecs, entity, SMALL);
        ts_ecs_add(ecs, entity, SMALL, NULL);
        ck_assert(take(ecs, CHANGED) == 1 && take(ecs, ADDED) == 0);
    }
    ts_ecs_destroy(ecs, entity);
    ts_ecs_destroy(ecs, ts_ecs_create(ecs, TS_BIT(SMALL), NULL));
    ck_assert_uint_eq(take(ecs, REMOVED), 2);
    ts_ecs_free(ecs);
}

TEST(rows_stand_still_while_changes_are_deferred)
{
    TsEcs *ecs = new_store();
    TsEcsMask mask = TS_BIT(SMALL) | TS_BIT(WIDE);
    TsEntity first = ts_ecs_create(ecs, mask, NULL);
    const void *place = ts_ecs_at(ecs, first, WIDE);
    ts_ecs_defer(ecs);
    ts_ecs_destroy(ecs, first);
    for (int i = 0; i < 100; i++) {
        TsEntity made = ts_ecs_create(ecs, mask, NULL);
        ck_assert(ts_ecs_alive(ecs, made) && !ts_ecs_mask(ecs, made));
    }
    ck_assert(ts_ecs_get(ecs, first, WIDE) == place && ts_ecs_query(ecs, PACKED).count == 1);
    ts_ecs_flush(ecs);
    ck_assert(!ts_ecs_alive(ecs, first) && ts_ecs_query(ecs, PACKED).count == 100);
    ts_ecs_free(ecs);
}

static size_t room_taken(const TsEcs *ecs)
{
    size_t room = ecs->slots.capacity + ecs->waiting.capacity;
    for (size_t i = 0; i < COMPONENT_COUNT; i++) {
        room += ecs->stores[i].capacity + ecs->stores[i].row_capacity + ecs->matches[i].capacity +
                ecs->collected[i].capacity;
    }
    return room;
}

TEST(a_steady_stream_of_entities_takes_no_more_room)
{
    TsEcs *ecs = new_store();
    TsEntity ring[50] = {{0}};
    size_t settled = 0;
    for (size_t i = 0; i < 20000; i++) {
        ts_ecs_defer(ecs);
        ts_ecs_destroy(ecs, ring[i % 50]);
        ring[i % 50] = ts_ecs_create(ecs, i % 5 + 1, NULL);
        ts_ecs_flush(ecs);
        take(ecs, ADDED);
        take(ecs, REMOVED);
        settled = i == 500 ? room_taken(ecs) : settled;
    }
    ck_assert_uint_eq(room_taken(ecs), settled);
    ts_ecs_free(ecs);
}

/* What the store should hold. Every byte of a component has the same value. */
typedef struct Model {
    TsEntity entity;
    TsEcsMask mask;
    bool alive;
    unsigned char fills[CLOCK];
} Model;

enum { MODELS = 40 };

static void change_one(TsEcs *ecs, Model *model, TsRandom *random)
{
    uint32_t component = ts_random_below(random, CLOCK);
    uint32_t choice = ts_random_below(random, 10);
    if (!model->alive) {
        *model = (Model){.alive = true, .mask = ts_random_below(random, TS_BIT(CLOCK))};
        model->entity = ts_ecs_create(ecs, model->mask, NULL);
    } else if (choice == 0) {
        ts_ecs_destroy(ecs, model->entity);
        model->alive = false;
        model->mask = 0;
    } else if (choice < 5) {
        ts_ecs_remove(ecs, model->entity, component);
        model->mask &= ~TS_BIT(component);
    } else {
        _Alignas(uint64_t) unsigned char value[WIDEST];
        model->fills[component] = (unsigned char)ts_random_next(random);
        memset(value, model->fills[component], sizeof value);
        ts_ecs_add(ecs, model->entity, component, value);
        model->mask |= TS_BIT(component);
    }
}

static bool holds(const TsEcs *ecs, const Model *model)
{
    bool same = ts_ecs_alive(ecs, model->entity) == model->alive &&
                ts_ecs_mask(ecs, model->entity) == model->mask;
    for (uint32_t component = 0; same && component < TAG; component++) {
        const unsigned char *value = ts_ecs_get(ecs, model->entity, component);
        for (size_t i = 0; value && i < LAYOUT.sizes[component]; i++) {
            same &= value[i] == model->fills[component];
        }
    }
    return same;
}

static bool query_is_right(const TsEcs *ecs, const Model *models, uint32_t query)
{
    TsEcsQuery filter = QUERIES[query];
    TsEcsRows rows = ts_ecs_query(ecs, query);
    uint32_t expected = 0;
    bool right = true;
    for (const Model *model = models; model < models + MODELS; model++) {
        bool matches = (model->mask & filter.all) == filter.all && !(model->mask & filter.none) &&
                       (!filter.any || model->mask & filter.any);
        int times = 0;
        for (uint32_t row = 0; row < rows.count; row++) {
            times += ts_entity_equal(rows.entities[row], model->entity);
        }
        right &= times == matches;
        expected += matches;
    }
    for (size_t row = 0; filter.packed && row < rows.count; row++) {
        right &=
            ts_ecs_at(ecs, rows.entities[row], WIDE) ==
                (char *)ts_ecs_column(ecs, WIDE) + row * WIDEST &&
            ts_ecs_at(ecs, rows.entities[row], SMALL) == (int32_t *)ts_ecs_column(ecs, SMALL) + row;
    }
    return right && rows.count == expected;
}

TEST(random_changes_agree_with_a_model_and_carry_on_in_a_copy)
{
    TsEcs *stores[2] = {new_store(), new_store()};
    Model models[MODELS] = {0};
    TsRandom random = ts_random_seeded(1, 0);
    for (int32_t trial = 0; trial < 1500; trial++) {
        TsEcs *ecs = stores[trial % 2];
        ts_ecs_copy(ecs, stores[1 - trial % 2]);
        ck_assert_int_eq((*(int32_t *)ts_ecs_column(ecs, CLOCK))++, trial);
        if (ts_random_below(&random, 2)) {
            ts_ecs_defer(ecs);
        }
        for (int i = 0; i < 12; i++) {
            change_one(ecs, &models[ts_random_below(&random, MODELS)], &random);
        }
        ts_ecs_flush(ecs);
        uint32_t alive = 0;
        bool right = true;
        for (size_t i = 0; i < MODELS; i++) {
            right &= holds(ecs, &models[i]);
            alive += models[i].alive;
        }
        for (uint32_t query = 0; query < QUERY_COUNT; query++) {
            right &= query_is_right(ecs, models, query);
        }
        ck_assert_msg(right && ecs->alive == alive, "the store is wrong after trial %d",
                      (int)trial);
    }
    ts_ecs_free(stores[0]);
    ts_ecs_free(stores[1]);
}
