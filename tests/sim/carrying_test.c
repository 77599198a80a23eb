/* Platforms and crates, which carry, push and crush. */
#include "tests/support/stage.h"

#define SKY "                    |"
#define FLOOR "####################"
#define FLAT SKY SKY SKY SKY SKY SKY SKY SKY SKY FLOOR /* its ground is at y = 288 */

static const char *hero(double x, double y)
{
    return stage_object("hero", "p", x, y, NULL);
}

static const char *crate(const char *name, double x, double y)
{
    stage_prefab("crate", "<body gravity='1960'/>");
    return stage_object("crate", name, x, y, NULL);
}

/* 96×16, with its centre on the first point of `line`, whose x is counted from 100. */
static const char *lift(double y, const char *line, const char *overrides)
{
    stage_prefab("lift", "<body kind='platform' width='96' height='16'/>"
                         "<mover kind='path' speed='90' path='7'/>");
    return stage_join("<object id='7' x='100' y='0'><polyline points='", line, "'/></object>",
                      stage_object("lift", "lift", 100, y + 8, overrides), NULL);
}

static void assert_riding(const Stage *stage, double height)
{
    assert_near(stage_feet(stage, "p").x, stage_feet(stage, "lift").x);
    assert_near(stage_feet(stage, "p").y, stage_feet(stage, "lift").y - height);
    assert_state(stage, "p", "idle");
}

#define TOUR "0,208 180,208 180,118"

TEST(a_platform_carries_its_rider_there_and_back)
{
    Stage stage = stage_open(FLAT, stage_join(lift(208, TOUR, NULL), hero(100, 200), NULL));
    for (int tick = 1; tick <= 360; tick++) {
        stage_step(&stage, 1);
        assert_riding(&stage, 16);
        if (tick == 180) {
            assert_near(ts_vec_distance(stage_feet(&stage, "lift"), (TsVec){280, 126}), 0);
        }
    }
    assert_near(stage_feet(&stage, "p").x, 100);
    stage_close(&stage);
}

TEST(a_rider_is_carried_through_a_hit_stop)
{
    Stage stage = stage_open(FLAT, stage_join(lift(208, TOUR, NULL), hero(100, 200), NULL));
    ts_ecs_add(&stage.world->ecs, stage_entity(&stage, "p"), TS_FROZEN, &(TsFrozen){300});
    for (int tick = 0; tick < 360; tick++) {
        stage_step(&stage, 1);
        assert_riding(&stage, 16);
    }
    stage_close(&stage);
}

TEST(crates_on_a_platform_carry_their_rider)
{
    Stage stage =
        stage_open(FLAT, stage_join(hero(100, 136), crate("b", 100, 168), crate("a", 100, 200),
                                    lift(208, "0,208 180,208 180,150", "mover.pause=0.1"), NULL));
    stage_step(&stage, 2);
    double behind = stage_feet(&stage, "lift").x - stage_feet(&stage, "p").x;
    for (int tick = 0; tick < 400; tick++) {
        stage_step(&stage, 1);
        assert_near(stage_feet(&stage, "p").x, stage_feet(&stage, "lift").x - behind);
        assert_near(stage_feet(&stage, "p").y, stage_feet(&stage, "lift").y - 80);
        assert_state(&stage, "p", "idle");
    }
    stage_close(&stage);
}

TEST(a_platform_that_is_a_child_carries_too)
{
    stage_prefab("deck", "<body kind='platform' width='96' height='16'/>");
    stage_prefab("ship", "<velocity x='60' y='-20'/><child prefab='deck' name='lift' y='8'/>");
    Stage stage = stage_open(
        FLAT, stage_join(stage_object("ship", "s", 100, 200, NULL), hero(100, 200), NULL));
    stage_step(&stage, 60);
    assert_near(stage_feet(&stage, "p").x, 160);
    assert_riding(&stage, 16);
    stage_close(&stage);
}

TEST(a_sinking_one_way_platform_can_be_dropped_through)
{
    Stage stage = stage_open(
        FLAT, stage_join(lift(60, "0,60 0,260", "body.material=one-way"), hero(100, 52), NULL));
    stage_step(&stage, 5);
    stage_hold(&stage, TS_ACTION_DOWN, true);
    stage_tap(&stage, TS_ACTION_JUMP);
    stage_step(&stage, 40);
    assert_near(stage_feet(&stage, "p").y, 288);
    stage_close(&stage);
}

