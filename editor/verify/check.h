/* Finds every problem that would stop a project from loading, names that lead nowhere, flaws of its
 * levels and tests, and unused files, without playing it. */
#ifndef TS_EDITOR_VERIFY_CHECK_H
#define TS_EDITOR_VERIFY_CHECK_H

#include "editor/verify/media.h"
#include "editor/verify/translations.h"

/* `path` is a project's folder or file, or one map, tileset, template, world, prefab, brain or
 * script. Missing files count as errors. Returns whether there is no error. */
bool ts_check(const TsFiles *files, const char *path, TsReport *report);

/* Any may be zero. */
typedef struct TsCheckOptions {
    TsTexts *texts;     /* gets the texts that players read */
    bool spares_unused; /* unused files and tests, which are no part of the game, are passed over */
    const atomic_bool
        *cancelled;          /* once it is set, the check ends soon, with a part of its report */
    TsSoundVerdicts *sounds; /* from one check to the next */
} TsCheckOptions;

/* The same walk, which only warns of missing files. */
void ts_check_with(const TsFiles *files, const char *path, TsCheckOptions options,
                   TsReport *report);

/* Only a project's own file, and quickly enough to follow each edit of it. */
void ts_check_project_file(TsAssets *assets, const char *path, TsReport *report);

/* Adds the texts that they lack to the PO files of the project that `path` is or lies in, and for
 * each a line to `summary`. */
bool ts_update_translations(const TsFiles *files, const char *path, TsBuffer *summary,
                            TsReport *report);

#endif
