/* A level in a window: takes the player's input, steps in real time, and draws between steps. */
#ifndef TS_GAME_STAGE_H
#define TS_GAME_STAGE_H

#include "game/level.h"

typedef struct TsStage TsStage;

/* Opens the window. The level must outlive the stage. NULL after an error. */
TsStage *ts_stage_open(TsLevel *level, TsReport *report);
void ts_stage_close(TsStage *stage);

/* Does all that is due. False once the player has quit. */
bool ts_stage_frame(TsStage *stage, TsReport *report);

/* Call once after each frame: the seconds until the next is due. */
double ts_stage_rest(TsStage *stage);

#endif
