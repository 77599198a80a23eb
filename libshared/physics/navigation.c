/* Shares searches among agents, and smooths what they find. */
#include "physics/navigation.h"

enum { MOST_IDLE = 45, LONGEST_STRETCH = 48, LONGEST_LEG = 32, START_REACH = 2, PLAN_COST = 8 };

/* A goal is as good as another that is off by no more than this share of the way there. */
#define NEAR_ENOUGH 0.25

static void drop(TsNavigation *navigation, uint32_t index)
{
    TsNavSearch spare = navigation->searches[index];
    navigation->searches[index] = navigation->searches[--navigation->count];
    navigation->searches[navigation->count] = spare;
}

void ts_navigation_step(TsNavigation *navigation)
{
    navigation->budget = TS_NAV_BUDGET;
    for (uint32_t i = navigation->count; i-- > 0;) {
        if (++navigation->searches[i].idle > MOST_IDLE) {
            drop(navigation, i);
        }
    }
}

static TsNavSearch *find_shared(TsNavigation *navigation, TsNavGrid *grid, const TsNavLayer *layer,
                                uint64_t clearance, TsVec from, TsVec goal)
{
    TsNavSearch *best = NULL;
    double least = ts_min(NEAR_ENOUGH * ts_vec_distance(from, goal), LONGEST_LEG * grid->spacing.x);
    for (uint32_t i = 0; i < navigation->count; i++) {
        TsNavSearch *search = &navigation->searches[i];
        double off = ts_vec_distance(search->goal, goal);
        if (search->clearance == clearance && off <= least &&
            (off == 0 ||
             ts_nav_is_direct(grid, layer, TS_NAV_CENTRE, search->goal, goal, INFINITY))) {
            least = off;
            best = search;
        }
    }
    return best;
}

/* NULL while every search has someone waiting for it. */
static TsNavSearch *find_room(TsNavigation *navigation)
{
    if (navigation->count < TS_NAV_MOST_SEARCHES) {
        return &navigation->searches[navigation->count++];
    }
    TsNavSearch *idlest = navigation->searches;
    for (uint32_t i = 1; i < navigation->count; i++) {
        idlest = navigation->searches[i].idle > idlest->idle ? &navigation->searches[i] : idlest;
    }
    return idlest->idle > 1 ? idlest : NULL;
}

/* The nearest point with room, and if it can be, one that the body can walk to. */
static bool find_start(TsNavGrid *grid, TsNavLayer *layer, TsVec from, TsCell *start)
{
    TsCell middle = ts_nav_point(grid->spacing, from);
    double least = INFINITY;
    for (int32_t reach = 0; reach <= START_REACH && least >= ts_vec_length(grid->spacing);
         reach++) {
        for (int32_t i = 0; i < (2 * reach + 1) * (2 * reach + 1); i++) {
            TsCell point = {middle.x - reach + i % (2 * reach + 1),
                            middle.y - reach + i / (2 * reach + 1)};
            TsVec place = ts_nav_place(grid->spacing, point);
            double distance = ts_vec_distance(place, from);
            if (distance >= least || ts_nav_cost(grid, layer, point) == 0) {
                continue;
            }
            if (!ts_nav_is_direct(grid, layer, TS_NAV_BODY, from, place, INFINITY)) {
                distance += ts_vec_length(grid->spacing) * 2 * START_REACH;
            }
            *start = distance < least ? point : *start;
            least = ts_min(least, distance);
        }
    }
    return isfinite(least);
}

typedef struct Chain {
    TsCell points[LONGEST_STRETCH];
    int32_t count;
} Chain;

static bool goes_straight(const Chain *chain, int32_t at)
{
    const TsCell *point = &chain->points[at];
    return at > 0 && at + 1 < chain->count && point[0].x - point[-1].x == point[1].x - point[0].x &&
           point[0].y - point[-1].y == point[1].y - point[0].y;
}

/* The furthest point that a straight leg reaches from `from`. It can go to `safe` in any case. A
 * leg must not cross anything dearer than the cheapest ground that it replaces. */
static int32_t furthest(TsNavGrid *grid, TsNavLayer *layer, const Chain *chain, TsVec from,
                        int32_t first, int32_t safe)
{
    double cost = INFINITY;
    for (int32_t at = first; at < chain->count && at < first + LONGEST_LEG; at++) {
        cost = ts_min(cost, ts_nav_cost(grid, layer, chain->points[at]));
        if (at <= safe || (goes_straight(chain, at) && at > first + 1 && (at - first) % 4)) {
            continue;
        }
        /* An agent that already rubs along a wall has no margin to keep. */
        TsNavGirth girth = first == 0 && at == 1 ? TS_NAV_BODY : TS_NAV_WITH_MARGIN;
        if (!ts_nav_is_direct(grid, layer, girth, from,
                              ts_nav_place(grid->spacing, chain->points[at]), cost)) {
            break;
        }
        safe = at;
    }
    return safe;
}

