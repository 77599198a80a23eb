/* A file that is written while the game plays, so that it can be watched and needs no memory. A
 * zeroed stream is closed, and ignores writes. */
#ifndef TS_GAME_STREAM_H
#define TS_GAME_STREAM_H

#include "base/report.h"

typedef struct TsStream {
    FILE *file;
    const char *path;
    int error; /* errno of the first write that failed */
} TsStream;

/* Keeps `path`. With NULL it succeeds, and the stream stays closed. */
bool ts_stream_open(TsStream *stream, const char *path, TsReport *report);

void ts_stream_write(TsStream *stream, const void *bytes, size_t size);
void ts_stream_flush(TsStream *stream);

/* Reports any write that failed. */
void ts_stream_close(TsStream *stream, TsReport *report);

#endif
