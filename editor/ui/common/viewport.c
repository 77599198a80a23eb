#include "editor/ui/common/viewport.h"

#include "editor/ui/common/widgets.h"

static const double ZOOM_LEVELS[] = {1. / 64, 1. / 32, 1. / 16, 0.125, 0.25, 0.375, 0.5,
                                     0.75,    1,       1.5,     2,     3,    4,     6,
                                     8,       12,      16,      24,    32};

/* In the widget's pixels. */
enum { FIT_MARGIN = 16, ALWAYS_SEEN = 96 };

enum { ZOOM = 1, HADJUSTMENT, VADJUSTMENT, HSCROLL_POLICY, VSCROLL_POLICY };

typedef struct TsViewportPrivate {
    TsView view;
    GtkAdjustment *adjustments[2];
    GtkEventController *space_keys; /* on the window, so that Space works without the focus */
    TsVec pointer, drag_start, corner_at_start;
    GdkModifierType modifiers;
    double wheel, scale_at_pinch;
    guint32 press_time;
    bool framed, configuring, hovered, space_down, panning, pressed;
} TsViewportPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(TsViewport, ts_viewport, GTK_TYPE_DRAWING_AREA,
                                 G_ADD_PRIVATE(TsViewport)
                                     G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static TsViewportPrivate *state_of(TsViewport *self)
{
    return ts_viewport_get_instance_private(self);
}

const TsView *ts_viewport_view(TsViewport *self)
{
    return &state_of(self)->view;
}

TsBox ts_viewport_bounds(TsViewport *self)
{
    return TS_VIEWPORT_GET_CLASS(self)->bounds(self);
}

/* Holds one coordinate of the corner, in the widget's pixels, within reach of the drawing. */
static double settle_axis(TsViewport *self, int axis, double corner, TsVec span, double page)
{
    double room = TS_VIEWPORT_GET_CLASS(self)->roomy ? ts_max(page - ALWAYS_SEEN, 0) : 0;
    double lower = floor(span.x - room);
    double upper = ts_max(ceil(span.y + room), lower + page);
    double value = round(ts_clamp(corner, lower, upper - page));
    if (state_of(self)->adjustments[axis]) {
        gtk_adjustment_configure(state_of(self)->adjustments[axis], value, lower, upper, page / 10,
                                 page * 0.9, page);
    }
    return value;
}

/* Later, because the view may be set during layout, when no label may change. */
static gboolean announce_zoom(gpointer viewport)
{
    g_object_notify(viewport, "zoom");
    return G_SOURCE_REMOVE;
}

static void announce_move(TsViewport *self)
{
    if (TS_VIEWPORT_GET_CLASS(self)->moved) {
        TS_VIEWPORT_GET_CLASS(self)->moved(self);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void set_view(TsViewport *self, TsVec corner, double scale)
{
    TsViewportPrivate *state = state_of(self);
    TsBox bounds = TS_VIEWPORT_GET_CLASS(self)->bounds(self);
    TsVec across = ts_vec_scale((TsVec){bounds.min.x, bounds.max.x}, scale);
    TsVec down = ts_vec_scale((TsVec){bounds.min.y, bounds.max.y}, scale);
    state->configuring = true;
    state->view.corner.x =
        settle_axis(self, 0, corner.x * scale, across, state->view.size.x) / scale;
    state->view.corner.y = settle_axis(self, 1, corner.y * scale, down, state->view.size.y) / scale;
    state->configuring = false;
    if (scale != state->view.scale) {
        state->view.scale = scale;
        g_idle_add_full(G_PRIORITY_HIGH_IDLE, announce_zoom, g_object_ref(self), g_object_unref);
    }
    announce_move(self);
}

/* Puts a point of the drawing at a point of the widget. */
static void pin(TsViewport *self, TsVec point, TsVec at, double scale)
{
    scale = ts_clamp(scale, ZOOM_LEVELS[0], ZOOM_LEVELS[TS_COUNT(ZOOM_LEVELS) - 1]);
    set_view(self, ts_vec_along(point, at, -1 / scale), scale);
}

void ts_viewport_show(TsViewport *self, TsVec centre, double scale)
{
    pin(self, centre, ts_vec_scale(state_of(self)->view.size, 0.5), scale);
}

double ts_viewport_fitting_scale(TsViewport *self)
{
    TsVec room = state_of(self)->view.size;
    TsVec size = ts_box_size(TS_VIEWPORT_GET_CLASS(self)->bounds(self));
    return ts_min((room.x - 2 * FIT_MARGIN) / ts_max(size.x, 1),
                  (room.y - 2 * FIT_MARGIN) / ts_max(size.y, 1));
}

void ts_viewport_fit(TsViewport *self, double largest_scale)
{
    ts_viewport_show(self, ts_box_centre(TS_VIEWPORT_GET_CLASS(self)->bounds(self)),
                     ts_min(ts_viewport_fitting_scale(self), largest_scale));
}

static TsPointer pointer_of(TsViewport *self)
{
    const TsViewportPrivate *state = state_of(self);
    return (TsPointer){
        ts_view_to_map(&state->view, state->pointer), TS_CLICK_SLACK / state->view.scale,
        .extend = state->modifiers & GDK_SHIFT_MASK, .exact = state->modifiers & GDK_CONTROL_MASK};
}

static void report_pointer(TsViewport *self)
{
    const TsViewportPrivate *state = state_of(self);
    if (state->pressed || (state->hovered && !state->panning)) {
        TS_VIEWPORT_GET_CLASS(self)->move(self, pointer_of(self));
    }
}

void ts_viewport_zoom(TsViewport *self, int levels)
{
    const TsViewportPrivate *state = state_of(self);
    double scale = state->view.scale;
    for (int step = 0; step < abs(levels); step++) {
        double from = scale;
        for (size_t i = 0; i < TS_COUNT(ZOOM_LEVELS); i++) {
            double level = ZOOM_LEVELS[levels > 0 ? TS_COUNT(ZOOM_LEVELS) - 1 - i : i];
            scale = (levels > 0 ? level > from * 1.01 : level < from * 0.99) ? level : scale;
        }
    }
    TsVec at = state->hovered ? state->pointer : ts_vec_scale(state->view.size, 0.5);
    pin(self, ts_view_to_map(&state->view, at), at, scale);
    report_pointer(self);
}

void ts_viewport_reveal(TsViewport *self, TsBox box)
{
    const TsView *view = &state_of(self)->view;
    TsBox seen = ts_view_box(view);
    TsVec shift = {ts_min(box.min.x - seen.min.x, ts_max(box.max.x - seen.max.x, 0)),
                   ts_min(box.min.y - seen.min.y, ts_max(box.max.y - seen.max.y, 0))};
    if (state_of(self)->framed && !state_of(self)->pressed) {
        set_view(self, ts_vec_add(view->corner, shift), view->scale);
    }
}

void ts_viewport_refresh(TsViewport *self, bool reframe)
{
    TsViewportPrivate *state = state_of(self);
    state->framed &= !reframe;
    if (!state->framed && state->view.size.x > 0 && state->view.size.y > 0) {
        state->framed = true;
        TS_VIEWPORT_GET_CLASS(self)->frame(self);
    }
    set_view(self, state->view.corner, state->view.scale);
}

static bool is_seen_whole(TsViewport *self)
{
    TsBox seen = ts_view_box(&state_of(self)->view);
    TsBox bounds = ts_viewport_bounds(self);
    return ts_box_contains(seen, bounds.min) && ts_box_contains(seen, bounds.max);
}

static void resize(GtkDrawingArea *area, int width, int height)
{
    TsViewport *self = TS_VIEWPORT(area);
    TsViewportPrivate *state = state_of(self);
    const TsViewportClass *klass = TS_VIEWPORT_GET_CLASS(self);
    bool shrinks = state->framed && !state->pressed &&
                   (width < state->view.size.x || height < state->view.size.y);
    bool stays_whole = shrinks && klass->least_whole_scale > 0 && is_seen_whole(self);
    TsBox part = {0};
    bool keeps_part = shrinks && klass->main_part && klass->main_part(self, &part) &&
                      ts_box_touches(part, ts_view_box(&state->view));
    state->view.size = (TsVec){width, height};
    ts_viewport_refresh(self, false);
    if (stays_whole && !is_seen_whole(self) &&
        ts_viewport_fitting_scale(self) >= ts_min(klass->least_whole_scale, state->view.scale)) {
        ts_viewport_fit(self, state->view.scale);
    } else if (keeps_part && !is_seen_whole(self)) {
        if (stays_whole) { /* so that no room goes to its margin */
            ts_viewport_show(self, ts_box_centre(ts_viewport_bounds(self)), state->view.scale);
        }
        ts_viewport_reveal(self, part);
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width G_GNUC_UNUSED,
                 int height G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    TsViewport *self = TS_VIEWPORT(area);
    TS_VIEWPORT_GET_CLASS(self)->draw(self, cairo, &state_of(self)->view);
}

/* GTK redraws all of a cairo node's bounds, so this draws once just to learn how small they can be.
 */
static graphene_rect_t ink_of(TsViewport *self)
{
    const TsView *view = &state_of(self)->view;
    cairo_rectangle_t ink = {0, 0, view->size.x, view->size.y};
    cairo_surface_t *trial = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &ink);
    cairo_t *cairo = cairo_create(trial);
    TS_VIEWPORT_GET_CLASS(self)->draw(self, cairo, view);
    cairo_destroy(cairo);
    cairo_recording_surface_ink_extents(trial, &ink.x, &ink.y, &ink.width, &ink.height);
    cairo_surface_destroy(trial);
    return GRAPHENE_RECT_INIT((float)ink.x - 1, (float)ink.y - 1, (float)ink.width + 2,
                              (float)ink.height + 2);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    TsViewport *self = TS_VIEWPORT(widget);
    const TsView *view = &state_of(self)->view;
    if (!TS_VIEWPORT_GET_CLASS(self)->underlay) {
        GTK_WIDGET_CLASS(ts_viewport_parent_class)->snapshot(widget, snapshot);
        return;
    }
    gtk_snapshot_push_clip(snapshot,
                           &GRAPHENE_RECT_INIT(0, 0, (float)view->size.x, (float)view->size.y));
    TS_VIEWPORT_GET_CLASS(self)->underlay(self, snapshot, view);
    graphene_rect_t ink = ink_of(self);
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &ink);
    TS_VIEWPORT_GET_CLASS(self)->draw(self, cairo, view);
    cairo_destroy(cairo);
    gtk_snapshot_pop(snapshot);
}

static void on_scrollbar(TsViewport *self)
{
    TsViewportPrivate *state = state_of(self);
    if (!state->configuring && state->adjustments[0] && state->adjustments[1]) {
        state->view.corner =
            ts_vec_scale((TsVec){round(gtk_adjustment_get_value(state->adjustments[0])),
                                 round(gtk_adjustment_get_value(state->adjustments[1]))},
                         1 / state->view.scale);
        announce_move(self);
        report_pointer(self);
    }
}

static void update_cursor(TsViewport *self)
{
    const char *ready = state_of(self)->space_down ? "grab" : NULL;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), state_of(self)->panning ? "grabbing" : ready);
}

