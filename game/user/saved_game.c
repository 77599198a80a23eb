#include "game/user/saved_game.h"

#include "base/i18n.h"
#include "base/path.h"
#include "sim/progress_take.h"

#define FILE_NAME "saved-game.xml"

typedef struct Loading {
    const TsProject *project;
    TsProgress *progress;
} Loading;

static bool read_file(TsBuffer *content, const char *path, void *context, TsReport *report)
{
    Loading *loading = context;
    /* The progress judges its own version. */
    TsXml *xml = ts_store_parse(content, path, "progress", INT32_MAX, report);
    TsProgress *progress = xml ? ts_progress_read(xml->root, path, report) : NULL;
    char *map = progress ? ts_path_join(loading->project->folder, progress->map) : NULL;
    if (map && ts_files_kind(loading->project->files, map) != TS_FILE_REGULAR) {
        ts_report_add(report, TS_ERROR, path, xml->root->line, _("the game has no map %s"),
                      progress->map);
        ts_progress_free(progress);
        progress = NULL;
    }
    free(map);
    ts_xml_free(xml);
    loading->progress = progress;
    return progress != NULL;
}

TsProgress *ts_saved_game_read(TsStore *store, const TsProject *project, TsReport *report)
{
    Loading loading = {project};
    ts_store_read(store, FILE_NAME, read_file, &loading, report);
    return loading.progress;
}

bool ts_saved_game_write(TsStore *store, const TsWorld *world, TsReport *report)
{
    TsProgress *progress = ts_progress_take(world);
    TsXml *xml = ts_xml_new(FILE_NAME, "progress");
    ts_progress_write(progress, xml, xml->root);
    bool written = ts_store_write(store, FILE_NAME, xml, report);
    ts_xml_free(xml);
    ts_progress_free(progress);
    return written;
}
