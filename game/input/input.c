#include "game/input/input.h"

/* Two taps. Any more would be played noticeably late. */
enum { MOST_UNSEEN_CHANGES = 4 };

void ts_input_init(TsInput *input, const TsProject *project, const TsKeymap *keymap)
{
    *input = (TsInput){project, keymap, .players = 1, .touch = {project}};
}

static int seat_of_pad(const TsInput *input, int device)
{
    int lacking = input->players > input->pad_places ? input->players - input->pad_places : 0;
    return input->players == 1 ? 0 : device - 1 + lacking;
}

static bool is_second_players(const TsInput *input, TsControl control)
{
    bool found = false;
    for (size_t action = 0; input->players > 1 && action < input->project->actions.count;
         action++) {
        found |= ts_bindings_use(&input->keymap->second[action], control);
    }
    return found;
}

/* Those by which a device steers a seat, or NULL. */
static const TsBindings *bindings_of(const TsInput *input, int device, int seat)
{
    if (device != TS_KEYBOARD) {
        return seat_of_pad(input, device) == seat ? input->keymap->first : NULL;
    }
    if (seat == 1 && input->players > 1) {
        return input->keymap->second;
    }
    return seat == 0 ? input->keymap->first : NULL;
}

static uint8_t binding_level(const TsInput *input, int device, int seat, int action,
                             const TsBinding *binding)
{
    uint8_t level = TS_FULLY_PRESSED;
    bool is_chord = binding->controls[1] != 0;
    for (size_t i = 0; level && i < TS_MOST_IN_CHORD && binding->controls[i]; i++) {
        TsControl control = binding->controls[i];
        TsClaim claim = input->claims[device][control];
        uint8_t value = input->values[device][control];
        level = value < level ? value : level;
        if ((claim == TS_CLAIMED_BY_MENU && action > TS_ACTION_DOWN) ||
            (claim == TS_CLAIMED_BY_CHORD && !is_chord) ||
            (level && device == TS_KEYBOARD && seat == 0 && is_second_players(input, control))) {
            level = 0;
        }
    }
    return level;
}

static uint8_t action_level(const TsInput *input, int seat, int action)
{
    uint8_t level = seat == 0 ? ts_touch_value(&input->touch, action) : 0;
    for (int device = 0; device <= input->pad_places; device++) {
        const TsBindings *bindings = bindings_of(input, device, seat);
        for (size_t i = 0; bindings && i < bindings[action].count; i++) {
            uint8_t own = binding_level(input, device, seat, action, &bindings[action].items[i]);
            level = own > level ? own : level;
        }
    }
    return level;
}

/* True when that presses it. */
static bool set_level(TsSeat *seat, int action, uint8_t level)
{
    bool was_held = seat->levels[action] >= TS_HALF_PRESSED;
    bool is_held = level >= TS_HALF_PRESSED;
    seat->levels[action] = level;
    seat->last_held[action] = is_held ? level : seat->last_held[action];
    if (is_held != was_held && ++seat->unseen_changes[action] > MOST_UNSEEN_CHANGES) {
        seat->unseen_changes[action] -= 2;
    }
    return is_held && !was_held;
}

/* True when someone has pressed pause. */
static bool refresh(TsInput *input)
{
    bool pauses = false;
    for (int seat = 0; seat < TS_MOST_PLAYERS; seat++) {
        for (int action = 0; action < (int)input->project->actions.count; action++) {
            bool pressed =
                set_level(&input->seats[seat], action, action_level(input, seat, action));
            pauses |= pressed && action == TS_ACTION_PAUSE;
        }
    }
    return pauses;
}

void ts_input_set_players(TsInput *input, int players)
{
    players = players > 1 ? players : 1;
    if (players != input->players) {
        input->players = players;
        refresh(input);
    }
}

static bool completes_chord(const TsInput *input, int device, TsControl control)
{
    for (int seat = 0; seat < TS_MOST_PLAYERS; seat++) {
        const TsBindings *bindings = bindings_of(input, device, seat);
        for (int action = 0; bindings && action < (int)input->project->actions.count; action++) {
            for (size_t i = 0; i < bindings[action].count; i++) {
                const TsBinding *binding = &bindings[action].items[i];
                if (binding->controls[1] && ts_binding_uses(binding, control) &&
                    binding_level(input, device, seat, action, binding) >= TS_HALF_PRESSED) {
                    return true;
                }
            }
        }
    }
    return false;
}

static void change_control(TsInput *input, const TsSignal *signal, bool taken)
{
    uint8_t *claim = &input->claims[signal->device][signal->control];
    input->values[signal->device][signal->control] = signal->value;
    if (signal->released) {
        *claim = TS_UNCLAIMED;
    } else if (signal->pressed && taken) {
        *claim = TS_CLAIMED_BY_MENU;
    } else if (signal->pressed && completes_chord(input, signal->device, signal->control)) {
        *claim = TS_CLAIMED_BY_CHORD;
    }
    if (signal->pressed) {
        input->manner = signal->device == TS_KEYBOARD ? TS_BY_KEYBOARD : TS_BY_CONTROLLER;
        input->mouse_aims &=
            signal->device == TS_KEYBOARD || seat_of_pad(input, signal->device) > 0;
    }
}

