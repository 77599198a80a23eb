#include "link/history.h"

#include "base/random.h"
#include "link/take.h"
#include "sim/reload.h"
#include "tests/support/stage.h"

static Stage open_fight(void)
{
    return stage_open(STAGE_FLAT, stage_join(stage_object("hero", "p1", 100, 288, ""),
                                             stage_object("guard", "g1", 260, 288, ""),
                                             stage_object("turret", "t1", 600, 288, ""), NULL));
}

/* Random input. Gives the hash after each number of steps, to free(). */
static uint64_t *play(Stage *stage, TsHistory *history, int ticks, int edit_every)
{
    uint64_t *hashes = ts_alloc((size_t)ticks + 1, sizeof *hashes);
    TsRandom dice = ts_random_seeded(7, 0);
    for (int tick = 0; tick < ticks; tick++) {
        if (edit_every && tick % edit_every == edit_every - 1) {
            TsWorld *reloaded = ts_world_reload(stage->world, &stage->report);
            ts_world_free(stage->world);
            stage->world = reloaded;
        }
        bool is_touched = tick % 333 == 200;
        if (is_touched) {
            ((TsHealth *)stage_component(stage, "p1", TS_HEALTH))->max += 1;
        }
        if (tick % 9 == 0) {
            stage_hold(stage, (TsStandardAction)(ts_random_next(&dice) % TS_ACTION_INTERACT),
                       ts_random_next(&dice) % 2);
        }
        hashes[tick] = ts_world_hash(stage->world);
        ts_history_add(history, stage->world, &stage->commands, (uint32_t)tick, is_touched);
        ts_world_step(stage->world, &stage->commands, NULL, NULL);
    }
    hashes[ticks] = ts_world_hash(stage->world);
    return hashes;
}

static int recall(Stage *stage, const TsHistory *history, int tick, const uint64_t *hashes)
{
    TsWatch watch = {stage_entity(stage, "p1")};
    int steps = ts_history_recall(history, tick, stage->world, &watch).steps;
    ck_assert(ts_world_hash(stage->world) == hashes[ts_world_game(stage->world)->tick]);
    ts_watch_free(&watch);
    return steps;
}

TEST(every_moment_comes_back_the_same_within_120_steps)
{
    Stage stage = open_fight();
    TsHistory history = {0};
    uint64_t *hashes = play(&stage, &history, 700, 250);
    for (int i = 0; i <= 700; i++) {
        int tick = i * 389 % 701;
        int steps = recall(&stage, &history, tick, hashes);
        ck_assert_int_eq(ts_world_game(stage.world)->tick, tick);
        ck_assert_int_le(steps, 120);
        ck_assert_int_ge(steps, tick < 20 ? tick : 20);
    }
    free(hashes);
    ts_history_free(&history);
    stage_close(&stage);
}

TEST(ten_minutes_are_kept_and_no_more)
{
    Stage stage = stage_open(STAGE_FLAT, stage_object("hero", "p1", 100, 288, ""));
    TsHistory history = {0};
    uint64_t *hashes = play(&stage, &history, TS_HISTORY_TICKS + 1000, 0);
    ck_assert_int_le(history.first, 1000);
    ck_assert_int_ge(history.first, 800);
    recall(&stage, &history, 1000, hashes);
    ck_assert_int_eq(ts_world_game(stage.world)->tick, 1000);
    recall(&stage, &history, 0, hashes);
    ck_assert_int_eq(ts_world_game(stage.world)->tick, history.first);
    free(hashes);
    ts_history_free(&history);
    stage_close(&stage);
}

TEST(beyond_its_budget_seeks_get_longer_and_nothing_is_lost)
{
    Stage stage = open_fight();
    TsHistory history = {.budget = 14 * sizeof(TsWorld)};
    uint64_t *hashes = play(&stage, &history, 2000, 0);
    ck_assert_uint_le(history.bytes, history.budget);
    ck_assert_int_eq(history.first, 0);
    int most = 0;
    for (int tick = 0; tick < 2000; tick += 77) {
        most = (int)ts_max(most, recall(&stage, &history, tick, hashes));
        ck_assert_int_eq(ts_world_game(stage.world)->tick, tick);
    }
    ck_assert_int_gt(most, 120);
    free(hashes);
    ts_history_free(&history);
    stage_close(&stage);
}

