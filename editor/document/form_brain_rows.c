/* The rows of a brain's form: which control each gets, what it refuses and what it suggests. */
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"
#include "design/brain_file.h"
#include "editor/document/brain_edits.h"
#include "editor/document/brain_faults.h"
#include "editor/document/brain_words.h"
#include "editor/document/form_brain.h"

static TsDesignDocument *design_of(const TsForm *form)
{
    return TS_DESIGN_DOCUMENT(form->document);
}

static const TsXmlNode *subject_of(const TsForm *form, const TsFormRow *row)
{
    return ts_design_document_element(design_of(form), row->subject);
}

bool ts_brain_types_all(TsDesignDocument *document)
{
    return g_object_get_data(G_OBJECT(document), "types-all") != NULL;
}

void ts_brain_set_types_all(TsDesignDocument *document, bool on)
{
    g_object_set_data(G_OBJECT(document), "types-all", on ? document : NULL);
    ts_document_announce(TS_DOCUMENT(document), TS_CHANGE_SELECTION);
}

/* An emptied field takes its default, unless it has a meaning for being empty. */
static void set_attribute(const TsForm *form, const TsFormRow *row, const char *text)
{
    g_autofree char *value = ts_form_spelling(form, row, text);
    bool is_void = value && !*value && (!row->field->fallback || row->computed);
    ts_edit_attribute(design_of(form), row->subject, row->field->name, is_void ? NULL : value);
}

static char *object_as_compiler(const TsForm *form, const TsFormRow *row, const char *text)
{
    g_autofree char *value = ts_form_spelling(form, row, text);
    return *text ? ts_brain_objection(form->workbench, design_of(form), row->subject,
                                      row->field->name, value)
                 : NULL;
}

static GPtrArray *complete(const TsForm *form, const TsFormRow *row)
{
    static const TsField ANY_NUMBER = {.type = TS_FIELD_NUMBER};
    const TsXmlNode *element = subject_of(form, row);
    if (!element) {
        return g_ptr_array_new();
    }
    const TsSchema *schema = ts_brain_schema(element);
    const TsField *field = schema ? ts_schema_field(schema, row->field->name) : NULL;
    bool is_argument = ts_equal(row->owner, "with") || !field;
    GPtrArray *words = ts_brain_words(form->workbench, design_of(form), element,
                                      is_argument ? &ANY_NUMBER : field);
    for (const char *const *choice = is_argument ? NULL : field->choices; choice && *choice;
         choice++) {
        g_ptr_array_add(words, g_strdup(*choice));
    }
    return words;
}

static bool is_typed(const TsForm *form, const TsField *field, const char *text)
{
    if (field->type == TS_FIELD_BOOL && !field->fixed) {
        bool is_test = ts_equal(field->name, "test") || ts_equal(field->name, "if");
        return is_test || ts_brain_types_all(design_of(form)) ||
               (text && !ts_parse_bool(text, &(bool){false}));
    }
    bool is_picked = field->type == TS_FIELD_BOOL || field->type == TS_FIELD_CHOICE ||
                     field->type == TS_FIELD_COLOR || ts_field_is_path(field);
    return is_picked &&
           ((text && *text == '$') || (ts_brain_types_all(design_of(form)) && !field->fixed));
}

/* The same field as plain text, which is shown and set as the file spells it. */
static const TsField *as_text(TsForm *form, const TsField *field)
{
    TsField *typed = ts_arena_copy(&form->arena, field, 1, sizeof *typed);
    typed->type = TS_FIELD_TEXT;
    typed->referent = TS_REFERS_TO_NOTHING;
    return typed;
}

static void suggest(const TsForm *form, TsFormRow *row, const TsXmlNode *element)
{
    g_autoptr(GPtrArray) names =
        row->options ? NULL : ts_brain_names(form->workbench, design_of(form), element, row->field);
    if (names && names->len) {
        row->options = g_steal_pointer(&names);
        row->open = true;
    }
    row->open |= row->options && row->field->type == TS_FIELD_NAME &&
                 (*row->text == '$' || ts_brain_types_all(design_of(form)));
}

