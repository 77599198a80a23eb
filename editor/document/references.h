/* Finds where a file or a name is used, in all of a project's files and with their unsaved edits,
 * and renames it there. What a value refers to comes from the field tables.
 *
 *     g_autoptr(TsUsages) usages = ts_usages_find(workbench, (TsSymbol){TS_SYMBOL_FILE, path});
 *     ts_rename(workbench, (TsSymbol){TS_SYMBOL_STATE, brain_path, "idle"}, "resting"); */
#ifndef TS_EDITOR_DOCUMENT_REFERENCES_H
#define TS_EDITOR_DOCUMENT_REFERENCES_H

#include "editor/document/workbench.h"

typedef enum TsSymbolKind {
    TS_SYMBOL_FILE,     /* or a folder. A prefab's file stands for its name too */
    TS_SYMBOL_STATE,    /* of the brain at `path` */
    TS_SYMBOL_VARIABLE, /* as the prefab, brain or project at `path` knows it */
    TS_SYMBOL_ACTION,   /* these three are the project's, and need no `path` */
    TS_SYMBOL_MATERIAL,
    TS_SYMBOL_DIALOGUE,
} TsSymbolKind;

typedef struct TsSymbol {
    TsSymbolKind kind;
    const char *path; /* as a document has it */
    const char *name; /* NULL for a file */
} TsSymbol;

typedef struct TsUsage {
    const char *path;
    int line;
    const char *context;  /* such as "chase › emit › prefab" */
    const char *text;     /* the value or the line in which it stands; valid UTF-8 */
    size_t start, length; /* of the name within `text` */
    bool is_passive;      /* it declares the name, or repeats it for translators */
} TsUsage;

typedef struct TsUsages {
    TS_ARRAY(TsUsage) places; /* by file, then by line */
    TsReport unreadable;      /* files in which more may stand */
    struct TsFindings *findings;
} TsUsages;

/* NULL when the search is cancelled. The result is a snapshot, which holds on to the workbench. */
TsUsages *ts_usages_find(TsWorkbench *workbench, TsSymbol symbol);
void ts_usages_free(TsUsages *usages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsUsages, ts_usages_free)

/* Why it cannot be renamed to that, translated and to g_free, or NULL. Here and below, the new name
 * of a file is its full path. */
char *ts_usages_objection(const TsUsages *usages, const char *new_name);

/* The values that would change: the usages that do, and the paths within the files that move. */
GArray *ts_usages_changes(const TsUsages *usages, const char *new_name);

/* What such a usage would say afterwards. */
typedef struct TsUsageChange {
    TsUsage usage;
    char *replacement;
} TsUsageChange;

/* Changes every reference, or else nothing, and then the last message says why.
 *
 * When all of them lie in one open prefab, brain or project, that is an undo step of it. Otherwise
 * the files are changed on the disk. Their open documents keep any unsaved edits, but not their
 * history, and all but prefabs, brains and projects that stay in place are replaced by new ones. */
bool ts_rename(TsWorkbench *workbench, TsSymbol symbol, const char *new_name);

bool ts_rename_state(TsWorkbench *workbench, const char *brain, const char *name,
                     const char *new_name);

/* Entities' variables of one name are the same variable if a prefab, a base, a brain or a script
 * ties them together, or if anything reads that name from another entity. */
bool ts_rename_variable(TsWorkbench *workbench, const char *path, const char *name,
                        const char *new_name);

#endif
