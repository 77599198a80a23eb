/* All that the editor keeps of a playtest. The game sends only what is new. A zeroed take is empty.
 */
#ifndef TS_LINK_TAKE_H
#define TS_LINK_TAKE_H

#include "sim/trail.h"

typedef struct TsTake {
    TsTrail trail;
    TsBuffer run;   /* without expectations; empty for a game that went on from a saved one */
    int32_t first;  /* the earliest tick that the game can go back to */
    int32_t length; /* the latest that it can go to */
    bool is_over;   /* another game has been loaded, so it can go to none */
    bool is_replay; /* a run gives the commands */
} TsTake;

/* For a reader that has all before the tick `from`, and `kept` bytes of the run. */
void ts_take_write(const TsTake *take, int32_t from, size_t kept, TsBuffer *out);

/* False for damaged bytes, which leave the take usable. */
bool ts_take_read(TsTake *take, int32_t from, size_t kept, const void *bytes, size_t size);

void ts_take_free(TsTake *take);

#endif
