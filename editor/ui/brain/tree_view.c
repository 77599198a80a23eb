#include "editor/ui/brain/tree_view.h"

#include "base/i18n.h"
#include "editor/ui/brain/inks.h"

enum { MARGIN = 20, GHOST_WIDTH = 200, REMARK_ROOM = 190 };

static const double SMALLEST_FIRST_SCALE = 0.6;

/* Where what is dragged would go. */
typedef struct Landing {
    bool is_found;
    TsSpot spot;
    TsVec at; /* the start of the line that shows it */
} Landing;

struct _TsTreeView {
    TsBoard parent;
    int root;
    char *offered; /* from the palette */
    Landing landing;
};

G_DEFINE_FINAL_TYPE(TsTreeView, ts_tree_view, TS_TYPE_BOARD)

static const TsXmlNode *find_subject(TsBoard *board)
{
    int root = TS_TREE_VIEW(board)->root;
    if (root != TS_FOLLOW_SELECTION) {
        return ts_board_element(board, root);
    }
    int selected = ts_design_document_selected(board->document);
    const TsXmlNode *shown = selected ? NULL : ts_board_element(board, board->subject);
    return shown ? shown : ts_brain_owner(ts_board_element(board, selected));
}

/* From the top left, with room for remarks, and no smaller than can be read. */
static void frame(TsViewport *viewport)
{
    TsBoard *board = TS_BOARD(viewport);
    double roomy =
        ts_viewport_view(viewport)->size.x / (board->diagram->bounds.max.x + REMARK_ROOM);
    double scale = ts_min(ts_viewport_fitting_scale(viewport), ts_max(roomy, 0.85));
    scale = ts_clamp(scale, SMALLEST_FIRST_SCALE, 1);
    TsVec seen = ts_vec_scale(ts_viewport_view(viewport)->size, 1 / scale);
    TsBox bounds = ts_box_grown(board->diagram->bounds, MARGIN);
    TsVec centre = ts_vec_along(bounds.min, seen, 0.5);
    const TsCard *card = ts_board_card_for(board, ts_design_document_selected(board->document));
    if (card && ts_box_size(bounds).y > seen.y) {
        centre.y = ts_clamp(ts_box_centre(card->place).y, centre.y, bounds.max.y - seen.y / 2);
    }
    ts_viewport_show(viewport, centre, scale);
}

static TsVec knob_of(const TsCard *card)
{
    return (TsVec){card->place.max.x + 6, ts_box_centre(card->place).y};
}

static bool has_knob(const TsCard *card)
{
    return card->held && card->parent >= 0;
}

static bool grab(TsBoard *board)
{
    TS_TREE_VIEW(board)->landing.is_found = false;
    for (size_t i = 0; i < board->diagram->cards.count; i++) {
        const TsCard *card = &board->diagram->cards.items[i];
        if (has_knob(card) && ts_vec_distance(knob_of(card), board->pointer.at) <= TS_FOLD_RADIUS) {
            board->held = card->id;
            return true;
        }
    }
    return false;
}

static bool takes(const TsTreeView *self, const TsCard *card)
{
    const TsBoard *board = &self->parent;
    if (self->offered) {
        return ts_brain_may_hold(ts_board_element(board, card->id), &(TsXmlNode){self->offered});
    }
    g_autoptr(GArray) ids = ts_brain_outermost(board->document);
    return ts_brain_may_move(board->document, ids, card->id);
}

static double distance_to(TsBox box, TsVec at)
{
    TsVec nearest = {ts_clamp(at.x, box.min.x, box.max.x), ts_clamp(at.y, box.min.y, box.max.y)};
    return hypot((at.x - nearest.x) / 4, at.y - nearest.y);
}

static Landing landing_beside(const TsBoard *board, const TsCard *card, bool after)
{
    const TsXmlNode *next = ts_board_element(board, card->id)->next;
    int following = next ? ts_design_document_id(board->document, next) : TS_LAST;
    return (Landing){true,
                     {board->diagram->cards.items[card->parent].id, after ? following : card->id},
                     {card->place.min.x, after ? card->place.max.y + 3 : card->place.min.y - 3}};
}

