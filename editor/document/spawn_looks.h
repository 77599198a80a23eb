/* Prefabs as the objects of a map have them, with their own sprites and bodies. Objects that
 * override the same fields alike share one. */
#ifndef TS_EDITOR_DOCUMENT_SPAWN_LOOKS_H
#define TS_EDITOR_DOCUMENT_SPAWN_LOOKS_H

#include "editor/document/workbench.h"

typedef struct TsSpawnLooks TsSpawnLooks;

typedef struct TsSpawnLook {
    const TsArchetype *prefab;
    TsBox body, drawn; /* for feet at (0, 0) */
    bool fits;         /* its body takes the object's size */
} TsSpawnLook;

TsSpawnLooks *ts_spawn_looks_new(TsWorkbench *workbench);
void ts_spawn_looks_free(TsSpawnLooks *self);

/* Call it on TS_CHANGE_PROJECT, which frees their prefabs. */
void ts_spawn_looks_forget(TsSpawnLooks *self);

/* NULL for an object that spawns nothing. */
const TsSpawnLook *ts_spawn_look_of(TsSpawnLooks *self, const TsMap *map, const TsObject *object);

#endif
