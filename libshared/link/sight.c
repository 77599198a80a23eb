/* One walk over a sight both writes and reads it, so the two cannot disagree. */
#include "link/sight.h"

#include "base/bytes.h"

#define LARGEST_NUMBER 1e12

typedef struct Walk {
    TsBuffer *out; /* NULL when reading */
    const char *at;
    size_t left;
    TsArena *arena;
    bool damaged;
} Walk;

static uint64_t pass_bits(Walk *walk, size_t width, uint64_t bits)
{
    if (walk->out) {
        ts_bytes_append(walk->out, width, bits);
        return bits;
    }
    walk->damaged |= walk->left < width;
    if (walk->damaged) {
        return 0;
    }
    walk->at += width;
    walk->left -= width;
    return ts_bytes_get(walk->at - width, width);
}

static void pass_integer(Walk *walk, int64_t *value)
{
    *value = (int64_t)pass_bits(walk, sizeof *value, (uint64_t)*value);
}

static void pass_flag(Walk *walk, bool *value)
{
    *value = pass_bits(walk, 1, *value) != 0;
}

static void pass_number(Walk *walk, double *value)
{
    uint64_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    bits = pass_bits(walk, sizeof bits, bits);
    memcpy(value, &bits, sizeof bits);
    *value = fabs(*value) <= LARGEST_NUMBER ? *value : 0;
}

static void pass_vec(Walk *walk, TsVec *vec)
{
    pass_number(walk, &vec->x);
    pass_number(walk, &vec->y);
}

static void pass_box(Walk *walk, TsBox *box)
{
    pass_vec(walk, &box->min);
    pass_vec(walk, &box->max);
}

static void pass_text(Walk *walk, const char **text)
{
    size_t size = (size_t)pass_bits(walk, 4, walk->out ? strlen(*text) : 0);
    if (walk->out) {
        ts_buffer_append(walk->out, *text, size);
        return;
    }
    walk->damaged |= walk->left < size;
    size = walk->damaged ? 0 : size;
    *text = ts_arena_strndup(walk->arena, walk->at, size);
    walk->at += size;
    walk->left -= size;
}

/* Memory is taken as the items arrive, not as they are declared. */
#define PASS_ARRAY(walk, array, pass_item)                                                         \
    for (size_t count = (size_t)pass_bits(walk, 4, (array)->count), i = 0;                         \
         i < count && !(walk)->damaged; i++) {                                                     \
        if (!(walk)->out) {                                                                        \
            ts_array_reserve(array, i + 1);                                                        \
            memset(&(array)->items[(array)->count++], 0, ts_array_item_size(array));               \
        }                                                                                          \
        pass_item(walk, &(array)->items[i]);                                                       \
    }

static void pass_entity(Walk *walk, TsSeenEntity *entity)
{
    pass_integer(walk, &entity->handle);
    pass_text(walk, &entity->name);
    pass_text(walk, &entity->prefab);
    pass_text(walk, &entity->state);
    pass_integer(walk, &entity->object);
    pass_box(walk, &entity->box);
    pass_flag(walk, &entity->thinks);
    pass_flag(walk, &entity->is_player);
}

static void pass_sprite(Walk *walk, TsSeenSprite *sprite)
{
    pass_integer(walk, &sprite->image);
    pass_box(walk, &sprite->source);
    pass_vec(walk, &sprite->place.x);
    pass_vec(walk, &sprite->place.y);
    pass_vec(walk, &sprite->place.origin);
    pass_integer(walk, &sprite->color);
    pass_flag(walk, &sprite->adds);
}

static void pass_cell(Walk *walk, TsSeenCell *cell)
{
    pass_integer(walk, &cell->layer);
    pass_integer(walk, &cell->x);
    pass_integer(walk, &cell->y);
    pass_integer(walk, &cell->gid);
}

static void pass_value(Walk *walk, TsSeenValue *value)
{
    pass_text(walk, &value->group);
    pass_text(walk, &value->name);
    pass_text(walk, &value->text);
    pass_integer(walk, &value->type);
    pass_flag(walk, &value->is_writable);
    pass_flag(walk, &value->is_global);
}

static void pass_light(Walk *walk, TsSeenLight *light)
{
    pass_text(walk, &light->file);
    pass_integer(walk, &light->place);
    pass_integer(walk, &light->kind);
    pass_integer(walk, &light->recency);
    pass_number(walk, &light->age);
    pass_text(walk, &light->reason);
    walk->damaged |= light->kind < TS_LIGHT_OFF || light->kind > TS_LIGHT_FAILURE;
}

static void pass_firing(Walk *walk, TsSeenFiring *firing)
{
    pass_text(walk, &firing->from);
    pass_text(walk, &firing->to);
    pass_text(walk, &firing->file);
    pass_integer(walk, &firing->place);
    pass_number(walk, &firing->age);
}

static void pass_cost(Walk *walk, TsSeenCost *cost)
{
    pass_text(walk, &cost->name);
    pass_number(walk, &cost->mean);
    pass_number(walk, &cost->worst);
}

static void pass_level(Walk *walk, TsSight *sight)
{
    pass_text(walk, &sight->map);
    pass_integer(walk, &sight->tick);
    pass_integer(walk, &sight->pace);
    pass_flag(walk, &sight->is_paused);
    pass_flag(walk, &sight->is_in_play);
    pass_box(walk, &sight->camera);
    pass_box(walk, &sight->window);
    pass_integer(walk, &sight->entity_count);
    PASS_ARRAY(walk, &sight->entities, pass_entity)
    PASS_ARRAY(walk, &sight->images, pass_text)
    PASS_ARRAY(walk, &sight->sprites, pass_sprite)
    PASS_ARRAY(walk, &sight->cells, pass_cell)
    PASS_ARRAY(walk, &sight->costs, pass_cost)
    pass_number(walk, &sight->drawing);
}

static void pass_watched(Walk *walk, TsSight *sight)
{
    pass_integer(walk, &sight->watched);
    pass_text(walk, &sight->brain);
    PASS_ARRAY(walk, &sight->way, pass_vec)
    PASS_ARRAY(walk, &sight->values, pass_value)
    PASS_ARRAY(walk, &sight->lights, pass_light)
    PASS_ARRAY(walk, &sight->firings, pass_firing)
    pass_integer(walk, &sight->halts);
    pass_text(walk, &sight->halt_file);
    pass_integer(walk, &sight->halt_place);
}

void ts_sight_write(const TsSight *sight, TsBuffer *out)
{
    TsSight same = *sight;
    Walk walk = {out};
    pass_level(&walk, &same);
    pass_watched(&walk, &same);
}

bool ts_sight_read(TsSight *sight, const void *bytes, size_t size)
{
    Walk walk = {NULL, bytes, size, &sight->arena};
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
