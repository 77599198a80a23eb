/* Selects cards by mouse and keys, and hands drags to the subclass. */
#include "editor/document/brain_text.h"
#include "editor/ui/brain/board.h"

static const TsCard *card_at(const TsBoard *self, TsPointer pointer)
{
    return ts_diagram_pick(self->diagram, pointer.at, 2 * pointer.slack);
}

void ts_board_tell_status(TsBoard *self)
{
    const TsCard *card = ts_diagram_card(self->diagram, self->hovered);
    const char *hint = TS_BOARD_GET_CLASS(self)->hint(self, card);
    g_autofree char *title = card ? ts_brain_title(ts_board_element(self, card->id)) : NULL;
    g_autofree char *marks = card ? ts_board_describe(self, card) : NULL;
    g_autofree char *status =
        card ? g_strconcat(title, *marks ? " · " : "", marks, " · ", hint, NULL) : g_strdup(hint);
    ts_page_tell(GTK_WIDGET(self), status);
}

/* Those of the selected ids that have a card here. */
static GArray *selected_cards(const TsBoard *self, int except)
{
    const GArray *selection = ts_design_document_selection(self->document);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < selection->len; i++) {
        int id = g_array_index(selection, int, i);
        if (id != except && id != self->subject && ts_diagram_card(self->diagram, id)) {
            g_array_append_val(ids, id);
        }
    }
    return ids;
}

/* With none, the selection falls to the subject, so that the board stays where it is. */
static void select_ids(const TsBoard *self, const GArray *ids)
{
    if (ids->len) {
        ts_design_document_select_all(self->document, &g_array_index(ids, int, 0), ids->len);
    } else {
        ts_design_document_select(self->document, MAX(self->subject, 0));
    }
}

static void join_selection(const TsBoard *self, int id, bool on)
{
    g_autoptr(GArray) ids = selected_cards(self, id);
    if (on) {
        g_array_append_val(ids, id);
    }
    select_ids(self, ids);
}

static void press(TsViewport *viewport, TsPointer pointer)
{
    TsBoard *self = TS_BOARD(viewport);
    const TsCard *card = card_at(self, pointer);
    bool joins = pointer.extend || pointer.exact;
    int id = self->held = card ? card->id : TS_NO_CARD;
    ts_board_take_turn(self);
    self->pressed = self->pointer = pointer;
    self->dragged = false;
    if (!pointer.secondary && TS_BOARD_GET_CLASS(self)->grab(self)) {
        self->gesture = TS_GESTURE_OWN;
        return;
    }
    bool is_selected = ts_design_document_is_selected(self->document, id);
    if (card && (joins || is_selected)) {
        join_selection(self, id, !joins || !is_selected || pointer.secondary);
    } else if (card || pointer.secondary) {
        ts_design_document_select(self->document, card ? id : MAX(self->subject, 0));
    }
    self->gesture = pointer.secondary         ? TS_GESTURE_MENU
                    : pointer.again && !joins ? TS_GESTURE_OPEN
                    : id == TS_NO_CARD        ? TS_GESTURE_BAND
                    : joins                   ? TS_GESTURE_NONE
                                              : TS_GESTURE_CARDS;
}

