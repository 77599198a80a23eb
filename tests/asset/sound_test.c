#include "asset/sound.h"
#include "base/bytes.h"
#include "base/random.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

enum { PCM = 1, ADPCM = 2, FLOATING = 3, A_LAW = 6, MU_LAW = 7 };

typedef struct Wav {
    unsigned encoding, bits, channels, rate;
    const char *data;
    size_t size;
    bool extensible;
} Wav;

#define DATA(literal) .data = (literal), .size = sizeof(literal) - 1

/* With a chunk of odd size first, and a size of the whole that is wrong, as real files have. */
static TsBuffer wav_file(Wav wav)
{
    static const char start[] = "RIFF\0\0\0\0WAVELIST\3\0\0\0abc\0fmt ";
    TsBuffer file = {0};
    ts_buffer_append(&file, start, sizeof start - 1);
    ts_bytes_append(&file, 4, wav.extensible ? 32 : 16);
    ts_bytes_append(&file, 2, wav.extensible ? 0xfffe : wav.encoding);
    ts_bytes_append(&file, 2, wav.channels);
    ts_bytes_append(&file, 4, wav.rate);
    ts_bytes_append(&file, 6, 0);
    ts_bytes_append(&file, 2, wav.bits);
    if (wav.extensible) {
        ts_bytes_append(&file, 8, 0);
        ts_bytes_append(&file, 8, wav.encoding);
    }
    ts_buffer_puts(&file, "data");
    ts_bytes_append(&file, 4, wav.size);
    ts_buffer_append(&file, wav.data, wav.size);
    test_own(file.data);
    return file;
}

static TsBuffer source_file(const char *path)
{
    TsBuffer file = {0};
    ck_assert_ptr_null(ts_disk_read(test_source_path(path), &file));
    test_own(file.data);
    return file;
}

static const TsSound *decode(TsBuffer file, TsReport *report)
{
    TsSound *sound = ts_sound_decode(file.data, file.size, "a.snd", report);
    if (sound) {
        test_own(sound->samples);
    }
    return test_own(sound);
}

static TestSignal channel_of(const TsSound *sound, int channel)
{
    return (TestSignal){sound->samples + channel, sound->frames, (size_t)sound->channels,
                        sound->rate};
}

TEST(reads_every_kind_of_wav_sample)
{
    static const struct {
        Wav wav;
        int16_t expected[3];
    } cases[] = {
        {{PCM, 8, 1, 8000, DATA("\x80\xc0\x00")}, {0, 16384, -32768}},
        {{PCM, 16, 1, 8000, DATA("\x01\x00\xff\x7f\x00\x80")}, {1, 32767, -32768}},
        {{PCM, 24, 1, 8000, DATA("\0\1\0\xff\xff\x7f\0\0\xc0")}, {1, 32767, -16384}},
        {{PCM, 32, 1, 8000, DATA("\0\0\1\0\0\0\0\x40\0\0\0\x80")}, {1, 16384, -32768}},
        {{FLOATING, 32, 1, 8000, DATA("\0\0\0\x3f\0\0\0\xc0\0\0\xc0\x7f")}, {16384, -32768, 0}},
        {{FLOATING, 64, 1, 8000, DATA("\0\0\0\0\0\0\xe0\x3f\0\0\0\0\0\0\xd0\xbf\0\0\0\0\0\0\0\0")},
         {16384, -8192, 0}},
        {{A_LAW, 8, 1, 8000, DATA("\xd5\xaa\x2a")}, {8, 32256, -32256}},
        {{MU_LAW, 8, 1, 8000, DATA("\xff\x80\x00")}, {0, 32124, -32124}},
        {{PCM, 8, 4, 8000, DATA("\xc0\x80\x80\x80\0\0\0\0\x90\x70\x80\x80")}, {4096, -32768, 0}},
    };
    for (size_t i = 0; i < 2 * TS_COUNT(cases); i++) {
        Wav wav = cases[i / 2].wav;
        wav.extensible = i % 2;
        TsReport report = {0};
        const TsSound *sound = decode(wav_file(wav), &report);
        assert_clean(&report);
        ck_assert_int_eq(sound->rate, 8000);
        ck_assert_uint_eq(sound->frames, 3);
        ck_assert_mem_eq(sound->samples, cases[i / 2].expected, sizeof cases[0].expected);
    }
}

TEST(keeps_stereo_and_warns_of_a_cut_off_wav)
{
    TsReport report = {0};
    TsBuffer file = wav_file((Wav){PCM, 16, 2, 44100, DATA("\1\0\2\0\3\0\4\0")});
    file.size--;
    const TsSound *sound = decode(file, &report);
    assert_reported(&report, "a.snd:1: warning: the end of the sound is cut off");
    ck_assert_uint_eq(sound->frames, 1);
    ck_assert_int_eq(sound->samples[1], 2);
}

