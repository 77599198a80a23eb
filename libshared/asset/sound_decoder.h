/* What the decoders of the sound formats share. */
#ifndef TS_ASSET_SOUND_DECODER_H
#define TS_ASSET_SOUND_DECODER_H

#include "asset/sound.h"

enum { TS_SOUND_MOST_CHANNELS = 32 };

struct TsSoundReader {
    const char *name;
    int rate, source_channels;
    bool failed; /* so that even what was read should not be used */

    /* A decoder sets these when it opens the sound. `state` is freed for it. */
    void *state;
    size_t (*read)(TsSoundReader *reader, int16_t *samples, size_t most, TsReport *report);
    bool (*seek)(TsSoundReader *reader, uint64_t frame);
    void (*close)(TsSoundReader *reader); /* may be NULL */
};

bool ts_sound_set_format(TsSoundReader *reader, int64_t rate, int64_t channels, TsReport *report);

/* Writes a frame, which has one sample from -1 to 1 for each of the source's channels. Returns
 * where the next one goes. */
int16_t *ts_sound_put_frame(const TsSoundReader *reader, const double *frame, int16_t *samples);

bool ts_sound_open_wav(TsSoundReader *reader, const unsigned char *bytes, size_t size,
                       TsReport *report);

/* Without seeking, a file with a damaged end gives more. */
bool ts_sound_open_vorbis(TsSoundReader *reader, const unsigned char *bytes, size_t size,
                          bool seeks, TsReport *report);

#endif
