#include "editor/ui/script/script_faults.h"

#include "base/i18n.h"
#include "editor/ui/common/widgets.h"

enum { MOST_HEIGHT = 110, MOST_FAULTS = 100 };

static const struct {
    const char *category, *icon;
    GdkRGBA tint;
} MARKS[] = {{"warning", "dialog-warning-symbolic", {0.9F, 0.65F, 0.05F, 0.2F}},
             {"error", "dialog-error-symbolic", {0.9F, 0.15F, 0.2F, 0.2F}}};

void ts_go_to_line(GtkSourceView *view, int line)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    GtkTextIter place;
    gtk_text_buffer_get_iter_at_line(buffer, &place, MAX(line, 1) - 1);
    gtk_text_buffer_place_cursor(buffer, &place);
    gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(view), gtk_text_buffer_get_insert(buffer), 0, TRUE,
                                 0, 0.4);
    gtk_widget_grab_focus(GTK_WIDGET(view));
}

static void on_activated(GtkSourceView *view, GtkListBoxRow *row)
{
    ts_go_to_line(view, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(row), "line")));
}

static char *tell_cause(GtkSourceMarkAttributes *attributes G_GNUC_UNUSED, GtkSourceMark *mark)
{
    return g_strdup(g_object_get_data(G_OBJECT(mark), "cause"));
}

GtkWidget *ts_script_faults_new(GtkSourceView *view)
{
    for (size_t i = 0; i < TS_COUNT(MARKS); i++) {
        g_autoptr(GtkSourceMarkAttributes) look =
            g_object_new(GTK_SOURCE_TYPE_MARK_ATTRIBUTES, "background", &MARKS[i].tint, "icon-name",
                         MARKS[i].icon, NULL);
        g_signal_connect(look, "query-tooltip-text", G_CALLBACK(tell_cause), NULL);
        gtk_source_view_set_mark_attributes(view, MARKS[i].category, look, (int)i);
    }
    gtk_source_view_set_show_line_marks(view, TRUE);
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    g_signal_connect_object(list, "row-activated", G_CALLBACK(on_activated), view,
                            G_CONNECT_SWAPPED);
    GtkWidget *faults = ts_scroller_new(ts_named(ts_styled(list, "usages"), _("Faults")));
    g_object_set(faults, "vexpand", FALSE, "propagate-natural-height", TRUE, "max-content-height",
                 MOST_HEIGHT, NULL);
    g_object_set_data(G_OBJECT(faults), "list", list);
    g_object_set_data(G_OBJECT(faults), "view", view);
    return ts_styled(faults, "script-faults");
}

static void add_fault(GtkListBox *list, GtkSourceBuffer *buffer, const TsProblem *problem)
{
    bool is_error = problem->severity == TS_ERROR;
    g_autofree char *cause = g_utf8_make_valid(problem->cause, -1);
    g_autofree char *text = g_strdup_printf(_("Line %d: %s"), MAX(problem->line, 1), cause);
    GtkTextIter start;
    gtk_text_buffer_get_iter_at_line(GTK_TEXT_BUFFER(buffer), &start, MAX(problem->line, 1) - 1);
    GtkSourceMark *mark =
        gtk_source_buffer_create_source_mark(buffer, NULL, MARKS[is_error].category, &start);
    g_object_set_data_full(G_OBJECT(mark), "cause", g_steal_pointer(&cause), g_free);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(line),
                   ts_styled(ts_icon_new(MARKS[is_error].icon), MARKS[is_error].category));
    gtk_box_append(GTK_BOX(line), ts_label_new(text));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
    g_object_set_data(G_OBJECT(row), "line", GINT_TO_POINTER(problem->line));
    gtk_list_box_append(list, ts_named(row, text));
}

void ts_script_faults_show(GtkWidget *faults, const TsReport *report)
{
    GtkListBox *list = g_object_get_data(G_OBJECT(faults), "list");
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(g_object_get_data(G_OBJECT(faults), "view"));
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    gtk_source_buffer_remove_source_marks(GTK_SOURCE_BUFFER(buffer), &start, &end, NULL);
    for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(list, 0));) {
        gtk_list_box_remove(list, GTK_WIDGET(row));
    }
    for (size_t i = 0; i < MIN(report->problems.count, MOST_FAULTS); i++) {
        add_fault(list, GTK_SOURCE_BUFFER(buffer), &report->problems.items[i]);
    }
    gtk_widget_set_visible(faults, report->problems.count > 0);
}
