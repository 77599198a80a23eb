/* The edits of a tileset, which `document` holds: its own, or a map that embeds it. Each is an undo
 * step of its own, unless a step is open already. */
#ifndef TS_EDITOR_DOCUMENT_TILESET_EDITS_H
#define TS_EDITOR_DOCUMENT_TILESET_EDITS_H

#include "editor/document/part_edits.h"

enum { TS_WANG_PLACES = 8, TS_MOST_TERRAINS = 254 };

/* The tile of that id, which is added if the tileset had nothing to say of it. */
TsTile *ts_edits_tile(TsEdits *edits, TsTileset *tileset, int32_t id);

/* Stores the size of the sheet and the number of tiles, as they are now. It must come last. */
void ts_edits_count_tiles(TsEdits *edits, TsTileset *tileset);

/* For a collection. An image that is unusable is reported and left out. */
void ts_edit_add_images(TsDocument *document, TsTileset *tileset, const char *const *paths,
                        TsReport *report);
void ts_edit_remove_tile(TsDocument *document, TsTileset *tileset, int32_t id);

/* Shapes */

/* A rectangle without a size, to be filled in and added. */
TsObject ts_blank_shape(void);

/* Adds a copy of a shape, which may be one of the same tileset's. Its points are copied too. */
TsObject *ts_edit_add_shape(TsDocument *document, TsTileset *tileset, int32_t id,
                            const TsObject *model);

/* Takes the position, the size and a copy of the points of `values`. */
void ts_edit_shape(TsDocument *document, TsTileset *tileset, TsObject *shape,
                   const TsObject *values);
void ts_edit_remove_shape(TsDocument *document, TsTileset *tileset, int32_t id, TsObject *shape);
void ts_edit_clear_shapes(TsDocument *document, TsTileset *tileset, int32_t id);

/* Replaces the tile's shapes by the box or the convex outline of its pixels that are not clear. */
void ts_edit_trace_shape(TsDocument *document, TsTileset *tileset, int32_t id, bool as_box);

/* Animations */

/* Only the ids and the durations of `frames` count. */
void ts_edit_frames(TsDocument *document, TsTileset *tileset, int32_t id, const TsTileFrame *frames,
                    size_t count);

/* Terrains */

/* The new set has one terrain. */
TsWangSet *ts_edit_add_wang_set(TsDocument *document, TsTileset *tileset, TsWangType type);
void ts_edit_remove_wang_set(TsDocument *document, TsTileset *tileset, TsWangSet *set);

/* Terrains are counted from 1, as a TsWangTile does. */
void ts_edit_add_terrain(TsDocument *document, TsTileset *tileset, TsWangSet *set);
void ts_edit_remove_terrain(TsDocument *document, TsTileset *tileset, TsWangSet *set,
                            int32_t terrain);

/* NULL for a tile that has no terrain of the set. */
TsWangTile *ts_wang_set_tile(const TsWangSet *set, int32_t id);

/* Whether a set of that type uses a place, of those clockwise from the top edge. */
bool ts_wang_type_has_place(TsWangType type, int place);

/* `places` has a bit for each. Terrain 0 clears them. */
void ts_edit_mark_terrain(TsDocument *document, TsTileset *tileset, TsWangSet *set, int32_t id,
                          unsigned places, int32_t terrain);

#endif
