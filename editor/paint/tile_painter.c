#include "editor/paint/tile_painter.h"

#include "draw/map.h"
#include "editor/paint/tile_sprites.h"
#include "map/geometry.h"

/* A tile that is at most DOT pixels wide and high is only a dot of its mean colour. */
enum { DOT = 2, RECENT_BITS = 11 };

typedef struct Recent {
    uint32_t gid, dot;
    const TsTileSprite *sprite; /* NULL for a gid that means no tile */
} Recent;

struct TsTilePainter {
    TsTileSprites sprites;
    Recent recent[1 << RECENT_BITS];
};

/* One layer being painted. */
typedef struct Pass {
    TsTilePainter *painter;
    const TsMap *map;
    const TsLayer *layer;
    TsView view; /* of the layer's own pixels */
    uint32_t color;
    double detail; /* the sprites' scale */
    TsRect cells;
    int32_t width, height;
    uint32_t *pixels;
} Pass;

TsTilePainter *ts_tile_painter_new(void)
{
    return TS_NEW(TsTilePainter);
}

void ts_tile_painter_free(TsTilePainter *painter)
{
    ts_tile_sprites_free(&painter->sprites);
    free(painter);
}

/* Multiplies each channel by `factor` / 256. */
static inline uint32_t scaled(uint32_t pixel, uint32_t factor)
{
    return ((pixel & 0xff00ff) * factor >> 8 & 0xff00ff) |
           ((pixel >> 8 & 0xff00ff) * factor & 0xff00ff00);
}

static inline uint32_t over(uint32_t pixel, uint32_t under)
{
    return pixel + scaled(under, 256 - (pixel >> 24));
}

/* A diamond or a hexagon leaves the corners of its picture clear, yet fills its cell. */
static uint32_t dot_of(const Pass *pass, const TsTileSprite *sprite)
{
    uint32_t pixel = sprite->pixels[0];
    if (pass->map->orientation == TS_ORTHOGONAL || !(pixel >> 24)) {
        return pixel;
    }
    uint32_t alpha = (uint32_t)ts_min((pixel >> 24) * 2.25, pass->color >> 24);
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        result |= (pixel >> shift & 0xff) * alpha / (pixel >> 24) << shift;
    }
    return result;
}

static void look_up(const Pass *pass, Recent *recent, uint32_t gid)
{
    TsTileRef tile = ts_map_tile(pass->map, gid);
    *recent = (Recent){gid};
    if (tile.tileset) {
        tile.id = ts_tileset_frame(tile.tileset, tile.id, pass->view.milliseconds);
        recent->sprite =
            ts_tile_sprite(&pass->painter->sprites, pass->map, tile, pass->color, pass->detail);
        recent->dot = dot_of(pass, recent->sprite);
    }
}

static inline const Recent *recall(const Pass *pass, uint32_t gid)
{
    Recent *recent = &pass->painter->recent[gid * 0x9e3779b1U >> (32 - RECENT_BITS)];
    if (recent->gid != gid) {
        look_up(pass, recent, gid);
    }
    return recent;
}

/* Neighbouring cells mostly share a chunk, which saves looking for it. */
typedef struct Reader {
    TsCell corner;
    const TsCellChunk *chunk;
} Reader;

#define NEW_READER ((Reader){{1, 1}})

static inline uint32_t gid_at(const Pass *pass, Reader *reader, TsCell cell)
{
    TsCell corner = {cell.x & -TS_CHUNK_SIDE, cell.y & -TS_CHUNK_SIDE};
    if (corner.x != reader->corner.x || corner.y != reader->corner.y) {
        *reader = (Reader){corner, ts_cells_chunk(&pass->layer->cells, corner.x, corner.y)};
    }
    return reader->chunk ? reader->chunk->gids[cell.y - corner.y][cell.x - corner.x] : 0;
}

static TsCell cell_under(const Pass *pass, int32_t x, int32_t y)
{
    return ts_cell_at(pass->map, ts_view_to_map(&pass->view, (TsVec){x + 0.5, y + 0.5}));
}

