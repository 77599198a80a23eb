/* A trace is JSON Lines: after each step, one line for each named entity.
 *
 *     {"tick":12,"name":"p1","prefab":"hero","x":64,"y":280,"w":24,"h":40,"vx":300,"vy":0,...}
 *
 * Ticks are numbered as in a run, so a press at tick 30 shows in the lines of tick 30. */
#ifndef TS_SIM_TRACE_H
#define TS_SIM_TRACE_H

#include "sim/world.h"

/* Appends the lines for the step that the world has just taken. */
void ts_trace_step(const TsWorld *world, TsBuffer *out);

#endif
