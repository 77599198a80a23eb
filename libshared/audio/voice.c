#include "audio/voice.h"

/* A recording may begin or end far from zero, so both its ends fade over a millisecond. */
#define EDGE_FRAMES (TS_MIXER_RATE / 1000.0)
#define WIDEST_PITCH 16.0

TsVoice ts_voice_start(const TsSound *sound, double pitch, TsGains gains)
{
    double speed = ts_clamp(pitch, 1 / WIDEST_PITCH, WIDEST_PITCH);
    return (TsVoice){.sound = sound, .step = speed * sound->rate / TS_MIXER_RATE, .gains = gains};
}

static double sample_at(const TsSound *sound, size_t frame, int channel)
{
    size_t held = frame < sound->frames ? frame : sound->frames - 1;
    return sound->samples[held * (size_t)sound->channels + (size_t)channel];
}

/* A Catmull-Rom spline through the four nearest samples. */
static double interpolate(const TsSound *sound, double cursor, int channel)
{
    size_t frame = (size_t)cursor;
    double t = cursor - (double)frame;
    double a = sample_at(sound, frame ? frame - 1 : 0, channel);
    double b = sample_at(sound, frame, channel);
    double c = sample_at(sound, frame + 1, channel);
    double d = sample_at(sound, frame + 2, channel);
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

void ts_voice_mix(TsVoice *voice, TsGains gains, TsBlock *block)
{
    const TsSound *sound = voice->sound;
    double length = (double)sound->frames;
    for (int i = 0; i < TS_BLOCK_FRAMES && voice->cursor < length; i++) {
        double to_nearer_end = ts_min(voice->cursor, length - voice->cursor) / voice->step;
        double edge = ts_min(to_nearer_end / EDGE_FRAMES, 1);
        double progress = (i + 1.0) / TS_BLOCK_FRAMES;
        double sample = 0;
        for (int channel = 0; channel < TS_MIXER_CHANNELS; channel++) {
            if (channel < sound->channels) {
                sample = edge * interpolate(sound, voice->cursor, channel);
            }
            double from = voice->gains.of[channel];
            block->frames[i][channel] += sample * (from + (gains.of[channel] - from) * progress);
        }
        voice->cursor += voice->step;
    }
    voice->gains = gains;
    if (voice->cursor >= length) {
        voice->sound = NULL;
    }
}
