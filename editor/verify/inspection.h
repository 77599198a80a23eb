/* Keeps a workbench's list of problems up to date: what ts_check says of its project with all
 * unsaved edits, or without a project of each open file. The check runs in the background once the
 * edits rest, and takes at most a quarter of one core over time. It emits "changed", without
 * arguments.
 *
 * A message that says the same as one of its problems is marked as listed, and the problems of
 * each open brain join its faults (editor/document/brain_faults.h). */
#ifndef TS_EDITOR_VERIFY_INSPECTION_H
#define TS_EDITOR_VERIFY_INSPECTION_H

#include "editor/document/workbench.h"

G_DECLARE_FINAL_TYPE(TsInspection, ts_inspection, TS, INSPECTION, GObject)

typedef enum TsInspectionState {
    TS_INSPECTION_DUE, /* a check is to come, or is under way */
    TS_INSPECTION_DONE,
    TS_INSPECTION_HELD, /* an unsaved map is too large to be copied after each edit */
} TsInspectionState;

/* It begins on first use, and belongs to the workbench. */
TsInspection *ts_workbench_inspection(TsWorkbench *workbench);

TsInspectionState ts_inspection_state(TsInspection *self);

/* Those of the last check, until the next "changed". */
const TsReport *ts_inspection_problems(TsInspection *self);

/* Checks without delay, even when held. */
void ts_inspection_run(TsInspection *self);

/* Checks again if another program has changed any file of the project. */
void ts_inspection_notice_files(TsInspection *self);

/* Ends any check, and starts no other. */
void ts_inspection_stop(TsInspection *self);

#endif