static void paint_dots(const Pass *pass)
{
    bool is_square = pass->map->orientation == TS_ORTHOGONAL;
    int32_t *columns = ts_alloc((size_t)pass->width, sizeof *columns);
    for (int32_t x = 0; x < pass->width; x++) {
        columns[x] = cell_under(pass, x, 0).x;
    }
    TsRect cells = pass->cells;
    Reader reader = NEW_READER;
    uint32_t *pixel = pass->pixels;
    for (int32_t y = 0; y < pass->height; y++) {
        int32_t row = cell_under(pass, 0, y).y;
        for (int32_t x = 0; x < pass->width; x++, pixel++) {
            TsCell cell = is_square ? (TsCell){columns[x], row} : cell_under(pass, x, y);
            if (cell.x >= cells.x && cell.x < cells.x + cells.width && cell.y >= cells.y &&
                cell.y < cells.y + cells.height) {
                *pixel = recall(pass, gid_at(pass, &reader, cell))->dot;
            }
        }
    }
    free(columns);
}

/* The first pixel whose middle is at or past `edge`. The nudge settles ties in the same way in
 * every piece of a view. */
static inline int32_t pixel_from(double edge, int32_t end)
{
    double nudged = edge + 0.4999;
    return nudged <= 0 ? 0 : (int32_t)(nudged < end ? nudged : end);
}

/* `shift` takes the sprite's box, once scaled, to the target. */
static void paint_sprite(const Pass *pass, const TsTileSprite *sprite, TsVec shift)
{
    TsVec min = ts_vec_along(shift, sprite->box.min, pass->view.scale);
    TsVec max = ts_vec_along(shift, sprite->box.max, pass->view.scale);
    int32_t left = pixel_from(min.x, pass->width);
    int32_t right = pixel_from(max.x, pass->width);
    int32_t top = pixel_from(min.y, pass->height);
    int32_t bottom = pixel_from(max.y, pass->height);
    if (left == right || top == bottom) {
        return;
    }
    TsVec rate = {sprite->width / (max.x - min.x), sprite->height / (max.y - min.y)};
    int64_t first = (int64_t)(ts_max((left + 0.5 - min.x) * rate.x, 0) * 65536);
    int64_t stride = (int64_t)(rate.x * 65536);
    int64_t last = sprite->width - 1;
    for (int32_t y = top; y < bottom; y++) {
        ptrdiff_t line = (ptrdiff_t)ts_clamp((y + 0.5 - min.y) * rate.y, 0, sprite->height - 1);
        const uint32_t *from = sprite->pixels + line * sprite->width;
        uint32_t *to = pass->pixels + (ptrdiff_t)y * pass->width;
        int64_t along = first;
        for (int32_t x = left; x < right; x++, along += stride) {
            uint32_t pixel = from[along >> 16 < last ? along >> 16 : last];
            to[x] = to[x] ? over(pixel, to[x]) : pixel;
        }
    }
}

/* How far a cell lies from cell (0, 0), in the target's pixels. */
static TsVec way_to(const Pass *pass, TsCell cell)
{
    TsBox here = ts_cell_box(pass->map, cell);
    TsBox home = ts_cell_box(pass->map, (TsCell){0, 0});
    return ts_vec_scale((TsVec){floor(here.min.x) - floor(home.min.x), here.max.y - home.max.y},
                        pass->view.scale);
}

/* Paints every `step`th cell of a row, from `cell` on. */
static void paint_row(const Pass *pass, TsCell cell, int32_t step)
{
    TsVec origin = ts_vec_scale(pass->view.corner, -pass->view.scale);
    TsVec starts[] = {way_to(pass, cell), way_to(pass, (TsCell){cell.x + step, cell.y})};
    TsVec pair = ts_vec_sub(way_to(pass, (TsCell){cell.x + 2 * step, cell.y}), starts[0]);
    Reader reader = NEW_READER;
    for (int32_t i = 0; cell.x >= pass->cells.x && cell.x < pass->cells.x + pass->cells.width;
         i++, cell.x += step) {
        const TsTileSprite *sprite = recall(pass, gid_at(pass, &reader, cell))->sprite;
        if (sprite) {
            paint_sprite(pass, sprite,
                         ts_vec_along(ts_vec_add(origin, starts[i & 1]), pair, i >> 1));
        }
    }
}

