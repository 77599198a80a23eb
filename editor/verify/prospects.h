/* All that may ever happen on a map, worked out from its brains without playing it. Starting from
 * what is placed, it follows each state, node, signal, variable and spawned prefab that it cannot
 * rule out, until nothing more turns up. It knows nothing of distances or walls, so what it finds
 * possible may not be, but what it does not find cannot happen. */
#ifndef TS_EDITOR_VERIFY_PROSPECTS_H
#define TS_EDITOR_VERIFY_PROSPECTS_H

#include "brain/brain.h"
#include "editor/verify/range.h"
#include "sim/content.h"

/* What players may bring from one map to the next. A zeroed one is empty. */
typedef struct TsBaggage {
    TsRanges values;
    TsTable players; /* the names of their prefabs */
} TsBaggage;

typedef enum TsLackKind {
    TS_LACKS_NOTHING,
    TS_LACKS_SIGNAL,
    TS_LACKS_TAG,
    TS_LACKS_VALUE
} TsLackKind;

/* What a brain waits for in vain. Of several, that of the last kind. */
typedef struct TsLack {
    TsLackKind kind;
    const char *name;
} TsLack;

/* Stands for all entities of an archetype, or for one door. */
typedef struct TsActor {
    const TsArchetype *archetype;
    uint32_t object; /* the first that places it, or 0 */
    bool is_door;    /* a solid fixture whose brain can take it out of the way */
    bool opens, wins, leaves, leads_nowhere;
    TsLack lack;

    /* The rest is private. */
    TsRanges changes; /* that it makes to its own variables */
    TS_ARRAY(const TsState *) states;
} TsActor;

typedef struct TsWayOut {
    TsName map;
    bool names_arrival;
    const TsActor *actor;
} TsWayOut;

typedef struct TsProspects {
    TsContent *content;
    TS_ARRAY(TsActor *) actors;
    TS_ARRAY(TsWayOut) ways_out;
    bool leads_anywhere; /* only play can tell which map is next */
    bool may_lose;

    /* The rest is private. */
    TsIndex cast;     /* the archetypes that have actors */
    TsRanges values;  /* that any holder of a variable may have */
    TsRanges imposed; /* on an entity by another */
    TsIndex signals;  /* by name and object, where 0 is any */
    uint64_t tags;
    bool changes_anything, has_grown;
} TsProspects;

/* `content` has its map, and must outlive the result. The players' prefabs are loaded into it. */
TsProspects *ts_prospects_new(TsContent *content, const TsBaggage *baggage);
void ts_prospects_free(TsProspects *self);

/* Adds what may leave the map, and tells whether any of that is new. */
bool ts_prospects_pack(const TsProspects *prospects, TsBaggage *baggage);

void ts_baggage_free(TsBaggage *baggage);

#endif
