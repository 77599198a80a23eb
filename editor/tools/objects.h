/* Finding objects under the pointer, and what the keys do to those that are selected. */
#ifndef TS_EDITOR_TOOLS_OBJECTS_H
#define TS_EDITOR_TOOLS_OBJECTS_H

#include "editor/tools/toolbox.h"

/* The prefab that an object spawns, or NULL. */
const TsArchetype *ts_object_prefab(const TsToolbox *box, const TsObject *object);

/* Where it can be grabbed: its own area, and the body of its prefab. */
TsBox ts_object_handle(const TsToolbox *box, const TsObject *object);

double ts_distance_to_segment(TsVec point, TsVec a, TsVec b);

/* Of the shown, unlocked objects there, the smallest, so that large zones hide nothing. Or NULL. */
const TsObject *ts_object_at(const TsToolbox *box, TsPointer pointer);

/* Each is one undo step. `by` is in map pixels. */
void ts_selection_move(TsMapDocument *document, TsVec by);
void ts_selection_delete(TsMapDocument *document);

#endif
