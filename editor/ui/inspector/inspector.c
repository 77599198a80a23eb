#include "editor/ui/inspector/inspector.h"

#include "base/i18n.h"
#include "editor/ui/inspector/field_row.h"

struct _TsInspector {
    GtkBox parent;
    TsWorkbench *workbench;
    TsDocument *document;
    TsForm *form;
    GtkWidget *title, *summary, *links, *prefab_link, *brain_link, *sections;
    TsFormFiller fill;
    gpointer fill_data;
    GHashTable *opened; /* whether the designer opened or closed a section, by its title */
    char *to_focus;
    guint pending;
};

G_DEFINE_FINAL_TYPE(TsInspector, ts_inspector, GTK_TYPE_BOX)

static guint pick_signal;

static const TsFormSection *section_of(const TsInspector *self, GtkWidget *expander)
{
    guint place = 0;
    for (GtkWidget *frame = gtk_widget_get_parent(expander);
         (frame = gtk_widget_get_prev_sibling(frame));) {
        place++;
    }
    return self->form->sections->pdata[place];
}

/* The buttons of a section's commands: those with an icon, or those without. */
static GtkWidget *commands_new(const TsFormSection *section, bool iconic)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "spacing", iconic ? 0 : 6, "valign", GTK_ALIGN_START, "halign",
                     iconic ? GTK_ALIGN_END : GTK_ALIGN_START, NULL);
    for (size_t i = 0; i < section->commands.count; i++) {
        const TsFormCommand *command = &section->commands.items[i];
        if (iconic == (command->icon != NULL)) {
            GtkWidget *button =
                iconic ? ts_iconic(gtk_button_new(), command->icon, command->label, NULL, NULL)
                       : gtk_button_new_with_label(command->label);
            gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", command->target);
            gtk_actionable_set_action_name(GTK_ACTIONABLE(button), command->action);
            gtk_box_append(GTK_BOX(box), ts_styled(button, iconic ? "beside-field" : "adder"));
        }
    }
    gtk_widget_set_visible(box, gtk_widget_get_first_child(box) != NULL);
    return ts_styled(ts_styled(box, "field"), iconic ? "in-header" : "below-rows");
}

/* A section has rows only while it is open, which keeps a long form quick to show. */
static void fill_section(TsInspector *self, GtkExpander *expander)
{
    const TsFormSection *section = section_of(self, GTK_WIDGET(expander));
    const GPtrArray *rows = section->rows;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (guint i = 0; gtk_expander_get_expanded(expander) && i < rows->len; i++) {
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(ts_field_row_new(self->form, rows->pdata[i])));
    }
    gtk_box_append(GTK_BOX(box), commands_new(section, false));
    gtk_expander_set_child(expander, box);
}

static void on_folded(TsInspector *self, GParamSpec *spec G_GNUC_UNUSED, GtkExpander *expander)
{
    g_hash_table_insert(self->opened, g_strdup(gtk_expander_get_label(expander)),
                        GINT_TO_POINTER(gtk_expander_get_expanded(expander)));
    fill_section(self, expander);
}

static void build_rows(TsInspector *self)
{
    ts_box_clear(GTK_BOX(self->sections));
    for (guint i = 0; i < self->form->sections->len; i++) {
        const TsFormSection *section = self->form->sections->pdata[i];
        gpointer open = GINT_TO_POINTER(!section->folded);
        if (g_hash_table_contains(self->opened, section->title)) {
            open = g_hash_table_lookup(self->opened, section->title);
        }
        GtkWidget *expander = g_object_new(GTK_TYPE_EXPANDER, "label", section->title, "expanded",
                                           open != NULL, NULL);
        gtk_widget_set_tooltip_text(gtk_expander_get_label_widget(GTK_EXPANDER(expander)),
                                    section->help);
        GtkWidget *frame =
            g_object_new(GTK_TYPE_OVERLAY, "child", ts_named(expander, section->title), NULL);
        gtk_overlay_add_overlay(GTK_OVERLAY(frame), commands_new(section, true));
        gtk_box_append(GTK_BOX(self->sections), frame);
        fill_section(self, GTK_EXPANDER(expander));
        g_signal_connect_swapped(expander, "notify::expanded", G_CALLBACK(on_folded), self);
    }
}

/* The scroller can only go to a row that has been laid out. */
static gboolean scroll_when_placed(GtkWidget *row, GdkFrameClock *clock G_GNUC_UNUSED,
                                   gpointer data G_GNUC_UNUSED)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(row, GTK_TYPE_VIEWPORT);
    graphene_rect_t place;
    if (gtk_widget_get_height(row) == 0) {
        return G_SOURCE_CONTINUE;
    }
    if (viewport &&
        gtk_widget_compute_bounds(row, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &place)) {
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  place.origin.y, place.origin.y + 2.5 * place.size.height);
    }
    return G_SOURCE_REMOVE;
}

