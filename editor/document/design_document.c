#include "editor/document/design_document.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "design/brain_file.h"
#include "sim/vocabulary.h"

struct _TsDesignDocument {
    TsDocument parent;
    TsDesignKind kind;
    TsXml *xml;
    GPtrArray *elements; /* by id */
    GHashTable *ids;
    int selected;
};

/* These files are small, so a step keeps the whole text, and with it every spelling. */
typedef struct Text {
    TsEditCommand command;
    TsBuffer text;
} Text;

G_DEFINE_FINAL_TYPE(TsDesignDocument, ts_design_document, TS_TYPE_DOCUMENT)

static void number_elements(TsDesignDocument *self, TsXmlNode *element)
{
    g_hash_table_insert(self->ids, element, GUINT_TO_POINTER(self->elements->len));
    g_ptr_array_add(self->elements, element);
    for (TsXmlNode *child = element->first; child; child = child->next) {
        number_elements(self, child);
    }
}

static void take_tree(TsDesignDocument *self, TsXml *xml)
{
    ts_xml_free(self->xml);
    self->xml = xml;
    g_ptr_array_set_size(self->elements, 0);
    g_hash_table_remove_all(self->ids);
    number_elements(self, xml->root);
    ts_document_announce(TS_DOCUMENT(self), TS_CHANGE_ELEMENTS);
}

static TsXml *parse_own_text(TsDesignDocument *self, TsBuffer *text)
{
    TsXml *xml = ts_xml_parse(text, self->xml->path, NULL);
    g_assert(xml);
    return xml;
}

static TsXml *copy_tree(TsDesignDocument *self)
{
    TsBuffer text = {0};
    ts_xml_write(self->xml, &text);
    return parse_own_text(self, &text);
}

static char *reference_from(const char *file, const char *path)
{
    g_autofree char *folder = ts_path_folder(file);
    return ts_path_is_standard(path) ? ts_strdup(path) : ts_path_relative(folder, path);
}

static void rewrite_references(TsDesignDocument *self, TsXml *xml, TsXmlNode *element,
                               const char *path)
{
    const TsSchema *schema = ts_design_document_schema(self, element);
    for (size_t i = 0; schema && i < schema->field_count; i++) {
        const char *value = ts_xml_get(element, schema->fields[i].name);
        if (ts_field_is_path(&schema->fields[i]) && value && *value &&
            !ts_path_is_absolute(value)) {
            g_autofree char *target = ts_path_resolve(self->xml->path, value);
            g_autofree char *reference = reference_from(path, target);
            ts_xml_set(xml, element, schema->fields[i].name, reference);
        }
    }
    for (TsXmlNode *child = element->first; child; child = child->next) {
        rewrite_references(self, xml, child, path);
    }
}

static void write_design(TsDocument *document, const char *path, TsBuffer *out)
{
    TsDesignDocument *self = TS_DESIGN_DOCUMENT(document);
    g_autofree char *from = ts_path_folder(self->xml->path);
    g_autofree char *to = ts_path_folder(path);
    if (ts_equal(from, to)) {
        ts_xml_write(self->xml, out);
        return;
    }
    TsXml *moved = copy_tree(self);
    rewrite_references(self, moved, moved->root, path);
    ts_xml_write(moved, out);
    ts_xml_free(moved);
}

static void finalize(GObject *object)
{
    TsDesignDocument *self = TS_DESIGN_DOCUMENT(object);
    ts_xml_free(self->xml);
    g_ptr_array_unref(self->elements);
    g_hash_table_unref(self->ids);
    G_OBJECT_CLASS(ts_design_document_parent_class)->finalize(object);
}

static void ts_design_document_class_init(TsDesignDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    klass->parent_class.write = write_design;
}

static void ts_design_document_init(TsDesignDocument *self)
{
    self->elements = g_ptr_array_new();
    self->ids = g_hash_table_new(NULL, NULL);
}

TsDesignDocument *ts_design_document_new(TsXml *xml, TsDesignKind kind)
{
    TsDesignDocument *self = g_object_new(ts_design_document_get_type(), NULL);
    self->kind = kind;
    take_tree(self, xml);
    ts_document_set_file(TS_DOCUMENT(self), xml->path, true);
    return self;
}

void ts_design_document_restart(TsDesignDocument *self, TsXml *xml)
{
    take_tree(self, xml);
    ts_document_set_file(TS_DOCUMENT(self), xml->path, false);
}

TsDesignKind ts_design_document_kind(TsDesignDocument *self)
{
    return self->kind;
}

const TsXmlNode *ts_design_document_element(TsDesignDocument *self, int id)
{
    return (guint)id < self->elements->len ? self->elements->pdata[id] : NULL;
}

