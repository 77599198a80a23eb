#include "editor/document/form_brain.h"

#include "base/text.h"
#include "design/brain_file.h"
#include "editor/document/brain_faults.h"
#include "editor/document/brain_text.h"

/* With more nodes than this, an element shows only its own fields. */
enum { MOST_SHOWN_WITHIN = 8 };

static const TsField NOTE = {"note", TS_FIELD_TEXT, .built_in = true,
                             .help = N_("For whoever reads the brain. The game passes it over.")};

static TsDesignDocument *design_of(const TsForm *form)
{
    return TS_DESIGN_DOCUMENT(form->document);
}

static void add_command(TsForm *form, const TsXmlNode *element, const char *icon, const char *label,
                        const char *action)
{
    g_autofree char *target =
        g_strdup_printf("%d %s", ts_design_document_id(design_of(form), element), action);
    ts_form_add_command(form, icon, label, "brain.run", target);
}

G_GNUC_PRINTF(5, 6)
static void add_icon(TsForm *form, const TsXmlNode *element, const char *icon, const char *action,
                     const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *label = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_command(form, element, icon, label, action);
}

static void add_naming_commands(TsForm *form, const TsXmlNode *element, const char *name)
{
    add_icon(form, element, "document-edit-symbolic", "rename", _("Rename %s"), name);
    add_icon(form, element, "edit-find-symbolic", "find-usages-of-name", _("Find Usages of %s"),
             name);
}

static bool matters(const TsXmlNode *element, const TsSchema *schema, const TsField *field)
{
    if (ts_equal(element->name, "variable")) {
        return !ts_equal(field->name, "name") &&
               (!ts_equal(field->name, "scope") || ts_xml_get(element, "scope"));
    }
    if (field->state || ts_xml_get(element, field->name)) {
        return !field->state;
    }
    if (schema == &TS_MACHINE_SCHEMA) {
        return ts_equal(field->name, "source") ? !element->first : !ts_xml_get(element, "source");
    }
    const TsField *event = ts_schema_field(schema, "on");
    const char *on = event ? ts_design_value(element, event) : NULL;
    if (on && field->names == TS_NAMES_EVENT) {
        return ts_equal(on, "signal") || ts_equal(on, "timer") || ts_equal(on, "marker");
    }
    return !ts_equal(on, "step") || field->referent != TS_REFERS_TO_TAGS;
}

/* Leaves the section open for more. */
static TsFormSection *add_fields(TsForm *form, const TsXmlNode *element, const char *title)
{
    const TsSchema *schema = ts_brain_schema(element);
    TsFormSection *section = ts_form_add_section(form, title, schema);
    for (size_t i = 0; schema && i < schema->field_count; i++) {
        if (matters(element, schema, &schema->fields[i])) {
            ts_form_add_brain_row(form, element, &schema->fields[i]);
        }
    }
    const TsField *source = schema ? ts_schema_field(schema, "source") : NULL;
    if (source && source->referent == TS_REFERS_TO_BRAIN) {
        ts_form_add_arguments(form, element);
    }
    if (source && source->referent != TS_REFERS_TO_SOUND && ts_xml_get(element, "source")) {
        g_autofree char *sentence = ts_brain_title(element);
        add_icon(form, element, "document-open-symbolic", "open-within", _("Open %s"), sentence);
    }
    return section;
}

static void add_note(TsForm *form, const TsXmlNode *element)
{
    ts_form_add_brain_row(form, element, &NOTE)->kind = TS_ROW_LINES;
}

/* The nodes within an element, at any depth, but not those of its arrows or inner states. */
static void gather_nodes(const TsXmlNode *element, GPtrArray *nodes)
{
    for (TsXmlNode *child = element->first; child; child = child->next) {
        TsBrainPart part = ts_brain_part(child);
        const TsNodeKind *kind = ts_brain_kind(child);
        if (kind && (kind->schema.field_count || !child->first)) {
            g_ptr_array_add(nodes, child);
        }
        if (kind || part == TS_PART_OCCASION) {
            gather_nodes(child, nodes);
        }
    }
}

static void add_nodes_within(TsForm *form, const TsXmlNode *element)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    gather_nodes(element, nodes);
    for (guint i = 0; nodes->len <= MOST_SHOWN_WITHIN && i < nodes->len; i++) {
        const TsXmlNode *node = nodes->pdata[i];
        g_autofree char *title =
            node->parent == element
                ? g_strdup(ts_term(node->name))
                : g_strdup_printf("%s › %s", ts_term(node->parent->name), ts_term(node->name));
        const TsFormSection *section = add_fields(form, node, title);
        add_icon(form, node, "list-remove-symbolic", "delete", _("Remove %s"), node->name);
        if (section->rows->len) {
            ts_form_end_section(form);
        }
    }
}

