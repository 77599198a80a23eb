/* Nodes that wait for a time or an event. Their time is the agent's clock, which stands still while
 * it sleeps. */
#include "brain/agent.h"
#include "brain/composites.h"

typedef struct Timed {
    double seconds;
} Timed;

static const TsField TIMED[] = {
    {TS_NUMBER(Timed, seconds, "seconds"), "1", 0, 1e6, N_("s"), N_("How long.")},
};

static double seconds_of(const TsNode *node)
{
    return ((const Timed *)node->settings)->seconds;
}

static uint32_t ticks_of(const TsAgent *agent, double seconds)
{
    return (uint32_t)ts_floor(seconds * agent->ticks_per_second + 0.5);
}

static TsStatus wait_for(TsAgent *agent, const TsNode *node)
{
    return ts_agent_has_waited(agent, ts_node_age(agent, node), seconds_of(node)) ? TS_SUCCESS
                                                                                  : TS_RUNNING;
}

static TsStatus in_state(TsAgent *agent, const TsNode *node)
{
    uint32_t ticks = ts_agent_ticks_in_state(agent);
    TS_EXPLAIN(agent, node, _("%s s in the state, needs %s"),
               TS_SHOWN((double)ticks / agent->ticks_per_second), TS_SHOWN(seconds_of(node)));
    return ts_status_of(ts_agent_has_waited(agent, ticks, seconds_of(node)));
}

static TsStatus timeout(TsAgent *agent, const TsNode *node)
{
    if (ts_agent_has_waited(agent, ts_node_age(agent, node), seconds_of(node))) {
        TS_EXPLAIN(agent, node, _("the time ran out"));
        return TS_FAILURE;
    }
    return ts_node_run_in_turn(agent, node, ts_node_memory(agent, node) + 1, TS_SUCCESS);
}

/* The wait is set on every step that the children run, so it also follows an abort. */
static TsStatus cooldown(TsAgent *agent, const TsNode *node)
{
    uint32_t *ready = ts_node_lasting_memory(agent, node);
    uint32_t clock = agent->memory->clock;
    if (ts_node_is_starting(agent, node) && clock < *ready) {
        TS_EXPLAIN(agent, node, _("ready in %s s"),
                   TS_SHOWN((double)(*ready - clock) / agent->ticks_per_second));
        return TS_FAILURE;
    }
    TsStatus status = ts_node_sequence(agent, node);
    *ready = status == TS_FAILURE ? *ready : clock + ticks_of(agent, seconds_of(node));
    return status;
}

typedef struct Timer {
    TsName name;
    bool repeats;
    double seconds;
} Timer;

static const TsField TIMER[] = {
    {TS_NAME(Timer, name, "name", NOTHING), "timer", .names = TS_NAMES_TIMER,
     .help = N_("The name that its event has."), .fixed = true},
    {TS_NUMBER(Timer, seconds, "seconds"), "1", 0, 1e6, N_("s"),
     N_("How soon. At 0 it only stops the timer of that name.")},
    {TS_BOOL(Timer, repeats, "repeats"), "false", .help = N_("It starts again each time."),
     .fixed = true},
};

static void wind(const TsAgent *agent, const TsNode *node, const Timer *settings)
{
    uint32_t ticks = ticks_of(agent, settings->seconds);
    *ts_node_lasting_memory(agent, node) =
        settings->seconds > 0 ? agent->memory->clock + (ticks ? ticks : 1) : 0;
}

static TsStatus start_timer(TsAgent *agent, const TsNode *node)
{
    const Timer *settings = node->settings;
    for (size_t i = 0; i < agent->brain->clock_watchers.count; i++) {
        const TsNode *other = agent->brain->clock_watchers.items[i].node;
        if (other->kind == node->kind && ((const Timer *)other->settings)->name == settings->name) {
            *ts_node_lasting_memory(agent, other) = 0;
        }
    }
    wind(agent, node, settings);
    return TS_SUCCESS;
}

static void ring_timer(TsAgent *agent, const TsNode *node)
{
    const Timer *settings = node->settings;
    uint32_t *due = ts_node_lasting_memory(agent, node);
    if (!*due || agent->memory->clock < *due) {
        return;
    }
    *due = 0;
    if (settings->repeats) {
        TsSettingsRoom room;
        wind(agent, node, ts_node_settings(agent, node, &room));
    }
    ts_agent_hear(agent, &(TsAgentEvent){TS_ON_TIMER, agent->other, .name = settings->name});
}

typedef struct Listen {
    TsEventFilter event;
} Listen;

static const TsField LISTEN[] = {TS_EVENT_FIELDS(Listen, "signal")};

static TsStatus await_event(TsAgent *agent, const TsNode *node)
{
    return *ts_node_memory(agent, node) ? TS_SUCCESS : TS_RUNNING;
}

static void end_waiting(TsAgent *agent, const TsNode *node)
{
    if (!ts_node_is_starting(agent, node)) {
        *ts_node_memory(agent, node) = 1;
    }
}

static void react(TsAgent *agent, const TsNode *node)
{
    TsStatus status = ts_node_sequence(agent, node);
    if (agent->watch) {
        TsNodeResult *result = ts_watch_result(agent->watch, agent->brain, node);
        result->has_run = true;
        result->status = status;
        result->clock = agent->memory->clock;
    }
}

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA("wait", Timed, TIMED, N_("Does nothing for a time.")), N_("wait {seconds} s"),
     TS_NODE_TASK, wait_for, .memory_words = 1},
    {TS_SCHEMA("in-state", Timed, TIMED,
               N_("Holds once the innermost state has been active for a time.")),
     N_("{seconds} s in the state"), TS_NODE_CONDITION, in_state},
    {TS_SCHEMA("timeout", Timed, TIMED,
               N_("A sequence that is aborted, and fails, when it takes too long.")),
     N_("for at most {seconds} s: {*}"), TS_NODE_TASK, timeout, .memory_words = 2,
     .children = TS_CHILDREN_IN_TURN},
    {TS_SCHEMA(
         "cooldown", Timed, TIMED,
         N_("A sequence that fails for a time after it has run, also across changes of state.")),
     N_("at most every {seconds} s: {*}"), TS_NODE_TASK, cooldown, .memory_words = 1,
     .children = TS_CHILDREN_IN_TURN, .lasting_words = 1, .as_children = true},
    {TS_SCHEMA("timer", Timer, TIMER,
               N_("Starts a timer anew, which raises the event \"timer\" in whatever state.")),
     N_("timer {name} in {seconds} s"), TS_NODE_ACTION, start_timer, .lasting_words = 1,
     .watch_clock = ring_timer},
    {TS_SCHEMA("await", Listen, LISTEN, N_("Does nothing until an event comes.")),
     N_("wait for {on} {name}"), TS_NODE_TASK, await_event, .memory_words = 1, .hear = end_waiting},
    {TS_SCHEMA("when", Listen, LISTEN,
               N_("While its state is active, runs its children in turn on each such event, before "
                  "any transition and without leaving the state.")),
     N_("on {on} {name}: {*}"), TS_NODE_ACTION, .children = TS_CHILDREN_IN_TURN, .parent = "state",
     .hear = react},
};

const TsNodeGroup TS_TIMING_NODES = {KINDS, TS_COUNT(KINDS), N_("Time and events")};
