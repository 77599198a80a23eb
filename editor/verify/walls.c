#include "editor/verify/walls.h"

#include "base/i18n.h"
#include "map/map.h"
#include "physics/space.h"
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
        const TsPiece *wall = object ? wall_of(content, &space, object, archetype) : NULL;
        if (wall) {
            char *title = ts_object_title(object);
            ts_warn(report, object->origin.file, object->origin.line,
                    _("%s: this %s starts in a wall, of the material \"%s\""), title,
                    ts_names_text(&content->names, archetype->prefab),
                    ts_space_material(&space, wall->material)->name);
            free(title);
        }
    }
    ts_space_free(&space);
}
