#include "base/disk.h"

#include "base/i18n.h"

bool ts_disk_write_buffer(const char *path, const TsBuffer *content, TsReport *report)
{
    if (content->failed) {
        return ts_fail(report, path, 0, _("cannot write the file: %s"), _("out of memory"));
    }
    return ts_disk_write(path, content->data, content->size, report);
}

#ifndef _WIN32

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/limits.h"
#include "base/path.h"
#include "base/slice.h"

enum { MOST_LINKS = 40, MOST_ATTEMPTS = 100 };

TsFileKind ts_disk_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return TS_FILE_NONE;
    }
    if (S_ISDIR(status.st_mode)) {
        return TS_FILE_FOLDER;
    }
    return S_ISREG(status.st_mode) ? TS_FILE_REGULAR : TS_FILE_OTHER;
}

FILE *ts_disk_create(const char *path)
{
    return fopen(path, "wb");
}

bool ts_disk_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

static const char *refusal(const struct stat *status)
{
    if (S_ISDIR(status->st_mode)) {
        return _("it is a folder");
    }
    if (!S_ISREG(status->st_mode)) {
        return _("it is not a regular file");
    }
    if ((uint64_t)status->st_size > TS_LIMIT_FILE_BYTES) {
        return _("it is larger than the limit of 512 MiB for a file");
    }
    return NULL;
}

static const char *read_all(int file, size_t size, TsBuffer *content)
{
    if (!ts_buffer_reserve(content, size)) {
        return _("out of memory");
    }
    ts_memory_will_fill(content->data, size);
    while (content->size < size) {
        ssize_t got = read(file, content->data + content->size, size - content->size);
        if (got == 0) {
            break;
        }
        if (got > 0) {
            ts_buffer_advance(content, (size_t)got);
        } else if (errno != EINTR) {
            return strerror(errno);
        }
    }
    return NULL;
}

const char *ts_disk_read(const char *path, TsBuffer *content)
{
    /* Checked before opening, since opening a device can have effects of its own. */
    struct stat status;
    const char *cause = stat(path, &status) == 0 ? refusal(&status) : strerror(errno);
    if (cause) {
        return cause;
    }
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return strerror(errno);
    }
    cause = fstat(file, &status) == 0 ? refusal(&status) : strerror(errno);
    if (!cause) {
        cause = read_all(file, (size_t)status.st_size, content);
    }
    close(file);
    if (cause) {
        ts_buffer_free(content);
    }
    return cause;
}

/* These return 0 or an errno. */
static int write_all(int file, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(file, bytes + done, size - done);
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

static int close_after(int file, int error)
{
    return close(file) == 0 || error ? error : errno;
}

static int write_in_place(const char *path, const void *bytes, size_t size)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    return file < 0 ? errno : close_after(file, write_all(file, bytes, size));
}

/* `name` beside `path`. Not cleaned: `..` after a linked folder is for the system to follow. */
static char *sibling(const char *path, const char *name)
{
    const char *slash = strrchr(path, '/');
    return ts_format("%.*s%s", slash ? (int)(slash - path) + 1 : 0, path, name);
}

static char *read_link(const char *path)
{
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target);
    return length > 0 ? ts_strndup(target, (size_t)length) : NULL;
}

/* Where a chain of links ends, even if no file is there yet. NULL for a loop. */
static char *follow_links(const char *path)
{
    char *current = ts_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        char *target = read_link(current);
        if (!target) {
            return current;
        }
        char *next = target[0] == '/' ? ts_strdup(target) : sibling(current, target);
        free(target);
        free(current);
        current = next;
    }
    free(current);
    return NULL;
}

/* Files that are made to exist at the same time differ in their `serial`. */
static int create_beside(const char *path, size_t serial, mode_t mode, char **temporary)
{
    int file = -1;
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        char name[80];
        snprintf(name, sizeof name, ".tilestage-%ld-%lu-%d.tmp", (long)getpid(),
                 (unsigned long)serial, attempt);
        free(*temporary);
        *temporary = sibling(path, name);
        file = open(*temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file >= 0 || errno != EEXIST) {
            break;
        }
    }
    return file;
}

static void copy_permissions(int file, const struct stat *old)
{
    /* Only root may give a file away, and some file systems have no modes: neither stops a save. */
    if (fchown(file, old->st_uid, old->st_gid) != 0) {
        (void)!fchown(file, (uid_t)-1, old->st_gid);
    }
    fchmod(file, old->st_mode & 07777);
}

