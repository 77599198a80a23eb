/* Runs a brain for one entity. A TsAgent is made on the stack for each call.
 *
 * In a step, transitions are tried first, from the outermost state inward and again after each that
 * fires. Then the nodes of each active state run. A task that ends raises `done`, and starts anew
 * if no transition takes that. An event reaches every listening node, and then the transitions from
 * the innermost state outward. Leaving a state aborts its tasks, and an aborted task always exits.
 */
#ifndef TS_BRAIN_AGENT_H
#define TS_BRAIN_AGENT_H

#include "brain/memory.h"
#include "brain/watch.h"

enum { TS_AGENT_MOST_TRANSITIONS = 16 };

typedef struct TsAgentEvent {
    TsBrainEvent kind;
    TsEntity other;
    uint64_t other_tags;
    TsName name; /* of the marker, timer or signal */
} TsAgentEvent;

struct TsAgent {
    const TsBrain *brain;
    TsBrainMemory *memory;
    TsEcs *ecs;
    TsEntity entity;
    TsComponentSet lacks; /* from ts_agent_lacks */
    void *host;           /* for the nodes */
    int32_t ticks_per_second;
    TsRandom *dice, *cosmetic_dice;
    TsWatch *watch; /* or NULL */

    TsEntity other; /* of the event being handled */
    uint32_t trail_length;
    uint32_t unticked; /* the depth from which the states' nodes have still to run */
    /* The states entered in this call. When it is full, transitions were cut off as endless. */
    const TsState *trail[TS_AGENT_MOST_TRANSITIONS];
};

/* For an entity with these components. */
static inline TsComponentSet ts_agent_lacks(TsEcsMask mask, const TsWatch *watch)
{
    return ~mask & (watch ? UINT64_MAX : ~TS_CARE_WATCHED);
}

/* One step. The first enters the initial states. */
void ts_agent_think(TsAgent *agent);

void ts_agent_hear(TsAgent *agent, const TsAgentEvent *event);

/* One step of a brain from ts_brain_compile_sequence, which is over unless it is still running. */
TsStatus ts_agent_play(TsAgent *agent);

/* Aborts all that runs, and exits every state. */
void ts_agent_quit(TsAgent *agent);

/* NULL before the first step. */
static inline const TsState *ts_agent_state(const TsBrain *brain, const TsBrainMemory *memory)
{
    return memory->state ? brain->states.items[memory->state - 1] : NULL;
}

/* Whether a task of an active state has yet to end. */
bool ts_agent_is_busy(const TsBrain *brain, const TsBrainMemory *memory);

/* The rest is for nodes. */
TsStatus ts_node_run_with_care(TsAgent *agent, const TsNode *node);
void ts_node_end(TsAgent *agent, const TsNode *node);

static inline TsStatus ts_node_tick(TsAgent *agent, const TsNode *node)
{
    TsStatus status = node->tick(agent, node);
    if (status == TS_RUNNING) {
        agent->memory->words[node->word] = node->id;
    } else if (node->role == TS_NODE_TASK) {
        ts_node_end(agent, node);
    }
    return status;
}

static inline TsStatus ts_node_run(TsAgent *agent, const TsNode *node)
{
    return node->care & agent->lacks ? ts_node_run_with_care(agent, node)
                                     : ts_node_tick(agent, node);
}

/* Runs the children from `*next` on, for as long as they end with `going_on`. */
TsStatus ts_node_run_in_turn(TsAgent *agent, const TsNode *node, uint32_t *next, TsStatus going_on);

/* Does nothing to a node that is not running. */
void ts_node_abort(TsAgent *agent, const TsNode *node);

/* Room for any node's settings. */
typedef struct TsSettingsRoom {
    _Alignas(8) char bytes[TS_NODE_MOST_SETTINGS];
} TsSettingsRoom;

/* The settings of a node that is not being run, with their expressions worked out. */
const void *ts_node_settings(const TsAgent *agent, const TsNode *node, TsSettingsRoom *room);

/* Likewise, with the same random numbers for as long as `since` is the same. */
const void *ts_node_settings_since(const TsAgent *agent, const TsNode *node, uint32_t since,
                                   TsSettingsRoom *room);

static inline uint32_t *ts_node_memory(const TsAgent *agent, const TsNode *node)
{
    return &agent->memory->words[node->word + 1];
}

static inline uint32_t *ts_node_lasting_memory(const TsAgent *agent, const TsNode *node)
{
    return &agent->memory->words[node->lasting];
}

/* True during a task's first tick, and for any other node. */
static inline bool ts_node_is_starting(const TsAgent *agent, const TsNode *node)
{
    return node->role != TS_NODE_TASK || agent->memory->words[node->word] != node->id;
}

/* Steps since the task started. It keeps that moment in its first word. */
static inline uint32_t ts_node_age(const TsAgent *agent, const TsNode *node)
{
    uint32_t *since = ts_node_memory(agent, node);
    *since = ts_node_is_starting(agent, node) ? agent->memory->clock : *since;
    return agent->memory->clock - *since;
}

/* Whether so many steps make that time, rounded to whole steps. */
static inline bool ts_agent_has_waited(const TsAgent *agent, uint32_t ticks, double seconds)
{
    return ticks + 0.5 > seconds * agent->ticks_per_second;
}

static inline uint32_t ts_agent_ticks_in_state(const TsAgent *agent)
{
    const TsState *state = ts_agent_state(agent->brain, agent->memory);
    return state ? agent->memory->clock - agent->memory->words[state->word] : 0;
}

static inline TsStatus ts_status_of(bool success)
{
    return success ? TS_SUCCESS : TS_FAILURE;
}

#endif
