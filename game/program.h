/* The whole game as three calls, so that a host which owns the loop, such as a browser, can run it.
 * Problems go to the log, each only once, or to the editor in a playtest. One that stops a person's
 * game is also shown in a message box. */
#ifndef TS_GAME_PROGRAM_H
#define TS_GAME_PROGRAM_H

#include "game/settings.h"

typedef struct TsFlow TsFlow;
typedef struct TsProgram TsProgram;

/* `settings` and `files` must outlive the program. */
TsProgram *ts_program_init(const TsSettings *settings, TsFiles *files);

/* Does what is due, without waiting. `now` is in seconds from any origin. False when it is time to
 * quit. */
bool ts_program_frame(TsProgram *program, double now);

/* What is being played and shown, or NULL: before it has begun, and when headless. */
const TsFlow *ts_program_flow(const TsProgram *program);

/* For a host that does not pace frames itself: sleeps until the next one is due. */
void ts_program_rest(TsProgram *program);

/* Writes what is left to write, and frees the program. */
TsExitStatus ts_program_quit(TsProgram *program);

#endif
