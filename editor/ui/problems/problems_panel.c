#include "editor/ui/problems/problems_panel.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/ui/tests/panels.h"
#include "editor/verify/inspection.h"

enum { LOWEST = 80, CONTROLS_WIDTH = 210 };

/* In the order of the list. */
typedef enum Grade { ERRORS, WARNINGS, GRADES } Grade;

static const struct {
    const char *icon, *style, *switch_name;
} LOOKS[] = {
    [ERRORS] = {"dialog-error-symbolic", "error", N_("Show Errors")},
    [WARNINGS] = {"dialog-warning-symbolic", "warning", N_("Show Warnings")},
};

/* A row's key holds all that it needs, so that it may outlast its report. */
#define DIVIDER "\x1f"
enum { KEY_GRADE, KEY_LINE, KEY_PLACE, KEY_CAUSE, KEY_FILE, KEY_PARTS };

struct _TsProblemsPanel {
    AdwBin parent;
    TsWorkbench *workbench;
    GtkStringList *keys;
    GtkWidget *filter, *switches[GRADES], *remark;
};

G_DEFINE_FINAL_TYPE(TsProblemsPanel, ts_problems_panel, ADW_TYPE_BIN)

static size_t count_of(TsInspection *inspection, Grade grade)
{
    const TsReport *report = ts_inspection_problems(inspection);
    size_t errors = ts_report_errors(report);
    return grade == ERRORS ? errors : report->problems.count - errors;
}

static void show_count(GtkWidget *tally, Grade grade, TsInspection *inspection)
{
    size_t count = count_of(inspection, grade);
    g_autofree char *number = g_strdup_printf("%zu", count);
    g_autofree char *spoken =
        g_strdup_printf(grade == ERRORS ? ts_ngettext("%zu error", "%zu errors", count)
                                        : ts_ngettext("%zu warning", "%zu warnings", count),
                        count);
    GtkWidget *label = gtk_widget_get_last_child(tally);
    gtk_label_set_text(GTK_LABEL(label), number);
    ts_named(label, spoken);
}

static GtkWidget *tally_new(Grade grade)
{
    GtkWidget *tally = g_object_new(GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(tally), ts_styled(ts_icon_new(LOOKS[grade].icon), LOOKS[grade].style));
    gtk_box_append(GTK_BOX(tally), ts_styled(gtk_label_new(NULL), "numeric"));
    return tally;
}

static void count_in_button(GtkWidget *content, TsInspection *inspection)
{
    GtkWidget *tally = gtk_widget_get_first_child(content);
    for (Grade grade = 0; grade < GRADES; grade++) {
        tally = gtk_widget_get_next_sibling(tally);
        show_count(tally, grade, inspection);
        gtk_widget_set_visible(tally, count_of(inspection, grade) > 0);
        gtk_widget_set_opacity(tally,
                               ts_inspection_state(inspection) == TS_INSPECTION_HELD ? 0.5 : 1);
    }
}

void ts_problems_count_in(GtkWidget *button, TsWorkbench *workbench)
{
    TsInspection *inspection = ts_workbench_inspection(workbench);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(content), gtk_label_new(_("Problems")));
    for (Grade grade = 0; grade < GRADES; grade++) {
        gtk_box_append(GTK_BOX(content), tally_new(grade));
    }
    gtk_button_set_child(GTK_BUTTON(button), content);
    ts_named(button, _("Problems"));
    g_signal_connect_object(inspection, "changed", G_CALLBACK(count_in_button), content,
                            G_CONNECT_SWAPPED);
    count_in_button(content, inspection);
}

/* Listing */

static char *place_of(const TsProblemsPanel *self, const TsProblem *problem)
{
    const char *folder = ts_workbench_project(self->workbench)->folder;
    const char *file = problem->file ? problem->file : "";
    const char *inside = folder ? ts_path_inside(folder, file) : ts_path_name(file);
    g_autofree char *name = g_filename_display_name(inside ? inside : file);
    return problem->line > 0 ? g_strdup_printf("%s:%d", name, problem->line) : g_strdup(name);
}

static char *cause_of(const TsProblemsPanel *self, const TsProblem *problem)
{
    const char *folder = ts_workbench_project(self->workbench)->folder;
    g_autofree char *text = ts_problem_text(&(TsProblem){TS_ERROR, .cause = problem->cause});
    g_autoptr(GString) cause = g_string_new(text);
    g_autofree char *prefix = folder ? g_strconcat(folder, "/", NULL) : NULL;
    if (prefix) {
        g_string_replace(cause, prefix, "", 0);
    }
    g_string_replace(cause, DIVIDER, " ", 0);
    return g_utf8_make_valid(cause->str, -1);
}

