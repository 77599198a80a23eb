/* What F3 shows: frame and system times, counts, collision shapes, paths and brains' states. A
 * zeroed overlay is off. */
#ifndef TS_GAME_OVERLAY_H
#define TS_GAME_OVERLAY_H

#include "game/flow.h"

enum { TS_OVERLAY_FRAMES = 120 };

typedef enum TsOverlayMode {
    TS_OVERLAY_OFF,
    TS_OVERLAY_ALL,
    TS_OVERLAY_SHAPES, /* without the figures, which hide a corner */
    TS_OVERLAY_MODES,
} TsOverlayMode;

/* Of one frame. */
typedef struct TsFrameCost {
    double length, stepping, drawing; /* seconds */
    size_t commands;
} TsFrameCost;

typedef struct TsOverlay {
    TsOverlayMode mode;
    TsFrameCost frames[TS_OVERLAY_FRAMES];
    size_t frame_count; /* of all that were noted */

    TsProfile profile; /* since the figures were last worked out */
    double profiled_for;
    double system_seconds[TS_MOST_SYSTEMS]; /* in each step */
} TsOverlay;

/* Goes on to the next mode, and has the level's steps timed while it is on. */
void ts_overlay_switch(TsOverlay *overlay, TsLevel *level);

void ts_overlay_note(TsOverlay *overlay, TsFrameCost cost);

/* The list's transform starts from the logical resolution. */
void ts_draw_overlay(TsDrawList *list, const TsOverlay *overlay, const TsFlow *flow, TsView view);

#endif
