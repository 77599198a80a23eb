/* A playtest's past: it records every step, goes to the moments that the debugger seeks, and keeps
 * the editor's take up to date. A moment from before an edit comes back with that edit, so what is
 * shown is what would play on. The future is only given up when a step is taken. */
#ifndef TS_GAME_REWIND_H
#define TS_GAME_REWIND_H

#include "game/level.h"
#include "link/history.h"
#include "link/take.h"

struct TsRewind {
    TsHistory history;
    TsTake take;
    uint32_t edition;  /* counts the edits that were taken up */
    uint32_t shown;    /* the edition at the last seek */
    bool is_different; /* the world is not as the steps left it */
    bool is_hastening; /* through a run, towards the moment that is sought */
    bool wants_keys;   /* play has gone on from the past or a breakpoint, maybe by the editor */
    int64_t halts;     /* the probe's, when play last went on */
    TsEntity recalled; /* the one whose last steps were watched again */

    /* What the editor has. */
    int32_t news_from;
    TsBuffer sent_run;
    bool has_news;
};

/* For a level that has its probe. The level frees it. */
void ts_rewind_begin(TsLevel *level);
void ts_rewind_free(TsRewind *rewind);

void ts_rewind_before_step(TsLevel *level, const TsCommands *commands);
void ts_rewind_after_step(TsLevel *level);

/* The level has been reloaded after an edit; it has begun another game. */
void ts_rewind_note_edit(TsRewind *rewind);
void ts_rewind_note_new_game(TsRewind *rewind);

/* Call before each frame's steps. True when the world is another. `level->rewind` may be NULL. */
bool ts_rewind_catch_up(TsLevel *level, TsReport *report);

/* False when the editor has it all. The message points into `bytes`. */
bool ts_rewind_news(const TsLevel *level, TsLinkMessage *message, TsBuffer *bytes);

#endif
