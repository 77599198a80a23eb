/* Health, and all that takes it. */
#include "sim/tables/tables.h"

#define PLENTY 1e9

static const TsField TEAM[] = {
    {TS_NAME(TsTeam, name, "name", NOTHING),
     .help = N_("Any word. A shot or a child without one takes its owner's.")},
};
const TsComponentKind TS_TEAM_KIND = {
    TS_SCHEMA("team", TsTeam, TEAM, N_("Entities of one team do not hit each other."))};

static const TsField HEALTH[] = {
    {TS_NUMBER(TsHealth, max, "max"), "100", 0.001, PLENTY, .help = N_("Its full health.")},
    {TS_NUMBER(TsHealth, current, "current"), "0", 0, PLENTY,
     .help = N_("Its health now. In a file, 0 means that it starts with full health.")},
    {TS_BOOL(TsHealth, invulnerable, "invulnerable"), "false",
     .help = N_("Nothing damages it. It still dies when crushed or out of the map.")},
    {TS_NUMBER(TsHealth, grace, "grace"), "0", 0, TS_LONG, N_("s"),
     N_("How long it is invulnerable after taking damage.")},
    {TS_NUMBER(TsHealth, respawn, "respawn"), "0", 0, TS_LONG, N_("s"),
     N_("How long after its death it starts anew at home. At 0 it stays dead.")},
    {TS_NUMBER(TsHealth, linger, "linger"), "0", 0, TS_LONG, N_("s"),
     N_("How long it is left lying when it stays dead. A player is never removed.")},
    {TS_WORDS(TsHealth, shields, "shields")},
    {TS_WORDS(TsHealth, grace_left, "grace-left")},
    {TS_WORDS(TsHealth, harm_wait, "harm-wait")},
    {TS_WORDS(TsHealth, dead_for, "dead-for")},
    {TS_WORDS(TsHealth, attacker, "attacker")},
};
const TsComponentKind TS_HEALTH_KIND = {
    TS_SCHEMA("health", TsHealth, HEALTH, N_("It can be damaged, and dies at no health.")),
    .value = "current"};

const TsComponentKind TS_DEAD_KIND = {{"dead"}, .internal = true};

static const char *const AREAS[] = {"box", "body", "frame", NULL};

#define BOX .only_for = (1U << TS_HIT_BOX)

