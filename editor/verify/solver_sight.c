#include "editor/verify/solver_parts.h"
#include "sim/values.h"

/* In cells: how near a platform or a foe must be to make two states differ. */
#define RIDE_RANGE 6.0
#define CLOSE_RANGE 2.0
#define FOE_RANGE 5.0

static uint64_t mix(uint64_t hash, int32_t a, int32_t b)
{
    return ts_hash_integer(hash, ts_index_key(a, b));
}

static uint64_t mix_vec(uint64_t hash, TsVec vec, double step)
{
    return mix(hash, ts_floor(vec.x / step), ts_floor(vec.y / step));
}

static uint64_t mix_heading(uint64_t hash, const TsVec *velocity)
{
    return velocity ? mix(hash, (int32_t)ts_sign(velocity->x), (int32_t)ts_sign(velocity->y))
                    : hash;
}

static uint32_t state_of(const TsWorld *world, TsEntity entity)
{
    const TsBrainComponent *mind = MAYBE(TsBrainComponent, TS_BRAIN, entity);
    return mind ? mind->memory.state : 0;
}

static uint64_t abilities_of(const TsWorld *world, TsEntity entity)
{
    const TsMover *mover = MAYBE(TsMover, TS_MOVER, entity);
    const TsTags *tags = MAYBE(TsTags, TS_TAGS, entity);
    uint64_t hash = tags ? tags->names : 0;
    if (mover) {
        hash = mix(hash, ts_floor(mover->speed / 20), ts_floor(mover->jump_speed / 20));
        hash = mix(hash, mover->air_jumps, (mover->wall_jump > 0) * 2 + (mover->climb_speed > 0));
    }
    return hash;
}

static uint64_t edits_of(const TsWorld *world)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < world->tiles.count; i++) {
        const TsTileEdit *edit = &world->tiles.items[i];
        hash = mix(mix(hash, edit->x, edit->y), edit->layer, (int32_t)edit->gid);
    }
    return hash;
}

uint64_t ts_fact_value(const TsWorld *world, const TsFact *fact)
{
    TsEntity entity = fact->entity;
    if (entity.generation && !ts_ecs_mask(&world->ecs, entity)) {
        return 0;
    }
    switch (fact->kind) {
    case TS_FACT_VARIABLE:
        return ts_hash_number(
            1, ts_spot_get(world, (TsSpot){entity, TS_VARIABLES, (int32_t)fact->slot}));
    case TS_FACT_PRESENCE:
        return 1U + COMPONENT(TsBody, TS_BODY, entity)->solid;
    case TS_FACT_STATE:
        return state_of(world, entity);
    case TS_FACT_HEALTH: {
        const TsHealth *health = MAYBE(TsHealth, TS_HEALTH, entity);
        return health ? ts_hash_number(1, health->current) : 0;
    }
    case TS_FACT_ABILITIES:
        return abilities_of(world, entity);
    default:
        return edits_of(world);
    }
}

static void see_facts(const TsStudy *study, const TsWorld *world, TsGlance *glance)
{
    glance->phase = TS_HASH_SEED;
    for (size_t i = 0; i < study->facts.count; i++) {
        const TsFact *fact = &study->facts.items[i];
        uint64_t value = ts_fact_value(world, fact);
        if (value != fact->at_start && ts_world_game(world)->tick > ts_world_game(world)->arrived) {
            glance->phase = ts_hash_integer(glance->phase + i, value);
            glance->depth++;
        }
    }
}

const TsThing *ts_next_touched(const TsStudy *study, const TsWorld *world, size_t *next)
{
    while (*next < world->contacts.count) {
        TsContact contact = world->contacts.items[(*next)++];
        bool is_first = ts_entity_equal(contact.a, study->player);
        TsEntity other = is_first ? contact.b : contact.a;
        const uint32_t *thing = is_first || ts_entity_equal(contact.b, study->player)
                                    ? ts_index_find(&study->thing_of, other.index)
                                    : NULL;
        if (thing && ts_entity_equal(study->things.items[*thing].entity, other)) {
            return &study->things.items[*thing];
        }
    }
    return NULL;
}

