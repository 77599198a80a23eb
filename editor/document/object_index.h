/* Where a map's objects are and what they spawn, for quick searches among very many. It follows the
 * document, and catches up when it is asked. */
#ifndef TS_EDITOR_DOCUMENT_OBJECT_INDEX_H
#define TS_EDITOR_DOCUMENT_OBJECT_INDEX_H

#include "editor/document/workbench.h"

typedef struct TsObjectIndex TsObjectIndex;

typedef struct TsIndexed {
    const TsObject *object;
    const TsArchetype *prefab; /* with the object's own sprite and body; NULL if it spawns none */
    TsBox handle;              /* where it can be grabbed: its area, and its prefab's body */
    TsBox reach;               /* covers all that is drawn of it */
    bool fits;                 /* the prefab's body takes the object's size */
    bool refers;               /* it has a property that names an object */
} TsIndexed;

/* Make it before any view that asks it, so that it hears of changes first. */
TsObjectIndex *ts_object_index_new(TsWorkbench *workbench, TsMapDocument *document);
void ts_object_index_free(TsObjectIndex *index);

/* What is known of one attached object. */
TsIndexed ts_object_index_describe(TsObjectIndex *index, const TsObject *object);

/* The TsIndexed of a layer whose reach touches `box`, in the layer's order. */
GArray *ts_object_index_find(TsObjectIndex *index, const TsLayer *layer, TsBox box);

/* The TsObject pointers of a layer that refer to others. They last until the next change. */
const GPtrArray *ts_object_index_referrers(TsObjectIndex *index, const TsLayer *layer);

/* `box`, grown to cover every object. */
TsBox ts_object_index_bounds(TsObjectIndex *index, TsBox box);

/* No object has yet been drawn further than this beyond its ts_object_area. */
double ts_object_index_overhang(TsObjectIndex *index);

#endif
