#include "brain/composites.h"

#include "brain/agent.h"

enum { MOST_DRAWN = 32 };

/* A node whose children take no time has no words, and needs none. */
static uint32_t *first_word(const TsAgent *agent, const TsNode *node, uint32_t *spare)
{
    return node->role == TS_NODE_TASK ? ts_node_memory(agent, node) : spare;
}

TsStatus ts_node_sequence(TsAgent *agent, const TsNode *node)
{
    return ts_node_run_in_turn(agent, node, first_word(agent, node, &(uint32_t){0}), TS_SUCCESS);
}

static TsStatus selector(TsAgent *agent, const TsNode *node)
{
    return ts_node_run_in_turn(agent, node, first_word(agent, node, &(uint32_t){0}), TS_FAILURE);
}

/* Where the words of a task and of all within it begin. */
static uint32_t lowest_word(const TsNode *node)
{
    for (uint32_t i = 0; i < node->children.count; i++) {
        if (node->children.items[i].role == TS_NODE_TASK) {
            return lowest_word(&node->children.items[i]);
        }
    }
    return node->word;
}

/* Its children share their words, so those of the running one are put aside meanwhile. */
static TsStatus try_earlier(TsAgent *agent, const TsNode *node, uint32_t *running)
{
    uint32_t *shared = &agent->memory->words[lowest_word(node)];
    size_t size = (size_t)(&agent->memory->words[node->word] - shared) * sizeof *shared;
    uint32_t of_running[TS_BRAIN_WORDS];
    uint32_t of_earlier[TS_BRAIN_WORDS];
    memcpy(of_running, shared, size);
    memset(shared, 0, size);
    TsNode earlier = *node;
    earlier.children.count = *running;
    uint32_t chosen = 0;
    TsStatus status = ts_node_run_in_turn(agent, &earlier, &chosen, TS_FAILURE);
    memcpy(of_earlier, shared, size);
    memcpy(shared, of_running, size);
    if (status != TS_FAILURE) {
        ts_node_abort(agent, &node->children.items[*running]);
        memcpy(shared, of_earlier, size);
        *running = chosen;
    }
    return status;
}

static TsStatus reactive_selector(TsAgent *agent, const TsNode *node)
{
    uint32_t spare = 0;
    uint32_t *running = first_word(agent, node, &spare);
    TsStatus status = *running ? try_earlier(agent, node, running) : TS_FAILURE;
    return status == TS_FAILURE ? ts_node_run_in_turn(agent, node, running, TS_FAILURE) : status;
}

static TsStatus opposite(TsStatus status)
{
    return status == TS_RUNNING ? status : ts_status_of(status == TS_FAILURE);
}

static TsStatus none_of(TsAgent *agent, const TsNode *node)
{
    return opposite(selector(agent, node));
}

static TsStatus invert(TsAgent *agent, const TsNode *node)
{
    return opposite(ts_node_sequence(agent, node));
}

static TsStatus attempt(TsAgent *agent, const TsNode *node)
{
    return ts_node_sequence(agent, node) == TS_RUNNING ? TS_RUNNING : TS_SUCCESS;
}

typedef enum Until { UNTIL_ALL, UNTIL_ANY } Until;

typedef struct Parallel {
    uint8_t until;
} Parallel;

static const char *const UNTILS[] = {"all", "any", NULL};
static const TsField PARALLEL[] = {
    {TS_CHOICE(Parallel, until, "until"), "all", .choices = UNTILS,
     .help = N_("With all, it succeeds when all have, and fails when one does. With any, it "
                "succeeds when one does, and fails when all its tasks have.")},
};

static TsStatus parallel(TsAgent *agent, const TsNode *node)
{
    bool any = ((const Parallel *)node->settings)->until == UNTIL_ANY;
    bool starting = ts_node_is_starting(agent, node);
    TsStatus result = ts_status_of(!any);
    for (uint32_t i = 0; i < node->children.count; i++) {
        const TsNode *child = &node->children.items[i];
        if (!starting && child->role != TS_NODE_CONDITION && ts_node_is_starting(agent, child)) {
            continue;
        }
        TsStatus status = ts_node_run(agent, child);
        if (status == ts_status_of(any)) {
            if (agent->watch) {
                ts_explain_by(agent, node, child);
            }
            return status;
        }
        result = status == TS_RUNNING ? status : result;
    }
    return result;
}

typedef struct Weighted {
    double weight;
} Weighted;

static const TsField WEIGHTED[] = {
    {TS_NUMBER(Weighted, weight, "weight"), "1", 0, 1e6,
     .help = N_("How likely it is, beside the others. At 0 it is never chosen.")},
};

