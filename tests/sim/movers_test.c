/* The top-down, tank, ballistic and path movers. */
#include "tests/support/stage.h"

#define ROW "                    |"
#define FIELD ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW "                    "

static const TsPose *pose_of(const Stage *stage, const char *name)
{
    return stage_component(stage, name, TS_POSE);
}

static Stage with_thing(const char *prefab, const char *overrides, const char *more)
{
    stage_prefab("thing", prefab);
    return stage_open(FIELD,
                      stage_join(stage_object("walker", "p", 10, 20, NULL),
                                 stage_object("thing", "t", 200, 205, overrides), more, NULL));
}

TEST(top_down_is_as_fast_diagonally_and_follows_a_stick)
{
    Stage stage = stage_open(FIELD, stage_object("walker", "p", 200, 200, NULL));
    stage_hold(&stage, TS_ACTION_LEFT, true);
    stage_hold(&stage, TS_ACTION_UP, true);
    stage_step(&stage, 1);
    assert_near(ts_vec_length(stage_velocity(&stage, "p")), 150);
    assert_near(pose_of(&stage, "p")->aim, -135);
    ck_assert_int_eq(pose_of(&stage, "p")->facing, TS_FACING_LEFT);
    stage.commands.players[0] = (TsCommand){{[TS_ACTION_DOWN] = 40}, true, 10};
    stage_step(&stage, 1);
    assert_near(stage_velocity(&stage, "p").y, 60);
    assert_near(pose_of(&stage, "p")->aim, 10);
    stage_close(&stage);
}

TEST(a_tank_turns_its_hull_and_its_turret_apart)
{
    Stage stage =
        stage_open(FIELD, stage_object("walker", "p", 200, 200,
                                       "mover.kind=tank;mover.turn-speed=90;mover.aim-speed=120"));
    stage.commands.players[0] = (TsCommand){.aiming = true, .aim = -90};
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 30);
    assert_near(pose_of(&stage, "p")->aim, -60);
    stage_step(&stage, 30);
    assert_near(pose_of(&stage, "p")->angle, 90);
    assert_near(pose_of(&stage, "p")->aim, -90);
    assert_near(stage_feet(&stage, "p").y, 200);
    stage_hold(&stage, TS_ACTION_RIGHT, false);
    stage_hold(&stage, TS_ACTION_UP, true);
    stage_step(&stage, 20);
    assert_near(stage_feet(&stage, "p").x, 200);
    assert_near(stage_feet(&stage, "p").y, 250);
    stage_close(&stage);
}

TEST(a_tank_that_follows_the_stick_comes_round_before_it_drives)
{
    Stage stage = stage_open(
        FIELD, stage_object("walker", "p", 200, 200,
                            "mover.kind=tank;mover.turn-speed=180;mover.follows-stick=true"));
    stage.commands.players[0] = (TsCommand){{[TS_ACTION_LEFT] = 40}, true, 30};
    stage_step(&stage, 30);
    assert_near(fabs(pose_of(&stage, "p")->angle), 90);
    assert_near(stage_feet(&stage, "p").x, 200);
    stage_step(&stage, 40);
    assert_near(stage_velocity(&stage, "p").x, -60);
    assert_near(stage_velocity(&stage, "p").y, 0);
    assert_near(pose_of(&stage, "p")->aim, 30);
    stage.commands.players[0] = (TsCommand){0};
    stage_step(&stage, 5);
    assert_near(fabs(pose_of(&stage, "p")->angle), 180);
    assert_near(stage_velocity(&stage, "p").x, 0);
    stage_close(&stage);
}

TEST(a_brain_steers_a_tank_that_follows_the_stick)
{
    stage_brain("thing", "<navigate to='player' within='30'/>");
    Stage stage = with_thing("<body width='12' height='12'/><brain source='thing.brain'/>"
                             "<mover kind='tank' follows-stick='true'/>",
                             NULL, NULL);
    stage_step(&stage, 240);
    ck_assert(ts_vec_distance(stage_feet(&stage, "t"), stage_feet(&stage, "p")) < 32);
    stage_close(&stage);
}

TEST(a_tank_does_not_turn_into_a_wall)
{
    const char *tank =
        "mover.kind=tank;body.width=28;body.height=28;body.rotates=true;pose.facing=left";
    Stage stage =
        stage_open("      |######|      |######|      ", stage_object("walker", "p", 96, 94, tank));
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 60);
    assert_near(pose_of(&stage, "p")->angle, -174);
    TsBox box = ts_world_bounds(stage.world, stage_entity(&stage, "p"));
    ck_assert(box.min.y > 63.999 && box.max.y < 96.001);
    stage_close(&stage);

    stage = stage_open(FIELD, stage_object("walker", "p", 14, 100, tank));
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 30);
    assert_near(pose_of(&stage, "p")->angle, -90);
    stage_close(&stage);
}

TEST(a_ballistic_mover_flies_an_exact_parabola)
{
    Stage stage = with_thing("<body width='10' height='10' gravity='400'/><pose angle='-30'/>"
                             "<mover kind='ballistic' speed='400' turns='true'/>",
                             NULL, NULL);
    stage_step(&stage, 30);
    assert_near(stage_feet(&stage, "t").y, 205 - 50);
    stage_step(&stage, 1);
    assert_near(pose_of(&stage, "t")->angle, 0);
    stage_step(&stage, 29);
    assert_near(stage_feet(&stage, "t").x, 200 + 200 * sqrt(3));
    assert_near(stage_feet(&stage, "t").y, 205);
    stage_close(&stage);
}

