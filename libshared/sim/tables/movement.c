/* Bodies, and the movers that steer them. */
#include "sim/tables/tables.h"

#define ONLY(choice) (1U << (choice))

static const char *const BODY_KINDS[] = {"dynamic", "static", "platform", NULL};
static const char *const BODY_SHAPES[] = {"box", "circle", "polygon", NULL};
static const char *const STOPPED_AS[] = {"body", "shot", "ghost", NULL};

#define DYNAMIC .only_for = ONLY(TS_BODY_DYNAMIC)

static const TsField BODY[] = {
    {TS_CHOICE(TsBody, kind, "kind"), "dynamic", .choices = BODY_KINDS,
     .help = N_("A dynamic body is stopped and pushed. A static one never moves. A platform goes "
                "its own way, and carries, pushes and crushes dynamic bodies."),
     .fixed = true},
    {TS_CHOICE(TsBody, shape, "shape"), "box", .choices = BODY_SHAPES,
     .help = N_("A circle's diameter is its width. A polygon takes its size from its points."),
     .fixed = true},
    {TS_NUMBER(TsBody, width, "width"), "32", 0.01, TS_FAR, N_("px"), N_("Its size across.")},
    {TS_NUMBER(TsBody, height, "height"), "32", 0.01, TS_FAR, N_("px"),
     N_("Its size from top to bottom.")},
    {TS_BOOL(TsBody, fits, "fits"), "false",
     .help = N_("On a map, it takes the size of its object, unless that is a point or a tile."),
     .fixed = true},
    {TS_POINTS(TsBody, points, "points"),
     .help = N_("A convex polygon of 3 to 8 corners, written x,y x,y x,y.")},
    {TS_BOOL(TsBody, rotates, "rotates"), "false",
     .help = N_("Whether its shape turns and mirrors with its pose.")},
    {TS_BOOL(TsBody, solid, "solid"), "true",
     .help = N_("Whether it is in other bodies' way. Touches are reported either way.")},
    {TS_NUMBER(TsBody, gravity, "gravity"), "0", -TS_FAST, TS_FAST, N_("px/s²"),
     N_("Above 0 it is a side-view body, which dies if it falls out of the map."), DYNAMIC},
    {TS_NUMBER(TsBody, mass, "mass"), "1", 0.001, 1e6,
     .help = N_("Of two bodies that meet, the lighter gives way more."), DYNAMIC},
    {TS_NUMBER(TsBody, bounce, "bounce"), "0", 0, 1,
     .help = N_("The share of its speed that it keeps when it rebounds."), DYNAMIC},
    {TS_NUMBER(TsBody, friction, "friction"), "0.5", 0, 10,
     .help = N_("How a surface brakes it, unless a mover steers it."), DYNAMIC},
    {TS_NUMBER(TsBody, drag, "drag"), "0", 0, TS_TICKS_PER_SECOND, N_("1/s"),
     N_("How quickly it loses speed by itself."), DYNAMIC},
    {TS_CHOICE(TsBody, stopped, "stopped-as"), "body", .choices = STOPPED_AS,
     .help = N_("Decides which materials stop it. None stops a ghost."), DYNAMIC},
    {TS_NAME(TsBody, material, "material", MATERIAL), "solid",
     .help = N_("What it is made of, for bodies, shots and sight."),
     .only_for = ONLY(TS_BODY_STATIC) | ONLY(TS_BODY_PLATFORM)},
    {TS_NAME_SET(TsBody, layer, "layer", LAYERS), "default", .gives = true,
     .help = N_("The collision layers that it is on. Any words will do.")},
    {TS_NAME_SET(TsBody, mask, "mask", LAYERS), "all",
     .help = N_("The layers that it meets, or \"all\". Two bodies meet when each is on a layer "
                "of the other's mask.")},
    {TS_WORDS(TsBody, footing, "footing")},
    {TS_WORDS(TsBody, carrier, "carrier")},
    {TS_BOOL(TsBody, listens, "listens"), .state = true},
};
const TsComponentKind TS_BODY_KIND = {
    TS_SCHEMA("body", TsBody, BODY, N_("The shape with which it collides.")), TS_BIT(TS_VELOCITY)};

const TsComponentKind TS_FIXTURE_KIND = {{"fixture"}, .internal = true};

static const char *const MOVER_KINDS[] = {"platform",  "top-down", "tank",
                                          "ballistic", "path",     NULL};
static const char *const PATH_ENDS[] = {"reverse", "loop", "stop", "vanish", NULL};

