/* What the nodes that steer share. They only set the intent, as a player would. */
#ifndef TS_SIM_NODES_STEERING_H
#define TS_SIM_NODES_STEERING_H

#include "sim/nodes/nodes.h"

#define TS_ARRIVED 0.01 /* px */

typedef struct TsDriver {
    const TsMover *mover;
    TsVec here;
    bool walks;
} TsDriver;

static inline TsDriver ts_driver_of(const TsAgent *agent)
{
    const TsMover *mover = OWN(TsMover, TS_MOVER);
    return (TsDriver){mover, *OWN(TsVec, TS_POSITION), mover->kind == TS_MOVER_PLATFORM};
}

/* The way from here to a place, as this mover can go it. */
static inline TsVec ts_way_to(const TsDriver *driver, TsVec place)
{
    return (TsVec){place.x - driver->here.x, driver->walks ? 0 : place.y - driver->here.y};
}

static inline double ts_way_length(const TsDriver *driver, TsVec way)
{
    return driver->walks ? fabs(way.x) : ts_vec_length(way);
}

/* A tank turns on the spot until it is within `slack` degrees of its course. */
void ts_steer_freely(const TsAgent *agent, const TsDriver *driver, TsVec way, double slack);

/* Slows down so as not to overshoot the end of `way`. */
static inline void ts_steer_along(const TsAgent *agent, const TsDriver *driver, TsVec way)
{
    if (!driver->walks) {
        ts_steer_freely(agent, driver, way, 30);
        return;
    }
    double stride = ts_max(driver->mover->speed * TS_STEP_SECONDS, TS_SLOP);
    OWN(TsIntent, TS_INTENT)->move =
        (TsVec){fabs(way.x) < stride ? way.x / stride : ts_sign(way.x), 0};
}

/* Whether a wall or a ledge kept it from going that way in the last step. */
static inline bool ts_is_barred(const TsAgent *agent, const TsDriver *driver, TsVec way)
{
    unsigned sides = OWN(TsBody, TS_BODY)->footing.sides;
    if (!driver->walks) {
        return (sides & TS_SIDE_STOPPED) && ts_vec_length(*OWN(TsVec, TS_VELOCITY)) < 1;
    }
    return driver->mover->balked * way.x > 0 ||
           (way.x != 0 && sides & (way.x < 0 ? TS_SIDE_LEFT : TS_SIDE_RIGHT));
}

/* Goes straight there. */
TsStatus ts_head_for(const TsAgent *agent, const TsNode *node, TsVec place, double within);

#endif
