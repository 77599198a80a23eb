/* What the tools draw their previews with. The list's transform starts from map pixels. */
#ifndef TS_EDITOR_TOOLS_PREVIEW_H
#define TS_EDITOR_TOOLS_PREVIEW_H

#include "editor/tools/toolbox.h"

#define TS_PREVIEW_LINE 0xff3584e4U
#define TS_PREVIEW_FILL 0x403584e4U
#define TS_PREVIEW_TILE 0xc8ffffffU
#define TS_PREVIEW_LOSS 0xffe01b24U

/* More tiles in view than this are previewed by their outline alone. */
enum { TS_MOST_GHOSTS = 2048 };

/* The cells of a layer that are in view. */
TsRect ts_preview_cells(const TsMap *map, const TsLayer *layer, TsBox seen);

/* Tints the cells, unless the colour is to be only the outline's. */
void ts_preview_area(TsDrawList *list, const TsMap *map, const TsLayer *layer, const TsArea *area,
                     TsBox seen, uint32_t color, bool tinted);

/* With a light line within a dark one, which shows on any ground. */
void ts_preview_selection(TsDrawList *list, const TsMap *map, const TsLayer *layer,
                          const TsArea *area, TsBox seen);

/* Ghosts of TsCellEdits whose gids are those of `source`, and their outline. */
void ts_preview_edits(TsDrawList *list, const TsMap *map, const TsMap *source, const TsLayer *layer,
                      const GArray *edits, TsBox seen);

/* Lines in the accent colour, which show on any ground. */
void ts_preview_lines(TsDrawList *list, const TsVec *points, size_t count, bool closed);
void ts_preview_box(TsDrawList *list, TsBox box);
void ts_preview_arrow(TsDrawList *list, TsVec from, TsVec to, uint32_t color);
void ts_preview_object(TsDrawList *list, const TsMap *map, const TsIndexed *entry);

/* A mark of a fixed size on the screen. */
void ts_preview_handle(TsDrawList *list, TsVec at, bool round, bool chosen);

/* The target's pixels to one of the map. */
static inline double ts_preview_scale(const TsDrawList *list)
{
    return ts_vec_length(list->transform.x);
}

#endif
