#include "editor/tools/preview.h"

#include "draw/map.h"

#define SELECTION_EDGE 0xff102a4cU
#define SELECTION_FILL 0x40c8e0ffU

/* Beyond this many runs of cells in view, an area is drawn by its chunks. */
enum { MOST_RUNS = 6000, ROUND_CORNERS = 12 };

typedef struct Sketch {
    TsDrawList *list;
    const TsMap *map;
    const TsArea *area;
    TsAffine to_target; /* the list's own transform is set aside, to round to whole pixels */
    uint32_t line, fill;
    double width; /* of the line */
} Sketch;

TsRect ts_preview_cells(const TsMap *map, const TsLayer *layer, TsBox seen)
{
    TsBox own = ts_box_moved(seen, ts_vec_scale(ts_layer_offset(map, layer), -1));
    return ts_rect_intersection(ts_cells_reaching(map, own), ts_layer_room(map, layer));
}

static size_t outline_of(const Sketch *sketch, TsCell cell, TsVec *corners)
{
    size_t count = ts_cell_outline(sketch->map, cell, corners);
    for (size_t i = 0; i < count; i++) {
        TsVec corner = ts_affine_apply(sketch->to_target, corners[i]);
        corners[i] = (TsVec){round(corner.x), round(corner.y)};
    }
    return count;
}

static void fill_cells(const Sketch *sketch, TsRect cells)
{
    TsVec corners[TS_MOST_CELL_CORNERS];
    if (ts_map_is_staggered(sketch->map) && cells.width * cells.height == 1) {
        size_t count = outline_of(sketch, (TsCell){cells.x, cells.y}, corners);
        ts_draw_fill(sketch->list, corners, count, sketch->fill);
    } else if (ts_map_is_staggered(sketch->map)) {
        TsBox box = {
            ts_cell_box(sketch->map, (TsCell){cells.x, cells.y}).min,
            ts_cell_box(sketch->map, (TsCell){cells.x + cells.width, cells.y + cells.height}).min};
        ts_draw_fill_box(sketch->list, ts_affine_bounds(sketch->to_target, box), sketch->fill);
    } else {
        TsVec quad[4];
        for (int i = 0; i < 4; i++) {
            TsCell cell = {cells.x + (i == 1 || i == 2) * cells.width,
                           cells.y + i / 2 * cells.height};
            outline_of(sketch, cell, corners);
            quad[i] = corners[0];
        }
        ts_draw_fill(sketch->list, quad, 4, sketch->fill);
    }
}

static void outline_cell(const Sketch *sketch, TsCell cell)
{
    TsVec corners[TS_MOST_CELL_CORNERS];
    TsVec drawn[TS_MOST_CELL_CORNERS];
    size_t count = ts_cell_outline(sketch->map, cell, corners);
    TsVec centre = ts_box_centre(ts_cell_box(sketch->map, cell));
    outline_of(sketch, cell, drawn);
    for (size_t i = 0; i < count; i++) {
        size_t next = (i + 1) % count;
        TsVec across = ts_vec_sub(ts_vec_add(corners[i], corners[next]), centre);
        if (!ts_area_has(sketch->area, ts_cell_at(sketch->map, across))) {
            ts_draw_lines(sketch->list, (TsVec[]){drawn[i], drawn[next]}, 2, false, sketch->width,
                          sketch->line);
        }
    }
}

/* A row of a chunk, with the cell before it in bit 0 and the one after it last. */
static uint32_t wide_row(const TsArea *area, TsCell corner, int32_t y)
{
    uint32_t bits = ts_area_has(area, (TsCell){corner.x - 1, y});
    const TsAreaChunk *chunk = ts_area_find_chunk(area, ts_chunk_corner((TsCell){corner.x, y}));
    bits |= chunk ? (uint32_t)chunk->rows[y - chunk->corner.y] << 1 : 0;
    return bits | (uint32_t)ts_area_has(area, (TsCell){corner.x + TS_CHUNK_SIDE, y})
                      << (TS_CHUNK_SIDE + 1);
}

