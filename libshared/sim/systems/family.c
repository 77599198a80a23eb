/* Children go where their parents go. */
#include "sim/look.h"
#include "sim/systems/systems.h"

TsEntity ts_family_root(const TsWorld *world, TsEntity entity)
{
    for (const TsParent *link = NULL; (link = MAYBE(TsParent, TS_PARENT, entity));) {
        entity = link->entity;
    }
    return entity;
}

void ts_carry_child(TsWorld *world, TsEntity child)
{
    const TsParent *link = COMPONENT(TsParent, TS_PARENT, child);
    const TsPose *lead = MAYBE(TsPose, TS_POSE, link->entity);
    if (!lead) {
        return;
    }
    *COMPONENT(TsVec, TS_POSITION, child) =
        ts_vec_add(ts_position(world, link->entity),
                   ts_look_socket(world, link->entity, link->socket, (TsVec){link->x, link->y}));
    ts_pose_follow(COMPONENT(TsPose, TS_POSE, child), link, lead);
}

/* One pass for each generation, so that a parent is in place before its children. */
static void carry_all(TsWorld *world, bool with_platforms)
{
    for (int32_t depth = 0, deepest = 0; depth <= deepest; depth++) {
        TS_EACH (child, ts_ecs_holders(&world->ecs, TS_PARENT)) {
            const TsParent *link = COMPONENT(TsParent, TS_PARENT, child);
            deepest = link->depth > deepest ? link->depth : deepest;
            if (link->depth == depth && (with_platforms || !ts_is_platform(world, child))) {
                ts_carry_child(world, child);
            }
        }
    }
}

void ts_place_children(TsWorld *world)
{
    carry_all(world, true);
}

/* Platforms have moved before the bodies, in order to carry them. */
void ts_carry_children(TsWorld *world)
{
    carry_all(world, false);
}

void ts_remove_orphans(TsWorld *world)
{
    TS_EACH (child, ts_ecs_holders(&world->ecs, TS_PARENT)) {
        if (!ts_ecs_alive(&world->ecs, ts_family_root(world, child))) {
            ts_ecs_destroy(&world->ecs, child);
        }
    }
}
