/* Whether entities are active at all, and what time alone does to them. */
#include "sim/systems/systems.h"

/* A family sleeps and wakes as one. */
static void wake_or_sleep(TsWorld *world, TsEntity entity, TsBox view)
{
    TsEntity root = ts_family_root(world, entity);
    TsEntity sleeper = ts_ecs_has(&world->ecs, root, TS_SLEEP) ? root : entity;
    const TsSleep *sleep = MAYBE(TsSleep, TS_SLEEP, sleeper);
    bool is_near = !sleep || ts_box_touches(ts_box_grown(view, sleep->margin),
                                            ts_world_bounds(world, sleeper));
    bool is_asleep = ts_ecs_has(&world->ecs, entity, TS_ASLEEP);
    if (is_near && is_asleep) {
        ts_ecs_remove(&world->ecs, entity, TS_ASLEEP);
    } else if (!is_near && !is_asleep) {
        ts_ecs_add(&world->ecs, entity, TS_ASLEEP, NULL);
    }
}

void ts_wake_and_sleep(TsWorld *world)
{
    TsBox view = ts_world_view(world);
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_SLEEP)) {
        wake_or_sleep(world, entity, view);
    }
    TS_EACH (child, ts_ecs_holders(&world->ecs, TS_PARENT)) {
        wake_or_sleep(world, child, view);
    }
}

void ts_thaw(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_FROZEN)) {
        if (COMPONENT(TsFrozen, TS_FROZEN, entity)->ticks-- <= 0) {
            ts_ecs_remove(&world->ecs, entity, TS_FROZEN);
        }
    }
}

void ts_age(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_LIFETIME)) {
        TsLifetime *lifetime = COMPONENT(TsLifetime, TS_LIFETIME, entity);
        if (lifetime->age++ >= ts_ticks(lifetime->seconds)) {
            ts_vanish(world, entity);
        }
    }
}

void ts_drift(TsWorld *world)
{
    uint32_t count = ts_ecs_query(&world->ecs, TS_QUERY_DRIFTING).count;
    TsVec *restrict positions = ts_ecs_column(&world->ecs, TS_POSITION);
    const TsVec *restrict velocities = ts_ecs_column(&world->ecs, TS_VELOCITY);
#pragma GCC unroll 4
    for (uint32_t i = 0; i < count; i++) {
        positions[i] = ts_vec_along(positions[i], velocities[i], TS_STEP_SECONDS);
    }
}
