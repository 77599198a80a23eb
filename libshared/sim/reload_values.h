/* For reload.c: carries fields and variables over to other content. */
#ifndef TS_SIM_RELOAD_VALUES_H
#define TS_SIM_RELOAD_VALUES_H

#include "sim/world.h"

/* `world` has the new content, and `old` is as it was. */
typedef struct TsCarrying {
    TsWorld *world;
    const TsWorld *old;
} TsCarrying;

/* Gives the modifiers the new slots of their variables, and drops those that have lost their spot.
 * Every entity must have its new archetype and components by now. */
void ts_carry_modifiers(const TsCarrying *carrying);

/* The game's and the map's variables, and the singletons. */
void ts_carry_globals(const TsCarrying *carrying);

void ts_carry_values(const TsCarrying *carrying, TsEntity entity);

#endif
