/* Runs. */
#include "sim/run.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TsReport report = {0};
    TsFiles *files = ts_files_new("");
    ts_files_overlay(files, "/a.run", data, size);
    TsRun *run = ts_run_read(files, "/a.run", &report);
    fuzz_require(!run == (ts_report_errors(&report) > 0), "there is a run or an error");
    for (size_t i = 0; run && i < run->lines.count; i++) {
        const TsRunLine *line = &run->lines.items[i];
        fuzz_require(line->tick >= (i ? line[-1].tick : 0), "the lines are in order");
        fuzz_require(line->player >= 0 && line->player < TS_MOST_PLAYERS, "the player exists");
    }
    ts_run_free(run);
    ts_files_free(files);
    ts_report_free(&report);
    return 0;
}
