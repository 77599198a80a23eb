/* Takes the players' progress from a world. */
#ifndef TS_SIM_PROGRESS_TAKE_H
#define TS_SIM_PROGRESS_TAKE_H

#include "sim/world.h"

/* Of a world that is leaving, it is what arrives on the next map. Of any other, it starts this map
 * again with the players at their checkpoints, and all that has been won so far. */
TsProgress *ts_progress_take(const TsWorld *world);

#endif
