/* The part of a map's page that changes the map as a whole: the tree of layers, and the actions of
 * the Map and Layer menus. */
#ifndef TS_EDITOR_UI_LAYERS_STRUCTURE_H
#define TS_EDITOR_UI_LAYERS_STRUCTURE_H

#include "editor/ui/common/page.h"

/* The toolbox must last as long as the page. */
void ts_page_add_structure(TsPage *page, TsToolbox *toolbox);

#endif
