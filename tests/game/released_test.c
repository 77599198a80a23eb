/* What players stored with a release opens whole. */
#include "tests/game/driver.h"

#define RELEASE "tests/fixtures/released/0.1/"

static void copy_from(const char *folder, const char *to)
{
    const char *from = test_source_path(folder);
    TsStrings paths = {0};
    ts_files_list(test_files(), from, NULL, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        test_write(stage_join(to, paths.items[i] + strlen(from) + 1, NULL),
                   test_read(paths.items[i]));
    }
    ts_strings_free(&paths);
}

TEST(options_scores_and_a_saved_game_of_the_first_release)
{
    copy_from(RELEASE "game", "");
    copy_from(RELEASE "player", PLAYER_FILES);
    Game *game = game_start(".");
    ck_assert(!game->flow->options.display.whole_scale);
    ck_assert_double_eq(game->flow->options.buses[TS_BUS_MUSIC].volume, 0.8);
    game_choose(game, NULL, "High scores");
    ck_assert_str_eq(game_item(game, "1.  ZAA")->values[0], "0207");
    game_tap(game, SDL_SCANCODE_ESCAPE);

    game_choose(game, NULL, "Continue");
    game_await(game, "play");
    ck_assert_double_eq(stage_feet(game_stage(game), "p1").x, 300);
    assert_value(game_stage(game), "p1", "coins * 100 + praise * 10 + badges", 271);
    ck_assert_uint_eq(stage_count(game_stage(game), "coin", NULL, 0), 0);
    game_frames(game, 5);
    ck_assert(stage_grounded(game_stage(game), "p1"));
    game_tap(game, SDL_SCANCODE_K);
    ck_assert(!stage_grounded(game_stage(game), "p1"));
    game_quit(game, TS_EXIT_DONE);
    ck_assert_str_eq(game_problems(), "");
}
