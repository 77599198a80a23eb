#include "base/number.h"
#include "tests/support/stage.h"

#define SKY "                    |"
#define FLOOR "####################"
#define FLAT SKY SKY SKY SKY SKY SKY SKY SKY SKY FLOOR /* its ground is at y = 288 */

static Stage hero_at(const char *rows, double x, double y, const char *overrides)
{
    return stage_open(rows, stage_object("hero", "p", x, y, overrides));
}

/* How far the feet rise before they start to sink. */
static double rise(Stage *stage)
{
    double start = stage_feet(stage, "p").y;
    double top = start;
    do {
        stage_step(stage, 1);
        top = ts_min(top, stage_feet(stage, "p").y);
    } while (stage_velocity(stage, "p").y < 0);
    return start - top;
}

TEST(a_held_jump_rises_v_squared_over_2g)
{
    for (int speed = 200; speed <= 900; speed += 87) {
        for (int gravity = 1800; gravity <= 5000; gravity += 1111) {
            Stage stage =
                hero_at(FLAT, 100, 288,
                        test_own(ts_format("mover.jump-speed=%d;body.gravity=%d", speed, gravity)));
            stage_hold(&stage, TS_ACTION_JUMP, true);
            ck_assert_double_eq_tol(rise(&stage), speed * speed / (2.0 * gravity), 0.2);
            stage_close(&stage);
        }
    }
}

TEST(a_jump_is_true_to_a_pixel_from_the_lightest_gravity_to_very_heavy)
{
    for (int gravity = 7; gravity <= 28672; gravity *= 2) {
        int speed = (int)sqrt(2.0 * gravity * 150);
        Stage stage =
            hero_at(FLAT, 100, 288,
                    test_own(ts_format("mover.jump-speed=%d;body.gravity=%d", speed, gravity)));
        stage_hold(&stage, TS_ACTION_JUMP, true);
        ck_assert_double_eq_tol(rise(&stage), speed * speed / (2.0 * gravity), 1);
        stage_close(&stage);
    }
}

TEST(letting_go_cuts_a_jump_short)
{
    Stage stage = hero_at(FLAT, 100, 288, NULL);
    stage_tap(&stage, TS_ACTION_JUMP);
    double left = 780 - 1960 / 60.0;
    ck_assert_double_eq_tol(rise(&stage), left * left / 4 / (2 * 1960), 0.2);
    stage_close(&stage);
}

TEST(speeding_up_and_slowing_down_take_their_times)
{
    Stage stage = hero_at(FLAT, 100, 288, "mover.speed-up=0.5;mover.slow-down=0.25");
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 15);
    assert_near(stage_velocity(&stage, "p").x, 150);
    stage_step(&stage, 15);
    assert_near(stage_velocity(&stage, "p").x, 300);
    stage_hold(&stage, TS_ACTION_RIGHT, false);
    stage_step(&stage, 14);
    assert_near(stage_velocity(&stage, "p").x, 20);
    stage_step(&stage, 1);
    assert_near(stage_velocity(&stage, "p").x, 0);
    stage_close(&stage);
}

static bool jumps_after_leaving_ledge(int ticks_late)
{
    Stage stage =
        hero_at(SKY SKY SKY SKY "###                 |" SKY SKY SKY SKY FLOOR, 80, 128, NULL);
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    while (stage_grounded(&stage, "p")) {
        stage_step(&stage, 1);
    }
    stage_step(&stage, ticks_late - 1);
    stage_tap(&stage, TS_ACTION_JUMP);
    bool jumped = stage_velocity(&stage, "p").y < 0;
    stage_close(&stage);
    return jumped;
}

TEST(coyote_time_lasts_its_six_steps)
{
    ck_assert(jumps_after_leaving_ledge(6));
    ck_assert(!jumps_after_leaving_ledge(7));
}

TEST(airborne_counts_the_steps_since_a_jump_which_leaves_no_coyote_time)
{
    Stage stage = hero_at(FLAT, 100, 100, NULL);
    stage_step(&stage, 90);
    stage_tap(&stage, TS_ACTION_JUMP);
    stage_step(&stage, 2);
    assert_value(&stage, "p", "mover.airborne", 2);
    double rise = stage_velocity(&stage, "p").y;
    stage_tap(&stage, TS_ACTION_JUMP);
    ck_assert_double_gt(stage_velocity(&stage, "p").y, rise);
    stage_close(&stage);
}

