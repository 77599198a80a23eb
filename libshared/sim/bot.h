/* A brain that plays in a player's place. It thinks on a copy of the world, and all that comes of
 * it is a command, so it cannot cheat and what it plays replays without it. TsStart names its file.
 *
 *     commands.players[0] = ts_bot_command(&bot, world, report);
 *     ts_world_step(world, &commands, report, NULL);
 *
 * It starts afresh on each map. A zeroed bot drives the first player. */
#ifndef TS_SIM_BOT_H
#define TS_SIM_BOT_H

#include "sim/world.h"

typedef struct TsBot {
    int seat; /* the player's number less one */

    TsWorld *copy;
    int32_t tick; /* that it expects next */
    TsBrainMemory memory;
    TsTarget target;
    TsRoute route;
    TsValues values;
    TsRandom dice;
    TsNavigation navigation;
} TsBot;

/* Call before each step. No input, for a player who has no bot. */
TsCommand ts_bot_command(TsBot *bot, const TsWorld *world, TsReport *report);
void ts_bot_free(TsBot *bot);

#endif
