/* What is in hand. gestures.c has the rest of toolbox.h. */
#include "base/hash.h"
#include "editor/tools/clipboard.h"
#include "editor/tools/templates.h"
#include "editor/tools/tool.h"

static bool is_usable(const TsMap *map, const TsStamp *stamp)
{
    for (size_t i = 0; !stamp->source && i < stamp->tiles.count; i++) {
        uint32_t gid = stamp->tiles.items[i].gid;
        TsTileRef tile = ts_map_tile(map, gid);
        if (gid &&
            !(tile.tileset && (tile.tileset->missing || ts_tileset_has(tile.tileset, tile.id)))) {
            return false;
        }
    }
    return true;
}

static void announce(const TsToolbox *self)
{
    ts_document_announce(TS_DOCUMENT(self->document), TS_CHANGE_TOOL);
}

/* A tileset's gids move when one before it needs more room, and when that is undone. */
static void rebase_stamp(TsToolbox *self)
{
    TsToolWork *work = self->work;
    for (size_t i = 0; !self->stamp.source && i < self->stamp.tiles.count; i++) {
        uint32_t *gid = &self->stamp.tiles.items[i].gid;
        TsLinkStart own = {0};
        for (size_t j = 0; j < work->starts.count; j++) {
            TsLinkStart start = work->starts.items[j];
            if (start.first_gid <= (*gid & ~TS_FLIP_BITS) && start.first_gid > own.first_gid) {
                own = start;
            }
        }
        *gid += own.link ? own.link->first_gid - own.first_gid : 0;
    }
    const TsTilesetLinks *links = &ts_toolbox_map(self)->tilesets;
    work->starts.count = 0;
    for (size_t i = 0; i < links->count; i++) {
        ts_array_push(&work->starts, (TsLinkStart){links->items[i], links->items[i]->first_gid});
    }
}

static void follow_tilesets(TsToolbox *self)
{
    rebase_stamp(self);
    if (!is_usable(ts_toolbox_map(self), &self->stamp)) {
        ts_stamp_clear(&self->stamp);
        self->stamps_chosen++;
        announce(self);
    }
}

static void forget_collision(TsToolbox *self)
{
    g_clear_pointer(&self->work->collision, ts_collision_map_free);
}

/* A prefab that is being placed is no part of the ground. */
static bool changes_ground(const TsToolbox *self, TsChangeKind kind)
{
    return kind == TS_CHANGE_CELLS || kind == TS_CHANGE_LAYERS || kind == TS_CHANGE_TILESETS ||
           (kind == TS_CHANGE_OBJECTS && !(self->gesture == &TS_PLACE && self->prefab));
}

/* Once it is renamed or deleted, a click would place an object that spawns nothing. */
static void drop_lost_prefab(TsToolbox *self)
{
    if (self->prefab &&
        !ts_table_get(&ts_workbench_project(self->workbench)->prefabs, self->prefab)) {
        if (self->kind == TS_TOOL_PLACE) {
            ts_toolbox_choose(self, TS_TOOL_SELECT);
        }
        g_clear_pointer(&self->prefab, g_free);
    }
}

static void follow_workbench(TsToolbox *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_PROJECT) {
        forget_collision(self);
        drop_lost_prefab(self);
    } else if (change->kind == TS_CHANGE_RENUMBERED) {
        ts_renumber_stamp(self, change->renumbering);
        self->stamps_chosen++;
        announce(self);
    }
}

static void follow_document(TsDocument *document G_GNUC_UNUSED, const TsChange *change,
                            TsToolbox *self)
{
    ts_area_clear(&self->work->region);
    self->work->outline_known = false;
    if (changes_ground(self, change->kind)) {
        forget_collision(self);
    }
    if (change->kind == TS_CHANGE_HISTORY) {
        self->work->seed = ts_hash_integer(self->work->seed, 1) | 1;
    } else if (change->kind == TS_CHANGE_SELECTION) {
        ts_index_clear(&self->work->points);
    } else if (change->kind == TS_CHANGE_TILESETS) {
        follow_tilesets(self);
    }
}

