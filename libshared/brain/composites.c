#include "brain/composites.h"

#include <float.h>

#include "base/i18n.h"
#include "brain/agent.h"

/* Runs the children from `*next` on, for as long as they end with `going_on`. */
static TsStatus run_in_turn(TsAgent *agent, const TsNode *node, uint32_t *next, TsStatus going_on)
{
    for (; *next < node->children.count; ++*next) {
        TsStatus status = ts_node_run(agent, &node->children.items[*next]);
        if (status != going_on) {
            return status;
        }
    }
    return going_on;
}

static TsStatus sequence(TsAgent *agent, const TsNode *node)
{
    return run_in_turn(agent, node, ts_node_memory(agent, node), TS_SUCCESS);
}

static TsStatus selector(TsAgent *agent, const TsNode *node)
{
    return run_in_turn(agent, node, ts_node_memory(agent, node), TS_FAILURE);
}

static TsStatus parallel(TsAgent *agent, const TsNode *node)
{
    bool starting = ts_node_is_starting(agent, node);
    TsStatus result = TS_SUCCESS;
    for (uint32_t i = 0; i < node->children.count; i++) {
        const TsNode *child = &node->children.items[i];
        bool running = child->kind->role == TS_NODE_TASK && !ts_node_is_starting(agent, child);
        if (!starting && !running && child->kind->role != TS_NODE_CONDITION) {
            continue;
        }
        TsStatus status = ts_node_run(agent, child);
        if (status == TS_FAILURE) {
            return status;
        }
        result = status == TS_RUNNING ? status : result;
    }
    return result;
}

static TsStatus all_of(TsAgent *agent, const TsNode *node)
{
    return run_in_turn(agent, node, &(uint32_t){0}, TS_SUCCESS);
}

static TsStatus any_of(TsAgent *agent, const TsNode *node)
{
    return run_in_turn(agent, node, &(uint32_t){0}, TS_FAILURE);
}

static TsStatus none_of(TsAgent *agent, const TsNode *node)
{
    return ts_status_of(any_of(agent, node) == TS_FAILURE);
}

typedef struct If {
    TsExpression test;
} If;

static const TsField IF_FIELDS[] = {
    {TS_EXPRESSION(If, test, "test"), "1", -DBL_MAX, DBL_MAX,
     .help = N_("Holds unless it gives 0.")},
};

static TsStatus test(TsAgent *agent, const TsNode *node)
{
    const If *settings = node->settings;
    return ts_status_of(ts_agent_value(agent, &settings->test) != 0);
}

typedef struct Wait {
    TsExpression seconds;
} Wait;

static const TsField WAIT_FIELDS[] = {
    {TS_EXPRESSION(Wait, seconds, "seconds"), "1", 0, 1e6, N_("s"), N_("How long.")},
};

static TsStatus wait_for(TsAgent *agent, const TsNode *node)
{
    const Wait *settings = node->settings;
    uint32_t *since = ts_node_memory(agent, node);
    *since = ts_node_is_starting(agent, node) ? agent->memory->clock : *since;
    return ts_agent_has_waited(agent, *since, &settings->seconds) ? TS_SUCCESS : TS_RUNNING;
}

static const TsNodeKind KINDS[] = {
    {{"sequence", N_("Runs its children one after another, until one fails.")},
     N_("in turn: {*}"),
     TS_NODE_TASK,
     sequence,
     .memory_words = 1,
     .children = TS_CHILDREN_IN_TURN},
    {{"selector", N_("Tries its children one after another, until one succeeds.")},
     N_("the first that works: {*}"),
     TS_NODE_TASK,
     selector,
     .memory_words = 1,
     .children = TS_CHILDREN_IN_TURN},
    {{"parallel", N_("Runs its children together, until all have succeeded or one fails. Its "
                     "conditions are tested on every step.")},
     N_("together: {*}"),
     TS_NODE_TASK,
     parallel,
     .children = TS_CHILDREN_TOGETHER},
    {{"and", N_("Holds when all its children do.")},
     N_("all of ({*})"),
     TS_NODE_CONDITION,
     all_of,
     .children = TS_CHILDREN_IN_TURN},
    {{"or", N_("Holds when any of its children does.")},
     N_("any of ({*})"),
     TS_NODE_CONDITION,
     any_of,
     .children = TS_CHILDREN_IN_TURN},
    {{"not", N_("Holds when none of its children does.")},
     N_("not {*}"),
     TS_NODE_CONDITION,
     none_of,
     .children = TS_CHILDREN_IN_TURN},
    {TS_SCHEMA("if", If, IF_FIELDS, N_("Tests an expression.")), N_("if {test}"), TS_NODE_CONDITION,
     test},
    {TS_SCHEMA("wait", Wait, WAIT_FIELDS, N_("Does nothing for a time.")), N_("wait {seconds} s"),
     TS_NODE_TASK, wait_for, .memory_words = 1},
};

const TsNodeGroup TS_COMPOSITE_NODES = {KINDS, TS_COUNT(KINDS)};
