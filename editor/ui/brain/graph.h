/* One machine of a brain as boxes and arrows, laid out in the units of the attribute `at`. It holds
 * ids and copies, so make another after any change. */
#ifndef TS_EDITOR_UI_BRAIN_GRAPH_H
#define TS_EDITOR_UI_BRAIN_GRAPH_H

#include <pango/pango.h>

#include "editor/document/design_document.h"

enum { TS_ARROW_POINTS = 25, TS_BOX_PADDING = 10, TS_LABEL_PADDING = 4 };

typedef enum TsBoxKind {
    TS_BOX_STATE,
    TS_BOX_ANY,
    TS_BOX_ELSEWHERE, /* stands for a state that is not in this machine, or not at all */
} TsBoxKind;

typedef struct TsGraphBox {
    int id; /* 0 for one that stands for another */
    TsBoxKind kind;
    bool initial;
    int inner_machine; /* an id, or 0 */
    PangoLayout *title, *detail;
    TsBox place;
} TsGraphBox;

typedef struct TsGraphArrow {
    int id;
    guint from, to; /* places in `boxes` */
    PangoLayout *label;
    TsVec points[TS_ARROW_POINTS]; /* from edge to edge */
    TsBox label_place;
} TsGraphArrow;

typedef struct TsGraph {
    TS_ARRAY(TsGraphBox) boxes;
    TS_ARRAY(TsGraphArrow) arrows;
    TsBox bounds;
} TsGraph;

/* `machine` may be NULL. `font` gives the family. */
TsGraph *ts_graph_new(TsDesignDocument *document, const TsXmlNode *machine,
                      const PangoFontDescription *font);
void ts_graph_free(TsGraph *graph);

/* Finds a way for each arrow that keeps clear of boxes and other arrows, and a place for its label.
 * Call it after moving a box. */
void ts_graph_route(TsGraph *graph);

/* NULL when no box has that id. */
TsGraphBox *ts_graph_box(const TsGraph *graph, int id);

/* The id of the box, label or arrow at a point, or 0. */
int ts_graph_pick(const TsGraph *graph, TsVec at, double slack);

TsVec ts_layout_size(PangoLayout *layout);

#endif