TEST(a_wav_written_to_a_pipe_runs_to_its_end)
{
    TsReport report = {0};
    TsBuffer file = wav_file((Wav){PCM, 8, 1, 8000, DATA("abc")});
    ts_bytes_set(file.data + file.size - 7, 4, UINT32_MAX);
    ck_assert_uint_eq(decode(file, &report)->frames, 3);
    assert_clean(&report);
}

TEST(says_why_it_refuses_a_file)
{
    static const struct {
        Wav wav;
        const char *cause;
    } cases[] = {
        {{ADPCM, 4, 1, 8000, DATA("abcd")}, "a.snd:1: the WAV file's encoding is not supported"},
        {{PCM, 0, 1, 8000, DATA("abcd")}, "encoding is not supported"},
        {{PCM, 8, 0, 8000, DATA("abcd")}, "channels must be from 1 to 32"},
        {{PCM, 8, 33, 8000, DATA("abcd")}, "channels must be from 1 to 32"},
        {{PCM, 8, 1, 0, DATA("abcd")}, "rate must be from 1 to 768000 Hz"},
    };
    TsReport report = {0};
    for (size_t i = 0; i < TS_COUNT(cases); i++) {
        ck_assert_ptr_null(decode(wav_file(cases[i].wav), &report));
        assert_reported(&report, cases[i].cause);
    }
    ck_assert_ptr_null(ts_sound_decode("RIFF1234WAVEfmt ", 16, "a.snd", &report));
    assert_reported(&report, "cut off or damaged before its samples");
    ck_assert_ptr_null(ts_sound_decode("OggS and no more", 16, "a.snd", &report));
    assert_reported(&report, "something other than Vorbis");
    ck_assert_ptr_null(ts_sound_decode("", 0, "a.snd", &report));
    assert_reported(&report, "not a WAV or Ogg Vorbis sound");
}

TEST(reads_ogg_vorbis)
{
    TsReport report = {0};
    const TsSound *sound = decode(source_file("tests/fixtures/sounds/tones.ogg"), &report);
    assert_clean(&report);
    ck_assert_uint_eq(sound->frames, 22050);
    ck_assert_double_eq_tol(test_pitch(channel_of(sound, 0)), 440, 3);
    ck_assert_double_eq_tol(test_pitch(channel_of(sound, 1)), 660, 3);
    ck_assert_double_eq_tol(test_level(channel_of(sound, 0)), 16384, 800);
}

TEST(keeps_the_start_of_a_cut_off_ogg)
{
    TsReport report = {0};
    TsBuffer file = source_file("tests/fixtures/sounds/noise.ogg");
    size_t whole = decode(file, &report)->frames;
    assert_clean(&report);
    file.size -= 100;
    size_t kept = decode(file, &report)->frames;
    assert_reported(&report, "warning: the end of the sound is cut off or damaged");
    ck_assert(kept > 0 && kept < whole);
}

TEST(damaged_files_give_a_sound_or_an_error)
{
    static const char *const paths[] = {"tests/fixtures/sounds/tones.ogg",
                                        "data/standard/sounds/land.wav"};
    TsRandom random = ts_random_seeded(1, 0);
    for (size_t i = 0; i < 200; i++) {
        TsBuffer file = source_file(paths[i % 2]);
        file.data[ts_random_below(&random, 48)] = (char)ts_random_next(&random);
        file.size = ts_random_below(&random, i % 4 < 2 ? 64 : (uint32_t)file.size);
        TsReport report = {0};
        bool refused = decode(file, &report) == NULL;
        ck_assert_uint_eq(ts_report_errors(&report), refused);
        ts_report_free(&report);
    }
}

TEST(the_standard_sounds_are_audible_and_end_quietly)
{
    TsStrings paths = {0};
    ts_files_list(test_files(), ":/sounds", ".wav", &paths);
    ck_assert_uint_ge(paths.count, 9);
    for (size_t i = 0; i < paths.count; i++) {
        char *path = test_own(ts_format("data/standard/%s", paths.items[i] + strlen(":/")));
        const TsSound *sound = decode(source_file(path), NULL);
        ck_assert_double_gt(test_level(channel_of(sound, 0)), 1500);
        ck_assert_int_lt(test_peak(channel_of(sound, 0)), 30000);
        ck_assert_int_lt(abs(sound->samples[sound->frames - 1]), 50);
    }
    ts_strings_free(&paths);
}
