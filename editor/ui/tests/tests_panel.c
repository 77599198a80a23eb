#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/background.h"
#include "editor/document/review.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/tests/panels.h"
#include "editor/ui/tests/run_panel.h"
#include "editor/ui/tests/test_dialog.h"
#include "editor/verify/runs_making.h"
#include "editor/verify/runs_repair.h"

enum { MOST_PROBLEMS_SHOWN = 6, MILLISECONDS_AFTER_EDITS = 200 };

static const char *name_of(const TsRunRow *row)
{
    g_autofree char *folder = ts_runs_folder(ts_workbench_project(row->panel->workbench));
    const char *inside = ts_path_inside(folder, row->path);
    return inside ? inside : row->path;
}

static bool is_listed(const TsStrings *paths, const char *path)
{
    for (size_t i = 0; i < paths->count; i++) {
        if (ts_equal(paths->items[i], path)) {
            return true;
        }
    }
    return false;
}

static void list_tests(TsRunPanel *self)
{
    TsStrings paths = {0};
    if (self->project) {
        ts_list_runs(ts_workbench_project(self->workbench), &paths);
    }
    for (guint i = self->rows->len; i--;) {
        if (!is_listed(&paths, ((TsRunRow *)self->rows->pdata[i])->path)) {
            ts_run_panel_remove(self, i);
        }
    }
    for (size_t i = 0; i < paths.count; i++) {
        ts_run_panel_add(self, paths.items[i]);
    }
    ts_strings_free(&paths);
    ts_run_panel_sum_up(self);
}

static void run_one(TsRunRow *row)
{
    ts_run_panel_play(row->panel, &row, 1);
}

void ts_show_and_run_test(TsWorkbench *workbench, const char *path)
{
    TsRunPanel *self = g_object_get_data(G_OBJECT(workbench), "tests-panel");
    ts_run_panel_show(self);
    TsRunRow *row = ts_run_panel_add(self, path);
    run_one(row);
    gtk_widget_grab_focus(GTK_WIDGET(row->widget));
}

static void watch(TsRunRow *row)
{
    ts_run_row_watch(row, -1);
}

static void go_to_tick(TsRunRow *row, GObject *button)
{
    ts_run_row_watch(row, GPOINTER_TO_INT(g_object_get_data(button, "tick")));
}

/* One that could not start leads to the file that is at fault, if the editor can show that. */
static void activate_row(TsRunRow *row)
{
    const TsReplay *result = row->result;
    if (!result || result->has_started) {
        ts_run_row_watch(row, result ? ts_replay_failed_at(result) : -1);
        return;
    }
    for (size_t i = 0; i < result->report.problems.count; i++) {
        const TsProblem *problem = &result->report.problems.items[i];
        if (problem->severity == TS_ERROR && problem->file && !ts_equal(problem->file, row->path)) {
            ts_workbench_reveal(row->panel->workbench, problem->file, problem->line);
            return;
        }
    }
    gtk_widget_activate_action(GTK_WIDGET(row->panel), "win.show-in-folder", "^ay", row->path);
}

static void watch_route(TsRunRow *row)
{
    ts_playtest_start(ts_workbench_playtest(row->panel->workbench),
                      (TsPlayPlan){.run_text = row->result->repair.route});
}

static void on_replace(TsRunPanel *self, const char *response, GObject *dialog)
{
    const TsReplay *stale = g_object_get_data(dialog, "replay");
    if (g_str_equal(response, "replace")) {
        ts_save_test(GTK_WIDGET(self), self->workbench, stale->path, stale->repair.route);
    }
}

