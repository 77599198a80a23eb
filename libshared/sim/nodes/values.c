/* Nodes that change variables, fields and tags, and send signals. */
#include <float.h>

#include "sim/nodes/nodes.h"
#include "sim/senses.h"

typedef enum Ease { EASE_LINEAR, EASE_IN, EASE_OUT, EASE_BOTH } Ease;

typedef struct Change {
    TsPlace place;
    double value, multiply, seconds;
    TsName name;
    bool stacks;
    uint8_t ease;
} Change;

#define PLACE_FIELD                                                                                \
    {                                                                                              \
        TS_PLACE(Change, place, "variable"),                                                       \
            .help = N_("A variable or a field, such as coins, mover.speed or other.keys.")         \
    }
#define ANY_NUMBER -DBL_MAX, DBL_MAX

static const TsField SET[] = {
    PLACE_FIELD,
    {TS_NUMBER(Change, value, "value"), NULL, ANY_NUMBER, .as_first = true,
     .help = N_("A value of its type.")},
};

static const TsField ADD[] = {
    PLACE_FIELD,
    {TS_NUMBER(Change, value, "amount"), "1", ANY_NUMBER,
     .help = N_("How much. Below 0 it takes away.")},
};

static const TsField MODIFY[] = {
    PLACE_FIELD,
    {TS_NUMBER(Change, value, "add"), "0", -1e15, 1e15, .help = N_("What is added to it.")},
    {TS_NUMBER(Change, multiply, "multiply"), "1", -1e6, 1e6,
     .help = N_("What it is then multiplied by.")},
    {TS_NUMBER(Change, seconds, "seconds"), "5", 0, TS_LONG, N_("s"),
     N_("How long. At 0, until the entity respawns or the map is left.")},
    {TS_NAME(Change, name, "name", NOTHING),
     .help = N_("It replaces the modifiers of this name on that value. One that changes nothing "
                "only ends them.")},
    {TS_BOOL(Change, stacks, "stacks"), "false", .help = N_("It joins those of its name instead.")},
};

static const char *const EASES[] = {"linear", "in", "out", "in-out", NULL};
static const TsField TWEEN[] = {
    PLACE_FIELD,
    {TS_NUMBER(Change, value, "to"), "0", ANY_NUMBER, .help = N_("The value at the end.")},
    {TS_NUMBER(Change, seconds, "seconds"), "1", 0, TS_LONG, N_("s"), N_("How long it takes.")},
    {TS_CHOICE(Change, ease, "ease"), "linear", .choices = EASES,
     .help = N_("Whether it starts slowly, ends slowly, or both.")},
};

static bool find_spot(const TsAgent *agent, const TsNode *node, TsSpot *spot)
{
    const TsPlace *place = &((const Change *)node->settings)->place;
    bool found = ts_spot_find(agent->host, ts_subject_of(agent), place, spot);
    if (!found) {
        TS_EXPLAIN(agent, node, _("%s has no \"%s\""), ts_who_name(&place->who),
                   place->field->name);
    }
    return found;
}

static TsStatus set(TsAgent *agent, const TsNode *node)
{
    TsSpot spot;
    if (!find_spot(agent, node, &spot)) {
        return TS_FAILURE;
    }
    ts_spot_set(agent->host, spot, ((const Change *)node->settings)->value);
    return TS_SUCCESS;
}

static TsStatus add(TsAgent *agent, const TsNode *node)
{
    TsSpot spot;
    if (!find_spot(agent, node, &spot)) {
        return TS_FAILURE;
    }
    ts_spot_set(agent->host, spot,
                ts_spot_base(agent->host, spot) + ((const Change *)node->settings)->value);
    return TS_SUCCESS;
}

static TsStatus modify(TsAgent *agent, const TsNode *node)
{
    const Change *settings = node->settings;
    TsModifier modifier = {
        .name = settings->name, ts_ticks(settings->seconds), settings->value, settings->multiply};
    if (!find_spot(agent, node, &modifier.spot)) {
        return TS_FAILURE;
    }
    ts_add_modifier(agent->host, modifier, settings->stacks);
    return TS_SUCCESS;
}

static double eased(Ease ease, double t)
{
    if (ease == EASE_BOTH) {
        return t * t * (3 - 2 * t);
    }
    return ease == EASE_LINEAR ? t : ease == EASE_IN ? t * t : t * (2 - t);
}

