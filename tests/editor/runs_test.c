/* Runs as tests, and testers' runs. */
#include "editor/verify/runs_heat.h"
#include "editor/verify/runs_junit.h"
#include "editor/verify/runs_making.h"
#include "editor/verify/runs_repair.h"
#include "editor/verify/solver.h"
#include "tests/support/stage.h"

#define HERO stage_object("hero", "p1", 100, 320, NULL)
#define GOAL stage_object("goal", "", 500, 320, NULL)
#define RIGHT "expect won\n0 right 1\n"

/* A floor at y = 320, with a wall of that height at x = 288 and a pit at x = 576. */
static void write_map(const char *name, int wall, const char *objects)
{
    TsBuffer rows = {0};
    for (int y = 0; y < 11; y++) {
        for (int x = 0; x < 24; x++) {
            bool is_solid = y == 10 ? x < 18 : x == 9 && y >= 10 - wall;
            ts_buffer_putc(&rows, is_solid ? '#' : ' ');
        }
        ts_buffer_puts(&rows, y < 10 ? "|" : "");
    }
    stage_write_map(test_own(rows.data), objects, NULL);
    ck_assert_ptr_null(ts_disk_rename("level.tmx", name));
    test_write(TS_PROJECT_FILE,
               "<project version='1'><game title='A &amp; B' map='one.tmx'/><material name='ice'/>"
               "<material name='brick'/><material name='glass'/></project>");
}

static void write_first_of_two(int wall)
{
    write_map("one.tmx", wall,
              stage_join(HERO, stage_object("coin", "", 150, 320, NULL),
                         stage_object("exit", "", 500, 320, "variable.map=two.tmx"), NULL));
}

static TsReplay *play(const char *text, TsReplayPurpose purpose)
{
    test_write("runs/a.run", text);
    g_autoptr(GPtrArray) replays = ts_replays_new();
    g_ptr_array_add(replays, ts_replay_new("runs/a.run", purpose));
    TsRunBatch batch = {test_files(), ".", replays, &(TsJob){0}};
    ts_replay_all(&batch);
    if (purpose == TS_REPLAY_AS_TEST) {
        ts_repair_all(&batch, 20000);
    }
    return ts_replay_ref(replays->pdata[0]);
}

static bool passes(const char *text)
{
    TsReplay *replay = play(text, TS_REPLAY_AS_TEST);
    bool passed = replay->passed && replay->kinship == TS_KIN_SAME && !replay->is_examined;
    ts_replay_unref(replay);
    return passed;
}

static TsAchievement achieve(const char *text)
{
    TsReport report = {0};
    TsRun *run = ts_run_from_text("played.run", text, &report);
    TsAchievement achievement;
    ck_assert(ts_achievement_take(&achievement, run, test_files(), ".", &(TsJob){0}, &report));
    ts_run_free(run);
    return achievement;
}

/* As a game would record it, expecting its outcome. */
static const char *record(const char *text)
{
    TsAchievement achievement = achieve(text);
    TsExpectation outcome = {TS_EXPECT_OUTCOME, .outcome = achievement.outcome};
    char *recording = ts_achievement_write(&achievement, &outcome, outcome.outcome != TS_PLAYING);
    ts_achievement_free(&achievement);
    return test_own(recording);
}

static void note_result(const TsReplay *replay, void *told)
{
    g_string_append_printf(told, "%s %d %d;", replay->path, replay->passed,
                           (int)ts_replay_failed_at(replay));
}

