#include "editor/tools/frame.h"

/* Where each resizing handle lies, as shares of the box. */
static const TsVec SHARES[TS_HANDLE_TURN] = {{0, 0}, {0.5, 0}, {1, 0}, {1, 0.5},
                                             {1, 1}, {0.5, 1}, {0, 1}, {0, 0.5}};

TsVec ts_affine_unapply(TsAffine m, TsVec point)
{
    TsVec way = ts_vec_sub(point, m.origin);
    double area = ts_vec_cross(m.x, m.y);
    return (TsVec){ts_vec_cross(way, m.y) / area, ts_vec_cross(m.x, way) / area};
}

TsVec ts_vec_tidy(TsVec v)
{
    return (TsVec){round(v.x * 1e4) / 1e4 + 0.0, round(v.y * 1e4) / 1e4 + 0.0};
}

TsAffine ts_object_place(const TsMap *map, const TsObject *object)
{
    return ts_affine_compose(ts_affine_at(ts_layer_offset(map, object->layer)),
                             ts_object_transform(map, object));
}

TsVec *ts_points_copy(TsMap *map, TsPoints points)
{
    return ts_arena_copy(&map->file->arena, points.items, points.count, sizeof(TsVec));
}

static TsBox own_box(const TsMap *map, const TsObject *object)
{
    if (!ts_object_has_points(object)) {
        return (TsBox){
            {0, 0}, object->shape == TS_OBJECT_POINT ? (TsVec){0, 0} : ts_object_size(map, object)};
    }
    TsBox box = {object->points.items[0], object->points.items[0]};
    for (size_t i = 1; i < object->points.count; i++) {
        box = ts_box_including(box, object->points.items[i]);
    }
    return box;
}

static TsVec centre_of(const TsMap *map, const TsObject *object)
{
    return ts_affine_apply(ts_object_place(map, object), ts_box_centre(own_box(map, object)));
}

/* A prefab's size is its body's unless that fits the object, so such an object is only moved. */
static bool is_rigid(const TsToolbox *box, const TsObject *object)
{
    TsIndexed entry = ts_object_index_describe(box->objects, object);
    return object->shape == TS_OBJECT_POINT || (entry.prefab && !entry.fits);
}

static bool can_turn(const TsToolbox *box, const TsObject *object)
{
    return object->shape != TS_OBJECT_POINT &&
           !ts_object_index_describe(box->objects, object).prefab;
}

TsObjectFrame ts_frame_of_selection(const TsToolbox *box)
{
    const TsMap *map = ts_map_document_map(box->document);
    const GArray *ids = ts_map_document_selection(box->document);
    TsObjectFrame frame = {TS_AFFINE_IDENTITY};
    guint count = 0;
    for (guint i = 0; i < ids->len; i++) {
        const TsObject *object = ts_map_object(map, g_array_index(ids, int32_t, i));
        if (!object || ts_layer_look(object->layer).locked) {
            continue;
        }
        if (ids->len == 1) {
            int handles = can_turn(box, object) ? TS_HANDLE_COUNT : TS_HANDLE_TURN;
            return (TsObjectFrame){ts_object_place(map, object), own_box(map, object),
                                   is_rigid(box, object) ? 0 : handles};
        }
        TsBox area = ts_object_area(map, object);
        frame.box = count++ ? ts_box_union(frame.box, area) : area;
    }
    frame.handle_count = count ? TS_HANDLE_COUNT : 0;
    return frame;
}

static TsVec share_of(TsBox box, TsVec share)
{
    TsVec size = ts_box_size(box);
    return (TsVec){box.min.x + size.x * share.x, box.min.y + size.y * share.y};
}

TsVec ts_frame_grip(const TsObjectFrame *frame, int handle)
{
    return ts_affine_apply(frame->place, share_of(frame->box, SHARES[handle]));
}

