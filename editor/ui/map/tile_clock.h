/* Keeps the time of a map's animated tiles, and tells where one in view has come to another frame.
 * It sleeps between frames, and for good on a map that has no animation. */
#ifndef TS_EDITOR_UI_MAP_TILE_CLOCK_H
#define TS_EDITOR_UI_MAP_TILE_CLOCK_H

#include "draw/view.h"
#include "editor/tools/toolbox.h"

typedef struct TsTileClock TsTileClock;

/* `area` is in map pixels. */
typedef void (*TsTileClockListener)(gpointer data, TsBox area);

/* The toolbox and the view are borrowed. */
TsTileClock *ts_tile_clock_new(const TsToolbox *box, const TsView *view,
                               TsTileClockListener listener, gpointer data);
void ts_tile_clock_free(TsTileClock *clock);

/* Call it again when the tilesets have changed. */
void ts_tile_clock_run(TsTileClock *clock, bool running);

int64_t ts_tile_clock_time(const TsTileClock *clock);

#endif
