/* Warns of what would keep a project's tests from starting, without playing them. */
#ifndef TS_EDITOR_VERIFY_TEST_FILES_H
#define TS_EDITOR_VERIFY_TEST_FILES_H

#include "design/project.h"

void ts_check_test_files(const TsProject *project, TsReport *report);

#endif
