#include "game/clock.h"

#include <SDL_timer.h>

#include "base/maths.h"
#include "sim/commands.h"

#define LONGEST_FRAME 0.25
/* Shares of a period, and of what is left over. */
#define LARGEST_JITTER 0.4
#define CATCHING_UP 0.05

double ts_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

int ts_clock_advance(TsClock *clock, double seconds)
{
    /* Sixty frames of a sixtieth must make sixty steps, whichever way their lengths were rounded.
     */
    clock->owed += seconds * TS_TICKS_PER_SECOND;
    int steps = ts_floor(clock->owed + 1e-6);
    clock->owed = ts_max(clock->owed - steps, 0);
    return steps;
}

double ts_pacer_measure(TsPacer *pacer, double now, double period)
{
    double passed = now - pacer->counted;
    double even = round(passed / period) * period;
    if (even > 0 && passed < LONGEST_FRAME - period &&
        fabs(passed - even) < LARGEST_JITTER * period) {
        even += (passed - even) * CATCHING_UP;
        pacer->counted += even;
        return even;
    }
    pacer->counted = now;
    return ts_clamp(passed, 0, LONGEST_FRAME);
}

double ts_pacer_rest(TsPacer *pacer, double now, double period)
{
    pacer->next_frame = ts_clamp(pacer->next_frame + period, now, now + period);
    return pacer->next_frame - now;
}
