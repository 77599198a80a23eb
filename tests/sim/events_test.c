/* When the step raises each event, and who `other` is in it. */
#include "tests/support/stage.h"

/* `heard` counts an event, and `by` is the full health of its other, which tells them apart. */
static void listener(const char *components, const char *event, const char *nodes)
{
    stage_actor("a",
                stage_join("<variable name='heard' on-death='keep'/><variable name='by'/>",
                           components, NULL),
                stage_join("<when on='", event,
                           "'><add variable='heard'/><set variable='by' "
                           "value='other.health.max'/></when>",
                           nodes, NULL));
}

static Stage beside(const char *other, double y)
{
    stage_prefab("b", other);
    return stage_open(STAGE_FLAT, stage_join(stage_object("a", "a", 500, y, NULL),
                                             stage_object("b", "b", 500, 288, NULL),
                                             stage_object("hero", "p", 20, 288, NULL), NULL));
}

#define SAW                                                                                        \
    "<body kind='static' solid='false'/><health max='7'/><hitbox area='body' active='true'/>"
#define POST "<body kind='static' solid='false'/><health max='70'/>"
#define CRATE "<body gravity='2000'/><health max='5'/>"

TEST(each_event_comes_once_with_its_other)
{
    static const struct {
        const char *event, *components, *nodes, *other;
        double y, heard, by;
    } CASES[] = {
        {"spawned", "", "", POST, 288, 1, 0},
        {"spawned", "<health respawn='0.9'/>", "<damage amount='100'/>", POST, 288, 2, 0},
        {"entered", STAGE_RUNNER, "", POST, 288, 1, 70},
        {"touching", STAGE_RUNNER, "", POST, 288, 90, 70},
        {"left", STAGE_RUNNER, "<steer x='1'/>", POST, 288, 1, 70},
        {"interacted", STAGE_RUNNER, "", POST, 288, 0, 0},
        {"hit", "<hitbox/>", "<strike/>", POST, 280, 1, 70},
        {"hit", "<hitbox/>", "<strike/>", POST, 100, 0, 0},
        {"damaged", STAGE_RUNNER "<health/>", "", SAW, 288, 1, 7},
        {"died", STAGE_RUNNER "<health/>", "", SAW, 288, 0, 0},
        {"damaged", STAGE_RUNNER "<health max='9' linger='9'/>", "", SAW, 288, 0, 0},
        {"died", STAGE_RUNNER "<health max='9' linger='9'/>", "", SAW, 288, 1, 7},
        {"jumped", STAGE_RUNNER, "<sequence><jump/><wait seconds='9'/></sequence>", POST, 288, 1},
        {"landed", STAGE_RUNNER, "", POST, 288, 0, 0},
        {"landed", STAGE_RUNNER, "", POST, 200, 1, 0},
        {"landed", STAGE_RUNNER, "", "<body kind='static'/><health max='5'/>", 200, 1, 5},
        {"landed", STAGE_RUNNER, "", CRATE, 200, 1, 5},
        {"landed", STAGE_RUNNER, "<sequence><wait/><steer x='1'/></sequence>", CRATE, 200, 2, 0},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        listener(CASES[i].components, CASES[i].event, CASES[i].nodes);
        Stage stage = beside(CASES[i].other, CASES[i].y);
        stage_step(&stage, 90);
        double heard = stage_value(&stage, "a", "heard");
        double by = stage_value(&stage, "a", "by");
        ck_assert_msg(heard == CASES[i].heard && by == CASES[i].by,
                      "case %zu: %s came %g times by %g", i, CASES[i].event, heard, by);
        stage_close(&stage);
    }
}

TEST(a_press_of_interact_is_heard_once_and_only_in_touch)
{
    listener("<body kind='static' solid='false'/>", "interacted", "");
    Stage stage =
        stage_open(STAGE_FLAT, stage_join(stage_object("a", "a", 100, 288, NULL),
                                          stage_object("a", "far", 200, 288, NULL),
                                          stage_object("hero", "p", 100, 288, NULL), NULL));
    stage_hold(&stage, TS_ACTION_INTERACT, true);
    stage_step(&stage, 10);
    assert_value(&stage, "a", "heard * 1000 + by", 1100);
    assert_value(&stage, "far", "heard", 0);
    stage_close(&stage);
}

TEST(stepping_between_a_crate_and_level_ground_is_no_landing)
{
    listener(STAGE_RUNNER, "landed", "<steer x='1'/>");
    stage_prefab("crate", CRATE);
    Stage stage = stage_open("        |        |### ####|########",
                             stage_join(stage_object("a", "a", 60, 64, NULL),
                                        stage_object("crate", "", 112, 96, NULL),
                                        stage_object("hero", "p", 20, 64, NULL), NULL));
    stage_step(&stage, 60);
    assert_near(stage_feet(&stage, "a").x, 180);
    assert_value(&stage, "a", "heard", 0);
    stage_close(&stage);
}
