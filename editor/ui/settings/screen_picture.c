#include "editor/ui/settings/screen_picture.h"

#include "base/i18n.h"
#include "editor/document/settings_sketch.h"

enum { MARGIN = 16, LEAST_WIDTH = 240, SLACK = 3 };

typedef struct Picture {
    GtkWidget *area;
    TsWorkbench *workbench;
    TsDesignDocument *document;
    TsSketch *sketch; /* NULL while nothing is shown */
    char *held;       /* the key of the widget that is dragged */
} Picture;

static Picture *picture_of(GtkWidget *area)
{
    return g_object_get_data(G_OBJECT(area), "picture");
}

static double scale_of(const Picture *self, TsVec *corner)
{
    TsVec screen = self->sketch->skin.screen;
    TsVec room = {gtk_widget_get_width(self->area), gtk_widget_get_height(self->area)};
    double scale =
        ts_max(ts_min((room.x - 2 * MARGIN) / screen.x, (room.y - 2 * MARGIN) / screen.y), 1e-3);
    *corner =
        (TsVec){floor((room.x - screen.x * scale) / 2), floor((room.y - screen.y * scale) / 2)};
    return scale;
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width G_GNUC_UNUSED,
                 int height G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    const Picture *self = picture_of(GTK_WIDGET(area));
    if (!self->sketch) {
        return;
    }
    TsVec corner;
    double scale = scale_of(self, &corner);
    TsVec size = ts_vec_scale(self->sketch->skin.screen, scale);
    cairo_rectangle(cairo, corner.x, corner.y, round(size.x), round(size.y));
    cairo_clip(cairo);
    TsDrawList list = {0};
    ts_draw_begin(&list, (TsAffine){{scale, 0}, {0, scale}, corner});
    ts_sketch_draw(self->sketch, &list);
    ts_paint(self->workbench, cairo, &list);
    TsBox box;
    if (ts_sketch_chosen_box(self->sketch, &box)) {
        size = ts_vec_scale(ts_box_size(box), scale);
        cairo_rectangle(cairo, round(corner.x + box.min.x * scale) - 2.5,
                        round(corner.y + box.min.y * scale) - 2.5, round(size.x) + 5,
                        round(size.y) + 5);
        cairo_set_source_rgba(cairo, 0, 0, 0, 0.6);
        cairo_set_line_width(cairo, 3);
        cairo_stroke_preserve(cairo);
        cairo_set_source_rgb(cairo, 1, 1, 1);
        cairo_set_line_width(cairo, 1);
        cairo_stroke(cairo);
    }
}

void ts_screen_picture_show(GtkWidget *picture, const char *key)
{
    Picture *self = picture_of(picture);
    g_clear_pointer(&self->sketch, ts_sketch_free);
    self->sketch = key ? ts_sketch_new(self->workbench, self->document, key) : NULL;
    gtk_widget_queue_draw(picture);
}

static void on_press(Picture *self, double x, double y)
{
    g_clear_pointer(&self->held, g_free);
    if (!self->sketch) {
        return;
    }
    TsVec corner;
    double scale = scale_of(self, &corner);
    self->held = g_strdup(ts_sketch_pick(
        self->sketch, ts_vec_scale(ts_vec_sub((TsVec){x, y}, corner), 1 / scale), SLACK / scale));
    if (self->held) {
        gtk_root_set_focus(gtk_widget_get_root(self->area), NULL);
        gtk_widget_activate_action(self->area, "settings.show", "s", self->held);
        ts_screen_picture_show(self->area, self->held);
    }
}

static void on_drag(Picture *self, double across, double down)
{
    if (self->held && self->sketch) {
        double scale = scale_of(self, &(TsVec){0});
        bool is_click = ts_vec_length((TsVec){across, down}) < SLACK;
        self->sketch->shift =
            is_click ? (TsVec){0} : (TsVec){round(across / scale), round(down / scale)};
        gtk_widget_queue_draw(self->area);
    }
}

static void on_release(Picture *self, double across, double down)
{
    on_drag(self, across, down);
    if (self->held && self->sketch) {
        ts_sketch_apply_shift(self->sketch);
    }
    g_clear_pointer(&self->held, g_free);
}

static void free_picture(gpointer data)
{
    Picture *self = data;
    g_clear_pointer(&self->sketch, ts_sketch_free);
    g_free(self->held);
    g_object_unref(self->workbench);
    g_free(self);
}

GtkWidget *ts_screen_picture_new(TsWorkbench *workbench, TsDesignDocument *document)
{
    Picture *self = g_new(Picture, 1);
    *self = (Picture){g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "width-request",
                                   LEAST_WIDTH, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL),
                      g_object_ref(workbench), document};
    g_object_set_data_full(G_OBJECT(self->area), "picture", self, free_picture);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, NULL, NULL);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(drag));
    return ts_named(ts_styled(self->area, "stage"), _("Picture of the screen"));
}
