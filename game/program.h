/* The whole game as three calls, so that a host which owns the loop, such as a browser, can run it.
 * Problems go to standard error, or to the editor in a playtest. */
#ifndef TS_GAME_PROGRAM_H
#define TS_GAME_PROGRAM_H

#include "game/settings.h"

typedef struct TsProgram TsProgram;

/* `settings` must outlive the program. */
TsProgram *ts_program_init(const TsSettings *settings);

/* Does what is due, without waiting. False when it is time to quit. */
bool ts_program_frame(TsProgram *program);

/* For a host that does not pace frames itself: sleeps until the next one is due. */
void ts_program_rest(TsProgram *program);

/* Writes what is left to write, and frees the program. */
TsExitStatus ts_program_quit(TsProgram *program);

#endif
