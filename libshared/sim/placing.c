#include "sim/placing.h"

#include "sim/look.h"
#include "sim/senses.h"
#include "sim/systems/systems.h"

enum { RANDOM_TRIES = 32, MOST_TRIES = 4096 };

typedef struct Hunt {
    TsWorld *world;
    const TsRegion *region;
    TsBox box;
    TsShape shape;
    TsFilter filter;
} Hunt;

/* On an infinite map, the void around the level is not part of it. */
static bool is_on_map(const TsContent *content, TsCell cell)
{
    bool painted = !content->map->infinite;
    for (size_t i = 0; !painted && i < content->layers.count; i++) {
        painted = ts_cells_get(&content->layers.items[i]->cells, cell.x, cell.y) != 0;
    }
    return painted &&
           ts_box_contains(content->bounds, ts_box_centre(ts_cell_box(content->map, cell)));
}

static bool is_open_ground(const Hunt *hunt, TsVec place)
{
    TsSpace *space = &hunt->world->work->space;
    if (!ts_space_has_room(space, &hunt->filter, &hunt->shape, place)) {
        return false;
    }
    for (size_t i = 0; i < space->pieces.count; i++) {
        if (ts_space_material(space, space->pieces.items[i].material)->damage > 0) {
            return false;
        }
    }
    return true;
}

static bool is_vacant(const Hunt *hunt, TsVec place)
{
    TsWorld *world = hunt->world;
    TsBox box = ts_box_grown(ts_box_moved(hunt->shape.bounds, place), -TS_TOUCH);
    TS_EACH_TAGGED (other, hunt->region->shunned) {
        if (ts_ecs_mask(&world->ecs, other) && !ts_entity_equal(other, hunt->filter.self) &&
            ts_vec_distance(ts_position(world, other), place) < hunt->region->distance) {
            return false;
        }
    }
    for (size_t i = 0; i < world->work->unborn.count; i++) {
        if (ts_box_touches(box, world->work->unborn.items[i].box)) {
            return false;
        }
    }
    TS_EACH (other, ts_ecs_holders(&world->ecs, TS_BODY)) {
        if (COMPONENT(TsBody, TS_BODY, other)->solid &&
            !ts_entity_equal(other, hunt->filter.self) &&
            ts_box_touches(box, ts_world_bounds(world, other))) {
            return false;
        }
    }
    return true;
}

static bool is_free(const Hunt *hunt, TsCell cell, TsVec *place)
{
    const TsContent *content = hunt->world->content;
    const TsRegion *region = hunt->region;
    *place = ts_box_centre(ts_cell_box(content->map, cell));
    return ts_box_contains(hunt->box, *place) &&
           (region->anywhere || region->radius == 0 ||
            ts_vec_distance(*place, region->centre) <= region->radius) &&
           is_on_map(content, cell) && is_open_ground(hunt, *place) && is_vacant(hunt, *place);
}

/* Random cells come first. Where free ones are rare, it then goes through them in order. */
bool ts_find_free_cell(TsWorld *world, const TsRegion *region, const TsBody *body, TsEntity self,
                       TsVec *place)
{
    static const TsBody SPECK = {1, 1, .layer = UINT64_MAX, .mask = UINT64_MAX};
    const TsContent *content = world->content;
    body = body ? body : &SPECK;
    TsBox box = region->radius > 0
                    ? ts_box_around(region->centre, (TsVec){region->radius, region->radius})
                    : region->box;
    box = region->anywhere ? content->bounds : box;
    Hunt hunt = {
        world,
        region,
        {{ts_max(box.min.x, content->bounds.min.x), ts_max(box.min.y, content->bounds.min.y)},
         {ts_min(box.max.x, content->bounds.max.x), ts_min(box.max.y, content->bounds.max.y)}},
        .filter = {TS_STOPPED_AS_BODY, body->layer, body->mask, self}};
    if (hunt.box.min.x > hunt.box.max.x || hunt.box.min.y > hunt.box.max.y) {
        return false;
    }
    ts_body_shape(content, body, &(TsPose){0}, &hunt.shape);
    TsRect cells = ts_cells_touching(content->map, hunt.box);
    uint64_t width = (uint64_t)cells.width;
    uint64_t count = width * (uint64_t)cells.height;
    uint64_t at = 0;
    for (uint64_t i = 0; count && i < MOST_TRIES && i < RANDOM_TRIES + count; i++) {
        at = (i < RANDOM_TRIES ? ts_random_next(&ts_world_game(world)->random) : at + 1) % count;
        if (is_free(&hunt,
                    (TsCell){cells.x + (int32_t)(at % width), cells.y + (int32_t)(at / width)},
                    place)) {
            return true;
        }
    }
    return false;
}
