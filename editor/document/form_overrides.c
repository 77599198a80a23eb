/* Rows of a field table whose values are kept as properties. */
#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/form_group.h"
#include "editor/document/form_prefab.h"
#include "editor/document/property_edits.h"
#include "sim/vocabulary.h"

const TsField TS_MATERIAL_FIELD = {
    "material", TS_FIELD_NAME, .built_in = true, .referent = TS_REFERS_TO_MATERIAL,
    .help = N_("Makes it a part of the level, such as a wall or a hazard.")};

static char *property_name(const TsFormRow *row)
{
    return row->owner == row->group->owner ? g_strdup(row->field->name) : ts_form_row_name(row);
}

static TsPropertyType property_type(const TsField *field)
{
    switch (field->type) {
    case TS_FIELD_BOOL:
        return TS_PROPERTY_BOOL;
    case TS_FIELD_INTEGER:
        return TS_PROPERTY_INT;
    case TS_FIELD_NUMBER:
        return TS_PROPERTY_FLOAT;
    case TS_FIELD_COLOR:
        return TS_PROPERTY_COLOR;
    case TS_FIELD_OBJECT:
        return TS_PROPERTY_OBJECT;
    default:
        return ts_field_is_path(field) ? TS_PROPERTY_FILE : TS_PROPERTY_STRING;
    }
}

static void change(TsGroupEdit *edit, const TsFormRow *row, const char *text)
{
    TsProperties *own = (TsProperties *)((char *)edit->part + edit->group->properties);
    g_autofree char *name = property_name(row);
    TsProperties changed =
        ts_properties_with_value(edit->group->file, *own, name, property_type(row->field), text);
    ts_group_assign(edit, own, &changed, sizeof changed);
}

static void set(const TsForm *form, const TsFormRow *row, const char *text)
{
    if (text && *text && ts_field_is_path(row->field)) {
        text = ts_tiled_reference(row->group->file, text);
    }
    bool no_material = row->field == &TS_MATERIAL_FIELD && ts_equal(text, "");
    ts_group_change(form, row, no_material ? NULL : text, change);
}

static const char *find(const TsForm *form G_GNUC_UNUSED, TsFormRow *row, const char **file)
{
    const GArray *subjects = row->group->subjects;
    char *name = property_name(row);
    const TsProperty *first = ts_scope_find(&g_array_index(subjects, TsFormSubject, 0).scope, name);
    row->mixed = false;
    for (guint i = 0; i < subjects->len && !(row->mixed && row->revertible); i++) {
        const TsPropertyScope *scope = &g_array_index(subjects, TsFormSubject, i).scope;
        const TsProperty *property = ts_scope_find(scope, name);
        row->mixed |= !ts_equal(property ? property->value : NULL, first ? first->value : NULL);
        row->revertible |= property && ts_properties_find(scope->levels[0], name) == property;
    }
    g_hash_table_add(row->group->shown, name);
    *file = first ? first->origin.file : NULL;
    return first ? first->value : NULL;
}

void ts_form_add_property_field(TsForm *form, TsFormGroup *group, const TsField *field)
{
    TsFormRow row = {field, group->owner, .subject = group->digest, .group = group, .set = set};
    const char *file = NULL;
    const char *text = find(form, &row, &file);
    row.inherited = !row.revertible;
    ts_form_add_row(form, row, text, file);
}

static void apply_to_prefab(const TsForm *form, const TsFormRow *row)
{
    g_autofree char *prefab = ts_path_stem(form->prefab_path);
    ts_form_apply_to(form, row, prefab);
}

/* Objects that differ have no one value to give, and an id means nothing on another map. */
static const char *find_override(const TsForm *form, TsFormRow *row, const char **file)
{
    const char *text = find(form, row, file);
    if (!row->mixed && row->field->type != TS_FIELD_OBJECT &&
        ts_workbench_project(form->workbench)->folder) {
        row->apply = apply_to_prefab;
        row->apply_label = _("Apply %s to the Prefab");
    }
    return text;
}

/* Those that the first object's properties give it. */
static TsComponentSet added_components(const TsFormGroup *group)
{
    const TsPropertyScope *scope = &g_array_index(group->subjects, TsFormSubject, 0).scope;
    TsComponentSet components = 0;
    size_t cursor = 0;
    for (const TsProperty *property = NULL; (property = ts_scope_next(scope, &cursor));) {
        g_autofree char *name = g_strndup(property->name, strcspn(property->name, "."));
        int component = ts_registry_component(&TS_VOCABULARY, name);
        components |= component >= 0 && strchr(property->name, '.') ? TS_BIT(component) : 0;
    }
    return components;
}

void ts_form_add_overrides(TsForm *form, TsFormGroup *group, const char *prefab_path)
{
    TsReport report = {0};
    TsPrefab *prefab =
        ts_prefab_load(ts_workbench_project(form->workbench), &TS_VOCABULARY, prefab_path, &report);
    ts_form_summarise(form, &report);
    if (prefab) {
        TsPrefabRows rows = {{.subject = group->digest, .group = group, .set = set},
                             find_override,
                             .more = added_components(group)};
        ts_form_add_prefab(form, prefab, &rows);
        ts_form_add_suggestions(form);
    }
    ts_prefab_free(prefab);
}

static void add_map_setting(TsForm *form, TsFormGroup *group, const char *owner,
                            const TsField *field, const char *text, const char *file)
{
    TsFormRow row = {field, owner, .subject = group->digest, .group = group, .set = set};
    const char *own_file = NULL;
    const char *own = find(form, &row, &own_file);
    row.inherited = !row.revertible;
    ts_form_add_row(form, row, own ? own : text, own ? own_file : file);
}

void ts_form_add_map_settings(TsForm *form, TsFormGroup *group)
{
    static const TsComponent OF_MAPS[] = {TS_MUSIC, TS_AMBIENCE, TS_CAMERA};
    const TsContent *content = ts_workbench_content(form->workbench);
    const TsXml *project = content->project->xml;
    for (size_t i = 0; i < TS_COUNT(OF_MAPS); i++) {
        const TsSchema *schema = &TS_VOCABULARY.components[OF_MAPS[i]]->schema;
        const TsXmlNode *general = project ? ts_xml_child(project->root, schema->name) : NULL;
        ts_form_add_section(form, ts_term(schema->name), schema)->folded = true;
        for (const TsField *field = schema->fields; field < schema->fields + schema->field_count;
             field++) {
            if (!field->state) {
                add_map_setting(form, group, schema->name, field,
                                general ? ts_xml_get(general, field->name) : NULL,
                                content->project->path);
            }
        }
    }
    ts_form_add_section(form, _("variables"), &TS_VARIABLE_SCHEMA)->folded = true;
    for (size_t i = 0; i < content->globals.count; i++) {
        /* The content may be replaced while the form lives. */
        const TsVariable *variable =
            ts_variable_over(NULL, content->globals.items[i], &form->arena);
        add_map_setting(form, group, TS_VARIABLE_SCHEMA.name, &variable->field, NULL,
                        variable->file);
    }
    ts_form_end_section(form);
}
