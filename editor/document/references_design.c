/* Finds the references in prefabs, brains and the project's settings. */
#include "base/path.h"
#include "design/brain_file.h"
#include "design/project_sections.h"
#include "editor/document/references_parts.h"
#include "sim/tables/tables.h"
#include "sim/vocabulary.h"

/* Of parameters that are handed from file to file. */
enum { MOST_HANDS = 8 };

static const TsField EXPRESSION = {"value", TS_FIELD_NUMBER};

static void declare(TsScan *scan, const TsXmlNode *element, TsReferent referent)
{
    TsSpelled name = ts_spelled_attribute(element, "name");
    TsScan within = *scan;
    within.role = TS_ROLE_DECLARATION;
    if (name.text && referent) {
        ts_scan_name(&within, &name, ts_slice(name.text), referent);
    } else if (name.text) {
        ts_scan_variable(&within, &name, ts_slice(name.text));
    }
}

static void scan_constants(TsScan *scan, const TsXmlNode *element, const TsSchema *schema)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        TsSpelled value = ts_spelled_attribute(element, schema->fields[i].name);
        ts_scan_constant(scan, &value, &schema->fields[i]);
    }
}

static void scan_variable(TsScan *scan, const TsXmlNode *element)
{
    declare(scan, element, TS_REFERS_TO_NOTHING);
    TsSpelled value = ts_spelled_attribute(element, "value");
    value.label = ts_xml_get(element, "name");
    ts_scan_constant(scan, &value, ts_scan_field_of(scan, value.label));
}

static const TsSchema *schema_in_brain(const TsXmlNode *element)
{
    const TsNodeKind *kind = ts_registry_node(&TS_VOCABULARY, element->name);
    if (kind) {
        return &kind->schema;
    }
    if (ts_equal(element->name, TS_TRANSITION_SCHEMA.name)) {
        return &TS_TRANSITION_SCHEMA;
    }
    return ts_equal(element->name, TS_MACHINE_SCHEMA.name) ? &TS_MACHINE_SCHEMA : NULL;
}

/* The field whose type an attribute has, or NULL. */
static const TsField *type_of(const TsScan *scan, const TsXmlNode *element, const char *attribute)
{
    const TsSchema *schema = schema_in_brain(element);
    const TsField *field = schema ? ts_schema_field(schema, attribute) : NULL;
    const TsField *taken = field && field->as_first
                               ? ts_scan_field_of(scan, ts_xml_get(element, schema->fields[0].name))
                               : NULL;
    return taken ? taken : field;
}

static bool is_computed(const TsField *field)
{
    return field->type == TS_FIELD_WHO || field->type == TS_FIELD_PLACE ||
           (ts_field_is_numeric(field) && !field->fixed);
}

/* Where a parameter's value ends up. */
typedef struct Landing {
    const TsField *field;
    const char *brain;
} Landing;

static Landing follow_argument(const TsScan *scan, const TsXmlNode *element, int hands);

static bool uses_parameter(const TsXmlNode *brain, const char *text, const char *name, bool *whole)
{
    for (const char *at = text; (at = strchr(at, '$')); at++) {
        const char *end = ts_parameter_end(brain, at);
        if (end && ts_slice_is(ts_slice_between(at + 1, end), name)) {
            *whole = at == text && !*end;
            return true;
        }
    }
    return false;
}

static Landing find_landing(const TsScan *scan, const TsXmlNode *element, const char *name,
                            int hands)
{
    Landing landing = {0};
    for (uint32_t i = 0; !landing.field && i < element->attribute_count; i++) {
        bool whole = false;
        if (!uses_parameter(scan->brain, element->attributes[i].value, name, &whole)) {
            continue;
        }
        landing = ts_equal(element->name, TS_WITH_SCHEMA.name)
                      ? follow_argument(scan, element, hands + 1)
                      : (Landing){type_of(scan, element, element->attributes[i].name), scan->base};
        if (landing.field && !whole && !landing.field->translated) {
            landing.field = is_computed(landing.field) ? &EXPRESSION : NULL;
        }
    }
    for (const TsXmlNode *child = element->first; child && !landing.field; child = child->next) {
        landing = find_landing(scan, child, name, hands);
    }
    return landing;
}

/* For a <parameter> or a <with>. */
static Landing follow_argument(const TsScan *scan, const TsXmlNode *element, int hands)
{
    const char *name = ts_xml_get(element, "name");
    const char *source = ts_xml_get(element->parent, "source");
    TsScan there = *scan;
    if (source) {
        g_autofree char *path = ts_path_resolve(scan->base, source);
        there.base = there.holder.path = ts_arena_strdup(&scan->findings->arena, path);
        there.brain = ts_glossary_root(&scan->findings->glossary, path);
    }
    return name && there.brain && hands < MOST_HANDS
               ? find_landing(&there, there.brain, name, hands)
               : (Landing){0};
}

/* A name such as `$element-ball` is each of the names that it may become. */
static void scan_composed(TsScan *scan, const TsSpelled *value, const TsField *field,
                          TsSlice parameter)
{
    g_autofree char *name = g_strndup(parameter.data + 1, parameter.size - 1);
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func(g_free);
    ts_glossary_arguments(&scan->findings->glossary, scan->base, name, arguments);
    TsScan within = *scan;
    within.role = TS_ROLE_COMPOSED;
    for (guint i = 0; i < arguments->len; i++) {
        g_autofree char *text =
            g_strdup_printf("%.*s%s%s", (int)(parameter.data - value->text), value->text,
                            (char *)arguments->pdata[i], parameter.data + parameter.size);
        TsSpelled composed = *value;
        composed.text = text;
        ts_scan_constant(&within, &composed, field);
    }
}

