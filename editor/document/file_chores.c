#include "editor/document/file_chores.h"

#include "base/i18n.h"
#include "base/path.h"

static char *path_with_stem(const char *path, const char *stem)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_strconcat(stem, ts_path_extension(path), NULL);
    return g_build_filename(folder, name, NULL);
}

static bool is_taken(TsWorkbench *workbench, const char *path)
{
    return ts_workbench_find(workbench, path) || ts_disk_kind(path) != TS_FILE_NONE ||
           ts_disk_is_link(path);
}

char *ts_free_path(TsWorkbench *workbench, const char *path)
{
    g_autofree char *stem = ts_path_stem(path);
    char *unique = g_strdup(path);
    for (int number = 2; is_taken(workbench, unique); number++) {
        g_autofree char *numbered = g_strdup_printf("%s-%d", stem, number);
        g_free(unique);
        unique = path_with_stem(path, numbered);
    }
    return unique;
}

static bool read_as_edited(TsWorkbench *workbench, const char *path, TsBuffer *content,
                           TsReport *report)
{
    TsDocument *document = ts_workbench_find(workbench, path);
    if (document && ts_document_is_modified(document)) {
        ts_document_write(document, path, content);
        return true;
    }
    return ts_files_read(ts_workbench_files(workbench), path, content, report);
}

static bool is_of_a_name(char letter)
{
    return g_ascii_isalnum(letter) || letter == '_' || letter == '-' || (guchar)letter >= 0x80;
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; *word && (at = strstr(at, word)); at++) {
        if ((at == text || !is_of_a_name(at[-1])) && !is_of_a_name(at[strlen(word)])) {
            return true;
        }
    }
    return false;
}

static bool mentions(const char *text, const char *path)
{
    g_autofree char *stem = ts_path_stem(path);
    g_autofree char *quoted = g_strdup_printf("\"%s\"", stem);
    g_autofree char *shown = g_filename_display_name(ts_path_name(path));
    g_autofree char *escaped = g_markup_escape_text(shown, -1);
    TsFileType type = ts_file_type(path);
    return has_word(text, ts_path_name(path)) || has_word(text, escaped) ||
           ((type == TS_FILE_TYPE_PREFAB || type == TS_FILE_TYPE_BRAIN) && strstr(text, quoted));
}

static bool may_hold_references(const char *path)
{
    static const char *const OTHERS[] = {".tilestage", ".txt", ".lua", ".json", ".xml", ".run"};
    TsFileType type = ts_file_type(path);
    bool may =
        type != TS_FILE_TYPE_SOUND && type != TS_FILE_TYPE_IMAGE && type != TS_FILE_TYPE_OTHER;
    for (size_t i = 0; i < TS_COUNT(OTHERS); i++) {
        may |= ts_path_has_extension(path, OTHERS[i]);
    }
    return may && !ts_path_is_standard(path);
}

typedef struct Search {
    TsJob job;
    TsWorkbench *workbench;
    const char *path;
    GPtrArray *others; /* those that do not mention it are taken out */
} Search;

static void search(TsJob *job)
{
    const Search *self = (const Search *)job;
    guint count = self->others->len;
    for (guint i = count; i-- > 0 && ts_job_goes_on(job, count - i, count);) {
        const char *other = self->others->pdata[i];
        TsBuffer content = {0};
        if (!may_hold_references(other) || g_str_equal(other, self->path) ||
            !read_as_edited(self->workbench, other, &content, NULL) ||
            !mentions(ts_buffer_text(&content), self->path)) {
            g_ptr_array_remove_index(self->others, i);
        }
        ts_buffer_free(&content);
    }
}

GPtrArray *ts_files_that_mention(TsWorkbench *workbench, const char *path)
{
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
    for (TsFileType type = 0; type <= TS_FILE_TYPE_OTHER; type++) {
        g_autoptr(GPtrArray) paths = ts_workbench_list(workbench, type);
        for (guint i = 0; i < paths->len; i++) {
            g_ptr_array_add(others, g_strdup(paths->pdata[i]));
        }
    }
    Search work = {{_("Looking for Files That Name It"), search, true}, workbench, path, others};
    return ts_workbench_run(workbench, &work.job) ? g_steal_pointer(&others) : NULL;
}

char *ts_duplicate_file(TsWorkbench *workbench, const char *path)
{
    g_autofree char *copy = ts_free_path(workbench, path);
    TsReport report = {0};
    TsBuffer content = {0};
    bool copied = read_as_edited(workbench, path, &content, &report) &&
                  ts_disk_write_buffer(copy, &content, &report);
    ts_buffer_free(&content);
    ts_workbench_notice_new_files(workbench);
    ts_messages_take(ts_workbench_messages(workbench), &report);
    return copied ? g_steal_pointer(&copy) : NULL;
}

/* True without a cause. */
static bool succeeds(TsWorkbench *workbench, const char *path, const char *cause)
{
    if (cause) {
        TsReport report = {0};
        ts_report_add(&report, TS_ERROR, path, 0, "%s", cause);
        ts_messages_take(ts_workbench_messages(workbench), &report);
    }
    return !cause;
}

const char *ts_renaming_objection(TsWorkbench *workbench, const char *path, const char *stem)
{
    if (!*stem || *stem == '.' || strpbrk(stem, "/\\")) {
        return _("A name cannot be empty, start with a dot or hold a slash.");
    }
    g_autofree char *renamed = path_with_stem(path, stem);
    return !g_str_equal(renamed, path) && is_taken(workbench, renamed)
               ? _("There is already a file of that name.")
               : NULL;
}

bool ts_rename_file(TsWorkbench *workbench, const char *path, const char *stem)
{
    g_autofree char *renamed = path_with_stem(path, stem);
    TsDocument *document = ts_workbench_find(workbench, path);
    if (!succeeds(workbench, path, ts_renaming_objection(workbench, path, stem)) ||
        !succeeds(workbench, path, ts_disk_rename(path, renamed))) {
        return false;
    }
    if (document) {
        bool modified = ts_document_is_modified(document);
        ts_document_set_file(document, renamed, true);
        if (modified) {
            ts_document_mark_unsaved(document);
        }
    }
    ts_workbench_refresh(workbench);
    return true;
}

bool ts_trash_file(TsWorkbench *workbench, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    if (!g_file_trash(file, NULL, &error)) {
        return succeeds(workbench, path, error->message);
    }
    TsDocument *document = ts_workbench_find(workbench, path);
    if (document) {
        ts_workbench_close(workbench, document);
    }
    ts_workbench_refresh(workbench);
    return true;
}
