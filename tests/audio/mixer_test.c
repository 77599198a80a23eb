#include "audio/mixer.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

enum { LEFT, RIGHT };
enum { TENTH = TS_MIXER_RATE / 10, SETTLING = 800 };

/* A mixer and all that it has rendered. */
typedef struct Desk {
    TsMixer *mixer;
    int16_t samples[2 * TS_MIXER_RATE][TS_MIXER_CHANNELS];
    size_t frames;
} Desk;

static Desk *new_desk(void)
{
    Desk *desk = test_own(TS_NEW(Desk));
    desk->mixer = test_own(ts_mixer_new());
    return desk;
}

static TestSignal heard_since(const Desk *desk, size_t frame, int side)
{
    return (TestSignal){&desk->samples[frame][side], desk->frames - frame, 2, TS_MIXER_RATE};
}

static void render(Desk *desk, size_t frames)
{
    ts_mixer_render(desk->mixer, (int16_t *)desk->samples + 2 * desk->frames, frames);
    desk->frames += frames;
}

/* Lets ramps finish, then listens to one side for a tenth of a second. */
static TestSignal hear(Desk *desk, int side)
{
    render(desk, SETTLING + TENTH);
    return heard_since(desk, desk->frames - TENTH, side);
}

/* A second of cosine, so that it starts and ends at its peak. 0 Hz is a steady level. */
static TsSound *tone(int rate, double hertz, double amplitude)
{
    TsSound *sound = test_own(TS_NEW(TsSound));
    *sound = (TsSound){rate, 1, (size_t)rate, test_own(ts_alloc((size_t)rate, sizeof(int16_t)))};
    for (int i = 0; i < rate; i++) {
        sound->samples[i] = (int16_t)lround(amplitude * cos(2 * TS_PI * hertz * i / rate));
    }
    return sound;
}

static bool play_steady(Desk *desk, int level, int priority)
{
    TsVoiceDef def = TS_VOICE_DEFAULTS;
    def.priority = priority;
    return ts_mixer_play(desk->mixer, tone(8000, 0, level), def);
}

static Desk *desk_playing(TsVoiceDef def)
{
    Desk *desk = new_desk();
    ts_mixer_listen(desk->mixer, (TsListener){{1000, 500}, 200, 600});
    ck_assert(ts_mixer_play(desk->mixer, tone(44100, 500, 10000), def));
    return desk;
}

TEST(keeps_pitch_and_level_at_any_rate)
{
    static const int rates[] = {8000, 11025, 32000, 44100, 48000, 192000};
    for (size_t i = 0; i < TS_COUNT(rates); i++) {
        Desk *desk = new_desk();
        ts_mixer_play(desk->mixer, tone(rates[i], 440, 10000), TS_VOICE_DEFAULTS);
        ck_assert_double_eq_tol(test_pitch(hear(desk, LEFT)), 440, 0.1);
        ck_assert_double_eq_tol(test_level(hear(desk, RIGHT)), 10000, 20);
    }
}

TEST(a_sound_at_the_mixers_rate_comes_out_unchanged)
{
    Desk *desk = new_desk();
    const TsSound *sound = tone(TS_MIXER_RATE, 1234, 30000);
    ts_mixer_play(desk->mixer, sound, TS_VOICE_DEFAULTS);
    render(desk, TENTH);
    for (size_t i = 48; i < TENTH - TS_MIXER_DELAY; i++) {
        ck_assert_int_eq(desk->samples[i + TS_MIXER_DELAY][LEFT], sound->samples[i]);
    }
}

TEST(volume_scales_the_level)
{
    Desk *desk = desk_playing((TsVoiceDef){.volume = 0.25, .pitch = 1});
    ck_assert_double_eq_tol(test_level(hear(desk, LEFT)), 2500, 5);
}

