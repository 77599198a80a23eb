/* Finds where hit boxes meet hurt boxes. */
#include "sim/look.h"
#include "sim/systems/systems.h"

static void add_frame_shapes(TsShapes *shapes, const TsShape *from, uint32_t count, TsAffine place)
{
    for (uint32_t i = 0; i < count; i++) {
        ts_array_push(shapes, from[i]);
        ts_shape_transform(&shapes->items[shapes->count - 1], place);
    }
}

static void add_box(const TsWorld *world, TsEntity entity, TsBox box, TsShapes *shapes)
{
    TsShape shape;
    ts_shape_box(&shape, box);
    add_frame_shapes(shapes, &shape, 1, ts_look_forward(world, entity));
}

static void add_body(const TsWorld *world, TsEntity entity, TsShapes *shapes)
{
    const TsBody *body = MAYBE(TsBody, TS_BODY, entity);
    if (body) {
        ts_array_reserve(shapes, shapes->count + 1);
        ts_body_shape(world->content, body, COMPONENT(TsPose, TS_POSE, entity),
                      &shapes->items[shapes->count++]);
    }
}

void ts_hurt_shapes(const TsWorld *world, TsEntity entity, TsShapes *shapes)
{
    shapes->count = 0;
    const TsHurtbox *box = MAYBE(TsHurtbox, TS_HURTBOX, entity);
    TsLook look;
    if (ts_look_of_entity(world, entity, &look) && look.frame->hurt_count) {
        add_frame_shapes(shapes, look.frame->hurt, look.frame->hurt_count, look.place);
    } else if (box) {
        add_box(world, entity,
                ts_box_around((TsVec){box->x, box->y}, (TsVec){box->width / 2, box->height / 2}),
                shapes);
    } else {
        add_body(world, entity, shapes);
    }
}

void ts_hit_shapes(const TsWorld *world, TsEntity entity, TsShapes *shapes)
{
    shapes->count = 0;
    const TsHitbox *box = COMPONENT(TsHitbox, TS_HITBOX, entity);
    TsLook look;
    if (box->area == TS_HIT_FRAME) {
        if (ts_look_of_entity(world, entity, &look)) {
            add_frame_shapes(shapes, look.frame->hit, look.frame->hit_count, look.place);
        }
    } else if (!box->active && !box->strikes) {
        return;
    } else if (box->area == TS_HIT_BODY) {
        add_body(world, entity, shapes);
    } else {
        add_box(world, entity,
                (TsBox){{box->x, box->y - box->height / 2},
                        {box->x + box->width, box->y + box->height / 2}},
                shapes);
    }
}

static TsBox bounds_of(const TsShapes *shapes, TsVec at)
{
    TsBox bounds = shapes->items[0].bounds;
    for (size_t i = 1; i < shapes->count; i++) {
        bounds = ts_box_union(bounds, shapes->items[i].bounds);
    }
    return ts_box_moved(bounds, at);
}

/* Made only in steps in which something strikes. */
static const TsGrid *victim_grid(TsWorld *world)
{
    TsWorkspace *work = world->work;
    if (work->victims_ready) {
        return &work->victims;
    }
    ts_grid_clear(&work->victims);
    TsEcsRows rows = ts_ecs_holders(&world->ecs, TS_HEALTH);
    for (uint32_t row = 0; row < rows.count; row++) {
        TsEntity entity = rows.entities[row];
        ts_hurt_shapes(world, entity, &work->hurt_shapes);
        if (work->hurt_shapes.count && ts_is_about(world, entity)) {
            ts_grid_add(&work->victims, bounds_of(&work->hurt_shapes, ts_position(world, entity)),
                        row);
        }
    }
    ts_grid_build(&work->victims);
    work->victims_ready = true;
    work->victims_tried = 0;
    return &work->victims;
}

TsEntity ts_culprit(const TsWorld *world, TsEntity attacker)
{
    const TsShot *shot = MAYBE(TsShot, TS_SHOT, attacker);
    return ts_family_root(world, shot && shot->shooter.generation ? shot->shooter : attacker);
}

static bool is_shot_of(const TsWorld *world, TsEntity attacker, TsEntity victim)
{
    return ts_ecs_has(&world->ecs, attacker, TS_SHOT) &&
           ts_entity_equal(COMPONENT(TsIdentity, TS_IDENTITY, attacker)->owner, victim);
}

bool ts_may_hit(const TsWorld *world, TsEntity attacker, TsEntity victim)
{
    const TsTeam *own = MAYBE(TsTeam, TS_TEAM, attacker);
    const TsTeam *other = MAYBE(TsTeam, TS_TEAM, victim);
    return !(own && other && own->name && own->name == other->name) &&
           !ts_entity_equal(attacker, victim) && !is_shot_of(world, attacker, victim) &&
           !ts_entity_equal(ts_culprit(world, attacker), ts_family_root(world, victim));
}

