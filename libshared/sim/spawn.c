#include "sim/spawn.h"

#include "base/i18n.h"
#include "map/map.h"
#include "sim/enemies.h"
#include "sim/look.h"
#include "sim/systems/systems.h"

/* An entity's components before it exists. It lies in the workspace, so there is one at a time. */
typedef struct Draft {
    const TsEcsLayout *layout;
    TsEcsMask mask;
    char *bundle;
} Draft;

static void *part(const Draft *draft, TsComponent component)
{
    return draft->mask & TS_BIT(component)
               ? draft->bundle + ts_ecs_bundle_offset(draft->layout, draft->mask, component)
               : NULL;
}

static Draft copy_archetype(TsWorld *world, const TsArchetype *archetype, const TsParent *parent)
{
    const TsEcsLayout *layout = &world->content->layout;
    Draft draft = {layout, archetype->mask | (parent ? TS_BIT(TS_PARENT) : 0)};
    size_t size = ts_ecs_bundle_size(layout, draft.mask);
    ts_array_reserve(&world->work->bundle, size / sizeof(uint64_t));
    draft.bundle = (char *)world->work->bundle.items;

    size_t before = ts_ecs_bundle_offset(layout, archetype->mask, TS_PARENT);
    size_t after = ts_ecs_bundle_size(layout, archetype->mask) - before;
    memcpy(draft.bundle, archetype->bundle, before);
    memcpy(draft.bundle + size - after, (const char *)archetype->bundle + before, after);
    if (parent) {
        *(TsParent *)part(&draft, TS_PARENT) = *parent;
    }
    return draft;
}

static Draft make_draft(TsWorld *world, const TsSpawn *spawn)
{
    Draft draft = copy_archetype(world, spawn->archetype, spawn->parent);
    *(TsVec *)part(&draft, TS_POSITION) = spawn->position;
    *(TsIdentity *)part(&draft, TS_IDENTITY) =
        (TsIdentity){spawn->name, spawn->archetype->index, spawn->owner, spawn->position};
    TsPose *pose = part(&draft, TS_POSE);
    *pose = spawn->pose ? *spawn->pose : ts_pose_at_start(*pose);
    TsVec *velocity = part(&draft, TS_VELOCITY);
    if (velocity && spawn->velocity) {
        *velocity = *spawn->velocity;
    }
    TsTeam *team = part(&draft, TS_TEAM);
    if (team && !team->name) {
        team->name = spawn->team;
    }
    TsHealth *health = part(&draft, TS_HEALTH);
    if (health) {
        health->current = health->current > 0 ? ts_min(health->current, health->max) : health->max;
    }
    TsShot *shot = part(&draft, TS_SHOT);
    if (shot) {
        shot->shooter = ts_culprit(world, spawn->owner);
    }
    TsSprite *sprite = part(&draft, TS_SPRITE);
    if (sprite) {
        sprite->frame = -1;
        sprite->layer = spawn->layer;
    }
    return draft;
}

/* Overwrites the draft. */
static void spawn_children(TsWorld *world, TsEntity entity, const TsSpawn *spawn,
                           const Draft *draft)
{
    const TsTeam *team = part(draft, TS_TEAM);
    TsSpawn child = {.position = spawn->position,
                     .layer = spawn->layer,
                     .owner = entity,
                     .team = team ? team->name : spawn->team};
    for (uint32_t i = 0; i < spawn->archetype->child_count; i++) {
        const TsChild *plan = &spawn->archetype->children[i];
        TsParent link = plan->link;
        link.entity = entity;
        link.depth = spawn->parent ? spawn->parent->depth + 1 : 0;
        child.archetype = ts_content_prefab(world->content, plan->prefab);
        child.name = plan->name;
        child.parent = &link;
        if (!ts_spawn(world, &child).generation && !ts_archetype_is_left_out(child.archetype)) {
            return;
        }
    }
}

