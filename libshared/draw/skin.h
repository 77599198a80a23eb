/* A project's theme, with its fonts and pictures loaded: what menus, dialogue and the HUD are drawn
 * with. All lengths are pixels of the logical resolution. */
#ifndef TS_DRAW_SKIN_H
#define TS_DRAW_SKIN_H

#include "asset/assets.h"
#include "design/project.h"
#include "draw/text.h"

typedef struct TsSkin {
    const TsProject *project;
    const TsTheme *theme;
    TsAssets *assets;
    TsFont *font, *heading_font; /* NULL only when even the standard font is unusable */
    double size, heading_size;
    TsVec screen;
    TsTable images; /* by path */
} TsSkin;

/* The project and the assets must outlive the skin. An unusable picture or font is reported once,
 * against the line that names it, and the placeholder or the standard font stands in. */
void ts_skin_init(TsSkin *skin, const TsProject *project, TsAssets *assets, TsReport *report);
void ts_skin_free(TsSkin *skin);

/* Writes in a language's own font, or with NULL in the theme's. */
void ts_skin_use_font(TsSkin *skin, const char *path, TsReport *report);

/* A picture that the project's settings name. NULL for NULL. */
const TsImage *ts_skin_image(const TsSkin *skin, const char *path);

/* The theme's text, for a panel. Text that stands on the game also needs the theme's outline. */
TsTextStyle ts_skin_text(const TsSkin *skin, uint32_t color);
double ts_skin_line_height(const TsSkin *skin);

/* The room to leave between a panel's edge and what it holds. */
double ts_skin_padding(const TsSkin *skin);
void ts_draw_panel(TsDrawList *list, const TsSkin *skin, TsBox box);

/* Where something of that size stands on the screen. */
TsBox ts_skin_place(const TsSkin *skin, TsAnchorage place, TsVec size);

/* Text aligned as the style says, within a box. */
void ts_draw_text_in(TsDrawList *list, const char *text, TsTextStyle style, TsBox box);

#endif
