/* Writes what a player would see after the last step, at the logical resolution and without menus.
 * It needs no video device. */
#ifndef TS_GAME_SCREENSHOT_H
#define TS_GAME_SCREENSHOT_H

#include "game/flow.h"

void ts_screenshot_write(TsFlow *flow, const char *path, TsReport *report);

#endif
