/* The grid of cells, and tiles on it. */
#include "map/geometry.h"

#include "map/placement.h"

/* A staggered or hexagonal grid, seen with x across the lines that are shifted and y along them:
 * for a stagger axis of y, the two are swapped. */
typedef struct Stagger {
    TsVec tile;
    double side; /* the length of the flat sides */
    double tip;  /* how far a pointed end reaches beyond them */
    bool swapped;
    uint32_t shifted_parity;
} Stagger;

static bool is_staggered(const TsMap *map)
{
    return map->orientation == TS_STAGGERED || map->orientation == TS_HEXAGONAL;
}

static TsVec turned(const Stagger *stagger, TsVec v)
{
    return stagger->swapped ? (TsVec){v.y, v.x} : v;
}

static TsCell turned_cell(const Stagger *stagger, TsCell cell)
{
    return stagger->swapped ? (TsCell){cell.y, cell.x} : cell;
}

static TsVec tile_size(const TsMap *map)
{
    TsVec size = {ts_max(map->tile_width, 1), ts_max(map->tile_height, 1)};
    if (is_staggered(map)) {
        size = (TsVec){ts_max(floor(size.x / 2), 1) * 2, ts_max(floor(size.y / 2), 1) * 2};
    }
    return size;
}

static Stagger stagger_of(const TsMap *map)
{
    Stagger stagger = {
        .swapped = map->stagger_axis == TS_STAGGER_Y,
        .shifted_parity = map->stagger_index == TS_STAGGER_ODD,
    };
    stagger.tile = turned(&stagger, tile_size(map));
    stagger.side = map->orientation == TS_HEXAGONAL ? ts_max(map->hex_side, 0) : 0;
    stagger.tip = trunc((stagger.tile.x - stagger.side) / 2);
    return stagger;
}

static double line_step(const Stagger *stagger)
{
    return stagger->tip + stagger->side;
}

static double line_shift(const Stagger *stagger, int32_t line)
{
    return ((uint32_t)line & 1) == stagger->shifted_parity ? stagger->tile.y / 2 : 0;
}

bool ts_cell_is_shifted(const TsMap *map, TsCell cell)
{
    Stagger stagger = stagger_of(map);
    return is_staggered(map) && line_shift(&stagger, turned_cell(&stagger, cell).x) > 0;
}

/* From cell coordinates to pixels, for the grids that are not staggered. */
static TsAffine lattice_of(const TsMap *map)
{
    TsVec tile = tile_size(map);
    if (map->orientation == TS_ISOMETRIC) {
        return (TsAffine){{tile.x / 2, tile.y / 2},
                          {-tile.x / 2, tile.y / 2},
                          {floor(map->height * tile.x / 2), 0}};
    }
    TsCell skew = map->orientation == TS_OBLIQUE ? map->skew : (TsCell){0, 0};
    if ((double)skew.x * skew.y == tile.x * tile.y) {
        skew.y = 0; /* such cells would have no area */
    }
    return (TsAffine){{tile.x, skew.y}, {skew.x, tile.y}, {0, 0}};
}

static TsVec unapply(TsAffine m, TsVec point)
{
    TsVec from_origin = ts_vec_sub(point, m.origin);
    double area = ts_vec_cross(m.x, m.y);
    return (TsVec){ts_vec_cross(from_origin, m.y) / area, ts_vec_cross(m.x, from_origin) / area};
}

TsAffine ts_position_transform(const TsMap *map)
{
    if (!map || (map->orientation != TS_ISOMETRIC && map->orientation != TS_OBLIQUE)) {
        return TS_AFFINE_IDENTITY;
    }
    TsVec unit = tile_size(map);
    unit.x = map->orientation == TS_ISOMETRIC ? unit.y : unit.x;
    TsAffine lattice = lattice_of(map);
    return (TsAffine){{lattice.x.x / unit.x, lattice.x.y / unit.x},
                      {lattice.y.x / unit.y, lattice.y.y / unit.y},
                      lattice.origin};
}

