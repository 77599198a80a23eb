/* An open map, with what is selected in it. Read the map freely, and change it only through
 * map_edits.h. */
#ifndef TS_EDITOR_DOCUMENT_MAP_DOCUMENT_H
#define TS_EDITOR_DOCUMENT_MAP_DOCUMENT_H

#include "editor/document/area.h"
#include "editor/document/document.h"
#include "map/geometry.h"

G_DECLARE_FINAL_TYPE(TsMapDocument, ts_map_document, TS, MAP_DOCUMENT, TsDocument)

/* Takes over the map. */
TsMapDocument *ts_map_document_new(TsMap *map, bool on_disk);

TsMap *ts_map_document_map(TsMapDocument *self);

/* Each TsTilesetLink that the map has had, and so may get back by an undo or a redo. */
const GPtrArray *ts_map_document_known_links(TsMapDocument *self);

/* The tileset that the visible layers use most, by a sample of a large map. NULL if they are bare.
 */
const TsTilesetLink *ts_map_document_main_tileset(TsMapDocument *self);

/* NULL only when the map has no layers. */
TsLayer *ts_map_document_layer(TsMapDocument *self);
void ts_map_document_choose_layer(TsMapDocument *self, int32_t id);

/* Where new tiles or objects belong: the layer of that kind which was chosen last, else the topmost
 * that is shown and editable, but a foreground only for want of another. NULL when there is none.
 */
TsLayer *ts_map_document_layer_for(TsMapDocument *self, TsLayerKind kind);

/* The ids of the selected objects, as int32_t. All of them are in the map. */
const GArray *ts_map_document_selection(TsMapDocument *self);
bool ts_map_document_is_selected(TsMapDocument *self, int32_t id);
void ts_map_document_select(TsMapDocument *self, const int32_t *ids, size_t count);

/* NULL unless exactly one is selected. */
TsObject *ts_map_document_selected_object(TsMapDocument *self);

/* The selected cells, to which painting is confined unless there are none. */
const TsArea *ts_map_document_area(TsMapDocument *self);

/* Selects the cells of `area`, and leaves those that were selected there. */
void ts_map_document_swap_area(TsMapDocument *self, TsArea *area);

/* Where an attached object is drawn, in map pixels. */
TsBox ts_object_area(const TsMap *map, const TsObject *object);

/* Where an arrow to it ends: at the start of a line, and otherwise in the middle. */
TsVec ts_object_target(const TsMap *map, const TsObject *object);

/* Where the prefab that it spawns will stand. */
TsVec ts_object_feet(const TsMap *map, const TsObject *object);

#endif
