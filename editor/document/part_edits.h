/* Undoable edits of any field or list of a map or tileset. Its parts never move and live as long as
 * their file (map/file.h), so an edit only has to remember a place and its bytes:
 *
 *     TsEdits *edits = ts_edits_begin(document, _("Rename Layer"), TS_CHANGE_LAYERS);
 *     ts_edits_set(edits, layer->name, ts_tiled_text(map->file, name));
 *     ts_edits_commit(edits);
 *
 * Each takes effect at once. Together they are one command, which is announced once, and a step of
 * its own unless one is open. No other command may come between begin and commit. A place must lie
 * in a part, never among the items of a list. */
#ifndef TS_EDITOR_DOCUMENT_PART_EDITS_H
#define TS_EDITOR_DOCUMENT_PART_EDITS_H

#include "editor/document/document.h"
#include "map/tileset.h"

typedef struct TsEdits TsEdits;

TsEdits *ts_edits_begin(TsDocument *document, const char *label, TsChangeKind kind);

/* The same for a tileset that the document holds, which is kept refreshed. */
TsEdits *ts_edits_begin_tileset(TsDocument *document, const char *label, TsTileset *tileset);

/* False, and no step, when nothing was changed. */
bool ts_edits_commit(TsEdits *edits);

#define ts_edits_set(edits, place, ...)                                                            \
    ts_edits_assign(edits, &(place), (__typeof__(place)[]){__VA_ARGS__}, sizeof(__typeof__(place)))

void ts_edits_assign(TsEdits *edits, void *place, const void *value, size_t size);

/* Keeps a copy of the text in the file, unless the place has that text already. */
void ts_edits_set_text(TsEdits *edits, TsTiledFile *file, const char **place, const char *text);

/* `list` is a TS_LIST of the file. Layers and objects of a map are attached with map_edits.h. */
void ts_edits_insert(TsEdits *edits, TsTiledFile *file, void *list, size_t index, void *part);
void ts_edits_remove(TsEdits *edits, TsTiledFile *file, void *list, size_t index);

#endif
