#include "editor/document/prefab_edits.h"

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/rewrite.h"
#include "sim/vocabulary.h"

#define CHILD "child"

TsComponentSet ts_components_of(const TsPrefab *prefab)
{
    return ts_registry_complete(&TS_VOCABULARY, prefab->components | TS_BIT(TS_POSE));
}

/* Variables come first and children last, as in the standard files. */
static TsXmlNode *add_element(TsRewrite *edit, const char *name)
{
    bool is_variable = ts_equal(name, TS_VARIABLE_SCHEMA.name);
    TsXmlNode *before = ts_equal(name, CHILD) ? NULL : edit->xml->root->first;
    while (before &&
           (is_variable ? ts_equal(before->name, name) : !ts_equal(before->name, CHILD))) {
        before = before->next;
    }
    return ts_xml_add(edit->xml, edit->xml->root, before, name);
}

static void finish(TsRewrite *edit, bool added, const char *subject)
{
    g_autofree char *label = g_strdup_printf(added ? _("Add %s") : _("Remove %s"), subject);
    ts_rewrite_finish(edit, label);
}

void ts_prefab_add_component(TsDesignDocument *document, const char *component)
{
    TsRewrite *edit = ts_rewrite_begin(document);
    if (!ts_xml_child(edit->xml->root, component)) {
        add_element(edit, component);
    }
    finish(edit, true, component);
}

void ts_prefab_add_child(TsDesignDocument *document, const char *prefab)
{
    TsRewrite *edit = ts_rewrite_begin(document);
    ts_xml_set(edit->xml, add_element(edit, CHILD), "prefab", prefab);
    finish(edit, true, prefab);
}

void ts_prefab_add_variable(TsDesignDocument *document, const char *name, const char *type)
{
    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *variable = add_element(edit, TS_VARIABLE_SCHEMA.name);
    ts_xml_set(edit->xml, variable, "name", name);
    ts_xml_set(edit->xml, variable, "type", type);
    finish(edit, true, name);
}

char *ts_prefab_variable_objection(const TsLineage *lineage, const char *name)
{
    const TsContent *content = ts_workbench_content(lineage->workbench);
    if (ts_variables_find(&lineage->given, name) || ts_variables_find(&content->globals, name) ||
        (lineage->whole && ts_variables_find(&lineage->whole->variables, name))) {
        return g_strdup(_("There is already a variable of that name."));
    }
    TsXml *trial = ts_xml_new("", TS_VARIABLE_SCHEMA.name);
    ts_xml_set(trial, trial->root, "name", name);
    TsVariables variables = {0};
    TsReport report = {0};
    bool good =
        ts_variables_declare(&variables, trial->root, "", TS_SCOPE_ENTITY, &trial->arena, &report);
    char *cause = good ? NULL : g_strdup(report.problems.items[0].cause);
    ts_report_free(&report);
    ts_array_free(&variables);
    ts_xml_free(trial);
    return cause;
}

char *ts_prefab_kin_objection(TsWorkbench *workbench, TsDocument *document, const char *name)
{
    return ts_prefab_leads_to(workbench, name, document->path)
               ? g_strdup_printf(_("“%s” is made from this prefab, so that would never end."), name)
               : NULL;
}

char *ts_child_part(size_t index)
{
    return g_strdup_printf(CHILD "%zu", index + 1);
}

char *ts_prefab_row_of(const TsLineage *lineage, const TsXmlNode *element)
{
    for (size_t i = 0; lineage->whole && i < lineage->whole->children.count; i++) {
        if (ts_lineage_own_child(lineage, i) == element) {
            g_autofree char *part = ts_child_part(i);
            return g_strconcat(part, ".prefab", NULL);
        }
    }
    const char *first = element->attribute_count ? element->attributes[0].name : "";
    if (!element->parent) {
        first = "extends";
    } else if (ts_equal(element->name, TS_VARIABLE_SCHEMA.name)) {
        first = ts_xml_get(element, "name");
    }
    return g_strconcat(element->name, ".", first, NULL);
}

static bool find_child(const TsLineage *lineage, const char *part, size_t *index)
{
    int64_t number = 0;
    bool found = lineage->whole && ts_starts_with(part, CHILD) &&
                 ts_parse_integer(part + strlen(CHILD), &number) && number > 0 &&
                 (size_t)number <= lineage->whole->children.count;
    *index = (size_t)number - 1;
    return found;
}

/* NULL for a part that is no variable. */
static const char *variable_of(const char *part)
{
    return ts_starts_with(part, TS_VARIABLE_PREFIX) ? part + strlen(TS_VARIABLE_PREFIX) : NULL;
}

/* For a component or a variable, of which a file may have several elements. */
static bool is_of_part(const TsXmlNode *element, const char *part)
{
    return variable_of(part) ? ts_equal(element->name, TS_VARIABLE_SCHEMA.name) &&
                                   ts_equal(ts_xml_get(element, "name"), variable_of(part))
                             : ts_equal(element->name, part);
}

static bool is_inherited(const TsLineage *lineage, const char *part)
{
    return variable_of(part) ? ts_variables_find(&lineage->given, variable_of(part)) != NULL
                             : ts_lineage_inherits(lineage, part);
}

static bool say_the_same(const TsXmlNode *a, const TsXmlNode *b)
{
    bool same = a->attribute_count == b->attribute_count;
    for (uint32_t i = 0; same && i < a->attribute_count; i++) {
        same = ts_equal(a->attributes[i].value, ts_xml_get(b, a->attributes[i].name));
    }
    return same;
}

static TsXmlNode *copy_of(TsRewrite *edit, const TsXmlNode *element)
{
    return ts_rewrite_element(edit, ts_design_document_id(edit->document, element));
}

