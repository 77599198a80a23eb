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
    TsStatus status;  /* an aborted task has failed; a transition that fired has succeeded */
    uint32_t clock;   /* the agent's */
    char reason[160]; /* translated; empty when there is nothing to say */
} TsNodeResult;

typedef struct TsFiring {
    const TsTransition *transition;
    const TsState *from, *to;
    uint32_t clock;
} TsFiring;

typedef struct TsWatch {
    TsEntity entity;
    const TsBrain *brain;           /* that the rest is about */
    TS_ARRAY(TsNodeResult) results; /* as the brain's `nodes` */
    TS_ARRAY(TsFiring) history;     /* the last few, oldest first */
} TsWatch;

/* Starts afresh if the watch was about another brain. */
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
