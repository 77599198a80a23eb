/* Checks Lua scripts, and the names that they spell out in their calls. */
#ifndef TS_EDITOR_VERIFY_SCRIPTS_H
#define TS_EDITOR_VERIFY_SCRIPTS_H

#include "editor/verify/ledger.h"
#include "sim/content.h"

/* `runner` is the entity that runs it, or NULL for any. Its signals go into the ledger. */
void ts_check_script(const TsContent *content, TsName path, const TsArchetype *runner,
                     TsLedger *ledger, TsReport *report);

/* Checks a script by itself: its syntax, and the names that it reads. With `variables`, which are
 * those that any entity may have, it checks the names in its calls too. */
void ts_check_script_text(const TsProject *project, const TsVariables *variables, const char *text,
                          const char *path, TsReport *report);

#endif
