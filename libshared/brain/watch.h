/* What a debugger learns of one agent: how each node last ended and why, and which transitions
 * fired. An agent that nobody watches does none of this work. A zeroed watch is empty. */
#ifndef TS_BRAIN_WATCH_H
#define TS_BRAIN_WATCH_H

#include "base/number.h"
#include "brain/brain.h"
#include "ecs/ecs.h"

enum { TS_WATCH_HISTORY = 16 };

typedef struct TsNodeResult {
    bool has_run;
    bool gave_up;     /* it was running, and failed of itself */
    TsStatus status;  /* an aborted task has failed; a transition that fired has succeeded */
    uint32_t clock;   /* the agent's */
    char reason[160]; /* translated; empty when there is nothing to say */
} TsNodeResult;

typedef struct TsFiring {
    const TsTransition *transition;
    const TsState *from, *to;
    uint32_t clock;
} TsFiring;

/* An element of a brain file. */
typedef struct TsSite {
    const char *file;
    uint32_t place;
} TsSite;

typedef struct TsBreakpoints TsBreakpoints;

typedef struct TsWatch {
    TsEntity entity;
    const TsBrain *brain;           /* that the rest is about */
    TS_ARRAY(TsNodeResult) results; /* as the brain's `nodes` */
    TS_ARRAY(TsFiring) history;     /* the last few, oldest first */
    TsBreakpoints *breakpoints;     /* borrowed, or NULL */
} TsWatch;

/* They hold for every agent, watched or not. A state is hit when it is entered, a transition when
 * it fires, a condition when it holds, and any other node when it starts. */
struct TsBreakpoints {
    TsIndex sites;    /* by ts_site_key */
    TsWatch stranger; /* of the agent whose turn it is; once it hits one, it stays */
    TsWatch *hitter;  /* the watch of the first agent to hit one, or NULL */
    TsSite hit;

    /* Whether the brain that was last asked about has any. Zero it when that may have changed. */
    const TsBrain *asked;
    bool answer;
};

uint64_t ts_site_key(TsSite site);

/* The watch to give an agent that is not the watched one, or NULL. */
TsWatch *ts_watch_for_stranger(const TsWatch *watch, TsEntity entity, const TsBrain *brain);

void ts_watch_pass(TsWatch *watch, TsSite site);

/* Leaves it about no brain. */
void ts_watch_clear(TsWatch *watch);

/* Both start afresh if the watch was about another brain. */
void ts_watch_attend(TsWatch *watch, const TsBrain *brain);
TsNodeResult *ts_watch_result(TsWatch *watch, const TsBrain *brain, const TsNode *node);
void ts_watch_add_firing(TsWatch *watch, TsFiring firing);
void ts_watch_free(TsWatch *watch);

/* Sets the reason for a node's result. Its arguments cost nothing unless the agent is watched. */
#define TS_EXPLAIN(agent, node, ...)                                                               \
    ((agent)->watch ? ts_explain(agent, node, __VA_ARGS__) : (void)0)
void ts_explain(const TsAgent *agent, const TsNode *node, const char *format, ...) TS_PRINTF(3, 4);

/* Gives a node the reason of the one that decided it. */
void ts_explain_by(const TsAgent *agent, const TsNode *node, const TsNode *decider);

/* A measurement as a reason shows it: `TS_SHOWN(212.31)` is "212.3". */
#define TS_SHOWN(value) ts_number_text(floor((value)*10 + 0.5) / 10).text

#endif
