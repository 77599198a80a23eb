/* The words that a script can use, which of them fit at a place, and which it uses in vain. */
#ifndef TS_EDITOR_DOCUMENT_SCRIPT_WORDS_H
#define TS_EDITOR_DOCUMENT_SCRIPT_WORDS_H

#include "editor/document/workbench.h"

typedef struct TsScriptWord {
    const char *name;      /* such as "math.abs" */
    const char *arguments; /* NULL for what is no function */
    const char *help;      /* marked with N_, or NULL */
} TsScriptWord;

/* All that is defined before a script runs. It ends with a word without a name. */
extern const TsScriptWord TS_SCRIPT_WORDS[];

/* Warns of each name that is read, and that neither the script nor the game defines. */
void ts_script_check_names(const char *text, size_t size, const char *path, TsReport *report);

/* Those of the project and of every prefab and brain, until the project is next read. */
const TsVariables *ts_script_variables(TsWorkbench *workbench);

typedef struct TsSuggestion {
    char *word, *detail, *help;
} TsSuggestion;

/* Of TsSuggestion, for a cursor at that byte of the script. Each word starts with what is typed
 * there. */
GArray *ts_script_suggest(TsWorkbench *workbench, const char *text, size_t cursor);

/* Why a new script cannot have that name, translated, or NULL. */
const char *ts_script_name_objection(TsWorkbench *workbench, const char *name);

/* Opens a new, unsaved script of the project. */
TsDocument *ts_create_script(TsWorkbench *workbench, const char *name);

#endif