/* Positions have been through single precision, and may fall just short of a whole pixel. */
static TsVec tidied(TsVec at)
{
    return (TsVec){round(at.x * 64) / 64, round(at.y * 64) / 64};
}

static void track(TsViewport *self, gpointer controller, TsVec at)
{
    state_of(self)->pointer = tidied(at);
    state_of(self)->modifiers = gtk_event_controller_get_current_event_state(controller);
}

static bool is_double_click(TsViewport *self, GtkEventController *controller, TsVec at)
{
    TsViewportPrivate *state = state_of(self);
    int longest = 0;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &longest,
                 NULL);
    guint32 now = gtk_event_controller_get_current_event_time(controller);
    bool again = now - state->press_time <= (guint32)longest &&
                 ts_vec_distance(at, state->drag_start) <= TS_CLICK_SLACK;
    state->press_time = again ? 0 : now;
    return again;
}

static void on_drag_begin(TsViewport *self, double x, double y, GtkGestureSingle *gesture)
{
    TsViewportPrivate *state = state_of(self);
    guint button = gtk_gesture_single_get_current_button(gesture);
    bool again = is_double_click(self, GTK_EVENT_CONTROLLER(gesture), (TsVec){x, y});
    gtk_widget_grab_focus(GTK_WIDGET(self));
    track(self, gesture, state->drag_start = (TsVec){x, y});
    state->corner_at_start = state->view.corner;
    state->panning = button == GDK_BUTTON_MIDDLE || state->space_down;
    state->pressed = !state->panning && button <= GDK_BUTTON_SECONDARY;
    update_cursor(self);
    if (state->pressed) {
        TsPointer pointer = pointer_of(self);
        pointer.secondary = button == GDK_BUTTON_SECONDARY;
        pointer.again = again;
        TS_VIEWPORT_GET_CLASS(self)->press(self, pointer);
    }
}

