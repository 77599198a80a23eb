/* An open Lua file. Its text is UTF-8 with the line ends that the file has, and it is saved in the
 * encoding in which it was read, with any byte order mark. */
#ifndef TS_EDITOR_DOCUMENT_SCRIPT_DOCUMENT_H
#define TS_EDITOR_DOCUMENT_SCRIPT_DOCUMENT_H

#include "base/files.h"
#include "editor/document/document.h"

G_DECLARE_FINAL_TYPE(TsScriptDocument, ts_script_document, TS, SCRIPT_DOCUMENT, TsDocument)

/* NULL on failure. */
TsScriptDocument *ts_script_document_read(const TsFiles *files, const char *path, TsReport *report);

/* One that is not on the disk yet. */
TsScriptDocument *ts_script_document_new(const char *path, const char *text);

const char *ts_script_document_text(TsScriptDocument *self);

/* What a new line should end with. */
const char *ts_script_document_newline(TsScriptDocument *self);

/* What differs between two texts, in bytes and in whole characters. */
typedef struct TsTextDifference {
    size_t start, removed, added;
} TsTextDifference;

TsTextDifference ts_text_difference(const char *before, const char *after);

/* Gives it another text, as an undo step. Edits of one series, unless that is 0, are one step. */
void ts_edit_script(TsScriptDocument *self, const char *text, guint series);

#endif
