/* What players call their keys and buttons. A key is named by what is printed on it. */
#ifndef TS_GAME_INPUT_LABELS_H
#define TS_GAME_INPUT_LABELS_H

#include "draw/wording.h"
#include "game/input/input.h"

void ts_binding_label(const TsBinding *binding, const TsWording *wording, TsBuffer *out);

/* An action's own name, translated. */
const char *ts_action_label(const TsAction *action, const TsWording *wording);

/* Appends what presses the action on the device that was last used. False for an unknown action. */
bool ts_control_label(const TsInput *input, const char *action, const TsWording *wording,
                      TsBuffer *out);

#endif
