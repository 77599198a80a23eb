/* The standard prefabs keep the numbers that docs/prefabs.md promises. */
#include "tests/support/stage.h"

#define SKY "                                        |"
#define FLOOR "########################################"
#define FLAT SKY SKY SKY SKY SKY SKY SKY SKY SKY FLOOR /* its ground is at y = 288 */

static Stage duel(const char *rows, double hero_x, double guard_x, const char *guard_overrides)
{
    return stage_open(rows,
                      stage_join(stage_object("hero", "p", hero_x, 288, NULL),
                                 stage_object("guard", "g", guard_x, 288, guard_overrides), NULL));
}

static void move_hero(Stage *stage, double x)
{
    ((TsVec *)stage_component(stage, "p", TS_POSITION))->x = x;
}

static double gap(const Stage *stage)
{
    return fabs(stage_feet(stage, "g").x - stage_feet(stage, "p").x);
}

TEST(bodies_have_their_sizes)
{
    static const struct {
        const char *prefab;
        double width, height;
    } SIZES[] = {{"hero", 24, 40}, {"walker", 12, 12}, {"guard", 24, 40}, {"goal", 32, 64}};
    for (size_t i = 0; i < TS_COUNT(SIZES); i++) {
        Stage stage = stage_open(FLAT, stage_object(SIZES[i].prefab, "it", 100, 288, NULL));
        assert_value(&stage, "it", "body.width", SIZES[i].width);
        assert_value(&stage, "it", "body.height", SIZES[i].height);
        stage_close(&stage);
    }
}

TEST(a_rolling_hero_is_invulnerable_and_cannot_attack)
{
    stage_prefab("saw", "<body kind='static' solid='false'/><hitbox area='body' active='true'/>");
    Stage stage = stage_open(FLAT, stage_join(stage_object("hero", "p", 100, 288, NULL),
                                              stage_object("saw", "s", 250, 288, NULL), NULL));
    stage_tap(&stage, TS_ACTION_ROLL);
    stage_tap(&stage, TS_ACTION_ATTACK);
    stage_tap(&stage, TS_ACTION_JUMP);
    ck_assert_int_eq(stage_await(&stage, "p", "idle", 60), 19);
    assert_near(stage_feet(&stage, "p").x, 380);
    assert_near(stage_health(&stage, "p"), 100);
    stage_hold(&stage, TS_ACTION_LEFT, true);
    stage_await(&stage, "p", "hurt", 60);
    assert_near(stage_health(&stage, "p"), 90);
    stage_close(&stage);
}

TEST(a_hero_does_not_roll_in_the_air)
{
    Stage stage = stage_open(FLAT, stage_object("hero", "p", 100, 100, NULL));
    stage_tap(&stage, TS_ACTION_ROLL);
    assert_state(&stage, "p", "fall");
    stage_close(&stage);
}

TEST(a_dead_hero_comes_back_at_the_start)
{
    Stage stage = stage_open(SKY SKY "#####   ################################",
                             stage_object("hero", "p", 100, 64, NULL));
    TsEntity hero = stage_entity(&stage, "p");
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 18);
    stage_hold(&stage, TS_ACTION_RIGHT, false);
    stage_await(&stage, "p", "dead", 100);
    ck_assert_int_eq(stage_await(&stage, "p", "idle", 200), 90);
    assert_near(stage_feet(&stage, "p").x, 100);
    assert_near(stage_feet(&stage, "p").y, 64);
    assert_near(stage_health(&stage, "p"), 100);
    ck_assert(ts_entity_equal(ts_world_player(stage.world, 1), hero));
    ck_assert_int_eq(ts_world_game(stage.world)->outcome, TS_PLAYING);
    stage_close(&stage);
}

TEST(a_guard_patrols_96_px_each_way_at_50_px_a_second)
{
    Stage stage = duel(FLAT, 20, 600, NULL);
    double least = 600;
    double most = 600;
    for (int tick = 0; tick < 900; tick++) {
        stage_step(&stage, 1);
        assert_state(&stage, "g", "patrol");
        least = ts_min(least, stage_feet(&stage, "g").x);
        most = ts_max(most, stage_feet(&stage, "g").x);
        if (tick == 59) {
            assert_near(stage_feet(&stage, "g").x, 650);
        }
    }
    assert_near(least, 504);
    assert_near(most, 696);
    stage_close(&stage);
}

TEST(a_guard_never_walks_off_a_ledge_but_does_walk_slopes)
{
    const char *island =
        SKY SKY SKY SKY SKY SKY SKY SKY "                   /#\\                  |"
                                        "#############    #######    ############";
    Stage stage = stage_open(island, stage_join(stage_object("hero", "p", 20, 288, NULL),
                                                stage_object("guard", "g", 656, 256, NULL), NULL));
    double lowest = 0;
    for (int tick = 0; tick < 1500; tick++) {
        if (tick == 600) {
            move_hero(&stage, 410);
            ((TsVec *)stage_component(&stage, "g", TS_POSITION))[0] = (TsVec){570, 268};
        }
        stage_step(&stage, 1);
        ck_assert(stage_grounded(&stage, "g"));
        ck_assert_double_ge(stage_feet(&stage, "g").x, 544 + 11);
        lowest = tick < 600 ? ts_max(lowest, stage_feet(&stage, "g").y) : lowest;
    }
    assert_near(lowest, 288);
    assert_state(&stage, "g", "chase");
    stage_close(&stage);
}

