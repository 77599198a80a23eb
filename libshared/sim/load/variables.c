/* Which variables a level knows, which of them an archetype has, and what they start with. */
#include "base/path.h"
#include "sim/load/load.h"

static bool declare_all(TsVariables *variables, const TsXml *xml, TsVariableScope scope,
                        TsArena *arena, TsReport *report)
{
    bool good = true;
    for (const TsXmlNode *child = xml ? xml->root->first : NULL; child; child = child->next) {
        if (ts_equal(child->name, TS_VARIABLE_SCHEMA.name)) {
            good &= ts_variables_declare(variables, child, xml->path, scope, arena, report);
        }
    }
    return good;
}

/* Files with faults are skipped here, and reported if the level needs them. */
static void learn_of(TsContent *content, const TsXml *xml)
{
    TsVariables found = {0};
    declare_all(&found, xml, TS_SCOPE_ENTITY, &content->arena, NULL);
    for (size_t i = 0; i < found.count; i++) {
        const TsVariable *variable = found.items[i];
        size_t at = 0;
        while (at < content->variables.count &&
               content->variables.items[at]->key != variable->key) {
            at++;
        }
        if (at == content->variables.count) {
            ts_array_push(&content->variables, variable);
        } else if (content->variables.items[at]->scope == TS_SCOPE_ENTITY &&
                   !ts_variable_is_typed(content->variables.items[at])) {
            content->variables.items[at] = variable;
        }
    }
    ts_array_free(&found);
}

/* Most files declare nothing, and need not be parsed. */
static void learn_of_brain(TsContent *content, const char *path)
{
    TsBuffer source = {0};
    ts_files_try_read(content->project->files, path, &source);
    const char *text = ts_buffer_text(&source);
    if (strstr(text, "<variable") || strlen(text) != source.size) {
        TsXml *xml = ts_design_parse(&source, path, TS_DESIGN_BRAIN, NULL);
        learn_of(content, xml);
        ts_xml_free(xml);
    } else {
        ts_buffer_free(&source);
    }
}

static void learn_of_prefab(TsContent *content, const char *path)
{
    TsXml *xml = ts_design_load(content->project->files, path, TS_DESIGN_PREFAB, NULL);
    const TsXmlNode *brain = xml ? ts_xml_child(xml->root, "brain") : NULL;
    const char *source = brain ? ts_xml_get(brain, "source") : NULL;
    learn_of(content, xml);
    if (source) {
        char *brain_path = ts_path_resolve(path, source);
        learn_of_brain(content, brain_path);
        free(brain_path);
    }
    ts_xml_free(xml);
}

/* A brain may read a variable of any entity that it meets, so it must know them all. A standard
 * prefab that is hidden may still be extended. */
static void learn_of_prefabs(TsContent *content)
{
    const TsTable *prefabs = &content->project->prefabs;
    for (size_t i = 0; i < prefabs->entries.count; i++) {
        const TsTableEntry *entry = &prefabs->entries.items[i];
        learn_of_prefab(content, entry->value);
        if (!ts_path_is_standard(entry->value)) {
            char *hidden = ts_format(TS_STANDARD_ROOT "prefabs/%s" TS_PREFAB_EXTENSION, entry->key);
            learn_of_prefab(content, hidden);
            free(hidden);
        }
    }
}

bool ts_content_declare_variables(TsContent *content, TsReport *report)
{
    const TsProject *project = content->project;
    TsVariables all = {0};
    bool good = declare_all(&all, project->standard_xml, TS_SCOPE_GAME, &content->arena, report);
    good &= declare_all(&all, project->xml, TS_SCOPE_GAME, &content->arena, report);
    for (size_t i = 0; i < all.count; i++) {
        TsVariables *list =
            ts_variable_is_global(all.items[i]) ? &content->globals : &content->of_players;
        TsVariable *variable = ts_variable_over(NULL, all.items[i], &content->arena);
        variable->slot = (uint32_t)list->count;
        ts_array_push(list, variable);
        ts_array_push(&content->variables, variable);
    }
    ts_array_free(&all);
    content->is_browsing = true;
    learn_of_prefabs(content);
    content->is_browsing = false;
    return good;
}

