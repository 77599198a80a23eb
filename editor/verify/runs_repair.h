/* Tells why a test no longer wins: its recording is stale, since other input does win, or no route
 * is found. A run is mended map by map. Each is entered with what the players bring from the one
 * before, and is tried with the old input, timed to the new arrival, and only then by the solver.
 */
#ifndef TS_EDITOR_VERIFY_RUNS_REPAIR_H
#define TS_EDITOR_VERIFY_RUNS_REPAIR_H

#include "editor/verify/runs.h"

/* Whether it was played, expects to win and did not. */
bool ts_replay_needs_solver(const TsReplay *replay);

/* After ts_replay_all: fills in the `repair` of each that needs it, in their order, and calls the
 * batch's `on_ready`. `budget` is the solver's for each map, or 0 for its default. The job's
 * progress is that of one search. */
void ts_repair_all(const TsRunBatch *batch, int64_t budget);

#endif
