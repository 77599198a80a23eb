/* The last ten minutes of a game, as snapshots and the commands between them. Any moment comes back
 * by stepping from a snapshot. A zeroed history is empty. */
#ifndef TS_LINK_HISTORY_H
#define TS_LINK_HISTORY_H

#include "brain/watch.h"
#include "link/packed_world.h"

enum { TS_HISTORY_TICKS = 10 * 60 * TS_TICKS_PER_SECOND, TS_HISTORY_BYTES = 64 << 20 };

typedef struct TsSnapshot {
    TsPackedWorld world;
    uint32_t edition;
    bool is_break; /* stepping does not lead here: an edit, a typed value or another map does */
    int32_t until; /* the last tick that stepping from it leads to, where a gap follows; or 0 */
} TsSnapshot;

typedef struct TsInputChange {
    int32_t tick;
    TsCommands commands;
} TsInputChange;

typedef struct TsHistory {
    TS_ARRAY(TsSnapshot) snapshots;
    TS_ARRAY(TsInputChange) inputs;
    int32_t first, last; /* the ticks that it can bring back */
    /* Of the snapshots. Beyond `budget`, or with 0 TS_HISTORY_BYTES, they are kept farther apart.
     */
    size_t bytes, budget;
} TsHistory;

/* Call before each step. It forgets whatever followed the world's tick. `edition` is the caller's
 * number for the files that the world runs. `is_touched` is for a world that was changed by hand.
 */
void ts_history_add(TsHistory *history, const TsWorld *world, const TsCommands *commands,
                    uint32_t edition, bool is_touched);

typedef struct TsRecall {
    uint32_t edition;
    int steps; /* that it took */
} TsRecall;

/* Makes `world` the one of that tick, or of the nearest that is kept, in a history that is not
 * empty. The watch, which may be NULL, sees the steps; its breakpoints do not. */
TsRecall ts_history_recall(const TsHistory *history, int32_t tick, TsWorld *world, TsWatch *watch);

/* Those of the step that followed a tick. */
TsCommands ts_history_commands(const TsHistory *history, int32_t tick);

/* Leaves it empty and usable. */
void ts_history_free(TsHistory *history);

#endif