TsVec ts_frame_handle(const TsObjectFrame *frame, int handle, double slack)
{
    bool turning = handle == TS_HANDLE_TURN;
    TsVec out = ts_vec_scale(ts_vec_sub(SHARES[turning ? 1 : handle], (TsVec){0.5, 0.5}),
                             slack * (turning ? 12 : 2));
    TsVec at = ts_frame_grip(frame, turning ? 1 : handle);
    return ts_vec_along(ts_vec_along(at, ts_vec_unit(frame->place.x), out.x),
                        ts_vec_unit(frame->place.y), out.y);
}

int ts_frame_handle_at(const TsObjectFrame *frame, TsPointer pointer)
{
    int found = TS_NO_HANDLE;
    double nearest = 1.6 * pointer.slack;
    for (int handle = 0; handle < frame->handle_count; handle++) {
        double distance =
            ts_vec_distance(ts_frame_handle(frame, handle, pointer.slack), pointer.at);
        if (distance < nearest) {
            nearest = distance;
            found = handle;
        }
    }
    return found;
}

/* By how much one side grows. It never shrinks below a pixel. */
static double growth(double share, double low, double high, double to)
{
    double length = share == 0 ? high - to : to - low;
    return share == 0.5 || high <= low ? 1 : ts_max(length, 1) / (high - low);
}

TsBox ts_frame_resized(const TsObjectFrame *frame, int handle, TsVec to, bool keep_shape)
{
    TsBox box = frame->box;
    TsVec share = SHARES[handle];
    TsVec own = ts_affine_unapply(frame->place, to);
    TsVec scale = {growth(share.x, box.min.x, box.max.x, own.x),
                   growth(share.y, box.min.y, box.max.y, own.y)};
    if (keep_shape) {
        scale.x = scale.y = handle % 2 ? scale.x * scale.y : ts_max(scale.x, scale.y);
    }
    TsVec fixed = share_of(box, (TsVec){1 - share.x, 1 - share.y});
    return (TsBox){
        {fixed.x + (box.min.x - fixed.x) * scale.x, fixed.y + (box.min.y - fixed.y) * scale.y},
        {fixed.x + (box.max.x - fixed.x) * scale.x, fixed.y + (box.max.y - fixed.y) * scale.y}};
}

void ts_object_shift(const TsMap *map, TsObject *object, TsVec pixels)
{
    TsVec step =
        ts_vec_sub(ts_pixel_to_position(map, pixels), ts_pixel_to_position(map, (TsVec){0, 0}));
    TsVec moved = ts_vec_tidy(ts_vec_add(object->position, step));
    /* What does not move keeps every digit that the file gave it. */
    object->position = (TsVec){fabs(step.x) < 1e-9 ? object->position.x : moved.x,
                               fabs(step.y) < 1e-9 ? object->position.y : moved.y};
}

static void put_centre(const TsMap *map, TsObject *object, TsVec centre)
{
    ts_object_shift(map, object, ts_vec_sub(centre, centre_of(map, object)));
}

static void scale_own(TsMap *map, TsObject *object, TsVec scale)
{
    if (!ts_object_has_points(object)) {
        TsVec size = ts_object_size(map, object);
        object->size = ts_vec_tidy((TsVec){size.x * fabs(scale.x), size.y * fabs(scale.y)});
        return;
    }
    TsVec *points = ts_points_copy(map, object->points);
    for (size_t i = 0; i < object->points.count; i++) {
        points[i] = ts_vec_tidy((TsVec){points[i].x * scale.x, points[i].y * scale.y});
    }
    object->points.items = points;
}

/* How much longer a line along `way` becomes. */
static double stretch(const TsObjectFrame *frame, TsVec scale, TsVec way)
{
    TsVec own = ts_affine_unapply((TsAffine){frame->place.x, frame->place.y}, way);
    return ts_vec_length((TsVec){own.x * scale.x, own.y * scale.y}) / ts_vec_length(own);
}

