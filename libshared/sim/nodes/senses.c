/* What an entity can tell of others, and keeping a target in mind. */
#include "sim/senses.h"
#include "sim/look.h"
#include "sim/nodes/nodes.h"

static void take_as_target(TsAgent *agent, TsEntity entity, double range, bool sensed)
{
    *OWN(TsTarget, TS_TARGET) =
        (TsTarget){entity, ts_position(agent->host, entity), range, 0, sensed};
}

/* By the one that was found, or else by the nearest that was passed over. */
static void explain_search(TsAgent *agent, const TsNode *node, const TsSearch *search,
                           TsEntity found)
{
    TsWorld *world = agent->host;
    TsEntity other =
        found.generation ? found : ts_find_nearest(world, agent->entity, &(TsSearch){search->tags});
    if (!other.generation) {
        ts_explain(agent, node, _("nobody alive and awake has the tag"));
        return;
    }
    TsVec place = ts_position(world, other);
    double distance = ts_vec_distance(place, *OWN(TsVec, TS_POSITION));
    TsMiss miss = ts_search_judge(world, agent->entity, other, search);
    if (miss == TS_OUT_OF_CONE) {
        ts_explain(agent, node, _("%s° to the side, needs under %s°"),
                   TS_SHOWN(ts_angle_off(world, agent->entity, place)), TS_SHOWN(search->cone / 2));
    } else if (miss == TS_HIDDEN) {
        ts_explain(agent, node, _("distance %s, but something is in the way"), TS_SHOWN(distance));
    } else if (search->range > 0) {
        ts_explain(agent, node, _("distance %s, needs under %s"), TS_SHOWN(distance),
                   TS_SHOWN(search->range));
    } else {
        ts_explain(agent, node, _("distance %s"), TS_SHOWN(distance));
    }
}

static TsStatus conclude(TsAgent *agent, const TsNode *node, const TsSearch *search, TsEntity found)
{
    if (agent->watch) {
        explain_search(agent, node, search, found);
    }
    if (found.generation) {
        take_as_target(agent, found, search->range, !search->in_sight);
    }
    return ts_status_of(found.generation);
}

typedef struct Sees {
    uint64_t tag;
    double range, cone;
} Sees;

static const TsField SEES[] = {
    {TS_NAME_SET(Sees, tag, "tag", TAGS), "player", .help = N_("It looks for any of these tags.")},
    {TS_NUMBER(Sees, range, "range"), "200", 1, TS_FAR, N_("px"),
     N_("How far it sees, from centre to centre.")},
    {TS_NUMBER(Sees, cone, "cone"), "360", 1, 360, N_("°"),
     N_("The width of its view. At 360 it sees on all sides.")},
};

static TsStatus sees(TsAgent *agent, const TsNode *node)
{
    const Sees *settings = node->settings;
    TsSearch search = {settings->tag, settings->range, settings->cone, .in_sight = true};
    return conclude(agent, node, &search, ts_find_nearest(agent->host, agent->entity, &search));
}

typedef enum Pick { PICK_NEAREST, PICK_FURTHEST, PICK_WEAKEST, PICK_RANDOM } Pick;

typedef struct Find {
    uint64_t tag;
    double range;
    uint8_t pick;
} Find;

static const char *const PICKS[] = {"nearest", "furthest", "weakest", "random", NULL};
static const TsField FIND[] = {
    {TS_NAME_SET(Find, tag, "tag", TAGS), "player", .help = N_("It looks for any of these tags.")},
    {TS_NUMBER(Find, range, "range"), "0", 0, TS_FAR, N_("px"), N_("How far. At 0, anywhere.")},
    {TS_CHOICE(Find, pick, "pick"), "nearest", .choices = PICKS, .help = N_("Which of several.")},
};

/* The lowest is taken. */
static double rank(TsAgent *agent, TsEntity other, Pick pick)
{
    const TsHealth *health = ts_ecs_get(agent->ecs, other, TS_HEALTH);
    if (pick == PICK_RANDOM) {
        return ts_random_between(agent->dice, 0, 1);
    }
    if (pick == PICK_WEAKEST) {
        return health ? health->current : TS_FARTHEST;
    }
    double distance = ts_vec_distance(ts_position(agent->host, other), *OWN(TsVec, TS_POSITION));
    return pick == PICK_NEAREST ? distance : -distance;
}

static TsStatus find(TsAgent *agent, const TsNode *node)
{
    const Find *settings = node->settings;
    TsWorld *world = agent->host;
    TsSearch search = {settings->tag, settings->range};
    TsEntity best = {0};
    double least = INFINITY;
    TS_EACH_TAGGED (other, search.tags) {
        if (ts_is_about(world, other) && !ts_entity_equal(other, agent->entity) &&
            ts_search_judge(world, agent->entity, other, &search) == TS_FOUND) {
            double value = rank(agent, other, settings->pick);
            best = value < least ? other : best;
            least = ts_min(least, value);
        }
    }
    return conclude(agent, node, &search, best);
}

