#include "editor/ui/tests/test_dialog.h"

#include "base/i18n.h"
#include "base/number.h"
#include "editor/document/background.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/tests/panels.h"
#include "editor/ui/tests/run_panel.h"
#include "editor/verify/runs_making.h"

enum { MOST_SECONDS = 1000000, TALLEST_VALUES = 200, RELATION_WIDTH = 120 };

static const char *const RELATIONS[] = {N_("is"), N_("is at least"), N_("is at most"), NULL};
static const char *const SIGNS[] = {"==", ">=", "<="};
static const char *const OUTCOMES[] = {[TS_PLAYING] = N_("The game goes on"),
                                       [TS_WON] = N_("The game is won"),
                                       [TS_LOST] = N_("The game is lost")};

/* Only a number has a relation and an entry. */
typedef struct ValueRow {
    GtkCheckButton *check;
    GtkDropDown *relation;
    GtkEditable *entry;
} ValueRow;

/* An expectation of a saved test that the other controls cannot stand for. */
typedef struct KeptRow {
    GtkCheckButton *check;
    const TsExpectation *expectation;
} KeptRow;

typedef struct Choices {
    TsWorkbench *workbench;
    TsAchievement achievement;
    GtkEditable *name;
    GtkCheckButton *replaces, *outcome, *in_time, *unhurt;
    GtkSpinButton *seconds;
    ValueRow *values;
    char *taken; /* the path that `replaces` is about */

    TsRun *saved; /* this and its text are NULL for a new test */
    char *saved_text;
    TS_ARRAY(KeptRow) kept;
} Choices;

static void free_choices(gpointer data)
{
    Choices *choices = data;
    ts_achievement_free(&choices->achievement);
    g_free(choices->values);
    g_free(choices->taken);
    ts_run_free(choices->saved);
    g_free(choices->saved_text);
    ts_array_free(&choices->kept);
    g_free(choices);
}

static bool is_on(GtkCheckButton *check)
{
    return check && gtk_check_button_get_active(check);
}

static char *chosen_path(const Choices *choices, const char **objection)
{
    return ts_test_path(ts_workbench_project(choices->workbench),
                        gtk_editable_get_text(choices->name), objection);
}

/* Agreeing to replace one test says nothing about another. */
static const char *review_name(Choices *choices)
{
    const char *objection = NULL;
    char *path = chosen_path(choices, &objection);
    bool exists = path && ts_disk_kind(path) != TS_FILE_NONE;
    if (!ts_equal(path, choices->taken)) {
        gtk_check_button_set_active(choices->replaces, FALSE);
    }
    g_free(choices->taken);
    choices->taken = path;
    gtk_widget_set_visible(GTK_WIDGET(choices->replaces), exists);
    return exists && !is_on(choices->replaces) ? _("There is a test of that name already.")
                                               : objection;
}

static const char *review(gpointer data)
{
    Choices *choices = data;
    const char *objection = choices->saved ? NULL : review_name(choices);
    bool expects = is_on(choices->outcome) || is_on(choices->in_time) || is_on(choices->unhurt);
    for (size_t i = 0; i < choices->kept.count; i++) {
        expects |= is_on(choices->kept.items[i].check);
    }
    for (size_t i = 0; i < choices->achievement.values.count; i++) {
        const ValueRow *row = &choices->values[i];
        expects |= is_on(row->check);
        if (is_on(row->check) && row->entry &&
            !ts_parse_number(gtk_editable_get_text(row->entry), &(double){0})) {
            objection = _("A value must be a number, such as 3 or 0.5.");
        }
    }
    return objection || expects ? objection : _("Choose at least one thing to expect.");
}

static char *condition_of(const ValueRow *row, const TsFinalValue *value)
{
    double number = 0;
    if (!row->entry || !ts_parse_number(gtk_editable_get_text(row->entry), &number)) {
        return g_strdup_printf("%s == %s", value->name, value->value);
    }
    return g_strdup_printf("%s %s %s", value->name,
                           SIGNS[gtk_drop_down_get_selected(row->relation)],
                           ts_number_text(number).text);
}

