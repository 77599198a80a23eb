/* Finds paths whose letter case works on one system and fails on another. */
#ifndef TS_EDITOR_EXPORT_CASES_H
#define TS_EDITOR_EXPORT_CASES_H

#include "editor/export/inventory.h"

/* Adds each path that is looked for in vain to `missed`, until the observer is changed. */
void ts_cases_watch(TsFiles *files, TsStrings *missed);

/* Tells each error about such a path how the file is really spelled, if case is all that differs.
 */
void ts_cases_explain(const TsStrings *missed, TsReport *report);

/* Fails for a path that only a disk which ignores case has found, and for two that such a disk
 * could not hold. */
bool ts_cases_check(const TsInventory *inventory, TsReport *report);

#endif
