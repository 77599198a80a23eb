#include "editor/verify/walls.h"

#include "base/i18n.h"
#include "editor/verify/prospects_parts.h"
#include "map/map.h"
#include "physics/space.h"
#include "sim/enemies.h"
#include "sim/load/load.h"
#include "sim/look.h"

/* The part of its shorter side by which a body may overlap a wall. The game sets it free. */
#define SLIP 0.25

/* The first piece that the shape is in by more than `depth`, or NULL. The map's edge is no wall:
 * things may wait beyond it. */
static const TsPiece *wall_at(TsSpace *space, TsStopped stopped, const TsShape *shape, TsVec at,
                              double depth)
{
    ts_space_overlapping(space, &(TsFilter){stopped}, shape, at);
    for (size_t i = 0; i < space->pieces.count; i++) {
        const TsPiece *piece = &space->pieces.items[i];
        if (!piece->edge && ts_space_stops(space, piece, stopped) &&
            !ts_space_material(space, piece->material)->one_way &&
            ts_shape_overlap(shape, at, piece->shape, piece->at).depth > depth) {
            return piece;
        }
    }
    return NULL;
}

/* Looks at nine points, of which the outer ones lie just beyond the box. */
static const TsPiece *wall_around(TsSpace *space, TsBox box)
{
    TsShape speck;
    ts_shape_box(&speck, ts_box_around((TsVec){0, 0}, (TsVec){0.25, 0.25}));
    TsVec reach = ts_vec_scale(ts_box_size(ts_box_grown(box, 0.5)), 0.5);
    const TsPiece *wall = NULL;
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            TsVec at = ts_vec_add(ts_box_centre(box), (TsVec){column * reach.x, row * reach.y});
            wall = wall_at(space, TS_STOPPED_AS_BODY, &speck, at, 0);
            if (!wall || ts_space_material(space, wall->material)->breakable) {
                return NULL;
            }
        }
    }
    return wall;
}

static const TsPiece *wall_of(const TsContent *content, TsSpace *space, const TsObject *object,
                              const TsArchetype *archetype)
{
    const TsBody *body = ts_archetype_get(content, archetype, TS_BODY);
    const TsPose *pose = ts_archetype_get(content, archetype, TS_POSE);
    if (!body || body->stopped == TS_STOPPED_NEVER) {
        return NULL;
    }
    TsShape shape;
    TsPose start = ts_pose_at_start(pose ? *pose : (TsPose){0});
    ts_body_shape(content, body, &start, &shape);
    TsVec size = ts_archetype_size(content, archetype);
    TsBox drawn = ts_object_drawn(content->map, object);
    TsVec at = {ts_box_centre(drawn).x, drawn.max.y - size.y / 2};
    if (body->kind == TS_BODY_DYNAMIC) {
        return wall_at(space, body->stopped, &shape, at, ts_min(size.x, size.y) * SLIP);
    }
    bool waits = body->kind == TS_BODY_STATIC && body->listens && !body->solid;
    return waits ? wall_around(space, ts_box_moved(shape.bounds, at)) : NULL;
}

/* A player, or what waits for one to take it or to leave by it. The rest may be on its way in. */
static bool belongs_on_the_map(const TsContent *content, const TsArchetype *archetype)
{
    const TsBody *body = ts_archetype_get(content, archetype, TS_BODY);
    const TsBrain *brain = ts_archetype_brain(content, archetype);
    bool waits = brain && body && body->kind != TS_BODY_PLATFORM && body->listens &&
                 !ts_archetype_is_enemy(content, archetype);
    bool belongs = (archetype->mask & TS_BIT(TS_PLAYER)) != 0;
    for (size_t i = 0; waits && !belongs && i < brain->nodes.count; i++) {
        const TsNode *node = brain->nodes.items[i];
        const char *name = ts_node_schema(node)->name;
        belongs = ts_equal(name, "win") || ts_equal(name, "change-map") ||
                  (!body->solid && ts_node_may_open(node));
    }
    return belongs;
}

static bool is_outside(const TsContent *content, const TsObject *object,
                       const TsArchetype *archetype)
{
    TsVec half = ts_vec_scale(ts_archetype_size(content, archetype), 0.5);
    TsBox drawn = ts_object_drawn(content->map, object);
    TsVec at = {ts_box_centre(drawn).x, drawn.max.y - half.y};
    /* A box that lies against the edge is not on the map, but a point on the edge is. */
    TsBox inside = ts_box_grown(content->bounds, -0.01);
    return !content->map->infinite && !ts_box_contains(content->bounds, ts_box_centre(drawn)) &&
           !ts_box_touches(ts_box_union(drawn, ts_box_around(at, half)), inside);
}

static void check_object(const TsContent *content, TsSpace *space, const TsObject *object,
                         const TsArchetype *archetype, TsReport *report)
{
    bool is_astray =
        is_outside(content, object, archetype) && belongs_on_the_map(content, archetype);
    const TsPiece *wall = is_astray ? NULL : wall_of(content, space, object, archetype);
    char *title = is_astray || wall ? ts_object_title(object) : NULL;
    const char *prefab = ts_names_text(&content->names, archetype->prefab);
    if (is_astray) {
        ts_warn(report, object->origin.file, object->origin.line,
                _("%s: this %s lies outside the map"), title, prefab);
    } else if (wall) {
        ts_warn(report, object->origin.file, object->origin.line,
                _("%s: this %s starts in a wall, of the material \"%s\""), title, prefab,
                ts_space_material(space, wall->material)->name);
    }
    free(title);
}

void ts_check_walls(const TsContent *content, TsReport *report)
{
    TsSpace space = {0};
    TsTileEdits no_edits = {0};
    ts_space_begin(&space, content->collision, &no_edits);
    for (size_t i = 0; i < content->placements.count; i++) {
        const TsPlacement *placement = &content->placements.items[i];
        const TsArchetype *archetype = content->archetypes.items[placement->archetype];
        const TsObject *object =
            placement->object ? ts_map_object(content->map, (int32_t)placement->object) : NULL;
        if (object) {
            check_object(content, &space, object, archetype, report);
        }
    }
    ts_space_free(&space);
}