static bool jumps_when_pressed_early(int ticks_early)
{
    Stage stage = hero_at(FLAT, 100, 100, NULL);
    int lands = 0;
    TsWorld *start = ts_world_clone(stage.world);
    for (; !stage_grounded(&stage, "p"); lands++) {
        stage_step(&stage, 1);
    }
    ts_world_copy(stage.world, start);
    ts_world_free(start);
    stage_step(&stage, lands - ticks_early);
    stage_hold(&stage, TS_ACTION_JUMP, true);
    stage_step(&stage, ticks_early + 1);
    bool jumped = stage_velocity(&stage, "p").y < 0;
    stage_close(&stage);
    return jumped;
}

TEST(a_press_just_before_landing_is_kept)
{
    ck_assert(jumps_when_pressed_early(6));
    ck_assert(!jumps_when_pressed_early(7));
}

TEST(a_clipped_corner_moves_the_head_aside)
{
    const char *rows = SKY SKY SKY SKY SKY SKY "###                 |" SKY SKY FLOOR;
    Stage stage = hero_at(rows, 96 + 12 - 5, 288, NULL);
    stage_hold(&stage, TS_ACTION_JUMP, true);
    ck_assert_double_eq_tol(rise(&stage), 155.2, 0.2);
    assert_near(stage_feet(&stage, "p").x, 108);
    stage_close(&stage);

    stage = hero_at(rows, 96 + 12 - 7, 288, NULL);
    stage_hold(&stage, TS_ACTION_JUMP, true);
    assert_near(rise(&stage), 24);
    stage_close(&stage);
}

static int count_jumps(const char *overrides)
{
    Stage stage = hero_at(FLAT, 100, 288, overrides);
    int jumps = 0;
    for (int i = 0; i < 4; i++) {
        stage_tap(&stage, TS_ACTION_JUMP);
        jumps += stage_velocity(&stage, "p").y < -700;
        stage_step(&stage, 2);
    }
    stage_close(&stage);
    return jumps;
}

TEST(air_jumps_are_counted)
{
    ck_assert_int_eq(count_jumps(NULL), 1);
    ck_assert_int_eq(count_jumps("mover.air-jumps=2"), 3);
}

#define SHAFT "   #|   #|   #|   #|   #|   #|   #|   #|   #|####"

TEST(walls_give_a_slide_and_a_jump_only_when_asked_to)
{
    Stage stage = hero_at(SHAFT, 84, 100, "mover.wall-jump=250;mover.wall-slide=60");
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 30);
    assert_near(stage_velocity(&stage, "p").y, 60);
    stage_hold(&stage, TS_ACTION_JUMP, true);
    stage_step(&stage, 3);
    assert_near(stage_velocity(&stage, "p").x, -250);
    ck_assert_double_lt(stage_velocity(&stage, "p").y, -600);
    stage_close(&stage);

    stage = hero_at(SHAFT, 84, 100, NULL);
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 10);
    stage_tap(&stage, TS_ACTION_JUMP);
    assert_near(stage_velocity(&stage, "p").y, 1960 * 11 / 60.0);
    stage_close(&stage);
}

TEST(slopes_keep_the_pace_and_the_feet_on_the_ground)
{
    const char *hill = SKY SKY SKY "        ab#\\        |"
                                   "      /#####\\       |"
                                   "     /#######\\      |" FLOOR;
    for (int way = 0; way < 2; way++) {
        double start = way ? 600 : 40;
        Stage stage = hero_at(hill, start, 192, NULL);
        stage_hold(&stage, way ? TS_ACTION_LEFT : TS_ACTION_RIGHT, true);
        double top = 192;
        for (int tick = 1; tick <= 110; tick++) {
            stage_step(&stage, 1);
            assert_state(&stage, "p", "run");
            assert_near(stage_feet(&stage, "p").x, start + (way ? -5 : 5) * tick);
            top = ts_min(top, stage_feet(&stage, "p").y);
        }
        assert_near(top, 96);
        assert_near(stage_feet(&stage, "p").y, 192);
        stage_close(&stage);
    }
}

static void assert_still(Stage *stage)
{
    TsVec feet = stage_feet(stage, "p");
    for (int tick = 0; tick < 60; tick++) {
        stage_step(stage, 1);
        ck_assert_double_eq_tol(ts_vec_distance(stage_feet(stage, "p"), feet), 0, 1e-9);
        ck_assert(stage_grounded(stage, "p"));
    }
}

TEST(nothing_slides_on_a_slope_or_jitters_at_its_wall)
{
    Stage stage = hero_at("    #|    #|    #|   /#|  /##|#####", 20, 160, NULL);
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 12);
    stage_hold(&stage, TS_ACTION_RIGHT, false);
    assert_near(stage_feet(&stage, "p").y, 160 - (80 + 12 - 64));
    assert_still(&stage);
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 20);
    assert_near(stage_feet(&stage, "p").x, 116);
    assert_still(&stage);
    stage_close(&stage);
}

