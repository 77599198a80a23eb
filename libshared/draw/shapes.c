#include "draw/shapes.h"

/* In whole pixels of the target. */
typedef struct Rounded {
    TsBox box;
    double radius, thickness;
    uint32_t color;
} Rounded;

/* Of the pixel that lies that far in from the nearest corner. */
static double coverage(const Rounded *shape, int32_t x, int32_t y)
{
    TsVec out = {shape->radius - (x + 0.5), shape->radius - (y + 0.5)};
    double depth =
        shape->radius - (out.x > 0 && out.y > 0 ? ts_vec_length(out) : ts_max(out.x, out.y));
    double hole = shape->thickness > 0 ? ts_clamp(depth - shape->thickness + 0.5, 0, 1) : 0;
    return ts_clamp(depth + 0.5, 0, 1) - hole;
}

static void fill_span(TsDrawList *list, TsBox span, uint32_t color)
{
    if (color >> 24 && span.min.x < span.max.x && span.min.y < span.max.y) {
        ts_draw_fill_box(list, span, color);
    }
}

/* Pixels of one colour are joined, and mirrored onto the right side. */
static void draw_rows(TsDrawList *list, const Rounded *shape, int32_t corner, int32_t y, double top,
                      double bottom)
{
    double left = shape->box.min.x;
    double right = shape->box.max.x;
    int32_t start = 0;
    uint32_t color = ts_color_faded(shape->color, coverage(shape, 0, y));
    for (int32_t x = 1; x <= corner; x++) {
        uint32_t next = ts_color_faded(shape->color, coverage(shape, x, y));
        if (next != color) {
            fill_span(list, (TsBox){{left + start, top}, {left + x, bottom}}, color);
            fill_span(list, (TsBox){{right - x, top}, {right - start, bottom}}, color);
            start = x;
            color = next;
        }
    }
    fill_span(list, (TsBox){{left + start, top}, {right - start, bottom}}, color);
}

void ts_draw_rounded(TsDrawList *list, TsBox box, double radius, double thickness, uint32_t color)
{
    enum { LARGEST_CORNER = 1024 };
    TsAffine transform = list->transform;
    box = ts_affine_bounds(transform, box);
    box = (TsBox){{round(box.min.x), round(box.min.y)}, {round(box.max.x), round(box.max.y)}};
    TsVec size = ts_box_size(box);
    double most = ts_min(floor(ts_min(size.x, size.y) / 2), LARGEST_CORNER);
    Rounded shape = {box, ts_min(radius * transform.x.x, most),
                     thickness > 0 ? ts_max(round(thickness * transform.x.x), 1) : 0, color};
    int32_t corner = ts_floor(ts_min(ceil(ts_max(shape.radius, shape.thickness)), most));
    list->transform = TS_AFFINE_IDENTITY;
    for (int32_t y = 0; y < corner; y++) {
        draw_rows(list, &shape, corner, y, box.min.y + y, box.min.y + y + 1);
        draw_rows(list, &shape, corner, y, box.max.y - y - 1, box.max.y - y);
    }
    draw_rows(list, &shape, corner, corner, box.min.y + corner, box.max.y - corner);
    list->transform = transform;
}

void ts_draw_arrow(TsDrawList *list, TsVec centre, double radius, TsVec direction, uint32_t color)
{
    TsVec points[] = {{0.6, 0}, {-0.4, 1}, {-0.4, -1}};
    for (size_t i = 0; i < TS_COUNT(points); i++) {
        points[i] = ts_vec_along(centre, ts_vec_rotate(points[i], direction), radius);
    }
    ts_draw_fill(list, points, TS_COUNT(points), color);
}

void ts_draw_stretched(TsDrawList *list, const TsImage *image, TsRect source, TsBox box,
                       uint32_t color)
{
    TsVec size = ts_box_size(box);
    if (!ts_rect_is_empty(source) && size.x > 0 && size.y > 0) {
        TsAffine place = {{size.x / source.width, 0}, {0, size.y / source.height}, box.min};
        ts_draw_quad(list, image, source, place, color);
    }
}

void ts_draw_nine_slices(TsDrawList *list, const TsImage *image, int32_t edge, TsBox box)
{
    TsVec size = ts_box_size(box);
    edge = ts_floor(ts_min(edge, (ts_min(image->width, image->height) - 1) / 2));
    double rim = ts_min(edge, ts_min(size.x, size.y) / 2);
    const int32_t us[] = {0, edge, image->width - edge, image->width};
    const int32_t vs[] = {0, edge, image->height - edge, image->height};
    const double xs[] = {box.min.x, box.min.x + rim, box.max.x - rim, box.max.x};
    const double ys[] = {box.min.y, box.min.y + rim, box.max.y - rim, box.max.y};
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            ts_draw_stretched(list, image,
                              (TsRect){us[x], vs[y], us[x + 1] - us[x], vs[y + 1] - vs[y]},
                              (TsBox){{xs[x], ys[y]}, {xs[x + 1], ys[y + 1]}}, TS_WHITE);
        }
    }
}
