/* Lays a tree out from left to right. Each subtree has a band of rows to itself, so no two cards
 * can overlap, and beside a leaf there is room for a remark. */
#include "design/brain_file.h"
#include "editor/document/brain_diagram.h"
#include "editor/document/brain_text.h"

enum {
    INDENT = 28, /* leaves room for the sign of the card's part */
    PADDING = 9,
    MARGIN = 4,
    LEAF_WIDTH = 290,
    BRANCH_WIDTH = 98,
    WIDE_BRANCH_WIDTH = 220,
    ROW_GAP = 5,
    GROUP_GAP = 3,
    COLUMN_GAP = 34,
    SHALLOW = 3, /* levels that fit side by side without saving room */
};

typedef struct Builder {
    TsDiagram *diagram;
    TsDesignDocument *document;
    const TsXmlNode *selected;
    bool is_deep;
} Builder;

/* A machine's states are in the graph. */
static bool is_shown(const TsXmlNode *element)
{
    return !ts_brain_is_state(element);
}

static guint count_held(const TsXmlNode *element)
{
    guint count = 0;
    for (const TsXmlNode *child = element->first; child; child = child->next) {
        count += is_shown(child) ? 1 + count_held(child) : 0;
    }
    return count;
}

static int depth_of(const TsXmlNode *element)
{
    int depth = 0;
    for (const TsXmlNode *child = element->first; child; child = child->next) {
        int own = is_shown(child) ? 1 + depth_of(child) : 0;
        depth = MAX(depth, own);
    }
    return depth;
}

static char *heading_of(const TsXmlNode *element)
{
    if (ts_brain_part(element) != TS_PART_TRANSITION) {
        return ts_brain_title(element);
    }
    g_autofree char *target = ts_brain_target(element);
    return g_strdup_printf(_("go to %s"), target);
}

static void write_card(const Builder *builder, TsCard *card, const TsXmlNode *element)
{
    TsDiagram *diagram = builder->diagram;
    bool is_root = card->parent < 0;
    double branch_width = builder->is_deep && !is_root ? BRANCH_WIDTH : WIDE_BRANCH_WIDTH;
    double width = card->held ? branch_width : LEAF_WIDTH;
    TsFace face = is_root ? TS_FACE_NAME : card->held ? TS_FACE_BRANCH : TS_FACE_SENTENCE;
    TsVec at = {is_root ? PADDING + 3 : INDENT, is_root ? MARGIN + 2 : MARGIN};
    g_autofree char *title = heading_of(element);
    g_autofree char *details = ts_brain_details(element);
    TsVec end = ts_card_write(diagram, card, face, title, at, width);
    TsVec size = diagram->ruler.measure(diagram->ruler.data, TS_FACE_DETAIL, details, width);
    bool fits_beside = !card->held && end.x + size.x <= at.x + width;
    if (*details) {
        TsVec start = fits_beside ? (TsVec){end.x + 7, end.y - size.y} : (TsVec){at.x, end.y};
        TsVec far = ts_card_write(diagram, card, TS_FACE_DETAIL, details, start, width);
        end = (TsVec){ts_max(end.x, far.x), far.y};
    }
    TsVec far = ts_card_write(diagram, card, TS_FACE_NOTE, ts_xml_get(element, "note"),
                              (TsVec){at.x, end.y}, width);
    card->place.max =
        (TsVec){ceil(ts_max(end.x, far.x)) + PADDING + (card->held ? 4 : 0), ceil(far.y) + at.y};
}

static void shift_down(TsDiagram *diagram, size_t first, double by)
{
    for (size_t i = first; i < diagram->cards.count; i++) {
        diagram->cards.items[i].place = ts_box_moved(diagram->cards.items[i].place, (TsVec){0, by});
    }
}

/* Lays a subtree out below and to the right of `corner`, and returns where its band ends. */
static double add_subtree(Builder *builder, const TsXmlNode *element, int parent, TsVec corner)
{
    TsDiagram *diagram = builder->diagram;
    TsCard card = ts_card_for(builder->document, element, TS_CARD_NODE);
    card.parent = parent;
    card.held = count_held(element);
    card.collapsed = card.held && parent >= 0 && ts_brain_is_collapsed(element) &&
                     !ts_brain_is_within(builder->selected->parent, element);
    write_card(builder, &card, element);
    ts_card_move_to(&card, corner);
    size_t index = diagram->cards.count;
    ts_array_push(&diagram->cards, card);
    if (!card.held || card.collapsed) {
        return card.place.max.y;
    }
    /* The root of a deep tree stands above its children, which saves a column. */
    bool is_above = builder->is_deep && parent < 0;
    TsVec next = {(is_above ? corner.x : card.place.max.x) + COLUMN_GAP,
                  is_above ? card.place.max.y + 2 * ROW_GAP : corner.y + GROUP_GAP};
    size_t last = index + 1;
    for (const TsXmlNode *child = element->first; child; child = child->next) {
        if (is_shown(child)) {
            last = diagram->cards.count;
            next.y = add_subtree(builder, child, (int)index, next) + ROW_GAP;
        }
    }
    if (is_above) {
        return next.y;
    }
    TsCard *cards = diagram->cards.items;
    double middle =
        (ts_box_centre(cards[index + 1].place).y + ts_box_centre(cards[last].place).y) / 2;
    double top = middle - ts_box_size(card.place).y / 2;
    double lack = ts_max(corner.y - top, 0);
    shift_down(diagram, index + 1, lack);
    ts_card_move_to(&cards[index], (TsVec){corner.x, top + lack});
    return ts_max(next.y - ROW_GAP + GROUP_GAP + lack, cards[index].place.max.y);
}

TsDiagram *ts_diagram_of_tree(TsDesignDocument *document, const TsXmlNode *root, TsRuler ruler)
{
    Builder builder = {ts_diagram_new(ruler), document,
                       ts_design_document_element(document, ts_design_document_selected(document))};
    TsDiagram *diagram = builder.diagram;
    if (root) {
        builder.is_deep = depth_of(root) > SHALLOW;
        add_subtree(&builder, root, -1, (TsVec){0});
    }
    for (size_t i = 0; i < diagram->cards.count; i++) {
        diagram->bounds = ts_box_union(diagram->bounds, diagram->cards.items[i].place);
    }
    return diagram;
}
