/* Makes entities from archetypes, with their children. */
#ifndef TS_SIM_SPAWN_H
#define TS_SIM_SPAWN_H

#include "sim/world.h"

typedef struct TsSpawn {
    const TsArchetype *archetype;
    TsVec position;
    TsName name;
    int32_t layer;

    /* The rest may be zero. */
    TsEntity owner;
    TsName team;           /* for an archetype that names none */
    const TsPose *pose;    /* instead of the archetype's */
    const TsVec *velocity; /* likewise */
    const TsParent *parent;
} TsSpawn;

/* A zeroed handle, and a warning, at the project's entity limit. */
TsEntity ts_spawn(TsWorld *world, const TsSpawn *spawn);

/* Makes an entity what it was when it was spawned, at its home, under the same handle.
 * Its variables become `values`, unless that is NULL. */
void ts_respawn(TsWorld *world, TsEntity entity, const TsValues *values);

/* The same for its children alone, and for some of its archetype's components alone. */
void ts_respawn_children(TsWorld *world, TsEntity entity);
void ts_spawn_components(TsWorld *world, TsEntity entity, TsEcsMask mask);

/* Makes the entity of one of the content's placements. */
TsEntity ts_spawn_placed(TsWorld *world, size_t index);

/* A start-up system. The map's own entities do not count against the limit. */
void ts_spawn_placements(TsWorld *world);

#endif
