/* The guides over the preview, and dragging their handles. The file changes when the button is let
 * go, so a drag is one step and Esc has nothing to take back. */
#include "base/i18n.h"
#include "editor/ui/common/figures.h"
#include "editor/ui/common/page.h"
#include "editor/ui/prefab/prefab_stage_parts.h"

/* In the screen's pixels. */
enum { HANDLE_RADIUS = 4, GRIP_RADIUS = 8, TAG_GAP = 10 };

static bool is_gripped(const TsPrefabStage *self, guint guide)
{
    return self->has_grip && self->grip_guide == guide;
}

static void draw_handle(cairo_t *cairo, TsVec at, double radius, uint32_t color, bool filled)
{
    cairo_new_path(cairo);
    cairo_arc(cairo, at.x, at.y, radius, 0, 2 * G_PI);
    ts_paint_set_color(cairo, filled ? color : TS_WHITE);
    cairo_fill_preserve(cairo);
    cairo_set_line_width(cairo, 1.5);
    ts_paint_set_color(cairo, filled ? TS_WHITE : color);
    cairo_stroke(cairo);
}

static void draw_handles(TsPrefabStage *self, cairo_t *cairo, const TsView *view,
                         const TsGuide *guide, bool gripped)
{
    TsVec handles[TS_GUIDE_MOST_HANDLES];
    size_t count = ts_guide_handles(guide, handles);
    for (size_t i = 0; i < count; i++) {
        bool adds_corner = guide->form == TS_GUIDE_POLYGON && i >= guide->count;
        bool lit = gripped && !self->dragging && i == self->grip_handle;
        draw_handle(cairo, ts_affine_apply(ts_view_transform(view), handles[i]),
                    HANDLE_RADIUS + 2 * lit - 1.5 * adds_corner, ts_figure_color(guide->kind),
                    lit || guide->form == TS_GUIDE_POINT);
    }
}

/* Each kind has its name at another corner, since the shapes often coincide. */
static void draw_name(TsPrefabStage *self, cairo_t *cairo, const TsView *view, const TsGuide *guide,
                      const TsFigure *figure)
{
    TsVec first = g_array_index(figure->points, TsVec, 0);
    TsBox box = {first, first};
    for (guint i = 1; i < figure->points->len; i++) {
        box = ts_box_including(box, g_array_index(figure->points, TsVec, i));
    }
    box = ts_box_grown(ts_affine_bounds(ts_view_transform(view), box), TAG_GAP);
    TsVec at = {ts_box_centre(box).x, box.min.y};
    TsVec anchor = {0.5, 1};
    if (guide->kind == TS_FIGURE_BODY) {
        at.y = box.max.y;
        anchor.y = 0;
    } else if (guide->kind == TS_FIGURE_HURT || guide->kind == TS_FIGURE_PATROL) {
        at = (TsVec){box.min.x, ts_box_centre(box).y};
        anchor = (TsVec){1, 0.5};
    } else if (guide->kind == TS_FIGURE_SENSE) {
        at = (TsVec){box.min.x, box.min.y};
        anchor = (TsVec){0.8, 0};
    }
    g_autofree char *text = ts_guide_text(guide);
    ts_draw_tag(GTK_WIDGET(self), cairo, text, at, anchor, ts_figure_color(guide->kind));
}

void ts_prefab_stage_draw_guides(TsPrefabStage *self, cairo_t *cairo, const TsView *view)
{
    g_autoptr(GArray) guides = ts_prefab_stage_guides(self);
    g_autoptr(GPtrArray) figures = g_ptr_array_new_with_free_func((GDestroyNotify)ts_figure_free);
    for (guint i = 0; i < guides->len; i++) {
        g_ptr_array_add(figures, ts_guide_figure(&g_array_index(guides, TsGuide, i)));
    }
    ts_draw_figures(GTK_WIDGET(self), cairo, view, figures, NULL);
    for (guint i = 0; i < guides->len; i++) {
        draw_name(self, cairo, view, &g_array_index(guides, TsGuide, i), figures->pdata[i]);
    }
    for (guint i = 0; i < guides->len; i++) {
        draw_handles(self, cairo, view, &g_array_index(guides, TsGuide, i), is_gripped(self, i));
    }
}