static bool is_near(const TsWorld *world, TsEntity entity, TsVec centre, double range)
{
    return ts_is_about(world, entity) &&
           ts_box_contains(ts_box_grown(ts_world_bounds(world, entity), range), centre);
}

/* The hashes of several things are summed, since their order means nothing. `*close` tells only
 * which are within a short jump. */
static uint64_t see_rides(const TsStudy *study, const TsWorld *world, TsVec centre, uint64_t *close)
{
    double range = RIDE_RANGE * study->grain;
    uint64_t sum = 0;
    for (size_t i = 0; i < study->rides.count; i++) {
        const TsRide *ride = &study->rides.items[i];
        TsEntity entity = ride->entity;
        if (ride->has_path ? !ts_box_contains(ts_box_grown(ride->range, range), centre) ||
                                 !ts_is_about(world, entity)
                           : !is_near(world, entity, centre, range)) {
            continue;
        }
        const TsBody *body = MAYBE(TsBody, TS_BODY, entity);
        uint64_t hash = mix(entity.index, (int32_t)state_of(world, entity), body && body->solid);
        *close += is_near(world, entity, centre, CLOSE_RANGE * study->grain) ? hash : 0;
        hash = mix_heading(hash, MAYBE(TsVec, TS_VELOCITY, entity));
        sum += mix_vec(hash, ts_position(world, entity), study->grain);
    }
    const TsCamera *camera = ts_world_camera(world);
    return ts_vec_is_zero(camera->scroll) ? sum : mix_vec(sum, camera->centre, study->grain);
}

static uint64_t see_foes(const TsStudy *study, const TsWorld *world, TsVec centre)
{
    const TsTeam *own = MAYBE(TsTeam, TS_TEAM, study->player);
    uint64_t sum = 0;
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_TEAM)) {
        bool is_friend =
            ts_entity_equal(entity, study->player) ||
            (own && own->name && COMPONENT(TsTeam, TS_TEAM, entity)->name == own->name);
        if (!is_friend && is_near(world, entity, centre, FOE_RANGE * study->grain)) {
            const TsHealth *health = MAYBE(TsHealth, TS_HEALTH, entity);
            uint64_t hash =
                mix(1, (int32_t)state_of(world, entity), health ? ts_floor(health->current) : 0);
            sum += mix_vec(hash, ts_position(world, entity), study->grain);
        }
    }
    return sum;
}

static bool is_at_wall(const TsBody *body)
{
    return body && body->footing.sides & (TS_SIDE_LEFT | TS_SIDE_RIGHT);
}

static TsStance stance_of(const TsStudy *study, const TsBody *body, const TsMover *mover)
{
    if (!study->falls || !body || !mover || body->footing.sides & TS_SIDE_GROUND) {
        return TS_STANDING;
    }
    if (mover->climbing) {
        return TS_CLIMBING;
    }
    return !mover->took_off && mover->airborne + 1 == ts_ticks(mover->coyote) ? TS_AT_BRINK
                                                                              : TS_IN_AIR;
}

/* All that the coarsest key holds: the cell, and whatever lets the player do something new. */
static uint64_t see_situation(const TsStudy *study, const TsWorld *world, const TsGlance *glance)
{
    const TsBody *body = MAYBE(TsBody, TS_BODY, study->player);
    const TsTalk *talk = ts_world_talk(world);
    int32_t sides = body ? body->footing.sides & (TS_SIDE_LADDER | TS_SIDE_ONE_WAY) : 0;
    uint64_t hash = mix(glance->phase, glance->x, glance->y);
    hash = mix(hash + glance->touched, glance->stance * 2 + glance->may_interact, sides);
    if (glance->stance == TS_IN_AIR) {
        hash = mix(hash, COMPONENT(TsVec, TS_VELOCITY, study->player)->y < 0,
                   COMPONENT(TsMover, TS_MOVER, study->player)->jumps_used * 2 +
                       glance->may_jump_again);
    }
    if (body && body->rotates) {
        hash = mix(hash, ts_floor(COMPONENT(TsPose, TS_POSE, study->player)->angle / 90 + 0.5), 0);
    }
    return ts_world_asks(world) ? mix(hash, (int32_t)talk->text, (int32_t)talk->self.index) : hash;
}

