/* Entities and their components. Each kind of component is packed in a sparse set, and is plain
 * data. A TsEcsLayout names the components, queries and collectors once, by their places in its
 * arrays; any number of independent stores share it.
 *
 *     TsEcsRows rows = ts_ecs_query(ecs, QUERY_MOVING);
 *     for (uint32_t i = 0; i < rows.count; i++) {
 *         Position *position = ts_ecs_get(ecs, rows.entities[i], POSITION);
 *     }
 *
 * Between ts_ecs_defer and ts_ecs_flush, whatever would move a component or change a query waits,
 * so rows and pointers stay valid. Every order here depends only on the calls made. */
#ifndef TS_ECS_ECS_H
#define TS_ECS_ECS_H

#include "base/array.h"

enum { TS_ECS_MOST_COMPONENTS = 64, TS_ECS_MOST_QUERIES = 32, TS_ECS_MOST_COLLECTORS = 32 };

/* A zeroed handle is no entity. A handle outlives its entity safely. */
typedef struct TsEntity {
    uint32_t index, generation;
} TsEntity;

typedef uint64_t TsEcsMask;

#define TS_BIT(component) ((TsEcsMask)1 << (component))

typedef struct TsEcsQuery {
    TsEcsMask all, any, none;
    /* Keeps its entities at the front of the stores of `all`, in one order, so that ts_ecs_column
     * gives parallel arrays. No two packed queries may share a component of `all`. */
    bool packed;
} TsEcsQuery;

/* Gathers each entity once when one of these components is added, changed or removed. */
typedef struct TsEcsCollector {
    TsEcsMask added, changed, removed;
} TsEcsCollector;

typedef struct TsEcsLayout {
    uint32_t component_count, query_count, collector_count;
    size_t sizes[TS_ECS_MOST_COMPONENTS]; /* 0 for a tag */
    TsEcsMask singletons;                 /* exist once in a store, and on no entity */
    const TsEcsQuery *queries;
    const TsEcsCollector *collectors;
} TsEcsLayout;

typedef struct TsEcsRows {
    const TsEntity *entities;
    uint32_t count;
} TsEcsRows;

/* The rest of the types are laid open only so that lookups can be inlined. */
typedef struct TsEcsSlot {
    TsEcsMask mask;
    uint32_t generation; /* odd while alive */
    uint32_t link;       /* alive: a bit for each collector that holds it; free: the next free */
} TsEcsSlot;

typedef struct TsEcsSet {
    uint32_t *rows; /* by entity index; meaningful only for members */
    TsEntity *entities;
    char *data;
    uint32_t size, count, capacity;
    uint32_t row_count, row_capacity;
    uint32_t packed; /* how many at the front belong to the packed query, if it has one */
} TsEcsSet;

/* What follows from a mask. */
typedef struct TsEcsPlan {
    TsEcsMask mask;
    TsEcsMask in_packed; /* the stores in which it lies within a packed query */
    uint32_t listed;     /* a bit for each other query that it matches */
} TsEcsPlan;

/* Deferred calls of one kind that came in a row. They are carried out store by store. */
typedef struct TsEcsBatch {
    uint64_t what; /* the mask to create, or the component to add or remove */
    uint32_t verb;
    uint32_t stride; /* words of `waiting` for each call: the entity, then its values */
    size_t start;
} TsEcsBatch;

typedef struct TsEcs {
    TS_ARRAY(TsEcsSlot) slots;
    TsEcsSet stores[TS_ECS_MOST_COMPONENTS];
    TsEcsSet matches[TS_ECS_MOST_QUERIES]; /* unused for a packed query */
    TS_ARRAY(TsEntity) collected[TS_ECS_MOST_COLLECTORS];
    uint32_t first_free; /* an index plus one */
    uint32_t alive;      /* counts those that wait to be made */

    TsEcsLayout layout;
    bool deferring;
    TS_ARRAY(TsEcsBatch) batches;
    TS_ARRAY(uint64_t) waiting;
    TsEcsPlan plans[64]; /* a game has few distinct masks */
    TsEcsMask watched;   /* by any collector */
} TsEcs;

