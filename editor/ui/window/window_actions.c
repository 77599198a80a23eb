#include "base/i18n.h"
#include "editor/document/preferences.h"
#include "editor/ui/brain/new_brain_dialog.h"
#include "editor/ui/prefab/new_prefab_dialog.h"
#include "editor/ui/script/script_page.h"
#include "editor/ui/tileset/tileset_dialogs.h"
#include "editor/ui/window/finder.h"
#include "editor/ui/window/menus.h"
#include "editor/ui/window/new_map_dialog.h"
#include "editor/ui/window/new_project_dialog.h"
#include "editor/ui/window/shortcuts_window.h"
#include "editor/ui/window/window_parts.h"
#include "editor/ui/world/world_maps.h"
#include "editor/verify/inspection.h"

static TS_WINDOW_QUESTION(has_document)
{
    return ts_window_document(window) != NULL;
}

static TS_WINDOW_QUESTION(has_file)
{
    return has_document(window, 0) && ts_window_document(window)->on_disk;
}

static TS_WINDOW_ACTION(new_map)
{
    ts_new_map_dialog_show(window, TS_WINDOW(window)->workbench);
}

static void new_tileset(gpointer window, int source)
{
    ts_window_settle(window);
    ts_ask_for_new_tileset(window, TS_WINDOW(window)->workbench, (TsTilesetSource)source);
}

static TS_WINDOW_ACTION(new_prefab)
{
    ts_ask_for_new_prefab(window, TS_WINDOW(window)->workbench, TS_FROM_RECIPE, NULL);
}

static TS_WINDOW_ACTION(new_brain)
{
    ts_ask_for_new_brain(window, TS_WINDOW(window)->workbench);
}

static TS_WINDOW_ACTION(new_world)
{
    ts_ask_for_new_world(window, TS_WINDOW(window)->workbench);
}

static TS_WINDOW_ACTION(new_script)
{
    ts_ask_for_new_script(window, TS_WINDOW(window)->workbench);
}

static TS_WINDOW_ACTION(open_settings)
{
    g_autofree char *path = g_strdup(ts_workbench_project(TS_WINDOW(window)->workbench)->path);
    if (path) {
        ts_window_open_listed(window, path);
    } else {
        ts_window_offer_project(window);
    }
}

/* The settings are found by their file's name. */
static TS_WINDOW_QUESTION(can_save_as)
{
    return has_document(window, 0) &&
           ts_document_type(ts_window_document(window)) != TS_FILE_TYPE_PROJECT;
}

static TS_WINDOW_ACTION(new_project)
{
    ts_new_project_dialog_show(window);
}

static TS_WINDOW_ACTION(find_file)
{
    ts_find_file(GTK_WIDGET(TS_WINDOW(window)->toasts), TS_WINDOW(window)->workbench);
}

static TS_WINDOW_ACTION(close_tab)
{
    ts_window_close_document(window, ts_window_document(window));
}

/* Each window may still ask about its unsaved work. */
static TS_WINDOW_ACTION(quit)
{
    g_autoptr(GList) windows =
        g_list_copy(gtk_application_get_windows(gtk_window_get_application(window)));
    for (GList *link = windows; link; link = link->next) {
        gtk_window_close(link->data);
    }
}

static const char *step_ahead(TsWindow *self, bool backwards)
{
    const TsDocument *document = ts_workbench_next_to_travel(self->workbench, backwards);
    if (!document) {
        return NULL;
    }
    return backwards ? ts_document_undo_label(document) : ts_document_redo_label(document);
}

static bool can_travel(gpointer window, int backwards)
{
    return step_ahead(window, backwards) != NULL;
}

static void travel(gpointer window, int backwards)
{
    ts_window_settle(window);
    TsDocument *document = ts_workbench_next_to_travel(TS_WINDOW(window)->workbench, backwards);
    if (document) {
        (backwards ? ts_document_undo : ts_document_redo)(document);
    }
}

