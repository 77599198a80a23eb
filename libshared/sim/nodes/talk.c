/* Nodes that show lines of dialogue. One line is shown at a time, and the others wait their turn. A
 * line's node keeps the line's serial number in its first word. */
#include "brain/composites.h"
#include "sim/nodes/nodes.h"

typedef struct Line {
    TsPlace place;
    TsName text, speaker, portrait;
    double seconds;
    int32_t least, most;
} Line;

#define LINE_FIELDS                                                                                \
    {TS_NAME(Line, text, "text", NOTHING), .translated = true,                                     \
     .help = N_("What is said. {coins} shows the value of any variable or expression.")},          \
        {TS_NAME(Line, speaker, "speaker", NOTHING), .translated = true,                           \
         .help = N_("Who says it.")},                                                              \
    {                                                                                              \
        TS_NAME(Line, portrait, "portrait", IMAGE), .help = N_("A picture to show beside it.")     \
    }

static const TsField SAY[] = {
    LINE_FIELDS,
    {TS_NUMBER(Line, seconds, "seconds"), "0", 0, TS_LONG, N_("s"),
     N_("How long it is shown while play goes on. At 0 it waits for a player instead.")},
};

static const TsField CHOOSE[] = {LINE_FIELDS};

static const TsField ASK[] = {
    {TS_PLACE(Line, place, "variable"), .help = N_("Gets the answer.")},
    LINE_FIELDS,
    {TS_INTEGER(Line, least, "min"), "0", -1e9, 1e9, .help = N_("The lowest answer.")},
    {TS_INTEGER(Line, most, "max"), "100", -1e9, 1e9, .help = N_("The highest answer.")},
};

typedef struct Option {
    TsName text;
    bool offered;
} Option;

static const TsField OPTION[] = {
    {TS_NAME(Option, text, "text", NOTHING), .translated = true,
     .help = N_("What the player can answer.")},
    {TS_BOOL(Option, offered, "if"), "true",
     .help = N_("An expression. It is offered unless that gives 0.")},
};

static bool is_in_conversation(const TsAgent *agent)
{
    return agent->memory == &ts_world_talk(agent->host)->memory;
}

static bool is_shown(const TsAgent *agent, const TsNode *node)
{
    const TsTalk *talk = ts_world_talk(agent->host);
    return talk->kind && *ts_node_memory(agent, node) == talk->serial;
}

/* A conversation goes before what others say on their own. */
static bool may_show(const TsAgent *agent)
{
    const TsTalk *talk = ts_world_talk(agent->host);
    return is_in_conversation(agent) || (!talk->kind && !talk->dialogue);
}

static TsTalk *show(TsAgent *agent, const TsNode *node, TsLineKind kind, int32_t least,
                    int32_t most)
{
    const Line *settings = node->settings;
    TsTalk *talk = ts_world_talk(agent->host);
    talk->kind = (uint8_t)kind;
    talk->waits = settings->seconds == 0;
    talk->answered = false;
    talk->text = settings->text;
    talk->speaker = settings->speaker;
    talk->portrait = settings->portrait;
    memset(talk->options, 0, sizeof talk->options);
    talk->least = least;
    talk->most = most > least ? most : least;
    talk->self = agent->entity;
    talk->other = agent->other;
    talk->renewed = ts_world_game(agent->host)->tick;
    *ts_node_memory(agent, node) = talk->serial = talk->serial % UINT32_MAX + 1;
    return talk;
}

static void hide(TsAgent *agent, const TsNode *node)
{
    if (is_shown(agent, node)) {
        ts_world_talk(agent->host)->kind = TS_LINE_NONE;
        ts_world_talk(agent->host)->waits = false;
    }
}

/* Keeps the line up for this step. */
static bool is_answered(const TsAgent *agent)
{
    TsTalk *talk = ts_world_talk(agent->host);
    talk->renewed = ts_world_game(agent->host)->tick;
    return talk->answered;
}

static TsStatus say(TsAgent *agent, const TsNode *node)
{
    const Line *settings = node->settings;
    uint32_t *shown_for = ts_node_memory(agent, node) + 1;
    if (is_shown(agent, node)) {
        bool is_over =
            settings->seconds > 0 && ++*shown_for >= (uint32_t)ts_ticks(settings->seconds);
        return is_answered(agent) || is_over ? TS_SUCCESS : TS_RUNNING;
    }
    if (may_show(agent)) {
        show(agent, node, TS_LINE_SAY, 0, 0);
    }
    return TS_RUNNING;
}

static TsStatus ask(TsAgent *agent, const TsNode *node)
{
    const Line *settings = node->settings;
    if (!is_shown(agent, node)) {
        if (may_show(agent)) {
            show(agent, node, TS_LINE_ASK, settings->least, settings->most);
        }
        return TS_RUNNING;
    }
    if (!is_answered(agent)) {
        return TS_RUNNING;
    }
    TsSpot spot;
    if (!ts_spot_find(agent->host, ts_subject_of(agent), &settings->place, &spot)) {
        return TS_FAILURE;
    }
    ts_spot_set(agent->host, spot, ts_world_talk(agent->host)->answer);
    return TS_SUCCESS;
}

