/* Compiles prefabs into bundles of components. */
#include "base/hash.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/path.h"
#include "sim/load/load.h"
#include "sim/tables/tables.h"
#include "sim/vocabulary.h"

#define ALWAYS (TS_BIT(TS_POSITION) | TS_BIT(TS_POSE) | TS_BIT(TS_IDENTITY))
#define TOUCH_EVENTS                                                                               \
    (1U << TS_ON_ENTERED | 1U << TS_ON_LEFT | 1U << TS_ON_TOUCHING | 1U << TS_ON_INTERACTED)

static const TsSchema *schema_of(size_t component)
{
    return &TS_VOCABULARY.components[component]->schema;
}

TsArchetype *ts_archetype_derive(TsContent *content, const TsArchetype *base, TsEcsMask more)
{
    TsArchetype *archetype = ts_arena_copy(&content->arena, base, 1, sizeof *base);
    archetype->mask = ts_registry_complete(&TS_VOCABULARY, base->mask | more | ALWAYS);
    archetype->bundle =
        ts_arena_alloc(&content->arena, 1, ts_ecs_bundle_size(&content->layout, archetype->mask));
    TsFieldReader reader = ts_content_reader(content, NULL);
    for (TsComponent component = 0; component < TS_COMPONENT_COUNT; component++) {
        void *value = ts_archetype_get(content, archetype, component);
        const void *inherited = ts_archetype_get(content, base, component);
        reader.schema = schema_of(component);
        if (value && inherited) {
            ts_copy(value, inherited, reader.schema->size);
        } else if (value) {
            ts_field_read_defaults(&reader, value);
        }
    }
    return archetype;
}

static bool finish_body(TsContent *content, TsArchetype *archetype, TsFieldReader *reader)
{
    TsBody *body = ts_archetype_get(content, archetype, TS_BODY);
    const TsBrain *brain = ts_archetype_brain(content, archetype);
    body->listens = brain && (brain->events & TOUCH_EVENTS);
    /* A tag takes no room in a bundle, so it can be changed in place. */
    archetype->mask &= ~TS_BIT(TS_FIXTURE);
    archetype->mask |= body->kind == TS_BODY_DYNAMIC ? 0 : TS_BIT(TS_FIXTURE);
    if (archetype->mask & TS_BIT(TS_SHOT)) {
        TsHitbox *hitbox = ts_archetype_get(content, archetype, TS_HITBOX);
        hitbox->area = TS_HIT_BODY;
        hitbox->active = true;
        body->solid = false;
        body->stopped = body->stopped == TS_STOPPED_NEVER ? TS_STOPPED_NEVER : TS_STOPPED_AS_SHOT;
    }
    if (body->shape == TS_BODY_CIRCLE) {
        body->height = body->width;
    } else if (body->shape == TS_BODY_POLYGON) {
        const TsShape *polygon = ts_content_polygon(content, body->points);
        if (!polygon) {
            reader->schema = schema_of(TS_BODY);
            return ts_field_fail(reader, ts_schema_field(reader->schema, "points"),
                                 _("a polygon needs its points"));
        }
        body->width = ts_box_size(polygon->bounds).x;
        body->height = ts_box_size(polygon->bounds).y;
    }
    return true;
}

static void warn_of_lacks(const TsContent *content, const TsArchetype *archetype,
                          const TsFieldReader *reader)
{
    const TsBrain *brain = ts_archetype_brain(content, archetype);
    TsEcsMask needs = brain ? brain->needs : 0;
    needs |= brain && (brain->events & TOUCH_EVENTS) ? TS_BIT(TS_BODY) : 0;
    for (size_t i = 0; brain && i < TS_COMPONENT_COUNT; i++) {
        if (needs & ~archetype->mask & TS_BIT(i)) {
            ts_warn(reader->report, reader->file, reader->line,
                    _("parts of %s do nothing without the component \"%s\""),
                    ts_path_name(brain->path), schema_of(i)->name);
        }
    }
    const TsSprite *sprite = ts_archetype_get(content, archetype, TS_SPRITE);
    const TsSheet *sheet = sprite ? ts_content_sheet(content, sprite->sheet) : NULL;
    const char *clip = sheet ? ts_names_text(&content->names, sprite->clip) : "";
    if (*clip && !ts_sheet_find(sheet, sprite->clip) &&
        strcmp(clip, ts_schema_field(schema_of(TS_SPRITE), "clip")->fallback) != 0) {
        TsNearest nearest = {.wanted = clip};
        for (uint32_t i = 0; i < sheet->clip_count; i++) {
            ts_nearest_offer(&nearest, ts_names_text(&content->names, sheet->clips[i].name));
        }
        ts_warn(reader->report, reader->file, reader->line, _("the sheet has no clip \"%s\"%s"),
                clip, ts_nearest_hint(&nearest).text);
    }
}

