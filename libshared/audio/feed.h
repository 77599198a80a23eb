/* A long sound, decoded a little ahead of the mixer into a ring. Filling happens outside the
 * device's callback and needs no lock: each side moves only its own counter. A loop is joined
 * within the ring, so the mixer hears one endless sound. */
#ifndef TS_AUDIO_FEED_H
#define TS_AUDIO_FEED_H

#include <stdatomic.h>

#include "asset/sound.h"
#include "base/buffer.h"

/* About 2.7 s at 48 kHz: enough to play on while a map loads. A power of two. */
enum { TS_FEED_FRAMES = 1 << 17 };

typedef struct TsFeed {
    TsSound ring;
    _Atomic uint64_t written; /* frames, since the start */
    _Atomic uint64_t needed;  /* the first frame that the mixer may still read */
    atomic_bool ended;        /* nothing more will be written */

    TsBuffer bytes;
    char *name;
    TsSoundReader *reader;
    bool loops;
    uint64_t loop_start;
} TsFeed;

/* Takes over the bytes of a sound file, even on failure. With a `loop_start` from 0, in seconds, it
 * goes on from there each time that it ends. NULL after reporting an error. */
TsFeed *ts_feed_new(TsBuffer *bytes, const char *name, double loop_start, TsReport *report);
void ts_feed_free(TsFeed *feed);

/* Decodes a bounded amount. Call it at least ten times a second. */
void ts_feed_fill(TsFeed *feed, TsReport *report);

#endif
