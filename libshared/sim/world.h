/* The game's state, and the step that advances it by 1/60 s. A step reads only the content, the
 * world and the commands: no clock, file, device or global. So the same seed and commands give the
 * same bits on every machine, and a copy of a world is a snapshot that can be stepped on. */
#ifndef TS_SIM_WORLD_H
#define TS_SIM_WORLD_H

#include "physics/tile_edits.h"
#include "sim/content.h"

/* Raise it with any change that gives other hashes for the same content and input. */
enum { TS_ENGINE_VERSION = 4 };

/* Two bodies that touch, of which at least one listens. */
typedef struct TsContact {
    TsEntity a, b;
} TsContact;

/* A hit that must not land again in the same swing. */
typedef struct TsStrike {
    TsEntity attacker, victim;
    int32_t swing, tick;
} TsStrike;

/* Purely for the eye: not hashed, and drawn from the cosmetic random stream. */
typedef struct TsParticle {
    TsVec position, velocity;
    double gravity;
    TsName sheet, clip;
    uint32_t tint;
    int32_t age, life; /* in ticks; its clip plays once over its life */
} TsParticle;

typedef struct TsSoundCue {
    TsName path;
    TsVec position;
    double volume, pitch;
    bool everywhere; /* it has no place in the world */
} TsSoundCue;

/* Where a value is kept. */
typedef struct TsSpot {
    TsEntity entity;   /* zeroed for the game's and the map's */
    int32_t component; /* TS_VARIABLES for any variable */
    int32_t index;     /* of the field, or the variable's slot */
} TsSpot;

/* A change to a value that is undone after a time. */
typedef struct TsModifier {
    TsSpot spot;
    TsName name;
    int32_t ticks; /* left; 0 for no limit */
    double add, multiply;
    double base, shown; /* the value without any modifier, and with all */
} TsModifier;

typedef struct TsWorkspace TsWorkspace;
typedef struct TsWatch TsWatch;

typedef struct TsWorld {
    TsContent *content;

    TsEcs ecs;
    TsTileEdits tiles;
    TS_ARRAY(TsContact) contacts;
    TS_ARRAY(TsStrike) strikes;
    TS_ARRAY(TsParticle) particles;
    /* The content's globals; then as they were at the last checkpoint; then likewise a TsValues for
     * each player. */
    TS_ARRAY(double) values;
    TS_ARRAY(TsModifier) modifiers;
    TsEntities placed; /* of each placement; zeroed for one that is gone for good */
    TsNavigation navigation;

    TS_ARRAY(TsSoundCue) sounds; /* what the last step asked for */
    TsWatch *watch;              /* a debugger's, borrowed, or NULL; a copy leaves it as it is */
    TsWorkspace *work;           /* scratch room and caches, which never affect a result */
} TsWorld;

/* The content's map, with its entities in place, before the first step. */
TsWorld *ts_world_new(TsContent *content, uint64_t seed);
void ts_world_free(TsWorld *world);

/* A snapshot. */
TsWorld *ts_world_clone(const TsWorld *world);

/* Restores, or snapshots again, in the storage that `to` has. */
void ts_world_copy(TsWorld *to, const TsWorld *from);

/* Covers every gameplay field, in table order. */
uint64_t ts_world_hash(const TsWorld *world);

enum { TS_MOST_SYSTEMS = 48 };

/* Time spent in each system, on a clock that the caller brings. */
typedef struct TsProfile {
    uint64_t (*now)(void);
    uint64_t spent[TS_MOST_SYSTEMS];
} TsProfile;

/* In the order in which they run. NULL past the last. */
const char *ts_system_name(size_t index);

/* Trouble met in play, such as the entity limit, is reported as a warning, once in a world's life.
 * `report` and `profile` may be NULL. */
void ts_world_step(TsWorld *world, const TsCommands *commands, TsReport *report,
                   TsProfile *profile);

static inline TsGame *ts_world_game(const TsWorld *world)
{
    return ts_ecs_column(&world->ecs, TS_GAME);
}

static inline TsCamera *ts_world_camera(const TsWorld *world)
{
    return ts_ecs_column(&world->ecs, TS_CAMERA);
}

/* `which` is TS_MUSIC or TS_AMBIENCE. */
static inline TsMusic *ts_world_music(const TsWorld *world, TsComponent which)
{
    return ts_ecs_column(&world->ecs, which);
}

/* Its texts are names of the content, with {placeholders} that sim/readout.h fills in. */
static inline TsTalk *ts_world_talk(const TsWorld *world)
{
    return ts_ecs_column(&world->ecs, TS_TALK);
}

/* Whether a line of dialogue waits for a player's answer. */
static inline bool ts_world_awaits_answer(const TsWorld *world)
{
    const TsTalk *talk = ts_world_talk(world);
    return talk->kind && talk->waits && !talk->answered;
}

/* Whether a step has asked for another map, which sim/runner.h loads. */
static inline bool ts_world_is_leaving(const TsWorld *world)
{
    return ts_world_game(world)->next_map && ts_world_game(world)->outcome == TS_PLAYING;
}

/* The corners ahead of an entity that is navigating, and then its goal. Returns how many. */
size_t ts_world_way(const TsWorld *world, TsEntity entity, TsVec corners[TS_NAV_MOST_CORNERS + 1]);

/* What the camera shows, in map pixels. */
TsBox ts_world_view(const TsWorld *world);

/* The first entity of that name, or the player with that number from 1. A zeroed handle for none.
 */
TsEntity ts_world_find(const TsWorld *world, const char *name);
TsEntity ts_world_player(const TsWorld *world, int number);

/* The bounds of its body, or just its position. */
TsBox ts_world_bounds(const TsWorld *world, TsEntity entity);

/* The name of its innermost state, or "". */
const char *ts_world_state(const TsWorld *world, TsEntity entity);

/* "playing", "won" or "lost". */
const char *ts_outcome_name(TsOutcome outcome);

#endif
