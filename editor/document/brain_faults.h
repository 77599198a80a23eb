/* What the compiler finds wrong with a brain, or with a project's dialogues, by element. */
#ifndef TS_EDITOR_DOCUMENT_BRAIN_FAULTS_H
#define TS_EDITOR_DOCUMENT_BRAIN_FAULTS_H

#include "editor/document/workbench.h"

typedef struct TsFault {
    int id;
    bool is_error; /* else the brain still runs */
    char *cause;
} TsFault;

/* Of TsFault, errors first. A fault in a file that it uses is laid to the element that names the
 * file. The list lasts until the document or the project changes. */
const GArray *ts_brain_faults(TsWorkbench *workbench, TsDesignDocument *document);

/* The first that lies in no state, and so on no card of any graph, or NULL. */
const TsFault *ts_brain_outer_fault(TsWorkbench *workbench, TsDesignDocument *document);

/* Why the compiler would refuse that text in a field of the element, to g_free, or NULL. */
char *ts_brain_objection(TsWorkbench *workbench, TsDesignDocument *document, int id,
                         const char *field, const char *text);

#endif