static void add_value(TsForm *form, const TsXmlNode *element, bool folded)
{
    const char *name = ts_xml_get(element, "name");
    name = name ? name : "?";
    g_autofree char *title = g_strdup_printf("%s %s", ts_term(element->name), name);
    add_fields(form, element, title)->folded = folded;
    if (ts_equal(element->name, "variable")) {
        add_naming_commands(form, element, name);
    }
    add_icon(form, element, "list-remove-symbolic", "delete", _("Remove %s"), name);
    ts_form_end_section(form);
}

static void fill_for_machine(TsForm *form, const TsXmlNode *root, const TsXmlNode *machine)
{
    if (machine) {
        add_fields(form, machine, _("machine"));
        add_note(form, machine);
        ts_form_end_section(form);
    }
    ts_form_add_section(form, _("brain"), NULL);
    add_note(form, root);
    add_command(form, root, NULL, _("Add Variable…"), "add-variable");
    add_command(form, root, NULL, _("Add Parameter…"), "add-parameter");
    for (const TsXmlNode *child = root->first; child; child = child->next) {
        if (ts_brain_part(child) == TS_PART_VALUE) {
            add_value(form, child, true);
        }
    }
}

static void fill_for_state(TsForm *form, const TsXmlNode *state)
{
    bool is_any = ts_brain_part(state) == TS_PART_ANY;
    ts_form_add_section(form, _("state"), NULL);
    add_note(form, state);
    if (!is_any) {
        add_naming_commands(form, state, form->title);
        add_command(form, state, NULL, _("Add Node…"), "add-node");
    }
    add_command(form, state, NULL, _("Connect To…"), "connect");
    add_nodes_within(form, state);
}

static void fill_for_node(TsForm *form, const TsXmlNode *element)
{
    add_fields(form, element, ts_term(element->name));
    add_note(form, element);
    if (ts_brain_part(element) == TS_PART_TRANSITION) {
        add_command(form, element, NULL, _("Add Condition…"), "add-condition");
        add_command(form, element, NULL, _("Add Action…"), "add-action");
    }
    ts_form_end_section(form);
    add_nodes_within(form, element);
}

static char *summary_of(const TsForm *form, const TsXmlNode *element)
{
    TsBrainPart part = ts_brain_part(element);
    const TsSchema *schema = ts_brain_schema(element);
    GString *text = g_string_new(NULL);
    if (part == TS_PART_TRANSITION) {
        g_autofree char *sentence = ts_brain_sentence(element);
        g_string_append(text, sentence);
    } else if (part == TS_PART_ANY) {
        g_string_append(text, _("Its arrows can fire from every state of this machine."));
    } else if (schema && part != TS_PART_MACHINE) {
        g_string_append(text, _(schema->help));
    }
    const GArray *faults = ts_brain_faults(form->workbench, design_of(form));
    for (guint i = 0; i < faults->len; i++) {
        const TsFault *fault = &g_array_index(faults, TsFault, i);
        if (fault->id == ts_design_document_id(design_of(form), element)) {
            g_string_append_printf(text, "%s⚠ %s", text->len ? "\n" : "", fault->cause);
        }
    }
    return g_string_free(text, text->len == 0);
}

void ts_form_fill_for_element(TsForm *form, const TsXmlNode *element)
{
    const TsXmlNode *root = ts_design_document_element(design_of(form), 0);
    TsBrainPart part = ts_brain_part(element);
    form->title = ts_brain_title(part == TS_PART_MACHINE ? element->parent : element);
    form->summary = summary_of(form, element);
    if (part == TS_PART_MACHINE || element == root) {
        fill_for_machine(form, root, ts_brain_machine_of(element));
    } else if (ts_brain_is_state(element)) {
        fill_for_state(form, element);
    } else if (part == TS_PART_VALUE) {
        add_value(form, element, false);
    } else {
        fill_for_node(form, element);
    }
}

void ts_form_fill_for_brain(TsForm *form)
{
    TsDesignDocument *document = design_of(form);
    guint count = ts_design_document_selection(document)->len;
    if (count > 1) {
        form->title = g_strdup_printf(ts_ngettext("%u selected", "%u selected", count), count);
    } else {
        ts_form_fill_for_element(
            form, ts_design_document_element(document, ts_design_document_selected(document)));
    }
}
