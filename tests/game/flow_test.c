/* Whole games, from the title on. */
#include <malloc.h>
#include <unistd.h>

#include "game/ui/picture.h"
#include "sim/run_judge.h"
#include "tests/game/driver.h"

#define KEY(name) SDL_SCANCODE_##name
#define SAVE_FILE PLAYER_FILES "saved-game.xml"
#define HERO stage_object("hero", "p1", 100, 320, NULL)

static double value_of(const Game *game, const char *name)
{
    double value = 0;
    ck_assert_msg(ts_wording_value(&game->flow->wording, name, &value), "there is no %s", name);
    return value;
}

static const char *map_of(const Game *game)
{
    const TsContent *content = game->flow->level->world->content;
    return ts_names_text(&content->names, content->map_name);
}

static double hero_x(const Game *game)
{
    return stage_feet(game_stage(game), "p1").x;
}

/* The first map leads to cave.tmx, which has a checkpoint at 300 and then `far_end` at 700. */
static void write_two_maps(const char *settings, const char *far_end)
{
    game_write(settings, stage_join(HERO, stage_object("checkpoint", "", 300, 320, NULL),
                                    stage_object("coin", "", 400, 320, NULL), far_end, NULL));
    ck_assert_ptr_null(ts_disk_rename("level.tmx", "cave.tmx"));
    game_write(settings,
               stage_join(HERO, stage_object("coin", "", 200, 320, NULL),
                          stage_object("exit", "", 300, 320, "variable.map=cave.tmx"), NULL));
}

static void walk_until(Game *game, const char *page)
{
    game_key(KEY(D), true);
    game_await(game, page);
    game_key(KEY(D), false);
}

TEST(keys_a_controller_and_two_fingers_play_from_the_title_to_a_continued_game)
{
    write_two_maps("", stage_object("goal", "", 700, 320, NULL));
    Game *game = game_start(".");
    assert_page(game, "title");
    ck_assert(!game_item(game, "Continue") && game_tick(game) == 0);
    game_choose(game, NULL, "New game");
    game_await(game, "play");
    walk_until(game, "waiting");
    game_await(game, "play");
    ck_assert_str_eq(map_of(game), "cave.tmx");

    SDL_Joystick *pad = game_plug(game);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    game_frames(game, 70);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    game_press(game, pad, SDL_CONTROLLER_BUTTON_START);
    int paused_at = game_tick(game);
    game_choose(game, pad, "Options");
    game_choose(game, NULL, "Controls");
    game_choose(game, NULL, "Jump");
    game_tap(game, KEY(K), KEY(ESCAPE), KEY(ESCAPE));
    game_choose(game, pad, "Save");
    ck_assert_int_eq(game_tick(game), paused_at);
    game_choose(game, pad, "Quit");
    ck_assert(!game->running);
    game_quit(game, TS_EXIT_DONE);

    game = game_start(".");
    ck_assert_str_eq(game_selected(game), "Continue");
    game_tap(game, KEY(RETURN));
    game_await(game, "play");
    ck_assert_str_eq(map_of(game), "cave.tmx");
    ck_assert_double_eq(value_of(game, "coins"), 2);
    ck_assert_double_eq(hero_x(game), 300);
    game_tap(game, KEY(SPACE));
    assert_state(game_stage(game), "p1", "idle");
    game_tap(game, KEY(K));
    ck_assert(!stage_grounded(game_stage(game), "p1"));
    game_frames(game, 60);

    TsTouchButton buttons[TS_MOST_ACTIONS];
    ts_touch_buttons(game->flow->project, buttons);
    game_finger(game, SDL_FINGERDOWN, 1, (TsVec){100, 250});
    game_finger(game, SDL_FINGERMOTION, 1, (TsVec){200, 250});
    game_finger(game, SDL_FINGERDOWN, 2, buttons[0].centre);
    game_frames(game, 10);
    assert_state(game_stage(game), "p1", "jump");
    ck_assert_double_eq(stage_velocity(game_stage(game), "p1").x, 300);
    game_await(game, "ending");
    ck_assert_double_eq(value_of(game, "coins"), 2);
    game_choose(game, NULL, "Back to title");
    game_await(game, "title");
    ck_assert_str_eq(map_of(game), "level.tmx");
    game_quit(game, TS_EXIT_DONE);
    ck_assert_str_eq(game_problems(), "");
}

