#include "editor/paint/picture.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "base/number.h"
#include "draw/map.h"
#include "editor/paint/painter.h"

/* The picture is drawn in bands of about this many map pixels, to keep each draw list short. */
enum { BAND_AREA = 1 << 20, LEAST_BAND_HEIGHT = 256 };

/* The map's bounds, widened by as much as any layer is offset. */
static TsBox bounds_of(const TsMap *map)
{
    TsBox shifts = {{0, 0}, {0, 0}};
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer->kind != TS_LAYER_GROUP) {
            shifts = ts_box_including(shifts, ts_layer_offset(map, layer));
        }
    }
    TsBox bounds = ts_map_bounds(map);
    if (map->infinite && map->orientation == TS_ISOMETRIC) {
        /* This is not the map's left edge, but it is where tmxrasterizer starts. */
        TsRect cells = ts_map_cells(map);
        double left = ((double)cells.x + cells.y) * map->tile_width / 2;
        bounds = ts_box_moved(bounds, (TsVec){left - bounds.min.x, 0});
    }
    return (TsBox){
        {floor(bounds.min.x) + floor(shifts.min.x), floor(bounds.min.y) + floor(shifts.min.y)},
        {floor(bounds.max.x) + ceil(shifts.max.x), floor(bounds.max.y) + ceil(shifts.max.y)}};
}

static void unpremultiply(uint32_t *pixels, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t alpha = pixels[i] >> 24;
        if (alpha && alpha < 0xff) {
            uint32_t pixel = alpha << 24;
            for (int shift = 0; shift < 24; shift += 8) {
                uint32_t channel = ((pixels[i] >> shift & 0xff) * 0xff + alpha / 2) / alpha;
                pixel |= (channel < 0xff ? channel : 0xff) << shift;
            }
            pixels[i] = pixel;
        }
    }
}

static void paint_band(TsPainter *painter, const TsDrawList *list, uint32_t *pixels, int width,
                       int height)
{
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_ARGB32, width, height, width * 4);
    cairo_t *cairo = cairo_create(surface);
    ts_painter_play(painter, cairo, list);
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    unpremultiply(pixels, (size_t)width * (size_t)height);
}

static void paint_bands(const TsMap *map, TsVec corner, double scale, TsImage *picture)
{
    TsPainter *painter = ts_painter_new();
    TsDrawList list = {0};
    int32_t step =
        ts_floor(ts_max(ts_max(BAND_AREA * scale / picture->width, LEAST_BAND_HEIGHT) * scale, 1));
    for (int32_t top = 0; top < picture->height; top += step) {
        int32_t height = picture->height - top < step ? picture->height - top : step;
        TsView view = {{corner.x, corner.y + top / scale}, {picture->width, height}, scale};
        ts_draw_begin(&list, ts_view_transform(&view));
        ts_draw_map(&list, map, &view, NULL);
        paint_band(painter, &list, picture->pixels + (size_t)top * (size_t)picture->width,
                   picture->width, height);
    }
    ts_draw_free(&list);
    ts_painter_free(painter);
}

bool ts_paint_map_picture(const TsMap *map, double scale, TsImage *picture, TsReport *report)
{
    TsBox bounds = bounds_of(map);
    TsVec size = ts_vec_scale(ts_box_size(bounds), scale);
    size = (TsVec){ts_max(floor(size.x), 1), ts_max(floor(size.y), 1)};
    if (!(ts_max(size.x, size.y) <= TS_LIMIT_IMAGE_SIDE)) {
        return ts_fail(report, map->origin.file, map->origin.line,
                       _("the picture would be %s by %s pixels, beyond the limit of 16,384 a side; "
                         "choose a smaller scale"),
                       ts_number_text(size.x).text, ts_number_text(size.y).text);
    }
    if (!ts_image_init(picture, (int32_t)size.x, (int32_t)size.y)) {
        return ts_fail(report, map->origin.file, map->origin.line, _("out of memory"));
    }
    paint_bands(map, bounds.min, scale, picture);
    return true;
}
