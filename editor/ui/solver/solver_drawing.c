#include "base/i18n.h"
#include "editor/paint/painter.h"
#include "editor/ui/common/figures.h"
#include "editor/ui/solver/solver_ui.h"
#include "editor/verify/solving.h"

#define ROUTE_COLOR 0xffffe95cU
#define ROUTE_PLATE 0xff6f5f00U
#define FAILURE_PLATE 0xffb02020U
#define EDGE_COLOR 0xb0101018U

/* In the view's pixels. */
enum { SHORTEST_LINE = 3, MARGIN = 64, SMALLEST_RING = 7, ARROW = 5, ARROW_SPACING = 140 };

/* In the map's. A longer step is a teleport, and is not drawn. */
#define LONGEST_STEP 96.0

typedef struct Drawing {
    GtkWidget *canvas;
    cairo_t *cairo;
    TsAffine to_view;
    TsBox seen;
    const TsSolution *solution;
} Drawing;

static void set_color(cairo_t *cairo, uint32_t color, double opacity)
{
    ts_paint_set_color(cairo, (color & 0xffffff) | (uint32_t)((color >> 24) * opacity) << 24);
}

static void stroke(cairo_t *cairo, uint32_t color, bool is_old)
{
    set_color(cairo, EDGE_COLOR, is_old ? 0.4 : 1);
    cairo_set_line_width(cairo, 4);
    cairo_stroke_preserve(cairo);
    set_color(cairo, color, is_old ? 0.5 : 1);
    cairo_set_line_width(cairo, 2);
    cairo_stroke(cairo);
}

/* A tint alone is lost on art of its colour, so cells are outlined too, and dead ends hatched. */
static void draw_footholds(const Drawing *drawing, TsWayOn way_on, uint32_t color, bool is_old)
{
    cairo_t *cairo = drawing->cairo;
    for (int hatches = 0; hatches <= 1; hatches++) {
        for (size_t i = 0; i < drawing->solution->footholds.count; i++) {
            const TsFoothold *foothold = &drawing->solution->footholds.items[i];
            TsBox box = ts_affine_bounds(drawing->to_view, foothold->box);
            if (foothold->way_on != way_on || !ts_box_touches(box, drawing->seen)) {
                continue;
            }
            box =
                (TsBox){{round(box.min.x), round(box.min.y)}, {round(box.max.x), round(box.max.y)}};
            if (!hatches || way_on == TS_WAY_ON) {
                cairo_rectangle(cairo, box.min.x, box.min.y, box.max.x - box.min.x,
                                box.max.y - box.min.y);
                continue;
            }
            cairo_move_to(cairo, box.min.x, box.max.y);
            cairo_line_to(cairo, box.max.x, box.min.y);
            if (way_on == TS_NO_WAY_ON) {
                cairo_move_to(cairo, box.min.x, box.min.y);
                cairo_line_to(cairo, box.max.x, box.max.y);
            }
        }
        set_color(cairo, color, (hatches ? 0.9 : 0.42) * (is_old ? 0.5 : 1));
        cairo_set_line_width(cairo, 1.5);
        (hatches ? cairo_stroke : cairo_fill)(cairo);
    }
}

static void draw_findings(const Drawing *drawing, bool is_old)
{
    for (size_t i = 0; i < drawing->solution->findings.count; i++) {
        const TsSolverFinding *finding = &drawing->solution->findings.items[i];
        TsBox box = ts_affine_bounds(drawing->to_view, finding->box);
        TsVec centre = ts_box_centre(box);
        double radius = ts_max(ts_vec_length(ts_box_size(box)) / 2 + 3, SMALLEST_RING);
        if (finding->kind > TS_MISSED_PICK_UP || !ts_box_touches(box, drawing->seen)) {
            continue;
        }
        cairo_new_sub_path(drawing->cairo);
        cairo_arc(drawing->cairo, centre.x, centre.y, radius, -G_PI / 4, 7 * G_PI / 4);
        cairo_rel_line_to(drawing->cairo, -radius * G_SQRT2, radius * G_SQRT2);
    }
    stroke(drawing->cairo, TS_MISSED_COLOR, is_old);
}

