#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "design/variable.h"
#include "editor/document/form_parts.h"

static TsDesignDocument *design_of(const TsForm *form)
{
    return TS_DESIGN_DOCUMENT(form->document);
}

static void set_component(const TsForm *form, const TsFormRow *row, const char *text)
{
    g_autofree char *value = ts_form_spelling(form, row, text);
    if (ts_equal(row->owner, TS_VARIABLE_SCHEMA.name)) {
        ts_edit_variable(design_of(form), row->field->name, value);
    } else {
        ts_edit_component(design_of(form), row->owner, row->field->name, value);
    }
}

static const char *find_attribute(const TsForm *form, TsFormRow *row, const char **file)
{
    const char *text = NULL;
    for (const TsXmlNode *child = ts_design_document_element(design_of(form), 0)->first; child;
         child = child->next) {
        const char *value = ts_xml_get(child, row->field->name);
        if (ts_equal(row->owner, TS_VARIABLE_SCHEMA.name)) {
            value = ts_equal(ts_xml_get(child, "name"), row->field->name)
                        ? ts_xml_get(child, "value")
                        : NULL;
        }
        text = value && ts_equal(child->name, row->owner) ? value : text;
    }
    row->revertible = text && !ts_path_is_standard(form->document->path);
    *file = ts_design_document_base(design_of(form));
    return text;
}

void ts_form_fill_for_prefab(TsForm *form)
{
    const char *base = ts_xml_get(ts_design_document_element(design_of(form), 0), "extends");
    form->title = ts_path_stem(form->document->path);
    if (ts_equal(base, form->title)) {
        form->summary = g_strdup(_("Extends the standard prefab, and takes its place"));
    } else if (base && *base) {
        form->summary = g_strdup_printf(_("Extends “%s”"), base);
    }
    ts_form_add_prefab(form, form->document->path, (TsFormRow){.set = set_component},
                       find_attribute);
    for (guint i = 0; i < form->sections->len; i++) {
        ((TsFormSection *)form->sections->pdata[i])->folded = false;
    }
}
