#include "sim/nodes/steering.h"

void ts_steer_freely(const TsAgent *agent, const TsDriver *driver, TsVec way, double slack)
{
    const TsMover *mover = driver->mover;
    TsIntent *intent = OWN(TsIntent, TS_INTENT);
    double braking = ts_vec_length(*OWN(TsVec, TS_VELOCITY)) * mover->slow_down / 2;
    double throttle =
        ts_min(ts_vec_length(way) / ts_max(mover->speed * TS_STEP_SECONDS + braking, TS_SLOP), 1);
    if (mover->kind != TS_MOVER_TANK || mover->follows_stick) {
        intent->move = ts_vec_scale(ts_vec_unit(way), throttle);
        return;
    }
    double off = ts_angle_wrap(ts_vec_angle(way) - OWN(TsPose, TS_POSE)->angle);
    double turn = ts_max(mover->turn_speed * TS_STEP_SECONDS, TS_SLOP);
    intent->move.x = ts_clamp(off / turn, -1, 1);
    intent->move.y = fabs(off) < ts_max(slack, turn) ? -throttle : 0;
}

/* A tank that turns on the spot beside a wall is not barred by it. */
static bool is_turning(const TsAgent *agent, const TsMover *mover, TsVec way)
{
    return mover->kind == TS_MOVER_TANK &&
           fabs(ts_angle_wrap(ts_vec_angle(way) - OWN(TsPose, TS_POSE)->angle)) >=
               mover->turn_speed * TS_STEP_SECONDS;
}

TsStatus ts_head_for(const TsAgent *agent, const TsNode *node, TsVec place, double within)
{
    TsDriver driver = ts_driver_of(agent);
    TsVec way = ts_way_to(&driver, place);
    if (ts_way_length(&driver, way) < within + TS_ARRIVED) {
        return TS_SUCCESS;
    }
    ts_steer_along(agent, &driver, way);
    if (!is_turning(agent, driver.mover, way) && ts_is_barred(agent, &driver, way)) {
        TS_EXPLAIN(agent, node, _("its way is barred"));
        return TS_FAILURE;
    }
    return TS_RUNNING;
}
