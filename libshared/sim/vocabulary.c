#include "sim/vocabulary.h"

#include "brain/composites.h"
#include "sim/nodes/nodes.h"
#include "sim/tables/tables.h"

static const TsComponentKind *const COMPONENTS[TS_COMPONENT_COUNT] = {
    [TS_POSITION] = &TS_POSITION_KIND, [TS_VELOCITY] = &TS_VELOCITY_KIND,
    [TS_POSE] = &TS_POSE_KIND,         [TS_IDENTITY] = &TS_IDENTITY_KIND,
    [TS_TAGS] = &TS_TAGS_KIND,         [TS_TEAM] = &TS_TEAM_KIND,
    [TS_PLAYER] = &TS_PLAYER_KIND,     [TS_BODY] = &TS_BODY_KIND,
    [TS_MOVER] = &TS_MOVER_KIND,       [TS_INTENT] = &TS_INTENT_KIND,
    [TS_HEALTH] = &TS_HEALTH_KIND,     [TS_HITBOX] = &TS_HITBOX_KIND,
    [TS_HURTBOX] = &TS_HURTBOX_KIND,   [TS_SHOT] = &TS_SHOT_KIND,
    [TS_EMITTER] = &TS_EMITTER_KIND,   [TS_LIFETIME] = &TS_LIFETIME_KIND,
    [TS_SLEEP] = &TS_SLEEP_KIND,       [TS_PARENT] = &TS_PARENT_KIND,
    [TS_SPRITE] = &TS_SPRITE_KIND,     [TS_BRAIN] = &TS_BRAIN_KIND,
    [TS_TARGET] = &TS_TARGET_KIND,     [TS_FROZEN] = &TS_FROZEN_KIND,
    [TS_ASLEEP] = &TS_ASLEEP_KIND,     [TS_DEAD] = &TS_DEAD_KIND,
    [TS_FIXTURE] = &TS_FIXTURE_KIND,   [TS_GAME] = &TS_GAME_KIND,
    [TS_CAMERA] = &TS_CAMERA_KIND,
};

static const TsNodeGroup *const NODES[] = {&TS_COMPOSITE_NODES, &TS_SENSE_NODES, &TS_MOVEMENT_NODES,
                                           &TS_COMBAT_NODES, &TS_EFFECT_NODES};

const TsRegistry TS_VOCABULARY = {COMPONENTS, TS_COUNT(COMPONENTS), NODES, TS_COUNT(NODES)};
