/* What follows from a brain's states as a whole: the flat lists that a step walks, and which states
 * can be reached. */
#include "brain/compiler.h"

typedef TS_ARRAY(TsWay) Ways;

/* A lasting condition must not enter its state over and over, so `unless_in` leaves out the
 * transitions that lead to it or to a state around it. */
static void add_ways(Ways *ways, TsTransitions transitions, const TsState *from,
                     const TsState *unless_in)
{
    for (uint32_t i = 0; i < transitions.count; i++) {
        const TsTransition *transition = &transitions.items[i];
        const TsEventFilter *event = transition->node.settings;
        const TsState *to = transition->leads_back ? NULL : transition->to;
        if (event->on == TS_ON_ANY_STEP && !(unless_in && to && unless_in->path[to->depth] == to)) {
            ts_array_push(ways, (TsWay){transition, from});
        }
    }
}

static void plan_state(TsBrain *brain, TsState *state)
{
    Ways ways = {0};
    TS_ARRAY(TsDuty) duties = {0};
    for (uint32_t depth = 0; depth <= state->depth; depth++) {
        const TsState *active = state->path[depth];
        if (depth) {
            add_ways(&ways, state->path[depth - 1]->from_any, active, state);
        }
        add_ways(&ways, active->transitions, active, NULL);
        for (uint32_t i = 0; i < active->body.count; i++) {
            if (active->body.items[i].tick) {
                ts_array_push(&duties, (TsDuty){&active->body.items[i], active});
            }
        }
    }
    ts_array_push(&ways, (TsWay){0});
    ts_array_push(&duties, (TsDuty){0});
    state->ways = ts_arena_copy(&brain->arena, ways.items, ways.count, sizeof(TsWay));
    state->duties = ts_arena_copy(&brain->arena, duties.items, duties.count, sizeof(TsDuty));
    ts_array_free(&duties);
    ts_array_free(&ways);
}

void ts_brain_plan(TsBrain *brain)
{
    for (size_t i = 0; i < brain->states.count; i++) {
        if (!brain->states.items[i]->initial) {
            plan_state(brain, brain->states.items[i]);
        }
    }
}

typedef struct Reach {
    bool *reached;
    TS_ARRAY(const TsState *) found;
} Reach;

static void arrive(Reach *reach, const TsState *state)
{
    while (state->initial) {
        state = state->initial;
    }
    for (uint32_t depth = 0; depth <= state->depth; depth++) {
        if (!reach->reached[state->path[depth]->index]) {
            reach->reached[state->path[depth]->index] = true;
            ts_array_push(&reach->found, state->path[depth]);
        }
    }
}

static void follow(Reach *reach, TsTransitions transitions)
{
    for (uint32_t i = 0; i < transitions.count; i++) {
        if (transitions.items[i].to) {
            arrive(reach, transitions.items[i].to);
        }
    }
}

void ts_brain_warn_of_unreachable(const TsBrain *brain, TsReport *report)
{
    Reach reach = {ts_alloc(brain->states.count, sizeof(bool))};
    arrive(&reach, brain->states.items[0]);
    for (size_t i = 0; i < reach.found.count; i++) {
        follow(&reach, reach.found.items[i]->transitions);
        follow(&reach, reach.found.items[i]->from_any);
    }
    for (size_t i = 0; i < brain->states.count; i++) {
        const TsState *state = brain->states.items[i];
        if (!reach.reached[i] && *state->name) {
            ts_warn(report, state->file, state->line, _("nothing leads to the state \"%s\""),
                    state->name);
        }
    }
    ts_array_free(&reach.found);
    free(reach.reached);
}