TEST(a_change_of_map_fades_out_and_in_and_takes_no_steps)
{
    write_two_maps("<theme fade='0.5'/>", "");
    Game *game = game_start_playing(".");
    game_key(KEY(D), true);
    game_await(game, "waiting");
    int left_at = game_tick(game);
    game_frames(game, 15);
    ck_assert_double_eq_tol(game->flow->darkness, 0.5, 0.02);
    ck_assert_str_eq(map_of(game), "level.tmx");
    game_await(game, "play");
    ck_assert(game->flow->darkness == 1 && game_tick(game) == left_at);
    game_frames(game, 16);
    ck_assert_double_eq_tol(game->flow->darkness, 0.5, 0.02);
    ck_assert_double_eq(hero_x(game), 100 + 16 * 5);
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_recorded_game_replays_across_its_maps)
{
    write_two_maps("", stage_object("goal", "", 700, 320, NULL));
    Game *game = game_start_playing(". --record out.run");
    walk_until(game, "ending");
    uint64_t hash = ts_world_hash(game->flow->level->world);
    game_quit(game, TS_EXIT_DONE);
    ck_assert_int_eq(ts_disk_kind(SAVE_FILE), TS_FILE_NONE);
    ck_assert_ptr_nonnull(freopen("out", "w", stdout));
    game = game_start(". --input out.run");
    game_frames(game, 600);
    ck_assert_uint_eq(ts_world_hash(game->flow->level->world), hash);
    game_quit(game, TS_EXIT_DONE);
}

static const char *doom_at(double x)
{
    stage_brain("doom", "<when on='entered' tag='player'><lose/></when>");
    stage_prefab("doom", "<body kind='static' solid='false'/><brain source='doom.brain'/>");
    return stage_object("doom", "", x, 320, NULL);
}

TEST(a_lost_game_goes_on_from_its_checkpoint_and_a_new_one_asks_first)
{
    write_two_maps("", doom_at(700));
    Game *game = game_start_playing(".");
    walk_until(game, "game-over");
    game_choose(game, NULL, "Continue");
    game_await(game, "play");
    ck_assert_double_eq(hero_x(game), 300);
    ck_assert_double_eq(value_of(game, "coins"), 1);
    game_frames(game, 10);
    game_tap(game, KEY(ESCAPE));
    game_choose(game, NULL, "Back to title");
    game_choose(game, NULL, "Do not save");
    game_await(game, "title");
    game_choose(game, NULL, "New game");
    assert_page(game, "question");
    game_choose(game, NULL, "New game");
    game_await(game, "play");
    ck_assert_double_eq(value_of(game, "coins"), 0);
    game_quit(game, TS_EXIT_DONE);
}

TEST(leaving_offers_to_save_what_is_not_saved)
{
    write_two_maps("", "");
    Game *game = game_start_playing(".");
    game_key(KEY(D), true);
    game_frames(game, 25);
    game_tap(game, KEY(ESCAPE));
    game_choose(game, NULL, "Quit");
    ck_assert(game->running && ts_disk_kind(SAVE_FILE) == TS_FILE_NONE);
    game_choose(game, NULL, "Save");
    ck_assert(!game->running);
    game_quit(game, TS_EXIT_DONE);
    assert_contains(test_read(SAVE_FILE), "name=\"coins\" value=\"1\"");
}

typedef TS_ARRAY(uint64_t) Hashes;

