/* A snapshot that is kept for long and seldom needed, with its bulk compressed. */
#ifndef TS_LINK_PACKED_WORLD_H
#define TS_LINK_PACKED_WORLD_H

#include "sim/world.h"

typedef struct TsPackedWorld {
    TsWorld *shell; /* only its content and its singletons may be read */
    void *bulk;
    size_t bulk_size, unpacked_size;
    size_t bytes; /* about all that it takes */
} TsPackedWorld;

TsPackedWorld ts_world_pack(const TsWorld *world);

/* As ts_world_copy. */
void ts_world_unpack(TsWorld *to, const TsPackedWorld *from);

void ts_packed_world_free(TsPackedWorld *packed);

#endif
