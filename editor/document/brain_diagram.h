/* A machine as a graph, or a state as a tree, laid out as cards with their lettering. A graph is in
 * the units of the attribute `at`. A diagram holds ids and copies, so make another after any
 * change. */
#ifndef TS_EDITOR_DOCUMENT_BRAIN_DIAGRAM_H
#define TS_EDITOR_DOCUMENT_BRAIN_DIAGRAM_H

#include "editor/document/brain_rules.h"
#include "editor/document/design_document.h"

enum { TS_ARROW_POINTS = 25, TS_CARD_LINES = 8, TS_STATE_WIDTH = 150, TS_FOLD_RADIUS = 8 };

typedef enum TsFace {
    TS_FACE_NAME,
    TS_FACE_SENTENCE,
    TS_FACE_BRANCH, /* a sentence of several lines, which keeps a tree narrow */
    TS_FACE_LABEL,  /* of an arrow: centred, and of several lines */
    TS_FACE_DETAIL,
    TS_FACE_NOTE,   /* of several lines */
    TS_FACE_REMARK, /* a detail of several lines */
    TS_FACE_BADGE,
    TS_FACE_COUNT
} TsFace;

/* Gives the size of a text that is wrapped or cut short at `width`. */
typedef struct TsRuler {
    TsVec (*measure)(gpointer data, TsFace face, const char *text, double width);
    gpointer data;
} TsRuler;

typedef struct TsLettering {
    TsFace face;
    const char *text;
    double width;     /* that it was measured with */
    TsBox place;      /* from the card's corner */
    TsBrainPart part; /* of the node that a line of a state tells of, else TS_PART_UNKNOWN */
} TsLettering;

typedef enum TsCardShape {
    TS_CARD_STATE,
    TS_CARD_LABEL,    /* of an arrow */
    TS_CARD_SIGNPOST, /* where an arrow ends that leads out of the machine, or back */
    TS_CARD_NOTE,     /* the machine's own */
    TS_CARD_NODE,
} TsCardShape;

typedef struct TsCard {
    int id; /* -1 for one that cannot be selected */
    TsCardShape shape;
    TsBrainPart part;
    TsBox place;
    TsLettering lines[TS_CARD_LINES];
    guint line_count;
    int parent;   /* in a tree: a place in `cards`, or -1 */
    int priority; /* of an arrow, from 1; 0 when its state has no other */
    guint held;   /* in a tree: how many elements it holds, at any depth */
    bool initial, nested, disabled, collapsed;
} TsCard;

typedef struct TsArrow {
    guint from, to, label;         /* places in `cards` */
    TsVec points[TS_ARROW_POINTS]; /* from edge to edge */
} TsArrow;

typedef struct TsDiagram {
    TS_ARRAY(TsCard) cards; /* in a tree, in the order of the file */
    TS_ARRAY(TsArrow) arrows;
    TsBox bounds;
    TsRuler ruler;
    TsArena arena;
} TsDiagram;

/* `machine` may be NULL. */
TsDiagram *ts_diagram_of_machine(TsDesignDocument *document, const TsXmlNode *machine,
                                 TsRuler ruler);

/* A node that holds the selection is unfolded even if it is collapsed. `root` may be NULL. */
TsDiagram *ts_diagram_of_tree(TsDesignDocument *document, const TsXmlNode *root, TsRuler ruler);

void ts_diagram_free(TsDiagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsDiagram, ts_diagram_free)

/* Places a graph's signposts, finds a way for each arrow that keeps clear of cards and other
 * arrows, and a place for its label. Call it after moving a state. */
void ts_diagram_route(TsDiagram *diagram);

/* Moves a graph's states to where its arrows are short and seldom cross and their labels have room,
 * the same way each time. */
void ts_diagram_arrange(TsDiagram *diagram);

/* These give NULL when there is none. */
TsCard *ts_diagram_card(const TsDiagram *diagram, int id);
const TsArrow *ts_diagram_arrow(const TsDiagram *diagram, int id);

/* The card at a point, or the label of the arrow there. */
const TsCard *ts_diagram_pick(const TsDiagram *diagram, TsVec at, double slack);

/* The card that is next from `card` in a direction. */
const TsCard *ts_diagram_neighbour(const TsDiagram *diagram, const TsCard *card, TsVec way);

/* The corner nearest to `wanted` at which a new state keeps clear of the others. */
TsVec ts_diagram_free_spot(const TsDiagram *diagram, TsVec wanted);

/* The same for several, whose corners lie up to `spread` beyond it. */
TsVec ts_diagram_free_room(const TsDiagram *diagram, TsVec wanted, TsVec spread);

/* The rest serves the files that lay diagrams out. */

TsDiagram *ts_diagram_new(TsRuler ruler);

/* A card for the element, of no size yet. */
TsCard ts_card_for(TsDesignDocument *document, const TsXmlNode *element, TsCardShape shape);

/* Adds a text to a card, unless it is empty or NULL. Returns its far corner, or else `at`. */
TsVec ts_card_write(TsDiagram *diagram, TsCard *card, TsFace face, const char *text, TsVec at,
                    double width);

void ts_card_move_to(TsCard *card, TsVec corner);

int ts_arrow_points_within(const TsArrow *arrow, TsBox box);

/* The area that two boxes share. */
double ts_box_overlap(TsBox a, TsBox b);

#endif
