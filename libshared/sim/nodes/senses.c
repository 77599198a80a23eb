/* Conditions, and keeping a target in mind. */
#include "sim/senses.h"
#include "sim/nodes/nodes.h"

static void take_as_target(TsAgent *agent, TsEntity entity, double range)
{
    *OWN(TsTarget, TS_TARGET) = (TsTarget){entity, ts_position(agent->host, entity), range};
}

typedef struct Sees {
    uint64_t tag;
    TsExpression range, cone;
} Sees;

static const TsField SEES[] = {
    {TS_NAME_SET(Sees, tag, "tag", TAGS), "player", .help = N_("It looks for any of these tags.")},
    {TS_EXPRESSION(Sees, range, "range"), "200", 1, TS_FAR, N_("px"),
     N_("How far it sees, from centre to centre.")},
    {TS_EXPRESSION(Sees, cone, "cone"), "360", 1, 360, N_("°"),
     N_("The width of its view. At 360 it sees on all sides.")},
};

static TsStatus sees(TsAgent *agent, const TsNode *node)
{
    const Sees *settings = node->settings;
    TsSearch search = {settings->tag, ts_agent_value(agent, &settings->range),
                       ts_agent_value(agent, &settings->cone), .in_sight = true};
    TsEntity seen = ts_find_nearest(agent->host, agent->entity, &search);
    if (seen.generation) {
        take_as_target(agent, seen, search.range);
    }
    return ts_status_of(seen.generation);
}

typedef struct Near {
    TsExpression range;
} Near;

static const TsField NEAR[] = {
    {TS_EXPRESSION(Near, range, "range"), "32", 0, TS_FAR, N_("px"),
     N_("How near, from centre to centre.")},
};

static TsStatus is_near(TsAgent *agent, const TsNode *node)
{
    const Near *settings = node->settings;
    const TsTarget *target = OWN(TsTarget, TS_TARGET);
    return ts_status_of(
        ts_is_about(agent->host, target->entity) && !target->unseen &&
        ts_vec_distance(ts_position(agent->host, target->entity), *OWN(TsVec, TS_POSITION)) <=
            ts_agent_value(agent, &settings->range) + TS_SLOP);
}

typedef struct Lost {
    TsExpression seconds;
} Lost;

static const TsField LOST[] = {
    {TS_EXPRESSION(Lost, seconds, "seconds"), "0", 0, TS_LONG, N_("s"),
     N_("How long the target must have been out of sight.")},
};

static TsStatus has_lost(TsAgent *agent, const TsNode *node)
{
    const Lost *settings = node->settings;
    const TsTarget *target = OWN(TsTarget, TS_TARGET);
    return ts_status_of(!target->entity.generation ||
                        target->unseen > ts_ticks(ts_agent_value(agent, &settings->seconds)));
}

static TsStatus remember(TsAgent *agent, const TsNode *node)
{
    (void)node;
    const TsWorld *world = agent->host;
    if (!ts_is_about(world, agent->other)) {
        return TS_FAILURE;
    }
    take_as_target(agent, agent->other, OWN(TsTarget, TS_TARGET)->range);
    return TS_SUCCESS;
}

typedef struct Input {
    TsName action;
    bool fresh;
} Input;

static const TsField INPUT[] = {
    {TS_NAME(Input, action, "action", ACTION), "attack", .help = N_("Which action.")},
    {TS_BOOL(Input, fresh, "fresh"), "false",
     .help = N_("Only in the step in which it is pressed, not while it is held.")},
};

static TsStatus is_pressed(TsAgent *agent, const TsNode *node)
{
    const Input *settings = node->settings;
    const TsIntent *intent = OWN(TsIntent, TS_INTENT);
    uint32_t actions = settings->fresh ? intent->pressed : intent->held;
    return ts_status_of(settings->action && actions >> (settings->action - 1) & 1);
}

typedef struct Steering {
    bool sideways;
} Steering;

static const TsField STEERING[] = {
    {TS_BOOL(Steering, sideways, "sideways"), "false", .help = N_("Only left and right count.")},
};

static TsStatus is_steering(TsAgent *agent, const TsNode *node)
{
    const Steering *settings = node->settings;
    TsVec move = OWN(TsIntent, TS_INTENT)->move;
    return ts_status_of(move.x != 0 || (move.y != 0 && !settings->sideways));
}

static TsStatus is_grounded(TsAgent *agent, const TsNode *node)
{
    (void)node;
    return ts_status_of(OWN(TsBody, TS_BODY)->footing.sides & TS_SIDE_GROUND);
}

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA("sees", Sees, SEES,
               N_("Holds when a living entity with the tag is in range and in clear sight. The "
                  "nearest becomes the target, which is then watched within the same range.")),
     N_("sees {tag} within {range} px"), TS_NODE_CONDITION, sees},
    {TS_SCHEMA("near", Near, NEAR, N_("Holds when the target is alive, in sight and in range.")),
     N_("target within {range} px"), TS_NODE_CONDITION, is_near},
    {TS_SCHEMA("lost", Lost, LOST,
               N_("Holds when there is no target, or it has been out of sight for a time.")),
     N_("target unseen for {seconds} s"), TS_NODE_CONDITION, has_lost},
    {{"remember", N_("Makes the other entity of the event being handled, such as the attacker, the "
                     "target.")},
     N_("remember who it was"),
     TS_NODE_ACTION,
     remember},
    {TS_SCHEMA("input", Input, INPUT, N_("Holds while its player presses an action.")),
     N_("{action} pressed"), TS_NODE_CONDITION, is_pressed},
    {TS_SCHEMA("steering", Steering, STEERING, N_("Holds while its player steers it.")),
     N_("steering"), TS_NODE_CONDITION, is_steering},
    {{"grounded", N_("Holds while it stands on something.")},
     N_("on the ground"),
     TS_NODE_CONDITION,
     is_grounded,
     .needs = TS_BIT(TS_BODY)},
};

const TsNodeGroup TS_SENSE_NODES = {KINDS, TS_COUNT(KINDS)};
