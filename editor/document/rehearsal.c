#include "editor/document/rehearsal.h"

#include "base/text.h"
#include "physics/collision_map.h"
#include "sim/systems/systems.h"

enum { CELL = 32, FLOOR_LENGTH = 4096 };

static const struct {
    const char *node, *field;
    TsRangeKind kind;
} RANGES[] = {
    {"sees", "range", TS_RANGE_SIGHT},   {"near", "range", TS_RANGE_SENSE},
    {"find", "range", TS_RANGE_SENSE},   {"wander", "radius", TS_RANGE_PATROL},
    {"roam", "radius", TS_RANGE_PATROL},
};

static TsContent *content_new(TsWorkbench *workbench)
{
    return ts_content_new(ts_project_share(ts_workbench_content(workbench)->project),
                          ts_workbench_assets(workbench));
}

/* With the content's only placement. */
static void start(TsRehearsal *self, TsContent *content, bool thinks)
{
    self->archetype = content->archetypes.items[content->placements.items[0].archetype];
    self->brain = ts_archetype_brain(content, self->archetype);
    for (size_t i = 0; !thinks && i < content->archetypes.count; i++) {
        TsBrainComponent *mind = ts_archetype_get(content, content->archetypes.items[i], TS_BRAIN);
        if (mind) {
            mind->source = 0;
        }
    }
    self->world = ts_world_new(content, 1);
    self->entity = self->world->placed.items[0];
    ts_ecs_remove(&self->world->ecs, self->entity, TS_SLEEP);
    ts_world_camera(self->world)->scroll = (TsVec){0, 0};
}

TsRehearsal *ts_rehearsal_of_object(TsWorkbench *workbench, TsMap *map, TsCollisionMap *collision,
                                    const TsObject *object)
{
    TsRehearsal *self = NULL;
    TsContent *content = content_new(workbench);
    TsReport ignored = {0};
    ts_content_borrow_map(content, map, collision);
    if (ts_content_place_object(content, object, &ignored)) {
        start(self = g_new0(TsRehearsal, 1), content, false);
    }
    ts_report_free(&ignored);
    ts_content_unref(content);
    return self;
}

static bool has_gravity(const TsContent *content)
{
    for (size_t i = 0; i < content->archetypes.count; i++) {
        const TsBody *body = ts_archetype_get(content, content->archetypes.items[i], TS_BODY);
        if (body && body->kind == TS_BODY_DYNAMIC && body->gravity > 0) {
            return true;
        }
    }
    return false;
}

static TsMap *stage_new(TsAssets *assets, bool with_floor)
{
    TsMap *map = ts_map_new(assets, "/rehearsal.tmx", 1, 1, CELL, CELL);
    map->infinite = true;
    TsLayer *layer = ts_layer_new(map, TS_LAYER_OBJECTS, "collision");
    ts_layer_insert(map, &map->root, 0, layer);
    if (with_floor) {
        TsObject *ground = ts_object_new(map);
        ground->position = (TsVec){-FLOOR_LENGTH / 2., 0};
        ground->size = (TsVec){FLOOR_LENGTH, CELL};
        ts_object_insert(map, layer, 0, ground);
    }
    return map;
}

TsRehearsal *ts_rehearsal_of_prefab(TsWorkbench *workbench, const char *path, bool thinks,
                                    TsReport *report)
{
    TsRehearsal *self = NULL;
    TsContent *content = content_new(workbench);
    const TsArchetype *prefab = ts_content_load_prefab_file(content, path, report);
    if (prefab) {
        self = g_new0(TsRehearsal, 1);
        self->has_floor = has_gravity(content);
        self->own_map = stage_new(content->assets, self->has_floor);
        self->own_collision = ts_collision_map_new(self->own_map, content->project, report);
        ts_content_borrow_map(content, self->own_map, self->own_collision);
        ts_array_push(&content->placements, (TsPlacement){prefab->index, .layer = -1});
        start(self, content, thinks);
    }
    ts_content_unref(content);
    return self;
}

void ts_rehearsal_free(TsRehearsal *self)
{
    ts_world_free(self->world);
    g_clear_pointer(&self->own_collision, ts_collision_map_free);
    g_clear_pointer(&self->own_map, ts_map_free);
    g_free(self);
}

void *ts_rehearsal_get(const TsRehearsal *self, TsComponent component)
{
    return ts_ecs_get(&self->world->ecs, self->entity, component);
}

bool ts_rehearsal_agent(const TsRehearsal *self, TsAgent *agent)
{
    TsBrainComponent *mind = ts_rehearsal_get(self, TS_BRAIN);
    if (mind && self->brain) {
        ts_agent_begin(agent, self->world, self->entity, self->brain, &mind->memory);
    }
    return mind && self->brain;
}

static TsRange range_of(const TsAgent *agent, const TsNode *node, size_t entry)
{
    TsSettingsRoom room;
    const void *settings = ts_node_settings(agent, node, &room);
    const TsField *field = ts_schema_field(ts_node_schema(node), RANGES[entry].field);
    const TsField *cone = ts_schema_field(ts_node_schema(node), "cone");
    return (TsRange){RANGES[entry].kind, node, field, ts_field_number(field, settings),
                     cone ? ts_field_number(cone, settings) : 360};
}

/* How near it must come to some other place is no range around itself. */
static bool is_about_place(const TsNode *node)
{
    const TsField *field = ts_schema_field(ts_node_schema(node), "who");
    const TsWho *who = field ? (const TsWho *)((const char *)node->settings + field->offset) : NULL;
    return who && who->kind >= TS_WHO_HOME;
}

GArray *ts_rehearsal_ranges(const TsRehearsal *self)
{
    GArray *ranges = g_array_new(FALSE, FALSE, sizeof(TsRange));
    TsAgent agent;
    size_t count = ts_rehearsal_agent(self, &agent) ? self->brain->nodes.count : 0;
    for (size_t i = 0; i < count; i++) {
        const TsNode *node = self->brain->nodes.items[i];
        for (size_t entry = 0; entry < TS_COUNT(RANGES); entry++) {
            if (ts_equal(ts_node_schema(node)->name, RANGES[entry].node) && !is_about_place(node)) {
                TsRange range = range_of(&agent, node, entry);
                g_array_append_vals(ranges, &range, range.radius > 0);
            }
        }
    }
    return ranges;
}

bool ts_ranges_coincide(const TsRange *a, const TsRange *b)
{
    return a->field == b->field && a->radius == b->radius && a->cone == b->cone;
}

const TsPath *ts_rehearsal_route(const TsRehearsal *self, const TsNode *node)
{
    const TsSchema *schema = ts_node_schema(node);
    const TsMover *mover = ts_rehearsal_get(self, TS_MOVER);
    if (!mover || !ts_equal(schema->name, "patrol")) {
        return NULL;
    }
    const TsWho *who =
        (const TsWho *)((const char *)node->settings + ts_schema_field(schema, "route")->offset);
    const TsLandmark *line = who->kind
                                 ? ts_who_landmark(self->world, (TsSubject){self->entity}, who)
                                 : ts_content_landmark(self->world->content, mover->path);
    return line ? line->route : NULL;
}