typedef struct Near {
    double range;
    TsWho who;
} Near;

static const TsField NEAR[] = {
    {TS_NUMBER(Near, range, "range"), "32", 0, TS_FAR, N_("px"),
     N_("How near, from centre to centre.")},
    {TS_DESTINATION(Near, who, "who"), "target", .help = N_("Who or what must be near.")},
};

static TsStatus is_near(TsAgent *agent, const TsNode *node)
{
    const Near *settings = node->settings;
    const TsTarget *target = OWN(TsTarget, TS_TARGET);
    TsVec place;
    if (settings->who.kind != TS_WHO_TARGET) {
        if (!ts_agent_locate(agent, node, &settings->who, &place)) {
            return TS_FAILURE;
        }
    } else if (target->unseen || !ts_is_about(agent->host, target->entity)) {
        TS_EXPLAIN(agent, node,
                   target->entity.generation ? _("the target is out of sight")
                                             : _("there is no target"));
        return TS_FAILURE;
    } else {
        place = ts_position(agent->host, target->entity);
    }
    double distance = ts_vec_distance(place, *OWN(TsVec, TS_POSITION));
    TS_EXPLAIN(agent, node, _("distance %s, needs under %s"), TS_SHOWN(distance),
               TS_SHOWN(settings->range));
    return ts_status_of(distance <= settings->range + TS_SLOP);
}

typedef struct Lost {
    double seconds;
} Lost;

static const TsField LOST[] = {
    {TS_NUMBER(Lost, seconds, "seconds"), "0", 0, TS_LONG, N_("s"),
     N_("How long the target must have been out of sight.")},
};

static TsStatus has_lost(TsAgent *agent, const TsNode *node)
{
    const Lost *settings = node->settings;
    const TsTarget *target = OWN(TsTarget, TS_TARGET);
    if (!target->entity.generation) {
        TS_EXPLAIN(agent, node, _("there is no target"));
        return TS_SUCCESS;
    }
    TS_EXPLAIN(agent, node, _("unseen for %s s, needs over %s"),
               TS_SHOWN(target->unseen * TS_STEP_SECONDS), TS_SHOWN(settings->seconds));
    return ts_status_of(target->unseen && target->unseen > ts_ticks(settings->seconds));
}

typedef struct Facing {
    TsWho who;
    double within;
} Facing;

static const TsField FACING[] = {
    {TS_DESTINATION(Facing, who, "who"), "target", .help = N_("Whom or what it must look at.")},
    {TS_NUMBER(Facing, within, "within"), "90", 0, 180, N_("°"),
     N_("How far off it may be. A tank looks where its turret points.")},
};

static TsStatus is_facing(TsAgent *agent, const TsNode *node)
{
    const Facing *settings = node->settings;
    TsVec place;
    if (!ts_agent_locate(agent, node, &settings->who, &place)) {
        return TS_FAILURE;
    }
    double off = ts_angle_off(agent->host, agent->entity, place);
    off = settings->who.kind == TS_WHO_AWAY ? 180 - off : off;
    TS_EXPLAIN(agent, node, _("%s° to the side, needs under %s°"), TS_SHOWN(off),
               TS_SHOWN(settings->within));
    return ts_status_of(off <= settings->within + TS_SLOP);
}

typedef struct Remember {
    TsWho who;
} Remember;

static const TsField REMEMBER[] = {
    {TS_WHO(Remember, who, "who"), "other", .help = N_("Who becomes the target.")},
};

static TsStatus remember(TsAgent *agent, const TsNode *node)
{
    TsEntity entity = ts_agent_who(agent, &((const Remember *)node->settings)->who);
    if (!ts_is_about(agent->host, entity)) {
        return TS_FAILURE;
    }
    const TsTarget *old = OWN(TsTarget, TS_TARGET);
    take_as_target(agent, entity, old->range, old->sensed);
    return TS_SUCCESS;
}

static TsStatus forget(TsAgent *agent, const TsNode *node)
{
    (void)node;
    *OWN(TsTarget, TS_TARGET) = (TsTarget){0};
    return TS_SUCCESS;
}

typedef struct Count {
    uint64_t tag;
    int32_t least, most;
    double range;
} Count;

/* <overlaps> uses only the first. */
static const TsField COUNT[] = {
    {TS_NAME_SET(Count, tag, "tag", TAGS), "enemy", .help = N_("Entities with any of these tags.")},
    {TS_INTEGER(Count, least, "at-least"), "0", 0, 1e9,
     .help = N_("The fewest that there may be.")},
    {TS_INTEGER(Count, most, "at-most"), "1000000000", 0, 1e9,
     .help = N_("The most that there may be.")},
    {TS_NUMBER(Count, range, "range"), "0", 0, TS_FAR, N_("px"),
     N_("Within this distance. At 0, anywhere.")},
};

