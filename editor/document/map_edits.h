/* Every edit of a map. Each is an undo step of its own, unless a step is open already. One that
 * would change nothing makes no step. */
#ifndef TS_EDITOR_DOCUMENT_MAP_EDITS_H
#define TS_EDITOR_DOCUMENT_MAP_EDITS_H

#include "editor/document/map_document.h"

typedef struct TsCellEdit {
    TsCell cell;
    uint32_t gid;
} TsCellEdit;

/* What ts_edit_object may change. Get them with ts_object_values. */
typedef struct TsObjectValues {
    const char *name, *class_name;
    TsVec position, size;
    double rotation;
} TsObjectValues;

typedef struct TsLayerValues {
    const char *name;
    bool visible, locked;
} TsLayerValues;

/* Whether a cell can hold a tile that will be saved. */
bool ts_layer_has_cell(const TsMap *map, const TsLayer *layer, TsCell cell);

/* Cells that the layer does not have are passed over. Of two edits of one cell, the later wins. */
void ts_edit_cells(TsMapDocument *document, const TsLayer *layer, const TsCellEdit *edits,
                   size_t count);

TsObjectValues ts_object_values(const TsObject *object);
void ts_edit_object(TsMapDocument *document, const TsObject *object, TsObjectValues values);
TsObject *ts_edit_add_object(TsMapDocument *document, const TsLayer *layer, TsObjectValues values);
void ts_edit_remove_object(TsMapDocument *document, const TsObject *object);

/* A NULL value removes the object's own property. */
void ts_edit_property(TsMapDocument *document, const TsObject *object, const char *name,
                      TsPropertyType type, const char *value);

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

#endif
