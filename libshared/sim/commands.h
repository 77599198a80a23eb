/* All that players can tell one step. Devices, runs and bots all come down to this. */
#ifndef TS_SIM_COMMANDS_H
#define TS_SIM_COMMANDS_H

#include "design/project.h"

enum { TS_TICKS_PER_SECOND = 60, TS_MOST_PLAYERS = 4, TS_FULLY_PRESSED = 100 };

#define TS_STEP_SECONDS (1.0 / TS_TICKS_PER_SECOND)

/* Their places among a project's actions, as the standard project lists them. */
typedef enum TsStandardAction {
    TS_ACTION_LEFT,
    TS_ACTION_RIGHT,
    TS_ACTION_UP,
    TS_ACTION_DOWN,
    TS_ACTION_JUMP,
    TS_ACTION_ROLL,
    TS_ACTION_ATTACK,
    TS_ACTION_INTERACT,
    TS_ACTION_PAUSE,
} TsStandardAction;

typedef struct TsCommand {
    uint8_t actions[TS_MOST_ACTIONS]; /* how far each is pressed, up to TS_FULLY_PRESSED */
    bool aiming;
    int16_t aim; /* whole degrees clockwise from the right, while aiming */
    /* For one step: the answer to the line of dialogue that waits. It is an option's number from 1,
     * or the number that was asked for. Any value passes a plain line. */
    bool answers;
    int32_t answer;
} TsCommand;

/* A zeroed value is no input. */
typedef struct TsCommands {
    TsCommand players[TS_MOST_PLAYERS];
} TsCommands;

#endif
