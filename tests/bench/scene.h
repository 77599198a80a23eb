/* What our benchmarks and the peers' have in common, so that both do the same work. */
#ifndef TS_TESTS_BENCH_SCENE_H
#define TS_TESTS_BENCH_SCENE_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/random.h"

enum { BENCH_WARM_STEPS = 30, BENCH_STEPS = 60, BENCH_MOVES = 1000, BENCH_CHURNS = 20 };

typedef struct BenchCircle {
    double x, y, vx, vy, radius;
} BenchCircle;

/* The side of a square, in whole 32 px cells, of which that many circles cover a tenth. */
static inline double bench_arena_side(int count)
{
    double mean_area = 3.14159265358979 * (4 * 4 + 4 * 8 + 8 * 8) / 3;
    return 32 * round(sqrt(count * mean_area * 10) / 32);
}

static inline BenchCircle bench_circle(TsRandom *random, double side)
{
    BenchCircle circle;
    circle.x = ts_random_between(random, 8, side - 8);
    circle.y = ts_random_between(random, 8, side - 8);
    circle.vx = ts_random_between(random, -100, 100);
    circle.vy = ts_random_between(random, -100, 100);
    circle.radius = ts_random_between(random, 4, 8);
    return circle;
}

static inline double bench_cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* Each program is called with the name of a piece of work and a count. */
static inline int bench_count(int argc, char **argv)
{
    long count = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    if (count <= 0 || count > 10000000) {
        fprintf(stderr, "usage: %s WORK COUNT\n", argv[0]);
        exit(2);
    }
    return (int)count;
}

#endif
