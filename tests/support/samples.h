/* Measurements of one channel of 16-bit samples. */
#ifndef TS_TESTS_SUPPORT_SAMPLES_H
#define TS_TESTS_SUPPORT_SAMPLES_H

#include <stddef.h>
#include <stdint.h>

typedef struct TestSignal {
    const int16_t *first;
    size_t frames, channels;
    double rate;
} TestSignal;

/* The amplitude of a sine of the same power. */
double test_level(TestSignal signal);

/* In Hz, from the rising zero crossings. */
double test_pitch(TestSignal signal);

int test_peak(TestSignal signal);

/* The largest difference between neighbours: a click is a large one. */
int test_steepest_step(TestSignal signal);

#endif
