/* The rounds of a search: what to expand next, and which states to keep whole. */
#include "editor/verify/solver_search.h"

#include <glib.h>

/* A search that is getting on wastes least in small rounds. A long one can use many cores. */
enum { SMALLEST_ROUND = 2, LARGEST_ROUND = 64, STEPS_PER_WIDENING = 8000 };

/* After so many steps without progress, every other round goes to the least known ground. */
enum { PATIENCE = 30000 };

/* The steps that a task is expected to take. */
enum { USUAL_TASK = 200 };

/* In cells of distance. */
#define COST_OF_A_RANK 6.0
#define COST_OF_A_STEP_HERE (1.0 / 120)
#define COST_OF_A_STEP_AT_DEPTH (1.0 / 1000)
#define WORTH_OF_A_FACT 200.0

typedef enum Aim { TOWARD_LURES, EVERYWHERE, FOR_THE_SURVEY } Aim;

typedef struct Candidate {
    uint32_t area;
    double price;
    int64_t promised; /* work that this round gives it */
} Candidate;

static double price_of(const TsSearch *search, uint32_t index, Aim aim, int64_t promised)
{
    const TsArea *area = &search->areas.items[index];
    const TsTask *task = area->tasks.items;
    const int64_t *work = search->work.items;
    if (!area->tasks.count ||
        (aim == FOR_THE_SURVEY && task->rank &&
         (task->rank > area->wanted_rank || area->work + promised >= area->allowance))) {
        return INFINITY;
    }
    if (aim != TOWARD_LURES) {
        return task->rank * 1e9 + (double)(work[area->of_square] + promised);
    }
    return task->cost + COST_OF_A_RANK * task->rank - WORTH_OF_A_FACT * area->depth +
           COST_OF_A_STEP_HERE * (double)(work[area->of_both] + promised) +
           COST_OF_A_STEP_AT_DEPTH * (double)work[area->of_depth];
}

/* The cheapest areas, in order. Returns how many. */
static size_t list_candidates(const TsSearch *search, Aim aim, Candidate *candidates, size_t most)
{
    size_t count = 0;
    for (uint32_t area = 0; area < search->areas.count; area++) {
        double price = price_of(search, area, aim, 0);
        if (isinf(price) || (count == most && price >= candidates[most - 1].price)) {
            continue;
        }
        size_t at = count < most ? count++ : most - 1;
        for (; at && price < candidates[at - 1].price; at--) {
            candidates[at] = candidates[at - 1];
        }
        candidates[at] = (Candidate){area, price};
    }
    return count;
}

/* Snapshots get half of the memory. The fuller that is, the further apart they are taken. */
static bool wants_snapshot(const TsSearch *search, int32_t index)
{
    const TsSearchNode *nodes = search->nodes.items;
    double room = 1 - (double)search->snapshot_bytes / ((double)search->options.memory / 2);
    int32_t kept = index;
    while (!nodes[kept].world) {
        kept = nodes[kept].parent;
    }
    return room > 0 && nodes[index].tick - nodes[kept].tick > 40 * (1 / room - 1);
}

static size_t pick(TsSearch *search, Aim aim)
{
    size_t wanted =
        (size_t)CLAMP(search->steps / STEPS_PER_WIDENING, SMALLEST_ROUND, LARGEST_ROUND);
    Candidate candidates[LARGEST_ROUND];
    size_t count = list_candidates(search, aim, candidates, wanted);
    size_t picked = 0;
    for (; count && picked < wanted; picked++) {
        Candidate *best = candidates;
        for (size_t i = 1; i < count; i++) {
            best = candidates[i].price < best->price ? &candidates[i] : best;
        }
        if (isinf(best->price)) {
            break;
        }
        TsExpansion *expansion = &search->round.items[picked];
        expansion->task = ts_search_take(search, best->area);
        expansion->area = best->area;
        expansion->wants_snapshot = wants_snapshot(search, expansion->task.node);
        expansion->stops.count = expansion->touched.count = 0;
        expansion->steps = 0;
        best->promised += USUAL_TASK;
        best->price = price_of(search, best->area, aim, best->promised);
    }
    return picked;
}

