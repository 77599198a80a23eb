/* Nodes that hurt, heal, send out and remove entities. */
#include "sim/nodes/nodes.h"

typedef struct Timed {
    double seconds;
} Timed;

static const TsField TIMED[] = {
    {TS_NUMBER(Timed, seconds, "seconds"), "0", 0, TS_LONG, N_("s"),
     N_("How long. At 0, until it is aborted or its state is left.")},
};

/* Holds a counter of the entity's raised while the node runs. */
static TsStatus hold(TsAgent *agent, const TsNode *node, int32_t *counter)
{
    const Timed *settings = node->settings;
    uint32_t age = ts_node_age(agent, node);
    if (ts_node_is_starting(agent, node)) {
        ++*counter;
        return TS_RUNNING;
    }
    bool over = settings->seconds > 0 && ts_agent_has_waited(agent, age, settings->seconds);
    return over ? TS_SUCCESS : TS_RUNNING;
}

static TsStatus strike(TsAgent *agent, const TsNode *node)
{
    TsHitbox *box = OWN(TsHitbox, TS_HITBOX);
    box->swing = ts_node_is_starting(agent, node) ? box->swing % INT32_MAX + 1 : box->swing;
    return hold(agent, node, &box->strikes);
}

static void end_strike(TsAgent *agent, const TsNode *node)
{
    (void)node;
    if (!(agent->lacks & TS_BIT(TS_HITBOX))) {
        ts_count_down(&OWN(TsHitbox, TS_HITBOX)->strikes);
    }
}

static TsStatus shield(TsAgent *agent, const TsNode *node)
{
    return hold(agent, node, &OWN(TsHealth, TS_HEALTH)->shields);
}

static void end_shield(TsAgent *agent, const TsNode *node)
{
    (void)node;
    if (!(agent->lacks & TS_BIT(TS_HEALTH))) {
        ts_count_down(&OWN(TsHealth, TS_HEALTH)->shields);
    }
}

typedef struct Affect {
    TsWho who;
    double amount;
} Affect;

/* <destroy> uses only the first. */
static const TsField AFFECT[] = {
    {TS_WHO(Affect, who, "who"), "self", .help = N_("To whom it is done.")},
    {TS_NUMBER(Affect, amount, "amount"), "10", 0, 1e9, .help = N_("How much health.")},
};

static TsEntity affected(const TsAgent *agent, const Affect *settings)
{
    return ts_agent_who(agent, &settings->who);
}

static TsStatus damage(TsAgent *agent, const TsNode *node)
{
    const Affect *settings = node->settings;
    TsBlow blow = {agent->entity, settings->amount};
    return ts_status_of(ts_damage(agent->host, affected(agent, settings), blow));
}

static TsStatus heal(TsAgent *agent, const TsNode *node)
{
    const Affect *settings = node->settings;
    ts_heal(agent->host, affected(agent, settings), settings->amount);
    return TS_SUCCESS;
}

static TsStatus destroy(TsAgent *agent, const TsNode *node)
{
    ts_vanish(agent->host, affected(agent, node->settings));
    return TS_SUCCESS;
}

typedef struct Emit {
    TsVolley volley;
} Emit;

static const TsField EMIT[] = {TS_VOLLEY_FIELDS(Emit)};

static TsStatus emit(TsAgent *agent, const TsNode *node)
{
    const Emit *settings = node->settings;
    return ts_status_of(
        ts_fire_volley(agent->host, agent->entity, &settings->volley, 0, INT32_MAX));
}

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA("strike", Timed, TIMED,
               N_("Switches the hit box on for one swing, which hits each victim once.")),
     N_("strike"), TS_NODE_TASK, strike, end_strike, 1, .needs = TS_BIT(TS_HITBOX)},
    {TS_SCHEMA("shield", Timed, TIMED, N_("Makes it invulnerable while this runs.")),
     N_("be invulnerable"), TS_NODE_TASK, shield, end_shield, 1, .needs = TS_BIT(TS_HEALTH)},
    {TS_SCHEMA("damage", Affect, AFFECT,
               N_("Takes health. It fails on one who is dead or invulnerable.")),
     N_("damage {who} by {amount}"), TS_NODE_ACTION, damage},
    {TS_SCHEMA("heal", Affect, AFFECT, N_("Gives health to the living, up to their full health.")),
     N_("heal {who} by {amount}"), TS_NODE_ACTION, heal},
    {{"destroy", N_("Removes an entity, with its children."), AFFECT, 1, sizeof(Affect)},
     N_("destroy {who}"),
     TS_NODE_ACTION,
     destroy},
    {TS_SCHEMA("emit", Emit, EMIT, N_("Sends out one volley of shots or other entities.")),
     N_("emit {prefab}"), TS_NODE_ACTION, emit},
};

const TsNodeGroup TS_COMBAT_NODES = {KINDS, TS_COUNT(KINDS), N_("Combat")};
