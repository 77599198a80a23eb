/* Nodes that find their way around walls, or follow one that is drawn on the map. */
#include "sim/nodes/steering.h"
#include "sim/placing.h"

#define TANK_SLACK 4.0 /* degrees; a wider arc would clip corners */
#define CLOSE 0.5      /* px */

/* A walker's way is along the ground, where the grid is no help. */
static TsStatus go_to(TsAgent *agent, const TsNode *node, TsVec place, double within)
{
    TsDriver driver = ts_driver_of(agent);
    if (driver.walks || agent->lacks & TS_BIT(TS_ROUTE)) {
        return ts_head_for(agent, node, place, within);
    }
    double distance = ts_vec_distance(place, driver.here);
    TsVec next = place;
    TsWayStatus status =
        distance < CLOSE ? TS_WAY_ENDED : ts_find_way(agent->host, agent->entity, place, &next);
    const TsRoute *route = OWN(TsRoute, TS_ROUTE);
    /* Near through a wall is not near. */
    if (status == TS_WAY_ENDED ||
        (status == TS_WAY_AHEAD && distance < within && route->stretch.is_last &&
         route->next + 1 >= route->stretch.count)) {
        return TS_SUCCESS;
    }
    if (status == TS_WAY_AHEAD) {
        ts_steer_freely(agent, &driver, ts_way_to(&driver, next), TANK_SLACK);
    } else {
        TS_EXPLAIN(agent, node,
                   status == TS_WAY_NONE ? _("there is no way") : _("looking for a way"));
    }
    return status == TS_WAY_NONE ? TS_FAILURE : TS_RUNNING;
}

static void forget_way(TsAgent *agent, const TsNode *node)
{
    (void)node;
    TsRoute *route = ts_ecs_get(agent->ecs, agent->entity, TS_ROUTE);
    if (route) {
        *route = (TsRoute){0};
    }
}

typedef struct Navigate {
    TsWho to;
    double within;
} Navigate;

static const TsField NAVIGATE[] = {
    {TS_DESTINATION(Navigate, to, "to"), "target",
     .help = N_("Where to. For the target, that is where it was last seen. Away is the free cell "
                "furthest from it, of a few around.")},
    {TS_NUMBER(Navigate, within, "within"), "0", 0, TS_FAR, N_("px"),
     N_("How near is near enough.")},
};

enum { REFUGES = 8, REFUGE_TILES = 8 };

/* Keeps a place in two words. */
static void keep_place(uint32_t *words, TsVec place)
{
    words[0] = (uint32_t)ts_floor(place.x);
    words[1] = (uint32_t)ts_floor(place.y);
}

static TsVec kept_place(const uint32_t *words)
{
    return (TsVec){(int32_t)words[0], (int32_t)words[1]};
}

static bool pick_around(TsAgent *agent, TsVec centre, double radius, TsVec *place)
{
    TsRegion region = {centre, radius, .anywhere = radius == 0};
    return ts_find_free_cell(agent->host, &region, OWN(TsBody, TS_BODY), agent->entity, place);
}

static TsVec find_refuge(TsAgent *agent, TsVec threat)
{
    const TsWorld *world = agent->host;
    TsVec here = *OWN(TsVec, TS_POSITION);
    TsVec best = here;
    TsVec place;
    for (int i = 0;
         i < REFUGES &&
         pick_around(agent, here, (double)REFUGE_TILES * world->content->map->tile_width, &place);
         i++) {
        best = ts_vec_distance(place, threat) > ts_vec_distance(best, threat) ? place : best;
    }
    return best;
}

static TsStatus navigate(TsAgent *agent, const TsNode *node)
{
    const Navigate *settings = node->settings;
    TsVec place;
    if (!ts_agent_locate(agent, node, &settings->to, &place)) {
        return TS_FAILURE;
    }
    if (settings->to.kind == TS_WHO_AWAY) {
        if (ts_node_is_starting(agent, node)) {
            keep_place(ts_node_memory(agent, node), find_refuge(agent, place));
        }
        place = kept_place(ts_node_memory(agent, node));
    }
    return go_to(agent, node, place, settings->within);
}

typedef struct Roam {
    double radius;
} Roam;

static const TsField ROAM[] = {
    {TS_NUMBER(Roam, radius, "radius"), "0", 0, TS_FAR, N_("px"),
     N_("How far from home it goes. At 0, anywhere on the map.")},
};

