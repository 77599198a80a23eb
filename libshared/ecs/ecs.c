#include "ecs/ecs.h"

#include <assert.h>

#include "ecs/sparse_set.h"

#define EACH_BIT(bit, set)                                                                         \
    for (uint64_t rest = (set), bit = 0; rest && (bit = (uint64_t)__builtin_ctzll(rest), true);    \
         rest &= rest - 1)

typedef enum Verb { ATTACH, DETACH, DESTROY } Verb;

/* A deferred call. ATTACH is followed by its bundle. */
typedef struct Waiting {
    TsEntity entity;
    TsEcsMask mask;
    uint32_t verb;
    uint32_t words; /* of this and the bundle */
} Waiting;

static size_t padded(size_t size)
{
    return (size + sizeof(uint64_t) - 1) & ~(sizeof(uint64_t) - 1);
}

size_t ts_ecs_bundle_size(const TsEcsLayout *layout, TsEcsMask mask)
{
    size_t size = 0;
    EACH_BIT (component, mask) {
        size += padded(layout->sizes[component]);
    }
    return size;
}

size_t ts_ecs_bundle_offset(const TsEcsLayout *layout, TsEcsMask mask, uint32_t component)
{
    return ts_ecs_bundle_size(layout, mask & (TS_BIT(component) - 1));
}

void ts_ecs_init(TsEcs *ecs, const TsEcsLayout *layout)
{
    assert(layout->component_count <= TS_ECS_MOST_COMPONENTS);
    assert(layout->query_count <= TS_ECS_MOST_QUERIES);
    assert(layout->collector_count <= TS_ECS_MOST_COLLECTORS);
    *ecs = (TsEcs){.layout = *layout};
    for (uint32_t i = 0; i < layout->component_count; i++) {
        ecs->stores[i].size = (uint32_t)layout->sizes[i];
        if (layout->singletons & TS_BIT(i)) {
            ecs->stores[i].data = ts_alloc(1, layout->sizes[i]);
        }
    }
    TsEcsMask packed = 0;
    for (uint32_t i = 0; i < layout->query_count; i++) {
        const TsEcsQuery *query = &layout->queries[i];
        assert(query->packed ? query->all && !(packed & query->all) : query->all || query->any);
        packed |= query->packed ? query->all : 0;
    }
    for (uint32_t i = 0; i < layout->collector_count; i++) {
        ecs->watched |= layout->collectors[i].added | layout->collectors[i].removed;
    }
}

void ts_ecs_free(TsEcs *ecs)
{
    for (uint32_t i = 0; i < ecs->layout.component_count; i++) {
        ts_sparse_set_free(&ecs->stores[i]);
    }
    for (uint32_t i = 0; i < ecs->layout.query_count; i++) {
        ts_sparse_set_free(&ecs->matches[i]);
    }
    for (uint32_t i = 0; i < ecs->layout.collector_count; i++) {
        ts_array_free(&ecs->collected[i]);
    }
    ts_array_free(&ecs->slots);
    ts_array_free(&ecs->waiting);
}

void ts_ecs_copy(TsEcs *to, const TsEcs *from)
{
    assert(!from->waiting.count && !to->waiting.count);
    const TsEcsLayout *layout = &from->layout;
    ts_array_copy(&to->slots, &from->slots);
    to->first_free = from->first_free;
    to->alive = from->alive;
    for (uint32_t i = 0; i < layout->component_count; i++) {
        if (layout->singletons & TS_BIT(i)) {
            ts_copy(to->stores[i].data, from->stores[i].data, layout->sizes[i]);
        } else {
            ts_sparse_set_copy(&to->stores[i], &from->stores[i]);
        }
    }
    for (uint32_t i = 0; i < layout->query_count; i++) {
        if (layout->queries[i].packed) {
            to->matches[i].count = from->matches[i].count;
        } else {
            ts_sparse_set_copy(&to->matches[i], &from->matches[i]);
        }
    }
    for (uint32_t i = 0; i < layout->collector_count; i++) {
        ts_array_copy(&to->collected[i], &from->collected[i]);
    }
}

static uint32_t find_queries(const TsEcsLayout *layout, TsEcsMask mask)
{
    uint32_t queries = 0;
    for (uint32_t i = 0; i < layout->query_count; i++) {
        const TsEcsQuery *query = &layout->queries[i];
        bool matches = (mask & query->all) == query->all && !(mask & query->none) &&
                       (!query->any || (mask & query->any));
        queries |= (uint32_t)matches << i;
    }
    return queries;
}

