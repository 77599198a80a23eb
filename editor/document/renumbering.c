#include "editor/document/renumbering.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/tileset_edits.h"
#include "editor/document/whole_map_edits.h"
#include "editor/document/workbench_parts.h"
#include "map/references.h"

typedef struct Columns {
    int32_t before, now;
    const TsMap *map;
    const TsTilesetLink *link;
} Columns;

int32_t ts_tileset_former_columns(const TsTileset *tileset)
{
    const TsImage *sheet = tileset->sheet.image;
    if (!sheet || sheet->missing || tileset->columns == 0) {
        return 0;
    }
    int64_t room = (int64_t)tileset->sheet.width - tileset->margin + tileset->spacing;
    int64_t columns = tileset->stored_columns;
    if (columns <= 0) {
        columns = room / ((int64_t)tileset->tile_width + tileset->spacing);
    }
    bool has_grown = tileset->sheet.width != sheet->width;
    return has_grown && columns > 0 && columns != tileset->columns ? (int32_t)columns : 0;
}

/* -1 for a tile that was cut off. */
static int32_t new_id(const Columns *columns, int32_t id)
{
    int64_t moved = (int64_t)id / columns->before * columns->now + id % columns->before;
    bool stays = id >= 0 && id % columns->before < columns->now && moved < ~TS_FLIP_BITS / 2;
    return stays ? (int32_t)moved : -1;
}

static uint32_t new_gid(uint32_t gid, const void *data)
{
    const Columns *columns = data;
    if (columns->map && ts_map_link_of(columns->map, gid) != columns->link) {
        return gid;
    }
    int32_t id = new_id(columns, (int32_t)(gid - columns->link->first_gid));
    return id < 0 ? 0 : columns->link->first_gid + (uint32_t)id;
}

static void renumber_terrains(TsEdits *edits, const TsTerrains *terrains, const Columns *columns)
{
    for (size_t i = 0; i < terrains->count; i++) {
        TsTerrain *terrain = terrains->items[i];
        ts_edits_set(edits, terrain->tile_id, new_id(columns, terrain->tile_id));
    }
}

/* `list` holds parts whose id lies `offset` bytes in. Those that were cut off go. */
static void renumber_list(TsEdits *edits, TsTiledFile *file, void *list, size_t offset,
                          const Columns *columns)
{
    TS_LIST(char) parts;
    memcpy(&parts, list, sizeof parts);
    for (size_t i = parts.count; i-- > 0;) {
        int32_t *id = (void *)(parts.items[i] + offset);
        if (new_id(columns, *id) < 0) {
            ts_edits_remove(edits, file, list, i);
        } else {
            ts_edits_set(edits, *id, new_id(columns, *id));
        }
    }
}

static void renumber_tileset(TsDocument *owner, TsTileset *tileset, const Columns *columns)
{
    TsTiledFile *file = tileset->file;
    TsEdits *edits = ts_edits_begin_tileset(owner, _("Renumber Tiles"), tileset);
    renumber_list(edits, file, &tileset->tiles, offsetof(TsTile, id), columns);
    for (size_t i = 0; i < tileset->tiles.count; i++) {
        renumber_list(edits, file, &tileset->tiles.items[i]->frames, offsetof(TsTileFrame, tile_id),
                      columns);
    }
    renumber_terrains(edits, &tileset->terrains, columns);
    for (size_t i = 0; i < tileset->wang_sets.count; i++) {
        TsWangSet *set = tileset->wang_sets.items[i];
        ts_edits_set(edits, set->tile_id, new_id(columns, set->tile_id));
        renumber_list(edits, file, &set->tiles, offsetof(TsWangTile, tile_id), columns);
        renumber_terrains(edits, &set->colors, columns);
        renumber_terrains(edits, &set->corner_colors, columns);
        renumber_terrains(edits, &set->edge_colors, columns);
    }
    ts_edits_count_tiles(edits, tileset);
    ts_edits_commit(edits);
}