static void note_hash(const Game *game, Hashes *hashes)
{
    ts_array_push(hashes, ts_world_hash(game->flow->level->world));
}

/* The hash with which it ends, as `--input` plays it. */
static uint64_t replay(const char *path)
{
    TsSettings settings = {.launch.path = ".", .headless = true, .ticks = -1, .input = path};
    TsReport report = {0};
    TsLevel *level = ts_level_load(&settings, test_files(), &report);
    ck_assert_msg(level != NULL, "%s", test_report_text(&report));
    while (!ts_level_is_done(level)) {
        ck_assert(!ts_world_is_leaving(level->world) || ts_level_travel(level, &report));
        ts_level_step(level, &(TsCommands){0}, &report);
    }
    assert_clean(&report);
    ck_assert(level->playback.comparing && ts_playback_judge(&level->playback, level->world, NULL));
    uint64_t hash = ts_world_hash(level->world);
    ts_level_free(level);
    return hash;
}

TEST(a_testers_games_are_kept_whether_lost_continued_or_left_midway)
{
    write_two_maps("", doom_at(700));
    Hashes ends = {0};
    Game *game = game_start_playing(". --record-runs");
    walk_until(game, "game-over");
    note_hash(game, &ends);
    game_frames(game, 90);
    game_choose(game, NULL, "Continue");
    game_await(game, "play");
    game_key(KEY(D), true);
    game_frames(game, 25);
    game_tap(game, KEY(ESCAPE));
    note_hash(game, &ends);
    game_choose(game, NULL, "Recordings");
    ck_assert_str_eq(game_item(game, "Games recorded")->values[0], "2");
    assert_contains(game->flow->pages[1].hint, PLAYER_FILES "runs");
    game_choose(game, NULL, "Back");
    game_choose(game, NULL, "Back to title");
    game_choose(game, NULL, "Do not save");
    game_await(game, "title");
    game_choose(game, NULL, "Continue");
    game_await(game, "play");
    game_key(KEY(A), true);
    game_frames(game, 7);
    note_hash(game, &ends);
    game_quit(game, TS_EXIT_DONE);

    TsStrings paths = {0};
    ts_files_list(test_files(), PLAYER_FILES "runs", NULL, &paths);
    ck_assert_uint_eq(paths.count, 3);
    for (size_t i = 0; i < paths.count; i++) {
        uint64_t hash = replay(paths.items[i]);
        for (size_t j = 0; j < ends.count; j++) {
            ends.items[j] = ends.items[j] == hash ? 0 : ends.items[j];
        }
    }
    ck_assert(!ends.items[0] && !ends.items[1] && !ends.items[2]);
    ts_strings_free(&paths);
    ts_array_free(&ends);
}

TEST(games_are_kept_only_when_asked_and_also_while_they_last)
{
    write_two_maps("", "");
    Game *game = game_start_playing(".");
    game_tap(game, KEY(ESCAPE));
    ck_assert(!game_item(game, "Recordings"));
    game_quit(game, TS_EXIT_DONE);
    ck_assert(ts_disk_kind(PLAYER_FILES "runs") == TS_FILE_NONE);

    game = game_start_playing(". --record-runs");
    game->frame_rate = 5;
    game_frames(game, 55);
    assert_contains(test_read(game->flow->runs.path), "\nticks 600\n");
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_saved_game_survives_an_update)
{
    write_two_maps("<variable name='gems' value='3'/><variable name='old' value='1'/>",
                   doom_at(700));
    Game *game = game_start_playing(".");
    walk_until(game, "game-over");
    game_quit(game, TS_EXIT_DONE);
    write_two_maps("<variable name='new' value='7'/><variable name='gems' value='0'/>", "");
    game = game_start(".");
    game_choose(game, NULL, "Continue");
    game_await(game, "play");
    ck_assert(value_of(game, "gems") == 3 && value_of(game, "new") == 7 && hero_x(game) == 300);
    game_quit(game, TS_EXIT_DONE);
}

