/* Measurements of one channel of 16-bit samples, and a tone to measure. */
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

/* A mono WAV file at 44.1 kHz. It starts at its peak, so a gap or a cut would show as a click. */
void test_write_tone(const char *path, double hertz, double amplitude, double seconds);

#endif