static void sketch_row(const Sketch *sketch, TsCell first, unsigned bits)
{
    uint32_t around = wide_row(sketch->area, first, first.y - 1) &
                      wide_row(sketch->area, first, first.y) &
                      wide_row(sketch->area, first, first.y + 1);
    unsigned border = bits & ~(around & around >> 1 & around >> 2);
    for (int32_t x = 0, run = 0; x < TS_CHUNK_SIDE; x++) {
        run = bits >> x & 1 ? run + 1 : 0;
        if (run && sketch->fill && (!(bits >> (x + 1) & 1) || ts_map_is_staggered(sketch->map))) {
            fill_cells(sketch, (TsRect){first.x + x + 1 - run, first.y, run, 1});
            run = 0;
        }
        if (border >> x & 1) {
            outline_cell(sketch, (TsCell){first.x + x, first.y});
        }
    }
}

static bool is_in(const TsAreaChunk *chunk, TsRect cells)
{
    return !ts_rect_is_empty(ts_rect_intersection(ts_chunk_rect(chunk->corner), cells));
}

static bool is_intricate(const Sketch *sketch, TsRect seen)
{
    size_t runs = 0;
    for (size_t i = 0; i < sketch->area->chunks.count && runs <= MOST_RUNS; i++) {
        const TsAreaChunk *chunk = &sketch->area->chunks.items[i];
        for (int y = is_in(chunk, seen) ? 0 : TS_CHUNK_SIDE; y < TS_CHUNK_SIDE; y++) {
            unsigned bits = chunk->rows[y];
            bits &= ts_map_is_staggered(sketch->map) ? bits : ~(bits << 1);
            runs += (size_t)__builtin_popcount(bits);
        }
    }
    return runs > MOST_RUNS;
}

/* From afar, each chunk is tinted by how much of it the area has. */
static void sketch_roughly(Sketch sketch, const TsAreaChunk *chunk)
{
    TsAreaChunk copy = *chunk;
    TsArea alone = {{&copy, 1}};
    TsRect bounds = ts_area_bounds(&alone);
    if (!ts_rect_is_empty(bounds)) {
        double share = (double)ts_area_count(&alone) / (bounds.width * bounds.height);
        sketch.fill = ts_color_faded(sketch.line, 0.15 + 0.25 * share);
        fill_cells(&sketch, bounds);
    }
}

static void sketch_area(Sketch sketch, const TsLayer *layer, TsBox seen)
{
    TsDrawList *list = sketch.list;
    const TsMap *map = sketch.map;
    const TsArea *area = sketch.area;
    TsAffine outer = list->transform;
    sketch.to_target = ts_affine_compose(outer, ts_affine_at(ts_layer_offset(map, layer)));
    TsRect cells = ts_preview_cells(map, layer, seen);
    bool rough = is_intricate(&sketch, cells);
    list->transform = TS_AFFINE_IDENTITY;
    for (size_t i = 0; i < area->chunks.count; i++) {
        const TsAreaChunk *chunk = &area->chunks.items[i];
        if (is_in(chunk, cells) && rough) {
            sketch_roughly(sketch, chunk);
        } else if (is_in(chunk, cells)) {
            TsAreaChunk shown = ts_area_chunk_within(chunk->corner, cells);
            for (int32_t y = 0; y < TS_CHUNK_SIDE; y++) {
                sketch_row(&sketch, (TsCell){chunk->corner.x, chunk->corner.y + y},
                           chunk->rows[y] & shown.rows[y]);
            }
        }
    }
    list->transform = outer;
}

void ts_preview_area(TsDrawList *list, const TsMap *map, const TsLayer *layer, const TsArea *area,
                     TsBox seen, uint32_t color, bool tinted)
{
    uint32_t fill = tinted ? ts_color_faded(color, 0.28) : 0;
    sketch_area((Sketch){list, map, area, .line = color, fill, 2}, layer, seen);
}

void ts_preview_selection(TsDrawList *list, const TsMap *map, const TsLayer *layer,
                          const TsArea *area, TsBox seen)
{
    sketch_area((Sketch){list, map, area, .line = SELECTION_EDGE, 0, 4}, layer, seen);
    sketch_area((Sketch){list, map, area, .line = TS_WHITE, SELECTION_FILL, 2}, layer, seen);
}

