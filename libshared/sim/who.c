/* Whom and what a name in a brain stands for. */
#include "sim/tables/tables.h"
#include "sim/values.h"
#include "sim/workspace.h"

const TsArchetype *ts_archetype_of(const TsWorld *world, TsEntity entity)
{
    return world->content->archetypes.items[COMPONENT(TsIdentity, TS_IDENTITY, entity)->archetype];
}

bool ts_is_gone(const TsWorld *world, TsEntity entity)
{
    const TsHealth *health = MAYBE(TsHealth, TS_HEALTH, entity);
    return !ts_ecs_alive(&world->ecs, entity) ||
           (health && health->current <= 0 && health->respawn == 0);
}

/* The living come before the dead. */
static TsEntity nearest_player(const TsWorld *world, TsEntity seeker)
{
    const TsVec *here = MAYBE(TsVec, TS_POSITION, seeker);
    TsEntity nearest = {0};
    double least = INFINITY;
    TS_EACH (player, ts_ecs_holders(&world->ecs, TS_PLAYER)) {
        double distance = here ? ts_vec_distance(*here, ts_position(world, player)) : 0;
        distance += ts_ecs_has(&world->ecs, player, TS_DEAD) ? 4 * TS_FARTHEST : 0;
        if (distance < least) {
            least = distance;
            nearest = player;
        }
    }
    return nearest;
}

static uint32_t object_of(const TsWorld *world, TsSubject subject, const TsWho *who)
{
    TsSpot spot;
    return who->kind == TS_WHO_VARIABLE &&
                   ts_spot_find(world, subject,
                                &(TsPlace){{TS_WHO_SELF}, .variable = who->variable}, &spot)
               ? (uint32_t)ts_spot_get(world, spot)
               : 0;
}

/* NULL for an object that spawns nothing. */
static const TsEntity *entity_of_object(const TsWorld *world, uint32_t id)
{
    const uint32_t *placement = id ? ts_index_find(&world->content->placed_objects, id) : NULL;
    return placement ? &world->placed.items[*placement] : NULL;
}

TsEntity ts_who_is(const TsWorld *world, TsSubject subject, const TsWho *who)
{
    const TsEntity *found = NULL;
    TsEcsMask mask = ts_ecs_mask(&world->ecs, subject.self);
    switch (who->kind) {
    case TS_WHO_SELF:
        return subject.self;
    case TS_WHO_OTHER:
        return subject.other;
    case TS_WHO_PLAYER:
        return nearest_player(world, subject.self);
    case TS_WHO_TARGET:
        found =
            mask & TS_BIT(TS_TARGET) ? &COMPONENT(TsTarget, TS_TARGET, subject.self)->entity : NULL;
        break;
    case TS_WHO_PARENT:
        found =
            mask & TS_BIT(TS_PARENT) ? &COMPONENT(TsParent, TS_PARENT, subject.self)->entity : NULL;
        break;
    case TS_WHO_OWNER:
        found = mask ? &COMPONENT(TsIdentity, TS_IDENTITY, subject.self)->owner : NULL;
        break;
    case TS_WHO_VARIABLE:
        found = entity_of_object(world, object_of(world, subject, who));
        break;
    default:
        if (who->kind >= TS_WHO_PLAYER_1 && who->kind < TS_WHO_HOME) {
            return ts_world_player(world, (int)who->kind - TS_WHO_PLAYER_1 + 1);
        }
    }
    return found ? *found : (TsEntity){0};
}

const TsLandmark *ts_who_landmark(const TsWorld *world, TsSubject subject, const TsWho *who)
{
    return ts_content_landmark(world->content, object_of(world, subject, who));
}

bool ts_who_locate(const TsWorld *world, TsSubject subject, const TsWho *who, TsVec *place)
{
    if (who->kind == TS_WHO_TARGET || who->kind == TS_WHO_AWAY) {
        const TsTarget *target = MAYBE(TsTarget, TS_TARGET, subject.self);
        *place = target ? target->seen_at : (TsVec){0, 0};
        return target && target->entity.generation;
    }
    if (who->kind == TS_WHO_HOME) {
        const TsIdentity *identity = MAYBE(TsIdentity, TS_IDENTITY, subject.self);
        *place = identity ? identity->home : (TsVec){0, 0};
        return identity != NULL;
    }
    uint32_t object = object_of(world, subject, who);
    const TsLandmark *landmark = ts_content_landmark(world->content, object);
    if (landmark && !entity_of_object(world, object)) {
        *place = ts_box_centre(landmark->box);
        return true;
    }
    const TsVec *position = MAYBE(TsVec, TS_POSITION, ts_who_is(world, subject, who));
    *place = position ? *position : (TsVec){0, 0};
    return position != NULL;
}

double ts_agent_read(const TsAgent *agent, const TsPlace *place)
{
    TsSpot spot;
    return ts_spot_find(agent->host, (TsSubject){agent->entity, agent->other}, place, &spot)
               ? ts_spot_get(agent->host, spot)
               : 0;
}

double ts_agent_distance(const TsAgent *agent, const TsWho *who)
{
    const TsVec *here = ts_ecs_get(agent->ecs, agent->entity, TS_POSITION);
    TsVec place;
    return here && ts_who_locate(agent->host, (TsSubject){agent->entity, agent->other}, who, &place)
               ? ts_vec_distance(*here, place)
               : TS_FARTHEST;
}