static void move(TsViewport *viewport, TsPointer pointer)
{
    TsBoard *self = TS_BOARD(viewport);
    const TsCard *card = card_at(self, pointer);
    int hovered = card ? card->id : TS_NO_CARD;
    self->pointer = pointer;
    self->has_pointer = true;
    self->dragged |=
        self->gesture && ts_vec_distance(pointer.at, self->pressed.at) > 1.5 * pointer.slack;
    if (self->dragged && self->gesture == TS_GESTURE_OPEN) {
        self->gesture = self->held == TS_NO_CARD ? TS_GESTURE_BAND : TS_GESTURE_CARDS;
    }
    if (self->dragged && (self->gesture == TS_GESTURE_CARDS || self->gesture == TS_GESTURE_OWN)) {
        TS_BOARD_GET_CLASS(self)->drag(self);
    }
    if (self->gesture || hovered != self->hovered) {
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    self->hovered = hovered;
    ts_board_tell_status(self);
}

TsBox ts_board_band(const TsBoard *self)
{
    return ts_box_including((TsBox){self->pressed.at, self->pressed.at}, self->pointer.at);
}

/* States bring their own arrows, so a band that has any leaves other states' arrows alone. */
bool ts_board_band_takes(const TsBoard *self, const TsCard *card)
{
    TsBox band = ts_board_band(self);
    bool takes = self->dragged && card->id != TS_NO_CARD && card->id != self->subject &&
                 ts_box_touches(card->place, band);
    for (size_t i = 0; takes && card->shape == TS_CARD_LABEL && i < self->diagram->cards.count;
         i++) {
        const TsCard *other = &self->diagram->cards.items[i];
        takes = other->shape != TS_CARD_STATE || !ts_box_touches(other->place, band);
    }
    return takes;
}

static void select_band(TsBoard *self)
{
    g_autoptr(GArray) ids = selected_cards(self, TS_NO_CARD);
    g_array_set_size(ids, self->pressed.extend || self->pressed.exact ? ids->len : 0);
    for (size_t i = 0; i < self->diagram->cards.count; i++) {
        const TsCard *card = &self->diagram->cards.items[i];
        if (ts_board_band_takes(self, card)) {
            g_array_append_val(ids, card->id);
        }
    }
    select_ids(self, ids);
}

static void pop_up_menu(TsBoard *self, const TsCard *card, TsVec at)
{
    GdkRectangle place = ts_board_rectangle(self, (TsBox){at, at});
    ts_actions_pop_up(ts_page_actions(self->page), TS_BOARD_GET_CLASS(self)->menu(self, card),
                      GTK_WIDGET(self), place.x, place.y);
}

static void release(TsViewport *viewport)
{
    TsBoard *self = TS_BOARD(viewport);
    const TsBoardClass *klass = TS_BOARD_GET_CLASS(self);
    const TsCard *card = ts_diagram_card(self->diagram, self->held);
    if (self->gesture == TS_GESTURE_OWN || (self->gesture == TS_GESTURE_CARDS && self->dragged)) {
        klass->drop(self);
    } else if (self->gesture == TS_GESTURE_CARDS) {
        ts_design_document_select(self->document, self->held);
    } else if (self->gesture == TS_GESTURE_BAND) {
        select_band(self);
    } else if (self->gesture == TS_GESTURE_MENU) {
        pop_up_menu(self, card, self->pointer.at);
    } else if (self->gesture == TS_GESTURE_OPEN) {
        ts_board_run(self, card ? "open-within" : klass->background_action);
    }
    self->gesture = TS_GESTURE_NONE;
    self->dragged = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void cancel(TsViewport *viewport)
{
    TsBoard *self = TS_BOARD(viewport);
    if (self->gesture) {
        self->gesture = TS_GESTURE_NONE;
        ts_board_rebuild(self);
    }
}

static void leave(TsViewport *viewport)
{
    TsBoard *self = TS_BOARD(viewport);
    self->hovered = TS_NO_CARD;
    self->has_pointer = false;
    ts_board_tell_status(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* With nothing selected, it starts at the initial state or at the root. */
static const TsCard *first_card(const TsDiagram *diagram)
{
    const TsCard *first = NULL;
    for (size_t i = 0; i < diagram->cards.count; i++) {
        const TsCard *card = &diagram->cards.items[i];
        first = card->initial || (!first && card->id != TS_NO_CARD) ? card : first;
    }
    return first;
}

/* Shift makes the way twice as long. */
static gboolean step(GtkWidget *widget, GVariant *argument, gpointer data G_GNUC_UNUSED)
{
    TsBoard *self = TS_BOARD(widget);
    TsCell way = ts_arrow_key_way(argument);
    const TsCard *from = ts_board_card_for(self, ts_design_document_selected(self->document));
    const TsCard *to =
        from ? TS_BOARD_GET_CLASS(self)->step(self, from, ts_vec_unit((TsVec){way.x, way.y}))
             : first_card(self->diagram);
    self->has_pointer = false;
    if (to && abs(way.x + way.y) > 1) {
        join_selection(self, to->id, true);
    } else if (to) {
        ts_design_document_select(self->document, to->id);
    }
    return TRUE;
}

static gboolean open_card(GtkWidget *widget, GVariant *argument G_GNUC_UNUSED,
                          gpointer data G_GNUC_UNUSED)
{
    ts_board_run(TS_BOARD(widget), "open-within");
    return TRUE;
}

static gboolean show_menu(GtkWidget *widget, GVariant *argument G_GNUC_UNUSED,
                          gpointer data G_GNUC_UNUSED)
{
    TsBoard *self = TS_BOARD(widget);
    const TsCard *card = ts_board_card_for(self, ts_design_document_selected(self->document));
    pop_up_menu(self, card, card ? ts_box_centre(card->place) : ts_board_spot(self));
    return TRUE;
}

/* Abandons a drag, or else selects nothing, or else goes one level out. */
static gboolean escape(GtkWidget *widget, GVariant *argument G_GNUC_UNUSED,
                       gpointer data G_GNUC_UNUSED)
{
    TsBoard *self = TS_BOARD(widget);
    int selected = ts_design_document_selected(self->document);
    if (self->gesture) {
        cancel(TS_VIEWPORT(self));
    } else if (selected && selected != self->subject) {
        ts_design_document_select(self->document, MAX(self->subject, 0));
    } else {
        ts_board_run(self, "go-out");
    }
    return TRUE;
}

void ts_board_install_input(TsBoardClass *klass)
{
    klass->parent.press = press;
    klass->parent.move = move;
    klass->parent.release = release;
    klass->parent.cancel = cancel;
    klass->parent.leave = leave;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    ts_bind_arrow_keys(widget_class, 0, step, 1);
    ts_bind_arrow_keys(widget_class, GDK_SHIFT_MASK, step, 2);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Return, 0, open_card, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, escape, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Menu, 0, show_menu, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, show_menu, NULL);
}
