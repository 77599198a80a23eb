#include "game/clock.h"

#include "base/maths.h"
#include "sim/commands.h"

#define LONGEST_FRAME 0.25

int ts_clock_advance(TsClock *clock, double now)
{
    clock->owed += ts_clamp(now - clock->last, 0, LONGEST_FRAME) * TS_TICKS_PER_SECOND;
    clock->last = now;
    int steps = ts_floor(clock->owed);
    clock->owed -= steps;
    return steps;
}

void ts_clock_skip(TsClock *clock, double now)
{
    clock->last = now;
}

double ts_clock_rest(TsClock *clock, double now, double period)
{
    clock->next_frame = ts_clamp(clock->next_frame + period, now, now + period);
    return clock->next_frame - now;
}
