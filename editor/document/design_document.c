#include "editor/document/design_document.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "design/brain_file.h"
#include "editor/document/rewrite.h"
#include "sim/vocabulary.h"

struct _TsDesignDocument {
    TsDocument parent;
    TsDesignKind kind;
    TsXml *xml;
    GArray *order;              /* of the ids */
    GHashTable *elements, *ids; /* by each other */
    int last_id;
    GArray *selection;
};

/* These files are small, so a step keeps the whole text, and with it every spelling. */
typedef struct Text {
    TsEditCommand command;
    TsBuffer text;
    GArray *order;
} Text;

G_DEFINE_FINAL_TYPE(TsDesignDocument, ts_design_document, TS_TYPE_DOCUMENT)

/* Takes over both. Without an order, the ids are the elements' places. */
static void take_tree(TsDesignDocument *self, TsXml *xml, GArray *order)
{
    ts_xml_free(self->xml);
    g_clear_pointer(&self->order, g_array_unref);
    self->xml = xml;
    self->order = order ? order : g_array_new(FALSE, FALSE, sizeof(int));
    g_hash_table_remove_all(self->elements);
    g_hash_table_remove_all(self->ids);
    int place = 0;
    for (TsXmlNode *at = xml->root; at; at = ts_xml_next(xml->root, at), place++) {
        if (!order) {
            g_array_append_val(self->order, place);
        }
        int id = g_array_index(self->order, int, place);
        g_hash_table_insert(self->ids, at, GINT_TO_POINTER(id));
        g_hash_table_insert(self->elements, GINT_TO_POINTER(id), at);
        self->last_id = MAX(self->last_id, id);
    }
    guint selected = self->selection->len;
    for (guint i = selected; i-- > 0;) {
        if (!ts_design_document_element(self, g_array_index(self->selection, int, i))) {
            g_array_remove_index(self->selection, i);
        }
    }
    ts_document_announce(TS_DOCUMENT(self), TS_CHANGE_ELEMENTS);
    if (selected != self->selection->len) {
        ts_document_announce(TS_DOCUMENT(self), TS_CHANGE_SELECTION);
    }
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

/* The type of a variable or a parameter may be declared in another file, so its value counts as a
 * path if it leads to a file. */
static bool is_path(TsDesignDocument *self, const TsXmlNode *element,
                    const TsXmlAttribute *attribute)
{
    const TsSchema *schema = ts_equal(element->name, TS_MACHINE_SCHEMA.name)
                                 ? &TS_MACHINE_SCHEMA
                                 : ts_design_document_schema(self, element);
    const TsField *field = schema ? ts_schema_field(schema, attribute->name) : NULL;
    if (!*attribute->value || *attribute->value == '$' || ts_path_is_absolute(attribute->value)) {
        return false;
    }
    if (field ? !field->as_first : !ts_equal(attribute->name, "value")) {
        return field && ts_field_is_path(field);
    }
    g_autofree char *target = ts_path_resolve(self->xml->path, attribute->value);
    return *ts_path_extension(target) && ts_disk_kind(target) == TS_FILE_REGULAR;
}

static void rewrite_references(TsDesignDocument *self, TsXml *xml, const char *path)
{
    for (TsXmlNode *at = xml->root; at; at = ts_xml_next(xml->root, at)) {
        for (uint32_t i = 0; i < at->attribute_count; i++) {
            if (is_path(self, at, &at->attributes[i])) {
                g_autofree char *target = ts_path_resolve(self->xml->path, at->attributes[i].value);
                g_autofree char *reference = reference_from(path, target);
                ts_xml_set(xml, at, at->attributes[i].name, reference);
            }
        }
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
    rewrite_references(self, moved, path);
    ts_xml_write(moved, out);
    ts_xml_free(moved);
}

static void finalize(GObject *object)
{
    TsDesignDocument *self = TS_DESIGN_DOCUMENT(object);
    ts_xml_free(self->xml);
    g_array_unref(self->order);
    g_array_unref(self->selection);
    g_hash_table_unref(self->elements);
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
    self->selection = g_array_new(FALSE, FALSE, sizeof(int));
    self->elements = g_hash_table_new(NULL, NULL);
    self->ids = g_hash_table_new(NULL, NULL);
}

TsDesignDocument *ts_design_document_new(TsXml *xml, TsDesignKind kind)
{
    TsDesignDocument *self = g_object_new(ts_design_document_get_type(), NULL);
    self->kind = kind;
    take_tree(self, xml, NULL);
    ts_document_set_file(TS_DOCUMENT(self), xml->path, true);
    return self;
}

void ts_design_document_restart(TsDesignDocument *self, TsXml *xml)
{
    take_tree(self, xml, NULL);
    ts_document_set_file(TS_DOCUMENT(self), xml->path, false);
}

TsDesignKind ts_design_document_kind(TsDesignDocument *self)
{
    return self->kind;
}

const TsXmlNode *ts_design_document_element(TsDesignDocument *self, int id)
{
    return g_hash_table_lookup(self->elements, GINT_TO_POINTER(id));
}

int ts_design_document_id(TsDesignDocument *self, const TsXmlNode *element)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(self->ids, element));
}