void ts_edit_keep_numbers(TsDocument *owner, TsTileset *tileset)
{
    TsEdits *edits = ts_edits_begin_tileset(owner, _("Keep Tile Numbers"), tileset);
    ts_edits_count_tiles(edits, tileset);
    ts_edits_commit(edits);
}

static bool names(const TsTiledFile *file, const TsTilesetLink *link, const char *path)
{
    g_autofree char *named =
        link && *link->source ? ts_path_resolve(file->path, link->source) : NULL;
    return ts_equal(named, path);
}

static bool uses(TsDocument *document, const TsDocument *owner)
{
    const TsMap *map =
        TS_IS_MAP_DOCUMENT(document) ? ts_map_document_map(TS_MAP_DOCUMENT(document)) : NULL;
    bool found = false;
    for (size_t i = 0; map && i < map->tilesets.count; i++) {
        found |= names(map->file, map->tilesets.items[i], owner->path);
    }
    return found;
}

static bool concerns(const TsRenumbering *how, const TsMap *map, const TsTilesetLink *link)
{
    return link->tileset == how->tileset || (how->path && names(map->file, link, how->path));
}

uint32_t ts_renumbered_gid(const TsRenumbering *how, const TsMap *map, uint32_t gid)
{
    Columns columns = {how->before, how->now, .link = ts_map_link_of(map, gid)};
    if (!gid || !columns.link || !concerns(how, map, columns.link)) {
        return gid;
    }
    uint32_t plain = new_gid(gid & ~TS_FLIP_BITS, &columns);
    return plain ? plain | (gid & TS_FLIP_BITS) : 0;
}

static void renumber_map(TsMapDocument *document, const TsRenumbering *how)
{
    Columns columns = {how->before, how->now, ts_map_document_map(document)};
    ts_document_begin(TS_DOCUMENT(document), _("Renumber Tiles"));
    for (size_t i = 0; i < columns.map->tilesets.count; i++) {
        columns.link = columns.map->tilesets.items[i];
        if (concerns(how, columns.map, columns.link)) {
            ts_edit_make_room(document, columns.link);
            ts_edit_gids(document, new_gid, &columns);
        }
    }
    ts_document_commit(TS_DOCUMENT(document));
}

static bool is_embedded_copy(const TsRenumbering *how, const TsTilesetLink *link)
{
    return !how->path && !*link->source && ts_equal(link->tileset->name, how->tileset->name) &&
           link->tileset->sheet.image == how->tileset->sheet.image;
}

bool ts_renumber_copies(const TsRenumbering *how, TsMapDocument *copies)
{
    const TsMap *map = ts_map_document_map(copies);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        TsTilesetLink *link = map->tilesets.items[i];
        bool embedded = is_embedded_copy(how, link);
        if (embedded) {
            renumber_tileset(TS_DOCUMENT(copies), link->tileset, &(Columns){how->before, how->now});
        }
        if (embedded || concerns(how, map, link)) {
            renumber_map(copies, &(TsRenumbering){link->tileset, how->path, how->before, how->now});
            return true;
        }
    }
    return false;
}

/* A map that no longer uses the tileset may still get its tiles back by undoing or redoing. */
static void forget_old_numbers(TsWorkbench *workbench, TsDocument *owner, const TsRenumbering *how)
{
    const GPtrArray *open = ts_workbench_documents(workbench);
    for (guint i = 0; i < open->len; i++) {
        TsMapDocument *map = TS_IS_MAP_DOCUMENT(open->pdata[i]) ? open->pdata[i] : NULL;
        const GPtrArray *links = map ? ts_map_document_known_links(map) : NULL;
        bool outdated = open->pdata[i] == owner;
        for (guint j = 0; links && j < links->len; j++) {
            outdated |= concerns(how, ts_map_document_map(map), links->pdata[j]);
        }
        if (outdated) {
            ts_document_forget_history(open->pdata[i]);
        }
    }
}