static TS_WINDOW_ACTION(check_now)
{
    ts_inspection_run(ts_workbench_inspection(TS_WINDOW(window)->workbench));
    ts_window_show_panel(window, "problems");
}

static TS_WINDOW_ACTION(clear_messages)
{
    g_list_store_remove_all(ts_workbench_messages(TS_WINDOW(window)->workbench));
}

static TsViewport *viewport_of(TsWindow *self)
{
    return self->front ? ts_page_viewport(self->front) : NULL;
}

static TS_WINDOW_QUESTION(can_zoom)
{
    return viewport_of(window) != NULL;
}

static void zoom(gpointer window, int levels)
{
    ts_viewport_zoom(viewport_of(window), levels);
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

static TS_WINDOW_QUESTION(shows_side)
{
    return gtk_widget_get_visible(TS_WINDOW(window)->side);
}

static TS_WINDOW_ACTION(toggle_side)
{
    gtk_widget_set_visible(TS_WINDOW(window)->side, !shows_side(window, 0));
}

static bool has_style(gpointer window G_GNUC_UNUSED, int scheme)
{
    return (int)adw_style_manager_get_color_scheme(adw_style_manager_get_default()) == scheme;
}

static void choose_style(gpointer window G_GNUC_UNUSED, int scheme)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), (AdwColorScheme)scheme);
    ts_preference_set("style", scheme);
}

static GPtrArray *all_actions(TsWindow *self)
{
    return ts_actions_in_order(self->actions, self->front ? ts_page_actions(self->front) : NULL);
}

static TS_WINDOW_ACTION(find_action)
{
    g_autoptr(GPtrArray) actions = all_actions(window);
    ts_window_settle(window);
    ts_window_update_actions(window);
    ts_find_action(GTK_WIDGET(TS_WINDOW(window)->toasts), actions);
}

static TS_WINDOW_ACTION(show_shortcuts)
{
    g_autoptr(GPtrArray) actions = all_actions(window);
    ts_shortcuts_window_show(window, actions);
}

static TS_WINDOW_ACTION(about)
{
    adw_show_about_window(window, "application-name", _("Tilestage"), "application-icon",
                          "org.tilestage.Tilestage", "version", PACKAGE_VERSION, "license-type",
                          GTK_LICENSE_MIT_X11, "comments",
                          _("Draw a map, give its enemies behaviours, and press F5."), NULL);
}

#define STYLE(name, label, scheme)                                                                 \
    {                                                                                              \
        name, label, NULL, TS_MENU_VIEW, 11, choose_style, NULL, has_style, scheme,                \
            .submenu = N_("Style")                                                                 \
    }