static void ask_to_replace(TsRunRow *row)
{
    g_autofree char *name = g_filename_display_name(name_of(row));
    g_autofree char *body = g_strdup_printf(
        _("%s keeps its expectations and gets the new route. Its old input is lost."), name);
    AdwMessageDialog *dialog =
        ts_question_new(GTK_WIDGET(row->panel), _("Replace the Recording?"), body, "cancel",
                        _("_Cancel"), "replace", _("_Replace"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
    g_object_set_data_full(G_OBJECT(dialog), "replay", ts_replay_ref(row->result),
                           (GDestroyNotify)ts_replay_unref);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_replace), row->panel,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void change_expectations(GSimpleAction *action G_GNUC_UNUSED, GVariant *path, gpointer panel)
{
    ts_offer_other_expectations(panel, TS_RUN_PANEL(panel)->workbench,
                                g_variant_get_bytestring(path));
}

/* The menu is the window's, since a row is built anew whenever it has news. */
static void pop_up_menu(TsRunRow *row, GtkWidget *button)
{
    static const char *const ITEMS[][2] = {
        {N_("Change Expectations…"), "test.change-expectations"},
        {N_("Rename…"), "win.rename-file"},
        {N_("Move to Trash…"), "win.trash-file"},
        {N_("Show in Folder"), "win.show-in-folder"},
    };
    static const GActionEntry OWN = {"change-expectations", change_expectations, "ay"};
    g_autoptr(GMenu) model = g_menu_new();
    for (size_t i = 0; i < TS_COUNT(ITEMS); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(_(ITEMS[i][0]), NULL);
        g_menu_item_set_action_and_target_value(item, ITEMS[i][1],
                                                g_variant_new_bytestring(row->path));
        g_menu_append_item(model, item);
    }
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), &OWN, 1, row->panel);
    GtkWidget *menu = gtk_popover_menu_new_from_model(G_MENU_MODEL(model));
    gtk_widget_insert_action_group(menu, "test", G_ACTION_GROUP(actions));
    g_object_set(menu, "has-arrow", FALSE, "halign", GTK_ALIGN_END, "position", GTK_POS_TOP, NULL);
    ts_pop_up(ts_named(menu, _("Manage This Test")), button,
              (GdkRectangle){0, 0, gtk_widget_get_width(button), gtk_widget_get_height(button)});
}

static void add_way_to(TsRunRow *row, GtkBox *line, int32_t tick)
{
    if (tick >= 0) {
        g_autofree char *label = g_strdup_printf(_("Open at Step %d"), (int)tick);
        GtkWidget *button = ts_run_row_button(row, line, NULL, label, G_CALLBACK(go_to_tick));
        g_object_set_data(G_OBJECT(button), "tick", GINT_TO_POINTER(tick));
    }
}

static void add_problems(TsRunRow *row, GtkBox *box)
{
    const TsReplay *result = row->result;
    for (size_t i = 0, shown = 0; i < result->report.problems.count; i++) {
        const TsProblem *problem = &result->report.problems.items[i];
        int32_t tick = result->problem_ticks.items[i];
        if (problem->severity != TS_ERROR || shown++ >= MOST_PROBLEMS_SHOWN) {
            continue;
        }
        g_autofree char *text = ts_run_row_problem(row, problem);
        add_way_to(row, ts_run_row_remark(box, text, "error"), tick);
    }
    const TsMark *death = ts_replay_first_death(result);
    if (death && ts_replay_needs_solver(result)) {
        g_autofree char *text = ts_mark_text(&result->trail, death);
        add_way_to(row, ts_run_row_remark(box, text, NULL), death->tick);
    }
}

static void add_finding(TsRunRow *row, GtkBox *box)
{
    const TsRepair *repair = &row->result->repair;
    if (row->pending) {
        ts_run_row_remark(box, _("The solver is looking for a route…"), "dim-label");
    } else if (row->result->is_examined && repair->text) {
        g_autofree char *text = g_strdup_printf(_("Solver: %s"), repair->text);
        GtkBox *line = ts_run_row_remark(box, text, NULL);
        if (repair->route) {
            ts_run_row_button(row, line, NULL, _("Watch the Route"), G_CALLBACK(watch_route));
            ts_run_row_button(row, line, NULL, _("Use the Route…"), G_CALLBACK(ask_to_replace));
        }
    }
}

static char *fill_row(TsRunRow *row, GtkBox *box)
{
    const TsReplay *result = row->pending && row->pending != row->result ? NULL : row->result;
    const char *verdict = !result          ? (row->pending ? _("Running") : _("Not run"))
                          : result->passed ? _("Passed")
                                           : _("Failed");
    g_autoptr(GString) facts = g_string_new(verdict);
    if (result && result->has_started) {
        g_autofree char *ending = ts_ending_text(result->outcome, result->ticks);
        g_string_append_printf(facts, " · %s", ending);
    }
    if (result && row->is_outdated) {
        g_string_append_printf(facts, " · %s", _("before the last edits"));
    }
    const char *icon = !result ? (row->pending ? "content-loading-symbolic" : "radio-symbolic")
                       : result->passed ? "object-select-symbolic"
                                        : "dialog-error-symbolic";
    const char *style = !result || row->is_outdated ? "dim-label"
                        : result->passed            ? "success"
                                                    : "error";
    GtkBox *line =
        ts_run_row_heading(box, ts_styled(ts_icon_new(icon), style), name_of(row), facts->str);
    ts_run_row_button(row, line, "view-refresh-symbolic", _("Run This Test"), G_CALLBACK(run_one));
    ts_run_row_button(row, line, "media-playback-start-symbolic", _("Watch in the Game"),
                      G_CALLBACK(watch));
    ts_run_row_button(row, line, "view-more-symbolic", _("Manage This Test"),
                      G_CALLBACK(pop_up_menu));
    if (result && !result->passed) {
        add_problems(row, box);
        add_finding(row, box);
    }
    return g_strdup_printf("%s: %s", name_of(row), facts->str);
}