TEST(a_steep_slope_is_a_wall)
{
    Stage stage = hero_at("    #|    #|   S#|#####", 20, 96, NULL);
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 30);
    assert_near(stage_feet(&stage, "p").x, 100);
    assert_near(stage_feet(&stage, "p").y, 96);
    assert_still(&stage);
    stage_close(&stage);
}

TEST(one_way_ground_is_jumped_through_and_dropped_through)
{
    Stage stage =
        hero_at(SKY SKY SKY SKY SKY SKY "  ===               |" SKY SKY FLOOR, 100, 288, NULL);
    stage_hold(&stage, TS_ACTION_JUMP, true);
    stage_step(&stage, 60);
    assert_near(stage_feet(&stage, "p").y, 192);
    stage_hold(&stage, TS_ACTION_JUMP, false);
    stage_hold(&stage, TS_ACTION_DOWN, true);
    assert_still(&stage);
    stage_tap(&stage, TS_ACTION_JUMP);
    stage_step(&stage, 40);
    assert_near(stage_feet(&stage, "p").y, 288);
    stage_close(&stage);
}

TEST(a_ladder_is_climbed_stood_on_and_climbed_down)
{
    Stage stage = hero_at("   |   |   |#H#| H | H | H |###", 48, 224, NULL);
    stage_hold(&stage, TS_ACTION_UP, true);
    stage_step(&stage, 30);
    assert_state(&stage, "p", "climb");
    assert_near(stage_feet(&stage, "p").y, 164);
    stage_hold(&stage, TS_ACTION_UP, false);
    stage_step(&stage, 30);
    assert_near(stage_feet(&stage, "p").y, 164);
    stage_hold(&stage, TS_ACTION_UP, true);
    stage_step(&stage, 60);
    assert_near(stage_feet(&stage, "p").y, 96);
    assert_still(&stage);
    stage_hold(&stage, TS_ACTION_UP, false);
    stage_hold(&stage, TS_ACTION_DOWN, true);
    stage_step(&stage, 70);
    assert_near(stage_feet(&stage, "p").y, 224);
    assert_state(&stage, "p", "idle");
    stage_close(&stage);
}

TEST(nobody_stands_up_under_a_low_ceiling)
{
    Stage stage = hero_at("        |   ##   |        |########", 40, 96, "mover.crouch-height=24");
    const TsBody *body = stage_component(&stage, "p", TS_BODY);
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 20);
    assert_near(stage_feet(&stage, "p").x, 84);
    stage_hold(&stage, TS_ACTION_DOWN, true);
    stage_step(&stage, 5);
    stage_hold(&stage, TS_ACTION_DOWN, false);
    stage_step(&stage, 5);
    assert_near(body->height, 24);
    stage_step(&stage, 10);
    assert_near(body->height, 40);
    assert_near(stage_feet(&stage, "p").y, 96);
    stage_close(&stage);
}

TEST(ice_takes_grip_and_swamp_takes_speed)
{
    Stage stage = hero_at(SKY SKY "iiiiiiiiiiiiiiiiiiii", 40, 64, NULL);
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 30);
    assert_near(stage_velocity(&stage, "p").x, 150);
    stage_close(&stage);

    stage = hero_at(SKY ",,,,,,,,,,,,,,,,,,,,|" FLOOR, 40, 64, NULL);
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 1);
    assert_near(stage_velocity(&stage, "p").x, 150);
    stage_close(&stage);
}

TEST(a_v_of_steep_slopes_can_be_jumped_out_of)
{
    Stage stage =
        stage_open(FLAT, stage_join(stage_object("hero", "p", 310, 60, NULL),
                                    "<object><properties><property name='solid' value='true'/>"
                                    "</properties><polyline points='200,40 300,280 400,40'/>"
                                    "</object>",
                                    NULL));
    stage_await(&stage, "p", "fall", 5);
    stage_await(&stage, "p", "idle", 100);
    assert_still(&stage);
    stage_hold(&stage, TS_ACTION_JUMP, true);
    ck_assert_double_eq_tol(rise(&stage), 155.2, 0.2);
    stage_close(&stage);
}

TEST(down_on_the_rim_of_a_hatch_steps_onto_its_ladder)
{
    Stage stage = hero_at("   |   |#H#| H | H |###", 34, 64, NULL);
    stage_hold(&stage, TS_ACTION_DOWN, true);
    stage_step(&stage, 70);
    assert_near(stage_feet(&stage, "p").y, 160);
    stage_close(&stage);
}
