/* Each arrow in turn takes the cheapest of a few curves, and then each label the cheapest of a few
 * places along its arrow. */
#include "editor/tools/objects.h"
#include "editor/ui/brain/graph.h"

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

static void follow(const TsGraph *graph, TsGraphArrow *arrow, Curve curve)
{
    double from = crossing(curve, graph->boxes.items[arrow->from].place, 0, 0.5);
    double to = crossing(curve, graph->boxes.items[arrow->to].place, 1, 0.5);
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

static TsBox extent_of(const TsGraphArrow *arrow)
{
    TsBox extent = {arrow->points[0], arrow->points[0]};
    for (int i = 1; i <= LAST; i++) {
        extent = ts_box_including(extent, arrow->points[i]);
    }
    return extent;
}

static int points_within(const TsGraphArrow *arrow, TsBox box)
{
    int count = 0;
    for (int i = 0; i <= LAST; i++) {
        count += ts_box_contains(box, arrow->points[i]);
    }
    return count;
}

static double crowding(const TsGraphArrow *arrow, const TsGraphArrow *other)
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

static double route_cost(const TsGraph *graph, size_t index, const TsBox *extents)
{
    const TsGraphArrow *arrow = &graph->arrows.items[index];
    TsBox extent = ts_box_grown(extent_of(arrow), ROOM_BETWEEN_ARROWS);
    double cost = 0;
    for (guint i = 0; i < graph->boxes.count; i++) {
        TsBox place = graph->boxes.items[i].place;
        if (i != arrow->from && i != arrow->to && ts_box_touches(place, extent)) {
            cost += 200 * points_within(arrow, ts_box_grown(place, 16));
        }
    }
    for (size_t i = 0; i < index; i++) {
        cost += ts_box_touches(extents[i], extent) ? crowding(arrow, &graph->arrows.items[i]) : 0;
    }
    return cost;
}

static bool has_way_back(const TsGraph *graph, const TsGraphArrow *arrow)
{
    for (size_t i = 0; i < graph->arrows.count; i++) {
        if (graph->arrows.items[i].from == arrow->to && graph->arrows.items[i].to == arrow->from) {
            return true;
        }
    }
    return false;
}

static void route_arrow(TsGraph *graph, size_t index, const TsBox *extents)
{
    TsGraphArrow *arrow = &graph->arrows.items[index];
    TsBox from = graph->boxes.items[arrow->from].place;
    TsBox to = graph->boxes.items[arrow->to].place;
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

static double overlap(TsBox a, TsBox b)
{
    return ts_max(ts_min(a.max.x, b.max.x) - ts_max(a.min.x, b.min.x), 0) *
           ts_max(ts_min(a.max.y, b.max.y) - ts_max(a.min.y, b.min.y), 0);
}

static double label_cost(const TsGraph *graph, size_t index, TsBox place, const TsBox *extents)
{
    double cost = 0;
    for (size_t i = 0; i < graph->boxes.count; i++) {
        cost += overlap(place, ts_box_grown(graph->boxes.items[i].place, 12));
    }
    for (size_t i = 0; i < graph->arrows.count; i++) {
        const TsGraphArrow *other = &graph->arrows.items[i];
        cost += i < index ? 2 * overlap(place, ts_box_grown(other->label_place, 4)) : 0;
        if (i != index && ts_box_touches(extents[i], place)) {
            cost += 60 * points_within(other, ts_box_grown(place, 4));
        }
    }
    return cost;
}

static void place_label(TsGraph *graph, size_t index, const TsBox *extents)
{
    TsGraphArrow *arrow = &graph->arrows.items[index];
    TsVec half = ts_vec_add(ts_vec_scale(ts_layout_size(arrow->label), 0.5),
                            (TsVec){TS_LABEL_PADDING + 2, TS_LABEL_PADDING - 1});
    /* A label may also hang to one side, as long as its arrow still passes under it. */
    const TsVec shifts[] = {
        {0, 0}, {half.x - 10, 0}, {10 - half.x, 0}, {0, half.y - 3}, {0, 3 - half.y}};
    double least = INFINITY;
    for (int point = 4; point <= LAST - 4; point++) {
        for (size_t i = 0; i < TS_COUNT(shifts); i++) {
            TsBox place = ts_box_around(ts_vec_add(arrow->points[point], shifts[i]), half);
            double cost = 10 * abs(point - MIDDLE) + (i ? 50 : 0);
            cost += cost < least ? label_cost(graph, index, place, extents) : 0;
            if (cost < least) {
                least = cost;
                arrow->label_place = place;
            }
        }
    }
}

void ts_graph_route(TsGraph *graph)
{
    TsBox *extents = g_new0(TsBox, graph->arrows.count + 1);
    graph->bounds = graph->boxes.count ? graph->boxes.items[0].place : (TsBox){0};
    for (size_t i = 0; i < graph->boxes.count; i++) {
        graph->bounds = ts_box_union(graph->bounds, ts_box_grown(graph->boxes.items[i].place, 16));
    }
    for (size_t i = 0; i < graph->arrows.count; i++) {
        route_arrow(graph, i, extents);
        extents[i] = extent_of(&graph->arrows.items[i]);
    }
    for (size_t i = 0; i < graph->arrows.count; i++) {
        place_label(graph, i, extents);
        graph->bounds = ts_box_union(graph->bounds,
                                     ts_box_union(extents[i], graph->arrows.items[i].label_place));
    }
    g_free(extents);
}
