/* Turns signals into the few things that a menu understands. Arrows, Enter, Esc and a controller's
 * usual buttons always work, so no rebinding can lock a player out; so do the players' own
 * bindings. A direction repeats while it is held. A zeroed navigator is ready. */
#ifndef TS_GAME_INPUT_NAVIGATOR_H
#define TS_GAME_INPUT_NAVIGATOR_H

#include "game/input/signal.h"

typedef enum TsNudgeKind {
    TS_NUDGE_NONE,
    TS_NUDGE_LEFT,
    TS_NUDGE_RIGHT,
    TS_NUDGE_UP,
    TS_NUDGE_DOWN,
    TS_NUDGE_ACCEPT,
    TS_NUDGE_BACK,
    TS_NUDGE_PAUSE,
    TS_NUDGE_CLEAR,
    TS_NUDGE_POINT, /* the pointer moves */
    TS_NUDGE_PRESS,
    TS_NUDGE_RELEASE,
} TsNudgeKind;

typedef struct TsNudge {
    TsNudgeKind kind;
    char letter; /* whatever the kind, for a menu that takes typing */
    bool repeated;
    TsVec at;
} TsNudge;

typedef struct TsNavigator {
    TsNudge held;
    int device;
    TsControl control;
    double wait; /* seconds until it repeats */
} TsNavigator;

TsNudge ts_navigator_handle(TsNavigator *navigator, const TsKeymap *keymap, const TsSignal *signal);

/* Call once in each frame, with its length. */
TsNudge ts_navigator_repeat(TsNavigator *navigator, double seconds);

#endif
