/* libpng and libjpeg read their formats, and stb_image reads BMP and GIF. It is not trusted with
 * JPEG, where a damaged file makes it read tables that were never set. */
#include <png.h>
#include <stb_image.h>
#include <stdio.h>

#include <jpeglib.h> /* needs stdio.h first */

#include <jerror.h>

#include "asset/image.h"
#include "base/bytes.h"
#include "base/i18n.h"
#include "base/limits.h"

/* No format here packs more pixels than this into a byte: a GIF code stands for up to 4096. */
enum { MOST_PIXELS_PER_BYTE = 8300 };

/* Each scan of a progressive JPEG costs a pass over the image. Real files have about ten. */
enum { MOST_JPEG_SCANS = 100 };

typedef struct PngSource {
    const unsigned char *at;
    size_t left;
} PngSource;

static const char *prepare(TsImage *image, uint32_t width, uint32_t height, size_t file_size)
{
    if (width > TS_LIMIT_IMAGE_SIDE || height > TS_LIMIT_IMAGE_SIDE) {
        return _("it is larger than the limit of 16,384 pixels a side");
    }
    if (!width || !height || (uint64_t)width * height / MOST_PIXELS_PER_BYTE > file_size) {
        return _("the image is damaged or cut off");
    }
    return ts_image_init(image, (int32_t)width, (int32_t)height) ? NULL : _("out of memory");
}

/* `bytes` may be the image's own pixels. */
static void take_rgba(TsImage *image, const unsigned char *bytes)
{
    size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++, bytes += 4) {
        image->pixels[i] = (uint32_t)bytes[3] << 24 | (uint32_t)bytes[0] << 16 |
                           (uint32_t)bytes[1] << 8 | bytes[2];
    }
}

static void read_png_bytes(png_structp png, png_bytep out, size_t size)
{
    PngSource *source = png_get_io_ptr(png);
    if (size > source->left) {
        png_longjmp(png, 1);
    }
    memcpy(out, source->at, size);
    source->at += size;
    source->left -= size;
}

static void on_png_error(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void on_png_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

/* Gamma and colour profiles are ignored, as Tiled and game engines ignore them. */
static const char *read_png(png_structp png, png_infop info, TsImage *image, size_t size)
{
    if (setjmp(png_jmpbuf(png))) {
        return _("the image is damaged or cut off");
    }
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    const char *cause =
        prepare(image, png_get_image_width(png, info), png_get_image_height(png, info), size);
    if (cause) {
        return cause;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (size_t y = 0; y < (size_t)image->height; y++) {
            png_read_row(png, (png_bytep)(image->pixels + y * (size_t)image->width), NULL);
        }
    }
    take_rgba(image, (const unsigned char *)image->pixels);
    return NULL;
}

static const char *decode_png(TsImage *image, const unsigned char *bytes, size_t size)
{
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, on_png_error, on_png_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    const char *cause = _("out of memory");
    if (info) {
        PngSource source = {bytes, size};
        png_set_read_fn(png, &source, read_png_bytes);
        cause = read_png(png, info, image, size);
    }
    png_destroy_read_struct(&png, &info, NULL);
    return cause;
}

typedef struct JpegReader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
} JpegReader;

static void on_jpeg_error(j_common_ptr jpeg)
{
    longjmp(((JpegReader *)jpeg)->escape, 1);
}

static void on_jpeg_message(j_common_ptr jpeg, int level)
{
    if (level < 0 && jpeg->err->msg_code == JWRN_JPEG_EOF) {
        on_jpeg_error(jpeg);
    }
}

static void on_jpeg_progress(j_common_ptr jpeg)
{
    if (((JpegReader *)jpeg)->jpeg.input_scan_number > MOST_JPEG_SCANS) {
        on_jpeg_error(jpeg);
    }
}

static const char *read_jpeg(JpegReader *reader, TsImage *image, const unsigned char *bytes,
                             size_t size)
{
    if (setjmp(reader->escape)) {
        return _("the image is damaged or cut off, or is a JPEG in CMYK");
    }
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, bytes, size);
    jpeg_read_header(jpeg, TRUE);
    const char *cause = prepare(image, jpeg->image_width, jpeg->image_height, size);
    if (cause) {
        return cause;
    }
    jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row =
            (JSAMPROW)(image->pixels + (size_t)jpeg->output_scanline * jpeg->output_width);
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    take_rgba(image, (const unsigned char *)image->pixels);
    return NULL;
}

static const char *decode_jpeg(TsImage *image, const unsigned char *bytes, size_t size)
{
    JpegReader reader = {.progress.progress_monitor = on_jpeg_progress};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = on_jpeg_error;
    reader.errors.emit_message = on_jpeg_message;
    const char *cause = read_jpeg(&reader, image, bytes, size);
    jpeg_destroy_decompress(&reader.jpeg);
    return cause;
}

