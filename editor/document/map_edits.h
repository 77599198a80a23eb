/* Every edit of a map. Each is an undo step of its own, unless a step is open already. One that
 * would change nothing makes no step. */
#ifndef TS_EDITOR_DOCUMENT_MAP_EDITS_H
#define TS_EDITOR_DOCUMENT_MAP_EDITS_H

#include "editor/document/map_document.h"

typedef struct TsCellEdit {
    TsCell cell;
    uint32_t gid;
} TsCellEdit;

/* What a TsCellSource gives for a cell that is to stay as it is. */
#define TS_KEEP_CELL UINT32_MAX

/* Gives the gids for a row of a chunk, from its first cell. */
typedef void (*TsCellSource)(TsCell first, uint32_t gids[TS_CHUNK_SIDE], const void *data);

/* A TsCellSource for TsCells, whose empty cells let what is under them stay. */
void ts_painted_row(TsCell first, uint32_t gids[TS_CHUNK_SIDE], const void *cells);

typedef struct TsLayerValues {
    const char *name;
    bool visible, locked;
} TsLayerValues;

/* The cells that can hold a tile that will be saved. */
TsRect ts_layer_room(const TsMap *map, const TsLayer *layer);
bool ts_layer_has_cell(const TsMap *map, const TsLayer *layer, TsCell cell);

/* Cells that the layer does not have are passed over. Of two edits of one cell, the later wins. */
void ts_edit_cells(TsMapDocument *document, const TsLayer *layer, const TsCellEdit *edits,
                   size_t count);

/* The same for all of an area, a chunk at a time. Without a source it is erased. */
void ts_edit_area(TsMapDocument *document, const TsLayer *layer, const TsArea *area,
                  TsCellSource source, const void *data);

/* Selects cells in such a way that undoing selects the old ones. It takes over the area. */
void ts_edit_selected_area(TsMapDocument *document, TsArea *area);

/* Each value is a changed copy of the object that has its id. What it points to must belong to the
 * map's file: see ts_tiled_text and property_edits.h. */
void ts_edit_objects(TsMapDocument *document, const char *label, const TsObject *values,
                     size_t count);

/* Gives a layer those objects, each of which is now in it or detached. */
void ts_edit_object_list(TsMapDocument *document, const TsLayer *layer, const GPtrArray *objects);
GPtrArray *ts_layer_objects(const TsLayer *layer);

/* Puts copies with new ids at the end of the layer, and gives the first. `count` is not 0. */
TsObject *ts_edit_add_objects(TsMapDocument *document, const TsLayer *layer, const TsObject *models,
                              size_t count);
TsObject ts_blank_object(void);
TsObjectText *ts_blank_text(TsMap *map);
void ts_edit_remove_object(TsMapDocument *document, const TsObject *object);

TsLayerValues ts_layer_values(const TsLayer *layer);
void ts_edit_layer(TsMapDocument *document, const TsLayer *layer, TsLayerValues values);

/* Goes above `below`, or with NULL on top of all. A number is added to a name that is taken. */
TsLayer *ts_edit_add_layer(TsMapDocument *document, const TsLayer *below, TsLayerKind kind,
                           const char *name);
void ts_edit_remove_layer(TsMapDocument *document, const TsLayer *layer);

/* One place up or down the list of layers, into and out of groups on the way. */
bool ts_layer_can_shift(const TsLayer *layer, bool up);
void ts_edit_shift_layer(TsMapDocument *document, const TsLayer *layer, bool up);

/* The map's link to that tileset file, which is added if need be. NULL when the file is unusable.
 */
TsTilesetLink *ts_edit_add_tileset(TsMapDocument *document, const char *path, TsReport *report);

/* The gid in this map of a tile of another, whose tileset is added unless the map has it or its
 * like. 0 when that cannot be done. */
uint32_t ts_edit_import_tile(TsMapDocument *document, const TsMap *from, uint32_t gid,
                             TsReport *report);

#endif