static char *object_to_parameter(const TsForm *form, const TsFormRow *row, const char *text)
{
    return ts_equal(text, row->text)
               ? NULL
               : g_strdup(ts_value_name_objection(design_of(form), "parameter", text));
}

static char *object_to_start(const TsForm *form, const TsFormRow *row, const char *text)
{
    const TsXmlNode *element = subject_of(form, row);
    TsVariables variables = {0};
    TsArena arena = {0};
    char *cause = NULL;
    if (element && *text &&
        ts_variables_declare(&variables, element, "", TS_SCOPE_ENTITY, &arena, NULL)) {
        cause = ts_field_objection(&variables.items[0]->field, text);
    }
    ts_array_free(&variables);
    ts_arena_free(&arena);
    return cause;
}

static void rename_parameter(const TsForm *form, const TsFormRow *row, const char *text)
{
    if (subject_of(form, row)) {
        ts_brain_rename_parameter(design_of(form), row->subject, text);
    }
}

TsFormRow *ts_form_add_brain_row(TsForm *form, const TsXmlNode *element, const TsField *field)
{
    const char *text = ts_xml_get(element, field->name);
    bool is_name = ts_brain_part(element) == TS_PART_VALUE && ts_equal(field->name, "name");
    bool is_checked = ts_brain_kind(element) || ts_brain_part(element) == TS_PART_TRANSITION;
    bool is_source = field->referent == TS_REFERS_TO_BRAIN;
    TsFormRow row = {(is_checked || is_source) && is_typed(form, field, text) ? as_text(form, field)
                                                                              : field,
                     ts_arena_strdup(&form->arena, element->name),
                     .inherited = !text,
                     .revertible = text && !is_name && !ts_equal(field->name, "to"),
                     .computed = is_checked && ts_field_is_numeric(field) && !field->fixed,
                     .subject = ts_design_document_id(design_of(form), element),
                     .set = set_attribute};
    if (is_name && ts_equal(element->name, "parameter")) {
        row.objection = object_to_parameter;
        row.set = rename_parameter;
    } else if (is_checked && !ts_brain_is_remark(field->name)) {
        row.objection = object_as_compiler;
        row.complete = field->translated ? NULL : complete;
    } else if (ts_equal(element->name, "with") && !is_name) {
        row.complete = complete;
    } else if (ts_equal(element->name, "variable") && ts_equal(field->name, "value")) {
        row.objection = object_to_start;
    }
    TsFormRow *added = ts_form_add_row(form, row, text, ts_design_document_base(design_of(form)));
    suggest(form, added, element);
    return added;
}

static void set_argument(const TsForm *form, const TsFormRow *row, const char *text)
{
    if (subject_of(form, row)) {
        ts_brain_pass(design_of(form), row->subject, row->field->name, text);
    }
}

void ts_form_add_arguments(TsForm *form, const TsXmlNode *usage)
{
    const char *source = ts_xml_get(usage, "source");
    g_autofree char *path =
        source ? ts_path_resolve(ts_design_document_base(design_of(form)), source) : NULL;
    TsXml *xml =
        path ? ts_design_load(ts_workbench_files(form->workbench), path, TS_DESIGN_BRAIN, NULL)
             : NULL;
    for (const TsXmlNode *child = xml ? xml->root->first : NULL; child; child = child->next) {
        const char *name = ts_xml_get(child, "name");
        if (!name || !ts_equal(child->name, "parameter")) {
            continue;
        }
        const TsXmlNode *with = ts_brain_child_named(usage, "with", name);
        TsField field = {ts_arena_strdup(&form->arena, name), TS_FIELD_TEXT,
                         .help = N_("A parameter of the brain that is used.")};
        TsFormRow row = {ts_arena_copy(&form->arena, &field, 1, sizeof field),
                         "with",
                         .inherited = !with,
                         .revertible = with != NULL,
                         .subject = ts_design_document_id(design_of(form), usage),
                         .set = set_argument,
                         .complete = complete};
        ts_form_add_row(form, row, ts_xml_get(with ? with : child, "value"), NULL);
    }
    ts_xml_free(xml);
}
