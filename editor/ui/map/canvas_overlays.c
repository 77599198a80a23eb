/* The grid, and the materials as the game will have them. */
#include "editor/ui/map/canvas_drawing.h"

#define GRID_COLOR 0xff1c1c1cU

/* In the screen's pixels. */
enum { SMALLEST_GRID_CELL = 8, SMALLEST_MATERIAL_CELL = 4, CIRCLE_CORNERS = 24 };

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
    /* A line of any one colour would vanish on tiles of that colour. */
    cairo_save(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_DIFFERENCE);
    ts_paint_set_color(cairo, GRID_COLOR);
    if (map->orientation == TS_ORTHOGONAL) {
        trace_square_grid(cairo, map, cells, ts_view_transform(view));
        cairo_fill(cairo);
    } else {
        for (int32_t i = 0; i < cells.width * cells.height; i++) {
            trace_cell(cairo, map, (TsCell){cells.x + i % cells.width, cells.y + i / cells.width},
                       ts_view_transform(view));
        }
        cairo_set_line_width(cairo, 1);
        cairo_stroke(cairo);
    }
    cairo_restore(cairo);
}

static size_t corners_of(const TsPiece *piece, TsVec corners[CIRCLE_CORNERS])
{
    const TsShape *shape = piece->shape;
    size_t count = shape->count == 1 ? CIRCLE_CORNERS : shape->count;
    for (size_t i = 0; i < count; i++) {
        TsVec corner =
            shape->count == 1
                ? ts_vec_along(shape->points[0],
                               ts_vec_from_angle(360.0 * (double)i / CIRCLE_CORNERS), shape->radius)
                : shape->points[i];
        corners[i] = ts_vec_add(piece->at, corner);
    }
    return count;
}

/* Colour alone does not tell them apart for everyone: what is one-way has a heavy top, and what
 * harms is crossed out. */
static void draw_piece(TsDrawList *list, const TsPiece *piece, const TsMaterial *material,
                       bool detailed)
{
    TsVec corners[CIRCLE_CORNERS];
    size_t count = corners_of(piece, corners);
    uint32_t color = material->color | 0xff000000;
    if (count > 2) {
        ts_draw_fill(list, corners, count, ts_color_faded(color, 0.45));
    }
    if (detailed || count == 2) {
        ts_draw_lines(list, corners, count, count > 2, count > 2 ? 1 : 3, color);
    }
    for (size_t i = 0; detailed && material->one_way && i < piece->shape->count; i++) {
        if (piece->shape->count > 1 && piece->shape->normals[i].y < -0.5) {
            ts_draw_lines(list, (TsVec[]){corners[i], corners[(i + 1) % count]}, 2, false, 4,
                          color);
        }
    }
    if (detailed && material->damage > 0) {
        TsBox bounds = ts_box_moved(piece->shape->bounds, piece->at);
        double half = ts_min(ts_box_size(bounds).x, ts_box_size(bounds).y) / 4;
        TsBox cross = ts_box_around(ts_box_centre(bounds), (TsVec){half, half});
        ts_draw_lines(list, (TsVec[]){cross.min, cross.max}, 2, false, 2, TS_WHITE);
        ts_draw_lines(list, (TsVec[]){{cross.min.x, cross.max.y}, {cross.max.x, cross.min.y}}, 2,
                      false, 2, TS_WHITE);
    }
}

bool ts_canvas_shows_materials(const TsMap *map, double scale)
{
    return ts_min(map->tile_width, map->tile_height) * scale >= SMALLEST_MATERIAL_CELL;
}

void ts_canvas_draw_materials(const TsToolbox *box, const TsCollisionMap *collision, cairo_t *cairo,
                              const TsView *view)
{
    const TsMap *map = ts_map_document_map(box->document);
    if (!ts_canvas_shows_materials(map, view->scale)) {
        return;
    }
    TsIds ids = {0};
    TsPieces pieces = {0};
    ts_collision_map_gather(collision, &(TsTileEdits){0},
                            ts_box_grown(ts_view_box(view), 3 / view->scale), &ids, &pieces);
    TsDrawList list = {0};
    ts_draw_begin(&list, ts_view_transform(view));
    for (size_t i = 0; i < pieces.count; i++) {
        if (!pieces.items[i].edge && pieces.items[i].material) {
            draw_piece(&list, &pieces.items[i],
                       ts_collision_map_material(collision, pieces.items[i].material),
                       ts_canvas_shows_materials(map, view->scale / 3));
        }
    }
    ts_paint(box->workbench, cairo, &list);
    ts_array_free(&ids);
    ts_array_free(&pieces);
}
