#include "editor/ui/inspector/field_row.h"

#include "base/i18n.h"
#include "base/number.h"

enum { NAME_WIDTH = 104 };

struct _TsFieldRow {
    GtkBox parent;
    const TsForm *form;
    const TsFormRow *row;
    GtkWidget *control, *revert, *objection;
    char *known; /* the value as the document last had it */
    bool showing;
};

G_DEFINE_FINAL_TYPE(TsFieldRow, ts_field_row, GTK_TYPE_BOX)

static char *option_label(const TsField *field, const char *option)
{
    if (!*option) {
        return g_strdup(_("None"));
    }
    return ts_field_is_path(field) ? ts_file_label(option) : g_utf8_make_valid(option, -1);
}

static void show_options(TsFieldRow *self)
{
    const GPtrArray *options = self->row->options;
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    guint chosen = 0;
    for (guint i = 0; i < options->len; i++) {
        g_ptr_array_add(labels, option_label(self->row->field, options->pdata[i]));
        chosen = g_str_equal(options->pdata[i], self->known) ? i : chosen;
    }
    GtkDropDown *list = GTK_DROP_DOWN(self->control);
    ts_string_list_update(GTK_STRING_LIST(gtk_drop_down_get_model(list)), labels);
    gtk_drop_down_set_selected(list, chosen);
}

static void show_objection(TsFieldRow *self, const char *cause)
{
    gtk_label_set_text(GTK_LABEL(self->objection), cause ? cause : "");
    gtk_widget_set_visible(self->objection, cause != NULL);
    (cause ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->control, "error");
}

static void show_value(TsFieldRow *self)
{
    self->showing = true;
    if (GTK_IS_DROP_DOWN(self->control)) {
        show_options(self);
    } else if (GTK_IS_SWITCH(self->control)) {
        bool on = false;
        ts_parse_bool(self->known, &on);
        gtk_switch_set_active(GTK_SWITCH(self->control), on);
    } else if (GTK_IS_COLOR_BUTTON(self->control)) {
        uint32_t color = 0;
        ts_parse_color(self->known, &color);
        GdkRGBA rgba = {(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                        (float)(color & 255) / 255, (float)(color >> 24) / 255};
        gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(self->control), &rgba);
    } else if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->control)), self->known)) {
        gtk_editable_set_text(GTK_EDITABLE(self->control), self->known);
    }
    self->showing = false;
    show_objection(self, NULL);
}

static void remember(TsFieldRow *self, const char *text)
{
    g_free(self->known);
    self->known = g_strdup(text);
}

/* NULL reverts. */
static void propose(TsFieldRow *self, const char *text)
{
    if (self->showing) {
        return;
    }
    if (g_strcmp0(text, self->known) == 0) {
        show_objection(self, NULL);
        return;
    }
    g_autofree char *cause = text ? ts_field_objection(self->row->field, text) : NULL;
    if (cause) {
        show_objection(self, cause);
    } else if (ts_prepare_edit(GTK_WIDGET(self), self->form->workbench, self->form->document)) {
        if (text) {
            remember(self, text);
        }
        show_value(self);
        ts_form_set(self->form, self->row, text);
    } else {
        show_value(self);
    }
}

static void on_revert(TsFieldRow *self)
{
    propose(self, NULL);
}

static bool takes_numbers(const TsField *field)
{
    return field->type == TS_FIELD_INTEGER || field->type == TS_FIELD_NUMBER ||
           field->type == TS_FIELD_EXPRESSION || field->type == TS_FIELD_OBJECT;
}

/* Emptying a number reverts it. */
static void on_typed(TsFieldRow *self)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->control)));
    if (!takes_numbers(self->row->field) || g_str_equal(text, self->known) || *g_strstrip(text)) {
        propose(self, text);
    } else if (self->row->revertible) {
        propose(self, NULL);
    } else {
        show_value(self);
    }
}

static gboolean on_entry_key(TsFieldRow *self, guint key, guint code G_GNUC_UNUSED,
                             GdkModifierType modifiers)
{
    const TsField *field = self->row->field;
    double value = 0;
    if (key == GDK_KEY_Escape) {
        show_value(self);
        return TRUE;
    }
    if ((key != GDK_KEY_Up && key != GDK_KEY_Down) || !takes_numbers(field) ||
        !ts_parse_number(gtk_editable_get_text(GTK_EDITABLE(self->control)), &value)) {
        return FALSE;
    }
    bool fine = field->type != TS_FIELD_INTEGER && (field->max <= 1 || value != floor(value));
    double step = (fine ? 0.1 : 1) * (modifiers & GDK_SHIFT_MASK ? 10 : 1);
    value = ts_clamp(key == GDK_KEY_Up ? value + step : value - step, field->min, field->max);
    propose(self, ts_number_rounded(value, 12).text);
    return TRUE;
}

