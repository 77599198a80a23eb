/* Properties, objects, layers, maps and templates. */
#include "map/elements.h"

#include "map/cell_data.h"
#include "map/loader.h"
#include "map/writer.h"

_Static_assert(sizeof(TsOrientation) == sizeof(int32_t), "the tables take enums for 32 bits");

/* clang-format off */

/* Properties */

static bool is_list(const void *part)
{
    return ((const TsProperty *)part)->type == TS_PROPERTY_LIST;
}

static bool is_not_list(const void *part)
{
    return !is_list(part);
}

static bool is_simple(const void *part)
{
    return ((const TsProperty *)part)->type < TS_PROPERTY_CLASS;
}

static const char *const PROPERTY_TYPES[] = {
    "string", "int", "float", "bool", "color", "file", "object", "class", "list", NULL,
};

static const TsMember PROPERTY[] = {
    {TS_MEMBER("name", TEXT, TsProperty, name), TS_ALWAYS},
    {TS_MEMBER("type", WORD, TsProperty, type), TS_JSON_ALWAYS, .words = PROPERTY_TYPES},
    {TS_MEMBER("propertytype", TEXT, TsProperty, custom_type), .alias = "propertyType"},
    {TS_MEMBER("properties", PART, TsProperty, members), TS_XML_ONLY,
     .element = &TS_PROPERTIES_ELEMENT, .when = is_not_list},
    {TS_MEMBER("item", LIST, TsProperty, members), TS_XML_ONLY,
     .element = &TS_LIST_ITEM_ELEMENT, .when = is_list},
    {TS_MEMBER("value", PROPERTY_VALUE, TsProperty, value), TS_ALWAYS, .when = is_simple},
};

static const TsMember PROPERTIES[] = {
    {"property", TS_MEMBER_LIST, .element = &TS_PROPERTY_ELEMENT},
};

const TsElement TS_PROPERTY_ELEMENT = {
    "property", .size = sizeof(TsProperty), TS_MEMBERS(PROPERTY), .finish = ts_finish_property,
};

/* An item is a property without a name. */
const TsElement TS_LIST_ITEM_ELEMENT = {
    "item", .size = sizeof(TsProperty), PROPERTY + 1, TS_COUNT(PROPERTY) - 1,
    .finish = ts_finish_property,
};

const TsElement TS_PROPERTIES_ELEMENT = {"properties", TS_MEMBERS(PROPERTIES)};

/* Objects */

static const char *const ACROSS[] = {"left", "center", "right", "justify", NULL};
static const char *const DOWN[] = {"top", "center", "bottom", NULL};

static const TsMember TEXT[] = {
    {TS_MEMBER("fontfamily", TEXT, TsObjectText, family), .text = "sans-serif"},
    {TS_MEMBER("pixelsize", INT, TsObjectText, pixel_size), .fallback = 16},
    {TS_MEMBER("wrap", BOOL, TsObjectText, wrap)},
    {TS_MEMBER("color", COLOR, TsObjectText, color), .fallback = 0xff000000},
    {TS_MEMBER("bold", BOOL, TsObjectText, bold)},
    {TS_MEMBER("italic", BOOL, TsObjectText, italic)},
    {TS_MEMBER("underline", BOOL, TsObjectText, underline)},
    {TS_MEMBER("strikeout", BOOL, TsObjectText, strikeout)},
    {TS_MEMBER("kerning", BOOL, TsObjectText, kerning), .fallback = true},
    {TS_MEMBER("halign", WORD, TsObjectText, across), .words = ACROSS},
    {TS_MEMBER("valign", WORD, TsObjectText, down), .words = DOWN},
    {TS_MEMBER("text", TEXT, TsObjectText, content), TS_CONTENT | TS_JSON_ALWAYS},
};

static const TsMember POINTS[] = {
    {TS_MEMBER("points", POINTS, TsObject, points), TS_ALWAYS},
};

