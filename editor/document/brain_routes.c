/* Each arrow in turn takes the cheapest of a few curves, and then each label the cheapest of a few
 * places along its arrow. */
#include "editor/document/brain_diagram.h"

enum { LAST = TS_ARROW_POINTS - 1, MIDDLE = LAST / 2, GAP_TO_BOX = 3, ROOM_BETWEEN_ARROWS = 20 };

/* How far the middle of an arrow may lie to the left of the straight way. */
static const double BENDS[] = {0, 30, -30, 60, -60, 95, -95, 135, -135, 180, -180};

typedef struct Curve {
    TsVec start, first_pull, second_pull, end;
} Curve;

static TsVec point_on(Curve curve, double t)
{
    TsVec between = ts_vec_lerp(curve.first_pull, curve.second_pull, t);
    return ts_vec_lerp(ts_vec_lerp(ts_vec_lerp(curve.start, curve.first_pull, t), between, t),
                       ts_vec_lerp(between, ts_vec_lerp(curve.second_pull, curve.end, t), t), t);
}

/* Where the curve leaves a box, between a parameter inside it and one outside. */
static double crossing(Curve curve, TsBox box, double inside, double outside)
{
    for (int i = 0; i < 12; i++) {
        double half = (inside + outside) / 2;
        *(ts_box_contains(ts_box_grown(box, GAP_TO_BOX), point_on(curve, half)) ? &inside
                                                                                : &outside) = half;
    }
    return outside;
}

static void follow(const TsDiagram *graph, TsArrow *arrow, Curve curve)
{
    double from = crossing(curve, graph->cards.items[arrow->from].place, 0, 0.5);
    double to = crossing(curve, graph->cards.items[arrow->to].place, 1, 0.5);
    for (int i = 0; i <= LAST; i++) {
        arrow->points[i] = point_on(curve, from + (to - from) * i / LAST);
    }
}

static Curve bent_curve(TsBox from, TsBox to, double bend)
{
    TsVec start = ts_box_centre(from);
    TsVec end = ts_box_centre(to);
    TsVec way = ts_vec_unit(ts_vec_sub(end, start));
    TsVec aside = ts_vec_scale((TsVec){way.y, -way.x}, bend * 4 / 3);
    return (Curve){start, ts_vec_add(ts_vec_lerp(start, end, 0.25), aside),
                   ts_vec_add(ts_vec_lerp(start, end, 0.75), aside), end};
}

/* Loops go above and below in turn, and each further pair reaches further out. */
static Curve loop_curve(TsBox box, size_t choice)
{
    TsVec centre = ts_box_centre(box);
    size_t round = choice / 2;
    double reach = (ts_box_size(box).y / 2 + 52 + 44 * (double)round) * 4 / 3;
    double y = centre.y + (choice % 2 ? reach : -reach);
    double half = 90 + 40 * (double)round;
    return (Curve){centre, {centre.x - half, y}, {centre.x + half, y}, centre};
}

static TsBox extent_of(const TsArrow *arrow)
{
    TsBox extent = {arrow->points[0], arrow->points[0]};
    for (int i = 1; i <= LAST; i++) {
        extent = ts_box_including(extent, arrow->points[i]);
    }
    return extent;
}

int ts_arrow_points_within(const TsArrow *arrow, TsBox box)
{
    int count = 0;
    for (int i = 0; i <= LAST; i++) {
        count += ts_box_contains(box, arrow->points[i]);
    }
    return count;
}

static double crowding(const TsArrow *arrow, const TsArrow *other)
{
    bool same_ends = (arrow->from == other->from && arrow->to == other->to) ||
                     (arrow->from == other->to && arrow->to == other->from);
    if (same_ends && ts_vec_distance(arrow->points[MIDDLE], other->points[MIDDLE]) < 44) {
        return 1000;
    }
    double cost = 0;
    for (int i = 0; i <= LAST; i += 2) {
        bool near = false;
        for (int j = 3; j <= LAST && !near; j += 3) {
            near = ts_distance_to_segment(arrow->points[i], other->points[j - 3],
                                          other->points[j]) < ROOM_BETWEEN_ARROWS;
        }
        cost += near ? 14 : 0;
    }
    return cost;
}

