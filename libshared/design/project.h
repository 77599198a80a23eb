/* A project's settings, read on top of the standard project's, and the list of its prefabs. A map
 * that belongs to no project plays in a bare one, which has only what is standard. */
#ifndef TS_DESIGN_PROJECT_H
#define TS_DESIGN_PROJECT_H

#include <stdatomic.h>

#include "design/document.h"

enum { TS_MOST_MATERIALS = 255, TS_MOST_ACTIONS = 32 };

typedef struct TsMaterial {
    const char *name;
    bool stops_bodies, stops_shots, stops_sight;
    bool one_way, climbable, breakable;
    double speed, friction, damage, path_cost;
    uint32_t color;
} TsMaterial;

typedef struct TsAction {
    const char *name;
} TsAction;

typedef struct TsProject {
    const TsFiles *files; /* borrowed */
    const char *folder;   /* as the caller spelled it; NULL for a bare project */
    const char *path;     /* of project.tilestage; NULL for a bare project */

    const char *title;
    const char *first_map; /* a full path, or NULL */
    const char *player;    /* the prefab that plays a map without a player object */
    int game_line;         /* where <game> stands */
    int32_t width, height; /* the logical resolution */
    int32_t entity_limit;
    TS_ARRAY(TsMaterial) materials; /* the standard ones first */
    TS_ARRAY(TsAction) actions;     /* the standard ones first */

    /* The files as they were read. The simulation compiles their <variable> and <dialogue>. */
    TsXml *standard_xml;
    TsXml *xml; /* NULL for a bare project */

    /* Name to path, sorted by name within the project's own, then within the standard ones. */
    TsTable prefabs;
    TsArena arena;
    atomic_int sharers;
} TsProject;

/* The elements of project.tilestage, for the reference and for editors. */
extern const TsSchema *const TS_PROJECT_SCHEMAS[5];
extern const TsSchema TS_MATERIAL_SCHEMA;

/* Whether `path` means a whole project, rather than one of its files. */
bool ts_project_is_named_by(const TsFiles *files, const char *path);

/* The project.tilestage that `path` is, holds or lies under, to free(), or NULL. */
char *ts_project_locate(const TsFiles *files, const char *path);

/* `path` is a project's folder or file, or any other file, existing or not: that gives the project
 * that it lies in, or a bare one. A folder that is no project is an error. */
TsProject *ts_project_open(const TsFiles *files, const char *path, TsReport *report);

/* For one more owner, who must free it too. */
TsProject *ts_project_share(TsProject *project);
void ts_project_free(TsProject *project);

/* Places in the arrays, or -1. */
int ts_project_material(const TsProject *project, const char *name);
int ts_project_action(const TsProject *project, const char *name);

#endif
