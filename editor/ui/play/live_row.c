#include "editor/ui/play/live_row.h"

#include "base/i18n.h"
#include "base/number.h"
#include "editor/document/keeping.h"
#include "sim/vocabulary.h"

struct _TsLiveRow {
    GtkBox parent;
    TsWorkbench *workbench;
    int64_t entity;
    char *name;   /* as an expression spells it */
    char *prefab; /* in which it can be kept, or NULL */
    char *shown, *chosen;
    GtkWidget *control, *keep;
    bool showing;
};

G_DEFINE_FINAL_TYPE(TsLiveRow, ts_live_row, GTK_TYPE_BOX)

static void set_value(TsLiveRow *self, const char *text)
{
    ts_debugger_order(ts_workbench_debugger(self->workbench),
                      (TsLinkMessage){TS_LINK_SET, .text = self->name, text, strlen(text),
                                      .entity = self->entity});
    g_free(self->chosen);
    self->chosen = g_strdup(text);
}

static bool is_typed_in(const TsLiveRow *self)
{
    return GTK_IS_ENTRY(self->control) &&
           gtk_widget_get_state_flags(self->control) & GTK_STATE_FLAG_FOCUS_WITHIN &&
           g_strcmp0(gtk_editable_get_text(GTK_EDITABLE(self->control)), self->shown) != 0;
}

static void put_text(TsLiveRow *self, const char *text)
{
    self->showing = true;
    if (GTK_IS_CHECK_BUTTON(self->control)) {
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->control), g_str_equal(text, "true"));
    } else if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->control)), text)) {
        gtk_editable_set_text(GTK_EDITABLE(self->control), text);
    }
    self->showing = false;
}

static bool is_same_value(const char *a, const char *b)
{
    double first = 0;
    double second = 0;
    return g_str_equal(a, b) || (ts_parse_number(a, &first) && ts_parse_number(b, &second) &&
                                 fabs(first - second) < 1e-3);
}

void ts_live_row_show(TsLiveRow *self, const char *text)
{
    /* Text that is selected is about to be typed over. */
    if (is_typed_in(self) ||
        (GTK_IS_ENTRY(self->control) &&
         gtk_widget_get_state_flags(self->control) & GTK_STATE_FLAG_FOCUS_WITHIN &&
         gtk_editable_get_selection_bounds(GTK_EDITABLE(self->control), NULL, NULL))) {
        return;
    }
    g_free(self->shown);
    self->shown = g_utf8_make_valid(text, -1);
    put_text(self, self->shown);
    gtk_widget_set_visible(self->keep,
                           self->prefab && self->chosen && is_same_value(self->chosen, text));
}

static void on_entered(TsLiveRow *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->control));
    if (gtk_widget_get_root(GTK_WIDGET(self)) && !g_str_equal(text, self->shown)) {
        g_free(self->shown);
        self->shown = g_strdup(text);
        set_value(self, text);
    }
}

static gboolean on_key(TsLiveRow *self, guint key)
{
    if (key == GDK_KEY_Escape) {
        put_text(self, self->shown);
    }
    return key == GDK_KEY_Escape;
}

static void on_switched(TsLiveRow *self)
{
    if (!self->showing) {
        set_value(self,
                  gtk_check_button_get_active(GTK_CHECK_BUTTON(self->control)) ? "true" : "false");
    }
}

static void on_keep(TsLiveRow *self)
{
    const TsSight *sight = ts_debugger_sight(ts_workbench_debugger(self->workbench));
    const TsSeenEntity *entity = sight ? ts_sight_entity(sight, self->entity) : NULL;
    if (!entity || !self->chosen) {
        return;
    }
    g_autofree char *map = g_strdup(sight->map);
    TsKeeping what = {map, (int32_t)entity->object, self->prefab, self->name};
    TsDocument *document = ts_keeping_document(self->workbench, what);
    if (!document || !ts_prepare_edit(GTK_WIDGET(self), self->workbench, document)) {
        return;
    }
    g_autofree char *told = ts_keep(self->workbench, document, what, self->chosen);
    g_clear_pointer(&self->chosen, g_free);
    ts_toast(GTK_WIDGET(self), told);
}

