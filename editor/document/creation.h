/* Makes new maps and projects for a workbench. */
#ifndef TS_EDITOR_DOCUMENT_CREATION_H
#define TS_EDITOR_DOCUMENT_CREATION_H

#include "editor/document/workbench.h"

typedef struct TsMapPlan {
    const char *name; /* without folder or extension */
    TsOrientation orientation;
    int32_t width, height, tile_width, tile_height;
    bool infinite;
    const char *tileset; /* a path, "" for none, or NULL for the first on offer whose tiles fit */
} TsMapPlan;

/* Why a new map cannot have that name, translated, or NULL. */
const char *ts_map_name_objection(TsWorkbench *workbench, const char *name);

/* An unsaved map with a tile layer and an object layer. In a project it will be saved in `maps`;
 * otherwise it is untitled. */
TsMapDocument *ts_create_map(TsWorkbench *workbench, const TsMapPlan *plan);

/* Takes over a tree, as an unsaved document at the tree's path. */
TsDesignDocument *ts_create_design(TsWorkbench *workbench, TsXml *draft, TsDesignKind kind);

/* The paths of the project's tilesets, then of the standard ones of which it has no copy. */
GPtrArray *ts_tilesets_on_offer(TsWorkbench *workbench);

/* Makes the folder of a saved map a project that starts on it, and changes to that project. */
bool ts_create_project_around(TsWorkbench *workbench, const char *map_path);

#endif
