/* The panels beside and below the documents. A new one is one entry in the table. */
#include "base/i18n.h"
#include "base/text.h"
#include "editor/ui/play/live_panel.h"
#include "editor/ui/play/profiler_panel.h"
#include "editor/ui/window/files_panel.h"
#include "editor/ui/window/history_panel.h"
#include "editor/ui/window/messages_panel.h"
#include "editor/ui/window/window_parts.h"

typedef enum Place { SIDE, BOTTOM } Place;

typedef struct Panel {
    TsUiAction action;
    Place place;
    GtkWidget *(*make)(TsWorkbench *workbench);
} Panel;

/* The owner of a panel's action. */
typedef struct Slot {
    const Panel *panel;
    GtkStack *stack;
} Slot;

static bool is_shown(gpointer owner, int value G_GNUC_UNUSED)
{
    const Slot *slot = owner;
    return gtk_widget_get_visible(GTK_WIDGET(slot->stack)) &&
           ts_equal(gtk_stack_get_visible_child_name(slot->stack), slot->panel->action.name);
}

/* The side always shows one of its panels, while the bottom folds away. */
static void toggle(gpointer owner, int value)
{
    const Slot *slot = owner;
    gtk_widget_set_visible(GTK_WIDGET(slot->stack),
                           slot->panel->place == SIDE || !is_shown(owner, value));
    gtk_stack_set_visible_child_name(slot->stack, slot->panel->action.name);
}

#define PANEL(name, label, keys)                                                                   \
    {                                                                                              \
        name, label, keys, TS_MENU_VIEW, 10, toggle, .is_on = is_shown                             \
    }

static const Panel PANELS[] = {
    {PANEL("files", N_("Files"), "<Control><Shift>f"), SIDE, ts_files_panel_new},
    {PANEL("history", N_("History"), "<Control><Alt>h"), SIDE, ts_history_panel_new},
    {PANEL("live", N_("Live"), "<Control><Alt>l"), SIDE, ts_live_panel_new},
    {PANEL("profiler", N_("Profiler"), "<Shift>F9"), BOTTOM, ts_profiler_panel_new},
    {PANEL("messages", N_("Messages"), "F9"), BOTTOM, ts_messages_panel_new},
};

void ts_window_add_panels(TsWindow *self)
{
    Slot *slots = g_new(Slot, TS_COUNT(PANELS));
    g_object_set_data_full(G_OBJECT(self), "slots", slots, g_free);
    for (size_t i = 0; i < TS_COUNT(PANELS); i++) {
        const Panel *panel = &PANELS[i];
        bool at_side = panel->place == SIDE;
        GtkStack *stack = at_side ? self->side_panels : self->bottom_panels;
        slots[i] = (Slot){panel, stack};
        ts_actions_add(self->actions, &panel->action, 1, &slots[i]);
        gtk_stack_add_named(stack, panel->make(self->workbench), panel->action.name);
        gtk_box_append(at_side ? self->side_tabs : self->bottom_tabs,
                       ts_actions_button(self->actions, panel->action.name));
    }
}

void ts_window_show_messages(TsWindow *self)
{
    gtk_stack_set_visible_child_name(self->bottom_panels, "messages");
    gtk_widget_show(GTK_WIDGET(self->bottom_panels));
    ts_actions_refresh(self->actions);
}

void ts_window_show_live(TsWindow *self, bool is_running)
{
    const char *shown = gtk_stack_get_visible_child_name(self->side_panels);
    const char *former = g_object_get_data(G_OBJECT(self), "former-panel");
    if (is_running) {
        g_object_set_data_full(G_OBJECT(self), "former-panel", g_strdup(shown), g_free);
        gtk_stack_set_visible_child_name(self->side_panels, "live");
    } else if (former && ts_equal(shown, "live")) {
        gtk_stack_set_visible_child_name(self->side_panels, former);
    }
}