static void smooth(const TsNavSearch *search, TsNavGrid *grid, TsNavLayer *layer, TsVec from,
                   uint32_t visit, TsNavStretch *stretch)
{
    Chain chain = {0};
    bool ends = false;
    while (!ends && chain.count < LONGEST_STRETCH) {
        chain.points[chain.count++] = search->visits.items[visit].point;
        ends = search->visits.items[visit].next == visit;
        visit = search->visits.items[visit].next;
    }
    *stretch = (TsNavStretch){0};
    int32_t at = -1;
    while (at + 1 < chain.count && stretch->count < TS_NAV_MOST_CORNERS) {
        int32_t safe = at + 1;
        while (at >= 0 && goes_straight(&chain, safe)) {
            safe++;
        }
        at = furthest(grid, layer, &chain, from, at + 1, safe);
        stretch->corners[stretch->count++] = chain.points[at];
        from = ts_nav_place(grid->spacing, chain.points[at]);
    }
    stretch->is_last = ends && at + 1 == chain.count;
}

TsNavResult ts_navigate(TsNavigation *navigation, TsNavGrid *grid, const TsClearance *clearance,
                        TsVec from, TsVec *goal, TsNavStretch *stretch)
{
    if (navigation->stamp != grid->stamp) {
        navigation->stamp = grid->stamp;
        navigation->count = 0;
    }
    TsNavLayer *layer = ts_nav_layer(grid, clearance);
    uint64_t key = ts_clearance_hash(clearance);
    TsNavSearch *search = find_shared(navigation, grid, layer, key, from, *goal);
    if (!search && navigation->budget > 0 && (search = find_room(navigation))) {
        search->clearance = key;
        ts_nav_search_start(search, grid, layer, *goal);
    }
    if (search) {
        search->idle = 0;
        *goal = search->goal;
    }
    if (!search || navigation->budget <= 0) {
        return TS_NAV_PENDING;
    }
    TsCell start = {0};
    uint32_t visit = 0;
    TsNavResult result =
        find_start(grid, layer, from, &start)
            ? ts_nav_search_reach(search, grid, layer, start, &navigation->budget, &visit)
            : TS_NAV_NO_WAY;
    if (result == TS_NAV_FOUND) {
        navigation->budget -= PLAN_COST;
        smooth(search, grid, layer, from, visit, stretch);
    }
    return result;
}

void ts_navigation_copy(TsNavigation *to, const TsNavigation *from)
{
    to->stamp = from->stamp;
    to->budget = from->budget;
    to->count = from->count;
    for (uint32_t i = 0; i < from->count; i++) {
        TsNavSearch *copy = &to->searches[i];
        const TsNavSearch *search = &from->searches[i];
        copy->clearance = search->clearance;
        copy->goal = search->goal;
        copy->toward = search->toward;
        copy->idle = search->idle;
        ts_array_copy(&copy->visits, &search->visits);
        ts_array_copy(&copy->open, &search->open);
        ts_index_copy(&copy->by_point, &search->by_point);
    }
}

/* How far each search has come stands for all that it holds. */
uint64_t ts_navigation_hash(const TsNavigation *navigation, uint64_t hash)
{
    for (uint32_t i = 0; i < navigation->count; i++) {
        const TsNavSearch *search = &navigation->searches[i];
        hash = ts_vec_hash(ts_hash_integer(hash, search->clearance), search->goal);
        hash = ts_hash_integer(hash, ts_index_key(search->toward.x, search->toward.y));
        hash = ts_hash_integer(ts_hash_integer(hash, search->visits.count), search->open.count);
        hash = ts_hash_integer(hash, (uint32_t)search->idle);
    }
    return hash;
}

void ts_navigation_free(TsNavigation *navigation)
{
    for (size_t i = 0; i < TS_NAV_MOST_SEARCHES; i++) {
        ts_array_free(&navigation->searches[i].visits);
        ts_array_free(&navigation->searches[i].open);
        ts_index_free(&navigation->searches[i].by_point);
    }
    *navigation = (TsNavigation){0};
}
