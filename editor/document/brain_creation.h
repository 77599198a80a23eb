/* Makes new brains. Each is an unsaved document in the project's folder `brains`. */
#ifndef TS_EDITOR_DOCUMENT_BRAIN_CREATION_H
#define TS_EDITOR_DOCUMENT_BRAIN_CREATION_H

#include "editor/document/workbench.h"

typedef enum TsBrainForm {
    TS_BRAIN_OF_STATES, /* it starts with one, "idle" */
    TS_BRAIN_OF_NODES,  /* an empty tree */
} TsBrainForm;

/* Why a new brain cannot have that name, translated, or NULL. The name has no extension. */
const char *ts_brain_name_objection(TsWorkbench *workbench, const char *name);

/* The name must be one to which there is no objection. The workbench owns the result. */
TsDesignDocument *ts_create_brain(TsWorkbench *workbench, const char *name, TsBrainForm form);

/* The same in two steps, between which the tree can be filled. */
TsXml *ts_brain_draft(TsWorkbench *workbench, const char *name);
TsDesignDocument *ts_brain_open_draft(TsWorkbench *workbench, TsXml *draft);

#endif