TsVec ts_position_to_pixel(const TsMap *map, TsVec position)
{
    return ts_affine_apply(ts_position_transform(map), position);
}

TsVec ts_pixel_to_position(const TsMap *map, TsVec pixel)
{
    return unapply(ts_position_transform(map), pixel);
}

TsVec ts_layer_offset(const TsMap *map, const TsLayer *layer)
{
    TsVec offset = {0, 0};
    TsCell old = layer->old_offset;
    if (layer->kind == TS_LAYER_IMAGE && ts_vec_is_zero(layer->offset)) {
        offset = (TsVec){old.x, old.y};
    } else if (layer->kind == TS_LAYER_TILES && (old.x || old.y)) {
        offset = ts_vec_sub(ts_cell_box(map, old).min, ts_cell_box(map, (TsCell){0, 0}).min);
    }
    for (; layer; layer = layer->parent) {
        offset = ts_vec_add(offset, layer->offset);
    }
    return offset;
}

TsRect ts_map_cells(const TsMap *map)
{
    if (!map->infinite) {
        return (TsRect){0, 0, map->width, map->height};
    }
    TsRect used = {0};
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        used = ts_rect_union(used, ts_cells_used(&layer->cells));
    }
    return ts_rect_is_empty(used) ? (TsRect){0, 0, 1, 1} : used;
}

TsBox ts_map_bounds(const TsMap *map)
{
    return ts_cells_box(map, ts_map_cells(map));
}

TsBox ts_cells_box(const TsMap *map, TsRect cells)
{
    if (!is_staggered(map)) {
        TsVec corner = {cells.x, cells.y};
        TsBox box = {corner, {corner.x + cells.width, corner.y + cells.height}};
        if (map->orientation != TS_ORTHOGONAL) {
            return ts_affine_bounds(lattice_of(map), box);
        }
        TsVec tile = tile_size(map);
        corner = (TsVec){corner.x * tile.x, corner.y * tile.y};
        return ts_box_including((TsBox){corner, corner},
                                (TsVec){box.max.x * tile.x, box.max.y * tile.y});
    }
    Stagger stagger = stagger_of(map);
    TsCell first = turned_cell(&stagger, (TsCell){cells.x, cells.y});
    TsCell count = turned_cell(&stagger, (TsCell){cells.width, cells.height});
    TsVec corner = {first.x * line_step(&stagger), first.y * stagger.tile.y};
    TsVec size = {count.x * line_step(&stagger) + stagger.tip, count.y * stagger.tile.y};
    if (count.x > 1) {
        size.y += stagger.tile.y / 2;
    } else {
        corner.y += line_shift(&stagger, first.x);
    }
    return (TsBox){turned(&stagger, corner), turned(&stagger, ts_vec_add(corner, size))};
}

TsBox ts_cell_box(const TsMap *map, TsCell cell)
{
    TsBox box = ts_cells_box(map, (TsRect){cell.x, cell.y, 1, 1});
    if (is_staggered(map)) {
        box.max = ts_vec_add(box.min, tile_size(map));
    }
    return box;
}

static size_t staggered_outline(const TsMap *map, TsCell cell, TsVec *corners)
{
    Stagger stagger = stagger_of(map);
    TsVec tile = stagger.tile;
    double near = stagger.tip;
    double far = line_step(&stagger);
    const TsVec hexagon[] = {{0, tile.y / 2},          {near, 0},     {far, 0},
                             {near + far, tile.y / 2}, {far, tile.y}, {near, tile.y}};
    TsVec origin = ts_cell_box(map, cell).min;
    size_t count = 0;
    for (size_t i = 0; i < TS_COUNT(hexagon); i++) {
        size_t next = stagger.swapped ? TS_COUNT(hexagon) - 1 - i : i;
        if (stagger.side > 0 || next % 3 != 2) { /* without sides, two corners are doubles */
            corners[count++] = ts_vec_add(origin, turned(&stagger, hexagon[next]));
        }
    }
    return count;
}

