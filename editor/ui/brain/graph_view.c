#include "editor/ui/brain/graph_view.h"

#include "base/i18n.h"
#include "editor/document/brain_text.h"
#include "editor/ui/brain/graph_drawing.h"
#include "editor/ui/common/page.h"

enum { SNAP = 10 };

struct _TsGraphView {
    TsViewport parent;
    TsWorkbench *workbench;
    TsDesignDocument *document;
    TsGraph *graph;
    int machine, hovered;
    int held; /* the box under a pressed button, or 0 */
    bool dragged;
    TsVec grabbed_at, box_was_at;
};

G_DEFINE_FINAL_TYPE(TsGraphView, ts_graph_view, TS_TYPE_VIEWPORT)

const TsXmlNode *ts_shown_machine(TsDesignDocument *document)
{
    const TsXmlNode *element =
        ts_design_document_element(document, ts_design_document_selected(document));
    while (element->parent && ts_brain_part(element) != TS_PART_MACHINE) {
        element = element->parent;
    }
    return element->parent ? element : ts_xml_child(element, "machine");
}

static void rebuild(TsGraphView *self)
{
    const TsXmlNode *machine = ts_shown_machine(self->document);
    PangoContext *pango = gtk_widget_get_pango_context(GTK_WIDGET(self));
    int old = self->machine;
    self->machine = ts_design_document_id(self->document, machine);
    self->held = 0;
    g_clear_pointer(&self->graph, ts_graph_free);
    self->graph = ts_graph_new(self->document, machine, pango_context_get_font_description(pango));
    ts_viewport_refresh(TS_VIEWPORT(self), self->machine != old);
}