/* A game has few distinct masks, so their queries are remembered. */
static inline uint32_t queries_of(TsEcs *ecs, TsEcsMask mask)
{
    size_t at = (size_t)(mask * UINT64_C(0x9e3779b97f4a7c15) >> 32) % TS_COUNT(ecs->memo);
    if (ecs->memo[at].mask != mask) {
        ecs->memo[at].mask = mask;
        ecs->memo[at].queries = find_queries(&ecs->layout, mask);
    }
    return ecs->memo[at].queries;
}

static inline void move_to_row(TsEcs *ecs, TsEcsMask stores, uint32_t index, uint32_t row)
{
    EACH_BIT (component, stores) {
        TsEcsSet *store = &ecs->stores[component];
        if (store->rows[index] != row) {
            ts_sparse_set_swap(store, store->rows[index], row);
        }
    }
}

static inline void join(TsEcs *ecs, TsEntity entity, uint32_t queries)
{
    EACH_BIT (i, queries) {
        const TsEcsQuery *query = &ecs->layout.queries[i];
        if (query->packed) {
            move_to_row(ecs, query->all, entity.index, ecs->matches[i].count++);
        } else {
            ts_sparse_set_append(&ecs->matches[i], entity);
        }
    }
}

static inline void leave(TsEcs *ecs, TsEntity entity, uint32_t queries)
{
    EACH_BIT (i, queries) {
        const TsEcsQuery *query = &ecs->layout.queries[i];
        if (query->packed) {
            move_to_row(ecs, query->all, entity.index, --ecs->matches[i].count);
        } else {
            ts_sparse_set_remove(&ecs->matches[i], entity.index);
        }
    }
}

static void collect(TsEcs *ecs, TsEntity entity, TsEcsCollector happened)
{
    TsEcsSlot *slot = &ecs->slots.items[entity.index];
    for (uint32_t i = 0; i < ecs->layout.collector_count; i++) {
        const TsEcsCollector *wanted = &ecs->layout.collectors[i];
        TsEcsMask seen = (wanted->added & happened.added) | (wanted->changed & happened.changed) |
                         (wanted->removed & happened.removed);
        if (seen && !(slot->link >> i & 1)) {
            slot->link |= 1U << i;
            ts_array_push(&ecs->collected[i], entity);
        }
    }
}

void ts_ecs_changed(TsEcs *ecs, TsEntity entity, uint32_t component)
{
    if (ts_ecs_has(ecs, entity, component)) {
        collect(ecs, entity, (TsEcsCollector){.changed = TS_BIT(component)});
    }
}

static inline void fill(const TsEcsSet *store, char *value, const char **bundle)
{
    if (*bundle) {
        ts_sparse_set_move(value, *bundle, store->size);
        *bundle += padded(store->size);
    } else {
        memset(value, 0, store->size);
    }
}

static inline void attach(TsEcs *ecs, TsEntity entity, TsEcsMask mask, const char *bundle)
{
    TsEcsMask old = ecs->slots.items[entity.index].mask;
    uint32_t before = old ? queries_of(ecs, old) : 0;
    uint32_t after = queries_of(ecs, old | mask);
    leave(ecs, entity, before & ~after);
    EACH_BIT (component, mask) {
        TsEcsSet *store = &ecs->stores[component];
        fill(store,
             old & TS_BIT(component) ? ts_ecs_at(ecs, entity, (uint32_t)component)
                                     : ts_sparse_set_append(store, entity),
             &bundle);
    }
    ecs->slots.items[entity.index].mask = old | mask;
    join(ecs, entity, after & ~before);
    if (mask & (ecs->watched | old)) {
        collect(ecs, entity, (TsEcsCollector){.added = mask & ~old, .changed = mask & old});
    }
}

static inline void detach(TsEcs *ecs, TsEntity entity, TsEcsMask mask)
{
    TsEcsMask old = ecs->slots.items[entity.index].mask;
    uint32_t before = queries_of(ecs, old);
    uint32_t after = old & ~mask ? queries_of(ecs, old & ~mask) : 0;
    leave(ecs, entity, before & ~after);
    EACH_BIT (component, old & mask) {
        ts_sparse_set_remove(&ecs->stores[component], entity.index);
    }
    ecs->slots.items[entity.index].mask = old & ~mask;
    join(ecs, entity, after & ~before);
    if (old & mask & ecs->watched) {
        collect(ecs, entity, (TsEcsCollector){.removed = old & mask});
    }
}

