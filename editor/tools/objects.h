/* Finding objects under the pointer, and what can be done with those that are selected. Each edit
 * is one undo step, and leaves objects on locked layers alone. */
#ifndef TS_EDITOR_TOOLS_OBJECTS_H
#define TS_EDITOR_TOOLS_OBJECTS_H

#include "editor/tools/toolbox.h"

typedef enum TsAlignSide {
    TS_LINE_UP_LEFT,
    TS_LINE_UP_CENTRE,
    TS_LINE_UP_RIGHT,
    TS_LINE_UP_TOP,
    TS_LINE_UP_MIDDLE,
    TS_LINE_UP_BOTTOM,
} TsAlignSide;

typedef enum TsReorder { TS_RAISE, TS_LOWER, TS_RAISE_TO_TOP, TS_LOWER_TO_BOTTOM } TsReorder;

/* Of the shown, unlocked objects there, the smallest, so that large zones hide nothing. With
 * `after`, the next larger than that one, and in the end the smallest again. Or NULL. */
const TsObject *ts_object_at(const TsToolbox *box, TsPointer pointer, const TsObject *after);

/* Appends the ids of the shown, unlocked objects that touch a box. */
void ts_objects_within(const TsToolbox *box, TsBox area, GArray *ids);

/* Copies of the selected TsObjects that may be changed, in the order of the map. */
GArray *ts_selection_values(TsMapDocument *document);

/* The layer that new objects go to, which is made if there is none. A step must be open. */
const TsLayer *ts_layer_for_objects(TsMapDocument *document);

/* Adds copies of TsObjects and selects them. References among them lead to the copies. Those that
 * have a layer stay in it, and the others go to ts_layer_for_objects. */
void ts_objects_add(TsToolbox *box, GArray *objects);

/* `name` with the lowest number at its end that no object has. To g_free. */
char *ts_unused_object_name(const TsMap *map, const char *name);

void ts_selection_all(TsToolbox *box, bool inverted);

/* `by` is in map pixels. */
void ts_selection_move(TsMapDocument *document, TsVec by);
void ts_selection_delete(TsMapDocument *document);
void ts_selection_duplicate(TsToolbox *box);
void ts_selection_turn(TsToolbox *box, TsTurning turn);
void ts_selection_align(TsToolbox *box, TsAlignSide side);

/* Makes the gaps between them equal. */
void ts_selection_distribute(TsToolbox *box, bool across);

/* A layer that is drawn from the top down is changed to be drawn in this order. */
void ts_selection_reorder(TsMapDocument *document, TsReorder way);
void ts_selection_move_to_layer(TsMapDocument *document, const TsLayer *layer);

/* The selected points of polygons and polylines. */
bool ts_points_selected(const TsToolbox *box);
void ts_points_move(TsToolbox *box, TsVec by);
void ts_points_delete(TsToolbox *box);

/* Makes polygons of the selected polylines, and the other way round. */
void ts_selection_toggle_closed(TsMapDocument *document);

#endif
