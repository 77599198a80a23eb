/* A Tiled map. map/file.h says how it is edited and saved, and map/geometry.h where its parts lie.
 *
 *     for (TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) { ... } */
#ifndef TS_MAP_MAP_H
#define TS_MAP_MAP_H

#include "map/tileset.h"

/* A tileset's place among the gids. Saving never renumbers. */
typedef struct TsTilesetLink {
    TsTileset embedded; /* use `tileset`, which may point here; only its origin is always set */
    uint32_t first_gid;
    const char *source; /* "" when embedded */
    TsTileset *tileset; /* never NULL */
} TsTilesetLink;

typedef TS_LIST(TsTilesetLink) TsTilesetLinks;

struct TsTemplate {
    TsOrigin origin;
    TsTiledFile *file;
    TsTilesetLink *link; /* what the object's gid refers to, or NULL */
    TsObject *object;
};

typedef enum TsRenderOrder { TS_RIGHT_DOWN, TS_RIGHT_UP, TS_LEFT_DOWN, TS_LEFT_UP } TsRenderOrder;
typedef enum TsStaggerAxis { TS_STAGGER_Y, TS_STAGGER_X } TsStaggerAxis;
typedef enum TsStaggerIndex { TS_STAGGER_ODD, TS_STAGGER_EVEN } TsStaggerIndex;

typedef struct TsMap {
    TsOrigin origin;
    TsTiledFile *file;
    const char *version, *tiled_version, *class_name;
    TsOrientation orientation;
    TsRenderOrder render_order;
    int32_t compression_level;
    int32_t width, height, tile_width, tile_height;
    bool infinite;
    int32_t hex_side;
    TsStaggerAxis stagger_axis;
    TsStaggerIndex stagger_index;
    TsCell skew; /* of an oblique map: the pixels by which each row, and each column, is shifted */
    TsVec parallax_origin;
    uint32_t background;                   /* 0 for none */
    int32_t next_layer_id, next_object_id; /* an undo step puts back the earlier values */
    TsEditorSettings settings;
    TsProperties properties;
    TsTilesetLinks tilesets;
    TsLayer root; /* a group that is not saved, whose `layers` are the map's */

    /* The rest is private to this folder. */
    int32_t last_loaded_layer_id, last_loaded_object_id;
    bool loaded_infinite;
} TsMap;

/* Layers and objects whose ids are absent or repeated get unique ones, which are not saved. */
TsMap *ts_map_load(TsAssets *assets, const char *path, TsReport *report);

/* An orthogonal map without layers. `path` need not be where it is saved in the end. */
TsMap *ts_map_new(TsAssets *assets, const char *path, int32_t width, int32_t height,
                  int32_t tile_width, int32_t tile_height);
void ts_map_free(TsMap *map);

/* New parts are detached, and take the next id. A tile layer has the map's size and the encoding of
 * the other layers. */
TsLayer *ts_layer_new(TsMap *map, TsLayerKind kind, const char *name);
TsObject *ts_object_new(TsMap *map);

/* A deep copy of an object of the same map. */
TsObject *ts_object_copy(TsMap *map, const TsObject *object);

/* Detaching returns the index at which inserting undoes it. */
void ts_layer_insert(TsMap *map, TsLayer *group, size_t index, TsLayer *layer);
size_t ts_layer_detach(TsLayer *layer);
void ts_object_insert(TsMap *map, TsLayer *layer, size_t index, TsObject *object);
size_t ts_object_detach(TsObject *object);

/* NULL when no such part is attached. Finding an object takes constant time. */
TsLayer *ts_map_layer(const TsMap *map, int32_t id);
TsObject *ts_map_object(const TsMap *map, int32_t id);

/* The lowest first gid for a new link, above all that are in use. */
uint32_t ts_map_free_gid(const TsMap *map);

/* Loads a tileset file, and gives a detached link whose gids follow all that are in use. Put it
 * last in `tilesets` with ts_list_insert. NULL when the file is unusable. */
TsTilesetLink *ts_tileset_link_new(TsMap *map, const char *path, TsReport *report);

/* Sets the encoding of every tile layer. */
void ts_map_set_encoding(TsMap *map, TsCellEncoding encoding);

/* The link with the highest first gid that is not above `gid`, or NULL. */
TsTilesetLink *ts_map_link_of(const TsMap *map, uint32_t gid);
TsTileRef ts_map_tile(const TsMap *map, uint32_t gid);

/* The functions below follow inheritance. For a tile's shapes, `map` is NULL. */

/* Its own tile, or else its template's. */
TsTileRef ts_object_tile(const TsMap *map, const TsObject *object);

/* Its own size, or else its template's, or else its tile's. */
TsVec ts_object_size(const TsMap *map, const TsObject *object);

/* Its own class or its template's, or else its tile's, or else "". */
const char *ts_object_class(const TsMap *map, const TsObject *object);

/* `object 12 "gate"`, for messages, to free(). */
char *ts_object_title(const TsObject *object);

/* Its own properties, its template's, its tile's, then the defaults of its class. */
TsPropertyScope ts_object_scope(const TsMap *map, const TsObject *object);

/* Empty for no tile. */
TsPropertyScope ts_tile_scope(TsTileRef tile);

#endif
