#include "editor/ui/map/canvas_drawing.h"

#include "draw/map.h"
#include "draw/world.h"
#include "editor/tools/objects.h"

#define ACCENT 0xff3584e4U

enum { SMALLEST_GRID_CELL = 8, MOST_NAME_TAGS = 32 };

typedef struct Scene {
    const TsToolbox *box;
    TsBox within_reach;
} Scene;

/* Its shape would only box the sprite in. */
static bool is_drawn_as_prefab(const TsObject *object, void *context)
{
    return ts_object_prefab(((const Scene *)context)->box, object) != NULL;
}

static void draw_prefabs(TsDrawList *list, const TsLayer *layer, void *context)
{
    const Scene *scene = context;
    const TsMap *map = ts_map_document_map(scene->box->document);
    const TsContent *content = ts_workbench_content(scene->box->workbench);
    TsLayerLook look = ts_layer_look(layer);
    for (size_t i = 0; look.visible && i < layer->objects.count; i++) {
        const TsObject *object = layer->objects.items[i];
        const TsArchetype *prefab = object->visible ? ts_object_prefab(scene->box, object) : NULL;
        if (prefab && ts_box_touches(ts_object_area(map, object), scene->within_reach) &&
            !ts_draw_archetype(list, content, prefab, ts_object_feet(map, object), look.opacity)) {
            TsBox handle = ts_object_handle(scene->box, object);
            ts_draw_outline_box(list, ts_box_grown(handle, 1), 2, 0xffe5a50a);
        }
    }
}

/* The outline of a finite map's cells, or the box around them where the edge is jagged. */
static void outline_of(const TsMap *map, TsVec corners[4])
{
    TsBox box = ts_map_bounds(map);
    TsVec size = {map->width * (double)map->tile_height, map->height * (double)map->tile_height};
    if (map->orientation != TS_ISOMETRIC) {
        ts_copy(corners,
                (TsVec[]){box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}},
                4 * sizeof *corners);
        return;
    }
    const TsVec positions[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    for (size_t i = 0; i < TS_COUNT(positions); i++) {
        corners[i] = ts_position_to_pixel(map, positions[i]);
    }
}

static bool is_repeated(const TsLayer *layer)
{
    return layer->kind == TS_LAYER_IMAGE && (layer->repeat_x || layer->repeat_y);
}

/* Repeated pictures end at the map's edge, so that the edge can be seen. */
static void draw_layer(Scene *scene, cairo_t *cairo, const TsView *view, const TsLayer *layer)
{
    const TsMap *map = ts_map_document_map(scene->box->document);
    TsMapDrawOptions options = {.outline_shapes = true,
                                .skip_object = is_drawn_as_prefab,
                                .after_layer = draw_prefabs,
                                .context = scene};
    TsDrawList list = {0};
    ts_draw_begin(&list, ts_view_transform(view));
    ts_draw_layer(&list, map, layer, view, &options);
    cairo_save(cairo);
    if (is_repeated(layer) && !map->infinite) {
        TsBox edge = ts_affine_bounds(ts_view_transform(view), ts_map_bounds(map));
        TsVec min = {round(ts_max(edge.min.x, 0)), round(ts_max(edge.min.y, 0))};
        TsVec max = {round(ts_clamp(edge.max.x, min.x, min.x + view->size.x)),
                     round(ts_clamp(edge.max.y, min.y, min.y + view->size.y))};
        cairo_rectangle(cairo, min.x, min.y, max.x - min.x, max.y - min.y);
        cairo_clip(cairo);
    }
    ts_paint(scene->box->workbench, cairo, &list);
    cairo_restore(cairo);
}

void ts_canvas_draw_map(const TsToolbox *box, cairo_t *cairo, const TsView *view, double reach)
{
    const TsMap *map = ts_map_document_map(box->document);
    uint32_t blank = ts_is_dark() ? 0xff3a3a3f : 0xfffafafa;
    TsVec corners[4];
    TsDrawList list = {0};
    ts_draw_begin(&list, ts_view_transform(view));
    if (map->infinite) {
        ts_draw_fill_box(&list, ts_view_box(view), map->background ? map->background : blank);
    } else {
        outline_of(map, corners);
        ts_draw_fill(&list, corners, 4, map->background ? map->background : blank);
    }
    ts_paint(box->workbench, cairo, &list);
    Scene scene = {box, ts_box_grown(ts_view_box(view), reach)};
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer->kind != TS_LAYER_GROUP && ts_layer_look(layer).visible) {
            draw_layer(&scene, cairo, view, layer);
        }
    }
}

