/* One sound as it plays: resampled to the mixer's rate, and added to a block at two gains. What
 * decides those gains is the mixer's business. */
#ifndef TS_AUDIO_VOICE_H
#define TS_AUDIO_VOICE_H

#include "audio/mixer.h"

enum { TS_BLOCK_FRAMES = TS_MIXER_DELAY };

/* Samples on the scale of 16-bit integers, which they may exceed. */
typedef struct TsBlock {
    double frames[TS_BLOCK_FRAMES][TS_MIXER_CHANNELS];
} TsBlock;

typedef struct TsGains {
    double of[TS_MIXER_CHANNELS];
} TsGains;

typedef struct TsVoice {
    const TsSound *sound; /* NULL once it has ended */
    TsFeed *feed;         /* whose ring the sound is, or NULL */
    double cursor;        /* in the sound's frames */
    TsGains gains;
} TsVoice;

static inline double ts_gains_loudest(TsGains gains)
{
    return ts_max(gains.of[0], gains.of[1]);
}

/* Whether its feed would run dry in about that many blocks. */
bool ts_voice_is_starving(const TsVoice *voice, double pitch, int blocks);

/* Adds the next block, during which the voice's gains move evenly to `gains`. */
void ts_voice_mix(TsVoice *voice, double pitch, TsGains gains, TsBlock *block);

#endif
