#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/background.h"
#include "editor/document/preferences.h"
#include "editor/ui/common/file_chooser.h"
#include "editor/ui/tests/heat_map.h"
#include "editor/ui/tests/panels.h"
#include "editor/ui/tests/run_panel.h"
#include "editor/ui/tests/test_dialog.h"
#include "editor/verify/runs_heat.h"

#define HEAT_PREFERENCE "heat-map"

enum { MILLISECONDS_AFTER_EDITS = 1500 };

static bool shows_heat(gpointer panel G_GNUC_UNUSED, int value G_GNUC_UNUSED)
{
    return ts_preference(HEAT_PREFERENCE, true);
}

/* What a tester did stays on the map while the level is changed because of it. */
static TsReplay *best_of(const TsRunRow *row)
{
    return row->faithful ? row->faithful : row->result;
}

static void show_heat(TsRunPanel *self)
{
    GPtrArray *replays = ts_replays_new();
    for (guint i = 0; shows_heat(self, 0) && i < self->rows->len; i++) {
        const TsRunRow *row = self->rows->pdata[i];
        if (row->is_in_heat) {
            g_ptr_array_add(replays, ts_replay_ref(best_of(row)));
        }
    }
    gtk_widget_set_visible(g_object_get_data(G_OBJECT(self), "legend"), replays->len > 0);
    ts_heat_map_set(self->workbench, replays);
}

static void toggle_heat(gpointer panel, int value)
{
    ts_preference_set(HEAT_PREFERENCE, !shows_heat(panel, value));
    show_heat(panel);
}

static void on_ticked(TsRunRow *row, GtkCheckButton *check)
{
    row->is_in_heat = gtk_check_button_get_active(check);
    ts_run_panel_sum_up(row->panel);
    show_heat(row->panel);
}

static void take_result(TsRunRow *row)
{
    if (!row->faithful && ts_replay_is_faithful(row->result)) {
        row->faithful = ts_replay_ref(row->result);
        row->is_in_heat = true;
    }
}

static void watch(TsRunRow *row)
{
    if (!row->result || row->result->run) {
        ts_run_row_watch(row, -1);
    }
}

static void keep_as_test(TsRunRow *row)
{
    TsBuffer text = {0};
    const char *failure = ts_disk_read(row->path, &text);
    ts_text_to_utf8(&text);
    if (failure) {
        ts_toast(GTK_WIDGET(row->panel), failure);
    } else {
        if (row->result->run->ticks) {
            ts_buffer_printf(&text, "\nticks %d\n", (int)row->result->run->ticks);
        }
        ts_offer_as_test(GTK_WIDGET(row->panel), row->panel->workbench, row->path,
                         ts_buffer_text(&text));
    }
    ts_buffer_free(&text);
}

static bool is_foreign(const TsReplay *result)
{
    return result && result->has_started && result->kinship > TS_KIN_UNKNOWN;
}

static char *facts_of(const TsRunRow *row)
{
    const TsReplay *best = best_of(row);
    if (!best || !best->run) {
        return g_strdup(best ? _("Cannot be read") : row->pending ? _("Loading") : _("Not loaded"));
    }
    if (!best->has_started && !best->run->engine) {
        return g_strdup(_("Cannot be played"));
    }
    g_autofree char *ending =
        ts_ending_text(ts_replay_recorded_outcome(best), ts_replay_recorded_ticks(best));
    GString *facts = g_string_new(ending);
    int deaths = row->faithful ? ts_replay_deaths(best) : 0;
    if (deaths) {
        g_string_append(facts, " · ");
        g_string_append_printf(facts, ts_ngettext("%d death", "%d deaths", (unsigned)deaths),
                               deaths);
    }
    if (best->run->launch.map) {
        g_autofree char *map = g_filename_display_name(ts_path_name(best->run->launch.map));
        g_string_append(facts, " · ");
        g_string_append_printf(
            facts, best->run->saved_game ? _("continued on %s") : _("began on %s"), map);
    }
    return g_string_free(facts, FALSE);
}

