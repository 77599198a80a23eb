/* More edits of a map's layers, like those of map_edits.h. */
#ifndef TS_EDITOR_DOCUMENT_LAYER_EDITS_H
#define TS_EDITOR_DOCUMENT_LAYER_EDITS_H

#include "editor/document/map_edits.h"

/* Also true of the group itself. */
bool ts_layer_is_within(const TsLayer *layer, const TsLayer *group);

/* `index` is a place among the group's layers as they are now, from the bottom. Nothing happens
 * where a group would come to be within itself. */
void ts_edit_move_layer(TsMapDocument *document, const TsLayer *layer, const TsLayer *group,
                        size_t index);

/* The copy goes above it. References among its objects lead to their copies. */
TsLayer *ts_edit_duplicate_layer(TsMapDocument *document, const TsLayer *layer);

/* The one just below, if both hold tiles or both hold objects. */
TsLayer *ts_layer_to_merge_into(const TsLayer *layer);
void ts_edit_merge_down(TsMapDocument *document, const TsLayer *layer);

/* Puts it in a new group, or a group's layers in its place. */
TsLayer *ts_edit_group_layer(TsMapDocument *document, const TsLayer *layer);
void ts_edit_ungroup(TsMapDocument *document, const TsLayer *group);

/* Hides every other layer. If that is so already, it shows those that it hid, or else all. */
void ts_edit_solo(TsMapDocument *document, const TsLayer *layer);
bool ts_layer_is_solo(const TsLayer *layer);

/* NULL when the image is unusable. */
TsLayer *ts_edit_add_image_layer(TsMapDocument *document, const TsLayer *below, const char *path,
                                 TsReport *report);

/* Attaches a layer that ts_layer_new made within the open step. */
void ts_edit_attach_layer(TsMapDocument *document, TsLayer *layer, const TsLayer *below);

/* `name`, with a number if a layer has it. To g_free. */
char *ts_free_layer_name(const TsMap *map, const char *name);

#endif
