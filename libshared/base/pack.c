#include "base/pack.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "base/i18n.h"

static const char MAGIC[] = "TSPACK\r\n";

enum { MAGIC_SIZE = 8, HEADER_SIZE = 16, ENTRY_SIZE = 8, CHECKSUM_SIZE = 8, PACK_VERSION = 1 };

static int by_path(const void *a, const void *b)
{
    return strcmp(((const TsPackEntry *)a)->path, ((const TsPackEntry *)b)->path);
}

static bool read_entries(TsPack *pack, const char *at, const char *end, uint64_t count)
{
    for (uint64_t i = 0; i < count; i++) {
        if (end - at < ENTRY_SIZE) {
            return false;
        }
        uint64_t path_size = ts_bytes_get(at, 4);
        uint64_t size = ts_bytes_get(at + 4, 4);
        at += ENTRY_SIZE;
        if (path_size + 1 + size > (uint64_t)(end - at) || at[path_size] != '\0') {
            return false;
        }
        TsPackEntry entry = {at, at + path_size + 1, (size_t)size};
        if (i && by_path(&pack->entries.items[i - 1], &entry) >= 0) {
            return false;
        }
        ts_array_push(&pack->entries, entry);
        at = entry.bytes + size;
    }
    return at == end;
}

static const char *read_pack(TsPack *pack)
{
    const char *bytes = pack->source.data;
    size_t size = pack->source.size;
    if (size < MAGIC_SIZE || memcmp(bytes, MAGIC, MAGIC_SIZE) != 0) {
        return _("this is not a Tilestage pack");
    }
    const char *damaged = _("the pack is cut off or damaged");
    if (size < HEADER_SIZE + CHECKSUM_SIZE) {
        return damaged;
    }
    if (ts_bytes_get(bytes + MAGIC_SIZE, 4) > PACK_VERSION) {
        return _("the pack was made by a newer version of Tilestage");
    }
    size -= CHECKSUM_SIZE;
    bool whole =
        ts_bytes_get(bytes + size, CHECKSUM_SIZE) == ts_hash_bytes(TS_HASH_SEED, bytes, size) &&
        read_entries(pack, bytes + HEADER_SIZE, bytes + size, ts_bytes_get(bytes + 12, 4));
    return whole ? NULL : damaged;
}

bool ts_pack_open(TsPack *pack, TsBuffer *source, const char *name, TsReport *report)
{
    *pack = (TsPack){.source = *source};
    *source = (TsBuffer){0};
    const char *cause = read_pack(pack);
    if (cause) {
        ts_pack_free(pack);
        return ts_fail(report, name, 0, "%s", cause);
    }
    return true;
}

const TsPackEntry *ts_pack_find(const TsPack *pack, const char *path)
{
    if (!pack->entries.count) {
        return NULL;
    }
    TsPackEntry key = {.path = path};
    return bsearch(&key, pack->entries.items, pack->entries.count, sizeof key, by_path);
}

void ts_pack_free(TsPack *pack)
{
    ts_buffer_free(&pack->source);
    ts_array_free(&pack->entries);
}

void ts_pack_write(TsPackEntry *entries, size_t count, TsBuffer *out)
{
    ts_sort(entries, count, sizeof *entries, by_path);
    size_t start = out->size;
    ts_buffer_puts(out, MAGIC);
    ts_bytes_append(out, 4, PACK_VERSION);
    ts_bytes_append(out, 4, count);
    for (size_t i = 0; i < count; i++) {
        size_t path_size = strlen(entries[i].path);
        ts_bytes_append(out, 4, path_size);
        ts_bytes_append(out, 4, entries[i].size);
        ts_buffer_append(out, entries[i].path, path_size + 1);
        ts_buffer_append(out, entries[i].bytes, entries[i].size);
    }
    ts_bytes_append(out, CHECKSUM_SIZE,
                    ts_hash_bytes(TS_HASH_SEED, ts_buffer_text(out) + start, out->size - start));
}
