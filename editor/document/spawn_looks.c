#include "editor/document/spawn_looks.h"

#include "base/text.h"
#include "draw/world.h"
#include "sim/load/load.h"
#include "sim/vocabulary.h"

struct TsSpawnLooks {
    TsWorkbench *workbench;
    GHashTable *known; /* by the prefab's name and the overrides */
    GString *key;
};

TsSpawnLooks *ts_spawn_looks_new(TsWorkbench *workbench)
{
    TsSpawnLooks *self = g_new(TsSpawnLooks, 1);
    *self =
        (TsSpawnLooks){workbench, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                       g_string_new(NULL)};
    return self;
}

void ts_spawn_looks_free(TsSpawnLooks *self)
{
    g_hash_table_unref(self->known);
    g_string_free(self->key, TRUE);
    g_free(self);
}

void ts_spawn_looks_forget(TsSpawnLooks *self)
{
    g_hash_table_remove_all(self->known);
}

/* The component that a property overrides, if it is one that can be seen. Otherwise -1. */
static int seen_component(const TsProperty *property)
{
    static const TsComponent SEEN[] = {TS_SPRITE, TS_BODY, TS_POSE};
    for (size_t i = 0; i < TS_COUNT(SEEN); i++) {
        const char *name = TS_VOCABULARY.components[SEEN[i]]->schema.name;
        if (ts_starts_with(property->name, name) && property->name[strlen(name)] == '.') {
            return (int)SEEN[i];
        }
    }
    return -1;
}

/* Faulty values are passed over: the inspector and the game tell of them. */
static const TsArchetype *overridden(TsContent *content, const TsArchetype *prefab,
                                     const TsPropertyScope *scope, TsEcsMask touched, bool mirrored)
{
    TsArchetype *archetype = ts_archetype_derive(content, prefab, touched);
    if (mirrored) {
        ((TsPose *)ts_archetype_get(content, archetype, TS_POSE))->facing = TS_FACING_LEFT;
    }
    TsReport ignored = {0};
    TsFieldReader reader = ts_content_reader(content, &ignored);
    size_t cursor = 0;
    for (const TsProperty *property = NULL; (property = ts_scope_next(scope, &cursor));) {
        int component = seen_component(property);
        if (component < 0) {
            continue;
        }
        reader.schema = &TS_VOCABULARY.components[component]->schema;
        reader.file = property->origin.file;
        const TsField *field = ts_field_named(&reader, strchr(property->name, '.') + 1);
        if (field) {
            ts_field_read(&reader, field, property->value,
                          ts_archetype_get(content, archetype, (TsComponent)component));
        }
    }
    bool good = ts_archetype_finish(content, archetype, &reader);
    ts_report_free(&ignored);
    return good ? archetype : prefab;
}

static TsSpawnLook measured(const TsContent *content, const TsArchetype *prefab)
{
    TsVec size = ts_archetype_size(content, prefab);
    TsBox body = {{-size.x / 2, -size.y}, {size.x / 2, 0}};
    const TsBody *settings = ts_archetype_get(content, prefab, TS_BODY);
    TsSpawnLook look = {prefab, body, .fits = settings && settings->fits};
    TsDrawList list = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    ts_draw_archetype(&list, content, prefab, (TsVec){0, 0}, 1);
    for (size_t i = 0; i < list.commands.count; i++) {
        const TsDrawCommand *command = &list.commands.items[i];
        if (command->kind == TS_DRAW_QUAD) {
            TsBox source = {{0, 0}, {command->quad.source.width, command->quad.source.height}};
            look.drawn =
                ts_box_union(look.drawn, ts_affine_bounds(command->quad.transform, source));
        }
    }
    ts_draw_free(&list);
    return look;
}

const TsSpawnLook *ts_spawn_look_of(TsSpawnLooks *self, const TsMap *map, const TsObject *object)
{
    const char *name = ts_object_class(map, object);
    const TsArchetype *prefab = *name ? ts_workbench_prefab(self->workbench, name) : NULL;
    if (!prefab) {
        return NULL;
    }
    TsPropertyScope scope = ts_object_scope(map, object);
    bool mirrored = ts_object_tile(map, object).flips & TS_FLIP_HORIZONTAL;
    TsEcsMask touched = mirrored ? TS_BIT(TS_POSE) : 0;
    g_string_append(g_string_assign(self->key, mirrored ? "<" : ">"), name);
    size_t cursor = 0;
    for (const TsProperty *property = NULL; (property = ts_scope_next(&scope, &cursor));) {
        int component = seen_component(property);
        if (component >= 0) {
            touched |= TS_BIT(component);
            g_string_append_printf(self->key, "\n%s=%s", property->name, property->value);
        }
    }
    TsSpawnLook *look = g_hash_table_lookup(self->known, self->key->str);
    if (!look) {
        TsContent *content = ts_workbench_content(self->workbench);
        look = g_new(TsSpawnLook, 1);
        *look = measured(content,
                         touched ? overridden(content, prefab, &scope, touched, mirrored) : prefab);
        g_hash_table_insert(self->known, g_strdup(self->key->str), look);
    }
    return look;
}
