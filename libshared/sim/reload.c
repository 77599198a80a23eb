#include "sim/reload.h"

#include "brain/renewal.h"
#include "map/map.h"
#include "physics/collision_map.h"
#include "sim/enemies.h"
#include "sim/reload_values.h"
#include "sim/spawn.h"
#include "sim/systems/systems.h"
#include "sim/tables/tables.h"

/* What becomes of an entity. */
typedef struct Fate {
    const TsArchetype *archetype; /* NULL when it vanishes */
    const TsPlacement *from, *to; /* NULL unless the map placed it */
} Fate;

typedef struct Reload {
    TsWorld *world;
    const TsWorld *old;
    TsContent *content;
    Fate *fates;      /* by entity index */
    TsEntity *placed; /* by the new placements */
    bool *is_matched; /* likewise */
} Reload;

static TsEcsRows old_entities(const Reload *reload)
{
    return ts_ecs_holders(&reload->old->ecs, TS_IDENTITY);
}

/* Names, tags and layers keep their numbers, since the world holds those. */
static void inherit_names(TsContent *content, const TsContent *old)
{
    for (size_t i = 0; i < old->names.texts.count; i++) {
        ts_names_add(&content->names, old->names.texts.items[i]);
    }
    ts_array_copy(&content->tags, &old->tags);
    ts_array_copy(&content->body_layers, &old->body_layers);
    free(content->root);
    content->root = ts_strdup(old->root);
}

static TsContent *read_again(const TsContent *old, TsReport *report)
{
    const char *map = old->map->file->path;
    TsProject *project =
        ts_project_open(old->project->files, old->project->path ? old->project->path : map, report);
    if (!project) {
        return NULL;
    }
    TsContent *content = ts_content_new(project, old->assets);
    inherit_names(content, old);
    if (!ts_content_load_map(content, map, &old->start, report)) {
        ts_content_unref(content);
        return NULL;
    }
    if (ts_content_lacks_enemies(old)) {
        ts_content_leave_out_enemies(content);
    }
    return content;
}

static const TsArchetype *archetype_at(const TsContent *content, const TsPlacement *placement)
{
    return content->archetypes.items[placement->archetype];
}

static bool is_player(const TsContent *content, const TsPlacement *placement)
{
    return archetype_at(content, placement)->mask & TS_BIT(TS_PLAYER);
}

static bool is_elsewhere(const TsPlacement *from, const TsPlacement *to)
{
    return from->feet.x != to->feet.x || from->feet.y != to->feet.y;
}

/* What is gone stays gone, unless its object was moved or has another class. */
static void match(Reload *reload, size_t old_index, size_t index)
{
    const TsPlacement *from = &reload->old->content->placements.items[old_index];
    const TsPlacement *to = &reload->content->placements.items[index];
    const TsArchetype *archetype = archetype_at(reload->content, to);
    TsEntity entity = reload->old->placed.items[old_index];
    bool stays_player = is_player(reload->old->content, from) && is_player(reload->content, to);
    bool is_other = archetype->prefab != archetype_at(reload->old->content, from)->prefab;
    if (ts_ecs_alive(&reload->old->ecs, entity) ? is_other && !stays_player
                                                : is_other || is_elsewhere(from, to)) {
        return;
    }
    reload->is_matched[index] = true;
    reload->placed[index] = entity;
    if (ts_ecs_alive(&reload->old->ecs, entity)) {
        reload->fates[entity.index] = (Fate){archetype, from, to};
    }
}

/* Players who have lost their object, or never had one, take those that are left over. */
static void match_players(Reload *reload)
{
    const TsContent *old = reload->old->content;
    size_t next = 0;
    for (size_t i = 0; i < old->placements.count; i++) {
        TsEntity entity = reload->old->placed.items[i];
        if (!is_player(old, &old->placements.items[i]) ||
            !ts_ecs_alive(&reload->old->ecs, entity) || reload->fates[entity.index].to) {
            continue;
        }
        while (next < reload->content->placements.count &&
               (reload->is_matched[next] ||
                !is_player(reload->content, &reload->content->placements.items[next]))) {
            next++;
        }
        if (next < reload->content->placements.count) {
            match(reload, i, next);
        }
    }
}

static void decide_fates(Reload *reload)
{
    const TsContent *old = reload->old->content;
    for (size_t i = 0; i < old->placements.count; i++) {
        TsEntity entity = reload->old->placed.items[i];
        uint32_t object = old->placements.items[i].object;
        const uint32_t *index =
            object ? ts_index_find(&reload->content->placed_objects, object) : NULL;
        if (ts_ecs_alive(&reload->old->ecs, entity)) {
            reload->fates[entity.index].from = &old->placements.items[i];
        }
        /* A file may repeat an id, and then the places tell them apart. */
        if (object && i < reload->content->placements.count &&
            reload->content->placements.items[i].object == object && !reload->is_matched[i]) {
            match(reload, i, i);
        } else if (index && !reload->is_matched[*index]) {
            match(reload, i, *index);
        }
    }
    match_players(reload);
    TS_EACH (entity, old_entities(reload)) {
        Fate *fate = &reload->fates[entity.index];
        if (!fate->from) {
            TsName prefab = ts_archetype_of(reload->old, entity)->prefab;
            fate->archetype =
                ts_content_load_prefab(reload->content, ts_names_text(&old->names, prefab), NULL);
        }
    }
}

