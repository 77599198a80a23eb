/* A breakpoint takes the keyboard from one who is playing, and whose keys must not edit. */
#ifndef TS_EDITOR_UI_PLAY_STRAY_KEYS_H
#define TS_EDITOR_UI_PLAY_STRAY_KEYS_H

#include <gtk/gtk.h>

/* Call it once for a window. */
void ts_stray_keys_watch(GtkWindow *window);

/* The window drops keys until they rest, or until a click, a function key or one with Ctrl. */
void ts_stray_keys_expect(GtkWindow *window);

#endif