void ts_object_refit(const TsToolbox *box, TsObject *object, const TsObjectFrame *frame, TsBox fit)
{
    TsMap *map = ts_map_document_map(box->document);
    TsVec old = ts_box_size(frame->box);
    TsVec scale = {old.x > 0 ? ts_box_size(fit).x / old.x : 1,
                   old.y > 0 ? ts_box_size(fit).y / old.y : 1};
    TsVec way = ts_vec_sub(ts_affine_unapply(frame->place, centre_of(map, object)), frame->box.min);
    if (!is_rigid(box, object)) {
        TsAffine own = ts_object_place(map, object);
        scale_own(map, object, (TsVec){stretch(frame, scale, own.x), stretch(frame, scale, own.y)});
    }
    TsVec centre = {fit.min.x + way.x * scale.x, fit.min.y + way.y * scale.y};
    put_centre(map, object, ts_affine_apply(frame->place, centre));
}

void ts_object_turn(const TsToolbox *box, TsObject *object, TsVec about, double degrees)
{
    const TsMap *map = ts_map_document_map(box->document);
    TsVec way = ts_vec_sub(centre_of(map, object), about);
    if (can_turn(box, object)) {
        object->rotation = ts_vec_tidy((TsVec){ts_angle_wrap(object->rotation + degrees)}).x;
    }
    put_centre(map, object, ts_vec_add(about, ts_vec_rotate(way, ts_vec_from_angle(degrees))));
}

/* The screen's mirror exchanges the axes of a shape that lies on an isometric grid. */
static void mirror_on_diamonds(TsMap *map, TsObject *object, bool across)
{
    TsVec *points = ts_points_copy(map, object->points);
    for (size_t i = 0; i < object->points.count; i++) {
        points[i] = ts_vec_tidy(ts_vec_scale((TsVec){points[i].y, points[i].x}, across ? 1 : -1));
    }
    object->points.items = points;
    TsVec size = ts_object_size(map, object);
    object->size = size.x == size.y ? object->size : (TsVec){size.y, size.x};
}

void ts_object_mirror(const TsToolbox *box, TsObject *object, TsVec about, bool across)
{
    TsMap *map = ts_map_document_map(box->document);
    TsVec centre = centre_of(map, object);
    bool upright = ts_object_tile(map, object).tileset || object->shape == TS_OBJECT_TEXT;
    object->rotation = 0 - object->rotation;
    object->gid ^= object->gid ? (across ? TS_FLIP_HORIZONTAL : TS_FLIP_VERTICAL) : 0;
    if (map->orientation == TS_ISOMETRIC && !upright && !is_rigid(box, object)) {
        mirror_on_diamonds(map, object, across);
    } else if (ts_object_has_points(object)) {
        scale_own(map, object, across ? (TsVec){-1, 1} : (TsVec){1, -1});
    }
    put_centre(map, object,
               across ? (TsVec){2 * about.x - centre.x, centre.y}
                      : (TsVec){centre.x, 2 * about.y - centre.y});
}

TsVec ts_toolbox_snap(const TsToolbox *box, const TsLayer *layer, TsVec at)
{
    const TsMap *map = ts_map_document_map(box->document);
    if (!ts_toolbox_snaps(box)) {
        return (TsVec){round(at.x), round(at.y)};
    }
    TsVec offset = layer ? ts_layer_offset(map, layer) : (TsVec){0, 0};
    TsVec own = ts_vec_sub(at, offset);
    TsCell cell = ts_cell_at(map, own);
    TsVec corners[TS_MOST_CELL_CORNERS];
    size_t count = ts_cell_outline(map, cell, corners);
    TsVec best = ts_map_is_staggered(map) ? ts_box_centre(ts_cell_box(map, cell)) : corners[0];
    for (size_t i = 0; i < count; i++) {
        best = ts_vec_distance(corners[i], own) < ts_vec_distance(best, own) ? corners[i] : best;
    }
    return ts_vec_add(best, offset);
}
