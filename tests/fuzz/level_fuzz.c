/* Projects, prefabs, brains and what a map means to the game. The input takes the place of one file
 * of a small project, which is then played. */
#include "asset/assets.h"
#include "sim/runner.h"
#include "tests/fuzz/fuzz.h"

enum { STEPS = 20 };

/* The input replaces the first file whose root it seems to have. */
static const char *const PROJECT[][3] = {
    {"<prefab", "/p/thing.prefab",
     "<prefab version='1'><mover kind='top-down'/><health/><hitbox/><sprite/>"
     "<brain source='thing.brain'/></prefab>"},
    {"<brain", "/p/thing.brain", "<brain version='1'/>"},
    {"<project", "/p/project.tilestage",
     "<project version='1'><game map='level.tmx' player='thing'/><limits "
     "entities='200'/></project>"},
    {"", "/p/level.tmx",
     "<map orientation='orthogonal' width='4' height='3' tilewidth='32' tileheight='32'>"
     "<objectgroup name='collision'><object id='1' y='64'><polygon points='0,0 90,-9 99,30'/>"
     "</object><object type='thing' x='30' y='50'/><object type='thing' x='50' y='50'><properties>"
     "<property name='tags.names' value='player'/></properties></object></objectgroup></map>"},
};

static void overlay_project(TsFiles *files, const uint8_t *data, size_t size)
{
    char *text = ts_strndup((const char *)data, size);
    bool placed = false;
    for (size_t i = 0; i < TS_COUNT(PROJECT); i++) {
        bool here = !placed && strstr(text, PROJECT[i][0]);
        ts_files_overlay(files, PROJECT[i][1], here ? (const void *)data : PROJECT[i][2],
                         here ? size : strlen(PROJECT[i][2]));
        placed |= here;
    }
    free(text);
}

static uint64_t play(TsWorld *world)
{
    TsCommands commands = {{{.actions = {[TS_ACTION_RIGHT] = TS_FULLY_PRESSED}}}};
    for (int step = 0; step < STEPS; step++) {
        commands.players[0].actions[TS_ACTION_JUMP + step % 3] ^= TS_FULLY_PRESSED;
        ts_world_step(world, &commands, NULL, NULL);
    }
    TsEcsRows rows = ts_ecs_holders(&world->ecs, TS_POSITION);
    const TsVec *positions = ts_ecs_column(&world->ecs, TS_POSITION);
    for (uint32_t row = 0; row < rows.count; row++) {
        fuzz_require(isfinite(positions[row].x) && isfinite(positions[row].y), "places are finite");
    }
    uint64_t hash = ts_world_hash(world);
    ts_world_free(world);
    return hash;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TsReport report = {0};
    TsFiles *files = ts_files_new("share/tilestage/standard");
    TsAssets *assets = ts_assets_new(files);
    overlay_project(files, data, size);
    TsWorld *world = ts_runner_launch(files, assets, &(TsLaunch){"/p/project.tilestage"}, &report);
    fuzz_require(!world == (ts_report_errors(&report) > 0), "there is a world or an error");
    if (world) {
        TsWorld *snapshot = ts_world_clone(world);
        uint64_t hash = play(world);
        fuzz_require(play(snapshot) == hash, "a snapshot comes to the same end");
    }
    ts_assets_free(assets);
    ts_files_free(files);
    ts_report_free(&report);
    return 0;
}
