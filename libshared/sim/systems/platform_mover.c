/* Runs, jumps, climbs and crouches. Gravity and collision are the body's business. */
#include "sim/look.h"
#include "sim/systems/systems.h"

enum { DROP_TICKS = 3, WALL_JUMP_TICKS = 9 };

#define TILT 0.5       /* how far a stick must lean to mean up or down */
#define LEDGE_STEP 4.0 /* px between the places where the ground is felt for */
#define LEDGE_DROP 7.0 /* px by which the ground may sink between two of them */

typedef struct Runner {
    TsWorld *world;
    TsEntity entity;
    const TsIntent *intent;
    TsMover *mover;
    TsBody *body;
    TsVec *position, *velocity;
    TsSpace *space;
    TsFilter filter;
    bool grounded;
} Runner;

static bool is_on(const Runner *runner, unsigned sides)
{
    return runner->body->footing.sides & sides;
}

static void resize(const Runner *runner, double height)
{
    runner->position->y += (runner->body->height - height) / 2;
    runner->body->height = height;
}

static void crouch(const Runner *runner)
{
    TsMover *mover = runner->mover;
    bool wanted = runner->intent->move.y > TILT && runner->grounded && !mover->climbing;
    if (wanted && mover->standing_height == 0 && mover->crouch_height > 0 &&
        mover->crouch_height < runner->body->height && runner->body->shape == TS_BODY_BOX) {
        mover->standing_height = runner->body->height;
        resize(runner, mover->crouch_height);
    } else if (!wanted && mover->standing_height > 0) {
        TsVec half = {runner->body->width / 2, mover->standing_height / 2};
        TsVec centre = {runner->position->x,
                        runner->position->y + runner->body->height / 2 - half.y};
        TsShape standing;
        ts_shape_box(&standing, ts_box_around((TsVec){0, 0}, half));
        if (ts_space_has_room(runner->space, &runner->filter, &standing, centre)) {
            resize(runner, mover->standing_height);
            mover->standing_height = 0;
        }
    }
}

/* Sets `*middle` to the x of a ladder under its feet. */
static bool has_ladder_below(const Runner *runner, double *middle)
{
    TsShape toe;
    ts_shape_box(&toe, (TsBox){{-0.5, 0}, {0.5, 1}});
    TsVec feet = {runner->position->x, runner->position->y + runner->body->height / 2};
    ts_space_overlapping(runner->space, &runner->filter, &toe, feet);
    for (size_t i = 0; i < runner->space->pieces.count; i++) {
        const TsPiece *piece = &runner->space->pieces.items[i];
        if (ts_space_material(runner->space, piece->material)->climbable) {
            *middle = ts_box_centre(piece->shape->bounds).x + piece->at.x;
            return true;
        }
    }
    return false;
}

static void climb(const Runner *runner)
{
    TsMover *mover = runner->mover;
    TsVec move = runner->intent->move;
    if (mover->climb_speed == 0 || (!mover->climbing && (fabs(move.y) <= TILT || mover->rising))) {
        return;
    }
    double middle = 0;
    bool descends = move.y > TILT && has_ladder_below(runner, &middle);
    bool holds_on = is_on(runner, TS_SIDE_LADDER) && (!runner->grounded || move.y < -TILT);
    bool was_climbing = mover->climbing;
    mover->climbing = (descends || holds_on) && !mover->staggered &&
                      ts_vec_is_zero(runner->intent->dash) &&
                      !ts_ecs_has(&runner->world->ecs, runner->entity, TS_DEAD);
    if (mover->climbing) {
        *runner->velocity = ts_vec_scale(move, mover->climb_speed);
        mover->dropping = descends ? 1 : mover->dropping;
        if (descends && runner->grounded && move.x == 0) {
            /* It stands on the rim of the ladder's hatch, so it steps in. */
            runner->velocity->x = ts_clamp((middle - runner->position->x) * TS_TICKS_PER_SECOND,
                                           -mover->climb_speed, mover->climb_speed);
        }
    } else if (was_climbing) {
        runner->velocity->y = 0;
    }
}

