/* Covers the level with plain moves, and then tries harder wherever the overlay would otherwise
 * blame the designer: near what was not touched, and in places with no way on. */
#include <glib.h>

#include "editor/verify/solver_search.h"
#include "sim/values.h"

/* A place has no way on only when all tasks up to this rank have been tried from it. */
enum { SURE_RANK = 3 };

enum { STEPS_BETWEEN_LOOKS = 10000 };

/* How many areas around a missed thing may hold the place to jump from. */
enum { AREAS_AROUND = 2 };

static int compare_ways(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* Marks every place that leads to a marked one. */
static void spread_back(const TsSearch *search, bool *leads_on)
{
    size_t count = 0;
    uint64_t *ways = ts_alloc(search->ways.count + 1, sizeof *ways); /* by where they lead */
    uint32_t *first = ts_alloc(search->places.count + 1, sizeof *first);
    for (size_t i = 0; i < search->ways.capacity; i++) {
        if (search->ways.slots[i].used) {
            ways[count++] = search->ways.slots[i].key;
            first[(search->ways.slots[i].key >> 32) + 1]++;
        }
    }
    ts_sort(ways, count, sizeof *ways, compare_ways);
    TS_ARRAY(uint32_t) waiting = {0};
    for (uint32_t place = 0; place < search->places.count; place++) {
        first[place + 1] += first[place];
        if (leads_on[place]) {
            ts_array_push(&waiting, place);
        }
    }
    while (waiting.count) {
        uint32_t place = waiting.items[--waiting.count];
        for (uint32_t i = first[place]; i < first[place + 1]; i++) {
            if (!leads_on[(uint32_t)ways[i]]) {
                leads_on[(uint32_t)ways[i]] = true;
                ts_array_push(&waiting, (uint32_t)ways[i]);
            }
        }
    }
    ts_array_free(&waiting);
    free(first);
    free(ways);
}

/* For each place, to free(). A place that has untried tasks below `open_rank` may yet lead on. */
static bool *find_ways_on(const TsSearch *search, int open_rank)
{
    bool *leads_on = ts_alloc(search->places.count, sizeof *leads_on);
    bool has_won = search->winner != TS_NO_NODE;
    leads_on[has_won ? TS_WINNING_PLACE : search->nodes.items[search->farthest].place] = true;
    for (size_t i = 0; open_rank && i < search->areas.count; i++) {
        const TsArea *area = &search->areas.items[i];
        for (size_t at = 0; at < area->tasks.count; at++) {
            const TsTask *task = &area->tasks.items[at];
            leads_on[search->nodes.items[task->node].place] |= task->rank < open_rank;
        }
    }
    spread_back(search, leads_on);
    return leads_on;
}

static bool is_missed(const TsSearch *search, size_t index)
{
    const TsThing *thing = &search->study.things.items[index];
    return (thing->wins || thing->is_pick_up) && !search->touched[index];
}

static void mark_squares_near_missed(const TsSearch *search, TsIndex *squares)
{
    const TsStudy *study = &search->study;
    for (size_t i = 0; i < study->things.count; i++) {
        TsVec at =
            ts_vec_scale(ts_vec_sub(ts_box_centre(study->things.items[i].box), study->origin),
                         1 / (study->grain * TS_AREA_CELLS));
        for (int y = -AREAS_AROUND; is_missed(search, i) && y <= AREAS_AROUND; y++) {
            for (int x = -AREAS_AROUND; x <= AREAS_AROUND; x++) {
                ts_index_set(squares, ts_index_key(ts_floor(at.x) + x, ts_floor(at.y) + y), 0);
            }
        }
    }
}

static void choose_areas(TsSearch *search, uint8_t rank)
{
    TsIndex squares = {0};
    mark_squares_near_missed(search, &squares);
    for (size_t i = 0; i < search->areas.count; i++) {
        TsArea *area = &search->areas.items[i];
        bool is_near = ts_index_find(&squares, ts_index_key(area->x, area->y)) != NULL;
        area->wanted_rank = is_near && (area->is_first || rank < SURE_RANK)
                                ? rank
                                : MIN(rank, (uint8_t)area->is_first);
    }
    ts_index_free(&squares);

    /* A task waits in the area where it is, which for one in the air is not where it took off. */
    bool *leads_on = find_ways_on(search, 0);
    for (size_t i = 0; i < search->areas.count; i++) {
        TsArea *area = &search->areas.items[i];
        for (size_t at = 0; at < area->tasks.count && area->wanted_rank < rank; at++) {
            const TsTask *task = &area->tasks.items[at];
            if (task->rank <= rank && !leads_on[search->nodes.items[task->node].place]) {
                area->wanted_rank = rank;
            }
        }
    }
    free(leads_on);
}

static void search_on(TsSearch *search)
{
    for (int rank = 0; rank <= SURE_RANK;) {
        choose_areas(search, (uint8_t)rank);
        int64_t until = search->steps + MAX(STEPS_BETWEEN_LOOKS, search->steps / 32);
        bool has_worked = false;
        while (search->steps < until && ts_search_round(search, true)) {
            has_worked = true;
        }
        rank += !has_worked;
    }
}

static void list_footholds(const TsSearch *search, TsSolution *solution)
{
    const TsStudy *study = &search->study;
    bool *leads_on = find_ways_on(search, SURE_RANK + 1);
    TsIndex listed = {0};
    for (size_t i = 0; i < search->places.count; i++) {
        const TsSearchPlace *place = &search->places.items[i];
        const uint32_t *known = ts_index_find(&listed, ts_index_key(place->x, place->y));
        TsWayOn way_on = leads_on[i] ? TS_WAY_ON : TS_NO_WAY_ON;
        if (place->is_foothold && known && solution->footholds.items[*known].way_on != way_on) {
            solution->footholds.items[*known].way_on = TS_WAY_ON_AT_TIMES;
        } else if (place->is_foothold && !known) {
            TsVec corner = ts_vec_along(study->origin, (TsVec){place->x, place->y}, study->grain);
            TsBox box = {corner, {corner.x + study->grain, corner.y + study->grain}};
            ts_index_set(&listed, ts_index_key(place->x, place->y),
                         (uint32_t)solution->footholds.count);
            ts_array_push(&solution->footholds, (TsFoothold){box, way_on});
        }
    }
    ts_index_free(&listed);
    free(leads_on);
}

void ts_search_survey(TsSearch *search, const TsWorld *start, TsSolution *solution)
{
    const TsContent *content = start->content;
    search_on(search);
    list_footholds(search, solution);
    for (size_t i = 0; i < search->study.things.count; i++) {
        const TsThing *thing = &search->study.things.items[i];
        if (is_missed(search, i)) {
            TsName prefab = ts_archetype_of(start, thing->entity)->prefab;
            TsMissed missed = {thing->box, content->placements.items[thing->placement].object,
                               ts_strdup(ts_names_text(&content->names, prefab)), thing->wins};
            ts_array_push(&solution->missed, missed);
        }
    }
}
