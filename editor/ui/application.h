/* The editor as a program. Each start is a process of its own. */
#ifndef TS_EDITOR_UI_APPLICATION_H
#define TS_EDITOR_UI_APPLICATION_H

#include "base/options.h"

/* Opens a window on `path`, or with NULL on the start page, and returns once all are closed. */
TsExitStatus ts_application_run(const char *path);

#endif
