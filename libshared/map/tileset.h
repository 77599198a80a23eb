/* Tilesets, cut from one sheet or collected from many images. A tile is a number, its id; only
 * those that have more to them than a place in a sheet also have a TsTile. */
#ifndef TS_MAP_TILESET_H
#define TS_MAP_TILESET_H

#include "map/layer.h"

typedef struct TsTileFrame {
    TsOrigin origin;
    int32_t tile_id, milliseconds;
} TsTileFrame;

typedef struct TsTile {
    TsOrigin origin;
    int32_t id;
    const char *class_name;
    double probability;
    int32_t terrain[4];  /* old terrains: top left, top right, bottom left, bottom right, or -1 */
    TsImageLink picture; /* in a collection */
    TsRect part;         /* of that picture; empty for all of it */
    TsLayer *shapes;     /* an object layer in the tile's own pixels, or NULL */
    TS_LIST(TsTileFrame) frames;
    TsProperties properties;
} TsTile;

/* A colour of a Wang set, or an old terrain. */
typedef struct TsTerrain {
    TsOrigin origin;
    const char *name, *class_name;
    uint32_t color;
    int32_t tile_id; /* -1 for none */
    double probability;
    TsProperties properties;
} TsTerrain;

typedef TS_LIST(TsTerrain) TsTerrains;

typedef struct TsWangTile {
    TsOrigin origin;
    int32_t tile_id;
    int32_t colors[8]; /* clockwise from the top edge, counted from 1; 0 for none */
} TsWangTile;

typedef enum TsWangType { TS_WANG_MIXED, TS_WANG_CORNER, TS_WANG_EDGE } TsWangType;

typedef struct TsWangSet {
    TsOrigin origin;
    const char *name, *class_name;
    TsWangType type;
    int32_t tile_id;
    TsTerrains colors;
    TsTerrains corner_colors, edge_colors; /* instead of `colors`, before Tiled 1.5 */
    TS_LIST(TsWangTile) tiles;
    TsProperties properties;
} TsWangSet;

typedef enum TsOrientation {
    TS_ORTHOGONAL,
    TS_ISOMETRIC,
    TS_STAGGERED,
    TS_HEXAGONAL,
    TS_OBLIQUE,
} TsOrientation;

/* After the first, they run from the top left to the bottom right as text does. */
typedef enum TsAlignment {
    TS_ALIGN_UNSPECIFIED,
    TS_ALIGN_TOP_LEFT,
    TS_ALIGN_TOP,
    TS_ALIGN_TOP_RIGHT,
    TS_ALIGN_LEFT,
    TS_ALIGN_CENTRE,
    TS_ALIGN_RIGHT,
    TS_ALIGN_BOTTOM_LEFT,
    TS_ALIGN_BOTTOM,
    TS_ALIGN_BOTTOM_RIGHT,
} TsAlignment;

typedef enum TsRenderSize { TS_RENDER_TILE_SIZE, TS_RENDER_GRID_SIZE } TsRenderSize;
typedef enum TsFillMode { TS_FILL_STRETCH, TS_FILL_KEEP_ASPECT } TsFillMode;

typedef struct TsTileOffset {
    TsOrigin origin;
    int32_t x, y;
} TsTileOffset;

/* The grid on which Tiled shows a tile's shapes and terrains. */
typedef struct TsTileGrid {
    TsOrigin origin;
    TsOrientation orientation;
    int32_t width, height;
} TsTileGrid;

/* How a terrain brush may vary the tiles. */
typedef struct TsTileVariations {
    TsOrigin origin;
    bool flip_horizontally, flip_vertically, rotate, prefer_untransformed;
} TsTileVariations;

typedef struct TsEditorSettings {
    TsOrigin origin;
    struct TsChunkSize {
        TsOrigin origin;
        int32_t width, height;
    } chunk;
    struct TsExportSettings {
        TsOrigin origin;
        const char *target, *format;
    } last_export;
} TsEditorSettings;

typedef struct TsTileset {
    TsOrigin origin;
    TsTiledFile *file; /* its own, or that of the map which embeds it */
    const char *version, *tiled_version;
    const char *name, *class_name;
    int32_t tile_width, tile_height, spacing, margin;
    int32_t stored_tile_count, stored_columns; /* the real picture wins over these */
    uint32_t background;
    TsAlignment alignment;
    TsRenderSize render_size;
    TsFillMode fill_mode;
    TsEditorSettings settings;
    TsTileOffset offset;
    TsTileGrid grid;
    TsTileVariations variations;
    TsImageLink sheet; /* names nothing in a collection */
    TsTerrains terrains;
    TS_LIST(TsTile) tiles;
    TS_LIST(TsWangSet) wang_sets;
    TsProperties properties;

    /* Derived by ts_tileset_refresh. */
    bool missing;    /* stands in for an unusable file; each of its tiles is a placeholder */
    int32_t columns; /* 0 in a collection */
    int32_t id_end;  /* one more than the highest id */
    TsVec largest_tile;
    TS_LIST(TsTile) by_id;
} TsTileset;

/* What a gid means. */
typedef struct TsTileRef {
    const TsTileset *tileset; /* NULL for no tile */
    int32_t id;
    uint32_t flips;
} TsTileRef;

typedef struct TsTilePicture {
    const TsImage *image; /* a placeholder when the tile has none */
    TsRect source;
    TsVec size; /* the tile's own pixel space, over which a placeholder is stretched */
} TsTilePicture;

TsTileset *ts_tileset_load(TsAssets *assets, const char *path, TsReport *report);

/* A tileset that is to be saved at `path`, cut from the image at `sheet_path`, or with NULL an
 * empty collection. */
TsTileset *ts_tileset_new(TsAssets *assets, const char *path, const char *sheet_path,
                          int32_t tile_width, int32_t tile_height, TsReport *report);

/* Only for a tileset from one of those two. */
void ts_tileset_free(TsTileset *tileset);

/* Call it after changing the pictures, the cut or the list of tiles. */
void ts_tileset_refresh(TsTileset *tileset, TsReport *report);

/* NULL for a tile with nothing to it. */
TsTile *ts_tileset_tile(const TsTileset *tileset, int32_t id);

bool ts_tileset_has(const TsTileset *tileset, int32_t id);
TsTilePicture ts_tileset_picture(const TsTileset *tileset, int32_t id);

/* The length of one loop of an animation; 0 for NULL or a still tile. */
int64_t ts_tile_duration(const TsTile *tile);

/* The id that a tile shows at a time, looping. */
int32_t ts_tileset_frame(const TsTileset *tileset, int32_t id, int64_t milliseconds);

#endif
