/* Turns intent into velocity. The platform and path movers have files of their own. */
#include "sim/systems/systems.h"

/* With less than full control, even an instant mover takes this long, over its control. */
#define LEAST_SLIDING_SECONDS 0.1

double ts_mover_step(const TsMover *mover, TsVec now, TsVec goal, double control)
{
    bool speeding_up = ts_vec_dot(now, goal) >= 0 && ts_vec_dot(goal, goal) > ts_vec_dot(now, now);
    double seconds = speeding_up ? mover->speed_up : mover->slow_down;
    if (control < 1) {
        return mover->speed * TS_STEP_SECONDS * control / ts_max(seconds, LEAST_SLIDING_SECONDS);
    }
    return seconds > 0 ? mover->speed * TS_STEP_SECONDS / seconds : INFINITY;
}

static void drive(TsWorld *world, TsEntity entity, TsVec throttle, TsVec dash)
{
    TsMover *mover = COMPONENT(TsMover, TS_MOVER, entity);
    TsVec *velocity = COMPONENT(TsVec, TS_VELOCITY, entity);
    const TsMaterial *medium =
        ts_space_material(&world->work->space, COMPONENT(TsBody, TS_BODY, entity)->footing.medium);
    if (mover->staggered) {
        *velocity = ts_vec_scale(*velocity, 1 - 1.0 / mover->staggered--);
        return;
    }
    if (!ts_vec_is_zero(dash)) {
        *velocity = dash;
        return;
    }
    TsVec goal = ts_vec_scale(throttle, mover->speed * medium->speed);
    double step = ts_mover_step(mover, *velocity, goal, medium->friction);
    double gap = ts_vec_distance(goal, *velocity);
    *velocity = gap <= step ? goal : ts_vec_lerp(*velocity, goal, step / gap);
}

static void steer_top_down(TsWorld *world, TsEntity entity, const TsIntent *intent)
{
    TsVec move = ts_vec_length(intent->move) > 1 ? ts_vec_unit(intent->move) : intent->move;
    drive(world, entity, move, intent->dash);
    TsPose *pose = COMPONENT(TsPose, TS_POSE, entity);
    if (intent->aiming || (!ts_vec_is_zero(move) && ts_vec_is_zero(intent->dash))) {
        ts_pose_look(pose, intent->aiming ? intent->aim : ts_vec_angle(move));
    }
}

/* The turn and the throttle that take a hull the stick's way. It sets off as it comes round. */
static TsVec levers_for(TsVec stick, double angle, double most_turn)
{
    if (ts_vec_is_zero(stick)) {
        return stick;
    }
    double off = ts_angle_wrap(ts_vec_angle(stick) - angle);
    return (TsVec){ts_clamp(off / ts_max(most_turn, TS_SLOP), -1, 1),
                   -ts_min(ts_vec_length(stick), 1) * ts_max(ts_vec_from_angle(off).x, 0)};
}

/* Left and right turn the hull; up and down drive. Without an aim, the turret points ahead. */
static void steer_tank(TsWorld *world, TsEntity entity, const TsIntent *intent)
{
    const TsMover *mover = COMPONENT(TsMover, TS_MOVER, entity);
    TsPose *pose = COMPONENT(TsPose, TS_POSE, entity);
    TsVec levers = mover->follows_stick
                       ? levers_for(intent->move, pose->angle, mover->turn_speed * TS_STEP_SECONDS)
                       : intent->move;
    pose->angle = ts_angle_wrap(pose->angle + levers.x * mover->turn_speed * TS_STEP_SECONDS);
    drive(world, entity, ts_vec_scale(ts_vec_from_angle(pose->angle), -levers.y), intent->dash);
    double most = mover->aim_speed * TS_STEP_SECONDS;
    double off = ts_angle_wrap((intent->aiming ? intent->aim : pose->angle) - pose->aim);
    pose->aim = ts_angle_wrap(pose->aim + ts_clamp(off, -most, most));
}

