/* Finds names that load and yet lead nowhere, such as a misspelt clip or signal. What a field's
 * value means comes from its table: its referent, `names` and `gives`. Show a survey each mention
 * while a content loads, then that content, for all the files of a project. A zeroed one is empty.
 */
#ifndef TS_EDITOR_VERIFY_SURVEY_H
#define TS_EDITOR_VERIFY_SURVEY_H

#include "editor/verify/ledger.h"
#include "sim/content.h"

typedef struct TsSurvey {
    TsLedger ledger;
    TsReport problems;        /* those that need no ledger */
    TsTable sheets, maps;     /* the names in each, by path */
    TS_ARRAY(TsWord) sockets; /* that the components of the loading content mention */
    TsArena arena;
} TsSurvey;

void ts_survey_mention(TsSurvey *survey, const TsMention *mention);
void ts_survey_content(TsSurvey *survey, const TsContent *content);

/* Warns of what it found in the file `only`, or with NULL in any. See ts_ledger_report. */
void ts_survey_report(TsSurvey *survey, const char *only, bool is_complete, TsReport *report);

void ts_survey_free(TsSurvey *survey);

#endif
