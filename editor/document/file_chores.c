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
