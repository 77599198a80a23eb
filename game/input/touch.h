/* Controls on a touch screen, for the first player. A stick appears under a finger that lands on
 * the left half, and where players aim, another on the right half; each follows its own finger.
 * Actions marked `touch` have buttons, and pausing has one at the top. Set `project` and zero the
 * rest. */
#ifndef TS_GAME_INPUT_TOUCH_H
#define TS_GAME_INPUT_TOUCH_H

#include "game/input/signal.h"

enum { TS_MOST_FINGERS = 10 };

typedef enum TsFingerRole {
    TS_FINGER_LIFTED,
    TS_FINGER_MOVES,
    TS_FINGER_AIMS,
    TS_FINGER_PRESSES,
} TsFingerRole;

typedef struct TsFinger {
    TsFingerRole role;
    int64_t id;
    TsVec origin, at;
    int action; /* that it presses */
} TsFinger;

typedef struct TsTouch {
    const TsProject *project;
    TsFinger fingers[TS_MOST_FINGERS];
} TsTouch;

typedef struct TsTouchButton {
    int action;
    TsVec centre;
    double radius;
} TsTouchButton;

/* For a finger's signal. True when it lets go of an aiming stick that was leaning. */
bool ts_touch_handle(TsTouch *touch, const TsSignal *signal);

/* How far the fingers press an action. */
uint8_t ts_touch_value(const TsTouch *touch, int action);

/* The finger on a stick, or NULL. */
const TsFinger *ts_touch_stick(const TsTouch *touch, TsFingerRole role);

/* At most 1 long, and zero within the dead zone. */
TsVec ts_touch_lean(const TsTouch *touch, TsFingerRole role);

/* How far a finger must go to lean a stick fully. */
double ts_touch_reach(const TsProject *project);

size_t ts_touch_buttons(const TsProject *project, TsTouchButton buttons[TS_MOST_ACTIONS]);

/* The action of the nearest button that is within reach, or -1. */
int ts_touch_button_at(const TsProject *project, TsVec at);

#endif
