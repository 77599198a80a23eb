#include "draw/map.h"

#include "draw/text.h"
#include "draw/wording.h"

enum { MOST_REPEATS = 1 << 20 };

#define SHAPE_COLOR 0xffa0a0a4U

static const TsMapDrawOptions NO_OPTIONS = {0};

/* One layer being drawn. The list's transform starts from the layer's pixels. */
typedef struct Pass {
    TsDrawList *list;
    const TsMap *map;
    const TsLayer *layer;
    const TsView *view;
    const TsMapDrawOptions *options;
    TsBox visible;
    uint32_t color;
} Pass;

typedef struct Sorted {
    double key;
    const void *item;
} Sorted;

typedef TS_ARRAY(Sorted) SortedList;

static int by_key(const void *a, const void *b)
{
    return (int)ts_sign(((const Sorted *)a)->key - ((const Sorted *)b)->key);
}

void ts_draw_tile(TsDrawList *list, const TsTileset *tileset, int32_t id, TsAffine place,
                  uint32_t color)
{
    TsTilePicture picture = ts_tileset_picture(tileset, id);
    if (picture.image->missing) {
        place.x = ts_vec_scale(place.x, picture.size.x / picture.source.width);
        place.y = ts_vec_scale(place.y, picture.size.y / picture.source.height);
    }
    ts_draw_quad(list, picture.image, picture.source, place, color);
}

static TsTileRef animated(const Pass *pass, TsTileRef tile)
{
    tile.id = ts_tileset_frame(tile.tileset, tile.id, pass->view->milliseconds);
    return tile;
}

static void draw_cell(const Pass *pass, TsCell cell, uint32_t gid)
{
    TsTileRef tile = ts_map_tile(pass->map, gid);
    if (tile.tileset) {
        tile = animated(pass, tile);
        ts_draw_tile(pass->list, tile.tileset, tile.id, ts_tile_transform(pass->map, cell, tile),
                     pass->color);
    }
}

typedef struct Placed {
    int64_t line, along; /* the order of drawing */
    TsCell cell;
    uint32_t gid;
} Placed;

typedef TS_ARRAY(Placed) PlacedList;

static Placed placed(const TsMap *map, TsCell cell, uint32_t gid)
{
    Placed result = {cell.y, cell.x, cell, gid};
    if (map->orientation == TS_ISOMETRIC) {
        result.line += cell.x;
    } else if (map->orientation == TS_ORTHOGONAL || map->orientation == TS_OBLIQUE) {
        TsRenderOrder order = map->render_order;
        result.line *= order == TS_RIGHT_UP || order == TS_LEFT_UP ? -1 : 1;
        result.along *= order == TS_LEFT_DOWN || order == TS_LEFT_UP ? -1 : 1;
    } else if (map->stagger_axis == TS_STAGGER_X) {
        result.line = 2 * result.line + ts_cell_is_shifted(map, cell);
    }
    return result;
}

static int by_place(const void *left, const void *right)
{
    const Placed *a = left;
    const Placed *b = right;
    int64_t difference = a->line != b->line ? a->line - b->line : a->along - b->along;
    return (difference > 0) - (difference < 0);
}

/* Adds the tiles of `cells` row by row, with one look-up for each run within a chunk. */
static void gather(const Pass *pass, TsRect cells, PlacedList *tiles)
{
    const TsMapDrawOptions *options = pass->options;
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        const TsCellChunk *chunk = NULL;
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            if (x == cells.x || x % TS_CHUNK_SIDE == 0) {
                chunk = ts_cells_chunk(&pass->layer->cells, x, y);
            }
            uint32_t gid = chunk ? chunk->gids[y - chunk->corner.y][x - chunk->corner.x] : 0;
            if (options->change_cell) {
                gid = options->change_cell(pass->layer, (TsCell){x, y}, gid, options->context);
            }
            if (gid) {
                ts_array_push(tiles, placed(pass->map, (TsCell){x, y}, gid));
            }
        }
    }
}

