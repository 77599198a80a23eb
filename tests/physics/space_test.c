#include "sim/workspace.h"
#include "tests/support/stage.h"

static const char ROWS[] = "                    |"
                           "    ~   g   #       |"
                           "  =               /#";

static double ray_end(Stage *stage, TsStopped stopped, TsVec from, TsVec to)
{
    TsHit hit = {{.fraction = 1}};
    TsFilter filter = {stopped, UINT64_MAX, UINT64_MAX};
    ts_space_ray(&stage->world->work->space, &filter, from, to, &hit);
    return ts_vec_distance(from, to) * hit.impact.fraction;
}

TEST(materials_stop_bodies_shots_and_sight_separately)
{
    Stage stage = stage_open(ROWS, "");
    TsVec from = {10, 48};
    TsVec to = {630, 48};
    assert_near(ray_end(&stage, TS_STOPPED_AS_BODY, from, to), 118);
    assert_near(ray_end(&stage, TS_STOPPED_AS_SHOT, from, to), 246);
    assert_near(ray_end(&stage, TS_STOPPED_AS_SIGHT, from, to), 374);
    assert_near(ray_end(&stage, TS_STOPPED_NEVER, from, to), 620);
    stage_close(&stage);
}

TEST(a_ray_meets_one_way_ground_only_from_above_and_cannot_thread_a_seam)
{
    Stage stage = stage_open(ROWS, "");
    assert_near(ray_end(&stage, TS_STOPPED_AS_BODY, (TsVec){80, 10}, (TsVec){80, 90}), 54);
    assert_near(ray_end(&stage, TS_STOPPED_AS_BODY, (TsVec){80, 90}, (TsVec){80, 10}), 80);
    assert_near(ray_end(&stage, TS_STOPPED_AS_SIGHT, (TsVec){608, 10}, (TsVec){608, 200}), 54);
    stage_close(&stage);
}

TEST(a_cast_tells_what_it_met_and_an_area_what_is_in_it)
{
    Stage stage = stage_open(ROWS, stage_object("goal", "door", 480, 96, "body.solid=true"));
    TsSpace *space = &stage.world->work->space;
    TsFilter filter = {TS_STOPPED_AS_BODY, 1, 1};
    TsShape ball;
    ts_shape_circle(&ball, (TsVec){0, 0}, 10);
    TsHit hit;
    ck_assert(ts_space_cast(space, &filter, &ball, (TsVec){130, 80}, (TsVec){500, 0}, &hit));
    assert_near(130 + 500 * hit.impact.fraction, 454);
    ck_assert(ts_entity_equal(hit.piece.entity, stage_entity(&stage, "door")));

    filter.mask = 2;
    ck_assert(ts_space_cast(space, &filter, &ball, (TsVec){130, 80}, (TsVec){500, 0}, &hit));
    assert_near(130 + 500 * hit.impact.fraction, 592 - 10 * sqrt(2));
    assert_near(ts_vec_angle(hit.impact.normal), -135);
    ck_assert(hit.piece.cell.x == 18 && hit.piece.cell.y == 2);

    TsShape area;
    ts_shape_box(&area, (TsBox){{100, 20}, {384, 60}});
    ts_space_overlapping(space, &filter, &area, (TsVec){0, 0});
    ck_assert_uint_eq(space->pieces.count, 2);
    ck_assert_str_eq(ts_space_material(space, space->pieces.items[1].material)->name, "glass");
    stage_close(&stage);
}
