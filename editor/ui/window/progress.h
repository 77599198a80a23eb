/* Shows how far a long job has come. */
#ifndef TS_EDITOR_UI_WINDOW_PROGRESS_H
#define TS_EDITOR_UI_WINDOW_PROGRESS_H

#include "editor/document/job.h"

/* A TsJobRunner whose data is the window to block. */
bool ts_run_with_progress(TsJob *job, gpointer window);

#endif
