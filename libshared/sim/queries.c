#include "sim/queries.h"

#include "sim/components.h"
#include "sim/vocabulary.h"

#define STILL (TS_BIT(TS_ASLEEP) | TS_BIT(TS_FROZEN))

static const TsEcsQuery QUERIES[TS_QUERY_COUNT] = {
    [TS_QUERY_DRIFTING] = {TS_BIT(TS_POSITION) | TS_BIT(TS_VELOCITY),
                           .none = STILL | TS_BIT(TS_BODY) | TS_BIT(TS_PARENT), .packed = true},
    [TS_QUERY_THINKING] = {TS_BIT(TS_BRAIN), .none = STILL},
    [TS_QUERY_STEERED] = {TS_BIT(TS_MOVER), .none = STILL | TS_BIT(TS_PARENT)},
    [TS_QUERY_FIXTURES] = {TS_BIT(TS_FIXTURE), .none = TS_BIT(TS_DEAD)},
    [TS_QUERY_STRIKING] = {TS_BIT(TS_HITBOX), .none = STILL | TS_BIT(TS_DEAD)},
    [TS_QUERY_EMITTING] = {TS_BIT(TS_EMITTER), .none = STILL | TS_BIT(TS_DEAD)},
    [TS_QUERY_ANIMATED] = {TS_BIT(TS_SPRITE), .none = STILL},
};

static const TsEcsCollector COLLECTORS[TS_COLLECTOR_COUNT] = {
    [TS_COLLECT_NEW_BODIES] = {.added = TS_BIT(TS_BODY), .changed = TS_BIT(TS_BODY)},
    [TS_COLLECT_CHANGED_HEALTH] = {.changed = TS_BIT(TS_HEALTH)},
    [TS_COLLECT_VANISHED] = {.removed = TS_BIT(TS_IDENTITY)},
};

void ts_sim_layout(TsEcsLayout *layout)
{
    *layout =
        (TsEcsLayout){TS_COMPONENT_COUNT,          TS_QUERY_COUNT,     TS_COLLECTOR_COUNT,
                      .singletons = TS_SINGLETONS, .queries = QUERIES, .collectors = COLLECTORS};
    for (size_t i = 0; i < TS_COMPONENT_COUNT; i++) {
        layout->sizes[i] = TS_VOCABULARY.components[i]->schema.size;
    }
}
