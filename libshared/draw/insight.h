/* Draws what a world hides from players: the map's collision in its materials' colours, bodies, hit
 * and hurt boxes, the ways that agents mean to go, and the states of their brains. The list's
 * transform must start from map pixels. */
#ifndef TS_DRAW_INSIGHT_H
#define TS_DRAW_INSIGHT_H

#include "draw/text.h"
#include "sim/world.h"

/* Leaves out what lies outside `seen`. */
void ts_draw_insight(TsDrawList *list, const TsWorld *world, TsBox seen, TsTextStyle labels);

#endif
