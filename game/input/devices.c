#include "game/input/devices.h"

#include "game/log.h"

enum { MOST_WHEEL_CLICKS = 8 };

static void set_control(TsDevices *devices, int device, int control, int value, TsSignals *signals)
{
    uint8_t *known = &devices->values[device][control];
    if (*known != value) {
        bool was_held = *known >= TS_HALF_PRESSED;
        bool is_held = value >= TS_HALF_PRESSED;
        *known = (uint8_t)value;
        ts_array_push(signals, (TsSignal){TS_SIGNAL_CONTROL, device, (TsControl)control, *known,
                                          is_held && !was_held, was_held && !is_held});
    }
}

static void release_all(TsDevices *devices, int device, TsSignals *signals)
{
    for (int control = 0; control < TS_CONTROL_COUNT; control++) {
        set_control(devices, device, control, 0, signals);
    }
}

/* Digits go by their places, since some layouts need Shift for them. */
static char letter_of(SDL_Keysym key)
{
    static const char DIGITS[] = "1234567890";
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
        return DIGITS[key.scancode - SDL_SCANCODE_1];
    }
    if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_0) {
        return DIGITS[key.scancode - SDL_SCANCODE_KP_1];
    }
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return (char)(key.sym - SDLK_a + 'A');
    }
    return key.sym == SDLK_MINUS || key.sym == SDLK_KP_MINUS ? '-' : '\0';
}

static void translate_key(TsDevices *devices, const SDL_KeyboardEvent *key, TsSignals *signals)
{
    int control = (int)key->keysym.scancode;
    size_t count = signals->count;
    if (control > 0 && control < TS_MOUSE_LEFT && !key->repeat) {
        set_control(devices, TS_KEYBOARD, control, key->type == SDL_KEYDOWN ? TS_FULLY_PRESSED : 0,
                    signals);
    }
    if (signals->count > count && key->type == SDL_KEYDOWN) {
        signals->items[count].letter = letter_of(key->keysym);
    }
}

static TsSignal pointer(const TsDevices *devices, TsSignalKind kind, double x, double y)
{
    return (TsSignal){kind, .at = ts_affine_apply(devices->to_logical, (TsVec){x, y})};
}

static void translate_click(TsDevices *devices, const SDL_MouseButtonEvent *click,
                            TsSignals *signals)
{
    bool down = click->type == SDL_MOUSEBUTTONDOWN;
    if (click->which == SDL_TOUCH_MOUSEID || !click->button || click->button > SDL_BUTTON_X2) {
        return;
    }
    set_control(devices, TS_KEYBOARD, TS_MOUSE_LEFT + click->button - SDL_BUTTON_LEFT,
                down ? TS_FULLY_PRESSED : 0, signals);
    if (click->button == SDL_BUTTON_LEFT) {
        TsSignalKind kind = down ? TS_SIGNAL_POINTER_DOWN : TS_SIGNAL_POINTER_UP;
        ts_array_push(signals, pointer(devices, kind, click->x, click->y));
    }
}

/* Each notch is a tap. */
static void turn_wheel(TsDevices *devices, int notches, int forward, int back, TsSignals *signals)
{
    for (int i = 0; i < MOST_WHEEL_CLICKS && (i < notches || -i > notches); i++) {
        set_control(devices, TS_KEYBOARD, notches > 0 ? forward : back, TS_FULLY_PRESSED, signals);
        set_control(devices, TS_KEYBOARD, notches > 0 ? forward : back, 0, signals);
    }
}

static void translate_finger(const TsDevices *devices, const SDL_TouchFingerEvent *finger,
                             TsSignals *signals)
{
    TsSignalKind kind =
        finger->type == SDL_FINGERUP ? TS_SIGNAL_POINTER_UP : TS_SIGNAL_POINTER_MOVE;
    TsSignal signal =
        pointer(devices, finger->type == SDL_FINGERDOWN ? TS_SIGNAL_POINTER_DOWN : kind,
                finger->x * devices->window_size.x, finger->y * devices->window_size.y);
    signal.touch = true;
    signal.finger = finger->fingerId;
    /* A laptop's touch pad has fingers too, but they point at nothing. */
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(finger->touchId);
    if (finger->touchId != SDL_MOUSE_TOUCHID &&
        (type == SDL_TOUCH_DEVICE_DIRECT || type == SDL_TOUCH_DEVICE_INVALID)) {
        ts_array_push(signals, signal);
    }
}

