/* The nodes that brains use on the world. A node is a settings struct, its field table, a function,
 * and an entry in its file's group. A node runs only on an entity that has what it `needs`. */
#ifndef TS_SIM_NODES_NODES_H
#define TS_SIM_NODES_NODES_H

#include "sim/systems/systems.h"
#include "sim/tables/tables.h"

extern const TsNodeGroup TS_SENSE_NODES, TS_MOVEMENT_NODES, TS_COMBAT_NODES, TS_EFFECT_NODES;

/* A component of the agent's own entity. NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define OWN(Type, id) ((Type *)ts_ecs_at(agent->ecs, agent->entity, id))

#endif
