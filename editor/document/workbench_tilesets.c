/* Maps load their own copies of a tileset file. Once the file is opened, or changes on the disk,
 * they all show one document's tileset instead, and so follow its edits. */
#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/standard_tilesets.h"
#include "editor/document/workbench_parts.h"
#include "map/references.h"

static TsTileset *tileset_of(gpointer document)
{
    return ts_tileset_document_tileset(document);
}

static GHashTable *set_on(gpointer object, const char *name, GDestroyNotify free_item)
{
    GHashTable *set = g_object_get_data(object, name);
    if (!set) {
        set = g_hash_table_new_full(NULL, NULL, free_item, NULL);
        g_object_set_data_full(object, name, set, (GDestroyNotify)g_hash_table_unref);
    }
    return set;
}

/* A map keeps alive each tileset that it has shown, since its history may still refer to it. */
static GHashTable *shown_by(gpointer map)
{
    return set_on(map, "shown-tilesets", g_object_unref);
}

/* The revisions of the steps that were made elsewhere while the document was in front. */
static GHashTable *steps_from(gpointer document)
{
    return set_on(document, "steps-elsewhere", NULL);
}

void ts_workbench_claim_step(TsWorkbench *self, const TsDocument *document)
{
    if (self->front) {
        g_hash_table_add(steps_from(self->front), GUINT_TO_POINTER(ts_document_revision(document)));
    }
}

static bool bind_map(TsWorkbench *self, TsMapDocument *map)
{
    bool changed = false;
    GHashTableIter walk;
    gpointer path = NULL;
    gpointer shared = NULL;
    for (g_hash_table_iter_init(&walk, self->tilesets);
         g_hash_table_iter_next(&walk, &path, &shared);) {
        if (ts_map_substitute_tileset(ts_map_document_map(map), path, tileset_of(shared))) {
            g_hash_table_add(shown_by(map), g_object_ref(shared));
            changed = true;
        }
    }
    return changed;
}

/* `edited` may be NULL. */
static void bind_maps(TsWorkbench *self, const TsDocument *edited)
{
    for (guint i = 0; i < self->documents->len; i++) {
        TsDocument *document = self->documents->pdata[i];
        if (TS_IS_MAP_DOCUMENT(document) && (bind_map(self, TS_MAP_DOCUMENT(document)) ||
                                             g_hash_table_contains(shown_by(document), edited))) {
            ts_document_announce(document, TS_CHANGE_TILESETS);
        }
    }
}

static void share(TsWorkbench *self, TsDocument *tileset)
{
    g_hash_table_insert(self->tilesets, g_strdup(tileset->path), g_object_ref(tileset));
    bind_maps(self, NULL);
}

void ts_workbench_reread_tileset(TsWorkbench *self, const char *path)
{
    g_autoptr(TsDocument) fresh = ts_workbench_read(self, path);
    if (fresh && TS_IS_TILESET_DOCUMENT(fresh)) {
        self->disk_changes++;
        share(self, fresh);
    }
}

/* Wherever maps take the document for a file that it no longer stands for, they get that file. */
static void withdraw(TsWorkbench *self, TsDocument *tileset, const char *but_from)
{
    GHashTableIter walk;
    gpointer path = NULL;
    gpointer shared = NULL;
    for (g_hash_table_iter_init(&walk, self->tilesets);
         g_hash_table_iter_next(&walk, &path, &shared);) {
        if (shared == tileset && !ts_equal(path, but_from)) {
            g_autofree char *left = g_strdup(path);
            g_hash_table_iter_remove(&walk);
            ts_workbench_reread_tileset(self, left);
            return;
        }
    }
}

