#include "editor/ui/play/timeline_bar.h"

#include "base/i18n.h"
#include "editor/document/debugger.h"
#include "editor/ui/play/mark_lane.h"

/* During play the slider grows by this many steps at a time, so that its marks hold still. */
enum { STRETCH = 10 * TS_TICKS_PER_SECOND };

/* For so long after it was moved, the slider waits for the game to get there. */
enum { PATIENCE_MICROSECONDS = 1500000 };

G_DECLARE_FINAL_TYPE(TsTimelineBar, ts_timeline_bar, TS, TIMELINE_BAR, GtkBox)

struct _TsTimelineBar {
    GtkBox parent;
    TsWorkbench *workbench;
    TsReview *review;
    GtkRange *slider;
    GtkWidget *lane, *clock, *caption;
    bool is_showing;
    int sought;
    gint64 sought_at; /* 0 once the game is there */
};

G_DEFINE_FINAL_TYPE(TsTimelineBar, ts_timeline_bar, GTK_TYPE_BOX)

static int shown_tick(const TsTimelineBar *self)
{
    bool waits = g_get_monotonic_time() - self->sought_at < PATIENCE_MICROSECONDS;
    return self->sought_at && waits ? self->sought : ts_review_tick(self->review);
}

static void set_text(GtkWidget *inscription, const char *text)
{
    if (g_strcmp0(gtk_inscription_get_text(GTK_INSCRIPTION(inscription)), text) != 0) {
        gtk_inscription_set_text(GTK_INSCRIPTION(inscription), text);
        ts_named(inscription, text);
    }
}

/* What an edit has done to the input, or else what happened at this very step. */
static char *caption_for(const TsTimelineBar *self, const TsTake *take, int tick)
{
    const TsSight *sight = ts_debugger_sight(ts_workbench_debugger(self->workbench));
    const TsMark *mark = ts_review_next_mark(self->review, tick + 1, true);
    if (*ts_review_verdict(self->review)) {
        return g_strdup(ts_review_verdict(self->review));
    }
    if (mark && mark->tick == tick && (!sight || sight->is_paused || !sight->is_in_play)) {
        return ts_mark_text(&take->trail, mark);
    }
    return g_strdup(_("Drag to rewind. Edit the level to see what the same input does"));
}

static void show(TsTimelineBar *self)
{
    const TsTake *take = ts_review_take(self->review);
    int tick = shown_tick(self);
    int first = ts_review_first_tick(self->review) / STRETCH * STRETCH;
    bool grows = ts_debugger_sight(ts_workbench_debugger(self->workbench)) && !take->is_replay &&
                 !ts_trail_last(&take->trail, TS_MARK_OUTCOME, INT32_MAX);
    int last = grows ? (take->length + STRETCH - 1) / STRETCH * STRETCH : take->length;
    self->is_showing = true;
    gtk_range_set_range(self->slider, first, MAX(last, first + 1));
    gtk_range_set_fill_level(self->slider, take->length);
    gtk_range_set_value(self->slider, tick);
    self->is_showing = false;
    g_autofree char *time =
        g_strdup_printf(_("%.2f s, step %d"), (double)tick / TS_TICKS_PER_SECOND, tick);
    g_autofree char *caption = caption_for(self, take, tick);
    set_text(self->clock, time);
    set_text(self->caption, caption);
    gtk_widget_queue_draw(self->lane);
}

static void go_to(TsTimelineBar *self, int tick)
{
    const TsTake *take = ts_review_take(self->review);
    if (take) {
        self->sought = CLAMP(tick, ts_review_first_tick(self->review), take->length);
        self->sought_at = g_get_monotonic_time();
        ts_review_seek(self->review, self->sought);
        show(self);
    }
}

static gboolean on_slid(TsTimelineBar *self, GtkScrollType way G_GNUC_UNUSED, double value)
{
    go_to(self, (int)round(ts_clamp(value, 0, 1e9)));
    return TRUE;
}

/* Assistive technology sets the value itself. */
static void on_set(TsTimelineBar *self)
{
    if (!self->is_showing) {
        go_to(self, (int)round(gtk_range_get_value(self->slider)));
    }
}

static void follow_workbench(TsTimelineBar *self, const TsChange *change)
{
    if (change->kind != TS_CHANGE_TAKE && change->kind != TS_CHANGE_LIVE) {
        return;
    }
    bool is_shown = ts_review_is_shown(self->review);
    gtk_widget_set_visible(GTK_WIDGET(self), is_shown);
    if (self->sought == ts_review_tick(self->review)) {
        self->sought_at = 0;
    }
    if (is_shown) {
        show(self);
    }
}

#define QUESTION(name) bool name(gpointer bar, int value G_GNUC_UNUSED)
#define ACTION(name) void name(gpointer bar, int value G_GNUC_UNUSED)

static QUESTION(has_take)
{
    return ts_review_take(TS_TIMELINE_BAR(bar)->review) != NULL;
}

static QUESTION(is_shown)
{
    return ts_review_is_shown(TS_TIMELINE_BAR(bar)->review);
}

