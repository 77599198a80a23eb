#include "editor/tools/objects.h"

#include "base/i18n.h"
#include "editor/tools/tool.h"

const TsArchetype *ts_object_prefab(const TsToolbox *box, const TsObject *object)
{
    const char *name = ts_object_class(ts_map_document_map(box->document), object);
    return *name ? ts_workbench_prefab(box->workbench, name) : NULL;
}

TsBox ts_object_handle(const TsToolbox *box, const TsObject *object)
{
    const TsMap *map = ts_map_document_map(box->document);
    const TsArchetype *prefab = ts_object_prefab(box, object);
    TsBox area = ts_object_area(map, object);
    if (!prefab) {
        return area;
    }
    TsVec half = ts_vec_scale(ts_archetype_size(ts_workbench_content(box->workbench), prefab), 0.5);
    TsVec centre = ts_vec_sub(ts_object_feet(map, object), (TsVec){0, half.y});
    return ts_box_union(area, ts_box_around(centre, half));
}

double ts_distance_to_segment(TsVec point, TsVec a, TsVec b)
{
    TsVec along = ts_vec_sub(b, a);
    double t = ts_clamp(ts_vec_dot(ts_vec_sub(point, a), along) / ts_vec_dot(along, along), 0, 1);
    return ts_vec_distance(point, ts_vec_along(a, along, t));
}

static bool outline_holds(const TsMap *map, const TsObject *object, TsPointer pointer)
{
    TsVec at = ts_vec_sub(pointer.at, ts_layer_offset(map, object->layer));
    TsOutline outline = {0};
    ts_object_outline(map, object, &outline);
    bool closed = object->shape != TS_OBJECT_POLYLINE;
    bool inside = false;
    bool near = false;
    for (size_t i = 0; i + !closed < outline.count; i++) {
        TsVec a = outline.items[i];
        TsVec b = outline.items[(i + 1) % outline.count];
        near |= ts_distance_to_segment(at, a, b) <= pointer.slack;
        inside ^=
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y);
    }
    ts_array_free(&outline);
    return near || (closed && inside);
}

/* How many of the layer's objects can be selected: all or none. */
static size_t selectable_count(const TsLayer *layer)
{
    TsLayerLook look = ts_layer_look(layer);
    return look.visible && !look.locked ? layer->objects.count : 0;
}

const TsObject *ts_object_at(const TsToolbox *box, TsPointer pointer)
{
    const TsMap *map = ts_map_document_map(box->document);
    const TsObject *found = NULL;
    double smallest = INFINITY;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0, count = selectable_count(layer); i < count; i++) {
            const TsObject *object = layer->objects.items[i];
            TsBox handle = ts_box_grown(ts_object_handle(box, object), pointer.slack);
            double size = ts_box_size(handle).x * ts_box_size(handle).y;
            if (object->visible && size <= smallest && ts_box_contains(handle, pointer.at) &&
                (ts_object_prefab(box, object) || outline_holds(map, object, pointer))) {
                found = object;
                smallest = size;
            }
        }
    }
    return found;
}

void ts_selection_move(TsMapDocument *document, TsVec by)
{
    const TsMap *map = ts_map_document_map(document);
    const GArray *ids = ts_map_document_selection(document);
    TsVec step =
        ts_vec_sub(ts_pixel_to_position(map, by), ts_pixel_to_position(map, (TsVec){0, 0}));
    ts_document_begin(TS_DOCUMENT(document), _("Move"));
    for (guint i = 0; i < ids->len; i++) {
        const TsObject *object = ts_map_object(map, g_array_index(ids, int32_t, i));
        TsObjectValues values = ts_object_values(object);
        values.position = ts_vec_add(values.position, step);
        ts_edit_object(document, object, values);
    }
    ts_document_commit(TS_DOCUMENT(document));
}

void ts_selection_delete(TsMapDocument *document)
{
    const GArray *ids = ts_map_document_selection(document);
    ts_document_begin(TS_DOCUMENT(document), _("Delete"));
    for (guint i = 0; i < ids->len; i++) {
        ts_edit_remove_object(
            document, ts_map_object(ts_map_document_map(document), g_array_index(ids, int32_t, i)));
    }
    ts_document_commit(TS_DOCUMENT(document));
}

static GArray *copy_selection(const TsToolbox *box, int32_t without)
{
    const GArray *ids = ts_map_document_selection(box->document);
    GArray *copy = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (guint i = 0; i < ids->len; i++) {
        if (g_array_index(ids, int32_t, i) != without) {
            g_array_append_val(copy, g_array_index(ids, int32_t, i));
        }
    }
    return copy;
}

static void press(TsToolbox *box)
{
    const TsObject *object = ts_object_at(box, box->pointer);
    box->boxing = !object;
    if (!object) {
        if (!box->pointer.extend) {
            ts_map_document_select(box->document, NULL, 0);
        }
        return;
    }
    bool selected = ts_map_document_is_selected(box->document, object->id);
    if (box->pointer.extend) {
        g_autoptr(GArray) ids = copy_selection(box, object->id);
        if (!selected) {
            g_array_append_val(ids, object->id);
        }
        ts_map_document_select(box->document, (int32_t *)ids->data, ids->len);
    } else if (!selected) {
        ts_map_document_select(box->document, &object->id, 1);
    }
    ts_map_document_choose_layer(box->document, object->layer->id);
}

/* Whole cells, so that what stood on the ground still does. */
static TsVec snapped_travel(const TsToolbox *box)
{
    const TsMap *map = ts_map_document_map(box->document);
    TsVec travel = ts_vec_sub(box->pointer.at, box->start.at);
    if (box->pointer.exact) {
        return (TsVec){round(travel.x), round(travel.y)};
    }
    TsBox home = ts_cell_box(map, (TsCell){0, 0});
    TsCell reached = ts_cell_at(map, ts_vec_add(ts_box_centre(home), travel));
    return ts_vec_sub(ts_cell_box(map, reached).min, home.min);
}

static void drag(TsToolbox *box)
{
    if (box->dragged && !box->boxing) {
        ts_document_rewind(TS_DOCUMENT(box->document));
        ts_selection_move(box->document, snapped_travel(box));
    }
}

static TsBox dragged_box(const TsToolbox *box)
{
    return ts_box_including((TsBox){box->start.at, box->start.at}, box->pointer.at);
}

static void release(TsToolbox *box)
{
    if (!box->boxing || !box->dragged) {
        return;
    }
    const TsMap *map = ts_map_document_map(box->document);
    g_autoptr(GArray) ids = copy_selection(box, 0);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0, count = selectable_count(layer); i < count; i++) {
            const TsObject *object = layer->objects.items[i];
            if (object->visible &&
                ts_box_touches(ts_object_handle(box, object), dragged_box(box))) {
                g_array_append_val(ids, object->id);
            }
        }
    }
    ts_map_document_select(box->document, (int32_t *)ids->data, ids->len);
}

static void preview(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    const TsObject *hovered = box->gesture ? NULL : ts_object_at(box, box->pointer);
    if (hovered) {
        ts_draw_fill_box(list, ts_object_handle(box, hovered), TS_PREVIEW_FILL);
    } else if (box->gesture && box->boxing && box->dragged) {
        ts_draw_fill_box(list, dragged_box(box), TS_PREVIEW_FILL);
        ts_draw_outline_box(list, dragged_box(box), 1, TS_PREVIEW_LINE);
    }
}

const TsTool TS_SELECT = {N_("Move"), press, drag, release, preview};
