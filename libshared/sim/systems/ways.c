/* Keeps an entity on its way to a goal, and plans anew when the goal, the map or the entity has
 * moved too far from the plan. */
#include "sim/systems/systems.h"

enum { CHECK_TICKS = 10, STALL_TICKS = 45, DIRECT_POINTS = 32 };

#define AT_CORNER 0.5 /* px */
#define STALE 0.3     /* a goal may move by this share of the way there */

void ts_age_searches(TsWorld *world)
{
    ts_navigation_step(&world->navigation);
}

static bool is_obstacle(const TsWorld *world, const TsFixture *fixture)
{
    return !ts_is_platform(world, fixture->entity);
}

static uint64_t stamp_of(const TsWorld *world)
{
    const TsSpace *space = &world->work->space;
    uint64_t stamp = TS_HASH_SEED;
    for (size_t i = 0; i < world->tiles.count; i++) {
        const TsTileEdit *edit = &world->tiles.items[i];
        stamp = ts_hash_integer(stamp, ts_index_key(edit->x, edit->y));
        stamp = ts_hash_integer(stamp, ts_index_key(edit->layer, 0) << 32 | edit->gid);
    }
    /* Their order changes as other entities come and go, so they are summed. */
    for (size_t i = 0; i < space->fixtures.count; i++) {
        const TsFixture *fixture = &space->fixtures.items[i];
        uint64_t hash = ts_vec_hash(ts_shape_hash(fixture->material, &fixture->shape), fixture->at);
        stamp += is_obstacle(world, fixture)
                     ? ts_hash_integer(ts_hash_integer(hash, fixture->layer), fixture->mask)
                     : 0;
    }
    return stamp;
}

static TsNavGrid *grid_of(TsWorld *world)
{
    TsWorkspace *work = world->work;
    TsNavGrid *grid = &work->nav;
    if (work->nav_ready) {
        return grid;
    }
    work->nav_ready = true;
    uint64_t stamp = stamp_of(world);
    if (grid->stamp != stamp || !grid->space.map) {
        grid->stamp = stamp;
        ts_nav_grid_begin(grid, world->content->map, world->content->collision, &world->tiles);
        for (size_t i = 0; i < work->space.fixtures.count; i++) {
            if (is_obstacle(world, &work->space.fixtures.items[i])) {
                ts_array_push(&grid->space.fixtures, work->space.fixtures.items[i]);
            }
        }
        ts_space_finish(&grid->space);
    }
    return grid;
}

/* A body that turns needs room to turn in. */
static TsClearance clearance_of(const TsBody *body)
{
    bool turns = body->rotates && body->shape != TS_BODY_CIRCLE;
    double across = ts_vec_length((TsVec){body->width, body->height});
    return (TsClearance){turns ? across : body->width,
                         turns ? across : body->height,
                         body->layer,
                         body->mask,
                         body->stopped,
                         turns || body->shape == TS_BODY_CIRCLE};
}

typedef struct Walker {
    TsNavGrid *grid;
    TsClearance clearance;
    TsRoute *route;
    TsVec here, goal;
} Walker;

static bool is_direct(const Walker *walker, TsVec place, double cost)
{
    TsNavGrid *grid = walker->grid;
    return ts_vec_distance(walker->here, place) <
               2 * DIRECT_POINTS * ts_vec_length(grid->spacing) &&
           ts_nav_is_direct(grid, ts_nav_layer(grid, &walker->clearance), TS_NAV_BODY, walker->here,
                            place, cost);
}

static bool has_corner(const TsRoute *route)
{
    return route->planned && route->next < route->stretch.count;
}

static TsVec corner(const Walker *walker, int32_t index)
{
    return ts_nav_place(walker->grid->spacing, walker->route->stretch.corners[index]);
}

static void aim_at_corner(TsRoute *route, int32_t next)
{
    route->next = next;
    route->stalled = -1;
}

/* A mover that cannot stop on the spot passes a corner as soon as it can go straight to the next.
 */