TsToolbox *ts_toolbox_new(TsWorkbench *workbench, TsMapDocument *document)
{
    TsToolbox *self = g_rc_box_new0(TsToolbox);
    self->workbench = g_object_ref(workbench);
    self->document = g_object_ref(document);
    self->objects = ts_object_index_new(workbench, document);
    self->options[TS_OPTION_SNAP] = true;
    self->material = g_strdup("solid");
    self->work = g_new0(TsToolWork, 1);
    self->work->seed = 1;
    g_signal_connect(document, "changed", G_CALLBACK(follow_document), self);
    g_signal_connect_swapped(workbench, "changed", G_CALLBACK(follow_workbench), self);
    rebase_stamp(self);
    return self;
}

TsToolbox *ts_toolbox_ref(TsToolbox *self)
{
    return g_rc_box_acquire(self);
}

static void clear(gpointer data)
{
    TsToolbox *self = data;
    TsToolWork *work = self->work;
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_data(self->workbench, self);
    forget_collision(self);
    ts_array_free(&work->starts);
    ts_index_free(&work->touched);
    ts_array_free(&work->touches);
    ts_stamp_clear(&work->ink);
    ts_area_clear(&work->region);
    ts_array_free(&work->draft);
    ts_array_free(&work->floating.motions);
    ts_index_free(&work->points);
    ts_index_free(&work->gids);
    g_free(work);
    ts_object_index_free(self->objects);
    ts_stamp_clear(&self->stamp);
    g_free(self->material);
    g_free(self->prefab);
    g_free(self->template_path);
    g_free(self->asked_field);
    g_object_unref(self->document);
    g_object_unref(self->workbench);
}

void ts_toolbox_unref(TsToolbox *self)
{
    g_rc_box_release_full(self, clear);
}

static void replace(char **place, const char *text)
{
    char *copy = g_strdup(text);
    g_free(*place);
    *place = copy;
}

void ts_toolbox_choose(TsToolbox *self, TsToolKind kind)
{
    ts_toolbox_cancel(self);
    self->kind = kind;
    self->work->draft.count = 0;
    self->work->anchored = false;
    replace(&self->asked_field, NULL);
    if (kind == TS_TOOL_BRUSH || kind == TS_TOOL_TERRAIN) {
        self->fills_terrain = kind == TS_TOOL_TERRAIN;
    }
    if (kind == TS_TOOL_TERRAIN && !ts_terrain_of(ts_toolbox_map(self), self->terrain)) {
        g_autoptr(GArray) choices = ts_terrain_choices(ts_toolbox_map(self));
        self->terrain =
            choices->len ? g_array_index(choices, TsTerrainChoice, 0) : (TsTerrainChoice){0};
        self->fills_terrain = choices->len > 0;
    }
    TsLayerKind wanted = ts_tool_paints(kind) ? TS_LAYER_TILES : TS_LAYER_OBJECTS;
    const TsLayer *layer = ts_map_document_layer_for(self->document, wanted);
    if (layer) {
        ts_map_document_choose_layer(self->document, layer->id);
    }
    if (ts_tool_paints(kind)) {
        self->last_tile_tool = kind;
        ts_map_document_select(self->document, NULL, 0);
    }
    announce(self);
}

void ts_toolbox_choose_layer(TsToolbox *self, const TsLayer *layer)
{
    ts_toolbox_cancel(self);
    ts_map_document_choose_layer(self->document, layer->id);
    if (layer->kind == (ts_tool_paints(self->kind) ? TS_LAYER_OBJECTS : TS_LAYER_TILES)) {
        ts_toolbox_choose(self,
                          layer->kind == TS_LAYER_TILES ? self->last_tile_tool : TS_TOOL_SELECT);
    }
}

void ts_toolbox_set_option(TsToolbox *self, TsToolOption option, bool on)
{
    self->options[option] = on;
    announce(self);
}

