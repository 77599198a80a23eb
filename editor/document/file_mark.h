/* Tells one state of a file on the disk from another. */
#ifndef TS_EDITOR_DOCUMENT_FILE_MARK_H
#define TS_EDITOR_DOCUMENT_FILE_MARK_H

#include <stdbool.h>
#include <stdint.h>

/* All 0 where there is no regular file. */
typedef struct TsFileMark {
    uint64_t state; /* of its size, time and identity */
    int64_t size;
    uint64_t digest; /* of its content; 0 when that was not read */
} TsFileMark;

TsFileMark ts_file_mark(const char *path);

/* Also reads the file, unless it is large. */
TsFileMark ts_file_mark_with_digest(const char *path);

/* Whether there is a file with other content than the mark's. One that was only touched, or written
 * again with the same bytes, renews the mark. */
bool ts_file_has_changed(const char *path, TsFileMark *mark);

#endif
