#include "editor/ui/brain/board.h"

/* A game has news on every frame, which no eye could follow. */
enum { LIVE_MILLISECONDS = 70, REVEAL_MARGIN = 24 };

G_DEFINE_ABSTRACT_TYPE(TsBoard, ts_board, TS_TYPE_VIEWPORT)

const TsXmlNode *ts_board_element(const TsBoard *self, int id)
{
    return ts_design_document_element(self->document, id);
}

TsCard *ts_board_card_for(const TsBoard *self, int id)
{
    TsCard *card = NULL;
    for (const TsXmlNode *at = ts_board_element(self, id); at && !card; at = at->parent) {
        card = ts_diagram_card(self->diagram, ts_design_document_id(self->document, at));
    }
    return card;
}

static int id_of(const TsBoard *self, const TsXmlNode *element)
{
    return element ? ts_design_document_id(self->document, element) : TS_NO_CARD;
}

void ts_board_rebuild(TsBoard *self)
{
    const TsBoardClass *klass = TS_BOARD_GET_CLASS(self);
    const TsXmlNode *subject = klass->find_subject(self);
    bool is_another = id_of(self, subject) != self->subject;
    self->subject = id_of(self, subject);
    g_clear_pointer(&self->diagram, ts_diagram_free);
    self->diagram = klass->lay_out(self->document, subject, ts_typesetter_ruler(self->typesetter));
    g_free(self->marks);
    self->marks = g_new0(TsMarks, self->diagram->cards.count + 1);
    ts_board_mark_soon(self, 0);
    ts_viewport_refresh(TS_VIEWPORT(self), is_another);
}

void ts_board_reveal_selection(TsBoard *self)
{
    int id = ts_design_document_selected(self->document);
    const TsCard *card = id ? ts_board_card_for(self, id) : NULL;
    if (card) {
        ts_viewport_reveal(TS_VIEWPORT(self), ts_box_grown(card->place, REVEAL_MARGIN));
    }
}

void ts_board_show_selected_states(TsBoard *self, bool and_active)
{
    const double least_scale = and_active ? TS_READABLE_SCALE : 0.375;
    const TsView *view = ts_viewport_view(TS_VIEWPORT(self));
    TsBox box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    ts_board_mark(self);
    for (size_t i = 0; i < self->diagram->cards.count; i++) {
        const TsCard *card = &self->diagram->cards.items[i];
        const TsMarks *marks = &self->marks[i];
        if (card->shape == TS_CARD_STATE &&
            (marks->selected || marks->holds_selection ||
             (and_active && marks->light.kind == TS_LIGHT_ACTIVE))) {
            box = ts_box_union(box, ts_box_grown(card->place, REVEAL_MARGIN));
        }
    }
    if (box.min.x < box.max.x) {
        TsVec size = ts_box_size(box);
        double scale = ts_max(ts_min(view->size.x / size.x, view->size.y / size.y), least_scale);
        if (scale < view->scale) {
            ts_viewport_show(TS_VIEWPORT(self), ts_box_centre(box), scale);
        }
        ts_viewport_reveal(TS_VIEWPORT(self), box);
    }
    ts_board_reveal_selection(self);
}

static void follow_document(TsBoard *self, const TsChange *change)
{
    const TsBoardClass *klass = TS_BOARD_GET_CLASS(self);
    if (change->kind == TS_CHANGE_ELEMENTS) {
        self->gesture = TS_GESTURE_NONE;
        ts_board_rebuild(self);
    } else if (change->kind == TS_CHANGE_SELECTION || change->kind == TS_CHANGE_REVEAL) {
        if (klass->unfolds || id_of(self, klass->find_subject(self)) != self->subject) {
            ts_board_rebuild(self);
        }
        ts_board_reveal_selection(self);
        ts_board_mark_soon(self, 0);
    }
}

static void follow_workbench(TsBoard *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_PROJECT || change->kind == TS_CHANGE_PLAYTEST ||
        change->kind == TS_CHANGE_FAULTS) {
        ts_board_mark_soon(self, 0);
    } else if (change->kind == TS_CHANGE_LIVE) {
        ts_board_mark_soon(self, LIVE_MILLISECONDS);
    }
}

GdkRectangle ts_board_rectangle(TsBoard *self, TsBox box)
{
    TsAffine transform = ts_view_transform(ts_viewport_view(TS_VIEWPORT(self)));
    TsVec min = ts_affine_apply(transform, box.min);
    TsVec size = ts_vec_sub(ts_affine_apply(transform, box.max), min);
    return (GdkRectangle){ts_floor(min.x), ts_floor(min.y), MAX(ts_floor(size.x), 1),
                          MAX(ts_floor(size.y), 1)};
}

TsVec ts_board_spot(TsBoard *self)
{
    TsBox seen = ts_view_box(ts_viewport_view(TS_VIEWPORT(self)));
    bool is_pointed = self->has_pointer && ts_box_contains(seen, self->pointer.at);
    return is_pointed ? self->pointer.at : ts_box_centre(seen);
}

bool ts_board_prepare_edit(TsBoard *self)
{
    return ts_prepare_edit(GTK_WIDGET(self), self->workbench, TS_DOCUMENT(self->document));
}

