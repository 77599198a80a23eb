/* The flow in a window: gives it the devices' signals and the time, and shows what it draws. */
#ifndef TS_GAME_STAGE_H
#define TS_GAME_STAGE_H

#include "game/flow.h"
#include "game/video/window.h"

typedef struct TsStage TsStage;

/* Opens the window. The flow must outlive the stage, and so must `place`, which may be NULL. NULL
 * after an error. */
TsStage *ts_stage_open(TsFlow *flow, const TsWindowPlace *place, TsReport *report);
void ts_stage_close(TsStage *stage);

/* Shows another flow of the same level. False after an error. */
bool ts_stage_change_flow(TsStage *stage, TsFlow *flow, TsReport *report);

/* Adds what only the window knows. */
void ts_stage_describe(const TsStage *stage, TsSight *sight);

/* Does all that is due at a time, in seconds from any origin. */
void ts_stage_frame(TsStage *stage, double now, TsReport *report);

/* Call once after each frame: the seconds until the next is due. */
double ts_stage_rest(TsStage *stage, double now);

#endif
