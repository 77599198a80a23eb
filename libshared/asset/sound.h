/* Sounds, whole or a piece at a time, decoded from WAV (integer, floating-point, A-law or mu-law
 * samples) or Ogg Vorbis. The format is told by the content, not by the name. A sound keeps its own
 * rate, and more than two channels are mixed down to one. */
#ifndef TS_ASSET_SOUND_H
#define TS_ASSET_SOUND_H

#include "base/report.h"

enum { TS_SOUND_HIGHEST_RATE = 768000 };

typedef struct TsSound {
    int rate;     /* frames a second */
    int channels; /* 1, or 2 with the left first */
    size_t frames;
    int16_t *samples;
} TsSound;

/* `name` is for messages. A file that is cut off or damaged part of the way gives the sound up to
 * there, and a warning. NULL after reporting an error. */
TsSound *ts_sound_decode(const void *bytes, size_t size, const char *name, TsReport *report);

void ts_sound_free(TsSound *sound);

typedef struct TsSoundReader TsSoundReader;

/* For streaming. `bytes` and `name` must outlive the reader. NULL after reporting an error. */
TsSoundReader *ts_sound_open(const void *bytes, size_t size, const char *name, TsReport *report);
void ts_sound_close(TsSoundReader *reader);

/* Its rate and channels, without frames. */
TsSound ts_sound_format(const TsSoundReader *reader);

/* Gives from 1 to `most` frames, or 0 at the end, where any damage is reported. */
size_t ts_sound_read(TsSoundReader *reader, int16_t *samples, size_t most, TsReport *report);

/* Exact to the frame. False for one that the sound does not have. */
bool ts_sound_seek(TsSoundReader *reader, uint64_t frame);

#endif
