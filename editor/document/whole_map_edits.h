/* Edits of all of a map at once, like those of map_edits.h. */
#ifndef TS_EDITOR_DOCUMENT_WHOLE_MAP_EDITS_H
#define TS_EDITOR_DOCUMENT_WHOLE_MAP_EDITS_H

#include "editor/document/map_edits.h"

/* Of a finite map that the editor makes. Four such layers hold as many cells as a file may. */
enum { TS_LONGEST_MAP_SIDE = 8192 };

/* Makes each tile layer's cells anew, from its old chunks. */
typedef struct TsRegridding {
    /* Adds what becomes of a chunk to `grid`. False if that is the chunk as it was. */
    bool (*carry)(const TsLayer *layer, const TsCellChunk *chunk, TsCells *grid, const void *data);
    bool (*takes)(const TsLayer *layer, const void *data); /* NULL for all */
    const void *data;
    bool cancellable;
} TsRegridding;

/* Within a step. */
void ts_edit_grids(TsMapDocument *document, const TsRegridding *how);

/* Exactly the cells that hold a tile or the middle of an object. */
TsRect ts_map_content(const TsMap *map);

/* How many objects are on the map, but outside those cells. */
size_t ts_objects_cut_off(const TsMap *map, TsRect cells);

/* Those cells, which may reach beyond the map, become all of it. An infinite map only loses what is
 * outside them. Objects that are cut off are kept unless `removes_objects`. */
void ts_edit_resize(TsMapDocument *document, TsRect cells, bool removes_objects);

/* A map that stops being infinite gets the size of its content. */
void ts_edit_infinite(TsMapDocument *document, bool infinite);

typedef struct TsOffset {
    TsCell by;
    TsRect within; /* what leaves it is lost, or comes in at the other side; empty for no bounds */
    bool wrap_x, wrap_y;
    const TsLayer *only; /* a layer or a group, or NULL for all. Locked layers stay */
} TsOffset;

void ts_edit_offset(TsMapDocument *document, const TsOffset *offset);

/* Gets and gives a gid without its flips, and never gets 0. */
typedef uint32_t (*TsGidChange)(uint32_t gid, const void *data);

/* For every cell and every object. It cannot be cancelled, since other files depend on it. */
void ts_edit_gids(TsMapDocument *document, TsGidChange change, const void *data);

/* Gives later gids to the tilesets after one that has outgrown its own. */
void ts_edit_make_room(TsMapDocument *document, const TsTilesetLink *link);

/* Returns how many there were. */
size_t ts_edit_remove_unused_tilesets(TsMapDocument *document);

#endif