static void draw_tiles(const Pass *pass)
{
    const TsLayer *layer = pass->layer;
    const TsCells *grid = &layer->cells;
    TsRect cells = ts_cells_reaching(pass->map, pass->visible);
    if (!pass->map->infinite) {
        cells = ts_rect_intersection(cells, (TsRect){0, 0, layer->width, layer->height});
    }
    /* A view of mostly nothing, as of far-flung chunks, costs no more than what is stored. */
    PlacedList tiles = {0};
    double chunks_in_view = (double)cells.width * cells.height / (TS_CHUNK_SIDE * TS_CHUNK_SIDE);
    if (chunks_in_view <=
        4.0 * (double)grid->chunks.count + (pass->options->change_cell ? 4096 : 0)) {
        gather(pass, cells, &tiles);
    } else {
        for (size_t i = 0; i < grid->chunks.count; i++) {
            TsCell corner = grid->chunks.items[i]->corner;
            TsRect chunk = {corner.x, corner.y, TS_CHUNK_SIDE, TS_CHUNK_SIDE};
            gather(pass, ts_rect_intersection(cells, chunk), &tiles);
        }
    }
    ts_sort(tiles.items, tiles.count, sizeof *tiles.items, by_place);
    for (size_t i = 0; i < tiles.count; i++) {
        draw_cell(pass, tiles.items[i].cell, tiles.items[i].gid);
    }
    ts_array_free(&tiles);
}

static void draw_text_object(const Pass *pass, const TsObject *object, uint32_t color)
{
    const TsObjectText *text = object->text;
    TsTextStyle style = {
        .font = ts_assets_font(pass->map->file->assets, TS_DEFAULT_FONT, NULL, NULL, 0),
        .size = text->pixel_size,
        .color = ts_color_multiply(text->color, color),
        .box = ts_object_size(pass->map, object),
        .across = text->across,
        .down = text->down,
        .wrap = text->wrap,
        .bold = text->bold,
        .italic = text->italic,
        .underline = text->underline,
        .strikeout = text->strikeout,
        .no_kerning = !text->kerning,
    };
    const char *content = ts_wording_translate(&(TsWording){pass->view->catalog}, text->content);
    ts_draw_text(pass->list, content, &style, ts_object_transform(pass->map, object));
}

static void draw_shape(const Pass *pass, const TsObject *object, TsOutline *outline, uint32_t color)
{
    color = ts_color_multiply(pass->layer->color ? pass->layer->color : SHAPE_COLOR, color);
    ts_object_outline(pass->map, object, outline);
    if (outline->count == 1) {
        double half = 3 / pass->view->scale;
        ts_draw_outline_box(pass->list, ts_box_around(outline->items[0], (TsVec){half, half}), 2,
                            color);
    } else {
        ts_draw_lines(pass->list, outline->items, outline->count,
                      object->shape != TS_OBJECT_POLYLINE, 2, color);
    }
}

static void draw_object(const Pass *pass, const TsObject *object, TsOutline *outline)
{
    uint32_t color = ts_color_faded(pass->color, object->opacity);
    TsTileRef tile = ts_object_tile(pass->map, object);
    if (tile.tileset) {
        tile = animated(pass, tile);
        ts_draw_tile(pass->list, tile.tileset, tile.id,
                     ts_object_tile_transform(pass->map, object, tile), color);
    } else if (object->shape == TS_OBJECT_TEXT && object->text) {
        draw_text_object(pass, object, color);
    } else {
        draw_shape(pass, object, outline, color);
    }
}

static bool is_drawn(const Pass *pass, const TsObject *object)
{
    const TsMapDrawOptions *options = pass->options;
    bool text = object->shape == TS_OBJECT_TEXT && object->text;
    if (!object->visible ||
        !(options->outline_shapes || text || ts_object_tile(pass->map, object).tileset)) {
        return false;
    }
    TsBox bounds = ts_object_bounds(pass->map, object);
    double overhang = text ? (double)strlen(object->text->content) * object->text->pixel_size : 0;
    if (object->gid & TS_FLIP_DIAGONAL) {
        overhang = ts_vec_length(ts_box_size(bounds));
    }
    return ts_box_touches(ts_box_grown(bounds, overhang + 4 / pass->view->scale), pass->visible) &&
           !(options->skip_object && options->skip_object(object, options->context));
}

