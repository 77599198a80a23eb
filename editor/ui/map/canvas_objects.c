/* A layer of objects: tiles and text as the game has them, prefabs as they will spawn, and shapes.
 */
#include "draw/map.h"
#include "draw/world.h"
#include "editor/tools/preview.h"
#include "editor/ui/map/canvas_live.h"

#define SHAPE_COLOR 0xffe8e8ecU
#define SPAWNER_COLOR 0xffe5a50aU
#define SHADOW_COLOR 0xa0000000U

/* In the screen's pixels: what is smaller is drawn as a speck, which is many times quicker. */
enum { SMALLEST_SHAPE = 6, SMALLEST_PICTURE = 3, POINT_RADIUS = 4, POINT_CORNERS = 8 };

/* The specks of a layer with more objects than this would hide the map from far away. */
enum { CROWD = 5000 };

typedef struct Scene {
    const TsToolbox *box;
    const TsMap *map;
    const TsLayer *layer;
    const TsView *view;
    TsDrawList *list;
    double opacity;
    bool marks_selection;
    TsOutline outline;
} Scene;

static bool has_picture(const Scene *scene, const TsObject *object)
{
    return ts_object_tile(scene->map, object).tileset ||
           (object->shape == TS_OBJECT_TEXT && object->text);
}

static bool is_smaller(const Scene *scene, TsBox box, double pixels)
{
    return ts_max(ts_box_size(box).x, ts_box_size(box).y) * scene->view->scale < pixels;
}

static bool is_marked(const Scene *scene, const TsObject *object)
{
    return scene->marks_selection && ts_map_document_is_selected(scene->box->document, object->id);
}

/* A shape that is a part of the level has its material's colour. */
static uint32_t color_of(const Scene *scene, const TsIndexed *entry)
{
    const TsProject *project = ts_workbench_project(scene->box->workbench);
    TsPropertyScope scope = ts_object_scope(scene->map, entry->object);
    const TsProperty *named = ts_scope_find(&scope, "material");
    int material = named ? ts_project_material(project, named->value) : -1;
    uint32_t color = scene->layer->color ? scene->layer->color : SHAPE_COLOR;
    color = material < 0 ? color : project->materials.items[material].color | 0xff000000;
    color = entry->prefab ? SPAWNER_COLOR : color;
    return is_marked(scene, entry->object) ? TS_PREVIEW_LINE
                                           : ts_color_faded(color, scene->opacity);
}

/* On whole pixels, which cairo fills without a path's cost. */
static void fill_crisply(const Scene *scene, TsBox box, uint32_t color)
{
    TsAffine outer = scene->list->transform;
    box = ts_affine_bounds(outer, box);
    TsVec corner = {floor(box.min.x), floor(box.min.y)};
    TsVec size = {ts_max(round(ts_box_size(box).x), 1), ts_max(round(ts_box_size(box).y), 1)};
    scene->list->transform = TS_AFFINE_IDENTITY;
    ts_draw_fill_box(scene->list, (TsBox){corner, ts_vec_add(corner, size)}, color);
    scene->list->transform = outer;
}

static void draw_shape(Scene *scene, const TsIndexed *entry)
{
    TsOutline *outline = &scene->outline;
    uint32_t color = color_of(scene, entry);
    uint32_t shadow = ts_color_faded(SHADOW_COLOR, scene->opacity);
    ts_object_outline(scene->map, entry->object, outline);
    bool is_point = outline->count == 1;
    TsVec offset = ts_layer_offset(scene->map, scene->layer);
    for (size_t i = 0; i < outline->count; i++) {
        outline->items[i] = ts_vec_add(outline->items[i], offset);
    }
    for (int i = 0; is_point && i < POINT_CORNERS; i++) {
        outline->count = (size_t)i;
        ts_array_push(outline,
                      ts_vec_along(entry->handle.min, ts_vec_from_angle(360.0 * i / POINT_CORNERS),
                                   POINT_RADIUS / scene->view->scale));
    }
    bool closed = entry->object->shape != TS_OBJECT_POLYLINE;
    if (entry->object->shape <= TS_OBJECT_POINT && outline->count > 2) { /* these are convex */
        ts_draw_fill(scene->list, outline->items, outline->count,
                     is_point ? color : ts_color_faded(color, 0.16));
    }
    if (outline->count > 1) {
        ts_draw_lines(scene->list, outline->items, outline->count, closed, 3.5, shadow);
        ts_draw_lines(scene->list, outline->items, outline->count, closed, 1.5, color);
    }
}

