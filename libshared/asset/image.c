#include "asset/image.h"

#include "base/maths.h"

enum { PLACEHOLDER_SIDE = 16 };

bool ts_image_init(TsImage *image, int32_t width, int32_t height)
{
    image->pixels = ts_try_alloc((size_t)width, (size_t)height * sizeof *image->pixels);
    image->width = image->pixels ? width : 0;
    image->height = image->pixels ? height : 0;
    image->missing = false;
    return image->pixels != NULL;
}

void ts_image_init_placeholder(TsImage *image)
{
    image->width = image->height = PLACEHOLDER_SIDE;
    image->pixels = ts_alloc(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE * sizeof *image->pixels);
    image->missing = true;
    for (int y = 0; y < PLACEHOLDER_SIDE; y++) {
        for (int x = 0; x < PLACEHOLDER_SIDE; x++) {
            bool bright = (x < PLACEHOLDER_SIDE / 2) == (y < PLACEHOLDER_SIDE / 2);
            image->pixels[y * PLACEHOLDER_SIDE + x] = bright ? 0xffe040c0 : 0xff302040;
        }
    }
}

void ts_image_release(TsImage *image)
{
    free(image->pixels);
    image->pixels = NULL;
    image->width = image->height = 0;
}

static int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t greater(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static TsRect rect_between(int64_t left, int64_t top, int64_t right, int64_t bottom)
{
    if (right <= left || bottom <= top) {
        return (TsRect){0};
    }
    return (TsRect){(int32_t)left, (int32_t)top, (int32_t)lesser(right - left, INT32_MAX),
                    (int32_t)lesser(bottom - top, INT32_MAX)};
}

TsRect ts_rect_intersection(TsRect a, TsRect b)
{
    return rect_between(greater(a.x, b.x), greater(a.y, b.y),
                        lesser((int64_t)a.x + a.width, (int64_t)b.x + b.width),
                        lesser((int64_t)a.y + a.height, (int64_t)b.y + b.height));
}

TsRect ts_rect_union(TsRect a, TsRect b)
{
    if (ts_rect_is_empty(a) || ts_rect_is_empty(b)) {
        return ts_rect_is_empty(a) ? b : a;
    }
    return rect_between(lesser(a.x, b.x), lesser(a.y, b.y),
                        greater((int64_t)a.x + a.width, (int64_t)b.x + b.width),
                        greater((int64_t)a.y + a.height, (int64_t)b.y + b.height));
}

uint32_t ts_color_multiply(uint32_t a, uint32_t b)
{
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
    }
    return product;
}

uint32_t ts_color_faded(uint32_t color, double opacity)
{
    uint32_t alpha = (uint32_t)ts_floor((color >> 24) * ts_clamp(opacity, 0, 1) + 0.5);
    return alpha << 24 | (color & 0xffffff);
}
