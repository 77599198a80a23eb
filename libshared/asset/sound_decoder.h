/* What the decoders of the sound formats share. Each sets the format, then adds frames. */
#ifndef TS_ASSET_SOUND_DECODER_H
#define TS_ASSET_SOUND_DECODER_H

#include "asset/sound.h"

enum { TS_SOUND_MOST_CHANNELS = 32 };

typedef struct TsSoundDecoder {
    const char *name;
    TsReport *report;
    int rate, source_channels;
    TS_ARRAY(int16_t) samples;
} TsSoundDecoder;

/* All of these report why they fail. */
bool ts_sound_set_format(TsSoundDecoder *decoder, int64_t rate, int64_t channels);

/* One sample from -1 to 1 for each of the source's channels. */
bool ts_sound_add_frame(TsSoundDecoder *decoder, const double *frame);

bool ts_sound_read_wav(TsSoundDecoder *decoder, const unsigned char *bytes, size_t size);
bool ts_sound_read_vorbis(TsSoundDecoder *decoder, const unsigned char *bytes, size_t size);

#endif
