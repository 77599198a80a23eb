/* Lets brains think, and tells them what happened. */
#include "base/i18n.h"
#include "sim/senses.h"
#include "sim/systems/systems.h"

/* Reactions may raise more events. They are cut off after this many rounds, or this many in all. */
enum { MOST_ROUNDS = 16, MOST_EVENTS = 1 << 20 };

enum { LOOKAHEAD = 6 };

void ts_watch_target(TsWorld *world, TsEntity entity)
{
    TsTarget *target = COMPONENT(TsTarget, TS_TARGET, entity);
    if (!target->entity.generation) {
        return;
    }
    bool seen = ts_is_about(world, target->entity) &&
                (target->range == 0 ||
                 ts_vec_distance(ts_position(world, target->entity), ts_position(world, entity)) <=
                     target->range + TS_SLOP) &&
                (target->sensed || ts_has_clear_line(world, entity, target->entity));
    target->seen_at = seen ? ts_position(world, target->entity) : target->seen_at;
    target->unseen = seen ? 0 : target->unseen + (target->unseen < INT32_MAX);
}

void ts_watch_targets(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_query(&world->ecs, TS_QUERY_THINKING)) {
        ts_watch_target(world, entity);
    }
}

static inline void turn_to(TsAgent *agent, TsEntity entity, TsBrainMemory *memory, TsWatch *watch)
{
    agent->memory = memory;
    agent->entity = entity;
    agent->watch = watch;
    agent->lacks = ts_agent_lacks(agent->ecs->slots.items[entity.index].mask, agent->watch);
    agent->other = (TsEntity){0};
    agent->trail_length = 0;
}

void ts_agent_begin(TsAgent *agent, TsWorld *world, TsEntity entity, const TsBrain *brain,
                    TsBrainMemory *memory)
{
    *agent = (TsAgent){brain,
                       .ecs = &world->ecs,
                       .host = world,
                       .ticks_per_second = TS_TICKS_PER_SECOND,
                       .dice = &ts_world_game(world)->random,
                       .cosmetic_dice = &ts_world_game(world)->cosmetic};
    turn_to(agent, entity, memory, NULL);
}

static void warn_of_endless(TsWorld *world, const TsAgent *agent)
{
    if (!ts_should_warn(world, ts_hash_text(TS_HASH_SEED, agent->brain->path))) {
        return;
    }
    const TsState *last = agent->trail[agent->trail_length - 1];
    uint32_t start = agent->trail_length - 2;
    while (start > 0 && agent->trail[start] != last) {
        start--;
    }
    TsBuffer trail = {0};
    for (uint32_t i = start; i < agent->trail_length; i++) {
        ts_buffer_printf(&trail, "%s%s", i > start ? " → " : "", ts_state_name(agent->trail[i]));
    }
    ts_warn(world->work->report, last->file, last->line,
            _("transitions went on without end within one step, and were cut off: %s"),
            ts_buffer_text(&trail));
    ts_buffer_free(&trail);
}

/* Agents with one brain mostly come in a row, so the agent is kept from one to the next. False for
 * an entity without a brain to run. */
static inline bool take_turn(TsWorld *world, TsEntity entity, TsAgent *agent, TsName *source)
{
    TsBrainComponent *mind = COMPONENT(TsBrainComponent, TS_BRAIN, entity);
    if (mind->source != *source) {
        *source = mind->source;
        ts_agent_begin(agent, world, entity, ts_content_brain(world->content, *source), NULL);
    }
    if (!*source || !agent->brain) {
        return false;
    }
    TsWatch *watch = world->watch;
    if (watch && !ts_entity_equal(watch->entity, entity)) {
        watch = ts_watch_for_stranger(watch, entity, agent->brain);
    }
    turn_to(agent, entity, &mind->memory, watch);
    return true;
}

/* A crowd's components do not fit the cache, and one turn is too long for the processor to look
 * ahead to the next by itself. */
TS_PREFETCHER void fetch_early(const TsWorld *world, TsEntity entity)
{
    const TsBrainComponent *mind = COMPONENT(TsBrainComponent, TS_BRAIN, entity);
    __builtin_prefetch(mind);
    __builtin_prefetch(&mind->memory.words[8]);
    TsEcsMask steers = TS_BIT(TS_MOVER) | TS_BIT(TS_BODY);
    if ((world->ecs.slots.items[entity.index].mask & steers) == steers) {
        const TsMover *mover = COMPONENT(TsMover, TS_MOVER, entity);
        __builtin_prefetch(&mover->speed);
        __builtin_prefetch(&mover->balked);
        __builtin_prefetch(&COMPONENT(TsBody, TS_BODY, entity)->footing.sides);
    }
}

void ts_think(TsWorld *world)
{
    TsAgent agent = {0};
    TsName source = 0;
    TsEcsRows rows = ts_ecs_query(&world->ecs, TS_QUERY_THINKING);
    for (uint32_t i = 0; i < rows.count; i++) {
        if (i + LOOKAHEAD < rows.count) {
            fetch_early(world, rows.entities[i + LOOKAHEAD]);
        }
        if (take_turn(world, rows.entities[i], &agent, &source)) {
            ts_agent_think(&agent);
            if (agent.trail_length == TS_AGENT_MOST_TRANSITIONS) {
                warn_of_endless(world, &agent);
            }
        }
    }
}

void ts_raise(TsWorld *world, TsEntity listener, TsBrainEvent kind, TsEntity other, TsName name)
{
    TsEcsMask hearing = TS_BIT(TS_BRAIN) | TS_BIT(TS_PLAYER); /* a player may have a bot */
    if (ts_ecs_mask(&world->ecs, listener) & hearing && world->work->events.count < MOST_EVENTS) {
        const TsTags *tags = MAYBE(TsTags, TS_TAGS, other);
        ts_array_push(&world->work->events,
                      (TsPendingEvent){listener, {kind, other, tags ? tags->names : 0, name}});
    }
}

static void warn_of_echo(TsWorld *world, const TsPendingEvent *pending)
{
    const TsBrainComponent *mind = MAYBE(TsBrainComponent, TS_BRAIN, pending->listener);
    const TsBrain *brain = mind ? ts_content_brain(world->content, mind->source) : NULL;
    if (brain && ts_should_warn(world, ts_hash_text(pending->event.kind, brain->path))) {
        ts_warn(world->work->report, brain->path, 0,
                _("events raised each other without end within one step, and were cut off: %s %s"),
                TS_EVENT_NAMES[pending->event.kind],
                ts_names_text(&world->content->names, pending->event.name));
    }
}

void ts_hear_events(TsWorld *world)
{
    TsWorkspace *work = world->work;
    TsAgent agent = {0};
    TsName source = 0;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        for (size_t end = work->events.count; work->heard < end; work->heard++) {
            TsPendingEvent pending = work->events.items[work->heard];
            if (ts_ecs_has(&world->ecs, pending.listener, TS_BRAIN) &&
                take_turn(world, pending.listener, &agent, &source)) {
                ts_agent_hear(&agent, &pending.event);
                if (agent.trail_length == TS_AGENT_MOST_TRANSITIONS) {
                    warn_of_endless(world, &agent);
                }
            }
        }
    }
    if (work->heard < work->events.count) {
        warn_of_echo(world, &work->events.items[work->heard]);
        work->heard = work->events.count;
    }
}