TEST(a_guard_sees_200_px_on_either_side_but_not_through_walls)
{
    for (int side = -1; side <= 1; side += 2) {
        Stage stage = duel(FLAT, 600 + side * 201, 600, "mover.speed=0");
        stage_step(&stage, 5);
        assert_state(&stage, "g", "patrol");
        move_hero(&stage, 600 + side * 200);
        stage_step(&stage, 1);
        assert_state(&stage, "g", "chase");
        stage_close(&stage);
    }
    const char *walls[] = {"                #                       |" FLOOR,
                           "                g                       |" FLOOR};
    for (int glass = 0; glass < 2; glass++) {
        Stage stage =
            duel(stage_join(SKY SKY SKY SKY SKY SKY SKY SKY, walls[glass], NULL), 480, 600, NULL);
        stage_step(&stage, 5);
        assert_state(&stage, "g", glass ? "chase" : "patrol");
        stage_close(&stage);
    }
}

TEST(a_guard_hits_for_10_once_each_second_within_40_px)
{
    Stage stage = duel(FLAT, 500, 600, NULL);
    stage_await(&stage, "g", "attack", 100);
    ck_assert_double_eq_tol(gap(&stage), 39.6, 0.5);
    stage_await(&stage, "p", "hurt", 60);
    for (int hit = 1; hit < 9; hit++) {
        assert_near(stage_health(&stage, "p"), 100 - 10 * hit);
        stage_step(&stage, 59);
        assert_near(stage_health(&stage, "p"), 100 - 10 * hit);
        assert_state(&stage, "g", "attack");
        stage_step(&stage, 1);
    }
    stage_close(&stage);
}

TEST(a_guard_goes_home_5_seconds_after_losing_sight)
{
    Stage stage = duel(FLAT, 410, 600, NULL);
    stage_step(&stage, 60);
    move_hero(&stage, 20);
    ck_assert_int_eq(stage_await(&stage, "g", "return", 400), 301);
    assert_near(stage_feet(&stage, "g").x, 410 + 50 / 60.0);
    stage_await(&stage, "g", "patrol", 400);
    ck_assert_double_eq_tol(stage_feet(&stage, "g").x, 600, 1);
    stage_close(&stage);
}

TEST(a_guard_is_hurt_flees_dies_and_respawns)
{
    Stage stage = duel(FLAT, 520, 600, NULL);
    for (int hit = 1; hit <= 3; hit++) {
        move_hero(&stage, stage_feet(&stage, "g").x - 80);
        stage_tap(&stage, TS_ACTION_ATTACK);
        double struck_at = stage_feet(&stage, "g").x;
        assert_state(&stage, "g", "hurt");
        ck_assert_int_eq(stage_await(&stage, "g", hit < 3 ? "chase" : "flee", 60), 30);
        assert_near(stage_health(&stage, "g"), 100 - 30 * hit);
        ck_assert_double_gt(stage_feet(&stage, "g").x, struck_at + 20);
    }
    assert_near(stage_velocity(&stage, "g").x, 50);
    stage_tap(&stage, TS_ACTION_ATTACK);
    assert_state(&stage, "g", "dead");
    move_hero(&stage, 20);
    ck_assert_int_eq(stage_await(&stage, "g", "patrol", 400), 300);
    assert_near(stage_health(&stage, "g"), 100);
    ck_assert_double_eq_tol(stage_feet(&stage, "g").x, 600, 1);
    stage_close(&stage);
}

TEST(a_guard_flees_under_a_fifth_of_its_health_and_not_at_it)
{
    for (int weak = 0; weak < 2; weak++) {
        Stage stage = duel(FLAT, 450, 600, weak ? "health.current=19.9" : "health.current=20");
        stage_step(&stage, 5);
        assert_state(&stage, "g", weak ? "flee" : "chase");
        stage_close(&stage);
    }
}

TEST(a_hurt_guard_drops_its_swing)
{
    Stage stage = duel(FLAT, 570, 600, NULL);
    ((TsHealth *)stage_component(&stage, "p", TS_HEALTH))->invulnerable = true;
    const TsHitbox *sword = stage_component(&stage, "g", TS_HITBOX);
    while (!sword->strikes) {
        stage_step(&stage, 1);
    }
    stage_tap(&stage, TS_ACTION_ATTACK);
    ((TsHealth *)stage_component(&stage, "p", TS_HEALTH))->invulnerable = false;
    stage_step(&stage, 25);
    assert_near(stage_health(&stage, "p"), 100);
    stage_close(&stage);
}

TEST(only_a_player_wins_at_the_goal)
{
    Stage stage = stage_open(FLAT, stage_join(stage_object("hero", "p", 100, 288, NULL),
                                              stage_object("guard", "g", 600, 288, NULL),
                                              stage_object("goal", "flag", 628, 288, NULL), NULL));
    stage_step(&stage, 100);
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 99);
    ck_assert_int_eq(ts_world_game(stage.world)->outcome, TS_PLAYING);
    stage_step(&stage, 1);
    ck_assert_int_eq(ts_world_game(stage.world)->outcome, TS_WON);
    ck_assert_uint_eq(stage.world->sounds.count, 1);
    assert_contains(
        test_own(ts_content_path(stage.world->content, stage.world->sounds.items[0].path)),
        ":/sounds/win.wav");
    stage_close(&stage);
}
