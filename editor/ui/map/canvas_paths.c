#include "editor/ui/map/canvas_paths.h"

#include "base/i18n.h"
#include "base/text.h"
#include "editor/document/retrial.h"
#include "editor/document/review.h"
#include "editor/paint/painter.h"
#include "editor/ui/common/figures.h"

#define NEW_COLOR 0xff3fe0ffU
#define NEW_PLATE 0xff0b6f86U
#define OLD_COLOR 0xffe8e4f0U
#define OLD_PLATE 0xff55525eU
#define EDGE_COLOR 0xa0101018U

/* So far before and after the moment that is shown. More would only be a tangle. */
enum { SHOWN_TICKS = 2 * 60 * TS_TICKS_PER_SECOND };

/* In the view's pixels. */
enum { SHORTEST_LINE = 4, MARGIN = 48, CROSS = 5, DOT = 3 };

typedef struct Drawing {
    cairo_t *cairo;
    TsAffine to_view;
    TsBox seen; /* in the view's pixels */
    const TsTrail *trail;
    int from, to; /* ticks of one stay on this map */
} Drawing;

static void stroke_with_edge(cairo_t *cairo, double width, uint32_t color)
{
    ts_paint_set_color(cairo, EDGE_COLOR);
    cairo_set_line_width(cairo, width + 2);
    cairo_stroke_preserve(cairo);
    ts_paint_set_color(cairo, color);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

static void trace_player(const Drawing *drawing, int player)
{
    TsVec last = {0, 0};
    bool has_last = false;
    bool is_drawn = false; /* up to the last point */
    for (size_t i = 0; i < drawing->trail->footprints.count; i++) {
        const TsFootprint *print = &drawing->trail->footprints.items[i];
        if (print->player != player || print->tick < drawing->from || print->tick > drawing->to) {
            continue;
        }
        TsVec at = ts_affine_apply(drawing->to_view, (TsVec){print->x, print->y});
        has_last &= !print->is_first;
        if (has_last && fabs(at.x - last.x) + fabs(at.y - last.y) < SHORTEST_LINE) {
            continue;
        }
        bool shows =
            has_last && ts_box_contains(drawing->seen, at) && ts_box_contains(drawing->seen, last);
        if (shows && !is_drawn) {
            cairo_move_to(drawing->cairo, last.x, last.y);
        }
        if (shows) {
            cairo_line_to(drawing->cairo, at.x, at.y);
        }
        last = at;
        has_last = true;
        is_drawn = shows;
    }
}

static void draw_harm(const Drawing *drawing, bool is_old)
{
    cairo_t *cairo = drawing->cairo;
    for (size_t i = 0; i < drawing->trail->marks.count; i++) {
        const TsMark *mark = &drawing->trail->marks.items[i];
        TsVec at = ts_affine_apply(drawing->to_view, mark->at);
        if (!mark->player || mark->tick < drawing->from || mark->tick > drawing->to ||
            !ts_box_contains(drawing->seen, at)) {
            continue;
        }
        if (mark->kind == TS_MARK_DEATH) {
            cairo_move_to(cairo, at.x - CROSS, at.y - CROSS);
            cairo_line_to(cairo, at.x + CROSS, at.y + CROSS);
            cairo_move_to(cairo, at.x + CROSS, at.y - CROSS);
            cairo_line_to(cairo, at.x - CROSS, at.y + CROSS);
            stroke_with_edge(cairo, 3, is_old ? OLD_COLOR : TS_DEATH_COLOR);
        } else if (mark->kind == TS_MARK_DAMAGE) {
            cairo_arc(cairo, at.x, at.y, DOT, 0, 2 * G_PI);
            stroke_with_edge(cairo, 3, is_old ? OLD_COLOR : TS_DAMAGE_COLOR);
        }
    }
}

static void draw_stay(const Drawing *drawing, bool is_old)
{
    for (int player = 1; player <= TS_MOST_PLAYERS; player++) {
        trace_player(drawing, player);
    }
    cairo_set_dash(drawing->cairo, (double[]){6, 5}, is_old ? 2 : 0, 0);
    stroke_with_edge(drawing->cairo, 2, is_old ? OLD_COLOR : NEW_COLOR);
    cairo_set_dash(drawing->cairo, NULL, 0, 0);
    draw_harm(drawing, is_old);
}

static void draw_trail(Drawing drawing, const char *map, int now, bool is_old)
{
    const TsTrail *trail = drawing.trail;
    now = MIN(now, trail->tick);
    int end = now + SHOWN_TICKS;
    for (const TsMark *stay;
         end >= now - SHOWN_TICKS && (stay = ts_trail_last(trail, TS_MARK_MAP, end));
         end = stay->tick - 1) {
        drawing.from = MAX(stay->tick, now - SHOWN_TICKS);
        drawing.to = end;
        if (ts_equal(ts_trail_text(trail, stay->what), map)) {
            draw_stay(&drawing, is_old);
        }
    }
}

/* At its end, if that is on this map. */
static void draw_label(const Drawing *drawing, GtkWidget *canvas, const char *map, bool is_old)
{
    const TsTrail *trail = drawing->trail;
    const TsMark *stay = ts_trail_last(trail, TS_MARK_MAP, trail->tick);
    if (stay && trail->footprints.count && ts_equal(ts_trail_text(trail, stay->what), map)) {
        const TsFootprint *last = &trail->footprints.items[trail->footprints.count - 1];
        TsVec at = ts_affine_apply(drawing->to_view, (TsVec){last->x, last->y});
        ts_draw_tag(canvas, drawing->cairo, is_old ? _("before") : _("now"),
                    (TsVec){at.x, at.y + (is_old ? 10 : -10)}, (TsVec){0.5, is_old ? 0 : 1},
                    is_old ? OLD_PLATE : NEW_PLATE);
    }
}

void ts_canvas_draw_paths(const TsToolbox *box, GtkWidget *canvas, cairo_t *cairo,
                          const TsView *view)
{
    TsReview *review = ts_workbench_review(box->workbench);
    const char *map = TS_DOCUMENT(box->document)->path;
    Drawing new = {cairo, ts_view_transform(view),
                   ts_box_grown((TsBox){{0, 0}, view->size}, MARGIN * MAX(view->scale, 1)),
                   ts_review_new_path(review)};
    Drawing old = new;
    old.trail = ts_review_old_path(review);
    if (!new.trail) {
        return;
    }
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_FAST);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_BEVEL);
    if (old.trail) {
        draw_trail(old, map, ts_review_tick(review), true);
    }
    draw_trail(new, map, ts_review_tick(review), false);
    cairo_restore(cairo);
    if (old.trail && ts_trails_part_at(old.trail, new.trail) >= 0) {
        draw_label(&old, canvas, map, true);
        draw_label(&new, canvas, map, false);
    }
}