static TsStatus roam(TsAgent *agent, const TsNode *node)
{
    uint32_t *words = ts_node_memory(agent, node);
    uint32_t *has_place = &words[2];
    TsVec place;
    if (!*has_place && pick_around(agent, OWN(TsIdentity, TS_IDENTITY)->home,
                                   ((const Roam *)node->settings)->radius, &place)) {
        keep_place(words, place);
        *has_place = 1;
    }
    /* It need not reach the very place, where another body may have come to stand. */
    if (*has_place &&
        go_to(agent, node, kept_place(words), 2 * OWN(TsBody, TS_BODY)->width) != TS_RUNNING) {
        *has_place = 0;
        forget_way(agent, node);
    }
    return TS_RUNNING;
}

typedef struct Patrol {
    TsWho route;
    uint8_t at_end;
    double pause;
} Patrol;

static const char *const ENDS[] = {"reverse", "loop", "stop", NULL};
static const TsField PATROL[] = {
    {TS_WHO(Patrol, route, "route"),
     .help = N_("A variable that refers to a polyline or polygon. When empty, mover.path.")},
    {TS_CHOICE(Patrol, at_end, "at-end"), "reverse", .choices = ENDS,
     .help = N_("What it does at the end of a polyline. Only with stop does it ever succeed.")},
    {TS_NUMBER(Patrol, pause, "pause"), "0", 0, TS_LONG, N_("s"),
     N_("How long it rests at each point.")},
};

typedef struct PatrolMemory {
    uint32_t point, returning, resting;
} PatrolMemory;

static uint32_t nearest_point(const TsPath *path, TsVec here)
{
    uint32_t nearest = 0;
    for (uint32_t i = 1; i < path->count; i++) {
        bool is_nearer =
            ts_vec_distance(path->points[i], here) < ts_vec_distance(path->points[nearest], here);
        nearest = is_nearer ? i : nearest;
    }
    return nearest;
}

/* False at the end of it all. */
static bool go_on(const TsPath *path, TsPathEnd at_end, PatrolMemory *memory)
{
    uint32_t last = path->count - 1;
    if (path->closed || at_end == TS_PATH_LOOP) {
        memory->point = (memory->point + 1) % (path->count - path->closed);
        return true;
    }
    if (memory->point == last && at_end == TS_PATH_STOP) {
        return false;
    }
    memory->returning = memory->point == last || (memory->returning && memory->point);
    memory->point = memory->returning ? memory->point - 1 : memory->point + 1;
    return true;
}

/* A point that cannot be reached counts as visited. */
static TsStatus patrol(TsAgent *agent, const TsNode *node)
{
    const Patrol *settings = node->settings;
    const TsWorld *world = agent->host;
    const TsLandmark *landmark =
        settings->route.kind ? ts_who_landmark(world, ts_subject_of(agent), &settings->route)
                             : ts_content_landmark(world->content, OWN(TsMover, TS_MOVER)->path);
    const TsPath *path = landmark ? landmark->route : NULL;
    if (!path) {
        TS_EXPLAIN(agent, node, _("it has no route"));
        return TS_FAILURE;
    }
    PatrolMemory *memory = (PatrolMemory *)ts_node_memory(agent, node);
    if (ts_node_is_starting(agent, node) || memory->point >= path->count) {
        memory->point = nearest_point(path, *OWN(TsVec, TS_POSITION));
    }
    if (memory->resting) {
        memory->resting--;
        return TS_RUNNING;
    }
    TsStatus status =
        go_to(agent, node, path->points[memory->point], ts_driver_of(agent).walks ? 0 : 2 * CLOSE);
    if (status == TS_RUNNING) {
        return status;
    }
    forget_way(agent, node);
    memory->resting = (uint32_t)ts_ticks(settings->pause);
    return go_on(path, settings->at_end, memory) ? TS_RUNNING : TS_SUCCESS;
}

#define FINDS_WAYS .needs = TS_BIT(TS_MOVER), .brings = TS_BIT(TS_ROUTE)

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA(
         "navigate", Navigate, NAVIGATE,
         N_("Goes there by the cheapest way that its body fits through, or as near as it can "
            "get. It fails when there is no way. A platform mover goes straight, as with <move>.")),
     N_("find a way: {to}"), TS_NODE_TASK, navigate, forget_way, 2, FINDS_WAYS},
    {TS_SCHEMA("roam", Roam, ROAM,
               N_("Navigates from one random free cell to the next, for ever.")),
     N_("roam"), TS_NODE_TASK, roam, forget_way, 3, FINDS_WAYS},
    {TS_SCHEMA(
         "patrol", Patrol, PATROL,
         N_("Visits the points of a line on the map in turn, starting with the nearest. Unless "
            "it is a platform mover, it navigates between them. It fails without a route.")),
     N_("patrol {route}"), TS_NODE_TASK, patrol, forget_way,
     sizeof(PatrolMemory) / sizeof(uint32_t), FINDS_WAYS},
};

const TsNodeGroup TS_ROUTE_NODES = {KINDS, TS_COUNT(KINDS), N_("Navigation")};
