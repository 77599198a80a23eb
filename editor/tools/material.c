/* Gives a material to the tiles that it passes over. That changes their tileset, and so every cell
 * of every map that holds them. */
#include "base/i18n.h"
#include "editor/document/property_edits.h"
#include "editor/document/tileset_edits.h"
#include "editor/tools/painting.h"

/* The preview marks every cell in view that is concerned, unless the view holds more than this. */
enum { MOST_SEARCHED = 1 << 17 };

static uint32_t tile_in(const TsToolbox *box, TsCell cell)
{
    return ts_cells_get(&ts_map_document_layer(box->document)->cells, cell.x, cell.y) &
           ~TS_FLIP_BITS;
}

static void collect(TsToolbox *box, TsCell cell)
{
    if (tile_in(box, cell)) {
        ts_index_set(&box->work->gids, tile_in(box, cell), 0);
    }
}

static void collect_terrain(TsToolbox *box)
{
    TsTerrainChoice choice = ts_terrain_under_pointer(box);
    g_autoptr(GArray) gids = choice.color ? ts_terrain_tiles(ts_toolbox_map(box), choice) : NULL;
    for (guint i = 0; gids && i < gids->len; i++) {
        ts_index_set(&box->work->gids, g_array_index(gids, uint32_t, i), 0);
    }
}

static void press(TsToolbox *box)
{
    ts_index_clear(&box->work->gids);
    collect(box, ts_toolbox_cell(box, box->pointer.at));
    if (box->pointer.exact) {
        collect_terrain(box);
    }
}

static void drag(TsToolbox *box)
{
    g_autoptr(GArray) cells = ts_cells_passed(box);
    for (guint i = 0; i < cells->len; i++) {
        collect(box, g_array_index(cells, TsCell, i));
    }
}

static void set_material(TsEdits *edits, TsTiledFile *file, TsProperties *own, const char *name)
{
    ts_edits_set(edits, *own,
                 ts_properties_with_value(file, *own, "material", TS_PROPERTY_STRING, name));
}

/* A shape's own material would win over the tile's. */
static void assign(TsEdits *edits, TsTileset *tileset, int32_t id, const char *name)
{
    if (!ts_tileset_has(tileset, id) || (!name && !ts_tileset_tile(tileset, id))) {
        return;
    }
    TsTile *tile = ts_edits_tile(edits, tileset, id);
    set_material(edits, tileset->file, &tile->properties, name);
    for (size_t i = 0; tile->shapes && i < tile->shapes->objects.count; i++) {
        set_material(edits, tileset->file, &tile->shapes->objects.items[i]->properties, NULL);
    }
}

static void release(TsToolbox *box)
{
    const TsMap *map = ts_toolbox_map(box);
    const TsIndex *gids = &box->work->gids;
    const char *name = *box->material && !box->pointer.extend ? box->material : NULL;
    g_autofree char *label =
        name ? g_strdup_printf(_("Set Material %s"), name) : g_strdup(_("Remove Material"));
    ts_document_relabel(TS_DOCUMENT(box->document), label);
    for (size_t i = 0; i < map->tilesets.count; i++) {
        TsTilesetLink *link = map->tilesets.items[i];
        g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));
        for (size_t j = 0; j < gids->capacity; j++) {
            uint32_t gid = (uint32_t)gids->slots[j].key;
            if (gids->slots[j].used && ts_map_link_of(map, gid) == link) {
                g_array_append_vals(ids, &(int32_t){(int32_t)(gid - link->first_gid)}, 1);
            }
        }
        TsDocument *owner = ids->len ? ts_tileset_owner(box->workbench, box->document, link) : NULL;
        if (owner) {
            TsEdits *edits = ts_edits_begin_tileset(owner, label, link->tileset);
            for (guint j = 0; j < ids->len; j++) {
                assign(edits, link->tileset, g_array_index(ids, int32_t, j), name);
            }
            ts_edits_commit(edits);
        }
    }
}

static void preview(TsToolbox *box, TsDrawList *list, TsBox seen)
{
    const TsMap *map = ts_toolbox_map(box);
    const TsLayer *layer = ts_map_document_layer(box->document);
    const TsProject *project = ts_workbench_project(box->workbench);
    TsCell under = ts_toolbox_cell(box, box->pointer.at);
    if (!box->gesture) {
        press(box);
    }
    g_auto(TsArea) area = {0};
    TsRect cells = ts_preview_cells(map, layer, seen);
    cells = (int64_t)cells.width * cells.height > MOST_SEARCHED ? (TsRect){0} : cells;
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        TsCell cell = {cells.x + i % cells.width, cells.y + i / cells.width};
        if (ts_index_find(&box->work->gids, tile_in(box, cell))) {
            ts_area_add(&area, cell);
        }
    }
    ts_area_add(&area, under);
    int place = box->pointer.extend ? -1 : ts_project_material(project, box->material);
    ts_preview_area(list, map, layer, &area, seen,
                    place < 0 ? TS_WHITE : project->materials.items[place].color | 0xff000000,
                    true);
}

static void pick(TsToolbox *box)
{
    TsPropertyScope scope = ts_tile_scope(
        ts_map_tile(ts_toolbox_map(box), tile_in(box, ts_toolbox_cell(box, box->pointer.at))));
    const TsProperty *material = ts_scope_find(&scope, "material");
    ts_toolbox_choose_material(box, material ? material->value : "");
}

static const TsTool PICKER = {N_("Pick Material"), NULL, TS_NEEDS_TILE_LAYER, .release = pick};

const TsTool TS_MATERIAL_BRUSH = {
    N_("Set Material"),
    N_("Drag over tiles to give them the material. Ctrl takes a whole terrain. Shift removes."),
    TS_NEEDS_TILE_LAYER,
    press,
    drag,
    release,
    preview,
    &PICKER,
};