static void add_remarks(const TsRunRow *row, GtkBox *box)
{
    const TsReplay *result = row->result;
    for (size_t i = 0; i < result->report.problems.count; i++) {
        if (result->report.problems.items[i].severity == TS_ERROR) {
            g_autofree char *text = ts_run_row_problem(row, &result->report.problems.items[i]);
            ts_run_row_remark(box, text, "error");
            break;
        }
    }
    if (is_foreign(result)) {
        g_autofree char *now = ts_ending_text(result->outcome, result->ticks);
        g_autofree char *text = g_strdup_printf(
            result->kinship == TS_KIN_OTHER_ENGINE
                ? _("Made with another version of Tilestage, so its replay may differ. Now: %s")
                : _("Made with other content than the project has now, so its replay may differ. "
                    "Now: %s"),
            now);
        ts_run_row_remark(box, text, "warning");
    }
}

static char *fill_row(TsRunRow *row, GtkBox *box)
{
    bool is_playable = row->result && row->result->has_started;
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "active", row->is_in_heat, "sensitive",
                     is_playable || row->faithful, "tooltip-text", _("Show in the Heat Map"), NULL);
    g_signal_connect_swapped(ts_named(check, _("Show in the Heat Map")), "toggled",
                             G_CALLBACK(on_ticked), row);
    g_autofree char *facts = facts_of(row);
    g_autofree char *folder = ts_path_folder(row->path);
    g_autofree char *name = g_strconcat(ts_path_name(folder), "/", ts_path_name(row->path), NULL);
    GtkBox *line = ts_run_row_heading(box, check, name, facts);
    if (is_playable) {
        ts_run_row_button(row, line, "document-save-symbolic", _("Save as Test…"),
                          G_CALLBACK(keep_as_test));
        ts_run_row_button(row, line, "media-playback-start-symbolic", _("Watch in the Game"),
                          G_CALLBACK(watch));
    }
    if (row->result) {
        add_remarks(row, box);
    }
    return g_strdup_printf("%s: %s", name, facts);
}

/* So that the heat map is seen as soon as there is one. */
static void show_a_map(TsRunPanel *self)
{
    const TsDocument *front = ts_workbench_front(self->workbench);
    const char *first = NULL;
    for (guint i = 0; i < self->rows->len; i++) {
        const TsRunRow *row = self->rows->pdata[i];
        const TsTrail *trail = row->is_in_heat ? &best_of(row)->trail : NULL;
        for (size_t j = 0; trail && j < trail->marks.count; j++) {
            const TsMark *mark = &trail->marks.items[j];
            const char *map = mark->kind == TS_MARK_MAP ? ts_trail_text(trail, mark->what) : NULL;
            if (front && ts_equal(map, front->path)) {
                gtk_widget_activate_action(GTK_WIDGET(self), "win.zoom-fit", NULL);
                return;
            }
            first = first ? first : map;
        }
    }
    if (first) {
        ts_workbench_reveal(self->workbench, first, 0);
    }
}

static char *sum_up(TsRunPanel *self)
{
    unsigned games = 0;
    unsigned won = 0;
    unsigned foreign = 0;
    unsigned shown = 0;
    for (guint i = 0; i < self->rows->len; i++) {
        const TsRunRow *row = self->rows->pdata[i];
        const TsReplay *best = best_of(row);
        games += !best || best->run;
        won += best && best->run && ts_replay_recorded_outcome(best) == TS_WON;
        foreign += is_foreign(row->result);
        shown += row->is_in_heat;
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    ts_ngettext("%u game, %u won, %u in the heat map",
                                "%u games, %u won, %u in the heat map", games),
                    games, won, shown);
    if (foreign) {
        g_string_append(text, " · ");
        g_string_append_printf(text, _("%u made with other content"), foreign);
    }
    if (games < self->rows->len) {
        g_string_append(text, " · ");
        g_string_append_printf(text, _("%u unreadable"), self->rows->len - games);
    }
    return g_string_free(text, FALSE);
}

static void on_rest(TsRunPanel *self)
{
    show_heat(self);
    if (g_object_steal_data(G_OBJECT(self), "has-new-runs")) {
        show_a_map(self);
    }
}

static void play_again(gpointer panel)
{
    TsRunPanel *self = panel;
    if (self->rows->len) {
        ts_run_panel_play(self, (TsRunRow **)self->rows->pdata, self->rows->len);
    }
}

/* The file of a game that was still being played has grown since it was loaded. */
static void forget_if_changed(TsRunRow *row)
{
    if (ts_file_has_changed(row->path, &row->mark)) {
        row->mark = ts_file_mark_with_digest(row->path);
        g_clear_pointer(&row->faithful, ts_replay_unref);
        g_clear_pointer(&row->result, ts_replay_unref);
        row->is_in_heat = false;
    }
}

