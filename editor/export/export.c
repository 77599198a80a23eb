#include "editor/export/export.h"

#include "base/i18n.h"
#include "base/pack.h"
#include "base/path.h"
#include "editor/export/cases.h"
#include "editor/export/delivery.h"
#include "editor/export/fonts.h"
#include "editor/export/packing.h"
#include "editor/export/targets.h"
#include "editor/verify/check.h"

typedef struct Work {
    TsExport *export;
    TsFiles *files;
    TsProject *project;
    TsRuntime runtime;
    TsInventory inventory;
    TsParcel pack, parcel;
    TsBuffer notices;
    TsBranding branding;
    bool asks;
} Work;

static bool check(Work *work)
{
    TsExport *export = work->export;
    if (!ts_project_is_named_by(work->files, export->project)) {
        return ts_fail(&export->report, export->project, 0, _("this is not a project"));
    }
    TsStrings missed = {0};
    ts_cases_watch(work->files, &missed);
    ts_check_with(work->files, export->project, (TsCheckOptions){.spares_unused = true},
                  &export->report);
    ts_report_make_strict(&export->report);
    bool good = !ts_report_errors(&export->report);
    ts_files_observe(work->files, NULL, NULL);
    ts_cases_explain(&missed, &export->report);
    ts_strings_free(&missed);
    work->project = good ? ts_project_open(work->files, export->project, &export->report) : NULL;
    return work->project != NULL;
}

static bool find_runtime(Work *work)
{
    return ts_runtime_find(work->export->target, &work->runtime, &work->export->report);
}

static bool is_agreed(const TsExport *export, const char *path)
{
    for (size_t i = 0; i < export->outside.count; i++) {
        if (ts_equal(export->outside.items[i], path)) {
            return true;
        }
    }
    return false;
}

static bool take_stock(Work *work)
{
    TsExport *export = work->export;
    ts_inventory_take(&work->inventory, work->project);
    if (!ts_cases_check(&work->inventory, &export->report)) {
        return false;
    }
    ts_inventory_warn_of_left_maps(&work->inventory, work->project, &export->report);
    TsStrings outside = {0};
    ts_inventory_list_outside(&work->inventory, &outside);
    for (size_t i = 0; i < outside.count; i++) {
        work->asks |= !is_agreed(export, outside.items[i]);
    }
    ts_strings_free(&export->outside);
    export->outside = outside;
    return !work->asks;
}

static bool gather(Work *work)
{
    TsReport *report = &work->export->report;
    return ts_branding_init(&work->branding, work->project, report) &&
           ts_pack_gather(&work->pack, &work->inventory, work->project, report) &&
           ts_runtime_notices(&work->runtime, &work->notices, report) &&
           ts_fonts_borrow(&work->pack, work->project, &work->notices, report);
}

static bool assemble(Work *work)
{
    static const TsAssembler ASSEMBLERS[] = {ts_assemble_linux, ts_assemble_windows,
                                             ts_assemble_web};
    TsReport *report = &work->export->report;
    const TsBuffer *notices = &work->notices;
    ts_buffer_append(ts_parcel_add(&work->pack, TS_STANDARD_ROOT TS_NOTICES_FILE), notices->data,
                     notices->size);
    ts_buffer_append(ts_parcel_add(&work->parcel, TS_NOTICES_FILE), notices->data, notices->size);
    if (work->export->records_runs) {
        ts_parcel_add(&work->pack, TS_PACK_RECORD_RUNS);
    }
    TsAssembly assembly = {work->project, &work->branding, &work->runtime, &work->parcel, report};
    return ts_pack_seal(&work->pack, work->project, ts_parcel_add(&work->parcel, TS_PACK_FILE),
                        report) &&
           ASSEMBLERS[work->export->target](&assembly);
}

static bool deliver(Work *work)
{
    TsExport *export = work->export;
    bool is_linux = export->target == TS_PLATFORM_LINUX;
    TsBuffer archive = {0};
    /* Hosts of web games look for index.html at the top of the archive. */
    bool good = ts_parcel_archive(&work->parcel, is_linux ? TS_ARCHIVE_TAR : TS_ARCHIVE_ZIP,
                                  export->target == TS_PLATFORM_WEB ? NULL : work->branding.name,
                                  &archive, &export->report);
    g_autofree char *folder = g_canonicalize_filename(export->folder, NULL);
    g_autofree char *path = g_strconcat(folder, is_linux ? ".tar.gz" : ".zip", NULL);
    good = good && !export->job.cancelled &&
           ts_deliver(&work->parcel, folder, &archive, path, &export->report);
    if (good) {
        export->start = g_build_filename(folder, work->parcel.start, NULL);
        export->archive = g_steal_pointer(&path);
        export->archive_size = archive.size;
    }
    ts_buffer_free(&archive);
    return good;
}

static void work_on(TsJob *job)
{
    static const struct {
        bool (*run)(Work *work);
        size_t percent; /* that is done before it */
    } STEPS[] = {{check, 1},   {find_runtime, 25}, {take_stock, 30},
                 {gather, 40}, {assemble, 55},     {deliver, 70}};
    TsExport *export = (TsExport *)job;
    Work work = {export, ts_files_new(NULL)};
    ts_report_free(&export->report);
    bool good = true;
    for (size_t i = 0; good && i < TS_COUNT(STEPS); i++) {
        good = ts_job_goes_on(job, STEPS[i].percent, 100) && STEPS[i].run(&work);
    }
    export->result = good ? TS_EXPORT_DONE : work.asks ? TS_EXPORT_ASKS : TS_EXPORT_FAILED;
    ts_branding_free(&work.branding);
    ts_buffer_free(&work.notices);
    ts_parcel_free(&work.parcel);
    ts_parcel_free(&work.pack);
    ts_inventory_free(&work.inventory);
    ts_runtime_free(&work.runtime);
    ts_project_free(work.project);
    ts_files_free(work.files);
}

TsExport ts_export(const char *project, TsPlatform target, const char *folder)
{
    return (TsExport){{_("Exporting…"), work_on, .cancellable = true}, project, folder, target};
}

void ts_export_free(TsExport *export)
{
    ts_report_free(&export->report);
    ts_strings_free(&export->outside);
    g_clear_pointer(&export->start, g_free);
    g_clear_pointer(&export->archive, g_free);
}
