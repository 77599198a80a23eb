/* The band across the screen that says why the game has stopped, and which keys go on. */
#ifndef TS_GAME_BANNER_H
#define TS_GAME_BANNER_H

#include "draw/text.h"
#include "sim/components.h"

/* Covers a frame of `size` pixels. TS_PLAYING stands for a pause. */
void ts_draw_banner(TsDrawList *list, TsFont *font, TsVec size, TsOutcome outcome);

#endif
