/* The game's side of a playtest: it takes the editor's files and orders, keeps the level up to date
 * with them and with the disk, and tells the editor what happens. */
#ifndef TS_GAME_LIAISON_H
#define TS_GAME_LIAISON_H

#include "game/stage.h"

typedef struct TsLiaison TsLiaison;

/* NULL after an error. */
TsLiaison *ts_liaison_open(TsFiles *files, TsReport *report);
void ts_liaison_close(TsLiaison *liaison);

/* For the level and the stage, which borrow them. */
const TsWindowPlace *ts_liaison_window_place(const TsLiaison *liaison);
TsProbe *ts_liaison_probe(TsLiaison *liaison);
const char *ts_liaison_replay(const TsLiaison *liaison); /* a run's path, or NULL */

typedef enum TsOrder { TS_ORDER_NONE, TS_ORDER_START, TS_ORDER_QUIT } TsOrder;

/* Obeys what has arrived, up to an order that is the program's. `level` may be NULL. */
TsOrder ts_liaison_listen(TsLiaison *liaison, TsLevel *level, TsReport *report);

/* Reads whatever has changed. `flow` is NULL when headless. True when the project's settings are
 * others now, so that the flow must be made anew. */
bool ts_liaison_catch_up(TsLiaison *liaison, TsLevel *level, TsFlow *flow);

/* What was played since the editor last asked, which it would miss when the game ends. */
void ts_liaison_send_take(TsLiaison *liaison, const TsLevel *level);

/* Call after each frame. `stage` is NULL when headless. */
void ts_liaison_tell(TsLiaison *liaison, const TsLevel *level, const TsStage *stage);

void ts_liaison_send(TsLiaison *liaison, TsLinkMessage message);

/* `kind` is TS_LINK_PROBLEM or TS_LINK_FAULT. */
void ts_liaison_send_problem(TsLiaison *liaison, TsLinkKind kind, const TsProblem *problem);

#endif