static void fly(TsWorld *world, TsEntity entity)
{
    double thrust = COMPONENT(TsMover, TS_MOVER, entity)->thrust * TS_STEP_SECONDS;
    TsVec *velocity = COMPONENT(TsVec, TS_VELOCITY, entity);
    if (thrust != 0) {
        *velocity =
            ts_vec_scale(ts_vec_unit(*velocity), ts_max(ts_vec_length(*velocity) + thrust, 0));
    }
}

static void steer_one(TsWorld *world, TsEntity entity)
{
    static const TsIntent limp = {0};
    const TsMover *mover = COMPONENT(TsMover, TS_MOVER, entity);
    const TsIntent *intent =
        ts_ecs_has(&world->ecs, entity, TS_DEAD) ? &limp : COMPONENT(TsIntent, TS_INTENT, entity);
    switch (mover->kind) {
    case TS_MOVER_PLATFORM:
        ts_steer_platformer(world, entity, intent);
        return;
    case TS_MOVER_TOP_DOWN:
        steer_top_down(world, entity, intent);
        return;
    case TS_MOVER_TANK:
        steer_tank(world, entity, intent);
        return;
    case TS_MOVER_BALLISTIC:
        fly(world, entity);
        break;
    default:
        ts_follow_path(world, entity);
    }
    TsVec velocity = *COMPONENT(TsVec, TS_VELOCITY, entity);
    if (mover->turns && !ts_vec_is_zero(velocity)) {
        double angle = ts_vec_angle(velocity);
        *COMPONENT(TsPose, TS_POSE, entity) = (TsPose){angle, angle, TS_FACING_RIGHT};
    }
}

/* A body that turns may be nudged from a wall by as much as its corner has swung, and no more. */
static void steer_rotating(TsWorld *world, TsEntity entity, const TsBody *body)
{
    TsPose *pose = COMPONENT(TsPose, TS_POSE, entity);
    TsPose before = *pose;
    steer_one(world, entity);
    double turned =
        pose->facing == before.facing ? fabs(ts_angle_wrap(pose->angle - before.angle)) : 60;
    double swing = ts_vec_length((TsVec){body->width, body->height}) / 2 * turned * (TS_PI / 180);
    if (swing > 0 && !ts_make_room(world, entity, swing + TS_TOUCH)) {
        pose->angle = before.angle;
        pose->facing = before.facing;
    }
}

void ts_steer(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_query(&world->ecs, TS_QUERY_STEERED)) {
        const TsBody *body = COMPONENT(TsBody, TS_BODY, entity);
        if (body->rotates && body->kind == TS_BODY_DYNAMIC && body->stopped == TS_STOPPED_AS_BODY) {
            steer_rotating(world, entity, body);
        } else {
            steer_one(world, entity);
        }
    }
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_INTENT)) {
        if (!ts_ecs_has(&world->ecs, entity, TS_FROZEN)) {
            TsIntent *intent = COMPONENT(TsIntent, TS_INTENT, entity);
            intent->interacts = intent->pressed >> TS_ACTION_INTERACT & 1;
            intent->pressed = 0;
        }
    }
}

void ts_start_mover(TsWorld *world, TsEntity entity)
{
    const TsMover *mover = COMPONENT(TsMover, TS_MOVER, entity);
    TsVec *velocity = COMPONENT(TsVec, TS_VELOCITY, entity);
    TsPose *pose = COMPONENT(TsPose, TS_POSE, entity);
    if (mover->kind == TS_MOVER_PATH) {
        ts_start_on_path(world, entity);
    } else if (mover->kind == TS_MOVER_BALLISTIC && ts_vec_is_zero(*velocity)) {
        *velocity =
            ts_vec_scale(ts_vec_from_angle(pose->angle), mover->speed * ts_facing_sign(pose));
    } else if (mover->kind == TS_MOVER_TANK && pose->facing == TS_FACING_LEFT) {
        *pose = (TsPose){ts_angle_wrap(pose->angle + 180), pose->aim, TS_FACING_RIGHT};
    }
}
