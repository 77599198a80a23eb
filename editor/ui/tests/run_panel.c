#include "editor/ui/tests/run_panel.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/background.h"
#include "editor/document/playtest.h"
#include "editor/ui/common/page.h"
#include "editor/verify/runs_repair.h"

enum { MILLISECONDS_BETWEEN_LOOKS = 100, LOWEST_LIST = 130 };

struct TsRunWork {
    TsBackground background;
    TsRunPanel *panel;
    char *project;
    GPtrArray *replays;
    bool asks_solver;
};

G_DEFINE_FINAL_TYPE(TsRunPanel, ts_run_panel, GTK_TYPE_BOX)

static void set_replay(TsReplay **slot, TsReplay *replay)
{
    TsReplay *former = *slot;
    *slot = replay ? ts_replay_ref(replay) : NULL;
    g_clear_pointer(&former, ts_replay_unref);
}

static void free_row(gpointer data)
{
    TsRunRow *row = data;
    set_replay(&row->result, NULL);
    set_replay(&row->pending, NULL);
    set_replay(&row->faithful, NULL);
    g_free(row->path);
    g_free(row);
}

void ts_run_row_refresh(TsRunRow *row)
{
    GtkWidget *widget = GTK_WIDGET(row->widget);
    if (gtk_widget_get_focus_child(widget)) {
        gtk_widget_grab_focus(widget);
    }
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_autofree char *name = row->panel->kind->fill_row(row, GTK_BOX(box));
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    gtk_list_box_row_set_child(row->widget, box);
    ts_named(widget, valid);
}

void ts_run_panel_sum_up(TsRunPanel *self)
{
    g_autofree char *text = self->rows->len ? self->kind->sum_up(self) : NULL;
    gtk_label_set_text(GTK_LABEL(self->summary), text ? text : "");
    gtk_widget_set_visible(self->progress, self->work != NULL);
    gtk_widget_set_visible(self->cancel, self->work != NULL);
    ts_actions_refresh(self->actions);
}

static bool take_news(TsRunRow *row, bool is_over)
{
    TsReplay *pending = row->pending;
    bool is_new = pending->is_played && row->result != pending;
    if (is_new) {
        set_replay(&row->result, pending);
    }
    if (is_new && row->panel->kind->take_result) {
        row->panel->kind->take_result(row);
    }
    bool awaits_solver = pending->purpose == TS_REPLAY_AS_TEST && ts_replay_needs_solver(pending) &&
                         !pending->is_examined;
    if (is_over || (row->result == pending && !awaits_solver)) {
        set_replay(&row->pending, NULL);
    }
    return is_new || !row->pending;
}

static void look_at_work(TsRunPanel *self, bool is_over)
{
    bool has_news = is_over;
    for (guint i = 0; i < self->rows->len; i++) {
        TsRunRow *row = self->rows->pdata[i];
        if (row->pending && take_news(row, is_over)) {
            ts_run_row_refresh(row);
            has_news = true;
        }
    }
    if (has_news) {
        ts_run_panel_sum_up(self);
    }
}

static gboolean on_timer(gpointer panel)
{
    TsRunPanel *self = panel;
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  MIN(self->work->background.job.permille, 1000) / 1000.0);
    look_at_work(self, false);
    return G_SOURCE_CONTINUE;
}

static void stop_work(TsRunPanel *self)
{
    g_clear_pointer(&self->work, ts_background_cancel);
    g_clear_handle_id(&self->timer, g_source_remove);
}

void ts_run_panel_cancel(gpointer panel, int value G_GNUC_UNUSED)
{
    TsRunPanel *self = panel;
    stop_work(self);
    look_at_work(self, true);
    if (self->kind->rest) {
        self->kind->rest(self);
    }
}

static void work_on(TsJob *job)
{
    TsRunWork *work = (TsRunWork *)job;
    TsRunBatch batch = {work->background.files, work->project, work->replays, job};
    ts_replay_all(&batch);
    if (work->asks_solver) {
        ts_repair_all(&batch, 0);
    }
}

static gboolean show_first_failure(gpointer panel)
{
    const TsRunPanel *self = panel;
    for (guint i = 0; i < self->rows->len; i++) {
        const TsRunRow *row = self->rows->pdata[i];
        graphene_rect_t place;
        if (row->result && !row->result->passed && gtk_widget_get_mapped(panel) &&
            gtk_widget_compute_bounds(GTK_WIDGET(row->widget), GTK_WIDGET(self->list), &place)) {
            gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(self->list), place.origin.y,
                                      place.origin.y + place.size.height);
            break;
        }
    }
    return G_SOURCE_REMOVE;
}

/* The rows have their new heights only after the next frame. */
static gboolean on_frame(GtkWidget *panel, GdkFrameClock *clock G_GNUC_UNUSED,
                         gpointer data G_GNUC_UNUSED)
{
    g_idle_add_full(G_PRIORITY_HIGH, show_first_failure, g_object_ref(panel), g_object_unref);
    return G_SOURCE_REMOVE;
}

