/* An open `.world` file, and its edits. Each is an undo step of its own, unless one is open. */
#ifndef TS_EDITOR_DOCUMENT_WORLD_DOCUMENT_H
#define TS_EDITOR_DOCUMENT_WORLD_DOCUMENT_H

#include "editor/document/document.h"
#include "map/world.h"

G_DECLARE_FINAL_TYPE(TsWorldDocument, ts_world_document, TS, WORLD_DOCUMENT, TsDocument)

/* Takes over the file. */
TsWorldDocument *ts_world_document_new(TsTiledFile *file);

TsTiledFile *ts_world_document_file(TsWorldDocument *self);

/* The listed maps and then those that patterns found, and after them NULL. */
TsWorldMap *ts_world_map_at(const TsTiledFile *file, size_t index);

/* To free(). */
char *ts_world_map_path(const TsTiledFile *file, const TsWorldMap *map);

/* NULL when the world does not have that map. */
TsWorldMap *ts_world_find_map(const TsTiledFile *file, const char *path);

/* Only a listed map can be moved or removed: one that a pattern found is placed by its name. */
bool ts_world_lists(const TsTiledFile *file, const TsWorldMap *map);

TsWorldMap *ts_edit_world_add(TsWorldDocument *self, const char *path, TsRect place);
void ts_edit_world_place(TsWorldDocument *self, TsWorldMap *map, TsRect place);
void ts_edit_world_remove(TsWorldDocument *self, TsWorldMap *map);

#endif
