#include "physics/nav_grid.h"

enum { CHUNK = 16, MOST_LAYERS = 32, MOST_CHUNKS = 1 << 13, VOID_TILES = 16 };

#define SNUG 0.05 /* px off each side, so that a body fits a corridor of its own width */
#define MARGIN 3.0

const TsCell TS_NAV_STEPS[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                               {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef struct Point {
    float cost;
    uint8_t exits;
    bool has_cost, has_exits;
} Point;

struct TsNavLayer {
    uint64_t key;
    TsFilter filter;
    TsShape shapes[TS_NAV_WITH_MARGIN + 1];
    TsIndex chunks; /* to the first of their points */
    TS_ARRAY(Point) points;
};

static void free_layers(TsNavGrid *grid)
{
    for (size_t i = 0; i < grid->layers.count; i++) {
        ts_index_free(&grid->layers.items[i]->chunks);
        ts_array_free(&grid->layers.items[i]->points);
        free(grid->layers.items[i]);
    }
    grid->layers.count = 0;
}

TsVec ts_nav_spacing(const TsMap *map)
{
    return (TsVec){ts_max(map->tile_width / 2.0, 2), ts_max(map->tile_height / 2.0, 2)};
}

void ts_nav_grid_begin(TsNavGrid *grid, const TsMap *map, const TsCollisionMap *collision,
                       const TsTileEdits *edits)
{
    free_layers(grid);
    grid->spacing = ts_nav_spacing(map);
    grid->bounds =
        ts_box_grown(ts_map_bounds(map), map->infinite ? 2 * VOID_TILES * grid->spacing.x : 0);
    ts_array_copy(&grid->edits, edits);
    ts_space_begin(&grid->space, collision, &grid->edits);
}

void ts_nav_grid_free(TsNavGrid *grid)
{
    free_layers(grid);
    ts_array_free(&grid->layers);
    ts_array_free(&grid->edits);
    ts_space_free(&grid->space);
}

uint64_t ts_clearance_hash(const TsClearance *clearance)
{
    uint64_t hash = ts_vec_hash(TS_HASH_SEED, (TsVec){clearance->width, clearance->height});
    hash = ts_hash_integer(ts_hash_integer(hash, clearance->layer), clearance->mask);
    return ts_hash_integer(hash, ts_index_key(clearance->stopped, clearance->round));
}

static void make_shape(TsShape *shape, const TsClearance *clearance, double growth)
{
    TsVec half = {ts_max(clearance->width / 2 + growth, SNUG),
                  ts_max(clearance->height / 2 + growth, SNUG)};
    if (clearance->round) {
        ts_shape_circle(shape, (TsVec){0, 0}, half.x);
    } else {
        ts_shape_box(shape, ts_box_around((TsVec){0, 0}, half));
    }
}

TsNavLayer *ts_nav_layer(TsNavGrid *grid, const TsClearance *clearance)
{
    uint64_t key = ts_clearance_hash(clearance);
    for (size_t i = 0; i < grid->layers.count; i++) {
        if (grid->layers.items[i]->key == key) {
            return grid->layers.items[i];
        }
    }
    if (grid->layers.count == MOST_LAYERS) {
        free_layers(grid);
    }
    TsNavLayer *layer = TS_NEW(TsNavLayer);
    layer->key = key;
    layer->filter = (TsFilter){clearance->stopped, clearance->layer, clearance->mask};
    ts_shape_circle(&layer->shapes[TS_NAV_CENTRE], (TsVec){0, 0}, 0);
    make_shape(&layer->shapes[TS_NAV_BODY], clearance, -SNUG);
    make_shape(&layer->shapes[TS_NAV_WITH_MARGIN], clearance, MARGIN);
    ts_array_push(&grid->layers, layer);
    return layer;
}

/* Valid until the next call. */
static Point *point_at(TsNavLayer *layer, TsCell point)
{
    uint32_t column = (uint32_t)point.x % CHUNK;
    uint32_t row = (uint32_t)point.y % CHUNK;
    uint64_t key = ts_index_key(point.x - (int32_t)column, point.y - (int32_t)row);
    const uint32_t *known = ts_index_find(&layer->chunks, key);
    if (!known && layer->chunks.count == MOST_CHUNKS) {
        ts_index_clear(&layer->chunks);
        layer->points.count = 0;
    }
    size_t first = known ? *known : layer->points.count;
    if (!known) {
        ts_index_set(&layer->chunks, key, (uint32_t)first);
        layer->points.count += (size_t)CHUNK * CHUNK;
        ts_array_reserve(&layer->points, layer->points.count);
        memset(&layer->points.items[first], 0, sizeof(Point) * CHUNK * CHUNK);
    }
    return &layer->points.items[first + (size_t)row * CHUNK + column];
}

static double cost_of(const TsNavGrid *grid, const TsNavLayer *layer, const TsPiece *piece)
{
    return layer->filter.stopped == TS_STOPPED_NEVER
               ? 1
               : (double)(float)ts_space_material(&grid->space, piece->material)->path_cost;
}

/* A hazard hurts at a touch, so costs are felt with the margin. */
static double measure(TsNavGrid *grid, const TsNavLayer *layer, TsVec place)
{
    if (!ts_box_contains(grid->bounds, place)) {
        return 0;
    }
    double cost = 1;
    ts_space_overlapping(&grid->space, &layer->filter, &layer->shapes[TS_NAV_WITH_MARGIN], place);
    for (size_t i = 0; i < grid->space.pieces.count; i++) {
        const TsPiece *piece = &grid->space.pieces.items[i];
        if (!ts_space_stops(&grid->space, piece, layer->filter.stopped)) {
            cost = ts_max(cost, cost_of(grid, layer, piece));
        } else if (ts_shape_overlap(&layer->shapes[TS_NAV_BODY], place, piece->shape, piece->at)
                       .depth > TS_SLOP) {
            return 0;
        }
    }
    return cost;
}

double ts_nav_cost(TsNavGrid *grid, TsNavLayer *layer, TsCell point)
{
    Point *known = point_at(layer, point);
    if (!known->has_cost) {
        known->has_cost = true;
        known->cost = (float)measure(grid, layer, ts_nav_place(grid->spacing, point));
    }
    return (double)known->cost;
}

unsigned ts_nav_exits(TsNavGrid *grid, TsNavLayer *layer, TsCell point)
{
    if (point_at(layer, point)->has_exits) {
        return point_at(layer, point)->exits;
    }
    unsigned exits = 0;
    for (unsigned way = 0; way < TS_NAV_DIRECTIONS; way++) {
        TsCell next = {point.x + TS_NAV_STEPS[way].x, point.y + TS_NAV_STEPS[way].y};
        unsigned sides = way < 4 ? 0 : 1U << (way - 4) | 1U << (way - 3) % 4;
        if ((exits & sides) == sides && ts_nav_cost(grid, layer, next) > 0 &&
            ts_nav_is_direct(grid, layer, TS_NAV_BODY, ts_nav_place(grid->spacing, point),
                             ts_nav_place(grid->spacing, next), INFINITY)) {
            exits |= 1U << way;
        }
    }
    Point *known = point_at(layer, point);
    known->has_exits = true;
    known->exits = (uint8_t)exits;
    return exits;
}

bool ts_nav_is_direct(TsNavGrid *grid, const TsNavLayer *layer, TsNavGirth girth, TsVec from,
                      TsVec to, double cost)
{
    const TsShape *shape = &layer->shapes[girth];
    TsBox swept = ts_box_union(ts_box_moved(shape->bounds, from), ts_box_moved(shape->bounds, to));
    ts_space_gather(&grid->space, &layer->filter, swept);
    for (size_t i = 0; i < grid->space.pieces.count; i++) {
        const TsPiece *piece = &grid->space.pieces.items[i];
        TsImpact impact;
        if ((ts_space_stops(&grid->space, piece, layer->filter.stopped) ||
             cost_of(grid, layer, piece) > cost) &&
            ts_shape_cast(shape, from, ts_vec_sub(to, from), piece->shape, piece->at, &impact)) {
            return false;
        }
    }
    return true;
}