TEST(results_come_in_order_on_any_number_of_threads)
{
    static const char *const RUNS[] = {RIGHT, "expect won\n900 left 1", "expect won\n0 hop 1",
                                       "expect within 1 s\nexpect lost\n0 right 1", "junk\n1"};
    write_map("one.tmx", 0, stage_join(HERO, GOAL, NULL));
    for (int threads = 1; threads <= 4; threads += 3) {
        g_autoptr(GPtrArray) replays = ts_replays_new();
        g_autoptr(GString) told = g_string_new(NULL);
        for (size_t i = 0; i < TS_COUNT(RUNS); i++) {
            const char *path = test_own(ts_format("%zu.run", i));
            test_write(path, RUNS[i]);
            g_ptr_array_add(replays, ts_replay_new(path, TS_REPLAY_AS_TEST));
        }
        ts_replay_all(
            &(TsRunBatch){test_files(), ".", replays, &(TsJob){0}, threads, note_result, told});
        ck_assert_str_eq(told->str, "0.run 1 -1;1.run 0 1500;2.run 0 -1;3.run 0 60;4.run 0 -1;");
    }
}

static void cancel(const TsReplay *replay G_GNUC_UNUSED, void *job)
{
    ((TsJob *)job)->cancelled = true;
}

TEST(a_cancelled_batch_keeps_what_was_done)
{
    write_map("one.tmx", 0, stage_join(HERO, GOAL, NULL));
    test_write("short.run", RIGHT);
    test_write("endless.run", "expect won\nticks 1000000000");
    g_autoptr(GPtrArray) replays = ts_replays_new();
    g_ptr_array_add(replays, ts_replay_new("short.run", TS_REPLAY_AS_TEST));
    g_ptr_array_add(replays, ts_replay_new("endless.run", TS_REPLAY_AS_TEST));
    TsJob job = {0};
    ts_replay_all(&(TsRunBatch){test_files(), ".", replays, &job, 2, cancel, &job});
    ck_assert(((TsReplay *)replays->pdata[0])->passed);
    ck_assert(!((TsReplay *)replays->pdata[1])->is_played);
}

TEST(a_playtest_becomes_a_test_that_passes)
{
    write_first_of_two(0);
    write_map("two.tmx", 0, stage_join(HERO, GOAL, NULL));
    TsAchievement won = achieve("0 right 1\n60 @hash 1\n");
    ck_assert(won.outcome == TS_WON && won.maps == 2 && !won.is_hurt);
    ck_assert_str_eq(won.name, "whole-game");
    ck_assert_str_eq(won.values.items[0].name, "coins");
    ck_assert_str_eq(won.values.items[0].value, "1");
    TsExpectation all[] = {{TS_EXPECT_OUTCOME, .outcome = TS_WON},
                           {TS_EXPECT_WITHIN, .ticks = won.ticks},
                           {TS_EXPECT_NO_DAMAGE},
                           {TS_EXPECT_THAT, .condition = "coins == 1"}};
    ck_assert(passes(test_own(ts_achievement_write(&won, all, TS_COUNT(all)))));
    ck_assert_int_gt(ts_achievement_fair_seconds(&won), won.ticks / TS_TICKS_PER_SECOND);
    ts_achievement_free(&won);

    TsAchievement stopped = achieve("0 right 1\nticks 30\n");
    ck_assert(stopped.outcome == TS_PLAYING && stopped.ticks == 30);
    ck_assert(passes(test_own(ts_achievement_write(&stopped, &(TsExpectation){0}, 1))));
    ts_achievement_free(&stopped);
}

static void assert_refused(const char *text, TsReplayPurpose purpose, const char *problem)
{
    TsReplay *replay = play(text, purpose);
    ck_assert(!replay->has_started && !ts_replay_is_faithful(replay));
    ck_assert_uint_eq(replay->report.problems.count, 1);
    assert_contains(test_own(ts_problem_text(replay->report.problems.items)), problem);
    ts_replay_unref(replay);
}

TEST(a_file_without_a_known_line_is_no_run)
{
    static const char *const JUNK[] = {"junk\n", "", "# right\n\n", "<html>\n</html>"};
    write_map("one.tmx", 0, stage_join(HERO, GOAL, NULL));
    for (size_t i = 0; i < TS_COUNT(JUNK); i++) {
        assert_refused(JUNK[i], TS_REPLAY_FOR_TRAIL, "runs/a.run:1: this is not a run");
        assert_refused(JUNK[i], TS_REPLAY_AS_TEST, "runs/a.run:1: this is not a run");
    }
    for (int i = 0; i < 2; i++) {
        TsReplay *replay = play(i ? "junk\n0 right 1" : "junk\nticks 5", TS_REPLAY_FOR_TRAIL);
        ck_assert(ts_replay_is_faithful(replay));
        ts_replay_unref(replay);
    }
}

