/* Combos and macros. They work on one player's commands, step by step, so their timing is the same
 * at any frame rate, and a run records only what they led to. A zeroed state is ready. */
#ifndef TS_GAME_INPUT_SEQUENCES_H
#define TS_GAME_INPUT_SEQUENCES_H

#include "sim/commands.h"

enum { TS_LONGEST_COMBO = 64 };

typedef struct TsComboState {
    int32_t deadlines[TS_LONGEST_COMBO]; /* until which each press would continue the combo */
    bool holding;
} TsComboState;

typedef struct TsMacroState {
    bool running;
    size_t part;
    int32_t age; /* of that part */
} TsMacroState;

typedef struct TsSequences {
    int32_t tick;
    uint32_t held, held_with_combos; /* in the step before */
    TsComboState combos[TS_MOST_SEQUENCES];
    TsMacroState macros[TS_MOST_SEQUENCES];
} TsSequences;

/* Call once for each step. Adds the actions that combos and macros hold in it. */
void ts_sequences_apply(TsSequences *state, const TsProject *project, TsCommand *command);

#endif
