#include "base/i18n.h"
#include "base/path.h"
#include "editor/ui/common/file_chooser.h"
#include "editor/ui/map/map_page.h"
#include "editor/ui/solver/solver_ui.h"
#include "editor/ui/window/window_parts.h"
#include "editor/verify/solving.h"

static TsSolving *solving_of(gpointer window)
{
    return ts_workbench_solving(TS_WINDOW(window)->workbench);
}

static const TsSolution *solution_in(const TsSolving *solving)
{
    const TsMapSolution *entry = ts_solving_of(solving, ts_solving_map(solving));
    return entry ? entry->solution : NULL;
}

/* NULL when no map is open. */
static TsPage *page_of(TsWindow *window)
{
    const char *map = ts_solving_map(solving_of(window));
    TsDocument *document = map ? ts_workbench_find(window->workbench, map) : NULL;
    AdwTabPage *tab = document ? ts_window_tab_of(window, document) : NULL;
    return tab ? TS_PAGE(adw_tab_page_get_child(tab)) : NULL;
}

void ts_window_look_at_solved_map(TsWindow *window, TsVec place)
{
    TsPage *page = page_of(window);
    if (page) {
        ts_window_show(window, ts_page_document(page));
        ts_page_look_at(page, place, ts_max(ts_viewport_view(ts_page_viewport(page))->scale, 0.5));
    }
}

static TS_WINDOW_QUESTION(has_map)
{
    return ts_solving_map(solving_of(window)) != NULL;
}

static void solve(gpointer window, int from_pointer)
{
    TsPage *page = from_pointer ? page_of(window) : NULL;
    TsVec at = page ? ts_map_page_pointer(TS_MAP_PAGE(page)) : (TsVec){0, 0};
    at = (TsVec){round(at.x), round(at.y)};
    ts_window_settle(window);
    ts_solving_start(solving_of(window), page ? &at : NULL);
    ts_window_show_panel(window, "solver");
}

static TS_WINDOW_QUESTION(is_searching)
{
    return ts_solving_progress(solving_of(window), NULL);
}

static TS_WINDOW_ACTION(cancel)
{
    ts_solving_cancel(solving_of(window));
}

static TS_WINDOW_QUESTION(can_try_harder)
{
    return ts_solving_can_try_harder(solving_of(window));
}

static TS_WINDOW_ACTION(try_harder)
{
    ts_solving_try_harder(solving_of(window));
}

static bool is_on(gpointer window, int which)
{
    return ts_solving_is_on(solving_of(window), (TsSolvingSwitch)which) !=
           (which == TS_SOLVING_HIDES_ROUTE);
}

static void flip(gpointer window, int which)
{
    TsSolving *solving = solving_of(window);
    bool on = !ts_solving_is_on(solving, (TsSolvingSwitch)which);
    ts_solving_switch(solving, (TsSolvingSwitch)which, on);
    if (on && which == TS_SOLVING_OVERLAY) {
        ts_window_show_panel(window, "solver");
    }
}

static TS_WINDOW_QUESTION(has_route)
{
    return solution_in(solving_of(window)) != NULL;
}

static TS_WINDOW_QUESTION(has_won)
{
    return has_route(window, 0) && solution_in(solving_of(window))->end == TS_SOLVE_WON;
}

static TS_WINDOW_ACTION(play_route)
{
    g_autofree char *run = g_strdup(solution_in(solving_of(window))->run);
    ts_window_settle(window);
    ts_playtest_start(TS_WINDOW(window)->playtest, (TsPlayPlan){.run_text = run});
}

static TS_WINDOW_ACTION(show_end)
{
    ts_window_look_at_solved_map(window, solution_in(solving_of(window))->farthest);
}

/* The overlay may bring another route while the dialog is open, so the text is kept. */
static void write_route(const char *path, gpointer data)
{
    TsWindow *window = data;
    g_autofree char *run = g_object_steal_data(G_OBJECT(window), "route-to-save");
    if (!path) {
        return;
    }
    TsBuffer text = {0};
    TsReport report = {0};
    ts_buffer_puts(&text, run);
    if (ts_disk_write_buffer(path, &text, &report)) {
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *note = g_strdup_printf(_("The route was saved as %s"), name);
        ts_toast(GTK_WIDGET(window->toasts), note);
        ts_workbench_notice_new_files(window->workbench);
    } else {
        ts_messages_take(ts_workbench_messages(window->workbench), &report);
        ts_window_show_messages(window);
    }
    ts_buffer_free(&text);
    ts_report_free(&report);
}

/* A run in the folder `runs` is one of the project's tests. */
static TS_WINDOW_ACTION(save_route)
{
    const TsSolution *solution = solution_in(solving_of(window));
    const char *project = ts_workbench_project(TS_WINDOW(window)->workbench)->folder;
    g_autofree char *folder =
        project ? g_build_filename(project, "runs", NULL) : g_path_get_dirname(solution->map);
    g_autofree char *stem = ts_path_stem(solution->map);
    g_autofree char *name = g_strconcat(stem, "-route.run", NULL);
    g_mkdir_with_parents(folder, 0777);
    g_object_set_data_full(window, "route-to-save", g_strdup(solution->run), g_free);
    TsFileQuestion question = {
        _("Save the Route"), _("Save"), GTK_FILE_CHOOSER_ACTION_SAVE, folder, name,
        _("Runs"),           "*.run"};
    ts_choose_file(window, &question, write_route, window);
}

#define FOLDED .submenu = N_("Solver")

static const TsUiAction ACTIONS[] = {
    {"solve", N_("Solve"), "<Control>F8", TS_MENU_TEST, 20, solve, has_map,
     .icon = "ts-solve-symbolic", N_("Searches for input that wins this map")},
    {"solver-overlay", N_("Solver's Overlay"), "<Control><Alt>o", TS_MENU_TEST, 20, flip,
     .is_on = is_on, TS_SOLVING_OVERLAY, "ts-survey-symbolic",
     N_("Shades where the player can stand, and follows your edits")},
    {"solve-from-pointer", N_("Solve from the Pointer"), "<Control><Shift>F8", TS_MENU_TEST, 20,
     solve, has_map, .value = true, FOLDED},
    {"solve-harder", N_("Try Harder"), NULL, TS_MENU_TEST, 20, try_harder, can_try_harder,
     .help = N_("Searches again, with five times the budget"), FOLDED},
    {"cancel-solving", N_("Cancel Solving"), NULL, TS_MENU_TEST, 20, cancel, is_searching, FOLDED},
    {"solve-without-enemies", N_("Leave Enemies Out"), NULL, TS_MENU_TEST, 20, flip, .is_on = is_on,
     TS_SOLVING_WITHOUT_ENEMIES, FOLDED},
    {"draw-route", N_("Draw the Route"), NULL, TS_MENU_TEST, 20, flip, .is_on = is_on,
     TS_SOLVING_HIDES_ROUTE, FOLDED},
    {"route-end", N_("Go to the Route's End"), NULL, TS_MENU_TEST, 20, show_end, has_route, FOLDED},
    {"play-route", N_("Play the Route"), NULL, TS_MENU_TEST, 20, play_route, has_route, FOLDED},
    {"save-route", N_("Save the Route…"), NULL, TS_MENU_TEST, 20, save_route, has_won, FOLDED},
};

void ts_window_add_solver_actions(TsWindow *window)
{
    ts_actions_add(window->actions, ACTIONS, TS_COUNT(ACTIONS), window);
    g_signal_connect_object(solving_of(window), "changed", G_CALLBACK(ts_actions_refresh),
                            window->actions, G_CONNECT_SWAPPED);
}
