#include "asset/sound_decoder.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/maths.h"

enum { FRAMES_AT_ONCE = 4096 };

typedef TS_ARRAY(int16_t) Samples;

TsSound ts_sound_format(const TsSoundReader *reader)
{
    return (TsSound){.rate = reader->rate, .channels = reader->source_channels == 2 ? 2 : 1};
}

bool ts_sound_set_format(TsSoundReader *reader, int64_t rate, int64_t channels, TsReport *report)
{
    if (rate < 1 || rate > TS_SOUND_HIGHEST_RATE) {
        return ts_fail(report, reader->name, 0, _("the sample rate must be from 1 to %d Hz"),
                       TS_SOUND_HIGHEST_RATE);
    }
    if (channels < 1 || channels > TS_SOUND_MOST_CHANNELS) {
        return ts_fail(report, reader->name, 0, _("the number of channels must be from 1 to %d"),
                       TS_SOUND_MOST_CHANNELS);
    }
    reader->rate = (int)rate;
    reader->source_channels = (int)channels;
    return true;
}

static int16_t quantised(double sample)
{
    double scaled = isnan(sample) ? 0 : sample * -INT16_MIN;
    return (int16_t)ts_floor(ts_clamp(scaled, INT16_MIN, INT16_MAX) + 0.5);
}

int16_t *ts_sound_put_frame(const TsSoundReader *reader, const double *frame, int16_t *samples)
{
    int channels = ts_sound_format(reader).channels;
    int merged = reader->source_channels / channels;
    for (int channel = 0; channel < channels; channel++) {
        double sum = 0;
        for (int i = 0; i < merged; i++) {
            sum += *frame++;
        }
        *samples++ = quantised(sum / merged);
    }
    return samples;
}

static TsSoundReader *open_any_format(const unsigned char *bytes, size_t size, const char *name,
                                      bool seeks, TsReport *report)
{
    TsSoundReader *reader = TS_NEW(TsSoundReader);
    reader->name = name;
    bool opened = false;
    if (size >= 12 && memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WAVE", 4) == 0) {
        opened = ts_sound_open_wav(reader, bytes, size, report);
    } else if (size >= 4 && memcmp(bytes, "OggS", 4) == 0) {
        opened = ts_sound_open_vorbis(reader, bytes, size, seeks, report);
    } else {
        ts_report_add(report, TS_ERROR, name, 0, _("not a WAV or Ogg Vorbis sound"));
    }
    if (!opened) {
        ts_sound_close(reader);
        return NULL;
    }
    return reader;
}

TsSoundReader *ts_sound_open(const void *bytes, size_t size, const char *name, TsReport *report)
{
    return open_any_format(bytes, size, name, true, report);
}

void ts_sound_close(TsSoundReader *reader)
{
    if (reader) {
        if (reader->close) {
            reader->close(reader);
        }
        free(reader->state);
        free(reader);
    }
}

size_t ts_sound_read(TsSoundReader *reader, int16_t *samples, size_t most, TsReport *report)
{
    return reader->read(reader, samples, most, report);
}

bool ts_sound_seek(TsSoundReader *reader, uint64_t frame)
{
    return reader->seek(reader, frame);
}

static bool read_all(TsSoundReader *reader, Samples *samples, TsReport *report)
{
    size_t channels = (size_t)ts_sound_format(reader).channels;
    for (size_t frames = 1; frames;) {
        if (samples->count > TS_LIMIT_FILE_BYTES / sizeof(int16_t)) {
            return ts_fail(report, reader->name, 0,
                           _("the decoded sound is larger than the limit of %d MiB"),
                           (int)(TS_LIMIT_FILE_BYTES >> 20));
        }
        if (!ts_array_try_reserve(samples, samples->count + FRAMES_AT_ONCE * channels)) {
            return ts_fail(report, reader->name, 0, _("there is not enough memory for the sound"));
        }
        frames = ts_sound_read(reader, samples->items + samples->count, FRAMES_AT_ONCE, report);
        samples->count += frames * channels;
    }
    return !reader->failed;
}

TsSound *ts_sound_decode(const void *bytes, size_t size, const char *name, TsReport *report)
{
    TsSoundReader *reader = open_any_format(bytes, size, name, false, report);
    Samples samples = {0};
    TsSound *sound = NULL;
    if (reader && read_all(reader, &samples, report)) {
        sound = TS_NEW(TsSound);
        *sound = ts_sound_format(reader);
        sound->frames = samples.count / (size_t)sound->channels;
        sound->samples = samples.items;
    } else {
        ts_array_free(&samples);
    }
    ts_sound_close(reader);
    return sound;
}

void ts_sound_free(TsSound *sound)
{
    if (sound) {
        free(sound->samples);
        free(sound);
    }
}
