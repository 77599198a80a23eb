/* A small world around one entity, in which the editor lets the game's own code show what that
 * entity would do. It has content of its own, so it outlives changes of the project. Unless it is
 * asked for, no brain thinks in it, and so no script runs. */
#ifndef TS_EDITOR_DOCUMENT_REHEARSAL_H
#define TS_EDITOR_DOCUMENT_REHEARSAL_H

#include "brain/agent.h"
#include "editor/document/workbench.h"
#include "sim/world.h"

/* Its fields may be read, and the world may be stepped and changed. */
typedef struct TsRehearsal {
    TsWorld *world;
    TsEntity entity;
    const TsArchetype *archetype;
    const TsBrain *brain; /* the entity's, whether or not it thinks; or NULL */
    bool has_floor;
    TsMap *own_map;
    TsCollisionMap *own_collision;
} TsRehearsal;

/* An object alone on its map, which must not change meanwhile. NULL unless it spawns something. */
TsRehearsal *ts_rehearsal_of_object(TsWorkbench *workbench, TsMap *map, TsCollisionMap *collision,
                                    const TsObject *object);

/* A prefab with its feet at (0, 0), on a floor if it or anything that it sends out can fall. */
TsRehearsal *ts_rehearsal_of_prefab(TsWorkbench *workbench, const char *path, bool thinks,
                                    TsReport *report);

void ts_rehearsal_free(TsRehearsal *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsRehearsal, ts_rehearsal_free)

/* NULL when the entity lacks it, or is gone. */
void *ts_rehearsal_get(const TsRehearsal *self, TsComponent component);

/* For running or asking single nodes of the brain. False when there is none. */
bool ts_rehearsal_agent(const TsRehearsal *self, TsAgent *agent);

typedef enum TsRangeKind { TS_RANGE_SIGHT, TS_RANGE_SENSE, TS_RANGE_PATROL } TsRangeKind;

/* A distance in the brain, with its expression worked out for this entity. */
typedef struct TsRange {
    TsRangeKind kind;
    const TsNode *node;
    const TsField *field;
    double radius, cone;
} TsRange;

/* Of TsRange, in the order of the brain's nodes. */
GArray *ts_rehearsal_ranges(const TsRehearsal *self);

/* Whether two would be drawn as one. */
bool ts_ranges_coincide(const TsRange *a, const TsRange *b);

/* The line that a <patrol> follows. NULL without one, and for any other node. */
const TsPath *ts_rehearsal_route(const TsRehearsal *self, const TsNode *node);

#endif