static void reveal_selection(TsGraphView *self)
{
    int id = ts_design_document_selected(self->document);
    const TsGraphBox *box = ts_graph_box(self->graph, id);
    if (box) {
        ts_viewport_reveal(TS_VIEWPORT(self), box->place);
    }
    for (size_t i = 0; i < self->graph->arrows.count; i++) {
        if (self->graph->arrows.items[i].id == id) {
            ts_viewport_reveal(TS_VIEWPORT(self), self->graph->arrows.items[i].label_place);
        }
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void follow_document(TsGraphView *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_ELEMENTS ||
        ts_design_document_id(self->document, ts_shown_machine(self->document)) != self->machine) {
        rebuild(self);
    } else if (change->kind == TS_CHANGE_SELECTION) {
        reveal_selection(self);
    }
}

static TsBox bounds(TsViewport *viewport)
{
    return TS_GRAPH_VIEW(viewport)->graph->bounds;
}

static void frame(TsViewport *viewport)
{
    ts_viewport_fit(viewport, 1);
}

static void draw(TsViewport *viewport, cairo_t *cairo, const TsView *view)
{
    const TsGraphView *self = TS_GRAPH_VIEW(viewport);
    cairo_scale(cairo, view->scale, view->scale);
    cairo_translate(cairo, -view->corner.x, -view->corner.y);
    ts_graph_draw(self->graph, cairo, ts_design_document_selected(self->document), self->hovered);
}

static void tell_status(TsGraphView *self)
{
    const TsXmlNode *element = ts_design_document_element(self->document, self->hovered);
    const TsGraphBox *box = ts_graph_box(self->graph, self->hovered);
    if (!self->hovered || !element) {
        ts_page_tell(GTK_WIDGET(self),
                     _("Click an arrow or a state to edit it. Drag a state to move it."));
        return;
    }
    g_autofree char *title = ts_brain_title(element);
    const char *hint = box && box->inner_machine ? _("Double-click to see the states within.")
                                                 : _("Drag to move it.");
    g_autofree char *detail = box ? g_strdup(hint) : ts_brain_sentence(element);
    g_autofree char *status = g_strdup_printf("%s · %s", title, detail);
    ts_page_tell(GTK_WIDGET(self), status);
}

static void press(TsViewport *viewport, TsPointer pointer)
{
    TsGraphView *self = TS_GRAPH_VIEW(viewport);
    int id = ts_graph_pick(self->graph, pointer.at, 2 * pointer.slack);
    ts_design_document_select(self->document, id ? id : self->machine);
    const TsGraphBox *box = ts_graph_box(self->graph, id);
    if (box && !pointer.secondary) {
        self->held = id;
        self->dragged = false;
        self->grabbed_at = pointer.at;
        self->box_was_at = box->place.min;
    }
}

static void move(TsViewport *viewport, TsPointer pointer)
{
    TsGraphView *self = TS_GRAPH_VIEW(viewport);
    TsGraphBox *box = ts_graph_box(self->graph, self->held);
    int hovered = box ? self->held : ts_graph_pick(self->graph, pointer.at, 2 * pointer.slack);
    if (hovered != self->hovered) {
        self->hovered = hovered;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    tell_status(self);
    TsVec travel = ts_vec_sub(pointer.at, self->grabbed_at);
    if (box && (self->dragged |= ts_vec_length(travel) > pointer.slack)) {
        double snap = pointer.exact ? 1 : SNAP;
        TsVec at = ts_vec_add(self->box_was_at, travel);
        at = (TsVec){round(at.x / snap) * snap, round(at.y / snap) * snap};
        box->place = ts_box_moved(box->place, ts_vec_sub(at, box->place.min));
        ts_graph_route(self->graph);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

typedef struct Spot {
    int id;
    TsVec at;
} Spot;

/* The states that were laid out get their places too, or they would shift to fill the gap. */
static void store_places(TsGraphView *self, int moved)
{
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    for (size_t i = 0; i < self->graph->boxes.count; i++) {
        Spot spot = {self->graph->boxes.items[i].id, self->graph->boxes.items[i].place.min};
        const TsXmlNode *element = ts_design_document_element(self->document, spot.id);
        if (spot.id && (spot.id == moved || !ts_xml_get(element, "at"))) {
            g_array_append_val(spots, spot);
        }
    }
    TsDocument *document = TS_DOCUMENT(self->document);
    if (ts_prepare_edit(GTK_WIDGET(self), self->workbench, document)) {
        ts_document_begin(document, _("Move State"));
        for (guint i = 0; i < spots->len; i++) {
            const Spot *spot = &g_array_index(spots, Spot, i);
            g_autofree char *at =
                g_strdup_printf("%d,%d", ts_floor(spot->at.x + 0.5), ts_floor(spot->at.y + 0.5));
            ts_edit_attribute(self->document, spot->id, "at", at);
        }
        ts_document_commit(document);
    }
    rebuild(self);
}

static void release(TsViewport *viewport)
{
    TsGraphView *self = TS_GRAPH_VIEW(viewport);
    const TsGraphBox *box = ts_graph_box(self->graph, self->held);
    self->held = 0;
    if (box && !ts_vec_is_zero(ts_vec_sub(box->place.min, self->box_was_at))) {
        store_places(self, box->id);
    }
}

static void cancel(TsViewport *viewport)
{
    if (TS_GRAPH_VIEW(viewport)->held) {
        rebuild(TS_GRAPH_VIEW(viewport));
    }
}

static void leave(TsViewport *viewport)
{
    TS_GRAPH_VIEW(viewport)->hovered = 0;
    tell_status(TS_GRAPH_VIEW(viewport));
    gtk_widget_queue_draw(GTK_WIDGET(viewport));
}

static gboolean enter(GtkWidget *widget, GVariant *argument G_GNUC_UNUSED,
                      gpointer data G_GNUC_UNUSED)
{
    TsGraphView *self = TS_GRAPH_VIEW(widget);
    const TsGraphBox *box = ts_graph_box(self->graph, ts_design_document_selected(self->document));
    if (box && box->inner_machine) {
        ts_design_document_select(self->document, box->inner_machine);
    }
    return TRUE;
}

static void on_click(GtkWidget *widget, int presses)
{
    if (presses == 2) {
        enter(widget, NULL, NULL);
    }
}

/* Through the states and their arrows, in the order of the file. */
static gboolean step(GtkWidget *widget, GVariant *argument, gpointer data G_GNUC_UNUSED)
{
    TsGraphView *self = TS_GRAPH_VIEW(widget);
    TsCell way = ts_arrow_key_way(argument);
    int id = ts_design_document_selected(self->document);
    const TsXmlNode *machine = ts_shown_machine(self->document);
    for (const TsXmlNode *element;
         (element = ts_design_document_element(self->document, id += way.x + way.y));) {
        TsBrainPart part = ts_brain_part(element);
        const TsXmlNode *state = part == TS_PART_TRANSITION ? element->parent : element;
        if (part != TS_PART_OTHER && state->parent == machine) {
            ts_design_document_select(self->document, id);
            break;
        }
    }
    return TRUE;
}

static gboolean escape(GtkWidget *widget, GVariant *argument G_GNUC_UNUSED,
                       gpointer data G_GNUC_UNUSED)
{
    TsGraphView *self = TS_GRAPH_VIEW(widget);
    if (self->held) {
        cancel(TS_VIEWPORT(self));
    } else {
        ts_design_document_select(self->document, self->machine);
    }
    return TRUE;
}

static void finalize(GObject *object)
{
    TsGraphView *self = TS_GRAPH_VIEW(object);
    ts_graph_free(self->graph);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ts_graph_view_parent_class)->finalize(object);
}

static void ts_graph_view_class_init(TsGraphViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TsViewportClass *viewport_class = TS_VIEWPORT_CLASS(klass);
    viewport_class->roomy = true;
    viewport_class->bounds = bounds;
    viewport_class->frame = frame;
    viewport_class->draw = draw;
    viewport_class->leave = leave;
    viewport_class->cancel = cancel;
    viewport_class->press = press;
    viewport_class->move = move;
    viewport_class->release = release;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    ts_bind_arrow_keys(widget_class, 0, step, 1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Return, 0, enter, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, escape, NULL);
}

static void ts_graph_view_init(TsGraphView *self)
{
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_click), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    ts_named(ts_styled(GTK_WIDGET(self), "stage"), _("Brain graph"));
}

TsGraphView *ts_graph_view_new(TsWorkbench *workbench, TsDesignDocument *document)
{
    TsGraphView *self = g_object_new(ts_graph_view_get_type(), NULL);
    self->workbench = workbench;
    self->document = g_object_ref(document);
    ts_follow(document, follow_document, self);
    rebuild(self);
    return self;
}