static void move_finger(TsInput *input, const TsSignal *signal, bool taken)
{
    const TsInputSettings *settings = &input->project->input;
    input->manner = TS_BY_TOUCH;
    input->mouse_aims = false;
    if (taken && signal->kind == TS_SIGNAL_POINTER_DOWN) {
        return;
    }
    int fire = ts_project_action(input->project, settings->fire_action);
    if (ts_touch_handle(&input->touch, signal) && settings->stick_fire == TS_FIRE_ON_RELEASE &&
        fire >= 0) {
        set_level(&input->seats[0], fire, TS_FULLY_PRESSED);
    }
    if (ts_touch_stick(&input->touch, TS_FINGER_AIMS)) {
        input->touch_aim = ts_touch_lean(&input->touch, TS_FINGER_AIMS);
    }
}

bool ts_input_handle(TsInput *input, const TsSignal *signal, bool taken)
{
    input->pad_places = signal->device > input->pad_places ? signal->device : input->pad_places;
    if (signal->kind == TS_SIGNAL_CONTROL) {
        change_control(input, signal, taken);
    } else if (signal->touch) {
        move_finger(input, signal, taken);
    } else if (signal->device == TS_KEYBOARD) {
        input->mouse = signal->at;
        input->mouse_aims = true;
        return false;
    }
    return refresh(input);
}

static uint8_t take_level(TsSeat *seat, size_t action)
{
    if (seat->unseen_changes[action]) {
        seat->unseen_changes[action]--;
        seat->seen_down[action] = !seat->seen_down[action];
    }
    if (seat->seen_down[action]) {
        return seat->last_held[action];
    }
    return seat->levels[action] < TS_HALF_PRESSED ? seat->levels[action] : 0;
}

/* A stick that has been let go keeps its aim, so that a shot made on release goes that way. */
static TsVec aim_of(const TsInput *input, int seat, TsVec origin)
{
    for (int device = 1; device <= input->pad_places; device++) {
        const uint8_t *values = input->values[device];
        TsVec lean = {values[TS_RIGHT_STICK_RIGHT] - values[TS_RIGHT_STICK_LEFT],
                      values[TS_RIGHT_STICK_DOWN] - values[TS_RIGHT_STICK_UP]};
        if (seat_of_pad(input, device) == seat && !ts_vec_is_zero(lean)) {
            return lean;
        }
    }
    if (seat == 0 && input->mouse_aims) {
        return ts_vec_sub(input->mouse, origin);
    }
    return seat == 0 && input->manner == TS_BY_TOUCH ? input->touch_aim : (TsVec){0, 0};
}

TsCommands ts_input_take(TsInput *input, TsVec origin)
{
    TsCommands commands = {0};
    for (int seat = 0; seat < TS_MOST_PLAYERS; seat++) {
        TsCommand command = {0};
        for (size_t action = 0; action < TS_MOST_ACTIONS; action++) {
            command.actions[action] = take_level(&input->seats[seat], action);
        }
        ts_sequences_apply(&input->seats[seat].sequences, input->project, &command);
        /* Pausing is the program's business, and leaves no mark on a game or its run. */
        command.actions[TS_ACTION_PAUSE] = 0;
        TsVec aim = input->project->input.aims ? aim_of(input, seat, origin) : (TsVec){0, 0};
        command.aiming = !ts_vec_is_zero(aim);
        command.aim = (int16_t)lround(ts_vec_angle(aim));
        if (seat < input->players) {
            commands.players[seat] = command;
        }
    }
    return commands;
}

void ts_input_settle(TsInput *input)
{
    for (TsSeat *seat = input->seats; seat < input->seats + TS_MOST_PLAYERS; seat++) {
        for (size_t action = 0; action < TS_MOST_ACTIONS; action++) {
            seat->unseen_changes[action] %= 2;
        }
    }
}

void ts_input_yield(TsInput *input)
{
    for (int device = 0; device < TS_MOST_DEVICES; device++) {
        for (int control = 0; control < TS_CONTROL_COUNT; control++) {
            if (input->values[device][control] >= TS_HALF_PRESSED) {
                input->claims[device][control] = TS_CLAIMED_BY_MENU;
            }
        }
    }
    input->touch = (TsTouch){input->project};
    for (TsSeat *seat = input->seats; seat < input->seats + TS_MOST_PLAYERS; seat++) {
        seat->sequences = (TsSequences){0};
    }
    refresh(input);
    ts_input_settle(input);
}
