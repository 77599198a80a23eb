/* Makes the cards and arrows of a machine. */
#include "base/text.h"
#include "design/brain_file.h"
#include "editor/document/brain_diagram.h"
#include "editor/document/brain_text.h"

enum {
    PADDING = 10,
    HEADER = 30,
    BULLET = 11,
    MOST_SUMMARY = 3,
    LABEL_WIDTH = 120,
    NOTE_WIDTH = 420,
    /* The grid on which states without a place are put. */
    FIRST_SLOT = 40,
    SLOT_WIDTH = 320,
    SLOT_HEIGHT = 190,
    SLOT_COLUMNS = 3,
};

static void gather_leaves(const TsXmlNode *parent, GPtrArray *leaves)
{
    for (TsXmlNode *child = parent->first; child; child = child->next) {
        TsBrainPart part = ts_brain_part(child);
        if (!ts_brain_is_enabled(child) || part == TS_PART_TRANSITION) {
            continue;
        }
        if (part == TS_PART_MACHINE) {
            g_ptr_array_insert(leaves, 0, child);
        } else if (child->first && !ts_xml_get(child, "source")) {
            gather_leaves(child, leaves);
        } else if (ts_part_is_node(part)) {
            g_ptr_array_add(leaves, child);
        }
    }
}

/* Writes a line for each of the first things that a state does, and returns where they end. */
static double summarise(TsDiagram *diagram, TsCard *card, const TsXmlNode *state, double y)
{
    g_autoptr(GPtrArray) leaves = g_ptr_array_new();
    gather_leaves(state, leaves);
    guint shown = leaves->len > MOST_SUMMARY ? MOST_SUMMARY - 1 : leaves->len;
    guint rest = leaves->len - shown;
    for (guint i = 0; i < shown + (rest > 0); i++) {
        g_autofree char *text =
            i < shown ? ts_brain_title(leaves->pdata[i])
                      : g_strdup_printf(ts_ngettext("and %u more", "and %u more", rest), rest);
        y = ts_card_write(diagram, card, TS_FACE_REMARK, text, (TsVec){PADDING + BULLET, y},
                          TS_STATE_WIDTH - PADDING - BULLET - 5)
                .y;
        if (i < shown) {
            card->lines[card->line_count - 1].part = ts_brain_part(leaves->pdata[i]);
        }
    }
    return y;
}

static bool is_initial(const TsXmlNode *state)
{
    const char *initial = ts_xml_get(state->parent, "initial");
    if (initial && *initial) {
        return ts_equal(initial, ts_xml_get(state, "name"));
    }
    const TsXmlNode *first = state->parent->first;
    while (first && (ts_brain_part(first) != TS_PART_STATE || !ts_brain_is_enabled(first))) {
        first = first->next;
    }
    return first == state;
}

static void add_state(TsDiagram *diagram, TsDesignDocument *document, const TsXmlNode *state)
{
    const double width = TS_STATE_WIDTH - 2 * PADDING;
    TsCard card = ts_card_for(document, state, TS_CARD_STATE);
    card.initial = is_initial(state);
    card.nested = ts_xml_child(state, "machine") != NULL;
    g_autofree char *title = ts_brain_title(state);
    ts_card_write(diagram, &card, TS_FACE_NAME, title, (TsVec){PADDING, 6}, width);
    double y = summarise(diagram, &card, state, HEADER + 5);
    y = ts_card_write(diagram, &card, TS_FACE_NOTE, ts_xml_get(state, "note"),
                      (TsVec){PADDING, y + 3}, width)
            .y;
    card.place.max = (TsVec){TS_STATE_WIDTH, card.line_count > 1 ? ceil(y) + 4 : HEADER + 2};
    TsVec at = {0};
    bool placed = ts_brain_place(state, &at);
    /* Far aside, until place_the_rest comes to it. */
    ts_card_move_to(&card, placed ? (TsVec){ts_clamp(at.x, -1e6, 1e6), ts_clamp(at.y, -1e6, 1e6)}
                                  : (TsVec){-1e7, -1e7});
    ts_array_push(&diagram->cards, card);
}

/* Rows run to and fro, so that states which follow each other in the file are neighbours. */
static void place_the_rest(TsDiagram *diagram)
{
    int slot = 0;
    for (size_t i = 0; i < diagram->cards.count; i++) {
        TsCard *card = &diagram->cards.items[i];
        if (card->place.min.x < -1e6) {
            int row = slot / SLOT_COLUMNS;
            int column = row % 2 ? SLOT_COLUMNS - 1 - slot % SLOT_COLUMNS : slot % SLOT_COLUMNS;
            TsVec at = {FIRST_SLOT + column * SLOT_WIDTH, FIRST_SLOT + row * SLOT_HEIGHT};
            ts_card_move_to(card, ts_diagram_free_spot(diagram, at));
            slot++;
        }
    }
}