static void paint_rows(const Pass *pass)
{
    const TsMap *map = pass->map;
    TsRect cells = pass->cells;
    bool has_order = map->orientation == TS_ORTHOGONAL || map->orientation == TS_OBLIQUE;
    TsRenderOrder order = has_order ? map->render_order : TS_RIGHT_DOWN;
    bool upwards = order == TS_RIGHT_UP || order == TS_LEFT_UP;
    bool zigzags =
        !has_order && map->orientation != TS_ISOMETRIC && map->stagger_axis == TS_STAGGER_X;
    for (int32_t row = 0; row < cells.height; row++) {
        TsCell first = {cells.x, cells.y + (upwards ? cells.height - 1 - row : row)};
        if (zigzags) {
            bool lower = ts_cell_is_shifted(map, first);
            paint_row(pass, (TsCell){first.x + lower, first.y}, 2);
            paint_row(pass, (TsCell){first.x + !lower, first.y}, 2);
        } else if (order == TS_LEFT_DOWN || order == TS_LEFT_UP) {
            paint_row(pass, (TsCell){first.x + cells.width - 1, first.y}, -1);
        } else {
            paint_row(pass, first, 1);
        }
    }
}

static bool shows_dots(const Pass *pass)
{
    double cell = ts_max(pass->map->tile_width, pass->map->tile_height);
    double largest = cell;
    for (size_t i = 0; i < pass->map->tilesets.count; i++) {
        TsVec tile = pass->map->tilesets.items[i]->tileset->largest_tile;
        largest = ts_max(largest, ts_max(tile.x, tile.y));
    }
    /* With dozens of cells to a pixel, even the largest tiles are not worth a walk over them all.
     */
    return largest * pass->view.scale <= DOT || cell * pass->view.scale < 0.2;
}

bool ts_paint_far_layer(TsTilePainter *painter, cairo_t *cairo, const TsMap *map,
                        const TsLayer *layer, const TsView *view)
{
    /* Rows are not quite the order in which wide isometric tiles overlap, which shows up close. */
    bool is_square = map->orientation == TS_ORTHOGONAL;
    if (layer->kind != TS_LAYER_TILES || view->scale > (is_square ? 1 : 0.5)) {
        return false;
    }
    TsLayerLook look = ts_layer_look(layer);
    Pass pass = {painter, map, layer, *view, ts_color_faded(look.tint, look.opacity)};
    pass.view.corner = ts_vec_sub(view->corner, ts_view_layer_offset(view, map, layer));
    pass.cells =
        ts_rect_intersection(ts_cells_reaching(map, ts_view_box(&pass.view)), layer->cells.extent);
    if (!map->infinite) {
        pass.cells = ts_rect_intersection(pass.cells, (TsRect){0, 0, layer->width, layer->height});
    }
    if (!look.visible || ts_rect_is_empty(pass.cells)) {
        return true;
    }
    pass.width = (int32_t)ceil(view->size.x);
    pass.height = (int32_t)ceil(view->size.y);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pass.width, pass.height);
    pass.pixels = (void *)cairo_image_surface_get_data(surface);
    if (pass.pixels) {
        bool dots = shows_dots(&pass);
        /* Reducing a diamond would blur its edges, and the background would show between them. */
        pass.detail = dots ? 0 : view->scale;
        pass.detail = dots || is_square ? pass.detail : 1;
        ts_tile_sprites_trim(&painter->sprites);
        memset(painter->recent, 0, sizeof painter->recent);
        (dots ? paint_dots : paint_rows)(&pass);
        cairo_surface_mark_dirty(surface);
        cairo_save(cairo);
        ts_paint_set_blend(cairo, layer->blend);
        cairo_set_source_surface(cairo, surface, 0, 0);
        cairo_paint(cairo);
        cairo_restore(cairo);
    }
    cairo_surface_destroy(surface);
    return true;
}
