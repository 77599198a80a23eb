#include "editor/ui/common/actions.h"

#include "base/i18n.h"
#include "editor/ui/common/widgets.h"

struct _TsActions {
    GObject parent;
    GPtrArray *bound;
    TsActions *outer;
};

G_DEFINE_FINAL_TYPE(TsActions, ts_actions, G_TYPE_OBJECT)

static guint ran_signal;

const char *ts_menu_title(TsMenu menu)
{
    static const char *const TITLES[TS_MENU_COUNT] = {
        N_("File"),  N_("Edit"),   N_("View"),   N_("Tools"),   N_("Map"),
        N_("Layer"), N_("Object"), N_("Prefab"), N_("Tileset"), N_("World"),
        N_("Brain"), N_("Game"),   N_("Test"),   N_("Help"),
    };
    return _(TITLES[menu]);
}

static void free_bound(gpointer data)
{
    TsBoundAction *bound = data;
    if (bound->handle) {
        g_signal_handlers_disconnect_by_data(bound->handle, bound);
        g_object_unref(bound->handle);
    }
    g_free(bound);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(TS_ACTIONS(object)->bound);
    g_clear_object(&TS_ACTIONS(object)->outer);
    G_OBJECT_CLASS(ts_actions_parent_class)->finalize(object);
}

static void ts_actions_class_init(TsActionsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    ran_signal = g_signal_new("ran", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
}

static void ts_actions_init(TsActions *self)
{
    self->bound = g_ptr_array_new_with_free_func(free_bound);
}

TsActions *ts_actions_new(void)
{
    return g_object_new(ts_actions_get_type(), NULL);
}

void ts_actions_set_outer(TsActions *self, TsActions *outer)
{
    g_set_object(&self->outer, outer);
}

bool ts_action_is_enabled(const TsBoundAction *bound)
{
    const TsUiAction *action = bound->action;
    return action->run && (!action->is_enabled || action->is_enabled(bound->owner, action->value));
}

bool ts_action_run(const TsBoundAction *bound)
{
    if (!ts_action_is_enabled(bound)) {
        return false;
    }
    /* The action may close the page that it belongs to. */
    g_autoptr(TsActions) set = g_object_ref(bound->set);
    bound->action->run(bound->owner, bound->action->value);
    g_signal_emit(set, ran_signal, 0);
    return true;
}

void ts_actions_add(TsActions *self, const TsUiAction *table, size_t count, gpointer owner)
{
    for (const TsUiAction *action = table; action < table + count; action++) {
        TsBoundAction *bound = g_new(TsBoundAction, 1);
        *bound = (TsBoundAction){action, owner, self};
        if (action->run) {
            bound->handle =
                action->is_on
                    ? g_simple_action_new_stateful(action->name, NULL, g_variant_new_boolean(FALSE))
                    : g_simple_action_new(action->name, NULL);
            g_signal_connect_swapped(bound->handle, "activate", G_CALLBACK(ts_action_run), bound);
        }
        g_ptr_array_add(self->bound, bound);
    }
}

const GPtrArray *ts_actions_list(TsActions *self)
{
    return self->bound;
}

void ts_actions_refresh(TsActions *self)
{
    for (guint i = 0; i < self->bound->len; i++) {
        const TsBoundAction *bound = self->bound->pdata[i];
        const TsUiAction *action = bound->action;
        if (bound->handle) {
            g_simple_action_set_enabled(bound->handle, ts_action_is_enabled(bound));
        }
        if (bound->handle && action->is_on) {
            g_simple_action_set_state(
                bound->handle, g_variant_new_boolean(action->is_on(bound->owner, action->value)));
        }
    }
}

static gboolean on_key(GtkWidget *widget, GVariant *argument G_GNUC_UNUSED, gpointer data)
{
    const TsBoundAction *bound = data;
    const TsUiAction *action = bound->action;
    /* An entry passes this key on while it is empty. */
    if (g_str_equal(action->name, "select-all") &&
        GTK_IS_TEXT(gtk_root_get_focus(gtk_widget_get_root(widget)))) {
        return TRUE;
    }
    return (!action->has_keys || action->has_keys(bound->owner, action->value)) &&
           ts_action_run(bound);
}

void ts_actions_add_keys(TsActions *self, GtkShortcutController *controller, bool while_typing)
{
    for (guint i = 0; i < self->bound->len; i++) {
        TsBoundAction *bound = self->bound->pdata[i];
        const TsUiAction *action = bound->action;
        if (action->run && action->keys && action->while_typing == while_typing) {
            g_autofree char *keys = g_strdelimit(g_strdup(action->keys), " ", '|');
            gtk_shortcut_controller_add_shortcut(
                controller, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys),
                                             gtk_callback_action_new(on_key, bound, NULL)));
        }
    }
}

