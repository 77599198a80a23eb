/* Writes PNG directly, so that libdeflate does the compressing, which is nearly all of the work.
 * Rows are not filtered: pictures made of tiles repeat exactly, which suits deflate as they are. */
#include <libdeflate.h>

#include "asset/image.h"

enum { COMPRESSION_LEVEL = 2, LARGEST_CHUNK = 1 << 30 };

static unsigned char *put_big_endian(unsigned char *out, uint32_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8) {
        *out++ = (unsigned char)(value >> shift);
    }
    return out;
}

static void append_chunk(TsBuffer *out, const char type[4], const void *bytes, size_t size)
{
    unsigned char number[4];
    put_big_endian(number, (uint32_t)size);
    ts_buffer_append(out, number, sizeof number);
    ts_buffer_append(out, type, 4);
    ts_buffer_append(out, bytes, size);
    put_big_endian(number, libdeflate_crc32(libdeflate_crc32(0, type, 4), bytes, size));
    ts_buffer_append(out, number, sizeof number);
}

static void fill_rows(const TsImage *image, unsigned char *out)
{
    const uint32_t *pixel = image->pixels;
    for (int32_t y = image->height; y > 0; y--) {
        *out++ = 0;
        for (const uint32_t *end = pixel + image->width; pixel < end; pixel++) {
            out = put_big_endian(out, *pixel << 8 | *pixel >> 24);
        }
    }
}

static bool append_pixels(const TsImage *image, TsBuffer *out)
{
    size_t size = ((size_t)image->width * 4 + 1) * (size_t)image->height;
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(COMPRESSION_LEVEL);
    size_t room = compressor ? libdeflate_zlib_compress_bound(compressor, size) : 0;
    unsigned char *rows = ts_try_realloc(NULL, size, 1);
    unsigned char *packed = ts_try_realloc(NULL, room, 1);
    size_t packed_size = 0;
    if (compressor && rows && packed) {
        ts_memory_will_fill(rows, size);
        fill_rows(image, rows);
        packed_size = libdeflate_zlib_compress(compressor, rows, size, packed, room);
    }
    free(rows);
    for (size_t done = 0; done < packed_size; done += LARGEST_CHUNK) {
        size_t left = packed_size - done;
        append_chunk(out, "IDAT", packed + done, left < LARGEST_CHUNK ? left : LARGEST_CHUNK);
    }
    free(packed);
    libdeflate_free_compressor(compressor);
    return packed_size > 0;
}

void ts_image_encode_png(const TsImage *image, TsBuffer *out)
{
    unsigned char header[13] = {[8] = 8, [9] = 6}; /* 8 bits each of red, green, blue and alpha */
    put_big_endian(put_big_endian(header, (uint32_t)image->width), (uint32_t)image->height);
    ts_buffer_puts(out, "\x89PNG\r\n\x1a\n");
    append_chunk(out, "IHDR", header, sizeof header);
    out->failed |= !append_pixels(image, out);
    append_chunk(out, "IEND", "", 0);
}
