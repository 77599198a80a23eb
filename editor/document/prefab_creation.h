/* Makes new prefabs, as unsaved documents in the folder `prefabs` of a workbench's project. */
#ifndef TS_EDITOR_DOCUMENT_PREFAB_CREATION_H
#define TS_EDITOR_DOCUMENT_PREFAB_CREATION_H

#include "editor/document/workbench.h"

/* Something that works at once, to be changed from there. */
typedef struct TsPrefabRecipe {
    const char *title, *summary; /* marked with N_ */
    const char *components;
    const char *states; /* of a brain of its own, which starts in `patrol`; or NULL */
} TsPrefabRecipe;

/* Ends with one that has no title. */
extern const TsPrefabRecipe TS_PREFAB_RECIPES[];

/* Why a new prefab cannot have that name, translated, or NULL. */
const char *ts_prefab_name_objection(TsWorkbench *workbench, const char *name);

/* `stem`, or that with the lowest number that makes it free. To g_free. */
char *ts_unused_prefab_name(TsWorkbench *workbench, const char *stem);

TsDesignDocument *ts_create_prefab(TsWorkbench *workbench, const char *name,
                                   const TsPrefabRecipe *recipe);
TsDesignDocument *ts_extend_prefab(TsWorkbench *workbench, const char *name, const char *base);

/* NULL, with a message, when the original cannot be read. */
TsDesignDocument *ts_duplicate_prefab(TsWorkbench *workbench, const char *name,
                                      const char *original);

/* The names of all prefabs, sorted. */
GPtrArray *ts_prefab_names(TsWorkbench *workbench);

#endif