static void accepted(gpointer data, GtkWidget *parent)
{
    const Choices *choices = data;
    const TsAchievement *achievement = &choices->achievement;
    TS_ARRAY(TsExpectation) all = {0};
    g_autoptr(GPtrArray) conditions = g_ptr_array_new_with_free_func(g_free);
    if (is_on(choices->outcome)) {
        ts_array_push(&all, (TsExpectation){TS_EXPECT_OUTCOME, .outcome = achievement->outcome});
    }
    if (is_on(choices->in_time)) {
        int32_t ticks = ts_number_of(choices->seconds) * TS_TICKS_PER_SECOND;
        ts_array_push(&all, (TsExpectation){TS_EXPECT_WITHIN, .ticks = ticks});
    }
    if (is_on(choices->unhurt)) {
        ts_array_push(&all, (TsExpectation){TS_EXPECT_NO_DAMAGE});
    }
    for (size_t i = 0; i < achievement->values.count; i++) {
        if (is_on(choices->values[i].check)) {
            char *condition = condition_of(&choices->values[i], &achievement->values.items[i]);
            g_ptr_array_add(conditions, condition);
            ts_array_push(&all, (TsExpectation){TS_EXPECT_THAT, .condition = condition});
        }
    }
    for (size_t i = 0; i < choices->kept.count; i++) {
        if (is_on(choices->kept.items[i].check)) {
            ts_array_push(&all, *choices->kept.items[i].expectation);
        }
    }
    g_autofree char *text = choices->saved
                                ? ts_run_text_expecting(choices->saved_text, all.items, all.count)
                                : ts_achievement_write(achievement, all.items, all.count);
    ts_array_free(&all);
    ts_save_test(parent, choices->workbench, choices->saved ? choices->saved->path : choices->taken,
                 text);
}

static void tell_of_failure(GtkWidget *widget, TsWorkbench *workbench, TsReport *report,
                            const char *heading)
{
    ts_messages_replace(ts_workbench_messages(workbench), "test", report, NULL);
    ts_explain_failure(widget, workbench, heading);
}

void ts_save_test(GtkWidget *widget, TsWorkbench *workbench, const char *path, const char *text)
{
    TsReport report = {0};
    if (ts_test_write(path, text, &report)) {
        ts_show_and_run_test(workbench, path);
    } else {
        tell_of_failure(widget, workbench, &report, _("The Test Was Not Saved"));
    }
    ts_report_free(&report);
}

static GtkCheckButton *attach_check(TsDialog *dialog, GtkGrid *grid, int row, const char *label,
                                    bool on)
{
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "active", on, NULL);
    g_signal_connect_object(check, "toggled", G_CALLBACK(ts_dialog_review), dialog,
                            G_CONNECT_SWAPPED);
    gtk_grid_attach(grid, check, 0, row, 1, 1);
    return GTK_CHECK_BUTTON(check);
}

static gpointer attach_beside(GtkGrid *grid, int column, int row, GtkWidget *control)
{
    gtk_grid_attach(grid, control, column, row, 1, 1);
    g_object_bind_property(gtk_grid_get_child_at(grid, 0, row), "active", control, "sensitive",
                           G_BINDING_SYNC_CREATE);
    return control;
}

static ValueRow attach_value(TsDialog *dialog, GtkGrid *grid, int place, const TsFinalValue *value)
{
    if (!value->is_number) {
        g_autofree char *label = g_strdup_printf(_("%s is %s"), value->name, value->value);
        return (ValueRow){attach_check(dialog, grid, place, label, false)};
    }
    ValueRow row = {attach_check(dialog, grid, place, value->name, false)};
    g_autofree char *relation = g_strdup_printf(_("Comparison for %s"), value->name);
    g_autofree char *amount = g_strdup_printf(_("Value of %s"), value->name);
    row.relation = attach_beside(grid, 1, place, ts_named(ts_drop_down_new(), relation));
    gtk_widget_set_size_request(GTK_WIDGET(row.relation), RELATION_WIDTH, -1);
    for (const char *const *choice = RELATIONS; *choice; choice++) {
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(row.relation)), _(*choice));
    }
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", value->value, "width-chars", 7,
                                    "max-width-chars", 7, "activates-default", TRUE, NULL);
    row.entry = attach_beside(grid, 2, place, ts_named(entry, amount));
    g_signal_connect_object(entry, "changed", G_CALLBACK(ts_dialog_review), dialog,
                            G_CONNECT_SWAPPED);
    return row;
}

