#include "link/sight.h"

#include "link/walk.h"

static void pass_entity(TsWalk *walk, TsSeenEntity *entity)
{
    ts_pass_integer(walk, &entity->handle);
    ts_pass_text(walk, &entity->name);
    ts_pass_text(walk, &entity->prefab);
    ts_pass_text(walk, &entity->state);
    ts_pass_integer(walk, &entity->object);
    ts_pass_box(walk, &entity->box);
    ts_pass_flag(walk, &entity->thinks);
    ts_pass_flag(walk, &entity->is_player);
}

static void pass_sprite(TsWalk *walk, TsSeenSprite *sprite)
{
    ts_pass_integer(walk, &sprite->image);
    ts_pass_box(walk, &sprite->source);
    ts_pass_vec(walk, &sprite->place.x);
    ts_pass_vec(walk, &sprite->place.y);
    ts_pass_vec(walk, &sprite->place.origin);
    ts_pass_integer(walk, &sprite->color);
    ts_pass_flag(walk, &sprite->adds);
}

static void pass_cell(TsWalk *walk, TsSeenCell *cell)
{
    ts_pass_integer(walk, &cell->layer);
    ts_pass_integer(walk, &cell->x);
    ts_pass_integer(walk, &cell->y);
    ts_pass_integer(walk, &cell->gid);
}

static void pass_value(TsWalk *walk, TsSeenValue *value)
{
    ts_pass_text(walk, &value->group);
    ts_pass_text(walk, &value->name);
    ts_pass_text(walk, &value->text);
    ts_pass_integer(walk, &value->type);
    ts_pass_flag(walk, &value->is_writable);
    ts_pass_flag(walk, &value->is_global);
}

static void pass_light(TsWalk *walk, TsSeenLight *light)
{
    ts_pass_text(walk, &light->file);
    ts_pass_integer(walk, &light->place);
    ts_pass_integer(walk, &light->kind);
    ts_pass_integer(walk, &light->recency);
    ts_pass_number(walk, &light->age);
    ts_pass_text(walk, &light->reason);
    walk->damaged |= light->kind < TS_LIGHT_OFF || light->kind > TS_LIGHT_FAILURE;
}

static void pass_firing(TsWalk *walk, TsSeenFiring *firing)
{
    ts_pass_text(walk, &firing->from);
    ts_pass_text(walk, &firing->to);
    ts_pass_text(walk, &firing->file);
    ts_pass_integer(walk, &firing->place);
    ts_pass_number(walk, &firing->age);
}

static void pass_cost(TsWalk *walk, TsSeenCost *cost)
{
    ts_pass_text(walk, &cost->name);
    ts_pass_number(walk, &cost->mean);
    ts_pass_number(walk, &cost->worst);
}

static void pass_level(TsWalk *walk, TsSight *sight)
{
    ts_pass_text(walk, &sight->map);
    ts_pass_integer(walk, &sight->tick);
    ts_pass_integer(walk, &sight->pace);
    ts_pass_flag(walk, &sight->is_paused);
    ts_pass_flag(walk, &sight->is_in_play);
    ts_pass_box(walk, &sight->camera);
    ts_pass_box(walk, &sight->window);
    ts_pass_integer(walk, &sight->entity_count);
    TS_PASS_ARRAY(walk, &sight->entities, pass_entity)
    TS_PASS_ARRAY(walk, &sight->images, ts_pass_text)
    TS_PASS_ARRAY(walk, &sight->sprites, pass_sprite)
    TS_PASS_ARRAY(walk, &sight->cells, pass_cell)
    TS_PASS_ARRAY(walk, &sight->costs, pass_cost)
    ts_pass_number(walk, &sight->drawing);
}

static void pass_watched(TsWalk *walk, TsSight *sight)
{
    ts_pass_integer(walk, &sight->watched);
    ts_pass_text(walk, &sight->brain);
    TS_PASS_ARRAY(walk, &sight->way, ts_pass_vec)
    TS_PASS_ARRAY(walk, &sight->values, pass_value)
    TS_PASS_ARRAY(walk, &sight->lights, pass_light)
    TS_PASS_ARRAY(walk, &sight->firings, pass_firing)
    ts_pass_integer(walk, &sight->halts);
    ts_pass_text(walk, &sight->halt_file);
    ts_pass_integer(walk, &sight->halt_place);
}

void ts_sight_write(const TsSight *sight, TsBuffer *out)
{
    TsSight same = *sight;
    TsWalk walk = {out};
    pass_level(&walk, &same);
    pass_watched(&walk, &same);
}

bool ts_sight_read(TsSight *sight, const void *bytes, size_t size)
{
    TsWalk walk = {NULL, bytes, size, &sight->arena};
    pass_level(&walk, sight);
    pass_watched(&walk, sight);
    for (size_t i = 0; i < sight->sprites.count; i++) {
        walk.damaged |= (uint64_t)sight->sprites.items[i].image >= sight->images.count;
    }
    return !walk.damaged && !walk.left;
}

void ts_sight_free(TsSight *sight)
{
    ts_array_free(&sight->entities);
    ts_array_free(&sight->images);
    ts_array_free(&sight->sprites);
    ts_array_free(&sight->cells);
    ts_array_free(&sight->way);
    ts_array_free(&sight->values);
    ts_array_free(&sight->lights);
    ts_array_free(&sight->firings);
    ts_array_free(&sight->costs);
    ts_arena_free(&sight->arena);
    *sight = (TsSight){0};
}

const TsSeenEntity *ts_sight_entity(const TsSight *sight, int64_t handle)
{
    for (size_t i = 0; i < sight->entities.count; i++) {
        if (sight->entities.items[i].handle == handle) {
            return &sight->entities.items[i];
        }
    }
    return NULL;
}

/* Rooms and triggers are large, and a turret's barrel has no mind of its own. */
static double reluctance(const TsSeenEntity *entity)
{
    TsVec size = ts_box_size(entity->box);
    return size.x + size.y + (entity->thinks || entity->object ? 0 : 128);
}

const TsSeenEntity *ts_sight_entity_at(const TsSight *sight, TsVec point, double reach)
{
    const TsSeenEntity *found = NULL;
    for (size_t i = 0; i < sight->entities.count; i++) {
        const TsSeenEntity *entity = &sight->entities.items[i];
        if (ts_box_contains(ts_box_grown(entity->box, reach), point) &&
            (!found || reluctance(entity) < reluctance(found))) {
            found = entity;
        }
    }
    return found;
}
