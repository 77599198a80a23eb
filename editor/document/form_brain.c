#include "base/i18n.h"
#include "base/number.h"
#include "base/text.h"
#include "editor/document/brain_text.h"
#include "editor/document/form_parts.h"

static TsDesignDocument *design_of(const TsForm *form)
{
    return TS_DESIGN_DOCUMENT(form->document);
}

static void set_attribute(const TsForm *form, const TsFormRow *row, const char *text)
{
    g_autofree char *value = ts_form_spelling(form, row, text);
    ts_edit_attribute(design_of(form), row->subject, row->field->name, value);
}

static void add_element(TsForm *form, const TsXmlNode *element, const TsSchema *schema)
{
    const char *part = element->parent->name;
    g_autofree char *title =
        ts_equal(part, "enter") || ts_equal(part, "exit") || ts_equal(part, "not")
            ? g_strdup_printf("%s › %s", part, element->name)
            : g_strdup(element->name);
    ts_form_add_section(form, title, schema);
    TsFormRow row = {.owner = schema->name, .set = set_attribute};
    row.subject = ts_design_document_id(design_of(form), element);
    for (size_t i = 0; i < schema->field_count; i++) {
        row.field = &schema->fields[i];
        const char *text = ts_xml_get(element, row.field->name);
        row.inherited = !text;
        row.computed = ts_field_is_numeric(row.field) && !row.field->fixed;
        if (row.field->type == TS_FIELD_BOOL && text && !ts_parse_bool(text, &(bool){false})) {
            TsField *typed = ts_arena_copy(&form->arena, row.field, 1, sizeof *typed);
            typed->type = TS_FIELD_TEXT;
            row.field = typed;
        }
        row.revertible = text && row.field->referent != TS_REFERS_TO_STATE;
        if (!row.field->state) {
            ts_form_add_row(form, row, text, ts_design_document_base(design_of(form)));
        }
    }
    ts_form_end_section(form);
}

/* The nodes within an element, at any depth, but not those of its arrows or inner states. */
static void add_nodes(TsForm *form, const TsXmlNode *element)
{
    for (const TsXmlNode *child = element->first; child; child = child->next) {
        if (ts_brain_part(child) != TS_PART_OTHER) {
            continue;
        }
        const TsSchema *schema = ts_design_document_schema(design_of(form), child);
        if (schema) {
            add_element(form, child, schema);
        }
        add_nodes(form, child);
    }
}

void ts_form_fill_for_brain(TsForm *form)
{
    TsDesignDocument *document = design_of(form);
    const TsXmlNode *element =
        ts_design_document_element(document, ts_design_document_selected(document));
    TsBrainPart part = ts_brain_part(element);
    if (part == TS_PART_OTHER || part == TS_PART_MACHINE) {
        form->title = g_strdup(_("Nothing selected"));
        form->summary = g_strdup(_("Click an arrow or a state to edit it."));
        return;
    }
    form->title = ts_brain_title(element);
    if (part == TS_PART_ANY) {
        form->summary = g_strdup(_("Its arrows can fire from every state of this machine."));
    } else if (part == TS_PART_TRANSITION) {
        form->summary = ts_brain_sentence(element);
    }
    add_nodes(form, element);
    if (part == TS_PART_TRANSITION) {
        add_element(form, element, ts_design_document_schema(document, element));
    }
}
