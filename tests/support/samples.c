#include "tests/support/samples.h"

#include "base/bytes.h"
#include "base/maths.h"
#include "tests/support/test.h"

static int at(TestSignal signal, size_t frame)
{
    return signal.first[frame * signal.channels];
}

double test_level(TestSignal signal)
{
    double power = 0;
    for (size_t i = 0; i < signal.frames; i++) {
        power += (double)at(signal, i) * at(signal, i);
    }
    return sqrt(2 * power / (double)signal.frames);
}

double test_pitch(TestSignal signal)
{
    double first = 0;
    double last = 0;
    int crossings = 0;
    for (size_t i = 1; i < signal.frames; i++) {
        double before = at(signal, i - 1);
        double after = at(signal, i);
        if (before < 0 && after >= 0) {
            last = (double)i - after / (after - before);
            first = crossings++ ? first : last;
        }
    }
    return crossings > 1 ? (crossings - 1) * signal.rate / (last - first) : 0;
}

int test_peak(TestSignal signal)
{
    int peak = 0;
    for (size_t i = 0; i < signal.frames; i++) {
        peak = abs(at(signal, i)) > peak ? abs(at(signal, i)) : peak;
    }
    return peak;
}

int test_steepest_step(TestSignal signal)
{
    int steepest = 0;
    for (size_t i = 1; i < signal.frames; i++) {
        int step = abs(at(signal, i) - at(signal, i - 1));
        steepest = step > steepest ? step : steepest;
    }
    return steepest;
}

void test_write_tone(const char *path, double hertz, double amplitude, double seconds)
{
    size_t frames = (size_t)lround(seconds * 44100);
    TsBuffer file = {0};
    ts_buffer_append(&file, "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0", 24);
    ts_bytes_append(&file, 4, 44100);
    ts_buffer_append(&file, "\0\0\0\0\0\0\x10\0data", 12);
    ts_bytes_append(&file, 4, 2 * frames);
    for (size_t i = 0; i < frames; i++) {
        double sample = amplitude * cos(2 * TS_PI * hertz * (double)i / 44100);
        ts_bytes_append(&file, 2, (uint16_t)lround(sample));
    }
    ck_assert(ts_disk_write_buffer(path, &file, NULL));
    ts_buffer_free(&file);
}