/* How far below the feet the ground is at `x`, or INFINITY past `deepest`. */
static double ground_depth(TsWorld *world, TsEntity entity, double x, double deepest)
{
    const TsBody *body = COMPONENT(TsBody, TS_BODY, entity);
    TsFilter filter = ts_body_filter(entity, body);
    double y = ts_position(world, entity).y;
    double half = body->height / 2;
    TsHit hit;
    if (!ts_space_ray(&world->work->space, &filter, (TsVec){x, y}, (TsVec){x, y + half + deepest},
                      &hit)) {
        return INFINITY;
    }
    return hit.impact.fraction * (half + deepest) - half;
}

/* Going down a slope, the ground is far below its front too, but it gets there gradually. */
bool ts_is_at_ledge(TsWorld *world, TsEntity entity, double reach)
{
    double width = COMPONENT(TsBody, TS_BODY, entity)->width;
    double sign = ts_sign(reach);
    double front = ts_position(world, entity).x + sign * width / 2 + reach;
    double span = width + fabs(reach);
    double deepest = span * LEDGE_DROP / LEDGE_STEP + LEDGE_DROP;
    double ahead = ground_depth(world, entity, front, deepest);
    for (int32_t i = 1; ahead > LEDGE_DROP; i++) {
        double behind = ground_depth(world, entity, front - sign * i * LEDGE_STEP, deepest);
        if (isinf(ahead) || ahead - behind > LEDGE_DROP || i * LEDGE_STEP > span) {
            return true;
        }
        ahead = behind;
    }
    return false;
}

static void run(const Runner *runner)
{
    TsMover *mover = runner->mover;
    TsVec *velocity = runner->velocity;
    mover->balked = 0;
    if (mover->staggered) {
        velocity->x *= 1 - 1.0 / mover->staggered--;
        return;
    }
    if (!ts_vec_is_zero(runner->intent->dash)) {
        velocity->x = runner->intent->dash.x;
    } else if (!mover->waiting && !mover->climbing) {
        const TsMaterial *medium = ts_space_material(runner->space, runner->body->footing.medium);
        double goal = runner->intent->move.x * mover->speed * medium->speed;
        double control = runner->grounded ? medium->friction : mover->air_control;
        double step = ts_mover_step(mover, (TsVec){velocity->x, 0}, (TsVec){goal, 0}, control);
        velocity->x = ts_approach(velocity->x, goal, step);
    }
    if (mover->avoids_ledges && runner->grounded && velocity->x != 0 &&
        ts_is_at_ledge(runner->world, runner->entity, velocity->x * TS_STEP_SECONDS)) {
        mover->balked = velocity->x > 0 ? 1 : -1;
        velocity->x = 0;
    }
}

/* Which side a wall is on, or 0. */
static double wall_side(const Runner *runner)
{
    TsShape shape;
    ts_body_shape(runner->world->content, runner->body,
                  ts_ecs_at(&runner->world->ecs, runner->entity, TS_POSE), &shape);
    for (int side = -1; side <= 1; side += 2) {
        TsHit hit;
        if (ts_space_cast(runner->space, &runner->filter, &shape, *runner->position,
                          (TsVec){side, 0}, &hit) &&
            fabs(hit.impact.normal.y) < TS_GROUND_NORMAL && !hit.piece.edge) {
            return side;
        }
    }
    return 0;
}

/* Uses up whatever lets it jump. */
static bool may_jump(const Runner *runner)
{
    TsMover *mover = runner->mover;
    if (!mover->took_off && mover->airborne <= ts_ticks(mover->coyote)) {
        return true;
    }
    double wall = mover->wall_jump > 0 ? wall_side(runner) : 0;
    if (wall != 0) {
        runner->velocity->x = -wall * mover->wall_jump;
        mover->waiting = WALL_JUMP_TICKS;
        return true;
    }
    bool has_spare = mover->jumps_used < mover->air_jumps;
    mover->jumps_used += has_spare;
    return has_spare;
}

