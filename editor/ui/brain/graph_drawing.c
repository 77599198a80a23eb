#include "editor/ui/brain/graph_drawing.h"

#include "editor/ui/common/widgets.h"

typedef struct Colors {
    uint32_t box, label, border, line, text, faint_text, accent, start;
} Colors;

static const Colors LIGHT = {0xffffffff, 0xfff6f5f4, 0xffb0afac, 0xff77767b,
                             0xff241f31, 0xff5e5c64, 0xff1c71d8, 0xff26a269};
static const Colors DARK = {0xff3d3d44, 0xff2c2c31, 0xff62626b, 0xffa5a5ad,
                            0xffffffff, 0xffc0bfbc, 0xff78aeed, 0xff57e389};

static void show_text(cairo_t *cairo, PangoLayout *layout, TsVec at, uint32_t color)
{
    ts_paint_set_color(cairo, color);
    cairo_move_to(cairo, at.x, at.y);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}

static void draw_plate(cairo_t *cairo, TsBox place, double radius, uint32_t fill, uint32_t edge)
{
    ts_trace_rounded_box(cairo, place, radius);
    ts_paint_set_color(cairo, fill);
    cairo_fill_preserve(cairo);
    ts_paint_set_color(cairo, edge);
    cairo_stroke(cairo);
}

static void draw_line(cairo_t *cairo, const TsGraphArrow *arrow, uint32_t color, double width)
{
    TsVec tip = arrow->points[TS_ARROW_POINTS - 1];
    TsVec way = ts_vec_unit(ts_vec_sub(tip, arrow->points[TS_ARROW_POINTS - 2]));
    TsVec base = ts_vec_along(tip, way, -12);
    ts_paint_set_color(cairo, color);
    cairo_set_line_width(cairo, width);
    for (int i = 0; i < TS_ARROW_POINTS; i++) {
        if (i < TS_ARROW_POINTS / 2 || ts_vec_distance(arrow->points[i], tip) > 12) {
            cairo_line_to(cairo, arrow->points[i].x, arrow->points[i].y);
        }
    }
    cairo_line_to(cairo, base.x, base.y);
    cairo_stroke(cairo);
    cairo_move_to(cairo, tip.x, tip.y);
    cairo_line_to(cairo, base.x + way.y * 5.5, base.y - way.x * 5.5);
    cairo_line_to(cairo, base.x - way.y * 5.5, base.y + way.x * 5.5);
    cairo_fill(cairo);
}

static void draw_label(cairo_t *cairo, const Colors *colors, const TsGraphArrow *arrow,
                       bool selected, bool lit)
{
    cairo_set_line_width(cairo, selected ? 2 : 1);
    draw_plate(cairo, arrow->label_place, 6, colors->label,
               lit ? colors->accent : ts_color_faded(colors->border, 0.6));
    double width = pango_units_to_double(pango_layout_get_width(arrow->label));
    TsVec centre = ts_box_centre(arrow->label_place);
    show_text(cairo, arrow->label,
              (TsVec){centre.x - width / 2, centre.y - ts_layout_size(arrow->label).y / 2},
              selected ? colors->accent : colors->text);
}

/* A dot with a short arrow marks where the machine starts. */
static void draw_start(cairo_t *cairo, const Colors *colors, TsBox place)
{
    TsVec at = {place.min.x, place.min.y + 18};
    ts_paint_set_color(cairo, colors->start);
    cairo_arc(cairo, at.x - 17, at.y, 4.5, 0, 2 * G_PI);
    cairo_fill(cairo);
    cairo_rectangle(cairo, at.x - 16, at.y - 1, 10, 2);
    cairo_fill(cairo);
    cairo_move_to(cairo, at.x - 1, at.y);
    cairo_line_to(cairo, at.x - 9, at.y - 5);
    cairo_line_to(cairo, at.x - 9, at.y + 5);
    cairo_fill(cairo);
}

static void draw_box(cairo_t *cairo, const Colors *colors, const TsGraphBox *box, bool selected,
                     bool lit)
{
    static const double DASHES[] = {5, 4};
    uint32_t edge = box->initial ? colors->start : colors->border;
    cairo_set_line_width(cairo, selected ? 3 : 1.5);
    if (box->inner_machine) {
        draw_plate(cairo, ts_box_moved(box->place, (TsVec){5, 5}), 10, colors->box, colors->border);
    }
    cairo_set_dash(cairo, DASHES, box->kind == TS_BOX_STATE ? 0 : 2, 0);
    draw_plate(cairo, box->place, 10, box->kind == TS_BOX_STATE ? colors->box : colors->label,
               lit ? colors->accent : edge);
    cairo_set_dash(cairo, NULL, 0, 0);
    if (box->initial) {
        draw_start(cairo, colors, box->place);
    }
    TsVec at = ts_vec_add(box->place.min, (TsVec){TS_BOX_PADDING, TS_BOX_PADDING});
    show_text(cairo, box->title, at, box->kind == TS_BOX_STATE ? colors->text : colors->faint_text);
    at.y += ts_layout_size(box->title).y + 2;
    show_text(cairo, box->detail, at, colors->faint_text);
}

static bool is_one_of(int id, int selected, int hovered)
{
    return id && (id == selected || id == hovered);
}

/* The arrows of a selected state light up with it. */
static bool is_lit(const TsGraph *graph, const TsGraphArrow *arrow, int selected, int hovered)
{
    return is_one_of(arrow->id, selected, hovered) ||
           is_one_of(graph->boxes.items[arrow->from].id, selected, 0);
}

void ts_graph_draw(const TsGraph *graph, cairo_t *cairo, int selected, int hovered)
{
    const Colors *colors = ts_is_dark() ? &DARK : &LIGHT;
    for (size_t i = 0; i < graph->arrows.count; i++) {
        const TsGraphArrow *arrow = &graph->arrows.items[i];
        draw_line(cairo, arrow,
                  is_lit(graph, arrow, selected, hovered) ? colors->accent : colors->line,
                  arrow->id == selected ? 3 : 1.6);
    }
    for (size_t i = 0; i < graph->boxes.count; i++) {
        const TsGraphBox *box = &graph->boxes.items[i];
        draw_box(cairo, colors, box, is_one_of(box->id, selected, 0),
                 is_one_of(box->id, selected, hovered));
    }
    for (size_t i = 0; i < graph->arrows.count; i++) {
        const TsGraphArrow *arrow = &graph->arrows.items[i];
        draw_label(cairo, colors, arrow, arrow->id == selected,
                   is_lit(graph, arrow, selected, hovered));
    }
}