int ts_design_document_id(TsDesignDocument *self, const TsXmlNode *element)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(self->ids, element));
}

int ts_design_document_selected(TsDesignDocument *self)
{
    return ts_design_document_element(self, self->selected) ? self->selected : 0;
}

void ts_design_document_select(TsDesignDocument *self, int id)
{
    if (id != self->selected) {
        self->selected = id;
        ts_document_announce(TS_DOCUMENT(self), TS_CHANGE_SELECTION);
    }
}

const char *ts_design_document_base(TsDesignDocument *self)
{
    return self->xml->path;
}

char *ts_design_document_reference(TsDesignDocument *self, const char *path)
{
    return reference_from(self->xml->path, path);
}

const TsSchema *ts_design_document_schema(TsDesignDocument *self, const TsXmlNode *element)
{
    if (self->kind == TS_DESIGN_PREFAB) {
        int component = ts_registry_component(&TS_VOCABULARY, element->name);
        return component >= 0 ? &TS_VOCABULARY.components[component]->schema : NULL;
    }
    if (ts_equal(element->name, TS_TRANSITION_SCHEMA.name)) {
        return &TS_TRANSITION_SCHEMA;
    }
    const TsNodeKind *kind = ts_registry_node(&TS_VOCABULARY, element->name);
    return kind ? &kind->schema : NULL;
}

static void swap_text(TsEditCommand *command, TsDocument *document)
{
    TsDesignDocument *self = TS_DESIGN_DOCUMENT(document);
    Text *change = (Text *)command;
    TsXml *xml = parse_own_text(self, &change->text);
    change->text = (TsBuffer){0};
    ts_xml_write(self->xml, &change->text);
    take_tree(self, xml);
}

static void clear_text(TsEditCommand *command)
{
    ts_buffer_free(&((Text *)command)->text);
}

/* Frees `edited`. */
static void replace_text(TsDesignDocument *self, TsXml *edited)
{
    Text *change = g_new0(Text, 1);
    change->command = (TsEditCommand){swap_text, clear_text};
    ts_xml_write(edited, &change->text);
    ts_xml_free(edited);
    ts_document_begin(TS_DOCUMENT(self), _("Change Field"));
    ts_document_apply(TS_DOCUMENT(self), &change->command);
    ts_document_commit(TS_DOCUMENT(self));
}

/* The element of a copied tree that stands where `element` does in its own. */
static TsXmlNode *counterpart(TsXml *copy, const TsXmlNode *element)
{
    if (!element->parent) {
        return copy->root;
    }
    TsXmlNode *found = counterpart(copy, element->parent)->first;
    for (const TsXmlNode *sibling = element->parent->first; sibling != element;
         sibling = sibling->next) {
        found = found->next;
    }
    return found;
}

void ts_edit_attribute(TsDesignDocument *self, int id, const char *name, const char *value)
{
    const TsXmlNode *element = ts_design_document_element(self, id);
    if (element && !ts_equal(ts_xml_get(element, name), value)) {
        TsXml *edited = copy_tree(self);
        ts_xml_set(edited, counterpart(edited, element), name, value);
        replace_text(self, edited);
    }
}

void ts_edit_variable(TsDesignDocument *self, const char *name, const char *value)
{
    const TsXmlNode *last = NULL;
    for (const TsXmlNode *child = self->xml->root->first; child; child = child->next) {
        last = ts_equal(child->name, "variable") && ts_equal(ts_xml_get(child, "name"), name)
                   ? child
                   : last;
    }
    if (last) {
        ts_edit_attribute(self, ts_design_document_id(self, last), "value", value);
    } else if (value) {
        TsXml *edited = copy_tree(self);
        TsXmlNode *added = ts_xml_add(edited, edited->root, NULL, "variable");
        ts_xml_set(edited, added, "name", name);
        ts_xml_set(edited, added, "value", value);
        replace_text(self, edited);
    }
}

void ts_edit_component(TsDesignDocument *self, const char *component, const char *name,
                       const char *value)
{
    /* Of two elements for one component, the later wins. */
    const TsXmlNode *last = NULL;
    for (const TsXmlNode *child = self->xml->root->first; child; child = child->next) {
        if (ts_equal(child->name, component) && (value || ts_xml_get(child, name))) {
            last = child;
        }
    }
    if (last) {
        ts_edit_attribute(self, ts_design_document_id(self, last), name, value);
    } else if (value) {
        TsXml *edited = copy_tree(self);
        ts_xml_set(edited, ts_xml_add(edited, edited->root, NULL, component), name, value);
        replace_text(self, edited);
    }
}
