#include "editor/export/parcel.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

#include "base/disk.h"
#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"

/* tar warns of a file from 1970. */
enum { YEAR_2000 = 946684800, READ_BLOCK = 65536 };

TsParcelFile *ts_parcel_find(const TsParcel *parcel, const char *path)
{
    for (size_t i = 0; i < parcel->files.count; i++) {
        if (ts_equal(parcel->files.items[i]->path, path)) {
            return parcel->files.items[i];
        }
    }
    return NULL;
}

static TsParcelFile *file_at(TsParcel *parcel, const char *path)
{
    size_t at = parcel->files.count;
    while (at && strcmp(parcel->files.items[at - 1]->path, path) > 0) {
        at--;
    }
    if (at && ts_equal(parcel->files.items[at - 1]->path, path)) {
        return parcel->files.items[at - 1];
    }
    TsParcelFile *file = TS_NEW(TsParcelFile);
    file->path = ts_strdup(path);
    ts_array_insert(&parcel->files, at, file);
    return file;
}

TsBuffer *ts_parcel_add(TsParcel *parcel, const char *path)
{
    return &file_at(parcel, path)->content;
}

TsParcelFile *ts_parcel_copy(TsParcel *parcel, const char *path, const char *source,
                             TsReport *report)
{
    TsParcelFile *file = file_at(parcel, path);
    ts_buffer_free(&file->content);
    const char *cause = ts_disk_read(source, &file->content);
    return !cause || ts_fail(report, source, 0, _("cannot read the file: %s"), cause) ? file : NULL;
}

void ts_parcel_free(TsParcel *parcel)
{
    for (size_t i = 0; i < parcel->files.count; i++) {
        free(parcel->files.items[i]->path);
        ts_buffer_free(&parcel->files.items[i]->content);
        free(parcel->files.items[i]);
    }
    ts_array_free(&parcel->files);
    parcel->start = NULL;
}

/* libarchive takes names in the locale's encoding, and ours are always UTF-8. */
static locale_t enter_utf8(void)
{
    return uselocale(newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0));
}

static void leave_utf8(locale_t former)
{
    locale_t own = uselocale(former);
    if (own != former) {
        freelocale(own);
    }
}

static la_ssize_t append(struct archive *archive, void *context, const void *bytes, size_t size)
{
    (void)archive;
    TsBuffer *out = context;
    ts_buffer_append(out, bytes, size);
    return out->failed ? -1 : (la_ssize_t)size;
}

static bool write_file(struct archive *archive, TsArchiveKind kind, const char *top,
                       const TsParcelFile *file)
{
    struct archive_entry *entry = archive_entry_new();
    char *path = top ? ts_format("%s/%s", top, file->path) : ts_strdup(file->path);
    archive_entry_copy_pathname(entry, path);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_perm(entry, file->executable ? 0755 : 0644);
    archive_entry_set_size(entry, (la_int64_t)file->content.size);
    /* A zip file holds local times, which would differ from zone to zone. */
    if (kind == TS_ARCHIVE_TAR) {
        archive_entry_set_mtime(entry, YEAR_2000, 0);
    }
    bool good = !file->content.failed && archive_write_header(archive, entry) == ARCHIVE_OK &&
                archive_write_data(archive, file->content.data, file->content.size) ==
                    (la_ssize_t)file->content.size;
    free(path);
    archive_entry_free(entry);
    return good;
}

bool ts_parcel_archive(const TsParcel *parcel, TsArchiveKind kind, const char *top, TsBuffer *out,
                       TsReport *report)
{
    locale_t former = enter_utf8();
    struct archive *archive = archive_write_new();
    if (kind == TS_ARCHIVE_TAR) {
        archive_write_set_format_gnutar(archive);
        archive_write_add_filter_gzip(archive);
        archive_write_set_filter_option(archive, "gzip", "timestamp", NULL);
    } else {
        archive_write_set_format_zip(archive);
    }
    archive_write_set_bytes_in_last_block(archive, 1);
    bool good = archive_write_open(archive, out, NULL, append, NULL) == ARCHIVE_OK;
    for (size_t i = 0; good && i < parcel->files.count; i++) {
        good = write_file(archive, kind, top, parcel->files.items[i]);
    }
    good = good && archive_write_close(archive) == ARCHIVE_OK;
    if (!good) {
        const char *cause = archive_error_string(archive);
        ts_report_add(report, TS_ERROR, NULL, 0, _("cannot make the archive: %s"),
                      cause ? cause : _("out of memory"));
    }
    archive_write_free(archive);
    leave_utf8(former);
    return good;
}

bool ts_archive_has(const char *path, const char *name)
{
    locale_t former = enter_utf8();
    struct archive *archive = archive_read_new();
    archive_read_support_filter_gzip(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_zip(archive);
    bool is_open = archive_read_open_filename(archive, path, READ_BLOCK) == ARCHIVE_OK;
    bool found = false;
    for (struct archive_entry *entry = NULL;
         is_open && !found && archive_read_next_header(archive, &entry) == ARCHIVE_OK;) {
        const char *own = archive_entry_pathname(entry);
        found = own && ts_equal(ts_path_name(own), name);
    }
    archive_read_free(archive);
    leave_utf8(former);
    return found;
}
