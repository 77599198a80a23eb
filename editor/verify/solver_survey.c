/* Covers the level with plain moves, and then tries harder wherever the overlay would otherwise
 * blame the designer: near what was not touched, and in places with no way on. */
#include <glib.h>

#include "base/i18n.h"
#include "editor/verify/solver_search.h"
#include "sim/values.h"

/* A place has no way on only when all tasks up to this rank have been tried from it. */
enum { SURE_RANK = 3 };

/* In steps: the work that any square gets, and for each rank an area near a missed thing. */
enum { USUAL_ALLOWANCE = 3000, ALLOWANCE_NEAR_MISSED = 4000, STEPS_BETWEEN_LOOKS = 10000 };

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
        area->wanted_rank = is_near ? rank : MIN(rank, 1);
        area->allowance =
            (area->is_first ? USUAL_ALLOWANCE : 0) + (is_near ? ALLOWANCE_NEAR_MISSED * rank : 0);
    }
    ts_index_free(&squares);

    bool *leads_on = find_ways_on(search, 0);
    for (size_t i = 0; i < search->areas.count; i++) {
        TsArea *area = &search->areas.items[i];
        for (size_t at = 0; at < area->tasks.count && area->allowance < INT64_MAX; at++) {
            const TsTask *task = &area->tasks.items[at];
            if (task->rank <= rank && !leads_on[search->nodes.items[task->node].place]) {
                area->wanted_rank = rank;
                area->allowance = INT64_MAX;
            }
        }
    }
    free(leads_on);
}

bool ts_survey_round(TsSearch *search)
{
    while (search->surveyed_rank <= SURE_RANK) {
        bool looks = search->steps >= search->next_look;
        if (looks) {
            choose_areas(search, (uint8_t)search->surveyed_rank);
            search->next_look = search->steps + MAX(STEPS_BETWEEN_LOOKS, search->steps / 32);
        }
        if (ts_search_round(search, true)) {
            return true;
        }
        if (search->is_cancelled || search->steps >= search->options.budget) {
            break;
        }
        search->surveyed_rank += looks;
        search->next_look = 0;
    }
    return false;
}

void ts_survey_footholds(const TsSearch *search, TsSolution *solution)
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
    solution->is_covered = search->surveyed_rank > 0;
    solution->is_thorough = search->surveyed_rank > SURE_RANK;
    ts_index_free(&listed);
    free(leads_on);
}

static void add_missed(const TsThing *thing, const TsWorld *start, TsSolution *solution)
{
    const TsPlacement *placement = &start->content->placements.items[thing->placement];
    TsSolverFinding finding = {
        thing->wins ? TS_MISSED_EXIT : TS_MISSED_PICK_UP, thing->box, placement->object,
        ts_format(_("not reached: %s at %d,%d"), ts_thing_name(thing, start),
                  (int)ts_floor(placement->feet.x), (int)ts_floor(placement->feet.y))};
    ts_array_push(&solution->findings, finding);
}

/* Footholds that are a jump apart belong to one dead end. */
static void add_dead_end(TsSolution *solution, const TsFoothold *foothold)
{
    TsSolverFindingKind kind =
        foothold->way_on == TS_NO_WAY_ON ? TS_DEAD_END : TS_DEAD_END_AT_TIMES;
    TsSolverFinding joined = {kind, foothold->box};
    double gap = TS_AREA_CELLS * ts_box_size(foothold->box).x;
    for (size_t i = solution->findings.count; i-- > 0;) {
        const TsSolverFinding *other = &solution->findings.items[i];
        if (other->kind == kind && ts_box_touches(ts_box_grown(other->box, gap), joined.box)) {
            joined.box = ts_box_union(joined.box, other->box);
            ts_array_remove(&solution->findings, i);
        }
    }
    ts_array_push(&solution->findings, joined);
}

static int compare_findings(const void *left, const void *right)
{
    const TsSolverFinding *a = left;
    const TsSolverFinding *b = right;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind
                              : (int)ts_sign(a->box.min.x - b->box.min.x);
}

void ts_survey_findings(const TsSearch *search, const TsWorld *start, TsSolution *solution)
{
    for (size_t i = 0; i < solution->footholds.count; i++) {
        if (solution->footholds.items[i].way_on != TS_WAY_ON) {
            add_dead_end(solution, &solution->footholds.items[i]);
        }
    }
    for (size_t i = 0; i < solution->findings.count; i++) {
        TsSolverFinding *finding = &solution->findings.items[i];
        finding->text = ts_format(
            finding->kind == TS_DEAD_END
                ? _("no way on from around %d,%d")
                : _("no way on from around %d,%d, unless something is done first"),
            (int)ts_floor(ts_box_centre(finding->box).x), (int)ts_floor(finding->box.max.y));
    }
    for (size_t i = 0; i < search->study.things.count; i++) {
        if (is_missed(search, i)) {
            add_missed(&search->study.things.items[i], start, solution);
        }
    }
    ts_sort(solution->findings.items, solution->findings.count, sizeof(TsSolverFinding),
            compare_findings);
}
