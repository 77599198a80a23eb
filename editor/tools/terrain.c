#include "editor/tools/stamp.h"
#include "editor/tools/wang.h"

/* What it costs a tile to miss a colour that is settled, or firm; missing a wish costs the
 * distance. A colour is firm once it is painted, or has been settled a second time. */
enum { BREACH = 1 << 15, FIRM_BREACH = BREACH << 4 };

/* How many cells out a transition may spread. */
enum { FARTHEST_SPREAD = 12 };

/* Cells are known by their step from the origin, and the corners and edges that they share by half
 * steps. */
typedef struct Task {
    TsCell step;
    int spread;
    uint32_t gid; /* once solved */
} Task;

/* What one cell should look like. */
typedef struct Wish {
    TsWangColors colors;
    uint8_t settled, firm, free; /* a bit for each slot */
} Wish;

struct TsTerrainPainter {
    const TsMap *map;
    const TsLayer *layer;
    TsWang wang;
    uint8_t color;
    TsCell origin;
    uint64_t seed;
    TsCells settled; /* the colour at each half step, plus one */
    TsArea firm;     /* of the half steps */
    TsArea painted;  /* the cells of a blob */
    TsCells queued;  /* the place of each cell's last task, plus one */
    size_t solved;   /* so many of the tasks */
    TS_ARRAY(Task) tasks;
    Wish last_wish;
    TS_ARRAY(const TsWangPiece *) best; /* for that wish */
};

TsTerrainPainter *ts_terrain_painter_new(const TsMap *map, const TsLayer *layer,
                                         TsTerrainChoice choice, TsCell near, uint64_t seed)
{
    TsTerrainPainter *painter = g_new(TsTerrainPainter, 1);
    *painter =
        (TsTerrainPainter){map, layer, ts_wang_of(map, choice), (uint8_t)choice.color, near, seed};
    return painter;
}

void ts_terrain_painter_free(TsTerrainPainter *painter)
{
    ts_wang_clear(&painter->wang);
    ts_cells_free(&painter->settled);
    ts_area_clear(&painter->painted);
    ts_area_clear(&painter->firm);
    ts_cells_free(&painter->queued);
    ts_array_free(&painter->tasks);
    ts_array_free(&painter->best);
    g_free(painter);
}

static TsCell cell_of(const TsTerrainPainter *painter, TsCell step)
{
    return ts_lattice_move(painter->map, painter->origin, step);
}

static TsCell beyond(TsCell step, int slot)
{
    TsCell way = TS_WANG_WAYS[slot % TS_WANG_SLOTS];
    return (TsCell){step.x + way.x, step.y + way.y};
}

static TsCell point_of(TsCell step, int slot)
{
    return beyond((TsCell){2 * step.x, 2 * step.y}, slot);
}

static bool exists(const TsTerrainPainter *painter, TsCell step)
{
    return ts_layer_has_cell(painter->map, painter->layer, cell_of(painter, step));
}

static uint32_t gid_at(const TsTerrainPainter *painter, TsCell step)
{
    TsCell cell = cell_of(painter, step);
    return ts_cells_get(&painter->layer->cells, cell.x, cell.y);
}

static bool colors_at(const TsTerrainPainter *painter, TsCell step, TsWangColors *colors)
{
    return ts_wang_colors(&painter->wang, gid_at(painter, step), colors);
}

static void enqueue(TsTerrainPainter *painter, TsCell step, int spread)
{
    if (ts_cells_get(&painter->queued, step.x, step.y) <= painter->solved &&
        exists(painter, step)) {
        ts_array_push(&painter->tasks, (Task){step, spread});
        ts_cells_set(&painter->queued, step.x, step.y, (uint32_t)painter->tasks.count);
    }
}

/* Gives the other cells that share a slot, with the number that it has for each. */
static int sharers(TsCell step, int slot, TsCell steps[3], int slots[3])
{
    steps[0] = beyond(step, slot);
    slots[0] = (slot + 4) % TS_WANG_SLOTS;
    steps[1] = beyond(step, slot + 7);
    slots[1] = (slot + 2) % TS_WANG_SLOTS;
    steps[2] = beyond(step, slot + 1);
    slots[2] = (slot + 6) % TS_WANG_SLOTS;
    return slot % 2 ? 3 : 1;
}

static void paint_slot(TsTerrainPainter *painter, TsCell step, int slot)
{
    TsCell point = point_of(step, slot);
    ts_cells_set(&painter->settled, point.x, point.y, painter->color + 1U);
    ts_area_add(&painter->firm, point);
    enqueue(painter, step, 0);
    TsCell steps[3];
    int slots[3];
    for (int i = sharers(step, slot, steps, slots); i-- > 0;) {
        enqueue(painter, steps[i], 0);
    }
}

