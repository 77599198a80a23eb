#include "editor/ui/brain/graph_view.h"

#include "base/i18n.h"
#include "editor/ui/brain/brain_actions.h"
#include "editor/ui/brain/inks.h"

enum { SNAP = 10, PORT_RADIUS = 7, GRIP_RADIUS = 6, HINT_WIDTH = 400 };

typedef enum Handle { NO_HANDLE, PORT, HEAD, TAIL } Handle;

struct _TsGraphView {
    TsBoard parent;
    Handle handle; /* that is being dragged */
    TsVec travel;  /* of the states that are being dragged, so far */
    guint nudges;  /* the series of the last */
};

G_DEFINE_FINAL_TYPE(TsGraphView, ts_graph_view, TS_TYPE_BOARD)

/* When an undo takes the selection away, it stays where it is. */
static const TsXmlNode *find_subject(TsBoard *board)
{
    int selected = ts_design_document_selected(board->document);
    const TsXmlNode *shown = selected ? NULL : ts_board_element(board, board->subject);
    return shown ? shown : ts_brain_machine_of(ts_board_element(board, selected));
}

static void frame(TsViewport *viewport)
{
    ts_viewport_fit(viewport, 1);
}

TsVec ts_graph_snapped(TsVec at)
{
    return (TsVec){round(at.x / SNAP) * SNAP, round(at.y / SNAP) * SNAP};
}

static TsVec port_of(const TsCard *state)
{
    return (TsVec){state->place.max.x, state->place.min.y + 15};
}

static TsVec grip_of(const TsArrow *arrow, Handle end)
{
    return end == HEAD ? ts_vec_lerp(arrow->points[TS_ARROW_POINTS - 1],
                                     arrow->points[TS_ARROW_POINTS - 2], 0.5)
                       : arrow->points[0];
}

static bool is_near(const TsBoard *board, TsVec handle)
{
    return ts_vec_distance(board->pointer.at, handle) <= PORT_RADIUS + board->pointer.slack;
}

/* The ends of the selected arrow come first, then each state's port, then any arrow's head. */
static Handle handle_at(const TsBoard *board, int *id)
{
    const TsDiagram *graph = board->diagram;
    const TsArrow *arrow = ts_diagram_arrow(graph, ts_design_document_selected(board->document));
    for (Handle end = HEAD; arrow && end <= TAIL; end++) {
        if (is_near(board, grip_of(arrow, end))) {
            *id = graph->cards.items[arrow->label].id;
            return end;
        }
    }
    for (const TsCard *card = graph->cards.items; card < graph->cards.items + graph->cards.count;
         card++) {
        if (card->shape == TS_CARD_STATE && is_near(board, port_of(card))) {
            *id = card->id;
            return PORT;
        }
    }
    arrow = ts_diagram_arrow(graph, *id);
    return arrow && is_near(board, grip_of(arrow, HEAD)) ? HEAD : NO_HANDLE;
}

static bool grab(TsBoard *board)
{
    TsGraphView *self = TS_GRAPH_VIEW(board);
    self->travel = (TsVec){0};
    self->handle = handle_at(board, &board->held);
    if (self->handle) {
        ts_design_document_select(board->document, board->held);
    }
    return self->handle != NO_HANDLE;
}

static void shift_selected(TsBoard *board, TsVec by)
{
    for (size_t i = 0; i < board->diagram->cards.count; i++) {
        TsCard *card = &board->diagram->cards.items[i];
        if (card->shape == TS_CARD_STATE &&
            ts_design_document_is_selected(board->document, card->id)) {
            card->place = ts_box_moved(card->place, by);
        }
    }
    ts_diagram_route(board->diagram);
}

static void drag(TsBoard *board)
{
    TsGraphView *self = TS_GRAPH_VIEW(board);
    const TsCard *held = ts_diagram_card(board->diagram, board->held);
    if (!self->handle && held && held->shape == TS_CARD_LABEL) {
        self->handle = HEAD;
    }
    if (self->handle || !held) {
        return;
    }
    TsVec start = ts_vec_sub(held->place.min, self->travel);
    TsVec to = ts_vec_add(start, ts_vec_sub(board->pointer.at, board->pressed.at));
    TsVec travel = ts_vec_sub(board->pointer.exact ? to : ts_graph_snapped(to), start);
    if (ts_vec_distance(travel, self->travel) > 0) {
        shift_selected(board, ts_vec_sub(travel, self->travel));
        self->travel = travel;
    }
}

