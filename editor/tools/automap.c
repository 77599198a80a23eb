/* Sets the work up, and makes edits of what it found. */
#include "base/i18n.h"
#include "base/text.h"
#include "editor/document/layer_edits.h"
#include "editor/document/map_command.h"
#include "editor/document/part_copy.h"
#include "editor/document/part_edits.h"
#include "editor/document/property_edits.h"
#include "editor/tools/automap_parts.h"

typedef struct Applying {
    const TsAutomapping *work;
    TsMapDocument *document;
    TsReport *report;
} Applying;

TsAutomapping *ts_automapping_new(const TsRules *rules, const TsMap *map, uint64_t seed,
                                  TsReport *report)
{
    g_autoptr(TsAutomapping) work = g_new(TsAutomapping, 1);
    *work = (TsAutomapping){map, ts_random_seeded(seed, 0), .free_gid = ts_map_free_gid(map)};
    work->first_foreign_gid = work->free_gid;
    bool good = true;
    for (size_t i = 0; i < rules->files.count; i++) {
        TsDocument *file = rules->files.items[i].map;
        if (file) {
            TsRuleMap compiled = {ts_map_document_map(TS_MAP_DOCUMENT(file))};
            good &= ts_rule_map_compile(work, &compiled, report);
            ts_array_push(&work->rule_maps, compiled);
        }
    }
    return good ? g_steal_pointer(&work) : NULL;
}

void ts_automapping_free(TsAutomapping *work)
{
    for (size_t i = 0; i < work->rule_maps.count; i++) {
        ts_rule_map_clear(&work->rule_maps.items[i]);
    }
    for (size_t i = 0; i < work->layers.count; i++) {
        TsRuleLayer *layer = work->layers.items[i];
        ts_cells_free(&layer->copy);
        ts_area_clear(&layer->written);
        ts_area_clear(&layer->taken);
        ts_area_clear(&layer->cleared);
        ts_array_free(&layer->objects);
        ts_array_free(&layer->outputs);
        g_free(layer);
    }
    ts_array_free(&work->rule_maps);
    ts_array_free(&work->layers);
    ts_array_free(&work->foreign);
    g_free(work);
}

size_t ts_automapping_matches(const TsAutomapping *work)
{
    return work->matches;
}

const char *ts_automapping_locked_layer(const TsAutomapping *work)
{
    return work->locked_layer;
}

/* The map's own gid for one of the work's, once it has been given the tileset. */
static uint32_t own_gid(const Applying *self, uint32_t gid)
{
    const TsForeignTileset *home = NULL;
    uint32_t plain = gid & ~TS_FLIP_BITS;
    for (size_t i = 0; plain >= self->work->first_foreign_gid && i < self->work->foreign.count;
         i++) {
        const TsForeignTileset *tileset = &self->work->foreign.items[i];
        if (tileset->first_gid <= plain && (!home || tileset->first_gid > home->first_gid)) {
            home = tileset;
        }
    }
    return home ? ts_edit_import_tile(self->document, home->rule_map,
                                      gid - home->first_gid + home->link->first_gid, self->report)
                : gid;
}

static void give_row(TsCell first, uint32_t gids[TS_CHUNK_SIDE], const void *cells)
{
    ts_cells_get_rect(cells, (TsRect){first.x, first.y, TS_CHUNK_SIDE, 1}, gids);
}

static void apply_tiles(const Applying *self, TsRuleLayer *from, const TsLayer *layer)
{
    g_autoptr(GHashTable) imported = g_hash_table_new(NULL, NULL);
    for (TsAreaWalk walk = {&from->written}; ts_area_next(&walk);) {
        uint32_t gid = ts_cells_get(&from->copy, walk.cell.x, walk.cell.y);
        gpointer own = NULL;
        if ((gid & ~TS_FLIP_BITS) < self->work->first_foreign_gid) {
            continue;
        }
        if (!g_hash_table_lookup_extended(imported, GUINT_TO_POINTER(gid), NULL, &own)) {
            own = GUINT_TO_POINTER(own_gid(self, gid));
            g_hash_table_insert(imported, GUINT_TO_POINTER(gid), own);
        }
        ts_cells_set(&from->copy, walk.cell.x, walk.cell.y, GPOINTER_TO_UINT(own));
    }
    ts_edit_area(self->document, layer, &from->written, give_row, &from->copy);
}

