#include "game/input/sequences.h"

#include "game/input/signal.h"
#include "sim/components.h"

static bool all_held(uint32_t held, uint32_t wanted)
{
    return wanted && (held & wanted) == wanted;
}

/* Every partial match is followed at once, so a false start does not hide a true one. */
static uint32_t follow_combo(const TsSequences *state, TsComboState *combo_state,
                             const TsProject *project, const TsInputSequence *combo, uint32_t held)
{
    const TsInputStep *presses = combo->steps.items;
    size_t count = combo->steps.count < TS_LONGEST_COMBO ? combo->steps.count : TS_LONGEST_COMBO;
    int32_t *deadlines = combo_state->deadlines;
    for (size_t i = count; i--;) {
        uint32_t wanted = ts_project_action_bits(project, presses[i].actions);
        bool in_time = i == 0 || state->tick <= deadlines[i];
        bool made = in_time && all_held(held, wanted) && !all_held(state->held, wanted);
        if (i + 1 == count) {
            combo_state->holding = made || (combo_state->holding && all_held(held, wanted));
            if (made) {
                memset(deadlines, 0, count * sizeof *deadlines);
                break;
            }
        } else if (made) {
            deadlines[i + 1] = state->tick + ts_ticks(presses[i + 1].seconds);
        }
    }
    return combo_state->holding ? ts_project_action_bits(project, combo->action) : 0;
}

static uint32_t play_macro(TsMacroState *state, const TsProject *project,
                           const TsInputSequence *macro, uint32_t pressed)
{
    if (!state->running && pressed & ts_project_action_bits(project, macro->action)) {
        *state = (TsMacroState){.running = macro->steps.count > 0};
    }
    if (!state->running) {
        return 0;
    }
    const TsInputStep *part = &macro->steps.items[state->part];
    if (++state->age >= ts_ticks(part->seconds)) {
        state->age = 0;
        state->running = ++state->part < macro->steps.count;
    }
    return ts_project_action_bits(project, part->actions);
}

void ts_sequences_apply(TsSequences *state, const TsProject *project, TsCommand *command)
{
    uint32_t held = 0;
    for (uint32_t action = 0; action < TS_MOST_ACTIONS; action++) {
        held |= (uint32_t)(command->actions[action] >= TS_HALF_PRESSED) << action;
    }
    state->tick++;
    uint32_t added = 0;
    for (size_t i = 0; i < project->combos.count; i++) {
        added |= follow_combo(state, &state->combos[i], project, &project->combos.items[i], held);
    }
    uint32_t pressed = (held | added) & ~state->held_with_combos;
    state->held = held;
    state->held_with_combos = held | added;
    for (size_t i = 0; i < project->macros.count; i++) {
        added |= play_macro(&state->macros[i], project, &project->macros.items[i], pressed);
    }
    for (uint32_t action = 0; action < TS_MOST_ACTIONS; action++) {
        command->actions[action] =
            added >> action & 1 ? TS_FULLY_PRESSED : command->actions[action];
    }
}