/* TS_KEYBOARD for a controller that is not open. */
static int device_of(const TsDevices *devices, SDL_JoystickID id)
{
    int device = TS_MOST_DEVICES - 1;
    while (device && !(devices->pads[device].handle && devices->pads[device].id == id)) {
        device--;
    }
    return device;
}

static void plug(TsDevices *devices, int index, TsSignals *signals)
{
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    for (int device = 1; device < TS_MOST_DEVICES && !device_of(devices, id); device++) {
        TsPad *pad = &devices->pads[device];
        if (!pad->handle) {
            *pad = (TsPad){SDL_GameControllerOpen(index), id};
            if (pad->handle) {
                const char *name = SDL_GameControllerName(pad->handle);
                ts_log(TS_LOG_INFO, "controller %d: %s", device, name ? name : "");
                ts_array_push(signals, (TsSignal){TS_SIGNAL_PLUGGED, device});
            }
            return;
        }
    }
}

static void unplug(TsDevices *devices, int device, TsSignals *signals)
{
    SDL_GameControllerClose(devices->pads[device].handle);
    devices->pads[device] = (TsPad){0};
    release_all(devices, device, signals);
    ts_array_push(signals, (TsSignal){TS_SIGNAL_UNPLUGGED, device});
}

/* What lies beyond the dead zone is stretched over the whole range, so that there is no jump. */
static double beyond(double lean, double dead_zone)
{
    return ts_clamp((lean - dead_zone) / (1 - dead_zone), 0, 1);
}

static void translate_axis(TsDevices *devices, int device, int axis, double value,
                           TsSignals *signals)
{
    double *axes = devices->pads[device].axes;
    axes[axis] = value;
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        set_control(devices, device, TS_LEFT_TRIGGER + axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                    (int)lround(beyond(value, devices->dead_zone) * TS_FULLY_PRESSED), signals);
        return;
    }
    /* The dead zone is round, so that it does not bend directions toward the axes. */
    int across = axis / 2 * 2;
    TsVec lean = {axes[across], axes[across + 1]};
    lean = ts_vec_scale(ts_vec_unit(lean), beyond(ts_vec_length(lean), devices->dead_zone));
    const double parts[] = {-lean.x, lean.x, -lean.y, lean.y};
    for (int i = 0; i < (int)TS_COUNT(parts); i++) {
        set_control(devices, device, TS_LEFT_STICK_LEFT + 2 * across + i,
                    (int)lround(ts_max(parts[i], 0) * TS_FULLY_PRESSED), signals);
    }
}

static void translate_pad(TsDevices *devices, const SDL_Event *event, TsSignals *signals)
{
    int device = device_of(devices, event->cdevice.which);
    if (!device) {
        return;
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        unplug(devices, device, signals);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        if (event->caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
            translate_axis(devices, device, event->caxis.axis,
                           event->caxis.value / (double)INT16_MAX, signals);
        }
    } else if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        set_control(devices, device, TS_PAD_A + event->cbutton.button,
                    event->type == SDL_CONTROLLERBUTTONDOWN ? TS_FULLY_PRESSED : 0, signals);
    }
}

void ts_devices_translate(TsDevices *devices, const SDL_Event *event, TsSignals *signals)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        translate_key(devices, &event->key, signals);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        translate_click(devices, &event->button, signals);
        break;
    case SDL_MOUSEMOTION:
        /* A window that opens under a resting pointer gets a motion of no length. */
        if (event->motion.which != SDL_TOUCH_MOUSEID &&
            (event->motion.xrel || event->motion.yrel)) {
            ts_array_push(signals, pointer(devices, TS_SIGNAL_POINTER_MOVE, event->motion.x,
                                           event->motion.y));
        }
        break;
    case SDL_MOUSEWHEEL:
        turn_wheel(devices, event->wheel.y, TS_WHEEL_UP, TS_WHEEL_DOWN, signals);
        turn_wheel(devices, event->wheel.x, TS_WHEEL_RIGHT, TS_WHEEL_LEFT, signals);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        translate_finger(devices, &event->tfinger, signals);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plug(devices, event->cdevice.which, signals);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        translate_pad(devices, event, signals);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            release_all(devices, TS_KEYBOARD, signals);
        }
        break;
    default:
        break;
    }
}

void ts_devices_close(TsDevices *devices)
{
    for (int device = 0; device < TS_MOST_DEVICES; device++) {
        if (devices->pads[device].handle) {
            SDL_GameControllerClose(devices->pads[device].handle);
        }
        devices->pads[device] = (TsPad){0};
    }
}
