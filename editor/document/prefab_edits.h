/* The edits of an open prefab, each one undo step. A standard one must have been adopted. */
#ifndef TS_EDITOR_DOCUMENT_PREFAB_EDITS_H
#define TS_EDITOR_DOCUMENT_PREFAB_EDITS_H

#include "editor/document/prefab_lineage.h"

/* Those that it has, with all that they need. */
TsComponentSet ts_components_of(const TsPrefab *prefab);

void ts_prefab_add_component(TsDesignDocument *document, const char *component);
void ts_prefab_add_child(TsDesignDocument *document, const char *prefab);
void ts_prefab_add_variable(TsDesignDocument *document, const char *name, const char *type);

/* Why it cannot get a variable of that name, translated and to g_free, or NULL. */
char *ts_prefab_variable_objection(const TsLineage *lineage, const char *name);

/* Why another prefab cannot be its base or its child, likewise. */
char *ts_prefab_kin_objection(TsWorkbench *workbench, TsDocument *document, const char *name);

/* A part is named as the rows of its section are: `health`, `child2` or `variable.anger`. In a file
 * that cannot be read as a prefab, `#7` is the element of that id. */
char *ts_child_part(size_t index);

/* The name of the first row that shows an element of the document, to g_free. */
char *ts_prefab_row_of(const TsLineage *lineage, const TsXmlNode *element);

/* Sets a field of a part, or with NULL reverts it. A path is spelled as the document holds it. An
 * element that then says no more than the base does is removed. */
void ts_prefab_set(const TsLineage *lineage, const char *part, const char *field,
                   const char *value);

/* Why no field of the part can be set, and why it cannot be removed: to g_free, or NULL. */
char *ts_prefab_setting_objection(const TsLineage *lineage, const char *part);
char *ts_prefab_removal_objection(const TsLineage *lineage, const char *part);
void ts_prefab_remove(const TsLineage *lineage, const char *part);

#endif
