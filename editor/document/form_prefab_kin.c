/* The sections of a prefab's children, and of what it declares of each variable. */
#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/form_group.h"
#include "editor/document/form_prefab.h"
#include "sim/tables/tables.h"

static TsLineage *lineage_of(const TsForm *form)
{
    return ts_lineage_new(form->workbench, TS_DESIGN_DOCUMENT(form->document), NULL);
}

static char *object_to_child(const TsForm *form, const TsFormRow *row, const char *text)
{
    g_autoptr(TsLineage) lineage = lineage_of(form);
    char *objection = ts_prefab_setting_objection(lineage, row->owner);
    if (objection) {
        return objection;
    }
    return row->field->referent == TS_REFERS_TO_PREFAB
               ? ts_prefab_kin_objection(form->workbench, form->document, text)
               : ts_field_objection(row->field, text);
}

static void add_child(TsForm *form, const TsLineage *lineage, size_t index)
{
    const TsXmlNode *child = lineage->whole->children.items[index].element;
    const TsXmlNode *base = ts_lineage_base_child(lineage, index);
    g_autofree char *part = ts_child_part(index);
    g_autofree char *title = g_strdup_printf(_("child %zu"), index + 1);
    ts_form_add_section(form, title, &TS_CHILD_SCHEMA);
    for (size_t i = 0; i < TS_CHILD_SCHEMA.field_count; i++) {
        TsFormRow row = {&TS_CHILD_SCHEMA.fields[i], ts_arena_strdup(&form->arena, part),
                         .set = ts_form_set_in_prefab, .objection = object_to_child};
        const char *text = ts_xml_get(child, row.field->name);
        row.inherited = ts_equal(text, base ? ts_xml_get(base, row.field->name) : NULL);
        row.revertible = !row.inherited && (base || row.field->referent != TS_REFERS_TO_PREFAB);
        if (base) {
            ts_form_offer_to_base(form, lineage, &row);
        }
        ts_form_add_row(form, row, text, NULL);
    }
    ts_form_add_removal(form, lineage, part, title);
}

void ts_form_add_children(TsForm *form, const TsLineage *lineage)
{
    for (size_t i = 0; i < lineage->whole->children.count; i++) {
        add_child(form, lineage, i);
    }
}

static char *object_to_bound(const TsForm *form, const TsFormRow *row, const char *text)
{
    bool is_min = ts_equal(row->field->name, "min");
    g_autofree char *name = g_strconcat(row->owner, is_min ? ".max" : ".min", NULL);
    const TsFormRow *other = ts_form_find(form, name);
    TsField bounded = *row->field;
    ts_parse_number(other ? other->text : "", is_min ? &bounded.max : &bounded.min);
    return ts_field_objection(&bounded, text);
}

static bool declares(const TsLineage *lineage, const TsVariable *variable, const TsField *field)
{
    bool found = false;
    for (const TsXmlNode *child = ts_design_document_element(lineage->document, 0)->first; child;
         child = child->next) {
        found |= ts_equal(child->name, TS_VARIABLE_SCHEMA.name) &&
                 ts_equal(ts_xml_get(child, "name"), variable->field.name) &&
                 ts_xml_get(child, field->name);
    }
    return found && !ts_path_is_standard(lineage->whole->path);
}

/* Its value has a row among the variables, and an entity's variable has only one scope. */
static bool has_row(const TsField *field)
{
    return !ts_equal(field->name, "name") && !ts_equal(field->name, "value") &&
           !ts_equal(field->name, "scope");
}

static void add_declaration(TsForm *form, const TsLineage *lineage, const TsVariable *variable)
{
    g_autofree char *part = g_strconcat(TS_VARIABLE_PREFIX, variable->field.name, NULL);
    g_autofree char *title = g_strdup_printf(_("variable %s"), variable->field.name);
    ts_form_add_section(form, title, &TS_VARIABLE_SCHEMA)->folded = true;
    for (size_t i = 0; i < TS_VARIABLE_SCHEMA.field_count; i++) {
        const TsField *field = &TS_VARIABLE_SCHEMA.fields[i];
        TsFormRow row = {field, ts_arena_strdup(&form->arena, part), .set = ts_form_set_in_prefab};
        bool is_bound = field->type == TS_FIELD_NUMBER;
        g_autofree char *text =
            is_bound && !(variable->given >> i & 1) ? NULL : ts_field_text(field, variable);
        row.objection = is_bound ? object_to_bound : NULL;
        row.revertible = declares(lineage, variable, field);
        row.inherited = !row.revertible;
        if (ts_variables_find(&lineage->given, variable->field.name)) {
            ts_form_offer_to_base(form, lineage, &row);
        }
        if (has_row(field)) {
            ts_form_add_row(form, row, text, NULL);
        }
    }
    g_autofree char *find = g_strdup_printf(_("Find Usages of %s"), title);
    g_autofree char *rename = g_strdup_printf(_("Rename %s"), title);
    ts_form_add_command(form, "edit-find-symbolic", find, "prefab.find-variable", part);
    ts_form_add_command(form, "document-edit-symbolic", rename, "prefab.rename-variable", part);
    ts_form_add_removal(form, lineage, part, title);
    ts_form_end_section(form);
}

void ts_form_add_declarations(TsForm *form, const TsLineage *lineage)
{
    TsVariables variables = {0};
    ts_gather_variables(form->workbench, lineage->whole, lineage->whole, &variables, &form->arena);
    for (size_t i = 0; i < variables.count; i++) {
        add_declaration(form, lineage, variables.items[i]);
    }
    ts_array_free(&variables);
}
