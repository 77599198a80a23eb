#include "game/input/touch.h"

/* Fingers are blunt, so a button answers beyond its edge. */
#define BUTTON_SLACK 1.3

double ts_touch_reach(const TsProject *project)
{
    return ts_min(project->width, project->height) / 9;
}

/* Two rows from the corner inward, the upper one set back as a thumb would sweep. Beside an aiming
 * stick they keep to one column at the edge. */
static TsVec button_place(const TsProject *project, int index, double radius)
{
    int rows = project->input.aims ? 4 : 2;
    int column = index / rows;
    int row = index % rows;
    TsVec inward = {1.4 + 2.3 * column, 1.4 + 2.3 * row};
    if (!project->input.aims) {
        inward.x += row ? 0 : 0.9;
    }
    return ts_vec_along((TsVec){project->width, project->height}, inward, -radius);
}

size_t ts_touch_buttons(const TsProject *project, TsTouchButton buttons[TS_MOST_ACTIONS])
{
    const TsInputSettings *input = &project->input;
    double radius = ts_touch_reach(project) * 0.68;
    bool stick_fires = input->aims && input->stick_fire != TS_FIRE_NEVER;
    int fired = stick_fires ? ts_project_action(project, input->fire_action) : -1;
    int count = 0;
    for (int action = 0; action < (int)project->actions.count; action++) {
        if (project->actions.items[action].touch && action != TS_ACTION_PAUSE && action != fired) {
            buttons[count] = (TsTouchButton){action, button_place(project, count, radius), radius};
            count++;
        }
    }
    buttons[count] =
        (TsTouchButton){TS_ACTION_PAUSE, {project->width / 2.0, radius * 0.8}, radius * 0.6};
    return (size_t)count + 1;
}

int ts_touch_button_at(const TsProject *project, TsVec at)
{
    TsTouchButton buttons[TS_MOST_ACTIONS];
    size_t count = ts_touch_buttons(project, buttons);
    int action = -1;
    double nearest = BUTTON_SLACK;
    for (size_t i = 0; i < count; i++) {
        double distance = ts_vec_distance(at, buttons[i].centre) / buttons[i].radius;
        if (distance < nearest) {
            nearest = distance;
            action = buttons[i].action;
        }
    }
    return action;
}

const TsFinger *ts_touch_stick(const TsTouch *touch, TsFingerRole role)
{
    for (size_t i = 0; i < TS_MOST_FINGERS; i++) {
        if (touch->fingers[i].role == role) {
            return &touch->fingers[i];
        }
    }
    return NULL;
}

TsVec ts_touch_lean(const TsTouch *touch, TsFingerRole role)
{
    const TsFinger *finger = ts_touch_stick(touch, role);
    TsVec way = finger ? ts_vec_sub(finger->at, finger->origin) : (TsVec){0, 0};
    double dead_zone = touch->project->input.dead_zone;
    double lean = ts_vec_length(way) / ts_touch_reach(touch->project);
    return ts_vec_scale(ts_vec_unit(way), ts_clamp((lean - dead_zone) / (1 - dead_zone), 0, 1));
}

static TsFinger landed(const TsTouch *touch, const TsSignal *signal)
{
    const TsProject *project = touch->project;
    TsFinger finger = {TS_FINGER_PRESSES, signal->finger, signal->at, signal->at,
                       ts_touch_button_at(project, signal->at)};
    if (finger.action < 0) {
        bool left = signal->at.x < project->width / 2.0;
        finger.role = left ? TS_FINGER_MOVES : TS_FINGER_AIMS;
        if (ts_touch_stick(touch, finger.role) || !(left || project->input.aims)) {
            finger.role = TS_FINGER_LIFTED;
        }
    }
    return finger;
}

static void follow(const TsTouch *touch, TsFinger *finger, TsVec at)
{
    finger->at = at;
    /* The stick is dragged along, so that turning back takes no longer than setting off. */
    TsVec way = ts_vec_sub(at, finger->origin);
    double excess = ts_vec_length(way) - ts_touch_reach(touch->project);
    if (excess > 0 && finger->role == TS_FINGER_MOVES) {
        finger->origin = ts_vec_along(finger->origin, ts_vec_unit(way), excess);
    }
}

bool ts_touch_handle(TsTouch *touch, const TsSignal *signal)
{
    TsFinger *finger = NULL;
    TsFinger *spare = NULL;
    for (TsFinger *other = touch->fingers; other < touch->fingers + TS_MOST_FINGERS; other++) {
        spare = other->role == TS_FINGER_LIFTED ? other : spare;
        finger = other->role != TS_FINGER_LIFTED && other->id == signal->finger ? other : finger;
    }
    bool let_fly = false;
    if (finger) {
        follow(touch, finger, signal->at);
        let_fly = signal->kind == TS_SIGNAL_POINTER_UP && finger->role == TS_FINGER_AIMS &&
                  !ts_vec_is_zero(ts_touch_lean(touch, TS_FINGER_AIMS));
        finger->role = signal->kind == TS_SIGNAL_POINTER_MOVE ? finger->role : TS_FINGER_LIFTED;
    }
    if (spare && signal->kind == TS_SIGNAL_POINTER_DOWN) {
        *spare = landed(touch, signal);
    }
    return let_fly;
}

uint8_t ts_touch_value(const TsTouch *touch, int action)
{
    const TsProject *project = touch->project;
    for (size_t i = 0; i < TS_MOST_FINGERS; i++) {
        if (touch->fingers[i].role == TS_FINGER_PRESSES && touch->fingers[i].action == action) {
            return TS_FULLY_PRESSED;
        }
    }
    if (project->input.stick_fire == TS_FIRE_WHILE_HELD &&
        !ts_vec_is_zero(ts_touch_lean(touch, TS_FINGER_AIMS)) &&
        action == ts_project_action(project, project->input.fire_action)) {
        return TS_FULLY_PRESSED;
    }
    TsVec lean = ts_touch_lean(touch, TS_FINGER_MOVES);
    const double parts[] = {[TS_ACTION_LEFT] = -lean.x,
                            [TS_ACTION_RIGHT] = lean.x,
                            [TS_ACTION_UP] = -lean.y,
                            [TS_ACTION_DOWN] = lean.y};
    return action <= TS_ACTION_DOWN ? (uint8_t)lround(ts_max(parts[action], 0) * TS_FULLY_PRESSED)
                                    : 0;
}