TEST(thrust_brakes_to_a_halt)
{
    Stage stage = with_thing("<mover kind='ballistic' speed='100' thrust='-200'/>", NULL, NULL);
    stage_step(&stage, 15);
    assert_near(stage_velocity(&stage, "t").x, 50);
    stage_step(&stage, 30);
    assert_near(stage_velocity(&stage, "t").x, 0);
    stage_close(&stage);
}

static Stage on_path(const char *element, const char *overrides)
{
    return with_thing("<body width='10' height='10'/><mover kind='path' speed='60' path='9'/>",
                      overrides,
                      stage_join("<object id='9' x='190' y='200'><", element,
                                 " points='0,0 40,0 40,30'/></object>", NULL));
}

static void assert_after(Stage *stage, int ticks, double x, double y)
{
    stage_step(stage, ticks);
    assert_near(stage_feet(stage, "t").x, x);
    assert_near(stage_feet(stage, "t").y - 5, y);
}

TEST(a_path_is_followed_from_its_nearest_point_and_back)
{
    Stage stage = on_path("polyline", "mover.pause=0.5");
    assert_after(&stage, 30, 230, 200);
    assert_after(&stage, 30, 230, 230);
    assert_after(&stage, 30, 230, 230);
    assert_after(&stage, 70, 190, 200);
    stage_close(&stage);
}

TEST(a_path_can_stop_loop_or_end_its_follower)
{
    Stage stage = on_path("polyline", "mover.at-end=stop");
    assert_after(&stage, 200, 230, 230);
    stage_close(&stage);

    stage = on_path("polyline", "mover.at-end=loop");
    assert_after(&stage, 65, 195, 200);
    stage_close(&stage);

    stage = on_path("polygon", NULL);
    assert_after(&stage, 85, 210, 215);
    assert_after(&stage, 35, 200, 200);
    stage_close(&stage);

    stage = on_path("polyline", "mover.at-end=vanish");
    stage_step(&stage, 60);
    ck_assert_uint_eq(stage_count(&stage, "thing", NULL, 0), 0);
    stage_close(&stage);
}

TEST(without_a_body_an_entity_drifts_through_everything)
{
    Stage stage = with_thing("<velocity x='-600' y='30'/>", NULL, NULL);
    stage_step(&stage, 60);
    assert_near(stage_feet(&stage, "t").x, -400);
    assert_near(stage_feet(&stage, "t").y, 235);
    stage_close(&stage);
}

TEST(brains_steer_the_same_movers_home)
{
    stage_brain("homing", "<machine><state name='out'><dash speed='120'/>"
                          "<transition to='back' after='0.5'/></state><state name='back'>"
                          "<move to='home' within='2'/><transition to='home' on='done'/></state>"
                          "<state name='home'/></machine>");
    for (int tank = 0; tank < 2; tank++) {
        Stage stage = with_thing("<mover speed='60'/><brain source='homing.brain'/>",
                                 tank ? "mover.kind=tank" : "mover.kind=top-down", NULL);
        stage_step(&stage, 30);
        assert_near(stage_feet(&stage, "t").x, 260);
        stage_await(&stage, "t", "home", tank ? 130 : 61);
        ck_assert_double_le(ts_vec_distance(stage_feet(&stage, "t"), (TsVec){200, 205}), 2.01);
        stage_close(&stage);
    }
}

TEST(a_top_down_wanderer_roams_within_its_radius)
{
    stage_brain("roam", "<wander radius='50'/>");
    Stage stage = with_thing("<mover kind='top-down'/><brain source='roam.brain'/>", NULL, NULL);
    TsBox seen = {{200, 205}, {200, 205}};
    for (int tick = 0; tick < 2000; tick++) {
        stage_step(&stage, 1);
        ck_assert_double_le(ts_vec_distance(stage_feet(&stage, "t"), (TsVec){200, 205}), 50.001);
        seen = ts_box_including(seen, stage_feet(&stage, "t"));
    }
    ck_assert_double_gt(ts_min(ts_box_size(seen).x, ts_box_size(seen).y), 60);
    stage_close(&stage);
}

TEST(far_from_the_camera_a_sleeper_waits)
{
    stage_prefab("cloud", "<velocity y='6'/><sleep margin='50'/><child prefab='rain'/>");
    stage_prefab("rain", "<emitter prefab='drop'/>");
    stage_prefab("drop", "");
    const char *wide = "                                                  ";
    Stage stage = stage_open(wide, stage_join(stage_object("walker", "p", 20, 20, NULL),
                                              stage_object("cloud", "c", 900, 10, NULL), NULL));
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    while (ts_world_view(stage.world).max.x < 850) {
        stage_step(&stage, 1);
        assert_near(stage_feet(&stage, "c").y, 10);
    }
    ck_assert_uint_eq(stage_count(&stage, "drop", NULL, 0), 0);
    stage_step(&stage, 10);
    ck_assert_uint_eq(stage_count(&stage, "drop", NULL, 0), 1);
    assert_near(stage_feet(&stage, "c").y, 11);
    stage_close(&stage);
}
