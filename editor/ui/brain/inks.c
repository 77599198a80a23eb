#include "editor/ui/brain/inks.h"

enum { HEAD_LENGTH = 12 };

static const TsInks LIGHT = {
    .card = 0xffffffff,
    .label = 0xfffbfbfc,
    .border = 0xffb4b8c2,
    .line = 0xff7d8493,
    .shadow = 0x16101830,
    .text = 0xff1d2230,
    .faint_text = 0xff565d6d,
    .note = 0xff85600a,
    .accent = 0xff1c71d8,
    .good = 0xff1d8a55,
    .bad = 0xffd02030,
    .warning = 0xffa86500,
    .live = 0xffeea000,
    .parts = {0xff4a68a8, 0xff4a68a8, 0xff8a4fbd, 0xff5f6b82, 0xff4a68a8, 0xffc2407f, 0xff8a6d4b,
              0xff8a4fbd, 0xffd9690f, 0xff2a7de1, 0xff0e9488, 0xffd02030},
};

static const TsInks DARK = {
    .card = 0xff33363f,
    .label = 0xff282a31,
    .border = 0xff5b606e,
    .line = 0xff9299a9,
    .shadow = 0x40000000,
    .text = 0xfff4f5f8,
    .faint_text = 0xffb9bfcc,
    .note = 0xffe6cc85,
    .accent = 0xff78aeed,
    .good = 0xff5fd998,
    .bad = 0xffff7b72,
    .warning = 0xfff2b84b,
    .live = 0xffffc933,
    .parts = {0xff8ea9e6, 0xff8ea9e6, 0xffc39af0, 0xffa9b3c8, 0xff8ea9e6, 0xfff08bbd, 0xffcdab8f,
              0xffc39af0, 0xffffa95c, 0xff74b2ff, 0xff4fd1c2, 0xffff7b72},
};

const TsInks *ts_inks(void)
{
    return ts_is_dark() ? &DARK : &LIGHT;
}

uint32_t ts_ink_mixed(uint32_t base, uint32_t other, double share)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double channel = (base >> shift & 255) * (1 - share) + (other >> shift & 255) * share;
        mixed |= (uint32_t)lround(channel) << shift;
    }
    return mixed;
}

static void fill_and_edge(cairo_t *cairo, uint32_t fill, uint32_t edge, double width)
{
    if (fill) {
        ts_paint_set_color(cairo, fill);
        cairo_fill_preserve(cairo);
    }
    if (edge) {
        ts_paint_set_color(cairo, edge);
        cairo_set_line_width(cairo, width);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

void ts_draw_plate(cairo_t *cairo, TsBox place, double radius, uint32_t fill, uint32_t edge,
                   double width)
{
    TsVec size = ts_box_size(place);
    ts_trace_rounded_box(cairo, place, ts_min(radius, ts_min(size.x, size.y) / 2));
    fill_and_edge(cairo, fill, edge, width);
}

void ts_draw_disc(cairo_t *cairo, TsVec centre, double radius, uint32_t fill, uint32_t edge)
{
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, centre.x, centre.y, radius, 0, 2 * G_PI);
    fill_and_edge(cairo, fill, edge, 1.4);
}

void ts_draw_strokes(cairo_t *cairo, TsVec centre, const TsVec *points, size_t count,
                     uint32_t color)
{
    for (size_t i = 0; i < count; i++) {
        (i % 2 ? cairo_line_to : cairo_move_to)(cairo, centre.x + points[i].x,
                                                centre.y + points[i].y);
    }
    fill_and_edge(cairo, 0, color, 1.7);
}

void ts_draw_plus(cairo_t *cairo, TsVec centre, bool is_minus, uint32_t color)
{
    static const TsVec PLUS[] = {{-3, 0}, {3, 0}, {0, -3}, {0, 3}};
    ts_draw_strokes(cairo, centre, PLUS, is_minus ? 2 : 4, color);
}

void ts_ink_arrow(cairo_t *cairo, const TsVec *points, size_t count, uint32_t color, double width)
{
    TsVec tip = points[count - 1];
    TsVec way = ts_vec_unit(ts_vec_sub(tip, points[count - 2]));
    TsVec base = ts_vec_along(tip, way, -HEAD_LENGTH);
    double half = 3.6 + width;
    for (size_t i = 0; i < count; i++) {
        if (i < count / 2 || ts_vec_distance(points[i], tip) > HEAD_LENGTH) {
            cairo_line_to(cairo, points[i].x, points[i].y);
        }
    }
    cairo_line_to(cairo, base.x, base.y);
    fill_and_edge(cairo, 0, color, width);
    cairo_move_to(cairo, tip.x, tip.y);
    cairo_line_to(cairo, base.x + way.y * half, base.y - way.x * half);
    cairo_line_to(cairo, base.x - way.y * half, base.y + way.x * half);
    fill_and_edge(cairo, color, 0, 0);
}

typedef struct Sign {
    size_t count;
    TsVec corners[12];
} Sign;

/* Those without corners are round. */
static const Sign SIGNS[TS_PART_COUNT] = {
    [TS_PART_CONDITION] = {4, {{0, -1.15}, {1.15, 0}, {0, 1.15}, {-1.15, 0}}},
    [TS_PART_ACTION] = {4, {{-0.8, -0.8}, {0.8, -0.8}, {0.8, 0.8}, {-0.8, 0.8}}},
    [TS_PART_TASK] = {3, {{-0.8, -1}, {1.05, 0}, {-0.8, 1}}},
    [TS_PART_COMBINER] = {6, {{-1.1, 0}, {-0.55, -1}, {0.55, -1}, {1.1, 0}, {0.55, 1}, {-0.55, 1}}},
    [TS_PART_OCCASION] =
        {6, {{0.5, -1.3}, {0.2, -0.25}, {0.9, -0.25}, {-0.5, 1.3}, {-0.2, 0.25}, {-0.9, 0.25}}},
    [TS_PART_TRANSITION] =
        {7, {{-1.1, -0.3}, {0, -0.3}, {0, -1}, {1.2, 0}, {0, 1}, {0, 0.3}, {-1.1, 0.3}}},
    [TS_PART_VALUE] = {5, {{-1.1, 0}, {-0.3, -0.8}, {1, -0.8}, {1, 0.8}, {-0.3, 0.8}}},
};

void ts_draw_sign(cairo_t *cairo, TsBrainPart part, TsVec centre, double radius)
{
    const Sign *sign = &SIGNS[part];
    for (size_t i = 0; i < sign->count; i++) {
        TsVec at = ts_vec_along(centre, sign->corners[i], radius);
        cairo_line_to(cairo, at.x, at.y);
    }
    if (!sign->count) {
        cairo_arc(cairo, centre.x, centre.y, radius, 0, 2 * G_PI);
    }
    fill_and_edge(cairo, ts_inks()->parts[part], 0, 0);
}
