/* Copies, renames and discards a workbench's files. References to them are not rewritten, so ask
 * ts_files_that_mention first. A failure leaves a message. */
#ifndef TS_EDITOR_DOCUMENT_FILE_CHORES_H
#define TS_EDITOR_DOCUMENT_FILE_CHORES_H

#include "editor/document/workbench.h"

/* `path`, with a number if a file or a document has it. To g_free. */
char *ts_free_path(TsWorkbench *workbench, const char *path);

/* The paths of the other files, of the project or open, in which its name stands: for a prefab or a
 * brain also without the extension. Unsaved edits count. NULL when the search is cancelled. */
GPtrArray *ts_files_that_mention(TsWorkbench *workbench, const char *path);

/* The copy lies beside it, and has any unsaved edits. Gives its path, to g_free, or NULL. */
char *ts_duplicate_file(TsWorkbench *workbench, const char *path);

/* `stem` is the new name without the extension, which stays. The first says why that cannot be,
 * translated, or is NULL. An open document follows, with its edits. */
const char *ts_renaming_objection(TsWorkbench *workbench, const char *path, const char *stem);
bool ts_rename_file(TsWorkbench *workbench, const char *path, const char *stem);

/* Also closes its document, with any unsaved edits. */
bool ts_trash_file(TsWorkbench *workbench, const char *path);

#endif