/* How soon shapes that move from `from` by `travel` reach the victim, or INFINITY. */
static double time_to_reach(TsWorld *world, TsVec from, TsVec travel, double least_depth,
                            TsEntity victim)
{
    const TsShapes *hit = &world->work->hit_shapes;
    TsShapes *hurt = &world->work->hurt_shapes;
    ts_hurt_shapes(world, victim, hurt);
    TsVec at = ts_position(world, victim);
    double soonest = INFINITY;
    for (size_t i = 0; i < hit->count * hurt->count; i++) {
        const TsShape *a = &hit->items[i / hurt->count];
        const TsShape *b = &hurt->items[i % hurt->count];
        TsImpact impact;
        if (ts_shape_overlap(a, from, b, at).depth > least_depth) {
            soonest = 0;
        } else if (ts_shape_cast(a, from, travel, b, at, &impact)) {
            soonest = ts_min(soonest, impact.fraction);
        }
    }
    return soonest;
}

static int by_order(const void *left, const void *right)
{
    const TsReached *a = left;
    const TsReached *b = right;
    return (a->order > b->order) - (a->order < b->order);
}

/* Fills `reached` with those that the workspace's hit shapes meet, the first met first. */
static void find_victims(TsWorld *world, TsEntity attacker, TsVec from, TsVec travel)
{
    TsWorkspace *work = world->work;
    /* Solid bodies never overlap, so a body hits by touching. */
    bool by_body = COMPONENT(TsHitbox, TS_HITBOX, attacker)->area == TS_HIT_BODY;
    double least_depth = by_body ? -TS_TOUCH : TS_SLOP;
    TsBox start = ts_box_grown(bounds_of(&work->hit_shapes, from), TS_TOUCH);
    const TsGrid *victims = victim_grid(world);
    work->reached.count = 0;
    if (work->victims_tried > ts_most_meetings(world)) {
        ts_warn_of_heap(world, attacker);
        return;
    }
    ts_grid_query(victims, ts_box_union(start, ts_box_moved(start, travel)), &work->ids);
    work->victims_tried += work->ids.count;
    for (size_t i = 0; i < work->ids.count; i++) {
        TsEntity victim = ts_ecs_holders(&world->ecs, TS_HEALTH).entities[work->ids.items[i]];
        double order = ts_may_hit(world, attacker, victim)
                           ? time_to_reach(world, from, travel, least_depth, victim)
                           : INFINITY;
        if (order <= 1) {
            ts_array_push(&work->reached, (TsReached){victim, order});
        }
    }
    ts_sort(work->reached.items, work->reached.count, sizeof(TsReached), by_order);
}

static TsVec knock_direction(const TsWorld *world, TsEntity attacker, TsEntity victim)
{
    const TsShot *shot = MAYBE(TsShot, TS_SHOT, attacker);
    TsVec way = shot && !shot->spent
                    ? *COMPONENT(TsVec, TS_VELOCITY, attacker)
                    : ts_vec_sub(ts_position(world, victim),
                                 ts_position(world, ts_family_root(world, attacker)));
    const TsMover *mover = MAYBE(TsMover, TS_MOVER, victim);
    way.y = mover && mover->kind == TS_MOVER_PLATFORM ? 0 : way.y;
    return ts_vec_is_zero(way) ? ts_look_forward(world, attacker).x : ts_vec_unit(way);
}

static uint64_t strike_key(TsEntity attacker, TsEntity victim)
{
    return (uint64_t)attacker.index << 32 | victim.index;
}

/* Lands a hit, unless it has in this swing. */
static bool strike(TsWorld *world, TsEntity attacker, TsEntity victim)
{
    const TsHitbox *box = COMPONENT(TsHitbox, TS_HITBOX, attacker);
    int32_t tick = ts_world_game(world)->tick;
    const uint32_t *known = ts_index_find(&world->work->struck, strike_key(attacker, victim));
    if (known) {
        world->strikes.items[*known].tick =
            box->repeat > 0 ? world->strikes.items[*known].tick : tick;
        return false;
    }
    TsEntity culprit = ts_culprit(world, attacker);
    TsVec knock_back = ts_vec_scale(knock_direction(world, attacker, victim), box->knock_back);
    if (!ts_damage(world, victim, (TsBlow){culprit, box->damage, knock_back})) {
        return false;
    }
    ts_index_set(&world->work->struck, strike_key(attacker, victim),
                 (uint32_t)world->strikes.count);
    ts_array_push(&world->strikes, (TsStrike){attacker, victim, box->swing, tick});
    ts_raise(world, attacker, TS_ON_HIT, victim, 0);
    if (box->hit_stop > 0) {
        TsFrozen frozen = {ts_ticks(box->hit_stop)};
        ts_ecs_add(&world->ecs, victim, TS_FROZEN, &frozen);
        ts_ecs_add(&world->ecs, attacker, TS_FROZEN, &frozen);
    }
    return true;
}