typedef enum Avoid { AVOID_LAST, AVOID_ALL, AVOID_NONE } Avoid;

typedef struct Draw {
    uint8_t avoid;
} Draw;

static const char *const AVOIDS[] = {"last", "all", "none", NULL};
static const TsField DRAW[] = {
    {TS_CHOICE(Draw, avoid, "avoid"), "last", .choices = AVOIDS,
     .help = N_("Which it does not choose again while there are others: the last one, or all that "
                "have had their turn in this round.")},
};

static double weight_of(const TsAgent *agent, const TsNode *child)
{
    TsSettingsRoom room;
    return child->kind->schema.fields == WEIGHTED
               ? ((const Weighted *)ts_node_settings(agent, child, &room))->weight
               : 1;
}

/* Each child in turn replaces the choice with the chance of its share so far. Returns the child's
 * place plus one, or 0. */
static uint32_t draw_among(TsAgent *agent, const TsNode *node, uint32_t avoided, uint32_t last)
{
    uint32_t chosen = 0;
    double total = 0;
    for (uint32_t i = 0; i < node->children.count; i++) {
        bool is_out = i + 1 == last || (i < MOST_DRAWN && avoided >> i & 1);
        double weight = is_out ? 0 : weight_of(agent, &node->children.items[i]);
        total += weight;
        chosen = weight > 0 && ts_random_between(agent->dice, 0, total) < weight ? i + 1 : chosen;
    }
    return chosen;
}

static uint32_t draw(TsAgent *agent, const TsNode *node)
{
    Avoid avoid = ((const Draw *)node->settings)->avoid;
    uint32_t *last = ts_node_lasting_memory(agent, node);
    uint32_t *drawn = last + 1;
    uint32_t chosen = *drawn ? draw_among(agent, node, *drawn, *last) : 0;
    if (!chosen) {
        *drawn = 0;
        chosen = draw_among(agent, node, 0, *last);
    }
    chosen = chosen ? chosen : draw_among(agent, node, 0, 0);
    *last = avoid == AVOID_NONE ? 0 : chosen;
    *drawn |= avoid == AVOID_ALL && chosen && chosen <= MOST_DRAWN ? 1U << (chosen - 1) : 0;
    return chosen;
}

static TsStatus at_random(TsAgent *agent, const TsNode *node)
{
    uint32_t *chosen = first_word(agent, node, &(uint32_t){0});
    *chosen = *chosen ? *chosen : draw(agent, node);
    TS_EXPLAIN(agent, node, *chosen ? _("chose number %u") : _("no child has a weight above %u"),
               (unsigned)*chosen);
    return *chosen ? ts_node_run(agent, &node->children.items[*chosen - 1]) : TS_FAILURE;
}

typedef enum Stop { STOP_AT_FAILURE, STOP_AT_SUCCESS, STOP_NEVER } Stop;

typedef struct Repeat {
    int32_t times;
    uint8_t until;
} Repeat;

static const char *const STOPS[] = {"failure", "success", "done", NULL};
static const TsField REPEAT[] = {
    {TS_INTEGER(Repeat, times, "times"), "0", 0, 1e9, .help = N_("How often. At 0, without end.")},
    {TS_CHOICE(Repeat, until, "until"), "failure", .choices = STOPS,
     .help = N_("A round that ends this way ends it too, in the same way. Waiting for success, it "
                "fails when the rounds run out. With done, it goes through all of them.")},
};

/* A round that took no time ends the step, so a repeat cannot hang the game. */
static TsStatus repeat(TsAgent *agent, const TsNode *node)
{
    const Repeat *settings = node->settings;
    uint32_t *next = ts_node_memory(agent, node);
    uint32_t *rounds = next + 1;
    bool resumed =
        node->children.count && !ts_node_is_starting(agent, &node->children.items[*next]);
    for (int pass = 0; pass <= resumed; pass++) {
        TsStatus status = ts_node_run_in_turn(agent, node, next, TS_SUCCESS);
        if (status == TS_RUNNING ||
            settings->until == (status == TS_SUCCESS ? STOP_AT_SUCCESS : STOP_AT_FAILURE)) {
            return status;
        }
        *next = 0;
        if (settings->times && ++*rounds >= (uint32_t)settings->times) {
            return ts_status_of(settings->until != STOP_AT_SUCCESS);
        }
    }
    return TS_RUNNING;
}

typedef struct If {
    bool test;
} If;

static const TsField IF[] = {
    {TS_BOOL(If, test, "test"), "true", .help = N_("An expression. It holds unless that gives 0.")},
};

