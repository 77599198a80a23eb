#include "game/lookout.h"

#include <sys/stat.h>

#include "base/hash.h"
#include "base/text.h"

/* In a larger project each file is looked at less often. */
enum { LOOKS_IN_A_FRAME = 200 };

typedef struct Known {
    char *on_disk;
    uint64_t read, seen; /* its state when it was read, and at the last look */
} Known;

struct TsLookout {
    TsFiles *files;
    TsTable known; /* by path */
    size_t next;
};

static uint64_t state_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    uint64_t state = ts_hash_integer(TS_HASH_SEED, (uint64_t)status.st_size);
#ifndef _WIN32
    state = ts_hash_integer(state, (uint64_t)status.st_mtim.tv_nsec);
#endif
    return ts_hash_integer(ts_hash_integer(state, status.st_ino), (uint64_t)status.st_mtime);
}

static void note(void *context, const char *path, const char *on_disk)
{
    TsLookout *lookout = context;
    if (!ts_table_get(&lookout->known, path)) {
        Known *known = TS_NEW(Known);
        uint64_t state = state_of(on_disk);
        *known = (Known){ts_strdup(on_disk), state, state};
        ts_table_set(&lookout->known, path, known);
    }
}

TsLookout *ts_lookout_new(TsFiles *files)
{
    TsLookout *lookout = TS_NEW(TsLookout);
    lookout->files = files;
    ts_files_observe(files, note, lookout);
    return lookout;
}

static void free_known(void *known)
{
    free(((Known *)known)->on_disk);
    free(known);
}

void ts_lookout_free(TsLookout *lookout)
{
    ts_files_observe(lookout->files, NULL, NULL);
    ts_table_free(&lookout->known, free_known);
    free(lookout);
}

void ts_lookout_look(TsLookout *lookout, TsStrings *changed)
{
    size_t count = lookout->known.entries.count;
    for (size_t i = 0; i < count && i < LOOKS_IN_A_FRAME; i++) {
        const TsTableEntry *entry = &lookout->known.entries.items[lookout->next++ % count];
        Known *known = entry->value;
        uint64_t state = state_of(known->on_disk);
        if (state == known->seen && state != known->read) {
            known->read = state;
            ts_array_push(changed, ts_strdup(entry->key));
        }
        known->seen = state;
    }
}
