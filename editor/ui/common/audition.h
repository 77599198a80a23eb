/* Plays sounds in the editor, as the project's settings would have them in the game. The device is
 * opened when the first is wanted, and without one there is silence. */
#ifndef TS_EDITOR_UI_COMMON_AUDITION_H
#define TS_EDITOR_UI_COMMON_AUDITION_H

#include "editor/document/workbench.h"
#include "sim/world.h"

void ts_audition(TsWorkbench *workbench, const char *path, double volume, double pitch);

/* Those that the world's last step asked for. */
void ts_audition_cues(TsWorkbench *workbench, const TsWorld *world);

#endif