static TsEntity create(TsWorld *world, const TsSpawn *spawn)
{
    if (ts_archetype_is_left_out(spawn->archetype)) {
        return (TsEntity){0};
    }
    Draft draft = make_draft(world, spawn);
    TsEntity entity = ts_ecs_create(&world->ecs, draft.mask, draft.bundle);
    const TsTags *tags = part(&draft, TS_TAGS);
    if (tags || (draft.mask & (TS_BIT(TS_BODY) | TS_BIT(TS_SHOT))) == TS_BIT(TS_BODY)) {
        TsVec half = ts_vec_scale(ts_archetype_size(world->content, spawn->archetype), 0.5);
        ts_array_push(&world->work->unborn,
                      (TsUnborn){tags ? tags->names : 0, ts_box_around(spawn->position, half)});
    }
    spawn_children(world, entity, spawn, &draft);
    return entity;
}

TsEntity ts_spawn(TsWorld *world, const TsSpawn *spawn)
{
    const TsContent *content = world->content;
    if (world->ecs.alive < content->placements.count + (size_t)content->project->entity_limit) {
        return create(world, spawn);
    }
    if (ts_should_warn(world, 0)) {
        const char *name = ts_names_text(&content->names, spawn->archetype->prefab);
        ts_warn(world->work->report, ts_table_get(&content->project->prefabs, name), 0,
                _("no more of \"%s\" are spawned: the limit of %d entities is reached, which "
                  "<limits entities> in the project sets"),
                name, (int)content->project->entity_limit);
    }
    return (TsEntity){0};
}

static void destroy_children(TsWorld *world, TsEntity entity)
{
    TS_EACH (child, ts_ecs_holders(&world->ecs, TS_PARENT)) {
        if (ts_entity_equal(COMPONENT(TsParent, TS_PARENT, child)->entity, entity)) {
            ts_ecs_destroy(&world->ecs, child);
        }
    }
}

static TsSpawn spawn_of(const TsWorld *world, TsEntity entity)
{
    const TsIdentity *identity = COMPONENT(TsIdentity, TS_IDENTITY, entity);
    const TsSprite *sprite = MAYBE(TsSprite, TS_SPRITE, entity);
    const TsTeam *team = MAYBE(TsTeam, TS_TEAM, entity);
    return (TsSpawn){world->content->archetypes.items[identity->archetype],
                     identity->home,
                     identity->name,
                     sprite ? sprite->layer : -1,
                     identity->owner,
                     team ? team->name : 0,
                     .parent = MAYBE(TsParent, TS_PARENT, entity)};
}

void ts_respawn_children(TsWorld *world, TsEntity entity)
{
    destroy_children(world, entity);
    TsSpawn spawn = spawn_of(world, entity);
    spawn.position = ts_position(world, entity);
    Draft draft = make_draft(world, &spawn);
    spawn_children(world, entity, &spawn, &draft);
}

void ts_spawn_components(TsWorld *world, TsEntity entity, TsEcsMask mask)
{
    TsSpawn spawn = spawn_of(world, entity);
    Draft draft = make_draft(world, &spawn);
    for (TsComponent component = 0; component < TS_COMPONENT_COUNT; component++) {
        if (mask & TS_BIT(component)) {
            ts_ecs_add(&world->ecs, entity, component, part(&draft, component));
        }
    }
}

void ts_respawn(TsWorld *world, TsEntity entity, const TsValues *values)
{
    destroy_children(world, entity);
    TsSpawn spawn = spawn_of(world, entity);
    Draft draft = make_draft(world, &spawn);
    if (values) {
        *(TsValues *)part(&draft, TS_VARIABLES) = *values;
    }
    ts_drop_modifiers(world, entity);
    for (TsComponent component = 0; component < TS_COMPONENT_COUNT; component++) {
        if (part(&draft, component) && component != TS_PLAYER) {
            ts_ecs_add(&world->ecs, entity, component, part(&draft, component));
        }
    }
    ts_ecs_remove(&world->ecs, entity, TS_DEAD);
    spawn_children(world, entity, &spawn, &draft);
}

TsEntity ts_spawn_placed(TsWorld *world, size_t index)
{
    const TsContent *content = world->content;
    const TsPlacement *placement = &content->placements.items[index];
    const TsArchetype *archetype = content->archetypes.items[placement->archetype];
    TsVec centre = {placement->feet.x,
                    placement->feet.y - ts_archetype_size(content, archetype).y / 2};
    return create(world, &(TsSpawn){archetype, centre, placement->name, placement->layer});
}

void ts_spawn_placements(TsWorld *world)
{
    for (size_t i = 0; i < world->content->placements.count; i++) {
        ts_array_push(&world->placed, ts_spawn_placed(world, i));
    }
}
