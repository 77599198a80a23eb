/* Places the chosen prefab as an object of its body's size. */
#include "base/i18n.h"
#include "base/text.h"
#include "draw/world.h"
#include "editor/tools/tool.h"

/* On a square grid it stands on the floor of the cell; on any other, in its middle. */
static TsVec feet_of(const TsToolbox *box)
{
    const TsMap *map = ts_map_document_map(box->document);
    if (box->pointer.exact) {
        return (TsVec){round(box->pointer.at.x), round(box->pointer.at.y)};
    }
    TsBox cell = ts_cell_box(map, ts_cell_at(map, box->pointer.at));
    TsVec centre = ts_box_centre(cell);
    return map->orientation == TS_ORTHOGONAL ? (TsVec){centre.x, cell.max.y} : centre;
}

static char *unused_name(const TsMap *map, const char *prefab)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            if (ts_starts_with(layer->objects.items[i]->name, prefab)) {
                g_hash_table_add(taken, g_strdup(layer->objects.items[i]->name));
            }
        }
    }
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s%d", prefab, number);
        if (!g_hash_table_contains(taken, name)) {
            return g_steal_pointer(&name);
        }
    }
}

static void release(TsToolbox *box)
{
    const TsMap *map = ts_map_document_map(box->document);
    const TsArchetype *prefab = ts_workbench_prefab(box->workbench, box->prefab);
    const TsLayer *layer = ts_map_document_layer_for(box->document, TS_LAYER_OBJECTS);
    if (!prefab) {
        return;
    }
    if (!layer) {
        layer = ts_edit_add_layer(box->document, NULL, TS_LAYER_OBJECTS, _("Objects"));
    }
    g_autofree char *name = unused_name(map, box->prefab);
    TsObjectValues values = {name, box->prefab};
    values.size = ts_archetype_size(ts_workbench_content(box->workbench), prefab);
    const TsObject *object = ts_edit_add_object(box->document, layer, values);
    TsVec origin = ts_position_to_pixel(map, values.position);
    TsVec way = ts_vec_sub(feet_of(box), ts_object_feet(map, object));
    values.position = ts_pixel_to_position(map, ts_vec_add(origin, way));
    ts_edit_object(box->document, object, values);
    ts_map_document_choose_layer(box->document, layer->id);
    ts_map_document_select(box->document, &object->id, 1);
}

static void preview(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    const TsContent *content = ts_workbench_content(box->workbench);
    const TsArchetype *prefab = ts_workbench_prefab(box->workbench, box->prefab);
    if (!prefab) {
        return;
    }
    TsVec feet = feet_of(box);
    TsVec size = ts_archetype_size(content, prefab);
    ts_draw_archetype(list, content, prefab, feet, 0.7);
    ts_draw_outline_box(
        list, (TsBox){{feet.x - size.x / 2, feet.y - size.y}, {feet.x + size.x / 2, feet.y}}, 1,
        TS_PREVIEW_LINE);
}

const TsTool TS_PLACE = {N_("Place Prefab"), NULL, NULL, release, preview};
