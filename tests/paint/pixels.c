#include "tests/paint/pixels.h"

#include "draw/map.h"
#include "editor/paint/painter.h"
#include "editor/paint/picture.h"

const TsImage *test_picture(const TsMap *map)
{
    TsImage *picture = test_own(TS_NEW(TsImage));
    ck_assert(ts_paint_map_picture(map, 1, picture, NULL));
    test_own(picture->pixels);
    return picture;
}

const TsImage *test_view(const TsMap *map, TsView view)
{
    TsImage *picture = test_own(TS_NEW(TsImage));
    ck_assert(ts_image_init(picture, (int32_t)view.size.x, (int32_t)view.size.y));
    TsDrawList list = {0};
    ts_draw_begin(&list, ts_view_transform(&view));
    ts_draw_map(&list, map, &view, NULL);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(test_own(picture->pixels), CAIRO_FORMAT_ARGB32,
                                            picture->width, picture->height, picture->width * 4);
    cairo_t *cairo = cairo_create(surface);
    TsPainter *painter = ts_painter_new();
    ts_painter_play(painter, cairo, &list);
    ck_assert_int_eq(cairo_status(cairo), CAIRO_STATUS_SUCCESS);
    ts_painter_free(painter);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    ts_draw_free(&list);
    return picture;
}

uint32_t test_pixel(const TsImage *picture, int32_t x, int32_t y)
{
    return picture->pixels[(size_t)y * (size_t)picture->width + (size_t)x];
}

static char letter_of(uint32_t pixel)
{
    static const uint32_t COLOURS[] = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffff00,
                                       0xffffffff, 0xff000000, 0};
    size_t i = 0;
    while (i < TS_COUNT(COLOURS) && COLOURS[i] != pixel) {
        i++;
    }
    return "RGBYWK.?"[i];
}

const char *test_colours(const TsImage *picture, int step)
{
    TsBuffer letters = {0};
    for (int32_t y = step / 2; y < picture->height; y += step) {
        ts_buffer_puts(&letters, letters.size ? " " : "");
        for (int32_t x = step / 2; x < picture->width; x += step) {
            ts_buffer_putc(&letters, letter_of(test_pixel(picture, x, y)));
        }
    }
    return test_own(ts_buffer_take(&letters));
}
