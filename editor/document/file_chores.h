/* Copies and discards a workbench's files; references.h renames them. A failure leaves a message.
 */
#ifndef TS_EDITOR_DOCUMENT_FILE_CHORES_H
#define TS_EDITOR_DOCUMENT_FILE_CHORES_H

#include "editor/document/workbench.h"

/* `path`, with a number if a file or a document has it. To g_free. */
char *ts_free_path(TsWorkbench *workbench, const char *path);

/* The copy lies beside it, and has any unsaved edits. Gives its path, to g_free, or NULL. */
char *ts_duplicate_file(TsWorkbench *workbench, const char *path);

/* Also closes its document, with any unsaved edits. */
bool ts_trash_file(TsWorkbench *workbench, const char *path);

#endif