TEST(a_run_is_blamed_at_the_line_that_names_what_is_gone)
{
    write_map("one.tmx", 0, stage_join(HERO, GOAL, NULL));
    assert_refused("expect won\nmap maps/gone.tmx\n", TS_REPLAY_AS_TEST,
                   "runs/a.run:2: the run starts on the map \"maps/gone.tmx\", which is not there");
    assert_refused("expect won\nmap one.tmx\nplayer gone\n", TS_REPLAY_AS_TEST,
                   "runs/a.run:3: the run is played as the prefab \"gone\"");
    assert_refused("map one.tmx\nsaved-game <progress version='1' map='old.tmx'/>\n",
                   TS_REPLAY_FOR_TRAIL, "runs/a.run:2: the run starts on the map \"old.tmx\"");
    test_write("torn.tmx", "\n\n<map");
    assert_refused("expect won\nmap torn.tmx\n", TS_REPLAY_AS_TEST, "torn.tmx:3: ");
}

TEST(other_expectations_replace_those_on_any_line_and_nothing_else)
{
    static const char *const CASES[][2] = {
        {"# why\r\n Expect won\r\nseed 3\r\n 0 right 1\r\nexpect\tno-damage\r\n9 jump 1",
         "# why\r\nseed 3\r\nexpect lost\n 0 right 1\r\n9 jump 1\n"},
        {"expect won\nexpected 2\nticks 5", "expected 2\nticks 5\nexpect lost\n"},
    };
    TsExpectation lost = {TS_EXPECT_OUTCOME, .outcome = TS_LOST};
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        ck_assert_str_eq(test_own(ts_run_text_expecting(CASES[i][0], &lost, 1)), CASES[i][1]);
    }
}

TEST(a_tests_name_stays_within_the_folder_of_tests)
{
    static const char *const BAD[] = {"", " ", "../a", "/a", ".a", "a/", "a/.b", "a:b"};
    write_map("one.tmx", 0, HERO);
    TsProject *project = ts_project_open(test_files(), ".", NULL);
    const char *objection = NULL;
    for (size_t i = 0; i < TS_COUNT(BAD); i++) {
        ck_assert(!ts_test_path(project, BAD[i], &objection) && objection);
    }
    ck_assert_str_eq(test_own(ts_test_path(project, " 洞/a.b ", &objection)), "runs/洞/a.b.run");
    ck_assert_str_eq(test_own(ts_test_path(project, "a.run", &objection)), "runs/a.run");
    ts_project_free(project);
}

TEST(the_solver_tells_a_stale_recording_from_a_level_with_no_route)
{
    write_map("one.tmx", 2, stage_join(HERO, GOAL, NULL));
    TsReplay *replay = play(RIGHT "expect no-damage\n", TS_REPLAY_AS_TEST);
    ck_assert(!replay->passed && replay->repair.finding == TS_FINDING_STALE);
    assert_contains(replay->repair.route, "\nexpect won\nexpect no-damage\n");
    ck_assert(passes(replay->repair.route));
    ts_replay_unref(replay);

    replay = play(RIGHT "expect within 5 ticks\n", TS_REPLAY_AS_TEST);
    assert_contains(replay->repair.text, "still fails the test: expected the end within");
    ts_replay_unref(replay);

    write_map("one.tmx", 9, stage_join(HERO, GOAL, NULL));
    replay = play(RIGHT, TS_REPLAY_AS_TEST);
    ck_assert(replay->repair.finding == TS_FINDING_NO_ROUTE && !replay->repair.route);
    assert_contains(replay->repair.text, "on one.tmx, no route found");
    ts_replay_unref(replay);
}

