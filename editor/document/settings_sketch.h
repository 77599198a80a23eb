/* A picture of the HUD, a screen or the theme, with the values that the game starts with, or else
 * samples. The widgets are drawn as the
 * game draws them; a screen's menu is a likeness. Make another after any change. */
#ifndef TS_EDITOR_DOCUMENT_SETTINGS_SKETCH_H
#define TS_EDITOR_DOCUMENT_SETTINGS_SKETCH_H

#include "draw/hud.h"
#include "editor/document/settings_outline.h"
#include "sim/world.h"

typedef struct TsSketch {
    TsSkin skin;
    TsVec shift; /* may be set: how far the chosen widget has been dragged */
    TsSettingsOutline *outline;
    const TsSettingsItem *chosen;
    const TsSettingsItem *holder; /* of the widgets */
    const TsScreen *screen;       /* NULL for the game itself */
    const TsWidgets *widgets;
    bool *is_shown; /* for each of those */
    TsWorld *start; /* NULL when the game cannot start */
} TsSketch;

/* `key` is that of an item whose topic has a picture. */
TsSketch *ts_sketch_new(TsWorkbench *workbench, TsDesignDocument *document, const char *key);
void ts_sketch_free(TsSketch *sketch);

void ts_sketch_draw(const TsSketch *sketch, TsDrawList *list);

/* False when the item is no widget, or shows nothing. */
bool ts_sketch_chosen_box(const TsSketch *sketch, TsBox *box);

/* The key of the widget on top at a point, or NULL. */
const char *ts_sketch_pick(const TsSketch *sketch, TsVec at, double slack);

/* Moves the chosen widget by the shift, as one undo step. It takes the anchor of the part of the
 * screen in which it then lies. */
void ts_sketch_apply_shift(TsSketch *sketch);

#endif
