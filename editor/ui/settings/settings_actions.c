/* What can be done with the items of the settings. */
#include "base/i18n.h"
#include "editor/document/settings_controls.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/common/usages.h"
#include "editor/ui/settings/binding_dialog.h"
#include "editor/ui/settings/settings_parts.h"
#include "editor/verify/check.h"

#define ADDER_PREFIX "add-setting-"

static void add(gpointer page, int index);
static bool can_add(gpointer page, int index);

#define ADDER(index, kind, label)                                                                  \
    [index] = {                                                                                    \
        ADDER_PREFIX kind,           label, NULL, TS_MENU_EDIT, 1, add, can_add, .value = (index), \
        .submenu = N_("Add Setting")}

static const TsUiAction ADDERS[] = {
    ADDER(0, "variable", N_("Add Variable…")),
    ADDER(1, "action", N_("Add Input Action…")),
    ADDER(2, "combo", N_("Add Combo")),
    ADDER(3, "macro", N_("Add Macro")),
    ADDER(4, "press", N_("Add Press")),
    ADDER(5, "hold", N_("Add Hold")),
    ADDER(6, "material", N_("Add Material…")),
    ADDER(7, "sound", N_("Add Sound…")),
    ADDER(8, "variant", N_("Add Variant")),
    ADDER(9, "text", N_("Add Text")),
    ADDER(10, "bar", N_("Add Bar")),
    ADDER(11, "icon", N_("Add Icon")),
    ADDER(12, "start", N_("Add Way to Start")),
    ADDER(13, "dialogue", N_("Add Dialogue…")),
    ADDER(14, "language", N_("Add Language…")),
    ADDER(15, "font", N_("Add Font")),
};

static const char *kind_at(int index)
{
    return ADDERS[index].name + strlen(ADDER_PREFIX);
}

static const TsSettingsItem *holder_for(TsSettingsPage *self, int index)
{
    return ts_settings_holder(ts_settings_page_outline(self), ts_settings_page_item(self),
                              kind_at(index));
}

static bool can_add(gpointer page, int index)
{
    return holder_for(page, index) != NULL;
}

static void show_result(TsSettingsPage *self, char *key)
{
    ts_settings_page_show(self, key);
    g_free(key);
}

typedef struct Naming {
    TsSettingsPage *page;
    int index;
    GtkEditable *name;
} Naming;

static const char *review_name(gpointer data)
{
    const Naming *naming = data;
    return ts_settings_name_objection(ts_settings_page_outline(naming->page),
                                      kind_at(naming->index), gtk_editable_get_text(naming->name));
}

/* An edit frees the page's outline, so each works from one of its own. */
static TsSettingsOutline *take_outline(TsSettingsPage *self, const TsSettingsItem **item)
{
    ts_page_settle(TS_PAGE(self));
    *item = ts_settings_page_item(self);
    return g_steal_pointer(&self->outline);
}

static void add_now(TsSettingsPage *self, int index, const char *name)
{
    const TsSettingsItem *item = NULL;
    g_autoptr(TsSettingsOutline) outline = take_outline(self, &item);
    const TsSettingsItem *holder = ts_settings_holder(outline, item, kind_at(index));
    if (holder) {
        show_result(self, ts_settings_add(outline, holder, kind_at(index), name));
    }
}

static void on_named(gpointer data, GtkWidget *window G_GNUC_UNUSED)
{
    const Naming *naming = data;
    add_now(naming->page, naming->index, gtk_editable_get_text(naming->name));
}

static void add(gpointer page, int index)
{
    static const TsDialogKind KIND = {N_("Add"), N_("Add"), review_name, on_named, g_free};
    TsSection section = ts_settings_section(kind_at(index));
    if (section.kind != TS_SECTION_NAMED) {
        add_now(page, index, NULL);
        return;
    }
    Naming *naming = g_new(Naming, 1);
    *naming = (Naming){page, index};
    TsDialog *dialog = ts_dialog_new(page, &KIND, naming);
    g_autoptr(GString) title = g_string_new(_(ADDERS[index].label));
    g_string_replace(title, "…", "", 0);
    gtk_window_set_title(GTK_WINDOW(dialog), title->str);
    bool is_language = ts_equal(section.schema.name, TS_LANGUAGE_SECTION.schema.name);
    naming->name = ts_dialog_add_text(dialog, _("Name"), is_language ? "en" : section.schema.name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(naming->name),
                                _(ts_schema_field(&section.schema, "name")->help));
    ts_dialog_show(dialog);
}