/* On the middle of a card or to its right is into it, and on its edges is beside it. */
static Landing find_landing(const TsTreeView *self, TsVec at)
{
    const TsDiagram *tree = self->parent.diagram;
    const TsCard *card = tree->cards.items;
    for (size_t i = 1; i < tree->cards.count; i++) {
        const TsCard *other = &tree->cards.items[i];
        card = distance_to(other->place, at) < distance_to(card->place, at) ? other : card;
    }
    if (!tree->cards.count) {
        return (Landing){0};
    }
    double below = at.y - ts_box_centre(card->place).y;
    bool may_be_beside = card->parent >= 0 && takes(self, &tree->cards.items[card->parent]);
    bool aims_within = fabs(below) < ts_box_size(card->place).y * 0.3 || at.x > card->place.max.x;
    if ((aims_within || !may_be_beside) && takes(self, card)) {
        return (Landing){true, {card->id, TS_USUAL}};
    }
    return may_be_beside ? landing_beside(&self->parent, card, below > 0) : (Landing){0};
}

static void drag(TsBoard *board)
{
    TsTreeView *self = TS_TREE_VIEW(board);
    if (board->gesture == TS_GESTURE_CARDS) {
        self->landing = find_landing(self, board->pointer.at);
    }
}

static void drop(TsBoard *board)
{
    TsTreeView *self = TS_TREE_VIEW(board);
    if (board->gesture == TS_GESTURE_OWN) {
        bool is_collapsed = ts_diagram_card(board->diagram, board->held)->collapsed;
        ts_design_document_select(board->document, board->held);
        if (is_collapsed == ts_diagram_card(board->diagram, board->held)->collapsed) {
            ts_board_run(board, "collapse");
        }
    } else if (self->landing.is_found && ts_board_prepare_edit(board)) {
        g_autoptr(GArray) ids = ts_brain_outermost(board->document);
        ts_brain_move(board->document, ids, self->landing.spot);
    }
}

