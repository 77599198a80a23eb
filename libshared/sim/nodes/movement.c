/* Nodes that steer. They only set the intent, as a player would; the mover does the rest. */
#include "sim/look.h"
#include "sim/nodes/nodes.h"

enum { REST_TICKS = 30 };

#define ARRIVED 0.01     /* px */
#define TANK_FACING 30.0 /* degrees off course within which a tank drives */

static bool walks(const TsAgent *agent)
{
    return OWN(TsMover, TS_MOVER)->kind == TS_MOVER_PLATFORM;
}

/* The way from here to a place, as this mover can go it. */
static TsVec way_to(const TsAgent *agent, TsVec place)
{
    TsVec way = ts_vec_sub(place, *OWN(TsVec, TS_POSITION));
    return (TsVec){way.x, walks(agent) ? 0 : way.y};
}

/* Slows down so as not to overshoot the end of `way`. */
static void steer(const TsAgent *agent, TsVec way)
{
    const TsMover *mover = OWN(TsMover, TS_MOVER);
    TsIntent *intent = OWN(TsIntent, TS_INTENT);
    double throttle =
        ts_min(ts_vec_length(way) / ts_max(mover->speed * TS_STEP_SECONDS, TS_SLOP), 1);
    if (mover->kind != TS_MOVER_TANK) {
        intent->move = ts_vec_scale(ts_vec_unit(way), throttle);
        return;
    }
    double off = ts_angle_wrap(ts_vec_angle(way) - OWN(TsPose, TS_POSE)->angle);
    intent->move.x = ts_clamp(off / ts_max(mover->turn_speed * TS_STEP_SECONDS, TS_SLOP), -1, 1);
    intent->move.y = fabs(off) < TANK_FACING ? -throttle : 0;
}

/* Whether a wall or a ledge kept it from going that way in the last step. */
static bool is_barred(const TsAgent *agent, TsVec way)
{
    unsigned sides = OWN(TsBody, TS_BODY)->footing.sides;
    if (!walks(agent)) {
        return (sides & TS_SIDE_STOPPED) && ts_vec_length(*OWN(TsVec, TS_VELOCITY)) < 1;
    }
    return OWN(TsMover, TS_MOVER)->balked * way.x > 0 ||
           (way.x != 0 && sides & (way.x < 0 ? TS_SIDE_LEFT : TS_SIDE_RIGHT));
}

typedef struct Wander {
    TsExpression radius;
} Wander;

static const TsField WANDER[] = {
    {TS_EXPRESSION(Wander, radius, "radius"), "96", 0, TS_FAR, N_("px"),
     N_("How far from home it goes.")},
};

/* The place is a direction and a share of the radius, so that it follows a changing radius. */
typedef struct WanderMemory {
    uint32_t degrees, percent, resting;
} WanderMemory;

static void choose_place(const TsAgent *agent, WanderMemory *memory, bool starting)
{
    if (walks(agent)) {
        bool goes_left =
            starting ? OWN(TsPose, TS_POSE)->facing == TS_FACING_LEFT : !memory->degrees;
        memory->degrees = goes_left ? 180 : 0;
        memory->percent = 100;
    } else {
        TsRandom *random = &ts_world_game(agent->host)->random;
        memory->degrees = ts_random_below(random, 360);
        memory->percent = (uint32_t)(100 * sqrt(ts_random_between(random, 0, 1)));
    }
}

static TsVec way_to_place(const TsAgent *agent, const WanderMemory *memory, double radius)
{
    return way_to(agent,
                  ts_vec_along(OWN(TsIdentity, TS_IDENTITY)->home,
                               ts_vec_from_angle(memory->degrees), radius * memory->percent / 100));
}

static TsStatus wander(TsAgent *agent, const TsNode *node)
{
    const Wander *settings = node->settings;
    WanderMemory *memory = (WanderMemory *)ts_node_memory(agent, node);
    double radius = ts_agent_value(agent, &settings->radius);
    if (ts_node_is_starting(agent, node)) {
        choose_place(agent, memory, true);
    }
    if (memory->resting) {
        memory->resting--;
        return TS_RUNNING;
    }
    TsVec way = way_to_place(agent, memory, radius);
    bool barred = is_barred(agent, way);
    if (barred || ts_vec_length(way) < ARRIVED) {
        choose_place(agent, memory, false);
        memory->resting = barred || !walks(agent) ? REST_TICKS : 0;
    }
    if (!memory->resting) {
        steer(agent, way_to_place(agent, memory, radius));
    }
    return TS_RUNNING;
}

typedef enum Destination { TO_TARGET, AWAY_FROM_TARGET, TO_HOME } Destination;

typedef struct Move {
    uint8_t to;
    TsExpression within;
} Move;

static const char *const DESTINATIONS[] = {"target", "away", "home", NULL};

static const TsField MOVE[] = {
    {TS_CHOICE(Move, to, "to"), "target", .choices = DESTINATIONS,
     .help = N_("To where the target was last seen, away from there, or to where it started.")},
    {TS_EXPRESSION(Move, within, "within"), "0", 0, TS_FAR, N_("px"),
     N_("How near is near enough."), .only_for = 1U << TO_TARGET | 1U << TO_HOME},
};

