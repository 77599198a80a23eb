#include "asset/assets.h"
#include "base/random.h"
#include "editor/verify/runs.h"
#include "editor/verify/solver.h"
#include "tests/support/stage.h"

enum { BUDGET = 150000 };

/* In the middle of a cell's floor. */
static const char *put(const char *prefab, int column, int row)
{
    return stage_object(prefab, "", column * 32 + 16, row * 32 + 32, NULL);
}

/* In the rows, P is the player, G the goal, K a key, D a door, c a coin and E a guard. */
static void draw(const char *player, const char *rows, const char *objects)
{
    static const char MARKS[] = "PGKDcE";
    const char *const prefabs[] = {player, "goal", "key", "door", "coin", "guard"};
    int stride = (int)strcspn(rows, "|") + 1;
    for (int at = 0; rows[at]; at++) {
        const char *mark = strchr(MARKS, rows[at]);
        if (mark) {
            objects =
                stage_join(objects, put(prefabs[mark - MARKS], at % stride, at / stride), NULL);
        }
    }
    stage_project("");
    stage_write_map(rows, objects, NULL);
}

static TsOutcome replay(const char *text)
{
    TsReport report = {0};
    TsAssets *assets = ts_assets_new(test_files());
    TsRun *run = ts_run_from_text("route.run", text, &report);
    TsRunPlayer player;
    ck_assert(run && ts_run_player_start(&player, run, test_files(), assets, ".", &report));
    while (ts_run_player_step(&player, &report)) {
    }
    assert_clean(&report);
    TsOutcome outcome = ts_world_game(player.world)->outcome;
    ts_world_free(player.world);
    ts_run_free(run);
    ts_assets_free(assets);
    return outcome;
}

/* Whatever it says, a fresh game must agree. */
static TsSolution *solve_with(TsLaunch launch, TsSolveOptions options)
{
    TsReport report = {0};
    options.budget = options.budget ? options.budget : BUDGET;
    TsSolution *solution = ts_solve(test_files(), &launch, &options, &report);
    assert_clean(&report);
    ck_assert_int_eq(replay(solution->run) == TS_WON, solution->end == TS_SOLVE_WON);
    return solution;
}

static TsSolution *solve(TsSolveOptions options)
{
    return solve_with((TsLaunch){"."}, options);
}

static const char *summary_of(TsSolution *solution)
{
    const char *summary = test_own(ts_solution_summary(solution));
    ts_solution_free(solution);
    return summary;
}

static bool is_solved(void)
{
    return g_str_has_prefix(summary_of(solve((TsSolveOptions){0})), "route found");
}

/* The level must depend on what the mark stands for. */
static void assert_needs(char mark, const char *player, const char *rows)
{
    draw(player, rows, "");
    assert_contains(summary_of(solve((TsSolveOptions){0})), " s, unhurt");
    draw(player, g_strdelimit(test_own(ts_strdup(rows)), (char[]){mark, 0}, ' '), "");
    ck_assert(!is_solved());
}

TEST(it_climbs_ladders)
{
    assert_needs('H', "hero",
                 "        |"
                 "      G |"
                 "    H###|"
                 "    H###|"
                 "    H###|"
                 "    H###|"
                 "    H###|"
                 " P  H###|"
                 "########");
}

TEST(it_walks_up_slopes_as_the_projects_own_player)
{
    stage_prefab("snail", "<player/><tags names='player'/><body width='20' height='20' "
                          "gravity='2000'/><mover kind='platform' speed='120' jump-speed='0'/>");
    assert_needs('/', "snail",
                 "        |"
                 "      G |"
                 "    /###|"
                 " P /####|"
                 "########");
}

TEST(it_jumps_through_one_way_floors)
{
    assert_needs('=', "hero",
                 "        |"
                 "      G |"
                 "     ###|"
                 "     ###|"
                 "     ###|"
                 " ==  ###|"
                 "     ###|"
                 " P   ###|"
                 "########");
}

TEST(it_takes_damage_only_where_it_must)
{
    draw("hero",
         "                    |"
         "                    |"
         "                    |"
         "                    |"
         " P  ^^^^  ^^^^^   G |"
         "####################",
         "");
    assert_contains(summary_of(solve((TsSolveOptions){0})), " s, unhurt");
    draw("walker", "P ^ G", "");
    assert_contains(summary_of(solve((TsSolveOptions){0})), " s and is hurt ");
}

TEST(it_goes_back_for_a_key)
{
    assert_needs('K', "hero",
                 "             ####|"
                 "K            ####|"
                 "##           ####|"
                 "             ####|"
                 "   ##            |"
                 "                 |"
                 "          P  D  G|"
                 "#################");
}

