/* Turns what a view sees of a map into drawing commands. The list's transform must start from map
 * pixels, as ts_view_transform does. The map's background colour is the caller's to paint. */
#ifndef TS_DRAW_MAP_H
#define TS_DRAW_MAP_H

#include "draw/list.h"
#include "draw/view.h"
#include "map/geometry.h"

/* Every field may be zero, and the options themselves NULL. */
typedef struct TsMapDrawOptions {
    bool outline_shapes; /* otherwise only tile and text objects are drawn */
    bool (*skip_layer)(const TsLayer *layer, void *context); /* a group goes with its content */
    bool (*skip_object)(const TsObject *object, void *context);
    void (*after_layer)(TsDrawList *list, const TsLayer *layer, void *context); /* even if hidden */
    uint32_t (*change_cell)(const TsLayer *layer, TsCell cell, uint32_t gid, void *context);
    void *context;
} TsMapDrawOptions;

void ts_draw_map(TsDrawList *list, const TsMap *map, const TsView *view,
                 const TsMapDrawOptions *options);

/* One layer, or a group with its content, as it looks within the groups around it. */
void ts_draw_layer(TsDrawList *list, const TsMap *map, const TsLayer *layer, const TsView *view,
                   const TsMapDrawOptions *options);

/* Where a layer's pixel (0, 0) is drawn, in map pixels: its offset and its parallax shift. */
TsVec ts_view_layer_offset(const TsView *view, const TsMap *map, const TsLayer *layer);

/* One tile, not animated. `place` starts from its own pixels; see ts_tileset_picture. */
void ts_draw_tile(TsDrawList *list, const TsTileset *tileset, int32_t id, TsAffine place,
                  uint32_t color);

#endif
