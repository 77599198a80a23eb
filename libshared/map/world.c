#include "map/world.h"

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "base/pattern.h"
#include "map/elements.h"
#include "map/loader.h"

static bool finish_world(TsLoader *loader, void *part);

/* clang-format off */

static const TsMember MAP[] = {
    {TS_MEMBER("fileName", PATH, TsWorldMap, source), TS_ALWAYS},
    {TS_MEMBER("x", INT, TsWorldMap, place.x), TS_ALWAYS},
    {TS_MEMBER("y", INT, TsWorldMap, place.y), TS_ALWAYS},
    {TS_MEMBER("width", INT, TsWorldMap, place.width), TS_ALWAYS},
    {TS_MEMBER("height", INT, TsWorldMap, place.height), TS_ALWAYS},
};

static const TsMember PATTERN[] = {
    {TS_MEMBER("regexp", TEXT, TsWorldPattern, expression), TS_ALWAYS},
    {TS_MEMBER("multiplierX", INT, TsWorldPattern, multiplier.x), .fallback = 1},
    {TS_MEMBER("multiplierY", INT, TsWorldPattern, multiplier.y), .fallback = 1},
    {TS_MEMBER("offsetX", INT, TsWorldPattern, offset.x)},
    {TS_MEMBER("offsetY", INT, TsWorldPattern, offset.y)},
    {TS_MEMBER("mapWidth", INT, TsWorldPattern, map_width)},
    {TS_MEMBER("mapHeight", INT, TsWorldPattern, map_height)},
};

static const TsElement MAP_ELEMENT = {.size = sizeof(TsWorldMap), TS_MEMBERS(MAP)};
static const TsElement PATTERN_ELEMENT = {.size = sizeof(TsWorldPattern), TS_MEMBERS(PATTERN)};

static const TsMember WORLD[] = {
    TS_TAG_MEMBER,
    {TS_MEMBER("maps", LIST, TsMapWorld, maps), .element = &MAP_ELEMENT},
    {TS_MEMBER("patterns", LIST, TsMapWorld, patterns), .element = &PATTERN_ELEMENT},
    {TS_MEMBER("onlyShowAdjacentMaps", BOOL, TsMapWorld, only_adjacent), TS_ALWAYS},
};

const TsElement TS_WORLD_ELEMENT = {
    .json_type = "world", .size = sizeof(TsMapWorld), TS_MEMBERS(WORLD), .finish = finish_world,
};

/* clang-format on */

TsTiledFile *ts_world_file_new(TsAssets *assets, const char *path)
{
    TsTiledFile *file = ts_tiled_new(assets, path, TS_TILED_WORLD);
    file->root = ts_part_new(file, &TS_WORLD_ELEMENT);
    return file;
}

TsWorldMap *ts_world_map_new(TsTiledFile *file, const char *path, TsRect place)
{
    TsWorldMap *map = ts_part_new(file, &MAP_ELEMENT);
    map->source = ts_tiled_reference(file, path);
    map->place = place;
    return map;
}

static int32_t coordinate(TsSlice group, int32_t multiplier, int32_t offset)
{
    char *text = ts_strndup(group.data, group.size);
    double number = 0;
    ts_parse_number(text, &number);
    free(text);
    return ts_floor(number * multiplier + offset);
}

static int32_t side(int32_t stated, int32_t multiplier)
{
    return stated ? stated : ts_floor(fabs((double)multiplier));
}

static void add_match(TsTiledFile *file, TsMapWorld *world, const TsWorldPattern *pattern,
                      const char *name, const TsSlice groups[2])
{
    TsWorldMap *map = ts_part_new(file, &MAP_ELEMENT);
    map->origin.line = pattern->origin.line;
    map->source = ts_tiled_text(file, name);
    map->place = (TsRect){coordinate(groups[0], pattern->multiplier.x, pattern->offset.x),
                          coordinate(groups[1], pattern->multiplier.y, pattern->offset.y),
                          side(pattern->map_width, pattern->multiplier.x),
                          side(pattern->map_height, pattern->multiplier.y)};
    size_t end = world->matched.count;
    ts_list_insert(file, &world->matched, end, map);
}

static bool match_files(TsLoader *loader, TsMapWorld *world, const TsWorldPattern *pattern,
                        const TsStrings *paths)
{
    TsPattern compiled = {0};
    const char *cause = ts_pattern_compile(&compiled, pattern->expression);
    if (!cause && compiled.group_count != 2) {
        cause = _("it needs two groups, for x and y");
    }
    for (size_t i = 0; !cause && i < paths->count; i++) {
        const char *name = ts_path_name(paths->items[i]);
        TsSlice groups[TS_MOST_PATTERN_GROUPS];
        if (ts_pattern_match(&compiled, name, groups)) {
            add_match(loader->file, world, pattern, name, groups);
        }
    }
    ts_pattern_free(&compiled);
    return !cause || ts_refuse(loader, pattern->origin.line, _("cannot use the pattern \"%s\": %s"),
                               pattern->expression, cause);
}

static bool finish_world(TsLoader *loader, void *part)
{
    TsMapWorld *world = part;
    const char *own_path = loader->file->path;
    const TsFiles *files = ts_assets_files(loader->file->assets);
    for (size_t i = 0; i < world->maps.count; i++) {
        char *path = ts_path_resolve(own_path, world->maps.items[i]->source);
        if (ts_files_kind(files, path) != TS_FILE_REGULAR) {
            ts_missing(loader->report, own_path, world->maps.items[i]->origin.line,
                       _("there is no map \"%s\""), path);
        }
        free(path);
    }
    char *folder = ts_path_folder(own_path);
    TsStrings paths = {0};
    ts_files_list_flat(files, folder, NULL, &paths);
    bool usable = true;
    for (size_t i = 0; usable && i < world->patterns.count; i++) {
        usable = match_files(loader, world, world->patterns.items[i], &paths);
    }
    ts_strings_free(&paths);
    free(folder);
    return usable;
}
