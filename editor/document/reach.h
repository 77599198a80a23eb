/* How far the selected objects of a map see, patrol and jump, as figures to draw. The game's own
 * code works them out, in a rehearsal on the map as it is now. */
#ifndef TS_EDITOR_DOCUMENT_REACH_H
#define TS_EDITOR_DOCUMENT_REACH_H

#include "editor/document/rehearsal.h"

typedef enum TsFigureKind {
    TS_FIGURE_SEEN,  /* what walls leave of its sight */
    TS_FIGURE_SIGHT, /* the limit of its sight */
    TS_FIGURE_SENSE,
    TS_FIGURE_PATROL,
    TS_FIGURE_ROUTE,
    TS_FIGURE_JUMP, /* the way of its feet in a held jump at full speed */
    /* These are for guides.h. */
    TS_FIGURE_BODY,
    TS_FIGURE_HIT,
    TS_FIGURE_HURT,
    TS_FIGURE_SOCKET,
} TsFigureKind;

typedef struct TsFigure {
    TsFigureKind kind;
    GArray *points; /* TsVec, in map pixels */
    bool closed;
    char *label; /* translated, or NULL */
    TsVec label_at;
} TsFigure;

TsFigure *ts_figure_new(TsFigureKind kind, bool closed);
void ts_figure_free(TsFigure *figure);

/* Adds the outline of a circle, or of so many degrees of it around the direction `aim`. */
void ts_figure_add_fan(TsFigure *figure, TsVec centre, double radius, double aim, double cone);

/* Moves a label up, or down, until it covers none of the boxes in `taken`, which it then joins. */
TsBox ts_place_label(GArray *taken, TsBox label, bool downwards);

G_DECLARE_FINAL_TYPE(TsReach, ts_reach, TS, REACH, GObject)

/* Both must outlive it. */
TsReach *ts_reach_new(TsWorkbench *workbench, TsMapDocument *document);

/* Of TsFigure, until the next change. A large selection has none. */
const GPtrArray *ts_reach_figures(TsReach *self);

#endif
