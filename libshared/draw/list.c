#include "draw/list.h"

void ts_draw_begin(TsDrawList *list, TsAffine transform)
{
    list->commands.count = 0;
    list->points.count = 0;
    list->transform = transform;
    list->blend = TS_BLEND_NORMAL;
}

void ts_draw_free(TsDrawList *list)
{
    ts_array_free(&list->commands);
    ts_array_free(&list->points);
}

void ts_draw_quad(TsDrawList *list, const TsImage *image, TsRect source, TsAffine place,
                  uint32_t color)
{
    TsRect within = ts_rect_intersection(source, ts_image_rect(image));
    if (ts_rect_is_empty(within) || !(color >> 24)) {
        return;
    }
    place.origin =
        ts_affine_apply(place, (TsVec){(double)within.x - source.x, (double)within.y - source.y});
    TsDrawCommand command = {.kind = TS_DRAW_QUAD, .blend = list->blend, .color = color};
    command.quad.image = image;
    command.quad.source = within;
    command.quad.transform = ts_affine_compose(list->transform, place);
    ts_array_push(&list->commands, command);
}

static void add_path(TsDrawList *list, TsDrawKind kind, const TsVec *points, size_t count,
                     bool repeat_first, double width, uint32_t color)
{
    TsDrawCommand command = {.kind = kind, .blend = list->blend, .color = color};
    command.path.first = list->points.count;
    command.path.count = count + repeat_first;
    command.path.width = width;
    for (size_t i = 0; i < command.path.count; i++) {
        ts_array_push(&list->points, ts_affine_apply(list->transform, points[i < count ? i : 0]));
    }
    ts_array_push(&list->commands, command);
}

void ts_draw_fill(TsDrawList *list, const TsVec *points, size_t count, uint32_t color)
{
    if (count >= 3) {
        add_path(list, TS_DRAW_FILL, points, count, false, 0, color);
    }
}

void ts_draw_lines(TsDrawList *list, const TsVec *points, size_t count, bool closed, double width,
                   uint32_t color)
{
    if (count >= 2) {
        add_path(list, TS_DRAW_LINES, points, count, closed, width, color);
    }
}

void ts_draw_fill_box(TsDrawList *list, TsBox box, uint32_t color)
{
    const TsVec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    ts_draw_fill(list, corners, TS_COUNT(corners), color);
}

void ts_draw_outline_box(TsDrawList *list, TsBox box, double width, uint32_t color)
{
    const TsVec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    ts_draw_lines(list, corners, TS_COUNT(corners), true, width, color);
}