static const TsUiAction ACTIONS[] = {
    {"new-map", N_("New Map…"), "<Control>n", TS_MENU_FILE, 0, new_map},
    {"new-tileset", N_("New Tileset…"), "<Control><Shift>t", TS_MENU_FILE, 0, new_tileset,
     .value = TS_FROM_SHEET, .submenu = N_("New Tileset")},
    {"new-collection", N_("New Tileset from Images…"), NULL, TS_MENU_FILE, 0, new_tileset,
     .value = TS_FROM_IMAGES, .submenu = N_("New Tileset")},
    {"new-sprite-sheet", N_("New Tileset from Aseprite…"), NULL, TS_MENU_FILE, 0, new_tileset,
     .value = TS_FROM_ASEPRITE, .submenu = N_("New Tileset")},
    {"new-prefab", N_("New Prefab…"), "<Control><Alt>p", TS_MENU_FILE, 0, new_prefab},
    {"new-brain", N_("New Brain…"), "<Control><Alt>b", TS_MENU_FILE, 0, new_brain},
    {"new-script", N_("New Script…"), NULL, TS_MENU_FILE, 0, new_script},
    {"new-world", N_("New World…"), NULL, TS_MENU_FILE, 0, new_world},
    {"new-project", N_("New Project…"), "<Control><Shift>n", TS_MENU_FILE, 0, new_project},
    {"open", N_("Open…"), "<Control>o", TS_MENU_FILE, 10, ts_window_choose_file,
     .icon = "document-open-symbolic"},
    {"find-file", N_("Go to File…"), "<Control>p", TS_MENU_FILE, 10, find_file},
    {"project-settings", N_("Project Settings"), "<Control>comma", TS_MENU_FILE, 10, open_settings,
     .icon = "ts-settings-symbolic"},
    {"save", N_("Save"), "<Control>s", TS_MENU_FILE, 11, ts_window_save, has_document,
     .icon = "media-floppy-symbolic"},
    {"save-as", N_("Save As…"), "<Control><Shift>s", TS_MENU_FILE, 11, ts_window_save_as,
     can_save_as},
    {"save-all", N_("Save All"), "<Control><Alt>s", TS_MENU_FILE, 11, ts_window_save_all,
     has_document},
    {"export", N_("Export Game…"), "<Control><Shift>e", TS_MENU_FILE, 15, ts_window_export,
     .help = N_("Makes a game that players can run on Linux, on Windows or in a browser.")},
    {"reload", N_("Reload"), "<Control>r", TS_MENU_FILE, 20, ts_window_reload, has_file},
    {"close-tab", N_("Close Tab"), "<Control>w", TS_MENU_FILE, 20, close_tab, has_document},
    {"quit", N_("Quit"), "<Control>q", TS_MENU_FILE, 20, quit},

    {"undo", N_("Undo"), "<Control>z", TS_MENU_EDIT, 0, travel, can_travel, .value = true,
     "edit-undo-symbolic", .while_typing = true},
    {"redo", N_("Redo"), "<Control><Shift>z <Control>y", TS_MENU_EDIT, 0, travel, can_travel,
     .icon = "edit-redo-symbolic", .while_typing = true},

    {"zoom-in", N_("Zoom In"), "<Control>plus <Control>equal <Control>KP_Add", TS_MENU_VIEW, 0,
     zoom, can_zoom, .value = 1, "zoom-in-symbolic"},
    {"zoom-out", N_("Zoom Out"), "<Control>minus <Control>KP_Subtract", TS_MENU_VIEW, 0, zoom,
     can_zoom, .value = -1, "zoom-out-symbolic"},
    {"zoom-reset", N_("Actual Size"), "<Control>0", TS_MENU_VIEW, 0, zoom_reset, can_zoom},
    {"zoom-fit", N_("Show All"), "Home <Control>slash", TS_MENU_VIEW, 0, zoom_fit, can_zoom,
     .icon = "zoom-fit-best-symbolic"},
    /* A GtkPaned would take this key, and F8. */
    {"side", N_("Side Bar"), "F6", TS_MENU_VIEW, 11, toggle_side, .is_on = shows_side,
     .while_typing = true},
    STYLE("style-system", N_("System Style"), ADW_COLOR_SCHEME_DEFAULT),
    STYLE("style-light", N_("Light Style"), ADW_COLOR_SCHEME_FORCE_LIGHT),
    STYLE("style-dark", N_("Dark Style"), ADW_COLOR_SCHEME_FORCE_DARK),
    {"check-now", N_("Check Now"), NULL, TS_MENU_TEST, 40, check_now,
     .help = N_("Looks for problems in the whole project")},
    {"clear-messages", N_("Clear Messages"), NULL, TS_MENU_VIEW, TS_UNLISTED, clear_messages},
    {"pan", N_("Pan"), N_("Space+drag, middle drag, wheel"), TS_MENU_VIEW, TS_UNLISTED},
    {"zoom", N_("Zoom at the Pointer"), N_("Ctrl+wheel, pinch"), TS_MENU_VIEW, TS_UNLISTED},
    {"tabs", N_("Next Tab, That Tab"), N_("Ctrl+Tab, Alt+1 to 9"), TS_MENU_VIEW, TS_UNLISTED},

    {"find-action", N_("Find Action…"), "<Control><Shift>p", TS_MENU_HELP, 0, find_action,
     .icon = "edit-find-symbolic"},
    {"shortcuts", N_("Shortcuts"), "F1 <Control>question", TS_MENU_HELP, 0, show_shortcuts},
    {"about", N_("About Tilestage"), NULL, TS_MENU_HELP, 10, about},
};

