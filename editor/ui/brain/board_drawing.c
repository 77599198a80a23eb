/* Draws a board from back to front: lines, cards, then the badges and remarks around them. */
#include "editor/ui/brain/board.h"
#include "editor/ui/brain/inks.h"

enum { HEADER = 30, BADGE_RADIUS = 7, REMARK_WIDTH = 140, WIDE_REMARK_WIDTH = 520, RECENT = 3 };

/* A result that is older than this is no news any more. */
static const double FRESH_SECONDS = 0.5;

typedef struct Scene {
    TsBoard *board;
    cairo_t *cairo;
    const TsInks *inks;
    const TsCard *cards;
    TsBox seen;
} Scene;

static const TsMarks *marks_of(const Scene *scene, const TsCard *card)
{
    return &scene->board->marks[card - scene->cards];
}

static bool is_chosen(const Scene *scene, const TsCard *card)
{
    const TsBoard *board = scene->board;
    return marks_of(scene, card)->selected ||
           (board->gesture == TS_GESTURE_BAND && ts_board_band_takes(board, card));
}

static bool is_noticed(const Scene *scene, const TsCard *card)
{
    return is_chosen(scene, card) ||
           (card->shape != TS_CARD_NODE && marks_of(scene, card)->holds_selection) ||
           (card->id != TS_NO_CARD && card->id == scene->board->hovered);
}

/* From 1 for the arrow that fired last, down to 0. */
static double glow_of(const TsLight *light)
{
    return light->recency && light->recency <= RECENT ? 1 - (light->recency - 1.0) / (RECENT + 1)
                                                      : 0;
}

static void show_text(const Scene *scene, TsFace face, const char *text, double width, TsVec at,
                      uint32_t color)
{
    ts_paint_set_color(scene->cairo, color);
    ts_typesetter_show(scene->board->typesetter, scene->cairo, face, text, width, at);
}

/* The arrows of a selected state light up with it. */
static void draw_arrow(const Scene *scene, const TsArrow *arrow)
{
    static const double DASHES[] = {5, 6};
    const TsCard *label = &scene->cards[arrow->label];
    const TsCard *from = &scene->cards[arrow->from];
    double glow = glow_of(&marks_of(scene, label)->light);
    uint32_t color =
        from->part == TS_PART_ANY ? scene->inks->parts[TS_PART_ANY] : scene->inks->line;
    color = is_noticed(scene, label) || is_chosen(scene, from) ? scene->inks->accent : color;
    color = glow > 0 ? scene->inks->live : color;
    cairo_set_dash(scene->cairo, DASHES, label->disabled ? 2 : 0, 0);
    ts_ink_arrow(scene->cairo, arrow->points, TS_ARROW_POINTS,
                 ts_color_faded(color, label->disabled ? 0.5 : 1),
                 is_chosen(scene, label) ? 3 : 1.6 + 2 * glow * glow);
    cairo_set_dash(scene->cairo, NULL, 0, 0);
}

