#include "ecs/ecs.h"

#include <assert.h>

#include "ecs/sparse_set.h"

size_t ts_ecs_bundle_size(const TsEcsLayout *layout, TsEcsMask mask)
{
    size_t size = 0;
    EACH_BIT (component, mask) {
        size += ts_ecs_padded(layout->sizes[component]);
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
    ts_array_free(&ecs->batches);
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
        ts_sparse_set_copy(&to->matches[i], &from->matches[i]);
    }
    for (uint32_t i = 0; i < layout->collector_count; i++) {
        ts_array_copy(&to->collected[i], &from->collected[i]);
    }
}

TsEcsRows ts_ecs_query(const TsEcs *ecs, uint32_t query)
{
    const TsEcsQuery *filter = &ecs->layout.queries[query];
    if (filter->packed) {
        const TsEcsSet *first = &ecs->stores[__builtin_ctzll(filter->all)];
        return (TsEcsRows){first->entities, first->packed};
    }
    return (TsEcsRows){ecs->matches[query].entities, ecs->matches[query].count};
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