void ts_board_run(TsBoard *self, const char *action)
{
    const GPtrArray *actions = ts_actions_list(ts_page_actions(self->page));
    for (guint i = 0; i < actions->len; i++) {
        const TsBoundAction *bound = actions->pdata[i];
        if (g_str_equal(bound->action->name, action) && ts_action_run(bound)) {
            return;
        }
    }
}

void ts_board_take_turn(TsBoard *self)
{
    if (self->page && ts_page_viewport(self->page) != TS_VIEWPORT(self)) {
        ts_page_set_viewport(self->page, TS_VIEWPORT(self));
        ts_actions_refresh(ts_page_actions(self->page));
    }
}

/* The pointer may have crossed another board's toolbar since this one got the keyboard. */
static gboolean on_key(TsBoard *self)
{
    ts_board_take_turn(self);
    return FALSE;
}

GtkWidget *ts_board_frame(TsBoard *self, GtkWidget *toolbar)
{
    GtkWidget *frame = ts_page_frame_viewport(self->page, TS_VIEWPORT(self), toolbar);
    GtkEventController *focus = gtk_event_controller_focus_new();
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_object(focus, "enter", G_CALLBACK(ts_board_take_turn), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(motion, "enter", G_CALLBACK(ts_board_take_turn), self,
                            G_CONNECT_SWAPPED);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(frame, keys);
    gtk_widget_add_controller(frame, focus);
    /* Its buttons take no focus, and must be enabled before they are pressed. */
    gtk_widget_add_controller(toolbar, motion);
    return frame;
}

TsBoard *ts_board_in_use(TsPage *page)
{
    TsViewport *viewport = ts_page_viewport(page);
    return G_TYPE_CHECK_INSTANCE_TYPE(viewport, TS_TYPE_BOARD) &&
                   gtk_widget_get_mapped(GTK_WIDGET(viewport))
               ? TS_BOARD(viewport)
               : NULL;
}

static TsBox bounds(TsViewport *viewport)
{
    return TS_BOARD(viewport)->diagram->bounds;
}

/* The card of the selection, or else the active state. */
static bool main_part(TsViewport *viewport, TsBox *box)
{
    const TsBoard *self = TS_BOARD(viewport);
    int id = ts_design_document_selected(self->document);
    const TsCard *card = id ? ts_board_card_for(self, id) : NULL;
    for (size_t i = 0; !card && i < self->diagram->cards.count; i++) {
        const TsCard *each = &self->diagram->cards.items[i];
        bool is_active = self->marks[i].light.kind == TS_LIGHT_ACTIVE;
        card = each->shape == TS_CARD_STATE && is_active ? each : NULL;
    }
    if (card) {
        *box = ts_box_grown(card->place, REVEAL_MARGIN);
    }
    return card != NULL;
}

static gboolean refresh_actions(gpointer page)
{
    ts_actions_refresh(ts_page_actions(page));
    return G_SOURCE_REMOVE;
}

static void announce_sight(const TsBoard *self)
{
    if (self->page) {
        g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh_actions, g_object_ref(self->page),
                        g_object_unref);
    }
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(ts_board_parent_class)->map(widget);
    ts_board_mark_soon(TS_BOARD(widget), 0);
    announce_sight(TS_BOARD(widget));
}

static void dispose(GObject *object)
{
    TsBoard *self = TS_BOARD(object);
    g_clear_handle_id(&self->pending, g_source_remove);
    g_clear_weak_pointer(&self->page);
    ts_board_drop_stand_ins(self);
    G_OBJECT_CLASS(ts_board_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    TsBoard *self = TS_BOARD(object);
    ts_diagram_free(self->diagram);
    ts_typesetter_free(self->typesetter);
    g_free(self->marks);
    g_string_chunk_free(self->mark_texts);
    g_hash_table_unref(self->stand_ins);
    g_object_unref(self->document);
    g_object_unref(self->workbench);
    G_OBJECT_CLASS(ts_board_parent_class)->finalize(object);
}

static void ts_board_class_init(TsBoardClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->map = map;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_TREE);
    klass->parent.roomy = true;
    klass->parent.bounds = bounds;
    klass->parent.main_part = main_part;
    klass->parent.draw = ts_board_draw;
    klass->parent.moved = ts_board_place_stand_ins;
    ts_board_install_input(klass);
    ts_board_install_focus(GTK_WIDGET_CLASS(klass));
}

static void ts_board_init(TsBoard *self)
{
    PangoContext *pango = gtk_widget_get_pango_context(GTK_WIDGET(self));
    self->typesetter = ts_typesetter_new(pango_context_get_font_description(pango));
    self->mark_texts = g_string_chunk_new(1024);
    self->stand_ins = g_hash_table_new(NULL, NULL);
    self->subject = self->held = self->hovered = TS_NO_CARD;
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

gpointer ts_board_new(GType type, TsPage *page, const char *name)
{
    TsBoard *self = g_object_new(type, NULL);
    g_set_weak_pointer(&self->page, page);
    self->workbench = g_object_ref(ts_page_workbench(page));
    self->document = g_object_ref(TS_DESIGN_DOCUMENT(ts_page_document(page)));
    ts_follow(self->document, follow_document, self);
    ts_follow(self->workbench, follow_workbench, self);
    return ts_named(ts_styled(GTK_WIDGET(self), "board"), name);
}