/* While the world still has the old content, in which its tasks can clean up. */
static void renew_brain(const Reload *reload, TsEntity entity)
{
    TsWorld *world = reload->world;
    const TsArchetype *old = ts_archetype_of(world, entity);
    const TsArchetype *fresh = reload->fates[entity.index].archetype;
    const TsBrain *from = ts_archetype_brain(world->content, old);
    const TsBrain *to = fresh ? ts_archetype_brain(reload->content, fresh) : NULL;
    bool alike = ts_brains_are_alike(from, to);
    if (!from || (alike && fresh && !(old->mask & ~fresh->mask))) {
        return;
    }
    TsBrainMemory *memory = &COMPONENT(TsBrainComponent, TS_BRAIN, entity)->memory;
    TsAgent agent;
    ts_agent_begin(&agent, world, entity, from, memory);
    ts_agent_drop_tasks(&agent);
    if (!alike) {
        ts_memory_renew(memory, from, to);
    }
}

static void end_changed_dialogue(const Reload *reload)
{
    TsWorld *world = reload->world;
    TsTalk *talk = ts_world_talk(world);
    const TsDialogue *from = ts_content_dialogue(world->content, talk->dialogue);
    const TsDialogue *to = ts_content_dialogue(reload->content, talk->dialogue);
    if (!from || (to && ts_brains_are_alike(from->brain, to->brain))) {
        return;
    }
    TsEntity self = ts_ecs_has(&world->ecs, talk->host, TS_BRAIN) ? talk->host : talk->guest;
    if (ts_ecs_has(&world->ecs, self, TS_BRAIN)) {
        TsAgent agent;
        ts_agent_begin(&agent, world, self, from->brain, &talk->memory);
        ts_agent_drop_tasks(&agent);
    }
    *talk = (TsTalk){.serial = talk->serial};
}

/* The place of a layer in the new content, or -1. */
static int32_t layer_now(const Reload *reload, int32_t place)
{
    const TsContent *old = reload->old->content;
    const TsContent *content = reload->content;
    int32_t id = place < 0 ? -1 : old->layers.items[place]->id;
    if (place >= 0 && (size_t)place < content->layers.count &&
        content->layers.items[place]->id == id) {
        return place;
    }
    for (size_t i = 0; i < content->layers.count; i++) {
        if (content->layers.items[i]->id == id) {
            return (int32_t)i;
        }
    }
    return -1;
}

static void take_archetype(const Reload *reload, TsEntity entity)
{
    TsWorld *world = reload->world;
    const Fate *fate = &reload->fates[entity.index];
    TsIdentity *identity = COMPONENT(TsIdentity, TS_IDENTITY, entity);
    TsEcsMask before = ts_archetype_of(reload->old, entity)->mask;
    identity->archetype = fate->archetype->index;
    if (fate->to) {
        double height = ts_archetype_size(world->content, fate->archetype).y;
        double was =
            ts_archetype_size(reload->old->content, ts_archetype_of(reload->old, entity)).y;
        identity->name = fate->to->name;
        identity->home.y -= (height - was) / 2;
        if (is_elsewhere(fate->from, fate->to)) {
            identity->home = (TsVec){fate->to->feet.x, fate->to->feet.y - height / 2};
        }
    }
    for (TsComponent component = 0; component < TS_COMPONENT_COUNT; component++) {
        if (before & ~fate->archetype->mask & TS_BIT(component)) {
            ts_ecs_remove(&world->ecs, entity, component);
        }
    }
    if (!(fate->archetype->mask & TS_BIT(TS_HEALTH))) {
        ts_ecs_remove(&world->ecs, entity, TS_DEAD);
    }
    if (!(fate->archetype->mask & TS_BIT(TS_SLEEP))) {
        ts_ecs_remove(&world->ecs, entity, TS_ASLEEP);
    }
    TsSprite *sprite = MAYBE(TsSprite, TS_SPRITE, entity);
    if (sprite) {
        sprite->layer = fate->to ? fate->to->layer : layer_now(reload, sprite->layer);
    }
}

static bool have_same_children(const TsArchetype *a, const TsArchetype *b)
{
    bool same = a->child_count == b->child_count;
    for (uint32_t i = 0; same && i < a->child_count; i++) {
        same = ts_schema_hash(&TS_CHILD_SCHEMA, &a->children[i], 0) ==
               ts_schema_hash(&TS_CHILD_SCHEMA, &b->children[i], 0);
    }
    return same;
}

static bool have_same_route(const TsPath *a, const TsPath *b)
{
    bool same = a && b ? a->count == b->count : a == b;
    for (uint32_t i = 0; a && same && i < a->count; i++) {
        same = a->points[i].x == b->points[i].x && a->points[i].y == b->points[i].y;
    }
    return same;
}