static void on_switched(TsFieldRow *self)
{
    propose(self, gtk_switch_get_active(GTK_SWITCH(self->control)) ? "true" : "false");
}

static void on_chosen(TsFieldRow *self)
{
    guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control));
    if (chosen < self->row->options->len) {
        propose(self, self->row->options->pdata[chosen]);
    }
}

static void on_colored(TsFieldRow *self)
{
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(self->control), &rgba);
    const float channels[] = {rgba.alpha, rgba.red, rgba.green, rgba.blue};
    uint32_t color = 0;
    for (size_t i = 0; i < TS_COUNT(channels); i++) {
        color = color << 8 | (uint32_t)lroundf(channels[i] * 255);
    }
    propose(self, ts_color_text(color).text);
}

static GtkWidget *entry_new(TsFieldRow *self)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_entry_key), self);
    gtk_widget_add_controller(entry, focus);
    gtk_widget_add_controller(entry, keys);
    return entry;
}

static GtkWidget *control_new(TsFieldRow *self, const TsFormRow *row)
{
    GtkWidget *control = NULL;
    if (row->options) {
        control = ts_drop_down_new();
        g_signal_connect_swapped(control, "notify::selected", G_CALLBACK(on_chosen), self);
    } else if (row->field->type == TS_FIELD_BOOL) {
        control = g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, "valign",
                               GTK_ALIGN_CENTER, NULL);
        g_signal_connect_swapped(control, "notify::active", G_CALLBACK(on_switched), self);
    } else if (row->field->type == TS_FIELD_COLOR) {
        control = g_object_new(GTK_TYPE_COLOR_BUTTON, "use-alpha", TRUE, "show-editor", TRUE,
                               "halign", GTK_ALIGN_START, NULL);
        g_signal_connect_swapped(control, "color-set", G_CALLBACK(on_colored), self);
    } else {
        control = entry_new(self);
    }
    return control;
}

static GtkWidget *with_unit(GtkWidget *control, const char *unit)
{
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", control, "hexpand", TRUE, NULL);
    if (unit && GTK_IS_ENTRY(control)) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(unit), "halign", GTK_ALIGN_END,
                                        "can-target", FALSE, NULL);
        gtk_overlay_add_overlay(GTK_OVERLAY(overlay), ts_styled(label, "unit"));
        ts_styled(control, "with-unit");
    }
    return overlay;
}

void ts_field_row_update(TsFieldRow *self, const TsForm *form, const TsFormRow *row)
{
    self->form = form;
    self->row = row;
    /* Otherwise what is being typed stays. */
    if (g_strcmp0(row->text, self->known) != 0 || row->options) {
        remember(self, row->text);
        show_value(self);
    }
    GtkWidget *widget = GTK_WIDGET(self);
    (row->inherited ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, "inherited");
    (row->revertible ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, "own");
    gtk_widget_set_sensitive(self->revert, row->revertible);
}

TsFieldRow *ts_field_row_new(const TsForm *form, const TsFormRow *row)
{
    TsFieldRow *self =
        g_object_new(ts_field_row_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    const TsField *field = row->field;
    g_autofree char *name = g_strconcat(row->owner, ".", field->name, NULL);
    g_autofree char *revert_name = g_strdup_printf(_("Revert %s"), name);
    const char *help = field->help ? _(field->help) : "";
    self->control = ts_named(control_new(self, row), name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->control),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help, -1);
    self->revert = ts_iconic(gtk_button_new(), "edit-undo-symbolic", revert_name, NULL, NULL);
    g_signal_connect_swapped(self->revert, "clicked", G_CALLBACK(on_revert), self);
    self->objection = ts_styled(ts_styled(ts_paragraph_new(NULL), "error"), "caption");

    GtkWidget *label = ts_styled(ts_label_new(field->name), "field-name");
    g_object_set(label, "width-request", NAME_WIDTH, "max-width-chars", 1, NULL);
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 4, "tooltip-text", help, NULL);
    gtk_box_append(GTK_BOX(line), label);
    gtk_box_append(GTK_BOX(line), with_unit(self->control, field->unit));
    gtk_box_append(GTK_BOX(line), ts_styled(self->revert, "revert"));
    gtk_box_append(GTK_BOX(self), line);
    gtk_box_append(GTK_BOX(self), self->objection);
    ts_field_row_update(self, form, row);
    return self;
}

static void finalize(GObject *object)
{
    g_free(TS_FIELD_ROW(object)->known);
    G_OBJECT_CLASS(ts_field_row_parent_class)->finalize(object);
}

static void ts_field_row_class_init(TsFieldRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_field_row_init(TsFieldRow *self)
{
    ts_styled(GTK_WIDGET(self), "field");
}
