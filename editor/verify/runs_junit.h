/* The results of tests in JUnit's XML, as servers for continuous integration read it. */
#ifndef TS_EDITOR_VERIFY_RUNS_JUNIT_H
#define TS_EDITOR_VERIFY_RUNS_JUNIT_H

#include "editor/verify/runs.h"

/* All must have been played. One that could not start is an error, and any other fault a failure.
 */
void ts_replays_write_junit(const GPtrArray *replays, const TsProject *project, TsBuffer *out);

#endif