/* While the level runs, its objects only mark where their entities started. */
static void draw_prefab(Scene *scene, const TsIndexed *entry)
{
    double opacity = scene->opacity * (ts_canvas_sight(scene->box) ? 0.3 : 1);
    if (!ts_draw_archetype(scene->list, ts_workbench_content(scene->box->workbench), entry->prefab,
                           ts_object_feet(scene->map, entry->object), opacity)) {
        ts_draw_fill_box(scene->list, entry->handle,
                         ts_color_faded(color_of(scene, entry), entry->fits ? 0.08 : 0.2));
        ts_draw_outline_box(scene->list, ts_box_grown(entry->handle, 1), 2, color_of(scene, entry));
    }
}

static bool is_speck(const Scene *scene, const TsIndexed *entry)
{
    if (entry->prefab || has_picture(scene, entry->object)) {
        return is_smaller(scene, entry->handle, SMALLEST_PICTURE);
    }
    /* A point has no size, so it counts as being as large as a cell. */
    return is_smaller(scene, entry->handle, SMALLEST_SHAPE) &&
           (entry->object->shape != TS_OBJECT_POINT ||
            scene->map->tile_width * scene->view->scale < SMALLEST_SHAPE);
}

/* The core draws them, from a stand-in for the layer that holds only those in view. */
static void draw_pictures(const Scene *scene, const GArray *entries)
{
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    for (guint i = 0; i < entries->len; i++) {
        const TsIndexed *entry = &g_array_index(entries, TsIndexed, i);
        if (!entry->prefab && has_picture(scene, entry->object) && !is_speck(scene, entry)) {
            g_ptr_array_add(objects, ts_map_object(scene->map, entry->object->id));
        }
    }
    TsLayer stand_in = *scene->layer;
    stand_in.objects.items = (TsObject **)objects->pdata;
    stand_in.objects.count = objects->len;
    ts_draw_layer(scene->list, scene->map, &stand_in, scene->view, NULL);
}

void ts_canvas_draw_objects(const TsToolbox *box, cairo_t *cairo, const TsView *view,
                            const TsLayer *layer)
{
    TsDrawList list = {0};
    ts_draw_begin(&list, ts_view_transform(view));
    Scene scene = {box,
                   ts_map_document_map(box->document),
                   layer,
                   view,
                   &list,
                   ts_layer_look(layer).opacity,
                   ts_map_document_selection(box->document)->len > TS_MOST_OUTLINED};
    g_autoptr(GArray) entries = ts_object_index_find(
        box->objects, layer, ts_box_grown(ts_view_box(view), (POINT_RADIUS + 2) / view->scale));
    draw_pictures(&scene, entries);
    for (guint i = 0; i < entries->len; i++) {
        const TsIndexed *entry = &g_array_index(entries, TsIndexed, i);
        bool lost = layer->objects.count > CROWD && !is_marked(&scene, entry->object) &&
                    entry->object->shape != TS_OBJECT_POINT && is_smaller(&scene, entry->handle, 1);
        if (lost || !entry->object->visible) {
            continue;
        }
        if (is_speck(&scene, entry)) {
            uint32_t color = color_of(&scene, entry);
            fill_crisply(&scene, entry->handle, color == SHAPE_COLOR ? 0xff8a8a90 : color);
            continue;
        }
        if (entry->prefab) {
            draw_prefab(&scene, entry);
        } else if (!has_picture(&scene, entry->object)) {
            draw_shape(&scene, entry);
        }
        if (is_marked(&scene, entry->object)) {
            fill_crisply(&scene, entry->handle, ts_color_faded(TS_PREVIEW_LINE, 0.45));
        }
    }
    ts_array_free(&scene.outline);
    ts_paint(box->workbench, cairo, &list);
}
