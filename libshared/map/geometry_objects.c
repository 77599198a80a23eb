/* Where objects are drawn. */
#include "map/geometry.h"
#include "map/placement.h"

enum { CORNER_STEPS = 6 };

/* The share of a tile object's width and height that lies before its position. */
static TsVec alignment_of(const TsMap *map, const TsTileset *tileset)
{
    TsAlignment alignment = tileset->alignment;
    if (alignment == TS_ALIGN_UNSPECIFIED) {
        bool isometric = map && map->orientation == TS_ISOMETRIC;
        alignment = isometric ? TS_ALIGN_BOTTOM : TS_ALIGN_BOTTOM_LEFT;
    }
    div_t place = div((int)alignment - TS_ALIGN_TOP_LEFT, 3);
    return (TsVec){place.rem / 2.0, place.quot / 2.0};
}

TsAffine ts_object_transform(const TsMap *map, const TsObject *object)
{
    TsAffine m = ts_position_transform(map);
    m.origin = ts_affine_apply(m, object->position);
    const TsTileset *tileset = ts_object_tile(map, object).tileset;
    if (tileset || object->shape == TS_OBJECT_TEXT) { /* these stand upright on any grid */
        m.x = (TsVec){1, 0};
        m.y = (TsVec){0, 1};
    }
    if (object->rotation != 0) {
        TsVec turn = ts_vec_from_angle(object->rotation);
        m.x = ts_vec_rotate(m.x, turn);
        m.y = ts_vec_rotate(m.y, turn);
    }
    if (tileset) {
        TsVec size = ts_object_size(map, object);
        TsVec share = alignment_of(map, tileset);
        m.origin = ts_affine_apply(m, (TsVec){-share.x * size.x, -share.y * size.y});
    }
    return m;
}

TsAffine ts_object_tile_transform(const TsMap *map, const TsObject *object, TsTileRef tile)
{
    TsVec size = ts_object_size(map, object);
    TsAffine m =
        ts_tile_placement(tile, ts_tileset_picture(tile.tileset, tile.id).size, size, false);
    m.origin.y += size.y;
    return ts_affine_compose(ts_object_transform(map, object), m);
}

static void add_corner(TsOutline *outline, TsVec corner)
{
    if (!outline->count || ts_vec_distance(outline->items[outline->count - 1], corner) > 1e-9) {
        ts_array_push(outline, corner);
    }
}

/* A box whose corners are quarters of an ellipse. */
static void add_rounded_box(TsOutline *outline, TsVec size, TsVec radius)
{
    const TsVec centres[] = {
        radius,
        {size.x - radius.x, radius.y},
        ts_vec_sub(size, radius),
        {radius.x, size.y - radius.y},
    };
    int steps = ts_vec_is_zero(radius) ? 0 : CORNER_STEPS;
    for (int corner = 0; corner < 4; corner++) {
        for (int step = 0; step <= steps; step++) {
            TsVec way = ts_vec_from_angle(90.0 * (corner + 2) + 90.0 * step / CORNER_STEPS);
            add_corner(outline,
                       ts_vec_add(centres[corner], (TsVec){way.x * radius.x, way.y * radius.y}));
        }
    }
    size_t last = outline->count - 1;
    outline->count -= last && ts_vec_distance(outline->items[0], outline->items[last]) <= 1e-9;
}

static bool has_points(const TsObject *object)
{
    return object->shape == TS_OBJECT_POLYGON || object->shape == TS_OBJECT_POLYLINE;
}

/* From the object's own space to its drawn box, which for a tile includes the tileset's offset. */
static TsAffine drawn_transform(const TsMap *map, const TsObject *object, TsTileRef tile,
                                TsVec size)
{
    TsAffine m = ts_object_transform(map, object);
    if (tile.tileset) {
        TsVec own = ts_tileset_picture(tile.tileset, tile.id).size;
        m.origin = ts_affine_apply(m, (TsVec){tile.tileset->offset.x * size.x / own.x,
                                              tile.tileset->offset.y * size.y / own.y});
    }
    return m;
}

void ts_object_outline(const TsMap *map, const TsObject *object, TsOutline *outline)
{
    TsTileRef tile = ts_object_tile(map, object);
    TsVec size = ts_object_size(map, object);
    TsObjectShape shape = tile.tileset ? TS_OBJECT_RECTANGLE : object->shape;
    outline->count = 0;
    if (shape == TS_OBJECT_POINT) {
        add_corner(outline, (TsVec){0, 0});
    } else if (!tile.tileset && has_points(object)) {
        for (size_t i = 0; i < object->points.count; i++) {
            ts_array_push(outline, object->points.items[i]);
        }
    } else if (shape == TS_OBJECT_ELLIPSE) {
        add_rounded_box(outline, size, ts_vec_scale(size, 0.5));
    } else {
        double radius = shape == TS_OBJECT_CAPSULE ? ts_min(size.x, size.y) / 2 : 0;
        add_rounded_box(outline, size, (TsVec){radius, radius});
    }
    TsAffine m = drawn_transform(map, object, tile, size);
    for (size_t i = 0; i < outline->count; i++) {
        outline->items[i] = ts_affine_apply(m, outline->items[i]);
    }
}

TsBox ts_object_bounds(const TsMap *map, const TsObject *object)
{
    TsTileRef tile = ts_object_tile(map, object);
    if (tile.tileset || object->shape == TS_OBJECT_RECTANGLE) {
        TsVec size = ts_object_size(map, object);
        return ts_affine_bounds(drawn_transform(map, object, tile, size), (TsBox){{0, 0}, size});
    }
    TsOutline outline = {0};
    ts_object_outline(map, object, &outline);
    TsVec first = outline.count ? outline.items[0] : ts_position_to_pixel(map, object->position);
    TsBox box = {first, first};
    for (size_t i = 1; i < outline.count; i++) {
        box = ts_box_including(box, outline.items[i]);
    }
    ts_array_free(&outline);
    return box;
}
