#include "editor/ui/play/mark_lane.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "editor/ui/map/canvas_paths.h"

#define WON_COLOR 0xff2ec27eU
#define MAP_COLOR 0xff9a9996U

enum { HEIGHT = 26, BAND = 13, REACH = 4, MOST_TOLD = 6, SHORTEST_NAMED = 24 };

G_DECLARE_FINAL_TYPE(TsMarkLane, ts_mark_lane, TS, MARK_LANE, GtkWidget)

struct _TsMarkLane {
    GtkWidget parent;
    TsReview *review;
    GtkRange *slider;
};

G_DEFINE_FINAL_TYPE(TsMarkLane, ts_mark_lane, GTK_TYPE_WIDGET)

/* Where ticks lie. */
typedef struct Ruler {
    double left, scale, first, last;
} Ruler;

static Ruler ruler_of(const TsMarkLane *self)
{
    GtkAdjustment *range = gtk_range_get_adjustment(self->slider);
    GdkRectangle trough;
    gtk_range_get_range_rect(self->slider, &trough);
    Ruler ruler = {0, 0, gtk_adjustment_get_lower(range), gtk_adjustment_get_upper(range)};
    gtk_widget_translate_coordinates(GTK_WIDGET(self->slider), GTK_WIDGET(self), trough.x, 0,
                                     &ruler.left, NULL);
    ruler.scale = trough.width / MAX(ruler.last - ruler.first, 1);
    return ruler;
}

static float x_of(const Ruler *ruler, int tick)
{
    return (float)round(ruler->left +
                        (ts_clamp(tick, ruler->first, ruler->last) - ruler->first) * ruler->scale);
}

static void fill(GtkSnapshot *snapshot, uint32_t color, graphene_rect_t place)
{
    GdkRGBA rgba = {(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                    (float)(color & 255) / 255, (float)(color >> 24) / 255};
    gtk_snapshot_append_color(snapshot, &rgba, &place);
}

static void draw_state(TsMarkLane *self, GtkSnapshot *snapshot, const char *name, float left,
                       float right)
{
    static const uint32_t COLORS[] = {0xff3574c4, 0xff8a4fb0, 0xff4f55b8, 0xff8a6d1f,
                                      0xff5e6b7d, 0xffa8487a, 0xff2b7f9e};
    graphene_rect_t place = GRAPHENE_RECT_INIT(left, HEIGHT - BAND, MAX(right - left - 1, 1), BAND);
    fill(snapshot, COLORS[ts_hash_text(TS_HASH_SEED, name) % TS_COUNT(COLORS)], place);
    if (right - left >= SHORTEST_NAMED) {
        g_autofree char *valid = g_utf8_make_valid(name, -1);
        g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), valid);
        int height = 0;
        pango_layout_get_pixel_size(layout, NULL, &height);
        gtk_snapshot_push_clip(snapshot, &place);
        gtk_snapshot_save(snapshot);
        gtk_snapshot_translate(
            snapshot, &GRAPHENE_POINT_INIT(left + 3, HEIGHT - floorf((float)(BAND + height) / 2)));
        gtk_snapshot_append_layout(snapshot, layout, &(GdkRGBA){1, 1, 1, 1});
        gtk_snapshot_restore(snapshot);
        gtk_snapshot_pop(snapshot);
    }
}

/* Each state is a band that lasts until the next, or until the map is left. */
static void draw_states(TsMarkLane *self, GtkSnapshot *snapshot, const TsTrail *trail,
                        const Ruler *ruler)
{
    float right = x_of(ruler, trail->tick);
    bool is_of_player = ts_review_cares_for(self->review, &(TsMark){TS_MARK_STATE, .player = 1});
    TsName earlier = 0;
    for (size_t i = trail->marks.count; i-- > 0 && right > ruler->left;) {
        const TsMark *mark = &trail->marks.items[i];
        float left = x_of(ruler, mark->tick);
        bool is_state = mark->kind == TS_MARK_STATE && ts_review_cares_for(self->review, mark);
        TsName state = is_state ? mark->what : is_of_player && mark->left ? mark->left : earlier;
        if (!is_state && mark->kind != TS_MARK_MAP) {
            continue;
        }
        if (state && left < right) {
            draw_state(self, snapshot, ts_trail_text(trail, state), left, right);
        }
        earlier = is_state ? mark->left : 0;
        right = left;
    }
}

