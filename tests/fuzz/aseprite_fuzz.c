/* The JSON that Aseprite exports beside a sprite sheet. */
#include "editor/document/aseprite.h"
#include "tests/fuzz/tiled.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TsFiles *files = fuzz_tiled_files();
    ts_files_overlay(files, "/f/tiles.json", data, size);
    TsAssets *assets = ts_assets_new(files);
    TsReport report = {0};
    TsDocument *document = ts_aseprite_tileset(assets, "/f/tiles.json", "/f/new.tsx", &report);
    fuzz_require(document || report.problems.count, "a refusal gives a cause");
    g_clear_object(&document);
    ts_report_free(&report);
    ts_assets_free(assets);
    ts_files_free(files);
    return 0;
}