static GtkWidget *control_new(TsLiveRow *self, const TsSeenValue *value)
{
    if (value->type == TS_SEEN_FLAG) {
        GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "sensitive", value->is_writable,
                                        "hexpand", TRUE, NULL);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_switched), self);
        return check;
    }
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, "hexpand", TRUE,
                     "editable", value->is_writable, "has-frame", value->is_writable, NULL);
    gtk_entry_set_placeholder_text(GTK_ENTRY(entry),
                                   value->type == TS_SEEN_TEXT ? _("none") : NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_entered), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_entered), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(entry, focus);
    gtk_widget_add_controller(entry, keys);
    return entry;
}

/* NULL for a variable. */
static const TsField *field_of(const TsSeenValue *value)
{
    int component = ts_registry_component(&TS_VOCABULARY, value->group);
    return component < 0
               ? NULL
               : ts_schema_field(&TS_VOCABULARY.components[component]->schema, value->name);
}

static GtkWidget *with_unit(GtkWidget *control, const TsField *field)
{
    if (!field || !field->unit || !GTK_IS_ENTRY(control)) {
        return control;
    }
    GtkWidget *overlay =
        g_object_new(GTK_TYPE_OVERLAY, "child", ts_styled(control, "with-unit"), NULL);
    GtkWidget *unit = ts_styled(ts_label_new(_(field->unit)), "unit");
    g_object_set(unit, "halign", GTK_ALIGN_END, "can-target", FALSE, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), unit);
    return overlay;
}

static char *help_of(const TsField *field, const char *name)
{
    if (!field || !field->help) {
        return g_strdup(name);
    }
    g_autoptr(GString) choices = g_string_new(NULL);
    for (const char *const *choice = field->choices; choice && *choice; choice++) {
        g_string_append_printf(choices, "%s%s", choices->len ? _(", ") : "", *choice);
    }
    const char *more = choices->len ? choices->str : field->unit ? _(field->unit) : NULL;
    return more ? g_strdup_printf(_("%s (%s)"), _(field->help), more) : g_strdup(_(field->help));
}

static void finalize(GObject *object)
{
    TsLiveRow *self = TS_LIVE_ROW(object);
    g_free(self->name);
    g_free(self->prefab);
    g_free(self->shown);
    g_free(self->chosen);
    G_OBJECT_CLASS(ts_live_row_parent_class)->finalize(object);
}

static void ts_live_row_class_init(TsLiveRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_live_row_init(TsLiveRow *self)
{
    ts_styled(GTK_WIDGET(self), "field");
}

GtkWidget *ts_live_row_new(TsWorkbench *workbench, const TsSeenEntity *entity,
                           const TsSeenValue *value)
{
    TsLiveRow *self = g_object_new(ts_live_row_get_type(), "spacing", 2, NULL);
    const TsField *field = field_of(value);
    g_autofree char *spelled =
        g_strconcat(value->group, *value->group ? "." : "", value->name, NULL);
    g_autofree char *label =
        g_utf8_make_valid(field_of(value) ? ts_term(value->name) : value->name, -1);
    self->workbench = workbench;
    self->name = g_utf8_make_valid(spelled, -1);
    if (entity && !value->is_global) {
        bool is_setting = value->type != TS_SEEN_TEXT && (!field || !field->state);
        self->entity = entity->handle;
        self->prefab = is_setting ? g_utf8_make_valid(entity->prefab, -1) : NULL;
    }
    g_autofree char *name = g_strdup_printf(_("%s now"), self->name);
    g_autofree char *purpose = g_strdup_printf(_("Keep This Value of %s"), self->name);
    g_autofree char *help = help_of(field, self->name);
    GtkWidget *title = ts_label_new(label);
    g_object_set(title, "width-request", 92, "max-width-chars", 1, "tooltip-text", help, NULL);
    self->control = ts_named(control_new(self, value), name);
    self->keep = ts_iconic(gtk_button_new(), "go-up-symbolic", purpose, NULL, NULL);
    g_signal_connect_swapped(self->keep, "clicked", G_CALLBACK(on_keep), self);
    gtk_box_append(GTK_BOX(self), title);
    gtk_box_append(GTK_BOX(self), with_unit(self->control, field));
    gtk_box_append(GTK_BOX(self), ts_styled(self->keep, "beside-field"));
    ts_live_row_show(self, value->text);
    return GTK_WIDGET(self);
}