TEST(pitch_changes_frequency_and_length)
{
    Desk *desk = desk_playing((TsVoiceDef){.volume = 1, .pitch = 2});
    ck_assert_double_eq_tol(test_pitch(hear(desk, LEFT)), 1000, 0.1);
    render(desk, TS_MIXER_RATE / 2 + TS_MIXER_DELAY - desk->frames);
    ck_assert_int_gt(test_peak(heard_since(desk, desk->frames - 100, LEFT)), 9000);
    render(desk, TENTH);
    ck_assert_int_eq(test_peak(heard_since(desk, desk->frames - TENTH, LEFT)), 0);
}

TEST(pan_turns_down_the_far_side)
{
    Desk *left = desk_playing((TsVoiceDef){.volume = 1, .pitch = 1, .pan = -1});
    ck_assert_double_eq_tol(test_level(hear(left, LEFT)), 10000, 20);
    ck_assert_int_eq(test_peak(hear(left, RIGHT)), 0);
    Desk *right = desk_playing((TsVoiceDef){.volume = 1, .pitch = 1, .pan = 0.75});
    ck_assert_double_eq_tol(test_level(hear(right, LEFT)), 5000, 20);
    ck_assert_double_eq_tol(test_level(hear(right, RIGHT)), 10000, 20);
}

TEST(stereo_sounds_keep_their_sides)
{
    TsSound *sound = tone(8000, 0, 3000);
    sound->channels = 2;
    sound->frames /= 2;
    for (size_t i = 0; i < sound->frames; i++) {
        sound->samples[2 * i + RIGHT] = 700;
    }
    Desk *desk = new_desk();
    ts_mixer_play(desk->mixer, sound, TS_VOICE_DEFAULTS);
    ck_assert_int_eq(test_peak(hear(desk, LEFT)), 3000);
    ck_assert_int_eq(test_peak(hear(desk, RIGHT)), 700);
}

TEST(placed_sounds_fade_and_pan_as_the_listener_moves)
{
    TsVoiceDef def = {.volume = 1, .pitch = 1, .placed = true, .position = {1400, 500}};
    Desk *desk = desk_playing(def);
    ck_assert_double_eq_tol(test_level(hear(desk, RIGHT)), 5000, 20);
    ck_assert_double_eq_tol(test_level(hear(desk, LEFT)), 5000 * sqrt(0.2), 20);
    ts_mixer_listen(desk->mixer, (TsListener){{1400, 400}, 200, 600});
    ck_assert_double_eq_tol(test_level(hear(desk, LEFT)), 10000, 20);
    ck_assert_double_eq_tol(test_level(hear(desk, RIGHT)), 10000, 20);
    def.position.x = 2100;
    ck_assert(!ts_mixer_play(desk->mixer, tone(8000, 500, 10000), def));
}

TEST(the_oldest_of_the_least_important_voices_is_taken_over)
{
    Desk *desk = new_desk();
    for (int i = 0; i < TS_MIXER_VOICES - 2; i++) {
        ck_assert(play_steady(desk, 1, 5));
    }
    ck_assert(play_steady(desk, 100, 1));
    ck_assert(play_steady(desk, 200, 1));
    ck_assert(!play_steady(desk, 5000, 0));
    ck_assert_int_eq(test_peak(hear(desk, LEFT)), TS_MIXER_VOICES - 2 + 300);
    ck_assert(play_steady(desk, 1000, 1));
    ck_assert_int_eq(test_peak(hear(desk, LEFT)), TS_MIXER_VOICES - 2 + 1200);
    ck_assert(play_steady(desk, 2000, 9));
    ck_assert_int_eq(test_peak(hear(desk, LEFT)), TS_MIXER_VOICES - 2 + 3000);
}

TEST(starting_stealing_pausing_stopping_and_ending_do_not_click)
{
    Desk *desk = new_desk();
    play_steady(desk, 20000, 0);
    render(desk, 1001);
    for (int i = 0; i < 10 * TS_MIXER_VOICES; i++) {
        play_steady(desk, 1, 1);
    }
    ck_assert_int_eq(test_peak(hear(desk, LEFT)), TS_MIXER_VOICES);
    play_steady(desk, 20000, 1);
    render(desk, 1001);
    ts_mixer_pause(desk->mixer, true);
    ck_assert_int_eq(test_peak(hear(desk, LEFT)), 0);
    ts_mixer_pause(desk->mixer, false);
    ck_assert_int_gt(test_peak(hear(desk, LEFT)), 20000);
    ts_mixer_stop_all(desk->mixer);
    ck_assert_int_eq(test_peak(hear(desk, LEFT)), 0);
    play_steady(desk, 20000, 1);
    render(desk, TS_MIXER_RATE);
    ck_assert_int_eq(test_peak(hear(desk, LEFT)), 0);
    ck_assert_int_lt(test_steepest_step(heard_since(desk, 0, LEFT)), 450);
}