/* Whether the row can stand for the condition, as it then does. */
static bool show_condition(const ValueRow *row, const TsFinalValue *value, const char *condition)
{
    if (!row->entry) {
        g_autofree char *own = condition_of(row, value);
        return ts_equal(own, condition);
    }
    for (guint i = 0; i < TS_COUNT(SIGNS); i++) {
        g_autofree char *start = g_strdup_printf("%s %s ", value->name, SIGNS[i]);
        if (ts_starts_with(condition, start) &&
            ts_parse_number(condition + strlen(start), &(double){0})) {
            gtk_drop_down_set_selected(row->relation, i);
            gtk_editable_set_text(row->entry, condition + strlen(start));
            return true;
        }
    }
    return false;
}

static GtkCheckButton *check_for_condition(const Choices *choices, const char *condition)
{
    for (size_t i = 0; i < choices->achievement.values.count; i++) {
        const ValueRow *row = &choices->values[i];
        if (!is_on(row->check) &&
            show_condition(row, &choices->achievement.values.items[i], condition)) {
            return row->check;
        }
    }
    return NULL;
}

static GtkCheckButton *check_for_time(const Choices *choices, int32_t ticks)
{
    int seconds = ticks / TS_TICKS_PER_SECOND;
    if (!choices->in_time || is_on(choices->in_time) || ticks % TS_TICKS_PER_SECOND ||
        seconds < 1 || seconds > MOST_SECONDS) {
        return NULL;
    }
    gtk_spin_button_set_value(choices->seconds, seconds);
    return choices->in_time;
}

/* Also sets the controls beside it. NULL when none can stand for the expectation. */
static GtkCheckButton *check_for(const Choices *choices, const TsExpectation *expectation)
{
    switch (expectation->kind) {
    case TS_EXPECT_WITHIN:
        return check_for_time(choices, expectation->ticks);
    case TS_EXPECT_NO_DAMAGE:
        return choices->unhurt;
    case TS_EXPECT_THAT:
        return check_for_condition(choices, expectation->condition);
    default:
        return expectation->outcome == choices->achievement.outcome ? choices->outcome : NULL;
    }
}

static char *label_of(const TsExpectation *expectation)
{
    return expectation->kind == TS_EXPECT_THAT ? g_utf8_make_valid(expectation->condition, -1)
           : expectation->kind == TS_EXPECT_WITHIN
               ? g_strdup_printf(_("It ends within %s"), ts_clock_text(expectation->ticks).text)
               : g_strdup(_(OUTCOMES[expectation->outcome]));
}

/* These rows go above the others, where they are seen without scrolling. */
static GtkCheckButton *attach_kept(TsDialog *dialog, GtkGrid *grid, Choices *choices,
                                   const TsExpectation *expectation)
{
    g_autofree char *label = label_of(expectation);
    int place = (int)choices->kept.count - (int)choices->saved->expectations.count;
    GtkCheckButton *check = attach_check(dialog, grid, place, label, false);
    if (expectation->kind == TS_EXPECT_OUTCOME) {
        gtk_check_button_set_group(check, choices->outcome);
    }
    ts_array_push(&choices->kept, (KeptRow){check, expectation});
    return check;
}

static void tick_as_saved(TsDialog *dialog, GtkGrid *grid, Choices *choices)
{
    gtk_check_button_set_active(choices->outcome, FALSE);
    gtk_check_button_set_active(choices->unhurt, FALSE);
    if (choices->in_time) {
        gtk_check_button_set_active(choices->in_time, FALSE);
    }
    for (size_t i = 0; i < choices->saved->expectations.count; i++) {
        const TsExpectation *expectation = &choices->saved->expectations.items[i];
        GtkCheckButton *check = check_for(choices, expectation);
        gtk_check_button_set_active(check ? check : attach_kept(dialog, grid, choices, expectation),
                                    TRUE);
    }
}