static void on_drag_update(TsViewport *self, double x, double y, GtkGesture *gesture)
{
    TsViewportPrivate *state = state_of(self);
    track(self, gesture, ts_vec_add(state->drag_start, (TsVec){x, y}));
    if (state->panning) {
        pin(self, state->corner_at_start, (TsVec){x, y}, state->view.scale);
    }
    report_pointer(self);
}

static void on_drag_end(TsViewport *self)
{
    TsViewportPrivate *state = state_of(self);
    bool was_pressed = state->pressed;
    state->pressed = state->panning = false;
    update_cursor(self);
    if (was_pressed) {
        TS_VIEWPORT_GET_CLASS(self)->release(self);
    }
}

static void on_drag_cancel(TsViewport *self)
{
    if (state_of(self)->pressed && TS_VIEWPORT_GET_CLASS(self)->cancel) {
        TS_VIEWPORT_GET_CLASS(self)->cancel(self);
    }
}

static void on_motion(TsViewport *self, double x, double y, GtkEventController *controller)
{
    TsViewportPrivate *state = state_of(self);
    /* GTK repeats the last motion after each layout, and drawing for that would never end. */
    bool moved = !state->hovered || ts_vec_distance(tidied((TsVec){x, y}), state->pointer) > 0;
    state->hovered = true;
    if (moved && !state->pressed && !state->panning) {
        track(self, controller, (TsVec){x, y});
        report_pointer(self);
    }
}

