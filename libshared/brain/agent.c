#include "brain/agent.h"

static void end_task(TsAgent *agent, const TsNode *node)
{
    for (uint32_t i = 0; i < node->children.count; i++) {
        ts_node_abort(agent, &node->children.items[i]);
    }
    if (node->kind->exit) {
        node->kind->exit(agent, node);
    }
    memset(&agent->memory->words[node->word], 0,
           (1U + node->kind->memory_words) * sizeof(uint32_t));
}

void ts_node_abort(TsAgent *agent, const TsNode *node)
{
    if (node->kind->role == TS_NODE_TASK && !ts_node_is_starting(agent, node)) {
        end_task(agent, node);
    }
}

TsStatus ts_node_run(TsAgent *agent, const TsNode *node)
{
    const TsNodeKind *kind = node->kind;
    if (kind->needs & ~agent->mask) {
        return TS_FAILURE;
    }
    TsStatus status = kind->tick(agent, node);
    if (status == TS_RUNNING) {
        agent->memory->words[node->word] = node->id;
    } else if (kind->role == TS_NODE_TASK) {
        end_task(agent, node);
    }
    return status;
}

static void run_all(TsAgent *agent, TsNodes nodes)
{
    for (uint32_t i = 0; i < nodes.count; i++) {
        ts_node_run(agent, &nodes.items[i]);
    }
}

static const TsState *innermost(const TsAgent *agent)
{
    return agent->brain->states.items[agent->memory->state - 1];
}

static void enter_one(TsAgent *agent, const TsState *state)
{
    agent->memory->state = state->index + 1;
    agent->memory->words[state->word] = agent->memory->clock;
    run_all(agent, state->enter);
}

/* Enters the states on the way to `target`, from `depth` down, and then its initial ones. */
static void enter(TsAgent *agent, const TsState *target, uint32_t depth)
{
    agent->unticked = depth < agent->unticked ? depth : agent->unticked;
    for (; depth <= target->depth; depth++) {
        enter_one(agent, target->path[depth]);
    }
    for (const TsState *state = target->initial; state; state = state->initial) {
        enter_one(agent, state);
    }
}

static void leave_one(TsAgent *agent, const TsState *state)
{
    for (uint32_t i = 0; i < state->body.count; i++) {
        ts_node_abort(agent, &state->body.items[i]);
    }
    run_all(agent, state->exit);
    agent->memory->words[state->word] = 0;
}

/* A target that is active already is left and entered again. */
static void fire(TsAgent *agent, const TsTransition *transition)
{
    const TsState *from = innermost(agent);
    const TsState *target = transition->to;
    uint32_t parting = 1;
    while (parting < target->depth && from->path[parting] == target->path[parting]) {
        parting++;
    }
    for (uint32_t depth = from->depth; depth >= parting; depth--) {
        leave_one(agent, from->path[depth]);
    }
    run_all(agent, transition->actions);
    agent->trail[agent->trail_length++] = target;
    enter(agent, target, parting);
}

static bool holds(TsAgent *agent, const TsTransition *transition, const TsState *from,
                  const TsAgentEvent *event)
{
    const TsTransitionFields *wanted = &transition->fields;
    if (wanted->on != event->kind || (wanted->tag && !(wanted->tag & event->other_tags)) ||
        (wanted->marker && wanted->marker != event->marker) ||
        !ts_agent_has_waited(agent, agent->memory->words[from->word], &wanted->after)) {
        return false;
    }
    for (uint32_t i = 0; i < transition->conditions.count; i++) {
        if (ts_node_run(agent, &transition->conditions.items[i]) != TS_SUCCESS) {
            return false;
        }
    }
    return true;
}

static bool try_own(TsAgent *agent, const TsState *state, const TsAgentEvent *event)
{
    for (uint32_t i = 0; i < state->transitions.count; i++) {
        if (holds(agent, &state->transitions.items[i], state, event)) {
            fire(agent, &state->transitions.items[i]);
            return true;
        }
    }
    return false;
}

/* A lasting condition must not enter its state over and over, but each event may. */
static bool try_any(TsAgent *agent, const TsState *state, const TsAgentEvent *event)
{
    TsTransitions any = state->depth ? state->path[state->depth - 1]->from_any : (TsTransitions){0};
    for (uint32_t i = 0; i < any.count; i++) {
        const TsState *target = any.items[i].to;
        bool is_active = innermost(agent)->path[target->depth] == target;
        if ((!is_active || event->kind != TS_ON_ANY_STEP) &&
            holds(agent, &any.items[i], state, event)) {
            fire(agent, &any.items[i]);
            return true;
        }
    }
    return false;
}

static bool may_fire(const TsAgent *agent)
{
    return agent->trail_length < TS_AGENT_MOST_TRANSITIONS;
}

static void settle(TsAgent *agent)
{
    static const TsAgentEvent step = {TS_ON_ANY_STEP};
    for (bool fired = true; fired && may_fire(agent);) {
        const TsState *active = innermost(agent);
        fired = false;
        for (uint32_t depth = 0; !fired && depth <= active->depth; depth++) {
            fired = try_any(agent, active->path[depth], &step) ||
                    try_own(agent, active->path[depth], &step);
        }
    }
}

/* Offers an event to `state`, then to the states around it. */
static bool offer(TsAgent *agent, const TsState *state, const TsAgentEvent *event)
{
    if (!(agent->brain->events >> event->kind & 1) || !may_fire(agent)) {
        return false;
    }
    for (uint32_t depth = state->depth + 1; depth-- > 0;) {
        if (try_own(agent, state->path[depth], event) ||
            try_any(agent, state->path[depth], event)) {
            settle(agent);
            return true;
        }
    }
    return false;
}

/* Stops early when the state is left. */
static void run_body(TsAgent *agent, const TsState *state)
{
    for (uint32_t i = 0; i < state->body.count && agent->unticked > state->depth; i++) {
        const TsNode *node = &state->body.items[i];
        bool is_task = node->kind->role == TS_NODE_TASK;
        bool was_running = is_task && !ts_node_is_starting(agent, node);
        if (ts_node_run(agent, node) == TS_RUNNING || !is_task) {
            continue;
        }
        /* Starting anew at once gives a looping sequence exactly the period of its waits. */
        if (!offer(agent, state, &(TsAgentEvent){TS_ON_DONE}) && was_running) {
            ts_node_run(agent, node);
        }
    }
}

void ts_agent_think(TsAgent *agent)
{
    if (agent->memory->state) {
        agent->memory->clock++;
    } else {
        enter(agent, agent->brain->states.items[0], 0);
    }
    settle(agent);
    for (agent->unticked = 0; agent->unticked <= innermost(agent)->depth;) {
        run_body(agent, innermost(agent)->path[agent->unticked++]);
    }
}

void ts_agent_hear(TsAgent *agent, const TsAgentEvent *event)
{
    if (!agent->memory->state) {
        enter(agent, agent->brain->states.items[0], 0);
    }
    agent->other = event->other;
    offer(agent, innermost(agent), event);
}
