#include "game/input/labels.h"

#include <SDL.h>

#include "base/i18n.h"

/* From TS_MOUSE_LEFT on. */
static const char *const BUTTONS[] = {
    N_("Left click"),
    N_("Middle click"),
    N_("Right click"),
    N_("Mouse 4"),
    N_("Mouse 5"),
    N_("Wheel up"),
    N_("Wheel down"),
    N_("Wheel left"),
    N_("Wheel right"),
    "A",
    "B",
    "X",
    "Y",
    N_("Select"),
    N_("Guide"),
    N_("Start"),
    "L3",
    "R3",
    "LB",
    "RB",
    N_("Pad up"),
    N_("Pad down"),
    N_("Pad left"),
    N_("Pad right"),
    N_("Stick left"),
    N_("Stick right"),
    N_("Stick up"),
    N_("Stick down"),
    N_("R stick left"),
    N_("R stick right"),
    N_("R stick up"),
    N_("R stick down"),
    "LT",
    "RT",
};

_Static_assert(TS_COUNT(BUTTONS) == TS_CONTROL_COUNT - TS_MOUSE_LEFT, "a label for each");

/* Those for which SDL's English name would not do. */
static const struct {
    SDL_Scancode key;
    const char *label;
} KEYS[] = {
    {SDL_SCANCODE_SPACE, N_("Space")},
    {SDL_SCANCODE_RETURN, N_("Enter")},
    {SDL_SCANCODE_ESCAPE, "Esc"},
    {SDL_SCANCODE_LEFT, N_("Left arrow")},
    {SDL_SCANCODE_RIGHT, N_("Right arrow")},
    {SDL_SCANCODE_UP, N_("Up arrow")},
    {SDL_SCANCODE_DOWN, N_("Down arrow")},
    {SDL_SCANCODE_LSHIFT, N_("Left Shift")},
    {SDL_SCANCODE_RSHIFT, N_("Right Shift")},
    {SDL_SCANCODE_LCTRL, N_("Left Ctrl")},
    {SDL_SCANCODE_RCTRL, N_("Right Ctrl")},
};

static void append_label(TsControl control, const TsWording *wording, TsBuffer *out)
{
    const char *label = control >= TS_MOUSE_LEFT ? BUTTONS[control - TS_MOUSE_LEFT] : NULL;
    for (size_t i = 0; i < TS_COUNT(KEYS); i++) {
        label = KEYS[i].key == control ? KEYS[i].label : label;
    }
    if (label) {
        ts_buffer_puts(out, ts_wording_translate(wording, label));
        return;
    }
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)control));
    printed = *printed ? printed : SDL_GetScancodeName((SDL_Scancode)control);
    ts_buffer_puts(out, *printed ? printed : ts_control_name(control).text);
}

void ts_binding_label(const TsBinding *binding, const TsWording *wording, TsBuffer *out)
{
    for (size_t i = 0; i < TS_MOST_IN_CHORD && binding->controls[i]; i++) {
        ts_buffer_puts(out, i ? "+" : "");
        append_label(binding->controls[i], wording, out);
    }
}

const char *ts_action_label(const TsAction *action, const TsWording *wording)
{
    return ts_wording_translate(wording,
                                action->label && *action->label ? action->label : action->name);
}

bool ts_control_label(const TsInput *input, const char *action, const TsWording *wording,
                      TsBuffer *out)
{
    int index = ts_project_action(input->project, action);
    if (index < 0) {
        return false;
    }
    const TsBindings *bindings = &input->keymap->first[index];
    for (size_t i = 0; input->manner != TS_BY_TOUCH && i < bindings->count; i++) {
        if (ts_control_is_on_pad(bindings->items[i].controls[0]) ==
            (input->manner == TS_BY_CONTROLLER)) {
            ts_binding_label(&bindings->items[i], wording, out);
            return true;
        }
    }
    ts_buffer_puts(out, ts_action_label(&input->project->actions.items[index], wording));
    return true;
}
