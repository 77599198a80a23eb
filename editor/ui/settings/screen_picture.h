/* The HUD, a screen or the theme at the game's resolution, with sample values. A click on a widget
 * activates "settings.show" with its key, and a drag moves it. */
#ifndef TS_EDITOR_UI_SETTINGS_SCREEN_PICTURE_H
#define TS_EDITOR_UI_SETTINGS_SCREEN_PICTURE_H

#include "editor/ui/common/widgets.h"

GtkWidget *ts_screen_picture_new(TsWorkbench *workbench, TsDesignDocument *document);

/* `key` is that of an item of the settings, or NULL. Call it again after any change. */
void ts_screen_picture_show(GtkWidget *picture, const char *key);

#endif