static ACTION(toggle)
{
    ts_review_show(TS_TIMELINE_BAR(bar)->review, !is_shown(bar, 0));
}

static ACTION(rewind_a_second)
{
    go_to(bar, shown_tick(bar) - TS_TICKS_PER_SECOND);
}

static void go_to_mark(gpointer bar, int backwards)
{
    const TsMark *mark =
        ts_review_next_mark(TS_TIMELINE_BAR(bar)->review, shown_tick(bar), backwards);
    if (mark) {
        go_to(bar, mark->tick);
    }
}

static QUESTION(can_retry)
{
    return ts_review_can_retry(TS_TIMELINE_BAR(bar)->review);
}

static ACTION(retry)
{
    TS_TIMELINE_BAR(bar)->sought_at = 0;
    ts_review_retry(TS_TIMELINE_BAR(bar)->review);
}

static const TsUiAction ACTIONS[] = {
    {"rewind", N_("Rewind a Second"), "<Shift>F6", TS_MENU_PLAY, 12, rewind_a_second, has_take,
     .icon = "media-seek-backward-symbolic", .while_typing = true},
    {"previous-mark", N_("Previous Mark"), "<Control><Alt>comma", TS_MENU_PLAY, 12, go_to_mark,
     has_take, .value = true, "media-skip-backward-symbolic"},
    {"next-mark", N_("Next Mark"), "<Control><Alt>period", TS_MENU_PLAY, 12, go_to_mark, has_take,
     .value = false, "media-skip-forward-symbolic"},
    {"retry", N_("Retry"), "<Control>F6", TS_MENU_PLAY, 12, retry, can_retry,
     .help = N_("Plays the same input again, on the level as it is now"), .while_typing = true},
    {"timeline", N_("Timeline and Path"), NULL, TS_MENU_PLAY, 12, toggle, has_take, is_shown},
};

static void ts_timeline_bar_class_init(TsTimelineBarClass *klass G_GNUC_UNUSED)
{
}

static void ts_timeline_bar_init(TsTimelineBar *self)
{
    self->slider = GTK_RANGE(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, STRETCH, 1));
    gtk_range_set_increments(self->slider, 1, TS_TICKS_PER_SECOND);
    g_object_set(self->slider, "show-fill-level", TRUE, "restrict-to-fill-level", FALSE, NULL);
    ts_named(GTK_WIDGET(self->slider), _("Timeline"));
    g_signal_connect_swapped(self->slider, "change-value", G_CALLBACK(on_slid), self);
    g_signal_connect_swapped(self->slider, "value-changed", G_CALLBACK(on_set), self);
    self->clock = g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", 19, "xalign", 0.5, NULL);
    self->caption = g_object_new(GTK_TYPE_INSCRIPTION, "xalign", 0.0, "text-overflow",
                                 GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
}

static GtkWidget *box_of(GtkOrientation way, GtkWidget *const *children)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "orientation", way, "valign", GTK_ALIGN_CENTER, NULL);
    for (; *children; children++) {
        gtk_box_append(GTK_BOX(box), *children);
    }
    return box;
}

#define ROW(...) box_of(GTK_ORIENTATION_HORIZONTAL, (GtkWidget *[]){__VA_ARGS__, NULL})
#define COLUMN(...) box_of(GTK_ORIENTATION_VERTICAL, (GtkWidget *[]){__VA_ARGS__, NULL})

GtkWidget *ts_timeline_bar_new(TsWorkbench *workbench, TsActions *actions)
{
    TsTimelineBar *self = g_object_new(ts_timeline_bar_get_type(), "visible", FALSE, NULL);
    self->workbench = workbench;
    self->review = ts_workbench_review(workbench);
    self->lane = ts_mark_lane_new(self->review, self->slider);
    ts_actions_add(actions, ACTIONS, TS_COUNT(ACTIONS), self);
    GtkWidget *buttons =
        ROW(ts_actions_button(actions, "previous-mark"), ts_actions_button(actions, "rewind"),
            ts_actions_button(actions, "hold"), ts_actions_button(actions, "next-mark"));
    GtkWidget *middle =
        COLUMN(self->lane, GTK_WIDGET(self->slider), ts_styled(self->caption, "caption"));
    gtk_widget_set_hexpand(middle, TRUE);
    gtk_box_append(GTK_BOX(self),
                   COLUMN(buttons, ts_styled(ts_styled(self->clock, "numeric"), "caption")));
    gtk_box_append(GTK_BOX(self), middle);
    gtk_box_append(GTK_BOX(self),
                   ROW(ts_actions_button(actions, "retry"),
                       ts_iconic(gtk_button_new(), "document-save-symbolic",
                                 _("Save Playtest as Test…"), NULL, "win.save-test"),
                       ts_iconic(gtk_button_new(), "window-close-symbolic",
                                 _("Hide the Timeline and Path"), NULL, "win.timeline")));
    ts_follow(workbench, follow_workbench, self);
    return ts_styled(GTK_WIDGET(self), "timeline-bar");
}
