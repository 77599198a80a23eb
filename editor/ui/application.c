#include "editor/ui/application.h"

#include <libintl.h>

#include "base/i18n.h"
#include "editor/ui/window/window.h"

#define APPLICATION_ID "org.tilestage.Tilestage"

typedef struct Start {
    TsWorkbench *workbench;
    const char *path;
} Start;

/* Each window may still ask about its unsaved work. */
static void quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                 gpointer application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *link = windows; link; link = link->next) {
        gtk_window_close(link->data);
    }
}

static void on_activate(GtkApplication *application, Start *start)
{
    if (!start->workbench) {
        return;
    }
    static const GActionEntry QUIT = {"quit", quit};
    g_autoptr(GPropertyAction) style =
        g_property_action_new("style", adw_style_manager_get_default(), "color-scheme");
    g_action_map_add_action(G_ACTION_MAP(application), G_ACTION(style));
    g_action_map_add_action_entries(G_ACTION_MAP(application), &QUIT, 1, application);
    gtk_application_set_accels_for_action(application, "app.quit",
                                          (const char *[]){"<Control>q", NULL});
    gtk_window_set_default_icon_name(APPLICATION_ID);

    TsWindow *window = ts_window_new(application, g_steal_pointer(&start->workbench));
    if (start->path) {
        ts_window_open(window, start->path);
    }
    gtk_window_present(GTK_WINDOW(window));
}

TsExitStatus ts_application_run(const char *path)
{
    g_set_prgname("tilestage");
    g_set_application_name(_("Tilestage"));
    if (!gtk_init_check()) {
        fprintf(stderr, "tilestage: %s\n", _("there is no display to open a window on"));
        return TS_EXIT_PROBLEMS;
    }
    textdomain(GETTEXT_PACKAGE);
    TsReport report = {0};
    Start start = {ts_workbench_new(NULL, &report), path};
    ts_report_flush(&report, stderr);
    if (!start.workbench) {
        return TS_EXIT_PROBLEMS;
    }
    g_autoptr(AdwApplication) application =
        adw_application_new(APPLICATION_ID, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), &start);
    return g_application_run(G_APPLICATION(application), 0, NULL) == 0 ? TS_EXIT_DONE
                                                                       : TS_EXIT_PROBLEMS;
}
