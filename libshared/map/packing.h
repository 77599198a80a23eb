/* Base64, and the three ways in which Tiled compresses cells. */
#ifndef TS_MAP_PACKING_H
#define TS_MAP_PACKING_H

#include "base/slice.h"

typedef enum TsPacking {
    TS_PACKING_NONE,
    TS_PACKING_ZLIB,
    TS_PACKING_GZIP,
    TS_PACKING_ZSTD
} TsPacking;

/* Keeps the libraries' working memory from one call to the next. Zero it first. */
typedef struct TsPacker {
    int level; /* negative for the usual one */
    struct libdeflate_compressor *deflater;
    struct libdeflate_decompressor *inflater;
} TsPacker;

void ts_packer_free(TsPacker *packer);

/* Passes over white space. False on any other stray character. */
bool ts_base64_decode(TsSlice text, TsBuffer *out);
void ts_base64_append(TsBuffer *out, TsSlice bytes);

/* Appends `bytes` compressed. */
void ts_pack_bytes(TsPacker *packer, TsPacking packing, TsSlice bytes, TsBuffer *out);

/* Fills an empty buffer with exactly `size` bytes. Returns NULL, or the translated cause. */
const char *ts_unpack_bytes(TsPacker *packer, TsPacking packing, TsSlice packed, size_t size,
                            TsBuffer *out);

#endif
