/* What entities are made of. Each struct is plain data, and sim/tables/ describes each of its
 * members, with the meaning and the unit. Times that a file sets are in seconds; times that the
 * game keeps are in ticks. */
#ifndef TS_SIM_COMPONENTS_H
#define TS_SIM_COMPONENTS_H

#include "base/field.h"
#include "base/random.h"
#include "brain/memory.h"
#include "physics/body.h"
#include "physics/navigation.h"
#include "sim/commands.h"

typedef enum TsComponent {
    TS_POSITION, /* TsVec */
    TS_VELOCITY, /* TsVec */
    TS_POSE,
    TS_IDENTITY,
    TS_TAGS,
    TS_TEAM,
    TS_PLAYER,
    TS_BODY,
    TS_MOVER,
    TS_INTENT,
    TS_HEALTH,
    TS_HITBOX,
    TS_HURTBOX,
    TS_SHOT,
    TS_EMITTER,
    TS_LIFETIME,
    TS_SLEEP,
    TS_PARENT,
    TS_SPRITE,
    TS_BRAIN,
    TS_TARGET,
    TS_FROZEN,
    TS_VARIABLES,
    TS_ROUTE,
    TS_PERSISTENCE,
    /* Tags. */
    TS_ASLEEP,
    TS_DEAD,
    TS_FIXTURE, /* its body is static or a platform */
    TS_ROOM,
    TS_CARRIED,
    /* Singletons. */
    TS_GAME,
    TS_CAMERA,
    TS_MUSIC,
    TS_AMBIENCE,
    TS_TALK,
    TS_COMPONENT_COUNT,
} TsComponent;

#define TS_SINGLETONS (TS_BIT(TS_COMPONENT_COUNT) - TS_BIT(TS_GAME))

typedef enum TsFacing { TS_FACING_RIGHT, TS_FACING_LEFT } TsFacing;

typedef struct TsPose {
    double angle;
    double aim;
    uint8_t facing;
} TsPose;

typedef struct TsIdentity {
    TsName name;
    uint32_t archetype;
    TsEntity owner;
    TsVec home;
} TsIdentity;

typedef struct TsTags {
    uint64_t names;
} TsTags;

typedef struct TsTeam {
    TsName name;
} TsTeam;

typedef struct TsPlayer {
    int32_t number;
    uint32_t muted; /* actions that were held during dialogue, and have not been let go since */
} TsPlayer;

typedef enum TsMoverKind {
    TS_MOVER_PLATFORM,
    TS_MOVER_TOP_DOWN,
    TS_MOVER_TANK,
    TS_MOVER_BALLISTIC,
    TS_MOVER_PATH,
} TsMoverKind;

typedef enum TsPathEnd { TS_PATH_REVERSE, TS_PATH_LOOP, TS_PATH_STOP, TS_PATH_VANISH } TsPathEnd;

typedef struct TsMover {
    uint8_t kind;
    bool avoids_ledges, turns, follows_stick;
    uint8_t path_end;
    int32_t air_jumps;
    double speed, speed_up, slow_down;
    double jump_speed, jump_cut, coyote, jump_buffer, air_control, fall_speed;
    double wall_jump, wall_slide, corner, climb_speed, crouch_height;
    double turn_speed, aim_speed, thrust;
    double pause;
    uint32_t path;

    int32_t airborne, buffered, jumps_used, dropping, staggered, waiting, balked;
    bool rising, climbing, returning;
    bool took_off;          /* it left the ground on purpose, so it has no coyote time */
    double standing_height; /* while crouched, else 0 */
    double travelled;
} TsMover;

/* What a player or a brain asks of the mover in this step. */
typedef struct TsIntent {
    TsVec move; /* each part within ±1 */
    TsVec dash; /* a velocity that overrides the mover's own, unless zero */
    double aim;
    uint32_t held, pressed; /* a bit for each action */
    bool aiming;
    bool interacts; /* `interact` was pressed for this step's move */
} TsIntent;

typedef struct TsHealth {
    double max, grace, respawn, linger;
    bool invulnerable;

    double current;
    int32_t shields; /* nodes that make it invulnerable now */
    int32_t grace_left, harm_wait, dead_for;
    TsEntity attacker;
} TsHealth;

typedef enum TsHitArea { TS_HIT_BOX, TS_HIT_BODY, TS_HIT_FRAME } TsHitArea;

typedef struct TsHitbox {
    uint8_t area;
    bool active, breaks_tiles;
    double x, y, width, height;
    double damage, knock_back, hit_stop, repeat;

    int32_t strikes; /* nodes that switch it on now */
    int32_t swing;
} TsHitbox;

typedef struct TsHurtbox {
    double x, y, width, height;
} TsHurtbox;

typedef struct TsShot {
    double range, splash, homing;
    uint64_t seeks;
    int32_t ricochets, pierces;

    double travelled;
    TsVec last;
    TsEntity quarry;
    TsEntity shooter; /* who stood behind its owner, which may be gone before it is */
    bool spent;
} TsShot;

typedef enum TsAim { TS_AIM_FACING, TS_AIM_POSE, TS_AIM_TARGET, TS_AIM_FIXED } TsAim;

/* Entities sent out together, by an emitter or by the emit node. */
typedef struct TsVolley {
    TsName prefab, socket;
    int32_t count;
    uint8_t aim;
    bool attached;
    double x, y, angle, spread, scatter, speed;
    uint64_t at;
} TsVolley;