static void add_expectations(TsDialog *dialog, Choices *choices)
{
    const TsAchievement *achievement = &choices->achievement;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 8, NULL);
    choices->outcome = attach_check(dialog, grid, 0, _(OUTCOMES[achievement->outcome]), true);
    if (achievement->outcome != TS_PLAYING) {
        choices->in_time = attach_check(dialog, grid, 1, _("It ends within"), true);
        choices->seconds = attach_beside(
            grid, 1, 1,
            ts_number_new(_("Seconds"), 1, MOST_SECONDS, ts_achievement_fair_seconds(achievement)));
        attach_beside(grid, 2, 1, ts_label_new(_("seconds")));
    }
    choices->unhurt = attach_check(dialog, grid, 2, _("No player is hurt"), !achievement->is_hurt);
    choices->values = g_new0(ValueRow, achievement->values.count);
    for (size_t i = 0; i < achievement->values.count; i++) {
        choices->values[i] = attach_value(dialog, grid, 3 + (int)i, &achievement->values.items[i]);
    }
    if (choices->saved) {
        tick_as_saved(dialog, grid, choices);
    }
    GtkWidget *scroller = ts_scroller_new(GTK_WIDGET(grid));
    g_object_set(scroller, "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                 "max-content-height", 100 + TALLEST_VALUES, NULL);
    ts_dialog_add(dialog, NULL, ts_styled(ts_label_new(_("The test expects that")), "heading"));
    ts_dialog_add(dialog, NULL, scroller);
}

static char *describe(const TsAchievement *achievement)
{
    g_autofree char *ending = ts_ending_text(achievement->outcome, achievement->ticks);
    GString *text = g_string_new(ending);
    const int counts[] = {achievement->maps > 1 ? achievement->maps : 0, achievement->hits,
                          achievement->deaths};
    char *parts[] = {
        g_strdup_printf(ts_ngettext("%d map", "%d maps", (unsigned)counts[0]), counts[0]),
        g_strdup_printf(ts_ngettext("hurt %d time", "hurt %d times", (unsigned)counts[1]),
                        counts[1]),
        g_strdup_printf(ts_ngettext("%d death", "%d deaths", (unsigned)counts[2]), counts[2]),
    };
    for (size_t i = 0; i < TS_COUNT(parts); i++) {
        if (counts[i]) {
            g_string_append_printf(text, " · %s", parts[i]);
        }
        g_free(parts[i]);
    }
    if (!achievement->is_hurt) {
        g_string_append_printf(text, " · %s", _("unhurt"));
    }
    return g_string_free(text, FALSE);
}

static char *free_name(const TsProject *project, const char *stem)
{
    for (int number = 1;; number++) {
        char *name = number > 1 ? g_strdup_printf("%s-%d", stem, number) : g_strdup(stem);
        g_autofree char *path = ts_test_path(project, name, &(const char *){NULL});
        if (!path || ts_disk_kind(path) == TS_FILE_NONE) {
            return name;
        }
        g_free(name);
    }
}

static void ask(GtkWidget *widget, Choices *choices)
{
    static const TsDialogKind KIND = {N_("Save as Test"), N_("Save"), review, accepted,
                                      free_choices};
    TsDialog *dialog = ts_dialog_new(widget, &KIND, choices);
    g_autofree char *stem = g_filename_display_name(choices->achievement.name);
    g_autofree char *name = free_name(ts_workbench_project(choices->workbench), stem);
    g_autofree char *summary = describe(&choices->achievement);
    ts_dialog_add(dialog, NULL, ts_styled(gtk_label_new(summary), "title-4"));
    choices->name = ts_dialog_add_text(dialog, _("Name"), name);
    gtk_widget_set_hexpand(GTK_WIDGET(choices->name), TRUE);
    choices->replaces = ts_dialog_add_check(dialog, _("Replace the test of that name"), false);
    add_expectations(dialog, choices);
    ts_dialog_show(dialog);
    gtk_widget_grab_focus(GTK_WIDGET(choices->name));
}

