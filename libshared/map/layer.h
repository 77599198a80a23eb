/* Layers and the objects in them. map/map.h makes, attaches and detaches them. */
#ifndef TS_MAP_LAYER_H
#define TS_MAP_LAYER_H

#include "base/maths.h"
#include "map/cells.h"
#include "map/property.h"

typedef struct TsLayer TsLayer;
typedef struct TsTemplate TsTemplate;

typedef enum TsObjectShape {
    TS_OBJECT_RECTANGLE, /* also every tile object: see ts_object_tile */
    TS_OBJECT_ELLIPSE,
    TS_OBJECT_CAPSULE,
    TS_OBJECT_POINT,
    TS_OBJECT_POLYGON,
    TS_OBJECT_POLYLINE,
    TS_OBJECT_TEXT,
} TsObjectShape;

/* May be shared with a template or a copy, so replace the items rather than change them. */
typedef struct TsPoints {
    const TsVec *items;
    size_t count;
} TsPoints;

typedef enum TsTextAlign {
    TS_TEXT_START,
    TS_TEXT_CENTRE,
    TS_TEXT_END,
    TS_TEXT_JUSTIFY, /* only across */
} TsTextAlign;

/* Shared like TsPoints. */
typedef struct TsObjectText {
    TsOrigin origin;
    const char *content, *family;
    int32_t pixel_size;
    uint32_t color;
    TsTextAlign across, down;
    bool wrap, bold, italic, underline, strikeout, kerning;
} TsObjectText;

/* An instance of a template starts with the template's name, class, rotation, opacity, visibility
 * and shape, and only what differs is saved. Its gid, size and properties are its own alone. */
typedef struct TsObject {
    TsOrigin origin;
    TsLayer *layer; /* NULL while detached */
    int32_t id;
    uint32_t gid;                  /* see ts_object_tile */
    const char *name, *class_name; /* see ts_object_class */
    TsVec position;                /* as stored; map/geometry.h knows where that is drawn */
    TsVec size;                    /* see ts_object_size */
    double rotation, opacity;
    bool visible;
    TsObjectShape shape;
    TsPoints points; /* of a polygon or polyline, from `position` */
    const TsObjectText *text;
    const char *template_source;
    const TsTemplate *from_template; /* NULL also when the template is missing */
    TsProperties properties;
} TsObject;

/* A reference to a picture. */
typedef struct TsImageLink {
    TsOrigin origin;
    const char *source;
    uint32_t color_key;            /* 0 for none */
    int32_t width, height;         /* as stored */
    const char *format, *encoding; /* of an embedded picture */
    const char *embedded;          /* its bytes, as text */
    const TsImage *image;          /* NULL when the link names nothing */
} TsImageLink;

typedef enum TsLayerKind {
    TS_LAYER_TILES,
    TS_LAYER_OBJECTS,
    TS_LAYER_IMAGE,
    TS_LAYER_GROUP,
} TsLayerKind;

typedef enum TsBlendMode {
    TS_BLEND_NORMAL,
    TS_BLEND_ADD,
    TS_BLEND_MULTIPLY,
    TS_BLEND_SCREEN,
    TS_BLEND_OVERLAY,
    TS_BLEND_DARKEN,
    TS_BLEND_LIGHTEN,
    TS_BLEND_COLOR_DODGE,
    TS_BLEND_COLOR_BURN,
    TS_BLEND_HARD_LIGHT,
    TS_BLEND_SOFT_LIGHT,
    TS_BLEND_DIFFERENCE,
    TS_BLEND_EXCLUSION,
} TsBlendMode;

typedef enum TsCellEncoding {
    TS_CELLS_CSV,
    TS_CELLS_XML,
    TS_CELLS_BASE64,
    TS_CELLS_ZLIB,
    TS_CELLS_GZIP,
    TS_CELLS_ZSTD,
} TsCellEncoding;

typedef enum TsDrawOrder { TS_ORDER_TOP_DOWN, TS_ORDER_INDEX } TsDrawOrder;

typedef TS_LIST(TsLayer) TsLayers;

struct TsLayer {
    TsOrigin origin;
    TsLayerKind kind;
    TsLayer *parent; /* NULL while detached. At the top it is the map's `root` */
    size_t place;    /* private: its index when it was read, to make walks quick */
    int32_t id;
    const char *name, *class_name;
    bool visible, locked;
    double opacity;
    uint32_t tint;
    TsBlendMode blend;
    TsVec offset, parallax;
    TsCell old_offset; /* the `x` and `y` of old files */
    TsProperties properties;

    /* Tiles. On a finite map, only the cells within the width and height are saved. */
    int32_t width, height;
    TsCellEncoding encoding;
    TsCells cells;
    struct TsCellData *stored; /* the writer's */

    /* Objects */
    TS_LIST(TsObject) objects;
    TsDrawOrder draw_order;
    uint32_t color; /* of outlines; 0 for none */

    /* Image */
    TsImageLink picture;
    bool repeat_x, repeat_y;

    /* Group */
    TsLayers layers; /* the bottom one first */
};

/* A layer's settings combined with those of the groups around it. */
typedef struct TsLayerLook {
    bool visible, locked;
    double opacity;
    uint32_t tint;
    TsVec parallax;
} TsLayerLook;

TsLayerLook ts_layer_look(const TsLayer *layer);

/* Whether it is a tile layer that passes in front of the players. That goes by the first word of
 * its name, so that "Over 2" is and "Overworld" is not. */
bool ts_layer_is_overhead(const TsLayer *layer);

/* Walks all that is inside `group` in drawing order, each group before its content. Start with
 * NULL; ends with NULL. */
TsLayer *ts_layer_next(const TsLayer *group, const TsLayer *layer);

#endif