typedef enum TsTrigger { TS_TRIGGER_ALWAYS, TS_TRIGGER_ACTION, TS_TRIGGER_DEATH } TsTrigger;

typedef struct TsEmitter {
    uint8_t trigger;
    TsName action;
    TsVolley volley;
    double cooldown, delay, spin, burst_gap;
    int32_t burst, most_alive, total;

    double turned;
    int32_t wait, burst_left, emitted;
    bool started;
} TsEmitter;

typedef struct TsLifetime {
    double seconds;
    int32_t age;
} TsLifetime;

typedef struct TsSleep {
    double margin;
} TsSleep;

typedef enum TsTurn { TS_TURN_WITH_PARENT, TS_TURN_WITH_AIM, TS_TURN_FREELY } TsTurn;

typedef struct TsParent {
    TsName socket;
    uint8_t turn;
    double x, y;
    TsEntity entity;
    int32_t depth;
} TsParent;

typedef enum TsAnchor { TS_ANCHOR_FEET, TS_ANCHOR_CENTRE } TsAnchor;

typedef struct TsSprite {
    TsName sheet, clip;
    uint8_t anchor;
    bool visible, mirrors;
    int32_t order;
    uint32_t tint;
    double speed;

    double time;   /* ms into the clip */
    int32_t frame; /* the last one whose marker was raised, or -1 */
    int32_t flash; /* ticks of hit flash left */
    int32_t layer; /* its object layer's place in the content's `layers`, or -1 */
} TsSprite;

typedef struct TsBrainComponent {
    TsName source;
    TsBrainMemory memory;
} TsBrainComponent;

/* Whom a brain has in mind. */
typedef struct TsTarget {
    TsEntity entity;
    TsVec seen_at;
    double range; /* within which it stays in sight; 0 for any distance */
    int32_t unseen;
    bool sensed; /* walls do not hide it */
} TsTarget;

typedef struct TsFrozen {
    int32_t ticks;
} TsFrozen;

enum { TS_MOST_VARIABLES = 24 };

/* In the order of its archetype's `variables`. */
typedef struct TsValues {
    double slots[TS_MOST_VARIABLES];
} TsValues;

/* The next stretch of the way that it navigates. */
typedef struct TsRoute {
    TsVec goal;     /* that it was planned for */
    double nearest; /* that it has come to the next corner */
    TsNavStretch stretch;
    int32_t next, stalled, age;
    uint32_t stamp; /* of the map that it was planned on */
    bool planned, waiting;
} TsRoute;

typedef struct TsPersistence {
    uint8_t on_leave, on_death; /* TsReset */
} TsPersistence;

typedef enum TsOutcome { TS_PLAYING, TS_WON, TS_LOST } TsOutcome;

typedef struct TsGame {
    int32_t tick;             /* the number of steps finished */
    int32_t arrived;          /* the tick at which this map began */
    int32_t checkpoints;      /* reached on this map */
    TsName next_map, arrival; /* once a step has asked for a change of map */
    uint8_t outcome;
    TsRandom random;
    TsRandom cosmetic;
} TsGame;

typedef struct TsCamera {
    double dead_width, dead_height, look_ahead, lag;
    TsVec offset, scroll;
    bool confines, carries;

    TsVec centre; /* its size is the project's logical resolution */
    TsVec anchor; /* the middle of the dead zone */
    TsVec ahead, heading;
    TsVec spot;
    TsEntity subject, room;
    bool directed; /* it shows `subject` or else `spot`, not the players */
    bool cuts;     /* it jumps to the players in this step, who have respawned */
    bool sliding;  /* on its way to another room or subject */

    double shake;
    int32_t shake_left, shake_ticks;
    TsVec shaken; /* to add to the centre when drawing */
} TsCamera;

/* What should be playing, as music or as ambience. */
typedef struct TsMusic {
    TsName source; /* 0 for silence */
    bool loops;
    double volume, fade;
} TsMusic;

typedef enum TsLineKind { TS_LINE_NONE, TS_LINE_SAY, TS_LINE_CHOOSE, TS_LINE_ASK } TsLineKind;

enum { TS_MOST_CHOICES = 8 };

/* The line of dialogue that is shown, and the conversation that runs. */
typedef struct TsTalk {
    uint8_t kind;
    bool waits, answered;
    TsName text, speaker, portrait;
    TsName options[TS_MOST_CHOICES];
    int32_t least, most; /* what the answer may be */
    int32_t answer;
    uint32_t serial; /* rises with each line */
    int32_t renewed; /* the last tick in which its node still ran */
    TsEntity self, other;

    TsName dialogue, next; /* 0 while no conversation runs */
    bool pauses;
    TsEntity host, guest;
    TsBrainMemory memory;
} TsTalk;

/* Whole ticks, and at least one for any time above zero. */
static inline int32_t ts_ticks(double seconds)
{
    int32_t ticks = ts_floor(seconds * TS_TICKS_PER_SECOND + 0.5);
    return ticks < 1 && seconds > 0 ? 1 : ticks;
}

/* Looking straight up or down leaves the facing as it is. */
static inline void ts_pose_look(TsPose *pose, double degrees)
{
    pose->aim = ts_angle_wrap(degrees);
    pose->facing = fabs(pose->aim) == 90 ? pose->facing : fabs(pose->aim) > 90;
}

/* +1 for right, -1 for left. */
static inline double ts_facing_sign(const TsPose *pose)
{
    return pose->facing == TS_FACING_LEFT ? -1 : 1;
}

#endif