TEST(it_finds_a_key_in_a_maze_seen_from_above)
{
    assert_needs('K', "walker",
                 "P #   #  K|"
                 "  # # # ##|"
                 "    #     |"
                 "~~~~##### |"
                 "          |"
                 "          |"
                 "G D       ");
}

TEST(it_waits_for_a_moving_platform)
{
    static const char ROWS[] = "                          |"
                               "                          |"
                               "                          |"
                               " P                      G |"
                               "###                    ###|"
                               "###                    ###";
    draw("hero", ROWS,
         stage_join("<object id='7' x='640' y='144'><polyline points='0,0 -440,0'/></object>",
                    stage_object("platform", "", 640, 144, "mover.path=7"), NULL));
    ck_assert(is_solved());
    draw("hero", ROWS, "");
    ck_assert(!is_solved());
}

static const char *bank(int x)
{
    return test_own(ts_format("<object x='%d' y='256' width='200' height='64'><properties>"
                              "<property name='material' value='solid'/></properties></object>",
                              x));
}

static void draw_gap(int width)
{
    draw("leaper", STAGE_FIELD,
         stage_join(stage_object("leaper", "", 112, 256, NULL), bank(0), bank(200 + width),
                    stage_object("goal", "", 380 + width, 256, NULL), NULL));
}

/* Runs right, and tries a full jump at each step. */
static bool is_cleared_by_hand(int width)
{
    draw_gap(width);
    Stage stage = stage_try(0);
    bool is_cleared = false;
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    for (int tick = 0; tick < 50 && !is_cleared; tick++) {
        Stage jump = {ts_world_clone(stage.world), .commands = stage.commands};
        stage_hold(&jump, TS_ACTION_JUMP, true);
        stage_step(&jump, 120);
        is_cleared = ts_world_game(jump.world)->outcome == TS_WON;
        ts_world_free(jump.world);
        stage_step(&stage, 1);
    }
    stage_close(&stage);
    return is_cleared;
}

/* Another run-up gains at most the 5 px of one step. */
TEST(the_widest_gap_is_cleared_and_one_just_wider_is_not)
{
    stage_prefab("leaper", "<player/><tags names='player'/><health/>"
                           "<body width='24' height='40' gravity='1960'/>"
                           "<mover kind='platform' speed='300' jump-speed='780'/>");
    int widest = 200;
    for (int more = 64; more; more /= 2) {
        widest += is_cleared_by_hand(widest + more) ? more : 0;
    }
    ck_assert(is_cleared_by_hand(widest) && !is_cleared_by_hand(widest + 1));
    draw_gap(widest);
    ck_assert(is_solved());
    draw_gap(widest + 6);
    TsSolution *solution = solve((TsSolveOptions){0});
    ck_assert(solution->farthest.x > 150 && solution->farthest.x < 230);
    assert_contains(summary_of(solution), "no route found, and it had long stopped");
    assert_contains(summary_of(solve_with((TsLaunch){".", .start = {.placed = true, {600, 256}}},
                                          (TsSolveOptions){0})),
                    "unhurt (started at 600,256)");
}

enum { COLUMNS = 36, ROWS = 12 };

typedef char Cells[ROWS][COLUMNS + 1];

static void fill_column(Cells cells, int x, int from, int until, char mark)
{
    for (int y = from; y < until; y++) {
        cells[y][x] = mark;
    }
}

static void draw_column(Cells cells, int x, int top, uint32_t dice)
{
    fill_column(cells, x, dice < 4 ? ROWS : top, ROWS, '#');
    if (dice >= 4 && dice < 9) {
        cells[top - 1][x] = "^^/Ec"[dice - 4];
    } else if (dice == 9) {
        fill_column(cells, x, 1, top, 'H');
    } else if (dice == 10) {
        cells[top - 3][x] = '=';
    }
}

/* Hills, pits, spikes, ledges, ladders and guards, with no care for whether there is a way. */
static void draw_random_level(uint64_t seed)
{
    TsRandom random = ts_random_seeded(seed, 0);
    Cells cells;
    int ground[COLUMNS];
    memset(cells, ' ', sizeof cells);
    for (int x = 0, top = 9; x < COLUMNS; x++) {
        top = x % 3 ? top : ts_floor(ts_clamp(top + ts_random_between(&random, -4, 5), 4, 11));
        bool is_plain = x < 3 || x % 11 == 0 || x > COLUMNS - 3;
        draw_column(cells, x, top, is_plain ? 99 : ts_random_below(&random, 16));
        ground[x] = top - 1;
    }
    cells[ground[1]][1] = 'P';
    cells[ground[11]][11] = 'K';
    cells[ground[22]][22] = 'D';
    cells[ground[COLUMNS - 1]][COLUMNS - 1] = 'G';
    fill_column(cells, 22, 0, ground[22] - 2, '#');
    fill_column(cells, COLUMNS, 0, ROWS, '|');
    draw("hero", test_own(g_strndup((const char *)cells, sizeof cells - 1)), "");
}