TEST(a_flood_of_edits_leaves_gaps_and_no_false_moment)
{
    Stage stage = open_fight();
    TsHistory history = {0};
    uint64_t *hashes = play(&stage, &history, 120, 5);
    int skipped = 0;
    ck_assert_uint_le(history.snapshots.count, 16);
    for (int tick = 0; tick <= 120; tick++) {
        recall(&stage, &history, tick, hashes);
        ck_assert_int_ge(ts_world_game(stage.world)->tick, tick);
        skipped += ts_world_game(stage.world)->tick > tick;
    }
    ck_assert(skipped > 0 && skipped < 50);
    free(hashes);
    ts_history_free(&history);
    stage_close(&stage);
}

static void follow(Stage *stage, TsTrail *trail, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        ts_trail_note(trail, stage->world);
        stage_step(stage, 1);
        ts_trail_note(trail, stage->world);
    }
}

TEST(a_trail_marks_damage_deaths_and_states_and_breaks_at_a_respawn)
{
    Stage stage =
        stage_open(STAGE_FLAT, stage_join(stage_object("hero", "p1", 100, 288, "health.max=20"),
                                          stage_object("guard", "g1", 150, 288, ""), NULL));
    TsTrail trail = {0};
    while (stage_health(&stage, "p1") == 20) {
        follow(&stage, &trail, 1);
    }
    const TsMark *hit = ts_trail_last(&trail, TS_MARK_DAMAGE, INT32_MAX);
    ck_assert(hit->tick == ts_world_game(stage.world)->tick && hit->player == 1 &&
              hit->amount == 10);
    ck_assert_str_eq(ts_trail_text(&trail, hit->who), "p1");
    const TsMark *turn = ts_trail_last(&trail, TS_MARK_STATE, hit->tick - 1);
    ck_assert_str_eq(ts_trail_text(&trail, turn->left), "chase");
    ck_assert_str_eq(ts_trail_text(&trail, turn->what), "attack");
    while (stage_health(&stage, "p1") > 0) {
        follow(&stage, &trail, 1);
    }
    ck_assert_int_eq(ts_trail_last(&trail, TS_MARK_DEATH, INT32_MAX)->tick, trail.tick);
    while (stage_health(&stage, "p1") == 0) {
        follow(&stage, &trail, 1);
    }
    ck_assert_ptr_nonnull(trail.footprints.items);
    TsFootprint last = trail.footprints.items[trail.footprints.count - 1];
    ck_assert(last.is_first && last.tick == trail.tick && last.x == 100 && last.y == 268);
    ts_trail_free(&trail);
    stage_close(&stage);
}

TEST(a_take_arrives_in_pieces_and_no_damaged_piece_is_taken)
{
    Stage stage = open_fight();
    TsTake sent = {.length = 300, .is_replay = true};
    TsTake got = {0};
    TsBuffer bytes = {0};
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    for (int from = 0; from < 300; from = sent.trail.tick + 1) {
        size_t kept = sent.run.size;
        follow(&stage, &sent.trail, 100);
        ts_buffer_printf(&sent.run, "%d right 1\n", from);
        ts_buffer_truncate(&bytes, 0);
        ts_take_write(&sent, from, kept, &bytes);
        for (size_t size = 0; size < bytes.size; size += 7) {
            ck_assert(!ts_take_read(&got, from, kept, bytes.data, size));
        }
        ck_assert(!ts_take_read(&got, from, kept + 1, bytes.data, bytes.size));
        ck_assert(ts_take_read(&got, from, kept, bytes.data, bytes.size));
    }
    ck_assert_str_eq(got.run.data, "0 right 1\n101 right 1\n201 right 1\n");
    ck_assert(got.is_replay && got.length == 300 && got.trail.tick == 300);
    ck_assert_uint_eq(got.trail.footprints.count, sent.trail.footprints.count);
    ck_assert_uint_eq(got.trail.marks.count, sent.trail.marks.count);
    const TsMark *mark = ts_trail_last(&got.trail, TS_MARK_DAMAGE, 300);
    ck_assert_str_eq(ts_trail_text(&got.trail, mark->who), "p1");
    ts_buffer_free(&bytes);
    ts_take_free(&sent);
    ts_take_free(&got);
    stage_close(&stage);
}