static const TsField HITBOX[] = {
    {TS_CHOICE(TsHitbox, area, "area"), "box", .choices = AREAS,
     .help = N_("What hits: the box below, the entity's body, or the shapes of class \"hit\" in "
                "the sprite's frame, which are on whenever they show.")},
    {TS_NUMBER(TsHitbox, x, "x"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far ahead of the centre the box starts."), BOX},
    {TS_NUMBER(TsHitbox, y, "y"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far below the centre its middle is."), BOX},
    {TS_NUMBER(TsHitbox, width, "width"), "32", 0.01, TS_FAR, N_("px"), N_("How far it reaches."),
     BOX},
    {TS_NUMBER(TsHitbox, height, "height"), "32", 0.01, TS_FAR, N_("px"),
     N_("Its size from top to bottom."), BOX},
    {TS_BOOL(TsHitbox, active, "active"), "false",
     .help = N_("It is always on. Otherwise a brain's strike node switches it on."),
     .only_for = 1U << TS_HIT_BOX | 1U << TS_HIT_BODY},
    {TS_NUMBER(TsHitbox, damage, "damage"), "10", 0, PLENTY,
     .help = N_("The health that a hit takes.")},
    {TS_NUMBER(TsHitbox, repeat, "repeat"), "0", 0, TS_LONG, N_("s"),
     N_("How soon it can hit the same victim again. At 0, once each time that it is switched on, "
        "or for one that is always on, once each touch.")},
    {TS_NUMBER(TsHitbox, knock_back, "knock-back"), "0", 0, TS_FAST, N_("px/s"),
     N_("How fast a victim of mass 1 is thrown back. One that is too heavy to get 1 px/s goes on "
        "undisturbed.")},
    {TS_NUMBER(TsHitbox, hit_stop, "hit-stop"), "0", 0, 10, N_("s"),
     N_("How long attacker and victim freeze on a hit.")},
    {TS_BOOL(TsHitbox, breaks_tiles, "breaks-tiles"), "false",
     .help = N_("It removes the tiles of breakable materials that it touches.")},
    {TS_WORDS(TsHitbox, strikes, "strikes")},
    {TS_WORDS(TsHitbox, swing, "swing")},
};
const TsComponentKind TS_HITBOX_KIND = {
    TS_SCHEMA("hitbox", TsHitbox, HITBOX, N_("With this it damages entities of other teams.")),
    TS_BIT(TS_TEAM)};

static const TsField HURTBOX[] = {
    {TS_NUMBER(TsHurtbox, x, "x"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far ahead of the centre its middle is.")},
    {TS_NUMBER(TsHurtbox, y, "y"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far below the centre its middle is.")},
    {TS_NUMBER(TsHurtbox, width, "width"), "32", 0.01, TS_FAR, N_("px"), N_("Its size across.")},
    {TS_NUMBER(TsHurtbox, height, "height"), "32", 0.01, TS_FAR, N_("px"),
     N_("Its size from top to bottom.")},
};
const TsComponentKind TS_HURTBOX_KIND = {
    TS_SCHEMA("hurtbox", TsHurtbox, HURTBOX,
              N_("Where it can be hit, in place of its body. Shapes of class \"hurt\" in the "
                 "sprite's frame come before both.")),
    TS_BIT(TS_HEALTH)};

static const TsField FROZEN[] = {{TS_WORDS(TsFrozen, ticks, "ticks")}};
const TsComponentKind TS_FROZEN_KIND = {TS_SCHEMA("frozen", TsFrozen, FROZEN, NULL),
                                        .internal = true};

static const TsField SHOT[] = {
    {TS_NUMBER(TsShot, range, "range"), "2000", 1, PLENTY, N_("px"), N_("How far it flies.")},
    {TS_INTEGER(TsShot, ricochets, "ricochets"), "0", 0, 1000,
     .help = N_("How often it rebounds from walls: at full speed, unless its body has a bounce.")},
    {TS_INTEGER(TsShot, pierces, "pierces"), "0", 0, 1000,
     .help = N_("How many victims it passes through.")},
    {TS_NUMBER(TsShot, splash, "splash"), "0", 0, TS_FAR, N_("px"),
     N_("Where it ends, it also hits all within this distance that no wall shelters.")},
    {TS_NUMBER(TsShot, homing, "homing"), "0", 0, TS_FAST, N_("°/s"),
     N_("How fast it turns toward its quarry.")},
    {TS_NAME_SET(TsShot, seeks, "seeks", TAGS), "player",
     .help = N_("Its quarry is the nearest foe with one of these tags.")},
    {TS_NUMBER(TsShot, travelled, "travelled"), .unit = N_("px"), N_("How far it has flown."),
     .state = true},
    {TS_NUMBER(TsShot, last.x, "last-x"), .state = true},
    {TS_NUMBER(TsShot, last.y, "last-y"), .state = true},
    {TS_BOOL(TsShot, spent, "spent"), .state = true},
    {TS_WORDS(TsShot, quarry, "quarry")},
    {TS_WORDS(TsShot, shooter, "shooter")},
};
const TsComponentKind TS_SHOT_KIND = {
    TS_SCHEMA("shot", TsShot, SHOT,
              N_("It hits with its body, never its owner, and ends on a hit, at a wall or at the "
                 "end of its range. Its body is not solid, and is stopped as a shot.")),
    TS_BIT(TS_BODY) | TS_BIT(TS_HITBOX)};

const char *const TS_AIM_NAMES[] = {"facing", "aim", "target", "fixed", NULL};
static const char *const TRIGGERS[] = {"always", "action", "death", NULL};

#define REPEATING .only_for = (1U << TS_TRIGGER_ALWAYS | 1U << TS_TRIGGER_ACTION)

static const TsField EMITTER[] = {
    {TS_CHOICE(TsEmitter, trigger, "trigger"), "always", .choices = TRIGGERS,
     .help = N_("It fires whenever it is ready, while a player holds an action, or once as the "
                "entity dies or vanishes.")},
    {TS_NAME(TsEmitter, action, "action", ACTION), "attack",
     .help = N_("The action that fires it. A child listens to its parent's player."),
     .only_for = 1U << TS_TRIGGER_ACTION},
    TS_VOLLEY_FIELDS(TsEmitter),
    {TS_NUMBER(TsEmitter, cooldown, "cooldown"), "1", 0, TS_LONG, N_("s"),
     N_("The time from the end of one burst to the next."), REPEATING},
    {TS_NUMBER(TsEmitter, delay, "delay"), "0", 0, TS_LONG, N_("s"),
     N_("The time before the first burst."), REPEATING},
    {TS_INTEGER(TsEmitter, burst, "burst"), "1", 1, 10000,
     .help = N_("How many volleys make a burst."), REPEATING},
    {TS_NUMBER(TsEmitter, burst_gap, "burst-gap"), "0.1", 0, TS_LONG, N_("s"),
     N_("The time between the volleys of a burst."), REPEATING},
    {TS_NUMBER(TsEmitter, spin, "spin"), "0", -360, 360, N_("°"),
     N_("How much further it turns with each volley."), REPEATING},
    {TS_INTEGER(TsEmitter, most_alive, "most-alive"), "0", 0, 1e7,
     .help = N_("It waits while this many of its own are alive. 0 is no limit."), REPEATING},
    {TS_INTEGER(TsEmitter, total, "total"), "0", 0, PLENTY,
     .help = N_("It stops for good after this many. 0 is no limit."), REPEATING},
    {TS_INTEGER(TsEmitter, emitted, "emitted"), .help = N_("How many it has sent out."),
     .state = true},
    {TS_NUMBER(TsEmitter, turned, "turned"), .state = true},
    {TS_BOOL(TsEmitter, started, "started"), .state = true},
    {TS_WORDS(TsEmitter, wait, "wait")},
    {TS_WORDS(TsEmitter, burst_left, "burst-left")},
};
const TsComponentKind TS_EMITTER_KIND = {
    TS_SCHEMA("emitter", TsEmitter, EMITTER, N_("Sends out shots, drops or waves of enemies."))};
