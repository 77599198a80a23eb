/* What a device has done, free of SDL. Menus and actions are both fed with these. */
#ifndef TS_GAME_INPUT_SIGNAL_H
#define TS_GAME_INPUT_SIGNAL_H

#include "base/maths.h"
#include "design/controls.h"
#include "sim/commands.h"

/* The keyboard and the mouse are one device, and the controllers follow it. */
enum { TS_KEYBOARD = 0, TS_MOST_DEVICES = 1 + TS_MOST_PLAYERS };

/* From here on a control or an action counts as held. */
enum { TS_HALF_PRESSED = TS_FULLY_PRESSED / 2 };

typedef enum TsSignalKind {
    TS_SIGNAL_CONTROL,
    TS_SIGNAL_POINTER_DOWN, /* a finger, or the left mouse button, which is also a control */
    TS_SIGNAL_POINTER_MOVE,
    TS_SIGNAL_POINTER_UP,
    TS_SIGNAL_PLUGGED,
    TS_SIGNAL_UNPLUGGED,
} TsSignalKind;

typedef struct TsSignal {
    TsSignalKind kind;
    int device;

    TsControl control;
    uint8_t value;          /* up to TS_FULLY_PRESSED */
    bool pressed, released; /* by this very change */
    char letter;            /* the capital, digit or minus that a pressed key stands for, or 0 */

    bool touch;
    int64_t finger;
    TsVec at; /* in pixels of the logical resolution */
} TsSignal;

typedef TS_ARRAY(TsSignal) TsSignals;

/* What each of a project's actions is bound to. */
typedef struct TsKeymap {
    TsBindings first[TS_MOST_ACTIONS];  /* the first player's keys, and everyone's controllers */
    TsBindings second[TS_MOST_ACTIONS]; /* the second player's keys */
} TsKeymap;

#endif
