#include "audio/limiter.h"

#define CEILING 32000.0
/* From half volume back to full in a quarter of a second. */
#define RECOVERY_PER_BLOCK (2.0 * TS_BLOCK_FRAMES / TS_MIXER_RATE)

static double needed_reduction(const TsBlock *block)
{
    double peak = CEILING;
    for (int i = 0; i < TS_BLOCK_FRAMES; i++) {
        for (int channel = 0; channel < TS_MIXER_CHANNELS; channel++) {
            peak = ts_max(peak, fabs(block->frames[i][channel]));
        }
    }
    return 1 - CEILING / peak;
}

void ts_limiter_pass(TsLimiter *limiter, const TsBlock *next, int16_t samples[][TS_MIXER_CHANNELS])
{
    double next_needs = needed_reduction(next);
    double from = limiter->reduction;
    double to = ts_max(ts_max(limiter->held_needs, next_needs), from - RECOVERY_PER_BLOCK);
    for (int i = 0; i < TS_BLOCK_FRAMES; i++) {
        double gain = 1 - (from + (to - from) * (i + 1) / TS_BLOCK_FRAMES);
        for (int channel = 0; channel < TS_MIXER_CHANNELS; channel++) {
            samples[i][channel] = (int16_t)ts_floor(limiter->held.frames[i][channel] * gain + 0.5);
        }
    }
    *limiter = (TsLimiter){.held = *next, .held_needs = next_needs, .reduction = to};
}
