/* Reads materials and shapes out of a map. */
#include "base/i18n.h"
#include "base/text.h"
#include "physics/collision_parts.h"
#include "physics/polygon.h"

/* How far the pieces beyond a map's edges extend. */
#define EDGE_DEPTH 1e6

typedef struct Builder {
    TsCollisionMap *collision;
    TsReport *report;
} Builder;

bool ts_layer_is_collision(const TsLayer *layer)
{
    return (layer->kind == TS_LAYER_TILES || layer->kind == TS_LAYER_OBJECTS) &&
           (ts_is_word(layer->name, "collision") || ts_is_word(layer->name, "collisions"));
}

static bool is_round(const TsMap *map, const TsObject *object, TsShape *circle)
{
    TsVec size = ts_object_size(map, object);
    TsAffine place = ts_object_transform(map, object);
    if (object->shape != TS_OBJECT_ELLIPSE || size.x != size.y || size.x <= 0 ||
        fabs(ts_vec_dot(place.x, place.y)) > TS_SLOP ||
        fabs(ts_vec_length(place.x) - ts_vec_length(place.y)) > TS_SLOP) {
        return false;
    }
    ts_shape_circle(circle, ts_vec_scale(size, 0.5), size.x / 2);
    ts_shape_transform(circle, place);
    return true;
}

static void report_empty(const TsObject *object, TsReport *report)
{
    char *title = ts_object_title(object);
    ts_missing(report, object->origin.file, object->origin.line,
               object->shape == TS_OBJECT_POLYGON
                   ? _("%s: the polygon has no area, so nothing collides with it")
                   : _("%s: the line has no length, so nothing collides with it"),
               title);
    free(title);
}

void ts_object_shapes(const TsMap *map, const TsObject *object, TsShapes *shapes, TsReport *report)
{
    TsShape circle;
    if (is_round(map, object, &circle)) {
        ts_array_push(shapes, circle);
        return;
    }
    TsOutline outline = {0};
    ts_object_outline(map, object, &outline);
    bool is_line = object->shape == TS_OBJECT_POLYLINE;
    bool added = is_line ? ts_polygon_chain(outline.items, outline.count, shapes)
                         : ts_polygon_split(outline.items, outline.count, shapes);
    if (!added && (is_line || object->shape == TS_OBJECT_POLYGON)) {
        report_empty(object, report);
    } else if (!added && object->shape == TS_OBJECT_RECTANGLE && outline.count == 4) {
        /* A rectangle without width or height is how some people draw a thin wall. */
        ts_polygon_chain((TsVec[]){outline.items[0], outline.items[2]}, 2, shapes);
    }
    ts_array_free(&outline);
}

/* What properties say of a material: its name, or NULL, and where that stands. */
typedef struct Naming {
    const char *name;
    const TsOrigin *origin;
} Naming;

static Naming naming_in(TsPropertyScope scope)
{
    const TsProperty *named = ts_scope_find(&scope, "material");
    if (named && *ts_skip_space(named->value)) {
        return (Naming){named->value, &named->origin};
    }
    bool solid = ts_property_is_true(ts_scope_find(&scope, "collides")) ||
                 ts_property_is_true(ts_scope_find(&scope, "solid"));
    return (Naming){solid ? "solid" : NULL};
}

static Naming naming_of_layer(const TsMap *map, const TsLayer *layer)
{
    Naming naming = {0};
    for (; !naming.name && layer && layer != &map->root; layer = layer->parent) {
        naming = naming_in(ts_class_scope(map->file, &layer->properties, layer->class_name));
        naming.name = !naming.name && ts_layer_is_collision(layer) ? "solid" : naming.name;
    }
    return naming;
}

bool ts_object_is_geometry(const TsMap *map, const TsObject *object)
{
    return naming_in(ts_object_scope(map, object)).name || naming_of_layer(map, object->layer).name;
}

static TsMaterialId material_named(const Builder *builder, Naming naming)
{
    const TsProject *project = builder->collision->project;
    int index = naming.name ? ts_project_material(project, naming.name) : -1;
    if (index < 0 && naming.origin) {
        TsNearest nearest = {.wanted = naming.name};
        for (size_t i = 0; i < project->materials.count; i++) {
            ts_nearest_offer(&nearest, project->materials.items[i].name);
        }
        ts_missing(builder->report, naming.origin->file, naming.origin->line,
                   _("there is no material \"%s\"%s"), naming.name, ts_nearest_hint(&nearest).text);
    }
    return (TsMaterialId)(index + 1);
}

