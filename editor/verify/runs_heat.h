/* Where the players of several runs went on one map, where they died, and where they gave up. */
#ifndef TS_EDITOR_VERIFY_RUNS_HEAT_H
#define TS_EDITOR_VERIFY_RUNS_HEAT_H

#include "editor/verify/runs.h"

/* Those that lie close together, as one. */
typedef struct TsHeatSpot {
    TsVec at;
    int count;
} TsHeatSpot;

typedef TS_ARRAY(TsHeatSpot) TsHeatSpots;

typedef struct TsHeat {
    TsVec corner; /* of the first square, in map pixels */
    double side;  /* of a square */
    int width, height;
    uint32_t *visits; /* how often a player came into each, row by row; NULL when none did */
    uint32_t most;
    TsHeatSpots deaths, stops;
} TsHeat;

/* Of replays that were played for their trails. */
TsHeat *ts_heat_new(const GPtrArray *replays, const char *map);
void ts_heat_free(TsHeat *heat);

/* The most visits to any square of a block, `span` squares each way. An average would let a thin
 * path fade as the blocks grow. */
uint32_t ts_heat_in_block(const TsHeat *heat, int span, int column, int row);

/* How a tester's game went by its own record, which the present content may not bear out. */
TsOutcome ts_replay_recorded_outcome(const TsReplay *replay);
int32_t ts_replay_recorded_ticks(const TsReplay *replay);

/* Whether its trail can be taken for the tester's own: it was made with this content, or at least
 * is won or lost in the same way at the same tick. */
bool ts_replay_is_faithful(const TsReplay *replay);

int ts_replay_deaths(const TsReplay *replay);

#endif
