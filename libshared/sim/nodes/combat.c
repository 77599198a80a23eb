/* Nodes that hurt, heal, make and remove entities, and end the game. */
#include "sim/nodes/nodes.h"

typedef struct Timed {
    TsExpression seconds;
} Timed;

static const TsField TIMED[] = {
    {TS_EXPRESSION(Timed, seconds, "seconds"), "0", 0, TS_LONG, N_("s"),
     N_("How long. At 0, until it is aborted or its state is left.")},
};

/* Holds a counter of the entity's raised while the node runs. */
static TsStatus hold(TsAgent *agent, const TsNode *node, int32_t *counter)
{
    const Timed *settings = node->settings;
    uint32_t *since = ts_node_memory(agent, node);
    if (ts_node_is_starting(agent, node)) {
        *since = agent->memory->clock;
        ++*counter;
        return TS_RUNNING;
    }
    bool over = ts_agent_value(agent, &settings->seconds) > 0 &&
                ts_agent_has_waited(agent, *since, &settings->seconds);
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
    OWN(TsHitbox, TS_HITBOX)->strikes--;
}

static TsStatus shield(TsAgent *agent, const TsNode *node)
{
    return hold(agent, node, &OWN(TsHealth, TS_HEALTH)->shields);
}

static void end_shield(TsAgent *agent, const TsNode *node)
{
    (void)node;
    OWN(TsHealth, TS_HEALTH)->shields--;
}

typedef enum Who { SELF, OTHER, TARGET } Who;

typedef struct Affect {
    uint8_t who;
    TsExpression amount;
} Affect;

static const char *const WHO[] = {"self", "other", "target", NULL};

/* <destroy> uses only the first. */
static const TsField AFFECT[] = {
    {TS_CHOICE(Affect, who, "who"), "self", .choices = WHO,
     .help = N_("Itself, the other entity of the event being handled, or its target.")},
    {TS_EXPRESSION(Affect, amount, "amount"), "10", 0, 1e9, .help = N_("How much health.")},
};

static TsEntity affected(const TsAgent *agent, const Affect *settings)
{
    if (settings->who == TARGET) {
        return OWN(TsTarget, TS_TARGET)->entity;
    }
    return settings->who == OTHER ? agent->other : agent->entity;
}

static TsStatus damage(TsAgent *agent, const TsNode *node)
{
    const Affect *settings = node->settings;
    TsBlow blow = {agent->entity, ts_agent_value(agent, &settings->amount)};
    return ts_status_of(ts_damage(agent->host, affected(agent, settings), blow));
}

static TsStatus heal(TsAgent *agent, const TsNode *node)
{
    const Affect *settings = node->settings;
    ts_heal(agent->host, affected(agent, settings), ts_agent_value(agent, &settings->amount));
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

static TsStatus end_game(const TsAgent *agent, TsOutcome outcome)
{
    TsGame *game = ts_world_game(agent->host);
    game->outcome = game->outcome == TS_PLAYING ? (uint8_t)outcome : game->outcome;
    return TS_SUCCESS;
}

static TsStatus win(TsAgent *agent, const TsNode *node)
{
    (void)node;
    return end_game(agent, TS_WON);
}

static TsStatus lose(TsAgent *agent, const TsNode *node)
{
    (void)node;
    return end_game(agent, TS_LOST);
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
    {{"win", N_("The players win.")}, N_("win"), TS_NODE_ACTION, win},
    {{"lose", N_("The players lose.")}, N_("lose"), TS_NODE_ACTION, lose},
};

const TsNodeGroup TS_COMBAT_NODES = {KINDS, TS_COUNT(KINDS)};
