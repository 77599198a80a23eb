/* Turns real time into fixed steps, and paces frames. Times are seconds from any origin.
 * Zeroed values are ready. */
#ifndef TS_GAME_CLOCK_H
#define TS_GAME_CLOCK_H

/* The system's time, which nothing else here reads. */
double ts_now(void);

typedef struct TsClock {
    double owed; /* the part of a step that has passed since the last one, from 0 to 1 */
} TsClock;

/* How many steps are due after that much more time. */
int ts_clock_advance(TsClock *clock, double seconds);

typedef struct TsPacer {
    double counted;    /* the time up to which frames have been given their lengths */
    double next_frame; /* when the next is due */
} TsPacer;

/* The length of the frame that begins now: at most a quarter of a second. Frames are shown a whole
 * number of `period`s apart however unevenly they begin, so a length near to that is made exactly
 * that, and the difference is made up slowly. */
double ts_pacer_measure(TsPacer *pacer, double now, double period);

/* Call after each frame: how long to sleep so that frames come `period` apart. */
double ts_pacer_rest(TsPacer *pacer, double now, double period);

#endif