static void jump(const Runner *runner)
{
    TsMover *mover = runner->mover;
    const TsIntent *intent = runner->intent;
    if (intent->pressed >> TS_ACTION_JUMP & 1) {
        mover->buffered = ts_ticks(mover->jump_buffer) + 1;
    }
    bool is_free = mover->buffered && !mover->staggered && ts_vec_is_zero(intent->dash);
    if (is_free && intent->move.y > TILT && is_on(runner, TS_SIDE_ONE_WAY)) {
        const TsVec *carried = ts_ecs_get(&runner->world->ecs, runner->body->carrier, TS_VELOCITY);
        runner->velocity->y = carried ? ts_max(carried->y, 0) : 0;
        mover->dropping = DROP_TICKS;
        mover->buffered = 0;
        mover->took_off = true;
    } else if (is_free && mover->jump_speed > 0 && may_jump(runner)) {
        runner->velocity->y = -mover->jump_speed;
        mover->rising = true;
        mover->climbing = false;
        mover->buffered = 0;
        mover->took_off = true;
        ts_raise(runner->world, runner->entity, TS_ON_JUMPED, (TsEntity){0}, 0);
    }
    if (mover->rising && !(intent->held >> TS_ACTION_JUMP & 1)) {
        runner->velocity->y *= mover->jump_cut;
        mover->rising = false;
    }
}

static void limit_fall(const Runner *runner)
{
    const TsMover *mover = runner->mover;
    double steering = runner->intent->move.x;
    bool on_wall = (steering < 0 && is_on(runner, TS_SIDE_LEFT)) ||
                   (steering > 0 && is_on(runner, TS_SIDE_RIGHT));
    double fastest = on_wall && mover->wall_slide > 0 ? mover->wall_slide : mover->fall_speed;
    /* The step's gravity is still to come. */
    if (!runner->grounded && !mover->climbing) {
        runner->velocity->y =
            ts_min(runner->velocity->y, fastest - runner->body->gravity * TS_STEP_SECONDS);
    }
}

static void turn(const Runner *runner)
{
    const TsIntent *intent = runner->intent;
    TsPose *pose = ts_ecs_at(&runner->world->ecs, runner->entity, TS_POSE);
    if (intent->aiming) {
        ts_pose_look(pose, intent->aim);
    } else if (intent->move.x != 0 && ts_vec_is_zero(intent->dash)) {
        ts_pose_look(pose, intent->move.x < 0 ? 180 : 0);
    }
}

void ts_steer_platformer(TsWorld *world, TsEntity entity, const TsIntent *intent)
{
    TsBody *body = COMPONENT(TsBody, TS_BODY, entity);
    TsMover *mover = COMPONENT(TsMover, TS_MOVER, entity);
    Runner runner = {world,
                     entity,
                     intent,
                     mover,
                     body,
                     COMPONENT(TsVec, TS_POSITION, entity),
                     COMPONENT(TsVec, TS_VELOCITY, entity),
                     &world->work->space,
                     ts_body_filter(entity, body),
                     body->footing.sides & TS_SIDE_GROUND};
    ts_count_down(&mover->buffered);
    ts_count_down(&mover->dropping);
    ts_count_down(&mover->waiting);
    mover->rising = mover->rising && runner.velocity->y < 0;
    climb(&runner);
    if (runner.grounded || mover->climbing) {
        mover->airborne = mover->jumps_used = 0;
        mover->took_off = false;
    } else {
        mover->airborne += mover->airborne < INT32_MAX;
    }
    crouch(&runner);
    run(&runner);
    jump(&runner);
    limit_fall(&runner);
    turn(&runner);
}