void ts_settings_page_offer_adders(TsSettingsPage *self)
{
    const TsSettingsTopic *topic = ts_settings_page_item(self)->topic;
    int index = 0;
    for (GtkWidget *button = gtk_widget_get_first_child(self->adders); button;
         button = gtk_widget_get_next_sibling(button), index++) {
        const TsSettingsItem *holder = holder_for(self, index);
        gtk_widget_set_visible(button, holder && holder->topic == topic);
    }
}

static bool can_remove(gpointer page, int value G_GNUC_UNUSED)
{
    return ts_settings_can_remove(ts_settings_page_item(page));
}

static void remove_item(gpointer page, int value G_GNUC_UNUSED)
{
    const TsSettingsItem *item = NULL;
    g_autoptr(TsSettingsOutline) outline = take_outline(page, &item);
    show_result(page, ts_settings_remove(outline, item));
}

static bool can_duplicate(gpointer page, int value G_GNUC_UNUSED)
{
    return ts_settings_can_duplicate(ts_settings_page_outline(page), ts_settings_page_item(page));
}

static void duplicate(gpointer page, int value G_GNUC_UNUSED)
{
    const TsSettingsItem *item = NULL;
    g_autoptr(TsSettingsOutline) outline = take_outline(page, &item);
    show_result(page, ts_settings_duplicate(outline, item));
}

static bool can_move(gpointer page, int way)
{
    return ts_settings_can_move(ts_settings_page_outline(page), ts_settings_page_item(page), way);
}

static void move(gpointer page, int way)
{
    const TsSettingsItem *item = NULL;
    g_autoptr(TsSettingsOutline) outline = take_outline(page, &item);
    show_result(page, ts_settings_move(outline, item, way));
}

static bool has_symbol(gpointer page, int to_rename)
{
    const TsSettingsItem *item = ts_settings_page_item(page);
    return ts_settings_symbol(ts_settings_page_outline(page), item, &(TsSymbol){0}) &&
           !(to_rename && item->standard);
}

static void use_symbol(gpointer page, int to_rename)
{
    const TsSettingsItem *item = NULL;
    g_autoptr(TsSettingsOutline) outline = take_outline(page, &item);
    TsSymbol symbol;
    if (ts_settings_symbol(outline, item, &symbol)) {
        (to_rename ? ts_ask_to_rename : ts_show_usages)(page, outline->workbench, symbol);
    }
}

static bool has_translations(gpointer page, int value G_GNUC_UNUSED)
{
    const TsProject *project = ts_workbench_project(ts_page_workbench(page));
    bool any = false;
    for (size_t i = 0; i < project->languages.count; i++) {
        any |= project->languages.items[i].source != NULL;
    }
    return any;
}

static void update_translations(gpointer page, int value G_GNUC_UNUSED)
{
    TsWorkbench *workbench = ts_page_workbench(page);
    TsReport report = {0};
    TsBuffer summary = {0};
    ts_page_settle(page);
    bool good = ts_update_translations(ts_workbench_files(workbench), ts_page_document(page)->path,
                                       &summary, &report);
    ts_workbench_notice_new_files(workbench);
    ts_messages_take(ts_workbench_messages(workbench), &report);
    g_autofree char *text = g_strchomp(g_utf8_make_valid(ts_buffer_text(&summary), -1));
    ts_buffer_free(&summary);
    if (good) {
        ts_messages_add(ts_workbench_messages(workbench), TS_MESSAGE_NOTE, text);
        ts_toast(page, _("The translation files have every text now."));
    } else {
        ts_explain_failure(page, workbench, _("The Translations Were Not Updated"));
    }
}

/* In a dialogue, these keys are the tree's unless the list has the keyboard. */
static bool list_has_keys(gpointer page, int value G_GNUC_UNUSED)
{
    const TsSettingsPage *self = page;
    return !ts_settings_holds_nodes(ts_settings_page_item(page)) ||
           gtk_widget_get_focus_child(GTK_WIDGET(self->list));
}

