/* What one entity can tell of others. The dead and the sleeping are never found. */
#ifndef TS_SIM_SENSES_H
#define TS_SIM_SENSES_H

#include "sim/world.h"

typedef struct TsSearch {
    uint64_t tags; /* any of them */
    double range;  /* between centres; 0 for any distance */
    double cone;   /* in degrees, around where the seeker looks; 0 for all around */
    bool in_sight;
    bool foes; /* only those that the seeker's hit box may hit */
} TsSearch;

/* A zeroed handle when there is none. */
TsEntity ts_find_nearest(TsWorld *world, TsEntity seeker, const TsSearch *search);

/* Whether nothing that stops sight lies between their centres. */
bool ts_has_clear_line(TsWorld *world, TsEntity from, TsEntity to);

#endif
