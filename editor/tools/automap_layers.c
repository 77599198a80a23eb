/* Reads what the names of a rule map's layers say, and relates its tiles to the target map's. */
#include "base/i18n.h"
#include "base/number.h"
#include "base/text.h"
#include "editor/tools/automap_parts.h"

static const char *value_of(const TsProperties *properties, const char *name)
{
    const char *value = NULL;
    for (size_t i = 0; i < properties->count; i++) {
        if (ts_equal_any_case(properties->items[i]->name, name)) {
            value = properties->items[i]->value;
        }
    }
    return value;
}

double ts_rule_number(const TsProperties *properties, const char *name, double fallback)
{
    const char *value = value_of(properties, name);
    double number = 0;
    return value && ts_parse_number(value, &number) ? number : fallback;
}

bool ts_rule_flag(const TsProperties *properties, const char *name, bool fallback)
{
    const char *value = value_of(properties, name);
    return value ? *value && !ts_is_word(value, "false") && !ts_is_word(value, "0") : fallback;
}

TsRect ts_rule_object_cells(const TsMap *map, const TsObject *object)
{
    TsBox box = ts_object_bounds(map, object);
    TsVec size = ts_box_size(box);
    if (object->points.count > 0) {
        return ts_cell_rect(ts_cell_at(map, ts_position_to_pixel(map, object->position)));
    }
    if (map->orientation != TS_ORTHOGONAL || size.x < 1 || size.y < 1) {
        return ts_cell_rect(ts_cell_at(map, ts_box_centre(box)));
    }
    box = ts_box_grown(box, -0.01);
    return ts_rect_union(ts_cell_rect(ts_cell_at(map, box.min)),
                         ts_cell_rect(ts_cell_at(map, box.max)));
}

/* The same file, or the same pictures under the same numbers. */
static bool are_alike(const TsTileset *a, const TsTileset *b)
{
    if (a->file->kind == TS_TILED_TILESET && b->file->kind == TS_TILED_TILESET) {
        g_autofree char *one = ts_disk_absolute(a->file->path);
        g_autofree char *other = ts_disk_absolute(b->file->path);
        if (ts_equal(one, other)) {
            return true;
        }
    }
    bool alike = a->id_end > 0 && a->id_end == b->id_end && a->sheet.image == b->sheet.image &&
                 a->offset.x == b->offset.x && a->offset.y == b->offset.y;
    for (size_t i = 0; alike && i < (a->sheet.image ? 1 : a->tiles.count); i++) {
        int32_t id = a->sheet.image ? a->id_end - 1 : a->tiles.items[i]->id;
        TsTilePicture one = ts_tileset_picture(a, id);
        TsTilePicture other = ts_tileset_picture(b, id);
        alike = one.image == other.image && !memcmp(&one.source, &other.source, sizeof one.source);
    }
    return alike;
}

static uint32_t first_gid_for(TsAutomapping *work, const TsMap *rule_map, const TsTilesetLink *link)
{
    for (size_t i = 0; i < work->foreign.count; i++) {
        if (work->foreign.items[i].link == link) {
            return work->foreign.items[i].first_gid;
        }
    }
    TsForeignTileset found = {rule_map, link};
    for (size_t i = 0; !found.first_gid && i < work->map->tilesets.count; i++) {
        const TsTilesetLink *own = work->map->tilesets.items[i];
        found.first_gid = are_alike(own->tileset, link->tileset) ? own->first_gid : 0;
    }
    for (size_t i = 0; !found.first_gid && i < work->foreign.count; i++) {
        const TsForeignTileset *known = &work->foreign.items[i];
        found.first_gid = are_alike(known->link->tileset, link->tileset) ? known->first_gid : 0;
    }
    if (!found.first_gid) {
        /* Its picture may be missing, and then how many tiles it has is not known. */
        enum { ROOM = 1 << 16 };
        found.first_gid = work->free_gid;
        work->free_gid += (uint32_t)MAX(link->tileset->id_end, ROOM);
    }
    ts_array_push(&work->foreign, found);
    return found.first_gid;
}

uint32_t ts_automapping_gid(TsAutomapping *work, const TsMap *rule_map, uint32_t gid)
{
    const TsTilesetLink *link = ts_map_link_of(rule_map, gid);
    return link ? gid - link->first_gid + first_gid_for(work, rule_map, link) : 0;
}

static TsRuleLayer *layer_named(TsAutomapping *work, const char *name, TsLayerKind kind)
{
    for (size_t i = 0; i < work->layers.count; i++) {
        if (work->layers.items[i]->kind == kind && ts_equal(work->layers.items[i]->name, name)) {
            return work->layers.items[i];
        }
    }
    const TsLayer *layer = NULL;
    while ((layer = ts_layer_next(&work->map->root, layer)) &&
           !(layer->kind == kind && ts_equal(layer->name, name))) {
    }
    TsRuleLayer *named = g_new(TsRuleLayer, 1);
    *named = (TsRuleLayer){name, kind, layer};
    ts_array_push(&work->layers, named);
    return named;
}