static void follow_tileset(TsWorkbench *self, TsDocument *tileset, TsChangeKind kind)
{
    static guint newest_step;
    guint step = ts_document_revision(tileset);
    if (kind == TS_CHANGE_OPENED || kind == TS_CHANGE_FILE) {
        withdraw(self, tileset, tileset->path);
        share(self, tileset);
    } else if (kind == TS_CHANGE_CLOSED && ts_document_is_modified(tileset)) {
        withdraw(self, tileset, NULL);
    } else if (kind == TS_CHANGE_TILESETS) {
        bind_maps(self, tileset);
    } else if (kind == TS_CHANGE_HISTORY && step > newest_step) {
        newest_step = step;
        if (self->front && TS_IS_MAP_DOCUMENT(self->front)) {
            ts_workbench_claim_step(self, tileset);
        }
    }
}

void ts_workbench_share_tilesets(TsWorkbench *self, const TsChange *change)
{
    TsDocument *document = change->document;
    if (TS_IS_TILESET_DOCUMENT(document)) {
        follow_tileset(self, document, change->kind);
    } else if (TS_IS_MAP_DOCUMENT(document) &&
               (change->kind == TS_CHANGE_OPENED || change->kind == TS_CHANGE_TILESETS) &&
               bind_map(self, TS_MAP_DOCUMENT(document)) && change->kind == TS_CHANGE_TILESETS) {
        ts_document_announce(document, TS_CHANGE_TILESETS);
    }
}

void ts_workbench_reload_image(TsWorkbench *self, const char *path)
{
    TsReport report = {0};
    self->disk_changes++;
    ts_assets_reload(self->assets, path, &report);
    ts_messages_take(self->messages, &report);
    g_autoptr(GList) shared = g_hash_table_get_values(self->tilesets);
    for (const GList *link = shared; link; link = link->next) {
        ts_tileset_refresh(tileset_of(link->data), NULL);
    }
    for (guint i = 0; i < self->documents->len; i++) {
        TsTiledFile *file = ts_document_tiled_file(self->documents->pdata[i]);
        if (file) {
            ts_tiled_refresh_pictures(file, self->assets, NULL);
            ts_document_announce(self->documents->pdata[i], TS_CHANGE_TILESETS);
        }
    }
    ts_workbench_refresh(self);
}

TsDocument *ts_tileset_owner(TsWorkbench *self, TsMapDocument *document, TsTilesetLink *link)
{
    TsMap *map = ts_map_document_map(document);
    if (!*link->source) {
        return TS_DOCUMENT(document);
    }
    if (ts_equal(link->source, TS_RULE_TILES)) {
        ts_messages_add(self->messages, TS_MESSAGE_WARNING,
                        _("The special tiles for rules cannot be changed."));
        return NULL;
    }
    if (ts_path_is_standard(link->source)) {
        TsReport report = {0};
        const char *own = TS_DOCUMENT(document)->path;
        bool copied = TS_DOCUMENT(document)->untitled
                          ? ts_fail(&report, NULL, 0,
                                    _("save the map first, which gives it its own copy of the "
                                      "standard tileset"))
                          : ts_standard_tilesets_copy(map, own, &report);
        ts_messages_take(self->messages, &report);
        if (!copied) {
            return NULL;
        }
        ts_workbench_refresh(self);
    }
    g_autofree char *path = ts_path_resolve(map->file->path, link->source);
    TsDocument *owner = ts_workbench_open(self, path);
    bind_maps(self, NULL);
    return owner && TS_IS_TILESET_DOCUMENT(owner) ? owner : NULL;
}

bool ts_workbench_made_from_front(TsWorkbench *self, guint step)
{
    return self->front && step &&
           g_hash_table_contains(steps_from(self->front), GUINT_TO_POINTER(step));
}

TsDocument *ts_workbench_next_to_travel(TsWorkbench *self, bool backwards)
{
    TsDocument *next = self->front;
    guint nearest = next ? ts_document_step_ahead(next, backwards) : 0;
    for (guint i = 0; i < self->documents->len; i++) {
        guint step = ts_document_step_ahead(self->documents->pdata[i], backwards);
        bool sooner = !nearest || (backwards ? step > nearest : step < nearest);
        if (sooner && ts_workbench_made_from_front(self, step)) {
            next = self->documents->pdata[i];
            nearest = step;
        }
    }
    return next;
}
