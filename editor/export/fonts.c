#include "editor/export/fonts.h"

#include <glib.h>
#include <hb-subset.h>

#include "asset/assets.h"
#include "base/i18n.h"
#include "base/path.h"
#include "design/languages.h"
#include "editor/export/notices.h"
#include "map/map.h"

enum { MOST_SHOWN = 12 };

/* XML and JSON may spell a character by its number. 0 for anything else. */
static uint32_t escaped_character(const char *text)
{
    if (ts_starts_with(text, "&#")) {
        bool is_hex = text[2] == 'x';
        return (uint32_t)g_ascii_strtoull(text + 2 + is_hex, NULL, is_hex ? 16 : 10);
    }
    char digits[5] = "";
    g_strlcpy(digits, ts_starts_with(text, "\\u") ? text + 2 : "", sizeof digits);
    return (uint32_t)g_ascii_strtoull(digits, NULL, 16);
}

static void note_characters(hb_set_t *wanted, const char *text)
{
    while (*text) {
        uint32_t escaped = *text == '&' || *text == '\\' ? escaped_character(text) : 0;
        uint32_t character = ts_utf8_next(&text);
        character = escaped ? escaped : character;
        if (character > '~' && g_unichar_isprint(character)) {
            hb_set_add(wanted, character);
        }
    }
}

static bool holds_text(const char *path)
{
    static const char *const EXTENSIONS[] = {TS_PREFAB_EXTENSION, TS_BRAIN_EXTENSION, ".tilestage",
                                             ".po", ".lua"};
    bool found = ts_tiled_has_extension(path);
    for (size_t i = 0; i < TS_COUNT(EXTENSIONS); i++) {
        found |= ts_path_has_extension(path, EXTENSIONS[i]);
    }
    return found;
}

static void note_texts(hb_set_t *wanted, const TsParcel *pack, const TsProject *project)
{
    for (size_t i = 0; i < pack->files.count; i++) {
        const TsParcelFile *file = pack->files.items[i];
        if (holds_text(file->path)) {
            TsBuffer text = {0};
            ts_buffer_append(&text, file->content.data, file->content.size);
            ts_text_to_utf8(&text);
            note_characters(wanted, ts_buffer_text(&text));
            ts_buffer_free(&text);
        }
    }
    TsLanguages languages;
    ts_languages_init(&languages, project);
    for (size_t i = 0; i < languages.count; i++) {
        note_characters(wanted, languages.items[i].label ? languages.items[i].label : "");
    }
    ts_languages_free(&languages);
}

/* Takes the characters that the font has out of `wanted`. With `subset`, that gets their glyphs. */
static void take(hb_set_t *wanted, const TsFiles *files, const char *path, TsBuffer *subset)
{
    TsBuffer bytes = {0};
    if (!path || hb_set_is_empty(wanted) || ts_files_try_read(files, path, &bytes)) {
        return;
    }
    hb_blob_t *blob =
        hb_blob_create(bytes.data, (unsigned)bytes.size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, 0);
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    hb_set_t *found = hb_subset_input_unicode_set(input);
    hb_face_collect_unicodes(face, found);
    hb_set_intersect(found, wanted);
    hb_face_t *part = subset && !hb_set_is_empty(found) ? hb_subset_or_fail(face, input) : NULL;
    if (part) {
        hb_blob_t *written = hb_face_reference_blob(part);
        ts_buffer_append(subset, hb_blob_get_data(written, NULL), hb_blob_get_length(written));
        hb_blob_destroy(written);
    }
    if (part || !subset) {
        hb_set_subtract(wanted, found);
    }
    hb_face_destroy(part);
    hb_subset_input_destroy(input);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    ts_buffer_free(&bytes);
}

static void warn_of_lack(const hb_set_t *wanted, const TsProject *project, TsReport *report)
{
    TsBuffer shown = {0};
    hb_codepoint_t character = HB_SET_VALUE_INVALID;
    for (int i = 0; i < MOST_SHOWN && hb_set_next(wanted, &character); i++) {
        ts_buffer_putc(&shown, ' ');
        ts_utf8_append(&shown, character);
    }
    if (shown.size) {
        ts_warn(report, project->path, 0,
                _("no font has these characters of the game's files, so add one that does:%s"),
                shown.data);
    }
    ts_buffer_free(&shown);
}

bool ts_fonts_borrow(TsParcel *pack, const TsProject *project, TsBuffer *notices, TsReport *report)
{
    hb_set_t *wanted = hb_set_create();
    note_texts(wanted, pack, project);
    take(wanted, project->files, TS_DEFAULT_FONT, NULL);
    for (size_t i = 0; i < project->fonts.count; i++) {
        take(wanted, project->files, project->fonts.items[i].source, NULL);
    }
    TsStrings lenders = {0};
    for (const char *const *path = TS_SYSTEM_FONTS; *path && lenders.count < TS_MOST_BORROWED_FONTS;
         path++) {
        TsBuffer subset = {0};
        take(wanted, project->files, *path, &subset);
        if (subset.size) {
            ts_array_push(&lenders, ts_strdup(*path));
            g_autofree char *name = g_strdup_printf(TS_BORROWED_FONT, (int)lenders.count);
            *ts_parcel_add(pack, name) = subset;
        }
    }
    for (size_t i = 0; i < project->mentions.count; i++) {
        if (project->mentions.items[i].field->referent == TS_REFERS_TO_FONT) {
            take(wanted, project->files, project->mentions.items[i].text, NULL);
        }
    }
    warn_of_lack(wanted, project, report);
    ts_notices_add_packages(notices, &lenders, report);
    ts_strings_free(&lenders);
    hb_set_destroy(wanted);
    return !notices->failed || ts_fail(report, NULL, 0, "%s", _("out of memory"));
}
