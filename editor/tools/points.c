/* Edits the points of the selected polygons and polylines. */
#include "base/i18n.h"
#include "editor/tools/objects.h"
#include "editor/tools/tool.h"

typedef struct Spot {
    const TsObject *object; /* NULL for none */
    size_t place;
    TsVec at;
} Spot;

static uint64_t key_of(const TsObject *object, size_t place)
{
    return ts_index_key(object->id, (int32_t)place);
}

static bool is_chosen(const TsToolbox *box, const TsObject *object, size_t place)
{
    return ts_index_find(&box->work->points, key_of(object, place)) != NULL;
}

static TsVec pixel_of(const TsMap *map, const TsObject *object, size_t place)
{
    return ts_affine_apply(ts_object_place(map, object),
                           object->points.items[place % object->points.count]);
}

/* The Spots of every point that can be edited. */
static GArray *spots_of(const TsToolbox *box)
{
    const TsMap *map = ts_toolbox_map(box);
    const GArray *ids = ts_map_document_selection(box->document);
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    for (guint i = 0; i < ids->len; i++) {
        const TsObject *object = ts_map_object(map, g_array_index(ids, int32_t, i));
        bool editable = object && ts_object_has_points(object) && ts_layer_is_open(object->layer);
        for (size_t place = 0; editable && place < object->points.count; place++) {
            Spot spot = {object, place, pixel_of(map, object, place)};
            g_array_append_val(spots, spot);
        }
    }
    return spots;
}

static Spot point_at(const TsToolbox *box)
{
    g_autoptr(GArray) spots = spots_of(box);
    Spot found = {0};
    double nearest = 2 * box->pointer.slack;
    for (guint i = 0; i < spots->len; i++) {
        double distance = ts_vec_distance(g_array_index(spots, Spot, i).at, box->pointer.at);
        if (distance <= nearest) {
            nearest = distance;
            found = g_array_index(spots, Spot, i);
        }
    }
    return found;
}

/* Where a new point would go: on the side under the pointer, at the place after its start. */
static Spot side_at(const TsToolbox *box)
{
    g_autoptr(GArray) spots = spots_of(box);
    for (guint i = 0; i < spots->len; i++) {
        Spot from = g_array_index(spots, Spot, i);
        TsVec to = pixel_of(ts_toolbox_map(box), from.object, from.place + 1);
        bool exists =
            from.place + 1 < from.object->points.count || from.object->shape == TS_OBJECT_POLYGON;
        if (exists && ts_distance_to_segment(box->pointer.at, from.at, to) <= box->pointer.slack) {
            TsVec way = ts_vec_unit(ts_vec_sub(to, from.at));
            double along = round(ts_vec_dot(ts_vec_sub(box->pointer.at, from.at), way));
            return (Spot){from.object, from.place + 1, ts_vec_along(from.at, way, along)};
        }
    }
    return (Spot){0};
}

bool ts_points_selected(const TsToolbox *box)
{
    return box->kind == TS_TOOL_POINTS && box->work->points.count > 0;
}

void ts_points_move(TsToolbox *box, TsVec by)
{
    TsMap *map = ts_toolbox_map(box);
    g_autoptr(GArray) values = ts_selection_values(box->document);
    for (guint i = 0; i < values->len; i++) {
        TsObject *object = &g_array_index(values, TsObject, i);
        TsVec *points = ts_points_copy(map, object->points);
        for (size_t place = 0; place < object->points.count; place++) {
            if (is_chosen(box, object, place) && !ts_vec_is_zero(by)) {
                points[place] = ts_vec_tidy(ts_affine_unapply(
                    ts_object_place(map, object), ts_vec_add(pixel_of(map, object, place), by)));
            }
        }
        object->points.items = points;
    }
    ts_edit_objects(box->document, _("Move Points"), (const TsObject *)values->data, values->len);
}

/* A polygon with two points left becomes a line, and with fewer it goes. */
void ts_points_delete(TsToolbox *box)
{
    TsMap *map = ts_toolbox_map(box);
    g_autoptr(GArray) values = ts_selection_values(box->document);
    ts_document_begin(TS_DOCUMENT(box->document), _("Delete Points"));
    for (guint i = 0; i < values->len; i++) {
        TsObject *object = &g_array_index(values, TsObject, i);
        TsVec *points = ts_points_copy(map, object->points);
        size_t kept = 0;
        for (size_t place = 0; place < object->points.count; place++) {
            points[kept] = points[place];
            kept += !is_chosen(box, object, place);
        }
        if (kept < object->points.count && kept < 2) {
            ts_edit_remove_object(box->document, ts_map_object(map, object->id));
        } else if (kept < object->points.count) {
            object->points = (TsPoints){points, kept};
            object->shape = kept == 2 ? TS_OBJECT_POLYLINE : object->shape;
            ts_edit_objects(box->document, NULL, object, 1);
        }
    }
    ts_index_clear(&box->work->points);
    ts_document_commit(TS_DOCUMENT(box->document));
}

