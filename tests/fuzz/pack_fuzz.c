/* Packs. The input is given a header's start and a true checksum, which no mutation would find. */
#include "base/bytes.h"
#include "base/hash.h"
#include "base/pack.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TsBuffer source = {0};
    ts_buffer_puts(&source, "TSPACK\r\n");
    ts_bytes_append(&source, 4, 1);
    ts_buffer_append(&source, data, size);
    ts_bytes_append(&source, 8, ts_hash_bytes(TS_HASH_SEED, source.data, source.size));
    TsPack pack;
    if (ts_pack_open(&pack, &source, "pack", NULL)) {
        for (size_t i = 0; i < pack.entries.count; i++) {
            const TsPackEntry *entry = &pack.entries.items[i];
            fuzz_require(ts_pack_find(&pack, entry->path) == entry, "each file can be found");
            fuzz_require(entry->bytes + entry->size <= pack.source.data + pack.source.size,
                         "each file lies within the pack");
        }
        ts_pack_free(&pack);
    }
    return 0;
}