/* Writes what is to replace `path` into a new file beside it, which on success the caller must
 * rename or remove. Its name is to free(). */
static int stage(const char *path, const struct stat *old, TsSlice content, size_t serial,
                 char **temporary)
{
    if (old && access(path, W_OK) != 0) {
        return errno;
    }
    int file = create_beside(path, serial, old ? 0600 : 0666, temporary);
    int error = file < 0 ? errno : write_all(file, content.data, content.size);
    if (file >= 0) {
        if (old) {
            copy_permissions(file, old);
        }
        if (!error && fsync(file) != 0 && errno != EINVAL) {
            error = errno;
        }
        error = close_after(file, error);
        if (error) {
            unlink(*temporary);
        }
    }
    return error;
}

static int replace(const char *path, const struct stat *old, const void *bytes, size_t size)
{
    char *temporary = NULL;
    int error = stage(path, old, (TsSlice){bytes, size}, 0, &temporary);
    if (!error && temporary && rename(temporary, path) != 0) {
        error = errno;
        unlink(temporary);
    }
    free(temporary);
    return error;
}

bool ts_disk_write(const char *path, const void *bytes, size_t size, TsReport *report)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    int error = 0;
    if (exists && !S_ISREG(old.st_mode)) {
        error = write_in_place(path, bytes, size);
    } else {
        char *target = follow_links(path);
        error = target ? replace(target, exists ? &old : NULL, bytes, size) : ELOOP;
        free(target);
    }
    return !error || ts_fail(report, path, 0, _("cannot write the file: %s"), strerror(error));
}

typedef struct Staged {
    char *target, *temporary;
    TsBuffer former;
} Staged;

static const char *stage_write(const TsDiskWrite *write, size_t serial, Staged *staged)
{
    struct stat old;
    const char *cause =
        write->content->failed ? _("out of memory") : ts_disk_read(write->path, &staged->former);
    if (cause) {
        return cause;
    }
    staged->target = follow_links(write->path);
    if (!staged->target || stat(staged->target, &old) != 0) {
        return strerror(staged->target ? errno : ELOOP);
    }
    int error = stage(staged->target, &old, (TsSlice){write->content->data, write->content->size},
                      serial, &staged->temporary);
    return error ? strerror(error) : NULL;
}

bool ts_disk_write_together(const TsDiskWrite *writes, size_t count, TsReport *report)
{
    Staged *staged = ts_alloc(count + 1, sizeof *staged);
    const char *cause = NULL;
    size_t ready = 0;
    size_t done = 0;
    while (ready < count && !(cause = stage_write(&writes[ready], ready, &staged[ready]))) {
        ready++;
    }
    while (!cause && done < count &&
           !(cause = ts_disk_rename(staged[done].temporary, staged[done].target))) {
        done++;
    }
    if (cause) {
        ts_report_add(report, TS_ERROR, writes[ready < count ? ready : done].path, 0,
                      _("cannot write the file: %s"), cause);
    }
    for (size_t i = 0; i < count; i++) {
        if (cause && i < done) {
            ts_disk_write_buffer(writes[i].path, &staged[i].former, report);
        } else if (cause && i < ready) {
            unlink(staged[i].temporary);
        }
        free(staged[i].target);
        free(staged[i].temporary);
        ts_buffer_free(&staged[i].former);
    }
    free(staged);
    return !cause;
}

const char *ts_disk_rename(const char *from, const char *to)
{
    return rename(from, to) == 0 ? NULL : strerror(errno);
}

bool ts_disk_make_folder(const char *path, TsReport *report)
{
    if (ts_disk_kind(path) == TS_FILE_FOLDER) {
        return true;
    }
    char *parent = ts_path_folder(path);
    bool ready = strlen(parent) >= strlen(path) || ts_disk_make_folder(parent, report);
    free(parent);
    if (ready && mkdir(path, 0777) != 0) {
        return ts_fail(report, path, 0, _("cannot make the folder: %s"), strerror(errno));
    }
    return ready;
}

bool ts_disk_list(const char *folder, TsStrings *names)
{
    DIR *listing = opendir(folder);
    if (!listing) {
        return false;
    }
    for (const struct dirent *entry = NULL; (entry = readdir(listing));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            ts_array_push(names, ts_strdup(entry->d_name));
        }
    }
    closedir(listing);
    return true;
}

char *ts_disk_absolute(const char *path)
{
    char current[PATH_MAX];
    return ts_path_join(getcwd(current, sizeof current) ? current : "", path);
}

char *ts_disk_own_program(void)
{
    return read_link("/proc/self/exe");
}

#endif