static bool has_words(const char *place, const char *cause, char **words)
{
    g_autofree char *text = g_strconcat(place, " ", cause, NULL);
    g_autofree char *folded = g_utf8_casefold(text, -1);
    while (*words && strstr(folded, *words)) {
        words++;
    }
    return !*words;
}

static void list_grade(const TsProblemsPanel *self, Grade grade, GPtrArray *keys)
{
    const TsReport *report = ts_inspection_problems(ts_workbench_inspection(self->workbench));
    g_autofree char *wanted =
        g_utf8_casefold(gtk_editable_get_text(GTK_EDITABLE(self->filter)), -1);
    g_auto(GStrv) words = g_strsplit(wanted, " ", -1);
    for (size_t i = 0; i < report->problems.count; i++) {
        const TsProblem *problem = &report->problems.items[i];
        if ((problem->severity == TS_ERROR) != (grade == ERRORS)) {
            continue;
        }
        g_autofree char *place = g_strdelimit(place_of(self, problem), DIVIDER, ' ');
        g_autofree char *cause = cause_of(self, problem);
        if (has_words(place, cause, words)) {
            g_ptr_array_add(keys, g_strdup_printf("%d" DIVIDER "%d" DIVIDER "%s" DIVIDER
                                                  "%s" DIVIDER "%s",
                                                  (int)grade, problem->line, place, cause,
                                                  problem->file ? problem->file : ""));
        }
    }
}

/* NULL when the list speaks for itself. */
static const char *remark_on(TsInspection *inspection, guint shown)
{
    TsInspectionState state = ts_inspection_state(inspection);
    if (state == TS_INSPECTION_HELD) {
        return _(
            "This map is large, so its edits are checked when you save it, or with Check Now.");
    }
    if (shown) {
        return NULL;
    }
    if (ts_inspection_problems(inspection)->problems.count) {
        return _("The filter hides all problems");
    }
    return state == TS_INSPECTION_DUE ? _("Checking…") : _("No problems");
}

static void refresh(TsProblemsPanel *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        return;
    }
    TsInspection *inspection = ts_workbench_inspection(self->workbench);
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    for (Grade grade = 0; grade < GRADES; grade++) {
        show_count(gtk_button_get_child(GTK_BUTTON(self->switches[grade])), grade, inspection);
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->switches[grade]))) {
            list_grade(self, grade, keys);
        }
    }
    ts_string_list_update(self->keys, keys);
    const char *remark = remark_on(inspection, keys->len);
    g_object_set(self->remark, "label", remark ? remark : "", "visible", remark != NULL, NULL);
}

/* Rows */

static gboolean tell_what_is_cut(GtkLabel *label, int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                                 gboolean by_keys G_GNUC_UNUSED, GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, gtk_label_get_text(label));
    return pango_layout_is_ellipsized(gtk_label_get_layout(label));
}

static GtkWidget *cell_new(void)
{
    GtkWidget *label = ts_label_new(NULL);
    gtk_widget_set_has_tooltip(label, TRUE);
    g_signal_connect(label, "query-tooltip", G_CALLBACK(tell_what_is_cut), NULL);
    return label;
}

static void set_up_row(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *cause = cell_new();
    GtkWidget *place = ts_styled(cell_new(), "dim-label");
    gtk_widget_set_hexpand(cause, TRUE);
    g_object_set(place, "ellipsize", PANGO_ELLIPSIZE_START, "width-chars", 24, "max-width-chars",
                 24, NULL);
    gtk_box_append(GTK_BOX(line), ts_icon_new(NULL));
    gtk_box_append(GTK_BOX(line), place);
    gtk_box_append(GTK_BOX(line), cause);
    gtk_list_item_set_child(item, line);
}

static void bind_row(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    g_auto(GStrv) parts =
        g_strsplit(gtk_string_object_get_string(gtk_list_item_get_item(item)), DIVIDER, KEY_PARTS);
    Grade grade = (Grade)(*parts[KEY_GRADE] - '0');
    GtkWidget *line = gtk_list_item_get_child(item);
    GtkWidget *icon = gtk_widget_get_first_child(line);
    GtkWidget *cause = gtk_widget_get_last_child(line);
    g_object_set(icon, "icon-name", LOOKS[grade].icon, "css-classes",
                 (const char *[]){LOOKS[grade].style, NULL}, NULL);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(icon)), parts[KEY_PLACE]);
    gtk_label_set_text(GTK_LABEL(cause), parts[KEY_CAUSE]);
    g_autofree char *whole = ts_problem_text(
        &(TsProblem){grade == ERRORS ? TS_ERROR : TS_WARNING, .cause = parts[KEY_CAUSE]});
    g_autofree char *spoken = g_strdup_printf("%s: %s", parts[KEY_PLACE], whole);
    ts_named(gtk_widget_get_parent(line), spoken);
}

