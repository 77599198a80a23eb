/* The cached queries and the collectors that the systems use. */
#ifndef TS_SIM_QUERIES_H
#define TS_SIM_QUERIES_H

#include "ecs/ecs.h"

/* None of them holds an entity that is asleep or frozen, unless it says so. */
typedef enum TsQuery {
    TS_QUERY_DRIFTING, /* packed: position and velocity, without a body */
    TS_QUERY_THINKING,
    TS_QUERY_STEERED,
    TS_QUERY_FIXTURES, /* also asleep or frozen */
    TS_QUERY_STRIKING,
    TS_QUERY_EMITTING,
    TS_QUERY_ANIMATED,
    TS_QUERY_COUNT,
} TsQuery;

typedef enum TsCollector {
    TS_COLLECT_NEW_BODIES,
    TS_COLLECT_CHANGED_HEALTH,
    TS_COLLECT_VANISHED,
    TS_COLLECTOR_COUNT,
} TsCollector;

void ts_sim_layout(TsEcsLayout *layout);

#endif
