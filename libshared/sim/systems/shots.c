/* Guides shots, and ends them. sim/systems/hits.c finds what they hit. */
#include "sim/senses.h"
#include "sim/systems/systems.h"

static void home_in(TsWorld *world, TsEntity entity, TsShot *shot)
{
    if (!ts_is_about(world, shot->quarry)) {
        shot->quarry = ts_find_nearest(world, entity, &(TsSearch){shot->seeks, .foes = true});
    }
    if (!shot->quarry.generation) {
        return;
    }
    TsVec *velocity = COMPONENT(TsVec, TS_VELOCITY, entity);
    TsVec way = ts_vec_sub(ts_position(world, shot->quarry), ts_position(world, entity));
    double off = ts_vec_angle((TsVec){ts_vec_dot(*velocity, way), ts_vec_cross(*velocity, way)});
    double most = shot->homing * TS_STEP_SECONDS;
    *velocity = ts_vec_rotate(*velocity, ts_vec_from_angle(ts_clamp(off, -most, most)));
}

void ts_guide_shots(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_SHOT)) {
        TsShot *shot = COMPONENT(TsShot, TS_SHOT, entity);
        shot->last = ts_position(world, entity);
        if (shot->homing > 0 && !ts_ecs_has(&world->ecs, entity, TS_FROZEN)) {
            home_in(world, entity, shot);
        }
    }
}

void ts_shot_struck(TsWorld *world, TsEntity entity, const TsHit *hit)
{
    TsShot *shot = COMPONENT(TsShot, TS_SHOT, entity);
    if (COMPONENT(TsHitbox, TS_HITBOX, entity)->breaks_tiles) {
        ts_break_tile(world, &hit->piece);
    }
    if (shot->ricochets == 0) {
        shot->spent = true;
        return;
    }
    shot->ricochets--;
    TsVec *velocity = COMPONENT(TsVec, TS_VELOCITY, entity);
    TsVec normal = hit->impact.normal;
    double bounce = COMPONENT(TsBody, TS_BODY, entity)->bounce;
    *velocity =
        ts_vec_along(*velocity, normal,
                     -(1 + (bounce > 0 ? bounce : 1)) * ts_min(ts_vec_dot(*velocity, normal), 0));
}

void ts_spend_shots(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_SHOT)) {
        TsShot *shot = COMPONENT(TsShot, TS_SHOT, entity);
        shot->travelled += ts_vec_distance(ts_position(world, entity), shot->last);
        shot->spent = shot->spent || shot->travelled >= shot->range - TS_SLOP;
        if (!shot->spent) {
            continue;
        }
        if (shot->splash > 0) {
            ts_splash(world, entity);
        }
        ts_vanish(world, entity);
    }
}
