/* Plays a node's moves, and notes the states at which they may stop. This runs on any thread. */
#include "editor/verify/solver_search.h"

/* In steps. A move is long only when a conversation holds the player. */
enum { LONGEST_MOVE = 3600, LONGEST_FLIGHT = 240, BETWEEN_AIR_STOPS = 8, BETWEEN_WAIT_STOPS = 12 };

enum { SHORTEST_WAIT = 24, LONGEST_LULL = 240 };

typedef void (*OnStep)(void *context, const TsCommands *commands, const TsWorld *world);

typedef struct Trial {
    const TsSearch *search;
    TsExpansion *expansion;
    TsWorld *world;
    TsPilot pilot;
    TsGlance before, now;
    uint64_t timing; /* at the last stop */
    uint64_t first_change;
    int32_t steps, last_stop, still, idle;
    bool has_flown;
} Trial;

static int64_t play_node(const TsSearch *search, const TsSearchNode *node, TsWorld *world,
                         OnStep on_step, void *context)
{
    TsPilot pilot = {node->move};
    for (int step = 0; step < node->steps; step++) {
        TsCommands commands = ts_pilot_commands(&pilot, &search->study, world);
        ts_world_step(world, &commands, NULL, NULL);
        if (on_step) {
            on_step(context, &commands, world);
        }
    }
    return node->steps;
}

void ts_search_replay(const TsSearch *search, int32_t node, TsWorld *world, OnStep on_step,
                      void *context)
{
    TS_ARRAY(int32_t) lineage = {0};
    for (; node != TS_NO_NODE; node = search->nodes.items[node].parent) {
        ts_array_push(&lineage, node);
    }
    while (lineage.count) {
        play_node(search, &search->nodes.items[lineage.items[--lineage.count]], world, on_step,
                  context);
    }
    ts_array_free(&lineage);
}

/* Leaves the node's state in the bench's `start`. */
static void restore(const TsSearch *search, TsExpansion *expansion, TsBench *bench)
{
    const TsSearchNode *nodes = search->nodes.items;
    int32_t node = expansion->task.node;
    for (; !nodes[node].world; node = nodes[node].parent) {
        ts_array_push(&bench->lineage, node);
    }
    ts_world_copy(bench->start, nodes[node].world);
    while (bench->lineage.count) {
        node = bench->lineage.items[--bench->lineage.count];
        expansion->steps += play_node(search, &nodes[node], bench->start, NULL, NULL);
    }
}

static void stop_at(Trial *trial, const TsGlance *glance, int32_t steps, bool wins)
{
    TsStop stop = {*glance,           ts_unspent_lures(&trial->search->study, trial->world),
                   trial->pilot.move, (uint16_t)steps,
                   !trial->last_stop, wins};
    ts_array_push(&trial->expansion->stops, stop);
    trial->last_stop = steps;
    trial->timing = glance->timing;
}

static void note_touches(const Trial *trial)
{
    const TsStudy *study = &trial->search->study;
    size_t next = 0;
    for (const TsThing *thing; (thing = ts_next_touched(study, trial->world, &next));) {
        uint32_t index = (uint32_t)(thing - study->things.items);
        if (!trial->search->touched[index]) {
            ts_array_push(&trial->expansion->touched, index);
        }
    }
}

static bool has_gone_back(const Trial *trial)
{
    size_t next = 0;
    bool leads_back = false;
    for (const TsThing *thing;
         (thing = ts_next_touched(&trial->search->study, trial->world, &next));) {
        leads_back |= thing->leads_back;
    }
    return leads_back;
}

static bool is_known_ground(const Trial *trial)
{
    const TsGlance *now = &trial->now;
    const uint32_t *health = ts_index_find(&trial->search->seen, now->keys[now->has_ride]);
    return (now->x != trial->before.x || now->y != trial->before.y) && health &&
           *health >= now->health;
}

/* It has waited long enough when the rides are as they have been before, or nothing stirs. */
static bool has_waited(Trial *trial)
{
    const TsGlance *now = &trial->now;
    if (now->keys[1] == trial->before.keys[1]) {
        return ++trial->idle >= (now->timing ? LONGEST_LULL : SHORTEST_WAIT);
    }
    const uint32_t *health = ts_index_find(&trial->search->seen, now->keys[1]);
    trial->idle = 0;
    trial->first_change = trial->first_change ? trial->first_change : now->keys[1];
    return (health && *health >= now->health) ||
           (now->keys[1] == trial->first_change && trial->steps > LONGEST_LULL);
}

