#include "audio/jukebox.h"
#include "tests/support/allocations.h"
#include "tests/support/samples.h"
#include "tests/support/stage.h"

enum { LEFT, RIGHT };
enum { STEP = TS_MIXER_RATE / 60, LONGEST = 10 * TS_MIXER_RATE };

typedef struct Hall {
    TsProject *project;
    TsMixer *mixer;
    TsJukebox *jukebox;
    TsReport report;
    int16_t samples[LONGEST][TS_MIXER_CHANNELS];
    size_t frames;
} Hall;

static Hall *open_hall(const char *settings)
{
    test_write(TS_PROJECT_FILE, stage_join("<project version='1'>", settings, "</project>", NULL));
    test_write_tone("low.wav", 300, 8000, 0.5);
    test_write_tone("high.wav", 900, 8000, 0.5);
    Hall *hall = test_own(TS_NEW(Hall));
    hall->project = ts_project_open(test_files(), ".", NULL);
    hall->mixer = test_own(ts_mixer_new());
    hall->jukebox = ts_jukebox_new(hall->project, hall->mixer, 1, NULL, NULL);
    return hall;
}

static void close_hall(Hall *hall)
{
    assert_clean(&hall->report);
    ts_jukebox_free(hall->jukebox);
    ts_project_free(hall->project);
}

static void render(Hall *hall)
{
    ck_assert_uint_le(hall->frames + STEP, LONGEST);
    ts_mixer_render(hall->mixer, (int16_t *)hall->samples + 2 * hall->frames, STEP);
    hall->frames += STEP;
}

static TestSignal heard_since(const Hall *hall, size_t frame, int side)
{
    return (TestSignal){&hall->samples[frame][side], hall->frames - frame, 2, TS_MIXER_RATE};
}

/* Plays that many steps, and gives the last six. */
static TestSignal hear(Hall *hall, int steps, int side)
{
    for (int i = 0; i < steps; i++) {
        ts_jukebox_update(hall->jukebox, &hall->report);
        render(hall);
    }
    return heard_since(hall, hall->frames - (size_t)6 * STEP, side);
}

/* The amplitude of one frequency in a signal. */
static double level_at(TestSignal signal, double hertz)
{
    TsVec sum = {0, 0};
    for (size_t i = 0; i < signal.frames; i++) {
        TsVec phase = ts_vec_from_angle(360 * hertz * (double)i / signal.rate);
        sum = ts_vec_along(sum, phase, signal.first[i * signal.channels]);
    }
    return 2 * ts_vec_length(sum) / (double)signal.frames;
}

static void play(Hall *hall, const char *path)
{
    ts_jukebox_play(hall->jukebox, path, TS_VOICE_DEFAULTS, &hall->report);
}

static void stream(Hall *hall, TsBus bus, const char *path, double fade)
{
    ts_jukebox_stream(hall->jukebox, bus, (TsTrack){path, 1, fade}, &hall->report);
}

TEST(a_files_settings_give_its_volume_pitch_and_pan)
{
    Hall *hall = open_hall("<sound name='a' source='low.wav' volume='0.5' pitch='2' pan='0.75'/>");
    play(hall, "./low.wav");
    TestSignal right = hear(hall, 8, RIGHT);
    ck_assert_double_eq_tol(test_level(right), 4000, 20);
    ck_assert_double_eq_tol(test_pitch(right), 600, 0.5);
    ck_assert_double_eq_tol(test_level(hear(hall, 0, LEFT)), 2000, 20);
    close_hall(hall);
}

TEST(each_bus_obeys_its_own_volume_and_the_masters)
{
    for (TsBus bus = 0; bus < TS_BUS_MASTER; bus++) {
        const char *name = TS_BUS_NAMES[bus];
        Hall *hall = open_hall(stage_join("<audio ", name, "='0.5'/><sound name='a' bus='", name,
                                          "' source='low.wav'/>", NULL));
        play(hall, "low.wav");
        ts_jukebox_set_volume(hall->jukebox, (bus + 1) % TS_BUS_MASTER, 0);
        ck_assert_double_eq_tol(test_level(hear(hall, 7, LEFT)), 4000, 20);
        ts_jukebox_set_volume(hall->jukebox, TS_BUS_MASTER, 0.5);
        ck_assert_double_eq_tol(test_level(hear(hall, 7, LEFT)), 2000, 20);
        ts_jukebox_set_volume(hall->jukebox, bus, 0);
        ck_assert_int_eq(test_peak(hear(hall, 7, LEFT)), 0);
        close_hall(hall);
    }
}

