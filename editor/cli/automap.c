#include "editor/tools/automap.h"
#include "base/i18n.h"
#include "editor/cli/commands.h"

enum { RULES, OUT, SEED };

static const TsOption OPTIONS[] = {
    [RULES] = {"--rules", "FILE",
               N_("a list of rule maps, or one; without it, the rules that the editor would use")},
    [OUT] = {"-o", "OUT", N_("where to save the result, which may be MAP")},
    [SEED] = {"--seed", "N", N_("for the rules that choose at random; 0 without it")},
};

static bool automap_document(TsMapDocument *document, const TsArguments *arguments, uint64_t seed,
                             TsReport *report)
{
    const TsMap *map = ts_map_document_map(document);
    g_autofree char *path =
        arguments->values[RULES] ? g_strdup(arguments->values[RULES]) : ts_rules_locate(document);
    if (!path) {
        return ts_fail(report, map->file->path, 0,
                       _("there is no rules.txt beside the map; name the rules with --rules"));
    }
    g_autoptr(TsRules) rules =
        ts_rules_load(map->file->assets, NULL, path, map->file->path, report);
    g_autoptr(TsAutomapping) work = rules ? ts_automapping_new(rules, map, seed, report) : NULL;
    if (!work) {
        return false;
    }
    ts_automapping_run(work, (TsRect){0}, NULL, NULL);
    ts_automapping_apply(work, document, report);
    if (ts_automapping_locked_layer(work)) {
        ts_warn(report, map->file->path, 0, _("the layer \"%s\" is locked, so rules left it alone"),
                ts_automapping_locked_layer(work));
    }
    return !ts_report_errors(report) && ts_tiled_save(map->file, arguments->values[OUT], report);
}

static TsExitStatus automap(const TsArguments *arguments, TsFiles *files, TsReport *report)
{
    const TsUsage *usage = &TS_AUTOMAP_COMMAND.usage;
    guint64 seed = 0;
    if (!arguments->values[OUT]) {
        return ts_options_refuse(usage, _("-o is needed"));
    }
    if (arguments->values[SEED] &&
        !g_ascii_string_to_unsigned(arguments->values[SEED], 10, 0, G_MAXUINT64, &seed, NULL)) {
        return ts_options_refuse(usage, _("the seed must be a whole number, 0 or more"));
    }
    TsAssets *assets = ts_assets_new(files);
    TsMap *map = ts_map_load(assets, arguments->operands[0], report);
    TsMapDocument *document = map ? ts_map_document_new(map, true) : NULL;
    bool done = document && automap_document(document, arguments, seed, report);
    g_clear_object(&document);
    ts_assets_free(assets);
    return done ? TS_EXIT_DONE : TS_EXIT_PROBLEMS;
}

const TsSubcommand TS_AUTOMAP_COMMAND = {
    .name = "automap",
    .usage =
        {
            .program = "tilestage-cli automap",
            .operands = "MAP -o OUT",
            .summary = N_("Applies Tiled's automapping rules to a map."),
            .least_operands = 1,
            .most_operands = 1,
            .options = OPTIONS,
            .option_count = TS_COUNT(OPTIONS),
        },
    .run = automap,
};
