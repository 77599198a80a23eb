/* Clips, markers, sockets, the boxes of frames, and children. */
#include "sim/look.h"
#include "tests/support/stage.h"

#define FIELD "          |          |          |          |          |          "

/* Frames are 32×32. `swing` shows tile 1 for 100 ms, then tile 2 for 50 ms. */
static const char SHEET[] =
    "<tileset name='s' tilewidth='32' tileheight='32'><image source=':/tilesets/meadow.png'/>"
    "<tile id='0' type='idle'><objectgroup><object name='hand' x='26' y='10'><point/></object>"
    "<object type='hurt' x='0' y='0' width='8' height='8'/></objectgroup></tile>"
    "<tile id='1' type='swing'><animation><frame tileid='1' duration='100'/>"
    "<frame tileid='2' duration='50'/></animation></tile>"
    "<tile id='2'><properties><property name='marker' value='whoosh'/></properties><objectgroup>"
    "<object type='hit' x='32' y='8' width='30' height='16'/></objectgroup></tile>"
    "<tile id='3' type='fall'><properties><property name='loop' type='bool' value='false'/>"
    "</properties><animation><frame tileid='3' duration='100'/><frame tileid='4' duration='100'/>"
    "</animation></tile><tile id='5' type='idle-up'/></tileset>";

static Stage with_knight(const char *prefab, const char *overrides, const char *others)
{
    test_write("s.tsx", SHEET);
    stage_prefab_over("knight", "<body solid='false'/><sprite sheet='s.tsx'/>", prefab);
    return stage_open(FIELD,
                      stage_join(stage_object("walker", "p", 8, 14, NULL),
                                 stage_object("knight", "k", 100, 116, overrides), others, NULL));
}

static uint32_t tile_shown(const Stage *stage)
{
    TsLook look;
    ck_assert(ts_look_of_entity(stage->world, stage_entity(stage, "k"), &look));
    return look.frame->tile;
}

TEST(clips_loop_or_hold_their_last_frame)
{
    Stage stage = with_knight("", "sprite.clip=swing", NULL);
    for (int tick = 0; tick < 90; tick++) {
        stage_step(&stage, 1);
        ck_assert_uint_eq(tile_shown(&stage), tick % 9 < 6 ? 1 : 2);
    }
    stage_close(&stage);

    stage = with_knight("", "sprite.clip=fall;sprite.speed=2", NULL);
    for (int tick = 0; tick < 30; tick++) {
        stage_step(&stage, 1);
        ck_assert_uint_eq(tile_shown(&stage), tick < 3 ? 3 : 4);
    }
    stage_close(&stage);

    stage = with_knight("", "pose.aim=-90", NULL);
    ck_assert_uint_eq(tile_shown(&stage), 5);
    stage_close(&stage);
}

TEST(markers_and_ends_are_events_even_when_frames_are_skipped)
{
    stage_brain("k", "<machine><state name='a'><transition to='wrong' on='marker' name='step'/>"
                     "<transition to='b' on='marker' name='whoosh'/></state>"
                     "<state name='b'><transition to='c' on='animation-end'/></state>"
                     "<state name='c'/><state name='wrong'/></machine>");
    Stage stage = with_knight("<brain source='k.brain'/>", "sprite.clip=swing", NULL);
    ck_assert_int_eq(stage_await(&stage, "k", "b", 20), 7);
    ck_assert_int_eq(stage_await(&stage, "k", "c", 20), 3);
    stage_close(&stage);

    stage = with_knight("<brain source='k.brain'/>", "sprite.clip=swing;sprite.speed=10", NULL);
    ck_assert_int_eq(stage_await(&stage, "k", "c", 20), 2);
    stage_close(&stage);
}

TEST(a_frames_hit_box_strikes_once_each_showing_and_mirrors)
{
    stage_prefab("post", "<body width='10' height='10' solid='false'/><health/>");
    const char *posts = stage_join(stage_object("post", "right", 140, 105, NULL),
                                   stage_object("post", "left", 60, 105, NULL), NULL);
    for (int left = 0; left < 2; left++) {
        Stage stage = with_knight("<hitbox area='frame'/><sprite clip='swing'/>",
                                  left ? "pose.facing=left" : NULL, posts);
        stage_step(&stage, 6);
        assert_near(stage_health(&stage, left ? "left" : "right"), 100);
        stage_step(&stage, 12);
        assert_near(stage_health(&stage, left ? "left" : "right"), 80);
        assert_near(stage_health(&stage, left ? "right" : "left"), 100);
        stage_close(&stage);
    }
}

TEST(a_frames_hurt_box_replaces_the_body)
{
    stage_prefab("thorn",
                 "<body width='4' height='4' solid='false'/><hitbox area='body' active='true'/>");
    for (int on_head = 0; on_head < 2; on_head++) {
        Stage stage = with_knight("<health/>", NULL,
                                  stage_object("thorn", "t", 88, on_head ? 90 : 110, NULL));
        stage_step(&stage, 1);
        assert_near(stage_health(&stage, "k"), on_head ? 90 : 100);
        stage_close(&stage);
    }
}

static void assert_at(const Stage *stage, const char *name, double x, double y)
{
    assert_near(stage_feet(stage, name).x, x);
    assert_near(stage_feet(stage, name).y, y);
}

TEST(children_follow_sockets_that_mirror_and_turn)
{
    stage_prefab("gem", "");
    stage_prefab("sword", "<child prefab='gem' name='gem' x='20'/>");
    const char *knight =
        "<child prefab='sword' name='sword' socket='hand' x='2'/><velocity y='60'/>";
    Stage stage = with_knight(knight, NULL, NULL);
    assert_at(&stage, "sword", 112, 94);
    stage_step(&stage, 10);
    assert_at(&stage, "gem", 132, 104);
    ((TsPose *)stage_component(&stage, "k", TS_POSE))->facing = TS_FACING_LEFT;
    stage_step(&stage, 1);
    assert_at(&stage, "sword", 88, 105);
    assert_at(&stage, "gem", 68, 105);
    *(TsPose *)stage_component(&stage, "k", TS_POSE) = (TsPose){.angle = 90};
    stage_step(&stage, 1);
    assert_at(&stage, "gem", 106, 144);

    ts_ecs_destroy(&stage.world->ecs, stage_entity(&stage, "k"));
    stage_step(&stage, 1);
    ck_assert_uint_eq(stage.world->ecs.alive, 1);
    stage_close(&stage);
}
