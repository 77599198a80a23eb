#include "asset/assets.h"
#include "base/random.h"
#include "sim/run_judge.h"
#include "sim/run_record.h"
#include "tests/support/test.h"

static const TsLaunch STARTER = {.path = ":/maps/start.tmx"};

static TsRun *read_bytes(const char *bytes, size_t size, TsReport *report)
{
    ts_files_overlay(test_files(), "a.run", bytes, size);
    return ts_run_read(test_files(), "a.run", report);
}

static TsRun *read_text(const char *text, TsReport *report)
{
    return read_bytes(text, strlen(text), report);
}

typedef struct Game {
    TsAssets *assets;
    TsWorld *world;
    TsRun *run;
    TsPlayback playback;
    bool started;
} Game;

static Game start(const char *text, TsReport *report)
{
    Game game = {.assets = ts_assets_new(test_files()), .run = read_text(text, report)};
    game.world = ts_runner_launch(test_files(), game.assets, &STARTER, report);
    assert_clean(report);
    game.started = ts_playback_start(&game.playback, game.run, game.world, &STARTER, report);
    return game;
}

static TsCommands step(Game *game)
{
    TsCommands commands = ts_playback_commands(&game->playback, game->world);
    ts_world_step(game->world, &commands, NULL, NULL);
    return commands;
}

static void finish(Game *game)
{
    ts_run_free(game->run);
    ts_world_free(game->world);
    ts_assets_free(game->assets);
}

TEST(reads_a_header)
{
    TsReport report = {0};
    TsRun *run = read_text("tilestage-run 1\nengine 4\ncontent 00FF\nmap my maps/#1.tmx \n"
                           "seed 18446744073709551615\nplayer old hero\nat -1.5, 2 # feet\n"
                           "weather 3 fine\nexpect lost\n",
                           &report);
    assert_clean(&report);
    ck_assert(run->engine == 4 && run->digest == 255 && run->launch.seed == UINT64_MAX);
    ck_assert_str_eq(run->launch.map, "my maps/#1.tmx");
    ck_assert_str_eq(run->launch.start.player, "old hero");
    ck_assert(run->launch.start.placed && run->launch.start.at.x == -1.5);
    ck_assert(ts_run_expected_outcome(run) == TS_LOST);
    ts_run_free(run);
}

TEST(reads_a_run_however_it_was_typed_or_saved)
{
    static const char utf16[] = "\xff\xfe"
                                "3\0 \0u\0p\0 \0"
                                "1\0\r\0\n\0"
                                "9\0 \0u\0p\0 \0"
                                "0\0";
    static const char *const texts[] = {
        "3 up 1\n9 up 0\n",
        "\357\273\2773 up 1\r\n9 up 0\r\n",
        "3 up 1\r9 up 0",
        "\n# climb\n\t9\tup   0.0#let go\n\n  3 up 1 P1  # press \n",
        utf16,
    };
    for (size_t i = 0; i < TS_COUNT(texts); i++) {
        TsReport report = {0};
        TsRun *run =
            read_bytes(texts[i], texts[i] == utf16 ? sizeof utf16 - 1 : strlen(texts[i]), &report);
        assert_clean(&report);
        ck_assert_uint_eq(run->lines.count, 2);
        const TsRunLine *first = &run->lines.items[0];
        ck_assert(first->tick == 3 && first->value == TS_FULLY_PRESSED && first->player == 0);
        ck_assert_str_eq(first->action, "up");
        ck_assert_int_eq(ts_run_end(run), 9);
        ts_run_free(run);
    }
}

TEST(names_the_line_and_cause_of_each_fault)
{
    static const char *const cases[][2] = {
        {"tilestage-run 2", "a.run:1: this run is from a newer version"},
        {"\r\nexpect victory", "a.run:2: a run can expect won, lost, playing, no-damage, within"},
        {"expect within 30", "a time with its unit"},
        {"expect within -1 s", "a time with its unit"},
        {"expect within 1,5 s", "a time with its unit"},
        {"expect won within 5 s", "line of its own"},
        {"expect that # all is well", "expected a condition"},
        {"ticks 0", "after \"ticks\""},
        {"\nsaved-game <progress", "a.run:2: the saved game is damaged"},
        {"seed -1", "after \"seed\""},
        {"seed 18446744073709551616", "after \"seed\""},
        {"at 3", "expected X,Y"},
        {"map  ", "expected a name"},
        {"-1 up 1", "a tick is a whole number"},
        {"1.5 up 1", "not \"1.5\""},
        {"99999999999 up 1", "a tick is a whole number"},
        {"1 up", "expected a tick, an action and a value"},
        {"1 up 1 p1 now", "expected a tick, an action and a value"},
        {"1 up 2\n1 up on", "a.run:2: an action's value is from 0 to 1, not \"on\""},
        {"1 up 1 p5", "a player is p1 to p4"},
        {"1 @aim 400", "an aim is degrees"},
        {"1 @hash 0x12", "a hash is"},
    };
    TsReport report = {0};
    for (size_t i = 0; i < TS_COUNT(cases); i++) {
        ck_assert_ptr_null(read_text(cases[i][0], &report));
        assert_reported(&report, cases[i][1]);
    }
    ck_assert_ptr_null(read_bytes("\x89PNG\0\0", 6, &report));
    assert_reported(&report, "a run is text");
}

TEST(an_action_without_a_tick_is_not_taken_for_a_header)
{
    static const char *const texts[] = {"\njump 1", "0 up 1\nl0 jump 1"};
    for (size_t i = 0; i < TS_COUNT(texts); i++) {
        TsReport report = {0};
        Game game = start(texts[i], &report);
        ck_assert(!game.started);
        assert_reported(&report, "a.run:2: a line for an action starts with its tick");
        finish(&game);
    }
}

