#include "editor/ui/settings/pads.h"

#include <SDL.h>

enum { LEANING = 20000 };

bool ts_pads_start(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

/* This closes every controller too. */
void ts_pads_stop(void)
{
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void hold(TsBinding *held, int control)
{
    size_t place = 0;
    while (place < TS_MOST_IN_CHORD && held->controls[place]) {
        place++;
    }
    if (place < TS_MOST_IN_CHORD && !ts_binding_uses(held, (TsControl)control)) {
        held->controls[place] = (TsControl)control;
    }
}

static void read_pad(SDL_GameController *pad, TsBinding *held)
{
    for (int button = 0; button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; button++) {
        if (SDL_GameControllerGetButton(pad, (SDL_GameControllerButton)button)) {
            hold(held, TS_PAD_A + button);
        }
    }
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
        int value = SDL_GameControllerGetAxis(pad, (SDL_GameControllerAxis)axis);
        int trigger = axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        if (abs(value) > LEANING) {
            hold(held, trigger < 0 ? TS_LEFT_STICK_LEFT + 2 * axis + (value > 0)
                                   : TS_LEFT_TRIGGER + trigger);
        }
    }
}

int ts_pads_read(TsBinding *held)
{
    int count = 0;
    *held = (TsBinding){0};
    SDL_GameControllerUpdate();
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        pad = pad ? pad : SDL_GameControllerOpen(index);
        if (pad) {
            read_pad(pad, held);
            count++;
        }
    }
    return count;
}
