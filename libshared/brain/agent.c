/* Runs state machines. */
#include "brain/agent.h"

static void run_all(TsAgent *agent, TsNodes nodes)
{
    for (uint32_t i = 0; i < nodes.count; i++) {
        ts_node_run(agent, &nodes.items[i]);
    }
}

static inline const TsState *innermost(const TsAgent *agent)
{
    return agent->brain->states.items[agent->memory->state - 1];
}

static bool is_active(const TsAgent *agent, const TsState *state)
{
    return innermost(agent)->path[state->depth] == state;
}

/* `before` is the state that is left for it. NULL keeps what it remembers, as on coming back. */
static void enter_one(TsAgent *agent, const TsState *state, const TsState *before)
{
    if (state->came_from && before && before->path[state->depth] != state) {
        agent->memory->words[state->came_from] = before->index + 1;
    }
    agent->memory->state = state->index + 1;
    agent->memory->words[state->word] = agent->memory->clock;
    if (agent->watch) {
        ts_watch_attend(agent->watch, agent->brain);
        ts_watch_pass(agent->watch, (TsSite){state->file, state->place});
    }
    run_all(agent, state->enter);
}

/* Enters the states on the way to `target`, from `depth` down, and then its initial ones. */
static void enter(TsAgent *agent, const TsState *target, uint32_t depth, const TsState *before)
{
    agent->unticked = depth < agent->unticked ? depth : agent->unticked;
    for (; depth <= target->depth; depth++) {
        enter_one(agent, target->path[depth], before);
    }
    for (const TsState *state = target->initial; state; state = state->initial) {
        enter_one(agent, state, before);
    }
}

static void leave_from(TsAgent *agent, uint32_t outermost)
{
    const TsState *from = innermost(agent);
    for (uint32_t depth = from->depth + 1; depth-- > outermost;) {
        const TsState *state = from->path[depth];
        for (uint32_t i = 0; i < state->body.count; i++) {
            ts_node_abort(agent, &state->body.items[i]);
        }
        run_all(agent, state->exit);
        agent->memory->words[state->word] = 0;
    }
}

/* A target that is active already is left and entered again. */
static void fire(TsAgent *agent, const TsTransition *transition, const TsState *target)
{
    const TsState *from = innermost(agent);
    uint32_t parting = 1;
    while (parting < target->depth && from->path[parting] == target->path[parting]) {
        parting++;
    }
    if (agent->watch) {
        ts_watch_add_firing(agent->watch,
                            (TsFiring){transition, from, target, agent->memory->clock});
        ts_watch_pass(agent->watch, (TsSite){transition->node.file, transition->node.place});
    }
    leave_from(agent, parting);
    run_all(agent, transition->actions);
    agent->trail[agent->trail_length++] = target;
    enter(agent, target, parting, transition->leads_back ? NULL : from);
}

static bool is_due(TsAgent *agent, TsWay way)
{
    const TsNode *node = &way.transition->node;
    uint32_t since = agent->memory->words[way.from->word];
    uint32_t ticks = agent->memory->clock - since;
    TsSettingsRoom room;
    const TsTransitionFields *fields =
        node->bindings ? ts_node_settings_since(agent, node, since, &room) : node->settings;
    /* Rounded down, so that it never seems to have waited long enough. */
    TS_EXPLAIN(agent, node, _("%s s in the state, needs %s"),
               TS_SHOWN(floor(10.0 * ticks / agent->ticks_per_second) / 10),
               TS_SHOWN(fields->after));
    return ts_agent_has_waited(agent, ticks, fields->after);
}

static inline bool holds(TsAgent *agent, TsWay way)
{
    if (way.transition->is_timed && !is_due(agent, way)) {
        return false;
    }
    const TsNode *condition = way.transition->node.children.items;
    for (uint32_t left = way.transition->node.children.count; left; left--, condition++) {
        TsStatus status = ts_node_run(agent, condition);
        if (agent->watch) {
            ts_explain_by(agent, &way.transition->node, condition);
        }
        if (status != TS_SUCCESS) {
            return false;
        }
    }
    return true;
}

static bool take(TsAgent *agent, TsWay way)
{
    const TsTransition *transition = way.transition;
    uint32_t before = transition->leads_back ? agent->memory->words[way.from->came_from] : 0;
    const TsState *target = before ? agent->brain->states.items[before - 1] : transition->to;
    if (!target) {
        TS_EXPLAIN(agent, &transition->node, _("there is no state to go back to"));
        return false;
    }
    fire(agent, transition, target);
    return true;
}

static bool try_watched(TsAgent *agent, TsWay way)
{
    TsNodeResult *result = ts_watch_result(agent->watch, agent->brain, &way.transition->node);
    *result = (TsNodeResult){true, .status = TS_FAILURE, .clock = agent->memory->clock};
    result->status = ts_status_of(holds(agent, way) && take(agent, way));
    return result->status == TS_SUCCESS;
}

static inline bool try_way(TsAgent *agent, TsWay way)
{
    return agent->watch ? try_watched(agent, way) : holds(agent, way) && take(agent, way);
}

static bool may_fire(const TsAgent *agent)
{
    return agent->trail_length < TS_AGENT_MOST_TRANSITIONS;
}