#define PLATFORM .only_for = ONLY(TS_MOVER_PLATFORM)
#define TANK .only_for = ONLY(TS_MOVER_TANK)
#define PATH .only_for = ONLY(TS_MOVER_PATH)
#define STEERED                                                                                    \
    .only_for = (ONLY(TS_MOVER_PLATFORM) | ONLY(TS_MOVER_TOP_DOWN) | ONLY(TS_MOVER_TANK))

static const TsField MOVER[] = {
    {TS_CHOICE(TsMover, kind, "kind"), "platform", .choices = MOVER_KINDS,
     .help = N_("It runs and jumps, walks in any direction, drives, flies as thrown, or follows a "
                "line on the map."),
     .fixed = true},
    {TS_NUMBER(TsMover, speed, "speed"), "100", 0, TS_FAST, N_("px/s"), N_("Its full speed.")},
    {TS_NUMBER(TsMover, speed_up, "speed-up"), "0", 0, 60, N_("s"),
     N_("The time from standing to full speed."), STEERED},
    {TS_NUMBER(TsMover, slow_down, "slow-down"), "0", 0, 60, N_("s"),
     N_("The time from full speed to standing."), STEERED},
    {TS_NUMBER(TsMover, jump_speed, "jump-speed"), "0", 0, TS_FAST, N_("px/s"),
     N_("How fast a jump leaves. A held jump rises its square over twice the gravity."), PLATFORM},
    {TS_NUMBER(TsMover, jump_cut, "jump-cut"), "0.5", 0, 1,
     .help = N_("The share of its upward speed that is left when jump is let go."), PLATFORM},
    {TS_NUMBER(TsMover, coyote, "coyote"), "0.1", 0, 1, N_("s"),
     N_("How long after leaving a ledge it can still jump."), PLATFORM},
    {TS_NUMBER(TsMover, jump_buffer, "jump-buffer"), "0.1", 0, 1, N_("s"),
     N_("How long before landing a press of jump still counts."), PLATFORM},
    {TS_INTEGER(TsMover, air_jumps, "air-jumps"), "0", 0, 100,
     .help = N_("How often it can jump again before it lands."), PLATFORM},
    {TS_NUMBER(TsMover, air_control, "air-control"), "1", 0, 1,
     .help = N_("How well it steers in the air."), PLATFORM},
    {TS_NUMBER(TsMover, fall_speed, "fall-speed"), "1500", 1, TS_FAST, N_("px/s"),
     N_("The fastest that it falls."), PLATFORM},
    {TS_NUMBER(TsMover, wall_jump, "wall-jump"), "0", 0, TS_FAST, N_("px/s"),
     N_("How fast a jump takes it away from a wall. At 0 it cannot jump from walls."), PLATFORM},
    {TS_NUMBER(TsMover, wall_slide, "wall-slide"), "0", 0, TS_FAST, N_("px/s"),
     N_("The fastest that it falls while it presses on a wall. At 0 walls do not slow it."),
     PLATFORM},
    {TS_NUMBER(TsMover, corner, "corner"), "6", 0, 64, N_("px"),
     N_("How far it is moved aside when its head would just clip a corner."), PLATFORM},
    {TS_NUMBER(TsMover, climb_speed, "climb-speed"), "120", 0, TS_FAST, N_("px/s"),
     N_("Its speed on ladders. At 0 it does not climb."), PLATFORM},
    {TS_NUMBER(TsMover, crouch_height, "crouch-height"), "0", 0, TS_FAR, N_("px"),
     N_("Its body's height while down is held. At 0 it does not crouch."), PLATFORM},
    {TS_BOOL(TsMover, avoids_ledges, "avoids-ledges"), "false",
     .help = N_("It stops rather than walk off a ledge."), PLATFORM},
    {TS_NUMBER(TsMover, turn_speed, "turn-speed"), "180", 0, TS_FAST, N_("°/s"),
     N_("How fast its hull turns."), TANK},
    {TS_NUMBER(TsMover, aim_speed, "aim-speed"), "360", 0, TS_FAST, N_("°/s"),
     N_("How fast its turret turns."), TANK},
    {TS_BOOL(TsMover, follows_stick, "follows-stick"), "false",
     .help = N_("It turns to the way that it is steered, and drives there. Otherwise left and "
                "right turn it, and up and down drive."),
     TANK},
    {TS_NUMBER(TsMover, thrust, "thrust"), "0", -TS_FAST, TS_FAST, N_("px/s²"),
     N_("Speeds it up along its way, or below 0 brakes it."), .only_for = ONLY(TS_MOVER_BALLISTIC)},
    {TS_BOOL(TsMover, turns, "turns"), "false", .help = N_("It turns to point the way it goes."),
     .only_for = ONLY(TS_MOVER_BALLISTIC) | ONLY(TS_MOVER_PATH)},
    {TS_MEMBER(TsMover, path, "path", TS_FIELD_OBJECT, uint32_t, TS_REFERS_TO_ROUTE),
     .help = N_("A polyline or polygon of the map, by id or by name. A path mover follows it from "
                "the nearest point, and keeps its distance from the line. Others can patrol it.")},
    {TS_CHOICE(TsMover, path_end, "at-end"), "reverse", .choices = PATH_ENDS,
     .help = N_("What it does at the end of a polyline. To loop is to jump back to the start. A "
                "polygon has no end."),
     PATH},
    {TS_NUMBER(TsMover, pause, "pause"), "0", 0, TS_LONG, N_("s"),
     N_("How long it rests at each end."), PATH},
    {TS_INTEGER(TsMover, airborne, "airborne"), .unit = N_("steps"),
     N_("How long it has been off the ground."), .state = true, PLATFORM},
    {TS_BOOL(TsMover, climbing, "climbing"), .help = N_("Whether it is on a ladder."),
     .state = true, PLATFORM},
    {TS_NUMBER(TsMover, standing_height, "crouched"),
     .help = N_("Its standing height while it crouches, otherwise 0."), .state = true, PLATFORM},
    {TS_NUMBER(TsMover, travelled, "travelled"), .unit = N_("px"),
     N_("How far along its path it is."), .state = true, PATH},
    {TS_BOOL(TsMover, rising, "rising"), .state = true},
    {TS_BOOL(TsMover, took_off, "took-off"), .state = true},
    {TS_BOOL(TsMover, returning, "returning"), .state = true},
    {TS_WORDS(TsMover, buffered, "buffered")},
    {TS_WORDS(TsMover, jumps_used, "jumps-used")},
    {TS_WORDS(TsMover, dropping, "dropping")},
    {TS_WORDS(TsMover, staggered, "staggered")},
    {TS_WORDS(TsMover, waiting, "waiting")},
    {TS_WORDS(TsMover, balked, "balked")},
};
const TsComponentKind TS_MOVER_KIND = {
    TS_SCHEMA("mover", TsMover, MOVER,
              N_("Turns what a player or a brain asks for into movement.")),
    TS_BIT(TS_BODY) | TS_BIT(TS_INTENT)};

