#include "editor/tools/merge.h"
#include "base/i18n.h"
#include "editor/cli/commands.h"
#include "map/file.h"

enum { OUT, PATH };

static const TsOption OPTIONS[] = {
    [OUT] = {"-o", "OUT", N_("where to save the result, which may be OURS")},
    [PATH] = {"--path", "MAP", N_("the map's real name, when OUT is a temporary file")},
};

/* Tiled goes by the name. */
static void heed_name(const char *out, const TsBuffer *result, TsReport *report)
{
    size_t start = 0;
    while (start < result->size && result->data[start] != '{' && result->data[start] != '<') {
        start++;
    }
    bool json = result->data[start] == '{';
    if (ts_tiled_has_extension(out) && ts_tiled_is_json_name(out) != json) {
        ts_warn(report, out, 0, _("the result is %s as ours is, whatever its name says"),
                json ? "JSON" : "XML");
    }
}

static TsExitStatus merge(const TsArguments *arguments, TsFiles *files, TsReport *report)
{
    const char *out = arguments->values[OUT];
    if (!out) {
        return ts_options_refuse(&TS_MERGE_COMMAND.usage, _("-o is needed"));
    }
    const char *home = arguments->values[PATH] ? arguments->values[PATH] : out;
    TsBuffer result = {0};
    TsMergeOutcome outcome = ts_merge_maps(files, arguments->operands, home, &result, report);
    bool saved = outcome != TS_MERGE_REFUSED && ts_disk_write_buffer(out, &result, report);
    if (saved) {
        heed_name(out, &result, report);
    }
    ts_buffer_free(&result);
    if (saved && outcome == TS_MERGE_CONFLICTED) {
        ts_report_add(report, TS_ERROR, home, 0,
                      _("their side of the conflicts above is not merged; all else is"));
    }
    return saved && outcome == TS_MERGE_CLEAN ? TS_EXIT_DONE : TS_EXIT_PROBLEMS;
}

const TsSubcommand TS_MERGE_COMMAND = {
    .name = "merge",
    .usage =
        {
            .program = "tilestage-cli merge",
            .operands = "BASE OURS THEIRS -o OUT",
            .summary = N_("Merges two people's changes to a map, also as a git merge driver."),
            .least_operands = TS_MERGE_SIDES,
            .most_operands = TS_MERGE_SIDES,
            .options = OPTIONS,
            .option_count = TS_COUNT(OPTIONS),
        },
    .run = merge,
};