/* What is to be renumbered besides the tileset. Files that are not open are read and rewritten by a
 * job, with assets of its own. */
typedef struct Users {
    TsJob job;
    TsWorkbench *workbench;
    TsDocument *owner;
    TsAssets *assets;
    GPtrArray *open, *closed, *unsaved; /* of maps' TsDocument; the last are some of the closed */
    GPtrArray *templates;               /* of TsTiledFile */
    GHashTable *seen;
    const TsRenumbering *how;
    TsReport report;
    bool failed;
} Users;

/* Only a file that spells the tileset's name is read in earnest. */
static bool mentions(const TsFiles *files, const char *path, const TsDocument *owner)
{
    TsBuffer content = {0};
    ts_files_try_read(files, path, &content);
    ts_text_to_utf8(&content);
    const char *name = ts_path_name(owner->path);
    bool is_plain = g_str_is_ascii(name) && !strpbrk(name, "&<>'\"");
    bool found = !is_plain || strstr(ts_buffer_text(&content), name);
    ts_buffer_free(&content);
    return found;
}

static bool consider(Users *users, const char *path)
{
    TsWorkbench *workbench = users->workbench;
    const TsDocument *owner = users->owner;
    bool is_template = ts_path_has_extension(path, ".tx") || ts_path_has_extension(path, ".tj");
    if ((!is_template && ts_file_type(path) != TS_FILE_TYPE_MAP) ||
        !g_hash_table_add(users->seen, g_strdup(path)) || ts_workbench_find(workbench, path) ||
        !mentions(ts_workbench_files(workbench), path, owner)) {
        return true;
    }
    if (is_template) {
        TsTiledFile *file = ts_tiled_load(users->assets, path, TS_TILED_TEMPLATE, &users->report);
        if (file && names(file, ((TsTemplate *)file->root)->link, owner->path)) {
            g_ptr_array_add(users->templates, file);
        } else {
            ts_tiled_free(file);
        }
        return file != NULL;
    }
    g_autoptr(TsDocument) map = ts_document_read(users->assets, path, &users->report);
    if (map && uses(map, owner)) {
        g_ptr_array_add(users->closed, g_object_ref(map));
    }
    return map != NULL;
}

static void find_users(TsJob *job)
{
    Users *users = (Users *)job;
    TsWorkbench *workbench = users->workbench;
    const TsDocument *owner = users->owner;
    const char *project = ts_workbench_project(workbench)->folder;
    const GPtrArray *open = ts_workbench_documents(workbench);
    TsStrings paths = {0};
    if (project) {
        ts_files_list(ts_workbench_files(workbench), project, NULL, &paths);
    }
    for (guint i = 0; i < open->len; i++) {
        TsDocument *document = open->pdata[i];
        if (uses(document, owner)) {
            g_ptr_array_add(users->open, document);
            ts_tiled_list_references(ts_document_tiled_file(document), &paths);
        }
        if ((document == owner || uses(document, owner)) && !document->untitled) {
            g_autofree char *folder = ts_path_folder(document->path);
            ts_files_list_flat(ts_workbench_files(workbench), folder, NULL, &paths);
        }
    }
    for (size_t i = 0; i < paths.count && ts_job_goes_on(job, i, paths.count); i++) {
        users->failed |= !consider(users, paths.items[i]);
    }
    ts_strings_free(&paths);
}

static void rewrite_closed(TsJob *job)
{
    Users *users = (Users *)job;
    for (guint i = 0; i < users->closed->len && ts_job_goes_on(job, i, users->closed->len); i++) {
        TsDocument *map = users->closed->pdata[i];
        renumber_map(TS_MAP_DOCUMENT(map), users->how);
        if (ts_document_is_modified(map) && !ts_document_store(map, map->path, &users->report)) {
            g_ptr_array_add(users->unsaved, map);
        }
    }
    for (guint i = 0; i < users->templates->len; i++) {
        const TsTiledFile *file = users->templates->pdata[i];
        TsTemplate *model = file->root;
        Columns columns = {users->how->before, users->how->now, .link = model->link};
        uint32_t gid = model->object->gid;
        model->object->gid =
            gid ? new_gid(gid & ~TS_FLIP_BITS, &columns) | (gid & TS_FLIP_BITS) : 0;
        users->failed |= !ts_tiled_save(file, file->path, &users->report);
    }
}