void ts_graph_view_nudge(TsBoard *board, TsVec by)
{
    TsGraphView *self = TS_GRAPH_VIEW(board);
    TsDocument *document = TS_DOCUMENT(board->document);
    if (!ts_board_prepare_edit(board)) {
        return;
    }
    if (!self->nudges || !ts_document_ends_with(document, self->nudges)) {
        self->nudges = ts_document_new_series();
    }
    /* Amending takes the last step back, and the board's own diagram with it. */
    shift_selected(board, ts_vec_scale(by, SNAP));
    g_autoptr(TsDiagram) moved = board->diagram;
    board->diagram = NULL;
    ts_board_rebuild(board);
    ts_document_begin(document, _("Move States"));
    ts_document_amend(document, self->nudges);
    ts_brain_place_states(board->document, moved, _("Move States"));
    ts_document_commit(document);
}

/* The state under the pointer on which the dragged end may land, or NULL. */
static const TsCard *landing_of(const TsGraphView *self)
{
    const TsDiagram *graph = self->parent.diagram;
    for (size_t i = graph->cards.count; i-- > 0;) {
        const TsCard *card = &graph->cards.items[i];
        if (card->shape == TS_CARD_STATE && (self->handle == TAIL || card->part == TS_PART_STATE) &&
            ts_box_contains(ts_box_grown(card->place, 4), self->parent.pointer.at)) {
            return card;
        }
    }
    return NULL;
}

static void drop_end(TsGraphView *self)
{
    TsBoard *board = &self->parent;
    const TsCard *landing = landing_of(self);
    int target = landing ? landing->id : 0;
    if (!landing && self->handle == PORT) {
        ts_ask_for_state(board, board->pointer.at, board->held);
    }
    if (!landing || !ts_board_prepare_edit(board)) {
        return;
    }
    g_autofree char *name = g_strdup(ts_xml_get(ts_board_element(board, target), "name"));
    if (self->handle == PORT) {
        ts_brain_connect(board->document, board->held, name);
    } else if (self->handle == HEAD) {
        ts_brain_aim(board->document, board->held, name);
    } else if (ts_board_element(board, board->held)->parent != ts_board_element(board, target)) {
        g_autoptr(GArray) ids = ts_brain_outermost(board->document);
        ts_brain_move(board->document, ids, (TsSpot){target, TS_USUAL});
    }
}

static void drop(TsBoard *board)
{
    TsGraphView *self = TS_GRAPH_VIEW(board);
    if (self->handle == PORT && !board->dragged) {
        ts_board_run(board, "connect");
    } else if (self->handle && board->dragged) {
        drop_end(self);
    } else if (!ts_vec_is_zero(self->travel)) {
        bool may_edit = ts_board_prepare_edit(board);
        ts_board_rebuild(board);
        if (may_edit) {
            shift_selected(board, self->travel);
            ts_brain_place_states(board->document, board->diagram, _("Move States"));
        }
    }
    self->handle = NO_HANDLE;
}

static void draw_handles(const TsBoard *board, cairo_t *cairo, const TsInks *inks)
{
    for (size_t i = 0; i < board->diagram->cards.count; i++) {
        const TsCard *card = &board->diagram->cards.items[i];
        if (card->shape != TS_CARD_STATE) {
            continue;
        }
        if (card->id == board->hovered || board->marks[i].selected) {
            ts_draw_disc(cairo, port_of(card), PORT_RADIUS, inks->accent, inks->card);
            ts_draw_plus(cairo, port_of(card), false, inks->card);
        } else {
            ts_draw_disc(cairo, port_of(card), 3.5, inks->card, inks->line);
        }
    }
    const TsArrow *arrow =
        ts_diagram_arrow(board->diagram, ts_design_document_selected(board->document));
    for (Handle end = HEAD; arrow && end <= TAIL; end++) {
        ts_draw_disc(cairo, grip_of(arrow, end), end == HEAD ? GRIP_RADIUS + 4 : GRIP_RADIUS,
                     end == HEAD ? ts_color_faded(inks->accent, 0.2) : inks->card, inks->accent);
    }
}

