/* Tilesets and what is in them. */
#include "map/elements.h"
#include "map/loader.h"

/* clang-format off */

static bool is_embedded_picture(const void *part)
{
    return *((const TsImageLink *)part)->embedded != '\0';
}

static const TsMember IMAGE_DATA[] = {
    {TS_MEMBER("encoding", TEXT, TsImageLink, encoding), TS_XML_ALWAYS, .text = "base64",
     .when = is_embedded_picture},
    {TS_MEMBER("data", TEXT, TsImageLink, embedded), TS_CONTENT},
};

static const TsElement IMAGE_DATA_ELEMENT = {"data", TS_MEMBERS(IMAGE_DATA)};

static const TsMember IMAGE[] = {
    {TS_MEMBER("format", TEXT, TsImageLink, format)},
    {TS_MEMBER("source", PATH, TsImageLink, source)},
    {TS_MEMBER("trans", COLOR, TsImageLink, color_key), TS_NO_HASH},
    {TS_MEMBER("width", INT, TsImageLink, width)},
    {TS_MEMBER("height", INT, TsImageLink, height)},
    {"data", TS_MEMBER_PART, .element = &IMAGE_DATA_ELEMENT},
};

const TsElement TS_IMAGE_ELEMENT = {"image", .size = sizeof(TsImageLink), TS_MEMBERS(IMAGE)};

/* Editor settings */

static const TsMember CHUNK_SIZE[] = {
    {TS_MEMBER("width", INT, struct TsChunkSize, width), TS_ALWAYS, TS_CHUNK_SIDE},
    {TS_MEMBER("height", INT, struct TsChunkSize, height), TS_ALWAYS, TS_CHUNK_SIDE},
};

static const TsMember EXPORT[] = {
    {TS_MEMBER("target", PATH, struct TsExportSettings, target)},
    {TS_MEMBER("format", TEXT, struct TsExportSettings, format)},
};

static const TsElement CHUNK_SIZE_ELEMENT = {
    "chunksize", .size = sizeof(struct TsChunkSize), TS_MEMBERS(CHUNK_SIZE),
};

static const TsElement EXPORT_ELEMENT = {
    "export", .size = sizeof(struct TsExportSettings), TS_MEMBERS(EXPORT),
};

static const TsMember SETTINGS[] = {
    {TS_MEMBER("chunksize", PART, TsEditorSettings, chunk), .element = &CHUNK_SIZE_ELEMENT},
    {TS_MEMBER("export", PART, TsEditorSettings, last_export), .element = &EXPORT_ELEMENT},
};

const TsElement TS_SETTINGS_ELEMENT = {
    "editorsettings", .size = sizeof(TsEditorSettings), TS_MEMBERS(SETTINGS),
};

/* Tiles */

static const TsMember FRAME[] = {
    {TS_MEMBER("tileid", INT, TsTileFrame, tile_id), TS_ALWAYS},
    {TS_MEMBER("duration", INT, TsTileFrame, milliseconds), TS_ALWAYS | TS_NOT_NEGATIVE},
};

const TsElement TS_FRAME_ELEMENT = {"frame", .size = sizeof(TsTileFrame), TS_MEMBERS(FRAME)};
static const TsMember ANIMATION[] = {{"frame", TS_MEMBER_LIST, .element = &TS_FRAME_ELEMENT}};
static const TsElement ANIMATION_ELEMENT = {"animation", TS_MEMBERS(ANIMATION)};

static bool is_cut_out(const void *part)
{
    return !ts_rect_is_empty(((const TsTile *)part)->part);
}

static const TsMember TILE[] = {
    {TS_MEMBER("id", INT, TsTile, id), TS_ALWAYS | TS_NOT_NEGATIVE},
    {TS_MEMBER("x", INT, TsTile, part.x), TS_ALWAYS, .when = is_cut_out},
    {TS_MEMBER("y", INT, TsTile, part.y), TS_ALWAYS, .when = is_cut_out},
    {TS_MEMBER("width", INT, TsTile, part.width)},
    {TS_MEMBER("height", INT, TsTile, part.height)},
    {TS_MEMBER("type", TEXT, TsTile, class_name), .alias = "class"},
    {TS_MEMBER("terrain", CORNERS, TsTile, terrain)},
    {TS_MEMBER("probability", NUMBER, TsTile, probability), .fallback = 1},
    TS_PROPERTIES_MEMBER(TsTile),
    TS_PICTURE_MEMBERS(TsTile, picture, 0),
    {TS_MEMBER("objectgroup", PART, TsTile, shapes), TS_POINTER,
     .element = &TS_OBJECT_LAYER_ELEMENT},
    {TS_MEMBER("animation", PART, TsTile, frames), .element = &ANIMATION_ELEMENT},
};

const TsElement TS_TILE_ELEMENT = {"tile", .size = sizeof(TsTile), TS_MEMBERS(TILE)};

/* Terrains */