static bool is_solid(const TsCard *card)
{
    return card->shape == TS_CARD_STATE || card->shape == TS_CARD_SIGNPOST;
}

static double route_cost(const TsDiagram *graph, size_t index, const TsBox *extents)
{
    const TsArrow *arrow = &graph->arrows.items[index];
    TsBox extent = ts_box_grown(extent_of(arrow), ROOM_BETWEEN_ARROWS);
    double cost = 0;
    for (guint i = 0; i < graph->cards.count; i++) {
        TsBox place = graph->cards.items[i].place;
        if (i != arrow->from && i != arrow->to && is_solid(&graph->cards.items[i]) &&
            ts_box_touches(place, extent)) {
            cost += 200 * ts_arrow_points_within(arrow, ts_box_grown(place, 16));
        }
    }
    for (size_t i = 0; i < index; i++) {
        cost += ts_box_touches(extents[i], extent) ? crowding(arrow, &graph->arrows.items[i]) : 0;
    }
    return cost;
}

static bool has_way_back(const TsDiagram *graph, const TsArrow *arrow)
{
    for (size_t i = 0; i < graph->arrows.count; i++) {
        if (graph->arrows.items[i].from == arrow->to && graph->arrows.items[i].to == arrow->from) {
            return true;
        }
    }
    return false;
}

static void route_arrow(TsDiagram *graph, size_t index, const TsBox *extents)
{
    TsArrow *arrow = &graph->arrows.items[index];
    TsBox from = graph->cards.items[arrow->from].place;
    TsBox to = graph->cards.items[arrow->to].place;
    bool loops = arrow->from == arrow->to;
    Curve best = {0};
    double least = INFINITY;
    for (size_t i = !loops && has_way_back(graph, arrow); i < TS_COUNT(BENDS); i++) {
        if (fabs(BENDS[i]) >= least) {
            break;
        }
        Curve curve = loops ? loop_curve(from, i) : bent_curve(from, to, BENDS[i]);
        follow(graph, arrow, curve);
        double cost = fabs(BENDS[i]) + route_cost(graph, index, extents);
        if (cost < least) {
            least = cost;
            best = curve;
        }
    }
    follow(graph, arrow, best);
}

static double label_cost(const TsDiagram *graph, size_t index, TsBox place, const TsBox *extents)
{
    const TsCard *cards = graph->cards.items;
    double cost = 0;
    for (size_t i = 0; i < graph->cards.count; i++) {
        if (is_solid(&cards[i])) {
            cost += ts_box_overlap(place, ts_box_grown(cards[i].place, 12)) +
                    4 * ts_box_overlap(place, cards[i].place);
        }
    }
    for (size_t i = 0; i < graph->arrows.count; i++) {
        const TsArrow *other = &graph->arrows.items[i];
        TsBox head = ts_box_around(other->points[LAST], (TsVec){16, 16});
        cost += 3 * ts_box_overlap(place, head);
        if (i != index) {
            cost += 4 * ts_box_overlap(place, ts_box_grown(cards[other->label].place, 5));
        }
        if (i != index && ts_box_touches(extents[i], place)) {
            cost += 60 * ts_arrow_points_within(other, ts_box_grown(place, 4));
        }
    }
    return cost;
}

static void place_label(TsDiagram *graph, size_t index, const TsBox *extents)
{
    const TsArrow *arrow = &graph->arrows.items[index];
    TsCard *label = &graph->cards.items[arrow->label];
    TsVec half = ts_vec_scale(ts_box_size(label->place), 0.5);
    /* A label may also hang to one side, as long as it still touches its arrow. */
    const TsVec shifts[] = {
        {0, 0}, {half.x - 12, 0}, {12 - half.x, 0}, {0, half.y - 1}, {0, 1 - half.y}};
    double least = INFINITY;
    for (int tried = 0; tried <= LAST - 8; tried++) {
        int point = MIDDLE + (tried % 2 ? -(tried + 1) / 2 : tried / 2);
        for (size_t i = 0; i < TS_COUNT(shifts); i++) {
            TsBox place = ts_box_around(ts_vec_add(arrow->points[point], shifts[i]), half);
            double cost = 10 * abs(point - MIDDLE) + (i ? 50 : 0);
            cost += cost < least ? label_cost(graph, index, place, extents) : 0;
            if (cost < least) {
                least = cost;
                ts_card_move_to(label, (TsVec){round(place.min.x), round(place.min.y)});
            }
        }
    }
}