static bool is_filling(const TsToolbox *self)
{
    return self->kind >= TS_TOOL_FILL && self->kind <= TS_TOOL_OVAL;
}

void ts_toolbox_choose_stamp(TsToolbox *self, TsStamp stamp)
{
    ts_toolbox_cancel(self);
    ts_stamp_clear(&self->stamp);
    self->stamp = stamp;
    self->stamps_chosen++;
    self->fills_terrain = false;
    ts_toolbox_choose(self,
                      is_filling(self) || self->kind == TS_TOOL_TILE ? self->kind : TS_TOOL_BRUSH);
}

void ts_toolbox_turn_stamp(TsToolbox *self, TsTurning turn)
{
    ts_stamp_turn(&self->stamp, ts_toolbox_map(self), turn);
    ts_stamp_turn(&self->work->ink, ts_toolbox_map(self), turn);
    announce(self);
}

void ts_toolbox_choose_terrain(TsToolbox *self, TsTerrainChoice terrain)
{
    self->terrain = terrain;
    self->fills_terrain = true;
    ts_toolbox_choose(self, is_filling(self) ? self->kind : TS_TOOL_TERRAIN);
}

void ts_toolbox_choose_material(TsToolbox *self, const char *name)
{
    replace(&self->material, name);
    ts_toolbox_choose(self, TS_TOOL_MATERIAL);
}

void ts_toolbox_choose_prefab(TsToolbox *self, const char *name)
{
    replace(&self->prefab, name);
    replace(&self->template_path, NULL);
    ts_toolbox_choose(self, TS_TOOL_PLACE);
}

void ts_toolbox_choose_template(TsToolbox *self, const char *path)
{
    bool usable = ts_template_instance(self, path, &self->work->model);
    replace(&self->template_path, usable ? path : NULL);
    replace(&self->prefab, NULL);
    ts_toolbox_choose(self, TS_TOOL_PLACE);
}

static void take_hand(TsToolbox *self, TsToolbox *former)
{
    if (is_usable(ts_toolbox_map(self), &former->stamp)) {
        ts_stamp_clear(&self->stamp);
        self->stamp = former->stamp;
        former->stamp = (TsStamp){0};
        self->stamps_chosen++;
    }
    if (former->template_path) {
        ts_toolbox_choose_template(self, former->template_path);
    }
    replace(&self->prefab, former->prefab);
    replace(&self->material, former->material);
    self->terrain = former->terrain;
    self->fills_terrain =
        former->fills_terrain && ts_terrain_of(ts_toolbox_map(self), self->terrain);
    self->last_tile_tool = former->last_tile_tool;
    memcpy(self->options, former->options, sizeof self->options);
}

static void take_layer(const TsToolbox *self, const TsLayer *former)
{
    if (former) {
        ts_map_document_choose_layer(self->document, former->id);
    }
}

void ts_toolbox_take_over(TsToolbox *self, TsToolbox *former)
{
    ts_toolbox_cancel(former);
    take_hand(self, former);
    take_layer(self, ts_map_document_layer_for(former->document, TS_LAYER_TILES));
    take_layer(self, ts_map_document_layer_for(former->document, TS_LAYER_OBJECTS));
    ts_toolbox_choose(self, former->kind);
    drop_lost_prefab(self);
    take_layer(self, ts_map_document_layer(former->document));
    const GArray *ids = ts_map_document_selection(former->document);
    ts_map_document_select(self->document, (const int32_t *)ids->data, ids->len);
}

void ts_toolbox_ask_for_object(TsToolbox *self, const char *field)
{
    ts_toolbox_cancel(self);
    replace(&self->asked_field, field);
    announce(self);
}

TsCell ts_toolbox_cell(const TsToolbox *self, TsVec at)
{
    const TsMap *map = ts_toolbox_map(self);
    const TsLayer *layer = ts_map_document_layer(self->document);
    return ts_cell_at(map, layer ? ts_vec_sub(at, ts_layer_offset(map, layer)) : at);
}