static void tell(TsPrefabStage *self, TsVec at)
{
    g_autoptr(GString) status = g_string_new(NULL);
    g_string_printf(status, _("%d, %d px from its feet"), ts_floor(at.x), ts_floor(at.y));
    if (self->has_grip) {
        g_autofree char *text = ts_guide_text(self->dragging ? &self->dragged : &self->gripped);
        g_autofree char *file = ts_file_label(self->gripped.file);
        g_string_append_printf(status, _(" · %s · Drag to change it in %s."), text, file);
    } else {
        g_string_append(status, _(" · Drag a handle to change a box, a socket or a range."));
    }
    if (self->has_grip && self->gripped.form == TS_GUIDE_POLYGON) {
        g_string_append(status, _(" A small handle adds a corner, and a right-click removes one."));
    }
    if (self->has_grip && self->gripped.form == TS_GUIDE_POINT &&
        self->gripped.holder == TS_HELD_BY_SHEET) {
        g_string_append(status, _(" With Shift it moves in every frame."));
    }
    ts_page_tell(GTK_WIDGET(self), status->str);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Of two handles in one place, the one that is drawn on top. */
static void find_grip(TsPrefabStage *self, TsVec at)
{
    g_autoptr(GArray) guides = ts_prefab_stage_guides(self);
    double least = GRIP_RADIUS / ts_viewport_view(TS_VIEWPORT(self))->scale;
    self->has_grip = false;
    for (guint i = 0; i < guides->len; i++) {
        TsVec handles[TS_GUIDE_MOST_HANDLES];
        size_t count = ts_guide_handles(&g_array_index(guides, TsGuide, i), handles);
        for (size_t j = 0; j < count; j++) {
            if (ts_vec_distance(handles[j], at) <= least) {
                least = ts_vec_distance(handles[j], at);
                self->has_grip = true;
                self->gripped = self->dragged = g_array_index(guides, TsGuide, i);
                self->grip_guide = i;
                self->grip_handle = j;
                self->grip_offset = ts_vec_sub(handles[j], at);
            }
        }
    }
}

static bool differ(const TsGuide *a, const TsGuide *b)
{
    bool different = a->count != b->count || a->radius != b->radius || a->cone != b->cone;
    for (size_t i = 0; i < a->count; i++) {
        different |= ts_vec_distance(a->points[i], b->points[i]) > 0;
    }
    return different;
}

static void store(TsPrefabStage *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    TsDocument *prefab = self->showcase->document;
    TsGuide before = self->gripped;
    TsGuide after = self->dragged;
    self->has_grip = self->dragging = false;
    gtk_widget_queue_draw(widget);
    TsDocument *holder =
        differ(&before, &after) ? ts_workbench_open(self->workbench, after.file) : NULL;
    if (holder && ts_prepare_edit(widget, self->workbench, holder) &&
        !ts_guide_store(self->workbench, TS_DESIGN_DOCUMENT(prefab), holder, &before, &after)) {
        ts_toast(widget, _("That value comes from another file, so change it there."));
    }
}

static void press(TsViewport *viewport, TsPointer pointer)
{
    TsPrefabStage *self = TS_PREFAB_STAGE(viewport);
    find_grip(self, pointer.at);
    self->dragging = self->has_grip && !pointer.secondary;
    if (self->has_grip && pointer.secondary &&
        ts_guide_remove_corner(&self->dragged, self->grip_handle)) {
        store(self);
    }
    tell(self, pointer.at);
}

static void move(TsViewport *viewport, TsPointer pointer)
{
    TsPrefabStage *self = TS_PREFAB_STAGE(viewport);
    TsGuide attempt = self->gripped;
    if (!self->dragging) {
        find_grip(self, pointer.at);
    } else if (ts_guide_drag(&attempt, self->grip_handle,
                             ts_vec_add(pointer.at, self->grip_offset))) {
        self->dragged = attempt;
    }
    self->dragged.in_every_frame = pointer.extend;
    tell(self, pointer.at);
}

static void release(TsViewport *viewport)
{
    if (TS_PREFAB_STAGE(viewport)->dragging) {
        store(TS_PREFAB_STAGE(viewport));
    }
}

static void cancel(TsViewport *viewport)
{
    TS_PREFAB_STAGE(viewport)->has_grip = TS_PREFAB_STAGE(viewport)->dragging = false;
    gtk_widget_queue_draw(GTK_WIDGET(viewport));
}

static void leave(TsViewport *viewport)
{
    if (!TS_PREFAB_STAGE(viewport)->dragging) {
        cancel(viewport);
        ts_page_tell(GTK_WIDGET(viewport), "");
    }
}

static gboolean on_escape(GtkWidget *widget, GVariant *argument G_GNUC_UNUSED,
                          gpointer data G_GNUC_UNUSED)
{
    bool was_dragging = TS_PREFAB_STAGE(widget)->dragging;
    cancel(TS_VIEWPORT(widget));
    return was_dragging;
}

void ts_prefab_stage_class_add_handles(TsViewportClass *klass)
{
    klass->press = press;
    klass->move = move;
    klass->release = release;
    klass->cancel = cancel;
    klass->leave = leave;
    gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, on_escape, NULL);
}