static bool save(TsWorkbench *workbench, TsDocument *document)
{
    g_autofree char *path = g_strdup(document->path);
    return document->untitled || !ts_document_is_modified(document) ||
           ts_workbench_save(workbench, document, path);
}

static bool renumber_all(Users *users, TsTileset *tileset)
{
    TsWorkbench *workbench = users->workbench;
    TsDocument *owner = users->owner;
    g_autofree char *path = TS_IS_MAP_DOCUMENT(owner) ? NULL : g_strdup(owner->path);
    TsRenumbering how = {tileset, path, ts_tileset_former_columns(tileset), tileset->columns};
    ts_document_begin(owner, _("Renumber Tiles"));
    renumber_tileset(owner, tileset, &(Columns){how.before, how.now});
    if (TS_IS_MAP_DOCUMENT(owner)) {
        renumber_map(TS_MAP_DOCUMENT(owner), &how);
    }
    ts_document_commit(owner);
    if (!save(workbench, owner)) {
        ts_document_retract(owner);
        return false;
    }
    for (guint i = 0; i < users->open->len; i++) {
        renumber_map(users->open->pdata[i], &how);
        users->failed |= !save(workbench, users->open->pdata[i]);
    }
    /* Stopping now would leave files that disagree. */
    users->job = (TsJob){_("Renumbering Tiles"), rewrite_closed};
    users->how = &how;
    ts_workbench_run(workbench, &users->job);
    users->how = NULL;
    /* A map that cannot be saved is opened with its edit, so that the edit is not lost. */
    for (guint i = 0; i < users->unsaved->len; i++) {
        TsDocument *map = users->unsaved->pdata[i];
        ts_tiled_refresh_pictures(ts_document_tiled_file(map), ts_workbench_assets(workbench),
                                  NULL);
        ts_workbench_add(workbench, g_object_ref(map));
    }
    forget_old_numbers(workbench, owner, &how);
    ts_workbench_pass_on(workbench, &(TsChange){TS_CHANGE_RENUMBERED, .renumbering = &how});
    return !users->failed && users->unsaved->len == 0;
}

size_t ts_renumber(TsWorkbench *workbench, TsDocument *owner, TsTileset *tileset)
{
    if (!ts_tileset_former_columns(tileset)) {
        return 0;
    }
    Users users = {{_("Looking for the Tileset’s Maps"), find_users, true},
                   workbench,
                   owner,
                   ts_assets_new(ts_workbench_files(workbench)),
                   .open = g_ptr_array_new(),
                   .closed = g_ptr_array_new_with_free_func(g_object_unref),
                   .unsaved = g_ptr_array_new(),
                   .templates = g_ptr_array_new_with_free_func((GDestroyNotify)ts_tiled_free),
                   .seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    if (!TS_IS_MAP_DOCUMENT(owner) && !ts_workbench_run(workbench, &users.job)) {
        users.failed = true;
        ts_report_add(&users.report, TS_ERROR, owner->path, 0,
                      _("renumbering was cancelled, and no file has changed"));
    }
    bool done = !users.failed && renumber_all(&users, tileset);
    size_t count = 1 + users.open->len + users.closed->len + users.templates->len;
    ts_messages_take(ts_workbench_messages(workbench), &users.report);
    g_ptr_array_unref(users.open);
    g_ptr_array_unref(users.closed);
    g_ptr_array_unref(users.unsaved);
    g_ptr_array_unref(users.templates);
    g_hash_table_unref(users.seen);
    ts_assets_free(users.assets);
    return done ? count : 0;
}
