/* Static bodies and platforms, which other bodies meet as they meet the map. */
#include "sim/look.h"
#include "sim/systems/systems.h"

static void add_fixture(TsWorld *world, TsEntity entity, TsVec from)
{
    const TsBody *body = COMPONENT(TsBody, TS_BODY, entity);
    TsVec at = ts_position(world, entity);
    if (body->solid) {
        TsFixture fixture = {.at = at,
                             .moved = ts_vec_sub(at, from),
                             .entity = entity,
                             .family = ts_family_root(world, entity),
                             .material = (TsMaterialId)body->material,
                             .layer = body->layer,
                             .mask = body->mask};
        ts_body_shape(world->content, body, COMPONENT(TsPose, TS_POSE, entity), &fixture.shape);
        ts_array_push(&world->work->space.fixtures, fixture);
    }
}

void ts_survey_space(TsWorld *world)
{
    ts_space_begin(&world->work->space, world->content->collision, &world->tiles);
    TS_EACH (entity, ts_ecs_query(&world->ecs, TS_QUERY_FIXTURES)) {
        add_fixture(world, entity, ts_position(world, entity));
    }
    ts_space_finish(&world->work->space);
}

bool ts_is_platform(const TsWorld *world, TsEntity entity)
{
    return ts_ecs_has(&world->ecs, entity, TS_FIXTURE) &&
           COMPONENT(TsBody, TS_BODY, entity)->kind == TS_BODY_PLATFORM;
}

static void move_platform(TsWorld *world, TsEntity entity)
{
    TsEcsMask mask = ts_ecs_mask(&world->ecs, entity);
    TsVec *position = COMPONENT(TsVec, TS_POSITION, entity);
    if (mask & TS_BIT(TS_PARENT)) {
        ts_carry_child(world, entity);
    } else if (!(mask & (TS_BIT(TS_ASLEEP) | TS_BIT(TS_FROZEN)))) {
        *position =
            ts_vec_along(*position, *COMPONENT(TsVec, TS_VELOCITY, entity), TS_STEP_SECONDS);
    }
}

/* Those that are children go second, to where their parents have gone. */
void ts_move_platforms(TsWorld *world)
{
    ts_space_begin(&world->work->space, world->content->collision, &world->tiles);
    for (int children = 0; children < 2; children++) {
        TS_EACH (entity, ts_ecs_query(&world->ecs, TS_QUERY_FIXTURES)) {
            TsVec from = ts_position(world, entity);
            if (ts_ecs_has(&world->ecs, entity, TS_PARENT) != children) {
                continue;
            }
            if (ts_is_platform(world, entity)) {
                move_platform(world, entity);
            }
            add_fixture(world, entity, from);
        }
    }
    ts_space_finish(&world->work->space);
}
