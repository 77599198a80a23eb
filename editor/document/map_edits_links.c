/* Edits of a map's list of tilesets. */
#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/map_command.h"
#include "editor/document/part_copy.h"

typedef struct Link {
    TsEditCommand command;
    TsTilesetLink *detached; /* NULL while it is the map's last */
} Link;

static void swap_link(TsEditCommand *command, TsDocument *document)
{
    Link *link = (Link *)command;
    TsMap *map = ts_map_of(document);
    size_t count = map->tilesets.count;
    if (link->detached) {
        ts_list_insert(map->file, &map->tilesets, count, link->detached);
        link->detached = NULL;
    } else {
        link->detached = map->tilesets.items[count - 1];
        ts_array_remove(&map->tilesets, count - 1);
    }
    ts_document_announce(document, TS_CHANGE_TILESETS);
}

TsTilesetLink *ts_edit_add_tileset(TsMapDocument *document, const char *path, TsReport *report)
{
    TsMap *map = ts_map_document_map(document);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        g_autofree char *linked = ts_path_resolve(map->file->path, map->tilesets.items[i]->source);
        if (g_str_equal(linked, path)) {
            return map->tilesets.items[i];
        }
    }
    Link link = {{swap_link}, ts_tileset_link_new(map, path, report)};
    if (link.detached) {
        ts_map_command_run(document, _("Add Tileset"), &link.command, sizeof link);
    }
    return link.detached;
}

static bool have_same_picture(const TsTileset *a, const TsTileset *b, int32_t id)
{
    TsTilePicture one = ts_tileset_picture(a, id);
    TsTilePicture other = ts_tileset_picture(b, id);
    return one.image == other.image && memcmp(&one.source, &other.source, sizeof one.source) == 0;
}

/* Embedded tilesets have no path to know them by. */
static bool look_alike(const TsTileset *a, const TsTileset *b)
{
    bool alike = ts_equal(a->name, b->name) && a->id_end == b->id_end && a->columns == b->columns &&
                 have_same_picture(a, b, a->id_end - 1);
    for (size_t i = 0; alike && i < a->tiles.count; i++) {
        alike = have_same_picture(a, b, a->tiles.items[i]->id);
    }
    return alike;
}

static const TsTilesetLink *import_embedded(TsMapDocument *document, const TsMap *from,
                                            const TsTilesetLink *source, TsReport *report)
{
    TsMap *map = ts_map_document_map(document);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        if (look_alike(map->tilesets.items[i]->tileset, source->tileset)) {
            return map->tilesets.items[i];
        }
    }
    TsTilesetLink *copy = ts_copy_link(&(TsCopier){from->file, map->file, false, report}, source);
    copy->first_gid = ts_map_free_gid(map);
    Link link = {{swap_link}, copy};
    ts_map_command_run(document, _("Add Tileset"), &link.command, sizeof link);
    return copy;
}

uint32_t ts_edit_import_tile(TsMapDocument *document, const TsMap *from, uint32_t gid,
                             TsReport *report)
{
    const TsTilesetLink *source = ts_map_link_of(from, gid);
    if (!source) {
        return 0;
    }
    g_autofree char *path = ts_path_resolve(from->file->path, source->source);
    const TsTilesetLink *link = *source->source ? ts_edit_add_tileset(document, path, report)
                                                : import_embedded(document, from, source, report);
    return link ? gid - source->first_gid + link->first_gid : 0;
}
