#include "asset/sound_decoder.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/maths.h"

static int kept_channels(const TsSoundDecoder *decoder)
{
    return decoder->source_channels == 2 ? 2 : 1;
}

bool ts_sound_set_format(TsSoundDecoder *decoder, int64_t rate, int64_t channels)
{
    if (rate < 1 || rate > TS_SOUND_HIGHEST_RATE) {
        return ts_fail(decoder->report, decoder->name, 0,
                       _("the sample rate must be from 1 to %d Hz"), TS_SOUND_HIGHEST_RATE);
    }
    if (channels < 1 || channels > TS_SOUND_MOST_CHANNELS) {
        return ts_fail(decoder->report, decoder->name, 0,
                       _("the number of channels must be from 1 to %d"), TS_SOUND_MOST_CHANNELS);
    }
    decoder->rate = (int)rate;
    decoder->source_channels = (int)channels;
    return true;
}

static int16_t quantised(double sample)
{
    double scaled = isnan(sample) ? 0 : sample * -INT16_MIN;
    return (int16_t)ts_floor(ts_clamp(scaled, INT16_MIN, INT16_MAX) + 0.5);
}

bool ts_sound_add_frame(TsSoundDecoder *decoder, const double *frame)
{
    int channels = kept_channels(decoder);
    size_t count = decoder->samples.count + (size_t)channels;
    if (count > TS_LIMIT_FILE_BYTES / sizeof(int16_t)) {
        return ts_fail(decoder->report, decoder->name, 0,
                       _("the decoded sound is larger than the limit of %d MiB"),
                       (int)(TS_LIMIT_FILE_BYTES >> 20));
    }
    if (count > decoder->samples.capacity && !ts_array_try_reserve(&decoder->samples, count)) {
        return ts_fail(decoder->report, decoder->name, 0,
                       _("there is not enough memory for the sound"));
    }
    int merged = decoder->source_channels / channels;
    for (int channel = 0; channel < channels; channel++) {
        double sum = 0;
        for (int i = 0; i < merged; i++) {
            sum += *frame++;
        }
        decoder->samples.items[decoder->samples.count++] = quantised(sum / merged);
    }
    return true;
}

static bool read_any_format(TsSoundDecoder *decoder, const unsigned char *bytes, size_t size)
{
    if (size >= 12 && memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WAVE", 4) == 0) {
        return ts_sound_read_wav(decoder, bytes, size);
    }
    if (size >= 4 && memcmp(bytes, "OggS", 4) == 0) {
        return ts_sound_read_vorbis(decoder, bytes, size);
    }
    return ts_fail(decoder->report, decoder->name, 0, _("not a WAV or Ogg Vorbis sound"));
}

TsSound *ts_sound_decode(const void *bytes, size_t size, const char *name, TsReport *report)
{
    TsSoundDecoder decoder = {.name = name, .report = report};
    if (!read_any_format(&decoder, bytes, size)) {
        ts_array_free(&decoder.samples);
        return NULL;
    }
    TsSound *sound = TS_NEW(TsSound);
    sound->rate = decoder.rate;
    sound->channels = kept_channels(&decoder);
    sound->frames = decoder.samples.count / (size_t)sound->channels;
    sound->samples = decoder.samples.items;
    return sound;
}

void ts_sound_free(TsSound *sound)
{
    if (sound) {
        free(sound->samples);
        free(sound);
    }
}