static TsStatus tween(TsAgent *agent, const TsNode *node)
{
    const Change *settings = node->settings;
    TsSpot spot;
    if (!find_spot(agent, node, &spot)) {
        return TS_FAILURE;
    }
    double from = ts_spot_base(agent->host, spot);
    uint32_t *kept = ts_node_memory(agent, node) + 1;
    if (ts_node_is_starting(agent, node)) {
        memcpy(kept, &from, sizeof from);
    }
    memcpy(&from, kept, sizeof from);
    double age = ts_node_age(agent, node);
    double ticks = ts_ticks(settings->seconds);
    ts_spot_set(agent->host, spot,
                age >= ticks
                    ? settings->value
                    : from + (settings->value - from) * eased(settings->ease, age / ticks));
    return age >= ticks ? TS_SUCCESS : TS_RUNNING;
}

typedef struct Retag {
    uint64_t add, remove;
    TsWho who;
} Retag;

static const TsField RETAG[] = {
    {TS_NAME_SET(Retag, add, "add", TAGS), .gives = true, .help = N_("Tags that it gains."),
     .needed = true},
    {TS_NAME_SET(Retag, remove, "remove", TAGS), .help = N_("Tags that it loses."), .needed = true},
    {TS_WHO(Retag, who, "who"), "self", .help = N_("Whose tags. It fails on one without <tags>.")},
};

static TsStatus retag(TsAgent *agent, const TsNode *node)
{
    const Retag *settings = node->settings;
    TsWorld *world = agent->host;
    TsTags *tags = MAYBE(TsTags, TS_TAGS, ts_agent_who(agent, &settings->who));
    if (tags) {
        uint64_t names = (tags->names & ~settings->remove) | settings->add;
        world->work->listed_tags &= ~(names ^ tags->names);
        tags->names = names;
    }
    return ts_status_of(tags);
}

typedef struct Signal {
    TsName name;
    TsWho to;
    uint64_t tag;
    double range;
} Signal;

static const TsField SIGNAL[] = {
    {TS_NAME(Signal, name, "name", NOTHING), "signal", .names = TS_NAMES_SIGNAL,
     .help = N_("The name that its event has.")},
    {TS_WHO(Signal, to, "to"), .help = N_("Who hears it. When empty, every other entity.")},
    {TS_NAME_SET(Signal, tag, "tag", TAGS),
     .help = N_("Only those with one of these tags hear it.")},
    {TS_NUMBER(Signal, range, "range"), "0", 0, TS_FAR, N_("px"),
     N_("How far it carries. At 0, everywhere.")},
};

static bool send(TsAgent *agent, const Signal *settings, TsEntity listener)
{
    TsWorld *world = agent->host;
    const TsTags *tags = MAYBE(TsTags, TS_TAGS, listener);
    bool hears = ts_ecs_mask(&world->ecs, listener) &&
                 (!settings->tag || (tags && tags->names & settings->tag)) &&
                 ts_search_judge(world, agent->entity, listener,
                                 &(TsSearch){.range = settings->range}) == TS_FOUND;
    if (hears) {
        ts_raise(world, listener, TS_ON_SIGNAL, agent->entity, settings->name);
    }
    return hears;
}

static TsStatus send_signal(TsAgent *agent, const TsNode *node)
{
    const Signal *settings = node->settings;
    if (settings->to.kind) {
        return ts_status_of(send(agent, settings, ts_agent_who(agent, &settings->to)));
    }
    TS_EACH (listener, ts_ecs_holders(agent->ecs, TS_BRAIN)) {
        if (!ts_entity_equal(listener, agent->entity)) {
            send(agent, settings, listener);
        }
    }
    return TS_SUCCESS;
}

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA("set", Change, SET,
               N_("Gives a variable or a field a value. It fails on an entity that lacks it.")),
     N_("set {variable} to {value}"), TS_NODE_ACTION, set},
    {TS_SCHEMA("add", Change, ADD, N_("Adds to a number, within its range.")),
     N_("add {amount} to {variable}"), TS_NODE_ACTION, add},
    {TS_SCHEMA(
         "modify", Change, MODIFY,
         N_("Changes a number for a time, as a power-up does. <set> and <add> meanwhile change "
            "what it goes back to.")),
     N_("modify {variable} for {seconds} s"), TS_NODE_ACTION, modify},
    {TS_SCHEMA("tween", Change, TWEEN, N_("Changes a number smoothly.")),
     N_("tween {variable} to {to} in {seconds} s"), TS_NODE_TASK, tween, .memory_words = 3},
    {TS_SCHEMA("tag", Retag, RETAG, N_("Changes an entity's tags.")),
     N_("change the tags of {who}"), TS_NODE_ACTION, retag},
    {TS_SCHEMA("signal", Signal, SIGNAL,
               N_("Raises the event \"signal\" in this same step, with the sender as other.")),
     N_("signal {name}"), TS_NODE_ACTION, send_signal},
};

const TsNodeGroup TS_VALUE_NODES = {KINDS, TS_COUNT(KINDS), N_("Values and signals")};
