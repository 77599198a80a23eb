/* Lua scripts: the rewriting of their operators, the library, and the budgets. */
#include "brain/script.h"
#include "tests/fuzz/fuzz.h"

static void ignore(void *context, const char *text)
{
    (void)context;
    (void)text;
}

static TsScriptResult run_anew(const TsScript *script)
{
    TsScriptHost *host = ts_script_host_new(NULL);
    TsScriptResult result = ts_script_run(host, script, &(TsRandom){1}, NULL);
    ts_script_host_free(host);
    return result;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TsBuffer source = {0};
    TsArena arena = {0};
    TsReport report = {0};
    ts_buffer_append(&source, data, size);
    const TsScript *script = ts_script_compile(&source, "s.lua", ignore, NULL, &arena, &report);
    fuzz_require(!script == (ts_report_errors(&report) > 0), "there is a script or an error");
    if (script) {
        TsScriptResult first = run_anew(script);
        TsScriptResult second = run_anew(script);
        fuzz_require(first.failed == second.failed &&
                         first.returned_truth == second.returned_truth &&
                         strcmp(first.message, second.message) == 0,
                     "another interpreter gives the same result");
    }
    ts_report_free(&report);
    ts_arena_free(&arena);
    ts_buffer_free(&source);
    return 0;
}
