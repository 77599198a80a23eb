/* All that a debugger sees of a running level at one moment. It refers to nothing in the game, so
 * whatever a broken game sends can be shown without harm. No text in it is NULL, and a zeroed one
 * can be filled or freed. */
#ifndef TS_LINK_SIGHT_H
#define TS_LINK_SIGHT_H

#include "base/arena.h"
#include "base/array.h"
#include "base/buffer.h"
#include "base/maths.h"

typedef struct TsSeenEntity {
    int64_t handle; /* as in a TsLinkMessage */
    const char *name, *prefab, *state;
    int64_t object; /* the id of the one that placed it, or 0 */
    TsBox box;
    bool thinks, is_player;
} TsSeenEntity;

/* A quad of a draw list, in map pixels. */
typedef struct TsSeenSprite {
    int64_t image; /* a place in `images` */
    TsBox source;
    TsAffine place;
    int64_t color;
    bool adds;
} TsSeenSprite;

/* A cell that play has changed. */
typedef struct TsSeenCell {
    int64_t layer, x, y, gid; /* the layer by its id */
} TsSeenCell;

typedef enum TsSeenType { TS_SEEN_TEXT, TS_SEEN_NUMBER, TS_SEEN_FLAG } TsSeenType;

typedef struct TsSeenValue {
    const char *group; /* a component, or "" for a variable */
    const char *name, *text;
    int64_t type;
    bool is_writable;
    bool is_global; /* a variable of the game or the map, or a field of a singleton */
} TsSeenValue;

typedef enum TsLightKind {
    TS_LIGHT_OFF,     /* it has not run, or nothing is watched */
    TS_LIGHT_ACTIVE,  /* a state that is active, or a task that is running */
    TS_LIGHT_SUCCESS, /* how a node last ended; a transition that fired when it was last tried */
    TS_LIGHT_FAILURE,
} TsLightKind;

/* An element of a brain file. editor/document/debugger.h explains the rest. */
typedef struct TsSeenLight {
    const char *file;
    int64_t place, kind, recency;
    double age;
    const char *reason;
} TsSeenLight;

typedef struct TsSeenFiring {
    const char *from, *to, *file;
    int64_t place;
    double age;
} TsSeenFiring;

/* Seconds in each step, over the last half second. */
typedef struct TsSeenCost {
    const char *name;
    double mean, worst;
} TsSeenCost;

typedef struct TsSight {
    const char *map; /* its path */
    int64_t tick;
    int64_t pace; /* percent of real time, while it is not paused */
    bool is_paused;
    bool is_in_play; /* no menu or screen is shown */
    TsBox camera;
    TsBox window;         /* on the desktop; empty for none */
    int64_t entity_count; /* of which only some may be listed */
    TS_ARRAY(TsSeenEntity) entities;
    TS_ARRAY(const char *) images; /* as ts_assets_image_name gives them */
    TS_ARRAY(TsSeenSprite) sprites;
    TS_ARRAY(TsSeenCell) cells;

    int64_t watched;   /* a handle, or 0 */
    const char *brain; /* its path, or "" */
    TS_ARRAY(TsVec) way;
    TS_ARRAY(TsSeenValue) values;
    TS_ARRAY(TsSeenLight) lights;
    TS_ARRAY(TsSeenFiring) firings; /* the last first */

    int64_t halts;         /* how many breakpoints have been hit */
    const char *halt_file; /* "" unless it stands at one */
    int64_t halt_place;

    TS_ARRAY(TsSeenCost) costs; /* of the whole step, then of each system */
    double drawing;             /* seconds in each frame, or 0 */
    TsArena arena;
} TsSight;

void ts_sight_write(const TsSight *sight, TsBuffer *out);

/* Fills a zeroed sight, which must be freed either way. False for damaged bytes. */
bool ts_sight_read(TsSight *sight, const void *bytes, size_t size);

/* Leaves it zeroed. */
void ts_sight_free(TsSight *sight);

/* NULL for one that is not listed. */
const TsSeenEntity *ts_sight_entity(const TsSight *sight, int64_t handle);

/* The one that a click at a point means, or NULL. */
const TsSeenEntity *ts_sight_entity_at(const TsSight *sight, TsVec point, double reach);

#endif