static void draw_objects(const Pass *pass)
{
    SortedList shown = {0};
    for (size_t i = 0; i < pass->layer->objects.count; i++) {
        const TsObject *object = pass->layer->objects.items[i];
        if (is_drawn(pass, object)) {
            ts_array_push(&shown, (Sorted){object->position.y, object});
        }
    }
    if (pass->layer->draw_order == TS_ORDER_TOP_DOWN) {
        ts_sort(shown.items, shown.count, sizeof *shown.items, by_key);
    }
    TsOutline outline = {0};
    for (size_t i = 0; i < shown.count; i++) {
        draw_object(pass, shown.items[i].item, &outline);
    }
    ts_array_free(&outline);
    ts_array_free(&shown);
}

static void draw_picture(const Pass *pass)
{
    const TsLayer *layer = pass->layer;
    const TsImage *image = layer->picture.image;
    if (!image) {
        return;
    }
    TsVec size = {image->width, image->height};
    TsBox area = pass->visible;
    TsCell first = {layer->repeat_x ? ts_floor(area.min.x / size.x) : 0,
                    layer->repeat_y ? ts_floor(area.min.y / size.y) : 0};
    TsCell last = {layer->repeat_x ? ts_floor(area.max.x / size.x) : 0,
                   layer->repeat_y ? ts_floor(area.max.y / size.y) : 0};
    int repeats = 0;
    for (int32_t y = first.y; y <= last.y && repeats < MOST_REPEATS; y++) {
        for (int32_t x = first.x; x <= last.x && repeats < MOST_REPEATS; x++, repeats++) {
            TsVec corner = {x * size.x, y * size.y};
            if (ts_box_touches((TsBox){corner, ts_vec_add(corner, size)}, area)) {
                ts_draw_quad(pass->list, image, ts_image_rect(image), ts_affine_at(corner),
                             pass->color);
            }
        }
    }
}

TsVec ts_view_layer_offset(const TsView *view, const TsMap *map, const TsLayer *layer)
{
    TsVec offset = ts_layer_offset(map, layer);
    if (view->parallax) {
        TsVec factor = ts_layer_look(layer).parallax;
        TsVec away = ts_vec_sub(ts_box_centre(ts_view_box(view)), map->parallax_origin);
        offset = ts_vec_add(offset, (TsVec){(1 - factor.x) * away.x, (1 - factor.y) * away.y});
    }
    return offset;
}

static void draw_content(Pass pass)
{
    TsLayerLook look = ts_layer_look(pass.layer);
    pass.color = ts_color_faded(look.tint, look.opacity);
    if (!look.visible || !(pass.color >> 24)) {
        return;
    }
    TsDrawList *list = pass.list;
    TsAffine outer = list->transform;
    TsBlendMode outer_blend = list->blend;
    TsVec offset = ts_view_layer_offset(pass.view, pass.map, pass.layer);
    pass.visible = ts_box_moved(ts_view_box(pass.view), ts_vec_scale(offset, -1));
    list->transform = ts_affine_compose(outer, ts_affine_at(offset));
    list->blend = pass.layer->blend;
    if (pass.layer->kind == TS_LAYER_TILES) {
        draw_tiles(&pass);
    } else if (pass.layer->kind == TS_LAYER_OBJECTS) {
        draw_objects(&pass);
    } else {
        draw_picture(&pass);
    }
    list->transform = outer;
    list->blend = outer_blend;
}

void ts_draw_layer(TsDrawList *list, const TsMap *map, const TsLayer *layer, const TsView *view,
                   const TsMapDrawOptions *options)
{
    options = options ? options : &NO_OPTIONS;
    if (!options->skip_layer || !options->skip_layer(layer, options->context)) {
        if (layer->kind != TS_LAYER_GROUP) {
            draw_content((Pass){list, map, layer, view, options, {{0, 0}, {0, 0}}, 0});
        }
        for (size_t i = 0; i < layer->layers.count; i++) {
            ts_draw_layer(list, map, layer->layers.items[i], view, options);
        }
    }
    if (options->after_layer) {
        options->after_layer(list, layer, options->context);
    }
}

void ts_draw_map(TsDrawList *list, const TsMap *map, const TsView *view,
                 const TsMapDrawOptions *options)
{
    for (size_t i = 0; i < map->root.layers.count; i++) {
        ts_draw_layer(list, map, map->root.layers.items[i], view, options);
    }
}
