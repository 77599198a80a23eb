/* Makes a game that players can run from a project's saved files: a prebuilt runtime, and one pack.
 *
 *     TsExport export = ts_export("castle", TS_PLATFORM_WEB, "castle-web");
 *     ts_job_hand_to(&export.job, runner, data);
 *
 * The same project always gives the same bytes. Nothing is changed unless all of it succeeds. */
#ifndef TS_EDITOR_EXPORT_EXPORT_H
#define TS_EDITOR_EXPORT_EXPORT_H

#include "base/report.h"
#include "editor/document/job.h"
#include "editor/export/runtime.h"

typedef enum TsExportResult {
    TS_EXPORT_FAILED, /* or cancelled */
    TS_EXPORT_ASKS,   /* about `outside`: run it again, and those files are taken */
    TS_EXPORT_DONE,
} TsExportResult;

typedef struct TsExport {
    TsJob job;
    const char *project, *folder; /* borrowed */
    TsPlatform target;
    bool records_runs; /* the game is for testers; may be set */

    TsExportResult result;
    TsReport report;
    TsStrings outside;     /* the files that the game uses from beyond the project's folder */
    char *start, *archive; /* the file that a player opens, and the one to upload */
    size_t archive_size;
} TsExport;

TsExport ts_export(const char *project, TsPlatform target, const char *folder);
void ts_export_free(TsExport *export);

#endif