static TsXmlNode *replacement_of(TsRewrite *edit, const TsXmlNode *base)
{
    const char *name = ts_xml_get(base, "name");
    TsXmlNode *child = name ? edit->xml->root->first : NULL;
    while (child && !(ts_equal(child->name, CHILD) && ts_equal(ts_xml_get(child, "name"), name))) {
        child = child->next;
    }
    return child;
}

/* A child replaces the base's as a whole, so it starts as a copy of that. */
static void set_of_child(TsRewrite *edit, const TsLineage *lineage, size_t index, const char *field,
                         const char *value)
{
    const TsXmlNode *base = ts_lineage_base_child(lineage, index);
    TsXmlNode *child =
        base ? replacement_of(edit, base) : copy_of(edit, ts_lineage_own_child(lineage, index));
    if (!child && (!value || ts_equal(value, ts_xml_get(base, field)))) {
        return;
    }
    child = child ? child : ts_xml_add_copy(edit->xml, edit->xml->root, NULL, base);
    ts_xml_set(edit->xml, child, field, value || !base ? value : ts_xml_get(base, field));
    if (base && say_the_same(child, base)) {
        ts_xml_remove(edit->xml, child);
    }
}

static void set_of_named(TsRewrite *edit, const TsLineage *lineage, const char *part,
                         const char *field, const char *value)
{
    const char *variable = variable_of(part);
    TsXmlNode *last = NULL;
    for (TsXmlNode *element = edit->xml->root->first; element; element = element->next) {
        last = is_of_part(element, part) ? element : last;
        if (last == element && !value) {
            ts_xml_set(edit->xml, element, field, NULL);
        }
    }
    if (!last && value) {
        last = add_element(edit, variable ? TS_VARIABLE_SCHEMA.name : part);
        ts_xml_set(edit->xml, last, "name", variable);
    }
    if (value) {
        ts_xml_set(edit->xml, last, field, value);
    } else if (last && last->attribute_count == (variable != NULL) && is_inherited(lineage, part)) {
        ts_xml_remove(edit->xml, last);
    }
}

void ts_prefab_set(const TsLineage *lineage, const char *part, const char *field, const char *value)
{
    TsRewrite *edit = ts_rewrite_begin(lineage->document);
    size_t index = 0;
    if (find_child(lineage, part, &index)) {
        set_of_child(edit, lineage, index, field, value);
    } else {
        set_of_named(edit, lineage, part, field, value);
    }
    ts_rewrite_finish(edit, _("Change Field"));
}

char *ts_prefab_setting_objection(const TsLineage *lineage, const char *part)
{
    size_t index = 0;
    const TsXmlNode *base =
        find_child(lineage, part, &index) ? ts_lineage_base_child(lineage, index) : NULL;
    const char *name = base ? ts_xml_get(base, "name") : NULL;
    if (!base || (name && *name)) {
        return NULL;
    }
    return g_strdup_printf(
        ts_path_is_standard(lineage->base->path)
            ? _("A child without a name cannot be overridden. Duplicate “%s” to change it.")
            : _("A child without a name cannot be overridden. Name it in “%s” first."),
        lineage->base_name);
}

/* The component that cannot do without this one, or NULL. */
static const char *needer_of(const TsPrefab *prefab, int component)
{
    for (size_t i = 0; i < TS_VOCABULARY.component_count; i++) {
        if ((int)i != component && prefab->components & TS_BIT(i) &&
            ts_registry_complete(&TS_VOCABULARY, TS_BIT(i)) & TS_BIT(component)) {
            return TS_VOCABULARY.components[i]->schema.name;
        }
    }
    return NULL;
}

static char *inheritance_objection(const TsLineage *lineage, const char *part)
{
    const char *variable = variable_of(part);
    if (variable && !(lineage->base && ts_variables_find(&lineage->base->variables, variable))) {
        return g_strdup_printf(_("Its brain declares %s. Remove it there."), variable);
    }
    return g_strdup_printf(
        ts_path_is_standard(lineage->base->path)
            ? _("%s comes from the standard prefab “%s”. Duplicate that to do without it.")
            : _("%s comes from “%s”. Remove it there, or choose another base."),
        variable ? variable : part, lineage->base_name);
}

char *ts_prefab_removal_objection(const TsLineage *lineage, const char *part)
{
    size_t index = 0;
    int component = lineage->whole ? ts_registry_component(&TS_VOCABULARY, part) : -1;
    if (component == TS_POSE) {
        return g_strdup(_("Every entity has a pose."));
    }
    if (find_child(lineage, part, &index) ? ts_lineage_base_child(lineage, index) != NULL
                                          : is_inherited(lineage, part)) {
        return inheritance_objection(lineage, part);
    }
    const char *needer = component < 0 ? NULL : needer_of(lineage->whole, component);
    return needer ? g_strdup_printf(_("%s needs %s, so remove that first."), needer, part) : NULL;
}

void ts_prefab_remove(const TsLineage *lineage, const char *part)
{
    TsRewrite *edit = ts_rewrite_begin(lineage->document);
    size_t index = 0;
    int64_t id = 0;
    TsXmlNode *meant = NULL;
    if (find_child(lineage, part, &index)) {
        meant = copy_of(edit, ts_lineage_own_child(lineage, index));
    } else if (*part == '#' && ts_parse_integer(part + 1, &id)) {
        meant = ts_rewrite_element(edit, (int)id);
    }
    g_autofree char *subject = g_strdup(meant ? meant->name : part);
    for (TsXmlNode *element = edit->xml->root->first, *next = NULL; element; element = next) {
        next = element->next;
        if (element == meant || is_of_part(element, part)) {
            ts_xml_remove(edit->xml, element);
        }
    }
    finish(edit, false, subject);
}
