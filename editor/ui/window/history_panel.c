#include "editor/ui/window/history_panel.h"

#include "base/i18n.h"
#include "editor/document/timeline.h"

/* A day's work has thousands of steps, so only this many around the present one have rows. */
enum { MOST_ROWS = 240 };

struct _TsHistoryPanel {
    AdwBin parent;
    TsWorkbench *workbench;
    GtkListBox *list;
    guint first; /* the number of steps in effect in the state that the first row stands for */
    bool refreshing;
};

G_DEFINE_FINAL_TYPE(TsHistoryPanel, ts_history_panel, ADW_TYPE_BIN)

static GtkWidget *row_new(void)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = ts_label_new(NULL);
    GtkWidget *saved = ts_styled(ts_icon_new("media-floppy-symbolic"), "dim-label");
    gtk_widget_set_hexpand(label, TRUE);
    g_object_set(saved, "tooltip-text", _("As it is saved"), "margin-end", 6, NULL);
    gtk_box_append(GTK_BOX(line), label);
    gtk_box_append(GTK_BOX(line), saved);
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
}

static void show_state(GtkListBoxRow *row, TsDocument *front, const TsTimeline *timeline,
                       guint state)
{
    const TsTimelineStep *step = state ? &timeline->steps.items[state - 1] : NULL;
    const char *text = step ? ts_document_step_label(step->document, step->index) : _("Start");
    bool saved =
        step ? step->document == front && ts_document_was_saved_after(front, step->index + 1)
             : ts_document_was_saved_after(front, 0);
    GtkWidget *line = gtk_list_box_row_get_child(row);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(line)), text);
    gtk_widget_set_opacity(line, state > timeline->done ? 0.5 : 1);
    gtk_widget_set_visible(gtk_widget_get_last_child(line), saved);
    ts_named(GTK_WIDGET(row), text);
}

static gboolean reveal_selected(gpointer list)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(list);
    graphene_rect_t place;
    if (row && gtk_widget_compute_bounds(GTK_WIDGET(row), list, &place)) {
        gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(list), place.origin.y,
                                  place.origin.y + place.size.height + 6);
    }
    return G_SOURCE_REMOVE;
}

/* A new row has no place until the list has been laid out. */
static void reveal_later(TsHistoryPanel *self)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, reveal_selected, g_object_ref(self->list),
                    g_object_unref);
}

static void refresh(TsHistoryPanel *self)
{
    TsDocument *document = ts_workbench_front(self->workbench);
    g_auto(TsTimeline) timeline = ts_timeline_of(self->workbench);
    guint states = document ? (guint)timeline.steps.count + 1 : 0;
    guint present = timeline.done;
    guint rows = MIN(states, MOST_ROWS);
    if (present < self->first + 1 || present + 1 >= self->first + rows) {
        self->first = present - MIN(present, MOST_ROWS / 2);
    }
    self->first = MIN(self->first, states - rows);
    self->refreshing = true;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, (int)rows));) {
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    }
    for (guint i = 0; i < rows; i++) {
        if (!gtk_list_box_get_row_at_index(self->list, (int)i)) {
            gtk_list_box_append(self->list, row_new());
        }
        show_state(gtk_list_box_get_row_at_index(self->list, (int)i), document, &timeline,
                   self->first + i);
    }
    gtk_list_box_select_row(
        self->list, gtk_list_box_get_row_at_index(self->list, (int)(present - self->first)));
    self->refreshing = false;
    reveal_later(self);
}

static void follow_workbench(TsHistoryPanel *self, const TsChange *change)
{
    bool matters = change->kind == TS_CHANGE_HISTORY || change->kind == TS_CHANGE_FILE ||
                   change->kind == TS_CHANGE_FRONT || change->kind == TS_CHANGE_CLOSED;
    if (matters && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        refresh(self);
    }
}

static void on_selected(TsHistoryPanel *self, GtkListBoxRow *row)
{
    if (row && !self->refreshing) {
        g_auto(TsTimeline) timeline = ts_timeline_of(self->workbench);
        ts_timeline_travel(&timeline, self->first + (guint)gtk_list_box_row_get_index(row));
    }
}

static void ts_history_panel_class_init(TsHistoryPanelClass *klass G_GNUC_UNUSED)
{
}

static void ts_history_panel_init(TsHistoryPanel *self)
{
    GtkWidget *list = ts_named(ts_styled(gtk_list_box_new(), "navigation-sidebar"), _("History"));
    self->list = GTK_LIST_BOX(list);
    adw_bin_set_child(ADW_BIN(self), ts_scroller_new(list));
    g_signal_connect_swapped(list, "row-selected", G_CALLBACK(on_selected), self);
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
    g_signal_connect_object(gtk_list_box_get_adjustment(self->list), "notify::upper",
                            G_CALLBACK(reveal_later), self, G_CONNECT_SWAPPED);
}

GtkWidget *ts_history_panel_new(TsWorkbench *workbench)
{
    TsHistoryPanel *self = g_object_new(ts_history_panel_get_type(), NULL);
    self->workbench = workbench;
    ts_follow(workbench, follow_workbench, self);
    return GTK_WIDGET(self);
}
