/* It only guides the search, so it may be rough. Walls are dear but never closed, since a cell is
 * coarser than the map and tiles may break. */
#include "editor/verify/solver_parts.h"

enum { MOST_CELLS = 1 << 18, MOST_CELLS_IN_ALL = 1 << 21, FAR = UINT16_MAX };

/* What it costs to pass a cell. */
enum { OPEN = 1, ALOFT = 3, HARMFUL = 4, WALL = 30, BUCKETS = WALL + 1 };

typedef TS_ARRAY(uint32_t) Cells;

static size_t cell_count(const TsCompass *compass)
{
    return (size_t)compass->columns * (size_t)compass->rows;
}

static uint32_t cell_at(const TsCompass *compass, TsVec point)
{
    TsVec at = ts_vec_scale(ts_vec_sub(point, compass->origin), 1 / compass->side);
    return (uint32_t)(ts_floor(ts_clamp(at.y, 0, compass->rows - 1)) * compass->columns +
                      ts_floor(ts_clamp(at.x, 0, compass->columns - 1)));
}

/* Sets `*supports` when one can stand on it, or hold on to it. */
static uint8_t cost_at(TsSpace *space, TsVec centre, double side, bool *supports)
{
    TsFilter filter = {TS_STOPPED_AS_BODY, UINT64_MAX, UINT64_MAX};
    TsShape probe;
    ts_shape_box(&probe, ts_box_around((TsVec){0, 0}, (TsVec){side * 0.2, side * 0.45}));
    ts_space_overlapping(space, &filter, &probe, centre);
    uint8_t cost = OPEN;
    bool may_block = false;
    *supports = false;
    for (size_t i = 0; i < space->pieces.count; i++) {
        const TsMaterial *material = ts_space_material(space, space->pieces.items[i].material);
        *supports |= material->stops_bodies || material->climbable;
        may_block |= material->stops_bodies && !material->one_way;
        cost = material->damage > 0 ? HARMFUL : cost;
    }
    /* A slope leaves room at the top. */
    ts_shape_box(&probe, ts_box_around((TsVec){0, 0}, (TsVec){side * 0.05, side * 0.05}));
    centre.y -= side * 0.2;
    return may_block && !ts_space_has_room(space, &filter, &probe, centre) ? WALL : cost;
}

/* How many cells above the ground the player's centre can get. */
static double headroom(const TsCompass *compass, const TsStudy *study, const TsWorld *world)
{
    const TsBody *body = MAYBE(TsBody, TS_BODY, study->player);
    const TsMover *mover = MAYBE(TsMover, TS_MOVER, study->player);
    if (!study->falls || !body || body->gravity <= 0) {
        return INFINITY;
    }
    double jump = mover->jump_speed * mover->jump_speed / (2 * body->gravity);
    return (jump * (1 + mover->air_jumps) + body->height) / compass->side;
}

static uint8_t *weigh_cells(const TsCompass *compass, const TsStudy *study, const TsWorld *world)
{
    uint8_t *costs = ts_alloc(cell_count(compass), 1);
    double highest = headroom(compass, study, world);
    TsSpace space = {0};
    ts_space_begin(&space, world->content->collision, &world->tiles);
    ts_space_finish(&space);
    for (int32_t x = 0; x < compass->columns; x++) {
        double height = compass->rows;
        for (int32_t y = compass->rows - 1; y >= 0; y--) {
            TsVec centre = ts_vec_along(compass->origin, (TsVec){x + 0.5, y + 0.5}, compass->side);
            bool supports;
            uint8_t cost = cost_at(&space, centre, compass->side, &supports);
            height = supports ? 0 : height + 1;
            costs[y * compass->columns + x] = cost == OPEN && height > highest ? ALOFT : cost;
        }
    }
    ts_space_free(&space);
    return costs;
}

/* Dijkstra's search, with a ring of buckets for its queue. */
static void flood(const TsCompass *compass, const uint8_t *costs, uint32_t source,
                  uint16_t *distances)
{
    uint32_t columns = (uint32_t)compass->columns;
    Cells buckets[BUCKETS] = {0};
    memset(distances, 0xff, cell_count(compass) * sizeof *distances);
    distances[source] = 0;
    ts_array_push(&buckets[0], source);
    for (uint32_t distance = 0, waiting = 1; waiting; distance++) {
        Cells *bucket = &buckets[distance % BUCKETS];
        for (; bucket->count; waiting--) {
            uint32_t cell = bucket->items[--bucket->count];
            uint32_t beside[] = {cell % columns ? cell - 1 : cell,
                                 (cell + 1) % columns ? cell + 1 : cell,
                                 cell >= columns ? cell - columns : cell,
                                 cell + columns < cell_count(compass) ? cell + columns : cell};
            for (size_t i = 0; distances[cell] == distance && i < TS_COUNT(beside); i++) {
                uint32_t further = distance + costs[beside[i]];
                if (further < distances[beside[i]]) {
                    distances[beside[i]] = (uint16_t)further;
                    ts_array_push(&buckets[further % BUCKETS], beside[i]);
                    waiting++;
                }
            }
        }
    }
    for (size_t i = 0; i < BUCKETS; i++) {
        ts_array_free(&buckets[i]);
    }
}

void ts_compass_build(TsCompass *compass, const TsStudy *study, const TsWorld *world)
{
    TsVec size = ts_box_size(world->content->bounds);
    size_t lures = study->lures.count;
    double most = ts_min(MOST_CELLS, MOST_CELLS_IN_ALL / ts_max((double)lures, 1));
    double side = study->grain;
    while ((size.x / side + 1) * (size.y / side + 1) > most) {
        side *= 2;
    }
    *compass = (TsCompass){study->origin, side, ts_floor(ts_max(ceil(size.x / side), 1)),
                           ts_floor(ts_max(ceil(size.y / side), 1)), side / study->grain};
    if (!lures) {
        return;
    }
    uint8_t *costs = weigh_cells(compass, study, world);
    compass->distances = ts_alloc(lures * cell_count(compass), sizeof *compass->distances);
    for (size_t i = 0; i < lures; i++) {
        TsVec centre = ts_box_centre(study->things.items[study->lures.items[i]].box);
        flood(compass, costs, cell_at(compass, centre),
              compass->distances + i * cell_count(compass));
    }
    free(costs);
}

void ts_compass_free(TsCompass *compass)
{
    free(compass->distances);
}

double ts_compass_distance(const TsCompass *compass, uint64_t lures, TsVec from)
{
    uint32_t cell = cell_at(compass, from);
    double least = lures ? FAR : 0;
    for (; lures; lures &= lures - 1) {
        size_t lure = (size_t)__builtin_ctzll(lures);
        least = ts_min(least, compass->distances[lure * cell_count(compass) + cell]);
    }
    return least * compass->cells_per_step;
}