TEST(paused_sounds_wait)
{
    Desk *desk = desk_playing(TS_VOICE_DEFAULTS);
    ts_mixer_pause(desk->mixer, true);
    render(desk, TS_MIXER_RATE + TENTH);
    ts_mixer_pause(desk->mixer, false);
    ck_assert_double_eq_tol(test_level(hear(desk, LEFT)), 10000, 20);
}

TEST(one_voice_can_be_changed_paused_and_stopped_as_it_plays)
{
    Desk *desk = new_desk();
    TsVoiceId id = ts_mixer_play(desk->mixer, tone(44100, 500, 10000), TS_VOICE_DEFAULTS);
    ts_mixer_voice(desk->mixer, id)->pitch = 0.5;
    ck_assert_double_eq_tol(test_pitch(hear(desk, LEFT)), 250, 0.1);
    play_steady(desk, 7, 0);
    ts_mixer_voice(desk->mixer, id)->paused = true;
    ck_assert_int_eq(test_peak(hear(desk, LEFT)), 7);
    ts_mixer_stop(desk->mixer, id, 10);
    hear(desk, LEFT);
    ck_assert_ptr_null(ts_mixer_voice(desk->mixer, id));
}

TEST(a_loud_mix_is_turned_down_not_clipped)
{
    Desk *desk = new_desk();
    for (int i = 0; i < TS_MIXER_VOICES; i++) {
        ts_mixer_play(desk->mixer, tone(TS_MIXER_RATE, 1000, 30000), TS_VOICE_DEFAULTS);
    }
    /* Cutting the peaks would make it squarer, and its power greater than a sine's. */
    TestSignal loud = hear(desk, LEFT);
    ck_assert_double_eq_tol(test_level(loud), test_peak(loud), 50);
    ck_assert_int_eq(test_peak(heard_since(desk, 0, LEFT)), 32000);
    ck_assert_int_lt(test_steepest_step(heard_since(desk, 0, LEFT)), 5000);
    ts_mixer_stop_all(desk->mixer);
    render(desk, TS_MIXER_RATE / 2);
    play_steady(desk, 30000, 0);
    ck_assert_int_eq(test_peak(hear(desk, LEFT)), 30000);
}

TEST(the_output_does_not_depend_on_how_it_is_divided)
{
    Desk *whole = desk_playing(TS_VOICE_DEFAULTS);
    Desk *pieces = desk_playing(TS_VOICE_DEFAULTS);
    for (size_t frames = 0; frames < 200; frames++) {
        render(pieces, frames);
    }
    render(whole, pieces->frames);
    ck_assert_mem_eq(whole->samples, pieces->samples, sizeof whole->samples);
}

TEST(absurd_settings_are_safe)
{
    static const double absurd[] = {NAN, HUGE_VAL, -HUGE_VAL, 0, -1, 1e300};
    Desk *desk = new_desk();
    const TsSound *sound = tone(100, 10, 30000);
    for (size_t i = 0; i < TS_COUNT(absurd); i++) {
        double x = absurd[i];
        ts_mixer_play(desk->mixer, sound, (TsVoiceDef){.volume = x, .pitch = x, .pan = x});
        ts_mixer_play(desk->mixer, sound, (TsVoiceDef){1, x, x, 0, true, {x, x}});
    }
    ck_assert(!ts_mixer_play(desk->mixer, &(TsSound){.rate = 1, .channels = 1}, TS_VOICE_DEFAULTS));
    ck_assert_int_le(test_peak(hear(desk, LEFT)), 32000);
}
