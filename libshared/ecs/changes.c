/* Makes and destroys entities, and adds and removes their components. */
#include <assert.h>

#include "ecs/sparse_set.h"

typedef enum Verb { CREATE, DESTROY, ADD, REMOVE } Verb;

/* Some calls of a batch. */
typedef struct Calls {
    const uint64_t *first, *end;
    size_t stride;
} Calls;

#define EACH_CALL(call, calls)                                                                     \
    for (const uint64_t *(call) = (calls).first; (call) < (calls).end; (call) += (calls).stride)

static inline TsEntity entity_of(const uint64_t *call)
{
    TsEntity entity;
    memcpy(&entity, call, sizeof entity);
    return entity;
}

static void make_plan(const TsEcsLayout *layout, TsEcsMask mask, TsEcsPlan *plan)
{
    *plan = (TsEcsPlan){mask};
    for (uint32_t i = 0; i < layout->query_count; i++) {
        const TsEcsQuery *query = &layout->queries[i];
        if ((mask & query->all) == query->all && !(mask & query->none) &&
            (!query->any || (mask & query->any))) {
            plan->in_packed |= query->packed ? query->all : 0;
            plan->listed |= query->packed ? 0 : 1U << i;
        }
    }
}

/* Valid until the next call. */
static inline const TsEcsPlan *plan_of(TsEcs *ecs, TsEcsMask mask)
{
    TsEcsPlan *plan =
        &ecs->plans[(mask * UINT64_C(0x9e3779b97f4a7c15) >> 58) % TS_COUNT(ecs->plans)];
    if (plan->mask != mask) {
        make_plan(&ecs->layout, mask, plan);
    }
    return plan;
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

/* The set is worked on as a local copy, which no write to its data can alias. */
static void add_all(TsEcsSet *set, Calls calls, uint32_t highest_index, size_t offset, bool packed)
{
    size_t count = (size_t)(calls.end - calls.first) / calls.stride;
    ts_sparse_set_grow(set, set->count + (uint32_t)count, highest_index + 1);
    TsEcsSet local = *set;
    EACH_CALL (call, calls) {
        ts_sparse_set_write(ts_sparse_set_place(&local, entity_of(call), packed),
                            (const char *)(call + 1) + offset, local.size);
    }
    *set = local;
}

static void remove_all(TsEcsSet *set, Calls calls)
{
    TsEcsSet local = *set;
    EACH_CALL (call, calls) {
        ts_sparse_set_remove(&local, entity_of(call).index);
    }
    *set = local;
}

/* Gives new entities their components. */
static void furnish(TsEcs *ecs, Calls calls, TsEcsMask mask)
{
    uint32_t highest = 0;
    EACH_CALL (call, calls) {
        TsEntity entity = entity_of(call);
        highest = entity.index > highest ? entity.index : highest;
        ecs->slots.items[entity.index].mask = mask;
        if (mask & ecs->watched) {
            collect(ecs, entity, (TsEcsCollector){.added = mask});
        }
    }
    const TsEcsPlan *plan = plan_of(ecs, mask);
    size_t offset = 0;
    EACH_BIT (component, mask) {
        add_all(&ecs->stores[component], calls, highest, offset, plan->in_packed >> component & 1);
        offset += ts_ecs_padded(ecs->stores[component].size);
    }
    EACH_BIT (query, plan->listed) {
        add_all(&ecs->matches[query], calls, highest, 0, false);
    }
}

static inline void release(TsEcs *ecs, TsEntity entity)
{
    TsEcsSlot *slot = &ecs->slots.items[entity.index];
    if (slot->mask & ecs->watched) {
        collect(ecs, entity, (TsEcsCollector){.removed = slot->mask});
    }
    ecs->alive--;
    *slot = (TsEcsSlot){0, entity.generation + 1, ecs->first_free};
    /* A slot that has used up its generations is retired, so that no handle ever comes back. */
    ecs->first_free = entity.generation == UINT32_MAX ? ecs->first_free : entity.index + 1;
}

/* Destroys the entities at the front that are alike, and returns the first call after them. */
static const uint64_t *destroy_some(TsEcs *ecs, Calls calls)
{
    if (!ts_ecs_alive(ecs, entity_of(calls.first))) {
        return calls.first + calls.stride;
    }
    TsEcsMask mask = ts_ecs_mask(ecs, entity_of(calls.first));
    Calls alike = {calls.first, calls.first, calls.stride};
    for (; alike.end < calls.end; alike.end += calls.stride) {
        TsEntity entity = entity_of(alike.end);
        if (!ts_ecs_alive(ecs, entity) || ecs->slots.items[entity.index].mask != mask) {
            break;
        }
        release(ecs, entity);
    }
    EACH_BIT (query, plan_of(ecs, mask)->listed) {
        remove_all(&ecs->matches[query], alike);
    }
    EACH_BIT (component, mask) {
        remove_all(&ecs->stores[component], alike);
    }
    return alike.end;
}

/* Moves an entity between queries. It has the components of both masks meanwhile. */
static void regroup(TsEcs *ecs, TsEntity entity, TsEcsMask mask)
{
    TsEcsSlot *slot = &ecs->slots.items[entity.index];
    const TsEcsPlan before = *plan_of(ecs, slot->mask);
    const TsEcsPlan after = *plan_of(ecs, mask);
    slot->mask = mask;
    EACH_BIT (component, before.in_packed ^ after.in_packed) {
        TsEcsSet *store = &ecs->stores[component];
        uint32_t border = after.in_packed >> component & 1 ? store->packed++ : --store->packed;
        ts_sparse_set_swap(store, store->rows[entity.index], border);
    }
    EACH_BIT (query, before.listed & ~after.listed) {
        ts_sparse_set_remove(&ecs->matches[query], entity.index);
    }
    EACH_BIT (query, after.listed & ~before.listed) {
        ts_sparse_set_append(&ecs->matches[query], entity);
    }
}

static void add(TsEcs *ecs, TsEntity entity, uint32_t component, const void *value)
{
    TsEcsMask old = ecs->slots.items[entity.index].mask;
    TsEcsMask bit = TS_BIT(component);
    TsEcsSet *store = &ecs->stores[component];
    char *place =
        old & bit ? ts_ecs_at(ecs, entity, component) : ts_sparse_set_append(store, entity);
    ts_copy(place, value, store->size);
    regroup(ecs, entity, old | bit);
    collect(ecs, entity, (TsEcsCollector){.added = bit & ~old, .changed = bit & old});
}

static void take_away(TsEcs *ecs, TsEntity entity, uint32_t component)
{
    TsEcsMask old = ecs->slots.items[entity.index].mask;
    if (old & TS_BIT(component)) {
        regroup(ecs, entity, old & ~TS_BIT(component));
        ts_sparse_set_remove(&ecs->stores[component], entity.index);
        collect(ecs, entity, (TsEcsCollector){.removed = TS_BIT(component)});
    }
}

static void open_batch(TsEcs *ecs, Verb verb, uint64_t what)
{
    size_t size = verb == ADD ? ts_ecs_padded(ecs->stores[what].size) : 0;
    size = verb == CREATE ? ts_ecs_bundle_size(&ecs->layout, what) : size;
    uint32_t stride = (uint32_t)(1 + size / sizeof(uint64_t));
    ts_array_push(&ecs->batches, (TsEcsBatch){what, verb, stride, ecs->waiting.count});
}

/* Every change goes through the queue. Returns the room for the call's values, and their size. */
static inline uint64_t *enqueue(TsEcs *ecs, Verb verb, uint64_t what, TsEntity entity, size_t *size)
{
    size_t count = ecs->batches.count;
    if (!count || ecs->batches.items[count - 1].verb != verb ||
        ecs->batches.items[count - 1].what != what) {
        open_batch(ecs, verb, what);
    }
    size_t stride = ecs->batches.items[ecs->batches.count - 1].stride;
    size_t start = ecs->waiting.count;
    ts_array_reserve(&ecs->waiting, start + stride);
    ecs->waiting.count = start + stride;
    uint64_t *call = &ecs->waiting.items[start];
    memcpy(call, &entity, sizeof entity);
    *size = (stride - 1) * sizeof *call;
    return call + 1;
}

static inline void copy_or_clear(void *to, const void *from, size_t size)
{
    if (from) {
        memcpy(to, from, size);
    } else {
        memset(to, 0, size);
    }
}

static inline void flush_unless_deferring(TsEcs *ecs)
{
    if (!ecs->deferring) {
        ts_ecs_flush(ecs);
    }
}

TsEntity ts_ecs_create(TsEcs *ecs, TsEcsMask mask, const void *bundle)
{
    assert(!(mask & ecs->layout.singletons));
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
    size_t size = 0;
    uint64_t *values = enqueue(ecs, CREATE, mask, entity, &size);
    copy_or_clear(values, bundle, size);
    flush_unless_deferring(ecs);
    return entity;
}

void ts_ecs_destroy(TsEcs *ecs, TsEntity entity)
{
    enqueue(ecs, DESTROY, 0, entity, &(size_t){0});
    flush_unless_deferring(ecs);
}

void ts_ecs_add(TsEcs *ecs, TsEntity entity, uint32_t component, const void *value)
{
    assert(!(TS_BIT(component) & ecs->layout.singletons));
    copy_or_clear(enqueue(ecs, ADD, component, entity, &(size_t){0}), value,
                  ecs->stores[component].size);
    flush_unless_deferring(ecs);
}

void ts_ecs_remove(TsEcs *ecs, TsEntity entity, uint32_t component)
{
    enqueue(ecs, REMOVE, component, entity, &(size_t){0});
    flush_unless_deferring(ecs);
}

void ts_ecs_defer(TsEcs *ecs)
{
    ecs->deferring = true;
}

static void perform(TsEcs *ecs, const TsEcsBatch *batch, Calls calls)
{
    if (batch->verb == CREATE) {
        furnish(ecs, calls, batch->what);
        return;
    }
    while (batch->verb == DESTROY && calls.first < calls.end) {
        calls.first = destroy_some(ecs, calls);
    }
    EACH_CALL (call, calls) {
        if (!ts_ecs_alive(ecs, entity_of(call))) {
            continue;
        }
        if (batch->verb == ADD) {
            add(ecs, entity_of(call), (uint32_t)batch->what, call + 1);
        } else {
            take_away(ecs, entity_of(call), (uint32_t)batch->what);
        }
    }
}

void ts_ecs_flush(TsEcs *ecs)
{
    ecs->deferring = false;
    for (size_t i = 0; i < ecs->batches.count; i++) {
        const TsEcsBatch *batch = &ecs->batches.items[i];
        size_t end = i + 1 < ecs->batches.count ? batch[1].start : ecs->waiting.count;
        perform(
            ecs, batch,
            (Calls){ecs->waiting.items + batch->start, ecs->waiting.items + end, batch->stride});
    }
    ecs->batches.count = ecs->waiting.count = 0;
}
