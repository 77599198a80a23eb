#include "draw/insight.h"

#include "asset/assets.h"
#include "tests/support/stage.h"

typedef struct Tally {
    int outlines, ways, letters;
    TsBox largest; /* of the outlines */
} Tally;

static Tally tally(const Stage *stage, TsBox seen)
{
    TsTextStyle labels = {ts_assets_font(stage->assets, TS_DEFAULT_FONT, NULL, NULL, 0), 10,
                          TS_WHITE};
    TsDrawList list = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    ts_draw_insight(&list, stage->world, seen, labels);
    Tally result = {0};
    for (size_t i = 0; i < list.commands.count; i++) {
        const TsDrawCommand *command = &list.commands.items[i];
        if (command->kind == TS_DRAW_QUAD) {
            result.letters += command->color == TS_WHITE;
            continue;
        }
        const TsVec *points = list.points.items + command->path.first;
        if (ts_vec_distance(points[0], points[command->path.count - 1]) > 0) {
            result.ways++;
            continue;
        }
        TsBox box = ts_box_including((TsBox){points[0], points[0]}, points[2]);
        result.outlines++;
        result.largest = ts_box_size(box).y > ts_box_size(result.largest).y ? box : result.largest;
    }
    ts_draw_free(&list);
    return result;
}

TEST(it_shows_what_is_in_view_and_a_hit_box_only_while_it_strikes)
{
    Stage stage =
        stage_open("      |      |      | #    ", stage_object("hero", "p", 48, 96, NULL));
    TsBox all = {{1, 1}, {190, 127}};
    stage_step(&stage, 2);
    Tally idle = tally(&stage, all);
    ck_assert(idle.outlines == 3 && idle.ways == 0 && idle.letters == (int)strlen("idle"));
    ck_assert_int_eq(tally(&stage, (TsBox){{120, 1}, {190, 127}}).outlines, 0);
    stage_tap(&stage, TS_ACTION_ATTACK);
    stage_step(&stage, 2);
    assert_near(ts_box_size(tally(&stage, all).largest).y, 150);
    stage_close(&stage);
}

TEST(it_shows_the_way_that_an_agent_means_to_go)
{
    stage_brain("seek",
                "<machine initial='a'><state name='a'><navigate to='player'/></state></machine>");
    stage_prefab("seeker", "<body width='8' height='8'/><mover kind='top-down' speed='9'/><brain "
                           "source='seek.brain'/>");
    Stage stage = stage_open("  #  |  #  |     ",
                             stage_join(stage_object("walker", "p", 16, 20, NULL),
                                        stage_object("seeker", "s", 140, 20, NULL), NULL));
    stage_step(&stage, 10);
    ck_assert_int_eq(tally(&stage, (TsBox){{1, 1}, {159, 95}}).ways, 1);
    stage_close(&stage);
}
