/* The game's log: standard error, and in a window also log.txt in the player's folder. Problems are
 * errors and warnings; the two lower levels tell what the game is doing, in English. */
#ifndef TS_GAME_LOG_H
#define TS_GAME_LOG_H

#include "base/memory.h"

typedef enum TsLogLevel { TS_LOG_ERROR, TS_LOG_WARNING, TS_LOG_INFO, TS_LOG_DEBUG } TsLogLevel;

bool ts_log_parse_level(const char *text, TsLogLevel *level);

/* Leaves out all that is less important than `level`. */
void ts_log_start(TsLogLevel level);

/* Also writes to a file, which it empties. The file gets information whatever the level. */
void ts_log_copy_to(const char *path);
void ts_log_stop(void);

void ts_log(TsLogLevel level, const char *format, ...) TS_PRINTF(2, 3);

#endif
