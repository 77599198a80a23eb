/* Turns what a user asked to play into a world. The game, the editor's checks and the tests all
 * start levels through here. */
#ifndef TS_SIM_RUNNER_H
#define TS_SIM_RUNNER_H

#include "sim/world.h"

typedef struct TsLaunch {
    const char *path; /* a project's folder or file, or a map */
    const char *map;  /* instead of the project's first: relative to the project, or to here */
    TsStart start;
    uint64_t seed;
} TsLaunch;

/* NULL when anything that the level needs has an error. `files` and `assets` must outlive the
 * world. */
TsWorld *ts_runner_launch(const TsFiles *files, TsAssets *assets, const TsLaunch *launch,
                          TsReport *report);

#endif
