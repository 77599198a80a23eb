#include "base/i18n.h"
#include "editor/ui/window/new_map_dialog.h"
#include "editor/ui/window/window_parts.h"

static TS_WINDOW_ACTION(new_map)
{
    ts_new_map_dialog_show(window, TS_WINDOW(window)->workbench);
}

static TS_WINDOW_ACTION(close_tab)
{
    ts_window_close_document(window, ts_window_document(window));
}

static TS_WINDOW_ACTION(undo)
{
    ts_window_settle(window);
    ts_document_undo(ts_window_document(window));
}

static TS_WINDOW_ACTION(redo)
{
    ts_window_settle(window);
    ts_document_redo(ts_window_document(window));
}

static const char *map_to_play(TsWindow *self)
{
    return self->last_map ? self->last_map->path : ts_workbench_project(self->workbench)->first_map;
}

static TS_WINDOW_ACTION(clear_messages)
{
    g_list_store_remove_all(ts_workbench_messages(TS_WINDOW(window)->workbench));
}

/* The game reports anew whatever is still wrong. */
static TS_WINDOW_ACTION(play)
{
    ts_window_settle(window);
    clear_messages(NULL, NULL, window);
    ts_playtest_start(TS_WINDOW(window)->playtest, map_to_play(window));
}

static TS_WINDOW_ACTION(stop)
{
    ts_playtest_stop(TS_WINDOW(window)->playtest);
    ts_messages_add(ts_workbench_messages(TS_WINDOW(window)->workbench), TS_MESSAGE_NOTE,
                    _("The game was stopped."));
}

static TsViewport *viewport_of(TsWindow *self)
{
    return self->front ? ts_page_viewport(self->front) : NULL;
}

static TS_WINDOW_ACTION(zoom_in)
{
    ts_viewport_zoom(viewport_of(window), 1);
}

static TS_WINDOW_ACTION(zoom_out)
{
    ts_viewport_zoom(viewport_of(window), -1);
}

static TS_WINDOW_ACTION(zoom_reset)
{
    TsViewport *viewport = viewport_of(window);
    ts_viewport_show(viewport, ts_box_centre(ts_view_box(ts_viewport_view(viewport))), 1);
}

static TS_WINDOW_ACTION(zoom_fit)
{
    ts_viewport_fit(viewport_of(window), 4);
}

/* libadwaita leaves a toast's button without an accessible name. */
static void name_toast_buttons(TsWindow *self)
{
    GtkWidget *content = adw_toast_overlay_get_child(self->toasts);
    for (GtkWidget *shown = gtk_widget_get_first_child(GTK_WIDGET(self->toasts)); shown;
         shown = gtk_widget_get_next_sibling(shown)) {
        GtkWidget *last = gtk_widget_get_last_child(shown);
        if (shown != content && GTK_IS_BUTTON(last)) {
            ts_named(last, _("Dismiss"));
        }
    }
}

/* A new toast replaces the last, so that none is stale by the time it is shown. */
static TS_WINDOW_ACTION(toast)
{
    TsWindow *self = window;
    g_autofree char *markup = g_markup_escape_text(g_variant_get_string(parameter, NULL), -1);
    if (self->toast) {
        adw_toast_dismiss(self->toast);
    }
    g_set_weak_pointer(&self->toast, adw_toast_new(markup));
    adw_toast_overlay_add_toast(self->toasts, self->toast);
    name_toast_buttons(self);
}

static TS_WINDOW_ACTION(about)
{
    adw_show_about_window(window, "application-name", _("Tilestage"), "application-icon",
                          "org.tilestage.Tilestage", "version", PACKAGE_VERSION, "license-type",
                          GTK_LICENSE_MIT_X11, "comments",
                          _("Draw a map, give its enemies behaviours, and press F5."), NULL);
}

static const struct {
    GActionEntry entry;
    const char *keys[4];
} ACTIONS[] = {
    {{"new-map", new_map}, {"<Control>n"}},
    {{"new-project", ts_window_new_project}, {"<Control><Shift>n"}},
    {{"offer-project", ts_window_offer_project}},
    {{"open", ts_window_choose_file}, {"<Control>o"}},
    {{"open-path", ts_window_open_listed, "ay"}},
    {{"save", ts_window_save}, {"<Control>s"}},
    {{"save-as", ts_window_save_as}, {"<Control><Shift>s"}},
    {{"save-all", ts_window_save_all}, {"<Control><Alt>s"}},
    {{"close-tab", close_tab}, {"<Control>w"}},
    {{"undo", undo}, {"<Control>z"}},
    {{"redo", redo}, {"<Control><Shift>z", "<Control>y"}},
    {{"play", play}, {"F5"}},
    {{"stop", stop}, {"F8"}},
    {{"zoom-in", zoom_in}, {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {{"zoom-out", zoom_out}, {"<Control>minus", "<Control>KP_Subtract"}},
    {{"zoom-reset", zoom_reset}, {"<Control>0"}},
    {{"zoom-fit", zoom_fit}},
    {{"clear-messages", clear_messages}},
    {{"toast", toast, "s"}},
    {{"about", about}},
};

void ts_window_add_actions(TsWindow *self)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    for (size_t i = 0; i < TS_COUNT(ACTIONS); i++) {
        g_autofree char *name = g_strconcat("win.", ACTIONS[i].entry.name, NULL);
        g_action_map_add_action_entries(G_ACTION_MAP(self), &ACTIONS[i].entry, 1, self);
        if (ACTIONS[i].keys[0]) {
            gtk_application_set_accels_for_action(application, name, ACTIONS[i].keys);
        }
    }
    g_autoptr(GPropertyAction) messages =
        g_property_action_new("messages", self->messages_slot, "visible");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(messages));
    gtk_application_set_accels_for_action(application, "win.messages",
                                          (const char *[]){"F9", NULL});
}

static void enable(TsWindow *self, const char *name, bool enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)), enabled);
}

void ts_window_update_actions(TsWindow *self)
{
    TsDocument *document = ts_window_document(self);
    const char *undone = document ? ts_document_undo_label(document) : NULL;
    const char *redone = document ? ts_document_redo_label(document) : NULL;
    g_autofree char *undo_help = undone ? g_strdup_printf(_("Undo %s (Ctrl+Z)"), undone) : NULL;
    g_autofree char *redo_help =
        redone ? g_strdup_printf(_("Redo %s (Ctrl+Shift+Z)"), redone) : NULL;
    gtk_widget_set_tooltip_text(self->undo, undone ? undo_help : _("Nothing to undo"));
    gtk_widget_set_tooltip_text(self->redo, redone ? redo_help : _("Nothing to redo"));
    enable(self, "undo", undone);
    enable(self, "redo", redone);
    enable(self, "save", document);
    enable(self, "save-all", document);
    enable(self, "save-as", document && ts_document_is_writable(document));
    enable(self, "close-tab", document);
    enable(self, "play", map_to_play(self));
    enable(self, "stop", ts_playtest_state(self->playtest) != TS_PLAY_IDLE);
    static const char *const ZOOMS[] = {"zoom-in", "zoom-out", "zoom-reset", "zoom-fit"};
    for (size_t i = 0; i < TS_COUNT(ZOOMS); i++) {
        enable(self, ZOOMS[i], viewport_of(self));
    }
}