static TsStatus move(TsAgent *agent, const TsNode *node)
{
    const Move *settings = node->settings;
    const TsTarget *target = OWN(TsTarget, TS_TARGET);
    if (settings->to != TO_HOME && !target->entity.generation) {
        return TS_FAILURE;
    }
    TsVec way = way_to(agent, settings->to == TO_HOME ? OWN(TsIdentity, TS_IDENTITY)->home
                                                      : target->seen_at);
    if (settings->to == AWAY_FROM_TARGET) {
        way = ts_vec_is_zero(way) ? ts_look_forward(agent->host, agent->entity).x
                                  : ts_vec_scale(ts_vec_unit(way), -1);
        way = ts_vec_scale(way, TS_FAR);
    } else if (ts_vec_length(way) < ts_agent_value(agent, &settings->within) + ARRIVED) {
        return TS_SUCCESS;
    }
    steer(agent, way);
    return is_barred(agent, way) ? TS_FAILURE : TS_RUNNING;
}

typedef struct Aim {
    uint8_t at;
} Aim;

static const TsField AIM[] = {
    {TS_CHOICE(Aim, at, "at"), "target", .choices = DESTINATIONS,
     .help = N_("At where the target was last seen, away from there, or at where it started.")},
};

static TsStatus aim(TsAgent *agent, const TsNode *node)
{
    const Aim *settings = node->settings;
    const TsTarget *target = OWN(TsTarget, TS_TARGET);
    if (settings->at != TO_HOME && !target->entity.generation) {
        return TS_FAILURE;
    }
    TsVec place = settings->at == TO_HOME ? OWN(TsIdentity, TS_IDENTITY)->home : target->seen_at;
    TsVec way = ts_vec_sub(place, *OWN(TsVec, TS_POSITION));
    TsIntent *intent = OWN(TsIntent, TS_INTENT);
    intent->aiming = true;
    intent->aim = ts_vec_angle(settings->at == AWAY_FROM_TARGET ? ts_vec_scale(way, -1) : way);
    /* Only a turret takes time to turn, so a node that follows can use the aim at once. */
    const TsMover *mover = ts_ecs_get(agent->ecs, agent->entity, TS_MOVER);
    if (!mover || mover->kind != TS_MOVER_TANK) {
        ts_pose_look(OWN(TsPose, TS_POSE), intent->aim);
    }
    return TS_SUCCESS;
}

typedef struct Dash {
    TsExpression speed;
} Dash;

static const TsField DASH[] = {
    {TS_EXPRESSION(Dash, speed, "speed"), "400", -TS_FAST, TS_FAST, N_("px/s"),
     N_("How fast. Below 0 it goes backward.")},
};

static TsStatus dash(TsAgent *agent, const TsNode *node)
{
    const Dash *settings = node->settings;
    TsIntent *intent = OWN(TsIntent, TS_INTENT);
    /* A direction pressed together with the dash is the one that is meant. */
    if (ts_node_is_starting(agent, node) && OWN(TsMover, TS_MOVER)->kind <= TS_MOVER_TOP_DOWN) {
        TsVec move = {intent->move.x, walks(agent) ? 0 : intent->move.y};
        if (!ts_vec_is_zero(move)) {
            ts_pose_look(OWN(TsPose, TS_POSE), ts_vec_angle(move));
        }
    }
    intent->dash = ts_vec_scale(ts_look_forward(agent->host, agent->entity).x,
                                ts_agent_value(agent, &settings->speed));
    return TS_RUNNING;
}

static TsStatus stop(TsAgent *agent, const TsNode *node)
{
    (void)node;
    *OWN(TsIntent, TS_INTENT) = (TsIntent){.held = OWN(TsIntent, TS_INTENT)->held};
    return TS_SUCCESS;
}

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA("wander", Wander, WANDER,
               N_("Roams around home for ever. A platform mover paces to and fro, and turns at "
                  "walls and ledges.")),
     N_("wander within {radius} px"), TS_NODE_TASK, wander,
     .memory_words = sizeof(WanderMemory) / sizeof(uint32_t), .needs = TS_BIT(TS_MOVER)},
    {TS_SCHEMA("move", Move, MOVE,
               N_("Goes straight there. It succeeds on arriving, and fails where its way is "
                  "barred.")),
     N_("move: {to}"), TS_NODE_TASK, move, .needs = TS_BIT(TS_MOVER)},
    {TS_SCHEMA("aim", Aim, AIM, N_("Turns to look somewhere.")), N_("aim: {at}"), TS_NODE_ACTION,
     aim},
    {TS_SCHEMA("dash", Dash, DASH,
               N_("Rushes the way that it faces, without steering or jumping, for as long as this "
                  "runs.")),
     N_("dash at {speed} px/s"), TS_NODE_TASK, dash, .needs = TS_BIT(TS_MOVER)},
    {{"stop", N_("Cancels this step's steering and presses, a player's too.")},
     N_("stop"),
     TS_NODE_ACTION,
     stop},
};

const TsNodeGroup TS_MOVEMENT_NODES = {KINDS, TS_COUNT(KINDS)};
