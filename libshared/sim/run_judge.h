/* Judges what a run expects, once sim/run_play.h has played it to its end. The game, the command
 * line and the editor all judge through here. */
#ifndef TS_SIM_RUN_JUDGE_H
#define TS_SIM_RUN_JUDGE_H

#include "sim/run_play.h"

/* False, with an error at the expectation's line and the tick at which it failed, when unmet. */
bool ts_playback_meets(const TsPlayback *playback, const TsWorld *world,
                       const TsExpectation *expectation, int32_t *tick, TsReport *report);

/* Reports each expectation that is not met. */
bool ts_playback_judge(const TsPlayback *playback, const TsWorld *world, TsReport *report);

#endif
