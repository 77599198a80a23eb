/* The standard prefabs and brains are read-only. Before its first edit, the document of one becomes
 * a new, unsaved file of the project: a prefab that extends the standard one and so hides it, or a
 * copy of the brain, to which the standard prefabs that use it are pointed in turn. */
#ifndef TS_EDITOR_DOCUMENT_ADOPTION_H
#define TS_EDITOR_DOCUMENT_ADOPTION_H

#include "editor/document/workbench.h"

/* For a standard document, in a workbench that has a project. Returns what was made, as a
 * translated sentence to g_free. Closing a copied brain unsaved points the prefabs back. */
char *ts_adopt(TsWorkbench *workbench, TsDesignDocument *document);

/* The path of the brain that a prefab has, to free(), or NULL. */
char *ts_brain_of_prefab(TsWorkbench *workbench, const char *prefab_path);

#endif
