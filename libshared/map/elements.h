/* The tables of Tiled's elements. See map/schema.h. */
#ifndef TS_MAP_ELEMENTS_H
#define TS_MAP_ELEMENTS_H

#include <stddef.h>

#include "map/schema.h"

/* What new files claim to be. */
#define TS_FORMAT_VERSION "1.10"

/* The start of a table's row. The designated fields of TsMember may follow. */
#define TS_MEMBER(name, type, Struct, field) name, TS_MEMBER_##type, offsetof(Struct, field)
#define TS_MEMBERS(table) .members = (table), .count = TS_COUNT(table)

#define TS_TAG_MEMBER                                                                              \
    {                                                                                              \
        "type", TS_MEMBER_TAG, 0, TS_JSON_ONLY | TS_JSON_ALWAYS                                    \
    }
#define TS_PROPERTIES_MEMBER(Struct)                                                               \
    {                                                                                              \
        TS_MEMBER("properties", PART, Struct, properties), .element = &TS_PROPERTIES_ELEMENT       \
    }

/* XML has an element for a picture, where JSON has keys among its owner's. */
#define TS_PICTURE_MEMBERS(Struct, link, source_flags)                                             \
    {TS_MEMBER("image", PART, Struct, link), TS_XML_ONLY, .element = &TS_IMAGE_ELEMENT},           \
        {"image", TS_MEMBER_PATH, TS_PICTURE_FIELD(Struct, link, source),                          \
         TS_JSON_ONLY | (source_flags)},                                                           \
        {"imagewidth", TS_MEMBER_INT, TS_PICTURE_FIELD(Struct, link, width), TS_JSON_ONLY},        \
        {"imageheight", TS_MEMBER_INT, TS_PICTURE_FIELD(Struct, link, height), TS_JSON_ONLY},      \
    {                                                                                              \
        "transparentcolor", TS_MEMBER_COLOR, TS_PICTURE_FIELD(Struct, link, color_key),            \
            TS_JSON_ONLY                                                                           \
    }
#define TS_PICTURE_FIELD(Struct, link, field)                                                      \
    (offsetof(Struct, link) + offsetof(TsImageLink, field))

extern const char *const TS_ORIENTATION_WORDS[];

extern const TsElement TS_PROPERTY_ELEMENT, TS_PROPERTIES_ELEMENT, TS_LIST_ITEM_ELEMENT;
extern const TsElement TS_IMAGE_ELEMENT, TS_SETTINGS_ELEMENT;
extern const TsElement TS_OBJECT_ELEMENT, TS_OBJECT_LAYER_ELEMENT, TS_LAYER_ELEMENT;
extern const TsElement TS_TILESET_ELEMENT, TS_TILESET_LINK_ELEMENT, TS_TILE_ELEMENT;
extern const TsElement TS_FRAME_ELEMENT, TS_WANG_SET_ELEMENT, TS_WANG_COLOR_ELEMENT,
    TS_WANG_TILE_ELEMENT;
extern const TsElement TS_MAP_ELEMENT, TS_TEMPLATE_ELEMENT, TS_WORLD_ELEMENT, TS_PROJECT_ELEMENT;

const TsElement *ts_root_element(TsTiledKind kind);

#endif
