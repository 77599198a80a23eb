/* Damage, death and coming back. */
#include "map/map.h"
#include "sim/systems/systems.h"

enum { FLASH_TICKS = 6, STAGGER_TICKS = 18, HARM_TICKS = 30 };

/* An infinite map has no bottom edge, so there a fall ends this far below its lowest tile. */
#define ABYSS 2048.0

static void knock(TsWorld *world, TsEntity victim, TsVec knock_back)
{
    const TsBody *body = MAYBE(TsBody, TS_BODY, victim);
    if (!body || body->kind != TS_BODY_DYNAMIC || ts_vec_length(knock_back) / body->mass < 1) {
        return;
    }
    TsVec *velocity = COMPONENT(TsVec, TS_VELOCITY, victim);
    TsMover *mover = MAYBE(TsMover, TS_MOVER, victim);
    if (mover && mover->kind <= TS_MOVER_TANK) {
        *velocity = (TsVec){0, mover->kind == TS_MOVER_PLATFORM ? velocity->y : 0};
        mover->staggered = STAGGER_TICKS;
    }
    *velocity = ts_vec_along(*velocity, knock_back, 1 / body->mass);
}

static void set_health(TsWorld *world, TsEntity entity, double value)
{
    TsHealth *health = COMPONENT(TsHealth, TS_HEALTH, entity);
    health->current = ts_clamp(value, 0, health->max);
    ts_ecs_changed(&world->ecs, entity, TS_HEALTH);
}

bool ts_damage(TsWorld *world, TsEntity victim, TsBlow blow)
{
    TsHealth *health = MAYBE(TsHealth, TS_HEALTH, victim);
    if (!health || health->current <= 0 || health->invulnerable || health->shields ||
        health->grace_left) {
        return false;
    }
    set_health(world, victim, health->current - blow.damage);
    health->grace_left = ts_ticks(health->grace);
    health->attacker = blow.attacker;
    knock(world, victim, blow.knock_back);
    TsSprite *sprite = MAYBE(TsSprite, TS_SPRITE, victim);
    if (sprite) {
        sprite->flash = FLASH_TICKS;
    }
    if (health->current > 0) {
        ts_raise(world, victim, TS_ON_DAMAGED, blow.attacker, 0);
    }
    return true;
}

void ts_heal(TsWorld *world, TsEntity entity, double amount)
{
    const TsHealth *health = MAYBE(TsHealth, TS_HEALTH, entity);
    if (health && health->current > 0) {
        set_health(world, entity, health->current + amount);
    }
}

void ts_perish(TsWorld *world, TsEntity entity)
{
    TsHealth *health = MAYBE(TsHealth, TS_HEALTH, entity);
    if (!health) {
        ts_vanish(world, entity);
    } else if (health->current > 0) {
        health->attacker = (TsEntity){0};
        set_health(world, entity, 0);
    }
}

void ts_meet_fate(TsWorld *world, TsEntity entity, const TsBody *body)
{
    const TsContent *content = world->content;
    double bottom = content->bounds.max.y + (content->map->infinite ? ABYSS : 0);
    if ((body->footing.sides & TS_SIDE_CRUSHED) ||
        (body->gravity > 0 && ts_position(world, entity).y - body->height / 2 > bottom)) {
        ts_perish(world, entity);
    }
}

void ts_suffer_hazards(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_HEALTH)) {
        TsHealth *health = COMPONENT(TsHealth, TS_HEALTH, entity);
        const TsBody *body = MAYBE(TsBody, TS_BODY, entity);
        ts_count_down(&health->grace_left);
        ts_count_down(&health->harm_wait);
        if (body && body->footing.harm && !health->harm_wait && ts_is_about(world, entity)) {
            double damage = ts_space_material(&world->work->space, body->footing.harm)->damage;
            health->harm_wait =
                ts_damage(world, entity, (TsBlow){.damage = damage}) ? HARM_TICKS : 0;
        }
    }
}

void ts_bury(TsWorld *world)
{
    for (size_t i = 0; i < world->work->collected.count; i++) {
        TsEntity entity = world->work->collected.items[i];
        const TsHealth *health = MAYBE(TsHealth, TS_HEALTH, entity);
        if (health && health->current <= 0 && !ts_ecs_has(&world->ecs, entity, TS_DEAD)) {
            ts_ecs_add(&world->ecs, entity, TS_DEAD, NULL);
            ts_raise(world, entity, TS_ON_DIED, health->attacker, 0);
            ts_emit_on_death(world, entity);
        }
    }
}

void ts_revive(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_DEAD)) {
        TsHealth *health = COMPONENT(TsHealth, TS_HEALTH, entity);
        health->dead_for += health->dead_for < INT32_MAX;
        if (health->respawn > 0) {
            if (health->dead_for >= ts_ticks(health->respawn)) {
                ts_come_back(world, entity);
            }
        } else if (health->dead_for >= ts_ticks(health->linger) &&
                   !ts_ecs_has(&world->ecs, entity, TS_PLAYER)) {
            ts_ecs_destroy(&world->ecs, entity);
        }
    }
}
