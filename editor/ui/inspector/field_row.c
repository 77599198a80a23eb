#include "editor/ui/inspector/field_row.h"

#include "base/i18n.h"
#include "base/number.h"
#include "editor/ui/common/page.h"
#include "editor/ui/inspector/completion.h"
#include "editor/ui/inspector/row_dialogs.h"

enum { NAME_WIDTH = 104, INDENT = 12 };

struct _TsFieldRow {
    GtkBox parent;
    const TsForm *form;
    const TsFormRow *row;
    GtkWidget *control, *revert, *objection;
    GtkWidget *apply, *opener; /* or NULL */
    GtkWidget *note;           /* at the end of an entry, or NULL */
    char *known;               /* the value as the document last had it */
    bool mixed;                /* then `known` is empty */
    char *fault;
    bool showing;
};

G_DEFINE_FINAL_TYPE(TsFieldRow, ts_field_row, GTK_TYPE_BOX)

static char *option_label(const TsField *field, const char *option)
{
    if (!*option) {
        return g_strdup(_("None"));
    }
    return ts_field_is_path(field) ? ts_file_label(option)
                                   : g_utf8_make_valid(ts_field_value_label(field, option), -1);
}

static void show_options(TsFieldRow *self)
{
    const GPtrArray *options = self->row->options;
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    const GPtrArray *texts = self->row->option_labels ? self->row->option_labels : options;
    guint chosen = 0;
    for (guint i = 0; i < options->len; i++) {
        g_ptr_array_add(labels, option_label(self->row->field, texts->pdata[i]));
        chosen = g_str_equal(options->pdata[i], self->known) ? i : chosen;
    }
    if (self->mixed) {
        chosen = labels->len;
        g_ptr_array_add(labels, g_strdup(_("Mixed")));
    }
    GtkDropDown *list = GTK_DROP_DOWN(self->control);
    ts_string_list_update(GTK_STRING_LIST(gtk_drop_down_get_model(list)), labels);
    gtk_drop_down_set_selected(list, chosen);
}

static void show_objection(TsFieldRow *self, const char *cause)
{
    cause = cause ? cause : self->fault;
    gtk_label_set_text(GTK_LABEL(self->objection), cause ? cause : "");
    gtk_widget_set_visible(self->objection, cause != NULL);
    (cause ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->control, "error");
}

static void show_value(TsFieldRow *self)
{
    self->showing = true;
    if (GTK_IS_DROP_DOWN(self->control)) {
        show_options(self);
    } else if (GTK_IS_CHECK_BUTTON(self->control)) {
        bool on = false;
        ts_parse_bool(self->known, &on);
        g_object_set(self->control, "active", on, "inconsistent", self->mixed, NULL);
    } else if (GTK_IS_COLOR_BUTTON(self->control)) {
        uint32_t color = 0;
        ts_parse_color(self->known, &color);
        GdkRGBA rgba = {(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                        (float)(color & 255) / 255, (float)(color >> 24) / 255};
        gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(self->control), &rgba);
    } else if (GTK_IS_ENTRY(self->control)) {
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->control), self->mixed ? _("Mixed") : "");
        if (!g_str_equal(ts_field_row_typed(self), self->known)) {
            gtk_editable_set_text(GTK_EDITABLE(self->control), self->known);
        }
    }
    self->showing = false;
    show_objection(self, NULL);
}

static void remember(TsFieldRow *self, const char *text)
{
    g_free(self->known);
    self->known = g_strdup(text);
}

const TsForm *ts_field_row_form(TsFieldRow *self)
{
    return gtk_widget_get_root(GTK_WIDGET(self)) ? self->form : NULL;
}

const TsFormRow *ts_field_row_row(TsFieldRow *self)
{
    return ts_field_row_form(self) ? self->row : NULL;
}

const char *ts_field_row_typed(TsFieldRow *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->control));
}

void ts_field_row_focus(TsFieldRow *self)
{
    gtk_widget_grab_focus(self->control);
}

/* Only the brain's compiler can judge one, and the messages show what it finds. */
static bool is_expression(const TsFormRow *row, const char *text)
{
    return row->computed && !ts_parse_number(text, &(double){0});
}

