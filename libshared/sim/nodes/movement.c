/* Nodes that steer, aim and press a player's buttons. The mover does the rest. */
#include "sim/look.h"
#include "sim/nodes/steering.h"

enum { REST_TICKS = 30 };

typedef struct Wander {
    double radius;
} Wander;

static const TsField WANDER[] = {
    {TS_NUMBER(Wander, radius, "radius"), "96", 0, TS_FAR, N_("px"),
     N_("How far from home it goes.")},
};

/* The place is a direction and a share of the radius, so that it follows a changing radius. */
typedef struct WanderMemory {
    uint32_t degrees, percent, resting;
} WanderMemory;

static void choose_place(const TsAgent *agent, bool walks, WanderMemory *memory, bool starting)
{
    if (walks) {
        bool goes_left =
            starting ? OWN(TsPose, TS_POSE)->facing == TS_FACING_LEFT : !memory->degrees;
        memory->degrees = goes_left ? 180 : 0;
    } else {
        memory->degrees = ts_random_below(agent->dice, 360);
        memory->percent = (uint32_t)(100 * sqrt(ts_random_between(agent->dice, 0, 1)));
    }
}

static inline TsVec way_to_place(const TsAgent *agent, const TsDriver *driver,
                                 const WanderMemory *memory, double radius)
{
    TsVec home = OWN(TsIdentity, TS_IDENTITY)->home;
    return ts_way_to(driver, driver->walks
                                 ? (TsVec){home.x + (memory->degrees ? -radius : radius), 0}
                                 : ts_vec_along(home, ts_vec_from_angle(memory->degrees),
                                                radius * memory->percent / 100));
}

static TsStatus wander(TsAgent *agent, const TsNode *node)
{
    double radius = ((const Wander *)node->settings)->radius;
    WanderMemory *memory = (WanderMemory *)ts_node_memory(agent, node);
    TsDriver driver = ts_driver_of(agent);
    if (ts_node_is_starting(agent, node)) {
        choose_place(agent, driver.walks, memory, true);
    }
    if (memory->resting) {
        memory->resting--;
        return TS_RUNNING;
    }
    TsVec way = way_to_place(agent, &driver, memory, radius);
    bool barred = ts_is_barred(agent, &driver, way) &&
                  (driver.mover->kind != TS_MOVER_TANK ||
                   fabs(ts_angle_wrap(ts_vec_angle(way) - OWN(TsPose, TS_POSE)->angle)) < 30);
    if (barred || ts_way_length(&driver, way) < (driver.walks ? TS_ARRIVED : 1)) {
        choose_place(agent, driver.walks, memory, false);
        memory->resting = barred || !driver.walks ? REST_TICKS : 0;
        way = way_to_place(agent, &driver, memory, radius);
    }
    if (!memory->resting) {
        ts_steer_along(agent, &driver, way);
    }
    return TS_RUNNING;
}

typedef struct Move {
    TsWho to;
    double within, x, y;
} Move;

static const TsField MOVE[] = {
    {TS_DESTINATION(Move, to, "to"), "target",
     .help = N_("Where to. For the target, that is where it was last seen.")},
    {TS_NUMBER(Move, within, "within"), "0", 0, TS_FAR, N_("px"),
     N_("How near is near enough. Going away, how far is far enough, and at 0 it never is.")},
    {TS_NUMBER(Move, x, "x"), "0", -TS_FAR, TS_FAR, N_("px"), N_("How far to the right of there.")},
    {TS_NUMBER(Move, y, "y"), "0", -TS_FAR, TS_FAR, N_("px"), N_("How far below there.")},
};

static TsStatus flee(TsAgent *agent, const TsNode *node, TsVec place, double enough)
{
    TsDriver driver = ts_driver_of(agent);
    TsVec way = ts_way_to(&driver, place);
    if (enough > 0 && ts_way_length(&driver, way) >= enough) {
        return TS_SUCCESS;
    }
    way = ts_vec_is_zero(way) ? ts_look_forward(agent->host, agent->entity).x
                              : ts_vec_scale(ts_vec_unit(way), -1);
    return ts_head_for(agent, node, ts_vec_along(driver.here, way, TS_FAR), 0);
}

static TsStatus move(TsAgent *agent, const TsNode *node)
{
    const Move *settings = node->settings;
    TsVec place;
    if (!ts_agent_locate(agent, node, &settings->to, &place)) {
        return TS_FAILURE;
    }
    place = ts_vec_add(place, (TsVec){settings->x, settings->y});
    return settings->to.kind == TS_WHO_AWAY ? flee(agent, node, place, settings->within)
                                            : ts_head_for(agent, node, place, settings->within);
}

static const TsField STEER[] = {
    {TS_NUMBER(TsVec, x, "x"), "0", -1, 1, .help = N_("From -1 for left to 1 for right.")},
    {TS_NUMBER(TsVec, y, "y"), "0", -1, 1, .help = N_("From -1 for up to 1 for down.")},
};