static void draw_tether(const TsGraphView *self, cairo_t *cairo, const TsInks *inks)
{
    const TsBoard *board = &self->parent;
    const TsArrow *arrow = ts_diagram_arrow(board->diagram, board->held);
    const TsCard *landing = landing_of(self);
    TsVec fixed = arrow ? grip_of(arrow, self->handle == HEAD ? TAIL : HEAD)
                        : port_of(ts_diagram_card(board->diagram, board->held));
    TsVec points[] = {fixed, fixed};
    points[self->handle != TAIL] = board->pointer.at;
    if (landing) {
        ts_draw_plate(cairo, ts_box_grown(landing->place, 4), 12,
                      ts_color_faded(inks->accent, 0.15), inks->accent, 2);
    }
    ts_ink_arrow(cairo, points, 2, inks->accent, 2.5);
}

static const char *hint(TsBoard *board, const TsCard *card)
{
    const TsXmlNode *machine = ts_board_element(board, board->subject);
    if (!card) {
        return machine && ts_xml_get(machine, "source")
                   ? _("These states are in another file. Press Enter to open it.")
                   : _("Double-click to add a state.");
    }
    if (card->shape == TS_CARD_LABEL) {
        return _("Drag it onto a state to lead it there.");
    }
    return card->nested ? _("Double-click to see the states within. Drag its dot to connect it.")
                        : _("Double-click to see its nodes. Drag its dot to connect it.");
}

static void draw_over(TsBoard *board, cairo_t *cairo)
{
    const TsGraphView *self = TS_GRAPH_VIEW(board);
    if (!board->diagram->cards.count) {
        const char *text = hint(board, NULL);
        TsVec size = ts_typesetter_measure(board->typesetter, TS_FACE_LABEL, text, HINT_WIDTH);
        ts_paint_set_color(cairo, ts_inks()->faint_text);
        ts_typesetter_show(board->typesetter, cairo, TS_FACE_LABEL, text, HINT_WIDTH,
                           ts_vec_scale(size, -0.5));
    }
    draw_handles(board, cairo, ts_inks());
    if (board->dragged && self->handle &&
        (board->gesture == TS_GESTURE_OWN || board->gesture == TS_GESTURE_CARDS)) {
        draw_tether(self, cairo, ts_inks());
    }
}

static const TsCard *step(TsBoard *board, const TsCard *from, TsVec way)
{
    return ts_diagram_neighbour(board->diagram, from, way);
}

static const char *menu(TsBoard *board G_GNUC_UNUSED, const TsCard *card)
{
    if (!card) {
        return "add-state add-any | paste select-all | arrange edit-note | add-variable "
               "add-parameter";
    }
    if (card->shape == TS_CARD_LABEL) {
        return "add-condition add-action aim open-nodes | move-up move-down | breakpoint disable "
               "edit-note | "
               "cut copy duplicate delete";
    }
    return "open-nodes add-machine connect | rename find-usages-of-name set-initial | breakpoint "
           "disable edit-note | cut copy paste duplicate delete";
}

static void ts_graph_view_class_init(TsGraphViewClass *klass)
{
    TsBoardClass *board = &klass->parent_class;
    board->parent.frame = frame;
    board->parent.least_whole_scale = TS_READABLE_SCALE;
    board->find_subject = find_subject;
    board->lay_out = ts_diagram_of_machine;
    board->grab = grab;
    board->drag = drag;
    board->drop = drop;
    board->draw_over = draw_over;
    board->step = step;
    board->menu = menu;
    board->hint = hint;
    board->background_action = "add-state";
}

static void ts_graph_view_init(TsGraphView *self G_GNUC_UNUSED)
{
}

TsBoard *ts_graph_view_new(TsPage *page)
{
    TsBoard *self = ts_board_new(ts_graph_view_get_type(), page, _("Brain graph"));
    ts_board_rebuild(self);
    return self;
}
