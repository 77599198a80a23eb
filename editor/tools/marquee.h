/* What can be done with the selected cells. Tiles that are moved or turned float: each motion
 * starts again from the map as it was when they were lifted, and replaces the last one's undo step.
 * They are dropped by another selection, layer or edit. */
#ifndef TS_EDITOR_TOOLS_MARQUEE_H
#define TS_EDITOR_TOOLS_MARQUEE_H

#include "editor/tools/toolbox.h"

/* Selects every cell of the map, or with `inverted` those that are not selected now. */
void ts_cells_select_all(TsToolbox *box, bool inverted);
void ts_cells_select_none(TsToolbox *box);

/* Whether cells are selected and a selecting tool is in hand, so that keys are for them. */
bool ts_cells_in_hand(const TsToolbox *box);

/* The selected tiles of the current layer, or of all if the option says so. */
TsStamp ts_cells_capture(const TsToolbox *box);

void ts_cells_delete(TsToolbox *box);

/* By a step of the lattice. The selection goes along. */
void ts_cells_move(TsToolbox *box, TsCell step);

/* Flips or turns them about their middle. */
void ts_cells_turn(TsToolbox *box, TsTurning turn);

#endif
