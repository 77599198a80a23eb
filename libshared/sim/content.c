#include "sim/content.h"

#include "base/hash.h"
#include "base/path.h"
#include "brain/brain.h"
#include "physics/collision_map.h"
#include "sim/load/load.h"
#include "sim/queries.h"

static uint64_t hash_project(const TsProject *project)
{
    uint64_t hash = ts_hash_integer(TS_HASH_SEED, ts_index_key(project->width, project->height));
    hash = ts_hash_integer(hash, (uint32_t)project->entity_limit);
    for (size_t i = 0; i < project->materials.count; i++) {
        hash = ts_schema_hash(&TS_MATERIAL_SCHEMA, &project->materials.items[i], hash);
    }
    for (size_t i = 0; i < project->actions.count; i++) {
        hash = ts_hash_text(hash, project->actions.items[i].name);
    }
    return hash;
}

TsContent *ts_content_new(TsProject *project, TsAssets *assets)
{
    TsContent *content = TS_NEW(TsContent);
    content->project = project;
    content->assets = assets;
    content->root = ts_disk_absolute(project->folder ? project->folder : ".");
    content->digest = hash_project(project);
    content->arrival = -1;
    ts_sim_layout(&content->layout);
    atomic_init(&content->references, 1);
    return content;
}

TsContent *ts_content_ref(TsContent *content)
{
    atomic_fetch_add(&content->references, 1);
    return content;
}

static void free_resources(TsContent *content)
{
    for (size_t i = 0; i < content->resources.capacity; i++) {
        const TsIndexSlot *slot = &content->resources.slots[i];
        if (slot->used && slot->key >> 32 == TS_RESOURCE_BRAIN) {
            ts_brain_free(content->loaded.items[slot->value]);
        } else if (slot->used && slot->key >> 32 == TS_RESOURCE_SHEET) {
            ts_sheet_free(content->loaded.items[slot->value]);
        } else if (slot->used && slot->key >> 32 == TS_RESOURCE_DIALOGUE) {
            const TsDialogue *dialogue = content->loaded.items[slot->value];
            ts_brain_free(dialogue ? dialogue->brain : NULL);
        }
    }
    ts_index_free(&content->resources);
    ts_array_free(&content->loaded);
}

void ts_content_unref(TsContent *content)
{
    if (!content || atomic_fetch_sub(&content->references, 1) > 1) {
        return;
    }
    free_resources(content);
    if (content->map && !content->borrows_map) {
        ts_collision_map_free(content->collision);
        ts_map_free(content->map);
    }
    ts_project_free(content->project);
    ts_names_free(&content->names);
    ts_array_free(&content->layers);
    ts_array_free(&content->placements);
    ts_array_free(&content->archetypes);
    ts_array_free(&content->wanted_prefabs);
    ts_array_free(&content->wanted_dialogues);
    ts_array_free(&content->texts);
    ts_index_free(&content->placed_objects);
    ts_array_free(&content->globals);
    ts_array_free(&content->of_players);
    ts_array_free(&content->variables);
    ts_array_free(&content->recollections);
    ts_progress_free(content->past);
    ts_array_free(&content->tags);
    ts_array_free(&content->body_layers);
    ts_arena_free(&content->arena);
    free(content->root);
    free(content);
}

static uint64_t key_of(TsResourceKind kind, uint32_t name)
{
    return (uint64_t)kind << 32 | name;
}

bool ts_resource_is_known(const TsContent *content, TsResourceKind kind, uint32_t name)
{
    return ts_index_find(&content->resources, key_of(kind, name)) != NULL;
}

void *ts_resource_get(const TsContent *content, TsResourceKind kind, uint32_t name)
{
    const uint32_t *at = ts_index_find(&content->resources, key_of(kind, name));
    return at ? content->loaded.items[*at] : NULL;
}

void ts_resource_set(TsContent *content, TsResourceKind kind, uint32_t name, void *resource)
{
    ts_index_set(&content->resources, key_of(kind, name), (uint32_t)content->loaded.count);
    ts_array_push(&content->loaded, resource);
}

const TsArchetype *ts_content_prefab(const TsContent *content, TsName name)
{
    return ts_resource_get(content, TS_RESOURCE_PREFAB, name);
}

const TsSheet *ts_content_sheet(const TsContent *content, TsName path)
{
    return ts_resource_get(content, TS_RESOURCE_SHEET, path);
}

const TsBrain *ts_content_brain(const TsContent *content, TsName path)
{
    return ts_resource_get(content, TS_RESOURCE_BRAIN, path);
}

const TsShape *ts_content_polygon(const TsContent *content, TsName points)
{
    return ts_resource_get(content, TS_RESOURCE_POLYGON, points);
}

const TsPath *ts_content_route(const TsContent *content, uint32_t object_id)
{
    const TsLandmark *landmark = ts_content_landmark(content, object_id);
    return landmark ? landmark->route : NULL;
}

const TsLandmark *ts_content_landmark(const TsContent *content, uint32_t object_id)
{
    return object_id ? ts_resource_get(content, TS_RESOURCE_LANDMARK, object_id) : NULL;
}

const TsDialogue *ts_content_dialogue(const TsContent *content, TsName name)
{
    return ts_resource_get(content, TS_RESOURCE_DIALOGUE, name);
}

const TsScript *ts_content_script(const TsContent *content, TsName path)
{
    return ts_resource_get(content, TS_RESOURCE_SCRIPT, path);
}

char *ts_content_path(const TsContent *content, TsName path)
{
    return ts_path_join(content->root, ts_names_text(&content->names, path));
}

void *ts_archetype_get(const TsContent *content, const TsArchetype *archetype,
                       TsComponent component)
{
    if (!(archetype->mask & TS_BIT(component))) {
        return NULL;
    }
    return (char *)archetype->bundle +
           ts_ecs_bundle_offset(&content->layout, archetype->mask, component);
}

TsVec ts_archetype_size(const TsContent *content, const TsArchetype *archetype)
{
    const TsBody *body = ts_archetype_get(content, archetype, TS_BODY);
    return body ? (TsVec){body->width, body->height} : (TsVec){0, 0};
}

const TsBrain *ts_archetype_brain(const TsContent *content, const TsArchetype *archetype)
{
    const TsBrainComponent *mind = ts_archetype_get(content, archetype, TS_BRAIN);
    return mind ? ts_content_brain(content, mind->source) : NULL;
}
