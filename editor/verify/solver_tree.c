/* Grows the tree of nodes from what expansions bring, and keeps each area's queue. */
#include "editor/verify/solver_search.h"

/* A node with its keys and its tasks, and the tables' spare room. */
enum { BYTES_PER_NODE = 320 };

/* In cells of distance. */
#define COST_OF_ALL_HEALTH 60.0
#define COST_OF_A_SECOND 0.2

static bool goes_before(const TsTask *a, const TsTask *b)
{
    if (a->rank != b->rank) {
        return a->rank < b->rank;
    }
    return a->cost != b->cost ? a->cost < b->cost : a->node < b->node;
}

static void sift_down(TsArea *area, size_t at)
{
    TsTask *tasks = area->tasks.items;
    TsTask task = tasks[at];
    for (size_t child; (child = 2 * at + 1) < area->tasks.count; at = child) {
        child += child + 1 < area->tasks.count && goes_before(&tasks[child + 1], &tasks[child]);
        if (!goes_before(&tasks[child], &task)) {
            break;
        }
        tasks[at] = tasks[child];
    }
    tasks[at] = task;
}

static float cost_of(const TsSearch *search, const TsArea *area, int32_t index)
{
    const TsSearchNode *node = &search->nodes.items[index];
    uint64_t lures = node->unspent & ~search->tried.items[area->phase];
    return (float)(ts_compass_distance(&search->compass, lures, node->centre) +
                   COST_OF_ALL_HEALTH * (UINT8_MAX - node->health) / UINT8_MAX +
                   COST_OF_A_SECOND * node->tick / TS_TICKS_PER_SECOND);
}

static void queue(const TsSearch *search, TsArea *area, TsTask task)
{
    task.cost = cost_of(search, area, task.node);
    ts_array_push(&area->tasks, task);
    TsTask *tasks = area->tasks.items;
    size_t at = area->tasks.count - 1;
    for (; at && goes_before(&task, &tasks[(at - 1) / 2]); at = (at - 1) / 2) {
        tasks[at] = tasks[(at - 1) / 2];
    }
    tasks[at] = task;
}

TsTask ts_search_take(TsSearch *search, uint32_t index)
{
    TsArea *area = &search->areas.items[index];
    TsTask task = area->tasks.items[0];
    area->tasks.items[0] = area->tasks.items[--area->tasks.count];
    sift_down(area, 0);
    return task;
}

/* A lure that was touched, and left the phase as it was, draws that phase no longer. */
static void give_up_on(TsSearch *search, uint32_t phase, uint64_t lures)
{
    if (!(lures & ~search->tried.items[phase])) {
        return;
    }
    search->tried.items[phase] |= lures;
    for (size_t i = 0; i < search->areas.count; i++) {
        TsArea *area = &search->areas.items[i];
        for (size_t at = area->phase == phase ? area->tasks.count : 0; at-- > 0;) {
            area->tasks.items[at].cost = cost_of(search, area, area->tasks.items[at].node);
            sift_down(area, at);
        }
    }
}

/* Gives each key a number, from 0 on. True for a key that is new. */
static bool number(TsIndex *index, uint64_t key, uint32_t *value)
{
    const uint32_t *known = ts_index_find(index, key);
    *value = known ? *known : (uint32_t)index->count;
    if (!known) {
        ts_index_set(index, key, *value);
    }
    return !known;
}

static bool open_account(TsSearch *search, uint64_t kind, uint64_t key, uint32_t *account)
{
    bool is_new =
        number(&search->account_of, ts_hash_integer(ts_hash_integer(1, kind), key), account);
    if (is_new) {
        ts_array_push(&search->work, 0);
    }
    return is_new;
}

static uint32_t area_at(TsSearch *search, const TsGlance *glance)
{
    TsArea area = {.x = ts_floor((double)glance->x / TS_AREA_CELLS),
                   .y = ts_floor((double)glance->y / TS_AREA_CELLS),
                   .depth = glance->depth};
    uint64_t square = ts_index_key(area.x, area.y);
    uint32_t index;
    if (number(&search->area_of, ts_hash_integer(glance->phase, square), &index)) {
        if (number(&search->phase_of, glance->phase, &area.phase)) {
            ts_array_push(&search->tried, 0);
        }
        open_account(search, 0, area.depth, &area.of_depth);
        area.is_first = open_account(search, 1, square, &area.of_square);
        open_account(search, 2U + area.depth, square, &area.of_both);
        ts_array_push(&search->areas, area);
    }
    return index;
}

static uint32_t stand_at(TsSearch *search, const TsGlance *glance)
{
    uint64_t cell = ts_index_key(glance->x, glance->y);
    uint32_t index;
    if (number(&search->place_of, ts_hash_integer(glance->phase, cell), &index)) {
        TsSearchPlace place = {glance->x, glance->y, area_at(search, glance)};
        ts_array_push(&search->places, place);
        search->steps_at_new_place = search->steps;
    }
    if (glance->stance < TS_AT_BRINK && !glance->is_harmed) {
        search->places.items[index].is_foothold = true;
        ts_index_set(&search->footholds, cell, 0);
    }
    return index;
}

/* The grade of its coarsest key that is new, or new with so much health. TS_GRADES for none. */
static int grade_of(const TsSearch *search, const TsGlance *glance)
{
    int grade = 0;
    for (; grade < TS_GRADES; grade++) {
        const uint32_t *health = ts_index_find(&search->seen, glance->keys[grade]);
        if (!health || *health < glance->health) {
            break;
        }
    }
    return grade;
}

