/* What a tile of the prefab palette does: a click takes its prefab or template in hand, a drag
 * carries it onto the canvas, and a prefab has a menu. */
#ifndef TS_EDITOR_UI_MAP_PREFAB_GESTURES_H
#define TS_EDITOR_UI_MAP_PREFAB_GESTURES_H

#include "editor/ui/map/canvas.h"

/* `name` is a prefab's, or a template's full path. */
void ts_add_prefab_gestures(GtkWidget *button, TsCanvas *canvas, const char *name);

#endif
