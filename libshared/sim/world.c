#include "sim/world.h"

#include "sim/look.h"
#include "sim/spawn.h"
#include "sim/systems/systems.h"
#include "sim/tables/tables.h"
#include "sim/vocabulary.h"

enum { GAMEPLAY_STREAM, COSMETIC_STREAM };

static TsWorld *new_empty(TsContent *content)
{
    TsWorld *world = TS_NEW(TsWorld);
    world->content = ts_content_ref(content);
    ts_ecs_init(&world->ecs, &content->layout);
    return world;
}

TsWorld *ts_world_new(TsContent *content, uint64_t seed)
{
    TsWorld *world = new_empty(content);
    for (TsComponent single = TS_GAME; single < TS_COMPONENT_COUNT; single++) {
        memcpy(ts_ecs_column(&world->ecs, single),
               ts_archetype_get(content, content->settings, single), content->layout.sizes[single]);
    }
    TsGame *game = ts_world_game(world);
    game->random = content->past ? content->past->random : ts_random_seeded(seed, GAMEPLAY_STREAM);
    game->cosmetic = ts_random_seeded(seed, COSMETIC_STREAM);
    game->tick = game->arrived = content->past ? content->past->tick : 0;
    ts_world_start(world);
    return world;
}

static void free_workspace(TsWorkspace *work)
{
    ts_index_free(&work->warned);
    ts_space_free(&work->space);
    ts_array_free(&work->events);
    ts_array_free(&work->collected);
    ts_array_free(&work->bundle);
    ts_grid_free(&work->bodies);
    ts_array_free(&work->shifts);
    ts_array_free(&work->standing);
    ts_array_free(&work->riders);
    ts_array_free(&work->pairs);
    ts_array_free(&work->contacts);
    ts_grid_free(&work->victims);
    ts_array_free(&work->ids);
    ts_array_free(&work->hit_shapes);
    ts_array_free(&work->hurt_shapes);
    ts_array_free(&work->reached);
    ts_index_free(&work->struck);
    for (size_t i = 0; i < TS_COUNT(work->tagged); i++) {
        ts_array_free(&work->tagged[i]);
    }
    ts_index_free(&work->broods);
    ts_array_free(&work->unborn);
    ts_nav_grid_free(&work->nav);
    ts_script_host_free(work->scripts);
    free(work);
}

void ts_world_free(TsWorld *world)
{
    if (!world) {
        return;
    }
    if (world->work) {
        free_workspace(world->work);
    }
    ts_ecs_free(&world->ecs);
    ts_array_free(&world->tiles);
    ts_array_free(&world->contacts);
    ts_array_free(&world->strikes);
    ts_array_free(&world->particles);
    ts_array_free(&world->values);
    ts_array_free(&world->modifiers);
    ts_array_free(&world->placed);
    ts_navigation_free(&world->navigation);
    ts_array_free(&world->sounds);
    ts_content_unref(world->content);
    free(world);
}

void ts_world_copy(TsWorld *to, const TsWorld *from)
{
    if (to->content != from->content) {
        /* These caches point into the old content. */
        if (to->work) {
            to->work->nav.space.map = NULL;
            ts_script_host_free(to->work->scripts);
            to->work->scripts = NULL;
        }
        ts_content_unref(to->content);
        to->content = ts_content_ref(from->content);
    }
    ts_ecs_copy(&to->ecs, &from->ecs);
    ts_array_copy(&to->tiles, &from->tiles);
    ts_array_copy(&to->contacts, &from->contacts);
    ts_array_copy(&to->strikes, &from->strikes);
    ts_array_copy(&to->particles, &from->particles);
    ts_array_copy(&to->values, &from->values);
    ts_array_copy(&to->modifiers, &from->modifiers);
    ts_array_copy(&to->placed, &from->placed);
    ts_navigation_copy(&to->navigation, &from->navigation);
    to->sounds.count = 0;
}

TsWorld *ts_world_clone(const TsWorld *world)
{
    TsWorld *clone = new_empty(world->content);
    ts_world_copy(clone, world);
    return clone;
}

static uint64_t hash_entity(uint64_t hash, TsEntity entity)
{
    return ts_hash_integer(hash, (uint64_t)entity.generation << 32 | entity.index);
}

