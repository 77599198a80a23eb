/* Brings all of a project's PO files up to date. */
#include "base/i18n.h"
#include "base/path.h"
#include "editor/verify/check.h"

/* A project may come from a stranger, who must not choose which other files get written. */
static bool lies_within(const TsProject *project, const char *path, TsReport *report)
{
    char *folder = ts_disk_absolute(project->folder);
    char *absolute = ts_disk_absolute(path);
    bool within = ts_path_inside(folder, absolute) && ts_path_has_extension(path, ".po") &&
                  !ts_disk_is_link(path);
    free(absolute);
    free(folder);
    return within ||
           ts_fail(report, path, 0, _("only a .po file within the project's folder is written"));
}

static bool update_all(const TsProject *project, const TsTexts *texts, TsBuffer *summary,
                       TsReport *report)
{
    bool good = true;
    bool any = false;
    for (size_t i = 0; i < project->languages.count; i++) {
        const TsLanguage *language = &project->languages.items[i];
        TsTranslationState state;
        if (!language->source) {
            continue;
        }
        any = true;
        if (lies_within(project, language->source, report) &&
            ts_translation_update(project, language, texts, &state, report)) {
            ts_buffer_printf(summary, _("%s: %d added, %d to translate\n"), language->source,
                             (int)state.added, (int)state.untranslated);
        } else {
            good = false;
        }
    }
    return any ? good
               : ts_fail(report, project->path, 0,
                         _("the project has no <language> with a \"source\""));
}

bool ts_update_translations(const TsFiles *files, const char *path, TsBuffer *summary,
                            TsReport *report)
{
    TsProject *project = ts_project_open(files, path, report);
    TsTexts texts = {0};
    TsReport problems = {0};
    bool good =
        project && (project->path || ts_fail(report, path, 0, _("this is no part of a project")));
    if (good) {
        ts_check_with(files, project->path, (TsCheckOptions){&texts, .spares_unused = true},
                      &problems);
        /* A file with an error may hold texts that were not seen. */
        good = !ts_report_errors(&problems);
        ts_report_merge(good ? NULL : report, &problems, TS_ERROR);
    }
    good = good && update_all(project, &texts, summary, report);
    ts_report_free(&problems);
    ts_table_free(&texts, free);
    ts_project_free(project);
    return good;
}