static TS_WINDOW_REQUEST(open_anywhere)
{
    ts_window_open(window, g_variant_get_bytestring(parameter));
}

static TS_WINDOW_REQUEST(new_project_from)
{
    ts_window_new_project(window, g_variant_get_string(parameter, NULL));
}

static TS_WINDOW_REQUEST(offer_project)
{
    ts_window_offer_project(window);
}

/* A new toast replaces the last, so that none is stale by the time it is shown. */
static TS_WINDOW_REQUEST(toast)
{
    TsWindow *self = window;
    g_autofree char *markup = g_markup_escape_text(g_variant_get_string(parameter, NULL), -1);
    if (self->toast) {
        adw_toast_dismiss(self->toast);
    }
    g_set_weak_pointer(&self->toast, adw_toast_new(markup));
    adw_toast_overlay_add_toast(self->toasts, self->toast);
    /* libadwaita leaves a toast's button without an accessible name. */
    for (GtkWidget *shown = gtk_widget_get_first_child(GTK_WIDGET(self->toasts)); shown;
         shown = gtk_widget_get_next_sibling(shown)) {
        GtkWidget *last = gtk_widget_get_last_child(shown);
        if (shown != adw_toast_overlay_get_child(self->toasts) && GTK_IS_BUTTON(last)) {
            ts_named(last, _("Dismiss"));
        }
    }
}

static void fill_header(TsWindow *self)
{
    adw_header_bar_pack_end(self->header, ts_actions_button(self->actions, "find-action"));
    adw_header_bar_pack_end(self->header, ts_actions_button(self->actions, "save"));
    adw_header_bar_pack_end(self->header, self->redo = ts_actions_button(self->actions, "redo"));
    adw_header_bar_pack_end(self->header, self->undo = ts_actions_button(self->actions, "undo"));
    /* These come and go, and here they move no other. */
    adw_header_bar_pack_end(self->header, self->debug_buttons);
}

void ts_window_add_actions(TsWindow *self)
{
    static const GActionEntry REQUESTS[] = {
        {"open-anywhere", open_anywhere, "ay"},
        {"new-project-from", new_project_from, "s"},
        {"offer-project", offer_project},
        {"toast", toast, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), REQUESTS, TS_COUNT(REQUESTS), self);
    ts_window_add_file_requests(self);
    ts_actions_add(self->actions, ACTIONS, TS_COUNT(ACTIONS), self);
    ts_window_add_play_actions(self);
    fill_header(self);
}

void ts_window_update_actions(TsWindow *self)
{
    if (!self->playtest) {
        return;
    }
    const char *undone = step_ahead(self, true);
    const char *redone = step_ahead(self, false);
    g_autofree char *undo_help = undone ? g_strdup_printf(_("Undo %s (Ctrl+Z)"), undone) : NULL;
    g_autofree char *redo_help =
        redone ? g_strdup_printf(_("Redo %s (Ctrl+Shift+Z)"), redone) : NULL;
    gtk_widget_set_tooltip_text(self->undo, undone ? undo_help : _("Nothing to undo"));
    gtk_widget_set_tooltip_text(self->redo, redone ? redo_help : _("Nothing to redo"));
    ts_actions_refresh(self->actions);
    if (self->front) {
        ts_actions_refresh(ts_page_actions(self->front));
    }
}