static void finish_work(TsBackground *background)
{
    const TsRunWork *work = (TsRunWork *)background;
    if (work->asks_solver && work->replays->len > 1) {
        gtk_widget_add_tick_callback(GTK_WIDGET(work->panel), on_frame, NULL, NULL);
    }
    ts_run_panel_cancel(work->panel, 0);
}

static void clear_work(TsBackground *background)
{
    g_free(((TsRunWork *)background)->project);
    g_ptr_array_unref(((TsRunWork *)background)->replays);
}

void ts_run_panel_play(TsRunPanel *self, TsRunRow *const *rows, guint count)
{
    stop_work(self);
    TsRunWork *work = self->work = g_new(TsRunWork, 1);
    *work = (TsRunWork){{{.work = work_on}, finish_work, clear_work},
                        self,
                        g_strdup(self->project),
                        ts_replays_new(),
                        self->kind->purpose == TS_REPLAY_AS_TEST};
    for (guint i = 0, next = 0; i < self->rows->len; i++) {
        TsRunRow *row = self->rows->pdata[i];
        bool is_asked = next < count && rows[next] == row;
        next += is_asked;
        if (is_asked || row->pending) {
            g_ptr_array_add(work->replays, ts_replay_new(row->path, self->kind->purpose));
            set_replay(&row->pending, work->replays->pdata[work->replays->len - 1]);
            row->is_outdated = false;
            ts_run_row_refresh(row);
        }
    }
    ts_background_start(&work->background, self->workbench);
    self->timer = g_timeout_add(MILLISECONDS_BETWEEN_LOOKS, on_timer, self);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), 0);
    ts_run_panel_sum_up(self);
}

TsRunRow *ts_run_panel_add(TsRunPanel *self, const char *path)
{
    guint place = 0;
    for (; place < self->rows->len; place++) {
        TsRunRow *row = self->rows->pdata[place];
        if (ts_equal(row->path, path)) {
            return row;
        }
        if (strcmp(row->path, path) > 0) {
            break;
        }
    }
    TsRunRow *row = g_new(TsRunRow, 1);
    *row = (TsRunRow){self, g_strdup(path), .widget = GTK_LIST_BOX_ROW(gtk_list_box_row_new())};
    g_ptr_array_insert(self->rows, (int)place, row);
    gtk_list_box_insert(self->list, GTK_WIDGET(row->widget), (int)place);
    ts_run_row_refresh(row);
    return row;
}

void ts_run_panel_remove(TsRunPanel *self, guint index)
{
    gtk_list_box_remove(self->list, GTK_WIDGET(((TsRunRow *)self->rows->pdata[index])->widget));
    g_ptr_array_remove_index(self->rows, index);
}

void ts_run_panel_clear(gpointer panel, int value)
{
    TsRunPanel *self = panel;
    while (self->rows->len) {
        ts_run_panel_remove(self, self->rows->len - 1);
    }
    ts_run_panel_cancel(self, value);
}

void ts_run_panel_show(TsRunPanel *self)
{
    GtkWidget *stack = gtk_widget_get_parent(GTK_WIDGET(self));
    gtk_stack_set_visible_child(GTK_STACK(stack), GTK_WIDGET(self));
    gtk_widget_show(stack);
    ts_actions_refresh(self->actions);
}

bool ts_run_panel_has_project(gpointer panel, int value G_GNUC_UNUSED)
{
    return TS_RUN_PANEL(panel)->project != NULL;
}

bool ts_run_panel_has_rows(gpointer panel, int value G_GNUC_UNUSED)
{
    return TS_RUN_PANEL(panel)->rows->len > 0;
}

bool ts_run_panel_is_working(gpointer panel, int value G_GNUC_UNUSED)
{
    return TS_RUN_PANEL(panel)->work != NULL;
}

GtkBox *ts_run_row_heading(GtkBox *box, GtkWidget *front, const char *name, const char *facts)
{
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    g_autofree char *shown = g_filename_display_name(name);
    GtkWidget *title = ts_label_new(shown);
    GtkWidget *rest = ts_styled(ts_label_new(facts), "dim-label");
    g_object_set(title, "hexpand", FALSE, "width-chars", 28, NULL);
    gtk_widget_set_hexpand(rest, TRUE);
    gtk_box_append(line, front);
    gtk_box_append(line, title);
    gtk_box_append(line, rest);
    gtk_box_append(box, GTK_WIDGET(line));
    return line;
}

GtkWidget *ts_run_row_button(TsRunRow *row, GtkBox *line, const char *icon, const char *label,
                             GCallback handler)
{
    GtkWidget *button = icon ? ts_iconic(gtk_button_new(), icon, label, NULL, NULL)
                             : gtk_button_new_with_label(label);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(button, "clicked", handler, row);
    gtk_box_append(line, button);
    return button;
}