static int32_t count_tagged(TsAgent *agent, const Count *settings)
{
    TsWorld *world = agent->host;
    TsVec here = *OWN(TsVec, TS_POSITION);
    double range = settings->range > 0 ? settings->range + TS_SLOP : (double)INFINITY;
    int32_t count = 0;
    TS_EACH_TAGGED (other, settings->tag) {
        const TsTags *tags = MAYBE(TsTags, TS_TAGS, other);
        /* One with several of the tags counts under the last of them. */
        count += tags && !(tags->names & rest & (rest - 1)) &&
                 !ts_ecs_has(&world->ecs, other, TS_DEAD) &&
                 ts_vec_distance(ts_position(world, other), here) <= range;
    }
    for (size_t i = 0; i < world->work->unborn.count; i++) {
        const TsUnborn *unborn = &world->work->unborn.items[i];
        count += (unborn->tags & settings->tag) &&
                 ts_vec_distance(ts_box_centre(unborn->box), here) <= range;
    }
    return count;
}

static TsStatus has_count(TsAgent *agent, const TsNode *node)
{
    const Count *settings = node->settings;
    int32_t count = count_tagged(agent, settings);
    bool is_capped = count > settings->most || !settings->least;
    TS_EXPLAIN(agent, node,
               is_capped ? _("counts %d, needs at most %d") : _("counts %d, needs at least %d"),
               (int)count, (int)(is_capped ? settings->most : settings->least));
    return ts_status_of(count >= settings->least && count <= settings->most);
}

static TsStatus overlaps(TsAgent *agent, const TsNode *node)
{
    TsWorld *world = agent->host;
    TsShape own;
    ts_body_shape(world->content, OWN(TsBody, TS_BODY), OWN(TsPose, TS_POSE), &own);
    TsBox box = ts_box_grown(ts_world_bounds(world, agent->entity), TS_TOUCH);
    TS_EACH_TAGGED (other, ((const Count *)node->settings)->tag) {
        const TsBody *body = MAYBE(TsBody, TS_BODY, other);
        if (!body || !ts_is_about(world, other) || ts_entity_equal(other, agent->entity) ||
            !ts_box_touches(box, ts_world_bounds(world, other))) {
            continue;
        }
        TsShape shape;
        ts_body_shape(world->content, body, COMPONENT(TsPose, TS_POSE, other), &shape);
        if (ts_shape_overlap(&own, *OWN(TsVec, TS_POSITION), &shape, ts_position(world, other))
                .depth >= -TS_TOUCH) {
            TS_EXPLAIN(
                agent, node, _("touches a %s"),
                ts_names_text(&world->content->names, ts_archetype_of(world, other)->prefab));
            return TS_SUCCESS;
        }
    }
    TS_EXPLAIN(agent, node, _("touches nobody with the tag"));
    return TS_FAILURE;
}

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA("sees", Sees, SEES,
               N_("Holds when a living entity with the tag is in range and in clear sight. The "
                  "nearest becomes the target, which is then watched within the same range.")),
     N_("sees {tag} within {range} px"), TS_NODE_CONDITION, sees},
    {TS_SCHEMA("find", Find, FIND,
               N_("Holds when a living entity with the tag is in range. It becomes the target, and "
                  "no wall hides it.")),
     N_("finds the {pick} {tag}"), TS_NODE_CONDITION, find},
    {TS_SCHEMA("near", Near, NEAR,
               N_("Holds when something is in range. The target must also be alive and in sight.")),
     N_("{who} within {range} px"), TS_NODE_CONDITION, is_near},
    {TS_SCHEMA("lost", Lost, LOST,
               N_("Holds when there is no target, or it has been out of sight for a time.")),
     N_("target unseen for {seconds} s"), TS_NODE_CONDITION, has_lost},
    {TS_SCHEMA("facing", Facing, FACING, N_("Holds while it looks toward something.")),
     N_("facing {who}"), TS_NODE_CONDITION, is_facing},
    {TS_SCHEMA("count", Count, COUNT,
               N_("Holds when so many entities are alive, awake or not, itself included.")),
     N_("a number of {tag}"), TS_NODE_CONDITION, has_count},
    {{"overlaps", N_("Holds while its body touches that of a living entity."), COUNT, 1,
      sizeof(Count)},
     N_("touches {tag}"),
     TS_NODE_CONDITION,
     overlaps,
     .needs = TS_BIT(TS_BODY)},
    {TS_SCHEMA("remember", Remember, REMEMBER,
               N_("Makes someone, such as the attacker, the target.")),
     N_("remember {who}"), TS_NODE_ACTION, remember},
    {{"forget", N_("Leaves it without a target.")},
     N_("forget the target"),
     TS_NODE_ACTION,
     forget},
};

const TsNodeGroup TS_SENSE_NODES = {KINDS, TS_COUNT(KINDS), N_("Senses")};