/* How much a signpost there, with its arrow, would be in the way. */
static double signpost_cost(const TsDiagram *graph, const TsArrow *arrow, TsBox place)
{
    const TsCard *cards = graph->cards.items;
    TsVec middle = ts_vec_lerp(ts_box_centre(cards[arrow->from].place), ts_box_centre(place), 0.6);
    TsBox room = ts_box_grown(ts_box_including(place, middle), 20);
    double cost = 0;
    for (guint i = 0; i < graph->cards.count; i++) {
        cost += i != arrow->from && is_solid(&cards[i]) ? ts_box_overlap(room, cards[i].place) : 0;
    }
    for (size_t i = 0; i < graph->arrows.count; i++) {
        const TsArrow *other = &graph->arrows.items[i];
        for (int step = 1; cards[other->to].shape == TS_CARD_STATE && step < 12; step++) {
            TsVec at = ts_vec_lerp(ts_box_centre(cards[other->from].place),
                                   ts_box_centre(cards[other->to].place), step / 12.0);
            cost += ts_box_contains(room, at) ? 300 : 0;
        }
    }
    return cost;
}

static void place_signpost(TsDiagram *graph, const TsArrow *arrow)
{
    static const TsVec WAYS[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                 {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    TsCard *signpost = &graph->cards.items[arrow->to];
    TsBox from = graph->cards.items[arrow->from].place;
    TsVec half = ts_vec_scale(ts_box_size(signpost->place), 0.5);
    TsVec label = ts_box_size(graph->cards.items[arrow->label].place);
    TsVec reach = {ts_box_size(from).x / 2 + label.x + 44 + half.x,
                   ts_box_size(from).y / 2 + label.y + 44 + half.y};
    TsVec best = {0};
    double least = INFINITY;
    for (size_t i = 0; i < TS_COUNT(WAYS); i++) {
        TsVec away = {WAYS[i].x * reach.x * (WAYS[i].y != 0 ? 0.7 : 1), WAYS[i].y * reach.y};
        TsBox place = ts_box_around(ts_vec_add(ts_box_centre(from), away), half);
        double cost = signpost_cost(graph, arrow, place);
        best = cost < least ? place.min : best;
        least = ts_min(least, cost);
    }
    ts_card_move_to(signpost, (TsVec){round(best.x), round(best.y)});
}

/* The machine's note stands above all else. */
static void measure_bounds(TsDiagram *graph, const TsBox *extents)
{
    graph->bounds =
        graph->cards.count && is_solid(graph->cards.items) ? graph->cards.items->place : (TsBox){0};
    for (size_t i = 0; i < graph->arrows.count; i++) {
        graph->bounds = ts_box_union(graph->bounds, extents[i]);
    }
    for (size_t i = 0; i < graph->cards.count; i++) {
        TsCard *card = &graph->cards.items[i];
        if (card->shape == TS_CARD_NOTE) {
            TsVec corner = {graph->bounds.min.x + 8,
                            graph->bounds.min.y - ts_box_size(card->place).y - 8};
            ts_card_move_to(card, corner);
        }
        graph->bounds =
            ts_box_union(graph->bounds, ts_box_grown(card->place, card->initial ? 24 : 8));
    }
}

void ts_diagram_route(TsDiagram *diagram)
{
    TsCard *cards = diagram->cards.items;
    size_t count = diagram->arrows.count;
    TsBox *extents = g_new0(TsBox, count + 1);
    for (size_t i = 0; i < diagram->cards.count; i++) {
        if (cards[i].shape != TS_CARD_STATE) {
            ts_card_move_to(&cards[i], (TsVec){-1e7, -1e7});
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (cards[diagram->arrows.items[i].to].shape == TS_CARD_SIGNPOST) {
            place_signpost(diagram, &diagram->arrows.items[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        route_arrow(diagram, i, extents);
        extents[i] = extent_of(&diagram->arrows.items[i]);
    }
    /* In the second round, the first labels can make way for the last. */
    for (size_t i = 0; i < 2 * count; i++) {
        place_label(diagram, i % count, extents);
    }
    measure_bounds(diagram, extents);
    g_free(extents);
}
