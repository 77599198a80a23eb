/* The game's end of the link to the editor, on standard input and output. Only closing waits. */
#ifndef TS_GAME_PIPE_H
#define TS_GAME_PIPE_H

#include "link/link.h"

typedef struct TsPipe TsPipe;

/* Takes standard output for itself: whatever else is printed there goes to standard error. NULL,
 * after an error, on a system that the editor does not run on. */
TsPipe *ts_pipe_open(TsReport *report);

/* Gives the editor a moment to take what is still unsent. */
void ts_pipe_close(TsPipe *pipe);

/* Takes the next message, which is valid until the next call. The end of the input comes as
 * TS_LINK_QUIT, and so does a fault in it, after being reported. False when nothing has come. */
bool ts_pipe_receive(TsPipe *pipe, TsLinkMessage *message, TsReport *report);

void ts_pipe_send(TsPipe *pipe, const TsLinkMessage *message);

/* Sleeps, but wakes as soon as the editor sends something. */
void ts_pipe_wait(int milliseconds);

#endif
