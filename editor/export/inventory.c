#include "editor/export/inventory.h"

#include <glib.h>

#include "asset/assets.h"
#include "base/i18n.h"
#include "base/path.h"
#include "design/languages.h"
#include "map/map.h"
#include "sim/content.h"

/* Another name for `/`. A project that is opened under it stays under it by every relative path,
 * and so absolute ones stand out. */
static const char ALIAS[] = "/proc/self/root";

typedef struct Walk {
    const TsFiles *files;
    TsReport *report;
    TsTable used;      /* paths to the TsMention that first names them, or to NULL */
    TsTable levels;    /* the maps that can be played */
    TsTable heralds;   /* each brain to the first prefab that makes its variables known */
    TsTable declarers; /* each variable of entities to the file that a level takes it from */
    char *last_browsed;
    const TsContent *loading;
    TsArena arena;
} Walk;

static void use(Walk *walk, const char *path, const TsMention *mention)
{
    g_autofree char *absolute = ts_disk_absolute(path);
    if (!ts_table_get(&walk->used, absolute)) {
        TsMention *place = mention ? TS_ARENA_NEW(&walk->arena, TsMention, 1) : NULL;
        if (place) {
            *place = (TsMention){.file = ts_arena_strdup(&walk->arena, mention->file),
                                 .line = mention->line};
        }
        ts_table_set(&walk->used, absolute, place);
    }
}

static void on_read(void *context, const char *path, const char *on_disk G_GNUC_UNUSED)
{
    Walk *walk = context;
    if (!walk->loading || !walk->loading->is_browsing) {
        use(walk, path, NULL);
    } else if (ts_path_has_extension(path, TS_PREFAB_EXTENSION)) {
        walk->last_browsed = ts_arena_strdup(&walk->arena, path);
    } else if (!ts_table_find(&walk->heralds, path)) {
        ts_table_set(&walk->heralds, path, walk->last_browsed);
    }
}

static void on_mention(void *observer, const TsMention *mention)
{
    Walk *walk = observer;
    if (ts_field_is_path(mention->field)) {
        g_autofree char *path = ts_path_resolve(mention->file, mention->text);
        use(walk, path, mention);
        if (mention->field->referent == TS_REFERS_TO_MAP) {
            ts_table_set(&walk->levels, path, NULL);
        }
    }
}

static bool is_overridden(const TsProject *project, const TsMention *standard)
{
    bool found = standard->field->referent == TS_REFERS_TO_MAP;
    for (size_t i = 0; !found && i < project->mentions.count; i++) {
        const TsMention *other = &project->mentions.items[i];
        found = other->field == standard->field && !ts_path_is_standard(other->file);
    }
    return found;
}

static void walk_settings(Walk *walk, const TsProject *project, TsAssets *assets)
{
    for (size_t i = 0; i < project->mentions.count; i++) {
        const TsMention *mention = &project->mentions.items[i];
        if (ts_field_is_path(mention->field) &&
            !(ts_path_is_standard(mention->file) && is_overridden(project, mention))) {
            use(walk, mention->text, mention);
        }
    }
    ts_table_set(&walk->levels, project->first_map, NULL);
    for (size_t i = 0; i < project->screens.count; i++) {
        const TsScreen *screen = &project->screens.items[i];
        if (screen->map) {
            ts_tiled_free(ts_tiled_load(assets, screen->map, TS_TILED_MAP, walk->report));
        }
        for (size_t j = 0; j < screen->openings.count; j++) {
            if (screen->openings.items[j].map) {
                ts_table_set(&walk->levels, screen->openings.items[j].map, NULL);
            }
        }
    }
    TsLanguages languages;
    ts_languages_init(&languages, project);
    for (size_t i = 0; i < languages.count; i++) {
        ts_languages_choose(&languages, i, walk->files, walk->report);
    }
    ts_languages_free(&languages);
    use(walk, TS_DEFAULT_FONT, NULL);
}

static void walk_level(Walk *walk, TsProject *project, TsAssets *assets, const char *map)
{
    TsContent *content = ts_content_new(ts_project_share(project), assets);
    content->on_mention = on_mention;
    content->observer = walk;
    walk->loading = content;
    ts_content_load_map(content, map, &(TsStart){.placed = true}, walk->report);
    walk->loading = NULL;
    for (size_t i = 0; i < content->variables.count; i++) {
        const TsVariable *variable = content->variables.items[i];
        ts_table_set(&walk->declarers, variable->field.name,
                     ts_arena_strdup(&walk->arena, variable->file));
    }
    ts_content_unref(content);
}

static void walk_game(Walk *walk, const char *folder)
{
    TsProject *project = ts_project_open(walk->files, folder, walk->report);
    if (project && project->first_map) {
        TsAssets *assets = ts_assets_new(walk->files);
        walk_settings(walk, project, assets);
        for (size_t i = 0; i < walk->levels.entries.count; i++) {
            walk_level(walk, project, assets, walk->levels.entries.items[i].key);
        }
        ts_assets_free(assets);
    }
    ts_project_free(project);
}