static TsStatus steer(TsAgent *agent, const TsNode *node)
{
    OWN(TsIntent, TS_INTENT)->move = *(const TsVec *)node->settings;
    return TS_RUNNING;
}

typedef struct Aim {
    TsWho at;
    double lead, error;
} Aim;

static const TsField AIM[] = {
    {TS_DESTINATION(Aim, at, "at"), "target",
     .help = N_("Where. For the target, that is where it was last seen.")},
    {TS_NUMBER(Aim, lead, "lead"), "0", 0, TS_FAST, N_("px/s"),
     N_("The speed of its shots, to aim where one would meet a moving target. At 0 it does not "
        "lead.")},
    {TS_NUMBER(Aim, error, "error"), "0", 0, 180, N_("°"),
     N_("It is off by a random angle of up to this much.")},
};

/* When a shot from here meets something that is `way` off. 0 when it never does. */
static double meeting_time(TsVec way, TsVec velocity, double speed)
{
    double square = ts_vec_dot(way, way);
    double closing = ts_vec_dot(way, velocity);
    double inner = closing * closing + square * (speed * speed - ts_vec_dot(velocity, velocity));
    double divisor = inner < 0 ? 0 : sqrt(inner) - closing;
    return divisor > TS_SLOP ? square / divisor : 0;
}

static TsStatus aim(TsAgent *agent, const TsNode *node)
{
    const Aim *settings = node->settings;
    TsVec place;
    if (!ts_agent_locate(agent, node, &settings->at, &place)) {
        return TS_FAILURE;
    }
    TsVec way = ts_vec_sub(place, *OWN(TsVec, TS_POSITION));
    bool is_unseen = settings->at.kind == TS_WHO_TARGET && OWN(TsTarget, TS_TARGET)->unseen;
    const TsVec *velocity =
        settings->lead > 0 && !is_unseen
            ? ts_ecs_get(agent->ecs, ts_agent_who(agent, &settings->at), TS_VELOCITY)
            : NULL;
    way =
        velocity ? ts_vec_along(way, *velocity, meeting_time(way, *velocity, settings->lead)) : way;
    TsIntent *intent = OWN(TsIntent, TS_INTENT);
    intent->aiming = true;
    intent->aim = ts_vec_angle(settings->at.kind == TS_WHO_AWAY ? ts_vec_scale(way, -1) : way);
    if (settings->error > 0) {
        intent->aim = ts_angle_wrap(
            intent->aim + ts_random_between(agent->dice, -settings->error, settings->error));
    }
    /* Only a turret takes time to turn, so a node that follows can use the aim at once. */
    const TsMover *mover = ts_ecs_get(agent->ecs, agent->entity, TS_MOVER);
    if (!mover || mover->kind != TS_MOVER_TANK) {
        ts_pose_look(OWN(TsPose, TS_POSE), intent->aim);
    }
    return TS_SUCCESS;
}

static TsStatus turn(TsAgent *agent, const TsNode *node)
{
    (void)node;
    TsPose *pose = OWN(TsPose, TS_POSE);
    pose->facing = pose->facing == TS_FACING_LEFT ? TS_FACING_RIGHT : TS_FACING_LEFT;
    pose->aim = ts_angle_wrap(pose->aim + 180);
    return TS_SUCCESS;
}

static TsStatus advance(TsAgent *agent, const TsNode *node)
{
    TsVec ahead = ts_look_forward(agent->host, agent->entity).x;
    return ts_head_for(agent, node, ts_vec_along(*OWN(TsVec, TS_POSITION), ahead, TS_FAR), 0);
}

typedef struct Dash {
    double speed;
} Dash;

static const TsField DASH[] = {
    {TS_NUMBER(Dash, speed, "speed"), "400", -TS_FAST, TS_FAST, N_("px/s"),
     N_("How fast. Below 0 it goes backward.")},
};

static TsStatus dash(TsAgent *agent, const TsNode *node)
{
    const Dash *settings = node->settings;
    TsIntent *intent = OWN(TsIntent, TS_INTENT);
    TsMoverKind kind = OWN(TsMover, TS_MOVER)->kind;
    /* A direction pressed together with the dash is the one that is meant. */
    if (ts_node_is_starting(agent, node) && kind <= TS_MOVER_TOP_DOWN) {
        TsVec move = {intent->move.x, kind == TS_MOVER_PLATFORM ? 0 : intent->move.y};
        if (!ts_vec_is_zero(move)) {
            ts_pose_look(OWN(TsPose, TS_POSE), ts_vec_angle(move));
        }
    }
    intent->dash = ts_vec_scale(ts_look_forward(agent->host, agent->entity).x, settings->speed);
    return TS_RUNNING;
}

static void hold_down(const TsAgent *agent, uint32_t action, bool fresh)
{
    TsIntent *intent = OWN(TsIntent, TS_INTENT);
    intent->held |= 1U << action;
    intent->pressed |= (uint32_t)fresh << action;
}

