#include "map/packing.h"

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "base/i18n.h"

enum {
    USUAL_DEFLATE_LEVEL = 6,
    BEST_DEFLATE_LEVEL = 9,
    FIRST_EXPANSION = 256,
    LEAST_ROOM = 1 << 16
};

typedef enum Outcome { DONE, NEEDS_ROOM, DAMAGED, NO_MEMORY } Outcome;

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void ts_packer_free(TsPacker *packer)
{
    libdeflate_free_compressor(packer->deflater);
    libdeflate_free_decompressor(packer->inflater);
}

bool ts_base64_decode(TsSlice text, TsBuffer *out)
{
    unsigned char values[256] = {0}; /* each one more than the digit's value */
    for (size_t i = 0; DIGITS[i]; i++) {
        values[(unsigned char)DIGITS[i]] = (unsigned char)(i + 1);
    }
    char *start = ts_buffer_reserve(out, text.size / 4 * 3 + 3);
    char *next = start;
    uint32_t bits = 0;
    int count = 0;
    for (size_t i = 0; start && i < text.size; i++) {
        uint32_t value = values[(unsigned char)text.data[i]];
        if (value) {
            bits = bits << 6 | (value - 1);
            count += 6;
        } else if (text.data[i] != '=' && !ts_is_space(text.data[i])) {
            return false;
        }
        if (count >= 8) {
            count -= 8;
            *next++ = (char)(bits >> count);
        }
    }
    if (start) {
        ts_buffer_advance(out, (size_t)(next - start));
    }
    return true;
}

void ts_base64_append(TsBuffer *out, TsSlice bytes)
{
    size_t size = (bytes.size + 2) / 3 * 4;
    char *next = ts_buffer_reserve(out, size);
    if (!next) {
        return;
    }
    for (size_t i = 0; i < bytes.size; i += 3) {
        size_t left = bytes.size - i;
        uint32_t bits = 0;
        for (size_t j = 0; j < 3; j++) {
            bits = bits << 8 | (j < left ? (unsigned char)bytes.data[i + j] : 0);
        }
        for (size_t j = 0; j < 4; j++) {
            *next++ = (char)(j <= left ? DIGITS[bits >> (18 - 6 * j) & 63] : '=');
        }
    }
    ts_buffer_advance(out, size);
}

static size_t pack_zstd(const TsPacker *packer, TsSlice bytes, TsBuffer *out)
{
    size_t bound = ZSTD_compressBound(bytes.size);
    char *room = ts_buffer_reserve(out, bound);
    int level = packer->level < 0 ? ZSTD_CLEVEL_DEFAULT : packer->level;
    size_t size = room ? ZSTD_compress(room, bound, bytes.data, bytes.size, level) : 0;
    return ZSTD_isError(size) ? 0 : size;
}

static size_t pack_deflate(TsPacker *packer, TsPacking packing, TsSlice bytes, TsBuffer *out)
{
    if (!packer->deflater) {
        int level = packer->level < 0 ? USUAL_DEFLATE_LEVEL : packer->level;
        packer->deflater =
            libdeflate_alloc_compressor(level > BEST_DEFLATE_LEVEL ? BEST_DEFLATE_LEVEL : level);
    }
    size_t bound = libdeflate_gzip_compress_bound(NULL, bytes.size);
    char *room = packer->deflater ? ts_buffer_reserve(out, bound) : NULL;
    if (!room) {
        return 0;
    }
    return packing == TS_PACKING_GZIP
               ? libdeflate_gzip_compress(packer->deflater, bytes.data, bytes.size, room, bound)
               : libdeflate_zlib_compress(packer->deflater, bytes.data, bytes.size, room, bound);
}

void ts_pack_bytes(TsPacker *packer, TsPacking packing, TsSlice bytes, TsBuffer *out)
{
    if (packing == TS_PACKING_NONE) {
        ts_slice_append(out, bytes);
        return;
    }
    size_t size = packing == TS_PACKING_ZSTD ? pack_zstd(packer, bytes, out)
                                             : pack_deflate(packer, packing, bytes, out);
    if (size) {
        ts_buffer_advance(out, size);
    } else {
        out->failed = true;
    }
}

static Outcome unpack_zstd(TsSlice packed, char *out, size_t room, size_t *size)
{
    *size = ZSTD_decompress(out, room, packed.data, packed.size);
    if (!ZSTD_isError(*size)) {
        return DONE;
    }
    return ZSTD_getErrorCode(*size) == ZSTD_error_dstSize_tooSmall ? NEEDS_ROOM : DAMAGED;
}

/* Like Tiled, it goes by the data to tell gzip from zlib. */
static Outcome unpack_deflate(TsPacker *packer, TsSlice packed, char *out, size_t room,
                              size_t *size)
{
    packer->inflater = packer->inflater ? packer->inflater : libdeflate_alloc_decompressor();
    if (!packer->inflater) {
        return NO_MEMORY;
    }
    enum libdeflate_result result = packed.size && packed.data[0] == 0x1f
                                        ? libdeflate_gzip_decompress(packer->inflater, packed.data,
                                                                     packed.size, out, room, size)
                                        : libdeflate_zlib_decompress(packer->inflater, packed.data,
                                                                     packed.size, out, room, size);
    if (result == LIBDEFLATE_SUCCESS) {
        return DONE;
    }
    return result == LIBDEFLATE_INSUFFICIENT_SPACE ? NEEDS_ROOM : DAMAGED;
}

/* Neither library can resume, so it starts again with more room while the data has use for it. */
static Outcome expand(TsPacker *packer, TsPacking packing, TsSlice packed, size_t most,
                      TsBuffer *out)
{
    for (uint64_t wanted = (uint64_t)packed.size * FIRST_EXPANSION + LEAST_ROOM;; wanted *= 8) {
        size_t room = wanted < most ? (size_t)wanted : most;
        char *bytes = ts_buffer_reserve(out, room);
        if (!bytes) {
            return NO_MEMORY;
        }
        size_t size = 0;
        Outcome outcome = packing == TS_PACKING_ZSTD
                              ? unpack_zstd(packed, bytes, room, &size)
                              : unpack_deflate(packer, packed, bytes, room, &size);
        if (outcome == DONE) {
            ts_buffer_advance(out, size);
        }
        if (outcome != NEEDS_ROOM || room == most) {
            return outcome;
        }
        ts_buffer_free(out);
    }
}

const char *ts_unpack_bytes(TsPacker *packer, TsPacking packing, TsSlice packed, size_t size,
                            TsBuffer *out)
{
    Outcome outcome = DONE;
    if (packing == TS_PACKING_NONE) {
        ts_slice_append(out, packed);
    } else {
        outcome = expand(packer, packing, packed, size, out);
    }
    if (outcome == NO_MEMORY || out->failed) {
        return _("out of memory");
    }
    if (outcome == DAMAGED) {
        return _("the compressed data is damaged or cut off");
    }
    if (outcome == NEEDS_ROOM || out->size > size) {
        return _("the data expands to more cells than its width and height declare");
    }
    return out->size < size ? _("the data holds fewer cells than its width and height declare")
                            : NULL;
}
