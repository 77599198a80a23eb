/* Draws the text, bars and icons of a HUD or a screen, in pixels of the logical resolution. One
 * whose value cannot be read is left out, so a second player's bar shows only while two play. */
#ifndef TS_DRAW_HUD_H
#define TS_DRAW_HUD_H

#include "draw/skin.h"
#include "draw/wording.h"
#include "sim/content.h"

/* The one value that is not the world's: the high score. */
#define TS_BEST_SCORE "best"

void ts_draw_widgets(TsDrawList *list, const TsSkin *skin, const TsWidgets *widgets,
                     const TsWording *wording);

/* Where a widget now stands. False while it is left out. */
bool ts_widget_box(const TsSkin *skin, const TsWidget *widget, const TsWording *wording,
                   TsBox *box);

/* Reports the faults of the values that a project's settings name. Those within text are warnings.
 */
bool ts_hud_check(const TsContent *content, TsReport *report);

#endif