/* Sizes a card to its lines, which it centres. */
static guint add_centred(TsDiagram *diagram, TsCard card, TsVec padding)
{
    TsVec size = {0};
    for (guint i = 0; i < card.line_count; i++) {
        size = (TsVec){ts_max(size.x, card.lines[i].place.max.x), card.lines[i].place.max.y};
    }
    double indent = card.priority ? 5 : 0;
    for (guint i = 0; i < card.line_count; i++) {
        TsBox *place = &card.lines[i].place;
        *place = ts_box_moved(*place,
                              (TsVec){indent + padding.x + (size.x - place->max.x) / 2, padding.y});
    }
    card.place.max = (TsVec){ceil(size.x) + 2 * padding.x + indent, ceil(size.y) + 2 * padding.y};
    ts_array_push(&diagram->cards, card);
    return (guint)diagram->cards.count - 1;
}

static guint add_label(TsDiagram *diagram, TsDesignDocument *document, const TsXmlNode *transition)
{
    TsCard card = ts_card_for(document, transition, TS_CARD_LABEL);
    g_autofree char *sentence = ts_brain_sentence(transition);
    g_autofree char *actions = ts_brain_consequence(transition);
    g_autofree char *then = *actions ? g_strdup_printf(_("then %s"), actions) : NULL;
    double y = ts_card_write(diagram, &card, TS_FACE_LABEL, sentence, (TsVec){0}, LABEL_WIDTH).y;
    y = ts_card_write(diagram, &card, TS_FACE_REMARK, then, (TsVec){0, y}, LABEL_WIDTH).y;
    ts_card_write(diagram, &card, TS_FACE_NOTE, ts_xml_get(transition, "note"), (TsVec){0, y},
                  LABEL_WIDTH);
    return add_centred(diagram, card, (TsVec){6, 3});
}

static guint target_of(TsDiagram *diagram, GHashTable *states, const TsXmlNode *transition)
{
    const char *name = ts_brain_leads_back(transition) ? NULL : ts_xml_get(transition, "to");
    gpointer found = NULL;
    if (name && g_hash_table_lookup_extended(states, name, NULL, &found)) {
        return GPOINTER_TO_UINT(found);
    }
    TsCard card = {-1, TS_CARD_SIGNPOST, TS_PART_STATE, .parent = -1};
    g_autofree char *target = ts_brain_target(transition);
    ts_card_write(diagram, &card, TS_FACE_SENTENCE, target, (TsVec){0}, TS_STATE_WIDTH);
    return add_centred(diagram, card, (TsVec){12, 5});
}

static void add_arrows(TsDiagram *diagram, TsDesignDocument *document, GHashTable *states,
                       guint from)
{
    const TsXmlNode *state = ts_design_document_element(document, diagram->cards.items[from].id);
    for (const TsXmlNode *child = state->first; child; child = child->next) {
        if (ts_brain_part(child) == TS_PART_TRANSITION) {
            TsArrow arrow = {from, target_of(diagram, states, child)};
            arrow.label = add_label(diagram, document, child);
            ts_array_push(&diagram->arrows, arrow);
        }
    }
}

static void add_note(TsDiagram *diagram, const char *note)
{
    TsCard card = {-1, TS_CARD_NOTE, TS_PART_MACHINE, .parent = -1};
    ts_card_write(diagram, &card, TS_FACE_NOTE, note, (TsVec){0}, NOTE_WIDTH);
    if (card.line_count) {
        add_centred(diagram, card, (TsVec){PADDING, 7});
    }
}

TsDiagram *ts_diagram_of_machine(TsDesignDocument *document, const TsXmlNode *machine,
                                 TsRuler ruler)
{
    TsDiagram *diagram = ts_diagram_new(ruler);
    g_autoptr(GHashTable) states = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const TsXmlNode *child = machine ? machine->first : NULL; child; child = child->next) {
        const char *name = ts_xml_get(child, "name");
        if (ts_brain_is_state(child)) {
            if (name) {
                g_hash_table_insert(states, g_strdup(name), GSIZE_TO_POINTER(diagram->cards.count));
            }
            add_state(diagram, document, child);
        }
    }
    place_the_rest(diagram);
    for (guint i = 0, count = (guint)diagram->cards.count; i < count; i++) {
        add_arrows(diagram, document, states, i);
    }
    add_note(diagram, machine ? ts_xml_get(machine, "note") : NULL);
    ts_diagram_route(diagram);
    return diagram;
}
