/* Sends out shots, drops and waves. */
#include "base/limits.h"
#include "sim/look.h"
#include "sim/senses.h"
#include "sim/spawn.h"
#include "sim/systems/systems.h"

static double aim_of(TsWorld *world, TsEntity source, const TsVolley *volley, TsVec muzzle)
{
    if (volley->aim == TS_AIM_FIXED) {
        return 0;
    }
    if (volley->aim == TS_AIM_POSE) {
        return COMPONENT(TsPose, TS_POSE, source)->aim;
    }
    TsEntity quarry = {0};
    if (volley->aim == TS_AIM_TARGET) {
        const TsTarget *target = MAYBE(TsTarget, TS_TARGET, source);
        quarry = target && ts_is_about(world, target->entity)
                     ? target->entity
                     : ts_find_nearest(world, source, &(TsSearch){volley->at});
    }
    return ts_vec_angle(quarry.generation ? ts_vec_sub(ts_position(world, quarry), muzzle)
                                          : ts_look_forward(world, source).x);
}

/* A gun that pokes through a wall must not shoot from behind it. */
static TsVec muzzle_of(TsWorld *world, TsEntity source, const TsVolley *volley,
                       const TsArchetype *archetype)
{
    TsVec centre = ts_position(world, source);
    TsVec reach = ts_look_socket(world, source, volley->socket, (TsVec){volley->x, volley->y});
    const TsBody *body = ts_archetype_get(world->content, archetype, TS_BODY);
    if (!(archetype->mask & TS_BIT(TS_SHOT)) || volley->attached || ts_vec_is_zero(reach)) {
        return ts_vec_add(centre, reach);
    }
    TsFilter filter = ts_body_filter(source, body);
    filter.spared = ts_culprit(world, source);
    TsShape shape;
    ts_body_shape(world->content, body, ts_archetype_get(world->content, archetype, TS_POSE),
                  &shape);
    TsHit wall;
    bool blocked = ts_space_cast(&world->work->space, &filter, &shape, centre, reach, &wall);
    return ts_vec_along(centre, reach, blocked ? wall.impact.fraction : 1);
}

static double place_in_fan(const TsVolley *volley, int32_t index)
{
    if (volley->spread >= 360) {
        return 360.0 * index / volley->count;
    }
    return volley->count > 1 ? volley->spread * ((double)index / (volley->count - 1) - 0.5) : 0;
}

static TsEntity launch(TsWorld *world, TsSpawn spawn, const TsVolley *volley, double angle)
{
    const TsMover *mover = ts_archetype_get(world->content, spawn.archetype, TS_MOVER);
    bool flies = mover && mover->kind == TS_MOVER_BALLISTIC;
    double speed = volley->speed == 0 && flies ? mover->speed : volley->speed;
    TsVec velocity = ts_vec_scale(ts_vec_from_angle(angle), speed);
    TsPose pose = *(const TsPose *)ts_archetype_get(world->content, spawn.archetype, TS_POSE);
    pose.aim = ts_angle_wrap(angle);
    if (mover && (mover->turns || mover->kind == TS_MOVER_TANK)) {
        pose.angle = pose.aim;
    } else {
        pose.facing = fabs(pose.aim) > 90;
    }
    spawn.pose = &pose;
    spawn.velocity = speed > 0 ? &velocity : NULL;
    return ts_spawn(world, &spawn);
}

int32_t ts_fire_volley(TsWorld *world, TsEntity source, const TsVolley *volley, double turn,
                       int32_t most)
{
    const TsArchetype *archetype = ts_content_prefab(world->content, volley->prefab);
    const TsParent *above = MAYBE(TsParent, TS_PARENT, source);
    TsParent link = {volley->socket, TS_TURN_WITH_PARENT,         volley->x, volley->y,
                     source,         above ? above->depth + 1 : 0};
    if (!archetype || (volley->attached && link.depth >= TS_LIMIT_NESTING)) {
        return 0;
    }
    const TsSprite *sprite = MAYBE(TsSprite, TS_SPRITE, source);
    const TsTeam *team = MAYBE(TsTeam, TS_TEAM, ts_family_root(world, source));
    TsSpawn spawn = {archetype,
                     muzzle_of(world, source, volley, archetype),
                     .layer = sprite ? sprite->layer : -1,
                     .owner = source,
                     .team = team ? team->name : 0,
                     .parent = volley->attached ? &link : NULL};
    double mirror =
        volley->aim == TS_AIM_FIXED ? 1 : ts_facing_sign(COMPONENT(TsPose, TS_POSE, source));
    double middle = aim_of(world, source, volley, spawn.position) + (volley->angle + turn) * mirror;
    int32_t sent = 0;
    for (; sent < volley->count && sent < most; sent++) {
        double error = volley->scatter > 0
                           ? ts_random_between(&ts_world_game(world)->random, -volley->scatter / 2,
                                               volley->scatter / 2)
                           : 0;
        if (!launch(world, spawn, volley, middle + place_in_fan(volley, sent) + error).generation) {
            break;
        }
    }
    return sent;
}