/* Returns the innermost state. */
static inline const TsState *settle(TsAgent *agent)
{
    const TsState *state = innermost(agent);
    for (const TsWay *way = state->ways; way->transition && may_fire(agent);) {
        if (try_way(agent, *way++)) {
            state = innermost(agent);
            way = state->ways;
        }
    }
    return state;
}

static bool matches(const TsEventFilter *wanted, const TsAgentEvent *event)
{
    return wanted->on == event->kind && (!wanted->tag || (wanted->tag & event->other_tags)) &&
           (!wanted->name || wanted->name == event->name);
}

static bool try_each(TsAgent *agent, TsTransitions transitions, const TsState *from,
                     const TsAgentEvent *event)
{
    for (uint32_t i = 0; i < transitions.count; i++) {
        const TsTransition *transition = &transitions.items[i];
        if (matches(transition->node.settings, event) &&
            try_way(agent, (TsWay){transition, from})) {
            return true;
        }
    }
    return false;
}

static void tell_listeners(TsAgent *agent, const TsAgentEvent *event)
{
    for (size_t i = 0; i < agent->brain->listeners.count; i++) {
        TsDuty listener = agent->brain->listeners.items[i];
        if (matches(listener.node->settings, event) && is_active(agent, listener.state)) {
            listener.node->kind->hear(agent, listener.node);
        }
    }
}

/* Offers an event to `state`, then to the states around it. Returns whether a transition took it.
 */
static bool offer(TsAgent *agent, const TsState *state, const TsAgentEvent *event)
{
    if (!(agent->brain->events >> event->kind & 1)) {
        return false;
    }
    tell_listeners(agent, event);
    for (uint32_t depth = state->depth + 1; depth-- > 0 && may_fire(agent);) {
        const TsState *from = state->path[depth];
        if (try_each(agent, from->transitions, from, event) ||
            (depth && try_each(agent, state->path[depth - 1]->from_any, from, event))) {
            settle(agent);
            return true;
        }
    }
    return false;
}

/* A task has ended. Returns whether its state was left for that. */
static bool report_done(TsAgent *agent, TsDuty duty, bool was_running)
{
    agent->unticked = duty.state->depth + 1;
    if (offer(agent, duty.state, &(TsAgentEvent){TS_ON_DONE})) {
        return true;
    }
    /* Starting anew at once gives a looping sequence exactly the period of its waits. */
    if (was_running) {
        ts_node_run(agent, duty.node);
    }
    return false;
}

/* After a transition, the states that were entered have all their nodes still to run, and a state
 * that stays has those after `last`. */
static const TsDuty *resume(const TsAgent *agent, TsDuty last)
{
    const TsDuty *duty = innermost(agent)->duties;
    while (duty->node && duty->state->depth < agent->unticked &&
           (duty->state != last.state || duty->node <= last.node)) {
        duty++;
    }
    return duty;
}

static void start(TsAgent *agent)
{
    if (agent->brain->seed_word) {
        agent->memory->words[agent->brain->seed_word] = (uint32_t)ts_random_next(agent->dice);
    }
    enter(agent, agent->brain->states.items[0], 0, NULL);
    offer(agent, innermost(agent), &(TsAgentEvent){TS_ON_SPAWNED});
}

static inline void advance_clock(TsAgent *agent)
{
    if (agent->memory->state) {
        agent->memory->clock++;
    } else {
        start(agent);
    }
    for (size_t i = 0; i < agent->brain->clock_watchers.count; i++) {
        const TsNode *node = agent->brain->clock_watchers.items[i].node;
        node->kind->watch_clock(agent, node);
    }
}

void ts_agent_think(TsAgent *agent)
{
    advance_clock(agent);
    if (agent->brain->listeners.count) {
        tell_listeners(agent, &(TsAgentEvent){TS_ON_ANY_STEP});
    }
    for (const TsDuty *next = settle(agent)->duties; next->node;) {
        TsDuty duty = *next++;
        bool was_running = agent->memory->words[duty.node->word] == duty.node->id;
        if (ts_node_run(agent, duty.node) != TS_RUNNING && duty.node->kind->role == TS_NODE_TASK &&
            report_done(agent, duty, was_running && duty.node->role == TS_NODE_TASK)) {
            next = resume(agent, duty);
        }
    }
}

void ts_agent_hear(TsAgent *agent, const TsAgentEvent *event)
{
    if (!agent->memory->state) {
        start(agent);
    }
    agent->other = event->other;
    offer(agent, innermost(agent), event);
}

TsStatus ts_agent_play(TsAgent *agent)
{
    advance_clock(agent);
    return ts_node_run(agent, &agent->brain->states.items[0]->body.items[0]);
}

void ts_agent_quit(TsAgent *agent)
{
    if (agent->memory->state) {
        leave_from(agent, 0);
    }
    *agent->memory = (TsBrainMemory){0};
}

bool ts_agent_is_busy(const TsBrain *brain, const TsBrainMemory *memory)
{
    const TsState *state = ts_agent_state(brain, memory);
    for (const TsDuty *duty = state ? state->duties : NULL; duty && duty->node; duty++) {
        if (duty->node->role == TS_NODE_TASK && memory->words[duty->node->word] == duty->node->id) {
            return true;
        }
    }
    return false;
}
