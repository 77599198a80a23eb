/* Keeps a value that was tried in the running game where its entity gets it from: in the object
 * that placed it, if that overrides the prefab, and otherwise in the prefab. */
#ifndef TS_EDITOR_DOCUMENT_KEEPING_H
#define TS_EDITOR_DOCUMENT_KEEPING_H

#include "editor/document/workbench.h"

typedef struct TsKeeping {
    const char *map;
    int32_t object; /* 0 for an entity that no object placed */
    const char *prefab;
    const char *name; /* of the field or variable, as an expression spells it */
} TsKeeping;

/* The map or the prefab, which is opened if need be; or NULL. */
TsDocument *ts_keeping_document(TsWorkbench *workbench, TsKeeping what);

/* Sets it in that document as one undo step. Gives a sentence on what happened, to g_free. */
char *ts_keep(TsWorkbench *workbench, TsDocument *document, TsKeeping what, const char *text);

#endif