size_t ts_cell_outline(const TsMap *map, TsCell cell, TsVec corners[TS_MOST_CELL_CORNERS])
{
    if (is_staggered(map)) {
        return staggered_outline(map, cell, corners);
    }
    static const TsVec SQUARE[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (size_t i = 0; i < TS_COUNT(SQUARE); i++) {
        corners[i] =
            ts_affine_apply(lattice_of(map), ts_vec_add((TsVec){cell.x, cell.y}, SQUARE[i]));
    }
    return TS_COUNT(SQUARE);
}

static int32_t cell_number(double coordinate)
{
    return ts_floor(ts_clamp(coordinate, -TS_FARTHEST_CELL, TS_FARTHEST_CELL));
}

TsCell ts_cell_at(const TsMap *map, TsVec pixel)
{
    if (!is_staggered(map)) {
        TsVec cell = unapply(lattice_of(map), pixel);
        return (TsCell){cell_number(cell.x), cell_number(cell.y)};
    }
    Stagger stagger = stagger_of(map);
    TsVec at = turned(&stagger, pixel);
    int32_t line = cell_number(at.x / line_step(&stagger));
    double along = (at.y - line_shift(&stagger, line)) / stagger.tile.y;
    double off_centre = fabs(2 * (along - floor(along)) - 1);
    if (at.x - line * line_step(&stagger) < stagger.tip * off_centre) {
        line--; /* beside this line's pointed end, so in the previous line's */
        along = (at.y - line_shift(&stagger, line)) / stagger.tile.y;
    }
    return turned_cell(&stagger, (TsCell){line, cell_number(along)});
}

static TsRect cells_between(TsVec low, TsVec high)
{
    TsCell first = {cell_number(low.x), cell_number(low.y)};
    return (TsRect){first.x, first.y, cell_number(high.x) - first.x + 1,
                    cell_number(high.y) - first.y + 1};
}

TsRect ts_cells_touching(const TsMap *map, TsBox box)
{
    if (is_staggered(map)) {
        Stagger stagger = stagger_of(map);
        TsVec low = turned(&stagger, box.min);
        TsVec high = turned(&stagger, box.max);
        TsVec step = {line_step(&stagger), stagger.tile.y};
        low = (TsVec){(low.x - stagger.tile.x) / step.x, low.y / step.y - 1};
        high = (TsVec){high.x / step.x, high.y / step.y};
        return cells_between(turned(&stagger, low), turned(&stagger, high));
    }
    if (map->orientation != TS_ORTHOGONAL) {
        TsVec half = ts_vec_scale(ts_box_size(ts_cell_box(map, (TsCell){0, 0})), 0.5);
        box = (TsBox){ts_vec_sub(box.min, half), ts_vec_add(box.max, half)};
    }
    TsAffine lattice = lattice_of(map);
    TsBox cells = {unapply(lattice, box.min), unapply(lattice, box.min)};
    cells = ts_box_including(cells, unapply(lattice, box.max));
    if (map->orientation != TS_ORTHOGONAL) {
        cells = ts_box_including(cells, unapply(lattice, (TsVec){box.min.x, box.max.y}));
        cells = ts_box_including(cells, unapply(lattice, (TsVec){box.max.x, box.min.y}));
    }
    return cells_between(cells.min, cells.max);
}

/* Where a tile's bottom left corner goes. */
static TsVec anchor_of(const TsMap *map, TsCell cell)
{
    if (map->orientation == TS_ORTHOGONAL || map->orientation == TS_OBLIQUE) {
        return ts_affine_apply(lattice_of(map), (TsVec){cell.x, cell.y + 1.0});
    }
    TsBox box = ts_cell_box(map, cell);
    return (TsVec){floor(box.min.x), box.max.y};
}

/* Holds every tile of the tileset, however it is flipped, as seen from its anchor. */
static TsBox reach_of(const TsMap *map, const TsTileset *tileset)
{
    TsVec size = tileset->largest_tile;
    TsVec offset = {tileset->offset.x, tileset->offset.y};
    double slack = 0;
    if (tileset->render_size == TS_RENDER_GRID_SIZE) {
        size = (TsVec){map->tile_width, map->tile_height};
        double smallest =
            ts_max(1, tileset->columns ? ts_min(tileset->tile_width, tileset->tile_height) : 1);
        slack = ts_vec_length(offset) * ts_max(size.x, size.y) / smallest;
    }
    double side = ts_max(size.x, size.y);
    slack += map->orientation == TS_HEXAGONAL ? side * 0.75 : 0;
    return ts_box_grown(ts_box_moved((TsBox){{0, -side}, {side, 0}}, offset), slack);
}

TsRect ts_cells_reaching(const TsMap *map, TsBox box)
{
    TsBox own = ts_cell_box(map, (TsCell){0, 0});
    TsVec anchor = anchor_of(map, (TsCell){0, 0});
    TsBox reach = own;
    for (size_t i = 0; i < map->tilesets.count; i++) {
        TsBox of_tileset = reach_of(map, map->tilesets.items[i]->tileset);
        reach = ts_box_union(reach, ts_box_moved(of_tileset, anchor));
    }
    return ts_cells_touching(map, (TsBox){ts_vec_sub(box.min, ts_vec_sub(reach.max, own.max)),
                                          ts_vec_sub(box.max, ts_vec_sub(reach.min, own.min))});
}

TsAffine ts_tile_placement(TsTileRef tile, TsVec own, TsVec size, bool hexagonal)
{
    TsVec scale = {size.x / own.x, size.y / own.y};
    if (tile.tileset->fill_mode == TS_FILL_KEEP_ASPECT) {
        scale.x = scale.y = ts_min(scale.x, scale.y);
    }
    TsAffine m = {
        .x = {tile.flips & TS_FLIP_HORIZONTAL ? -scale.x : scale.x, 0},
        .y = {0, tile.flips & TS_FLIP_VERTICAL ? -scale.y : scale.y},
    };
    TsVec centre = {size.x / 2, -size.y / 2};
    if (hexagonal && tile.flips & (TS_FLIP_DIAGONAL | TS_FLIP_HEX_120)) {
        TsVec turn = ts_vec_from_angle((tile.flips & TS_FLIP_DIAGONAL ? 60 : 0) +
                                       (tile.flips & TS_FLIP_HEX_120 ? 120 : 0));
        m.x = ts_vec_rotate(m.x, turn);
        m.y = ts_vec_rotate(m.y, turn);
    } else if (tile.flips & TS_FLIP_DIAGONAL) {
        m.x = (TsVec){0, tile.flips & TS_FLIP_VERTICAL ? -scale.x : scale.x};
        m.y = (TsVec){tile.flips & TS_FLIP_HORIZONTAL ? -scale.y : scale.y, 0};
        centre = (TsVec){size.y / 2, -size.x / 2};
    }
    centre.x += tile.tileset->offset.x * scale.x;
    centre.y += tile.tileset->offset.y * scale.y;
    m.origin = ts_vec_sub(centre, ts_affine_apply(m, ts_vec_scale(own, 0.5)));
    return m;
}

TsAffine ts_tile_transform(const TsMap *map, TsCell cell, TsTileRef tile)
{
    TsVec own = ts_tileset_picture(tile.tileset, tile.id).size;
    bool fits_grid = tile.tileset->render_size == TS_RENDER_GRID_SIZE;
    TsVec size = fits_grid ? (TsVec){map->tile_width, map->tile_height} : own;
    TsAffine m = ts_tile_placement(tile, own, size, map->orientation == TS_HEXAGONAL);
    m.origin = ts_vec_add(m.origin, anchor_of(map, cell));
    return m;
}