TEST(an_unusable_saved_game_is_set_aside)
{
    static const char *const CASES[][2] = {
        {"<progress version='1' map='cave.tmx'><val", "saved-game.xml:1: warning: "},
        {"<progress version='99' map='cave.tmx'/>", "version"},
        {"<progress version='1' map='gone.tmx'/>", "warning: the game has no map gone.tmx"},
        {"<scores version='1'/>", "warning: expected <progress>"},
    };
    write_two_maps("", "");
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        test_write(SAVE_FILE, CASES[i][0]);
        Game *game = game_start(".");
        game_choose(game, NULL, "OK");
        ck_assert_str_eq(game_selected(game), "New game");
        game_quit(game, TS_EXIT_DONE);
        assert_contains(game_problems(), CASES[i][1]);
        ck_assert_str_eq(test_read(test_own(ts_format(SAVE_FILE ".unusable-%d", (int)i + 1))),
                         CASES[i][0]);
    }
}

TEST(a_save_that_fails_says_so_and_the_game_goes_on)
{
    write_two_maps("", "");
    Game *game = game_start_playing(".");
    test_write(SAVE_FILE "/in-the-way", "");
    game_tap(game, KEY(ESCAPE));
    game_choose(game, NULL, "Save");
    ck_assert_str_eq(game->flow->notice, "The game could not be saved");
    game_quit(game, TS_EXIT_DONE);
    assert_contains(game_problems(), "saved-game.xml:1: warning: cannot write the file");
}

TEST(a_next_map_with_an_error_ends_the_game_and_spares_its_save)
{
    write_two_maps("", "");
    test_write("cave.tmx", "<map>");
    const char *saved = "<progress version='1' map='cave.tmx'/>";
    test_write(SAVE_FILE, saved);
    Game *game = game_start(".");
    game_choose(game, NULL, "Continue");
    game_frames(game, 60);
    ck_assert(!game->running);
    game_quit(game, TS_EXIT_PROBLEMS);
    assert_contains(game_problems(), "cave.tmx:1: ");
    ck_assert_str_eq(test_read(SAVE_FILE), saved);
}

TEST(a_start_on_the_title_names_its_map_and_a_loading_screen_shows)
{
    write_two_maps(
        "<screen name='title'><start label='Field'/><start label='Cave' map='cave.tmx'/></screen>"
        "<screen name='loading' text='Mind the {coins} coins'/>",
        stage_object("exit", "", 700, 320, "variable.map=level.tmx"));
    Game *game = game_start(".");
    game_choose(game, NULL, "Cave");
    game_frames(game, 30);
    ck_assert_str_eq(game->flow->pages[0].text, "Mind the 0 coins");
    game_await(game, "play");
    ck_assert_str_eq(map_of(game), "cave.tmx");
    walk_until(game, "waiting");
    game_await(game, "play");
    ck_assert_str_eq(map_of(game), "level.tmx");
    game_quit(game, TS_EXIT_DONE);
}

TEST(high_scores_are_signed_ranked_and_kept)
{
    test_write(PLAYER_FILES "scores.xml",
               "<scores version='1'><score name='LOW' value='50'/>"
               "<score name='TOP' value='900'/><score name='TIE' value='200'/></scores>");
    write_two_maps("<game saves='false'/><scores value='coins * 100' count='3' format='0000'/>",
                   doom_at(700));
    Game *game = game_start_playing(".");
    walk_until(game, "signing");
    ck_assert_str_eq(game->flow->pages[1].heading, "Game over");
    assert_contains(test_read(PLAYER_FILES "scores.xml"), "name=\"AAA\" value=\"200\"");
    game_tap(game, KEY(X), KEY(BACKSPACE), KEY(W), KEY(DOWN), KEY(DOWN), KEY(RETURN), KEY(UP),
             KEY(RETURN), KEY(RETURN));
    assert_page(game, "scores");
    ck_assert_str_eq(game_selected(game), "3.  W9B");
    game_tap(game, KEY(RETURN));
    ck_assert_str_eq(game_selected(game), "Try again");
    game_quit(game, TS_EXIT_DONE);
    game = game_start(".");
    ck_assert_double_eq(value_of(game, "best"), 900);
    game_choose(game, NULL, "High scores");
    ck_assert_str_eq(game_item(game, "3.  W9B")->values[0], "0200");
    ck_assert_uint_eq(game_menu(game)->items.count, 3 + 1);
    game_quit(game, TS_EXIT_DONE);
}

