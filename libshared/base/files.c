#include "base/files.h"

#include <errno.h>

#include "base/i18n.h"
#include "base/install.h"
#include "base/limits.h"
#include "base/pack.h"
#include "base/path.h"

struct TsFiles {
    char *standard_folder;
    TsTable overlay; /* absolute path to TsBuffer, or to NULL once dropped */
    TsPack pack;
    char *pack_root;
    TsFileObserver *observe;
    void *observer;
};

/* A path as each mount knows it. */
typedef struct Place {
    char *absolute;
    const char *in_pack; /* NULL outside the pack */
    char *on_disk;       /* NULL under the pack's root */
} Place;

TsFiles *ts_files_new(const char *standard_folder)
{
    TsFiles *files = TS_NEW(TsFiles);
    files->standard_folder =
        standard_folder ? ts_strdup(standard_folder) : ts_install_standard_folder();
    return files;
}

static void free_content(void *content)
{
    if (content) {
        ts_buffer_free(content);
        free(content);
    }
}

void ts_files_free(TsFiles *files)
{
    if (!files) {
        return;
    }
    ts_table_free(&files->overlay, free_content);
    ts_pack_free(&files->pack);
    free(files->pack_root);
    free(files->standard_folder);
    free(files);
}

bool ts_files_mount_pack(TsFiles *files, const char *path, TsReport *report)
{
    TsBuffer source = {0};
    TsPack pack;
    if (!ts_files_read(files, path, &source, report) ||
        !ts_pack_open(&pack, &source, path, report)) {
        return false;
    }
    ts_pack_free(&files->pack);
    free(files->pack_root);
    files->pack = pack;
    files->pack_root = ts_disk_absolute(path);
    return true;
}

static void set_overlay(TsFiles *files, const char *path, TsBuffer *content)
{
    char *absolute = ts_disk_absolute(path);
    free_content(ts_table_set(&files->overlay, absolute, content));
    free(absolute);
}

void ts_files_overlay(TsFiles *files, const char *path, const void *bytes, size_t size)
{
    TsBuffer *content = TS_NEW(TsBuffer);
    ts_buffer_append(content, bytes, size);
    set_overlay(files, path, content);
}

void ts_files_drop_overlay(TsFiles *files, const char *path)
{
    set_overlay(files, path, NULL);
}

void ts_files_observe(TsFiles *files, TsFileObserver *observe, void *context)
{
    files->observe = observe;
    files->observer = context;
}

static void tell_observer(const TsFiles *files, const Place *place)
{
    if (files->observe && place->on_disk) {
        files->observe(files->observer, place->absolute, place->on_disk);
    }
}

static Place locate(const TsFiles *files, const char *path)
{
    Place place = {.absolute = ts_disk_absolute(path)};
    if (ts_path_is_standard(path)) {
        place.in_pack = place.absolute;
        place.on_disk =
            ts_path_join(files->standard_folder, place.absolute + strlen(TS_STANDARD_ROOT));
        return place;
    }
    place.in_pack = files->pack_root ? ts_path_inside(files->pack_root, place.absolute) : NULL;
    if (!place.in_pack && ts_pack_find(&files->pack, place.absolute)) {
        place.in_pack = place.absolute;
    }
    place.on_disk = place.in_pack ? NULL : ts_strdup(path);
    return place;
}

static void free_place(Place *place)
{
    free(place->absolute);
    free(place->on_disk);
}

/* The part of a pack entry's path below a folder, or NULL. */
static const char *below_in_pack(const Place *folder, const char *entry)
{
    if (!folder->in_pack) {
        return NULL;
    }
    return ts_path_inside(*folder->in_pack ? folder->in_pack : ".", entry);
}

TsFileKind ts_files_kind(const TsFiles *files, const char *path)
{
    Place place = locate(files, path);
    TsFileKind kind =
        ts_table_get(&files->overlay, place.absolute) ? TS_FILE_REGULAR : TS_FILE_NONE;
    for (size_t i = 0; kind == TS_FILE_NONE && i < files->pack.entries.count; i++) {
        const char *rest = below_in_pack(&place, files->pack.entries.items[i].path);
        if (rest) {
            kind = *rest ? TS_FILE_FOLDER : TS_FILE_REGULAR;
        }
    }
    if (kind == TS_FILE_NONE && place.on_disk) {
        kind = ts_disk_kind(place.on_disk);
    }
    if (kind == TS_FILE_NONE) {
        tell_observer(files, &place);
    }
    free_place(&place);
    return kind;
}

