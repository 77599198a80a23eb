/* Keeps a mix within 16 bits by turning it down smoothly, never by cutting its peaks. To see a peak
 * coming it holds back one block. A zeroed limiter is ready. */
#ifndef TS_AUDIO_LIMITER_H
#define TS_AUDIO_LIMITER_H

#include "audio/voice.h"

typedef struct TsLimiter {
    TsBlock held;
    double held_needs; /* the reduction that the held block's peak needs */
    double reduction;  /* 0 leaves the mix alone; 1 would silence it */
} TsLimiter;

/* Takes in `next`, and writes the block before it to `samples`. */
void ts_limiter_pass(TsLimiter *limiter, const TsBlock *next, int16_t samples[][TS_MIXER_CHANNELS]);

#endif
