/* What is wrong with a brain, or with a project's dialogues, by element: what the compiler finds
 * now, and what the last check of the project found in elements that have not been edited since. */
#ifndef TS_EDITOR_DOCUMENT_BRAIN_FAULTS_H
#define TS_EDITOR_DOCUMENT_BRAIN_FAULTS_H

#include "editor/document/rewrite.h"
#include "editor/document/workbench.h"

typedef struct TsFault {
    int id;
    bool is_error; /* else the brain still runs */
    char *cause;
} TsFault;

/* Of TsFault, errors first. A fault in a file that it uses is laid to the element that names the
 * file. The list lasts until the document or the project changes, or a check ends. */
const GArray *ts_brain_faults(TsWorkbench *workbench, TsDesignDocument *document);

/* Takes the problems of a check that read the document as it is in `checked`, which is spoilt. */
void ts_brain_take_problems(TsWorkbench *workbench, TsRewrite *checked, const TsReport *report);

/* The first that lies in no state, and so on no card of any graph, or NULL. */
const TsFault *ts_brain_outer_fault(TsWorkbench *workbench, TsDesignDocument *document);

/* Why the compiler would refuse that text in a field of the element, to g_free, or NULL. */
char *ts_brain_objection(TsWorkbench *workbench, TsDesignDocument *document, int id,
                         const char *field, const char *text);

#endif