static char *objection_to(const TsFieldRow *self, const char *text)
{
    static const TsField ID = {.type = TS_FIELD_INTEGER, .max = INT32_MAX};
    const TsField *field = self->row->field;
    if (self->row->objection) {
        return self->row->objection(self->form, self->row, text);
    }
    return is_expression(self->row, text)
               ? NULL
               : ts_field_objection(field->type == TS_FIELD_OBJECT ? &ID : field, text);
}

static void on_typing(TsFieldRow *self)
{
    if (!self->showing && ts_field_row_row(self) && self->row->objection) {
        const char *text = ts_field_row_typed(self);
        g_autofree char *cause = *text ? objection_to(self, text) : NULL;
        show_objection(self, cause);
    }
}

void ts_field_row_propose(TsFieldRow *self, const char *text)
{
    if (self->showing || !ts_field_row_form(self)) {
        return;
    }
    if (g_strcmp0(text, self->known) == 0 && !self->mixed) {
        show_objection(self, NULL);
        return;
    }
    g_autofree char *cause = text ? objection_to(self, text) : NULL;
    if (cause) {
        if (GTK_IS_DROP_DOWN(self->control)) {
            show_value(self);
        }
        show_objection(self, cause);
    } else if (ts_prepare_edit(GTK_WIDGET(self), self->form->workbench, self->form->document)) {
        if (text) {
            remember(self, text);
            self->mixed = false;
        }
        show_value(self);
        ts_form_set(self->form, self->row, text);
    } else {
        show_value(self);
    }
}

static void on_revert(TsFieldRow *self)
{
    ts_field_row_propose(self, NULL);
}

static void on_apply(TsFieldRow *self)
{
    if (ts_field_row_row(self)) {
        self->row->apply(self->form, self->row);
        ts_toast(GTK_WIDGET(self), _("Applied. Undo takes it back in both files."));
    }
}

static bool takes_numbers(const TsField *field)
{
    return field->type == TS_FIELD_INTEGER || field->type == TS_FIELD_NUMBER ||
           field->type == TS_FIELD_OBJECT;
}

/* Emptying a number reverts it. */
static void on_typed(TsFieldRow *self)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->control)));
    if (!ts_field_row_row(self) || (self->mixed && !*text)) {
        return;
    }
    if (!takes_numbers(self->row->field) || g_str_equal(text, self->known) || *g_strstrip(text)) {
        ts_field_row_propose(self, text);
    } else if (self->row->revertible && !self->row->removable) {
        ts_field_row_propose(self, NULL);
    } else {
        show_value(self);
    }
}

/* The row, and the cause under it, may be gone in a moment. */
static void on_left(TsFieldRow *self)
{
    on_typed(self);
    const char *text = ts_field_row_typed(self);
    bool is_refused = ts_field_row_row(self) && *text && !g_str_equal(text, self->known);
    g_autofree char *cause = is_refused ? objection_to(self, text) : NULL;
    if (cause) {
        g_autofree char *told = g_strdup_printf(
            _("%s was not changed: %s"),
            self->row->label ? self->row->label : ts_field_label(self->row->field), cause);
        ts_toast(GTK_WIDGET(self), told);
    }
}

/* A faint value looks like a placeholder, so typing replaces it. The click is kept from the entry,
 * which would put the cursor there. */
static void on_entry_pressed(TsFieldRow *self, int count G_GNUC_UNUSED, double x G_GNUC_UNUSED,
                             double y G_GNUC_UNUSED, GtkGesture *click)
{
    if (ts_field_row_row(self) && self->row->inherited &&
        !(gtk_widget_get_state_flags(self->control) & GTK_STATE_FLAG_FOCUS_WITHIN)) {
        gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
        gtk_widget_grab_focus(self->control);
        gtk_editable_select_region(GTK_EDITABLE(self->control), 0, -1);
    }
}