static void ask_again(GtkWidget *widget, Choices *choices)
{
    static const TsDialogKind KIND = {N_("Change Expectations"), N_("Save"), review, accepted,
                                      free_choices};
    TsDialog *dialog = ts_dialog_new(widget, &KIND, choices);
    g_autofree char *name = ts_file_label(choices->saved->path);
    g_autofree char *summary = describe(&choices->achievement);
    ts_dialog_add(dialog, NULL, ts_styled(gtk_label_new(name), "dim-label"));
    ts_dialog_add(dialog, NULL, ts_styled(gtk_label_new(summary), "title-4"));
    add_expectations(dialog, choices);
    ts_dialog_show(dialog);
    gtk_widget_grab_focus(
        GTK_WIDGET(choices->kept.count ? choices->kept.items[0].check : choices->outcome));
}

typedef struct Rehearsal {
    TsBackground background;
    GtkWidget *widget; /* weak */
    TsWorkbench *workbench;
    char *project, *path, *text;
    bool is_saved;
    TsRun *run;
    TsAchievement achievement;
    TsReport report;
    bool succeeded;
} Rehearsal;

static void rehearse(TsJob *job)
{
    Rehearsal *self = (Rehearsal *)job;
    self->run = ts_run_from_text(self->path, self->text, &self->report);
    self->succeeded =
        self->run && ts_achievement_take(&self->achievement, self->run, self->background.files,
                                         self->project, job, &self->report);
}

static void finish_rehearsal(TsBackground *background)
{
    Rehearsal *self = (Rehearsal *)background;
    GtkRoot *window = self->widget ? gtk_widget_get_root(self->widget) : NULL;
    if (!window || ts_has_dialog(window) ||
        !ts_equal(self->project, ts_workbench_project(self->workbench)->path)) {
        return;
    }
    if (!self->succeeded) {
        tell_of_failure(self->widget, self->workbench, &self->report,
                        self->is_saved ? _("The Test Cannot Be Played")
                                       : _("The Test Was Not Saved"));
        return;
    }
    Choices *choices = g_new(Choices, 1);
    *choices = (Choices){self->workbench, self->achievement};
    self->achievement = (TsAchievement){0};
    if (self->is_saved) {
        choices->saved = g_steal_pointer(&self->run);
        choices->saved_text = g_steal_pointer(&self->text);
        ask_again(self->widget, choices);
    } else {
        ask(self->widget, choices);
    }
}

static void clear_rehearsal(TsBackground *background)
{
    Rehearsal *self = (Rehearsal *)background;
    g_clear_weak_pointer(&self->widget);
    ts_achievement_free(&self->achievement);
    ts_report_free(&self->report);
    ts_run_free(self->run);
    g_free(self->project);
    g_free(self->path);
    g_free(self->text);
}

static void start_rehearsal(GtkWidget *widget, TsWorkbench *workbench, const char *path,
                            const char *text, bool is_saved)
{
    Rehearsal *self = g_new(Rehearsal, 1);
    *self = (Rehearsal){{{.work = rehearse}, finish_rehearsal, clear_rehearsal},
                        .workbench = workbench,
                        g_strdup(ts_workbench_project(workbench)->path),
                        g_strdup(path),
                        g_strdup(text),
                        is_saved};
    g_set_weak_pointer(&self->widget, widget);
    ts_background_start(&self->background, workbench);
}

void ts_offer_as_test(GtkWidget *widget, TsWorkbench *workbench, const char *path, const char *text)
{
    start_rehearsal(widget, workbench, path, text, false);
}

void ts_offer_other_expectations(GtkWidget *widget, TsWorkbench *workbench, const char *path)
{
    TsBuffer text = {0};
    TsReport report = {0};
    if (ts_files_read(ts_workbench_files(workbench), path, &text, &report)) {
        ts_text_to_utf8(&text);
        start_rehearsal(widget, workbench, path, ts_buffer_text(&text), true);
    } else {
        tell_of_failure(widget, workbench, &report, _("The Test Cannot Be Played"));
    }
    ts_report_free(&report);
    ts_buffer_free(&text);
}