static void follow_edits(const Reload *reload, TsEntity entity, bool same_ground)
{
    TsWorld *world = reload->world;
    const Fate *fate = &reload->fates[entity.index];
    const TsMover *mover = MAYBE(TsMover, TS_MOVER, entity);
    TsRoute *route = MAYBE(TsRoute, TS_ROUTE, entity);
    if (route && !same_ground) {
        *route = (TsRoute){0};
    }
    if (mover && !have_same_route(ts_content_route(reload->old->content, mover->path),
                                  ts_content_route(world->content, mover->path))) {
        ts_start_on_path(world, entity);
    }
    if (fate->to && is_elsewhere(fate->from, fate->to) && !is_player(world->content, fate->to)) {
        ts_respawn(world, entity, NULL);
    } else if (!have_same_children(ts_archetype_of(reload->old, entity), fate->archetype)) {
        ts_respawn_children(world, entity);
    }
}

/* A cell that the designer has painted since shows as painted. */
static void carry_tiles(const Reload *reload)
{
    const TsContent *old = reload->old->content;
    reload->world->tiles.count = 0;
    for (size_t i = 0; i < reload->old->tiles.count; i++) {
        TsTileEdit edit = reload->old->tiles.items[i];
        uint32_t under = ts_cells_get(&old->layers.items[edit.layer]->cells, edit.x, edit.y);
        edit.layer = layer_now(reload, edit.layer);
        if (edit.layer >= 0 &&
            under ==
                ts_cells_get(&reload->content->layers.items[edit.layer]->cells, edit.x, edit.y) &&
            (!edit.gid || ts_map_tile(reload->content->map, edit.gid).tileset)) {
            ts_tile_edits_set(&reload->world->tiles, edit);
        }
    }
}

static void change_content(Reload *reload)
{
    TsWorld *world = reload->world;
    ts_content_unref(world->content);
    world->content = reload->content;
    TS_EACH (entity, old_entities(reload)) {
        if (reload->fates[entity.index].archetype) {
            take_archetype(reload, entity);
        } else {
            ts_ecs_destroy(&world->ecs, entity);
        }
    }
    TS_EACH (entity, old_entities(reload)) {
        const TsArchetype *fresh = reload->fates[entity.index].archetype;
        TsEcsMask added = fresh ? fresh->mask & ~ts_archetype_of(reload->old, entity)->mask : 0;
        if (added) {
            ts_spawn_components(world, entity, added);
        }
    }
    world->values.count = 0;
    while (world->values.count <
           2 * world->content->globals.count + (size_t)TS_MOST_PLAYERS * TS_MOST_VARIABLES) {
        ts_array_push(&world->values, 0);
    }
    TsCarrying carrying = {world, reload->old};
    ts_carry_modifiers(&carrying);
    ts_carry_globals(&carrying);
    TS_EACH (entity, old_entities(reload)) {
        if (reload->fates[entity.index].archetype) {
            ts_carry_values(&carrying, entity);
        }
    }
}

static void follow_map(Reload *reload)
{
    TsWorld *world = reload->world;
    bool same_ground = ts_collision_map_hash(world->content->collision, 0) ==
                       ts_collision_map_hash(reload->old->content->collision, 0);
    if (!same_ground) {
        ts_navigation_free(&world->navigation);
        world->navigation = (TsNavigation){0};
    }
    carry_tiles(reload);
    ts_ecs_defer(&world->ecs);
    TS_EACH (entity, old_entities(reload)) {
        if (ts_ecs_alive(&world->ecs, entity)) {
            follow_edits(reload, entity, same_ground);
        }
    }
    world->placed.count = 0;
    for (size_t i = 0; i < world->content->placements.count; i++) {
        TsEntity entity = reload->is_matched[i] ? reload->placed[i] : ts_spawn_placed(world, i);
        ts_array_push(&world->placed, entity);
    }
    ts_ecs_flush(&world->ecs);
    ts_ecs_defer(&world->ecs);
    ts_remove_orphans(world);
    ts_ecs_flush(&world->ecs);
}

TsWorld *ts_world_reload(const TsWorld *world, TsReport *report)
{
    TsContent *content = read_again(world->content, report);
    if (!content) {
        return NULL;
    }
    Reload *reload = &(Reload){ts_world_clone(world),
                               world,
                               content,
                               ts_alloc(world->ecs.slots.count + 1, sizeof(Fate)),
                               ts_alloc(content->placements.count + 1, sizeof(TsEntity)),
                               ts_alloc(content->placements.count + 1, sizeof(bool))};
    decide_fates(reload);
    ts_world_prepare(reload->world, NULL, NULL);
    ts_ecs_defer(&reload->world->ecs);
    TS_EACH (entity, old_entities(reload)) {
        renew_brain(reload, entity);
    }
    end_changed_dialogue(reload);
    ts_ecs_flush(&reload->world->ecs);
    change_content(reload);
    follow_map(reload);
    free(reload->fates);
    free(reload->is_matched);
    free(reload->placed);
    return reload->world;
}
