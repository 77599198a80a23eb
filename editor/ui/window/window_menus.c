/* Offers the actions of the window and of the page in front: as GActions, by keys and in menus. */
#include "editor/ui/window/menus.h"
#include "editor/ui/window/window_parts.h"

/* GTK keeps a pointer to the title under the mouse even once that is freed, unless it was left. */
static void set_menus(GtkPopoverMenuBar *bar, GMenuModel *model)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(bar));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_MOTION(controller)) {
            g_signal_emit_by_name(controller, "leave");
        }
    }
    gtk_popover_menu_bar_set_menu_model(bar, model);
}

static TsActions *actions_of(TsPage *page)
{
    return page ? ts_page_actions(page) : NULL;
}

static void show_menus(TsWindow *self, bool filled)
{
    g_autoptr(GPtrArray) actions = ts_actions_in_order(self->actions, actions_of(self->front));
    g_autoptr(GMenuModel) model = ts_menu_bar_model(actions, filled);
    set_menus(self->menu_bar, model);
}

static gboolean fill_menus(gpointer window)
{
    TS_WINDOW(window)->menu_filler = 0;
    show_menus(window, true);
    return G_SOURCE_REMOVE;
}

static void bind_keys(TsWindow *self, bool while_typing)
{
    if (self->keys[while_typing]) {
        gtk_widget_remove_controller(GTK_WIDGET(self), self->keys[while_typing]);
    }
    GtkEventController *keys = self->keys[while_typing] = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys,
                                               while_typing ? GTK_PHASE_CAPTURE : GTK_PHASE_BUBBLE);
    if (self->front) {
        ts_actions_add_keys(ts_page_actions(self->front), GTK_SHORTCUT_CONTROLLER(keys),
                            while_typing);
    }
    ts_actions_add_keys(self->actions, GTK_SHORTCUT_CONTROLLER(keys), while_typing);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

static void publish(TsWindow *self, TsActions *set, bool offered)
{
    const GPtrArray *list = ts_actions_list(set);
    for (guint i = 0; i < list->len; i++) {
        const TsBoundAction *bound = list->pdata[i];
        if (bound->handle && offered) {
            g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(bound->handle));
        } else if (bound->handle) {
            g_action_map_remove_action(G_ACTION_MAP(self), bound->action->name);
        }
    }
    if (offered) {
        g_signal_connect_object(set, "ran", G_CALLBACK(ts_window_update_actions), self,
                                G_CONNECT_SWAPPED);
    } else {
        g_signal_handlers_disconnect_by_data(set, self);
    }
}

void ts_window_offer_actions(TsWindow *self, TsPage *former)
{
    if (!self->keys[0]) {
        publish(self, self->actions, true);
    }
    if (former) {
        publish(self, ts_page_actions(former), false);
    }
    if (self->front) {
        ts_actions_refresh(ts_page_actions(self->front));
        publish(self, ts_page_actions(self->front), true);
    }
    bind_keys(self, true);
    bind_keys(self, false);
    /* The items take longer to make than all else in the window, so the page is drawn first. */
    GType type = self->front ? G_OBJECT_TYPE(self->front) : G_TYPE_NONE;
    if (type != self->menus_for) {
        self->menus_for = type;
        show_menus(self, false);
        g_clear_handle_id(&self->menu_filler, g_source_remove);
        self->menu_filler = g_timeout_add_full(G_PRIORITY_LOW, 120, fill_menus, self, NULL);
    }
}