static void add_to_digest(TsContent *content, const TsArchetype *archetype)
{
    uint64_t digest = ts_hash_integer(content->digest, archetype->mask);
    for (TsComponent component = 0; component < TS_COMPONENT_COUNT; component++) {
        const void *value = ts_archetype_get(content, archetype, component);
        digest = value ? ts_schema_hash(schema_of(component), value, digest) : digest;
    }
    for (uint32_t i = 0; i < archetype->child_count; i++) {
        digest = ts_schema_hash(&TS_CHILD_SCHEMA, &archetype->children[i], digest);
    }
    for (size_t i = 0; i < archetype->variables.count; i++) {
        digest = ts_variable_hash(archetype->variables.items[i], digest);
    }
    content->digest = digest;
}

bool ts_archetype_finish(TsContent *content, TsArchetype *archetype, TsFieldReader *reader)
{
    if (!ts_archetype_gather_variables(content, archetype, reader)) {
        return false;
    }
    const TsBrain *brain = ts_archetype_brain(content, archetype);
    TsEcsMask more =
        (brain ? brain->brings : 0) | (archetype->variables.count ? TS_BIT(TS_VARIABLES) : 0);
    const TsMover *mover = ts_archetype_get(content, archetype, TS_MOVER);
    more &= mover && mover->kind == TS_MOVER_PLATFORM ? ~TS_BIT(TS_ROUTE) : UINT64_MAX;
    if (more & ~archetype->mask) {
        *archetype = *ts_archetype_derive(content, archetype, more);
    }
    if (!ts_archetype_start_variables(content, archetype, reader) ||
        ((archetype->mask & TS_BIT(TS_BODY)) && !finish_body(content, archetype, reader))) {
        return false;
    }
    warn_of_lacks(content, archetype, reader);
    archetype->index = (uint32_t)content->archetypes.count;
    ts_array_push(&content->archetypes, archetype);
    add_to_digest(content, archetype);
    return true;
}

static bool read_children(TsContent *content, const TsPrefab *prefab, TsArchetype *archetype,
                          TsFieldReader *reader)
{
    TsChild *children = TS_ARENA_NEW(&content->arena, TsChild, prefab->children.count);
    archetype->children = children;
    archetype->child_count = (uint32_t)prefab->children.count;
    reader->schema = &TS_CHILD_SCHEMA;
    bool good = true;
    for (size_t i = 0; i < prefab->children.count; i++) {
        reader->file = prefab->children.items[i].file;
        ts_field_read_defaults(reader, &children[i]);
        good &= ts_design_read_fields(reader, prefab->children.items[i].element, &children[i]) &&
                (children[i].prefab ||
                 ts_fail(reader->report, reader->file, reader->line, _("a child needs a prefab")));
    }
    return good;
}

static TsArchetype *compile_prefab(TsContent *content, const char *path, TsReport *report)
{
    TsPrefab *prefab = ts_prefab_load(content->project, &TS_VOCABULARY, path, report);
    if (!prefab) {
        return NULL;
    }
    char *name = ts_path_stem(path);
    TsArchetype bare = {ts_names_add(&content->names, name), .hidden = prefab->hidden};
    free(name);
    TsArchetype *archetype = ts_archetype_derive(content, &bare, prefab->components);
    archetype->declared.items =
        TS_ARENA_NEW(&content->arena, const TsVariable *, prefab->variables.count);
    for (size_t i = 0; i < prefab->variables.count; i++) {
        archetype->declared.items[archetype->declared.count++] =
            ts_variable_over(NULL, prefab->variables.items[i], &content->arena);
    }
    TsFieldReader reader = ts_content_reader(content, report);
    bool good = read_children(content, prefab, archetype, &reader);
    for (size_t i = 0; i < prefab->settings.count; i++) {
        const TsSetting *setting = &prefab->settings.items[i];
        TsComponent component = (TsComponent)setting->component;
        reader.file = setting->file;
        reader.line = setting->line;
        reader.schema = schema_of(component);
        good &= ts_field_read(&reader, setting->field, setting->text,
                              ts_archetype_get(content, archetype, component));
    }
    reader.file = prefab->path;
    reader.line = prefab->line;
    good = good && ts_archetype_finish(content, archetype, &reader);
    ts_prefab_free(prefab);
    return good ? archetype : NULL;
}

typedef struct Ancestry {
    const TsContent *content;
    TsName trail[TS_LIMIT_NESTING];
    TsIndex heights; /* of the prefabs that are known to end */
} Ancestry;