static bool was_cleared(const TsMap *map, const TsRuleLayer *from, const TsObject *object)
{
    TsRect cells = ts_rect_intersection(ts_rule_object_cells(map, object), ts_map_cells(map));
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            if (ts_area_has(&from->cleared, (TsCell){x, y})) {
                return true;
            }
        }
    }
    return false;
}

static void apply_objects(const Applying *self, const TsRuleLayer *from, const TsLayer *layer)
{
    TsMap *map = ts_map_document_map(self->document);
    g_autoptr(GPtrArray) staying = g_ptr_array_new();
    for (size_t i = 0; i < layer->objects.count; i++) {
        if (!from->cleared.chunks.count || !was_cleared(map, from, layer->objects.items[i])) {
            g_ptr_array_add(staying, layer->objects.items[i]);
        }
    }
    if (staying->len < layer->objects.count) {
        ts_edit_object_list(self->document, layer, staying);
    }
    g_autoptr(GArray) models = g_array_new(FALSE, FALSE, sizeof(TsObject));
    for (size_t i = 0; i < from->objects.count; i++) {
        const TsPlacedObject *placed = &from->objects.items[i];
        TsCopier copier = {placed->rule_map->file, map->file, false, self->report};
        TsObject model = *ts_copy_object(&copier, placed->object);
        model.position = ts_vec_add(model.position, placed->shift);
        model.gid = ts_edit_import_tile(self->document, placed->rule_map, model.gid, self->report);
        g_array_append_val(models, model);
    }
    if (models->len > 0) {
        ts_edit_add_objects(self->document, layer, (const void *)models->data, models->len);
    }
}

static void apply_properties(const Applying *self, const TsRuleLayer *from, TsLayer *layer)
{
    TsTiledFile *file = ts_map_document_map(self->document)->file;
    TsProperties list = layer->properties;
    for (size_t i = 0; i < from->outputs.count; i++) {
        const TsLayer *output = from->outputs.items[i];
        for (size_t j = 0; j < output->properties.count; j++) {
            const TsProperty *property = output->properties.items[j];
            const TsProperty *own = ts_properties_find(&list, property->name);
            if (!ts_equal_any_case(property->name, "Probability") &&
                !(own && own->type == property->type && ts_equal(own->value, property->value))) {
                TsCopier copier = {&(TsTiledFile){.path = output->origin.file}, file};
                list = ts_properties_with(file, list, property->name,
                                          ts_copy_property(&copier, property));
            }
        }
    }
    TsEdits *edits = ts_edits_begin(TS_DOCUMENT(self->document), NULL, TS_CHANGE_LAYERS);
    ts_edits_set(edits, layer->properties, list);
    ts_edits_commit(edits);
}

void ts_automapping_apply(TsAutomapping *work, TsMapDocument *document, TsReport *report)
{
    Applying self = {work, document, report};
    TsMap *map = ts_map_document_map(document);
    ts_document_begin(TS_DOCUMENT(document), _("Automap"));
    for (size_t i = 0; i < work->layers.count; i++) {
        TsRuleLayer *from = work->layers.items[i];
        TsLayer *layer = from->layer ? ts_map_layer(map, from->layer->id) : NULL;
        if (!layer && (from->is_copied || from->objects.count > 0)) {
            ts_map_command_keep_ids(document);
            ts_edit_attach_layer(document, layer = ts_layer_new(map, from->kind, from->name), NULL);
        }
        if (layer) {
            if (from->kind == TS_LAYER_TILES) {
                apply_tiles(&self, from, layer);
            } else {
                apply_objects(&self, from, layer);
            }
            apply_properties(&self, from, layer);
        }
    }
    ts_document_commit(TS_DOCUMENT(document));
}