/* The layout's arrays must outlive the store. */
void ts_ecs_init(TsEcs *ecs, const TsEcsLayout *layout);
void ts_ecs_free(TsEcs *ecs);

/* Makes `to`, which has the same layout, equal to `from`, reusing its storage. */
void ts_ecs_copy(TsEcs *to, const TsEcs *from);

/* A bundle is the components of a mask, one after the other in the order of their numbers. */
size_t ts_ecs_bundle_size(const TsEcsLayout *layout, TsEcsMask mask);
size_t ts_ecs_bundle_offset(const TsEcsLayout *layout, TsEcsMask mask, uint32_t component);

/* The handle is good at once. While deferring, it has no components until the flush. */
TsEntity ts_ecs_create(TsEcs *ecs, TsEcsMask mask, const void *bundle);

/* These do nothing to an entity that is gone. Adding overwrites; NULL adds zeros. */
void ts_ecs_destroy(TsEcs *ecs, TsEntity entity);
void ts_ecs_add(TsEcs *ecs, TsEntity entity, uint32_t component, const void *value);
void ts_ecs_remove(TsEcs *ecs, TsEntity entity, uint32_t component);

/* Tells the collectors that a component was written to. */
void ts_ecs_changed(TsEcs *ecs, TsEntity entity, uint32_t component);

void ts_ecs_defer(TsEcs *ecs);

/* Does what waited, in order, and stops deferring. */
void ts_ecs_flush(TsEcs *ecs);

TsEcsRows ts_ecs_query(const TsEcs *ecs, uint32_t query);

/* Moves what a collector has gathered into `taken`, whose old content is dropped. Some of the
 * entities may be gone. */
typedef TS_ARRAY(TsEntity) TsEntities;
void ts_ecs_take_collected(TsEcs *ecs, uint32_t collector, TsEntities *taken);

static inline bool ts_entity_equal(TsEntity a, TsEntity b)
{
    return a.index == b.index && a.generation == b.generation;
}

static inline bool ts_ecs_alive(const TsEcs *ecs, TsEntity entity)
{
    return (entity.generation & 1) && entity.index < ecs->slots.count &&
           ecs->slots.items[entity.index].generation == entity.generation;
}

static inline TsEcsMask ts_ecs_mask(const TsEcs *ecs, TsEntity entity)
{
    return ts_ecs_alive(ecs, entity) ? ecs->slots.items[entity.index].mask : 0;
}

static inline bool ts_ecs_has(const TsEcs *ecs, TsEntity entity, uint32_t component)
{
    return ts_ecs_mask(ecs, entity) & TS_BIT(component);
}

/* These two are for a component that the entity is known to have, as from a query. */
static inline uint32_t ts_ecs_row(const TsEcs *ecs, TsEntity entity, uint32_t component)
{
    return ecs->stores[component].rows[entity.index];
}

static inline void *ts_ecs_at(const TsEcs *ecs, TsEntity entity, uint32_t component)
{
    const TsEcsSet *store = &ecs->stores[component];
    return store->data + (size_t)ts_ecs_row(ecs, entity, component) * store->size;
}

/* NULL when the entity is gone or lacks the component. */
static inline void *ts_ecs_get(const TsEcs *ecs, TsEntity entity, uint32_t component)
{
    return ts_ecs_has(ecs, entity, component) ? ts_ecs_at(ecs, entity, component) : NULL;
}

/* Everything that has a component, in the order of ts_ecs_column. */
static inline TsEcsRows ts_ecs_holders(const TsEcs *ecs, uint32_t component)
{
    return (TsEcsRows){ecs->stores[component].entities, ecs->stores[component].count};
}

/* The packed array of a component, or the one value of a singleton. */
static inline void *ts_ecs_column(const TsEcs *ecs, uint32_t component)
{
    return ecs->stores[component].data;
}

#endif
