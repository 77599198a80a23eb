/* Lets brains think, and tells them what happened. */
#include "base/i18n.h"
#include "sim/senses.h"
#include "sim/systems/systems.h"

/* Reactions may raise more events. They are cut off after this many rounds. */
enum { MOST_ROUNDS = 16 };

void ts_watch_targets(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_query(&world->ecs, TS_QUERY_THINKING)) {
        TsTarget *target = COMPONENT(TsTarget, TS_TARGET, entity);
        if (!target->entity.generation) {
            continue;
        }
        bool seen = ts_is_about(world, target->entity) &&
                    (target->range == 0 ||
                     ts_vec_distance(ts_position(world, target->entity),
                                     ts_position(world, entity)) <= target->range + TS_SLOP) &&
                    ts_has_clear_line(world, entity, target->entity);
        target->seen_at = seen ? ts_position(world, target->entity) : target->seen_at;
        target->unseen = seen ? 0 : target->unseen + (target->unseen < INT32_MAX);
    }
}

/* False for an entity without a brain. */
static bool make_agent(TsWorld *world, TsEntity entity, TsAgent *agent)
{
    TsBrainComponent *mind = MAYBE(TsBrainComponent, TS_BRAIN, entity);
    agent->brain = mind ? ts_content_brain(world->content, mind->source) : NULL;
    if (!agent->brain) {
        return false;
    }
    agent->memory = &mind->memory;
    agent->ecs = &world->ecs;
    agent->entity = entity;
    agent->mask = ts_ecs_mask(&world->ecs, entity);
    agent->host = world;
    agent->ticks_per_second = TS_TICKS_PER_SECOND;
    agent->other = (TsEntity){0};
    agent->trail_length = agent->unticked = 0;
    return true;
}

static void warn_if_endless(TsWorld *world, const TsAgent *agent)
{
    if (agent->trail_length < TS_AGENT_MOST_TRANSITIONS ||
        !ts_should_warn(world, ts_hash_text(TS_HASH_SEED, agent->brain->path))) {
        return;
    }
    const TsState *last = agent->trail[agent->trail_length - 1];
    uint32_t start = agent->trail_length - 2;
    while (start > 0 && agent->trail[start] != last) {
        start--;
    }
    TsBuffer trail = {0};
    for (uint32_t i = start; i < agent->trail_length; i++) {
        ts_buffer_printf(&trail, "%s%s", i > start ? " → " : "", agent->trail[i]->name);
    }
    ts_warn(world->work->report, agent->brain->path, last->line,
            _("transitions went on without end within one step, and were cut off: %s"),
            ts_buffer_text(&trail));
    ts_buffer_free(&trail);
}

void ts_think(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_query(&world->ecs, TS_QUERY_THINKING)) {
        TsAgent agent;
        if (make_agent(world, entity, &agent)) {
            ts_agent_think(&agent);
            warn_if_endless(world, &agent);
        }
    }
}

void ts_raise(TsWorld *world, TsEntity listener, TsBrainEvent kind, TsEntity other, TsName marker)
{
    if (ts_ecs_has(&world->ecs, listener, TS_BRAIN)) {
        const TsTags *tags = MAYBE(TsTags, TS_TAGS, other);
        ts_array_push(&world->work->events,
                      (TsPendingEvent){listener, {kind, other, tags ? tags->names : 0, marker}});
    }
}

void ts_hear_events(TsWorld *world)
{
    size_t next = 0;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        for (size_t end = world->work->events.count; next < end; next++) {
            TsPendingEvent pending = world->work->events.items[next];
            TsAgent agent;
            if (make_agent(world, pending.listener, &agent)) {
                ts_agent_hear(&agent, &pending.event);
                warn_if_endless(world, &agent);
            }
        }
    }
}