static const TsMember TERRAIN[] = {
    {TS_MEMBER("name", TEXT, TsTerrain, name), TS_ALWAYS},
    {TS_MEMBER("tile", INT, TsTerrain, tile_id), TS_ALWAYS, -1},
    TS_PROPERTIES_MEMBER(TsTerrain),
};

static const TsMember WANG_COLOR[] = {
    {TS_MEMBER("name", TEXT, TsTerrain, name), TS_ALWAYS},
    {TS_MEMBER("class", TEXT, TsTerrain, class_name)},
    {TS_MEMBER("color", COLOR, TsTerrain, color), TS_ALWAYS, 0xff000000},
    {TS_MEMBER("tile", INT, TsTerrain, tile_id), TS_ALWAYS, -1},
    {TS_MEMBER("probability", NUMBER, TsTerrain, probability), TS_ALWAYS, 1},
    TS_PROPERTIES_MEMBER(TsTerrain),
};

static const TsMember WANG_TILE[] = {
    {TS_MEMBER("tileid", INT, TsWangTile, tile_id), TS_ALWAYS},
    {TS_MEMBER("wangid", WANG_ID, TsWangTile, colors), TS_ALWAYS},
};

#define WANG_COLOR_NAMED(name) {name, .size = sizeof(TsTerrain), TS_MEMBERS(WANG_COLOR)}

static const TsElement TERRAIN_ELEMENT = {"terrain", .size = sizeof(TsTerrain), TS_MEMBERS(TERRAIN)};
const TsElement TS_WANG_COLOR_ELEMENT = WANG_COLOR_NAMED("wangcolor");
static const TsElement CORNER_COLOR_ELEMENT = WANG_COLOR_NAMED("wangcornercolor");
static const TsElement EDGE_COLOR_ELEMENT = WANG_COLOR_NAMED("wangedgecolor");
const TsElement TS_WANG_TILE_ELEMENT = {
    "wangtile", .size = sizeof(TsWangTile), TS_MEMBERS(WANG_TILE),
};

static const char *const WANG_TYPES[] = {"mixed", "corner", "edge", NULL};

static const TsMember WANG_SET[] = {
    {TS_MEMBER("name", TEXT, TsWangSet, name), TS_ALWAYS},
    {TS_MEMBER("class", TEXT, TsWangSet, class_name)},
    {TS_MEMBER("type", WORD, TsWangSet, type), TS_ALWAYS, .words = WANG_TYPES},
    {TS_MEMBER("tile", INT, TsWangSet, tile_id), TS_ALWAYS, -1},
    {TS_MEMBER("wangedgecolor", LIST, TsWangSet, edge_colors), .json = "edgecolors",
     .element = &EDGE_COLOR_ELEMENT},
    {TS_MEMBER("wangcornercolor", LIST, TsWangSet, corner_colors), .json = "cornercolors",
     .element = &CORNER_COLOR_ELEMENT},
    {TS_MEMBER("wangcolor", LIST, TsWangSet, colors), TS_JSON_ALWAYS, .json = "colors",
     .element = &TS_WANG_COLOR_ELEMENT},
    {TS_MEMBER("wangtile", LIST, TsWangSet, tiles), TS_JSON_ALWAYS, .json = "wangtiles",
     .element = &TS_WANG_TILE_ELEMENT},
    TS_PROPERTIES_MEMBER(TsWangSet),
};

const TsElement TS_WANG_SET_ELEMENT = {
    "wangset", .size = sizeof(TsWangSet), TS_MEMBERS(WANG_SET),
};

static const TsMember TERRAINS[] = {{"terrain", TS_MEMBER_LIST, .element = &TERRAIN_ELEMENT}};
static const TsMember WANG_SETS[] = {{"wangset", TS_MEMBER_LIST, .element = &TS_WANG_SET_ELEMENT}};
static const TsElement TERRAINS_ELEMENT = {"terraintypes", TS_MEMBERS(TERRAINS)};
static const TsElement WANG_SETS_ELEMENT = {"wangsets", TS_MEMBERS(WANG_SETS)};

/* Tilesets */

static const TsMember OFFSET[] = {
    {TS_MEMBER("x", INT, TsTileOffset, x), TS_ALWAYS},
    {TS_MEMBER("y", INT, TsTileOffset, y), TS_ALWAYS},
};

static const TsMember GRID[] = {
    {TS_MEMBER("orientation", WORD, TsTileGrid, orientation), TS_ALWAYS,
     .words = TS_ORIENTATION_WORDS},
    {TS_MEMBER("width", INT, TsTileGrid, width), TS_ALWAYS},
    {TS_MEMBER("height", INT, TsTileGrid, height), TS_ALWAYS},
};

static const TsMember VARIATIONS[] = {
    {TS_MEMBER("hflip", BOOL, TsTileVariations, flip_horizontally), TS_ALWAYS},
    {TS_MEMBER("vflip", BOOL, TsTileVariations, flip_vertically), TS_ALWAYS},
    {TS_MEMBER("rotate", BOOL, TsTileVariations, rotate), TS_ALWAYS},
    {TS_MEMBER("preferuntransformed", BOOL, TsTileVariations, prefer_untransformed), TS_ALWAYS},
};

