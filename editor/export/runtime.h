/* Finds the prebuilt program for a target: among the suite's installed files, or where
 * `./dev runtimes` has left it. Linux can do without, by taking this machine's libraries along. */
#ifndef TS_EDITOR_EXPORT_RUNTIME_H
#define TS_EDITOR_EXPORT_RUNTIME_H

#include "base/buffer.h"
#include "base/report.h"

typedef enum TsPlatform {
    TS_PLATFORM_LINUX,
    TS_PLATFORM_WINDOWS,
    TS_PLATFORM_WEB,
    TS_PLATFORM_COUNT
} TsPlatform;

extern const char *const TS_PLATFORM_NAMES[TS_PLATFORM_COUNT];

typedef struct TsRuntime {
    char *folder;
    bool is_slim;
    TsStrings libraries; /* of this machine, which one that is not slim needs */
} TsRuntime;

bool ts_runtime_is_built(TsPlatform target);

/* The error says how to build one that is not. */
bool ts_runtime_find(TsPlatform target, TsRuntime *runtime, TsReport *report);

bool ts_runtime_notices(const TsRuntime *runtime, TsBuffer *notices, TsReport *report);
void ts_runtime_free(TsRuntime *runtime);

#endif