/* What befalls a player is tall, and what befalls others is short. */
static void draw_events(GtkSnapshot *snapshot, const TsTrail *trail, const Ruler *ruler,
                        TsMarkKind kind, uint32_t color)
{
    float drawn[2] = {-1, -1};
    for (size_t i = 0; i < trail->marks.count; i++) {
        const TsMark *mark = &trail->marks.items[i];
        bool is_tall = mark->player || kind == TS_MARK_MAP || kind == TS_MARK_OUTCOME;
        float x = mark->kind == kind && mark->tick >= ruler->first ? x_of(ruler, mark->tick) : -1;
        if (x > drawn[is_tall]) {
            float height = is_tall ? HEIGHT - BAND - 1 : 4;
            float width = kind == TS_MARK_DAMAGE ? 2 : 4;
            fill(snapshot, color,
                 GRAPHENE_RECT_INIT(x - width / 2, HEIGHT - BAND - 1 - height, width, height));
            drawn[is_tall] = x;
        }
    }
}

static void draw(GtkWidget *widget, GtkSnapshot *snapshot)
{
    TsMarkLane *self = TS_MARK_LANE(widget);
    const TsTake *take = ts_review_take(self->review);
    if (!take) {
        return;
    }
    const TsTrail *trail = &take->trail;
    const TsMark *end = ts_trail_last(trail, TS_MARK_OUTCOME, trail->tick);
    bool is_won = end && g_str_equal(ts_trail_text(trail, end->what), "won");
    Ruler ruler = ruler_of(self);
    draw_states(self, snapshot, trail, &ruler);
    draw_events(snapshot, trail, &ruler, TS_MARK_MAP, MAP_COLOR);
    draw_events(snapshot, trail, &ruler, TS_MARK_DAMAGE, TS_DAMAGE_COLOR);
    draw_events(snapshot, trail, &ruler, TS_MARK_DEATH, TS_DEATH_COLOR);
    draw_events(snapshot, trail, &ruler, TS_MARK_OUTCOME, is_won ? WON_COLOR : TS_DEATH_COLOR);
}

static bool is_at(const TsMarkLane *self, const Ruler *ruler, const TsMark *mark, TsVec point)
{
    return mark->tick >= ruler->first && fabs(x_of(ruler, mark->tick) - point.x) <= REACH &&
           (mark->kind == TS_MARK_STATE) == (point.y >= HEIGHT - BAND) &&
           ts_review_cares_for(self->review, mark);
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard G_GNUC_UNUSED,
                              GtkTooltip *tooltip)
{
    TsMarkLane *self = TS_MARK_LANE(widget);
    const TsTake *take = ts_review_take(self->review);
    Ruler ruler = ruler_of(self);
    g_autoptr(GString) text = g_string_new("");
    for (size_t i = 0, told = 0; take && i < take->trail.marks.count && told < MOST_TOLD; i++) {
        const TsMark *mark = &take->trail.marks.items[i];
        if (is_at(self, &ruler, mark, (TsVec){x, y})) {
            g_autofree char *sentence = ts_mark_text(&take->trail, mark);
            g_string_append(text, told++ ? "\n" : "");
            g_string_append_printf(text, _("%.2f s: %s"), (double)mark->tick / TS_TICKS_PER_SECOND,
                                   sentence);
        }
    }
    gtk_tooltip_set_text(tooltip, text->str);
    return text->len > 0;
}

/* A mark near the pointer draws it. */
static void seek_to(TsMarkLane *self, double x, double y)
{
    const TsTake *take = ts_review_take(self->review);
    Ruler ruler = ruler_of(self);
    double pointed = ruler.first + (x - ruler.left) / MAX(ruler.scale, 1e-9);
    double nearest = INFINITY;
    for (size_t i = 0; take && i < take->trail.marks.count; i++) {
        const TsMark *mark = &take->trail.marks.items[i];
        if (fabs(mark->tick - pointed) < fabs(nearest - pointed) &&
            is_at(self, &ruler, mark, (TsVec){x, y})) {
            nearest = mark->tick;
        }
    }
    gboolean handled = FALSE;
    gtk_widget_grab_focus(GTK_WIDGET(self->slider));
    g_signal_emit_by_name(self->slider, "change-value", GTK_SCROLL_JUMP,
                          isinf(nearest) ? pointed : nearest, &handled);
}

static void on_dragged(TsMarkLane *self, double dx, double dy, GtkGestureDrag *drag)
{
    TsVec start = {0, 0};
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    seek_to(self, start.x + dx, start.y + dy);
}

static void ts_mark_lane_class_init(TsMarkLaneClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = draw;
    GTK_WIDGET_CLASS(klass)->query_tooltip = query_tooltip;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void ts_mark_lane_init(TsMarkLane *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(seek_to), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    g_object_set(self, "height-request", HEIGHT, "has-tooltip", TRUE, NULL);
}

GtkWidget *ts_mark_lane_new(TsReview *review, GtkRange *slider)
{
    TsMarkLane *self = g_object_new(ts_mark_lane_get_type(), NULL);
    self->review = review;
    self->slider = slider;
    return ts_named(ts_styled(GTK_WIDGET(self), "mark-lane"), _("Damage, deaths and states"));
}
