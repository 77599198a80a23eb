#include "editor/ui/inspector/inspector.h"

#include "base/i18n.h"
#include "editor/ui/inspector/field_row.h"

struct _TsInspector {
    GtkBox parent;
    TsWorkbench *workbench;
    TsDocument *document;
    TsForm *form;
    GtkWidget *title, *summary, *links, *prefab_link, *brain_link, *sections;
    GPtrArray *rows;      /* in the form's order */
    GHashTable *unfolded; /* the titles of sections that the designer has opened */
    guint pending;
};

G_DEFINE_FINAL_TYPE(TsInspector, ts_inspector, GTK_TYPE_BOX)

static void on_folded(TsInspector *self, GParamSpec *spec G_GNUC_UNUSED, GtkExpander *expander)
{
    const char *title = gtk_expander_get_label(expander);
    if (gtk_expander_get_expanded(expander)) {
        g_hash_table_add(self->unfolded, g_strdup(title));
    } else {
        g_hash_table_remove(self->unfolded, title);
    }
}

static GtkWidget *section_new(TsInspector *self, const TsFormSection *section)
{
    GtkWidget *rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (guint i = 0; i < section->rows->len; i++) {
        TsFieldRow *row = ts_field_row_new(self->form, section->rows->pdata[i]);
        g_ptr_array_add(self->rows, row);
        gtk_box_append(GTK_BOX(rows), GTK_WIDGET(row));
    }
    bool open = !section->folded || g_hash_table_contains(self->unfolded, section->title);
    GtkWidget *expander = g_object_new(GTK_TYPE_EXPANDER, "label", section->title, "child", rows,
                                       "expanded", open, NULL);
    gtk_widget_set_tooltip_text(gtk_expander_get_label_widget(GTK_EXPANDER(expander)),
                                section->help);
    g_signal_connect_swapped(expander, "notify::expanded", G_CALLBACK(on_folded), self);
    return ts_named(expander, section->title);
}

static void build_rows(TsInspector *self)
{
    ts_box_clear(GTK_BOX(self->sections));
    g_ptr_array_set_size(self->rows, 0);
    for (guint i = 0; i < self->form->sections->len; i++) {
        gtk_box_append(GTK_BOX(self->sections), section_new(self, self->form->sections->pdata[i]));
    }
}

static void update_rows(TsInspector *self)
{
    guint next = 0;
    for (guint i = 0; i < self->form->sections->len; i++) {
        const TsFormSection *section = self->form->sections->pdata[i];
        for (guint j = 0; j < section->rows->len; j++) {
            ts_field_row_update(self->rows->pdata[next++], self->form, section->rows->pdata[j]);
        }
    }
}

/* An entry hands in its text when it loses the focus, which must be while its form is there. */
static void drop_focus(TsInspector *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (focus && gtk_widget_is_ancestor(focus, self->sections)) {
        gtk_root_set_focus(root, NULL);
    }
}

static gboolean refresh(gpointer data)
{
    TsInspector *self = data;
    self->pending = 0;
    g_autoptr(TsForm) old = self->form;
    const TsForm *form = self->form = ts_form_new(self->workbench, self->document);
    if (old && ts_form_has_same_shape(old, form)) {
        update_rows(self);
    } else {
        drop_focus(self);
        build_rows(self);
    }
    gtk_label_set_text(GTK_LABEL(self->title), form->title);
    gtk_label_set_text(GTK_LABEL(self->summary), form->summary ? form->summary : "");
    gtk_widget_set_visible(self->summary, form->summary != NULL);
    gtk_widget_set_visible(self->prefab_link, form->prefab_path != NULL);
    gtk_widget_set_visible(self->brain_link, form->brain_path != NULL);
    gtk_widget_set_visible(self->links, form->prefab_path || form->brain_path);
    return G_SOURCE_REMOVE;
}

/* Later, because the change may come from a row that is about to be replaced. */
static void follow_workbench(TsInspector *self, const TsChange *change)
{
    bool matters = change->kind == TS_CHANGE_PROJECT ||
                   (change->document == self->document &&
                    (change->kind == TS_CHANGE_SELECTION || change->kind == TS_CHANGE_HISTORY));
    if (matters && !self->pending) {
        self->pending = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh, self, NULL);
    }
}

static void open_prefab(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                        GVariant *parameter G_GNUC_UNUSED)
{
    ts_open_path(widget, TS_INSPECTOR(widget)->form->prefab_path);
}

static void open_brain(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                       GVariant *parameter G_GNUC_UNUSED)
{
    ts_open_path(widget, TS_INSPECTOR(widget)->form->brain_path);
}

static void finalize(GObject *object)
{
    TsInspector *self = TS_INSPECTOR(object);
    g_clear_handle_id(&self->pending, g_source_remove);
    ts_form_free(self->form);
    g_ptr_array_unref(self->rows);
    g_hash_table_unref(self->unfolded);
    g_object_unref(self->document);
    g_object_unref(self->workbench);
    G_OBJECT_CLASS(ts_inspector_parent_class)->finalize(object);
}

static void ts_inspector_class_init(TsInspectorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_install_action(widget_class, "inspector.open-prefab", NULL, open_prefab);
    gtk_widget_class_install_action(widget_class, "inspector.open-brain", NULL, open_brain);
}

static GtkWidget *add_link(TsInspector *self, const char *icon, const char *label,
                           const char *action)
{
    GtkWidget *content = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", icon, "label", label,
                                      "halign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", content, "action-name", action, NULL);
    gtk_box_append(GTK_BOX(self->links), button);
    return button;
}

static void ts_inspector_init(TsInspector *self)
{
    self->rows = g_ptr_array_new();
    self->unfolded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->title = ts_styled(ts_label_new(NULL), "title-4");
    self->summary = ts_styled(ts_paragraph_new(NULL), "dim-label");
    g_object_set(self->title, "max-width-chars", 1, NULL);
    g_object_set(self->summary, "max-width-chars", 1, NULL);
    self->links =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "margin-top", 6, NULL);
    self->prefab_link =
        add_link(self, "ts-prefab-symbolic", _("Open Prefab"), "inspector.open-prefab");
    self->brain_link = add_link(self, "ts-brain-symbolic", _("Open Brain"), "inspector.open-brain");
    self->sections =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-top", 6, NULL);
    GtkWidget *const parts[] = {self->title, self->summary, self->links, self->sections};
    for (size_t i = 0; i < TS_COUNT(parts); i++) {
        gtk_box_append(GTK_BOX(self), parts[i]);
    }
    ts_named(ts_styled(GTK_WIDGET(self), "inspector"), _("Inspector"));
}

GtkWidget *ts_inspector_new(TsWorkbench *workbench, TsDocument *document)
{
    TsInspector *self = g_object_new(ts_inspector_get_type(), "orientation",
                                     GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
    self->workbench = g_object_ref(workbench);
    self->document = g_object_ref(document);
    ts_follow(workbench, follow_workbench, self);
    refresh(self);
    return GTK_WIDGET(self);
}
