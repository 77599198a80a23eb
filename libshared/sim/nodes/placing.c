/* Nodes that put entities somewhere on the map. */
#include "sim/placing.h"
#include "sim/enemies.h"
#include "sim/nodes/nodes.h"
#include "sim/spawn.h"

typedef struct Put {
    TsWho at;
    double radius, distance;
    uint64_t shunned;
    TsWho who;
    TsName prefab;
    int32_t count;
} Put;

#define WHERE_FIELDS                                                                               \
    {TS_DESTINATION(Put, at, "at"),                                                                \
     .help = N_("Where. For a rectangle or another area, a random free cell in it. When empty, "   \
                "any free cell of the map.")},                                                     \
        {TS_NUMBER(Put, radius, "radius"),                                                         \
         "0",                                                                                      \
         0,                                                                                        \
         TS_FAR,                                                                                   \
         N_("px"),                                                                                 \
         N_("Unless 0, a random free cell within this distance of there.")},                       \
        {TS_NAME_SET(Put, shunned, "away-from", TAGS),                                             \
         .help = N_("A random cell must not be near an entity with one of these tags.")},          \
    {                                                                                              \
        TS_NUMBER(Put, distance, "distance"), "128", 0, TS_FAR, N_("px"),                          \
            N_("How near is too near.")                                                            \
    }

static const TsField SPAWN[] = {
    {TS_NAME(Put, prefab, "prefab", PREFAB), .help = N_("What is made."), .needed = true},
    {TS_INTEGER(Put, count, "count"), "1", 0, 10000, .help = N_("How many.")},
    WHERE_FIELDS,
};

static const TsField TELEPORT[] = {
    {TS_WHO(Put, who, "who"), "self", .help = N_("Who is moved.")},
    WHERE_FIELDS,
};

/* As on the map itself, feet go to a point, or to the bottom of an entity. */
static bool choose(TsAgent *agent, const TsNode *node, const TsBody *body, TsEntity moved,
                   TsVec *place)
{
    const Put *settings = node->settings;
    TsWorld *world = agent->host;
    TsRegion region = {.radius = settings->radius,
                       .anywhere = !settings->at.kind,
                       .shunned = settings->shunned,
                       .distance = settings->distance};
    if (!region.anywhere && !ts_agent_locate(agent, node, &settings->at, &region.centre)) {
        return false;
    }
    TsEntity entity = ts_agent_who(agent, &settings->at);
    const TsLandmark *landmark = ts_who_landmark(world, ts_subject_of(agent), &settings->at);
    bool is_area = landmark && !entity.generation && ts_box_size(landmark->box).x > 0 &&
                   ts_box_size(landmark->box).y > 0;
    if (region.anywhere || region.radius > 0 || is_area) {
        region.box = is_area ? landmark->box : region.box;
        bool found = ts_find_free_cell(world, &region, body, moved, place);
        TS_EXPLAIN(agent, node, "%s", found ? "" : _("no cell is free there"));
        return found;
    }
    const TsBody *beneath = MAYBE(TsBody, TS_BODY, entity);
    *place = region.centre;
    if (body && (beneath || landmark)) {
        place->y += (beneath ? beneath->height / 2 : 0) - body->height / 2;
    }
    return true;
}

static TsStatus spawn(TsAgent *agent, const TsNode *node)
{
    const Put *settings = node->settings;
    TsWorld *world = agent->host;
    const TsSprite *sprite = MAYBE(TsSprite, TS_SPRITE, agent->entity);
    TsSpawn plan = {ts_content_prefab(world->content, settings->prefab),
                    .layer = sprite ? sprite->layer : -1, .owner = agent->entity};
    if (plan.archetype && ts_archetype_is_left_out(plan.archetype)) {
        return TS_SUCCESS;
    }
    const TsBody *body =
        plan.archetype ? ts_archetype_get(world->content, plan.archetype, TS_BODY) : NULL;
    for (int32_t i = 0; i < settings->count; i++) {
        if (!plan.archetype || !choose(agent, node, body, (TsEntity){0}, &plan.position) ||
            !ts_spawn(world, &plan).generation) {
            return TS_FAILURE;
        }
    }
    return TS_SUCCESS;
}

static TsStatus teleport(TsAgent *agent, const TsNode *node)
{
    const Put *settings = node->settings;
    TsWorld *world = agent->host;
    TsEntity entity = ts_agent_who(agent, &settings->who);
    TsVec *position = MAYBE(TsVec, TS_POSITION, entity);
    TsBody *body = MAYBE(TsBody, TS_BODY, entity);
    TsVec place;
    if (!position || !choose(agent, node, body, entity, &place)) {
        return TS_FAILURE;
    }
    *position = place;
    if (body) {
        body->footing = (TsFooting){0};
        body->carrier = (TsEntity){0};
        *COMPONENT(TsVec, TS_VELOCITY, entity) = (TsVec){0, 0};
    }
    return TS_SUCCESS;
}

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA(
         "spawn", Put, SPAWN,
         N_("Makes entities at a place or on random free cells. It fails when none is free.")),
     N_("spawn {prefab}"), TS_NODE_ACTION, spawn},
    {TS_SCHEMA("teleport", Put, TELEPORT,
               N_("Puts an entity at a place or on a random free cell, at rest.")),
     N_("teleport {who}"), TS_NODE_ACTION, teleport},
};

const TsNodeGroup TS_PLACING_NODES = {KINDS, TS_COUNT(KINDS), N_("Placing")};