static uint64_t hash_components(const TsEcs *ecs, uint64_t hash)
{
    for (uint32_t index = 0; index < ecs->slots.count; index++) {
        TsEntity entity = {index, ecs->slots.items[index].generation};
        TsEcsMask mask = ts_ecs_mask(ecs, entity);
        hash = ts_hash_integer(hash_entity(hash, entity), mask);
        for (; mask; mask &= mask - 1) {
            uint32_t component = (uint32_t)__builtin_ctzll(mask);
            hash = ts_schema_hash(&TS_VOCABULARY.components[component]->schema,
                                  ts_ecs_at(ecs, entity, component), hash);
        }
    }
    for (uint32_t component = TS_GAME; component < TS_COMPONENT_COUNT; component++) {
        hash = ts_schema_hash(&TS_VOCABULARY.components[component]->schema,
                              ts_ecs_column(ecs, component), hash);
    }
    return hash;
}

static uint64_t hash_values(const TsWorld *world, uint64_t hash)
{
    for (size_t i = 0; i < world->values.count; i++) {
        hash = ts_hash_number(hash, world->values.items[i]);
    }
    for (size_t i = 0; i < world->modifiers.count; i++) {
        const TsModifier *modifier = &world->modifiers.items[i];
        hash = hash_entity(hash, modifier->spot.entity);
        hash = ts_hash_integer(hash, ts_index_key(modifier->spot.component, modifier->spot.index));
        hash = ts_hash_integer(ts_hash_integer(hash, modifier->name), (uint32_t)modifier->ticks);
        hash = ts_vec_hash(hash, (TsVec){modifier->add, modifier->multiply});
        hash = ts_vec_hash(hash, (TsVec){modifier->base, modifier->shown});
    }
    for (size_t i = 0; i < world->placed.count; i++) {
        hash = hash_entity(hash, world->placed.items[i]);
    }
    return hash;
}

uint64_t ts_world_hash(const TsWorld *world)
{
    uint64_t hash = hash_values(world, hash_components(&world->ecs, TS_HASH_SEED));
    hash = ts_navigation_hash(&world->navigation, hash);
    for (size_t i = 0; i < world->tiles.count; i++) {
        const TsTileEdit *edit = &world->tiles.items[i];
        hash = ts_hash_integer(hash, ts_index_key(edit->x, edit->y));
        hash = ts_hash_integer(hash, ts_index_key(edit->layer, 0) << 32 | edit->gid);
    }
    for (size_t i = 0; i < world->contacts.count; i++) {
        hash =
            hash_entity(hash_entity(hash, world->contacts.items[i].a), world->contacts.items[i].b);
    }
    for (size_t i = 0; i < world->strikes.count; i++) {
        const TsStrike *strike = &world->strikes.items[i];
        hash = hash_entity(hash_entity(hash, strike->attacker), strike->victim);
        hash = ts_hash_integer(hash, ts_index_key(strike->swing, strike->tick));
    }
    return hash;
}

TsBox ts_world_view(const TsWorld *world)
{
    const TsProject *project = world->content->project;
    return ts_box_around(ts_world_camera(world)->centre,
                         (TsVec){project->width / 2.0, project->height / 2.0});
}

TsEntity ts_world_find(const TsWorld *world, const char *name)
{
    TsName wanted = ts_names_find(&world->content->names, name);
    TsEntity first = {0};
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_IDENTITY)) {
        if (wanted && COMPONENT(TsIdentity, TS_IDENTITY, entity)->name == wanted &&
            (!first.generation || entity.index < first.index)) {
            first = entity;
        }
    }
    return first;
}

TsEntity ts_world_player(const TsWorld *world, int number)
{
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_PLAYER)) {
        if (COMPONENT(TsPlayer, TS_PLAYER, entity)->number == number) {
            return entity;
        }
    }
    return (TsEntity){0};
}

TsBox ts_world_bounds(const TsWorld *world, TsEntity entity)
{
    TsVec position = ts_position(world, entity);
    const TsBody *body = MAYBE(TsBody, TS_BODY, entity);
    if (!body) {
        return (TsBox){position, position};
    }
    if (!body->rotates) {
        return ts_box_around(position, (TsVec){body->width / 2, body->height / 2});
    }
    TsShape shape;
    ts_body_shape(world->content, body, COMPONENT(TsPose, TS_POSE, entity), &shape);
    return ts_box_moved(shape.bounds, position);
}

const char *ts_world_state(const TsWorld *world, TsEntity entity)
{
    const TsBrainComponent *mind = MAYBE(TsBrainComponent, TS_BRAIN, entity);
    const TsBrain *brain = mind ? ts_content_brain(world->content, mind->source) : NULL;
    if (!brain) {
        return "";
    }
    const TsState *state = ts_agent_state(brain, &mind->memory);
    for (state = state ? state : brain->states.items[0]; state->initial;) {
        state = state->initial;
    }
    return ts_state_name(state);
}

const char *ts_outcome_name(TsOutcome outcome)
{
    return TS_OUTCOME_NAMES[outcome];
}
