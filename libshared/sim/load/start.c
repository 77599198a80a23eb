/* Finds where a player starts on a map that does not say. */
#include "physics/space.h"
#include "sim/load/load.h"

/* On a larger map, only this many cells each way around the centre are searched. */
enum { WIDEST_SEARCH = 1024 };

typedef enum Mark { UNTESTED, BLOCKED, FREE, VISITED } Mark;

typedef struct Search {
    const TsContent *content;
    TsSpace space;
    TsShape body;
    TsRect cells;
    uint8_t *marks;
    TS_ARRAY(TsCell) frontier;
} Search;

typedef struct Area {
    size_t size;
    TsVec nearest;
    double distance;
} Area;

static const TsFilter AS_BODY = {TS_STOPPED_AS_BODY};

static TsVec centre_of(const Search *search, TsCell cell)
{
    return ts_box_centre(ts_cell_box(search->content->map, cell));
}

/* On an infinite map, the void around the level would always be the largest area. */
static bool is_part_of_level(const TsContent *content, TsCell cell)
{
    bool painted = !content->map->infinite;
    for (size_t i = 0; !painted && i < content->layers.count; i++) {
        painted = ts_cells_get(&content->layers.items[i]->cells, cell.x, cell.y) != 0;
    }
    return painted;
}

/* NULL outside the search. */
static uint8_t *mark_of(Search *search, TsCell cell)
{
    TsRect cells = search->cells;
    int32_t column = cell.x - cells.x;
    int32_t row = cell.y - cells.y;
    if (column < 0 || column >= cells.width || row < 0 || row >= cells.height) {
        return NULL;
    }
    uint8_t *mark = &search->marks[(size_t)row * (size_t)cells.width + (size_t)column];
    if (*mark == UNTESTED) {
        bool room =
            is_part_of_level(search->content, cell) &&
            ts_space_has_room(&search->space, &AS_BODY, &search->body, centre_of(search, cell));
        *mark = room ? FREE : BLOCKED;
    }
    return mark;
}

static void spread_from(Search *search, TsCell cell)
{
    /* Where rows are staggered, some of a cell's neighbours lie diagonally in its numbering. */
    static const TsCell STEPS[] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                   {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    TsOrientation orientation = search->content->map->orientation;
    size_t count = orientation == TS_STAGGERED || orientation == TS_HEXAGONAL ? 8 : 4;
    TsVec from = centre_of(search, cell);
    for (size_t i = 0; i < count; i++) {
        TsCell next = {cell.x + STEPS[i].x, cell.y + STEPS[i].y};
        uint8_t *mark = mark_of(search, next);
        TsHit hit;
        if (mark && *mark == FREE &&
            !ts_space_cast(&search->space, &AS_BODY, &search->body, from,
                           ts_vec_sub(centre_of(search, next), from), &hit)) {
            *mark = VISITED;
            ts_array_push(&search->frontier, next);
        }
    }
}

static Area flood(Search *search, TsCell seed)
{
    TsVec middle = ts_box_centre(search->content->bounds);
    Area area = {.distance = INFINITY};
    search->frontier.count = 0;
    ts_array_push(&search->frontier, seed);
    for (; area.size < search->frontier.count; area.size++) {
        TsCell cell = search->frontier.items[area.size];
        TsVec centre = centre_of(search, cell);
        if (ts_vec_distance(centre, middle) < area.distance) {
            area.distance = ts_vec_distance(centre, middle);
            area.nearest = centre;
        }
        spread_from(search, cell);
    }
    return area;
}

/* The middle of an infinite map may be void, so there the search centres on the nearest chunk. */
static TsCell search_centre(const TsContent *content, TsRect all)
{
    TsCell middle = {all.x + all.width / 2, all.y + all.height / 2};
    TsCell best = middle;
    double least = INFINITY;
    for (size_t i = 0; content->map->infinite && i < content->layers.count; i++) {
        const TsCells *cells = &content->layers.items[i]->cells;
        for (size_t j = 0; j < cells->chunks.count; j++) {
            TsCell corner = cells->chunks.items[j]->corner;
            double distance = fabs((double)corner.x - middle.x) + fabs((double)corner.y - middle.y);
            best = distance < least ? corner : best;
            least = ts_min(distance, least);
        }
    }
    return best;
}

static void narrow(int32_t *start, int32_t *length, int32_t centre)
{
    if (*length > WIDEST_SEARCH) {
        *start = ts_floor(ts_clamp(centre - WIDEST_SEARCH / 2.0, *start,
                                   (double)*start + *length - WIDEST_SEARCH));
        *length = WIDEST_SEARCH;
    }
}

TsVec ts_find_start(const TsContent *content, TsVec size)
{
    Search search = {content, .cells = ts_map_cells(content->map)};
    TsRect *cells = &search.cells;
    TsCell centre = search_centre(content, *cells);
    narrow(&cells->x, &cells->width, centre.x);
    narrow(&cells->y, &cells->height, centre.y);
    search.marks = ts_alloc((size_t)cells->height, (size_t)cells->width);
    TsTileEdits no_edits = {0};
    ts_space_begin(&search.space, content->collision, &no_edits);
    ts_shape_box(&search.body, ts_box_around((TsVec){0, 0}, ts_vec_scale(size, 0.5)));

    Area best = {.nearest = ts_box_centre(content->bounds)};
    for (TsCell cell = {0, cells->y}; cell.y < cells->y + cells->height; cell.y++) {
        for (cell.x = cells->x; cell.x < cells->x + cells->width; cell.x++) {
            uint8_t *mark = mark_of(&search, cell);
            if (mark && *mark == FREE) {
                *mark = VISITED;
                Area area = flood(&search, cell);
                bool better = area.size > best.size ||
                              (area.size == best.size && area.distance < best.distance);
                best = better ? area : best;
            }
        }
    }
    ts_array_free(&search.frontier);
    ts_space_free(&search.space);
    free(search.marks);
    return (TsVec){best.nearest.x, best.nearest.y + size.y / 2};
}
