#include "editor/document/script_document.h"

#include "base/i18n.h"
#include "base/xml.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Any bytes read as this and are written back the same, so it stands in for every old encoding. */
#define LEGACY "ISO-8859-1"

struct _TsScriptDocument {
    TsDocument parent;
    GString *text;
    TsXmlEncoding encoding;
    bool has_mark;
};

typedef struct Splice {
    TsEditCommand command;
    size_t start, length;
    char *text;
} Splice;

G_DEFINE_FINAL_TYPE(TsScriptDocument, ts_script_document, TS_TYPE_DOCUMENT)

static void write_script(TsDocument *document, const char *path G_GNUC_UNUSED, TsBuffer *out)
{
    const TsScriptDocument *self = TS_SCRIPT_DOCUMENT(document);
    g_autofree char *legacy =
        self->encoding == TS_XML_LEGACY
            ? g_convert(self->text->str, -1, LEGACY, "UTF-8", NULL, NULL, NULL)
            : NULL;
    size_t start = out->size;
    ts_buffer_puts(out, self->has_mark ? BYTE_ORDER_MARK : "");
    ts_buffer_puts(out, legacy ? legacy : self->text->str);
    ts_xml_encode(out, start, self->encoding);
}

static void finalize(GObject *object)
{
    g_string_free(TS_SCRIPT_DOCUMENT(object)->text, TRUE);
    G_OBJECT_CLASS(ts_script_document_parent_class)->finalize(object);
}

static void ts_script_document_class_init(TsScriptDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    klass->parent_class.write = write_script;
}

static void ts_script_document_init(TsScriptDocument *self)
{
    self->text = g_string_new(NULL);
}

TsScriptDocument *ts_script_document_new(const char *path, const char *text)
{
    TsScriptDocument *self = g_object_new(ts_script_document_get_type(), NULL);
    g_string_assign(self->text, text);
    ts_document_set_file(TS_DOCUMENT(self), path, false);
    return self;
}

static TsScriptDocument *decode(const char *path, TsBuffer *bytes, TsReport *report)
{
    const char *start = ts_buffer_text(bytes);
    bool has_mark = ts_starts_with(start, BYTE_ORDER_MARK);
    TsXmlEncoding encoding = ts_starts_with(start, "\xff\xfe")   ? TS_XML_UTF16_LITTLE
                             : ts_starts_with(start, "\xfe\xff") ? TS_XML_UTF16_BIG
                                                                 : TS_XML_UTF8;
    ts_text_to_utf8(bytes);
    const char *text = ts_buffer_text(bytes);
    if (strlen(text) != bytes->size) {
        ts_report_add(report, TS_ERROR, path, 0, _("a script must be text"));
        return NULL;
    }
    g_autofree char *converted = g_utf8_validate(text, -1, NULL)
                                     ? NULL
                                     : g_convert(text, -1, "UTF-8", LEGACY, NULL, NULL, NULL);
    TsScriptDocument *self = ts_script_document_new(path, converted ? converted : text);
    self->encoding = converted ? TS_XML_LEGACY : encoding;
    self->has_mark = has_mark;
    TS_DOCUMENT(self)->on_disk = true;
    return self;
}

TsScriptDocument *ts_script_document_read(const TsFiles *files, const char *path, TsReport *report)
{
    TsBuffer bytes = {0};
    TsScriptDocument *self =
        ts_files_read(files, path, &bytes, report) ? decode(path, &bytes, report) : NULL;
    ts_buffer_free(&bytes);
    return self;
}

const char *ts_script_document_text(TsScriptDocument *self)
{
    return self->text->str;
}

const char *ts_script_document_newline(TsScriptDocument *self)
{
    const char *end = strpbrk(self->text->str, "\r\n");
    return !end || *end == '\n' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

/* Neither a character nor the two of a line end are ever cut apart. */
static bool is_boundary(const char *text, size_t at)
{
    return (text[at] & 0xc0) != 0x80 && !(at > 0 && text[at - 1] == '\r' && text[at] == '\n');
}

TsTextDifference ts_text_difference(const char *before, const char *after)
{
    size_t start = 0;
    while (before[start] && before[start] == after[start]) {
        start++;
    }
    while (start > 0 && !(is_boundary(before, start) && is_boundary(after, start))) {
        start--;
    }
    size_t old_end = strlen(before);
    size_t new_end = strlen(after);
    while (old_end > start && new_end > start && before[old_end - 1] == after[new_end - 1]) {
        old_end--;
        new_end--;
    }
    while (!(is_boundary(before, old_end) && is_boundary(after, new_end))) {
        old_end++;
        new_end++;
    }
    return (TsTextDifference){start, old_end - start, new_end - start};
}

static void swap_splice(TsEditCommand *command, TsDocument *document)
{
    GString *text = TS_SCRIPT_DOCUMENT(document)->text;
    Splice *splice = (Splice *)command;
    g_autofree char *added = splice->text;
    splice->text = g_strndup(text->str + splice->start, splice->length);
    g_string_erase(text, (gssize)splice->start, (gssize)splice->length);
    g_string_insert(text, (gssize)splice->start, added);
    splice->length = strlen(added);
}

static void clear_splice(TsEditCommand *command)
{
    g_free(((Splice *)command)->text);
}

void ts_edit_script(TsScriptDocument *self, const char *text, guint series)
{
    TsDocument *document = TS_DOCUMENT(self);
    if (ts_equal(text, self->text->str)) {
        return;
    }
    bool is_saved = ts_document_was_saved_after(document, ts_document_steps_done(document));
    ts_document_begin(document, _("Typing"));
    if (series && !(is_saved && ts_document_ends_with(document, series))) {
        ts_document_amend(document, series);
    }
    TsTextDifference change = ts_text_difference(self->text->str, text);
    if (change.removed || change.added) {
        Splice *splice = g_new0(Splice, 1);
        *splice = (Splice){{swap_splice, clear_splice},
                           change.start,
                           change.removed,
                           g_strndup(text + change.start, change.added)};
        ts_document_apply(document, &splice->command);
    }
    ts_document_commit(document);
}
