/* One walk over a value both writes it as bytes and reads it back, so the two cannot disagree. */
#ifndef TS_LINK_WALK_H
#define TS_LINK_WALK_H

#include "base/arena.h"
#include "base/array.h"
#include "base/buffer.h"
#include "base/maths.h"

typedef struct TsWalk {
    TsBuffer *out; /* NULL when reading */
    const char *at;
    size_t left;
    TsArena *arena;
    bool damaged;
} TsWalk;

uint64_t ts_pass_bits(TsWalk *walk, size_t width, uint64_t bits);
void ts_pass_integer(TsWalk *walk, int64_t *value);
void ts_pass_flag(TsWalk *walk, bool *value);

/* What is no number, or absurdly large, becomes 0. */
void ts_pass_number(TsWalk *walk, double *value);
void ts_pass_vec(TsWalk *walk, TsVec *vec);
void ts_pass_box(TsWalk *walk, TsBox *box);

/* One that is read lies in the arena. */
void ts_pass_text(TsWalk *walk, const char **text);

/* Memory is taken as the items arrive, not as they are declared. */
#define TS_PASS_ARRAY(walk, array, pass_item)                                                      \
    for (size_t count = (size_t)ts_pass_bits(walk, 4, (array)->count), i = 0;                      \
         i < count && !(walk)->damaged; i++) {                                                     \
        if (!(walk)->out) {                                                                        \
            ts_array_reserve(array, i + 1);                                                        \
            memset(&(array)->items[(array)->count++], 0, ts_array_item_size(array));               \
        }                                                                                          \
        pass_item(walk, &(array)->items[i]);                                                       \
    }

#endif