static void free_walk(Walk *walk)
{
    ts_table_free(&walk->used, NULL);
    ts_table_free(&walk->levels, NULL);
    ts_table_free(&walk->heralds, NULL);
    ts_table_free(&walk->declarers, NULL);
    ts_arena_free(&walk->arena);
}

/* Notes the words that follow a dot, a dollar or a brace: all that can be another's variable. */
static void note_words(const Walk *walk, const char *path, TsTable *words)
{
    TsBuffer text = {0};
    ts_files_try_read(walk->files, path, &text);
    ts_text_to_utf8(&text);
    for (const char *at = ts_buffer_text(&text); (at = strpbrk(at, ".${"));) {
        const char *start = ++at;
        while (g_ascii_isalnum(*at) || *at == '_' || (unsigned char)*at >= 0x80) {
            at++;
        }
        g_autofree char *word = g_strndup(start, (size_t)(at - start));
        ts_table_set(words, word, NULL);
    }
    ts_buffer_free(&text);
}

/* A brain may read a variable that only some prefab declares which is never spawned. */
static void use_declarers(Walk *walk)
{
    TsTable words = {0};
    for (size_t i = 0; i < walk->used.entries.count; i++) {
        const char *path = walk->used.entries.items[i].key;
        if (ts_path_has_extension(path, TS_BRAIN_EXTENSION) ||
            ts_path_has_extension(path, ".lua") ||
            (ts_path_has_extension(path, ".tilestage") && !ts_path_is_standard(path))) {
            note_words(walk, path, &words);
        }
    }
    for (size_t i = 0; i < walk->declarers.entries.count; i++) {
        const TsTableEntry *entry = &walk->declarers.entries.items[i];
        const char *herald = ts_table_get(&walk->heralds, entry->value);
        if (ts_table_find(&words, entry->key)) {
            use(walk, entry->value, NULL);
            use(walk, herald ? herald : entry->value, NULL);
        }
    }
    ts_table_free(&words, NULL);
}

static char *without_alias(const char *path)
{
    return ts_strdup(ts_starts_with(path, ALIAS) ? path + strlen(ALIAS) : path);
}

void ts_inventory_take(TsInventory *inventory, const TsProject *project)
{
    TsFiles *files = ts_files_new(NULL);
    Walk walk = {files};
    inventory->folder = ts_disk_absolute(project->folder);
    g_autofree char *folder = g_strconcat(ALIAS, inventory->folder, NULL);
    ts_files_observe(files, on_read, &walk);
    walk_game(&walk, folder);
    ts_files_observe(files, NULL, NULL);
    use_declarers(&walk);
    for (size_t i = 0; i < walk.used.entries.count; i++) {
        const char *path = walk.used.entries.items[i].key;
        const TsMention *place = walk.used.entries.items[i].value;
        if (ts_files_kind(files, path) == TS_FILE_REGULAR) {
            ts_array_push(&inventory->stock,
                          (TsStock){without_alias(path),
                                    !ts_starts_with(path, ALIAS) && !ts_path_is_standard(path),
                                    place ? without_alias(place->file) : NULL,
                                    place ? place->line : 0});
        }
    }
    free_walk(&walk);
    ts_files_free(files);
}

bool ts_load_whole_game(const TsFiles *files, const char *folder, TsReport *report)
{
    Walk walk = {files, report};
    walk_game(&walk, folder);
    free_walk(&walk);
    ts_report_make_strict(report);
    return !ts_report_errors(report);
}

void ts_inventory_list_outside(const TsInventory *inventory, TsStrings *paths)
{
    g_autofree char *home = realpath(inventory->folder, NULL);
    for (size_t i = 0; home && i < inventory->stock.count; i++) {
        const char *path = inventory->stock.items[i].path;
        g_autofree char *real = ts_path_is_standard(path) ? NULL : realpath(path, NULL);
        if (real && !ts_path_inside(home, real)) {
            ts_array_push(paths, g_steal_pointer(&real));
        }
    }
}

void ts_inventory_warn_of_left_maps(const TsInventory *inventory, const TsProject *project,
                                    TsReport *report)
{
    g_autofree char *folder = ts_path_folder(project->first_map);
    TsStrings maps = {0};
    ts_files_list_flat(project->files, folder, ts_path_extension(project->first_map), &maps);
    for (size_t i = 0; i < maps.count; i++) {
        g_autofree char *path = ts_disk_absolute(maps.items[i]);
        bool is_used = false;
        for (size_t j = 0; j < inventory->stock.count; j++) {
            is_used |= ts_equal(inventory->stock.items[j].path, path);
        }
        if (!is_used) {
            ts_warn(report, maps.items[i], 0, _("nothing leads to this map, so it is left out"));
        }
    }
    ts_strings_free(&maps);
}

void ts_inventory_free(TsInventory *inventory)
{
    for (size_t i = 0; i < inventory->stock.count; i++) {
        free(inventory->stock.items[i].path);
        free(inventory->stock.items[i].file);
    }
    ts_array_free(&inventory->stock);
    g_clear_pointer(&inventory->folder, free);
}