TEST(a_whole_game_is_mended_only_on_the_map_that_changed)
{
    write_first_of_two(0);
    write_map("two.tmx", 2, stage_join(HERO, GOAL, NULL));
    TsReplay *replay = play(RIGHT "expect that coins == 1\n", TS_REPLAY_AS_TEST);
    assert_contains(replay->repair.text, "route through two.tmx, the game");
    const char *route = test_own(ts_strdup(replay->repair.route));
    ck_assert(passes(route));
    ts_replay_unref(replay);

    write_map("one.tmx", 0,
              stage_join(HERO, stage_object("coin", "", 100, 320, NULL),
                         stage_object("exit", "", 20, 320, "variable.map=two.tmx"), NULL));
    replay = play(route, TS_REPLAY_AS_TEST);
    assert_contains(replay->repair.text, "route through one.tmx, the game");
    ck_assert(passes(replay->repair.route));
    ts_replay_unref(replay);

    write_map("two.tmx", 9, stage_join(HERO, GOAL, NULL));
    replay = play(route, TS_REPLAY_AS_TEST);
    assert_contains(replay->repair.text, "on two.tmx, no route found");
    ts_replay_unref(replay);
}

TEST(an_exit_that_leads_back_mends_no_test)
{
    const char *back = stage_object("exit", "back", 20, 320, "variable.map=one.tmx");
    const char *test = "map two.tmx\nexpect won\nticks 5\n";
    write_map("two.tmx", 9, stage_join(HERO, back, GOAL, NULL));
    write_map("one.tmx", 0,
              stage_join(HERO, stage_object("exit", "", 500, 320, "variable.map=two.tmx"), NULL));
    TsReplay *replay = play(test, TS_REPLAY_AS_TEST);
    assert_contains(replay->repair.text, "no route found");
    assert_contains(replay->repair.text, "(an exit that leads back does not count)");
    ts_replay_unref(replay);

    const char *const WAYS[] = {stage_object("goal", "flag", 500, 320, NULL),
                                stage_object("exit", "flag", 500, 320, "variable.map=three.tmx"),
                                ""};
    write_map("three.tmx", 0, stage_join(HERO, GOAL, NULL));
    for (size_t i = 0; i < TS_COUNT(WAYS); i++) {
        write_map("two.tmx", 0, stage_join(HERO, back, WAYS[i], NULL));
        TsSolution *solution =
            ts_solve(test_files(), &(TsLaunch){".", "two.tmx"}, &(TsSolveOptions){0}, NULL);
        ck_assert(solution->end == TS_SOLVE_WON);
        ck_assert_pstr_eq(solution->way_out, *WAYS[i] ? "flag" : NULL);
        ts_solution_free(solution);
    }
}

TEST(a_failure_knows_the_death_that_came_before_it)
{
    write_map("one.tmx", 0, stage_join(HERO, GOAL, NULL));
    TsReplay *replay = play("expect won\nticks 5\n", TS_REPLAY_AS_TEST);
    ck_assert_ptr_null(ts_replay_first_death(replay));
    ts_replay_unref(replay);
    stage_actor("doom", "",
                "<sequence><wait seconds='0.5'/><damage who='player' amount='500'/></sequence>");
    write_map("one.tmx", 0, stage_join(HERO, GOAL, stage_object("doom", "", 0, 0, NULL), NULL));
    replay = play("expect won\nticks 300\n", TS_REPLAY_AS_TEST);
    ck_assert_int_le(abs(ts_replay_first_death(replay)->tick - 31), 2);
    ts_replay_unref(replay);
}