/* A problem of a whole file is mostly put right in the Files panel, by removing or renaming it. */
static void go_to_place(TsProblemsPanel *self, guint position)
{
    g_auto(GStrv) parts =
        g_strsplit(gtk_string_list_get_string(self->keys, position), DIVIDER, KEY_PARTS);
    const char *file = parts[KEY_FILE];
    /* A run has no editor. Its row among the tests says the same, and has what can be done. */
    if (ts_path_has_extension(file, ".run")) {
        ts_show_and_run_test(self->workbench, file);
        return;
    }
    int line = (int)g_ascii_strtoll(parts[KEY_LINE], NULL, 10);
    bool is_revealed =
        line > 0 && ts_file_has_document(file) && ts_workbench_reveal(self->workbench, file, line);
    if (!is_revealed) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.show-in-files", "^ay", file);
    }
}

static GtkWidget *list_new(TsProblemsPanel *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
    self->keys = gtk_string_list_new(NULL);
    GtkWidget *list = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->keys))), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    g_signal_connect_swapped(list, "activate", G_CALLBACK(go_to_place), self);
    self->remark = ts_styled(ts_label_new(NULL), "dim-label");
    GtkWidget *column = ts_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), "problems");
    gtk_box_append(GTK_BOX(column), self->remark);
    gtk_box_append(GTK_BOX(column), ts_scroller_new(ts_named(list, _("Problems"))));
    g_object_set(column, "hexpand", TRUE, "height-request", LOWEST, NULL);
    return column;
}

static GtkWidget *controls_new(TsProblemsPanel *self)
{
    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    for (Grade grade = 0; grade < GRADES; grade++) {
        const char *name = _(LOOKS[grade].switch_name);
        self->switches[grade] =
            ts_named(g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", tally_new(grade), "active", TRUE,
                                  "has-frame", FALSE, "hexpand", TRUE, "tooltip-text", name, NULL),
                     name);
        g_signal_connect_swapped(self->switches[grade], "toggled", G_CALLBACK(refresh), self);
        gtk_box_append(GTK_BOX(buttons), self->switches[grade]);
    }
    gtk_box_append(GTK_BOX(buttons), ts_iconic(gtk_button_new(), "view-refresh-symbolic",
                                               _("Check Now"), NULL, "win.check-now"));
    gtk_box_append(GTK_BOX(buttons), ts_iconic(gtk_button_new(), "window-close-symbolic",
                                               _("Hide Problems"), "Ctrl+F9", "win.problems"));
    self->filter = ts_named(
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Filter problems"), NULL),
        _("Filter problems"));
    g_signal_connect_swapped(self->filter, "search-changed", G_CALLBACK(refresh), self);
    GtkWidget *controls = ts_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), "problem-controls");
    gtk_box_append(GTK_BOX(controls), buttons);
    gtk_box_append(GTK_BOX(controls), self->filter);
    g_object_set(controls, "hexpand", FALSE, "width-request", CONTROLS_WIDTH, NULL);
    return controls;
}

/* Most windows never show it. */
static void on_map(TsProblemsPanel *self)
{
    if (!self->keys) {
        GtkWidget *panel = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "view");
        gtk_box_append(GTK_BOX(panel), list_new(self));
        gtk_box_append(GTK_BOX(panel), controls_new(self));
        adw_bin_set_child(ADW_BIN(self), panel);
    }
    refresh(self);
}

static void ts_problems_panel_class_init(TsProblemsPanelClass *klass G_GNUC_UNUSED)
{
}

static void ts_problems_panel_init(TsProblemsPanel *self)
{
    g_signal_connect_after(self, "map", G_CALLBACK(on_map), NULL);
}

GtkWidget *ts_problems_panel_new(TsWorkbench *workbench)
{
    TsProblemsPanel *self = g_object_new(ts_problems_panel_get_type(), NULL);
    self->workbench = workbench;
    g_signal_connect_object(ts_workbench_inspection(workbench), "changed", G_CALLBACK(refresh),
                            self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
