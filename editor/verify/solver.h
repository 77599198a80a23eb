/* Searches for input that wins a map, with the real simulation and the project's own player.
 *
 *     TsSolution *solution = ts_solve(files, &launch, &(TsSolveOptions){0}, report);
 *     if (solution && solution->end == TS_SOLVE_WON) { ... solution->run ... }
 *     ts_solution_free(solution);
 *
 * The answer depends on the files, the launch, the budget and the memory, and never on the number
 * of threads. Finding no route proves nothing. solver_search.h tells how it works. */
#ifndef TS_EDITOR_VERIFY_SOLVER_H
#define TS_EDITOR_VERIFY_SOLVER_H

#include "sim/runner.h"

enum { TS_SOLVE_BUDGET = 2000000, TS_SOLVE_MEMORY = 256 << 20, TS_SOLVE_MOST_THREADS = 256 };

typedef struct TsSolveProgress {
    int64_t steps, budget;
    size_t footholds; /* cells in which the player has stood */
} TsSolveProgress;

typedef struct TsSolution TsSolution;

/* Zeros stand for the defaults. */
typedef struct TsSolveOptions {
    int64_t budget; /* in steps of the simulation */
    size_t memory;  /* about the most bytes to hold */
    int threads;    /* by default one for each core */
    bool surveys;   /* goes on after a win, to fill in `footholds` and `findings` */
    /* Called often, on the caller's thread. Returning false cancels. */
    bool (*on_progress)(const TsSolveProgress *progress, void *context);
    /* Likewise, a few times in a long search: what it has so far, to ts_solution_free. */
    void (*on_draft)(TsSolution *draft, void *context);
    void *context;
} TsSolveOptions;

typedef enum TsSolveEnd {
    TS_SOLVE_WON,
    TS_SOLVE_OUT_OF_MOVES, /* no move that it knows leads anywhere new */
    TS_SOLVE_STALLED,      /* most of the budget brought it to no new place */
    TS_SOLVE_OUT_OF_BUDGET,
    TS_SOLVE_CANCELLED,
} TsSolveEnd;

/* Whether the player gets from a place to the win, or without one to the farthest place. */
typedef enum TsWayOn {
    TS_WAY_ON,
    TS_WAY_ON_AT_TIMES, /* it depends on what was done before, such as taking a key */
    TS_NO_WAY_ON,
} TsWayOn;

typedef struct TsFoothold {
    TsBox box; /* a cell, in map pixels */
    TsWayOn way_on;
} TsFoothold;

typedef enum TsSolverFindingKind {
    TS_MISSED_EXIT,
    TS_MISSED_PICK_UP,
    TS_DEAD_END,
    TS_DEAD_END_AT_TIMES,
} TsSolverFindingKind;

/* Something that the player never touched, or neighbouring footholds with no way on. */
typedef struct TsSolverFinding {
    TsSolverFindingKind kind;
    TsBox box;
    uint32_t object; /* its id, or 0 */
    char *text;      /* translated */
} TsSolverFinding;

struct TsSolution {
    TsSolveEnd end;
    char *map; /* its path */
    /* The text of a run. Unless it has won, this goes to the farthest place and expects nothing. */
    char *run;
    int32_t ticks;
    int32_t hits;         /* how often the player is hurt in it */
    TS_ARRAY(TsVec) path; /* the player's centre at the start and after each step */
    TsVec farthest;       /* the player's feet at its end */
    double distance_left; /* from there to the nearest exit, in px; below 0 without an exit */
    char *way_out;        /* the name of what it won by, where there are several; or NULL */
    bool shuns_way_back;  /* the map has an exit that did not count */
    bool without_enemies;
    TsStart start; /* of which only the place is kept */
    int64_t steps; /* that were simulated */

    TS_ARRAY(TsFoothold) footholds;
    TS_ARRAY(TsSolverFinding) findings; /* never in a draft */
    bool is_covered;                    /* the plain moves have been tried from every foothold */
    bool is_thorough;                   /* the survey ended before the budget did */
};

/* Solves the one map on which the launch starts: taking an exit wins it, but one that leads back
 * only where there is no other way out. With
 * `launch->without_enemies` the run says so, and plays without them. NULL after an error. */
TsSolution *ts_solve(const TsFiles *files, const TsLaunch *launch, const TsSolveOptions *options,
                     TsReport *report);

/* Accepts NULL. */
void ts_solution_free(TsSolution *solution);

/* One translated line, to free(): the route's length, or "no route found" and how far it got. */
char *ts_solution_summary(const TsSolution *solution);

#endif
