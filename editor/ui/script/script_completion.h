/* Offers the game's functions, and within quotes its variables and prefabs, as a script is typed.
 */
#ifndef TS_EDITOR_UI_SCRIPT_SCRIPT_COMPLETION_H
#define TS_EDITOR_UI_SCRIPT_SCRIPT_COMPLETION_H

#include <gtksourceview/gtksource.h>

#include "editor/document/workbench.h"

void ts_add_script_completion(GtkSourceView *view, TsWorkbench *workbench);

#endif
