/* What happened in a game, for the eye: where the players went, and marks for what befell anyone.
 * It refers to no world or content. A zeroed trail is empty.
 *
 *     ts_trail_note(&trail, world);                       as it starts
 *     ts_world_step(world, &commands, report, NULL);
 *     ts_trail_note(&trail, world);                       and after each step */
#ifndef TS_SIM_TRAIL_H
#define TS_SIM_TRAIL_H

#include "sim/world.h"

/* The middle of a player's body, once it has moved. */
typedef struct TsFootprint {
    int32_t tick;
    float x, y;
    uint8_t player; /* from 1 */
    bool is_first;  /* no line leads here: the map is new, or the player has respawned */
} TsFootprint;

typedef enum TsMarkKind {
    TS_MARK_MAP, /* `what` is its path. It holds for all from this tick to the next such mark */
    TS_MARK_DAMAGE,
    TS_MARK_DEATH,
    TS_MARK_STATE,   /* `what` is the one that was entered */
    TS_MARK_OUTCOME, /* `what` is "won" or "lost" */
    TS_MARK_KINDS,
} TsMarkKind;

typedef struct TsMark {
    TsMarkKind kind;
    int32_t tick; /* the number of steps after which it shows */
    TsEntity entity;
    int32_t player;   /* from 1, or 0 for anything else */
    TsName who, what; /* among the trail's names. `who` is the entity's name, or else its prefab */
    TsName left;      /* the state before; for a map, that in which the first player comes to it */
    TsVec at;
    double amount; /* of damage */
} TsMark;

/* An entity as it was last noted. */
typedef struct TsNoted {
    uint32_t generation;
    const char *state;
    double health;
} TsNoted;

typedef struct TsTrail {
    TS_ARRAY(TsFootprint) footprints; /* by tick, like the marks */
    TS_ARRAY(TsMark) marks;           /* of a crowd, only as many as could be told apart */
    TsNames names;
    int32_t tick; /* the last that was noted */

    TS_ARRAY(TsNoted) noted; /* by entity index */
    TsFootprint last[TS_MOST_PLAYERS];
} TsTrail;

/* A world whose tick has been noted already, such as one that was reloaded, is only taken as the
 * one to compare the next with. */
void ts_trail_note(TsTrail *trail, const TsWorld *world);

/* Forgets all that came after a tick, or with -1 everything. Note that tick's world to go on. */
void ts_trail_cut(TsTrail *trail, int32_t tick);

/* Only what happened is copied, so nothing more can be noted in the copy. */
void ts_trail_copy(TsTrail *to, const TsTrail *from);

/* Leaves it zeroed. */
void ts_trail_free(TsTrail *trail);

static inline const char *ts_trail_text(const TsTrail *trail, TsName name)
{
    return ts_names_text(&trail->names, name);
}

/* The last mark of a kind that is no later than a tick, or NULL. */
const TsMark *ts_trail_last(const TsTrail *trail, TsMarkKind kind, int32_t tick);

/* Of players, among the marks from that index on. */
size_t ts_trail_deaths(const TsTrail *trail, size_t from);

#endif
