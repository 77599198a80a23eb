/* Places the chosen prefab, as an object of its body's size, or an instance of the template. A
 * prefab whose body fits its object can be dragged out to any size. */
#include "base/i18n.h"
#include "base/path.h"
#include "draw/map.h"
#include "draw/world.h"
#include "editor/tools/ground.h"
#include "editor/tools/objects.h"
#include "editor/tools/tool.h"

/* In cells. Nobody aims a drag as well as a click. */
enum { DEEPEST_DROP = 8 };

static const TsCollisionMap *collision_of(TsToolbox *box)
{
    if (!box->work->collision) {
        TsReport ignored = {0};
        box->work->collision = ts_collision_map_new(ts_toolbox_map(box),
                                                    ts_workbench_project(box->workbench), &ignored);
        ts_report_free(&ignored);
    }
    return box->work->collision;
}

/* On a square grid it stands on the ground. On any other it stands in the middle of the cell. */
static TsVec feet_of(TsToolbox *box, const TsArchetype *prefab, double width)
{
    const TsMap *map = ts_toolbox_map(box);
    const TsBody *body = ts_archetype_get(ts_workbench_content(box->workbench), prefab, TS_BODY);
    int depth = box->carried && body && body->gravity > 0 ? DEEPEST_DROP : 1;
    if (!ts_toolbox_snaps(box)) {
        return (TsVec){round(box->pointer.at.x), round(box->pointer.at.y)};
    }
    TsVec centre = ts_box_centre(ts_cell_box(map, ts_cell_at(map, box->pointer.at)));
    if (map->orientation != TS_ORTHOGONAL) {
        return centre;
    }
    return (TsVec){centre.x,
                   ts_ground_level(map, collision_of(box), box->pointer.at, width, depth)};
}

/* `layer` need not be attached. */
static TsObject model_in(TsToolbox *box, TsLayer *layer)
{
    const TsMap *map = ts_toolbox_map(box);
    const TsArchetype *prefab =
        box->prefab ? ts_workbench_prefab(box->workbench, box->prefab) : NULL;
    TsObject object = prefab ? ts_blank_object() : box->work->model;
    object.layer = layer;
    if (prefab) {
        object.class_name = box->prefab;
        object.size = ts_archetype_size(ts_workbench_content(box->workbench), prefab);
    }
    TsIndexed entry = ts_object_index_describe(box->objects, &object);
    TsVec anchor =
        ts_vec_add(ts_position_to_pixel(map, object.position), ts_layer_offset(map, layer));
    TsVec corner = ts_toolbox_snap(box, layer, box->pointer.at);
    if (entry.fits && box->gesture && box->dragged) {
        TsVec from = ts_pixel_to_position(map, ts_toolbox_snap(box, layer, box->start.at));
        TsBox drawn = ts_box_including((TsBox){from, from}, ts_pixel_to_position(map, corner));
        TsVec size = ts_vec_tidy(ts_box_size(drawn));
        object.size =
            (TsVec){size.x > 0 ? size.x : object.size.x, size.y > 0 ? size.y : object.size.y};
        corner = ts_position_to_pixel(map, drawn.min);
    }
    double width = ts_object_size(map, &object).x;
    TsVec way = entry.prefab && !entry.fits
                    ? ts_vec_sub(feet_of(box, entry.prefab, width), ts_object_feet(map, &object))
                    : ts_vec_sub(corner, anchor);
    ts_object_shift(map, &object, way);
    return object;
}

static void release(TsToolbox *box)
{
    TsMap *map = ts_toolbox_map(box);
    if (ts_toolbox_obstacle(box)) {
        return;
    }
    TsObject object = model_in(box, ts_map_layer(map, ts_layer_for_objects(box->document)->id));
    if (box->prefab) {
        g_autofree char *name = ts_unused_object_name(map, box->prefab);
        object.name = ts_tiled_text(map->file, name);
        object.class_name = ts_tiled_text(map->file, box->prefab);
    }
    g_autofree char *model =
        g_utf8_make_valid(box->prefab ? box->prefab : ts_path_name(box->template_path), -1);
    g_autofree char *label = g_strdup_printf(_("Place %s"), model);
    ts_document_relabel(TS_DOCUMENT(box->document), label);
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof object);
    ts_objects_add(box, g_array_append_val(objects, object));
}

static void preview(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    TsMap *map = ts_toolbox_map(box);
    if (ts_toolbox_obstacle(box)) {
        return;
    }
    TsLayer *layer = ts_map_document_layer_for(box->document, TS_LAYER_OBJECTS);
    TsObject object = model_in(box, layer ? layer : &map->root);
    TsIndexed entry = ts_object_index_describe(box->objects, &object);
    TsTileRef tile = ts_object_tile(map, &object);
    if (entry.prefab) {
        ts_draw_archetype(list, ts_workbench_content(box->workbench), entry.prefab,
                          ts_object_feet(map, &object), 0.7);
    } else if (tile.tileset) {
        ts_draw_tile(list, tile.tileset, tile.id,
                     ts_affine_compose(ts_affine_at(ts_layer_offset(map, object.layer)),
                                       ts_object_tile_transform(map, &object, tile)),
                     TS_PREVIEW_TILE);
    }
    ts_preview_object(list, map, &entry);
}

const TsTool TS_PLACE = {
    N_("Place Object"),
    N_("Click to place, or drag out a zone. Ctrl reverses snapping. Esc or a right-click ends."),
    TS_NEEDS_OPEN_LAYER | TS_NEEDS_MODEL,
    .release = release,
    preview,
    &TS_PUT_DOWN,
};
