/* Tells which key or button a designer presses, in order to bind it. */
#ifndef TS_EDITOR_DOCUMENT_SETTINGS_CONTROLS_H
#define TS_EDITOR_DOCUMENT_SETTINGS_CONTROLS_H

#include "design/controls.h"

/* The key at a hardware code of X11 or Wayland, or 0. */
TsControl ts_control_of_keycode(unsigned code);

/* `bindings` with one more, to free(). NULL when they have it already, or no room for it. */
char *ts_bindings_with(const char *bindings, const TsBinding *binding);

#endif