static gboolean on_entry_key(TsFieldRow *self, guint key, guint code G_GNUC_UNUSED,
                             GdkModifierType modifiers)
{
    const TsField *field = self->row->field;
    double value = 0;
    if (key == GDK_KEY_Escape) {
        GtkWidget *page = gtk_widget_get_ancestor(GTK_WIDGET(self), TS_TYPE_PAGE);
        show_value(self);
        if (page) { /* so that the tools' keys work again */
            ts_page_settle(TS_PAGE(page));
        }
        return TRUE;
    }
    if ((key != GDK_KEY_Up && key != GDK_KEY_Down) || !takes_numbers(field) ||
        !ts_parse_number(gtk_editable_get_text(GTK_EDITABLE(self->control)), &value)) {
        return FALSE;
    }
    bool fine = field->type != TS_FIELD_INTEGER && (field->max <= 1 || value != floor(value));
    double step = (fine ? 0.1 : 1) * (modifiers & GDK_SHIFT_MASK ? 10 : 1);
    value = ts_clamp(key == GDK_KEY_Up ? value + step : value - step, field->min, field->max);
    ts_field_row_propose(self, ts_number_rounded(value, 12).text);
    return TRUE;
}

static void on_switched(TsFieldRow *self)
{
    ts_field_row_propose(
        self, gtk_check_button_get_active(GTK_CHECK_BUTTON(self->control)) ? "true" : "false");
}

static void on_chosen(TsFieldRow *self)
{
    guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control));
    if (ts_field_row_row(self) && chosen < self->row->options->len) {
        ts_field_row_propose(self, self->row->options->pdata[chosen]);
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
    uint32_t old = 0;
    ts_parse_color(self->known, &old);
    /* The chooser starts from no colour as a clear one, and a hue alone would change nothing. */
    color |= !old && color && !(color >> 24) ? 0xff000000 : 0;
    ts_field_row_propose(self, ts_color_text(color).text);
}

static GtkWidget *entry_new(TsFieldRow *self)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_typing), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_entry_key), self);
    gtk_widget_add_controller(entry, focus);
    gtk_widget_add_controller(entry, keys);
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_entry_pressed), self);
    gtk_widget_add_controller(entry, click);
    return entry;
}

static void on_pick(TsFieldRow *self)
{
    g_autofree char *name = ts_form_row_name(self->row);
    gtk_widget_activate_action(GTK_WIDGET(self), "inspector.pick", "s", name);
}

static GtkWidget *button_new(TsFieldRow *self, const char *icon, const char *name,
                             void (*clicked)(TsFieldRow *self))
{
    GtkWidget *button = ts_iconic(gtk_button_new(), icon, name, NULL, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
    return ts_styled(button, "beside-field");
}

/* The button that offers another way to give the row's value, or NULL. */
static GtkWidget *helper_new(TsFieldRow *self, const TsFormRow *row, const char *name)
{
    g_autofree char *label = NULL;
    if (row->field->type == TS_FIELD_OBJECT && TS_IS_MAP_DOCUMENT(self->form->document)) {
        label = g_strdup_printf(_("Pick %s on the Map"), name);
        return button_new(self, "ts-target-symbolic", label, on_pick);
    }
    if (row->kind == TS_ROW_CLASS || row->kind == TS_ROW_LIST) {
        label = g_strdup_printf(_("Add to %s"), name);
        return button_new(self, "list-add-symbolic", label, ts_ask_for_property);
    }
    if (row->kind == TS_ROW_LINES) {
        label = g_strdup_printf(_("Edit %s as Several Lines"), name);
        return button_new(self, "document-edit-symbolic", label, ts_ask_for_lines);
    }
    label = g_strdup_printf(_("Choose %s"), name);
    if (row->kind == TS_ROW_FILE || (ts_field_is_path(row->field) && !row->open)) {
        return button_new(self, "document-open-symbolic", label, ts_ask_for_file);
    }
    return row->options && row->open
               ? button_new(self, "pan-down-symbolic", label, ts_ask_for_suggestion)
               : NULL;
}

/* The button that leads to the file or the prefab that the row names, or NULL. */
static GtkWidget *opener_new(TsFieldRow *self, const TsFormRow *row, const char *name)
{
    bool plays = row->field->referent == TS_REFERS_TO_SOUND;
    g_autofree char *label = g_strdup_printf(plays ? _("Play %s") : _("Open %s"), name);
    const char *icon = plays ? "audio-volume-high-symbolic" : "go-next-symbolic";
    return ts_row_can_be_opened(row) ? button_new(self, icon, label, ts_open_value) : NULL;
}

static GtkWidget *control_new(TsFieldRow *self, const TsFormRow *row)
{
    GtkWidget *control = NULL;
    if (row->kind >= TS_ROW_CLASS) {
        const char *kind = row->kind == TS_ROW_LIST ? _("list") : _("class");
        control = ts_styled(ts_label_new(*row->text ? row->text : kind), "dim-label");
    } else if (row->options && !row->open) {
        control = ts_drop_down_new();
        g_signal_connect_swapped(control, "notify::selected", G_CALLBACK(on_chosen), self);
    } else if (row->field->type == TS_FIELD_BOOL) {
        control = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_START, NULL);
        g_signal_connect_swapped(control, "toggled", G_CALLBACK(on_switched), self);
    } else if (row->field->type == TS_FIELD_COLOR) {
        control = g_object_new(GTK_TYPE_COLOR_BUTTON, "use-alpha", TRUE, "show-editor", TRUE,
                               "halign", GTK_ALIGN_START, NULL);
        g_signal_connect_swapped(control, "color-set", G_CALLBACK(on_colored), self);
    } else {
        control = entry_new(self);
        if (row->complete) {
            ts_complete_in(GTK_ENTRY(control), self);
        }
    }
    return control;
}

