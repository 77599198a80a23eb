#include "draw/insight.h"

#include "physics/collision_map.h"
#include "sim/look.h"

#define BODY 0xff8fd8eeU
#define HURT 0xffffe680U
#define HIT 0xffff3050U
#define WAY 0xffbce66aU
#define LABEL_OUTLINE 0xff101018U

/* More labels than this could not be read. */
enum { CIRCLE_POINTS = 20, MOST_LABELS = 200 };

static void draw_shape(TsDrawList *list, const TsShape *shape, TsVec at, uint32_t color)
{
    TsVec points[CIRCLE_POINTS];
    size_t count = shape->count == 1 ? CIRCLE_POINTS : shape->count;
    for (size_t i = 0; i < count; i++) {
        TsVec rim = ts_vec_from_angle(360.0 * (double)i / CIRCLE_POINTS);
        points[i] =
            ts_vec_add(at, shape->count == 1 ? ts_vec_along(shape->points[0], rim, shape->radius)
                                             : shape->points[i]);
    }
    ts_draw_lines(list, points, count, true, 1, color);
}

static void draw_collision(TsDrawList *list, const TsWorld *world, TsBox seen)
{
    const TsCollisionMap *collision = world->content->collision;
    TsIds ids = {0};
    TsPieces pieces = {0};
    ts_collision_map_gather(collision, &world->tiles, seen, &ids, &pieces);
    for (size_t i = 0; i < pieces.count; i++) {
        const TsPiece *piece = &pieces.items[i];
        if (piece->edge == TS_NO_EDGE) {
            draw_shape(list, piece->shape, piece->at,
                       ts_collision_map_material(collision, piece->material)->color);
        }
    }
    ts_array_free(&ids);
    ts_array_free(&pieces);
}

static void draw_boxes(TsDrawList *list, const TsWorld *world, TsEntity entity, TsShapes *shapes)
{
    const TsEcs *ecs = &world->ecs;
    const TsBody *body = ts_ecs_get(ecs, entity, TS_BODY);
    TsVec at = *(const TsVec *)ts_ecs_at(ecs, entity, TS_POSITION);
    if (ts_ecs_has(ecs, entity, TS_HEALTH)) {
        ts_hurt_shapes(world, entity, shapes);
        for (size_t i = 0; i < shapes->count; i++) {
            draw_shape(list, &shapes->items[i], at, HURT);
        }
    }
    if (body) {
        TsShape shape;
        ts_body_shape(world->content, body, ts_ecs_at(ecs, entity, TS_POSE), &shape);
        draw_shape(list, &shape, at, BODY);
    }
    if (ts_ecs_has(ecs, entity, TS_HITBOX)) {
        ts_hit_shapes(world, entity, shapes);
        for (size_t i = 0; i < shapes->count; i++) {
            draw_shape(list, &shapes->items[i], at, HIT);
        }
    }
}

static void draw_ways(TsDrawList *list, const TsWorld *world, TsEntity entity)
{
    const TsMover *mover = ts_ecs_get(&world->ecs, entity, TS_MOVER);
    const TsPath *route =
        mover && mover->path ? ts_content_route(world->content, mover->path) : NULL;
    if (route) {
        ts_draw_lines(list, route->points, route->count, false, 1, WAY);
    }
    TsVec way[TS_NAV_MOST_CORNERS + 2] = {
        *(const TsVec *)ts_ecs_at(&world->ecs, entity, TS_POSITION)};
    ts_draw_lines(list, way, 1 + ts_world_way(world, entity, way + 1), false, 2, WAY);
}

void ts_draw_insight(TsDrawList *list, const TsWorld *world, TsBox seen, TsTextStyle labels)
{
    labels.outline = LABEL_OUTLINE;
    labels.across = TS_TEXT_CENTRE;
    labels.down = TS_TEXT_END;
    draw_collision(list, world, seen);
    TsShapes shapes = {0};
    int labelled = 0;
    TsEcsRows rows = ts_ecs_holders(&world->ecs, TS_POSITION);
    for (uint32_t i = 0; i < rows.count; i++) {
        TsEntity entity = rows.entities[i];
        TsBox bounds = ts_world_bounds(world, entity);
        if (ts_box_touches(bounds, seen)) {
            const char *state = ts_world_state(world, entity);
            draw_boxes(list, world, entity, &shapes);
            draw_ways(list, world, entity);
            if (*state && labelled++ < MOST_LABELS) {
                ts_draw_text(list, state, &labels,
                             ts_affine_at((TsVec){ts_box_centre(bounds).x, bounds.min.y}));
            }
        }
    }
    ts_array_free(&shapes);
}