static const TsUiAction ACTIONS[] = {
    {"raise-setting", N_("Move Setting Up"), "<Control><Shift>Up", TS_MENU_EDIT, 2, move, can_move,
     .value = -1, "go-up-symbolic", .has_keys = list_has_keys},
    {"lower-setting", N_("Move Setting Down"), "<Control><Shift>Down", TS_MENU_EDIT, 2, move,
     can_move, .value = 1, "go-down-symbolic", .has_keys = list_has_keys},
    {"duplicate-setting", N_("Duplicate Setting"), "<Control>d", TS_MENU_EDIT, 2, duplicate,
     can_duplicate, .icon = "edit-copy-symbolic", .has_keys = list_has_keys},
    {"rename-setting", N_("Rename Setting…"), "F2", TS_MENU_EDIT, 2, use_symbol, has_symbol,
     .value = true, "document-edit-symbolic", N_("Changes the name wherever it is used"),
     .has_keys = list_has_keys},
    {"find-setting-usages", N_("Find Usages of Setting"), "F12", TS_MENU_EDIT, 2, use_symbol,
     has_symbol, .icon = "edit-find-symbolic"},
    {"remove-setting", N_("Remove Setting"), "Delete", TS_MENU_EDIT, 2, remove_item, can_remove,
     .icon = "user-trash-symbolic", N_("What is standard goes back to how it was"),
     .has_keys = list_has_keys},
    {"update-translations", N_("Update Translations"), NULL, TS_MENU_EDIT, 3, update_translations,
     has_translations, .help = N_("Adds each text that is missing to each language’s PO file")},
};

GtkWidget *ts_settings_page_add_actions(TsSettingsPage *self)
{
    TsActions *actions = ts_page_actions(TS_PAGE(self));
    ts_actions_add(actions, ADDERS, TS_COUNT(ADDERS), self);
    ts_actions_add(actions, ACTIONS, TS_COUNT(ACTIONS), self);
    GtkWidget *bar = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "tools");
    self->adders = g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, "spacing", 4, NULL);
    for (size_t i = 0; i < TS_COUNT(ADDERS); i++) {
        GtkWidget *button = ts_actions_button(actions, ADDERS[i].name);
        gtk_button_set_has_frame(GTK_BUTTON(button), TRUE);
        gtk_box_append(GTK_BOX(self->adders), button);
    }
    gtk_box_append(GTK_BOX(bar), self->adders);
    for (size_t i = 0; i < TS_COUNT(ACTIONS); i++) {
        if (ACTIONS[i].icon) {
            gtk_box_append(GTK_BOX(bar), ts_actions_button(actions, ACTIONS[i].name));
        }
    }
    return bar;
}

static void on_bound(GtkWidget *page, const char *field, const TsBinding *binding)
{
    TsSettingsPage *self = TS_SETTINGS_PAGE(page);
    g_autoptr(TsForm) form =
        ts_form_new_filled(ts_page_workbench(TS_PAGE(self)), ts_page_document(TS_PAGE(self)),
                           ts_form_fill_for_settings, &self->view);
    g_autofree char *name = g_strconcat(TS_ACTION_SECTION.schema.name, ".", field, NULL);
    const TsFormRow *row = ts_form_find(form, name);
    g_autofree char *text = row ? ts_bindings_with(row->text, binding) : NULL;
    if (text) {
        ts_form_set(form, row, text);
    } else {
        ts_toast(page, _("The action has that binding already, or has no room for another."));
    }
}

static void bind_control(GtkWidget *page, const char *action G_GNUC_UNUSED, GVariant *field)
{
    ts_page_settle(TS_PAGE(page));
    ts_ask_for_binding(page, ts_settings_page_item(TS_SETTINGS_PAGE(page))->label,
                       g_variant_get_string(field, NULL), on_bound);
}

static void translate(GtkWidget *page, const char *action G_GNUC_UNUSED,
                      GVariant *target G_GNUC_UNUSED)
{
    update_translations(page, 0);
}

static void adopt(GtkWidget *page, const char *action G_GNUC_UNUSED, GVariant *target G_GNUC_UNUSED)
{
    const TsSettingsItem *item = NULL;
    g_autoptr(TsSettingsOutline) outline = take_outline(TS_SETTINGS_PAGE(page), &item);
    ts_settings_adopt(outline, item);
}

static void on_widget_picked(GtkWidget *page, const char *action G_GNUC_UNUSED, GVariant *key)
{
    ts_settings_page_show(TS_SETTINGS_PAGE(page), g_variant_get_string(key, NULL));
}

void ts_settings_page_install_requests(GtkWidgetClass *klass)
{
    gtk_widget_class_install_action(klass, "settings.bind", "s", bind_control);
    gtk_widget_class_install_action(klass, "settings.translate", "s", translate);
    gtk_widget_class_install_action(klass, "settings.adopt", "s", adopt);
    gtk_widget_class_install_action(klass, "settings.show", "s", on_widget_picked);
}