static void play_new(TsRunPanel *self)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    for (guint i = 0; i < self->rows->len; i++) {
        TsRunRow *row = self->rows->pdata[i];
        if (!row->result || !row->result->has_started) {
            g_ptr_array_add(rows, row);
        }
    }
    ts_run_panel_play(self, (TsRunRow **)rows->pdata, rows->len);
}

static void load(const char *const *paths, gpointer panel)
{
    TsRunPanel *self = panel;
    TsStrings found = {0};
    for (const char *const *path = paths; *path; path++) {
        if (ts_disk_kind(*path) == TS_FILE_FOLDER) {
            ts_files_list(ts_workbench_files(self->workbench), *path, ".run", &found);
        } else {
            ts_array_push(&found, ts_strdup(*path));
        }
    }
    for (size_t i = 0; i < found.count; i++) {
        forget_if_changed(ts_run_panel_add(self, found.items[i]));
    }
    if (found.count) {
        g_object_set_data(G_OBJECT(self), "has-new-runs", self);
        ts_preference_set(HEAT_PREFERENCE, true);
        ts_run_panel_show(self);
        play_new(self);
    } else if (*paths) {
        ts_toast(GTK_WIDGET(self), _("There is no .run file in that folder."));
    }
    ts_strings_free(&found);
}

static void choose(gpointer panel, int is_folder)
{
    TsFileQuestion files = {_("Load Testers' Runs"),  _("_Load"), GTK_FILE_CHOOSER_ACTION_OPEN,
                            .filter_name = _("Runs"), "*.run",    true};
    TsFileQuestion folder = {_("Load a Folder of Runs"), _("_Load"),
                             GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER};
    ts_choose_files(panel, is_folder ? &folder : &files, load, panel);
}

/* Whether they still fit the content is only worth the work while it can be seen. */
static void on_edits(gpointer panel)
{
    if (gtk_widget_get_mapped(panel)) {
        play_again(panel);
    } else {
        g_object_set_data(panel, "is-outdated", panel);
    }
}

static void on_shown(TsRunPanel *self)
{
    if (g_object_steal_data(G_OBJECT(self), "is-outdated")) {
        play_again(self);
    }
}

GtkWidget *ts_testers_panel_new(TsWorkbench *workbench)
{
    static const TsRunPanelKind KIND = {
        "testers",
        N_("Testers"),
        N_("Export the game for testers, and load the runs that they send back: to watch them, and "
           "to see on the map where they went and died."),
        TS_REPLAY_FOR_TRAIL,
        fill_row,
        watch,
        sum_up,
        take_result,
        on_rest};
    static const TsUiAction ACTIONS[] = {
        {"load-runs", N_("Load Testers' Runs…"), NULL, TS_MENU_TEST, 30, choose,
         ts_run_panel_has_project, .submenu = N_("Testers")},
        {"load-run-folder", N_("Load a Folder of Runs…"), NULL, TS_MENU_TEST, 30, choose,
         ts_run_panel_has_project, .value = true, .submenu = N_("Testers")},
        {"heat-map", N_("Heat Map"), NULL, TS_MENU_TEST, 30, toggle_heat, ts_run_panel_has_rows,
         shows_heat, .help = N_("Shows where testers went and died"), N_("Testers")},
        {"unload-runs", N_("Close Testers' Runs"), NULL, TS_MENU_TEST, 30, ts_run_panel_clear,
         ts_run_panel_has_rows, .icon = "edit-clear-all-symbolic", .submenu = N_("Testers")},
        {"cancel-runs", N_("Cancel Loading"), NULL, TS_MENU_TEST, TS_UNLISTED, ts_run_panel_cancel,
         ts_run_panel_is_working},
    };
    TsRunPanel *self =
        ts_run_panel_new(workbench, &KIND, ACTIONS, TS_COUNT(ACTIONS),
                         "load-runs load-run-folder heat-map unload-runs cancel-runs");
    GtkWidget *legend = ts_heat_legend_new();
    gtk_widget_hide(legend);
    gtk_box_insert_child_after(self->tools, legend, self->summary);
    g_object_set_data(G_OBJECT(self), "legend", legend);
    g_signal_connect(self, "map", G_CALLBACK(on_shown), NULL);
    ts_follow_edits(workbench, MILLISECONDS_AFTER_EDITS, on_edits, self);
    return GTK_WIDGET(self);
}
