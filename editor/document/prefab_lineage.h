/* An open prefab beside what it inherits, which tells its own parts from those of its base. A
 * standard prefab has none of its own, since its first edit makes it the base. It is a snapshot. */
#ifndef TS_EDITOR_DOCUMENT_PREFAB_LINEAGE_H
#define TS_EDITOR_DOCUMENT_PREFAB_LINEAGE_H

#include "editor/document/workbench.h"

typedef struct TsLineage {
    TsWorkbench *workbench;
    TsDesignDocument *document;
    TsPrefab *whole; /* NULL when it cannot be read */
    TsPrefab *base;  /* NULL without one */
    char *base_name;
    TsVariables given; /* by its base or its brain */
    TsArena arena;
} TsLineage;

TsLineage *ts_lineage_new(TsWorkbench *workbench, TsDesignDocument *document, TsReport *report);
void ts_lineage_free(TsLineage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsLineage, ts_lineage_free)

/* Whether its base has the component, if only because another needs it. */
bool ts_lineage_inherits(const TsLineage *self, const char *component);

/* For a place among the children of `whole`: the document's element, and the base's element that it
 * is or replaces. Either may be NULL. */
const TsXmlNode *ts_lineage_own_child(const TsLineage *self, size_t index);
const TsXmlNode *ts_lineage_base_child(const TsLineage *self, size_t index);

/* Adds the variables that the brain of `prefab` declares, under what `declarer` says of them. */
void ts_gather_variables(TsWorkbench *workbench, const TsPrefab *prefab, const TsPrefab *declarer,
                         TsVariables *variables, TsArena *arena);

/* Whether the prefab of that name is, extends or holds as a child the one at `path`. */
bool ts_prefab_leads_to(TsWorkbench *workbench, const char *name, const char *path);

#endif
