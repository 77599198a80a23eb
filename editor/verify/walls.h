/* Finds the objects of a map whose bodies start in a wall, and those that lie off the map. */
#ifndef TS_EDITOR_VERIFY_WALLS_H
#define TS_EDITOR_VERIFY_WALLS_H

#include "sim/content.h"

/* A body that moves is warned of when it is in deeper than a slip of the hand would put it. One
 * that stays and waits to be touched, such as a pick-up, only when none of it sticks out. */
void ts_check_walls(const TsContent *content, TsReport *report);

#endif
