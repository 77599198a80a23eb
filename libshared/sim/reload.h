/* Reads a running level's files again, and carries its world over to the new content. Entities keep
 * their handles, and all that play has done to them, except where an edit says otherwise:
 *
 * - A field or variable whose starting value was edited takes the new one.
 * - An object that was moved or given another class is spawned anew, but a player stays where it
 *   is. Objects that were added appear, and those that were deleted vanish.
 * - A brain stays in its state. Its tasks start again if its structure has changed. */
#ifndef TS_SIM_RELOAD_H
#define TS_SIM_RELOAD_H

#include "sim/world.h"

/* NULL when the files have an error. `world` stays the caller's, as it was. */
TsWorld *ts_world_reload(const TsWorld *world, TsReport *report);

#endif
