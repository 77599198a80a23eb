#include "tests/support/soak.h"

#include "asset/assets.h"
#include "base/path.h"
#include "base/text.h"
#include "draw/world.h"
#include "sim/runner.h"
#include "tests/support/test.h"

/* A game that random input neither wins nor loses gives way to the next map after a while. */
enum { TICKS = 100000, LONGEST_GAME = 10000, TICKS_BETWEEN_PICTURES = 97 };

static void change_input(TsCommands *commands, const TsProject *project, TsRandom *dice)
{
    TsCommand *command = &commands->players[ts_random_below(dice, 4) == 0];
    uint32_t action = ts_random_below(dice, (uint32_t)project->actions.count * 3);
    if (action < project->actions.count) {
        /* Levels mostly lead to the right. */
        bool is_held = ts_random_below(dice, 4) < (action == TS_ACTION_RIGHT ? 3 : 2);
        command->actions[action] = is_held ? TS_FULLY_PRESSED : 0;
        command->aiming = ts_random_below(dice, 2);
        command->aim = (int16_t)((int)ts_random_below(dice, 360) - 179);
    }
    command->answers = ts_random_below(dice, 8) == 0;
    command->answer = (int32_t)ts_random_below(dice, ts_random_below(dice, 2) ? 4 : 101);
}

/* Returns how many steps it took. */
static int play_one_game(TsAssets *assets, const TsLaunch *launch, int most, TsRandom *dice)
{
    TsReport report = {0};
    TsWorld *world = ts_runner_launch(test_files(), assets, launch, &report);
    ck_assert_msg(world, "%s", test_report_text(&report));
    TsCommands commands = {0};
    TsDrawList list = {0};
    int tick = 0;
    for (; tick < most && ts_world_game(world)->outcome == TS_PLAYING &&
           ts_runner_follow(&world, &report);
         tick++) {
        change_input(&commands, world->content->project, dice);
        ts_world_step(world, &commands, &report, NULL);
        if (tick % TICKS_BETWEEN_PICTURES == 0) {
            TsView view = ts_scene_view(&(TsScene){0}, world, 1);
            ts_draw_begin(&list, ts_view_transform(&view));
            ts_draw_world(&list, &(TsScene){0}, world, &view, 1);
        }
    }
    assert_clean(&report);
    ck_assert_int_gt(tick, 0);
    ts_draw_free(&list);
    ts_world_free(world);
    return tick;
}

void test_play_at_random(const char *name)
{
    const char *folder = test_source_path(test_own(ts_format("data/samples/%s", name)));
    TsStrings maps = {0};
    ts_files_list_flat(test_files(), test_own(ts_path_join(folder, "maps")), ".tmx", &maps);
    ck_assert_uint_gt(maps.count, 0);
    TsAssets *assets = ts_assets_new(test_files());
    TsRandom dice = ts_random_seeded(1, 0);
    for (int game = 0, left = TICKS; left > 0; game++) {
        TsLaunch launch = {folder, maps.items[(size_t)game % maps.count], .seed = (uint64_t)game,
                           true};
        left -= play_one_game(assets, &launch, left < LONGEST_GAME ? left : LONGEST_GAME, &dice);
    }
    ts_assets_free(assets);
    ts_strings_free(&maps);
}
