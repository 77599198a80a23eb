/* A three-way merge of maps, by cell, object, property, layer and tileset. What they changed since
 * the base is applied to our file, which keeps its format and all of its other bytes. */
#ifndef TS_EDITOR_TOOLS_MERGE_H
#define TS_EDITOR_TOOLS_MERGE_H

#include "base/files.h"

typedef enum TsMergeSide { TS_BASE, TS_OURS, TS_THEIRS, TS_MERGE_SIDES } TsMergeSide;

typedef enum TsMergeOutcome {
    TS_MERGE_CLEAN,
    TS_MERGE_CONFLICTED, /* each conflict is reported as an error, and has our side in the result */
    TS_MERGE_REFUSED,    /* there is no result */
} TsMergeOutcome;

/* Reads the three `inputs`, of which the base may be empty, and fills the empty buffer `result`.
 * `home` is where the map belongs: conflicts are reported at its lines, and the files that the map
 * names are looked for from there, though none of them is needed. */
TsMergeOutcome ts_merge_maps(TsFiles *files, const char *const inputs[TS_MERGE_SIDES],
                             const char *home, TsBuffer *result, TsReport *report);

#endif
