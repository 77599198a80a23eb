/* Makes new tileset files for a workbench. */
#ifndef TS_EDITOR_DOCUMENT_TILESET_CREATION_H
#define TS_EDITOR_DOCUMENT_TILESET_CREATION_H

#include "editor/document/workbench.h"

typedef struct TsCut {
    int32_t width, height, margin, spacing;
    uint32_t color_key; /* 0 for none */
} TsCut;

typedef enum TsTilesetSource { TS_FROM_SHEET, TS_FROM_IMAGES, TS_FROM_ASEPRITE } TsTilesetSource;

typedef struct TsTilesetPlan {
    const char *name; /* without folder or extension */
    TsTilesetSource source;
    const char *const *files; /* one sheet, one JSON file or many images; ends with NULL */
    TsCut cut;                /* of a sheet */
    bool copies_images;       /* those outside the project are copied to beside the tileset */
} TsTilesetPlan;

/* In a project's `tilesets`, or else beside the first file. To free(). */
char *ts_tileset_plan_path(TsWorkbench *workbench, const TsTilesetPlan *plan);

/* Why it cannot be made, translated, or NULL. */
const char *ts_tileset_plan_objection(TsWorkbench *workbench, const TsTilesetPlan *plan);

/* Saves the new tileset. False, with a message, on failure. */
bool ts_create_tileset(TsWorkbench *workbench, const TsTilesetPlan *plan);

/* The likeliest cut, by where the sheet's colours change most sharply. */
TsCut ts_guess_cut(const TsImage *sheet);

/* With a NULL `sheet_path` the sheet stays. */
void ts_edit_cut(TsDocument *document, TsTileset *tileset, const char *sheet_path, TsCut cut);

/* A free one, where a new tileset of that name would go. To free(). */
char *ts_path_to_extract_to(TsWorkbench *workbench, TsMapDocument *map, const TsTileset *tileset);

/* Saves a map's embedded tileset at `path`, and has the map refer to that. */
bool ts_edit_extract_tileset(TsMapDocument *document, TsTilesetLink *link, const char *path,
                             TsReport *report);

#endif
