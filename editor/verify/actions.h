/* Checks what a project does with its actions. */
#ifndef TS_EDITOR_VERIFY_ACTIONS_H
#define TS_EDITOR_VERIFY_ACTIONS_H

#include "design/project.h"

/* Warns of each {@name} in a text for players that is no action. */
void ts_check_named_actions(const TsProject *project, const TsMention *text, TsReport *report);

/* Warns of keys and buttons that press two actions. */
void ts_check_bindings(const TsProject *project, TsReport *report);

#endif