void ts_preview_edits(TsDrawList *list, const TsMap *map, const TsMap *source, const TsLayer *layer,
                      const GArray *edits, TsBox seen)
{
    TsRect cells = ts_preview_cells(map, layer, seen);
    g_auto(TsArea) painted = {0};
    g_auto(TsArea) erased = {0};
    g_autoptr(GArray) ghosts = g_array_new(FALSE, FALSE, sizeof(TsCellEdit));
    for (guint i = 0; i < edits->len; i++) {
        TsCellEdit edit = g_array_index(edits, TsCellEdit, i);
        if (!ts_rect_is_empty(ts_rect_intersection(cells, ts_cell_rect(edit.cell)))) {
            ts_area_add(edit.gid ? &painted : &erased, edit.cell);
            g_array_append_val(ghosts, edit);
        }
    }
    bool few = ghosts->len <= TS_MOST_GHOSTS;
    TsAffine outer = list->transform;
    list->transform = ts_affine_compose(outer, ts_affine_at(ts_layer_offset(map, layer)));
    for (guint i = 0; few && i < ghosts->len; i++) {
        TsCellEdit edit = g_array_index(ghosts, TsCellEdit, i);
        TsTileRef tile = ts_map_tile(source, edit.gid);
        if (tile.tileset) {
            ts_draw_tile(list, tile.tileset, tile.id, ts_tile_transform(map, edit.cell, tile),
                         TS_PREVIEW_TILE);
        }
    }
    list->transform = outer;
    ts_preview_area(list, map, layer, &painted, seen, TS_PREVIEW_LINE, !few);
    ts_preview_area(list, map, layer, &erased, seen, TS_PREVIEW_LOSS, true);
}

void ts_preview_lines(TsDrawList *list, const TsVec *points, size_t count, bool closed)
{
    ts_draw_lines(list, points, count, closed, 4, TS_WHITE);
    ts_draw_lines(list, points, count, closed, 2, TS_PREVIEW_LINE);
}

void ts_preview_box(TsDrawList *list, TsBox box)
{
    ts_draw_fill_box(list, box, TS_PREVIEW_FILL);
    ts_draw_outline_box(list, box, 1, TS_PREVIEW_LINE);
}

void ts_preview_arrow(TsDrawList *list, TsVec from, TsVec to, uint32_t color)
{
    TsVec back = ts_vec_scale(ts_vec_unit(ts_vec_sub(from, to)), 12 / ts_preview_scale(list));
    const TsVec head[] = {to, ts_vec_add(to, ts_vec_rotate(back, ts_vec_from_angle(24))),
                          ts_vec_add(to, ts_vec_rotate(back, ts_vec_from_angle(-24)))};
    const TsVec shaft[] = {from, ts_vec_along(to, back, 0.5)};
    ts_draw_lines(list, shaft, 2, false, 4, 0x80000000);
    ts_draw_lines(list, head, 3, true, 2, 0x80000000);
    ts_draw_lines(list, shaft, 2, false, 2, color);
    ts_draw_fill(list, head, 3, color);
}

void ts_preview_object(TsDrawList *list, const TsMap *map, const TsIndexed *entry)
{
    double pixel = 1 / ts_preview_scale(list);
    TsOutline outline = {0};
    ts_object_outline(map, entry->object, &outline);
    bool boxed = entry->prefab || outline.count < 2;
    if (boxed) {
        TsBox box = ts_box_grown(entry->handle, (entry->prefab ? 2 : 8) * pixel);
        ts_preview_lines(
            list, (TsVec[]){box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, 4,
            true);
    } else {
        TsVec offset = ts_layer_offset(map, entry->object->layer);
        for (size_t i = 0; i < outline.count; i++) {
            outline.items[i] = ts_vec_add(outline.items[i], offset);
        }
        ts_preview_lines(list, outline.items, outline.count,
                         entry->object->shape != TS_OBJECT_POLYLINE);
    }
    ts_array_free(&outline);
}

void ts_preview_handle(TsDrawList *list, TsVec at, bool round, bool chosen)
{
    TsVec corners[ROUND_CORNERS];
    size_t count = round ? ROUND_CORNERS : 4;
    for (size_t i = 0; i < count; i++) {
        TsVec way = ts_vec_from_angle(45 + 360.0 * (double)i / (double)count);
        corners[i] = ts_vec_along(at, way, 5 / ts_preview_scale(list));
    }
    ts_draw_fill(list, corners, count, chosen ? TS_PREVIEW_LINE : TS_WHITE);
    ts_draw_lines(list, corners, count, true, 1.5, chosen ? TS_WHITE : TS_PREVIEW_LINE);
}