static bool is_over(Trial *trial)
{
    const TsPilot *pilot = &trial->pilot;
    if (trial->now.stance >= TS_AT_BRINK) {
        return pilot->age >= LONGEST_FLIGHT;
    }
    switch (pilot->move.kind) {
    case TS_MOVE_WALK:
        return pilot->age >= pilot->move.steps || trial->still >= 2 || trial->has_flown ||
               is_known_ground(trial);
    case TS_MOVE_LEAP:
        return trial->has_flown || pilot->age >= 4;
    case TS_MOVE_WAIT:
        return pilot->age >= pilot->move.steps || has_waited(trial);
    default:
        return pilot->age >= pilot->move.steps;
    }
}

static bool is_worth_a_stop(const Trial *trial)
{
    const TsGlance *now = &trial->now;
    int32_t since = trial->steps - trial->last_stop;
    if (now->stance == TS_IN_AIR) {
        return since >= BETWEEN_AIR_STOPS || (now->may_jump_again && !trial->before.may_jump_again);
    }
    return now->mark != trial->before.mark ||
           (trial->pilot.move.kind == TS_MOVE_WAIT && now->timing != trial->timing &&
            since >= BETWEEN_WAIT_STOPS);
}

/* Whether the move goes on after the step just made. */
static bool look_around(Trial *trial)
{
    const TsWorld *world = trial->world;
    const TsStudy *study = &trial->search->study;
    TsOutcome outcome = ts_world_game(world)->outcome;
    note_touches(trial);
    if (outcome == TS_WON || ts_world_is_leaving(world)) {
        if (!has_gone_back(trial)) {
            stop_at(trial, &trial->now, trial->steps, true);
        }
        return false;
    }
    if (outcome == TS_LOST || !ts_is_about(world, study->player)) {
        return false;
    }
    if (!ts_world_asks(world) && (ts_world_talk(world)->pauses || ts_world_awaits_answer(world))) {
        return true;
    }
    trial->before = trial->now;
    trial->now = ts_glance(study, world);
    if (trial->search->shuns_harm && trial->now.health < trial->before.health) {
        return false;
    }
    bool is_still = ts_vec_is_zero(ts_vec_sub(trial->now.centre, trial->before.centre)) &&
                    trial->now.keys[3] == trial->before.keys[3] &&
                    !COMPONENT(TsBody, TS_BODY, study->player)->rotates;
    trial->still = is_still ? trial->still + 1 : 0;
    trial->has_flown |= trial->now.stance == TS_IN_AIR;
    if (trial->before.stance == TS_STANDING && trial->now.stance >= TS_AT_BRINK &&
        trial->pilot.move.kind != TS_MOVE_LEAP && trial->steps > 1) {
        TsGlance brink = trial->before;
        ts_glance_to_brink(&brink);
        stop_at(trial, &brink, trial->steps - 1, false);
    }
    bool ends = ts_world_asks(world) || is_over(trial);
    if (ends || is_worth_a_stop(trial)) {
        stop_at(trial, &trial->now, trial->steps, false);
    }
    return !ends;
}

void ts_search_expand(const TsSearch *search, TsExpansion *expansion, TsBench *bench)
{
    const TsStudy *study = &search->study;
    restore(search, expansion, bench);
    expansion->snapshot = expansion->wants_snapshot ? ts_world_clone(bench->start) : NULL;
    TsGlance glance = ts_glance(study, bench->start);
    ts_list_moves(study, bench->start, &glance, expansion->task.level, &bench->moves);
    for (size_t i = 0; i < bench->moves.count; i++) {
        Trial trial = {search,        expansion,    bench->world, {bench->moves.items[i]},
                       .now = glance, glance.timing};
        ts_world_copy(trial.world, bench->start);
        do {
            TsCommands commands = ts_pilot_commands(&trial.pilot, study, trial.world);
            ts_world_step(trial.world, &commands, NULL, NULL);
            trial.steps++;
        } while (look_around(&trial) && trial.steps < LONGEST_MOVE);
        expansion->steps += trial.steps;
    }
}