static void on_leave(TsViewport *self)
{
    state_of(self)->hovered = state_of(self)->space_down = false;
    update_cursor(self);
    if (TS_VIEWPORT_GET_CLASS(self)->leave) {
        TS_VIEWPORT_GET_CLASS(self)->leave(self);
    }
}

static gboolean on_wheel(TsViewport *self, double x G_GNUC_UNUSED, double y,
                         GtkEventController *controller)
{
    if (!(gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK)) {
        return FALSE;
    }
    double whole = 0;
    state_of(self)->wheel = modf(state_of(self)->wheel - y, &whole);
    ts_viewport_zoom(self, (int)ts_clamp(whole, -2, 2));
    return TRUE;
}

static void on_pinch_begin(TsViewport *self)
{
    state_of(self)->scale_at_pinch = state_of(self)->view.scale;
}

static void on_pinch(TsViewport *self, double factor, GtkGesture *gesture)
{
    const TsViewportPrivate *state = state_of(self);
    TsVec at = state->pointer;
    gtk_gesture_get_bounding_box_center(gesture, &at.x, &at.y);
    pin(self, ts_view_to_map(&state->view, at), at, state->scale_at_pinch * factor);
}

/* A preview follows Shift and Ctrl without waiting for the pointer to move. */
static void track_modifier(TsViewport *self, guint key, bool down)
{
    TsViewportPrivate *state = state_of(self);
    GdkModifierType mask = key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R ? GDK_SHIFT_MASK : 0;
    mask |= key == GDK_KEY_Control_L || key == GDK_KEY_Control_R ? GDK_CONTROL_MASK : 0;
    state->modifiers = down ? state->modifiers | mask : state->modifiers & ~mask;
    if (mask) {
        report_pointer(self);
    }
}

static gboolean on_key_down(TsViewport *self, guint key)
{
    track_modifier(self, key, true);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (key != GDK_KEY_space || !state_of(self)->hovered || GTK_IS_EDITABLE(focus)) {
        return FALSE;
    }
    state_of(self)->space_down = true;
    update_cursor(self);
    return TRUE;
}