static TsMaterialId material_in(const Builder *builder, TsPropertyScope scope)
{
    return material_named(builder, naming_in(scope));
}

/* Adds an object's shapes, mapped by `place`. */
static void add_shapes(Builder *builder, const TsMap *map, const TsObject *object, TsAffine place,
                       TsMaterialId material)
{
    TsCollisionMap *collision = builder->collision;
    ts_object_shapes(map, object, &collision->shapes, builder->report);
    while (collision->materials.count < collision->shapes.count) {
        ts_shape_transform(&collision->shapes.items[collision->materials.count], place);
        ts_array_push(&collision->materials, material);
    }
}

static void add_tile_shapes(Builder *builder, const TsTile *tile, TsAffine place,
                            TsMaterialId otherwise)
{
    for (size_t i = 0; tile && tile->shapes && i < tile->shapes->objects.count; i++) {
        const TsObject *shape = tile->shapes->objects.items[i];
        TsMaterialId own = material_in(builder, ts_object_scope(NULL, shape));
        add_shapes(builder, NULL, shape, place, own ? own : otherwise);
    }
}

static void add_stamp(Builder *builder, const TsTilesetLink *link, const TsTile *tile)
{
    TsCollisionMap *collision = builder->collision;
    const TsMap *map = collision->map;
    TsTileRef ref = {link->tileset, tile->id, 0};
    TsStamp stamp = {material_in(builder, ts_tile_scope(ref)), (uint32_t)collision->shapes.count,
                     0};
    TsVec corner = ts_cell_box(map, (TsCell){0, 0}).min;
    uint32_t ways = (uint32_t)((UINT64_C(1) << 32) >> ts_flip_shift(map));
    for (uint32_t way = 0; tile->shapes && way < ways; way++) {
        ref.flips = way << ts_flip_shift(map);
        TsAffine place = ts_tile_transform(map, (TsCell){0, 0}, ref);
        place.origin = ts_vec_sub(place.origin, corner);
        add_tile_shapes(builder, tile, place, 0);
    }
    stamp.count = ((uint32_t)collision->shapes.count - stamp.first) / ways;
    uint32_t gid = link->first_gid + (uint32_t)tile->id;
    if ((stamp.material || stamp.count) && ts_map_link_of(map, gid) == link) {
        ts_index_set(&collision->stamp_of_gid, gid, (uint32_t)collision->stamps.count);
        ts_array_push(&collision->stamps, stamp);
        if (gid < TS_LOW_GIDS) {
            collision->stamp_of_low_gid[gid] = (uint32_t)collision->stamps.count;
        }
    }
}

static void add_stamps(Builder *builder)
{
    TsCollisionMap *collision = builder->collision;
    const TsMap *map = collision->map;
    TsVec corners[TS_MOST_CELL_CORNERS];
    size_t count = ts_cell_outline(map, (TsCell){0, 0}, corners);
    TsBox box = ts_cell_box(map, (TsCell){0, 0});
    for (size_t i = 0; i < count; i++) {
        corners[i] = ts_vec_sub(corners[i], box.min);
    }
    box = ts_box_moved(box, ts_vec_scale(box.min, -1));
    TsShapes cell = {0};
    if (ts_polygon_split(corners, count, &cell)) {
        collision->full_cell = cell.items[0];
    } else {
        ts_shape_box(&collision->full_cell, box);
    }
    ts_array_free(&cell);

    for (size_t i = 0; i < map->tilesets.count; i++) {
        const TsTilesetLink *link = map->tilesets.items[i];
        for (size_t j = 0; j < link->tileset->tiles.count; j++) {
            add_stamp(builder, link, link->tileset->tiles.items[j]);
        }
    }
    for (size_t i = 0; i < collision->shapes.count; i++) {
        TsBox bounds = collision->shapes.items[i].bounds;
        collision->reach =
            ts_max(collision->reach, ts_max(-bounds.min.x, bounds.max.x - box.max.x));
        collision->reach =
            ts_max(collision->reach, ts_max(-bounds.min.y, bounds.max.y - box.max.y));
    }
}

