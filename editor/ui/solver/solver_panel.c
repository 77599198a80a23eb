#include "base/i18n.h"
#include "editor/paint/painter.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/solver/solver_ui.h"
#include "editor/verify/solving.h"

enum { MOST_ROWS = 200, SWATCH = 12, ROW_HEIGHT = 24, MOST_ROWS_ASKED_FOR = 5 };

G_DECLARE_FINAL_TYPE(TsSolverPanel, ts_solver_panel, TS, SOLVER_PANEL, GtkBox)

struct _TsSolverPanel {
    GtkBox parent;
    TsSolving *solving;
    GtkWidget *solve, *cancel, *harder, *bar, *scroller, *legend;
    GtkListBox *rows; /* the verdict, and then the findings */
};

G_DEFINE_FINAL_TYPE(TsSolverPanel, ts_solver_panel, GTK_TYPE_BOX)

static void show_progress(TsSolverPanel *self)
{
    TsSolveProgress progress;
    if (ts_solving_progress(self->solving, &progress)) {
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar),
                                      (double)progress.steps / (double)progress.budget);
    }
}

/* `place` is where a click on it leads, or NULL. */
static void add_row(TsSolverPanel *self, const char *icon, const char *style, const char *text,
                    const TsVec *place)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *label = ts_paragraph_new(valid);
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", place != NULL, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_box_append(GTK_BOX(line), ts_styled(ts_icon_new(icon), style));
    gtk_box_append(GTK_BOX(line), label);
    if (place) {
        gtk_box_append(GTK_BOX(line), ts_styled(ts_icon_new("go-next-symbolic"), "dim-label"));
        g_object_set_data_full(G_OBJECT(row), "place", g_memdup2(place, sizeof *place), g_free);
    }
    gtk_list_box_append(self->rows, ts_named(row, valid));
}

static void add_note(TsSolverPanel *self, const char *text)
{
    add_row(self, "dialog-information-symbolic", "dim-label", text, NULL);
}

static void add_verdict(TsSolverPanel *self, const TsMapSolution *entry, bool is_searching)
{
    const TsSolution *solution = entry ? entry->solution : NULL;
    bool has_won = solution && solution->end == TS_SOLVE_WON;
    if (is_searching && (!has_won || entry->is_outdated || !entry->is_draft)) {
        add_note(self, _("Searching for a route…"));
    } else if (solution && (has_won || !entry->is_draft)) {
        g_autofree char *name = g_filename_display_basename(solution->map);
        g_autofree char *summary = ts_solution_summary(solution);
        g_autofree char *text = g_strdup_printf("%s: %s", name, summary);
        add_row(self, has_won ? "object-select-symbolic" : "dialog-error-symbolic",
                has_won ? "success" : "error", text, &solution->farthest);
    } else if (entry && entry->fault) {
        add_row(self, "dialog-error-symbolic", "error", entry->fault, NULL);
    } else {
        add_note(self, ts_solving_map(self->solving)
                           ? _("Choose Solve to search for input that wins this map.")
                           : _("Open a map to solve it."));
    }
    if (entry && entry->is_outdated && !is_searching) {
        add_note(self, _("The project has been edited since."));
    }
}

static void add_findings(TsSolverPanel *self, const TsMapSolution *entry, bool is_searching)
{
    const TsSolution *solution = entry->solution;
    if (is_searching && entry->is_draft && !entry->is_outdated && solution->end == TS_SOLVE_WON) {
        add_note(self, _("Surveying the rest of the map…"));
    } else if (!is_searching && solution->footholds.count && !solution->is_thorough) {
        add_note(self, _("the survey was cut short, so it may have overlooked a way"));
    } else if (!is_searching && solution->is_thorough && !solution->findings.count) {
        add_note(self, _("Every pick-up and exit was reached, and there is always a way on."));
    }
    for (size_t i = 0; i < MIN(solution->findings.count, MOST_ROWS); i++) {
        const TsSolverFinding *finding = &solution->findings.items[i];
        TsVec place = ts_box_centre(finding->box);
        add_row(self, "dialog-warning-symbolic", is_searching ? "dim-label" : "warning",
                finding->text, &place);
    }
}

static void refresh(TsSolverPanel *self)
{
    const TsMapSolution *entry = ts_solving_of(self->solving, ts_solving_map(self->solving));
    bool is_searching = ts_solving_progress(self->solving, NULL);
    bool has_overlay = ts_solving_is_on(self->solving, TS_SOLVING_OVERLAY);
    gtk_widget_set_visible(self->solve, !is_searching);
    gtk_widget_set_visible(self->cancel, is_searching);
    gtk_widget_set_visible(self->bar, is_searching);
    gtk_widget_set_visible(self->harder, ts_solving_can_try_harder(self->solving));
    gtk_widget_set_visible(self->legend, has_overlay);
    show_progress(self);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, 0));) {
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));
    }
    add_verdict(self, entry, is_searching);
    size_t rows = 2;
    if (has_overlay && entry && entry->solution) {
        add_findings(self, entry, is_searching);
        rows += entry->solution->findings.count;
    }
    ts_ask_height(self->scroller, (int)MIN(rows, MOST_ROWS_ASKED_FOR) * ROW_HEIGHT);
}