static const char *copy_content(TsBuffer *content, const char *bytes, size_t size)
{
    ts_buffer_reserve(content, size);
    ts_buffer_append(content, bytes, size);
    if (content->failed) {
        ts_buffer_free(content);
        return _("out of memory");
    }
    return NULL;
}

const char *ts_files_try_read(const TsFiles *files, const char *path, TsBuffer *content)
{
    Place place = locate(files, path);
    const TsBuffer *unsaved = ts_table_get(&files->overlay, place.absolute);
    const TsPackEntry *packed = place.in_pack ? ts_pack_find(&files->pack, place.in_pack) : NULL;
    const char *cause = NULL;
    if (unsaved) {
        cause = unsaved->failed ? _("out of memory")
                                : copy_content(content, unsaved->data, unsaved->size);
    } else if (packed) {
        cause = copy_content(content, packed->bytes, packed->size);
    } else {
        tell_observer(files, &place);
        cause = place.on_disk ? ts_disk_read(place.on_disk, content) : strerror(ENOENT);
    }
    free_place(&place);
    return cause;
}

bool ts_files_read(const TsFiles *files, const char *path, TsBuffer *content, TsReport *report)
{
    const char *cause = ts_files_try_read(files, path, content);
    return !cause || ts_fail(report, path, 0, _("cannot read the file: %s"), cause);
}

typedef struct Listing {
    const char *folder;
    const char *extension;
    bool deep;
    TsStrings found;
} Listing;

static void offer(Listing *listing, const char *below)
{
    if (below && *below && (listing->deep || !strchr(below, '/')) &&
        (!listing->extension || ts_path_has_extension(below, listing->extension))) {
        ts_array_push(&listing->found, ts_path_join(listing->folder, below));
    }
}

static void list_disk(Listing *listing, const char *on_disk, const char *below, int depth)
{
    TsStrings names = {0};
    ts_disk_list(on_disk, &names);
    for (size_t i = 0; i < names.count; i++) {
        bool unwanted =
            listing->extension && !ts_path_has_extension(names.items[i], listing->extension);
        if (names.items[i][0] == '.' || (unwanted && !listing->deep)) {
            continue;
        }
        char *path = ts_format("%s/%s", on_disk, names.items[i]);
        char *relative = ts_path_join(below, names.items[i]);
        TsFileKind kind = ts_disk_kind(path);
        if (kind == TS_FILE_REGULAR) {
            offer(listing, relative);
        } else if (kind == TS_FILE_FOLDER && listing->deep && depth < TS_LIMIT_NESTING &&
                   !ts_disk_is_link(path)) {
            list_disk(listing, path, relative, depth + 1);
        }
        free(relative);
        free(path);
    }
    ts_strings_free(&names);
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void list(const TsFiles *files, Listing listing, TsStrings *paths)
{
    Place place = locate(files, listing.folder);
    for (size_t i = 0; i < files->overlay.entries.count; i++) {
        const TsTableEntry *entry = &files->overlay.entries.items[i];
        offer(&listing, entry->value ? ts_path_inside(place.absolute, entry->key) : NULL);
    }
    for (size_t i = 0; i < files->pack.entries.count; i++) {
        offer(&listing, below_in_pack(&place, files->pack.entries.items[i].path));
    }
    if (place.on_disk) {
        list_disk(&listing, place.on_disk, ".", 0);
    }
    free_place(&place);

    char **found = listing.found.items;
    ts_sort(found, listing.found.count, sizeof *found, by_text);
    for (size_t i = 0; i < listing.found.count; i++) {
        if (i == 0 || strcmp(found[i], found[i - 1]) != 0) {
            ts_array_push(paths, ts_strdup(found[i]));
        }
    }
    ts_strings_free(&listing.found);
}

void ts_files_list(const TsFiles *files, const char *folder, const char *extension,
                   TsStrings *paths)
{
    list(files, (Listing){.folder = folder, .extension = extension, .deep = true}, paths);
}

void ts_files_list_flat(const TsFiles *files, const char *folder, const char *extension,
                        TsStrings *paths)
{
    list(files, (Listing){.folder = folder, .extension = extension}, paths);
}
