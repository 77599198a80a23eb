#include "map/references.h"

#include "base/path.h"
#include "base/text.h"
#include "map/loader.h"

static void list_picture(const TsImageLink *picture, const TsTiledFile *file, TsStrings *paths)
{
    if (*picture->source) {
        ts_array_push(paths, ts_path_resolve(file->path, picture->source));
    }
}

static void list_tileset(const TsTileset *tileset, TsStrings *paths)
{
    list_picture(&tileset->sheet, tileset->file, paths);
    for (size_t i = 0; i < tileset->tiles.count; i++) {
        list_picture(&tileset->tiles.items[i]->picture, tileset->file, paths);
    }
}

static void list_map(const TsMap *map, TsStrings *paths)
{
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const TsTilesetLink *link = map->tilesets.items[i];
        if (*link->source) {
            ts_array_push(paths, ts_path_resolve(map->file->path, link->source));
        }
        list_tileset(link->tileset, paths);
    }
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer->kind == TS_LAYER_IMAGE) {
            list_picture(&layer->picture, map->file, paths);
        }
    }
}

void ts_tiled_list_references(const TsTiledFile *file, TsStrings *paths)
{
    if (file->kind == TS_TILED_MAP) {
        list_map(file->root, paths);
    } else if (file->kind == TS_TILED_TILESET) {
        list_tileset(file->root, paths);
    }
    for (size_t i = 0; i < file->referenced.entries.count; i++) {
        const TsTiledFile *other = ts_tiled_referenced(file, i);
        ts_array_push(paths, ts_strdup(other->path));
        if (other->kind == TS_TILED_TILESET && other->root) {
            list_tileset(other->root, paths);
        }
    }
}

static void refresh_map(TsMap *map, TsReport *report)
{
    for (size_t i = 0; i < map->tilesets.count; i++) {
        if (!*map->tilesets.items[i]->source) {
            ts_tileset_refresh(map->tilesets.items[i]->tileset, report);
        }
    }
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer->kind == TS_LAYER_IMAGE) {
            ts_image_link_resolve(&layer->picture, map->file->assets, layer->origin, report);
        }
    }
}

void ts_tiled_refresh_pictures(TsTiledFile *file, TsAssets *assets, TsReport *report)
{
    file->assets = assets;
    for (size_t i = 0; i < file->referenced.entries.count; i++) {
        ts_tiled_refresh_pictures(ts_tiled_referenced(file, i), assets, report);
    }
    if (file->root && file->kind == TS_TILED_MAP) {
        refresh_map(file->root, report);
    } else if (file->root && file->kind == TS_TILED_TILESET) {
        ts_tileset_refresh(file->root, report);
    } else if (file->root && file->kind == TS_TILED_TEMPLATE) {
        TsTilesetLink *link = ((TsTemplate *)file->root)->link;
        if (link && !*link->source) {
            ts_tileset_refresh(link->tileset, report);
        }
    }
}

static bool substitute(const TsTiledFile *file, TsTilesetLink *link, const char *path,
                       TsTileset *tileset)
{
    if (!link || !*link->source || link->tileset == tileset) {
        return false;
    }
    char *named = ts_path_resolve(file->path, link->source);
    bool same = ts_equal(named, path);
    link->tileset = same ? tileset : link->tileset;
    free(named);
    return same;
}

bool ts_map_substitute_tileset(TsMap *map, const char *path, TsTileset *tileset)
{
    bool changed = false;
    for (size_t i = 0; i < map->tilesets.count; i++) {
        changed |= substitute(map->file, map->tilesets.items[i], path, tileset);
    }
    for (size_t i = 0; i < map->file->referenced.entries.count; i++) {
        const TsTiledFile *other = ts_tiled_referenced(map->file, i);
        if (other->kind == TS_TILED_TEMPLATE && other->root) {
            changed |= substitute(other, ((TsTemplate *)other->root)->link, path, tileset);
        }
    }
    return changed;
}
