#include "editor/verify/settings.h"

#include "base/i18n.h"
#include "draw/hud.h"
#include "editor/verify/actions.h"

/* A translation that misspelt a {value} would hide its text, or show the braces. */
static void check_translation(const TsFiles *files, const char *path, TsReport *report)
{
    TsCatalog catalog = {0};
    ts_catalog_read(&catalog, files, path, report);
    for (size_t i = 0; i < catalog.entries.entries.count; i++) {
        const char *original = catalog.entries.entries.items[i].key;
        const TsCatalogEntry *entry = catalog.entries.entries.items[i].value;
        for (const char *at = entry->text; at && (at = strchr(at, '{'));
             at += at[1] == '{' ? 2 : 1) {
            char *place = ts_strndup(at, strcspn(at, ":}"));
            if (at[1] != '{' && strchr(at, '}') && !strstr(original, place)) {
                ts_warn(report, path, entry->line,
                        _("the translation has %s}, which its msgid does not"), place);
            }
            free(place);
        }
    }
    ts_catalog_free(&catalog);
}

static void check_file(const TsFiles *files, TsMedia *media, const TsMention *mention,
                       TsReport *report)
{
    if (ts_files_kind(files, mention->text) != TS_FILE_REGULAR) {
        ts_missing(report, mention->file, mention->line, _("there is no file %s"), mention->text);
    } else if (mention->field->referent == TS_REFERS_TO_TRANSLATION) {
        check_translation(files, mention->text, report);
    } else if (media) {
        ts_check_media(media, mention, mention->text, report);
    }
}

void ts_check_settings(const TsContent *content, TsMedia *media, TsReport *report)
{
    const TsProject *project = content->project;
    ts_hud_check(content, report);
    ts_check_bindings(project, report);
    for (size_t i = 0; i < project->mentions.count; i++) {
        const TsMention *mention = &project->mentions.items[i];
        if (ts_field_is_path(mention->field)) {
            check_file(project->files, media, mention, report);
        } else if (mention->field->translated) {
            ts_check_named_actions(project, mention, report);
        }
    }
}
