/* The keys, buttons and sticks that actions can be bound to, and their names in files. Keys are
 * known by their places, named as on a US keyboard, so WASD has one shape on every layout.
 *
 *     space pad-a left-ctrl+mouse-left        three bindings, of which the last is a chord */
#ifndef TS_DESIGN_CONTROLS_H
#define TS_DESIGN_CONTROLS_H

#include "base/buffer.h"

/* Below TS_MOUSE_LEFT a control is a key's USB usage number. 0 is no control. */
typedef uint16_t TsControl;

enum {
    TS_MOUSE_LEFT = 512,
    TS_MOUSE_MIDDLE,
    TS_MOUSE_RIGHT,
    TS_MOUSE_BACK,
    TS_MOUSE_FORWARD,
    TS_WHEEL_UP,
    TS_WHEEL_DOWN,
    TS_WHEEL_LEFT,
    TS_WHEEL_RIGHT,
    TS_PAD_A,
    TS_PAD_B,
    TS_PAD_X,
    TS_PAD_Y,
    TS_PAD_BACK,
    TS_PAD_GUIDE,
    TS_PAD_START,
    TS_LEFT_STICK_CLICK,
    TS_RIGHT_STICK_CLICK,
    TS_LEFT_SHOULDER,
    TS_RIGHT_SHOULDER,
    TS_PAD_UP,
    TS_PAD_DOWN,
    TS_PAD_LEFT,
    TS_PAD_RIGHT,
    TS_LEFT_STICK_LEFT,
    TS_LEFT_STICK_RIGHT,
    TS_LEFT_STICK_UP,
    TS_LEFT_STICK_DOWN,
    TS_RIGHT_STICK_LEFT,
    TS_RIGHT_STICK_RIGHT,
    TS_RIGHT_STICK_UP,
    TS_RIGHT_STICK_DOWN,
    TS_LEFT_TRIGGER,
    TS_RIGHT_TRIGGER,
    TS_CONTROL_COUNT,
};

enum { TS_MOST_IN_CHORD = 3, TS_MOST_BINDINGS = 8 };

/* Controls that must all be held. Unused places are 0. */
typedef struct TsBinding {
    TsControl controls[TS_MOST_IN_CHORD];
} TsBinding;

typedef struct TsBindings {
    TsBinding items[TS_MOST_BINDINGS];
    size_t count;
} TsBindings;

typedef struct TsControlName {
    char text[24];
} TsControlName;

static inline bool ts_control_is_on_pad(TsControl control)
{
    return control >= TS_PAD_A;
}

TsControlName ts_control_name(TsControl control);

/* Whether the control is a binding, or a part of one. */
bool ts_binding_uses(const TsBinding *binding, TsControl control);
bool ts_bindings_use(const TsBindings *bindings, TsControl control);

/* Returns NULL, or a translated objection to free(), which leaves `bindings` as they were. NULL
 * text is no binding. */
char *ts_bindings_parse(const char *text, TsBindings *bindings);
void ts_bindings_write(const TsBindings *bindings, TsBuffer *out);

#endif
