/* The nodes that brains use on the world. A node is a settings struct, its field table, a function,
 * and an entry in its file's group. A node runs only on an entity that has what it `needs`, and
 * finds the expressions in its settings worked out. A condition says why, with TS_EXPLAIN. */
#ifndef TS_SIM_NODES_NODES_H
#define TS_SIM_NODES_NODES_H

#include "sim/systems/systems.h"
#include "sim/tables/tables.h"

extern const TsNodeGroup TS_SENSE_NODES, TS_BODY_NODES, TS_MOVEMENT_NODES, TS_ROUTE_NODES,
    TS_COMBAT_NODES, TS_PLACING_NODES, TS_VALUE_NODES, TS_EFFECT_NODES, TS_GAME_NODES,
    TS_TALK_NODES, TS_SCRIPT_NODES;

/* A component of the agent's own entity. NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define OWN(Type, id) ((Type *)ts_ecs_at(agent->ecs, agent->entity, id))

static inline TsSubject ts_subject_of(const TsAgent *agent)
{
    return (TsSubject){agent->entity, agent->other};
}

static inline TsEntity ts_agent_who(const TsAgent *agent, const TsWho *who)
{
    return ts_who_is(agent->host, ts_subject_of(agent), who);
}

/* Explains it when there is no such place. */
static inline bool ts_agent_locate(const TsAgent *agent, const TsNode *node, const TsWho *who,
                                   TsVec *place)
{
    bool found = ts_who_locate(agent->host, ts_subject_of(agent), who, place);
    if (!found) {
        TS_EXPLAIN(agent, node, _("there is no %s"),
                   who->kind == TS_WHO_AWAY ? "target" : ts_who_name(who));
    }
    return found;
}

#endif
