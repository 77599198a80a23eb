/* Plays a project's runs as its tests, without a window. */
#ifndef TS_EDITOR_VERIFY_RUNS_H
#define TS_EDITOR_VERIFY_RUNS_H

#include "sim/world.h"

typedef struct TsVerdict {
    bool passed;
    TsOutcome outcome;
    int32_t ticks; /* 0 when it could not be played */
} TsVerdict;

/* The paths of those under the project's folder `runs`, sorted. */
void ts_list_runs(const TsProject *project, TsStrings *paths);

/* As a headless game would play it. It fails on any error, and when it expects nothing. */
TsVerdict ts_test_run(const TsProject *project, TsAssets *assets, const char *path,
                      TsReport *report);

#endif
