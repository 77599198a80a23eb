#include "editor/document/file_mark.h"

#include <sys/stat.h>

#include "base/disk.h"
#include "base/hash.h"

enum { LARGEST_DIGESTED = 4 << 20 };

TsFileMark ts_file_mark(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return (TsFileMark){0};
    }
    uint64_t state = ts_hash_integer(TS_HASH_SEED, (uint64_t)status.st_size);
    state = ts_hash_integer(state, (uint64_t)status.st_ino);
    state = ts_hash_integer(state, (uint64_t)status.st_mtim.tv_sec);
    state = ts_hash_integer(state, (uint64_t)status.st_mtim.tv_nsec);
    return (TsFileMark){state | 1, status.st_size};
}

TsFileMark ts_file_mark_with_digest(const char *path)
{
    TsFileMark mark = ts_file_mark(path);
    TsBuffer content = {0};
    if (mark.state && mark.size <= LARGEST_DIGESTED && !ts_disk_read(path, &content)) {
        mark.digest = ts_hash_bytes(TS_HASH_SEED, ts_buffer_text(&content), content.size) | 1;
    }
    ts_buffer_free(&content);
    return mark;
}

bool ts_file_has_changed(const char *path, TsFileMark *mark)
{
    TsFileMark now = ts_file_mark(path);
    if (!now.state || now.state == mark->state) {
        return false;
    }
    if (mark->digest && now.size == mark->size) {
        now = ts_file_mark_with_digest(path);
        *mark = now.digest == mark->digest ? now : *mark;
    }
    return now.state != mark->state;
}
