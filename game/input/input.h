/* Turns signals into each step's commands, through the players' bindings. Every press and release
 * is kept until a step has seen it, however short it was.
 *
 * A lone player has every device. Of several, the first has the keyboard and mouse, but for the
 * second player's keys. Controllers go to the players in the order of plugging in, and where they
 * are too few, to the last players. */
#ifndef TS_GAME_INPUT_INPUT_H
#define TS_GAME_INPUT_INPUT_H

#include "game/input/sequences.h"
#include "game/input/touch.h"

typedef struct TsSeat {
    uint8_t levels[TS_MOST_ACTIONS];
    uint8_t last_held[TS_MOST_ACTIONS];      /* the level that a tap is given */
    uint8_t unseen_changes[TS_MOST_ACTIONS]; /* presses and releases, which alternate */
    bool seen_down[TS_MOST_ACTIONS];         /* by the last step */
    TsSequences sequences;
} TsSeat;

/* Why a control that is held does not do all that it is bound to. It lasts until the release. */
typedef enum TsClaim { TS_UNCLAIMED, TS_CLAIMED_BY_CHORD, TS_CLAIMED_BY_MENU } TsClaim;

typedef enum TsManner { TS_BY_KEYBOARD, TS_BY_CONTROLLER, TS_BY_TOUCH } TsManner;

typedef struct TsInput {
    const TsProject *project;
    const TsKeymap *keymap;
    int players;
    TsManner manner; /* of what was last done */

    uint8_t values[TS_MOST_DEVICES][TS_CONTROL_COUNT];
    uint8_t claims[TS_MOST_DEVICES][TS_CONTROL_COUNT];
    int pad_places; /* that have been used; one stays its player's while it is unplugged */
    TsSeat seats[TS_MOST_PLAYERS];

    TsTouch touch;
    TsVec touch_aim; /* the aiming stick's last lean */
    TsVec mouse;
    bool mouse_aims;
} TsInput;

/* The project and the keymap must outlive it. */
void ts_input_init(TsInput *input, const TsProject *project, const TsKeymap *keymap);

void ts_input_set_players(TsInput *input, int players);

/* Give it every signal. A press that a menu has `taken` does nothing but steer until it is
 * released. True when the signal presses the pause action. */
bool ts_input_handle(TsInput *input, const TsSignal *signal, bool taken);

/* For the next step. The mouse aims from `origin`, where the first player is on the screen. */
TsCommands ts_input_take(TsInput *input, TsVec origin);

/* Forgets the taps made while no steps were taken. What is held stays held. */
void ts_input_settle(TsInput *input);

/* For when a menu opens: whatever is held counts as taken by it. */
void ts_input_yield(TsInput *input);

#endif
