#include "editor/verify/settings.h"

#include "asset/sound.h"
#include "base/i18n.h"
#include "draw/hud.h"

static void check_sound(const TsFiles *files, const char *path, TsReport *report)
{
    TsBuffer bytes = {0};
    if (ts_files_read(files, path, &bytes, report)) {
        ts_sound_close(ts_sound_open(bytes.data, bytes.size, path, report));
    }
    ts_buffer_free(&bytes);
}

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

static void check_file(const TsContent *content, const TsMention *mention, TsReport *report)
{
    const TsFiles *files = content->project->files;
    TsReferent referent = mention->field->referent;
    if (ts_files_kind(files, mention->text) != TS_FILE_REGULAR) {
        ts_missing(report, mention->file, mention->line, _("there is no file %s"), mention->text);
    } else if (referent == TS_REFERS_TO_IMAGE) {
        ts_assets_image(content->assets, mention->text, 0, report, mention->file, mention->line);
    } else if (referent == TS_REFERS_TO_FONT) {
        ts_assets_font(content->assets, mention->text, report, mention->file, mention->line);
    } else if (referent == TS_REFERS_TO_SOUND) {
        check_sound(files, mention->text, report);
    } else if (referent == TS_REFERS_TO_TRANSLATION) {
        check_translation(files, mention->text, report);
    }
}

void ts_check_settings(const TsContent *content, TsReport *report)
{
    const TsProject *project = content->project;
    ts_hud_check(content, report);
    for (size_t i = 0; i < project->mentions.count; i++) {
        if (ts_field_is_path(project->mentions.items[i].field)) {
            check_file(content, &project->mentions.items[i], report);
        }
    }
}
