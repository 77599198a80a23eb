/* Turns SDL's events into signals, and opens controllers as they are plugged in. Only events are
 * read, never SDL's polled state, so that pushed events work like real ones. Zero it, then set
 * `dead_zone`, and before each event the window's shape. */
#ifndef TS_GAME_INPUT_DEVICES_H
#define TS_GAME_INPUT_DEVICES_H

#include <SDL.h>

#include "game/input/signal.h"

typedef struct TsPad {
    SDL_GameController *handle; /* NULL for a free place */
    SDL_JoystickID id;
    double axes[SDL_CONTROLLER_AXIS_MAX];
} TsPad;

typedef struct TsDevices {
    double dead_zone;
    TsVec window_size;
    TsAffine to_logical; /* from the window's coordinates */

    TsPad pads[TS_MOST_DEVICES]; /* by device; the keyboard's place stays free */
    uint8_t values[TS_MOST_DEVICES][TS_CONTROL_COUNT];
} TsDevices;

/* Adds what the event means, which may be nothing. */
void ts_devices_translate(TsDevices *devices, const SDL_Event *event, TsSignals *signals);

void ts_devices_close(TsDevices *devices);

#endif
