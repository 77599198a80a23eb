/* A brain compiled from its file: states, transitions and nodes, shared by every agent that has it.
 * What differs between agents is in a TsBrainMemory. brain/agent.h runs it. */
#ifndef TS_BRAIN_BRAIN_H
#define TS_BRAIN_BRAIN_H

#include "brain/expression.h"
#include "design/brain_file.h"

enum { TS_BRAIN_MOST_DEPTH = 16 };

typedef struct TsNodes {
    const TsNode *items;
    uint32_t count;
} TsNodes;

struct TsNode {
    const TsNodeKind *kind;
    const void *settings; /* the struct that its kind's table describes */
    TsNodes children;
    uint32_t id;   /* unique in the brain, from 1 */
    uint32_t word; /* for a task: holds its id while it runs; its own words follow */
};

typedef struct TsState TsState;

typedef struct TsTransition {
    TsTransitionFields fields;
    const TsState *to;
    TsNodes conditions, actions;
} TsTransition;

typedef struct TsTransitions {
    const TsTransition *items;
    uint32_t count;
} TsTransitions;

struct TsState {
    const char *name;
    int line;
    uint32_t index, depth;
    uint32_t word;                            /* holds the clock at which it was entered */
    const TsState *path[TS_BRAIN_MOST_DEPTH]; /* from the root to itself */
    const TsState *initial;                   /* of its inner machine, or NULL */
    TsNodes enter, body, exit;
    TsTransitions transitions;
    TsTransitions from_any; /* out of any state of its inner machine */
};

typedef struct TsBrain {
    const char *path;
    TS_ARRAY(TsState *) states; /* the first is the root, which stands for the whole file */
    TsCode code;
    TsComponentSet needs; /* of all its nodes */
    uint32_t events;      /* a bit for each TsBrainEvent that it waits for */
    TsArena arena;
} TsBrain;

/* `host` brings the report, and resolves every field but expressions and state names. */
TsBrain *ts_brain_compile(const TsXml *xml, const TsRegistry *registry, const TsFieldReader *host);
void ts_brain_free(TsBrain *brain);

#endif
