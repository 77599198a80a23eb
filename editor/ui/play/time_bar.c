#include "editor/ui/play/time_bar.h"

#include "base/i18n.h"
#include "editor/document/simulation.h"

/* The slider grows by this many steps at a time, so that it can be dragged into the future. */
enum { STRETCH = 30 * TS_TICKS_PER_SECOND };

G_DECLARE_FINAL_TYPE(TsTimeBar, ts_time_bar, TS, TIME_BAR, GtkBox)

struct _TsTimeBar {
    GtkBox parent;
    TsWorkbench *workbench;
    TsDocument *map;
    GtkRange *slider;
    GtkWidget *clock;
    bool showing;
    int sought; /* the tick that the simulation has still to reach, or -1 */
};

G_DEFINE_FINAL_TYPE(TsTimeBar, ts_time_bar, GTK_TYPE_BOX)

static void on_slid(TsTimeBar *self)
{
    if (!self->showing) {
        self->sought = (int)round(gtk_range_get_value(self->slider));
        ts_simulation_seek(ts_workbench_simulation(self->workbench), self->sought);
    }
}

static void show_time(TsTimeBar *self, const TsSight *sight)
{
    g_autofree char *text = g_strdup_printf(_("%.2f s"), (double)sight->tick / TS_TICKS_PER_SECOND);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->clock), text);
    self->sought = self->sought == sight->tick || !sight->is_paused ? -1 : self->sought;
    if (self->sought < 0) {
        int length = ts_simulation_length(ts_workbench_simulation(self->workbench));
        int stretches = MAX((length + STRETCH - 1) / STRETCH, 1);
        self->showing = true;
        gtk_range_set_range(self->slider, 0, stretches * STRETCH);
        gtk_range_set_value(self->slider, (double)sight->tick);
        self->showing = false;
    }
}

static void follow_workbench(TsTimeBar *self, const TsChange *change)
{
    const char *simulated = ts_simulation_map(ts_workbench_simulation(self->workbench));
    const TsSight *sight = ts_debugger_sight(ts_workbench_debugger(self->workbench));
    bool is_on = g_strcmp0(simulated, self->map->path) == 0;
    gtk_widget_set_visible(GTK_WIDGET(self), is_on);
    self->sought = is_on ? self->sought : -1;
    if (is_on && sight && change->kind == TS_CHANGE_LIVE) {
        show_time(self, sight);
    }
}

static void ts_time_bar_class_init(TsTimeBarClass *klass G_GNUC_UNUSED)
{
}

static void ts_time_bar_init(TsTimeBar *self)
{
    self->sought = -1;
    self->slider = GTK_RANGE(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, STRETCH, 1));
    gtk_range_set_increments(self->slider, 1, TS_TICKS_PER_SECOND);
    gtk_widget_set_hexpand(ts_named(GTK_WIDGET(self->slider), _("Time")), TRUE);
    g_signal_connect_swapped(self->slider, "value-changed", G_CALLBACK(on_slid), self);
    self->clock = g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", 8, "xalign", 1.0, NULL);
    ts_named(ts_styled(self->clock, "numeric"), _("Simulated time"));
}

GtkWidget *ts_time_bar_new(TsPage *page)
{
    TsTimeBar *self = g_object_new(ts_time_bar_get_type(), "visible", FALSE, NULL);
    self->workbench = ts_page_workbench(page);
    self->map = ts_page_document(page);
    gtk_box_append(GTK_BOX(self), ts_actions_button(ts_page_actions(page), "hold"));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->slider));
    gtk_box_append(GTK_BOX(self), self->clock);
    ts_follow(self->workbench, follow_workbench, self);
    return ts_styled(GTK_WIDGET(self), "time-bar");
}
