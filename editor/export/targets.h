/* What each target adds to a parcel that already holds the pack and the notices. */
#ifndef TS_EDITOR_EXPORT_TARGETS_H
#define TS_EDITOR_EXPORT_TARGETS_H

#include "editor/export/branding.h"
#include "editor/export/notices.h"
#include "editor/export/parcel.h"
#include "editor/export/runtime.h"

typedef struct TsAssembly {
    const TsProject *project;
    const TsBranding *branding;
    const TsRuntime *runtime;
    TsParcel *parcel;
    TsReport *report;
} TsAssembly;

typedef bool (*TsAssembler)(const TsAssembly *assembly);

bool ts_assemble_linux(const TsAssembly *assembly);
bool ts_assemble_windows(const TsAssembly *assembly);
bool ts_assemble_web(const TsAssembly *assembly);

/* Copies one of the runtime's files, under another name. NULL when it cannot be read. */
static inline TsParcelFile *ts_assembly_take(const TsAssembly *assembly, const char *name,
                                             const char *as)
{
    char *source = ts_format("%s/%s", assembly->runtime->folder, name);
    TsParcelFile *file = ts_parcel_copy(assembly->parcel, as, source, assembly->report);
    free(source);
    return file;
}

#endif
