/* base/disk.h on Windows, whose calls for bytes do not take UTF-8. */
#include "base/disk.h"

#ifdef _WIN32

#include <errno.h>
#include <windows.h>

#include "base/i18n.h"
#include "base/limits.h"
#include "base/path.h"

/* Both are to free(). */
static wchar_t *widened(const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = ts_alloc((size_t)count + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

static char *narrowed(const wchar_t *wide)
{
    int count = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = ts_alloc((size_t)count + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, count, NULL, NULL);
    return text;
}

static DWORD attributes_of(const char *path)
{
    wchar_t *wide = widened(path);
    DWORD attributes = GetFileAttributesW(wide);
    free(wide);
    return attributes;
}

TsFileKind ts_disk_kind(const char *path)
{
    DWORD attributes = attributes_of(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return TS_FILE_NONE;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? TS_FILE_FOLDER : TS_FILE_REGULAR;
}

bool ts_disk_is_link(const char *path)
{
    DWORD attributes = attributes_of(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
}

FILE *ts_disk_create(const char *path)
{
    wchar_t *wide = widened(path);
    FILE *file = _wfopen(wide, L"wb");
    free(wide);
    return file;
}

static const char *read_all(FILE *file, TsBuffer *content)
{
    int64_t size = _fseeki64(file, 0, SEEK_END) == 0 ? _ftelli64(file) : -1;
    if (size < 0 || _fseeki64(file, 0, SEEK_SET) != 0) {
        return _("it is not a regular file");
    }
    if ((uint64_t)size > TS_LIMIT_FILE_BYTES) {
        return _("it is larger than the limit of 512 MiB for a file");
    }
    if (!ts_buffer_reserve(content, (size_t)size)) {
        return _("out of memory");
    }
    ts_buffer_advance(content, fread(content->data, 1, (size_t)size, file));
    return ferror(file) ? strerror(errno) : NULL;
}

const char *ts_disk_read(const char *path, TsBuffer *content)
{
    if (ts_disk_kind(path) == TS_FILE_FOLDER) {
        return _("it is a folder");
    }
    wchar_t *wide = widened(path);
    FILE *file = _wfopen(wide, L"rb");
    const char *cause = file ? read_all(file, content) : strerror(errno);
    if (file) {
        fclose(file);
    }
    if (cause) {
        ts_buffer_free(content);
    }
    free(wide);
    return cause;
}

static const char *last_cause(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return strerror(ENOENT);
    case ERROR_DISK_FULL:
        return strerror(ENOSPC);
    default:
        return strerror(EACCES);
    }
}

const char *ts_disk_rename(const char *from, const char *to)
{
    wchar_t *old = widened(from);
    wchar_t *fresh = widened(to);
    const char *cause = MoveFileExW(old, fresh, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)
                            ? NULL
                            : last_cause();
    free(old);
    free(fresh);
    return cause;
}

static const char *write_new(const wchar_t *path, const void *bytes, size_t size)
{
    HANDLE file = CreateFileW(path, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return last_cause();
    }
    DWORD written = 0;
    bool good = WriteFile(file, bytes, (DWORD)size, &written, NULL) && written == size &&
                FlushFileBuffers(file);
    const char *cause = good ? NULL : last_cause();
    CloseHandle(file);
    return cause;
}

bool ts_disk_write(const char *path, const void *bytes, size_t size, TsReport *report)
{
    char *temporary = ts_format("%s.%lu.tmp", path, (unsigned long)GetCurrentProcessId());
    wchar_t *wide = widened(temporary);
    const char *cause = write_new(wide, bytes, size);
    cause = cause ? cause : ts_disk_rename(temporary, path);
    if (cause) {
        DeleteFileW(wide);
    }
    free(wide);
    free(temporary);
    return !cause || ts_fail(report, path, 0, _("cannot write the file: %s"), cause);
}

bool ts_disk_make_folder(const char *path, TsReport *report)
{
    if (ts_disk_kind(path) == TS_FILE_FOLDER) {
        return true;
    }
    char *parent = ts_path_folder(path);
    wchar_t *wide = widened(path);
    bool made = (strlen(parent) >= strlen(path) || ts_disk_make_folder(parent, report)) &&
                (CreateDirectoryW(wide, NULL) ||
                 ts_fail(report, path, 0, _("cannot make the folder: %s"), last_cause()));
    free(wide);
    free(parent);
    return made;
}

bool ts_disk_list(const char *folder, TsStrings *names)
{
    char *pattern = ts_format("%s/*", folder);
    wchar_t *wide = widened(pattern);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide, &found);
    free(wide);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    do {
        if (wcscmp(found.cFileName, L".") != 0 && wcscmp(found.cFileName, L"..") != 0) {
            ts_array_push(names, narrowed(found.cFileName));
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}

enum { LONGEST_PATH = 32768 };

char *ts_disk_absolute(const char *path)
{
    wchar_t *wide = ts_alloc(LONGEST_PATH, sizeof *wide);
    GetCurrentDirectoryW(LONGEST_PATH, wide);
    char *current = narrowed(wide);
    char *absolute = ts_path_join(current, path);
    free(current);
    free(wide);
    return absolute;
}

char *ts_disk_own_program(void)
{
    wchar_t *wide = ts_alloc(LONGEST_PATH, sizeof *wide);
    char *path = GetModuleFileNameW(NULL, wide, LONGEST_PATH - 1) ? narrowed(wide) : NULL;
    free(wide);
    return path;
}

#endif
