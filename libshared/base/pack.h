/* A pack is many files in one, with a checksum over all of it. Integers are little-endian:
 *
 *     "TSPACK\r\n"  version:4  count:4
 *     count times, sorted by path:  path size:4  content size:4  path  NUL  content
 *     checksum:8    ts_hash_bytes of all that precedes it
 *
 * Paths are relative to the pack's root, or start with `:/` for standard files. A file that is
 * named by an absolute path keeps that. */
#ifndef TS_BASE_PACK_H
#define TS_BASE_PACK_H

#include "base/buffer.h"
#include "base/report.h"

/* An exported game's pack, and its entry that holds the path of the project's folder. */
#define TS_PACK_FILE "game.pack"
#define TS_PACK_START ":/start"

/* An empty entry, which has the game keep each game that is played as a run. */
#define TS_PACK_RECORD_RUNS ":/record-runs"

typedef struct TsPackEntry {
    const char *path;
    const char *bytes;
    size_t size;
} TsPackEntry;

typedef struct TsPack {
    TsBuffer source;
    TS_ARRAY(TsPackEntry) entries;
} TsPack;

/* Takes over `source`, even on failure. `name` is for messages. */
bool ts_pack_open(TsPack *pack, TsBuffer *source, const char *name, TsReport *report);
const TsPackEntry *ts_pack_find(const TsPack *pack, const char *path);
void ts_pack_free(TsPack *pack);

/* Sorts `entries`, so the same files always give the same bytes. */
void ts_pack_write(TsPackEntry *entries, size_t count, TsBuffer *out);

#endif
