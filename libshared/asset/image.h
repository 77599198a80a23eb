/* Pictures in memory: read from PNG, JPEG, BMP or GIF, written as PNG. Pixels and colours are
 * 0xAARRGGBB in the machine's byte order, and are not premultiplied. */
#ifndef TS_ASSET_IMAGE_H
#define TS_ASSET_IMAGE_H

#include "base/buffer.h"

/* Whole pixels or cells. */
typedef struct TsRect {
    int32_t x, y, width, height;
} TsRect;

typedef struct TsImage {
    int32_t width, height;
    uint32_t *pixels; /* row after row, without gaps */

    /* For whoever keeps a texture of it. Within one TsAssets, `id` is small, unique and never
     * reused; `revision` rises when the pixels or the size change. */
    uint32_t id, revision;
    bool missing; /* the file is unusable, and the pixels are a placeholder's */
} TsImage;

/* Makes a transparent image. False when memory runs out. */
bool ts_image_init(TsImage *image, int32_t width, int32_t height);
void ts_image_init_placeholder(TsImage *image);
void ts_image_release(TsImage *image);

/* Fills an image that has no pixels. Returns NULL, or the translated cause of the failure. */
const char *ts_image_decode(TsImage *image, const void *bytes, size_t size);

/* Running out of memory shows as `out->failed`. */
void ts_image_encode_png(const TsImage *image, TsBuffer *out);

static inline TsRect ts_image_rect(const TsImage *image)
{
    return (TsRect){0, 0, image->width, image->height};
}

static inline bool ts_rect_is_empty(TsRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

TsRect ts_rect_intersection(TsRect a, TsRect b);

/* An empty rectangle adds nothing. */
TsRect ts_rect_union(TsRect a, TsRect b);

/* Multiplies channel by channel, alpha included. */
uint32_t ts_color_multiply(uint32_t a, uint32_t b);
uint32_t ts_color_faded(uint32_t color, double opacity);

#endif