TEST(a_platform_crushes_without_pressing_into_the_floor)
{
    Stage stage =
        stage_open(FLAT, stage_join(lift(208, "0,208 0,280", NULL), hero(100, 288), NULL));
    ck_assert_int_eq(stage_await(&stage, "p", "dead", 100), 23);
    for (int tick = 0; tick < 15; tick++) {
        stage_step(&stage, 1);
        assert_near(stage_feet(&stage, "p").y, 288);
    }
    stage_close(&stage);
}

TEST(a_platform_pushes_uphill_without_crushing)
{
    const char *hill =
        SKY SKY SKY SKY SKY SKY SKY "       /############|      /#############|" FLOOR;
    Stage stage = stage_open(
        hill, stage_join(lift(270, "0,270 200,270", "body.height=200"), hero(170, 288), NULL));
    stage_step(&stage, 100);
    assert_near(stage_health(&stage, "p"), 100);
    assert_near(stage_feet(&stage, "p").x, 250 + 48 + 12);
    assert_near(stage_feet(&stage, "p").y, 224);
    stage_close(&stage);
}

TEST(a_platform_crushes_with_a_crate_between)
{
    Stage stage =
        stage_open("        |        |        |        ",
                   stage_join(lift(100, "0,100 200,100", NULL), crate("c", 180, 116),
                              stage_object("hero", "p", 244, 120, "body.gravity=0"), NULL));
    ((TsBody *)stage_component(&stage, "c", TS_BODY))->gravity = 0;
    ck_assert_int_eq(stage_await(&stage, "p", "dead", 100), 37);
    stage_close(&stage);
}

TEST(a_stack_of_crates_neither_sinks_nor_bobs)
{
    const char *objects = hero(300, 288);
    for (int i = 0; i < 8; i++) {
        objects = stage_join(objects,
                             crate(test_own(ts_format("c%d", i)), 100 + i % 3, 280 - 33 * i), NULL);
    }
    Stage stage = stage_open(FLAT, objects);
    stage_step(&stage, 60);
    for (int tick = 0; tick < 60; tick++) {
        stage_step(&stage, 1);
        assert_near(stage_feet(&stage, "c7").y, 288 - 7 * 32);
        assert_near(stage_velocity(&stage, "c7").y, 0);
    }
    stage_close(&stage);
}

TEST(a_row_of_crates_stops_at_the_wall)
{
    Stage stage = stage_open(FLAT, stage_join(hero(400, 288), crate("a", 450, 288),
                                              crate("b", 490, 288), crate("c", 530, 288), NULL));
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 120);
    assert_near(stage_feet(&stage, "p").x, 640 - 3 * 32 - 12);
    assert_near(stage_velocity(&stage, "p").x, 0);
    assert_near(stage_velocity(&stage, "b").x, 0);
    stage_close(&stage);
}

TEST(a_hero_pushes_a_crate_to_the_wall_and_stands_on_it)
{
    stage_prefab("crate", "<body gravity='1960'/>");
    Stage stage = stage_open("     #|     #|     #|     #|     #|     #|######",
                             stage_join(stage_object("hero", "p", 20, 192, NULL),
                                        stage_object("crate", "c", 80, 192, NULL), NULL));
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 60);
    assert_near(stage_feet(&stage, "c").x, 144);
    assert_near(stage_feet(&stage, "p").x, 116);
    stage_tap(&stage, TS_ACTION_JUMP);
    stage_step(&stage, 60);
    for (int tick = 0; tick < 10; tick++) {
        stage_step(&stage, 1);
        assert_near(stage_feet(&stage, "p").y, 160);
        assert_near(stage_feet(&stage, "c").y, 192);
        assert_state(&stage, "p", "run");
    }
    stage_tap(&stage, TS_ACTION_JUMP);
    assert_state(&stage, "p", "jump");
    stage_close(&stage);
}

TEST(a_body_that_falls_out_of_the_map_disturbs_no_other)
{
    Stage stage =
        stage_open("      |      |      |###   ",
                   stage_join(crate("lost", 150, 40), crate("c", 48, 96), hero(48, 64), NULL));
    stage_step(&stage, 2);
    for (int tick = 0; tick < 60; tick++) {
        stage_step(&stage, 1);
        ck_assert(stage_grounded(&stage, "p"));
    }
    ck_assert_uint_eq(stage_count(&stage, "crate", NULL, 0), 1);
    stage_close(&stage);
}
