/* A prefab with its inheritance resolved: which components it has, and for each field that it or a
 * base sets, the text and where that stands. Values stay text here; sim/content.h compiles them. */
#ifndef TS_DESIGN_PREFAB_H
#define TS_DESIGN_PREFAB_H

#include "design/project.h"
#include "design/registry.h"
#include "design/variable.h"

typedef struct TsSetting {
    int component; /* its place in the registry */
    const TsField *field;
    const char *text;
    const char *file; /* a path in `text` is relative to this */
    int line;
} TsSetting;

/* A <child> element, unread. */
typedef struct TsPrefabChild {
    const TsXmlNode *element;
    const char *file;
} TsPrefabChild;

typedef struct TsPrefab {
    const char *path;
    int line;
    bool hidden;               /* an effect or a base, which palettes leave out */
    TsComponentSet components; /* as named in the files, without those that they need */
    TS_ARRAY(TsSetting) settings;
    TS_ARRAY(TsPrefabChild) children;
    TsVariables variables;       /* those of its brain are not among them */
    TS_ARRAY(TsXml *) documents; /* its own, then its bases */
    TsArena arena;
} TsPrefab;

/* `path` is a value of `project->prefabs`, or any prefab file. */
TsPrefab *ts_prefab_load(const TsProject *project, const TsRegistry *registry, const char *path,
                         TsReport *report);
void ts_prefab_free(TsPrefab *prefab);

/* NULL for a field that keeps its default. */
const TsSetting *ts_prefab_setting(const TsPrefab *prefab, const TsField *field);

/* The prefab name that was probably meant, or NULL. */
const char *ts_prefab_nearest(const TsProject *project, const char *name);

#endif
