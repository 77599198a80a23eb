#include "editor/verify/translations.h"

#include "asset/catalog.h"
#include "base/i18n.h"
#include "base/path.h"
#include "map/map.h"

/* Any of the standard translations lists all the menus' words. */
#define MENU_WORDS TS_STANDARD_ROOT "po/zh_CN.po"

static bool has_words(const char *text)
{
    int depth = 0;
    for (; *text; text++) {
        depth += (*text == '{') - (*text == '}');
        if (depth <= 0 && *text != '_' && ts_is_name_letter(*text)) {
            return true;
        }
    }
    return false;
}

static void add_text(TsTexts *texts, const TsProject *project, const char *text, const char *file,
                     int line)
{
    if (text && file && has_words(text) && !ts_path_is_standard(file) &&
        !ts_table_find(texts, text)) {
        char *folder = ts_disk_absolute(project->folder ? project->folder : ".");
        char *absolute = ts_disk_absolute(file);
        char *name = ts_path_relative(folder, absolute);
        ts_table_set(texts, text, ts_format("%.*s:%d", (int)strcspn(name, "\r\n"), name, line));
        free(name);
        free(absolute);
        free(folder);
    }
}

void ts_texts_gather(TsTexts *texts, const TsContent *content)
{
    const TsProject *project = content->project;
    for (size_t i = 0; i < project->mentions.count; i++) {
        const TsMention *mention = &project->mentions.items[i];
        add_text(texts, project, mention->field->translated ? mention->text : NULL, mention->file,
                 mention->line);
    }
    for (size_t i = 0; i < content->texts.count; i++) {
        const TsMention *mention = &content->texts.items[i];
        add_text(texts, project, mention->text, mention->file, mention->line);
    }
    for (size_t i = 0; i < content->layers.count; i++) {
        const TsLayer *layer = content->layers.items[i];
        for (size_t j = 0; j < layer->objects.count; j++) {
            const TsObject *object = layer->objects.items[j];
            add_text(texts, project, object->text ? object->text->content : NULL,
                     object->origin.file, object->origin.line);
        }
    }
}

static void append_entry(TsBuffer *out, const char *text, const char *place, const char *newline)
{
    ts_buffer_printf(out, "%s%s%s%smsgid \"", newline, place ? "#: " : "", place ? place : "",
                     place ? newline : "");
    for (; *text; text++) {
        static const char MEANT[] = "\n\t\r\"\\";
        const char *special = strchr(MEANT, *text);
        if (special) {
            ts_buffer_printf(out, "\\%c", "ntr\"\\"[special - MEANT]);
        } else {
            ts_buffer_putc(out, *text);
        }
    }
    ts_buffer_printf(out, "\"%smsgstr \"\"%s", newline, newline);
}

static bool needs_menu_words(const TsLanguage *language)
{
    char *code = ts_strndup(language->name, strcspn(language->name, "_-"));
    bool needs = !ts_equal_any_case(code, "en") && !ts_equal_any_case(code, "zh");
    free(code);
    return needs;
}

/* A file being brought up to date. */
typedef struct Update {
    TsBuffer file;
    const char *newline;
    TsCatalog known;
    TsTranslationState *state;
} Update;

static void want(Update *update, const char *text, const char *place)
{
    update->state->untranslated += !ts_catalog_find(&update->known, text);
    if (!ts_table_find(&update->known.entries, text)) {
        append_entry(&update->file, text, place, update->newline);
        update->state->added++;
    }
}

static bool open_file(Update *update, const TsProject *project, const TsLanguage *language,
                      TsReport *report)
{
    const char *path = language->source;
    TsBuffer *file = &update->file;
    if (ts_path_is_standard(path)) {
        return ts_fail(report, path, 0, _("a standard file cannot be changed"));
    }
    if (ts_files_kind(project->files, path) == TS_FILE_NONE) {
        ts_buffer_printf(file,
                         "msgid \"\"\nmsgstr \"\"\n\"Language: %.*s\\n\"\n"
                         "\"Content-Type: text/plain; charset=UTF-8\\n\"\n",
                         (int)strcspn(language->name, "\"\\"), language->name);
    } else if (!ts_catalog_read(&update->known, project->files, path, report) ||
               !ts_files_read(project->files, path, file, report)) {
        return false;
    }
    if (strlen(ts_buffer_text(file)) != file->size) {
        ts_text_to_utf8(file);
    }
    update->newline = strstr(ts_buffer_text(file), "\r\n") ? "\r\n" : "\n";
    ts_buffer_puts(file, file->size && file->data[file->size - 1] != '\n' ? update->newline : "");
    return true;
}

bool ts_translation_update(const TsProject *project, const TsLanguage *language,
                           const TsTexts *texts, TsTranslationState *state, TsReport *report)
{
    *state = (TsTranslationState){0};
    Update update = {.state = state};
    TsCatalog menus = {0};
    bool good = open_file(&update, project, language, report) &&
                (!needs_menu_words(language) ||
                 ts_catalog_read(&menus, project->files, MENU_WORDS, report));
    /* The first language is the one that the game's own texts are in. */
    bool is_own = language == project->languages.items;
    for (size_t i = 0; good && !is_own && i < texts->entries.count; i++) {
        want(&update, texts->entries.items[i].key, texts->entries.items[i].value);
    }
    for (size_t i = 0; good && i < menus.entries.entries.count; i++) {
        const char *text = menus.entries.entries.items[i].key;
        if (is_own || !ts_table_find(texts, text)) {
            want(&update, text, NULL);
        }
    }
    if (good && (state->added || ts_files_kind(project->files, language->source) == TS_FILE_NONE)) {
        char *folder = ts_path_folder(language->source);
        good = ts_disk_make_folder(folder, report) &&
               ts_disk_write_buffer(language->source, &update.file, report);
        free(folder);
    }
    ts_catalog_free(&menus);
    ts_catalog_free(&update.known);
    ts_buffer_free(&update.file);
    return good;
}