bool ts_variable_start(TsContent *content, const TsVariable *variable, const char *owner,
                       TsReport *report, double *value)
{
    TsFieldReader reader = ts_content_reader(content, report);
    reader.file = variable->file;
    reader.line = variable->line;
    reader.owner = owner;
    reader.schema = &TS_VARIABLE_SCHEMA;
    const TsField *field = &variable->field;
    *value = ts_field_limit(field, field->type == TS_FIELD_COLOR ? UINT32_MAX : 0);
    return !field->fallback || !*field->fallback ||
           ts_field_read_scalar(&reader, field, field->fallback, value);
}

const TsVariable *ts_variable_overridden(TsContent *content, const TsVariables *variables,
                                         const TsProperty *property, const char *owner,
                                         TsReport *report)
{
    const char *name = property->name + strlen(TS_VARIABLE_PREFIX);
    const TsVariable *variable = ts_variables_find(variables, name);
    if (variable) {
        return ts_variable_with_value(variable, property->value, property->origin.file,
                                      property->origin.line, &content->arena);
    }
    TsNearest nearest = {.wanted = name};
    for (size_t i = 0; i < variables->count; i++) {
        ts_nearest_offer(&nearest, variables->items[i]->field.name);
    }
    ts_report_add(report, TS_ERROR, property->origin.file, property->origin.line,
                  _("%s has no variable \"%s\"%s"), owner, name, ts_nearest_hint(&nearest).text);
    return NULL;
}

static bool merge(TsContent *content, TsVariables *list, const TsVariables *more, TsReport *report)
{
    bool good = true;
    for (size_t i = 0; i < more->count; i++) {
        const TsVariable *variable = more->items[i];
        const char *name = variable->field.name;
        if (ts_variables_find(&content->globals, name)) {
            good = ts_fail(report, variable->file, variable->line,
                           _("the project already has a variable \"%s\""), name);
        } else {
            ts_variables_merge(list, variable, &content->arena);
        }
    }
    return good;
}

static bool serves_brain(const TsArchetype *archetype, const TsBrain *brain,
                         const TsFieldReader *reader)
{
    bool good = true;
    for (size_t i = 0; brain && i < brain->uses.count; i++) {
        const TsVariableUse *use = &brain->uses.items[i];
        const char *name = use->variable->field.name;
        const TsVariable *own = ts_variables_find(&archetype->variables, name);
        if (!own && use->variable->scope != TS_SCOPE_PLAYER) {
            good = ts_fail(reader->report, reader->file, reader->line,
                           _("it has no variable \"%s\", which line %d of %s uses"), name,
                           use->line, ts_path_name(use->file));
        } else if (own && !ts_fields_agree(&own->field, &use->variable->field)) {
            good =
                ts_fail(reader->report, reader->file, reader->line,
                        _("its variable \"%s\" has the type %s, but line %d of %s uses it as %s"),
                        name, ts_variable_type_name(own), use->line, ts_path_name(use->file),
                        ts_variable_type_name(use->variable));
        }
    }
    return good;
}

bool ts_archetype_gather_variables(TsContent *content, TsArchetype *archetype,
                                   const TsFieldReader *reader)
{
    const TsBrain *brain = ts_archetype_brain(content, archetype);
    TsVariables list = {0};
    bool good = !(archetype->mask & TS_BIT(TS_PLAYER)) ||
                merge(content, &list, &content->of_players, reader->report);
    good &= !brain || merge(content, &list, &brain->variables, reader->report);
    good &= merge(content, &list, &archetype->declared, reader->report);
    if (list.count > TS_MOST_VARIABLES) {
        good = ts_fail(reader->report, reader->file, reader->line,
                       _("it has %d variables, and an entity can have %d"), (int)list.count,
                       TS_MOST_VARIABLES);
    }
    archetype->variables = (TsVariables){
        ts_arena_copy(&content->arena, list.items, list.count, ts_array_item_size(&list)),
        list.count};
    ts_array_free(&list);
    return good && serves_brain(archetype, brain, reader);
}

bool ts_archetype_start_variables(TsContent *content, const TsArchetype *archetype,
                                  const TsFieldReader *reader)
{
    TsValues *values = ts_archetype_get(content, archetype, TS_VARIABLES);
    bool good = true;
    for (size_t i = 0; i < archetype->variables.count; i++) {
        const TsVariable *variable = archetype->variables.items[i];
        good &= ts_variable_start(content, variable,
                                  ts_equal(variable->file, reader->file) ? reader->owner : NULL,
                                  reader->report, &values->slots[i]);
    }
    return good;
}