static void on_key_up(TsViewport *self, guint key)
{
    track_modifier(self, key, false);
    state_of(self)->space_down &= key != GDK_KEY_space;
    update_cursor(self);
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(ts_viewport_parent_class)->map(widget);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_down), widget);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_up), widget);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(widget)), keys);
    state_of(TS_VIEWPORT(widget))->space_keys = keys;
}

static void unmap(GtkWidget *widget)
{
    TsViewportPrivate *state = state_of(TS_VIEWPORT(widget));
    GtkEventController *keys = g_steal_pointer(&state->space_keys);
    gtk_widget_remove_controller(gtk_event_controller_get_widget(keys), keys);
    state->hovered = state->space_down = false;
    GTK_WIDGET_CLASS(ts_viewport_parent_class)->unmap(widget);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    const TsViewportPrivate *state = state_of(TS_VIEWPORT(object));
    if (id == ZOOM) {
        g_value_set_double(value, state->view.scale);
    } else if (id <= VADJUSTMENT) {
        g_value_set_object(value, state->adjustments[id - HADJUSTMENT]);
    } else {
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
    }
}

static void set_property(GObject *object, guint id, const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
    if (id != HADJUSTMENT && id != VADJUSTMENT) {
        return;
    }
    GtkAdjustment **slot = &state_of(TS_VIEWPORT(object))->adjustments[id - HADJUSTMENT];
    if (g_set_object(slot, g_value_get_object(value)) && *slot) {
        g_signal_connect_object(*slot, "value-changed", G_CALLBACK(on_scrollbar), object,
                                G_CONNECT_SWAPPED);
    }
}

static void finalize(GObject *object)
{
    g_clear_object(&state_of(TS_VIEWPORT(object))->adjustments[0]);
    g_clear_object(&state_of(TS_VIEWPORT(object))->adjustments[1]);
    G_OBJECT_CLASS(ts_viewport_parent_class)->finalize(object);
}

static void ts_viewport_class_init(TsViewportClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    GTK_WIDGET_CLASS(klass)->map = map;
    GTK_WIDGET_CLASS(klass)->unmap = unmap;
    GTK_DRAWING_AREA_CLASS(klass)->resize = resize;
    g_object_class_install_property(
        object_class, ZOOM, g_param_spec_double("zoom", NULL, NULL, 0, 1000, 1, G_PARAM_READABLE));
    g_object_class_override_property(object_class, HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, VSCROLL_POLICY, "vscroll-policy");
    /* The scrolled window around it would take this key from the page. */
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Home, 0, "win.zoom-fit",
                                        NULL);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static gpointer add_controller(TsViewport *self, gpointer controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void ts_viewport_init(TsViewport *self)
{
    state_of(self)->view.scale = 1;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);

    ts_drop_made_up_motions(GTK_WIDGET(self));

    gpointer drag = add_controller(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);

    gpointer motion = add_controller(self, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);

    gpointer wheel =
        add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), self);

    gpointer pinch = add_controller(self, gtk_gesture_zoom_new());
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
}

static void show_if_needed(GtkAdjustment *scroll, GtkWidget *bar)
{
    bool needed = gtk_adjustment_get_upper(scroll) - gtk_adjustment_get_lower(scroll) >
                  gtk_adjustment_get_page_size(scroll);
    gtk_widget_set_can_target(bar, needed);
    gtk_widget_set_opacity(gtk_widget_get_first_child(bar), needed);
}

/* The ranges are known only during layout. An automatic bar that came or went then would ask for
 * another layout, which GTK can lose, and then draws nothing. So the bars stay, and turn clear. */
GtkWidget *ts_viewport_scroller(TsViewport *self)
{
    GtkScrolledWindow *scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "child", self, "vexpand", TRUE, "kinetic-scrolling", FALSE,
        "hscrollbar-policy", GTK_POLICY_ALWAYS, "vscrollbar-policy", GTK_POLICY_ALWAYS, NULL);
    GtkWidget *const bars[] = {gtk_scrolled_window_get_hscrollbar(scroller),
                               gtk_scrolled_window_get_vscrollbar(scroller)};
    for (size_t axis = 0; axis < G_N_ELEMENTS(bars); axis++) {
        g_signal_connect_object(state_of(self)->adjustments[axis], "changed",
                                G_CALLBACK(show_if_needed), bars[axis], 0);
    }
    return GTK_WIDGET(scroller);
}
