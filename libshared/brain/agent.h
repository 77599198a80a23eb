/* Runs a brain for one entity. A TsAgent is made on the stack for each call.
 *
 * In a step, transitions are tried first, from the outermost state inward and again after each that
 * fires. Then the nodes of each active state run. A task that ends raises `done`, and starts anew
 * if no transition takes that. Events go to the innermost state first. Leaving a state aborts its
 * tasks, and an aborted task always exits. */
#ifndef TS_BRAIN_AGENT_H
#define TS_BRAIN_AGENT_H

#include "brain/brain.h"
#include "brain/memory.h"

enum { TS_AGENT_MOST_TRANSITIONS = 16 };

typedef struct TsAgentEvent {
    TsBrainEvent kind;
    TsEntity other;
    uint64_t other_tags;
    TsName marker;
} TsAgentEvent;

struct TsAgent {
    const TsBrain *brain;
    TsBrainMemory *memory;
    TsEcs *ecs;
    TsEntity entity;
    TsEcsMask mask; /* the entity's */
    void *host;     /* for the nodes */
    int32_t ticks_per_second;

    TsEntity other; /* of the event being handled */
    /* The states entered in this call. When it is full, transitions were cut off as endless. */
    const TsState *trail[TS_AGENT_MOST_TRANSITIONS];
    uint32_t trail_length;
    uint32_t unticked; /* the depth from which the states' nodes have still to run */
};

/* One step. The first enters the initial states. */
void ts_agent_think(TsAgent *agent);

void ts_agent_hear(TsAgent *agent, const TsAgentEvent *event);

/* NULL before the first step. */
static inline const TsState *ts_agent_state(const TsBrain *brain, const TsBrainMemory *memory)
{
    return memory->state ? brain->states.items[memory->state - 1] : NULL;
}

/* The rest is for nodes. */
TsStatus ts_node_run(TsAgent *agent, const TsNode *node);

/* Does nothing to a node that is not running. */
void ts_node_abort(TsAgent *agent, const TsNode *node);

static inline uint32_t *ts_node_memory(const TsAgent *agent, const TsNode *node)
{
    return &agent->memory->words[node->word + 1];
}

/* True during a task's first tick. */
static inline bool ts_node_is_starting(const TsAgent *agent, const TsNode *node)
{
    return agent->memory->words[node->word] != node->id;
}

static inline double ts_agent_value(const TsAgent *agent, const TsExpression *expression)
{
    return ts_expression_value(expression, &agent->brain->code, agent->ecs, agent->entity);
}

/* Whether that time, rounded to whole steps, has passed since the agent's clock read `since`. */
static inline bool ts_agent_has_waited(const TsAgent *agent, uint32_t since,
                                       const TsExpression *seconds)
{
    return agent->memory->clock - since + 0.5 >
           ts_agent_value(agent, seconds) * agent->ticks_per_second;
}

static inline TsStatus ts_status_of(bool success)
{
    return success ? TS_SUCCESS : TS_FAILURE;
}

#endif
