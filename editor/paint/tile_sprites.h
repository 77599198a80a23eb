/* Keeps pictures of tiles as they lie in a cell: flipped, tinted, premultiplied and reduced. */
#ifndef TS_EDITOR_PAINT_TILE_SPRITES_H
#define TS_EDITOR_PAINT_TILE_SPRITES_H

#include "editor/paint/painter.h"
#include "map/map.h"

typedef struct TsTileSprite {
    TsBox box; /* in the map's pixels, for the tile in cell (0, 0) */
    int32_t width, height;
    uint32_t pixels[];
} TsTileSprite;

/* A zeroed one is empty. */
typedef struct TsTileSprites {
    TsPainter *painter;
    TS_ARRAY(TsTileSprite *) all;
    TsIndex index;
    size_t pixel_count;
} TsTileSprites;

/* With at least `scale` pixels to one of the map's, and at least one pixel. It lasts until the
 * sprites are trimmed. */
const TsTileSprite *ts_tile_sprite(TsTileSprites *sprites, const TsMap *map, TsTileRef tile,
                                   uint32_t color, double scale);

/* Drops them all if they have grown many. */
void ts_tile_sprites_trim(TsTileSprites *sprites);
void ts_tile_sprites_free(TsTileSprites *sprites);

#endif
