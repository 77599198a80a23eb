/* One resumable A* search. Its estimate never overshoots, whichever point it is for, so the points
 * that it has closed stay right when it turns toward another. */
#include "physics/navigation.h"

enum { MOST_VISITS = 1 << 18, SEED_REACH = 6 };

/* Walking nearer to the goal must always beat stopping short of it. */
#define SHORTFALL 4.0

static double estimate(TsVec spacing, TsCell a, TsCell b)
{
    double across = fabs((double)a.x - b.x);
    double down = fabs((double)a.y - b.y);
    double both = ts_min(across, down);
    return both * ts_vec_length(spacing) + (across - both) * spacing.x + (down - both) * spacing.y;
}

/* Of two alike, the one that has come further goes first, so open ground is not flooded. */
static bool goes_before(const TsNavOpening *a, const TsNavOpening *b)
{
    return a->estimate < b->estimate || (a->estimate == b->estimate && a->cost > b->cost);
}

static TsNavOpening opening(const TsNavSearch *search, TsVec spacing, uint32_t index)
{
    const TsNavVisit *visit = &search->visits.items[index];
    double sum = visit->cost + estimate(spacing, visit->point, search->toward);
    /* Rounded, so that the last bits do not tell equal ways apart. */
    return (TsNavOpening){floor(sum * 1024 + 0.5), visit->cost, index};
}

static void sift_down(TsNavSearch *search, size_t at)
{
    TsNavOpening *heap = search->open.items;
    TsNavOpening moving = heap[at];
    for (size_t child = 0; (child = 2 * at + 1) < search->open.count; at = child) {
        child += child + 1 < search->open.count && goes_before(&heap[child + 1], &heap[child]);
        if (!goes_before(&heap[child], &moving)) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = moving;
}

static void push(TsNavSearch *search, TsNavOpening moving)
{
    ts_array_push(&search->open, moving);
    TsNavOpening *heap = search->open.items;
    size_t at = search->open.count - 1;
    for (; at && goes_before(&moving, &heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = moving;
}

static uint32_t pop(TsNavSearch *search)
{
    uint32_t visit = search->open.items[0].visit;
    search->open.items[0] = search->open.items[--search->open.count];
    sift_down(search, 0);
    return visit;
}

/* `next` is UINT32_MAX for a point at which ways end. */
static void offer(TsNavSearch *search, TsVec spacing, TsCell point, double cost, uint32_t next)
{
    uint64_t key = ts_index_key(point.x, point.y);
    const uint32_t *known = ts_index_find(&search->by_point, key);
    uint32_t index = known ? *known : (uint32_t)search->visits.count;
    if (known ? search->visits.items[index].closed ||
                    search->visits.items[index].cost <= cost + TS_SLOP
              : index == MOST_VISITS) {
        return;
    }
    if (!known) {
        ts_index_set(&search->by_point, key, index);
        ts_array_push(&search->visits, (TsNavVisit){0});
    }
    search->visits.items[index] = (TsNavVisit){cost, point, next == UINT32_MAX ? index : next};
    push(search, opening(search, spacing, index));
}

static void seed_ring(TsNavSearch *search, TsNavGrid *grid, TsNavLayer *layer, int32_t ring,
                      bool in_view)
{
    TsCell middle = ts_nav_point(grid->spacing, search->goal);
    for (int32_t y = -ring; y <= ring; y++) {
        for (int32_t x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
            TsCell point = {middle.x + x, middle.y + y};
            TsVec place = ts_nav_place(grid->spacing, point);
            if (ts_nav_cost(grid, layer, point) > 0 &&
                (!in_view ||
                 ts_nav_is_direct(grid, layer, TS_NAV_CENTRE, place, search->goal, INFINITY))) {
                offer(search, grid->spacing, point,
                      SHORTFALL * ts_vec_distance(place, search->goal), UINT32_MAX);
            }
        }
    }
}

/* The body may have no room at the goal itself, so ways end at the nearest points that see it. A
 * goal within something solid is seen by none, and then the nearest will do. */
void ts_nav_search_start(TsNavSearch *search, TsNavGrid *grid, TsNavLayer *layer, TsVec goal)
{
    search->goal = goal;
    search->toward = ts_nav_point(grid->spacing, goal);
    search->visits.count = search->open.count = 0;
    ts_index_clear(&search->by_point);
    for (int pass = 0; pass < 2 && !search->visits.count; pass++) {
        for (int32_t ring = 0; ring <= SEED_REACH && (ring < 2 || !search->visits.count); ring++) {
            seed_ring(search, grid, layer, ring, pass == 0);
        }
    }
}

static void turn_toward(TsNavSearch *search, TsVec spacing, TsCell point)
{
    search->toward = point;
    size_t kept = 0;
    for (size_t i = 0; i < search->open.count; i++) {
        TsNavOpening old = search->open.items[i];
        const TsNavVisit *visit = &search->visits.items[old.visit];
        if (!visit->closed && visit->cost == old.cost) {
            search->open.items[kept++] = opening(search, spacing, old.visit);
        }
    }
    search->open.count = kept;
    for (size_t at = kept / 2; at-- > 0;) {
        sift_down(search, at);
    }
}

static void expand(TsNavSearch *search, TsNavGrid *grid, TsNavLayer *layer, uint32_t index)
{
    search->visits.items[index].closed = true;
    TsNavVisit visit = search->visits.items[index];
    double here = ts_nav_cost(grid, layer, visit.point);
    unsigned exits = ts_nav_exits(grid, layer, visit.point);
    for (; exits; exits &= exits - 1) {
        TsCell step = TS_NAV_STEPS[__builtin_ctz(exits)];
        TsCell point = {visit.point.x + step.x, visit.point.y + step.y};
        double length = ts_vec_length(ts_nav_place(grid->spacing, step));
        offer(search, grid->spacing, point,
              visit.cost + length * (here + ts_nav_cost(grid, layer, point)) / 2, index);
    }
}

TsNavResult ts_nav_search_reach(TsNavSearch *search, TsNavGrid *grid, TsNavLayer *layer,
                                TsCell point, int32_t *budget, uint32_t *visit)
{
    const uint32_t *known = ts_index_find(&search->by_point, ts_index_key(point.x, point.y));
    if (known && search->visits.items[*known].closed) {
        *visit = *known;
        return TS_NAV_FOUND;
    }
    if (point.x != search->toward.x || point.y != search->toward.y) {
        *budget -= (int32_t)ts_min((double)search->open.count / 16, *budget / 2.0);
        turn_toward(search, grid->spacing, point);
    }
    while (search->open.count && *budget > 0) {
        *visit = pop(search);
        if (search->visits.items[*visit].closed) {
            continue;
        }
        --*budget;
        expand(search, grid, layer, *visit);
        TsCell reached = search->visits.items[*visit].point;
        if (reached.x == point.x && reached.y == point.y) {
            return TS_NAV_FOUND;
        }
    }
    return search->open.count ? TS_NAV_PENDING : TS_NAV_NO_WAY;
}