static void insert_point(TsToolbox *box)
{
    TsMap *map = ts_toolbox_map(box);
    const TsToolWork *work = box->work;
    TsObject object = *ts_map_object(map, work->target);
    TsOutline points = {0};
    for (size_t i = 0; i < object.points.count; i++) {
        ts_array_push(&points, object.points.items[i]);
    }
    ts_array_insert(&points, (size_t)work->handle,
                    ts_vec_tidy(ts_affine_unapply(ts_object_place(map, &object), work->grip)));
    object.points =
        (TsPoints){ts_points_copy(map, (TsPoints){points.items, points.count}), points.count};
    ts_array_free(&points);
    ts_edit_objects(box->document, NULL, &object, 1);
}

static void press(TsToolbox *box)
{
    TsToolWork *work = box->work;
    Spot spot = point_at(box);
    work->grab = spot.object ? TS_GRAB_MOVE : TS_GRAB_HANDLE;
    spot = spot.object ? spot : side_at(box);
    if (!spot.object) {
        work->grab = TS_GRAB_BOX;
        return;
    }
    work->target = spot.object->id;
    work->handle = (int)spot.place;
    work->grip = spot.at;
    work->was_selected = work->grab == TS_GRAB_MOVE && is_chosen(box, spot.object, spot.place);
    if (work->grab == TS_GRAB_HANDLE || !(work->was_selected || box->pointer.extend)) {
        ts_index_clear(&work->points);
    }
    ts_index_set(&work->points, key_of(spot.object, spot.place), 0);
    if (work->grab == TS_GRAB_HANDLE) {
        insert_point(box);
    }
}

static void drag(TsToolbox *box)
{
    const TsToolWork *work = box->work;
    if (!box->dragged || work->grab == TS_GRAB_BOX) {
        return;
    }
    ts_toolbox_rewind(box);
    if (work->grab == TS_GRAB_HANDLE) {
        insert_point(box);
    }
    TsVec to = ts_vec_add(work->grip, ts_vec_sub(box->pointer.at, box->start.at));
    const TsLayer *layer = ts_map_object(ts_toolbox_map(box), work->target)->layer;
    ts_points_move(box, ts_vec_sub(ts_toolbox_snap(box, layer, to), work->grip));
}

static void release(TsToolbox *box)
{
    TsToolWork *work = box->work;
    if (work->grab != TS_GRAB_BOX) {
        if (work->was_selected && box->start.extend && !box->dragged) {
            ts_index_remove(&work->points, ts_index_key(work->target, work->handle));
        }
        return;
    }
    bool had_points = work->points.count > 0;
    if (!box->start.extend) {
        ts_index_clear(&work->points);
    }
    g_autoptr(GArray) spots = spots_of(box);
    for (guint i = 0; box->dragged && i < spots->len; i++) {
        Spot spot = g_array_index(spots, Spot, i);
        if (ts_box_contains(ts_dragged_box(box), spot.at)) {
            ts_index_set(&work->points, key_of(spot.object, spot.place), 0);
        }
    }
    const TsObject *object = box->dragged ? NULL : ts_object_at(box, box->pointer, NULL);
    if (object) {
        ts_map_document_select(box->document, &object->id, 1);
    } else if (!box->dragged && !had_points) {
        ts_toolbox_choose(box, TS_TOOL_SELECT);
    }
}

void ts_preview_points(TsToolbox *box, TsDrawList *list, TsBox seen)
{
    g_autoptr(GArray) spots = spots_of(box);
    for (guint i = 0, drawn = 0; i < spots->len && drawn < TS_MOST_GHOSTS; i++) {
        Spot spot = g_array_index(spots, Spot, i);
        if (ts_box_contains(seen, spot.at)) {
            ts_preview_handle(list, spot.at, true, is_chosen(box, spot.object, spot.place));
            drawn++;
        }
    }
}

static void preview(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    if (box->gesture && box->work->grab == TS_GRAB_BOX && box->dragged) {
        ts_preview_box(list, ts_dragged_box(box));
    } else if (!box->gesture && !point_at(box).object && side_at(box).object) {
        ts_preview_handle(list, side_at(box).at, false, false);
    }
}

static void remove_point(TsToolbox *box)
{
    Spot spot = point_at(box);
    if (spot.object) {
        ts_index_clear(&box->work->points);
        ts_index_set(&box->work->points, key_of(spot.object, spot.place), 0);
        ts_points_delete(box);
    }
}

static const TsTool REMOVER = {N_("Delete Points"), .release = remove_point};

const TsTool TS_POINT_EDITOR = {
    N_("Edit Points"),
    N_("Drag a point of a polygon or line. Drag a side to add one. Right-click removes one."),
    0,
    press,
    drag,
    release,
    preview,
    &REMOVER,
};
