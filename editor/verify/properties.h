/* Warns of properties of a map and its objects that were probably meant for the game, and that it
 * ignores: `locked` for `variable.locked`, or `music` for `music.source`. */
#ifndef TS_EDITOR_VERIFY_PROPERTIES_H
#define TS_EDITOR_VERIFY_PROPERTIES_H

#include "sim/content.h"

/* For content that has a map. */
void ts_check_properties(const TsContent *content, TsReport *report);

#endif
