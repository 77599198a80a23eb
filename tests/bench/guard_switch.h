/* The standard guard's brain, written by hand in C, as the other side of the brain benchmark. */
#ifndef TS_TESTS_BENCH_GUARD_SWITCH_H
#define TS_TESTS_BENCH_GUARD_SWITCH_H

#include "sim/systems/systems.h"

typedef enum GuardState {
    PATROL,
    CHASE,
    ATTACK,
    RETURN,
    FLEE,
    HURT,
    DEAD,
    GUARD_STATES
} GuardState;

extern const char *const GUARD_STATE_NAMES[GUARD_STATES];

typedef struct Guard {
    TsEntity entity;
    uint8_t state, resting;
    int8_t side; /* of home that it walks to; 0 before it has chosen */
    bool striking;
    uint32_t ticks; /* in the state */
} Guard;

typedef struct Guards {
    TsWorld *world;
    Guard *items;
    size_t count;
    const uint32_t *by_index; /* an entity's place among them, plus one */
    const TsEntity *seen;     /* whom each entity sees in this step */
    TsName idle, walk, chase, attack, hurt, dead;
} Guards;

void guards_think(Guards *guards);
void guards_react(Guards *guards);

#endif