static char *sum_up(TsRunPanel *self)
{
    size_t passed = 0;
    size_t failed = 0;
    for (guint i = 0; i < self->rows->len; i++) {
        const TsRunRow *row = self->rows->pdata[i];
        if (row->result && (!row->pending || row->pending == row->result)) {
            passed += row->result->passed;
            failed += !row->result->passed;
        }
    }
    size_t left = self->rows->len - passed - failed;
    return !left ? g_strdup_printf(_("%zu passed, %zu failed"), passed, failed)
           : self->work
               ? g_strdup_printf(_("%zu passed, %zu failed, %zu to go"), passed, failed, left)
               : g_strdup_printf(_("%zu passed, %zu failed, %zu not run"), passed, failed, left);
}

static void run_all(gpointer panel, int value G_GNUC_UNUSED)
{
    TsRunPanel *self = panel;
    ts_run_panel_show(self);
    list_tests(self);
    if (self->rows->len) {
        ts_run_panel_play(self, (TsRunRow **)self->rows->pdata, self->rows->len);
    }
}

static bool has_playtest(gpointer panel, int value)
{
    const TsTake *take = ts_review_take(ts_workbench_review(TS_RUN_PANEL(panel)->workbench));
    return ts_run_panel_has_project(panel, value) && take && take->run.size;
}

/* One that ended may take a little longer after edits, so only one that was stopped is cut off. */
static void save_playtest(gpointer panel, int value G_GNUC_UNUSED)
{
    TsRunPanel *self = panel;
    const TsTrail *trail = &ts_review_take(ts_workbench_review(self->workbench))->trail;
    g_autofree char *input = ts_playtest_recording(ts_workbench_playtest(self->workbench));
    int32_t end = trail->tick;
    end += ts_trail_last(trail, TS_MARK_OUTCOME, end) ? TS_STEPS_AFTER_A_RUN : 0;
    g_autofree char *text = g_strdup_printf("%s\nticks %d\n", input, (int)MAX(end, 1));
    ts_offer_as_test(GTK_WIDGET(self), self->workbench, TS_UNNAMED_RUN, text);
}

static void on_edits(gpointer panel)
{
    const TsRunPanel *self = panel;
    for (guint i = 0; i < self->rows->len; i++) {
        TsRunRow *row = self->rows->pdata[i];
        if ((row->result || row->pending) && !row->is_outdated) {
            row->is_outdated = true;
            ts_run_row_refresh(row);
        }
    }
}

static void follow_workbench(TsRunPanel *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_PROJECT && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        list_tests(self);
    }
}

GtkWidget *ts_tests_panel_new(TsWorkbench *workbench)
{
    static const TsRunPanelKind KIND = {
        "tests",
        N_("Tests"),
        N_("A test is a recorded game that must keep ending as it did. Play the map, then choose "
           "Save Playtest as Test."),
        TS_REPLAY_AS_TEST,
        fill_row,
        activate_row,
        sum_up};
    static const TsUiAction ACTIONS[] = {
        {"run-tests", N_("Run All Tests"), "<Shift>F8", TS_MENU_TEST, 30, run_all,
         ts_run_panel_has_project, .help = N_("Plays the project's runs, with all unsaved edits"),
         .while_typing = true},
        {"cancel-tests", N_("Cancel the Tests"), NULL, TS_MENU_TEST, TS_UNLISTED,
         ts_run_panel_cancel, ts_run_panel_is_working},
        {"save-test", N_("Save Playtest as Test…"), NULL, TS_MENU_TEST, 30, save_playtest,
         has_playtest},
    };
    TsRunPanel *self = ts_run_panel_new(workbench, &KIND, ACTIONS, TS_COUNT(ACTIONS),
                                        "run-tests save-test cancel-tests");
    g_object_set_data(G_OBJECT(workbench), "tests-panel", self);
    g_signal_connect(self, "map", G_CALLBACK(list_tests), NULL);
    ts_follow(workbench, follow_workbench, self);
    ts_follow_edits(workbench, MILLISECONDS_AFTER_EDITS, on_edits, self);
    return GTK_WIDGET(self);
}
