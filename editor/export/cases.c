#include "editor/export/cases.h"

#include <glib.h>

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"

static char *folded(const char *text)
{
    return g_utf8_validate(text, -1, NULL) ? g_utf8_casefold(text, -1) : g_ascii_strdown(text, -1);
}

/* The name as its folder lists it, to free(), or NULL. */
static char *listed_name(const char *folder, const char *name)
{
    TsStrings names = {0};
    g_autofree char *wanted = folded(name);
    const char *found = ts_disk_list(folder, &names) ? NULL : name;
    for (size_t i = 0; i < names.count && !ts_equal(found, name); i++) {
        g_autofree char *own = folded(names.items[i]);
        found = ts_equal(own, wanted) ? names.items[i] : found;
    }
    char *copy = ts_strdup(found);
    ts_strings_free(&names);
    return copy;
}

/* The same for an absolute path, from below `home` on. */
static char *listed_path(const char *path, const char *home)
{
    if (!*ts_path_name(path) || ts_path_inside(path, home)) {
        return ts_strdup(path);
    }
    g_autofree char *parent = ts_path_folder(path);
    g_autofree char *folder = listed_path(parent, home);
    g_autofree char *name = folder ? listed_name(folder, ts_path_name(path)) : NULL;
    return name ? ts_path_join(folder, name) : NULL;
}

static void on_read(void *missed, const char *path, const char *on_disk)
{
    if (!ts_path_is_standard(path) && ts_disk_kind(on_disk) == TS_FILE_NONE) {
        ts_array_push((TsStrings *)missed, ts_strdup(path));
    }
}

void ts_cases_watch(TsFiles *files, TsStrings *missed)
{
    ts_files_observe(files, on_read, missed);
}

static void explain(TsProblem *problem, const char *real)
{
    g_autofree char *folder = ts_path_folder(problem->file);
    g_autofree char *from = ts_disk_absolute(folder);
    g_autofree char *spelling = ts_path_relative(from, real);
    char *cause = ts_format(_("%s; letter case matters on some systems, and the file is %s"),
                            problem->cause, spelling);
    free(problem->cause);
    problem->cause = cause;
}

void ts_cases_explain(const TsStrings *missed, TsReport *report)
{
    for (size_t i = 0; i < report->problems.count; i++) {
        TsProblem *problem = &report->problems.items[i];
        for (size_t j = 0; problem->severity == TS_ERROR && problem->file && j < missed->count;
             j++) {
            g_autofree char *real = strstr(problem->cause, ts_path_name(missed->items[j]))
                                        ? listed_path(missed->items[j], "/")
                                        : NULL;
            if (real && !ts_equal(real, missed->items[j])) {
                explain(problem, real);
                break;
            }
        }
    }
}

bool ts_cases_check(const TsInventory *inventory, TsReport *report)
{
    TsTable seen = {0};
    bool good = true;
    for (size_t i = 0; i < inventory->stock.count; i++) {
        const TsStock *stock = &inventory->stock.items[i];
        if (ts_path_is_standard(stock->path)) {
            continue;
        }
        const char *blamed = stock->file ? stock->file : stock->path;
        g_autofree char *real = listed_path(stock->path, inventory->folder);
        g_autofree char *key = folded(stock->path);
        const char *twin = ts_table_set(&seen, key, stock->path);
        if (real && !ts_equal(real, stock->path)) {
            good = ts_fail(report, blamed, stock->line,
                           _("%s is spelled %s, and letter case matters on some systems"),
                           stock->path, real);
        } else if (twin && !ts_equal(twin, stock->path)) {
            good = ts_fail(report, blamed, stock->line,
                           _("%s and %s differ only in letter case, which some systems ignore"),
                           stock->path, twin);
        }
    }
    ts_table_free(&seen, NULL);
    return good;
}
