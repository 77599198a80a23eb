/* Edits of several layers at once, each one undo step. A set is an array of TsLayer that is not
 * empty, from the bottom up. A layer goes along with its group where the set has both. */
#ifndef TS_EDITOR_DOCUMENT_LAYER_SETS_H
#define TS_EDITOR_DOCUMENT_LAYER_SETS_H

#include "editor/document/layer_edits.h"

/* The layers that have those ids, if `layer` is one of them, and otherwise that one alone. */
GPtrArray *ts_layer_set(TsMapDocument *document, GHashTable *ids, const TsLayer *layer);

/* Whether it is one of them, or within one. */
bool ts_layers_hold(const GPtrArray *layers, const TsLayer *layer);

/* Locks or unlocks them, or else hides or shows them. */
void ts_edit_flag_layers(TsMapDocument *document, const GPtrArray *layers, bool is_lock, bool on);

/* They come together, in their order. `group` and `index` are as for ts_edit_move_layer. */
void ts_edit_move_layers(TsMapDocument *document, const GPtrArray *layers, const TsLayer *group,
                         size_t index);

bool ts_layers_can_shift(const GPtrArray *layers, bool up);
void ts_edit_shift_layers(TsMapDocument *document, const GPtrArray *layers, bool up);

/* The group takes the place of the topmost. */
void ts_edit_group_layers(TsMapDocument *document, const GPtrArray *layers);

/* Gives the copy of the topmost. */
TsLayer *ts_edit_duplicate_layers(TsMapDocument *document, const GPtrArray *layers);
void ts_edit_remove_layers(TsMapDocument *document, const GPtrArray *layers);

#endif