GtkBox *ts_run_row_remark(GtkBox *box, const char *text, const char *style)
{
    GtkWidget *line = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), "remark");
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GtkWidget *label = ts_paragraph_new(valid);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_box_append(GTK_BOX(line), style ? ts_styled(label, style) : label);
    gtk_box_append(box, line);
    return GTK_BOX(line);
}

char *ts_run_row_problem(const TsRunRow *row, const TsProblem *problem)
{
    const char *folder = ts_workbench_project(row->panel->workbench)->folder;
    const char *inside = problem->file && folder ? ts_path_inside(folder, problem->file) : NULL;
    TsProblem brief = *problem;
    if (inside || (problem->file && ts_equal(problem->file, row->path))) {
        brief.file = problem->file + strlen(problem->file) -
                     strlen(inside ? inside : ts_path_name(problem->file));
    }
    return ts_problem_text(&brief);
}

void ts_run_row_watch(TsRunRow *row, int32_t tick)
{
    ts_playtest_start(ts_workbench_playtest(row->panel->workbench),
                      (TsPlayPlan){.run = row->path, .is_held = tick >= 0, .tick = MAX(tick, 0)});
}

char *ts_ending_text(TsOutcome outcome, int32_t ticks)
{
    TsClockText time = ts_clock_text(ticks);
    return outcome == TS_WON    ? g_strdup_printf(_("Won in %s"), time.text)
           : outcome == TS_LOST ? g_strdup_printf(_("Lost after %s"), time.text)
                                : g_strdup_printf(_("Unfinished after %s"), time.text);
}

static void on_activated(TsRunPanel *self, GtkListBoxRow *row)
{
    self->kind->activate_row(self->rows->pdata[gtk_list_box_row_get_index(row)]);
}

static void follow_workbench(TsRunPanel *self, const TsChange *change)
{
    const char *project = ts_workbench_project(self->workbench)->path;
    if (change->kind == TS_CHANGE_PROJECT && !ts_equal(project, self->project)) {
        g_free(self->project);
        self->project = g_strdup(project);
        ts_run_panel_clear(self, 0);
    }
}

static void dispose(GObject *object)
{
    stop_work(TS_RUN_PANEL(object));
    G_OBJECT_CLASS(ts_run_panel_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(TS_RUN_PANEL(object)->rows);
    g_free(TS_RUN_PANEL(object)->project);
    G_OBJECT_CLASS(ts_run_panel_parent_class)->finalize(object);
}

static void ts_run_panel_class_init(TsRunPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_run_panel_init(TsRunPanel *self)
{
    self->rows = g_ptr_array_new_with_free_func(free_row);
    self->tools = GTK_BOX(ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "run-tools"));
    self->summary = ts_label_new("");
    g_object_set(self->summary, "hexpand", TRUE, "margin-start", 8, NULL);
    self->progress = ts_named(
        g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL),
        _("Progress"));
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_activated), self);
    GtkWidget *scroller = ts_scroller_new(ts_styled(GTK_WIDGET(self->list), "runs"));
    ts_ask_height(scroller, LOWEST_LIST);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->tools));
    gtk_box_append(GTK_BOX(self), scroller);
    ts_styled(GTK_WIDGET(self), "view");
}

TsRunPanel *ts_run_panel_new(TsWorkbench *workbench, const TsRunPanelKind *kind,
                             const TsUiAction *actions, size_t count, const char *tools)
{
    TsRunPanel *self =
        g_object_new(ts_run_panel_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->kind = kind;
    self->workbench = workbench;
    self->actions = ts_shared_actions(workbench);
    self->project = g_strdup(ts_workbench_project(workbench)->path);
    ts_actions_add(self->actions, actions, count, self);
    g_auto(GStrv) names = g_strsplit(tools, " ", -1);
    gtk_box_append(self->tools, self->summary);
    gtk_box_append(self->tools, self->progress);
    GtkWidget *last = NULL;
    for (char **name = names; name[1]; name++) {
        GtkWidget *button = ts_actions_button(self->actions, *name);
        gtk_box_insert_child_after(self->tools, button, last);
        last = button;
    }
    self->cancel = ts_actions_button(self->actions, names[g_strv_length(names) - 1]);
    gtk_widget_hide(self->cancel);
    gtk_box_append(self->tools, self->cancel);
    g_autofree char *toggle = g_strconcat("win.", kind->name, NULL);
    gtk_box_append(self->tools,
                   ts_iconic(gtk_button_new(), "window-close-symbolic", _("Hide"), NULL, toggle));
    GtkWidget *placeholder = ts_styled(ts_paragraph_new(_(kind->placeholder)), "dim-label");
    g_object_set(placeholder, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_list_box_set_placeholder(self->list, placeholder);
    ts_named(GTK_WIDGET(self->list), _(kind->title));
    ts_follow(workbench, follow_workbench, self);
    return self;
}
