#include "editor/ui/map/minimap.h"

#include "base/i18n.h"
#include "editor/document/preferences.h"
#include "editor/ui/common/picture_cache.h"
#include "editor/ui/map/canvas_drawing.h"

enum { WIDEST = 176, TALLEST = 128, NARROWEST = 16, MARGIN = 14 };

struct _TsMinimap {
    GtkDrawingArea parent;
    TsViewport *canvas;
    TsPictureCache *cache;
    TsView view;
    GArray *changed; /* TsBoxes, which wait for their step to end */
    TsVec drag_start;
    guint pending;
    bool wanted;
    bool with_selection; /* the picture shows it, as it does a very large one */
};

G_DEFINE_FINAL_TYPE(TsMinimap, ts_minimap, GTK_TYPE_DRAWING_AREA)

static TsToolbox *toolbox_of(const TsMinimap *self)
{
    return ts_canvas_toolbox(TS_CANVAS(self->canvas));
}

static void draw_piece(cairo_t *cairo, const TsView *view, void *context)
{
    ts_canvas_draw_map(toolbox_of(context), cairo, view);
}

static gboolean update(gpointer data)
{
    TsMinimap *self = data;
    self->pending = 0;
    TsBox all = ts_viewport_bounds(self->canvas);
    TsBox seen = ts_view_box(ts_viewport_view(self->canvas));
    TsVec size = ts_box_size(all);
    double scale = ts_min(WIDEST / ts_max(size.x, 1), TALLEST / ts_max(size.y, 1));
    TsVec room = {ts_max(floor(size.x * scale), NARROWEST),
                  ts_max(floor(size.y * scale), NARROWEST)};
    self->view = (TsView){ts_vec_along(ts_box_centre(all), room, -0.5 / scale), room, scale};
    bool needless = ts_box_contains(seen, all.min) && ts_box_contains(seen, all.max);
    g_object_set(self, "content-width", (int)room.x, "content-height", (int)room.y, "visible",
                 self->wanted && !needless, NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return G_SOURCE_REMOVE;
}

/* Later, because the view may be set during layout, when no size may change. */
static void update_soon(TsMinimap *self)
{
    if (!self->pending && self->canvas) {
        self->pending = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update, self, NULL);
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height,
                 gpointer data G_GNUC_UNUSED)
{
    TsMinimap *self = TS_MINIMAP(area);
    if (!ts_picture_cache_paint(self->cache, cairo, &self->view,
                                gtk_widget_get_scale_factor(GTK_WIDGET(area)))) {
        update_soon(self);
    }
    TsBox seen = ts_affine_bounds(ts_view_transform(&self->view),
                                  ts_view_box(ts_viewport_view(self->canvas)));
    TsVec min = {round(ts_clamp(seen.min.x, 1, width - 4)),
                 round(ts_clamp(seen.min.y, 1, height - 4))};
    TsVec max = {round(ts_clamp(seen.max.x, min.x + 3, width - 1)),
                 round(ts_clamp(seen.max.y, min.y + 3, height - 1))};
    cairo_rectangle(cairo, min.x, min.y, max.x - min.x, max.y - min.y);
    ts_paint_set_color(cairo, 0x90000000);
    cairo_set_line_width(cairo, 4);
    cairo_stroke_preserve(cairo);
    ts_paint_set_color(cairo, TS_WHITE);
    cairo_set_line_width(cairo, 2);
    cairo_stroke(cairo);
}

static void follow_workbench(TsMinimap *self, const TsChange *change)
{
    if (!self->canvas ||
        (change->document && change->document != TS_DOCUMENT(toolbox_of(self)->document))) {
        return;
    }
    bool large = ts_map_document_selection(toolbox_of(self)->document)->len > TS_MOST_OUTLINED;
    bool reselected = change->kind == TS_CHANGE_SELECTION && (large || self->with_selection);
    self->with_selection = change->kind == TS_CHANGE_SELECTION ? large : self->with_selection;
    if (change->kind == TS_CHANGE_CELLS || change->kind == TS_CHANGE_OBJECTS) {
        g_array_append_val(self->changed, change->area);
    } else if (change->kind == TS_CHANGE_HISTORY) {
        for (guint i = 0; i < self->changed->len; i++) {
            ts_picture_cache_invalidate(self->cache, g_array_index(self->changed, TsBox, i));
        }
        g_array_set_size(self->changed, 0);
        update_soon(self);
    } else if (change->kind == TS_CHANGE_LAYERS || change->kind == TS_CHANGE_TILESETS ||
               change->kind == TS_CHANGE_PROJECT || reselected) {
        ts_picture_cache_invalidate_all(self->cache);
        update_soon(self);
    }
}

static void on_drag_update(TsMinimap *self, double x, double y)
{
    ts_viewport_show(self->canvas,
                     ts_view_to_map(&self->view, ts_vec_add(self->drag_start, (TsVec){x, y})),
                     ts_viewport_view(self->canvas)->scale);
}

static void on_drag_begin(TsMinimap *self, double x, double y)
{
    self->drag_start = (TsVec){x, y};
    on_drag_update(self, 0, 0);
}

bool ts_minimap_is_wanted(TsMinimap *self)
{
    return self->wanted;
}

void ts_minimap_set_wanted(TsMinimap *self, bool wanted)
{
    self->wanted = wanted;
    ts_preference_set("minimap", wanted);
    update_soon(self);
}

static void dispose(GObject *object)
{
    TsMinimap *self = TS_MINIMAP(object);
    g_clear_handle_id(&self->pending, g_source_remove);
    g_clear_object(&self->canvas);
    g_clear_pointer(&self->cache, ts_picture_cache_free);
    g_clear_pointer(&self->changed, g_array_unref);
    G_OBJECT_CLASS(ts_minimap_parent_class)->dispose(object);
}

static void ts_minimap_class_init(TsMinimapClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void ts_minimap_init(TsMinimap *self)
{
    self->wanted = ts_preference("minimap", true);
    self->cache = ts_picture_cache_new(draw_piece, self);
    self->changed = g_array_new(FALSE, FALSE, sizeof(TsBox));
    g_object_set(self, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "margin-top", MARGIN,
                 "margin-end", MARGIN, "visible", FALSE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    ts_named(ts_styled(GTK_WIDGET(self), "minimap"), _("Overview of the map"));
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
}

TsMinimap *ts_minimap_new(TsCanvas *canvas)
{
    TsMinimap *self = g_object_new(ts_minimap_get_type(), NULL);
    self->canvas = TS_VIEWPORT(g_object_ref(canvas));
    GtkAdjustment *const adjustments[] = {gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(canvas)),
                                          gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(canvas))};
    for (size_t i = 0; i < 2 * TS_COUNT(adjustments); i++) {
        g_signal_connect_object(adjustments[i / 2], i % 2 ? "changed" : "value-changed",
                                G_CALLBACK(update_soon), self, G_CONNECT_SWAPPED);
    }
    ts_follow(toolbox_of(self)->workbench, follow_workbench, self);
    return self;
}