TEST(a_press_and_release_at_one_tick_is_a_tap)
{
    TsReport report = {0};
    Game game = start("1 Jump 1\n1 jump 0\n3 jump 0.5\n5 jump 0", &report);
    static const uint8_t expected[] = {0, 100, 0, 50, 50, 0};
    for (size_t tick = 0; tick < TS_COUNT(expected); tick++) {
        ck_assert_uint_eq(step(&game).players[0].actions[TS_ACTION_JUMP], expected[tick]);
    }
    finish(&game);
}

TEST(reads_each_kind_of_expectation)
{
    TsReport report = {0};
    TsRun *run = read_text("expect lost\nExpect Within 1.5s # fast\nexpect within 7 ticks\n"
                           "expect no-damage\nexpect that key == '#1' # which\nexpect won\n"
                           "ticks 40\n",
                           &report);
    assert_clean(&report);
    const TsExpectation *all = run->expectations.items;
    ck_assert_uint_eq(run->expectations.count, 5);
    ck_assert(all[0].ticks == 90 && all[1].ticks == 7 && all[2].kind == TS_EXPECT_NO_DAMAGE);
    ck_assert_str_eq(all[3].condition, "key == '#1'");
    ck_assert(all[4].outcome == TS_WON && all[4].line == 6 && ts_run_limit(run) == 40);
    ts_run_free(run);
}

/* Ten steps, in the fourth of which the player is hurt, and in the last of which it wins. */
static const char *judge(const char *text, int32_t *tick)
{
    TsReport report = {0};
    Game game = start(text, &report);
    for (int i = 1; i <= 10; i++) {
        step(&game);
        TsHealth *health = ts_ecs_get(&game.world->ecs, ts_world_player(game.world, 1), TS_HEALTH);
        health->current += i == 4 ? -30 : i == 6 ? 30 : 0;
        health->max = i == 2 ? 90 : health->max;
        health->current = ts_min(health->current, health->max);
        ts_playback_compare(&game.playback, game.world, &report);
    }
    ts_world_game(game.world)->outcome = TS_WON;
    bool met =
        ts_playback_meets(&game.playback, game.world, game.run->expectations.items, tick, &report);
    const char *said = test_report_text(&report);
    ck_assert(met == !*said && met == ts_playback_judge(&game.playback, game.world, NULL));
    ts_report_free(&report);
    finish(&game);
    return said;
}

TEST(an_unmet_expectation_names_its_line_cause_and_tick)
{
    static const struct {
        const char *text, *said;
        int32_t tick;
    } cases[] = {
        {"\nexpect lost", "a.run:2: expected the outcome lost, but it is won at tick 10", 10},
        {"expect within 9 ticks", "within 0.15 s, by tick 9, but it took 0.17 s, until tick 10", 9},
        {"expect no-damage", "player 1 is hurt at tick 4", 4},
        {"expect that health > 90 or health < 0", "< 0, but health = 90 at tick 10", 10},
        {"expect that player2.health", "but it is not so at tick 10", 10},
        {"expect that helth > 0", "did you mean \"health\"", 10},
    };
    int32_t tick = 0;
    for (size_t i = 0; i < TS_COUNT(cases); i++) {
        assert_contains(judge(cases[i].text, &tick), cases[i].said);
        ck_assert_int_eq(tick, cases[i].tick);
    }
    ck_assert_str_eq(judge("expect won", &tick), "");
    ck_assert_str_eq(judge("expect within 10 ticks", &tick), "");
    ck_assert_str_eq(judge("expect that health == 90", &tick), "");
}

static void change_something(TsCommands *commands, TsRandom *random)
{
    TsCommand *command = &commands->players[ts_random_below(random, TS_MOST_PLAYERS)];
    uint32_t value = ts_random_below(random, 2) * ts_random_below(random, TS_FULLY_PRESSED + 1);
    command->actions[ts_random_below(random, TS_ACTION_PAUSE)] = (uint8_t)value;
    command->aiming = value % 2;
    command->aim = (int16_t)(command->aiming ? 180 - 3 * (int)value : 0);
}

TEST(any_commands_come_back_from_their_recording)
{
    enum { STEPS = 250 };
    static TsCommands sent[STEPS];
    TsReport report = {0};
    TsRandom random = ts_random_seeded(3, 0);
    TsRecording recording = {0};
    Game first = start("", &report);
    for (size_t i = 0; i < STEPS; i++) {
        sent[i] = sent[i ? i - 1 : 0];
        change_something(&sent[i], &random);
        ts_world_step(first.world, &sent[i], NULL, NULL);
        ts_recording_add(&recording, &sent[i], first.world);
    }
    TsBuffer text = {0};
    ts_recording_write(&recording, first.world, &STARTER, &text);

    Game second = start(text.data, &report);
    for (size_t i = 0; i < STEPS; i++) {
        TsCommands commands = step(&second);
        for (size_t player = 0; player < TS_MOST_PLAYERS; player++) {
            const TsCommand *a = &commands.players[player];
            const TsCommand *b = &sent[i].players[player];
            ck_assert_mem_eq(a->actions, b->actions, sizeof a->actions);
            ck_assert(a->aiming == b->aiming && a->aim == b->aim);
        }
        ck_assert(ts_playback_compare(&second.playback, second.world, &report));
    }
    ck_assert_int_eq(second.playback.agreed, STEPS);
    ts_buffer_free(&text);
    ts_recording_free(&recording);
    finish(&first);
    finish(&second);
}
