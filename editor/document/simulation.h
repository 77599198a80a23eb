/* Runs a map within the editor, with nobody at the controls, and shows it through the debugger.
 * Since the same files always give the same steps, it can go to any moment, and after an edit it
 * shows the same moment of the edited level. It changes no document. */
#ifndef TS_EDITOR_DOCUMENT_SIMULATION_H
#define TS_EDITOR_DOCUMENT_SIMULATION_H

#include "editor/document/debugger.h"

typedef struct TsSimulation TsSimulation;

/* Each workbench has one. It announces TS_CHANGE_PLAYTEST when that starts or stops. */
TsSimulation *ts_workbench_simulation(TsWorkbench *workbench);

/* Ends any playtest. A level with faults leaves them among the messages, and does not start.
 * `at` is for the player's feet, or NULL. */
void ts_simulation_start(TsSimulation *self, const char *map_path, const TsVec *at);
void ts_simulation_stop(TsSimulation *self);

/* NULL while it is off. */
const char *ts_simulation_map(const TsSimulation *self);

/* The farthest tick that it has reached. */
int ts_simulation_length(const TsSimulation *self);

/* Pauses, and makes for that tick. */
void ts_simulation_seek(TsSimulation *self, int tick);

/* What its timer does: lets that much time pass, works for a moment towards the tick that is then
 * due, and shows the result. True when it has got there. */
bool ts_simulation_advance(TsSimulation *self, double seconds);

#endif