static const char *decode_other(TsImage *image, const unsigned char *bytes, size_t size)
{
    int width = 0;
    int height = 0;
    int channels = 0;
    if (!stbi_info_from_memory(bytes, (int)size, &width, &height, &channels)) {
        return _("the image is damaged or cut off");
    }
    /* A BMP that is stored from the top down has a negative height. */
    uint32_t rows = height < 0 ? 0 - (uint32_t)height : (uint32_t)height;
    const char *cause = prepare(image, (uint32_t)width, rows, size);
    if (cause) {
        return cause;
    }
    unsigned char *rgba = stbi_load_from_memory(bytes, (int)size, &width, &height, &channels, 4);
    if (rgba && width == image->width && height == image->height) {
        take_rgba(image, rgba);
    } else {
        cause = _("the image is damaged or cut off");
    }
    stbi_image_free(rgba);
    return cause;
}

/* BMP with runs, which stb_image does not read. These are places in its header. */
enum {
    BMP_DATA = 10,
    BMP_INFO = 14,
    BMP_WIDTH = 18,
    BMP_HEIGHT = 22,
    BMP_PACKING = 30,
    BMP_LEAST = 54
};
enum { RUNS_OF_8_BITS = 1, RUNS_OF_4_BITS = 2 };
enum { END_OF_ROW, END_OF_IMAGE, JUMP };

typedef struct Runs {
    const unsigned char *bytes;
    size_t size, at;
    uint64_t palette;
    bool nibbles;
    size_t x, y; /* from the bottom left */
} Runs;

static bool has_runs(const unsigned char *bytes, size_t size)
{
    uint64_t packing = size >= BMP_LEAST && ts_bytes_get(bytes + BMP_INFO, 4) >= 40
                           ? ts_bytes_get(bytes + BMP_PACKING, 4)
                           : 0;
    return packing == RUNS_OF_8_BITS || packing == RUNS_OF_4_BITS;
}

static unsigned next_byte(Runs *runs)
{
    return runs->at++ < runs->size ? runs->bytes[runs->at - 1] : 0;
}

/* `count` pixels of `byte`, or with `literal` of the bytes that follow. */
static void put_run(Runs *runs, TsImage *image, unsigned count, bool literal, unsigned byte)
{
    size_t start = runs->at;
    for (unsigned i = 0; i < count; i++, runs->x++) {
        bool second = runs->nibbles && i % 2;
        byte = literal && !second ? next_byte(runs) : byte;
        uint64_t index = runs->nibbles ? byte >> (second ? 0 : 4) & 0xf : byte;
        uint64_t entry = runs->palette + 4 * index;
        if (runs->x < (size_t)image->width && entry + 3 <= runs->size) {
            image->pixels[((size_t)image->height - 1 - runs->y) * (size_t)image->width + runs->x] =
                0xff000000 | (uint32_t)ts_bytes_get(runs->bytes + entry, 3);
        }
    }
    runs->at += (runs->at - start) % 2;
}

static const char *decode_runs(TsImage *image, const unsigned char *bytes, size_t size)
{
    const char *cause = prepare(image, (uint32_t)ts_bytes_get(bytes + BMP_WIDTH, 4),
                                (uint32_t)ts_bytes_get(bytes + BMP_HEIGHT, 4), size);
    Runs runs = {bytes, size, (size_t)ts_bytes_get(bytes + BMP_DATA, 4),
                 BMP_INFO + ts_bytes_get(bytes + BMP_INFO, 4),
                 bytes[BMP_PACKING] == RUNS_OF_4_BITS};
    while (!cause && runs.y < (size_t)image->height) {
        unsigned count = next_byte(&runs);
        unsigned code = next_byte(&runs);
        if (runs.at > size) {
            cause = _("the image is damaged or cut off");
        } else if (count || code > JUMP) {
            put_run(&runs, image, count ? count : code, !count, code);
        } else if (code == JUMP) {
            runs.x += next_byte(&runs);
            runs.y += next_byte(&runs);
        } else {
            runs.x = 0;
            runs.y = code == END_OF_ROW ? runs.y + 1 : SIZE_MAX;
        }
    }
    return cause;
}

static bool starts_with(const void *bytes, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

const char *ts_image_decode(TsImage *image, const void *bytes, size_t size)
{
    const char *cause = _("it is not a PNG, JPEG, BMP or GIF image");
    if (starts_with(bytes, size, "\x89PNG")) {
        cause = decode_png(image, bytes, size);
    } else if (starts_with(bytes, size, "\xff\xd8\xff")) {
        cause = decode_jpeg(image, bytes, size);
    } else if (starts_with(bytes, size, "BM") && has_runs(bytes, size)) {
        cause = decode_runs(image, bytes, size);
    } else if (starts_with(bytes, size, "BM") || starts_with(bytes, size, "GIF8")) {
        cause = decode_other(image, bytes, size);
    }
    if (cause) {
        ts_image_release(image);
    }
    return cause;
}
