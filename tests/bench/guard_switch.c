#include "tests/bench/guard_switch.h"

const char *const GUARD_STATE_NAMES[] = {"patrol", "chase", "attack", "return",
                                         "flee",   "hurt",  "dead"};

/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define PART(Type, id) ((Type *)ts_ecs_at(&guards->world->ecs, guard->entity, id))

static void enter(Guards *guards, Guard *guard, GuardState state)
{
    if (guard->striking) {
        PART(TsHitbox, TS_HITBOX)->strikes--;
    }
    *guard = (Guard){guard->entity, (uint8_t)state};
}

static inline void animate(Guards *guards, Guard *guard, TsName clip, bool restart)
{
    TsSprite *sprite = PART(TsSprite, TS_SPRITE);
    if (sprite->clip != clip || restart) {
        sprite->clip = clip;
        sprite->time = 0;
        sprite->frame = -1;
    }
}

static inline bool sees(Guards *guards, Guard *guard)
{
    TsEntity seen = guards->seen[guard->entity.index];
    if (seen.generation) {
        *PART(TsTarget, TS_TARGET) = (TsTarget){seen, ts_position(guards->world, seen), 200};
    }
    return seen.generation;
}

static inline bool has_lost(Guards *guards, Guard *guard)
{
    const TsTarget *target = PART(TsTarget, TS_TARGET);
    return !target->entity.generation || target->unseen > 300;
}

static inline bool is_near(Guards *guards, Guard *guard)
{
    const TsTarget *target = PART(TsTarget, TS_TARGET);
    return !target->unseen && ts_is_about(guards->world, target->entity) &&
           ts_vec_distance(ts_position(guards->world, target->entity), *PART(TsVec, TS_POSITION)) <=
               40 + TS_SLOP;
}

static inline bool is_barred(Guards *guards, Guard *guard, double way)
{
    return PART(TsMover, TS_MOVER)->balked * way > 0 ||
           (way != 0 &&
            PART(TsBody, TS_BODY)->footing.sides & (way < 0 ? TS_SIDE_LEFT : TS_SIDE_RIGHT));
}

static inline void steer(Guards *guards, Guard *guard, double way)
{
    double stride = PART(TsMover, TS_MOVER)->speed * TS_STEP_SECONDS;
    PART(TsIntent, TS_INTENT)->move = (TsVec){fabs(way) < stride ? way / stride : ts_sign(way), 0};
}

/* False once it is there or can go no further. */
static inline bool head_for(Guards *guards, Guard *guard, double x)
{
    double way = x - PART(TsVec, TS_POSITION)->x;
    if (fabs(way) < 0.01) {
        return false;
    }
    steer(guards, guard, way);
    return !is_barred(guards, guard, way);
}

static inline void pace(Guards *guards, Guard *guard)
{
    if (!guard->side) {
        guard->side = (int8_t)ts_facing_sign(PART(TsPose, TS_POSE));
    }
    if (guard->resting) {
        guard->resting--;
        return;
    }
    double home = PART(TsIdentity, TS_IDENTITY)->home.x;
    double x = PART(TsVec, TS_POSITION)->x;
    double way = home + guard->side * 96 - x;
    bool barred = is_barred(guards, guard, way);
    if (barred || fabs(way) < 0.01) {
        guard->side = (int8_t)-guard->side;
        guard->resting = barred ? 30 : 0;
    }
    if (!barred) {
        steer(guards, guard, home + guard->side * 96 - x);
    }
}

static void swing(Guards *guards, Guard *guard)
{
    if (guard->ticks == 0) {
        TsIntent *intent = PART(TsIntent, TS_INTENT);
        intent->aiming = true;
        intent->aim =
            ts_vec_angle(ts_vec_sub(PART(TsTarget, TS_TARGET)->seen_at, *PART(TsVec, TS_POSITION)));
        ts_pose_look(PART(TsPose, TS_POSE), intent->aim);
        animate(guards, guard, guards->attack, true);
    } else if (guard->ticks == 12 || guard->ticks == 18) {
        TsHitbox *box = PART(TsHitbox, TS_HITBOX);
        guard->striking = guard->ticks == 12;
        box->swing += guard->striking;
        box->strikes += guard->striking ? 1 : -1;
    } else if (guard->ticks == 24) {
        animate(guards, guard, guards->idle, false);
    }
}

static inline GuardState chase(Guards *guards, Guard *guard)
{
    const TsHealth *health = PART(TsHealth, TS_HEALTH);
    if (health->current < 0.2 * health->max) {
        return FLEE;
    }
    if (is_near(guards, guard)) {
        return ATTACK;
    }
    if (has_lost(guards, guard)) {
        return RETURN;
    }
    animate(guards, guard, guards->chase, false);
    head_for(guards, guard, PART(TsTarget, TS_TARGET)->seen_at.x);
    return CHASE;
}

static inline void flee(Guards *guards, Guard *guard)
{
    double way = PART(TsVec, TS_POSITION)->x - PART(TsTarget, TS_TARGET)->seen_at.x;
    animate(guards, guard, guards->chase, false);
    PART(TsIntent, TS_INTENT)->move =
        (TsVec){way != 0 ? ts_sign(way) : ts_facing_sign(PART(TsPose, TS_POSE)), 0};
}

/* Returns the state that it is in next. */
static inline GuardState act(Guards *guards, Guard *guard)
{
    switch (guard->state) {
    case PATROL:
        if (sees(guards, guard)) {
            return CHASE;
        }
        animate(guards, guard, guards->walk, false);
        pace(guards, guard);
        return PATROL;
    case CHASE:
        return chase(guards, guard);
    case ATTACK:
        swing(guards, guard);
        return guard->ticks == 60 ? CHASE : ATTACK;
    case RETURN:
        if (sees(guards, guard)) {
            return CHASE;
        }
        animate(guards, guard, guards->walk, false);
        return head_for(guards, guard, PART(TsIdentity, TS_IDENTITY)->home.x) ? RETURN : PATROL;
    case FLEE:
        if (has_lost(guards, guard)) {
            return RETURN;
        }
        flee(guards, guard);
        return FLEE;
    case HURT:
        return guard->ticks == 30 ? CHASE : HURT;
    default:
        return ts_ecs_has(&guards->world->ecs, guard->entity, TS_DEAD) ? DEAD : PATROL;
    }
}

void guards_think(Guards *guards)
{
    for (Guard *guard = guards->items; guard < guards->items + guards->count; guard++) {
        for (GuardState next = PATROL; (next = act(guards, guard)) != guard->state;) {
            enter(guards, guard, next);
        }
        guard->ticks++;
    }
}

void guards_react(Guards *guards)
{
    const TsWorkspace *work = guards->world->work;
    for (size_t i = 0; i < work->events.count; i++) {
        const TsPendingEvent *pending = &work->events.items[i];
        TsBrainEvent kind = pending->event.kind;
        uint32_t place = kind == TS_ON_DAMAGED || kind == TS_ON_DIED
                             ? guards->by_index[pending->listener.index]
                             : 0;
        if (!place) {
            continue;
        }
        Guard *guard = &guards->items[place - 1];
        enter(guards, guard, kind == TS_ON_DIED ? DEAD : HURT);
        guard->ticks = 1;
        animate(guards, guard, kind == TS_ON_DIED ? guards->dead : guards->hurt, true);
        if (kind == TS_ON_DAMAGED) {
            TsTarget *target = PART(TsTarget, TS_TARGET);
            *target = (TsTarget){pending->event.other,
                                 ts_position(guards->world, pending->event.other), target->range};
        }
    }
}