TEST(variants_take_turns_and_spreads_stay_in_range)
{
    Hall *hall = open_hall("<sound name='a' source='low.wav' pitch-spread='0.1' voices='1'>"
                           "<variant source='high.wav'/></sound>");
    double before = 0;
    TsBox range = {{1e9, 0}, {0, 0}};
    for (int i = 0; i < 40; i++) {
        play(hall, "low.wav");
        double pitch = test_pitch(hear(hall, 7, LEFT));
        ck_assert(!i || (pitch > 600) != (before > 600));
        before = pitch;
        range = ts_box_including(range, (TsVec){pitch / (pitch > 600 ? 900 : 300), 0});
    }
    ck_assert(range.min.x >= 0.9 && range.min.x < 0.93 && range.max.x > 1.07 && range.max.x <= 1.1);
    close_hall(hall);
}

TEST(a_sound_of_low_priority_gives_way_and_32_others_all_play)
{
    Hall *hall = open_hall("<sound name='a' source='low.wav' volume='0.01'/>"
                           "<sound name='b' source='high.wav' priority='1'/>");
    play(hall, "high.wav");
    for (int i = 0; i < 200; i++) {
        play(hall, "low.wav");
    }
    TestSignal mix = hear(hall, 10, LEFT);
    ck_assert_double_eq_tol(level_at(mix, 900), 8000, 20);
    ck_assert_double_gt(level_at(mix, 300), 32 * 80);
    close_hall(hall);
}

TEST(a_volume_can_vary_and_a_sound_can_be_heard_from_anywhere)
{
    Hall *hall = open_hall(
        "<sound name='a' source='low.wav' volume-spread='0.5' placed='false' voices='1'/>");
    TsVoiceDef far_away = {.volume = 1, .pitch = 1, .placed = true, .position = {1e6, 0}};
    ts_jukebox_listen(hall->jukebox, (TsBox){{0, 0}, {640, 360}});
    double least = HUGE_VAL;
    double most = 0;
    for (int i = 0; i < 40; i++) {
        ts_jukebox_play(hall->jukebox, "low.wav", far_away, &hall->report);
        double level = test_level(hear(hall, 7, LEFT));
        least = ts_min(least, level);
        most = ts_max(most, level);
    }
    ck_assert(least > 3990 && least < 5000 && most > 11000 && most < 12010);
    close_hall(hall);
}

TEST(music_loops_without_a_gap_through_many_turns_of_its_ring)
{
    Hall *hall = open_hall("");
    stream(hall, TS_BUS_MUSIC, "low.wav", 0);
    hear(hall, 590, LEFT);
    TestSignal all = heard_since(hall, STEP, LEFT);
    ck_assert_double_eq_tol(level_at(all, 300), 8000, 10);
    ck_assert_double_le(test_steepest_step(all), 8000 * 2 * TS_PI * 300 / TS_MIXER_RATE + 2);
    close_hall(hall);
}

/* The loop begins half a wave out of step, so the tone is upside down from then on. */
TEST(music_goes_on_from_the_loop_start_of_its_settings)
{
    Hall *hall = open_hall("<sound name='a' source='low.wav' loop-start='0.255'/>");
    stream(hall, TS_BUS_MUSIC, "low.wav", 0);
    hear(hall, 40, LEFT);
    ck_assert_int_gt(hall->samples[TS_MIXER_DELAY + TS_MIXER_RATE * 4 / 10][LEFT], 7900);
    ck_assert_int_lt(hall->samples[TS_MIXER_DELAY + TS_MIXER_RATE * 6 / 10][LEFT], -7900);
    close_hall(hall);
}

TEST(an_ogg_loops_from_its_loop_start_to_the_exact_frame)
{
    TsBuffer file = {0};
    ck_assert_ptr_null(ts_disk_read(test_source_path("tests/fixtures/sounds/tones.ogg"), &file));
    TsSound *whole = ts_sound_decode(file.data, file.size, "", NULL);
    TsFeed *feed = ts_feed_new(&file, "tones.ogg", 5000.0 / whole->rate, NULL);
    ts_feed_fill(feed, NULL);
    ts_feed_fill(feed, NULL);
    size_t turn = 2 * (whole->frames - 5000);
    const int16_t *again = feed->ring.samples + 2 * whole->frames;
    ck_assert_mem_eq(feed->ring.samples, whole->samples, 4 * whole->frames);
    ck_assert_mem_eq(again, whole->samples + 10000, 2 * turn);
    ck_assert_mem_eq(again + turn, whole->samples + 10000, 2 * turn);
    ts_feed_free(feed);
    ts_sound_free(whole);
}