/* A unit, or the name of the object that an id stands for. */
static GtkWidget *with_note(TsFieldRow *self, const TsField *field)
{
    GtkWidget *overlay =
        g_object_new(GTK_TYPE_OVERLAY, "child", self->control, "hexpand", TRUE, NULL);
    if ((field->unit || field->type == TS_FIELD_OBJECT) && GTK_IS_ENTRY(self->control)) {
        self->note = ts_label_new(field->unit ? _(field->unit) : "");
        g_object_set(self->note, "halign", GTK_ALIGN_END, "can-target", FALSE, "max-width-chars",
                     12, NULL);
        gtk_overlay_add_overlay(GTK_OVERLAY(overlay), ts_styled(self->note, "unit"));
        ts_styled(self->control, "with-unit");
    }
    return overlay;
}

static void name_target(const TsFieldRow *self)
{
    int64_t id = 0;
    ts_parse_integer(self->known, &id);
    const TsObject *target =
        ts_map_object(ts_map_document_map(TS_MAP_DOCUMENT(self->form->document)), (int32_t)id);
    const char *lack = id ? _("missing") : _("none");
    gtk_label_set_text(GTK_LABEL(self->note), target ? target->name : lack);
}

static void set_class(gpointer widget, const char *style_class, bool on)
{
    (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, style_class);
}

/* To g_free. */
static char *help_of(const TsFormRow *row)
{
    const char *help = row->field->help ? _(row->field->help) : row->field->name;
    /* Expressions and files spell it in English. */
    g_autofree char *spelled = ts_equal(ts_field_label(row->field), row->field->name)
                                   ? g_strdup(help)
                                   : g_strdup_printf(_("%s: %s"), row->field->name, help);
    return g_strjoin(" ", spelled, row->origin, NULL);
}

/* A tooltip never comes to one who uses the keys. */
static void on_focused(TsFieldRow *self)
{
    if (ts_field_row_row(self) && self->row->field->help) {
        g_autofree char *help = help_of(self->row);
        ts_page_tell(GTK_WIDGET(self), help);
    }
}

void ts_field_row_update(TsFieldRow *self, const TsForm *form, const TsFormRow *row)
{
    self->form = form;
    self->row = row;
    if (row->kind == TS_ROW_ADDER) {
        return;
    }
    g_autofree char *text = g_utf8_make_valid(row->mixed ? "" : row->text, -1);
    /* Otherwise what is being typed stays. */
    if (g_strcmp0(text, self->known) != 0 || row->mixed != self->mixed ||
        GTK_IS_DROP_DOWN(self->control)) {
        self->mixed = row->mixed;
        remember(self, row->options && !row->mixed ? row->text : text);
        show_value(self);
    }
    if (self->note && row->field->type == TS_FIELD_OBJECT && TS_IS_MAP_DOCUMENT(form->document)) {
        name_target(self);
    }
    g_autofree char *help = help_of(row);
    gtk_widget_set_tooltip_text(gtk_widget_get_first_child(GTK_WIDGET(self)), help);
    if (g_strcmp0(row->fault, self->fault) != 0) {
        g_free(self->fault);
        self->fault = g_strdup(row->fault);
        show_objection(self, NULL);
    }
    set_class(self, "inherited", row->inherited);
    set_class(self, "own", row->revertible && !row->removable);
    gtk_widget_set_sensitive(self->revert, row->revertible);
    if (self->opener) {
        gtk_widget_set_sensitive(self->opener, *row->text && *row->text != '$' && !row->mixed);
    }
    if (self->apply) {
        gtk_widget_set_visible(self->apply, row->revertible);
    }
}