static const TsField INTENT[] = {
    {TS_NUMBER(TsIntent, move.x, "x"), .help = N_("From -1 for left to 1 for right."),
     .state = true},
    {TS_NUMBER(TsIntent, move.y, "y"), .help = N_("From -1 for up to 1 for down."), .state = true},
    {TS_NUMBER(TsIntent, dash.x, "dash-x"), .state = true},
    {TS_NUMBER(TsIntent, dash.y, "dash-y"), .state = true},
    {TS_NUMBER(TsIntent, aim, "aim"), .state = true},
    {TS_BOOL(TsIntent, aiming, "aiming"), .state = true},
    {TS_BOOL(TsIntent, interacts, "interacts"), .state = true},
    {TS_WORDS(TsIntent, held, "held")},
    {TS_WORDS(TsIntent, pressed, "pressed")},
};
const TsComponentKind TS_INTENT_KIND = {
    TS_SCHEMA("intent", TsIntent, INTENT, N_("Where it is being steered in this step.")),
    .internal = true};

static const TsField ROUTE[] = {
    {TS_NUMBER(TsRoute, goal.x, "x"), .state = true},
    {TS_NUMBER(TsRoute, goal.y, "y"), .state = true},
    {TS_NUMBER(TsRoute, nearest, "nearest"), .state = true},
    {TS_WORDS(TsRoute, stretch, "stretch")},
    {TS_WORDS(TsRoute, next, "next")},
    {TS_WORDS(TsRoute, stalled, "stalled")},
    {TS_WORDS(TsRoute, age, "age")},
    {TS_WORDS(TsRoute, stamp, "stamp")},
    {TS_BOOL(TsRoute, planned, "planned"), .state = true},
    {TS_BOOL(TsRoute, waiting, "waiting"), .state = true},
};
const TsComponentKind TS_ROUTE_KIND = {TS_SCHEMA("way", TsRoute, ROUTE, NULL), .internal = true};