TEST(a_cross_fade_keeps_its_power_and_a_fade_ends_in_silence)
{
    Hall *hall = open_hall("");
    stream(hall, TS_BUS_MUSIC, "low.wav", 0);
    hear(hall, 20, LEFT);
    stream(hall, TS_BUS_MUSIC, "high.wav", 2);
    for (int step = 12; step < 120; step += 12) {
        stream(hall, TS_BUS_MUSIC, "high.wav", 2);
        TestSignal mix = hear(hall, 12, LEFT);
        double angle = TS_PI / 2 * (step - 3) / 120;
        ck_assert_double_eq_tol(level_at(mix, 300), 8000 * cos(angle), 60);
        ck_assert_double_eq_tol(level_at(mix, 900), 8000 * sin(angle), 60);
    }
    ck_assert_double_lt(level_at(hear(hall, 20, LEFT), 300), 1);
    stream(hall, TS_BUS_MUSIC, NULL, 1);
    ck_assert_double_eq_tol(test_level(hear(hall, 33, LEFT)), 8000 * sqrt(0.5), 60);
    ck_assert_int_eq(test_peak(hear(hall, 34, LEFT)), 0);
    close_hall(hall);
}

TEST(a_track_played_once_stays_ended)
{
    Hall *hall = open_hall("");
    for (int i = 0; i < 3; i++) {
        ts_jukebox_stream(hall->jukebox, TS_BUS_MUSIC, (TsTrack){"low.wav", 1, .once = true}, NULL);
        ck_assert_int_eq(test_peak(hear(hall, 25, LEFT)) > 0, i == 0);
    }
    close_hall(hall);
}

TEST(music_plays_through_a_pause_and_the_rest_waits)
{
    Hall *hall = open_hall("");
    stream(hall, TS_BUS_MUSIC, "low.wav", 0);
    play(hall, "high.wav");
    ts_jukebox_pause(hall->jukebox, true);
    TestSignal paused = hear(hall, 60, LEFT);
    ck_assert(level_at(paused, 300) > 7900 && level_at(paused, 900) < 1);
    ts_jukebox_pause(hall->jukebox, false);
    ck_assert_double_gt(level_at(hear(hall, 10, LEFT), 900), 7900);
    close_hall(hall);
}

TEST(a_starved_stream_waits_without_a_click_and_rendering_takes_no_memory)
{
    Hall *hall = open_hall("");
    stream(hall, TS_BUS_AMBIENT, "low.wav", 0);
    play(hall, "low.wav");
    ck_assert_uint_gt(test_take_allocations(), 0);
    for (int i = 0; i < 120; i++) {
        ts_mixer_render(hall->mixer, (int16_t *)hall->samples + 2 * hall->frames, STEP);
        hall->frames += STEP;
    }
    ck_assert_uint_eq(test_take_allocations(), 0);
    ck_assert_int_eq(test_peak(hear(hall, 0, LEFT)), 0);
    ck_assert_double_eq_tol(test_level(hear(hall, 10, LEFT)), 8000, 20);
    ck_assert_int_lt(test_steepest_step(heard_since(hall, 0, LEFT)), 800);
    close_hall(hall);
}

TEST(an_unusable_file_is_silence_and_one_warning)
{
    Hall *hall = open_hall("");
    test_write("bad.ogg", "OggS and nothing more");
    stream(hall, TS_BUS_MUSIC, "bad.ogg", 0);
    assert_reported(&hall->report, "bad.ogg:1: warning: the Ogg file is damaged");
    play(hall, "absent.wav");
    assert_reported(&hall->report, "absent.wav:1: warning: cannot read");
    stream(hall, TS_BUS_MUSIC, "absent.wav", 0);
    stream(hall, TS_BUS_MUSIC, "bad.ogg", 0);
    play(hall, "bad.ogg");
    ck_assert_int_eq(test_peak(hear(hall, 6, LEFT)), 0);
    close_hall(hall);
}
