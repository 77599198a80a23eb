#include "editor/ui/common/figures.h"

#define HALO 0xc0ffffffU

/* In the screen's pixels. Cairo takes for ever to dash a line that is much longer. */
enum { END_MARK = 7, LABEL_GAP = 5, LONGEST_DASHED = 20000 };

static const struct {
    uint32_t color;
    float width;
    bool dashed;
} STYLES[] = {
    [TS_FIGURE_SEEN] = {0x38ffd83d},           [TS_FIGURE_SIGHT] = {0xffa86400, 1.5F, true},
    [TS_FIGURE_SENSE] = {0xffc01c28, 1, true}, [TS_FIGURE_PATROL] = {0xffd4197a, 3},
    [TS_FIGURE_ROUTE] = {0xffd4197a, 2.5F},    [TS_FIGURE_JUMP] = {0xff9141ac, 2},
    [TS_FIGURE_BODY] = {0xff1c71d8, 1.5F},     [TS_FIGURE_HIT] = {0xffc01c28, 1.5F},
    [TS_FIGURE_HURT] = {0xffa86400, 1.5F},     [TS_FIGURE_SOCKET] = {0xff9141ac, 1},
};

uint32_t ts_figure_color(TsFigureKind kind)
{
    return STYLES[kind].color;
}

static PangoLayout *tag_layout_new(GtkWidget *widget, const char *text)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoAttrList) small = pango_attr_list_new();
    pango_attr_list_insert(small, pango_attr_scale_new(PANGO_SCALE_SMALL));
    pango_layout_set_attributes(layout, small);
    return layout;
}

static TsBox plate_for(PangoLayout *layout, TsVec at, TsVec anchor)
{
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    TsVec size = {width + 10, height + 2};
    TsVec corner = {round(at.x - anchor.x * size.x), round(at.y - anchor.y * size.y)};
    return (TsBox){corner, ts_vec_add(corner, size)};
}

TsBox ts_tag_box(GtkWidget *widget, const char *text, TsVec at, TsVec anchor)
{
    g_autoptr(PangoLayout) layout = tag_layout_new(widget, text);
    return plate_for(layout, at, anchor);
}

void ts_draw_tag(GtkWidget *widget, cairo_t *cairo, const char *text, TsVec at, TsVec anchor,
                 uint32_t color)
{
    g_autoptr(PangoLayout) layout = tag_layout_new(widget, text);
    TsBox plate = plate_for(layout, at, anchor);
    ts_trace_rounded_box(cairo, plate, 5);
    ts_paint_set_color(cairo, color);
    cairo_fill(cairo);
    ts_paint_set_color(cairo, TS_WHITE);
    cairo_move_to(cairo, plate.min.x + 5, plate.min.y + 1);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}

/* Returns its length. A way that ends somewhere has a post at each end. */
static double trace(cairo_t *cairo, const TsFigure *figure, TsAffine to_target)
{
    const TsVec *points = &g_array_index(figure->points, TsVec, 0);
    guint count = figure->points->len;
    double length = 0;
    for (guint i = 0; i < count; i++) {
        TsVec at = ts_affine_apply(to_target, points[i]);
        cairo_line_to(cairo, at.x, at.y);
        length += i ? ts_vec_distance(points[i - 1], points[i]) * to_target.x.x : 0;
    }
    if (figure->closed) {
        cairo_close_path(cairo);
    }
    for (guint end = 0; !figure->closed && figure->kind != TS_FIGURE_JUMP && end < 2; end++) {
        TsVec at = ts_affine_apply(to_target, points[end ? count - 1 : 0]);
        cairo_move_to(cairo, at.x, at.y - END_MARK);
        cairo_line_to(cairo, at.x, at.y + END_MARK);
    }
    return length;
}

static void draw_figure(cairo_t *cairo, const TsFigure *figure, TsAffine to_target)
{
    double width = STYLES[figure->kind].width;
    bool dashed = trace(cairo, figure, to_target) < LONGEST_DASHED && STYLES[figure->kind].dashed;
    cairo_save(cairo);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_dash(cairo, (const double[]){7, 4}, dashed ? 2 : 0, 0);
    if (width > 0) {
        cairo_set_line_width(cairo, width + 2);
        ts_paint_set_color(cairo, HALO);
        cairo_stroke_preserve(cairo);
    }
    cairo_set_line_width(cairo, width);
    ts_paint_set_color(cairo, STYLES[figure->kind].color);
    (width > 0 ? cairo_stroke : cairo_fill)(cairo);
    cairo_restore(cairo);
}

void ts_draw_figures(GtkWidget *widget, cairo_t *cairo, const TsView *view,
                     const GPtrArray *figures, GArray *taken)
{
    g_autoptr(GArray) boxes = taken ? g_array_ref(taken) : g_array_new(FALSE, FALSE, sizeof(TsBox));
    for (guint i = 0; i < figures->len; i++) {
        draw_figure(cairo, figures->pdata[i], ts_view_transform(view));
    }
    for (guint i = 0; i < figures->len; i++) {
        const TsFigure *figure = figures->pdata[i];
        bool is_beat = figure->kind == TS_FIGURE_PATROL && !figure->closed;
        bool below = figure->kind == TS_FIGURE_SENSE || is_beat;
        TsVec at = ts_affine_apply(ts_view_transform(view), figure->label_at);
        at.y += below ? LABEL_GAP + END_MARK * is_beat : -LABEL_GAP;
        if (figure->label) {
            TsBox plate = ts_tag_box(widget, figure->label, at, (TsVec){0.5, !below});
            ts_draw_tag(widget, cairo, figure->label, ts_place_label(boxes, plate, below).min,
                        (TsVec){0, 0}, STYLES[figure->kind].color);
        }
    }
}
