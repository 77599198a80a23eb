/* The operating system's files. Content is read through base/files.h instead; this module serves
 * that one, and whoever writes. Paths are UTF-8 everywhere. Windows has only what the game needs.
 */
#ifndef TS_BASE_DISK_H
#define TS_BASE_DISK_H

#include <stdio.h>

#include "base/buffer.h"
#include "base/report.h"

typedef enum TsFileKind {
    TS_FILE_NONE,
    TS_FILE_REGULAR,
    TS_FILE_FOLDER,
    TS_FILE_OTHER,
} TsFileKind;

/* Follows symbolic links. */
TsFileKind ts_disk_kind(const char *path);

/* Reads a regular file of at most TS_LIMIT_FILE_BYTES into an empty buffer. Returns NULL, or the
 * translated cause of the failure. */
const char *ts_disk_read(const char *path, TsBuffer *content);

/* Replaces a file in one step: whatever happens, it holds either the old or the new content. It
 * keeps permissions, writes through a symbolic link and refuses a read-only file. A device or a
 * pipe, such as /dev/stdout, is simply written to. */
bool ts_disk_write(const char *path, const void *bytes, size_t size, TsReport *report);

/* For what is written bit by bit. NULL, with errno, on failure. */
FILE *ts_disk_create(const char *path);

/* ts_disk_write, unless the buffer ran out of memory. */
bool ts_disk_write_buffer(const char *path, const TsBuffer *content, TsReport *report);

typedef struct TsDiskWrite {
    const char *path;
    const TsBuffer *content;
} TsDiskWrite;

/* Replaces regular files, all or none: each is written out in full before the first is touched. */
bool ts_disk_write_together(const TsDiskWrite *writes, size_t count, TsReport *report);

/* Returns NULL, or the translated cause of the failure. */
const char *ts_disk_rename(const char *from, const char *to);

/* Makes a folder and any missing parents. */
bool ts_disk_make_folder(const char *path, TsReport *report);

/* Adds the names in a folder, in no particular order. False when it cannot be read. */
bool ts_disk_list(const char *folder, TsStrings *names);

bool ts_disk_is_link(const char *path);

/* The clean absolute form of a path, to free(). Links are not resolved. */
char *ts_disk_absolute(const char *path);

/* The running program's file, to free(), or NULL. */
char *ts_disk_own_program(void);

#endif
