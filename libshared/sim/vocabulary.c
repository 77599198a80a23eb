#include "sim/vocabulary.h"

#include "brain/composites.h"
#include "sim/nodes/nodes.h"
#include "sim/tables/tables.h"

#define KIND(component) [component] = &component##_KIND

static const TsComponentKind *const COMPONENTS[TS_COMPONENT_COUNT] = {
    KIND(TS_POSITION), KIND(TS_VELOCITY), KIND(TS_POSE),    KIND(TS_IDENTITY), KIND(TS_TAGS),
    KIND(TS_TEAM),     KIND(TS_PLAYER),   KIND(TS_BODY),    KIND(TS_MOVER),    KIND(TS_INTENT),
    KIND(TS_HEALTH),   KIND(TS_HITBOX),   KIND(TS_HURTBOX), KIND(TS_SHOT),     KIND(TS_EMITTER),
    KIND(TS_LIFETIME), KIND(TS_SLEEP),    KIND(TS_PARENT),  KIND(TS_SPRITE),   KIND(TS_BRAIN),
    KIND(TS_TARGET),   KIND(TS_FROZEN),   KIND(TS_ASLEEP),  KIND(TS_DEAD),     KIND(TS_FIXTURE),
    KIND(TS_GAME),     KIND(TS_CAMERA),
};

static const TsNodeGroup *const NODES[] = {&TS_COMPOSITE_NODES, &TS_SENSE_NODES, &TS_MOVEMENT_NODES,
                                           &TS_COMBAT_NODES, &TS_EFFECT_NODES};

const TsRegistry TS_VOCABULARY = {COMPONENTS, TS_COUNT(COMPONENTS), NODES, TS_COUNT(NODES)};