GArray *ts_design_document_ids(TsDesignDocument *self)
{
    return self->order;
}

int ts_design_document_id_at_line(TsDesignDocument *self, int line)
{
    const TsXmlNode *root = self->xml->root;
    const TsXmlNode *found = root;
    for (const TsXmlNode *at = root; at && at->line <= line && found->line < line;
         at = ts_xml_next(root, at)) {
        found = at;
    }
    return ts_design_document_id(self, found);
}

const GArray *ts_design_document_selection(TsDesignDocument *self)
{
    return self->selection;
}

bool ts_design_document_is_selected(TsDesignDocument *self, int id)
{
    bool found = false;
    for (guint i = 0; !found && i < self->selection->len; i++) {
        found = g_array_index(self->selection, int, i) == id;
    }
    return found;
}

void ts_design_document_select_all(TsDesignDocument *self, const int *ids, size_t count)
{
    g_autoptr(GArray) old = self->selection;
    GArray *now = self->selection = g_array_new(FALSE, FALSE, sizeof(int));
    for (size_t i = 0; i < count; i++) {
        if (ids[i] && ts_design_document_element(self, ids[i]) &&
            !ts_design_document_is_selected(self, ids[i])) {
            g_array_append_val(now, ids[i]);
        }
    }
    if (now->len != old->len ||
        (now->len && memcmp(now->data, old->data, now->len * sizeof(int)) != 0)) {
        ts_document_announce(TS_DOCUMENT(self), TS_CHANGE_SELECTION);
    }
}

int ts_design_document_selected(TsDesignDocument *self)
{
    return self->selection->len ? g_array_index(self->selection, int, self->selection->len - 1) : 0;
}

void ts_design_document_select(TsDesignDocument *self, int id)
{
    ts_design_document_select_all(self, &id, 1);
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
    GArray *order = change->order;
    change->text = (TsBuffer){0};
    change->order = g_array_ref(self->order);
    ts_xml_write(self->xml, &change->text);
    take_tree(self, xml, order);
}

static void clear_text(TsEditCommand *command)
{
    ts_buffer_free(&((Text *)command)->text);
    g_array_unref(((Text *)command)->order);
}

int ts_design_document_new_id(TsDesignDocument *self)
{
    return ++self->last_id;
}

void ts_design_document_replace(TsDesignDocument *self, TsBuffer *text, GArray *ids)
{
    Text *change = g_new0(Text, 1);
    *change = (Text){{swap_text, clear_text}, *text, ids};
    *text = (TsBuffer){0};
    ts_document_apply(TS_DOCUMENT(self), &change->command);
}

void ts_edit_attribute(TsDesignDocument *self, int id, const char *name, const char *value)
{
    if (ts_design_document_element(self, id)) {
        TsRewrite *edit = ts_rewrite_begin(self);
        ts_xml_set(edit->xml, ts_rewrite_element(edit, id), name, value);
        ts_rewrite_finish(edit, _("Change Field"));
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
        TsRewrite *edit = ts_rewrite_begin(self);
        ts_xml_set(edit->xml, ts_xml_add(edit->xml, edit->xml->root, NULL, component), name, value);
        ts_rewrite_finish(edit, _("Change Field"));
    }
}
