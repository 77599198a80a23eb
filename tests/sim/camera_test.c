/* The view is 640 by 360, on a field of 1280 by 608. */
#include "tests/support/stage.h"

#define RIGID "lag='0' look-ahead='0' dead-width='0' dead-height='0'"

static Stage filming(const char *camera, double x, const char *more)
{
    stage_project(stage_join("<camera ", camera, "/>", NULL));
    return stage_open(STAGE_FIELD,
                      stage_join(stage_object("walker", "p", x, 306, NULL), more, NULL));
}

static void go(Stage *stage, TsStandardAction way, int steps)
{
    stage_hold(stage, way, true);
    stage_step(stage, steps);
    stage_hold(stage, way, false);
}

TEST(it_rests_within_the_dead_zone_and_stays_on_the_map)
{
    Stage stage = filming("lag='0' look-ahead='0' dead-width='100'", 500, "");
    go(&stage, TS_ACTION_RIGHT, 20);
    assert_value(&stage, "p", "camera.x", 500);
    go(&stage, TS_ACTION_RIGHT, 20);
    assert_value(&stage, "p", "camera.x", 550);
    go(&stage, TS_ACTION_LEFT, 300);
    assert_value(&stage, "p", "camera.x", 320);
    stage_close(&stage);
}

TEST(it_looks_ahead_and_keeps_looking)
{
    Stage stage = filming("dead-width='0' look-ahead='80'", 500, "");
    go(&stage, TS_ACTION_RIGHT, 20);
    stage_step(&stage, 200);
    assert_value(&stage, "p", "camera.x", 630);
    stage_close(&stage);
}

TEST(it_keeps_to_a_room_and_slides_to_the_next)
{
    Stage stage = filming("", 620,
                          "<object type='room' y='100' width='640' height='360'/><object "
                          "type='room' x='640' y='100' width='640' height='360'/>");
    assert_value(&stage, "p", "camera.x * 1000 + camera.y", 320280);
    go(&stage, TS_ACTION_RIGHT, 10);
    ck_assert(stage_value(&stage, "p", "camera.x > 330 and camera.x < 600") != 0);
    stage_step(&stage, 120);
    assert_value(&stage, "p", "camera.x", 960);
    stage_close(&stage);
}

TEST(it_scrolls_by_itself_and_pushes_or_carries_the_player)
{
    Stage stage = filming("scroll-x='120'", 320, "");
    stage_step(&stage, 240);
    assert_value(&stage, "p", "camera.x", 800);
    assert_near(stage_feet(&stage, "p").x, 486);
    stage_close(&stage);

    stage = filming("scroll-x='120' carries='true'", 320, "");
    stage_step(&stage, 600);
    assert_near(stage_feet(&stage, "p").x, 960);
    stage_close(&stage);

    stage = filming("scroll-x='120'", 320, stage_object("door", "", 400, 340, NULL));
    stage_step(&stage, 200);
    assert_near(stage_health(&stage, "p"), 0);
    stage_close(&stage);
}

TEST(it_takes_along_what_is_carried_and_awake_with_its_children)
{
    stage_prefab("lamp", "");
    stage_prefab("drone", "<carried/><sleep margin='0'/><velocity y='6'/><child prefab='lamp' "
                          "name='lamp' x='10'/>");
    Stage stage = filming("scroll-x='120'", 320,
                          stage_join(stage_object("drone", "near", 400, 300, NULL),
                                     stage_object("drone", "far", 1000, 300, NULL), NULL));
    stage_step(&stage, 60);
    assert_value(&stage, "near", "position.x", 520);
    assert_value(&stage, "near", "home.x", 520);
    assert_value(&stage, "near", "position.y", 306);
    assert_value(&stage, "lamp", "position.x", 530);
    assert_value(&stage, "far", "position.x", 1000);
    stage_step(&stage, 180);
    ck_assert_double_eq_tol(stage_value(&stage, "far", "position.x - camera.x"), 320, 2.1);
    stage_close(&stage);
}

TEST(it_frames_two_players_and_keeps_both_in_view)
{
    Stage stage = filming(RIGID, 400, stage_object("walker", "q", 600, 306, NULL));
    assert_value(&stage, "p", "camera.x", 500);
    stage.commands.players[1].actions[TS_ACTION_RIGHT] = TS_FULLY_PRESSED;
    stage_step(&stage, 400);
    ck_assert_double_eq_tol(stage_feet(&stage, "q").x - stage_feet(&stage, "p").x, 628, 3);
    stage_close(&stage);
}

TEST(a_brain_directs_it_and_shakes_only_the_picture)
{
    stage_actor("boss", "",
                "<sequence><camera show='self'/><shake amount='8' seconds='0.5'/><wait "
                "seconds='2'/><camera/><wait seconds='9'/></sequence>");
    Stage stage = filming("", 400, stage_object("boss", "", 900, 300, NULL));
    stage_step(&stage, 1);
    TsCamera *camera = ts_world_camera(stage.world);
    assert_near(ts_vec_length(camera->shaken), 8);
    stage_step(&stage, 118);
    ck_assert(camera->centre.x == 900 && ts_vec_is_zero(camera->shaken));
    stage_step(&stage, 120);
    ck_assert_double_eq_tol(camera->centre.x, 400, 13);
    stage_close(&stage);
}