static void add_cells(TsArea *area, const TsMap *map, const TsLayer *layer)
{
    for (size_t i = 0; i < layer->cells.chunks.count; i++) {
        const TsCellChunk *chunk = layer->cells.chunks.items[i];
        for (int j = 0; j < TS_CHUNK_SIDE * TS_CHUNK_SIDE; j++) {
            if (chunk->gids[j / TS_CHUNK_SIDE][j % TS_CHUNK_SIDE]) {
                ts_area_add(area, (TsCell){chunk->corner.x + j % TS_CHUNK_SIDE,
                                           chunk->corner.y + j / TS_CHUNK_SIDE});
            }
        }
    }
    for (size_t i = 0; i < layer->objects.count; i++) {
        enum { FARTHEST = 4096 };
        TsRect cells = ts_rule_object_cells(map, layer->objects.items[i]);
        ts_area_add_rect(area, (TsRect){cells.x, cells.y, MIN(cells.width, FARTHEST),
                                        MIN(cells.height, FARTHEST)});
    }
}

static bool starts_with(const char *name, const char *prefix)
{
    return g_ascii_strncasecmp(name, prefix, strlen(prefix)) == 0;
}

/* A name is `input`, `inputnot` or `output`, then an index, an underscore and the target's name. */
static bool read_role(TsAutomapping *work, const TsLayer *layer, TsRuleSources *sources)
{
    static const char *const PREFIXES[] = {"input", "inputnot", "output"};
    const char *divider = strchr(layer->name, '_');
    for (int role = TS_ROLE_OUTPUT; divider && role >= 0; role--) {
        if (starts_with(layer->name, PREFIXES[role]) &&
            (layer->kind == TS_LAYER_TILES || role == TS_ROLE_OUTPUT)) {
            const char *index = layer->name + strlen(PREFIXES[role]);
            ts_array_push(&sources->all,
                          (TsRuleSource){layer, (TsRuleRole)role,
                                         g_strndup(index, (gsize)(divider - index)),
                                         layer_named(work, divider + 1, layer->kind)});
            return true;
        }
    }
    return false;
}

bool ts_rule_sources_read(TsAutomapping *work, const TsMap *map, TsRuleSources *sources,
                          TsReport *report)
{
    bool outlined[2] = {false, false}; /* the inputs, and the outputs, by a layer of regions */
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        const char *name = layer->name;
        if (layer->kind > TS_LAYER_OBJECTS || g_str_has_prefix(name, "//")) {
            continue;
        }
        if (starts_with(name, "regions") && layer->kind == TS_LAYER_TILES) {
            g_autofree char *lower = g_ascii_strdown(name, -1);
            if (!g_str_has_suffix(lower, "output")) {
                add_cells(&sources->input_cells, map, layer);
                outlined[0] = true;
            }
            if (!g_str_has_suffix(lower, "input")) {
                add_cells(&sources->output_cells, map, layer);
                outlined[1] = true;
            }
        } else if (ts_equal_any_case(name, "rule_options") && layer->kind == TS_LAYER_OBJECTS) {
            ts_array_push(&sources->options, layer);
        } else if (!read_role(work, layer, sources)) {
            ts_warn(report, map->file->path, layer->origin.line,
                    _("the layer \"%s\" is no part of the rules; name it input_LAYER, "
                      "inputnot_LAYER or output_LAYER, or start its name with //"),
                    name);
        }
    }
    bool present[2] = {false, false};
    for (size_t i = 0; i < sources->all.count; i++) {
        bool is_output = sources->all.items[i].role == TS_ROLE_OUTPUT;
        present[is_output] = true;
        if (!outlined[is_output]) {
            add_cells(is_output ? &sources->output_cells : &sources->input_cells, map,
                      sources->all.items[i].layer);
        }
    }
    sources->has_regions = outlined[0] || outlined[1];
    return (present[0] && present[1]) ||
           ts_fail(
               report, map->file->path, map->origin.line,
               _("a map of rules needs a layer called input_LAYER and one called output_LAYER"));
}

void ts_rule_sources_clear(TsRuleSources *sources)
{
    for (size_t i = 0; i < sources->all.count; i++) {
        g_free(sources->all.items[i].index);
    }
    ts_array_free(&sources->all);
    ts_array_free(&sources->options);
    ts_area_clear(&sources->input_cells);
    ts_area_clear(&sources->output_cells);
}