static GtkWidget *name_new(TsFieldRow *self, const TsFormRow *row)
{
    const char *text = row->label ? row->label : ts_field_label(row->field);
    GtkWidget *name = ts_styled(ts_label_new(text), "field-name");
    gtk_label_set_max_width_chars(GTK_LABEL(name), 1);
    if (row->renamable) {
        g_autofree char *purpose = g_strdup_printf(_("Rename %s"), text);
        name = g_object_new(GTK_TYPE_BUTTON, "child", name, "has-frame", FALSE, "tooltip-text",
                            purpose, NULL);
        g_signal_connect_swapped(ts_named(ts_styled(name, "renamer"), purpose), "clicked",
                                 G_CALLBACK(ts_ask_for_new_name), self);
    }
    int indent = MIN(row->depth * INDENT, NAME_WIDTH / 2);
    g_object_set(name, "width-request", NAME_WIDTH - indent, "margin-start", indent, NULL);
    return name;
}

static void build_adder(TsFieldRow *self, const TsFormRow *row)
{
    self->control =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Add Property…"), "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(self->control, "clicked", G_CALLBACK(ts_ask_for_property), self);
    if (*row->label) {
        gtk_box_append(GTK_BOX(self), ts_styled(ts_paragraph_new(row->label), "dim-label"));
    }
    gtk_box_append(GTK_BOX(self), ts_styled(self->control, "adder"));
}

static void build(TsFieldRow *self, const TsFormRow *row)
{
    const TsField *field = row->field;
    g_autofree char *name = ts_form_row_name(row);
    g_autofree char *revert_name =
        g_strdup_printf(row->removable ? _("Remove %s") : _("Revert %s"), name);
    const char *help = field->help ? _(field->help) : field->name;
    self->control = ts_named(control_new(self, row), name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->control),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help, -1);
    self->revert = button_new(self, row->removable ? "list-remove-symbolic" : "edit-undo-symbolic",
                              revert_name, on_revert);
    if (row->apply) {
        g_autoptr(GString) label = g_string_new(row->apply_label);
        g_string_replace(label, "%s", name, 1);
        self->apply = button_new(self, "ts-apply-symbolic", label->str, on_apply);
    }
    self->opener = opener_new(self, row, name);
    self->objection = ts_styled(ts_styled(ts_paragraph_new(NULL), "error"), "caption");
    GtkWidget *const parts[] = {name_new(self, row),
                                with_note(self, field),
                                helper_new(self, row, name),
                                self->opener,
                                self->apply,
                                ts_styled(self->revert, "revert")};
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 2, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_focused), self);
    gtk_widget_add_controller(line, focus);
    for (size_t i = 0; i < TS_COUNT(parts); i++) {
        if (parts[i]) {
            gtk_box_append(GTK_BOX(line), parts[i]);
        }
    }
    gtk_box_append(GTK_BOX(self), line);
    gtk_box_append(GTK_BOX(self), self->objection);
}

TsFieldRow *ts_field_row_new(const TsForm *form, const TsFormRow *row)
{
    TsFieldRow *self =
        g_object_new(ts_field_row_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->form = form;
    (row->kind == TS_ROW_ADDER ? build_adder : build)(self, row);
    ts_field_row_update(self, form, row);
    return self;
}

static void finalize(GObject *object)
{
    g_free(TS_FIELD_ROW(object)->known);
    g_free(TS_FIELD_ROW(object)->fault);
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
