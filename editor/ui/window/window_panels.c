/* The panels beside and below the documents. A new one is one entry in the table. */
#include "base/i18n.h"
#include "base/text.h"
#include "editor/ui/play/live_panel.h"
#include "editor/ui/play/profiler_panel.h"
#include "editor/ui/problems/problems_panel.h"
#include "editor/ui/solver/solver_ui.h"
#include "editor/ui/tests/panels.h"
#include "editor/ui/window/files_panel.h"
#include "editor/ui/window/history_panel.h"
#include "editor/ui/window/messages_panel.h"
#include "editor/ui/window/window_parts.h"

typedef enum Place { SIDE, BOTTOM } Place;

typedef struct Panel {
    TsUiAction action;
    Place place;
    GtkWidget *(*make)(TsWorkbench *workbench);
    void (*adorn)(GtkWidget *button, TsWorkbench *workbench); /* or NULL */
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
    {PANEL("solver", N_("Solver"), NULL), BOTTOM, ts_solver_panel_new},
    {PANEL("tests", N_("Tests"), "<Control><Alt>r"), BOTTOM, ts_tests_panel_new},
    {PANEL("testers", N_("Testers"), NULL), BOTTOM, ts_testers_panel_new},
    {PANEL("profiler", N_("Profiler"), "<Shift>F9"), BOTTOM, ts_profiler_panel_new},
    {PANEL("problems", N_("Problems"), "<Control>F9"), BOTTOM, ts_problems_panel_new,
     ts_problems_count_in},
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
        GtkWidget *button = ts_actions_button(self->actions, panel->action.name);
        gtk_box_append(at_side ? self->side_tabs : self->bottom_tabs, button);
        if (panel->adorn) {
            panel->adorn(button, self->workbench);
        }
    }
}

void ts_window_show_panel(TsWindow *self, const char *name)
{
    bool at_side = gtk_stack_get_child_by_name(self->side_panels, name) != NULL;
    gtk_stack_set_visible_child_name(at_side ? self->side_panels : self->bottom_panels, name);
    gtk_widget_show(at_side ? self->side : GTK_WIDGET(self->bottom_panels));
    ts_actions_refresh(self->actions);
}

/* Whether the last warning or error among the messages stands among the problems. */
static bool is_cause_listed(TsWindow *self)
{
    GListModel *messages = G_LIST_MODEL(ts_workbench_messages(self->workbench));
    for (guint i = g_list_model_get_n_items(messages); i-- > 0;) {
        g_autoptr(TsMessage) message = g_list_model_get_item(messages, i);
        if (ts_message_level(message) != TS_MESSAGE_NOTE) {
            return ts_message_is_listed(message);
        }
    }
    return false;
}

void ts_window_show_messages(TsWindow *self)
{
    self->shows_cause = !is_cause_listed(self);
    ts_window_show_panel(self, self->shows_cause ? "messages" : "problems");
}

void ts_window_follow_cause(TsWindow *self)
{
    if (self->shows_cause && is_cause_listed(self)) {
        self->shows_cause = false;
        if (ts_equal(gtk_stack_get_visible_child_name(self->bottom_panels), "messages")) {
            gtk_stack_set_visible_child_name(self->bottom_panels, "problems");
            ts_actions_refresh(self->actions);
        }
    }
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