/* From counts alone: what a thread has allocated depends on what it did before. */
static size_t size_of(const TsWorld *world)
{
    const TsEcs *ecs = &world->ecs;
    size_t size = sizeof *world + world->particles.count * sizeof(TsParticle) +
                  world->tiles.count * sizeof(TsTileEdit) + ecs->slots.count * sizeof(TsEcsSlot);
    for (uint32_t i = 0; i < ecs->layout.component_count; i++) {
        size += ecs->stores[i].count * (ecs->layout.sizes[i] + sizeof(TsEntity)) +
                ecs->slots.count * sizeof(uint32_t);
    }
    return size * 3 / 2;
}

static void expand(void *context, size_t job, int thread)
{
    TsSearch *search = context;
    TsBench *bench = &search->benches[thread];
    if (!bench->start) {
        bench->start = ts_world_clone(search->nodes.items[0].world);
        bench->world = ts_world_clone(bench->start);
    }
    ts_search_expand(search, &search->round.items[job], bench);
}

static bool may_go_on(TsSearch *search)
{
    const TsSolveOptions *options = &search->options;
    int64_t steps = search->earlier_steps + search->steps;
    TsSolveProgress progress = {MIN(steps, options->budget), options->budget,
                                search->footholds.count};
    search->is_cancelled =
        search->is_cancelled ||
        (options->on_progress && !options->on_progress(&progress, options->context));
    return !search->is_cancelled && steps < options->budget;
}

bool ts_search_round(TsSearch *search, bool surveys)
{
    bool roams = search->steps - search->steps_at_progress > PATIENCE && search->rounds % 2;
    Aim aim = roams ? EVERYWHERE : TOWARD_LURES;
    size_t count = may_go_on(search) ? pick(search, surveys ? FOR_THE_SURVEY : aim) : 0;
    ts_crew_run(search->crew, count);
    for (size_t i = 0; i < count; i++) {
        TsExpansion *expansion = &search->round.items[i];
        if (expansion->snapshot) {
            search->nodes.items[expansion->task.node].world = expansion->snapshot;
            search->snapshot_bytes += size_of(expansion->snapshot);
        }
        ts_search_merge(search, expansion);
    }
    search->rounds++;
    return count > 0;
}

void ts_search_begin(TsSearch *search, const TsWorld *world, const TsSolveOptions *options)
{
    *search = (TsSearch){*options};
    int threads = options->threads > 0 ? options->threads : (int)g_get_num_processors();
    search->options.threads = MIN(threads, LARGEST_ROUND);
    search->options.budget = options->budget > 0 ? options->budget : TS_SOLVE_BUDGET;
    search->options.memory = options->memory ? options->memory : TS_SOLVE_MEMORY;
    search->steps = ts_study_level(&search->study, world);
    ts_compass_build(&search->compass, &search->study, world);
    search->touched = ts_alloc(search->study.things.count + 1, sizeof *search->touched);
    search->benches = ts_alloc((size_t)search->options.threads, sizeof *search->benches);
    for (int i = 0; i < LARGEST_ROUND; i++) {
        ts_array_push(&search->round, (TsExpansion){0});
    }
    ts_search_plant(search, world);
    search->crew = ts_crew_new(search->options.threads, expand, search);
}

static void free_tree(TsSearch *search)
{
    for (size_t i = 0; i < search->nodes.count; i++) {
        ts_world_free(search->nodes.items[i].world);
    }
    for (size_t i = 0; i < search->areas.count; i++) {
        ts_array_free(&search->areas.items[i].tasks);
    }
    ts_array_free(&search->nodes);
    ts_array_free(&search->areas);
    ts_array_free(&search->tried);
    ts_array_free(&search->work);
    ts_array_free(&search->places);
    TsIndex *indexes[] = {&search->seen,       &search->area_of,  &search->phase_of,
                          &search->account_of, &search->place_of, &search->ways,
                          &search->footholds};
    for (size_t i = 0; i < TS_COUNT(indexes); i++) {
        ts_index_free(indexes[i]);
    }
}

void ts_search_free(TsSearch *search)
{
    ts_crew_free(search->crew);
    for (int i = 0; i < search->options.threads; i++) {
        TsBench *bench = &search->benches[i];
        ts_world_free(bench->start);
        ts_world_free(bench->world);
        ts_array_free(&bench->moves);
        ts_array_free(&bench->lineage);
    }
    for (size_t i = 0; i < search->round.count; i++) {
        ts_array_free(&search->round.items[i].stops);
        ts_array_free(&search->round.items[i].touched);
    }
    free_tree(search);
    ts_array_free(&search->round);
    free(search->benches);
    free(search->touched);
    ts_compass_free(&search->compass);
    ts_study_free(&search->study);
}
