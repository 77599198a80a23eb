/* Turns keyboard and mouse events into one command for each step. Keys are known by their places,
 * so WASD is the same shape on every layout. Each press and release is kept until a step has seen
 * it, however short it was. A zeroed input has nothing pressed. */
#ifndef TS_GAME_INPUT_H
#define TS_GAME_INPUT_H

#include <SDL.h>

#include "sim/commands.h"

typedef struct TsInput {
    uint32_t bindings_down;
    bool seen_down[TS_MOST_ACTIONS];         /* by the last step */
    uint8_t unseen_changes[TS_MOST_ACTIONS]; /* presses and releases, which alternate */
} TsInput;

/* Returns the action that the event presses, or -1. */
int ts_input_handle(TsInput *input, const SDL_Event *event);

/* For the next step. */
TsCommand ts_input_take(TsInput *input);

/* Forgets the taps made while no steps were taken. What is held stays held. */
void ts_input_settle(TsInput *input);

#endif