/* Nodes get half of the memory. As that fills, only the coarser states are kept. */
static bool has_room_for(const TsSearch *search, int grade)
{
    size_t most = search->options.memory / 2 / BYTES_PER_NODE;
    return search->nodes.count < most - most / 8 * (size_t)grade;
}

/* It is nearer an exit, or as near and further on. Without an exit, it is farther from the start.
 */
static void note_distance(TsSearch *search, const TsGlance *glance, int32_t node)
{
    double distance =
        search->study.goals
            ? ts_compass_distance(&search->compass, search->study.goals, glance->centre)
            : -ts_vec_distance(glance->centre, search->nodes.items[0].centre);
    double score = distance - glance->depth / 1024.0;
    if (glance->stance < TS_AT_BRINK && !glance->is_harmed && score < search->farthest_score) {
        search->farthest = node;
        search->farthest_score = score;
        search->steps_at_progress = search->steps;
    }
}

static int32_t add_node(TsSearch *search, const TsStop *stop, int32_t parent, uint32_t place)
{
    int32_t tick = parent == TS_NO_NODE ? 0 : search->nodes.items[parent].tick;
    TsSearchNode node = {NULL,
                         stop->unspent,
                         stop->glance.touched,
                         stop->glance.centre,
                         stop->move,
                         parent,
                         tick + stop->steps,
                         place,
                         stop->steps,
                         stop->glance.health};
    ts_array_push(&search->nodes, node);
    return (int32_t)search->nodes.count - 1;
}

static void consider(TsSearch *search, const TsStop *stop, int32_t parent, uint32_t place)
{
    const TsGlance *glance = &stop->glance;
    int grade = grade_of(search, glance);
    if (grade == TS_GRADES || (parent != TS_NO_NODE && !has_room_for(search, grade))) {
        return;
    }
    for (int finer = grade; finer < TS_GRADES; finer++) {
        const uint32_t *health = ts_index_find(&search->seen, glance->keys[finer]);
        if (!health || *health < glance->health) {
            ts_index_set(&search->seen, glance->keys[finer], glance->health);
        }
    }
    int32_t node = add_node(search, stop, parent, place);
    /* Steering in the air is seldom needed, so it waits, and where it took off. */
    bool is_adrift = glance->stance == TS_IN_AIR && !glance->may_jump_again && parent != TS_NO_NODE;
    int rank = grade + (is_adrift ? 2 : glance->stance == TS_IN_AIR);
    uint32_t area = is_adrift ? search->places.items[place].area : area_at(search, glance);
    queue(search, &search->areas.items[area], (TsTask){node, .rank = (uint8_t)rank});
    note_distance(search, glance, node);
}

void ts_search_plant(TsSearch *search, const TsWorld *world)
{
    TsStop start = {ts_glance(&search->study, world), ts_unspent_lures(&search->study, world)};
    ts_index_set(&search->place_of, 0, TS_WINNING_PLACE);
    ts_array_push(&search->places, (TsSearchPlace){0});
    search->winner = TS_NO_NODE;
    search->farthest_score = INFINITY;
    consider(search, &start, TS_NO_NODE, stand_at(search, &start.glance));
    search->nodes.items[0].world = ts_world_clone(world);
}

static void note_win(TsSearch *search, const TsStop *stop, int32_t parent, uint32_t place)
{
    ts_index_set(&search->ways, ts_index_key((int32_t)place, TS_WINNING_PLACE), 0);
    if (search->winner == TS_NO_NODE) {
        search->winner = add_node(search, stop, parent, place);
        search->steps_at_win = search->steps;
    }
}

static void merge_stops(TsSearch *search, const TsExpansion *expansion)
{
    int32_t parent = expansion->task.node;
    uint32_t place = 0;
    for (size_t i = 0; i < expansion->stops.count; i++) {
        const TsStop *stop = &expansion->stops.items[i];
        place = stop->is_first ? search->nodes.items[parent].place : place;
        if (stop->wins) {
            note_win(search, stop, parent, place);
            continue;
        }
        if (stop->glance.stance < TS_AT_BRINK && has_room_for(search, 0)) {
            uint32_t next = stand_at(search, &stop->glance);
            ts_index_set(&search->ways, ts_index_key((int32_t)place, (int32_t)next), 0);
            place = next;
        }
        consider(search, stop, parent, place);
    }
}

void ts_search_merge(TsSearch *search, TsExpansion *expansion)
{
    TsTask task = expansion->task;
    TsArea *area = &search->areas.items[expansion->area];
    search->steps += expansion->steps;
    area->work += expansion->steps;
    search->work.items[area->of_depth] += expansion->steps;
    search->work.items[area->of_square] += expansion->steps;
    search->work.items[area->of_both] += expansion->steps;
    if (task.level + 1 < TS_MOVE_LEVELS) {
        queue(search, area, (TsTask){task.node, 0, task.rank + 1, task.level + 1});
    }
    give_up_on(search, area->phase, search->nodes.items[task.node].touched);
    for (size_t i = 0; i < expansion->touched.count; i++) {
        search->touched[expansion->touched.items[i]] = true;
    }
    size_t phases = search->tried.count;
    merge_stops(search, expansion);
    if (search->tried.count > phases) {
        search->steps_at_progress = search->steps;
    }
}