static void scan_node_value(TsScan *scan, const TsSpelled *value, const TsField *field)
{
    if (!value->text || !field) {
        return;
    }
    const char *text = value->text;
    const char *dollar = strchr(text, '$');
    const char *past = dollar ? ts_parameter_end(scan->brain, dollar) : NULL;
    bool is_bound = *text == '$' && !*ts_name_end(text + 1, true) && ts_field_is_scalar(field) &&
                    !field->fixed && !past;
    if (is_computed(field) || is_bound) {
        ts_scan_expression(scan, value, ts_slice(text));
    } else if (dollar != text || !past || *past) {
        if (past && field->referent) {
            scan_composed(scan, value, field, ts_slice_between(dollar, past));
        }
        ts_scan_constant(scan, value, field);
    }
}

static void scan_argument(TsScan *scan, const TsXmlNode *element)
{
    Landing landing = follow_argument(scan, element, 0);
    TsSpelled value = ts_spelled_attribute(element, "value");
    value.label = ts_xml_get(element, "name");
    TsScan within = *scan;
    within.states = landing.brain;
    scan_node_value(&within, &value, landing.field);
}

static void scan_nodes(const TsScan *scan, const TsXmlNode *parent, const char *state)
{
    for (const TsXmlNode *element = parent->first; element; element = element->next) {
        bool is_state = ts_equal(element->name, "state");
        g_autofree char *context = state && !is_state ? g_strjoin(" › ", state, element->name, NULL)
                                                      : g_strdup(element->name);
        TsScan within = *scan;
        within.context = context;
        if (is_state) {
            declare(&within, element, TS_REFERS_TO_STATE);
        } else if (ts_equal(element->name, TS_VARIABLE_SCHEMA.name)) {
            scan_variable(&within, element);
        } else if (ts_equal(element->name, TS_WITH_SCHEMA.name) ||
                   ts_equal(element->name, TS_PARAMETER_SCHEMA.name)) {
            scan_argument(&within, element);
        }
        for (uint32_t i = 0; i < element->attribute_count; i++) {
            TsSpelled value = ts_spelled_attribute(element, element->attributes[i].name);
            scan_node_value(&within, &value, type_of(&within, element, value.label));
        }
        scan_nodes(scan, element, is_state ? ts_xml_get(element, "name") : state);
    }
}

/* What a prefab and a project have in common. */
static void scan_part(TsScan *scan, const TsXmlNode *element)
{
    int component = ts_registry_component(&TS_VOCABULARY, element->name);
    if (ts_equal(element->name, TS_VARIABLE_SCHEMA.name)) {
        scan_variable(scan, element);
    } else if (ts_equal(element->name, TS_CHILD_SCHEMA.name)) {
        scan_constants(scan, element, &TS_CHILD_SCHEMA);
    } else if (component >= 0) {
        scan_constants(scan, element, &TS_VOCABULARY.components[component]->schema);
    }
}

static void scan_prefab(TsScan *scan, const TsXmlNode *root)
{
    TsSpelled base = ts_spelled_attribute(root, "extends");
    g_autofree char *own_name = ts_path_stem(scan->source->path);
    if (base.text && !ts_equal(base.text, own_name)) {
        ts_scan_name(scan, &base, ts_slice(base.text), TS_REFERS_TO_PREFAB);
    }
    for (const TsXmlNode *element = root->first; element; element = element->next) {
        scan->context = element->name;
        scan_part(scan, element);
    }
}

static void scan_sections(TsScan *scan, const TsXmlNode *parent, const TsSection *const *sections)
{
    for (const TsXmlNode *element = parent->first; element; element = element->next) {
        const TsSection *const *section = sections;
        while (*section && !ts_equal((*section)->schema.name, element->name)) {
            section++;
        }
        scan->context = element->name;
        if (*section == &TS_ACTION_SECTION) {
            declare(scan, element, TS_REFERS_TO_ACTION);
        } else if (ts_equal(element->name, TS_MATERIAL_SCHEMA.name)) {
            declare(scan, element, TS_REFERS_TO_MATERIAL);
        }
        if (*section) {
            scan_constants(scan, element, &(*section)->schema);
        } else if (ts_equal(element->name, TS_DIALOGUE_SCHEMA.name)) {
            declare(scan, element, TS_REFERS_TO_DIALOGUE);
            scan_nodes(scan, element, ts_xml_get(element, "name"));
        } else {
            scan_part(scan, element);
        }
        if (*section && (*section)->children) {
            scan_sections(scan, element, (*section)->children);
        }
    }
}

void ts_scan_design(TsScan *scan, const TsXmlNode *root)
{
    if (ts_equal(root->name, "project")) {
        scan_sections(scan, root, TS_PROJECT_SECTIONS);
        return;
    }
    scan->holder.path = scan->states = scan->source->path;
    if (ts_equal(root->name, "prefab")) {
        scan_prefab(scan, root);
    } else {
        scan->brain = root;
        scan_nodes(scan, root, NULL);
    }
}