static const TsElement OFFSET_ELEMENT = {
    "tileoffset", .size = sizeof(TsTileOffset), TS_MEMBERS(OFFSET),
};
static const TsElement GRID_ELEMENT = {"grid", .size = sizeof(TsTileGrid), TS_MEMBERS(GRID)};
static const TsElement VARIATIONS_ELEMENT = {
    "transformations", .size = sizeof(TsTileVariations), TS_MEMBERS(VARIATIONS),
};

static const char *const ALIGNMENTS[] = {
    "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom",
    "bottomright", NULL,
};
static const char *const RENDER_SIZES[] = {"tile", "grid", NULL};
static const char *const FILL_MODES[] = {"stretch", "preserve-aspect-fit", NULL};

/* False for the unused `embedded` of a link to a file. */
static bool is_in_use(const void *part)
{
    return ((const TsTileset *)part)->file != NULL;
}

#define TILESET_MEMBERS \
    {TS_MEMBER("version", TEXT, TsTileset, version)}, \
    {TS_MEMBER("tiledversion", TEXT, TsTileset, tiled_version)}, \
    {TS_MEMBER("name", TEXT, TsTileset, name), TS_ALWAYS, .when = is_in_use}, \
    {TS_MEMBER("class", TEXT, TsTileset, class_name)}, \
    {TS_MEMBER("tilewidth", INT, TsTileset, tile_width), TS_ALWAYS | TS_NOT_NEGATIVE, \
     .when = is_in_use}, \
    {TS_MEMBER("tileheight", INT, TsTileset, tile_height), TS_ALWAYS | TS_NOT_NEGATIVE, \
     .when = is_in_use}, \
    {TS_MEMBER("spacing", INT, TsTileset, spacing), TS_JSON_ALWAYS | TS_NOT_NEGATIVE, \
     .when = is_in_use}, \
    {TS_MEMBER("margin", INT, TsTileset, margin), TS_JSON_ALWAYS | TS_NOT_NEGATIVE, \
     .when = is_in_use}, \
    {TS_MEMBER("tilecount", INT, TsTileset, stored_tile_count), TS_ALWAYS, .when = is_in_use}, \
    {TS_MEMBER("columns", INT, TsTileset, stored_columns), TS_ALWAYS, .when = is_in_use}, \
    {TS_MEMBER("backgroundcolor", COLOR, TsTileset, background)}, \
    {TS_MEMBER("objectalignment", WORD, TsTileset, alignment), .words = ALIGNMENTS}, \
    {TS_MEMBER("tilerendersize", WORD, TsTileset, render_size), .words = RENDER_SIZES}, \
    {TS_MEMBER("fillmode", WORD, TsTileset, fill_mode), .words = FILL_MODES}, \
    {TS_MEMBER("editorsettings", PART, TsTileset, settings), .element = &TS_SETTINGS_ELEMENT}, \
    {TS_MEMBER("tileoffset", PART, TsTileset, offset), .element = &OFFSET_ELEMENT}, \
    {TS_MEMBER("grid", PART, TsTileset, grid), .element = &GRID_ELEMENT}, \
    {TS_MEMBER("transformations", PART, TsTileset, variations), .element = &VARIATIONS_ELEMENT}, \
    TS_PROPERTIES_MEMBER(TsTileset), \
    TS_PICTURE_MEMBERS(TsTileset, sheet, 0), \
    {TS_MEMBER("terraintypes", PART, TsTileset, terrains), .json = "terrains", \
     .element = &TERRAINS_ELEMENT}, \
    {TS_MEMBER("tile", LIST, TsTileset, tiles), .json = "tiles", .element = &TS_TILE_ELEMENT}, \
    {TS_MEMBER("wangsets", PART, TsTileset, wang_sets), .element = &WANG_SETS_ELEMENT}

static const TsMember TILESET[] = {TS_TAG_MEMBER, TILESET_MEMBERS};

static const TsMember LINK[] = {
    {TS_MEMBER("firstgid", GID, TsTilesetLink, first_gid), TS_ALWAYS | TS_NOT_NEGATIVE},
    {TS_MEMBER("source", PATH, TsTilesetLink, source)},
    TILESET_MEMBERS,
};

const TsElement TS_TILESET_ELEMENT = {
    "tileset", "tileset", sizeof(TsTileset), TS_MEMBERS(TILESET), .finish = ts_finish_tileset,
};

const TsElement TS_TILESET_LINK_ELEMENT = {
    "tileset", .size = sizeof(TsTilesetLink), TS_MEMBERS(LINK), .finish = ts_finish_tileset_link,
};

/* clang-format on */

_Static_assert(offsetof(TsTilesetLink, embedded) == 0, "the two share their members");
_Static_assert(TS_COUNT(LINK) <= TS_MOST_MEMBERS, "a TsMemberSet has a bit for each");