TEST(where_less_is_better_only_a_won_game_counts)
{
    test_write(PLAYER_FILES "scores.xml",
               "<scores version='1'><score name='SLO' value='50'/></scores>");
    write_two_maps("<game saves='false'/><scores value='coins' lowest='true'/>", doom_at(700));
    Game *game = game_start_playing(".");
    walk_until(game, "game-over");
    game_quit(game, TS_EXIT_DONE);
    write_two_maps("<game saves='false'/><scores value='coins' lowest='true'/>",
                   stage_object("goal", "", 700, 320, NULL));
    game = game_start_playing(".");
    walk_until(game, "signing");
    ck_assert(game->flow->scores.count == 2 && game->flow->scores.items[0].value == 2);
    game_quit(game, TS_EXIT_DONE);
}

TEST(unusable_scores_are_set_aside)
{
    static const char *const CASES[] = {"<scores version='1'><sco", "<scores version='2'/>",
                                        "<scores version='1'><score value='x'/></scores>"};
    write_two_maps("<scores value='coins'/>", "");
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        test_write(PLAYER_FILES "scores.xml", CASES[i]);
        Game *game = game_start(".");
        assert_page(game, "unusable-files");
        game_quit(game, TS_EXIT_DONE);
        ck_assert_str_eq(
            test_read(test_own(ts_format(PLAYER_FILES "scores.xml.unusable-%d", (int)i + 1))),
            CASES[i]);
    }
}

/* A second name for each old file shows that not a byte of it was written over. */
TEST(a_players_files_have_a_version_and_are_replaced_in_one_step)
{
    static const char *const FILES[][3] = {
        {SAVE_FILE, "old-save", "<progress version=\"1\" map=\"level.tmx\"/>"},
        {PLAYER_FILES "scores.xml", "old-scores", "<scores version=\"1\"/>"},
        {PLAYER_FILES "options.xml", "old-options", "<options version=\"1\"/>"},
    };
    for (size_t i = 0; i < TS_COUNT(FILES); i++) {
        test_write(FILES[i][0], FILES[i][2]);
        ck_assert_int_eq(link(FILES[i][0], FILES[i][1]), 0);
    }
    write_two_maps("<scores value='coins'/>", doom_at(700));
    Game *game = game_start(".");
    game_tap(game, KEY(F11), KEY(RETURN));
    walk_until(game, "signing");
    game_quit(game, TS_EXIT_DONE);
    for (size_t i = 0; i < TS_COUNT(FILES); i++) {
        ck_assert_str_eq(test_read(FILES[i][1]), FILES[i][2]);
        ck_assert_str_ne(test_read(FILES[i][0]), FILES[i][2]);
        assert_contains(test_read(FILES[i][0]), " version=\"1\"");
    }
}

TEST(an_exit_leads_to_the_object_that_it_names)
{
    write_two_maps("", stage_object("", "gate", 900, 320, NULL));
    game_write("", stage_join(HERO,
                              stage_object("exit", "", 200, 320,
                                           "variable.map=cave.tmx;variable.arrival=gate"),
                              NULL));
    Game *game = game_start_playing(".");
    walk_until(game, "waiting");
    game_await(game, "play");
    ck_assert_double_eq(hero_x(game), 900);
    game_quit(game, TS_EXIT_DONE);
}

