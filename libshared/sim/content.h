/* All that a world reads and never changes: the project, one map with its collision, and the
 * compiled prefabs, brains and sheets. Make it, load a map or some prefabs into it, then make
 * worlds; from then on it is only read, and worlds on several threads may share it. It is counted
 * by reference, and each world holds one. */
#ifndef TS_SIM_CONTENT_H
#define TS_SIM_CONTENT_H

#include <stdatomic.h>

#include "design/place.h"
#include "design/prefab.h"
#include "sim/components.h"
#include "sim/progress.h"
#include "sim/sheet.h"

typedef struct TsAssets TsAssets;
typedef struct TsBrain TsBrain;
typedef struct TsLayer TsLayer;
typedef struct TsMap TsMap;
typedef struct TsScript TsScript;
typedef struct TsCollisionMap TsCollisionMap;

typedef struct TsChild {
    TsName name;
    TsName prefab;
    TsParent link;
} TsChild;

/* A prefab, perhaps with an object's overrides, ready to be copied into a world. */
typedef struct TsArchetype {
    TsName prefab;
    uint32_t index; /* in the content's `archetypes` */
    bool hidden;
    TsEcsMask mask;
    void *bundle;
    const TsChild *children;
    uint32_t child_count;
    /* Neither list can grow. `declared` is what the prefab and the object say; `variables` adds
     * those of its brain and of players. */
    TsVariables declared, variables;
} TsArchetype;

/* An entity that the map starts with. */
typedef struct TsPlacement {
    uint32_t archetype;
    TsName name;
    TsVec feet;
    int32_t layer;
    uint32_t object; /* its id, or 0 */
} TsPlacement;

/* A polyline or polygon of the map that a mover follows. */
typedef struct TsPath {
    const TsVec *points;
    const double *distances; /* along it, to each point */
    uint32_t count;          /* a polygon repeats its first point */
    bool closed;
} TsPath;

/* An object of the map that something refers to. */
typedef struct TsLandmark {
    TsBox box;
    const TsPath *route; /* NULL when it has no length */
} TsLandmark;

typedef struct TsDialogue {
    TsBrain *brain;
    bool pauses;
} TsDialogue;

/* A value that the players bring along, ready to be put into a new world. */
typedef struct TsRecollection {
    int32_t placement; /* -1 for the game or the map */
    bool is_gone;
    TsPlace place;
    double value;
} TsRecollection;

/* How to start, where it differs from what the map says. */
typedef struct TsStart {
    const char *player; /* a prefab, or NULL */
    bool placed;
    TsVec at;                          /* the first player's feet, when `placed` */
    const TsProgress *progress;        /* of a game that goes on, or NULL */
    bool single_map;                   /* taking an exit wins */
    const char *bots[TS_MOST_PLAYERS]; /* brain files, for sim/bot.h */
} TsStart;

typedef struct TsContent {
    TsProject *project;
    TsAssets *assets; /* borrowed */
    TsEcsLayout layout;
    TsNames names; /* a path's name is its text relative to the project; see ts_content_path */

    TsMap *map;       /* NULL until one is loaded */
    bool borrows_map; /* and its collision */
    TsName map_name;
    TsBox bounds;
    TsCollisionMap *collision;
    TS_ARRAY(const TsLayer *) layers; /* all but groups, from back to front */
    TS_ARRAY(TsPlacement) placements;
    TS_ARRAY(TsArchetype *) archetypes;
    TsIndex placed_objects;      /* an object's id to its placement */
    const TsArchetype *settings; /* the singletons as they start */

    TsVariables globals; /* of the game and the map, by slot */
    double *global_starts;
    TsVariables of_players;
    TsVariables variables; /* these, and one of each name in any prefab or its brain */

    TsStart start; /* its progress is the one below, or NULL */
    TsProgress *past;
    TS_ARRAY(TsRecollection) recollections;
    int32_t arrival;                          /* the placement at which the players arrive, or -1 */
    const TsArchetype *bots[TS_MOST_PLAYERS]; /* each player as its bot sees it */

    uint64_t digest; /* of all that was loaded and can affect a result */

    /* For checks, which set these before loading. `on_mention` learns of each name, list of names
     * and path as it is read. With `goes_on`, a fault in the project's or the map's settings does
     * not end the loading, and no world may be made. */
    void (*on_mention)(void *observer, const TsMention *mention);
    void *observer;
    bool goes_on;
    bool is_browsing; /* files are being read only for the variables that they declare */

    /* The rest belongs to the loaders. */
    TsIndex resources;
    TS_ARRAY(void *) loaded;
    TsNameList wanted_prefabs;
    TsNameList tags, body_layers; /* a name's place is its bit */
    TsNameList wanted_dialogues;
    TS_ARRAY(TsMention) texts; /* that players read, for translators */
    bool is_sound;             /* the project's variables and camera are */
    char *root;
    TsArena arena;
    atomic_int references;
} TsContent;

/* Takes over the project. */
TsContent *ts_content_new(TsProject *project, TsAssets *assets);
TsContent *ts_content_ref(TsContent *content);
void ts_content_unref(TsContent *content);

/* Loads the map and all that it can spawn. `start` may be NULL. */
bool ts_content_load_map(TsContent *content, const char *path, const TsStart *start,
                         TsReport *report);

/* For editors, instead of that: a map and its collision that stay the caller's, with nothing placed
 * until it is asked for. Placing is false for an object that spawns nothing, or has an error. */
void ts_content_borrow_map(TsContent *content, TsMap *map, TsCollisionMap *collision);
bool ts_content_place_object(TsContent *content, const TsObject *object, TsReport *report);

/* Compiles a prefab on first use. NULL, without a report, when the project has none of that name.
 */
const TsArchetype *ts_content_load_prefab(TsContent *content, const char *name, TsReport *report);

/* Compiles any prefab file, and all that it can spawn. */
const TsArchetype *ts_content_load_prefab_file(TsContent *content, const char *path,
                                               TsReport *report);

/* Compiles a prefab or brain file that nothing need refer to, to learn its problems. */
bool ts_content_load_design(TsContent *content, const char *path, TsReport *report);

/* Compiles the project's variables, camera and every dialogue, to learn their problems. */
bool ts_content_load_project(TsContent *content, TsReport *report);

/* What was loaded under a name, or NULL. */
const TsArchetype *ts_content_prefab(const TsContent *content, TsName name);
const TsSheet *ts_content_sheet(const TsContent *content, TsName path);
const TsBrain *ts_content_brain(const TsContent *content, TsName path);
const TsShape *ts_content_polygon(const TsContent *content, TsName points);
const TsDialogue *ts_content_dialogue(const TsContent *content, TsName name);
const TsScript *ts_content_script(const TsContent *content, TsName path);
const TsLandmark *ts_content_landmark(const TsContent *content, uint32_t object_id);
const TsPath *ts_content_route(const TsContent *content, uint32_t object_id);

/* The point that lies that far along a route. */
TsVec ts_route_point(const TsPath *path, double distance);

/* The file that a path's name stands for, to free(). */
char *ts_content_path(const TsContent *content, TsName path);

/* A component's starting value, or NULL. */
void *ts_archetype_get(const TsContent *content, const TsArchetype *archetype,
                       TsComponent component);

/* The brain that it runs, or NULL. */
const TsBrain *ts_archetype_brain(const TsContent *content, const TsArchetype *archetype);

/* The size of its body, or zero. */
TsVec ts_archetype_size(const TsContent *content, const TsArchetype *archetype);

#endif
