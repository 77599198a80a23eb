/* Tiled's object templates. Problems go to the workbench's messages. */
#ifndef TS_EDITOR_TOOLS_TEMPLATES_H
#define TS_EDITOR_TOOLS_TEMPLATES_H

#include "editor/tools/toolbox.h"

/* The sorted paths of those in the project, or without one beside the map and in its folder
 * `templates`; and of any that the map uses. */
GPtrArray *ts_templates_on_offer(const TsToolbox *box);

/* A detached instance. False when the file is unusable. */
bool ts_template_instance(const TsToolbox *box, const char *path, TsObject *instance);

/* Writes the one selected object to a file, and makes it an instance of that. */
bool ts_selection_save_as_template(TsToolbox *box, const char *path);

/* The selected instances keep all that they have, as their own. */
void ts_selection_detach(TsToolbox *box);

#endif