static const TsUiAction *action_named(const TsActions *self, const char *name)
{
    for (const TsActions *set = self; set; set = set->outer) {
        for (guint i = 0; i < set->bound->len; i++) {
            const TsUiAction *action = ((const TsBoundAction *)set->bound->pdata[i])->action;
            if (g_str_equal(action->name, name)) {
                return action;
            }
        }
    }
    g_error("there is no action \"%s\"", name);
}

char *ts_action_keys_text(const TsUiAction *action, bool all)
{
    if (!action->keys || !action->run) {
        return action->keys ? g_strdup(_(action->keys)) : NULL;
    }
    g_auto(GStrv) keys = g_strsplit(action->keys, " ", -1);
    GString *text = g_string_new(NULL);
    for (char **spelling = keys; *spelling && (all || spelling == keys); spelling++) {
        guint key = 0;
        GdkModifierType modifiers = 0;
        gtk_accelerator_parse(*spelling, &key, &modifiers);
        g_autofree char *rest =
            gtk_accelerator_get_label(key, modifiers & ~(guint)GDK_CONTROL_MASK);
        /* GTK would put Shift before Ctrl, which no manual does. */
        g_string_append_printf(text, "%s%s%s", text->len ? _(", ") : "",
                               modifiers & GDK_CONTROL_MASK ? _("Ctrl+") : "", rest);
    }
    return g_string_free(text, FALSE);
}

GtkWidget *ts_actions_button(TsActions *self, const char *name)
{
    const TsUiAction *action = action_named(self, name);
    g_autoptr(GString) label = g_string_new(_(action->label));
    g_string_replace(label, "…", "", 0);
    g_autofree char *keys = ts_action_keys_text(action, false);
    g_autofree char *target = g_strconcat("win.", name, NULL);
    g_autoptr(GString) tooltip = g_string_new(label->str);
    if (keys) {
        g_string_append_printf(tooltip, " (%s)", keys);
    }
    if (action->help) {
        g_string_append_printf(tooltip, "\n%s", _(action->help));
    }
    GtkWidget *button = action->is_on ? gtk_toggle_button_new() : gtk_button_new();
    g_object_set(button, action->icon ? "icon-name" : "label",
                 action->icon ? action->icon : _(action->label), "has-frame", FALSE, "tooltip-text",
                 tooltip->str, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, "action-name",
                 target, NULL);
    return ts_named(button, label->str);
}

GMenuItem *ts_action_menu_item(const TsUiAction *action)
{
    g_autofree char *target = g_strconcat("win.", action->name, NULL);
    GMenuItem *item = g_menu_item_new(_(action->label), target);
    if (action->keys) {
        g_autofree char *first = g_strndup(action->keys, strcspn(action->keys, " "));
        g_menu_item_set_attribute(item, "accel", "s", first);
    }
    return item;
}

