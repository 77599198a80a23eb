/* What the start of a map, a checkpoint and death do to variables and to the map's objects. */
#include "sim/spawn.h"
#include "sim/systems/systems.h"

static double *saved_globals(const TsWorld *world)
{
    return world->values.items + world->content->globals.count;
}

/* NULL for any entity but a seated player. */
static double *saved_values(const TsWorld *world, TsEntity entity)
{
    const TsPlayer *player = MAYBE(TsPlayer, TS_PLAYER, entity);
    return player && player->number ? saved_globals(world) + world->content->globals.count +
                                          (size_t)(player->number - 1) * TS_MOST_VARIABLES
                                    : NULL;
}

/* The variables of an entity, or with a zeroed handle those of the game and the map. */
typedef struct Holder {
    TsEntity entity;
    const TsVariables *variables;
    const double *starts;
    double *saved; /* may be NULL */
} Holder;

static Holder holder_of(const TsWorld *world, TsEntity entity)
{
    const TsContent *content = world->content;
    if (!entity.generation) {
        return (Holder){entity, &content->globals, content->global_starts, saved_globals(world)};
    }
    const TsArchetype *archetype = ts_archetype_of(world, entity);
    return (Holder){entity, &archetype->variables,
                    ts_archetype_get(content, archetype, TS_VARIABLES),
                    saved_values(world, entity)};
}

static TsSpot spot_of(const Holder *holder, size_t slot)
{
    return (TsSpot){holder->entity, TS_VARIABLES, (int32_t)slot};
}

static void save(TsWorld *world, TsEntity entity, bool resets)
{
    Holder holder = holder_of(world, entity);
    for (size_t i = 0; i < holder.variables->count; i++) {
        if (resets && holder.variables->items[i]->on_checkpoint == TS_RESET_START) {
            ts_spot_set(world, spot_of(&holder, i), holder.starts[i]);
        }
        if (holder.saved) {
            holder.saved[i] = ts_spot_base(world, spot_of(&holder, i));
        }
    }
}

static double after_death(const TsWorld *world, const Holder *holder, size_t slot)
{
    TsReset reset = holder->variables->items[slot]->on_death;
    if (reset == TS_RESET_KEEP) {
        return ts_spot_base(world, spot_of(holder, slot));
    }
    return reset == TS_RESET_CHECKPOINT && holder->saved ? holder->saved[slot]
                                                         : holder->starts[slot];
}

/* A player who comes through an exit, or respawns where it came in, has not entered that anew. */
static void stand_in_arrival(TsWorld *world, TsEntity player)
{
    if (world->content->arrival >= 0) {
        ts_assume_contact(world, player, world->placed.items[world->content->arrival]);
    }
}

void ts_recall(TsWorld *world)
{
    const TsContent *content = world->content;
    size_t count = 2 * content->globals.count + (size_t)TS_MOST_PLAYERS * TS_MOST_VARIABLES;
    for (size_t i = 0; i < count; i++) {
        ts_array_push(&world->values, i < content->globals.count ? content->global_starts[i] : 0);
    }
    ts_seat_players(world);
    for (size_t i = 0; i < content->recollections.count; i++) {
        const TsRecollection *known = &content->recollections.items[i];
        TsEntity entity =
            known->placement < 0 ? (TsEntity){0} : world->placed.items[known->placement];
        TsSpot spot;
        if (known->is_gone) {
            ts_ecs_destroy(&world->ecs, entity);
            world->placed.items[known->placement] = (TsEntity){0};
        } else if (ts_spot_find(world, (TsSubject){entity}, &known->place, &spot)) {
            ts_spot_set(world, spot, known->value);
        }
    }
    save(world, (TsEntity){0}, false);
    TS_EACH (player, ts_ecs_holders(&world->ecs, TS_PLAYER)) {
        save(world, player, false);
        stand_in_arrival(world, player);
    }
}

void ts_reach_checkpoint(TsWorld *world, TsEntity player, TsVec feet)
{
    double height = ts_archetype_size(world->content, ts_archetype_of(world, player)).y;
    COMPONENT(TsIdentity, TS_IDENTITY, player)->home = (TsVec){feet.x, feet.y - height / 2};
    save(world, (TsEntity){0}, true);
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_VARIABLES)) {
        if (ts_entity_equal(entity, player) || !ts_ecs_has(&world->ecs, entity, TS_PLAYER)) {
            save(world, entity, true);
        }
    }
    for (size_t i = 0; i < world->placed.count; i++) {
        if (ts_is_gone(world, world->placed.items[i])) {
            world->placed.items[i] = (TsEntity){0};
        }
    }
    TsGame *game = ts_world_game(world);
    game->checkpoints += game->checkpoints < INT32_MAX;
}

static void respawn(TsWorld *world, TsEntity entity)
{
    Holder holder = holder_of(world, entity);
    TsValues values = {0};
    for (size_t i = 0; i < holder.variables->count; i++) {
        values.slots[i] = after_death(world, &holder, i);
    }
    ts_respawn(world, entity, holder.variables->count ? &values : NULL);
}

static void reset_level(TsWorld *world)
{
    const TsContent *content = world->content;
    Holder globals = holder_of(world, (TsEntity){0});
    for (size_t i = 0; i < content->globals.count; i++) {
        ts_spot_set(world, spot_of(&globals, i), after_death(world, &globals, i));
    }
    for (size_t i = 0; i < world->placed.count; i++) {
        const TsArchetype *archetype =
            content->archetypes.items[content->placements.items[i].archetype];
        const TsPersistence *persistence = ts_archetype_get(content, archetype, TS_PERSISTENCE);
        TsEntity *entity = &world->placed.items[i];
        if (persistence && persistence->on_death == TS_RESET_START && entity->generation &&
            !(archetype->mask & TS_BIT(TS_PLAYER))) {
            ts_ecs_destroy(&world->ecs, *entity);
            *entity = ts_spawn_placed(world, i);
        }
    }
}

/* While another player lives, or has come back in this same step, the level goes on as it is. */
static bool is_first_back(const TsWorld *world)
{
    TS_EACH (player, ts_ecs_holders(&world->ecs, TS_PLAYER)) {
        if (!ts_ecs_has(&world->ecs, player, TS_DEAD)) {
            return false;
        }
    }
    return !ts_world_camera(world)->cuts;
}

void ts_come_back(TsWorld *world, TsEntity entity)
{
    if (ts_ecs_has(&world->ecs, entity, TS_PLAYER) && is_first_back(world)) {
        reset_level(world);
        ts_world_camera(world)->directed = false;
        ts_world_camera(world)->cuts = true;
    }
    if (ts_ecs_has(&world->ecs, entity, TS_PLAYER)) {
        stand_in_arrival(world, entity);
    }
    respawn(world, entity);
}
