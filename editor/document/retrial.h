/* Plays a playtest's input again on the level as it is now, in the background. */
#ifndef TS_EDITOR_DOCUMENT_RETRIAL_H
#define TS_EDITOR_DOCUMENT_RETRIAL_H

#include "editor/document/background.h"
#include "sim/trail.h"

typedef struct TsRetrial TsRetrial;

/* `trail` may be taken and zeroed. It is empty when the level has a fault. */
typedef void TsRetrialHandler(gpointer data, TsTrail *trail);

/* It plays for `ticks`, to the game's end, or until players have died more often than `deaths`,
 * after which the input means nothing. Give it up with ts_background_cancel. */
TsRetrial *ts_retrial_start(TsWorkbench *workbench, const char *run, int ticks, size_t deaths,
                            TsRetrialHandler *handler, gpointer data);

/* The first tick at which a player is elsewhere, within the time that both have; or -1. */
int ts_trails_part_at(const TsTrail *a, const TsTrail *b);

/* How the same input fares now, in a sentence. To g_free. */
char *ts_retrial_verdict(const TsTrail *before, const TsTrail *now);

#endif