static void pass_corners(const Walker *walker)
{
    TsRoute *route = walker->route;
    while (has_corner(route)) {
        double distance = ts_vec_distance(walker->here, corner(walker, route->next));
        bool is_last = route->next + 1 == route->stretch.count;
        bool is_close = distance < ts_min(walker->grid->spacing.x, walker->grid->spacing.y) / 2;
        if (distance > AT_CORNER &&
            !(is_close &&
              (is_last || is_direct(walker, corner(walker, route->next + 1), INFINITY)))) {
            bool has_gained = route->stalled < 0 || distance < route->nearest - AT_CORNER;
            route->nearest = has_gained ? distance : route->nearest;
            route->stalled = has_gained ? 0 : route->stalled + (route->stalled < INT32_MAX);
            return;
        }
        aim_at_corner(route, route->next + 1);
    }
}

static bool needs_plan(const Walker *walker)
{
    const TsRoute *route = walker->route;
    double moved = ts_vec_distance(route->goal, walker->goal);
    if (!route->planned || route->waiting || route->stamp != (uint32_t)walker->grid->stamp) {
        return true;
    }
    if (!has_corner(route)) {
        return !route->stretch.is_last || route->age % CHECK_TICKS == 0;
    }
    return moved > ts_max(walker->grid->spacing.x,
                          STALE * ts_vec_distance(walker->here, walker->goal)) ||
           route->stalled > STALL_TICKS ||
           (route->age % CHECK_TICKS == 0 && route->stalled > 0 &&
            !is_direct(walker, corner(walker, route->next), INFINITY));
}

/* False when there is no way. */
static bool plan(TsWorld *world, const Walker *walker)
{
    TsRoute *route = walker->route;
    TsNavStretch stretch = {.is_last = true};
    TsNavResult result = TS_NAV_FOUND;
    if (is_direct(walker, walker->goal, 1)) {
        route->goal = walker->goal;
    } else {
        route->goal = route->waiting ? route->goal : walker->goal;
        result = ts_navigate(&world->navigation, walker->grid, &walker->clearance, walker->here,
                             &route->goal, &stretch);
    }
    route->waiting = result == TS_NAV_PENDING;
    if (result == TS_NAV_FOUND) {
        route->stretch = stretch;
        route->planned = true;
        route->stamp = (uint32_t)walker->grid->stamp;
        aim_at_corner(route, 0);
        pass_corners(walker);
    }
    return result != TS_NAV_NO_WAY;
}

TsWayStatus ts_find_way(TsWorld *world, TsEntity entity, TsVec goal, TsVec *next)
{
    TsRoute *route = COMPONENT(TsRoute, TS_ROUTE, entity);
    Walker walker = {grid_of(world), clearance_of(COMPONENT(TsBody, TS_BODY, entity)), route,
                     ts_position(world, entity), goal};
    route->age = (route->age + 1) % CHECK_TICKS;
    pass_corners(&walker);
    bool plans = needs_plan(&walker);
    if (plans && !plan(world, &walker)) {
        *route = (TsRoute){0};
        return TS_WAY_NONE;
    }
    *next = has_corner(route) ? corner(&walker, route->next) : goal;
    if (has_corner(route)) {
        return TS_WAY_AHEAD;
    }
    if (route->waiting || !route->stretch.is_last) {
        return TS_WAY_PENDING;
    }
    /* Having just planned, it stands at the end of the way and still has no straight line. */
    bool is_stuck = plans && route->stretch.count && !is_direct(&walker, goal, INFINITY) &&
                    ts_vec_distance(route->goal, goal) < walker.grid->spacing.x;
    return is_stuck ? TS_WAY_ENDED : TS_WAY_AHEAD;
}

size_t ts_world_way(const TsWorld *world, TsEntity entity, TsVec corners[TS_NAV_MOST_CORNERS + 1])
{
    const TsRoute *route = MAYBE(TsRoute, TS_ROUTE, entity);
    if (!route || !route->planned) {
        return 0;
    }
    size_t count = 0;
    for (int32_t i = route->next; i < route->stretch.count; i++) {
        corners[count++] =
            ts_nav_place(ts_nav_spacing(world->content->map), route->stretch.corners[i]);
    }
    corners[count] = route->goal;
    return count + (route->stretch.is_last != 0);
}
