#include "game/input/navigator.h"

#include <SDL_scancode.h>

#define FIRST_WAIT 0.4
#define NEXT_WAIT 0.08

static const struct {
    TsNudgeKind kind;
    TsControl controls[4];
    int actions[4]; /* from 1 */
} MEANINGS[] = {
    {TS_NUDGE_LEFT, {SDL_SCANCODE_LEFT, TS_PAD_LEFT, TS_LEFT_STICK_LEFT}, {1 + TS_ACTION_LEFT}},
    {TS_NUDGE_RIGHT,
     {SDL_SCANCODE_RIGHT, TS_PAD_RIGHT, TS_LEFT_STICK_RIGHT},
     {1 + TS_ACTION_RIGHT}},
    {TS_NUDGE_UP, {SDL_SCANCODE_UP, TS_PAD_UP, TS_LEFT_STICK_UP, TS_WHEEL_UP}, {1 + TS_ACTION_UP}},
    {TS_NUDGE_DOWN,
     {SDL_SCANCODE_DOWN, TS_PAD_DOWN, TS_LEFT_STICK_DOWN, TS_WHEEL_DOWN},
     {1 + TS_ACTION_DOWN}},
    {TS_NUDGE_ACCEPT,
     {SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_SPACE, TS_PAD_A},
     {1 + TS_ACTION_JUMP, 1 + TS_ACTION_INTERACT, 1 + TS_ACTION_ATTACK}},
    {TS_NUDGE_BACK, {SDL_SCANCODE_ESCAPE, TS_PAD_B, TS_MOUSE_RIGHT, TS_MOUSE_BACK}},
    {TS_NUDGE_PAUSE, {TS_PAD_START}, {1 + TS_ACTION_PAUSE}},
    {TS_NUDGE_CLEAR, {SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_DELETE, TS_PAD_X}},
};

static bool is_bound(const TsBindings *bindings, TsControl control)
{
    bool found = false;
    for (size_t i = 0; i < bindings->count; i++) {
        found |= bindings->items[i].controls[0] == control && !bindings->items[i].controls[1];
    }
    return found;
}

static TsNudgeKind meaning_of(const TsKeymap *keymap, TsControl control)
{
    TsNudgeKind by_binding = TS_NUDGE_NONE;
    for (size_t i = 0; i < TS_COUNT(MEANINGS); i++) {
        for (size_t j = 0; j < TS_COUNT(MEANINGS[i].controls); j++) {
            int action = MEANINGS[i].actions[j] - 1;
            if (MEANINGS[i].controls[j] == control) {
                return MEANINGS[i].kind;
            }
            if (!by_binding && action >= 0 && control != TS_MOUSE_LEFT &&
                (is_bound(&keymap->first[action], control) ||
                 is_bound(&keymap->second[action], control))) {
                by_binding = MEANINGS[i].kind;
            }
        }
    }
    return by_binding;
}

TsNudge ts_navigator_handle(TsNavigator *navigator, const TsKeymap *keymap, const TsSignal *signal)
{
    switch (signal->kind) {
    case TS_SIGNAL_POINTER_DOWN:
        return (TsNudge){TS_NUDGE_PRESS, .at = signal->at};
    case TS_SIGNAL_POINTER_MOVE:
        return (TsNudge){TS_NUDGE_POINT, .at = signal->at};
    case TS_SIGNAL_POINTER_UP:
        return (TsNudge){TS_NUDGE_RELEASE, .at = signal->at};
    default:
        break;
    }
    if (signal->released && signal->device == navigator->device &&
        signal->control == navigator->control) {
        *navigator = (TsNavigator){0};
    }
    if (!signal->pressed) {
        return (TsNudge){0};
    }
    TsNudge nudge = {meaning_of(keymap, signal->control), signal->letter};
    bool repeats = nudge.kind != TS_NUDGE_NONE && nudge.kind <= TS_NUDGE_DOWN;
    *navigator =
        (TsNavigator){repeats ? nudge : (TsNudge){0}, signal->device, signal->control, FIRST_WAIT};
    return nudge;
}

TsNudge ts_navigator_repeat(TsNavigator *navigator, double seconds)
{
    navigator->wait -= seconds;
    if (navigator->wait > 0 || !navigator->held.kind) {
        return (TsNudge){0};
    }
    navigator->wait = NEXT_WAIT;
    navigator->held.repeated = true;
    return navigator->held;
}
