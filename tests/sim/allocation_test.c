#include "tests/support/allocations.h"
#include "tests/support/stage.h"

TEST(a_steady_stream_of_bullets_and_its_snapshots_allocate_nothing)
{
    stage_prefab("bullet", "<body shape='circle' width='4'/><mover kind='ballistic' speed='120'/>"
                           "<shot ricochets='1' range='200'/><hitbox damage='0'/>");
    stage_prefab("gun", "<emitter prefab='bullet' count='20' spread='360' spin='6' cooldown='0'/>");
    Stage stage = stage_open("        |        |     #  |        |        ",
                             stage_join(stage_object("walker", "p", 30, 30, "health.grace=0"),
                                        stage_object("gun", "gun", 100, 80, NULL), NULL));
    TsWorld *snapshot = ts_world_clone(stage.world);
    for (int pass = 0; pass < 2; pass++) {
        test_take_allocations();
        for (int tick = 0; tick < 300; tick++) {
            stage_step(&stage, 1);
            ts_world_copy(snapshot, stage.world);
        }
        size_t allocations = test_take_allocations();
        ck_assert(pass ? allocations == 0 : allocations > 0);
    }
    ck_assert_uint_gt(stage_count(&stage, "bullet", NULL, 0), 1000);
    ts_world_free(snapshot);
    stage_close(&stage);
}