static void draw_branch(const Scene *scene, const TsCard *card, uint32_t color, double width)
{
    cairo_t *cairo = scene->cairo;
    TsBox parent = scene->cards[card->parent].place;
    TsVec from = {parent.max.x, ts_box_centre(parent).y};
    TsVec to = {card->place.min.x, ts_box_centre(card->place).y};
    double x = to.x - 14;
    double bend = ts_clamp((to.y - from.y) / 2, -8, 8);
    if (x < from.x) {
        cairo_move_to(cairo, x, parent.max.y);
    } else {
        cairo_move_to(cairo, from.x, from.y);
        cairo_line_to(cairo, x - 8, from.y);
        cairo_curve_to(cairo, x - 3, from.y, x, from.y + bend * 0.4, x, from.y + bend);
    }
    cairo_line_to(cairo, x, to.y - bend);
    cairo_curve_to(cairo, x, to.y - bend * 0.4, x + 3, to.y, x + 8, to.y);
    cairo_line_to(cairo, to.x, to.y);
    ts_paint_set_color(cairo, color);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

static void draw_lines(const Scene *scene)
{
    const TsDiagram *diagram = scene->board->diagram;
    for (size_t i = 0; i < diagram->arrows.count; i++) {
        draw_arrow(scene, &diagram->arrows.items[i]);
    }
    for (int running = 0; running < 2; running++) {
        for (const TsCard *card = scene->cards; card < scene->cards + diagram->cards.count;
             card++) {
            if (card->parent >= 0 &&
                (marks_of(scene, card)->light.kind == TS_LIGHT_ACTIVE) == running) {
                draw_branch(scene, card, running ? scene->inks->live : scene->inks->line,
                            running ? 3 : 1.3);
            }
        }
    }
}

static double radius_of(const TsCard *card)
{
    bool is_round = card->shape == TS_CARD_SIGNPOST || card->part == TS_PART_ANY ||
                    card->part == TS_PART_CONDITION;
    return is_round ? 15 : card->shape == TS_CARD_STATE ? 9 : 6;
}

static uint32_t hue_of(const Scene *scene, const TsCard *card)
{
    bool is_live = marks_of(scene, card)->light.kind == TS_LIGHT_ACTIVE;
    if (is_live || card->shape == TS_CARD_NOTE) {
        return scene->inks->live;
    }
    return card->initial ? scene->inks->good : scene->inks->parts[card->part];
}

static uint32_t edge_of(const Scene *scene, const TsCard *card)
{
    const TsMarks *marks = marks_of(scene, card);
    if (marks->fault) {
        return marks->is_error ? scene->inks->bad : scene->inks->warning;
    }
    if (is_noticed(scene, card)) {
        return scene->inks->accent;
    }
    if (marks->light.kind == TS_LIGHT_ACTIVE || glow_of(&marks->light) > 0) {
        return scene->inks->live;
    }
    return card->shape == TS_CARD_LABEL
               ? ts_color_faded(scene->inks->border, 0.8)
               : ts_ink_mixed(scene->inks->border, hue_of(scene, card), 0.45);
}

static void draw_halo(const Scene *scene, const TsCard *card)
{
    const TsLight *light = &marks_of(scene, card)->light;
    bool is_solid = card->shape == TS_CARD_STATE || card->shape == TS_CARD_NODE;
    uint32_t color = light->halted ? scene->inks->bad : scene->inks->live;
    double reach = card->shape == TS_CARD_STATE ? 7 : 3;
    if (card->nested) {
        ts_draw_plate(scene->cairo, ts_box_moved(card->place, (TsVec){5, 5}), radius_of(card),
                      scene->inks->card, scene->inks->border, 1.2);
    } else if (is_solid) {
        ts_draw_plate(scene->cairo, ts_box_moved(card->place, (TsVec){0, 2}), radius_of(card),
                      scene->inks->shadow, 0, 0);
    }
    if (light->halted || light->kind == TS_LIGHT_ACTIVE) {
        ts_draw_plate(scene->cairo, ts_box_grown(card->place, reach), radius_of(card) + reach,
                      ts_color_faded(color, 0.45), 0, 0);
    }
    if (is_chosen(scene, card)) {
        ts_draw_plate(scene->cairo, ts_box_grown(card->place, 2.5), radius_of(card) + 2.5,
                      scene->inks->accent, 0, 0);
    }
}

static void draw_body(const Scene *scene, const TsCard *card)
{
    static const double DASHES[] = {4, 4};
    const TsInks *inks = scene->inks;
    cairo_t *cairo = scene->cairo;
    bool is_live = marks_of(scene, card)->light.kind == TS_LIGHT_ACTIVE;
    bool is_strong = card->shape != TS_CARD_NODE || card->held || card->parent < 0;
    uint32_t tinted = ts_ink_mixed(inks->card, hue_of(scene, card),
                                   is_live     ? 0.3
                                   : is_strong ? 0.17
                                               : 0.03);
    bool is_plain = card->shape == TS_CARD_LABEL || card->shape == TS_CARD_SIGNPOST;
    ts_draw_plate(cairo, card->place, radius_of(card), is_plain ? inks->label : tinted, 0, 0);
    if (card->shape == TS_CARD_STATE && card->line_count > 1) {
        cairo_save(cairo);
        cairo_rectangle(cairo, card->place.min.x, card->place.min.y + HEADER, TS_STATE_WIDTH,
                        ts_box_size(card->place).y);
        cairo_clip(cairo);
        ts_draw_plate(cairo, card->place, radius_of(card), inks->card, 0, 0);
        cairo_restore(cairo);
    }
    cairo_set_dash(cairo, DASHES, card->disabled || card->shape == TS_CARD_SIGNPOST ? 2 : 0, 0);
    ts_draw_plate(cairo, card->place, radius_of(card), 0, edge_of(scene, card),
                  marks_of(scene, card)->fault ? 2 : 1.2);
    cairo_set_dash(cairo, NULL, 0, 0);
}

/* Where a card has the sign of its part, or else its priority. */
static TsVec sign_of(const TsCard *card)
{
    return (TsVec){card->place.min.x + (card->shape == TS_CARD_NODE ? 15 : 0),
                   ts_box_centre(card->place).y};
}

static void draw_lettering(const Scene *scene, const TsCard *card)
{
    for (const TsLettering *line = card->lines; line < card->lines + card->line_count; line++) {
        TsBox place = ts_box_moved(line->place, card->place.min);
        uint32_t color = line->face == TS_FACE_NOTE     ? scene->inks->note
                         : line->face >= TS_FACE_DETAIL ? scene->inks->faint_text
                                                        : scene->inks->text;
        show_text(scene, line->face, line->text, line->width, place.min,
                  ts_color_faded(color, card->disabled ? 0.5 : 1));
        TsVec before = {place.min.x - 7, place.min.y + ts_min(ts_box_size(place).y / 2, 8)};
        if (line->part != TS_PART_UNKNOWN) {
            ts_draw_sign(scene->cairo, line->part, before, 3.2);
        } else if (line == card->lines && card->parent >= 0 && !card->priority) {
            ts_draw_sign(scene->cairo, card->part, sign_of(card), 5.2);
        }
        if (card->disabled && line == card->lines) {
            const TsVec stroke[] = {{7, 0}, {7 + ts_box_size(place).x, 0}};
            ts_draw_strokes(scene->cairo, before, stroke, 2, ts_color_faded(color, 0.35));
        }
    }
}

static void draw_number(const Scene *scene, TsVec centre, guint number, uint32_t fill)
{
    g_autofree char *text = g_strdup_printf("%u", number);
    TsVec size = ts_typesetter_measure(scene->board->typesetter, TS_FACE_BADGE, text, 100);
    TsVec half = {ts_max(size.x / 2 + 3, BADGE_RADIUS), BADGE_RADIUS};
    ts_draw_plate(scene->cairo, ts_box_around(centre, half), BADGE_RADIUS, fill, 0, 0);
    show_text(scene, TS_FACE_BADGE, text, 100, ts_vec_along(centre, size, -0.5), scene->inks->card);
}

static void draw_result(const Scene *scene, TsVec at, const TsLight *light)
{
    static const TsVec TICK[] = {{-3, 0.3}, {-1, 2.5}, {-1, 2.5}, {3, -2.3}};
    static const TsVec CROSS[] = {{-2.4, -2.4}, {2.4, 2.4}, {-2.4, 2.4}, {2.4, -2.4}};
    bool is_good = light->kind == TS_LIGHT_SUCCESS;
    uint32_t color = is_good ? scene->inks->good : scene->inks->bad;
    bool is_fresh = light->age < FRESH_SECONDS;
    ts_draw_disc(scene->cairo, at, BADGE_RADIUS - 0.5, is_fresh ? color : scene->inks->card,
                 ts_color_faded(color, 0.6));
    ts_draw_strokes(scene->cairo, at, is_good ? TICK : CROSS, 4,
                    is_fresh ? scene->inks->card : color);
}

static void draw_badges(const Scene *scene, const TsCard *card)
{
    static const TsVec ALARM[] = {{0, -3.4}, {0, 0.4}, {0, 3.3}, {0, 3.4}};
    static const TsVec PAUSE[] = {{-2, -3}, {-2, 3}, {2, -3}, {2, 3}};
    const TsInks *inks = scene->inks;
    const TsMarks *marks = marks_of(scene, card);
    TsVec left = ts_vec_add(card->place.min, (TsVec){2, 2});
    TsVec right = {card->place.max.x - 3, card->place.min.y + 3};
    double middle = ts_box_centre(card->place).y;
    if (card->initial) {
        const TsVec start[] = {{left.x - 21, left.y + 13}, {left.x - 3, left.y + 13}};
        ts_draw_disc(scene->cairo, start[0], 4.5, inks->good, 0);
        ts_ink_arrow(scene->cairo, start, 2, inks->good, 2);
    }
    if (card->priority) {
        draw_number(scene, sign_of(card), (guint)card->priority, inks->line);
    }
    if (card->collapsed) {
        draw_number(scene, (TsVec){card->place.max.x + 6, middle}, card->held, hue_of(scene, card));
    }
    if (marks->light.halted) {
        ts_draw_disc(scene->cairo, left, BADGE_RADIUS + 2, inks->bad, inks->card);
        ts_draw_strokes(scene->cairo, left, PAUSE, 4, inks->card);
    } else if (marks->breakpoint || marks->holds_breakpoint) {
        ts_draw_disc(scene->cairo, left, marks->breakpoint ? 6.5 : 4.5,
                     marks->breakpoint ? inks->bad : inks->card,
                     marks->breakpoint ? inks->card : inks->bad);
    }
    if (marks->fault) {
        ts_draw_disc(scene->cairo, right, BADGE_RADIUS, edge_of(scene, card), 0);
        ts_draw_strokes(scene->cairo, right, ALARM, 4, inks->card);
    } else if (marks->light.kind > TS_LIGHT_ACTIVE &&
               (card->shape != TS_CARD_LABEL || marks->light.age < FRESH_SECONDS)) {
        draw_result(scene, right, &marks->light);
    }
}

static double area_covered(const Scene *scene, TsBox box)
{
    double area = 0;
    for (size_t i = 0; i < scene->board->diagram->cards.count; i++) {
        TsBox place = scene->cards[i].place;
        double width = ts_min(box.max.x, place.max.x) - ts_max(box.min.x, place.min.x);
        double height = ts_min(box.max.y, place.max.y) - ts_max(box.min.y, place.min.y);
        area += width > 0 && height > 0 ? width * height : 0;
    }
    return area;
}

/* Below the card, unless another side hides less of its neighbours. */
static TsVec place_for_remark(const Scene *scene, const TsCard *card, TsVec size)
{
    TsBox place = card->place;
    TsVec centred = ts_vec_along(ts_box_centre(place), size, -0.5);
    const TsVec sides[] = {{centred.x, place.max.y + 6},
                           {centred.x, place.min.y - 8 - size.y},
                           {place.max.x + 12, centred.y},
                           {place.min.x - 15 - size.x, centred.y}};
    TsVec best = sides[0];
    double least = INFINITY;
    for (size_t i = 0; i < TS_COUNT(sides) && least > 0; i++) {
        double area = area_covered(scene, (TsBox){sides[i], ts_vec_add(sides[i], size)});
        best = area < least ? sides[i] : best;
        least = ts_min(area, least);
    }
    return best;
}

/* A fault, or else the reason for a fresh result. That of a leaf stands on its right. */
static void draw_remark(const Scene *scene, const TsCard *card)
{
    const TsMarks *marks = marks_of(scene, card);
    bool is_leaf = card->shape == TS_CARD_NODE && (!card->held || card->collapsed);
    bool has_reason = marks->light.kind && marks->light.age < FRESH_SECONDS &&
                      (is_leaf || card->shape == TS_CARD_LABEL);
    const char *text = marks->fault ? marks->fault : has_reason ? marks->light.reason : NULL;
    if (!text || !*text) {
        return;
    }
    const TsFace face = TS_FACE_REMARK;
    double room = floor((scene->seen.max.x - card->place.max.x - 34) / 20) * 20;
    double width = is_leaf ? ts_clamp(room, REMARK_WIDTH, WIDE_REMARK_WIDTH) : REMARK_WIDTH;
    TsVec size = ts_typesetter_measure(scene->board->typesetter, face, text, width);
    TsVec centre = ts_box_centre(card->place);
    TsVec at = is_leaf ? (TsVec){card->place.max.x + 22, centre.y - size.y / 2}
                       : place_for_remark(scene, card, size);
    uint32_t hue = marks->fault ? edge_of(scene, card) : scene->inks->live;
    TsBox plate = {{at.x - 5, at.y - 2}, {at.x + size.x + 5, at.y + size.y + 2}};
    ts_draw_plate(scene->cairo, plate, 4, ts_ink_mixed(scene->inks->label, hue, 0.16),
                  ts_color_faded(hue, 0.6), 1);
    show_text(scene, face, text, width, at, scene->inks->text);
}

/* In the widget's corner, at any zoom. */
static void draw_outer_fault(const Scene *scene, double room)
{
    const TsMarks *marks = &scene->board->outer;
    const TsVec at = {18, 14};
    double width = ts_max(room - 2 * at.x, REMARK_WIDTH);
    TsVec size =
        ts_typesetter_measure(scene->board->typesetter, TS_FACE_REMARK, marks->fault, width);
    uint32_t hue = marks->is_error ? scene->inks->bad : scene->inks->warning;
    ts_draw_plate(scene->cairo, ts_box_grown((TsBox){at, ts_vec_add(at, size)}, 6), 4,
                  ts_ink_mixed(scene->inks->label, hue, 0.16), hue, 2);
    show_text(scene, TS_FACE_REMARK, marks->fault, width, at, scene->inks->text);
}

static void draw_card(const Scene *scene, const TsCard *card)
{
    draw_halo(scene, card);
    draw_body(scene, card);
    draw_lettering(scene, card);
}

void ts_board_draw(TsViewport *viewport, cairo_t *cairo, const TsView *view)
{
    static void (*const LAYERS[])(const Scene *, const TsCard *) = {draw_card, draw_remark,
                                                                    draw_badges};
    TsBoard *self = TS_BOARD(viewport);
    const Scene scene = {self, cairo, ts_inks(), self->diagram->cards.items, ts_view_box(view)};
    cairo_save(cairo);
    cairo_scale(cairo, view->scale, view->scale);
    cairo_translate(cairo, -view->corner.x, -view->corner.y);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    draw_lines(&scene);
    for (size_t layer = 0; layer < TS_COUNT(LAYERS); layer++) {
        for (size_t i = 0; i < self->diagram->cards.count; i++) {
            if (ts_box_touches(ts_box_grown(scene.cards[i].place, WIDE_REMARK_WIDTH), scene.seen)) {
                LAYERS[layer](&scene, &scene.cards[i]);
            }
        }
    }
    TS_BOARD_GET_CLASS(self)->draw_over(self, cairo);
    if (self->gesture == TS_GESTURE_BAND && self->dragged) {
        ts_draw_plate(cairo, ts_board_band(self), 2, ts_color_faded(scene.inks->accent, 0.12),
                      scene.inks->accent, 1 / view->scale);
    }
    cairo_restore(cairo);
    if (self->outer.fault) {
        draw_outer_fault(&scene, view->size.x);
    }
}