static void make_keys(const TsStudy *study, const TsWorld *world, TsGlance *glance)
{
    const TsVec *velocity = MAYBE(TsVec, TS_VELOCITY, study->player);
    const TsPose *pose = COMPONENT(TsPose, TS_POSE, study->player);
    TsVec at = ts_vec_sub(glance->centre, study->origin);
    uint64_t close = 0;
    uint64_t rides = see_rides(study, world, glance->centre, &close);
    uint64_t foes = see_foes(study, world, glance->centre);
    uint64_t *keys = glance->keys;
    glance->has_ride = rides != 0;
    glance->timing = rides + foes;
    keys[0] = see_situation(study, world, glance) + close;
    glance->mark = mix_vec(keys[0], at, study->grain / 2);
    /* At the brink every pixel counts. */
    keys[1] = mix(keys[0] + rides, 1, glance->stance == TS_AT_BRINK ? ts_floor(at.x / 2) : 0);
    keys[2] =
        mix_heading(mix(glance->mark + keys[1] + foes, 2, ts_floor(pose->angle / 30)), velocity);
    keys[3] = mix(mix_vec(keys[2], at, study->grain / 8), (int32_t)state_of(world, study->player),
                  pose->facing);
    keys[3] = velocity ? mix_vec(keys[3], *velocity, 4 * study->grain) : keys[3];
}

TsGlance ts_glance(const TsStudy *study, const TsWorld *world)
{
    const TsBody *body = MAYBE(TsBody, TS_BODY, study->player);
    const TsHealth *health = MAYBE(TsHealth, TS_HEALTH, study->player);
    const TsMover *mover = MAYBE(TsMover, TS_MOVER, study->player);
    TsGlance glance = {.centre = ts_position(world, study->player)};
    double y = glance.centre.y + (study->falls && body ? body->height / 2 - 1 : 0);
    glance.x = ts_floor((glance.centre.x - study->origin.x) / study->grain);
    glance.y = ts_floor((y - study->origin.y) / study->grain);
    glance.stance = (uint8_t)stance_of(study, body, mover);
    glance.health = health
                        ? (uint8_t)ts_clamp(UINT8_MAX * health->current / health->max, 1, UINT8_MAX)
                        : UINT8_MAX;
    if (glance.stance == TS_IN_AIR && mover) {
        glance.may_jump_again =
            mover->jumps_used < mover->air_jumps || (mover->wall_jump > 0 && is_at_wall(body));
    }
    glance.is_harmed = body && body->footing.harm;
    size_t next = 0;
    for (const TsThing *thing; (thing = ts_next_touched(study, world, &next));) {
        glance.touched |= thing->lure >= 0 ? UINT64_C(1) << thing->lure : 0;
        glance.may_interact |= thing->wants_interaction;
    }
    see_facts(study, world, &glance);
    make_keys(study, world, &glance);
    return glance;
}

void ts_glance_to_brink(TsGlance *glance)
{
    glance->stance = TS_AT_BRINK;
    for (int grade = 0; grade < TS_GRADES; grade++) {
        glance->keys[grade] =
            mix(glance->keys[grade], -1, grade ? ts_floor(glance->centre.x / 2) : 0);
    }
}

uint64_t ts_unspent_lures(const TsStudy *study, const TsWorld *world)
{
    uint64_t lures = study->goals;
    for (size_t i = 0; i < study->lures.count; i++) {
        const TsThing *thing = &study->things.items[study->lures.items[i]];
        uint32_t state = state_of(world, thing->entity);
        bool is_unspent =
            !ts_is_gone(world, thing->entity) &&
            (!state || state == thing->state || ts_ecs_has(&world->ecs, thing->entity, TS_HEALTH));
        lures |= (uint64_t)is_unspent << i;
    }
    return lures;
}
