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
    /* Exits lead on even though a map was named. Otherwise taking one wins that map. */
    bool onward;
    bool without_enemies; /* see sim/enemies.h */
} TsLaunch;

/* The path of the map that it starts on, to free(). NULL when the project names none. */
char *ts_launch_map(const TsProject *project, const TsLaunch *launch);

/* NULL when anything that the level needs has an error. `files` and `assets` must outlive the
 * world. With `start.progress`, the game goes on from there. */
TsWorld *ts_runner_launch(const TsFiles *files, TsAssets *assets, const TsLaunch *launch,
                          TsReport *report);

/* For a world that ts_world_is_leaving: the next map's, to be stepped in its place. NULL when that
 * map has an error. `world` stays the caller's, and the new one does not keep its content alive. */
TsWorld *ts_runner_travel(const TsWorld *world, TsReport *report);

/* Call before each step: replaces and frees a world that is leaving. False, with the world as it
 * was, when the next map has an error. */
bool ts_runner_follow(TsWorld **world, TsReport *report);

#endif