static inline void destroy(TsEcs *ecs, TsEntity entity)
{
    detach(ecs, entity, ~(TsEcsMask)0);
    TsEcsSlot *slot = &ecs->slots.items[entity.index];
    ecs->alive--;
    /* A slot that has used up its generations is retired, so that no handle ever comes back. */
    if (++slot->generation) {
        slot->link = ecs->first_free;
        ecs->first_free = entity.index + 1;
    }
}

static void wait(TsEcs *ecs, Verb verb, TsEntity entity, TsEcsMask mask, const char *bundle)
{
    size_t bytes = verb == ATTACH ? ts_ecs_bundle_size(&ecs->layout, mask) : 0;
    Waiting call = {entity, mask, verb, (uint32_t)((sizeof call + bytes) / sizeof(uint64_t))};
    ts_array_reserve(&ecs->waiting, ecs->waiting.count + call.words);
    char *place = (char *)&ecs->waiting.items[ecs->waiting.count];
    ecs->waiting.count += call.words;
    memcpy(place, &call, sizeof call);
    place += sizeof call;
    EACH_BIT (component, verb == ATTACH ? mask : 0) {
        fill(&ecs->stores[component], place, &bundle);
        place += padded(ecs->stores[component].size);
    }
}

static void perform(TsEcs *ecs, Verb verb, TsEntity entity, TsEcsMask mask, const char *bundle)
{
    assert(!(mask & ecs->layout.singletons));
    if (!ts_ecs_alive(ecs, entity)) {
        return;
    }
    if (ecs->deferring) {
        wait(ecs, verb, entity, mask, bundle);
    } else if (verb == ATTACH) {
        attach(ecs, entity, mask, bundle);
    } else if (verb == DETACH) {
        detach(ecs, entity, mask);
    } else {
        destroy(ecs, entity);
    }
}

TsEntity ts_ecs_create(TsEcs *ecs, TsEcsMask mask, const void *bundle)
{
    uint32_t index = ecs->first_free - 1;
    if (ecs->first_free) {
        ecs->first_free = ecs->slots.items[index].link;
    } else {
        index = (uint32_t)ecs->slots.count;
        ts_array_push(&ecs->slots, (TsEcsSlot){0});
    }
    TsEcsSlot *slot = &ecs->slots.items[index];
    slot->link = 0;
    TsEntity entity = {index, ++slot->generation};
    ecs->alive++;
    perform(ecs, ATTACH, entity, mask, bundle);
    return entity;
}

void ts_ecs_destroy(TsEcs *ecs, TsEntity entity)
{
    perform(ecs, DESTROY, entity, 0, NULL);
}

void ts_ecs_add(TsEcs *ecs, TsEntity entity, uint32_t component, const void *value)
{
    perform(ecs, ATTACH, entity, TS_BIT(component), value);
}

void ts_ecs_remove(TsEcs *ecs, TsEntity entity, uint32_t component)
{
    perform(ecs, DETACH, entity, TS_BIT(component), NULL);
}

void ts_ecs_defer(TsEcs *ecs)
{
    ecs->deferring = true;
}

void ts_ecs_flush(TsEcs *ecs)
{
    ecs->deferring = false;
    for (size_t at = 0; at < ecs->waiting.count;) {
        const char *place = (const char *)&ecs->waiting.items[at];
        Waiting call;
        memcpy(&call, place, sizeof call);
        perform(ecs, (Verb)call.verb, call.entity, call.mask, place + sizeof call);
        at += call.words;
    }
    ecs->waiting.count = 0;
}

TsEcsRows ts_ecs_query(const TsEcs *ecs, uint32_t query)
{
    const TsEcsQuery *filter = &ecs->layout.queries[query];
    const TsEcsSet *order =
        filter->packed ? &ecs->stores[__builtin_ctzll(filter->all)] : &ecs->matches[query];
    return (TsEcsRows){order->entities, ecs->matches[query].count};
}

void ts_ecs_take_collected(TsEcs *ecs, uint32_t collector, TsEntities *taken)
{
    ts_array_copy(taken, &ecs->collected[collector]);
    ecs->collected[collector].count = 0;
    for (size_t i = 0; i < taken->count; i++) {
        if (ts_ecs_alive(ecs, taken->items[i])) {
            ecs->slots.items[taken->items[i].index].link &= ~(1U << collector);
        }
    }
}
