#include "asset/catalog.h"

#include "base/conflict.h"
#include "base/i18n.h"
#include "base/text.h"

typedef struct Reader {
    TsCatalog *catalog;
    const char *path;
    TsReport *report;
    int line;

    /* The entry being read. */
    TsBuffer original, translation, unused;
    TsBuffer *open; /* what a string on a line of its own continues */
    int entry_line; /* of its msgid, or 0 */
    bool translated, skipped, has_context;
} Reader;

static void finish_entry(Reader *reader)
{
    if (reader->entry_line && !reader->translated && !reader->skipped) {
        ts_report_add(reader->report, TS_ERROR, reader->path, reader->entry_line,
                      _("this msgid has no msgstr"));
    }
    const char *original = ts_buffer_text(&reader->original);
    /* The game's texts have no contexts, so an entry with one only stands in for a plain one. */
    bool yields = reader->has_context && ts_catalog_find(reader->catalog, original);
    TsCatalogEntry *entry = ts_table_get(&reader->catalog->entries, original);
    if (*original && !entry) {
        entry = TS_NEW(TsCatalogEntry);
        ts_table_set(&reader->catalog->entries, original, entry);
    }
    if (entry && reader->translation.size && !reader->skipped && !yields) {
        free(entry->text);
        *entry = (TsCatalogEntry){ts_strdup(reader->translation.data), reader->entry_line};
    }
    ts_buffer_truncate(&reader->original, 0);
    ts_buffer_truncate(&reader->translation, 0);
    reader->open = NULL;
    reader->entry_line = 0;
    reader->translated = reader->skipped = reader->has_context = false;
}

static void refuse(Reader *reader, const char *cause)
{
    ts_report_add(reader->report, TS_ERROR, reader->path, reader->line, "%s", cause);
    reader->skipped = true;
}

static bool is_utf8(const char *text)
{
    while (*text) {
        const char *start = text;
        if (ts_utf8_next(&text) == 0xfffd && text == start + 1) {
            return false;
        }
    }
    return true;
}

static void read_string(Reader *reader, const char *at)
{
    static const char ESCAPED[] = "ntr\"\\";
    static const char MEANT[] = "\n\t\r\"\\";
    if (*at != '"') {
        refuse(reader, _("expected text in double quotes"));
        return;
    }
    for (at++; *at && *at != '"'; at++) {
        const char *escape = *at == '\\' && at[1] ? strchr(ESCAPED, at[1]) : NULL;
        ts_buffer_append(reader->open, escape ? &MEANT[escape - ESCAPED] : at, 1);
        at += escape != NULL;
    }
    const char *rest = *at ? ts_skip_space(at + 1) : NULL;
    if (!rest) {
        refuse(reader, _("the text has no closing quote"));
    } else if (*rest == '"') {
        read_string(reader, rest);
    } else if (*rest && *rest != '#') {
        refuse(reader, _("there is more after the closing quote; a quote within is written \\\""));
    }
}

static bool take_keyword(const char **line, const char *keyword)
{
    size_t length = strlen(keyword);
    bool found = ts_starts_with(*line, keyword) && strchr(" \t\"", (*line)[length]);
    *line = found ? ts_skip_space(*line + length) : *line;
    return found;
}

/* Moves past the keyword, and says where the strings that follow it go. */
static TsBuffer *begin_part(Reader *reader, const char **line)
{
    bool is_context = take_keyword(line, "msgctxt");
    if (is_context || take_keyword(line, "msgid")) {
        if (reader->entry_line || reader->translated) {
            finish_entry(reader);
        }
        reader->has_context |= is_context;
        reader->entry_line = is_context ? 0 : reader->line;
        return is_context ? &reader->unused : &reader->original;
    }
    if (take_keyword(line, "msgstr") || take_keyword(line, "msgstr[0]")) {
        if (reader->translated) {
            finish_entry(reader);
        }
        reader->translated = true;
        return reader->entry_line ? &reader->translation : NULL;
    }
    if (ts_starts_with(*line, "msgid_plural") || ts_starts_with(*line, "msgstr[")) {
        *line += strcspn(*line, "\"");
        return &reader->unused;
    }
    return **line == '"' ? reader->open : NULL;
}

static void read_line(Reader *reader, const char *line)
{
    if (*line == '#') {
        if (reader->translated || line[1] == '~') {
            finish_entry(reader);
        }
        reader->skipped |= line[1] == ',' && strstr(line, "fuzzy");
    } else if (*line) {
        reader->open = begin_part(reader, &line);
        if (!reader->open) {
            refuse(reader, _("expected a msgid followed by its msgstr"));
        } else if (!is_utf8(line)) {
            refuse(reader, _("the text is not UTF-8: save the file in that encoding"));
        } else {
            read_string(reader, line);
        }
    }
}

bool ts_catalog_read(TsCatalog *catalog, const TsFiles *files, const char *path, TsReport *report)
{
    TsReport problems = {0};
    TsBuffer text = {0};
    Reader reader = {catalog, path, &problems};
    ts_files_read(files, path, &text, &problems);
    ts_text_to_utf8(&text);
    bool has_conflict = ts_report_conflict(&problems, path, ts_buffer_text(&text));
    for (char *at = text.data; !has_conflict && at && at < text.data + text.size;) {
        size_t length = strcspn(at, "\r\n");
        size_t ending = at[length] == '\r' && at[length + 1] == '\n' ? 2 : 1;
        at[length] = '\0';
        reader.line++;
        read_line(&reader, ts_skip_space(at));
        at += length + ending;
    }
    finish_entry(&reader);
    bool good = !problems.problems.count;
    ts_report_merge(report, &problems, TS_ERROR);
    ts_report_free(&problems);
    ts_buffer_free(&reader.original);
    ts_buffer_free(&reader.translation);
    ts_buffer_free(&reader.unused);
    ts_buffer_free(&text);
    return good;
}

const char *ts_catalog_find(const TsCatalog *catalog, const char *text)
{
    const TsCatalogEntry *entry = ts_table_get(&catalog->entries, text);
    return entry ? entry->text : NULL;
}

static void free_entry(void *entry)
{
    free(((TsCatalogEntry *)entry)->text);
    free(entry);
}

void ts_catalog_free(TsCatalog *catalog)
{
    ts_table_free(&catalog->entries, free_entry);
}