void ts_break_tile(TsWorld *world, const TsPiece *piece)
{
    if (piece->layer >= 0 && ts_space_material(&world->work->space, piece->material)->breakable) {
        ts_tile_edits_set(&world->tiles,
                          (TsTileEdit){piece->layer, piece->cell.y, piece->cell.x, 0});
    }
}

static void break_tiles(TsWorld *world, TsVec at)
{
    TsSpace *space = &world->work->space;
    for (size_t i = 0; i < world->work->hit_shapes.count; i++) {
        ts_space_overlapping(space, &TS_FILTER_SIGHT, &world->work->hit_shapes.items[i], at);
        for (size_t j = 0; j < space->pieces.count; j++) {
            ts_break_tile(world, &space->pieces.items[j]);
        }
    }
}

/* A shot hits along the whole way that it came in this step, and ends at its last victim. */
static void strike_with(TsWorld *world, TsEntity attacker)
{
    TsWorkspace *work = world->work;
    TsVec *position = COMPONENT(TsVec, TS_POSITION, attacker);
    TsShot *shot = MAYBE(TsShot, TS_SHOT, attacker);
    TsVec from = shot ? shot->last : *position;
    TsVec travel = ts_vec_sub(*position, from);
    /* One that a solid victim has stopped has only just reached it. */
    travel = ts_vec_along(travel, ts_vec_unit(travel), TS_TOUCH);
    find_victims(world, attacker, from, travel);
    for (size_t i = 0; i < work->reached.count; i++) {
        if (strike(world, attacker, work->reached.items[i].victim) && shot && !shot->pierces--) {
            *position = ts_vec_along(from, travel, work->reached.items[i].order);
            shot->spent = true;
            break;
        }
    }
    if (COMPONENT(TsHitbox, TS_HITBOX, attacker)->breaks_tiles) {
        break_tiles(world, *position);
    }
}

static bool still_counts(TsWorld *world, const TsStrike *strike)
{
    const TsHitbox *box = MAYBE(TsHitbox, TS_HITBOX, strike->attacker);
    if (!box || box->swing != strike->swing || !ts_ecs_alive(&world->ecs, strike->victim)) {
        return false;
    }
    int32_t since = ts_world_game(world)->tick - strike->tick;
    if (box->repeat > 0) {
        return since < ts_ticks(box->repeat);
    }
    if (box->area == TS_HIT_FRAME) {
        ts_hit_shapes(world, strike->attacker, &world->work->hit_shapes);
        return world->work->hit_shapes.count;
    }
    /* Without a swing, it counts for as long as they stay in touch. */
    return box->strikes || since <= 1 || ts_ecs_has(&world->ecs, strike->attacker, TS_SHOT) ||
           ts_ecs_has(&world->ecs, strike->attacker, TS_FROZEN);
}

static void forget_old_strikes(TsWorld *world)
{
    ts_index_clear(&world->work->struck);
    size_t kept = 0;
    for (size_t i = 0; i < world->strikes.count; i++) {
        TsStrike strike = world->strikes.items[i];
        if (still_counts(world, &strike)) {
            /* Time stands still for a frozen attacker. */
            strike.tick += ts_ecs_has(&world->ecs, strike.attacker, TS_FROZEN);
            ts_index_set(&world->work->struck, strike_key(strike.attacker, strike.victim),
                         (uint32_t)kept);
            world->strikes.items[kept++] = strike;
        }
    }
    world->strikes.count = kept;
}

void ts_land_hits(TsWorld *world)
{
    world->work->victims_ready = false;
    forget_old_strikes(world);
    TS_EACH (attacker, ts_ecs_query(&world->ecs, TS_QUERY_STRIKING)) {
        ts_hit_shapes(world, attacker, &world->work->hit_shapes);
        if (world->work->hit_shapes.count) {
            strike_with(world, attacker);
        }
    }
}

void ts_splash(TsWorld *world, TsEntity shot)
{
    TsWorkspace *work = world->work;
    TsVec centre = ts_position(world, shot);
    ts_array_reserve(&work->hit_shapes, 1);
    work->hit_shapes.count = 1;
    ts_shape_circle(work->hit_shapes.items, (TsVec){0, 0},
                    COMPONENT(TsShot, TS_SHOT, shot)->splash);
    find_victims(world, shot, centre, (TsVec){0, 0});
    TsFilter filter = {TS_STOPPED_AS_SHOT, UINT64_MAX, UINT64_MAX,
                       .spared = ts_culprit(world, shot)};
    for (size_t i = 0; i < work->reached.count; i++) {
        TsEntity victim = work->reached.items[i].victim;
        TsHit wall;
        if (!ts_space_ray(&work->space, &filter, centre, ts_position(world, victim), &wall) ||
            ts_entity_equal(wall.piece.entity, victim)) {
            strike(world, shot, victim);
        }
    }
    if (COMPONENT(TsHitbox, TS_HITBOX, shot)->breaks_tiles) {
        break_tiles(world, centre);
    }
}