void ts_emit_on_death(TsWorld *world, TsEntity entity)
{
    TsEmitter *emitter = MAYBE(TsEmitter, TS_EMITTER, entity);
    if (emitter && emitter->trigger == TS_TRIGGER_DEATH && !emitter->started) {
        emitter->started = true;
        emitter->emitted = ts_fire_volley(world, entity, &emitter->volley, 0, INT32_MAX);
    }
}

void ts_vanish(TsWorld *world, TsEntity entity)
{
    ts_emit_on_death(world, entity);
    ts_ecs_destroy(&world->ecs, entity);
}

static uint64_t key_of(TsEntity entity)
{
    return (uint64_t)entity.generation << 32 | entity.index;
}

/* Counted for all owners at once, and only in steps in which an emitter asks. */
static int32_t brood_of(TsWorld *world, TsEntity owner)
{
    TsIndex *broods = &world->work->broods;
    if (!world->work->broods_ready) {
        world->work->broods_ready = true;
        ts_index_clear(broods);
        TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_IDENTITY)) {
            TsEntity of = COMPONENT(TsIdentity, TS_IDENTITY, entity)->owner;
            const TsEmitter *emitter = MAYBE(TsEmitter, TS_EMITTER, of);
            const TsHealth *health = MAYBE(TsHealth, TS_HEALTH, entity);
            uint32_t archetype = COMPONENT(TsIdentity, TS_IDENTITY, entity)->archetype;
            if (emitter &&
                world->content->archetypes.items[archetype]->prefab == emitter->volley.prefab &&
                (!health || health->current > 0 || health->respawn > 0)) {
                const uint32_t *count = ts_index_find(broods, key_of(of));
                ts_index_set(broods, key_of(of), count ? *count + 1 : 1);
            }
        }
    }
    const uint32_t *count = ts_index_find(broods, key_of(owner));
    return count ? (int32_t)*count : 0;
}

static bool is_triggered(const TsWorld *world, TsEntity entity, const TsEmitter *emitter)
{
    if (emitter->trigger != TS_TRIGGER_ACTION) {
        return emitter->trigger == TS_TRIGGER_ALWAYS;
    }
    const TsIntent *intent = MAYBE(TsIntent, TS_INTENT, ts_family_root(world, entity));
    return intent && emitter->action && intent->held >> (emitter->action - 1) & 1;
}

static int32_t allowance(TsWorld *world, TsEntity entity, const TsEmitter *emitter)
{
    int32_t most = (emitter->total ? emitter->total : INT32_MAX) - emitter->emitted;
    int32_t room =
        emitter->most_alive && most > 0 ? emitter->most_alive - brood_of(world, entity) : most;
    return room < most ? room : most;
}

static void run_emitter(TsWorld *world, TsEntity entity, TsEmitter *emitter)
{
    if (!emitter->started) {
        emitter->started = true;
        emitter->wait = ts_ticks(emitter->delay) + 1;
    }
    ts_count_down(&emitter->wait);
    if (emitter->wait || !(emitter->burst_left || is_triggered(world, entity, emitter))) {
        return;
    }
    int32_t most = allowance(world, entity, emitter);
    if (most <= 0) {
        return;
    }
    emitter->emitted += ts_fire_volley(world, entity, &emitter->volley, emitter->turned, most);
    emitter->turned = ts_angle_wrap(emitter->turned + emitter->spin);
    emitter->burst_left = (emitter->burst_left ? emitter->burst_left : emitter->burst) - 1;
    emitter->wait = ts_ticks(emitter->burst_left ? emitter->burst_gap : emitter->cooldown);
}

void ts_run_emitters(TsWorld *world)
{
    world->work->broods_ready = false;
    TS_EACH (entity, ts_ecs_query(&world->ecs, TS_QUERY_EMITTING)) {
        TsEmitter *emitter = COMPONENT(TsEmitter, TS_EMITTER, entity);
        if (emitter->trigger != TS_TRIGGER_DEATH &&
            !ts_ecs_has(&world->ecs, ts_family_root(world, entity), TS_DEAD)) {
            run_emitter(world, entity, emitter);
        }
    }
}
