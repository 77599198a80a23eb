#include "base/path.h"
#include "sim/run_play.h"
#include "tests/support/soak.h"
#include "tests/support/stage.h"

/* A lane leaves this much between the ship's middle and any grain's. A hit takes under 5 px. */
enum { WIDTH = 640, ROOM = 16, MOST_BULLETS = 4000 };
enum { BOMB = TS_ACTION_PAUSE + 1 }; /* the first of the project's own actions */

static const char *sample_path(const char *name)
{
    return test_own(ts_path_join(test_source_path("data/samples/shooter"), name));
}

static Stage open_map(const char *map)
{
    Stage stage = {.assets = ts_assets_new(test_files())};
    TsLaunch launch = {sample_path("project.tilestage"), sample_path(map)};
    stage.world = ts_runner_launch(test_files(), stage.assets, &launch, &stage.report);
    ck_assert_ptr_nonnull(stage.world);
    return stage;
}

static void protect(const Stage *stage)
{
    ((TsHealth *)stage_component(stage, "player", TS_HEALTH))->invulnerable = true;
}

/* The places of the boss's slow bullets that are on the screen. */
static size_t find_pollen(const Stage *stage, TsVec *places)
{
    TsEntity found[MOST_BULLETS];
    size_t count = stage_count(stage, "pollen", found, MOST_BULLETS / 2);
    ck_assert_uint_le(count, MOST_BULLETS / 2);
    count += stage_count(stage, "gold-pollen", found + count, MOST_BULLETS / 2);
    ck_assert_uint_le(count, MOST_BULLETS);
    size_t seen = 0;
    double fastest = 0;
    for (size_t i = 0; i < count; i++) {
        const TsVec *velocity = ts_ecs_at(&stage->world->ecs, found[i], TS_VELOCITY);
        fastest = ts_max(fastest, ts_vec_length(*velocity));
        places[seen] = *(TsVec *)ts_ecs_at(&stage->world->ecs, found[i], TS_POSITION);
        seen += ts_box_contains(ts_world_view(stage->world), places[seen]);
    }
    ck_assert_double_le(fastest, 45);
    return seen;
}

/* Plays the boss's recorded run up to one of its states. Returns the most pollen at one time. */
static size_t play_until(Stage *stage, const char *state)
{
    TsRun *run = ts_run_read(test_files(), sample_path("runs/bloom.run"), &stage->report);
    TsPlayback playback;
    ck_assert(ts_playback_start(&playback, run, stage->world, &run->launch, &stage->report));
    size_t peak = 0;
    for (int tick = 0; strcmp(stage_state(stage, "boss"), state) != 0; tick++) {
        ck_assert_int_lt(tick, ts_run_end(run));
        stage->commands = ts_playback_commands(&playback, stage->world);
        stage_step(stage, 1);
        size_t count = find_pollen(stage, (TsVec[MOST_BULLETS]){0});
        peak = count > peak ? count : peak;
    }
    stage->commands = (TsCommands){0};
    ts_run_free(run);
    return peak;
}

TEST(the_run_that_beats_the_boss_meets_two_thousand_bullets_on_the_screen)
{
    Stage stage = open_map("maps/bloom.tmx");
    ck_assert_uint_ge(play_until(&stage, "wilting"), 2000);
    stage_close(&stage);
}

/* Where along a row a ship can be after one more step of at most a pixel, which is two thirds of
 * its slow pace. */
static void follow_lanes(bool *reached, double y, const TsVec *grains, size_t count)
{
    bool before[WIDTH];
    memcpy(before, reached, sizeof before);
    for (int x = 1; x < WIDTH - 1; x++) {
        reached[x] = before[x - 1] || before[x] || before[x + 1];
    }
    for (size_t i = 0; i < count; i++) {
        for (int x = 0; fabs(grains[i].y - y) < ROOM && x < WIDTH; x++) {
            reached[x] &= ts_vec_distance(grains[i], (TsVec){x, y}) >= ROOM;
        }
    }
}

TEST(a_slow_ship_that_only_moves_sideways_can_stay_in_the_lane_below_the_heart)
{
    Stage stage = open_map("maps/bloom.tmx");
    play_until(&stage, "bloom");
    protect(&stage);
    bool reached[WIDTH] = {[WIDTH / 2] = true};
    int crowded = 0;
    for (int tick = 0; tick < 60 * TS_TICKS_PER_SECOND; tick++) {
        stage_step(&stage, 1);
        TsVec grains[MOST_BULLETS];
        size_t count = find_pollen(&stage, grains);
        crowded += count >= 2000;
        follow_lanes(reached, 320, grains, count);
    }
    ck_assert_ptr_nonnull(memchr(reached, true, sizeof reached));
    ck_assert_int_gt(crowded / TS_TICKS_PER_SECOND, 10);
    stage_close(&stage);
}

TEST(a_bomb_sweeps_the_screen_clear_and_is_used_up)
{
    Stage stage = open_map("maps/bloom.tmx");
    play_until(&stage, "bloom");
    protect(&stage);
    stage_step(&stage, 600);
    TsVec grains[MOST_BULLETS];
    ck_assert_uint_gt(find_pollen(&stage, grains), 1500);
    double bombs = stage_value(&stage, "player", "bombs");
    stage.commands.players[0].actions[BOMB] = TS_FULLY_PRESSED;
    stage_step(&stage, 25);
    ck_assert_uint_le(find_pollen(&stage, grains), 60);
    assert_value(&stage, "player", "bombs", bombs - 1);
    stage_close(&stage);
}

TEST(the_first_stage_has_formations_and_every_pattern_and_ends_without_a_shot)
{
    static const struct {
        const char *prefab;
        size_t together;
    } WANTED[] = {{"gnat", 14}, {"dart", 3}, {"orb", 13}, {"burr", 30}, {"seed", 4}};
    size_t most[TS_COUNT(WANTED)] = {0};
    Stage stage = open_map("maps/belt.tmx");
    protect(&stage);
    for (int tick = 0; strcmp(stage_state(&stage, "stage"), "clear") != 0; tick++) {
        ck_assert_int_lt(tick / TS_TICKS_PER_SECOND, 120);
        stage_step(&stage, 1);
        for (size_t i = 0; i < TS_COUNT(WANTED); i++) {
            size_t count = stage_count(&stage, WANTED[i].prefab, NULL, 0);
            most[i] = count > most[i] ? count : most[i];
        }
    }
    for (size_t i = 0; i < TS_COUNT(WANTED); i++) {
        ck_assert_msg(most[i] >= WANTED[i].together, "%zu of %s", most[i], WANTED[i].prefab);
    }
    stage_close(&stage);
}

TEST(random_input_breaks_nothing)
{
    test_play_at_random("shooter");
}
