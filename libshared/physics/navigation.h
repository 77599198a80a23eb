/* Finds ways over a TsNavGrid with A*, from the goal backward. A search that has reached one agent
 * keeps what it has learnt and goes on toward the next, so all who are after one goal share it.
 * Each step has a budget, and the unfinished searches are part of the world. A zeroed value has
 * none. */
#ifndef TS_PHYSICS_NAVIGATION_H
#define TS_PHYSICS_NAVIGATION_H

#include "physics/nav_grid.h"

enum { TS_NAV_MOST_CORNERS = 8, TS_NAV_MOST_SEARCHES = 16, TS_NAV_BUDGET = 1024 };

/* The start of a way, smoothed. */
typedef struct TsNavStretch {
    TsCell corners[TS_NAV_MOST_CORNERS]; /* points of the grid */
    int32_t count;
    int32_t is_last; /* the way ends with it */
} TsNavStretch;

typedef struct TsNavVisit {
    double cost; /* from here to the goal */
    TsCell point;
    uint32_t next; /* toward the goal; itself at the end */
    bool closed;
} TsNavVisit;

typedef struct TsNavOpening {
    double estimate, cost;
    uint32_t visit;
} TsNavOpening;

typedef struct TsNavSearch {
    uint64_t clearance; /* its hash */
    TsVec goal;
    TsCell toward; /* what the estimates are for */
    int32_t idle;  /* steps since anyone asked */
    TS_ARRAY(TsNavVisit) visits;
    TS_ARRAY(TsNavOpening) open; /* a heap */
    TsIndex by_point;
} TsNavSearch;

typedef struct TsNavigation {
    uint64_t stamp; /* of the grid that they ran on */
    int32_t budget; /* points that may still be expanded in this step */
    uint32_t count;
    TsNavSearch searches[TS_NAV_MOST_SEARCHES];
} TsNavigation;

typedef enum TsNavResult { TS_NAV_NO_WAY, TS_NAV_PENDING, TS_NAV_FOUND } TsNavResult;

/* Renews the budget, and drops the searches that nobody has asked about for a while. */
void ts_navigation_step(TsNavigation *navigation);

/* While it is pending, ask again in the next step with `*goal` as it was left: it may be moved to a
 * near one that is being searched for already. */
TsNavResult ts_navigate(TsNavigation *navigation, TsNavGrid *grid, const TsClearance *clearance,
                        TsVec from, TsVec *goal, TsNavStretch *stretch);

void ts_navigation_copy(TsNavigation *to, const TsNavigation *from);
uint64_t ts_navigation_hash(const TsNavigation *navigation, uint64_t hash);
void ts_navigation_free(TsNavigation *navigation);

/* nav_search.c, for the above. */
void ts_nav_search_start(TsNavSearch *search, TsNavGrid *grid, TsNavLayer *layer, TsVec goal);

/* Goes on until `point` is closed, which leaves its visit in `*visit`, or the budget is spent. */
TsNavResult ts_nav_search_reach(TsNavSearch *search, TsNavGrid *grid, TsNavLayer *layer,
                                TsCell point, int32_t *budget, uint32_t *visit);

#endif
