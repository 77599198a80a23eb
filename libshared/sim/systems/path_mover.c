/* Follows a line drawn on the map. It keeps whatever distance from the line it started with. */
#include "sim/systems/systems.h"

TsVec ts_route_point(const TsPath *path, double distance)
{
    uint32_t low = 0;
    for (uint32_t high = path->count - 1; low + 1 < high;) {
        uint32_t middle = low + (high - low) / 2;
        *(path->distances[middle] <= distance ? &low : &high) = middle;
    }
    double length = path->distances[low + 1] - path->distances[low];
    double share = length > 0 ? (distance - path->distances[low]) / length : 0;
    return ts_vec_lerp(path->points[low], path->points[low + 1], share);
}

void ts_start_on_path(TsWorld *world, TsEntity entity)
{
    TsMover *mover = COMPONENT(TsMover, TS_MOVER, entity);
    const TsPath *path = ts_content_route(world->content, mover->path);
    TsVec here = ts_position(world, entity);
    double least = INFINITY;
    for (uint32_t i = 0; path && i + 1 < path->count; i++) {
        TsVec way = ts_vec_unit(ts_vec_sub(path->points[i + 1], path->points[i]));
        double along = ts_clamp(ts_vec_dot(ts_vec_sub(here, path->points[i]), way), 0,
                                path->distances[i + 1] - path->distances[i]);
        double distance = ts_vec_distance(ts_vec_along(path->points[i], way, along), here);
        if (distance < least) {
            least = distance;
            mover->travelled = path->distances[i] + along;
        }
    }
}

/* Where it is after `step` more, given that this reaches or passes an end. */
static double past_end(TsWorld *world, TsEntity entity, double length, double step)
{
    TsMover *mover = COMPONENT(TsMover, TS_MOVER, entity);
    double end = mover->returning ? 0 : length;
    double over = mover->pause > 0 ? 0 : ts_min(step - fabs(end - mover->travelled), length);
    mover->waiting = ts_ticks(mover->pause);
    if (mover->path_end == TS_PATH_REVERSE) {
        mover->returning = !mover->returning;
        return mover->returning ? length - over : over;
    }
    if (mover->path_end == TS_PATH_VANISH) {
        ts_vanish(world, entity);
    }
    return end;
}

void ts_follow_path(TsWorld *world, TsEntity entity)
{
    TsMover *mover = COMPONENT(TsMover, TS_MOVER, entity);
    TsVec *velocity = COMPONENT(TsVec, TS_VELOCITY, entity);
    const TsPath *path = ts_content_route(world->content, mover->path);
    if (!path || mover->waiting || ts_ecs_has(&world->ecs, entity, TS_DEAD)) {
        ts_count_down(&mover->waiting);
        *velocity = (TsVec){0, 0};
        return;
    }
    double length = path->distances[path->count - 1];
    if (mover->path_end == TS_PATH_LOOP && !path->closed && mover->travelled >= length) {
        TsVec *position = COMPONENT(TsVec, TS_POSITION, entity);
        *position =
            ts_vec_add(*position, ts_vec_sub(path->points[0], path->points[path->count - 1]));
        mover->travelled = 0;
    }
    TsVec from = ts_route_point(path, mover->travelled);
    double step = mover->speed * TS_STEP_SECONDS;
    double next = mover->travelled + (mover->returning ? -step : step);
    if (path->closed) {
        next -= length * floor(next / length);
    } else if (mover->returning ? next <= TS_SLOP : next >= length - TS_SLOP) {
        next = past_end(world, entity, length, step);
    }
    mover->travelled = next;
    *velocity = ts_vec_scale(ts_vec_sub(ts_route_point(path, next), from), TS_TICKS_PER_SECOND);
}