static void add_object(Builder *builder, const TsObject *object, TsVec offset,
                       TsMaterialId of_layer)
{
    TsCollisionMap *collision = builder->collision;
    const TsMap *map = collision->map;
    if (ts_table_get(&collision->project->prefabs, ts_object_class(map, object))) {
        return;
    }
    TsMaterialId material = material_in(builder, ts_object_scope(map, object));
    material = material ? material : of_layer;
    TsAffine shift = {{1, 0}, {0, 1}, offset};
    size_t before = collision->shapes.count;
    TsTileRef tile = ts_object_tile(map, object);
    if (tile.tileset) {
        add_tile_shapes(builder, ts_tileset_tile(tile.tileset, tile.id),
                        ts_affine_compose(shift, ts_object_tile_transform(map, object, tile)),
                        material ? material : collision->solid);
    }
    if (material && collision->shapes.count == before) {
        add_shapes(builder, map, object, shift, material);
    }
}

static void add_layers(Builder *builder)
{
    TsCollisionMap *collision = builder->collision;
    const TsMap *map = collision->map;
    int32_t index = 0;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        TsMaterialId material = material_named(builder, naming_of_layer(map, layer));
        TsVec offset = ts_layer_offset(map, layer);
        if (layer->kind == TS_LAYER_TILES) {
            ts_array_push(&collision->layers, (TsCollisionLayer){layer, index, offset, material});
        }
        for (size_t i = 0; layer->kind == TS_LAYER_OBJECTS && i < layer->objects.count; i++) {
            add_object(builder, layer->objects.items[i], offset, material);
        }
        index += layer->kind != TS_LAYER_GROUP;
    }
}

static void find_corners(TsCollisionMap *collision, TsVec corners[4])
{
    const TsMap *map = collision->map;
    TsShape outline;
    if (map->orientation == TS_ISOMETRIC || map->orientation == TS_OBLIQUE) {
        double across = map->orientation == TS_ISOMETRIC ? map->tile_height : map->tile_width;
        TsVec size = {map->width * across, (double)map->height * map->tile_height};
        ts_shape_box(&outline, (TsBox){{0, 0}, size});
        for (size_t i = 0; i < 4; i++) {
            corners[i] = ts_position_to_pixel(map, outline.points[i]);
        }
        ts_shape_polygon(&outline, corners, 4);
    } else {
        collision->occupancy.interior = ts_map_bounds(map);
        ts_shape_box(&outline, collision->occupancy.interior);
    }
    memcpy(corners, outline.points, 4 * sizeof *corners);
}

static void add_edges(TsCollisionMap *collision)
{
    if (collision->map->infinite || collision->map->width <= 0 || collision->map->height <= 0) {
        collision->occupancy.interior = (TsBox){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
        return;
    }
    TsVec corners[4];
    find_corners(collision, corners);
    for (size_t i = 0; i < 4; i++) {
        TsVec along = ts_vec_unit(ts_vec_sub(corners[(i + 1) % 4], corners[i]));
        TsMapEdge *edge = &collision->edges[collision->edge_count++];
        edge->point = corners[i];
        edge->inward = (TsVec){0 - along.y, along.x};
        TsVec from = ts_vec_along(corners[i], along, -EDGE_DEPTH);
        TsVec to = ts_vec_along(corners[(i + 1) % 4], along, EDGE_DEPTH);
        TsVec points[] = {from, to, ts_vec_along(to, edge->inward, -EDGE_DEPTH),
                          ts_vec_along(from, edge->inward, -EDGE_DEPTH)};
        ts_shape_polygon(&edge->beyond, points, 4);
    }
}

TsCollisionMap *ts_collision_map_new(const TsMap *map, const TsProject *project, TsReport *report)
{
    TsCollisionMap *collision = TS_NEW(TsCollisionMap);
    collision->map = map;
    collision->project = project;
    collision->solid = (TsMaterialId)(ts_project_material(project, "solid") + 1);
    Builder builder = {collision, report};
    add_stamps(&builder);
    size_t first_object = collision->shapes.count;
    add_layers(&builder);
    ts_grid_clear(&collision->objects);
    for (size_t i = first_object; i < collision->shapes.count; i++) {
        ts_grid_add(&collision->objects, collision->shapes.items[i].bounds, (uint32_t)i);
    }
    ts_grid_build(&collision->objects);
    add_edges(collision);
    ts_collision_map_survey(collision, first_object);
    return collision;
}

void ts_collision_map_free(TsCollisionMap *collision)
{
    if (!collision) {
        return;
    }
    ts_array_free(&collision->shapes);
    ts_array_free(&collision->materials);
    ts_array_free(&collision->stamps);
    ts_index_free(&collision->stamp_of_gid);
    ts_array_free(&collision->layers);
    ts_grid_free(&collision->objects);
    free(collision->occupancy.blocks);
    free(collision);
}
