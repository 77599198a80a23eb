#include "editor/export/delivery.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/disk.h"
#include "base/i18n.h"
#include "base/pack.h"
#include "base/path.h"
#include "base/text.h"

#define OWN_PREFIX ".tilestage-"

static const char LIST[] = OWN_PREFIX "export";

typedef struct Change {
    char *path;
    const TsBuffer *content; /* NULL to remove it */
    mode_t mode;
    char *fresh, *former; /* where the new and the old file wait */
    bool is_set_aside, is_placed;
} Change;

typedef struct Delivery {
    const char *folder;
    TsReport *report;
    TsTable earlier; /* the paths in the folder's list */
    TS_ARRAY(Change) changes;
    TsStrings made_folders;
} Delivery;

static bool exists(const char *path)
{
    return ts_disk_kind(path) != TS_FILE_NONE || ts_disk_is_link(path);
}

static bool is_plain_file(const char *path)
{
    return ts_disk_kind(path) == TS_FILE_REGULAR && !ts_disk_is_link(path);
}

/* Whether a path of the list, which anyone may have written, stays in the folder. */
static bool is_within(const char *folder, const char *name)
{
    g_autofree char *home = realpath(folder, NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *real = realpath(parent, NULL);
    return home && real && ts_path_inside(home, real) && is_plain_file(path);
}

static bool read_list(Delivery *delivery)
{
    const char *folder = delivery->folder;
    g_autofree char *path = g_build_filename(folder, LIST, NULL);
    g_autofree char *text = NULL;
    if (is_plain_file(path) && g_file_get_contents(path, &text, NULL, NULL)) {
        g_auto(GStrv) names = g_strsplit(text, "\n", -1);
        ts_table_set(&delivery->earlier, LIST, NULL);
        for (char **name = names; *name; name++) {
            if (is_within(folder, *name)) {
                ts_table_set(&delivery->earlier, *name, NULL);
            }
        }
        return true;
    }
    TsStrings names = {0};
    bool is_free = !exists(folder) || ts_disk_list(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        is_free &= ts_starts_with(names.items[i], OWN_PREFIX);
    }
    ts_strings_free(&names);
    return is_free || ts_fail(delivery->report, folder, 0,
                              _("this is neither an empty folder nor an earlier export, so it is "
                                "left alone; choose another"));
}

static bool refuse(const Delivery *delivery, const char *path)
{
    return ts_fail(delivery->report, path, 0,
                   _("this is in the way, and exporting did not make it; move it elsewhere"));
}

static bool plan_file(Delivery *delivery, const char *name, const TsBuffer *content, mode_t mode)
{
    char *path = g_build_filename(delivery->folder, name, NULL);
    ts_array_push(&delivery->changes, (Change){path, content, mode});
    return !exists(path) || ts_table_find(&delivery->earlier, name) || refuse(delivery, path);
}

/* The list comes first, so that an export which is killed halfway can be made again. */
static bool plan(Delivery *delivery, const TsParcel *parcel, TsBuffer *list)
{
    bool good = plan_file(delivery, LIST, list, 0666);
    for (size_t i = 0; good && i < parcel->files.count; i++) {
        const TsParcelFile *file = parcel->files.items[i];
        ts_buffer_printf(list, "%s\n", file->path);
        good = plan_file(delivery, file->path, &file->content, file->executable ? 0777 : 0666);
    }
    for (size_t i = 0; good && i < delivery->earlier.entries.count; i++) {
        const char *name = delivery->earlier.entries.items[i].key;
        good = ts_equal(name, LIST) || ts_parcel_find(parcel, name) ||
               plan_file(delivery, name, NULL, 0);
    }
    return good;
}

static bool make_folder(Delivery *delivery, const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path);
    if (ts_disk_kind(path) == TS_FILE_FOLDER) {
        return true;
    }
    if (!make_folder(delivery, parent) || !ts_disk_make_folder(path, delivery->report)) {
        return false;
    }
    ts_array_push(&delivery->made_folders, ts_strdup(path));
    return true;
}

static bool fail(const Delivery *delivery, const Change *change, const char *cause)
{
    return ts_fail(delivery->report, change->path, 0, _("cannot write the file: %s"), cause);
}

static bool prepare(Delivery *delivery, Change *change)
{
    g_autofree char *folder = g_path_get_dirname(change->path);
    g_autofree char *unique = g_uuid_string_random();
    change->fresh = g_strdup_printf("%s/" OWN_PREFIX "%s.new", folder, unique);
    change->former = g_strdup_printf("%s/" OWN_PREFIX "%s.old", folder, unique);
    if (!change->content) {
        return true;
    }
    if (!make_folder(delivery, folder)) {
        return false;
    }
    int file = g_creat(change->fresh, change->mode);
    TsReport problems = {0};
    bool good = file < 0 ? fail(delivery, change, strerror(errno))
                         : close(file) == 0 &&
                               ts_disk_write_buffer(change->fresh, change->content, &problems);
    for (size_t i = 0; i < problems.problems.count; i++) {
        ts_report_add(delivery->report, TS_ERROR, change->path, 0, "%s",
                      problems.problems.items[i].cause);
    }
    ts_report_free(&problems);
    return good;
}

static bool apply(const Delivery *delivery, Change *change)
{
    const char *cause = NULL;
    if (exists(change->path)) {
        cause = ts_disk_rename(change->path, change->former);
        change->is_set_aside = !cause;
    }
    if (!cause && change->content) {
        cause = ts_disk_rename(change->fresh, change->path);
        change->is_placed = !cause;
    }
    return !cause || fail(delivery, change, cause);
}

static void settle(Change *change, bool succeeded)
{
    if (succeeded) {
        g_unlink(change->former);
    } else if (change->is_set_aside) {
        ts_disk_rename(change->former, change->path);
    } else if (change->is_placed) {
        g_unlink(change->path);
    }
    if (change->fresh) {
        g_unlink(change->fresh);
    }
    if (succeeded && !change->content) {
        g_autofree char *folder = g_path_get_dirname(change->path);
        g_rmdir(folder); /* if that was its last file */
    }
    g_free(change->path);
    g_free(change->fresh);
    g_free(change->former);
}

bool ts_deliver(const TsParcel *parcel, const char *folder, const TsBuffer *archive,
                const char *archive_path, TsReport *report)
{
    Delivery delivery = {folder, report};
    TsBuffer list = {0};
    bool good = read_list(&delivery) && plan(&delivery, parcel, &list) &&
                (!exists(archive_path) ||
                 (is_plain_file(archive_path) && ts_archive_has(archive_path, TS_PACK_FILE)) ||
                 refuse(&delivery, archive_path));
    ts_array_push(&delivery.changes, (Change){g_strdup(archive_path), archive, 0666});
    for (size_t i = 0; good && i < delivery.changes.count; i++) {
        good = prepare(&delivery, &delivery.changes.items[i]);
    }
    for (size_t i = 0; good && i < delivery.changes.count; i++) {
        good = apply(&delivery, &delivery.changes.items[i]);
    }
    for (size_t i = 0; i < delivery.changes.count; i++) {
        settle(&delivery.changes.items[i], good);
    }
    for (size_t i = good ? 0 : delivery.made_folders.count; i-- > 0;) {
        g_rmdir(delivery.made_folders.items[i]);
    }
    ts_strings_free(&delivery.made_folders);
    ts_array_free(&delivery.changes);
    ts_table_free(&delivery.earlier, NULL);
    ts_buffer_free(&list);
    return good;
}
