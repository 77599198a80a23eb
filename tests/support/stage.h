/* Small levels for tests of the simulation, drawn as text with a character for each 32 px cell:
 *
 *     # solid    = one-way   H ladder   ^ hazard   ~ water   , swamp   i ice   B breakable
 *     / \ slopes of 45°      a b the two halves of a shallow slope that rises to the right
 *     S a slope of 63° that rises to the right     g glass, which stops all but sight
 *
 * The test's folder becomes a project, so prefabs and brains written there first are found. */
#ifndef TS_TESTS_SUPPORT_STAGE_H
#define TS_TESTS_SUPPORT_STAGE_H

#include "sim/runner.h"
#include "tests/support/test.h"

/* 40 cells wide. The ground of STAGE_FLAT is at y = 288, and STAGE_FIELD has none. */
#define STAGE_SKY "                                        |"
#define STAGE_ABOVE                                                                                \
    STAGE_SKY STAGE_SKY STAGE_SKY STAGE_SKY STAGE_SKY STAGE_SKY STAGE_SKY STAGE_SKY STAGE_SKY
#define STAGE_FLAT STAGE_ABOVE "########################################"
#define STAGE_FIELD STAGE_ABOVE STAGE_ABOVE "                                        "

/* Components for stage_actor. */
#define STAGE_FLYER "<body width='20' height='20'/><mover kind='top-down' speed='120'/>"
#define STAGE_RUNNER                                                                               \
    "<body width='20' height='20' gravity='2000'/><mover speed='120' jump-speed='500'/>"

typedef struct Stage {
    TsWorld *world;
    TsAssets *assets;
    TsCommands commands;
    TsReport report;
} Stage;

/* `inner` is what stands between the root's tags. `base` is the same of a prefab to extend. */
void stage_prefab(const char *name, const char *inner);
void stage_prefab_over(const char *name, const char *base, const char *inner);
void stage_brain(const char *name, const char *inner);

/* A prefab with these components, and a brain of the same name. */
void stage_actor(const char *name, const char *components, const char *brain);

/* Adds elements to the project. Call it before the level is opened. */
void stage_project(const char *inner);

/* An object whose feet are at (x, y). `overrides` is "component.field=value" items, divided by `;`.
 * The text lasts as long as the test. */
const char *stage_object(const char *prefab, const char *name, double x, double y,
                         const char *overrides);

/* Joins up to a NULL. */
const char *stage_join(const char *first, ...) __attribute__((sentinel));

/* Rows are divided by `|`. `map_attributes` is NULL for a finite orthogonal map. */
void stage_write_map(const char *rows, const char *objects, const char *map_attributes);

/* Without a world when the level is refused; the report then says why. */
Stage stage_try(uint64_t seed);

/* Writes the map and starts it, which must give no message. */
Stage stage_open(const char *rows, const char *objects);
void stage_close(Stage *stage);

void stage_hold(Stage *stage, TsStandardAction action, bool held);
void stage_step(Stage *stage, int ticks);

/* Holds an action for one step. */
void stage_tap(Stage *stage, TsStandardAction action);

/* Steps until the entity is in that state, and returns how many steps that took. */
int stage_await(Stage *stage, const char *name, const char *state, int most_ticks);

/* These fail the test when there is no such entity or component. */
TsEntity stage_entity(const Stage *stage, const char *name);
void *stage_component(const Stage *stage, const char *name, TsComponent component);
TsVec stage_feet(const Stage *stage, const char *name);
TsVec stage_velocity(const Stage *stage, const char *name);
double stage_health(const Stage *stage, const char *name);
const char *stage_state(const Stage *stage, const char *name);
bool stage_grounded(const Stage *stage, const char *name);

/* An expression as that entity's brain would read it. */
double stage_value(const Stage *stage, const char *name, const char *expression);

/* The living entities of a prefab, in the order of their slots; `found` may be NULL. */
size_t stage_count(const Stage *stage, const char *prefab, TsEntity *found, size_t room);

#define assert_near(value, expected) ck_assert_double_eq_tol(value, expected, 1e-4)
#define assert_value(stage, name, expression, expected)                                            \
    assert_near(stage_value(stage, name, expression), expected)
#define assert_state(stage, name, state) ck_assert_str_eq(stage_state(stage, name), state)

#endif