static void on_activated(GtkWidget *list, GObject *row)
{
    const TsVec *place = g_object_get_data(row, "place");
    if (place) {
        ts_window_look_at_solved_map(TS_WINDOW(gtk_widget_get_root(list)), *place);
    }
}

static void draw_swatch(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height,
                        gpointer color)
{
    bool is_ring = GPOINTER_TO_UINT(color) == TS_MISSED_COLOR;
    ts_paint_set_color(cairo, GPOINTER_TO_UINT(color));
    ts_trace_rounded_box(cairo, (TsBox){{1, 1}, {width - 1, height - 1}},
                         is_ring ? width / 2.0 - 1 : 2);
    (is_ring ? cairo_stroke : cairo_fill)(cairo);
}

static GtkWidget *legend_new(void)
{
    static const struct {
        uint32_t color;
        const char *meaning;
    } KEYS[] = {
        {TS_FOOTHOLD_COLOR, N_("Can stand here")},
        {TS_DEAD_END_COLOR, N_("No way on")},
        {TS_AT_TIMES_COLOR, N_("No way on, unless something is done first")},
        {TS_MISSED_COLOR, N_("Not reached")},
    };
    GtkWidget *legend = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "solver-legend");
    for (size_t i = 0; i < TS_COUNT(KEYS); i++) {
        GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH,
                                         "content-height", SWATCH, "valign", GTK_ALIGN_CENTER,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch,
                                       GUINT_TO_POINTER(KEYS[i].color), NULL);
        gtk_box_append(GTK_BOX(legend), swatch);
        gtk_box_append(GTK_BOX(legend), ts_styled(ts_label_new(_(KEYS[i].meaning)), "caption"));
    }
    return legend;
}

static GtkWidget *add_control(GtkWidget *bar, GType type, const char *label, const char *action)
{
    GtkWidget *control = g_object_new(type, "label", label, "action-name", action, NULL);
    gtk_box_append(GTK_BOX(bar), control);
    return control;
}

static GtkWidget *bar_new(TsSolverPanel *self)
{
    GtkWidget *bar = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "solver-bar");
    self->solve = add_control(bar, GTK_TYPE_BUTTON, _("Solve"), "win.solve");
    self->cancel = add_control(bar, GTK_TYPE_BUTTON, _("Cancel"), "win.cancel-solving");
    self->harder = add_control(bar, GTK_TYPE_BUTTON, _("Try Harder"), "win.solve-harder");
    add_control(bar, GTK_TYPE_BUTTON, _("Play the Route"), "win.play-route");
    add_control(bar, GTK_TYPE_BUTTON, _("Save the Route…"), "win.save-route");
    add_control(bar, GTK_TYPE_CHECK_BUTTON, _("Draw the Route"), "win.draw-route");
    add_control(bar, GTK_TYPE_CHECK_BUTTON, _("Overlay"), "win.solver-overlay");
    add_control(bar, GTK_TYPE_CHECK_BUTTON, _("Leave Enemies Out"), "win.solve-without-enemies");
    self->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                             _("The share of the budget that is spent"), NULL);
    gtk_box_append(GTK_BOX(bar), g_object_new(ADW_TYPE_BIN, "hexpand", TRUE, "child",
                                              ts_named(self->bar, _("Solving")), NULL));
    gtk_box_append(GTK_BOX(bar), ts_iconic(gtk_button_new(), "window-close-symbolic",
                                           _("Hide the Solver"), NULL, "win.solver"));
    return bar;
}

static void ts_solver_panel_class_init(TsSolverPanelClass *klass G_GNUC_UNUSED)
{
}

static void ts_solver_panel_init(TsSolverPanel *self)
{
    self->rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    self->legend = legend_new();
    g_signal_connect(self->rows, "row-activated", G_CALLBACK(on_activated), NULL);
    gtk_box_append(GTK_BOX(self), bar_new(self));
    self->scroller = ts_scroller_new(
        ts_named(ts_styled(GTK_WIDGET(self->rows), "messages"), _("What the solver found")));
    gtk_box_append(GTK_BOX(self), self->scroller);
    gtk_box_append(GTK_BOX(self), self->legend);
}

GtkWidget *ts_solver_panel_new(TsWorkbench *workbench)
{
    TsSolverPanel *self =
        g_object_new(ts_solver_panel_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->solving = ts_workbench_solving(workbench);
    g_signal_connect_object(self->solving, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->solving, "progressed", G_CALLBACK(show_progress), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
    return ts_styled(GTK_WIDGET(self), "view");
}
