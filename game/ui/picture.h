/* What the flow shows, as two draw lists whose transforms start from the logical resolution: the
 * scenery, which is in the game's own pixels, and the interface over it. They may be one list. */
#ifndef TS_GAME_UI_PICTURE_H
#define TS_GAME_UI_PICTURE_H

#include "game/flow.h"

/* The camera's view of the world, for a list of that scale. */
TsView ts_flow_view(const TsFlow *flow, double scale);

void ts_draw_scenery(TsDrawList *list, const TsFlow *flow);
void ts_draw_interface(TsDrawList *list, const TsFlow *flow);

/* The world as it is after its last step, with the HUD and all of any dialogue, and no menus. */
void ts_draw_still(TsDrawList *list, TsFlow *flow);

#endif
