/* Checks the names that a Lua script spells out in its calls. */
#ifndef TS_EDITOR_VERIFY_SCRIPTS_H
#define TS_EDITOR_VERIFY_SCRIPTS_H

#include "editor/verify/ledger.h"
#include "sim/content.h"

/* `runner` is the entity that runs it, or NULL for any. Its signals go into the ledger. */
void ts_check_script(const TsContent *content, TsName path, const TsArchetype *runner,
                     TsLedger *ledger, TsReport *report);

#endif