static const char *hindrance_to_jump(const TsMover *mover)
{
    if (mover->kind != TS_MOVER_PLATFORM) {
        return _("its mover is not a platform mover");
    }
    if (mover->jump_speed <= 0) {
        return _("its jump-speed is 0");
    }
    if (mover->staggered) {
        return _("it is being knocked back");
    }
    return mover->took_off || mover->airborne > ts_ticks(mover->coyote)
               ? _("it is not on the ground")
               : _("it could not jump");
}

static TsStatus jump(TsAgent *agent, const TsNode *node)
{
    bool starting = ts_node_is_starting(agent, node);
    uint32_t *has_risen = ts_node_memory(agent, node);
    if (!starting && !OWN(TsMover, TS_MOVER)->rising) {
        TS_EXPLAIN(agent, node, "%s",
                   *has_risen ? _("it rises no more") : hindrance_to_jump(OWN(TsMover, TS_MOVER)));
        return ts_status_of(*has_risen);
    }
    *has_risen = !starting;
    hold_down(agent, TS_ACTION_JUMP, starting);
    return TS_RUNNING;
}

typedef struct Press {
    TsName action;
    double seconds;
} Press;

static const TsField PRESS[] = {
    {TS_NAME(Press, action, "action", ACTION), "attack", .help = N_("Which action."),
     .needed = true},
    {TS_NUMBER(Press, seconds, "seconds"), "0", 0, TS_LONG, N_("s"),
     N_("How long it is held. At 0, for one step.")},
};

/* It ends a step after letting go, so that the next press is a fresh one. */
static TsStatus press(TsAgent *agent, const TsNode *node)
{
    const Press *settings = node->settings;
    uint32_t held = (uint32_t)ts_max(ts_ticks(settings->seconds), 1);
    uint32_t age = ts_node_age(agent, node);
    if (age < held && settings->action) {
        uint32_t action = settings->action - 1;
        hold_down(agent, action, age == 0);
        TsVec *move = &OWN(TsIntent, TS_INTENT)->move;
        move->x = action <= TS_ACTION_RIGHT ? 2.0 * action - 1 : move->x;
        move->y = action == TS_ACTION_UP || action == TS_ACTION_DOWN
                      ? 2.0 * (action - TS_ACTION_UP) - 1
                      : move->y;
    }
    return age > held ? TS_SUCCESS : TS_RUNNING;
}

static TsStatus stop(TsAgent *agent, const TsNode *node)
{
    (void)node;
    *OWN(TsIntent, TS_INTENT) = (TsIntent){.held = OWN(TsIntent, TS_INTENT)->held};
    return TS_SUCCESS;
}

#define MOVES .needs = TS_BIT(TS_MOVER)

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA("wander", Wander, WANDER,
               N_("Roams around home for ever. A platform mover paces to and fro, and turns at "
                  "walls and ledges.")),
     N_("wander within {radius} px"), TS_NODE_TASK, wander,
     .memory_words = sizeof(WanderMemory) / sizeof(uint32_t), MOVES},
    {TS_SCHEMA("move", Move, MOVE,
               N_("Goes straight there. It succeeds on arriving, and fails where its way is "
                  "barred.")),
     N_("move: {to}"), TS_NODE_TASK, move, MOVES},
    {{"advance", N_("Goes the way that it faces, and fails where its way is barred.")},
     N_("go ahead"),
     TS_NODE_TASK,
     advance,
     MOVES},
    {TS_SCHEMA("steer", TsVec, STEER,
               N_("Steers as a player's stick would, for as long as this runs.")),
     N_("steer {x}, {y}"), TS_NODE_TASK, steer, MOVES},
    {TS_SCHEMA("aim", Aim, AIM, N_("Turns to look somewhere.")), N_("aim: {at}"), TS_NODE_ACTION,
     aim},
    {{"turn", N_("Turns around.")}, N_("turn around"), TS_NODE_ACTION, turn},
    {TS_SCHEMA("dash", Dash, DASH,
               N_("Rushes the way that it faces, without steering or jumping, for as long as this "
                  "runs.")),
     N_("dash at {speed} px/s"), TS_NODE_TASK, dash, MOVES},
    {{"jump", N_("Jumps as high as its platform mover can, and ends at the top. It fails when it "
                 "cannot jump. Aborting it cuts the jump short.")},
     N_("jump"),
     TS_NODE_TASK,
     jump,
     .memory_words = 1,
     MOVES},
    {TS_SCHEMA("press", Press, PRESS,
               N_("Holds an action down as a player would, and then lets go for a step.")),
     N_("press {action}"), TS_NODE_TASK, press, .memory_words = 1},
    {{"stop", N_("Cancels this step's steering and presses, a player's too.")},
     N_("stop"),
     TS_NODE_ACTION,
     stop},
};

const TsNodeGroup TS_MOVEMENT_NODES = {KINDS, TS_COUNT(KINDS), N_("Movement")};
