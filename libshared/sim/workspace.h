/* What the systems share during one step. None of it is state: each part is emptied or rebuilt
 * before a step reads it, and is kept only so that its storage is reused. */
#ifndef TS_SIM_WORKSPACE_H
#define TS_SIM_WORKSPACE_H

#include "brain/agent.h"
#include "brain/script.h"
#include "physics/space.h"
#include "sim/queries.h"
#include "sim/world.h"

typedef struct TsPendingEvent {
    TsEntity listener;
    TsAgentEvent event;
} TsPendingEvent;

/* A victim that a hit box has reached, and how soon along its way. */
typedef struct TsReached {
    TsEntity victim;
    double order;
} TsReached;

/* A body that stands on a dynamic one. */
typedef struct TsRider {
    double y; /* of its feet */
    uint32_t row;
} TsRider;

/* An entity that the running system has spawned, which has no components until that ends. */
typedef struct TsUnborn {
    uint64_t tags;
    TsBox box;
} TsUnborn;

struct TsWorkspace {
    const TsCommands *commands;
    TsReport *report;
    TsIndex warned;

    TsSpace space;
    TS_ARRAY(TsPendingEvent) events;
    size_t heard; /* how many of them */
    TsEntities collected;
    TS_ARRAY(uint64_t) bundle;

    TsGrid bodies;           /* its ids are rows of the body store */
    TS_ARRAY(TsVec) shifts;  /* how far each has moved in this step */
    TS_ARRAY(bool) standing; /* of those that fall: on the ground before this step, or since */
    TS_ARRAY(TsRider) riders;
    TsPairs pairs;
    TS_ARRAY(TsContact) contacts;

    TsGrid victims; /* its ids are rows of the health store */
    bool victims_ready;
    size_t victims_tried; /* since then */
    TsIds ids;
    TsShapes hit_shapes, hurt_shapes;
    TS_ARRAY(TsReached) reached;
    TsIndex struck; /* finds an attacker and a victim in the world's `strikes` */

    uint64_t listed_tags;
    TsEntities tagged[64];
    TS_ARRAY(TsUnborn) unborn;
    TsIndex broods; /* how many living entities each owner has */
    bool broods_ready;

    TsNavGrid nav;
    bool nav_ready;
    TsScriptHost *scripts;
};

/* Queues an event for the entity's brain, which hears it later in this step. */
void ts_raise(TsWorld *world, TsEntity listener, TsBrainEvent kind, TsEntity other, TsName name);

/* True the first time that it is asked about `subject` in a world's life. */
bool ts_should_warn(TsWorld *world, uint64_t subject);

/* `COMPONENT(TsBody, TS_BODY, entity)` with `world` in scope. MAYBE gives NULL for one that the
 * entity lacks. NOLINTBEGIN(bugprone-macro-parentheses) */
#define COMPONENT(Type, id, entity) ((Type *)ts_ecs_at(&world->ecs, entity, id))
#define MAYBE(Type, id, entity) ((Type *)ts_ecs_get(&world->ecs, entity, id))

/* Runs the statement that follows for each entity of a TsEcsRows. */
#define TS_EACH(entity, rows)                                                                      \
    for (TsEcsRows left = (rows); left.count; left.count--, left.entities++)                       \
        for (TsEntity entity = *left.entities, *once = &entity; once; once = NULL)
/* NOLINTEND(bugprone-macro-parentheses) */

/* For a function that only prefetches. Unless it is inlined, gcc drops its calls as useless. */
#define TS_PREFETCHER static inline __attribute__((always_inline))

static inline TsVec ts_position(const TsWorld *world, TsEntity entity)
{
    return *COMPONENT(TsVec, TS_POSITION, entity);
}

/* Whether it exists and is neither dead nor asleep. */
static inline bool ts_is_about(const TsWorld *world, TsEntity entity)
{
    TsEcsMask mask = ts_ecs_mask(&world->ecs, entity);
    return mask && !(mask & (TS_BIT(TS_DEAD) | TS_BIT(TS_ASLEEP)));
}

static inline void ts_count_down(int32_t *ticks)
{
    *ticks -= *ticks > 0;
}

#endif
