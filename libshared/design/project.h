/* A project's settings, read on top of the standard project's, and the list of its prefabs. A map
 * that belongs to no project plays in a bare one, which has only what is standard. */
#ifndef TS_DESIGN_PROJECT_H
#define TS_DESIGN_PROJECT_H

#include <stdatomic.h>

#include "design/document.h"
#include "design/project_input.h"
#include "design/project_interface.h"
#include "design/project_sound.h"

enum { TS_MOST_MATERIALS = 255 };

typedef struct TsMaterial {
    const char *name;
    bool stops_bodies, stops_shots, stops_sight;
    bool one_way, climbable, breakable;
    double speed, friction, damage, path_cost;
    uint32_t color;
} TsMaterial;

/* A setting that names something or is read by players, and where it stands. */
typedef struct TsMention {
    const char *text; /* of a file, its full path */
    const TsSchema *schema;
    const TsField *field;
    const char *file;
    int line;
} TsMention;

typedef struct TsProject {
    const TsFiles *files; /* borrowed */
    const char *folder;   /* as the caller spelled it; NULL for a bare project */
    const char *path;     /* of project.tilestage; NULL for a bare project */

    /* design/project_sections.h describes these. Text that is not set is NULL. */
    const char *title, *id, *version, *icon;
    bool saves;
    const char *first_map; /* a full path, or NULL */
    const char *player;    /* the prefab that plays a map without a player object */
    int game_line;         /* where <game> stands */
    int32_t width, height; /* the logical resolution */
    bool whole_scale, smooth, full_screen;
    int32_t entity_limit;
    TS_ARRAY(TsMaterial) materials; /* the standard ones first */
    TS_ARRAY(TsAction) actions;     /* the standard ones first */
    TsInputSettings input;
    TS_ARRAY(TsInputSequence) combos, macros;
    TsAudioSettings audio;
    TS_ARRAY(TsSoundSettings) sounds;
    TsTheme theme;
    TsHud hud;
    TS_ARRAY(TsScreen) screens; /* by TsStandardScreen */
    TsScoreSettings scores;
    TS_ARRAY(TsLanguage) languages;
    TS_ARRAY(TsFallbackFont) fonts;
    TS_ARRAY(TsMention) mentions; /* of the standard file too, even where they were overridden */

    /* The files as they were read. The simulation compiles their <variable>, <dialogue> and
     * <camera>. */
    TsXml *standard_xml;
    TsXml *xml; /* NULL for a bare project */

    /* Name to path, sorted by name within the project's own, then within the standard ones. */
    TsTable prefabs;
    TsArena arena;
    atomic_int sharers;
} TsProject;

extern const TsSchema TS_MATERIAL_SCHEMA;

/* Whether `path` means a whole project, rather than one of its files. */
bool ts_project_is_named_by(const TsFiles *files, const char *path);

/* The project.tilestage that `path` is, holds or lies under, to free(), or NULL. */
char *ts_project_locate(const TsFiles *files, const char *path);

/* `path` is a project's folder or file, or any other file, existing or not: that gives the project
 * that it lies in, or a bare one. A folder that is no project is an error. */
TsProject *ts_project_open(const TsFiles *files, const char *path, TsReport *report);

/* For checks: the project even if it has errors, with what could be read. When that is nothing of
 * its file, it has a `path` and no `xml`. */
TsProject *ts_project_open_anyway(const TsFiles *files, const char *path, TsReport *report);

/* For one more owner, who must free it too. */
TsProject *ts_project_share(TsProject *project);
void ts_project_free(TsProject *project);

/* Places in the arrays, or -1. */
int ts_project_material(const TsProject *project, const char *name);
int ts_project_action(const TsProject *project, const char *name);
int ts_project_sound(const TsProject *project, const char *name);

/* A bit for each action of a list, which may be NULL. */
uint32_t ts_project_action_bits(const TsProject *project, const char *names);

#endif
