/* The solver as the editor uses it: one search at a time, in the background, and the last solution
 * of each map. While the overlay is on, the map in front is surveyed again after each edit.
 *
 * It emits "changed" when anything but its progress changes, and "progressed" for that. */
#ifndef TS_EDITOR_VERIFY_SOLVING_H
#define TS_EDITOR_VERIFY_SOLVING_H

#include "editor/document/workbench.h"
#include "editor/verify/solver.h"

G_DECLARE_FINAL_TYPE(TsSolving, ts_solving, TS, SOLVING, GObject)

/* It lasts as long as the workbench. */
TsSolving *ts_workbench_solving(TsWorkbench *workbench);

/* Each is remembered for the project. */
typedef enum TsSolvingSwitch {
    TS_SOLVING_OVERLAY,
    TS_SOLVING_WITHOUT_ENEMIES,
    TS_SOLVING_HIDES_ROUTE,
} TsSolvingSwitch;

bool ts_solving_is_on(const TsSolving *self, TsSolvingSwitch which);
void ts_solving_switch(TsSolving *self, TsSolvingSwitch which, bool on);

/* The path of the open map that was last in front, which all below is about. NULL for none. */
const char *ts_solving_map(const TsSolving *self);

/* `at` is where the player's feet start, or NULL. */
void ts_solving_start(TsSolving *self, const TsVec *at);

/* Starts the last search again with a larger budget. It can when that one ran out. */
bool ts_solving_can_try_harder(const TsSolving *self);
void ts_solving_try_harder(TsSolving *self);

/* The search soon ends, with what it has. */
void ts_solving_cancel(TsSolving *self);

/* False while nothing is searched. */
bool ts_solving_progress(const TsSolving *self, TsSolveProgress *progress);

typedef struct TsMapSolution {
    TsSolution *solution; /* NULL after a fault */
    char *fault;
    bool is_draft;
    bool is_outdated; /* something was edited since */
    /* A draft keeps these parts of the solution before it, until it has its own. */
    bool has_old_footholds, has_old_findings;
} TsMapSolution;

/* Of any map, or NULL. It lasts until the next "changed". */
const TsMapSolution *ts_solving_of(const TsSolving *self, const char *map);

#endif