TEST(junit_is_xml_whatever_the_run_holds)
{
    write_map("one.tmx", 0, stage_join(HERO, GOAL, NULL));
    g_autoptr(GPtrArray) replays = ts_replays_new();
    g_ptr_array_add(replays, play(RIGHT, TS_REPLAY_AS_TEST));
    g_ptr_array_add(replays, play(RIGHT "expect that coins < 0", TS_REPLAY_AS_TEST));
    g_ptr_array_add(replays, play("expect ]]><\"\1\xff", TS_REPLAY_AS_TEST));
    TsProject *project = ts_project_open(test_files(), ".", NULL);
    TsBuffer text = {0};
    TsReport report = {0};
    ts_replays_write_junit(replays, project, &text);
    TsXml *xml = ts_xml_parse(&text, "junit.xml", &report);
    assert_clean(&report);
    const TsXmlNode *suite = ts_xml_child(xml->root, "testsuite");
    ck_assert_str_eq(ts_xml_get(suite, "name"), "A & B");
    ck_assert(ts_equal(ts_xml_get(suite, "failures"), "1") &&
              ts_equal(ts_xml_get(suite, "errors"), "1"));
    ts_xml_free(xml);
    ts_buffer_free(&text);
    ts_project_free(project);
}

static uint32_t visits_at(const TsHeat *heat, double x, double y)
{
    int column = (int)((x - heat->corner.x) / heat->side);
    int row = (int)((y - heat->corner.y) / heat->side);
    return column < heat->width ? heat->visits[row * heat->width + column] : 0;
}

TEST(a_heat_map_counts_the_paths_deaths_and_stops_of_its_own_map)
{
    write_first_of_two(0);
    write_map("two.tmx", 0, stage_object("hero", "p1", 100, 320, "health.respawn=0"));
    g_autoptr(GPtrArray) replays = ts_replays_new();
    g_ptr_array_add(replays, play(record("0 right 1"), TS_REPLAY_FOR_TRAIL));
    g_ptr_array_add(replays, play(record("5 right 1"), TS_REPLAY_FOR_TRAIL));
    g_ptr_array_add(replays, play(record("0 right 1\nticks 30"), TS_REPLAY_FOR_TRAIL));
    ck_assert(ts_replay_recorded_outcome(replays->pdata[0]) == TS_LOST);
    ck_assert(ts_replay_deaths(replays->pdata[0]) == 1 && ts_replay_is_faithful(replays->pdata[2]));

    TsHeat *one = ts_heat_new(replays, "one.tmx");
    ck_assert(visits_at(one, 150, 300) == 3 && visits_at(one, 400, 300) == 2);
    ck_assert(!one->deaths.count && one->stops.count == 1 && one->stops.items[0].at.x < 300);
    ck_assert_uint_eq(ts_heat_in_block(one, 5, (int)((400 - one->corner.x) / one->side) / 5, 0), 2);
    ck_assert_uint_eq(ts_heat_in_block(one, 1000, 0, 0), one->most);
    TsHeat *two = ts_heat_new(replays, "./two.tmx");
    ck_assert(visits_at(two, 150, 300) == 2 && !two->stops.count);
    ck_assert(two->deaths.count == 1 && two->deaths.items[0].count == 2);
    ck_assert(two->deaths.items[0].at.x > 576);
    TsHeat *none = ts_heat_new(replays, "three.tmx");
    ck_assert_ptr_null(none->visits);
    ts_heat_free(one);
    ts_heat_free(two);
    ts_heat_free(none);
}

TEST(a_testers_run_on_other_content_keeps_its_own_outcome)
{
    write_first_of_two(0);
    write_map("two.tmx", 0, stage_join(HERO, GOAL, NULL));
    const char *sent = record("0 right 1");
    int32_t ticks = 0;
    for (int wall = 0; wall <= 2; wall += 2) {
        write_map("two.tmx", wall,
                  stage_join(HERO, GOAL, stage_object("coin", "", 20, 100, NULL), NULL));
        TsReplay *replay = play(sent, TS_REPLAY_FOR_TRAIL);
        ticks = wall ? ticks : replay->ticks;
        ck_assert(replay->kinship == TS_KIN_OTHER_CONTENT &&
                  ts_replay_is_faithful(replay) == !wall);
        ck_assert(ts_replay_recorded_outcome(replay) == TS_WON);
        ck_assert_int_eq(ts_replay_recorded_ticks(replay), ticks);
        ts_replay_unref(replay);
    }
}