static bool fail_with_trail(const Ancestry *ancestry, size_t depth, TsName last, TsReport *report)
{
    const TsContent *content = ancestry->content;
    const char *name = ts_names_text(&content->names, last);
    const char *path = ts_table_get(&content->project->prefabs, name);
    size_t start = 0;
    while (start < depth && ancestry->trail[start] != last) {
        start++;
    }
    if (start == depth) {
        return ts_fail(report, path, 0,
                       _("children are nested deeper than the limit of 256 levels"));
    }
    TsBuffer trail = {0};
    for (size_t i = start; i < depth; i++) {
        ts_buffer_printf(&trail, "%s → ", ts_names_text(&content->names, ancestry->trail[i]));
    }
    ts_report_add(report, TS_ERROR, path, 0,
                  _("prefabs are each other's children in a cycle: %s%s"), ts_buffer_text(&trail),
                  name);
    ts_buffer_free(&trail);
    return false;
}

static bool children_end(Ancestry *ancestry, TsName name, size_t depth, TsReport *report)
{
    const TsArchetype *archetype = ts_content_prefab(ancestry->content, name);
    const uint32_t *known = ts_index_find(&ancestry->heights, name);
    if (depth + (known ? *known : 0) >= TS_LIMIT_NESTING) {
        return fail_with_trail(ancestry, depth, name, report);
    }
    for (size_t i = 0; !known && i < depth; i++) {
        if (ancestry->trail[i] == name) {
            return fail_with_trail(ancestry, depth, name, report);
        }
    }
    ancestry->trail[depth] = name;
    uint32_t height = known ? *known : 0;
    for (uint32_t i = 0; archetype && !known && i < archetype->child_count; i++) {
        TsName child = archetype->children[i].prefab;
        if (!children_end(ancestry, child, depth + 1, report)) {
            return false;
        }
        uint32_t through = *ts_index_find(&ancestry->heights, child) + 1;
        height = through > height ? through : height;
    }
    ts_index_set(&ancestry->heights, name, height);
    return true;
}

bool ts_content_load_wanted(TsContent *content, TsReport *report)
{
    bool good = true;
    for (size_t i = 0; i < content->wanted_prefabs.count || content->wanted_dialogues.count;) {
        if (content->wanted_dialogues.count) {
            TsName dialogue = content->wanted_dialogues.items[--content->wanted_dialogues.count];
            good &= ts_content_load_dialogue(content, dialogue, report);
            continue;
        }
        TsName name = content->wanted_prefabs.items[i++];
        if (!ts_resource_is_known(content, TS_RESOURCE_PREFAB, name)) {
            const char *path =
                ts_table_get(&content->project->prefabs, ts_names_text(&content->names, name));
            ts_resource_set(content, TS_RESOURCE_PREFAB, name,
                            compile_prefab(content, path, report));
        }
        good &= ts_content_prefab(content, name) != NULL;
    }
    Ancestry ancestry = {content};
    for (size_t i = 0; good && i < content->wanted_prefabs.count; i++) {
        good = children_end(&ancestry, content->wanted_prefabs.items[i], 0, report);
    }
    ts_index_free(&ancestry.heights);
    content->wanted_prefabs.count = 0;
    return good;
}

const TsArchetype *ts_content_load_prefab(TsContent *content, const char *name, TsReport *report)
{
    if (!ts_table_get(&content->project->prefabs, name) ||
        !ts_content_load_rules(content, report)) {
        return NULL;
    }
    TsName key = ts_names_add(&content->names, name);
    if (!ts_resource_is_known(content, TS_RESOURCE_PREFAB, key)) {
        ts_array_push(&content->wanted_prefabs, key);
        if (!ts_content_load_wanted(content, report)) {
            ts_resource_set(content, TS_RESOURCE_PREFAB, key, NULL);
        }
    }
    return ts_content_prefab(content, key);
}

const TsArchetype *ts_content_load_prefab_file(TsContent *content, const char *path,
                                               TsReport *report)
{
    if (!ts_content_load_rules(content, report)) {
        return NULL;
    }
    const TsArchetype *prefab = compile_prefab(content, path, report);
    return ts_content_load_wanted(content, report) ? prefab : NULL;
}

bool ts_content_load_design(TsContent *content, const char *path, TsReport *report)
{
    if (ts_path_has_extension(path, TS_PREFAB_EXTENSION)) {
        return ts_content_load_prefab_file(content, path, report) != NULL;
    }
    if (!ts_content_load_rules(content, report)) {
        return false;
    }
    TsBrainHost host = ts_content_brain_host(content, report);
    TsXml *xml = ts_design_load(content->project->files, path, TS_DESIGN_BRAIN, report);
    TsBrain *brain = xml ? ts_brain_compile(xml, &host) : NULL;
    bool good = brain != NULL;
    ts_brain_free(brain);
    ts_xml_free(xml);
    return ts_content_load_wanted(content, report) && good;
}
