/* A brain compiled from its file, and shared by every agent that has it. The files that it uses are
 * inlined, and each state lists all that a step does in it, so a step walks two flat arrays. What
 * differs between agents is in a TsBrainMemory. brain/agent.h runs it. */
#ifndef TS_BRAIN_BRAIN_H
#define TS_BRAIN_BRAIN_H

#include "brain/expression.h"
#include "design/brain_file.h"

enum { TS_BRAIN_MOST_DEPTH = 16, TS_NODE_MOST_SETTINGS = 256 };

/* Bits beside those of components, by which one test tells whether a node needs special care. */
#define TS_CARE_BOUND ((TsComponentSet)1 << 62)
#define TS_CARE_WATCHED ((TsComponentSet)1 << 63)

typedef struct TsNodes {
    const TsNode *items;
    uint32_t count;
} TsNodes;

/* A field whose value is worked out each time that its node runs. */
typedef struct TsBoundField TsBoundField;
struct TsBoundField {
    const TsField *field;
    TsExpression expression;
    const TsBoundField *next;
};

struct TsNode {
    TsStatus (*tick)(TsAgent *agent, const TsNode *node);
    const void *settings; /* the struct that its kind's table describes */
    TsComponentSet care;  /* the components that it needs, and TS_CARE_ bits */
    TsNodeRole role;
    uint16_t id;   /* unique in the brain, from 1 */
    uint16_t word; /* for a task: holds its id while it runs; its own words follow */
    TsNodes children;
    const TsNodeKind *kind; /* NULL for a transition */
    const TsBoundField *bindings;
    uint16_t lasting; /* the first of the words that it keeps for life */
    uint8_t words;    /* how many it takes from `word` on */
    bool has_dice;    /* a task with random numbers: its last word is their seed */
    bool is_cosmetic; /* by its kind, or by the field that it changes */
    int line;
    uint32_t place; /* of its element in the file */
    const char *file;
};

const TsSchema *ts_node_schema(const TsNode *node);

/* What a node such as <set> changes, or NULL. */
const TsPlace *ts_node_place(const TsNode *node);

typedef struct TsState TsState;

typedef struct TsTransition {
    TsNode node;       /* its settings are TsTransitionFields, its children the conditions */
    const TsState *to; /* may be NULL for one that leads back */
    TsNodes actions;
    bool is_timed, leads_back;
} TsTransition;

typedef struct TsTransitions {
    const TsTransition *items;
    uint32_t count;
} TsTransitions;

/* A transition out of one of the active states. */
typedef struct TsWay {
    const TsTransition *transition;
    const TsState *from;
} TsWay;

/* A node of one of the active states. */
typedef struct TsDuty {
    const TsNode *node;
    const TsState *state;
} TsDuty;

struct TsState {
    /* While it is innermost: what to try on each step, by priority, and what to run then. Both end
     * with NULL. */
    const TsWay *ways;
    const TsDuty *duties;

    uint32_t index, depth;
    uint32_t word;      /* holds the clock at which it was entered */
    uint32_t came_from; /* the word that holds the state before it, or 0 */
    const char *name;   /* "" for one that stands for a whole file */
    const char *file;
    int line;
    uint32_t place;
    const TsState *path[TS_BRAIN_MOST_DEPTH]; /* from the root to itself */
    const TsState *initial;                   /* of its inner machine, or NULL */
    TsNodes enter, body, exit;
    TsTransitions transitions;
    TsTransitions from_any; /* out of any state of its inner machine */
};

/* A variable of the agent's own entity that a brain uses. */
typedef struct TsVariableUse {
    const TsVariable *variable;
    const char *file;
    int line;
} TsVariableUse;

typedef struct TsBrain {
    TS_ARRAY(TsState *) states; /* the first is the root, which stands for the whole file */
    TS_ARRAY(TsDuty) clock_watchers, listeners;
    uint32_t events; /* a bit for each TsBrainEvent that it waits for */
    const TsRegistry *registry;

    const char *path;
    TS_ARRAY(const TsNode *) nodes; /* by id, less one; with the transitions */
    TsComponentSet needs, brings;   /* of all its nodes */
    uint32_t seed_word;             /* holds the seed of its tasks' random numbers, or 0 */
    TsVariables variables;          /* that its files declare */
    TS_ARRAY(TsVariableUse) uses;
    TsArena arena;
} TsBrain;

typedef struct TsBrainHost {
    const TsRegistry *registry;
    const TsVariables *variables; /* that are declared elsewhere; they must outlive the brain */
    /* Brings the report, and resolves names, paths and objects. */
    TsFieldReader reader;
    /* Reads a brain file that another uses, or reports why not. */
    TsXml *(*load)(TsFieldReader *reader, const TsField *field, const char *path);
} TsBrainHost;

TsBrain *ts_brain_compile(const TsXml *xml, const TsBrainHost *host);

/* A brain without states, whose one node is a sequence of the element's children. */
TsBrain *ts_brain_compile_sequence(const TsXmlNode *element, const char *file,
                                   const TsBrainHost *host);

void ts_brain_free(TsBrain *brain);

/* Its name, or that of the nearest state around it that has one. */
const char *ts_state_name(const TsState *state);

#endif