static void trace_square_grid(cairo_t *cairo, const TsMap *map, TsRect cells, TsAffine to_target)
{
    TsBox all = ts_affine_bounds(to_target, ts_cells_box(map, cells));
    for (int32_t x = 0; x <= cells.width; x++) {
        double across = round(all.min.x + x * (map->tile_width * to_target.x.x));
        cairo_rectangle(cairo, across, round(all.min.y), 1, round(all.max.y) - round(all.min.y));
    }
    for (int32_t y = 0; y <= cells.height; y++) {
        double down = round(all.min.y + y * (map->tile_height * to_target.y.y));
        cairo_rectangle(cairo, round(all.min.x), down, round(all.max.x) - round(all.min.x), 1);
    }
}

static void trace_cell(cairo_t *cairo, const TsMap *map, TsCell cell, TsAffine to_target)
{
    TsVec corners[TS_MOST_CELL_CORNERS];
    size_t count = ts_cell_outline(map, cell, corners);
    cairo_new_sub_path(cairo);
    for (size_t i = 0; i < count; i++) {
        TsVec corner = ts_affine_apply(to_target, corners[i]);
        cairo_line_to(cairo, corner.x, corner.y);
    }
    cairo_close_path(cairo);
}

void ts_canvas_draw_grid(const TsToolbox *box, cairo_t *cairo, const TsView *view)
{
    const TsMap *map = ts_map_document_map(box->document);
    TsRect cells = ts_cells_touching(map, ts_box_grown(ts_view_box(view), 1 / view->scale));
    cells = map->infinite ? cells : ts_rect_intersection(cells, ts_map_cells(map));
    if (ts_min(map->tile_width, map->tile_height) * view->scale < SMALLEST_GRID_CELL ||
        ts_rect_is_empty(cells)) {
        return;
    }
    if (map->orientation == TS_ORTHOGONAL) {
        trace_square_grid(cairo, map, cells, ts_view_transform(view));
        ts_paint_set_color(cairo, 0x26000000);
        cairo_fill(cairo);
        return;
    }
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            trace_cell(cairo, map, (TsCell){x, y}, ts_view_transform(view));
        }
    }
    ts_paint_set_color(cairo, 0x38000000);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

static void draw_name_tag(GtkWidget *canvas, cairo_t *cairo, const char *name, TsBox above)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(canvas, name);
    g_autoptr(PangoAttrList) small = pango_attr_list_new();
    pango_attr_list_insert(small, pango_attr_scale_new(PANGO_SCALE_SMALL));
    pango_layout_set_attributes(layout, small);
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    TsVec corner = {round(ts_box_centre(above).x - width / 2.), round(above.min.y - height - 10)};
    ts_trace_rounded_box(
        cairo, (TsBox){{corner.x - 5, corner.y - 1}, {corner.x + width + 5, corner.y + height + 1}},
        5);
    ts_paint_set_color(cairo, ACCENT);
    cairo_fill(cairo);
    ts_paint_set_color(cairo, TS_WHITE);
    cairo_move_to(cairo, corner.x, corner.y);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}

void ts_canvas_draw_marks(TsToolbox *box, GtkWidget *canvas, cairo_t *cairo, const TsView *view)
{
    const TsMap *map = ts_map_document_map(box->document);
    const GArray *selection = ts_map_document_selection(box->document);
    TsDrawList list = {0};
    ts_draw_begin(&list, ts_view_transform(view));
    ts_toolbox_preview(box, &list, ts_view_box(view));
    for (guint i = 0; i < selection->len; i++) {
        const TsObject *object = ts_map_object(map, g_array_index(selection, int32_t, i));
        TsBox handle =
            object ? ts_box_grown(ts_object_handle(box, object), 2 / view->scale) : (TsBox){0};
        if (object && ts_box_touches(handle, ts_view_box(view))) {
            ts_draw_outline_box(&list, handle, 4, TS_WHITE);
            ts_draw_outline_box(&list, handle, 2, ACCENT);
            if (*object->name && selection->len <= MOST_NAME_TAGS) {
                draw_name_tag(canvas, cairo, object->name,
                              ts_affine_bounds(list.transform, handle));
            }
        }
    }
    ts_paint(box->workbench, cairo, &list);
}
