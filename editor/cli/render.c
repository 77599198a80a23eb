#include "base/i18n.h"
#include "base/number.h"
#include "editor/cli/commands.h"
#include "editor/paint/picture.h"

static const TsOption OPTIONS[] = {
    {"--scale", "F", N_("multiply the picture's size by F")},
};

static bool save_picture(const TsMap *map, double scale, const char *path, TsReport *report)
{
    TsImage picture = {0};
    if (!ts_paint_map_picture(map, scale, &picture, report)) {
        return false;
    }
    TsBuffer png = {0};
    ts_image_encode_png(&picture, &png);
    ts_image_release(&picture);
    bool saved = ts_disk_write_buffer(path, &png, report);
    ts_buffer_free(&png);
    return saved;
}

static TsExitStatus render(const TsArguments *arguments, TsFiles *files, TsReport *report)
{
    const TsUsage *usage = &TS_RENDER_COMMAND.usage;
    const char *target = arguments->operands[1];
    double scale = 1;
    if (arguments->values[0] && !(ts_parse_number(arguments->values[0], &scale) && scale > 0)) {
        return ts_options_refuse(usage, _("the scale must be a number above 0, not \"%s\""),
                                 arguments->values[0]);
    }
    if (ts_tiled_has_extension(target)) {
        return ts_options_refuse(usage, _("\"%s\" is not the name of a picture"), target);
    }
    TsAssets *assets = ts_assets_new(files);
    TsMap *map = ts_map_load(assets, arguments->operands[0], report);
    bool done = map && !ts_report_errors(report) && save_picture(map, scale, target, report);
    ts_map_free(map);
    ts_assets_free(assets);
    return done ? TS_EXIT_DONE : TS_EXIT_PROBLEMS;
}

const TsSubcommand TS_RENDER_COMMAND = {
    .name = "render",
    .usage =
        {
            .program = "tilestage-cli render",
            .operands = "MAP OUT.png",
            .summary = N_("Draws a whole map as a PNG image."),
            .least_operands = 2,
            .most_operands = 2,
            .options = OPTIONS,
            .option_count = TS_COUNT(OPTIONS),
        },
    .run = render,
};
