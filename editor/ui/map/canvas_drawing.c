/* The map's background and layers. */
#include "editor/ui/map/canvas_drawing.h"

#include "draw/map.h"
#include "editor/ui/map/canvas_live.h"
#include "editor/ui/world/world_maps.h"

/* The outline of a finite map's cells, or the box around them where the edge is jagged. */
static void outline_of(const TsMap *map, TsVec corners[4])
{
    TsBox box = ts_map_bounds(map);
    double across = map->orientation == TS_ISOMETRIC ? map->tile_height : map->tile_width;
    TsVec size = {map->width * across, map->height * (double)map->tile_height};
    if (map->orientation != TS_ISOMETRIC && map->orientation != TS_OBLIQUE) {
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
static void draw_layer(const TsToolbox *box, cairo_t *cairo, const TsView *view,
                       const TsLayer *layer)
{
    const TsMap *map = ts_map_document_map(box->document);
    if (ts_paint_from_afar(box->workbench, cairo, map, layer, view)) {
        return;
    }
    TsDrawList list = {0};
    ts_draw_begin(&list, ts_view_transform(view));
    TsSight sight = ts_canvas_sight(box) ? *ts_canvas_sight(box) : (TsSight){0};
    ts_draw_layer(&list, map, layer, view,
                  &(TsMapDrawOptions){.change_cell = sight.cells.count ? ts_live_cell : NULL,
                                      .context = &sight});
    cairo_save(cairo);
    if (is_repeated(layer) && !map->infinite) {
        TsBox edge = ts_affine_bounds(ts_view_transform(view), ts_map_bounds(map));
        TsVec min = {round(ts_max(edge.min.x, 0)), round(ts_max(edge.min.y, 0))};
        TsVec max = {round(ts_clamp(edge.max.x, min.x, min.x + view->size.x)),
                     round(ts_clamp(edge.max.y, min.y, min.y + view->size.y))};
        cairo_rectangle(cairo, min.x, min.y, max.x - min.x, max.y - min.y);
        cairo_clip(cairo);
    }
    ts_paint(box->workbench, cairo, &list);
    cairo_restore(cairo);
}

void ts_canvas_draw_map(const TsToolbox *box, cairo_t *cairo, const TsView *view)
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
    ts_paint_neighbours(box->workbench, cairo, TS_DOCUMENT(box->document), view);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer->kind == TS_LAYER_GROUP || !ts_layer_look(layer).visible) {
            continue;
        }
        if (layer->kind == TS_LAYER_OBJECTS) {
            ts_canvas_draw_objects(box, cairo, view, layer);
        } else {
            draw_layer(box, cairo, view, layer);
        }
    }
}
