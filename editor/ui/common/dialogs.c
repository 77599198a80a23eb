#include "editor/ui/common/dialogs.h"

#include "base/i18n.h"
#include "editor/ui/common/file_chooser.h"

struct _TsDialog {
    AdwWindow parent;
    const TsDialogKind *kind;
    gpointer data;
    GtkBox *body;
    GtkGrid *grid;
    GtkWidget *objection, *preview, *first;
    int rows;
    bool heeds_changes;
};

G_DEFINE_FINAL_TYPE(TsDialog, ts_dialog, ADW_TYPE_WINDOW)

AdwMessageDialog *ts_question_new(GtkWidget *widget, const char *heading, const char *body, ...)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, body));
    va_list answers;
    va_start(answers, body);
    const char *first = va_arg(answers, const char *);
    for (const char *id = first; id; id = va_arg(answers, const char *)) {
        adw_message_dialog_add_response(dialog, id, va_arg(answers, const char *));
    }
    va_end(answers);
    g_object_set(dialog, "default-response", first, "close-response", first, NULL);
    return dialog;
}

void ts_question_suggest(AdwMessageDialog *dialog, const char *id)
{
    adw_message_dialog_set_response_appearance(dialog, id, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, id);
}

AdwMessageDialog *ts_explain_failure(GtkWidget *widget, TsWorkbench *workbench, const char *heading)
{
    GListModel *messages = G_LIST_MODEL(ts_workbench_messages(workbench));
    g_autoptr(TsMessage) cause =
        g_list_model_get_item(messages, g_list_model_get_n_items(messages) - 1);
    AdwMessageDialog *dialog = ts_question_new(
        widget, heading, cause ? ts_message_text(cause) : NULL, "close", _("_Keep Editing"), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}

bool ts_has_dialog(gpointer window)
{
    g_autoptr(GList) windows = gtk_window_group_list_windows(gtk_window_get_group(window));
    bool found = ts_is_choosing_file(window);
    for (const GList *link = windows; link; link = link->next) {
        found |= gtk_window_get_modal(link->data) && gtk_widget_get_visible(link->data);
    }
    return found;
}

int ts_number_of(GtkSpinButton *button)
{
    double least = 0;
    double most = 0;
    gtk_spin_button_get_range(button, &least, &most);
    double typed = g_ascii_strtod(gtk_editable_get_text(GTK_EDITABLE(button)), NULL);
    return (int)CLAMP(typed, least, most);
}

void ts_dialog_review(TsDialog *self)
{
    if (!self->heeds_changes) {
        return;
    }
    self->heeds_changes = false;
    const char *objection = self->kind->review ? self->kind->review(self->data) : NULL;
    self->heeds_changes = true;
    g_object_set(self->objection, "label", objection, "visible", objection != NULL, NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.accept", !objection);
    if (self->preview) {
        gtk_widget_queue_draw(self->preview);
    }
}

static void accept(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                   GVariant *parameter G_GNUC_UNUSED)
{
    TsDialog *self = TS_DIALOG(widget);
    gtk_widget_hide(widget);
    self->kind->accepted(self->data, GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void dispose(GObject *object)
{
    TS_DIALOG(object)->heeds_changes = false;
    G_OBJECT_CLASS(ts_dialog_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    TS_DIALOG(object)->kind->free(TS_DIALOG(object)->data);
    G_OBJECT_CLASS(ts_dialog_parent_class)->finalize(object);
}

static void ts_dialog_class_init(TsDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "dialog.accept", NULL, accept);
}

static void ts_dialog_init(TsDialog *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL);
    self->objection = ts_styled(ts_paragraph_new(NULL), "error");
    gtk_label_set_max_width_chars(GTK_LABEL(self->objection), 1);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->grid));
    gtk_box_append(GTK_BOX(column), self->objection);
    self->body = GTK_BOX(ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18), "dialog-form"));
    gtk_box_append(self->body, column);
    ts_close_on_escape(GTK_WIDGET(self));
}