TEST(every_route_through_a_random_level_replays_to_a_win)
{
    int routes = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        draw_random_level(seed);
        TsSolution *solution =
            solve_with((TsLaunch){".", .seed = seed}, (TsSolveOptions){.budget = 20000});
        routes += solution->end == TS_SOLVE_WON;
        ts_solution_free(solution);
    }
    ck_assert_int_ge(routes, 16);
}

/* With 1 MiB, most states are played again from an ancestor's snapshot. */
TEST(the_answer_is_the_same_on_any_number_of_threads)
{
    for (uint64_t seed = 0; seed < 2; seed++) {
        draw_random_level(seed);
        TsSolveOptions options = {40000, seed << 20, .threads = 1, .surveys = true};
        TsSolution *alone = solve(options);
        for (options.threads = 2; options.threads <= 7; options.threads += 5) {
            TsSolution *shared = solve(options);
            ck_assert_str_eq(shared->run, alone->run);
            ck_assert_int_eq(shared->steps, alone->steps);
            ck_assert_uint_eq(shared->footholds.count, alone->footholds.count);
            ts_solution_free(shared);
        }
        ts_solution_free(alone);
    }
}

TEST(leaving_enemies_out_is_said_and_replays)
{
    stage_prefab("ogre", "<team name='foes'/>"
                         "<body kind='static' solid='true' width='32' height='96'/>");
    draw("hero", "        |        | P     G|########", put("ogre", 4, 2));
    ck_assert(!is_solved());
    TsSolution *solution =
        solve_with((TsLaunch){".", .without_enemies = true}, (TsSolveOptions){0});
    assert_contains(solution->run, "\nenemies off\n");
    assert_contains(summary_of(solution), "unhurt (enemies left out)");
}

static bool cancel_soon(const TsSolveProgress *progress, void *last)
{
    ck_assert_int_ge(progress->steps, *(int64_t *)last);
    *(int64_t *)last = progress->steps;
    return progress->steps < 2000;
}

TEST(it_stops_at_its_budget_and_when_it_is_cancelled)
{
    draw("hero", "        # |        # | P      #G|##########", "");
    TsSolution *solution = solve((TsSolveOptions){3000});
    ck_assert(solution->steps >= 3000 && solution->steps < 6000);
    assert_contains(summary_of(solution),
                    "no route found within the budget: it got as far as 228,96, which is 60 px");
    int64_t last = 0;
    solution = solve((TsSolveOptions){.on_progress = cancel_soon, .context = &last});
    ck_assert_int_eq(solution->steps, last);
    assert_contains(summary_of(solution), "no route found before cancelling");
}

static const TsFoothold *foothold_at(const TsSolution *solution, int column, int row)
{
    for (size_t i = 0; i < solution->footholds.count; i++) {
        const TsFoothold *foothold = &solution->footholds.items[i];
        if (ts_box_contains(foothold->box, (TsVec){column * 32 + 16, row * 32 + 16})) {
            return foothold;
        }
    }
    return NULL;
}

TEST(a_survey_finds_footholds_missed_pick_ups_and_a_pit_with_no_way_on)
{
    draw("hero",
         "#c#           |"
         "###           |"
         "              |"
         "              |"
         " P  c       G |"
         "######   #####|"
         "######   #####|"
         "######   #####|"
         "######   #####|"
         "######   #####|"
         "######   #####|"
         "##############",
         "");
    TsSolution *solution = solve((TsSolveOptions){.budget = 1000000, .surveys = true});
    ck_assert(solution->end == TS_SOLVE_WON && solution->is_thorough);
    ck_assert(foothold_at(solution, 3, 4)->way_on == TS_WAY_ON);
    ck_assert(foothold_at(solution, 7, 10)->way_on == TS_NO_WAY_ON);
    ck_assert(!foothold_at(solution, 1, 0) && !foothold_at(solution, 7, 4));
    ck_assert_uint_eq(solution->findings.count, 2);
    ck_assert_str_eq(solution->findings.items[0].text, "not reached: coin at 48,32");
    ck_assert_str_eq(solution->findings.items[1].text, "no way on from around 240,352");
    ts_solution_free(solution);
}