static void update_rows(TsInspector *self)
{
    const TsFormRow *wanted = self->to_focus ? ts_form_find(self->form, self->to_focus) : NULL;
    g_clear_pointer(&self->to_focus, g_free);
    for (GtkWidget *frame = gtk_widget_get_first_child(self->sections); frame;
         frame = gtk_widget_get_next_sibling(frame)) {
        GtkWidget *expander = gtk_overlay_get_child(GTK_OVERLAY(frame));
        GPtrArray *rows = section_of(self, expander)->rows;
        if (wanted && g_ptr_array_find(rows, wanted, NULL)) {
            gtk_expander_set_expanded(GTK_EXPANDER(expander), TRUE);
        }
        GtkWidget *row = gtk_widget_get_first_child(gtk_expander_get_child(GTK_EXPANDER(expander)));
        for (guint i = 0; TS_IS_FIELD_ROW(row); i++, row = gtk_widget_get_next_sibling(row)) {
            ts_field_row_update(TS_FIELD_ROW(row), self->form, rows->pdata[i]);
            if (rows->pdata[i] == wanted) {
                ts_field_row_focus(TS_FIELD_ROW(row));
                gtk_widget_add_tick_callback(row, scroll_when_placed, NULL, NULL);
            }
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
    const TsForm *form = self->form =
        ts_form_new_filled(self->workbench, self->document, self->fill, self->fill_data);
    if (!old || !ts_form_has_same_shape(old, form)) {
        drop_focus(self);
        build_rows(self);
    }
    update_rows(self);
    gtk_label_set_text(GTK_LABEL(self->title), form->title ? form->title : "");
    gtk_widget_set_visible(self->title, form->title != NULL);
    gtk_label_set_text(GTK_LABEL(self->summary), form->summary ? form->summary : "");
    gtk_widget_set_visible(self->summary, form->summary != NULL);
    gtk_widget_set_visible(self->prefab_link, form->prefab_path != NULL);
    gtk_widget_set_visible(self->brain_link, form->brain_path != NULL);
    gtk_widget_set_visible(self->links, form->prefab_path || form->brain_path);
    return G_SOURCE_REMOVE;
}

/* Later, because the change may come from a row that is about to be replaced. */
void ts_inspector_refresh(TsInspector *self)
{
    if (!self->pending) {
        self->pending = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh, self, NULL);
    }
}

void ts_inspector_focus(TsInspector *self, const char *name)
{
    g_free(self->to_focus);
    self->to_focus = g_strdup(name);
    ts_inspector_refresh(self);
}

static void follow_workbench(TsInspector *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_PROJECT ||
        (change->kind == TS_CHANGE_FAULTS && TS_IS_DESIGN_DOCUMENT(self->document)) ||
        (change->document == self->document &&
         (change->kind == TS_CHANGE_SELECTION || change->kind == TS_CHANGE_HISTORY))) {
        ts_inspector_refresh(self);
    }
}

static void focus_row(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *name)
{
    ts_inspector_focus(TS_INSPECTOR(widget), g_variant_get_string(name, NULL));
}

static void pick_object(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *name)
{
    g_signal_emit(widget, pick_signal, 0, g_variant_get_string(name, NULL));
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
    g_free(self->to_focus);
    g_hash_table_unref(self->opened);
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
    gtk_widget_class_install_action(widget_class, "inspector.focus", "s", focus_row);
    gtk_widget_class_install_action(widget_class, "inspector.pick", "s", pick_object);
    pick_signal = g_signal_new("pick-wanted", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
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
    self->opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->title = ts_styled(ts_label_new(NULL), "heading");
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

GtkWidget *ts_inspector_new_filled(TsWorkbench *workbench, TsDocument *document, TsFormFiller fill,
                                   gpointer data)
{
    TsInspector *self = g_object_new(ts_inspector_get_type(), "orientation",
                                     GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
    self->workbench = g_object_ref(workbench);
    self->document = g_object_ref(document);
    self->fill = fill;
    self->fill_data = data;
    ts_follow(workbench, follow_workbench, self);
    refresh(self);
    return GTK_WIDGET(self);
}

GtkWidget *ts_inspector_new(TsWorkbench *workbench, TsDocument *document)
{
    return ts_inspector_new_filled(workbench, document, NULL, NULL);
}
