#include "editor/ui/play/profiler_panel.h"

#include "base/i18n.h"
#include "editor/document/debugger.h"

/* Room for all the systems, in a window of the usual width. */
enum { LIST_HEIGHT = 112 };

G_DECLARE_FINAL_TYPE(TsProfilerPanel, ts_profiler_panel, TS, PROFILER_PANEL, GtkBox)

struct _TsProfilerPanel {
    GtkBox parent;
    TsWorkbench *workbench;
    GtkWidget *summary;
    GtkFlowBox *systems;
    double shown; /* the mean of the whole step, by which new figures are known */
};

G_DEFINE_FINAL_TYPE(TsProfilerPanel, ts_profiler_panel, GTK_TYPE_BOX)

static GtkWidget *line_new(void)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", 10, NULL));
    gtk_box_append(GTK_BOX(line), ts_styled(g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", 8,
                                                         "xalign", 1.0, NULL),
                                            "numeric"));
    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LEVEL_BAR, "hexpand", TRUE, "width-request",
                                               32, "valign", GTK_ALIGN_CENTER, NULL));
    return line;
}

static void show_cost(GtkFlowBoxChild *child, const TsSeenCost *cost, double longest)
{
    GtkWidget *name = gtk_widget_get_first_child(gtk_flow_box_child_get_child(child));
    GtkWidget *figure = gtk_widget_get_next_sibling(name);
    GtkWidget *bar = gtk_widget_get_next_sibling(figure);
    g_autofree char *system = g_utf8_make_valid(cost->name, -1);
    g_autofree char *mean = g_strdup_printf(_("%.1f µs"), cost->mean * 1e6);
    g_autofree char *whole =
        g_strdup_printf(_("%s: %s a step, %.1f µs at worst"), system, mean, cost->worst * 1e6);
    gtk_inscription_set_text(GTK_INSCRIPTION(name), system);
    gtk_level_bar_set_value(GTK_LEVEL_BAR(ts_named(bar, system)),
                            ts_clamp(cost->mean / ts_max(longest, 1e-12), 0, 1));
    gtk_inscription_set_text(GTK_INSCRIPTION(figure), mean);
    gtk_widget_set_tooltip_text(ts_named(GTK_WIDGET(child), whole), whole);
}

static int by_time(const void *a, const void *b)
{
    double first = ((const TsSeenCost *)a)->mean;
    double second = ((const TsSeenCost *)b)->mean;
    return (first < second) - (first > second);
}

static void show_costs(TsProfilerPanel *self, const TsSight *sight)
{
    const TsSeenCost *step = sight->costs.items;
    size_t count = MIN(sight->costs.count - 1, 64);
    g_autofree TsSeenCost *systems = g_memdup2(step + 1, count * sizeof *step);
    ts_sort(systems, count, sizeof *systems, by_time);
    for (size_t i = 0; i < count; i++) {
        if (!gtk_flow_box_get_child_at_index(self->systems, (int)i)) {
            gtk_flow_box_append(self->systems, line_new());
        }
        show_cost(gtk_flow_box_get_child_at_index(self->systems, (int)i), &systems[i],
                  systems->mean);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("A step takes %.3f ms of its 16.7, and %.3f at worst."),
                    step->mean * 1e3, step->worst * 1e3);
    if (sight->drawing > 0) {
        g_string_append_printf(text, _(" Drawing a frame takes %.1f ms."), sight->drawing * 1e3);
    }
    g_string_append_printf(text, _(" Entities: %ld."), (long)sight->entity_count);
    gtk_label_set_text(GTK_LABEL(self->summary), text->str);
}

/* The last figures stay when the game has ended. */
static void refresh(TsProfilerPanel *self)
{
    const TsSight *sight = ts_debugger_sight(ts_workbench_debugger(self->workbench));
    if (sight && sight->costs.count && sight->costs.items[0].mean != self->shown &&
        gtk_widget_get_mapped(GTK_WIDGET(self))) {
        self->shown = sight->costs.items[0].mean;
        show_costs(self, sight);
    }
}

static void follow_workbench(TsProfilerPanel *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_LIVE) {
        refresh(self);
    }
}

/* Only while it is shown, since the other panels would be given as much. */
static void ask_for_room(GtkWidget *scroller)
{
    gtk_widget_set_size_request(scroller, -1, gtk_widget_get_mapped(scroller) ? LIST_HEIGHT : -1);
}

static void ts_profiler_panel_class_init(TsProfilerPanelClass *klass G_GNUC_UNUSED)
{
}

static void ts_profiler_panel_init(TsProfilerPanel *self)
{
    self->summary = ts_label_new(_("Play or simulate a map to see the time of each system."));
    self->systems = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "homogeneous", TRUE, "valign", GTK_ALIGN_START, NULL);
    gtk_box_append(GTK_BOX(self), ts_styled(self->summary, "heading"));
    GtkWidget *scroller = ts_scroller_new(ts_named(GTK_WIDGET(self->systems), _("Systems")));
    g_signal_connect_after(scroller, "map", G_CALLBACK(ask_for_room), NULL);
    g_signal_connect_after(scroller, "unmap", G_CALLBACK(ask_for_room), NULL);
    gtk_box_append(GTK_BOX(self), scroller);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *ts_profiler_panel_new(TsWorkbench *workbench)
{
    TsProfilerPanel *self = g_object_new(ts_profiler_panel_get_type(), "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
    self->workbench = workbench;
    ts_follow(workbench, follow_workbench, self);
    return ts_styled(ts_styled(GTK_WIDGET(self), "profiler"), "view");
}