GMenuModel *ts_actions_menu(TsActions *self, const char *names)
{
    GMenu *menu = g_menu_new();
    g_auto(GStrv) sections = g_strsplit(names, "|", -1);
    for (char **names_in_section = sections; *names_in_section; names_in_section++) {
        g_autoptr(GMenu) section = g_menu_new();
        g_auto(GStrv) words = g_strsplit(*names_in_section, " ", -1);
        for (char **word = words; *word; word++) {
            if (**word) {
                g_autoptr(GMenuItem) item = ts_action_menu_item(action_named(self, *word));
                g_menu_append_item(section, item);
            }
        }
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    return G_MENU_MODEL(menu);
}

static gboolean drop_menu(gpointer popover)
{
    gtk_widget_unparent(popover);
    return G_SOURCE_REMOVE;
}

/* Later, because the chosen item finds its action through the menu's parent after it has closed. */
static void on_menu_closed(GtkWidget *popover)
{
    GtkWidget *focus = g_object_get_data(G_OBJECT(popover), "former-focus");
    bool is_there = focus && gtk_widget_get_mapped(focus);
    gtk_root_set_focus(gtk_widget_get_root(popover), is_there ? focus : NULL);
    g_idle_add_full(G_PRIORITY_DEFAULT, drop_menu, g_object_ref(popover), g_object_unref);
}

/* In the coordinates of `parent`. A row may be scrolled out of view, even off the screen. */
static GdkRectangle within_view(GtkWidget *widget, GdkRectangle at, GtkWidget *parent)
{
    GtkWidget *view = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
    view = view ? view : parent;
    double x = 0;
    double y = 0;
    gtk_widget_translate_coordinates(widget, view, at.x, at.y, &x, &y);
    x = CLAMP(x, 0, MAX(gtk_widget_get_width(view) - at.width, 0));
    y = CLAMP(y, 0, MAX(gtk_widget_get_height(view) - at.height, 0));
    gtk_widget_translate_coordinates(view, parent, x, y, &x, &y);
    return (GdkRectangle){(int)x, (int)y, at.width, at.height};
}

void ts_pop_up(GtkWidget *popover, GtkWidget *widget, GdkRectangle at)
{
    /* A box knows how to place a popover, and outlives the rows and pages within it. */
    GtkWidget *parent =
        adw_application_window_get_content(ADW_APPLICATION_WINDOW(gtk_widget_get_root(widget)));
    at = within_view(widget, at, parent);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (focus) {
        g_object_set_data_full(G_OBJECT(popover), "former-focus", g_object_ref(focus),
                               g_object_unref);
    }
    gtk_widget_set_parent(popover, parent);
    gtk_popover_set_pointing_to(GTK_POPOVER(popover), &at);
    g_signal_connect(popover, "closed", G_CALLBACK(on_menu_closed), NULL);
    gtk_popover_popup(GTK_POPOVER(popover));
}

void ts_pop_up_keep_focus(GtkWidget *popover)
{
    g_object_set_data(G_OBJECT(popover), "keeps-focus", popover);
}

void ts_give_focus(GtkRoot *root, GtkWidget *widget)
{
    GtkWidget *focus = gtk_root_get_focus(root);
    GObject *holder = focus ? G_OBJECT(gtk_widget_get_native(focus)) : NULL;
    if (holder && g_object_get_data(holder, "keeps-focus") && gtk_widget_get_mapped(focus)) {
        g_object_set_data_full(holder, "former-focus", widget ? g_object_ref(widget) : NULL,
                               g_object_unref);
    } else {
        gtk_root_set_focus(root, widget);
    }
}

void ts_actions_pop_up(TsActions *self, const char *names, GtkWidget *widget, double x, double y)
{
    g_autoptr(GMenuModel) model = ts_actions_menu(self, names);
    GtkWidget *menu = gtk_popover_menu_new_from_model(model);
    g_object_set(menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    ts_actions_refresh(self);
    ts_pop_up(menu, widget, (GdkRectangle){(int)x, (int)y, 1, 1});
}