TEST(each_level_of_the_log_adds_to_the_one_before)
{
    static const char *const LEVELS[] = {"error", "warning", "info", "debug"};
    static const char *const LINES[] = {"", "warning: ", "info: screen title", "debug: page title"};
    game_write("", stage_object("nonsense", "", 0, 0, NULL));
    for (size_t level = 0; level < TS_COUNT(LEVELS); level++) {
        ck_assert_ptr_nonnull(freopen("errors", "w", stderr));
        game_quit(game_start(stage_join(". --log ", LEVELS[level], NULL)), TS_EXIT_DONE);
        for (size_t line = 1; line < TS_COUNT(LINES); line++) {
            ck_assert_int_eq(strstr(test_read("errors"), LINES[line]) != NULL, line <= level);
        }
    }
}

TEST(the_camera_moves_evenly_at_any_frame_rate)
{
    for (int rate = 60; rate <= 144; rate += 84) {
        game_write(
            "<camera lag='0' look-ahead='0' dead-width='0'/><display width='320' height='180'/>",
            HERO);
        test_write(
            PLAYER_FILES "options.xml",
            test_own(ts_format("<options version='1'><display frame-cap='%d'/></options>", rate)));
        Game *game = game_start("level.tmx");
        game->frame_rate = rate;
        game_key(KEY(D), true);
        game_frames(game, rate / 2);
        for (int frame = 0; frame < rate / 2; frame++) {
            double before = ts_flow_view(game->flow, 100).corner.x;
            game_frames(game, 1);
            ck_assert_double_eq_tol(ts_flow_view(game->flow, 100).corner.x - before, 300.0 / rate,
                                    0.03);
        }
        game_quit(game, TS_EXIT_DONE);
    }
}

TEST(a_player_can_turn_the_shaking_off)
{
    stage_brain("quake", "<when on='spawned'><shake amount='50' seconds='60'/></when>");
    stage_prefab("quake", "<brain source='quake.brain'/>");
    game_write("", stage_join(HERO, stage_object("quake", "", 0, 0, NULL), NULL));
    Game *game = game_start("level.tmx");
    game_frames(game, 5);
    TsVec still = ts_world_view(game->flow->level->world).min;
    ck_assert_double_gt(ts_vec_distance(ts_flow_view(game->flow, 1).corner, still), 40);
    game_tap(game, KEY(ESCAPE));
    game_choose(game, NULL, "Options");
    game_choose(game, NULL, "Display");
    game_choose(game, NULL, "Screen shake");
    ck_assert_double_lt(ts_vec_distance(ts_flow_view(game->flow, 1).corner, still), 1);
    game_quit(game, TS_EXIT_DONE);
}

/* glibc counts the small blocks that it keeps for reuse as taken, so those stocks are filled first.
 */
static size_t bytes_in_use(void)
{
    for (size_t size = 8; size <= 1032; size += 16) {
        void *blocks[16];
        for (size_t i = 0; i < TS_COUNT(blocks); i++) {
            blocks[i] = ts_alloc(size, 1);
        }
        for (size_t i = 0; i < TS_COUNT(blocks); i++) {
            free(blocks[i]);
        }
    }
    return mallinfo2().uordblks;
}

TEST(memory_stays_flat_through_changes_of_map)
{
    write_two_maps("<theme fade='0'/><display width='64' height='64'/>",
                   stage_object("exit", "", 500, 320, "variable.map=level.tmx"));
    Game *game = game_start_playing(".");
    game->frame_rate = 5;
    game_key(KEY(D), true);
    size_t held = 0;
    for (int change = 1; change <= 60; change++) {
        game_await(game, "waiting");
        game_await(game, "play");
        held = change == 10 ? bytes_in_use() : held;
    }
    ck_assert_uint_le(bytes_in_use(), held + 4096);
    game_quit(game, TS_EXIT_DONE);
}
