/* The one way to read content. A path is looked up in the overlay of unsaved documents, then in the
 * mounted pack or else on the disk. Paths that start with `:/` lead to the standard files.
 * Relative and absolute spellings of a path are the same file. */
#ifndef TS_BASE_FILES_H
#define TS_BASE_FILES_H

#include "base/disk.h"

typedef struct TsFiles TsFiles;

/* With NULL, the standard files are those installed with the program. */
TsFiles *ts_files_new(const char *standard_folder);
void ts_files_free(TsFiles *files);

/* From now on `path` is a folder that holds the pack's files, and the pack's standard files hide
 * the installed ones. It replaces any pack mounted before. */
bool ts_files_mount_pack(TsFiles *files, const char *path, TsReport *report);

/* Gives `path` a copy of `bytes` as its content, whether or not it exists on the disk. */
void ts_files_overlay(TsFiles *files, const char *path, const void *bytes, size_t size);
void ts_files_drop_overlay(TsFiles *files, const char *path);

/* `observe` learns of each file that is about to be read from the disk, or was looked for there in
 * vain: its absolute path as it was asked for, and where it lies. */
typedef void TsFileObserver(void *context, const char *path, const char *on_disk);
void ts_files_observe(TsFiles *files, TsFileObserver *observe, void *context);

TsFileKind ts_files_kind(const TsFiles *files, const char *path);

/* Reads into an empty buffer. Returns NULL, or the translated cause of the failure, for a caller
 * who blames the file that named this one. */
const char *ts_files_try_read(const TsFiles *files, const char *path, TsBuffer *content);

/* The same, with the failure reported as an error of `path` itself. */
bool ts_files_read(const TsFiles *files, const char *path, TsBuffer *content, TsReport *report);

/* Adds the sorted paths of the files under `folder`, at any depth, that have `extension` (NULL for
 * all). Hidden names and links to folders are passed over. Each path starts with `folder`. */
void ts_files_list(const TsFiles *files, const char *folder, const char *extension,
                   TsStrings *paths);

/* The same, without entering the folders within. */
void ts_files_list_flat(const TsFiles *files, const char *folder, const char *extension,
                        TsStrings *paths);

#endif
