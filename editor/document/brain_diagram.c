#include "editor/document/brain_diagram.h"

#include "design/brain_file.h"

TsDiagram *ts_diagram_new(TsRuler ruler)
{
    TsDiagram *diagram = g_new0(TsDiagram, 1);
    diagram->ruler = ruler;
    return diagram;
}

void ts_diagram_free(TsDiagram *diagram)
{
    ts_array_free(&diagram->cards);
    ts_array_free(&diagram->arrows);
    ts_arena_free(&diagram->arena);
    g_free(diagram);
}

static int priority_of(const TsXmlNode *transition)
{
    int priority = 0;
    int count = 0;
    for (const TsXmlNode *other = transition->parent->first; other; other = other->next) {
        count += ts_brain_part(other) == TS_PART_TRANSITION;
        priority = other == transition ? count : priority;
    }
    return count > 1 ? priority : 0;
}

TsCard ts_card_for(TsDesignDocument *document, const TsXmlNode *element, TsCardShape shape)
{
    TsCard card = {ts_design_document_id(document, element), shape, ts_brain_part(element),
                   .parent = -1};
    card.priority = card.part == TS_PART_TRANSITION ? priority_of(element) : 0;
    for (const TsXmlNode *outer = element; outer; outer = outer->parent) {
        card.disabled |= !ts_brain_is_enabled(outer);
    }
    return card;
}

TsVec ts_card_write(TsDiagram *diagram, TsCard *card, TsFace face, const char *text, TsVec at,
                    double width)
{
    if (!text || !*text || card->line_count == TS_CARD_LINES) {
        return at;
    }
    TsVec end = ts_vec_add(at, diagram->ruler.measure(diagram->ruler.data, face, text, width));
    card->lines[card->line_count++] = (TsLettering){
        face, ts_arena_strdup(&diagram->arena, text), width, {at, end}, TS_PART_UNKNOWN};
    return end;
}

void ts_card_move_to(TsCard *card, TsVec corner)
{
    card->place = (TsBox){corner, ts_vec_add(corner, ts_box_size(card->place))};
}

double ts_box_overlap(TsBox a, TsBox b)
{
    return ts_max(ts_min(a.max.x, b.max.x) - ts_max(a.min.x, b.min.x), 0) *
           ts_max(ts_min(a.max.y, b.max.y) - ts_max(a.min.y, b.min.y), 0);
}

TsCard *ts_diagram_card(const TsDiagram *diagram, int id)
{
    for (size_t i = 0; id >= 0 && i < diagram->cards.count; i++) {
        if (diagram->cards.items[i].id == id) {
            return &diagram->cards.items[i];
        }
    }
    return NULL;
}

const TsArrow *ts_diagram_arrow(const TsDiagram *diagram, int id)
{
    for (size_t i = 0; i < diagram->arrows.count; i++) {
        if (diagram->cards.items[diagram->arrows.items[i].label].id == id) {
            return &diagram->arrows.items[i];
        }
    }
    return NULL;
}

const TsCard *ts_diagram_pick(const TsDiagram *diagram, TsVec at, double slack)
{
    const TsCard *cards = diagram->cards.items;
    for (size_t i = diagram->cards.count; i-- > 0;) {
        if (cards[i].id >= 0 && ts_box_contains(cards[i].place, at)) {
            return &cards[i];
        }
    }
    const TsCard *nearest = NULL;
    for (size_t i = 0; i < diagram->arrows.count; i++) {
        const TsArrow *arrow = &diagram->arrows.items[i];
        if (ts_box_contains(cards[arrow->to].place, at)) {
            return &cards[arrow->label];
        }
        for (size_t j = 1; j < TS_ARROW_POINTS; j++) {
            double distance = ts_distance_to_segment(at, arrow->points[j - 1], arrow->points[j]);
            nearest = distance < slack ? &cards[arrow->label] : nearest;
            slack = ts_min(slack, distance);
        }
    }
    return nearest;
}

const TsCard *ts_diagram_neighbour(const TsDiagram *diagram, const TsCard *card, TsVec way)
{
    const TsCard *best = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < diagram->cards.count; i++) {
        const TsCard *other = &diagram->cards.items[i];
        TsVec step = ts_vec_sub(ts_box_centre(other->place), ts_box_centre(card->place));
        double ahead = ts_vec_dot(step, way);
        double cost = ahead + 2.5 * fabs(ts_vec_cross(step, way));
        if (other->id >= 0 && ahead > 1 && cost < least) {
            least = cost;
            best = other;
        }
    }
    return best;
}

static bool has_room(const TsDiagram *diagram, TsVec corner, TsVec spread)
{
    TsBox room = {{corner.x - 110, corner.y - 60},
                  {corner.x + spread.x + TS_STATE_WIDTH + 110, corner.y + spread.y + 140}};
    for (size_t i = 0; i < diagram->cards.count; i++) {
        const TsCard *card = &diagram->cards.items[i];
        if (card->shape == TS_CARD_STATE && ts_box_touches(room, card->place)) {
            return false;
        }
    }
    return true;
}

TsVec ts_diagram_free_room(const TsDiagram *diagram, TsVec wanted, TsVec spread)
{
    static const TsVec WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {1, 1}, {-1, 1}, {0, -1}};
    for (int reach = 0;; reach++) {
        for (size_t i = 0; i < TS_COUNT(WAYS); i++) {
            TsVec at = {wanted.x + WAYS[i].x * 150 * reach, wanted.y + WAYS[i].y * 90 * reach};
            if (has_room(diagram, at, spread)) {
                return at;
            }
        }
    }
}

TsVec ts_diagram_free_spot(const TsDiagram *diagram, TsVec wanted)
{
    return ts_diagram_free_room(diagram, wanted, (TsVec){0});
}
