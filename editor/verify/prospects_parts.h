/* What the files that work out a map's prospects share. */
#ifndef TS_EDITOR_VERIFY_PROSPECTS_PARTS_H
#define TS_EDITOR_VERIFY_PROSPECTS_PARTS_H

#include "editor/verify/prospects.h"

/* An actor's turn to do all that it may. */
typedef struct TsAct {
    TsProspects *prospects;
    TsActor *actor;
} TsAct;

/* prospects.c */

void ts_prospects_reach(TsAct act, const TsState *state);

/* Lets the prefabs or dialogues of those names appear. Any other referent is passed over. */
void ts_prospects_summon(TsAct act, TsReferent referent, TsRange names);

/* prospects_values.c */

/* The values that a node's field may have. */
TsRange ts_prospects_field(TsAct act, const TsNode *node, const char *field);

/* Notes the variable for want of which a node's test never holds, if others could give that. */
void ts_prospects_blame(TsAct act, const TsNode *node);

void ts_prospects_lack(TsAct act, TsLackKind kind, const char *name);

/* Whether an event that passes the filter may come. */
bool ts_prospects_may_hear(TsAct act, const TsEventFilter *filter);

/* Whether a node may take its own entity out of the way. */
bool ts_node_may_open(const TsNode *node);

/* Notes all that a node may do by itself. */
void ts_prospects_perform(TsAct act, const TsNode *node);

/* Whether another entity may take the actor out of the way. */
bool ts_prospects_is_forced(TsAct act);

#endif
