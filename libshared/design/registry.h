/* The vocabulary of prefabs and brains: which components and nodes exist, with their field tables.
 * The simulation fills it (sim/vocabulary.h); this folder and brain/ only look things up. */
#ifndef TS_DESIGN_REGISTRY_H
#define TS_DESIGN_REGISTRY_H

#include "base/field.h"

/* A bit for each component, by its place in the registry. */
typedef uint64_t TsComponentSet;

typedef struct TsComponentKind {
    TsSchema schema;
    TsComponentSet needs; /* come along with it */
    bool internal;        /* no prefab may name it */
    const char *value;    /* the field that its bare name means in an expression, if any */
    bool single;          /* there is one in a world, which a map's properties may set */
} TsComponentKind;

typedef enum TsStatus { TS_FAILURE, TS_SUCCESS, TS_RUNNING } TsStatus;

typedef enum TsNodeRole {
    TS_NODE_CONDITION, /* answers at once; only these may guard a transition */
    TS_NODE_ACTION,    /* done at once; these and conditions may stand in <enter> and <exit> */
    TS_NODE_TASK,      /* may run for many steps */
} TsNodeRole;

typedef enum TsNodeChildren {
    TS_NO_CHILDREN,
    TS_CHILDREN_IN_TURN,
    TS_CHILDREN_TOGETHER,
} TsNodeChildren;

typedef struct TsAgent TsAgent;
typedef struct TsNode TsNode;
typedef struct TsPlace TsPlace;
typedef struct TsWho TsWho;

typedef struct TsNodeKind {
    TsSchema schema;
    /* How it reads, marked with N_(). `{field}` stands for a value, `{*}` for the children. */
    const char *sentence;
    TsNodeRole role;
    TsStatus (*tick)(TsAgent *agent, const TsNode *node);
    /* For a task: called once when it ends, whether it finished or was aborted. */
    void (*exit)(TsAgent *agent, const TsNode *node);
    uint8_t memory_words;  /* for a task: 32-bit words of its own, zero when it starts */
    uint8_t lasting_words; /* words that it keeps for the agent's life */
    /* It only combines its children, so it takes no more time than they do: a sequence of
     * conditions is a condition. */
    bool as_children;
    bool cosmetic; /* it is only seen or heard, so it throws the cosmetic dice */
    TsNodeChildren children;
    TsComponentSet needs;  /* what an entity must have for the node to do anything */
    TsComponentSet brings; /* what an entity gets for having the node in its brain */
    const char *parent;    /* the node that it must stand in, "state", or NULL for any */
    const char *child;     /* the only node that may stand in it, or NULL for any */
    /* Called for events that match the TsEventFilter with which its settings start, while its state
     * is active. */
    void (*hear)(TsAgent *agent, const TsNode *node);
    /* Called before each step, wherever the node stands. */
    void (*watch_clock)(TsAgent *agent, const TsNode *node);
} TsNodeKind;

typedef struct TsNodeGroup {
    const TsNodeKind *kinds;
    size_t count;
    const char *title; /* marked with N_() */
} TsNodeGroup;

typedef struct TsRegistry {
    const TsComponentKind *const *components;
    size_t component_count;
    const TsNodeGroup *const *node_groups;
    size_t node_group_count;
    /* For expressions: what only the simulation can look up. */
    double (*read)(const TsAgent *agent, const TsPlace *place);
    double (*distance)(const TsAgent *agent, const TsWho *who);
} TsRegistry;

/* A component's place in the registry, or -1. */
int ts_registry_component(const TsRegistry *registry, const char *name);

/* `components` with all that they need. */
TsComponentSet ts_registry_complete(const TsRegistry *registry, TsComponentSet components);

const TsNodeKind *ts_registry_node(const TsRegistry *registry, const char *name);

/* The name that was probably meant, or NULL. */
const char *ts_registry_nearest_component(const TsRegistry *registry, const char *name);
const char *ts_registry_nearest_node(const TsRegistry *registry, const char *name);

#endif
