/* Turns real time into fixed steps, and paces frames. It reads no clock itself: times are seconds
 * from any origin. */
#ifndef TS_GAME_CLOCK_H
#define TS_GAME_CLOCK_H

typedef struct TsClock {
    double last;       /* when it was last advanced */
    double owed;       /* the part of a step that has passed since the last one, from 0 up to 1 */
    double next_frame; /* when the next frame is due */
} TsClock;

/* How many steps are due. After a stall it owes at most a quarter of a second. */
int ts_clock_advance(TsClock *clock, double now);

/* Lets time pass without owing steps for it. */
void ts_clock_skip(TsClock *clock, double now);

/* Call after each frame: how long to sleep so that frames come `period` apart. */
double ts_clock_rest(TsClock *clock, double now, double period);

#endif
