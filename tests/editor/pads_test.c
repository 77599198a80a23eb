#include <SDL.h>

#include "editor/ui/settings/pads.h"
#include "tests/support/test.h"

TEST(buttons_and_sticks_of_a_controller_are_read_by_their_names)
{
    ck_assert(ts_pads_start());
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    TsBindings held = {.count = 1};
    ck_assert_int_ge(ts_pads_read(&held.items[0]), 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, -30000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    ts_pads_read(&held.items[0]);
    TsBuffer text = {0};
    ts_bindings_write(&held, &text);
    ck_assert_str_eq(test_own(text.data), "pad-left+right-stick-up+right-trigger");
    ts_pads_stop();
}
