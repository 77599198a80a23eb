#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/cli/commands.h"
#include "map/map.h"

static const TsOption OPTIONS[] = {
    {"--encoding", "csv|xml|base64|zlib|gzip|zstd", N_("how to store tile layers")},
};

/* In the order of TsCellEncoding. */
static const char *const ENCODINGS[] = {"csv", "xml", "base64", "zlib", "gzip", "zstd"};

/* By TsTiledKind. */
static const char *const EXTENSIONS[][2] = {
    {".tmx", ".tmj"}, {".tsx", ".tsj"}, {".tx", ".tj"}, {".world"}, {".tiled-project"},
};

static bool suits(const char *path, TsTiledKind kind)
{
    const char *const *own = EXTENSIONS[kind];
    return !ts_tiled_has_extension(path) || ts_path_has_extension(path, own[0]) ||
           (own[1] && ts_path_has_extension(path, own[1]));
}

static bool names_format(const char *path)
{
    return ts_tiled_has_extension(path) || ts_path_has_extension(path, ".json") ||
           ts_path_has_extension(path, ".xml") || ts_disk_kind(path) == TS_FILE_OTHER;
}

static TsExitStatus save(TsTiledFile *file, const char *path, const TsCellEncoding *encoding,
                         TsReport *report)
{
    if (!suits(path, file->kind)) {
        return ts_options_refuse(&TS_CONVERT_COMMAND.usage,
                                 _("\"%s\" is named like another kind of file; end it in %s"), path,
                                 EXTENSIONS[file->kind][0]);
    }
    if (encoding && file->kind == TS_TILED_MAP) {
        ts_map_set_encoding(file->root, *encoding);
    }
    return ts_tiled_save(file, path, report) ? TS_EXIT_DONE : TS_EXIT_PROBLEMS;
}

static TsExitStatus convert(const TsArguments *arguments, TsFiles *files, TsReport *report)
{
    const TsUsage *usage = &TS_CONVERT_COMMAND.usage;
    const char *target = arguments->operands[1];
    const char *wanted = arguments->values[0];
    TsCellEncoding encoding = 0;
    while (wanted && !ts_equal(wanted, ENCODINGS[encoding])) {
        if (++encoding == TS_COUNT(ENCODINGS)) {
            return ts_options_refuse(usage, _("unknown encoding \"%s\""), wanted);
        }
    }
    if (!names_format(target)) {
        return ts_options_refuse(usage, _("cannot tell a format from the name \"%s\""), target);
    }
    if (encoding == TS_CELLS_XML && ts_tiled_is_json_name(target)) {
        return ts_options_refuse(usage, _("JSON has no xml encoding"));
    }
    TsAssets *assets = ts_assets_new(files);
    TsTiledFile *file = ts_tiled_load(assets, arguments->operands[0], TS_TILED_ANY, report);
    TsExitStatus status = file && !ts_report_errors(report)
                              ? save(file, target, wanted ? &encoding : NULL, report)
                              : TS_EXIT_PROBLEMS;
    ts_tiled_free(file);
    ts_assets_free(assets);
    return status;
}

const TsSubcommand TS_CONVERT_COMMAND = {
    .name = "convert",
    .usage =
        {
            .program = "tilestage-cli convert",
            .operands = "IN OUT",
            .summary =
                N_("Saves a map, tileset, template or world in the format that OUT's name means."),
            .least_operands = 2,
            .most_operands = 2,
            .options = OPTIONS,
            .option_count = TS_COUNT(OPTIONS),
        },
    .run = convert,
};
