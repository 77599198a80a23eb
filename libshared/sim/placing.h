/* Finds a random cell with room for a body. */
#ifndef TS_SIM_PLACING_H
#define TS_SIM_PLACING_H

#include "sim/world.h"

/* Where to look: the whole map, a circle, or with no radius a box. */
typedef struct TsRegion {
    TsVec centre;
    double radius;
    TsBox box;
    bool anywhere;
    uint64_t shunned; /* tags to keep away from */
    double distance;  /* by so much */
} TsRegion;

/* The centre of a cell at which the body would overlap no wall, hazard or solid body but `self`.
 * `body` may be NULL. False when many tries have found none. */
bool ts_find_free_cell(TsWorld *world, const TsRegion *region, const TsBody *body, TsEntity self,
                       TsVec *place);

#endif