static TsStatus test(TsAgent *agent, const TsNode *node)
{
    const If *settings = node->settings;
    if (!node->bindings) {
        TS_EXPLAIN(agent, node, settings->test ? _("always") : _("never"));
    }
    return ts_status_of(settings->test);
}

typedef struct Chance {
    double percent;
} Chance;

static const TsField CHANCE[] = {
    {TS_NUMBER(Chance, percent, "percent"), "50", 0, 100, N_("%"),
     N_("How likely it is to hold, each time that it is tested.")},
};

static TsStatus chance(TsAgent *agent, const TsNode *node)
{
    const Chance *settings = node->settings;
    double thrown = ts_random_between(agent->dice, 0, 100);
    TS_EXPLAIN(agent, node, _("threw %s, needs under %s"), TS_SHOWN(thrown),
               TS_SHOWN(settings->percent));
    return ts_status_of(thrown < settings->percent);
}

#define IN_TURN .memory_words = 1, .children = TS_CHILDREN_IN_TURN, .as_children = true
#define TOGETHER .children = TS_CHILDREN_TOGETHER, .as_children = true

static const TsNodeKind KINDS[] = {
    {{"sequence", N_("Runs its children one after another, until one fails.")},
     N_("in turn: {*}"),
     TS_NODE_TASK,
     ts_node_sequence,
     IN_TURN},
    {{"selector", N_("Tries its children one after another, until one succeeds.")},
     N_("the first that works: {*}"),
     TS_NODE_TASK,
     selector,
     IN_TURN},
    {{"reactive-selector", N_("As a selector, but starts from the first child on every step. One "
                              "that takes over aborts the later one that was running.")},
     N_("always the first that works: {*}"),
     TS_NODE_TASK,
     reactive_selector,
     IN_TURN},
    {TS_SCHEMA("parallel", Parallel, PARALLEL,
               N_("Runs its children together, and aborts them when it ends. Its conditions are "
                  "tested on every step.")),
     N_("together: {*}"), TS_NODE_TASK, parallel, TOGETHER},
    {TS_SCHEMA("random", Draw, DRAW, N_("Runs one of its children, chosen by chance.")),
     N_("one at random: {*}"), TS_NODE_TASK, at_random, IN_TURN, .lasting_words = 2},
    {TS_SCHEMA("weighted", Weighted, WEIGHTED,
               N_("A sequence with a weight, for <random>. Any other child weighs 1.")),
     N_("weight {weight}: {*}"), TS_NODE_TASK, ts_node_sequence, IN_TURN, .parent = "random"},
    {TS_SCHEMA("repeat", Repeat, REPEAT,
               N_("Runs its children in turn, again and again. A round takes at least one step.")),
     N_("repeat: {*}"), TS_NODE_TASK, repeat, .memory_words = 2, .children = TS_CHILDREN_IN_TURN},
    {{"invert", N_("A sequence that fails when it would succeed, and the other way round.")},
     N_("the opposite of: {*}"),
     TS_NODE_TASK,
     invert,
     IN_TURN},
    {{"try", N_("A sequence that succeeds however it ends.")},
     N_("try: {*}"),
     TS_NODE_TASK,
     attempt,
     IN_TURN},
    {{"use",
      N_("Runs the nodes of another brain file in turn. <with> children set its parameters."),
      TS_INCLUDE_FIELDS, 1, sizeof(TsIncludeFields)},
     N_("use {source} {*}"),
     TS_NODE_TASK,
     ts_node_sequence,
     IN_TURN},
    {{"and", N_("Holds when all its children do.")},
     N_("all of ({*})"),
     TS_NODE_CONDITION,
     ts_node_sequence,
     .children = TS_CHILDREN_IN_TURN},
    {{"or", N_("Holds when any of its children does.")},
     N_("any of ({*})"),
     TS_NODE_CONDITION,
     selector,
     .children = TS_CHILDREN_IN_TURN},
    {{"not", N_("Holds when none of its children does.")},
     N_("not {*}"),
     TS_NODE_CONDITION,
     none_of,
     .children = TS_CHILDREN_IN_TURN},
    {TS_SCHEMA("if", If, IF, N_("Tests an expression.")), N_("if {test}"), TS_NODE_CONDITION, test},
    {TS_SCHEMA("chance", Chance, CHANCE, N_("Holds by luck.")), N_("with a chance of {percent}%"),
     TS_NODE_CONDITION, chance},
};

const TsNodeGroup TS_COMPOSITE_NODES = {KINDS, TS_COUNT(KINDS), N_("Trees")};