static void trace_arrow(cairo_t *cairo, TsVec tip, TsVec heading)
{
    TsVec back = ts_vec_along(tip, heading, -1.4 * ARROW);
    cairo_move_to(cairo, back.x - heading.y * ARROW, back.y + heading.x * ARROW);
    cairo_line_to(cairo, tip.x, tip.y);
    cairo_line_to(cairo, back.x + heading.y * ARROW, back.y - heading.x * ARROW);
    cairo_move_to(cairo, tip.x, tip.y);
}

static void trace_route(const Drawing *drawing)
{
    const TsVec *path = drawing->solution->path.items;
    TsVec last = ts_affine_apply(drawing->to_view, path[0]);
    double since_arrow = 0;
    bool is_drawn = false; /* up to the last point */
    for (size_t i = 1; i < drawing->solution->path.count; i++) {
        TsVec at = ts_affine_apply(drawing->to_view, path[i]);
        double length = ts_vec_distance(at, last);
        if (length < SHORTEST_LINE) {
            continue;
        }
        bool shows = ts_vec_distance(path[i], path[i - 1]) < LONGEST_STEP &&
                     ts_box_touches(drawing->seen, ts_box_including((TsBox){at, at}, last));
        since_arrow += length;
        if (shows && !is_drawn) {
            cairo_move_to(drawing->cairo, last.x, last.y);
        }
        if (shows) {
            cairo_line_to(drawing->cairo, at.x, at.y);
        }
        if (shows && since_arrow > ARROW_SPACING) {
            trace_arrow(drawing->cairo, at, ts_vec_unit(ts_vec_sub(at, last)));
        }
        since_arrow = since_arrow > ARROW_SPACING ? 0 : since_arrow;
        last = at;
        is_drawn = shows;
    }
}

static void draw_route(const Drawing *drawing, bool is_old)
{
    const TsSolution *solution = drawing->solution;
    bool has_won = solution->end == TS_SOLVE_WON;
    TsVec end = ts_affine_apply(drawing->to_view, solution->path.items[solution->path.count - 1]);
    trace_route(drawing);
    cairo_new_sub_path(drawing->cairo);
    cairo_arc(drawing->cairo, end.x, end.y, 3, 0, 2 * G_PI);
    stroke(drawing->cairo, ROUTE_COLOR, is_old);
    if (!is_old && ts_box_contains(drawing->seen, end)) {
        const char *win = solution->without_enemies ? _("won, without enemies") : _("won");
        ts_draw_tag(drawing->canvas, drawing->cairo, has_won ? win : _("got this far"),
                    (TsVec){end.x, end.y - 12}, (TsVec){0.5, 1},
                    has_won ? ROUTE_PLATE : FAILURE_PLATE);
    }
}

void ts_draw_solution(const TsToolbox *box, GtkWidget *canvas, cairo_t *cairo, const TsView *view)
{
    const TsSolving *solving = ts_workbench_solving(box->workbench);
    const TsMapSolution *entry = ts_solving_of(solving, TS_DOCUMENT(box->document)->path);
    if (!entry || !entry->solution) {
        return;
    }
    Drawing drawing = {canvas, cairo, ts_view_transform(view),
                       ts_box_grown((TsBox){{0, 0}, view->size}, MARGIN), entry->solution};
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_FAST);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_BEVEL);
    if (ts_solving_is_on(solving, TS_SOLVING_OVERLAY)) {
        bool is_old = entry->is_outdated || entry->has_old_footholds;
        draw_footholds(&drawing, TS_WAY_ON, TS_FOOTHOLD_COLOR, is_old);
        draw_footholds(&drawing, TS_WAY_ON_AT_TIMES, TS_AT_TIMES_COLOR, is_old);
        draw_footholds(&drawing, TS_NO_WAY_ON, TS_DEAD_END_COLOR, is_old);
        draw_findings(&drawing, entry->is_outdated || entry->has_old_findings);
    }
    if (!ts_solving_is_on(solving, TS_SOLVING_HIDES_ROUTE)) {
        draw_route(&drawing, entry->is_outdated);
    }
    cairo_restore(cairo);
}

void ts_redraw_with_solutions(TsWorkbench *workbench, GtkWidget *canvas)
{
    g_signal_connect_object(ts_workbench_solving(workbench), "changed",
                            G_CALLBACK(gtk_widget_queue_draw), canvas, G_CONNECT_SWAPPED);
}