static const TsElement ELLIPSE_ELEMENT = {"ellipse"};
static const TsElement CAPSULE_ELEMENT = {"capsule"};
static const TsElement POINT_ELEMENT = {"point"};
static const TsElement POLYGON_ELEMENT = {"polygon", TS_MEMBERS(POINTS)};
static const TsElement POLYLINE_ELEMENT = {"polyline", TS_MEMBERS(POINTS)};
static const TsElement TEXT_ELEMENT = {"text", .size = sizeof(TsObjectText), TS_MEMBERS(TEXT)};

static bool is_placed(const void *part)
{
    return ((const TsObject *)part)->layer != NULL;
}

static bool is_no_instance(const void *part)
{
    return !*((const TsObject *)part)->template_source;
}

#define INHERITED_ALWAYS TS_INHERITED | TS_JSON_ALWAYS, .when = is_no_instance
#define SHAPE(name, KIND) \
    {name, TS_MEMBER_SHAPE, 0, TS_INHERITED, TS_OBJECT_##KIND, .element = &KIND##_ELEMENT}

static const TsMember OBJECT[] = {
    {TS_MEMBER("id", INT, TsObject, id), TS_QUIET},
    {TS_MEMBER("template", PATH, TsObject, template_source)},
    {TS_MEMBER("name", TEXT, TsObject, name), INHERITED_ALWAYS},
    {TS_MEMBER("type", TEXT, TsObject, class_name), INHERITED_ALWAYS, .alias = "class"},
    {TS_MEMBER("gid", GID, TsObject, gid)},
    {TS_MEMBER("x", NUMBER, TsObject, position.x), TS_ALWAYS, .when = is_placed},
    {TS_MEMBER("y", NUMBER, TsObject, position.y), TS_ALWAYS, .when = is_placed},
    {TS_MEMBER("width", NUMBER, TsObject, size.x), TS_JSON_ALWAYS, .when = is_no_instance},
    {TS_MEMBER("height", NUMBER, TsObject, size.y), TS_JSON_ALWAYS, .when = is_no_instance},
    {TS_MEMBER("rotation", NUMBER, TsObject, rotation), INHERITED_ALWAYS},
    {TS_MEMBER("opacity", NUMBER, TsObject, opacity), TS_INHERITED, .fallback = 1},
    {TS_MEMBER("visible", BOOL, TsObject, visible), INHERITED_ALWAYS, .fallback = true},
    TS_PROPERTIES_MEMBER(TsObject),
    SHAPE("ellipse", ELLIPSE),
    SHAPE("capsule", CAPSULE),
    SHAPE("point", POINT),
    SHAPE("polygon", POLYGON),
    SHAPE("polyline", POLYLINE),
    {TS_MEMBER("text", SHAPE, TsObject, text), TS_INHERITED | TS_POINTER, TS_OBJECT_TEXT,
     .element = &TEXT_ELEMENT},
};

const TsElement TS_OBJECT_ELEMENT = {
    "object", .size = sizeof(TsObject), TS_MEMBERS(OBJECT), .finish = ts_finish_object,
};

/* The cells of a tile layer */

static const char *const NOTATIONS[] = {"", "csv", "base64", NULL};
static const char *const PACKINGS[] = {"", "zlib", "gzip", "zstd", NULL};

static const TsMember CHUNK[] = {
    {TS_MEMBER("x", INT, TsCellBlock, rect.x), TS_ALWAYS},
    {TS_MEMBER("y", INT, TsCellBlock, rect.y), TS_ALWAYS},
    {TS_MEMBER("width", INT, TsCellBlock, rect.width), TS_ALWAYS | TS_NOT_NEGATIVE},
    {TS_MEMBER("height", INT, TsCellBlock, rect.height), TS_ALWAYS | TS_NOT_NEGATIVE},
    {"data", TS_MEMBER_CELLS, 0, TS_CONTENT},
};

static const TsElement CHUNK_ELEMENT = {"chunk", .size = sizeof(TsCellBlock), TS_MEMBERS(CHUNK)};

static bool is_base64(const void *part)
{
    return ((const TsCellData *)part)->notation == TS_NOTATION_BASE64;
}

static bool is_whole(const void *part)
{
    return !((const TsCellData *)part)->chunked;
}

static bool is_chunked(const void *part)
{
    return !is_whole(part);
}

/* JSON has these among the keys of the layer. */
static const TsMember DATA[] = {
    {TS_MEMBER("encoding", WORD, TsCellData, notation), TS_XML_ONLY | TS_ESSENTIAL,
     .words = NOTATIONS},
    {TS_MEMBER("encoding", WORD, TsCellData, notation), TS_JSON_ONLY | TS_ESSENTIAL,
     TS_NOTATION_CSV, .words = NOTATIONS},
    {TS_MEMBER("compression", WORD, TsCellData, packing), TS_JSON_ALWAYS | TS_ESSENTIAL,
     .words = PACKINGS, .when = is_base64},
    {TS_MEMBER("startx", INT, TsCellData, bounds.x), TS_JSON_ONLY | TS_JSON_ALWAYS,
     .when = is_chunked},
    {TS_MEMBER("starty", INT, TsCellData, bounds.y), TS_JSON_ONLY | TS_JSON_ALWAYS,
     .when = is_chunked},
    {TS_MEMBER("chunk", LIST, TsCellData, chunks), .json = "chunks",
     .element = &CHUNK_ELEMENT},
    {TS_MEMBER("data", CELLS, TsCellData, whole), TS_CONTENT, .when = is_whole},
};

static const TsElement DATA_ELEMENT = {"data", .size = sizeof(TsCellData), TS_MEMBERS(DATA)};

/* Layers */

static const char *const DRAW_ORDERS[] = {"topdown", "index", NULL};
static const char *const BLEND_MODES[] = {
    "normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge",
    "color-burn", "hard-light", "soft-light", "difference", "exclusion", NULL,
};

#define LAYER_HEAD \
    TS_TAG_MEMBER, \
    {TS_MEMBER("id", INT, TsLayer, id), TS_QUIET}, \
    {TS_MEMBER("name", TEXT, TsLayer, name), TS_JSON_ALWAYS}, \
    {TS_MEMBER("class", TEXT, TsLayer, class_name)}, \
    {TS_MEMBER("x", INT, TsLayer, old_offset.x), TS_JSON_ALWAYS}, \
    {TS_MEMBER("y", INT, TsLayer, old_offset.y), TS_JSON_ALWAYS}

static bool is_offset(const void *part)
{
    return !ts_vec_is_zero(((const TsLayer *)part)->offset);
}

#define LAYER_LOOK \
    {TS_MEMBER("visible", BOOL, TsLayer, visible), TS_JSON_ALWAYS, true}, \
    {TS_MEMBER("locked", BOOL, TsLayer, locked)}, \
    {TS_MEMBER("opacity", NUMBER, TsLayer, opacity), TS_JSON_ALWAYS, 1}, \
    {TS_MEMBER("tintcolor", COLOR, TsLayer, tint), .fallback = 0xffffffff}, \
    {TS_MEMBER("offsetx", NUMBER, TsLayer, offset.x), TS_ALWAYS, .when = is_offset}, \
    {TS_MEMBER("offsety", NUMBER, TsLayer, offset.y), TS_ALWAYS, .when = is_offset}, \
    {TS_MEMBER("parallaxx", NUMBER, TsLayer, parallax.x), .fallback = 1}, \
    {TS_MEMBER("parallaxy", NUMBER, TsLayer, parallax.y), .fallback = 1}, \
    {TS_MEMBER("mode", WORD, TsLayer, blend), .words = BLEND_MODES}

static const TsMember TILE_LAYER[] = {
    LAYER_HEAD,
    {TS_MEMBER("width", INT, TsLayer, width), TS_ALWAYS | TS_NOT_NEGATIVE},
    {TS_MEMBER("height", INT, TsLayer, height), TS_ALWAYS | TS_NOT_NEGATIVE},
    LAYER_LOOK,
    TS_PROPERTIES_MEMBER(TsLayer),
    {TS_MEMBER("data", PART, TsLayer, stored), TS_POINTER | TS_JSON_FLAT, .element = &DATA_ELEMENT},
};

static const TsMember OBJECT_LAYER[] = {
    {TS_MEMBER("color", COLOR, TsLayer, color)},
    {TS_MEMBER("draworder", WORD, TsLayer, draw_order), TS_JSON_ALWAYS, .words = DRAW_ORDERS},
    LAYER_HEAD,
    LAYER_LOOK,
    TS_PROPERTIES_MEMBER(TsLayer),
    {TS_MEMBER("object", LIST, TsLayer, objects), TS_JSON_ALWAYS, .json = "objects",
     .element = &TS_OBJECT_ELEMENT},
};

static const TsMember IMAGE_LAYER[] = {
    LAYER_HEAD,
    LAYER_LOOK,
    {TS_MEMBER("repeatx", BOOL, TsLayer, repeat_x)},
    {TS_MEMBER("repeaty", BOOL, TsLayer, repeat_y)},
    TS_PICTURE_MEMBERS(TsLayer, picture, TS_JSON_ALWAYS),
    TS_PROPERTIES_MEMBER(TsLayer),
};

static const TsMember GROUP[] = {
    LAYER_HEAD,
    LAYER_LOOK,
    TS_PROPERTIES_MEMBER(TsLayer),
    {TS_MEMBER("layers", LIST, TsLayer, layers), TS_JSON_ALWAYS, .element = &TS_LAYER_ELEMENT},
};

static const TsElement TILE_LAYER_ELEMENT = {
    "layer", "tilelayer", sizeof(TsLayer), TS_MEMBERS(TILE_LAYER),
    .finish = ts_finish_tile_layer, .prepare = ts_prepare_tile_layer,
};

const TsElement TS_OBJECT_LAYER_ELEMENT = {
    "objectgroup", "objectgroup", sizeof(TsLayer), TS_MEMBERS(OBJECT_LAYER),
    .finish = ts_finish_object_layer,
};

static const TsElement IMAGE_LAYER_ELEMENT = {
    "imagelayer", "imagelayer", sizeof(TsLayer), TS_MEMBERS(IMAGE_LAYER),
    .finish = ts_finish_image_layer,
};

static const TsElement GROUP_ELEMENT = {
    "group", "group", sizeof(TsLayer), TS_MEMBERS(GROUP), .finish = ts_finish_group,
};

static const TsElement *const LAYER_KINDS[] = {
    &TILE_LAYER_ELEMENT, &TS_OBJECT_LAYER_ELEMENT, &IMAGE_LAYER_ELEMENT, &GROUP_ELEMENT, NULL,
};

const TsElement TS_LAYER_ELEMENT = {"layer", .kinds = LAYER_KINDS};

/* Maps and templates */

const char *const TS_ORIENTATION_WORDS[] = {
    "orthogonal", "isometric", "staggered", "hexagonal", "oblique", NULL,
};
static const char *const RENDER_ORDERS[] = {"right-down", "right-up", "left-down", "left-up", NULL};
static const char *const STAGGER_AXES[] = {"y", "x", NULL};
static const char *const STAGGER_INDICES[] = {"odd", "even", NULL};

static bool is_hexagonal(const void *part)
{
    return ((const TsMap *)part)->orientation == TS_HEXAGONAL;
}

static bool is_staggered(const void *part)
{
    return is_hexagonal(part) || ((const TsMap *)part)->orientation == TS_STAGGERED;
}

static const TsMember MAP[] = {
    TS_TAG_MEMBER,
    {TS_MEMBER("version", TEXT, TsMap, version)},
    {TS_MEMBER("tiledversion", TEXT, TsMap, tiled_version)},
    {TS_MEMBER("class", TEXT, TsMap, class_name)},
    {TS_MEMBER("orientation", WORD, TsMap, orientation), TS_ALWAYS | TS_ESSENTIAL,
     .words = TS_ORIENTATION_WORDS},
    {TS_MEMBER("renderorder", WORD, TsMap, render_order), TS_ALWAYS, .words = RENDER_ORDERS},
    {TS_MEMBER("compressionlevel", INT, TsMap, compression_level), TS_JSON_ALWAYS, -1},
    {TS_MEMBER("width", INT, TsMap, width), TS_ALWAYS | TS_NOT_NEGATIVE},
    {TS_MEMBER("height", INT, TsMap, height), TS_ALWAYS | TS_NOT_NEGATIVE},
    {TS_MEMBER("tilewidth", INT, TsMap, tile_width), TS_ALWAYS | TS_NOT_NEGATIVE},
    {TS_MEMBER("tileheight", INT, TsMap, tile_height), TS_ALWAYS | TS_NOT_NEGATIVE},
    {TS_MEMBER("infinite", BOOL, TsMap, infinite), TS_ALWAYS},
    {TS_MEMBER("hexsidelength", INT, TsMap, hex_side), TS_ALWAYS, .when = is_hexagonal},
    {TS_MEMBER("staggeraxis", WORD, TsMap, stagger_axis), TS_ALWAYS, .words = STAGGER_AXES,
     .when = is_staggered},
    {TS_MEMBER("staggerindex", WORD, TsMap, stagger_index), TS_ALWAYS, .words = STAGGER_INDICES,
     .when = is_staggered},
    {TS_MEMBER("skewx", INT, TsMap, skew.x)},
    {TS_MEMBER("skewy", INT, TsMap, skew.y)},
    {TS_MEMBER("parallaxoriginx", NUMBER, TsMap, parallax_origin.x)},
    {TS_MEMBER("parallaxoriginy", NUMBER, TsMap, parallax_origin.y)},
    {TS_MEMBER("backgroundcolor", COLOR, TsMap, background)},
    {TS_MEMBER("nextlayerid", INT, TsMap, next_layer_id)},
    {TS_MEMBER("nextobjectid", INT, TsMap, next_object_id)},
    {TS_MEMBER("editorsettings", PART, TsMap, settings), .element = &TS_SETTINGS_ELEMENT},
    TS_PROPERTIES_MEMBER(TsMap),
    {TS_MEMBER("tileset", LIST, TsMap, tilesets), TS_JSON_ALWAYS, .json = "tilesets",
     .element = &TS_TILESET_LINK_ELEMENT},
    {TS_MEMBER("layers", LIST, TsMap, root.layers), TS_JSON_ALWAYS, .element = &TS_LAYER_ELEMENT},
};

const TsElement TS_MAP_ELEMENT = {
    "map", "map", sizeof(TsMap), TS_MEMBERS(MAP), .finish = ts_finish_map,
    .prepare = ts_prepare_map,
};

static const TsMember TEMPLATE[] = {
    TS_TAG_MEMBER,
    {TS_MEMBER("tileset", PART, TsTemplate, link), TS_POINTER, .element = &TS_TILESET_LINK_ELEMENT},
    {TS_MEMBER("object", PART, TsTemplate, object), TS_POINTER, .element = &TS_OBJECT_ELEMENT},
};

const TsElement TS_TEMPLATE_ELEMENT = {
    "template", "template", sizeof(TsTemplate), TS_MEMBERS(TEMPLATE), .finish = ts_finish_template,
};

/* clang-format on */

_Static_assert(TS_COUNT(MAP) <= TS_MOST_MEMBERS, "a TsMemberSet has a bit for each");

const TsElement *ts_root_element(TsTiledKind kind)
{
    static const TsElement *const ROOTS[] = {
        [TS_TILED_MAP] = &TS_MAP_ELEMENT,           [TS_TILED_TILESET] = &TS_TILESET_ELEMENT,
        [TS_TILED_TEMPLATE] = &TS_TEMPLATE_ELEMENT, [TS_TILED_WORLD] = &TS_WORLD_ELEMENT,
        [TS_TILED_PROJECT] = &TS_PROJECT_ELEMENT,
    };
    return ROOTS[kind];
}
