/* What a project and a map say of the game as a whole: variables, camera, music and dialogue. */
#include "sim/load/load.h"
#include "sim/tables/tables.h"
#include "sim/vocabulary.h"

static bool read_camera(TsContent *content, const TsXml *xml, TsReport *report)
{
    const TsXmlNode *element = xml ? ts_xml_child(xml->root, TS_CAMERA_KIND.schema.name) : NULL;
    TsFieldReader reader = ts_content_reader(content, report);
    reader.file = xml ? xml->path : NULL;
    reader.schema = &TS_CAMERA_KIND.schema;
    return !element ||
           ts_design_read_fields(&reader, element,
                                 ts_archetype_get(content, content->settings, TS_CAMERA));
}

static bool read_map_property(TsContent *content, const TsProperty *property, TsReport *report)
{
    if (ts_starts_with(property->name, TS_VARIABLE_PREFIX)) {
        const TsVariable *variable =
            ts_variable_overridden(content, &content->globals, property, _("the project"), report);
        if (variable) {
            content->globals.items[variable->slot] = variable;
        }
        return variable != NULL;
    }
    for (TsComponent single = TS_GAME; single < TS_COMPONENT_COUNT; single++) {
        TsFieldReader reader = ts_content_reader(content, report);
        reader.file = property->origin.file;
        reader.line = property->origin.line;
        reader.schema = &TS_VOCABULARY.components[single]->schema;
        size_t length = strlen(reader.schema->name);
        if (!reader.schema->fields[0].state &&
            ts_starts_with(property->name, reader.schema->name) && property->name[length] == '.') {
            const TsField *field = ts_field_named(&reader, property->name + length + 1);
            return field && ts_field_read(&reader, field, property->value,
                                          ts_archetype_get(content, content->settings, single));
        }
    }
    return true;
}

static bool read_map_properties(TsContent *content, TsReport *report)
{
    const TsMap *map = content->map;
    TsPropertyScope scope = ts_class_scope(map->file, &map->properties, map->class_name);
    bool good = true;
    size_t cursor = 0;
    for (const TsProperty *property = NULL; (property = ts_scope_next(&scope, &cursor));) {
        good &= read_map_property(content, property, report);
    }
    return good;
}

static bool start_globals(TsContent *content, TsReport *report)
{
    bool good = true;
    content->global_starts = TS_ARENA_NEW(&content->arena, double, content->globals.count);
    for (size_t i = 0; i < content->globals.count; i++) {
        const TsVariable *variable = content->globals.items[i];
        good &= ts_variable_start(content, variable, NULL, report, &content->global_starts[i]);
        content->digest =
            ts_hash_number(ts_variable_hash(variable, content->digest), content->global_starts[i]);
    }
    return good;
}

bool ts_content_load_rules(TsContent *content, TsReport *report)
{
    if (content->settings) {
        return content->is_sound;
    }
    content->settings = ts_archetype_derive(content, &(TsArchetype){0}, TS_SINGLETONS);
    bool good = ts_content_declare_variables(content, report);
    good &= read_camera(content, content->project->standard_xml, report);
    good &= read_camera(content, content->project->xml, report);
    good &= !content->map || read_map_properties(content, report);
    content->digest =
        ts_schema_hash(&TS_CAMERA_KIND.schema,
                       ts_archetype_get(content, content->settings, TS_CAMERA), content->digest);
    good &= start_globals(content, report);
    good &= ts_content_load_wanted(content, report);
    content->is_sound = good || content->goes_on;
    return content->is_sound;
}

/* The project's own come before the standard ones. */
static const TsXmlNode *find_dialogue(const TsProject *project, const char *name, const TsXml **in,
                                      TsNearest *nearest)
{
    const TsXml *files[] = {project->xml, project->standard_xml};
    *nearest = (TsNearest){.wanted = name};
    for (size_t i = 0; i < TS_COUNT(files); i++) {
        *in = files[i];
        for (const TsXmlNode *child = *in ? (*in)->root->first : NULL; child; child = child->next) {
            const char *own =
                ts_equal(child->name, TS_DIALOGUE_SCHEMA.name) ? ts_xml_get(child, "name") : NULL;
            if (ts_equal(own, name)) {
                return child;
            }
            if (own) {
                ts_nearest_offer(nearest, own);
            }
        }
    }
    return NULL;
}

bool ts_resolve_dialogue(TsFieldReader *reader, const TsField *field, const char *text,
                         TsName *name)
{
    TsContent *content = reader->context;
    const TsXml *xml = NULL;
    TsNearest nearest;
    if (!find_dialogue(content->project, text, &xml, &nearest)) {
        return ts_field_fail(reader, field, _("the project has no dialogue \"%s\"%s"), text,
                             ts_nearest_hint(&nearest).text);
    }
    *name = ts_names_add(&content->names, text);
    ts_array_push(&content->wanted_dialogues, *name);
    return true;
}

static TsDialogue *compile_dialogue(TsContent *content, const TsXml *xml, const TsXmlNode *element,
                                    TsReport *report)
{
    TsBrainHost host = ts_content_brain_host(content, report);
    TsFieldReader reader = host.reader;
    reader.file = xml->path;
    reader.schema = &TS_DIALOGUE_SCHEMA;
    TsDialogueFields fields = {0};
    ts_field_read_defaults(&reader, &fields);
    if (!ts_design_read_fields(&reader, element, &fields)) {
        return NULL;
    }
    TsBuffer source = {0};
    ts_xml_append(&source, element);
    content->digest = ts_hash_bytes(content->digest, source.data, source.size);
    ts_buffer_free(&source);
    TsDialogue dialogue = {ts_brain_compile_sequence(element, xml->path, &host), fields.pauses};
    return dialogue.brain ? ts_arena_copy(&content->arena, &dialogue, 1, sizeof dialogue) : NULL;
}

bool ts_content_load_dialogue(TsContent *content, TsName name, TsReport *report)
{
    if (!ts_resource_is_known(content, TS_RESOURCE_DIALOGUE, name)) {
        const TsXml *xml = NULL;
        TsNearest nearest;
        const TsXmlNode *element =
            find_dialogue(content->project, ts_names_text(&content->names, name), &xml, &nearest);
        ts_resource_set(content, TS_RESOURCE_DIALOGUE, name,
                        element ? compile_dialogue(content, xml, element, report) : NULL);
    }
    return ts_content_dialogue(content, name) != NULL;
}

bool ts_content_load_project(TsContent *content, TsReport *report)
{
    if (!ts_content_load_rules(content, report)) {
        return false;
    }
    const TsXml *xml = content->project->xml;
    bool good = true;
    for (const TsXmlNode *child = xml ? xml->root->first : NULL; child; child = child->next) {
        if (!ts_equal(child->name, TS_DIALOGUE_SCHEMA.name)) {
            continue;
        }
        const char *name = ts_xml_get(child, "name");
        const TsXml *in = NULL;
        TsNearest nearest;
        if (!name || !*name) {
            good = ts_fail(report, xml->path, child->line, _("a dialogue needs a name"));
        } else if (find_dialogue(content->project, name, &in, &nearest) != child) {
            good = ts_fail(report, xml->path, child->line, _("there is already a dialogue \"%s\""),
                           name);
        } else {
            ts_array_push(&content->wanted_dialogues, ts_names_add(&content->names, name));
        }
    }
    for (size_t i = 0; i < content->of_players.count; i++) {
        good &=
            ts_variable_start(content, content->of_players.items[i], NULL, report, &(double){0});
    }
    return ts_content_load_wanted(content, report) && good;
}
