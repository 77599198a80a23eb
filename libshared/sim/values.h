/* Reads and writes what the names in brains stand for: other entities, variables and fields. */
#ifndef TS_SIM_VALUES_H
#define TS_SIM_VALUES_H

#include "sim/world.h"

/* Whose names they are, and who `other` is. */
typedef struct TsSubject {
    TsEntity self, other;
} TsSubject;

/* A zeroed handle, or that of one who is gone, for nobody. */
TsEntity ts_who_is(const TsWorld *world, TsSubject subject, const TsWho *who);

/* The object of the map that `who` stands for, or NULL. */
const TsLandmark *ts_who_landmark(const TsWorld *world, TsSubject subject, const TsWho *who);

/* Where `who` is. For the target, and for `away`, that is where the target was last seen. */
bool ts_who_locate(const TsWorld *world, TsSubject subject, const TsWho *who, TsVec *place);

/* False when there is no such entity, or it lacks the variable or the component. */
bool ts_spot_find(const TsWorld *world, TsSubject subject, const TsPlace *place, TsSpot *spot);

/* With its modifiers, and without. */
double ts_spot_get(const TsWorld *world, TsSpot spot);
double ts_spot_base(const TsWorld *world, TsSpot spot);

/* Sets the value without its modifiers, within its range. */
void ts_spot_set(TsWorld *world, TsSpot spot, double value);

/* Unless it `stacks`, it replaces those of the same name on the same spot. */
void ts_add_modifier(TsWorld *world, TsModifier modifier, bool stacks);

/* Forgets an entity's, without undoing them. */
void ts_drop_modifiers(TsWorld *world, TsEntity entity);

/* A system. */
void ts_age_modifiers(TsWorld *world);

/* For the registry. */
double ts_agent_read(const TsAgent *agent, const TsPlace *place);
double ts_agent_distance(const TsAgent *agent, const TsWho *who);

const TsArchetype *ts_archetype_of(const TsWorld *world, TsEntity entity);

/* Whether it no longer exists, or is dead with no respawn to come. */
bool ts_is_gone(const TsWorld *world, TsEntity entity);

#endif
