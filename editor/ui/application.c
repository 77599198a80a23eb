#include "editor/ui/application.h"

#include <libintl.h>

#include "base/i18n.h"
#include "editor/document/preferences.h"
#include "editor/ui/window/window.h"

#define APPLICATION_ID "org.tilestage.Tilestage"

typedef struct Start {
    TsWorkbench *workbench;
    const char *path;
} Start;

static void on_activate(GtkApplication *application, Start *start)
{
    if (!start->workbench) {
        return;
    }
    int scheme = ts_preference("style", ADW_COLOR_SCHEME_DEFAULT);
    adw_style_manager_set_color_scheme(
        adw_style_manager_get_default(),
        (AdwColorScheme)CLAMP(scheme, 0, ADW_COLOR_SCHEME_FORCE_DARK));
    gtk_window_set_default_icon_name(APPLICATION_ID);

    TsWindow *window = ts_window_new(application, g_steal_pointer(&start->workbench));
    if (start->path) {
        ts_window_open(window, start->path);
    }
    gtk_window_present(GTK_WINDOW(window));
    ts_window_offer_drafts(window);
}

/* Without a graphics card, GTK would draw with OpenGL in software, which takes several times the
 * memory and the time of drawing with cairo. */
static void choose_renderer(void)
{
    static const char *const DEVICES[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    bool has_card = false;
    for (size_t i = 0; i < TS_COUNT(DEVICES); i++) {
        has_card |= g_file_test(DEVICES[i], G_FILE_TEST_EXISTS);
    }
    if (!has_card && !g_getenv("GSK_RENDERER")) {
        g_setenv("GSK_RENDERER", "cairo", TRUE);
        g_setenv("GDK_DEBUG", "gl-disable", FALSE);
    }
}

TsExitStatus ts_application_run(const char *path)
{
    g_set_prgname("tilestage");
    g_set_application_name(_("Tilestage"));
    choose_renderer();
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
    int status = g_application_run(G_APPLICATION(application), 0, NULL);
    ts_preferences_flush();
    return status == 0 ? TS_EXIT_DONE : TS_EXIT_PROBLEMS;
}