TsDialog *ts_dialog_new(GtkWidget *widget, const TsDialogKind *kind, gpointer data)
{
    TsDialog *self = g_object_new(ts_dialog_get_type(), "title", _(kind->title), "transient-for",
                                  gtk_widget_get_root(widget), "modal", TRUE, "resizable", FALSE,
                                  "destroy-with-parent", TRUE, NULL);
    self->kind = kind;
    self->data = data;
    GtkWidget *go = g_object_new(GTK_TYPE_BUTTON, "label", _(kind->accept), "action-name",
                                 "dialog.accept", NULL);
    AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                        "show-end-title-buttons", FALSE, NULL);
    adw_header_bar_pack_start(header, g_object_new(GTK_TYPE_BUTTON, "label", _("Cancel"),
                                                   "action-name", "window.close", NULL));
    adw_header_bar_pack_end(header, ts_styled(go, "suggested-action"));
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), GTK_WIDGET(header));
    gtk_box_append(GTK_BOX(content), GTK_WIDGET(self->body));
    g_object_set(self, "content", content, "default-widget", go, NULL);
    return self;
}

gpointer ts_dialog_add(TsDialog *self, const char *label, GtkWidget *control)
{
    bool speaks_for_itself = !label || GTK_IS_CHECK_BUTTON(control) || GTK_IS_LABEL(control);
    if (speaks_for_itself) {
        gtk_grid_attach(self->grid, control, 0, self->rows++, 2, 1);
    } else {
        GtkWidget *caption = g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL);
        gtk_widget_set_size_request(control, 190, -1);
        gtk_grid_attach(self->grid, caption, 0, self->rows, 1, 1);
        gtk_grid_attach(self->grid, ts_named(control, label), 1, self->rows++, 1, 1);
        g_object_bind_property(control, "visible", caption, "visible", G_BINDING_DEFAULT);
        g_object_bind_property(control, "sensitive", caption, "sensitive", G_BINDING_DEFAULT);
    }
    self->first = self->first ? self->first : control;
    return control;
}

static gpointer add_followed(TsDialog *self, const char *label, GtkWidget *control,
                             const char *signal)
{
    g_signal_connect_object(control, signal, G_CALLBACK(ts_dialog_review), self, G_CONNECT_SWAPPED);
    if (GTK_IS_EDITABLE(control)) {
        g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(control)), "activates-default", TRUE,
                     NULL);
    }
    return ts_dialog_add(self, label, control);
}

GtkEditable *ts_dialog_add_text(TsDialog *self, const char *label, const char *text)
{
    return add_followed(self, label, g_object_new(GTK_TYPE_ENTRY, "text", text, NULL), "changed");
}

GtkWidget *ts_number_new(const char *name, int least, int most, int value)
{
    GtkWidget *button = gtk_spin_button_new_with_range(least, most, 1);
    g_object_set(button, "value", (double)value, "width-chars", 6, "max-width-chars", 6, NULL);
    for (GtkWidget *part = gtk_widget_get_first_child(button); part;
         part = gtk_widget_get_next_sibling(part)) {
        if (GTK_IS_BUTTON(part)) {
            ts_named(part, gtk_widget_has_css_class(part, "up") ? _("More") : _("Less"));
        }
    }
    return ts_named(button, name);
}

GtkSpinButton *ts_dialog_add_number(TsDialog *self, const char *label, int least, int most,
                                    int value)
{
    return add_followed(self, label, ts_number_new(label, least, most, value), "changed");
}

GtkCheckButton *ts_dialog_add_check(TsDialog *self, const char *label, bool on)
{
    return add_followed(self, label,
                        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "active", on, NULL),
                        "toggled");
}

GtkDropDown *ts_dialog_add_choice(TsDialog *self, const char *label, const char *const *choices,
                                  guint chosen)
{
    GtkWidget *list = ts_drop_down_new();
    for (const char *const *choice = choices; *choice; choice++) {
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(list))),
                               _(*choice));
    }
    gtk_drop_down_set_selected(GTK_DROP_DOWN(list), chosen);
    return add_followed(self, label, list, "notify::selected");
}

void ts_dialog_set_preview(TsDialog *self, GtkWidget *preview)
{
    self->preview = preview;
    gtk_box_append(self->body, preview);
}

void ts_dialog_show(TsDialog *self)
{
    self->heeds_changes = true;
    ts_dialog_review(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(self->first);
}
