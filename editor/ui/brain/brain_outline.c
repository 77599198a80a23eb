#include "editor/ui/brain/brain_outline.h"

#include "base/i18n.h"
#include "editor/document/brain_text.h"

enum { INDENT = 12 };

struct _TsBrainOutline {
    GtkBox parent;
    TsDesignDocument *document;
    GtkStringList *ids;
    GtkListBox *list;
    bool refreshing;
};

G_DEFINE_FINAL_TYPE(TsBrainOutline, ts_brain_outline, GTK_TYPE_BOX)

static int id_of(const TsBrainOutline *self, GtkListBoxRow *row)
{
    guint index = (guint)gtk_list_box_row_get_index(row);
    return (int)g_ascii_strtoll(gtk_string_list_get_string(self->ids, index), NULL, 10);
}

static GtkWidget *row_new(gpointer item G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", ts_label_new(NULL), NULL);
}

static void show_element(GtkListBoxRow *row, const TsXmlNode *element)
{
    bool is_arrow = ts_brain_part(element) == TS_PART_TRANSITION;
    int depth = 0;
    for (const TsXmlNode *outer = element->parent; outer; outer = outer->parent) {
        depth += ts_brain_is_state(outer);
    }
    g_autofree char *title = ts_brain_title(element);
    g_autofree char *sentence = is_arrow ? ts_brain_sentence(element) : NULL;
    GtkWidget *label = gtk_list_box_row_get_child(row);
    g_object_set(label, "label", title, "margin-start", MIN(depth, 8) * INDENT, NULL);
    (is_arrow ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(label, "heading");
    gtk_widget_set_tooltip_text(ts_named(GTK_WIDGET(row), title), sentence);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   sentence ? sentence : "", -1);
}

static void refresh(TsBrainOutline *self)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    const TsXmlNode *root = ts_design_document_element(self->document, 0);
    for (const TsXmlNode *at = root; at; at = ts_xml_next(root, at)) {
        if (ts_brain_is_state(at) || ts_brain_part(at) == TS_PART_TRANSITION) {
            g_ptr_array_add(ids, g_strdup_printf("%d", ts_design_document_id(self->document, at)));
        }
    }
    self->refreshing = true;
    ts_string_list_update(self->ids, ids);
    GtkListBoxRow *row = NULL;
    GtkListBoxRow *selected = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
        show_element(row, ts_design_document_element(self->document, id_of(self, row)));
        selected = id_of(self, row) == ts_design_document_selected(self->document) ? row : selected;
    }
    ts_select_row(self->list, selected);
    self->refreshing = false;
}

static void follow_document(TsBrainOutline *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_ELEMENTS || change->kind == TS_CHANGE_SELECTION) {
        refresh(self);
    }
}

static void on_selected(TsBrainOutline *self, GtkListBoxRow *row)
{
    if (row && !self->refreshing) {
        ts_design_document_select(self->document, id_of(self, row));
    }
}

static void finalize(GObject *object)
{
    g_object_unref(TS_BRAIN_OUTLINE(object)->ids);
    g_object_unref(TS_BRAIN_OUTLINE(object)->document);
    G_OBJECT_CLASS(ts_brain_outline_parent_class)->finalize(object);
}

static void ts_brain_outline_class_init(TsBrainOutlineClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_brain_outline_init(TsBrainOutline *self)
{
    self->ids = gtk_string_list_new(NULL);
    self->list = GTK_LIST_BOX(ts_styled(gtk_list_box_new(), "navigation-sidebar"));
    gtk_list_box_set_placeholder(
        self->list, ts_styled(ts_paragraph_new(_("This brain has no states.")), "placeholder"));
    gtk_list_box_bind_model(self->list, G_LIST_MODEL(self->ids), row_new, NULL, NULL);
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_selected), self);
    gtk_box_append(GTK_BOX(self), ts_heading_new(_("States and Arrows")));
    gtk_box_append(GTK_BOX(self),
                   ts_scroller_new(ts_named(GTK_WIDGET(self->list), _("States and Arrows"))));
}

GtkWidget *ts_brain_outline_new(TsDesignDocument *document)
{
    TsBrainOutline *self =
        g_object_new(ts_brain_outline_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->document = g_object_ref(document);
    ts_follow(document, follow_document, self);
    refresh(self);
    return GTK_WIDGET(self);
}
