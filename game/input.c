#include "game/input.h"

/* Two taps. Any more would be played noticeably late. */
enum { MOST_UNSEEN_CHANGES = 4 };

typedef enum Device { KEY, MOUSE_BUTTON } Device;

static const struct {
    TsStandardAction action;
    Device device;
    int code;
} BINDINGS[] = {
    {TS_ACTION_LEFT, KEY, SDL_SCANCODE_LEFT},
    {TS_ACTION_LEFT, KEY, SDL_SCANCODE_A},
    {TS_ACTION_RIGHT, KEY, SDL_SCANCODE_RIGHT},
    {TS_ACTION_RIGHT, KEY, SDL_SCANCODE_D},
    {TS_ACTION_UP, KEY, SDL_SCANCODE_UP},
    {TS_ACTION_UP, KEY, SDL_SCANCODE_W},
    {TS_ACTION_DOWN, KEY, SDL_SCANCODE_DOWN},
    {TS_ACTION_DOWN, KEY, SDL_SCANCODE_S},
    {TS_ACTION_JUMP, KEY, SDL_SCANCODE_SPACE},
    {TS_ACTION_ROLL, KEY, SDL_SCANCODE_LSHIFT},
    {TS_ACTION_ROLL, KEY, SDL_SCANCODE_RSHIFT},
    {TS_ACTION_ATTACK, KEY, SDL_SCANCODE_J},
    {TS_ACTION_ATTACK, MOUSE_BUTTON, SDL_BUTTON_LEFT},
    {TS_ACTION_INTERACT, KEY, SDL_SCANCODE_E},
    {TS_ACTION_PAUSE, KEY, SDL_SCANCODE_ESCAPE},
};

static bool is_down(const TsInput *input, int action)
{
    for (size_t i = 0; i < TS_COUNT(BINDINGS); i++) {
        if ((int)BINDINGS[i].action == action && input->bindings_down >> i & 1) {
            return true;
        }
    }
    return false;
}

static int change_binding(TsInput *input, size_t binding, bool down)
{
    int action = (int)BINDINGS[binding].action;
    bool was_down = is_down(input, action);
    input->bindings_down = (input->bindings_down & ~(1U << binding)) | (uint32_t)down << binding;
    if (is_down(input, action) == was_down) {
        return -1;
    }
    if (++input->unseen_changes[action] > MOST_UNSEEN_CHANGES) {
        input->unseen_changes[action] -= 2;
    }
    return down ? action : -1;
}

static int change_control(TsInput *input, Device device, int code, bool down)
{
    for (size_t i = 0; i < TS_COUNT(BINDINGS); i++) {
        if (BINDINGS[i].device == device && BINDINGS[i].code == code) {
            return change_binding(input, i, down);
        }
    }
    return -1;
}

int ts_input_handle(TsInput *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return change_control(input, KEY, (int)event->key.keysym.scancode,
                              event->type == SDL_KEYDOWN);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return change_control(input, MOUSE_BUTTON, event->button.button,
                              event->type == SDL_MOUSEBUTTONDOWN);
    default:
        return -1;
    }
}

TsCommand ts_input_take(TsInput *input)
{
    TsCommand command = {0};
    for (size_t action = 0; action < TS_MOST_ACTIONS; action++) {
        if (input->unseen_changes[action]) {
            input->unseen_changes[action]--;
            input->seen_down[action] = !input->seen_down[action];
        }
        command.actions[action] = input->seen_down[action] ? TS_FULLY_PRESSED : 0;
    }
    /* Pausing is the program's business, and leaves no mark on a game or its run. */
    command.actions[TS_ACTION_PAUSE] = 0;
    return command;
}

void ts_input_settle(TsInput *input)
{
    for (size_t action = 0; action < TS_MOST_ACTIONS; action++) {
        input->unseen_changes[action] %= 2;
    }
}