void ts_terrain_paint_cell(TsTerrainPainter *painter, TsCell cell)
{
    TsCell step = ts_lattice_step(painter->map, painter->origin, cell);
    if (painter->wang.blob && !exists(painter, step)) {
        return;
    }
    if (painter->wang.blob) {
        ts_area_add(&painter->painted, step);
        enqueue(painter, step, 0);
    }
    for (int slot = 0; slot < TS_WANG_SLOTS; slot++) {
        TsWangColors colors;
        if (!painter->wang.blob && ts_wang_uses(&painter->wang, slot)) {
            paint_slot(painter, step, slot);
        } else if (painter->wang.blob && colors_at(painter, beyond(step, slot), &colors)) {
            enqueue(painter, beyond(step, slot), 0);
        }
    }
}

void ts_terrain_paint_place(TsTerrainPainter *painter, TsCell cell, TsVec place)
{
    int slot = painter->wang.blob ? -1 : ts_wang_slot(&painter->wang, place);
    if (slot < 0) {
        ts_terrain_paint_cell(painter, cell);
    } else {
        paint_slot(painter, ts_lattice_step(painter->map, painter->origin, cell), slot);
    }
}

bool ts_terrain_paint_crossing(TsTerrainPainter *painter, TsCell from, TsCell to)
{
    if (painter->wang.type != TS_WANG_EDGE) {
        return false;
    }
    TsCell step = ts_lattice_step(painter->map, painter->origin, from);
    TsCell goal = ts_lattice_step(painter->map, painter->origin, to);
    while (!ts_cell_equal(step, goal)) {
        int across = goal.x > step.x ? 2 : 6;
        int down = goal.y > step.y ? 4 : 0;
        int slot = step.x != goal.x ? across : down;
        paint_slot(painter, step, slot);
        step = beyond(step, slot);
    }
    return true;
}

/* The terrain that a cell of a blob will have, or 0. A lone tile fits any. */
static uint8_t blob_color(const TsTerrainPainter *painter, TsCell step, uint8_t own)
{
    TsWangColors colors;
    if (ts_area_has(&painter->painted, step)) {
        return painter->color;
    }
    if (!colors_at(painter, step, &colors)) {
        return exists(painter, step) ? 0 : own; /* ground goes on beyond the map's edge */
    }
    uint8_t color = MAX(MAX(colors.at[0], colors.at[2]), MAX(colors.at[4], colors.at[6]));
    return color ? color : own;
}

/* A side that was joined to some other tile, such as a slope, stays so. */
static bool joins(const TsTerrainPainter *painter, TsCell step, int slot, uint8_t own)
{
    TsCell other = beyond(step, slot);
    TsWangColors colors;
    if (!ts_area_has(&painter->painted, other) && gid_at(painter, other) &&
        !colors_at(painter, other, &colors)) {
        return colors_at(painter, step, &colors) && colors.at[slot] == own;
    }
    return blob_color(painter, other, own) == own;
}

static Wish blob_wish(const TsTerrainPainter *painter, TsCell step, uint8_t own)
{
    bool joined[TS_WANG_SLOTS];
    for (int slot = 0; slot < TS_WANG_SLOTS; slot++) {
        joined[slot] = joins(painter, step, slot, own);
    }
    Wish wish = {.settled = 0x55};
    for (int slot = 0; slot < TS_WANG_SLOTS; slot++) {
        bool between = slot % 2 == 0 || (joined[slot - 1] && joined[(slot + 1) % TS_WANG_SLOTS]);
        wish.colors.at[slot] = joined[slot] && between ? own : 0;
    }
    return wish;
}

/* What is settled, else what the cell has, else what its neighbours have. */
static Wish wish_for(const TsTerrainPainter *painter, TsCell step)
{
    Wish wish = {0};
    bool known = colors_at(painter, step, &wish.colors);
    for (int slot = 0; slot < TS_WANG_SLOTS; slot++) {
        TsCell point = point_of(step, slot);
        uint32_t settled = ts_cells_get(&painter->settled, point.x, point.y);
        TsCell steps[3];
        int slots[3];
        bool found = known || settled;
        for (int i = sharers(step, slot, steps, slots); !found && i-- > 0;) {
            TsWangColors colors;
            found = colors_at(painter, steps[i], &colors);
            wish.colors.at[slot] = colors.at[slots[i]];
        }
        wish.colors.at[slot] = settled ? (uint8_t)(settled - 1) : wish.colors.at[slot];
        wish.settled |= (uint8_t)((settled != 0) << slot);
        wish.firm |= (uint8_t)((settled && ts_area_has(&painter->firm, point)) << slot);
        wish.free |= (uint8_t)(!found << slot);
    }
    return wish;
}

static int cost_of(const TsTerrainPainter *painter, const Wish *wish, TsWangColors colors)
{
    int cost = 0;
    for (int slot = 0; slot < TS_WANG_SLOTS; slot++) {
        const uint8_t *from = &painter->wang.distances[colors.at[slot] * painter->wang.color_count];
        if (colors.at[slot] == wish->colors.at[slot]) {
            continue;
        }
        cost += (wish->settled >> slot & 1) * BREACH + (wish->firm >> slot & 1) * FIRM_BREACH;
        cost += wish->free >> slot & 1 ? 1 + from[painter->color] : 8 * from[wish->colors.at[slot]];
    }
    return cost;
}

