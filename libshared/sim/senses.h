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

/* Those that have a tag, whether dead, asleep or gone since the list was made in this step. */
TsEcsRows ts_entities_tagged(TsWorld *world, int bit);

/* Runs the statement that follows for each entity with any of the tags, once for each that it has.
 */
#define TS_EACH_TAGGED(entity, tags)                                                               \
    for (uint64_t rest = (tags); rest; rest &= rest - 1)                                           \
        TS_EACH (entity, ts_entities_tagged(world, __builtin_ctzll(rest)))

/* Why a search passes over an entity. */
typedef enum TsMiss { TS_FOUND, TS_TOO_FAR, TS_OUT_OF_CONE, TS_FRIENDLY, TS_HIDDEN } TsMiss;

TsMiss ts_search_judge(TsWorld *world, TsEntity seeker, TsEntity other, const TsSearch *search);

/* By how many degrees a place is off from where an entity looks. */
double ts_angle_off(const TsWorld *world, TsEntity entity, TsVec place);

/* A zeroed handle when there is none. */
TsEntity ts_find_nearest(TsWorld *world, TsEntity seeker, const TsSearch *search);

/* Whether nothing that stops sight lies between their centres. */
bool ts_has_clear_line(TsWorld *world, TsEntity from, TsEntity to);

#endif