typedef struct ChooseMemory {
    uint32_t serial;
    uint32_t offered; /* a bit for each child */
    uint32_t chosen;  /* a child's place plus one */
} ChooseMemory;

static TsStatus offer(TsAgent *agent, const TsNode *node, ChooseMemory *memory)
{
    TsName texts[TS_MOST_CHOICES] = {0};
    int32_t count = 0;
    memory->offered = 0;
    for (uint32_t i = 0; i < node->children.count && i < 32 && count < TS_MOST_CHOICES; i++) {
        const TsNode *child = &node->children.items[i];
        TsSettingsRoom room;
        const Option *option =
            child->kind->schema.fields == OPTION ? ts_node_settings(agent, child, &room) : NULL;
        if (option && option->offered) {
            texts[count++] = option->text;
            memory->offered |= 1U << i;
        }
    }
    if (!count) {
        TS_EXPLAIN(agent, node, _("no option is offered"));
        return TS_FAILURE;
    }
    memcpy(show(agent, node, TS_LINE_CHOOSE, 1, count)->options, texts, sizeof texts);
    return TS_RUNNING;
}

static TsStatus choose(TsAgent *agent, const TsNode *node)
{
    ChooseMemory *memory = (ChooseMemory *)ts_node_memory(agent, node);
    if (!memory->chosen) {
        if (!is_shown(agent, node)) {
            return may_show(agent) ? offer(agent, node, memory) : TS_RUNNING;
        }
        if (!is_answered(agent)) {
            return TS_RUNNING;
        }
        for (int32_t passed = 1; passed < ts_world_talk(agent->host)->answer; passed++) {
            memory->offered &= memory->offered - 1;
        }
        memory->chosen = (uint32_t)__builtin_ctz(memory->offered) + 1;
        hide(agent, node);
    }
    return ts_node_run(agent, &node->children.items[memory->chosen - 1]);
}

typedef struct Converse {
    TsName name;
} Converse;

static const TsField CONVERSE[] = {
    {TS_NAME(Converse, name, "name", DIALOGUE), .help = N_("A <dialogue> of the project."),
     .needed = true},
};

static TsStatus converse(TsAgent *agent, const TsNode *node)
{
    TsName name = ((const Converse *)node->settings)->name;
    TsTalk *talk = ts_world_talk(agent->host);
    uint32_t *has_begun = ts_node_memory(agent, node);
    if (!name) {
        return TS_FAILURE;
    }
    if (is_in_conversation(agent)) {
        talk->next = name;
    } else if (*has_begun) {
        return talk->dialogue && ts_entity_equal(talk->host, agent->entity) ? TS_RUNNING
                                                                            : TS_SUCCESS;
    } else if (!talk->dialogue) {
        *has_begun = 1;
        talk->dialogue = name;
        talk->host = agent->entity;
        talk->guest = ts_ecs_has(agent->ecs, agent->other, TS_PLAYER)
                          ? agent->other
                          : ts_agent_who(agent, &(TsWho){TS_WHO_PLAYER});
    }
    return TS_RUNNING;
}

typedef struct Answer {
    int32_t value;
} Answer;

static const TsField ANSWER[] = {
    {TS_INTEGER(Answer, value, "value"), "1", -1e9, 1e9,
     .help = N_("An option's number from 1, or the number that is asked for.")},
};

static TsStatus answer(TsAgent *agent, const TsNode *node)
{
    bool is_awaited = ts_world_awaits_answer(agent->host);
    ts_answer(agent->host, ((const Answer *)node->settings)->value);
    return ts_status_of(is_awaited);
}

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA(
         "dialogue", Converse, CONVERSE,
         N_("Starts a conversation with the nearest player, and waits until it is over. Within "
            "a conversation, it goes over to the other one.")),
     N_("dialogue {name}"), TS_NODE_TASK, converse, .memory_words = 1},
    {TS_SCHEMA("say", Line, SAY,
               N_("Shows a line. While a line waits for them, the players stand still.")),
     N_("say “{text}”"), TS_NODE_TASK, say, hide, 2},
    {TS_SCHEMA(
         "choose", Line, CHOOSE,
         N_("Shows a line with up to eight <option> children, and runs the one that is chosen.")),
     N_("ask “{text}”: {*}"), TS_NODE_TASK, choose, hide, sizeof(ChooseMemory) / sizeof(uint32_t),
     .children = TS_CHILDREN_IN_TURN, .child = "option"},
    {TS_SCHEMA("option", Option, OPTION,
               N_("An answer of <choose>, and a sequence that follows from it.")),
     N_("“{text}” {*}"), TS_NODE_TASK, ts_node_sequence, .memory_words = 1,
     .children = TS_CHILDREN_IN_TURN, .as_children = true, .parent = "choose"},
    {TS_SCHEMA("ask", Line, ASK, N_("Shows a line, and has the player enter a whole number.")),
     N_("ask “{text}” for {variable}"), TS_NODE_TASK, ask, hide, 1},
    {TS_SCHEMA("answer", Answer, ANSWER,
               N_("For a bot: answers the line that waits, and fails when none does.")),
     N_("answer {value}"), TS_NODE_ACTION, answer},
};

const TsNodeGroup TS_TALK_NODES = {KINDS, TS_COUNT(KINDS), N_("Dialogue")};
