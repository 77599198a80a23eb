#include "audio/voice.h"

/* A recording may begin or end far from zero, so both its ends fade over a millisecond. */
#define EDGE_FRAMES (TS_MIXER_RATE / 1000.0)
#define WIDEST_PITCH 16.0

/* What a voice can read during one block. */
typedef struct Samples {
    const int16_t *first;
    size_t channels;
    uint64_t frames, mask;
    bool whole; /* no more frames will come */
} Samples;

static Samples samples_of(const TsVoice *voice)
{
    const TsSound *sound = voice->sound;
    Samples samples = {sound->samples, (size_t)sound->channels, sound->frames, UINT64_MAX, true};
    if (voice->feed) {
        /* In this order, since frames are written before the end is. */
        samples.whole = voice->feed->ended;
        samples.frames = voice->feed->written;
        samples.mask = TS_FEED_FRAMES - 1;
    }
    return samples;
}

static double step_of(const TsVoice *voice, double pitch)
{
    double speed = ts_clamp(pitch, 1 / WIDEST_PITCH, WIDEST_PITCH);
    double step = speed * voice->sound->rate / TS_MIXER_RATE;
    return voice->feed ? ts_min(step, WIDEST_PITCH) : step;
}

bool ts_voice_is_starving(const TsVoice *voice, double pitch, int blocks)
{
    Samples samples = samples_of(voice);
    return !samples.whole && voice->cursor + step_of(voice, pitch) * TS_BLOCK_FRAMES * blocks + 2 >=
                                 (double)samples.frames;
}

static double sample_at(const Samples *samples, uint64_t frame, int channel)
{
    uint64_t held = frame < samples->frames ? frame : samples->frames - 1;
    return samples->first[(size_t)(held & samples->mask) * samples->channels + (size_t)channel];
}

/* A Catmull-Rom spline through the four nearest samples. */
static double interpolate(const Samples *samples, double cursor, int channel)
{
    uint64_t frame = (uint64_t)cursor;
    double t = cursor - (double)frame;
    double a = sample_at(samples, frame ? frame - 1 : 0, channel);
    double b = sample_at(samples, frame, channel);
    double c = sample_at(samples, frame + 1, channel);
    double d = sample_at(samples, frame + 2, channel);
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

void ts_voice_mix(TsVoice *voice, double pitch, TsGains gains, TsBlock *block)
{
    Samples samples = samples_of(voice);
    double step = step_of(voice, pitch);
    double length = (double)samples.frames;
    double end = samples.whole ? length : HUGE_VAL;
    for (int i = 0; i < TS_BLOCK_FRAMES && voice->cursor < length; i++) {
        double to_nearer_end = ts_min(voice->cursor, end - voice->cursor) / step;
        double edge = ts_min(to_nearer_end / EDGE_FRAMES, 1);
        double progress = (i + 1.0) / TS_BLOCK_FRAMES;
        double sample = 0;
        for (int channel = 0; channel < TS_MIXER_CHANNELS; channel++) {
            if ((size_t)channel < samples.channels) {
                sample = edge * interpolate(&samples, voice->cursor, channel);
            }
            double from = voice->gains.of[channel];
            block->frames[i][channel] += sample * (from + (gains.of[channel] - from) * progress);
        }
        voice->cursor += step;
    }
    voice->gains = gains;
    if (voice->feed) {
        voice->feed->needed = (uint64_t)ts_clamp(voice->cursor - 1, 0, length);
    }
    if (voice->cursor >= end) {
        voice->sound = NULL;
    }
}