void ts_tree_view_offer(TsTreeView *self, const char *name, TsVec at)
{
    const TsView *view = ts_viewport_view(TS_VIEWPORT(self));
    bool is_over = name && ts_box_contains((TsBox){.max = view->size}, at);
    g_free(self->offered);
    self->offered = is_over ? g_strdup(name) : NULL;
    self->parent.pointer.at = ts_view_to_map(view, at);
    self->landing = is_over ? find_landing(self, self->parent.pointer.at) : (Landing){0};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ts_tree_view_accept(TsTreeView *self)
{
    if (self->offered && self->landing.is_found && ts_board_prepare_edit(&self->parent)) {
        ts_brain_add(self->parent.document, self->landing.spot, self->offered);
        gtk_widget_grab_focus(GTK_WIDGET(self));
    }
    ts_tree_view_offer(self, NULL, (TsVec){0});
}

static void draw_landing(const TsTreeView *self, cairo_t *cairo, const TsInks *inks)
{
    const TsCard *parent = ts_diagram_card(self->parent.diagram, self->landing.spot.parent);
    TsVec at = self->landing.at;
    bool is_within = self->landing.spot.before == TS_USUAL;
    ts_draw_plate(cairo, ts_box_grown(parent->place, 3), 9,
                  is_within ? ts_color_faded(inks->accent, 0.2) : 0, inks->accent,
                  is_within ? 2.5 : 1);
    if (!is_within) {
        ts_draw_plate(cairo, (TsBox){{at.x - 8, at.y - 1.5}, {at.x + 130, at.y + 1.5}}, 1.5,
                      inks->accent, 0, 0);
        ts_draw_disc(cairo, (TsVec){at.x - 10, at.y}, 4, inks->card, inks->accent);
    }
}

static void draw_ghost(const TsTreeView *self, cairo_t *cairo, const char *text, TsBrainPart part)
{
    const TsInks *inks = ts_inks();
    TsTypesetter *typesetter = self->parent.typesetter;
    TsVec at = ts_vec_add(self->parent.pointer.at, (TsVec){14, 12});
    TsVec size = ts_typesetter_measure(typesetter, TS_FACE_SENTENCE, text, GHOST_WIDTH);
    TsBox place = {at, {at.x + size.x + 37, at.y + size.y + 10}};
    ts_draw_plate(cairo, place, 6, ts_color_faded(inks->card, 0.9),
                  self->landing.is_found ? inks->accent : inks->bad, 1.5);
    ts_draw_sign(cairo, part, (TsVec){at.x + 15, ts_box_centre(place).y}, 5.2);
    ts_paint_set_color(cairo, self->landing.is_found ? inks->text : inks->bad);
    ts_typesetter_show(typesetter, cairo, TS_FACE_SENTENCE, text, GHOST_WIDTH,
                       (TsVec){at.x + 28, at.y + 5});
}

static void draw_over(TsBoard *board, cairo_t *cairo)
{
    const TsTreeView *self = TS_TREE_VIEW(board);
    const TsInks *inks = ts_inks();
    const TsCard *cards = board->diagram->cards.items;
    for (const TsCard *card = cards; card < cards + board->diagram->cards.count; card++) {
        if (has_knob(card) && !card->collapsed) {
            ts_draw_disc(cairo, knob_of(card), 5.5, inks->card, inks->border);
            ts_draw_plus(cairo, knob_of(card), true, inks->line);
        }
    }
    if (board->diagram->cards.count == 1) {
        ts_paint_set_color(cairo, inks->faint_text);
        ts_typesetter_show(board->typesetter, cairo, TS_FACE_NOTE,
                           _("Drag a node here from the palette, or press A."), 2 * GHOST_WIDTH,
                           (TsVec){cards->place.max.x + MARGIN, cards->place.min.y + 9});
    }
    const TsCard *held = board->gesture == TS_GESTURE_CARDS && board->dragged
                             ? ts_diagram_card(board->diagram, board->held)
                             : NULL;
    if ((held || self->offered) && self->landing.is_found) {
        draw_landing(self, cairo, inks);
    }
    if (self->offered) {
        draw_ghost(self, cairo, self->offered, ts_brain_part_named(self->offered));
    } else if (held && held->line_count) {
        draw_ghost(self, cairo, held->lines[0].text, held->part);
    }
}

/* Up and down go to a sibling, or else to the nearest card that way. */
static const TsCard *step(TsBoard *board, const TsCard *from, TsVec way)
{
    const TsCard *cards = board->diagram->cards.items;
    const TsCard *end = cards + board->diagram->cards.count;
    if (way.x != 0) {
        bool has_child = from + 1 < end && from[1].parent == from - cards;
        return way.x > 0 ? (has_child ? from + 1 : NULL)
                         : (from->parent >= 0 ? &cards[from->parent] : NULL);
    }
    ptrdiff_t stride = way.y > 0 ? 1 : -1;
    for (const TsCard *card = from + stride; from != cards && card > cards && card < end;
         card += stride) {
        if (card->parent == from->parent) {
            return card;
        }
    }
    return ts_diagram_neighbour(board->diagram, from, way);
}

static const char *menu(TsBoard *board G_GNUC_UNUSED, const TsCard *card)
{
    if (!card || card->parent < 0) {
        return "add-node | paste select-all | breakpoint edit-note";
    }
    return "add-node wrap extract open-within | breakpoint disable collapse edit-note | cut copy "
           "paste duplicate delete";
}

static const char *hint(TsBoard *board G_GNUC_UNUSED, const TsCard *card)
{
    return card && card->parent >= 0 ? _("Drag it onto or between other nodes to move it.")
                                     : _("Drag a node here from the palette, or press A.");
}

static void finalize(GObject *object)
{
    g_free(TS_TREE_VIEW(object)->offered);
    G_OBJECT_CLASS(ts_tree_view_parent_class)->finalize(object);
}

static void ts_tree_view_class_init(TsTreeViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TsBoardClass *board = &klass->parent_class;
    board->parent.frame = frame;
    board->find_subject = find_subject;
    board->lay_out = ts_diagram_of_tree;
    board->unfolds = true;
    board->grab = grab;
    board->drag = drag;
    board->drop = drop;
    board->draw_over = draw_over;
    board->step = step;
    board->menu = menu;
    board->hint = hint;
    board->background_action = "add-node";
}

static void ts_tree_view_init(TsTreeView *self G_GNUC_UNUSED)
{
}

void ts_tree_view_set_root(TsTreeView *self, int root)
{
    self->root = root;
    ts_board_rebuild(&self->parent);
}

TsBoard *ts_tree_view_new(TsPage *page, int root)
{
    TsTreeView *self = ts_board_new(ts_tree_view_get_type(), page, _("Behaviour tree"));
    ts_tree_view_set_root(self, root);
    return &self->parent;
}