static void find_best(TsTerrainPainter *painter, const Wish *wish)
{
    static const TsWangPiece NOTHING = {.odds = 1};
    if (painter->best.count && memcmp(wish, &painter->last_wish, sizeof *wish) == 0) {
        return;
    }
    painter->last_wish = *wish;
    painter->best.count = 0;
    ts_array_push(&painter->best, &NOTHING);
    int least = painter->wang.blob ? INT_MAX : 2 * cost_of(painter, wish, NOTHING.colors) + 1;
    for (size_t i = 0; i < painter->wang.pieces.count; i++) {
        const TsWangPiece *piece = &painter->wang.pieces.items[i];
        int cost = 2 * cost_of(painter, wish, piece->colors) + piece->shunned;
        painter->best.count = cost < least ? 0 : painter->best.count;
        if (cost <= least) {
            least = cost;
            ts_array_push(&painter->best, piece);
        }
    }
}

/* A tile that fits as well as any other stays, so that decorations survive. */
static TsWangPiece choose(TsTerrainPainter *painter, TsCell step, const Wish *wish)
{
    find_best(painter, wish);
    TsWangPiece chosen = {.gid = gid_at(painter, step)};
    if (colors_at(painter, step, &chosen.colors) &&
        cost_of(painter, wish, chosen.colors) <=
            cost_of(painter, wish, painter->best.items[0]->colors)) {
        return chosen;
    }
    double total = 0;
    for (size_t i = 0; i < painter->best.count; i++) {
        total += painter->best.items[i]->odds;
    }
    double drawn = total * ts_chance_at(painter->seed, cell_of(painter, step));
    for (size_t i = 0; i < painter->best.count && drawn >= 0; i++) {
        chosen = *painter->best.items[i];
        drawn -= chosen.odds;
    }
    return chosen;
}

/* Settles the colours of a chosen tile, and queues the tiles that no longer fit it. Where the set
 * has no tile for what its neighbours settled, those are chosen again. */
static void settle(TsTerrainPainter *painter, Task task, const Wish *wish, TsWangColors chosen)
{
    for (int slot = 0; slot < TS_WANG_SLOTS; slot++) {
        bool again = wish->settled >> slot & 1;
        if (!ts_wang_uses(&painter->wang, slot) || wish->firm >> slot & 1 ||
            (again && chosen.at[slot] == wish->colors.at[slot])) {
            continue;
        }
        TsCell point = point_of(task.step, slot);
        if (again) {
            ts_area_add(&painter->firm, point);
        }
        ts_cells_set(&painter->settled, point.x, point.y, chosen.at[slot] + 1U);
        TsCell steps[3];
        int slots[3];
        for (int i = sharers(task.step, slot, steps, slots); i-- > 0;) {
            TsWangColors colors;
            bool stale = again && ts_cells_get(&painter->queued, steps[i].x, steps[i].y);
            if (stale ||
                (task.spread < FARTHEST_SPREAD && chosen.at[slot] != wish->colors.at[slot] &&
                 colors_at(painter, steps[i], &colors) && colors.at[slots[i]] != chosen.at[slot])) {
                enqueue(painter, steps[i], task.spread + 1);
            }
        }
    }
}

static uint32_t solve_task(TsTerrainPainter *painter, Task task)
{
    if (painter->wang.blob) {
        uint8_t own = blob_color(painter, task.step, MAX(painter->color, 1));
        Wish wish = blob_wish(painter, task.step, own);
        return own ? choose(painter, task.step, &wish).gid : 0;
    }
    Wish wish = wish_for(painter, task.step);
    TsWangPiece chosen = choose(painter, task.step, &wish);
    settle(painter, task, &wish, chosen.colors);
    return chosen.gid;
}

GArray *ts_terrain_solve(TsTerrainPainter *painter, TsJob *job)
{
    while (painter->solved < painter->tasks.count &&
           (!job || ts_job_goes_on(job, painter->solved, painter->tasks.count))) {
        uint32_t gid = solve_task(painter, painter->tasks.items[painter->solved]);
        painter->tasks.items[painter->solved++].gid = gid;
    }
    GArray *edits = g_array_new(FALSE, FALSE, sizeof(TsCellEdit));
    for (size_t i = 0; i < painter->solved; i++) {
        Task task = painter->tasks.items[i];
        bool is_last = ts_cells_get(&painter->queued, task.step.x, task.step.y) == i + 1;
        TsWangColors colors;
        /* Erasing a terrain leaves other tiles alone. */
        if (is_last && (task.gid || colors_at(painter, task.step, &colors))) {
            g_array_append_val(edits, ((TsCellEdit){cell_of(painter, task.step), task.gid}));
        }
    }
    return edits;
}
