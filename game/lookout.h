/* Notices when a file that the game has read changes on the disk, or one that it missed appears. */
#ifndef TS_GAME_LOOKOUT_H
#define TS_GAME_LOOKOUT_H

#include "base/files.h"

typedef struct TsLookout TsLookout;

/* It learns of every file that is read from now on. */
TsLookout *ts_lookout_new(TsFiles *files);
void ts_lookout_free(TsLookout *lookout);

/* Call once in each frame. Adds the files that have changed and then rested for a frame, since
 * another program may be half-way through writing one. */
void ts_lookout_look(TsLookout *lookout, TsStrings *changed);

#endif
