/* Automapping's lists of rules, and its rule maps, which are then tried on a small map. */
#include "editor/tools/automap.h"
#include "tests/fuzz/tiled.h"

static const char MAP[] =
    "<map width='3' height='2' tilewidth='8' tileheight='8'>"
    "<tileset firstgid='1' source='tiles.tsx'/><layer name='set' width='3' height='2'>"
    "<data encoding='csv'>1,2,0,0,1,1</data></layer></map>";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *path = size && data[0] == '<' ? "/f/rules.tmx" : "/f/rules.txt";
    TsFiles *files = fuzz_tiled_files();
    ts_files_overlay(files, "/f/map.tmx", MAP, strlen(MAP));
    ts_files_overlay(files, path, data, size);
    TsAssets *assets = ts_assets_new(files);
    TsReport report = {0};
    TsMap *map = ts_map_load(assets, "/f/map.tmx", NULL);
    TsRules *rules = ts_rules_load(assets, NULL, path, "/f/map.tmx", &report);
    TsAutomapping *work = rules ? ts_automapping_new(rules, map, 0, &report) : NULL;
    fuzz_require(work || ts_report_errors(&report), "a refusal gives a cause");
    if (work) {
        ts_automapping_run(work, (TsRect){0}, NULL, NULL);
    }
    g_clear_pointer(&work, ts_automapping_free);
    g_clear_pointer(&rules, ts_rules_free);
    ts_tiled_free(map->file);
    ts_report_free(&report);
    ts_assets_free(assets);
    ts_files_free(files);
    return 0;
}
