/* The tools that draw new objects: shapes, text and tiles. */
#include "base/i18n.h"
#include "draw/map.h"
#include "editor/tools/objects.h"
#include "editor/tools/painting.h"

enum { TEXT_WIDTH = 96, TEXT_HEIGHT = 20 };

static const TsLayer *layer_of(const TsToolbox *box)
{
    return ts_map_document_layer_for(box->document, TS_LAYER_OBJECTS);
}

static TsVec offset_of(const TsToolbox *box)
{
    return layer_of(box) ? ts_layer_offset(ts_toolbox_map(box), layer_of(box)) : (TsVec){0, 0};
}

static TsVec snapped(const TsToolbox *box, TsVec at)
{
    return ts_toolbox_snap(box, layer_of(box), at);
}

static TsVec position_of(const TsToolbox *box, TsVec at)
{
    return ts_vec_tidy(ts_pixel_to_position(ts_toolbox_map(box), ts_vec_sub(at, offset_of(box))));
}

static void add(TsToolbox *box, TsObject object)
{
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof object);
    ts_objects_add(box, g_array_append_val(objects, object));
}

static void preview_outline(const TsToolbox *box, TsDrawList *list, const TsObject *object)
{
    TsOutline outline = {0};
    ts_object_outline(ts_toolbox_map(box), object, &outline);
    for (size_t i = 0; i < outline.count; i++) {
        outline.items[i] = ts_vec_add(outline.items[i], offset_of(box));
    }
    ts_preview_lines(list, outline.items, outline.count, true);
    ts_array_free(&outline);
}

/* A click makes one as large as a cell. */
static TsObject boxed_object(const TsToolbox *box)
{
    static const TsObjectShape SHAPES[TS_TOOL_COUNT] = {[TS_TOOL_ELLIPSE] = TS_OBJECT_ELLIPSE,
                                                        [TS_TOOL_CAPSULE] = TS_OBJECT_CAPSULE,
                                                        [TS_TOOL_TEXT] = TS_OBJECT_TEXT};
    const TsMap *map = ts_toolbox_map(box);
    TsObject object = ts_blank_object();
    object.shape = SHAPES[box->kind];
    TsVec from = snapped(box, box->gesture ? box->start.at : box->pointer.at);
    TsVec to = snapped(box, box->pointer.at);
    bool text = object.shape == TS_OBJECT_TEXT;
    if (!text) { /* text stands upright on any grid */
        from = position_of(box, from);
        to = position_of(box, to);
    }
    TsVec way = ts_vec_sub(to, from);
    if (box->pointer.extend) {
        double side = ts_max(fabs(way.x), fabs(way.y));
        way = (TsVec){copysign(side, way.x), copysign(side, way.y)};
    }
    TsVec least = {map->orientation == TS_ISOMETRIC ? map->tile_height : map->tile_width,
                   map->tile_height};
    least = text ? (TsVec){TEXT_WIDTH, TEXT_HEIGHT} : least;
    object.size = ts_vec_tidy(
        (TsVec){way.x == 0 ? least.x : fabs(way.x), way.y == 0 ? least.y : fabs(way.y)});
    TsVec corner = {from.x + ts_min(way.x, 0), from.y + ts_min(way.y, 0)};
    object.position = text ? position_of(box, corner) : ts_vec_tidy(corner);
    return object;
}

static void release_box(TsToolbox *box)
{
    TsObject object = boxed_object(box);
    if (object.shape == TS_OBJECT_TEXT) {
        TsObjectText *text = ts_blank_text(ts_toolbox_map(box));
        text->content = ts_tiled_text(ts_toolbox_map(box)->file, _("Text"));
        text->wrap = true;
        object.text = text;
    }
    add(box, object);
}

static void preview_box(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    TsObject object = boxed_object(box);
    if (box->gesture) {
        preview_outline(box, list, &object);
    }
    ts_preview_handle(list, snapped(box, box->pointer.at), false, false);
}

static void release_point(TsToolbox *box)
{
    TsObject object = ts_blank_object();
    object.shape = TS_OBJECT_POINT;
    object.position = position_of(box, snapped(box, box->pointer.at));
    add(box, object);
}

static void preview_point(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    ts_preview_handle(list, snapped(box, box->pointer.at), true, true);
}

bool ts_toolbox_is_drafting(const TsToolbox *self)
{
    return self->work->draft.count > 0;
}

void ts_toolbox_finish(TsToolbox *self)
{
    TsOutline *draft = &self->work->draft;
    if (draft->count > 1) {
        TsObject object = ts_blank_object();
        object.shape = self->kind == TS_TOOL_POLYGON && draft->count > 2 ? TS_OBJECT_POLYGON
                                                                         : TS_OBJECT_POLYLINE;
        object.position = position_of(self, draft->items[0]);
        TsVec *points =
            ts_points_copy(ts_toolbox_map(self), (TsPoints){draft->items, draft->count});
        for (size_t i = 0; i < draft->count; i++) {
            points[i] = ts_vec_tidy(ts_vec_sub(position_of(self, points[i]), object.position));
        }
        object.points = (TsPoints){points, draft->count};
        draft->count = 0;
        add(self, object);
    }
    draft->count = 0;
}

static bool is_at(const TsToolbox *box, TsVec point)
{
    return ts_vec_distance(point, box->pointer.at) <= 2 * box->pointer.slack ||
           ts_vec_distance(point, snapped(box, box->pointer.at)) == 0;
}

static void release_path(TsToolbox *box)
{
    TsOutline *draft = &box->work->draft;
    bool closing = box->kind == TS_TOOL_POLYGON && draft->count > 2 && is_at(box, draft->items[0]);
    bool repeating = draft->count > 0 && is_at(box, draft->items[draft->count - 1]);
    if (closing || (repeating && draft->count > 1)) {
        ts_toolbox_finish(box);
    } else if (!repeating) {
        ts_array_push(draft, snapped(box, box->pointer.at));
    }
}

static void preview_path(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    TsOutline path = {0};
    ts_array_copy(&path, &box->work->draft);
    ts_array_push(&path, snapped(box, box->pointer.at));
    if (path.count > 1) {
        ts_preview_lines(list, path.items, path.count, box->kind == TS_TOOL_POLYGON);
    }
    for (size_t i = 0; i < path.count; i++) {
        ts_preview_handle(list, path.items[i], true, i + 1 == path.count);
    }
    ts_array_free(&path);
}

/* It stands on the floor of the cell, or without snapping on the pointer. */
static TsObject tile_object(const TsToolbox *box, const TsMap *source, uint32_t gid)
{
    const TsMap *map = ts_toolbox_map(box);
    TsTileRef tile = ts_map_tile(source, gid);
    TsObject object = ts_blank_object();
    if (!tile.tileset) {
        return object;
    }
    /* An object has no diagonal flip, so that becomes a turn. */
    bool turned = gid & TS_FLIP_DIAGONAL && map->orientation != TS_HEXAGONAL;
    object.gid = (turned ? ts_gid_turned(map, gid, TS_TURN_LEFT) : gid) &
                 ~(TS_FLIP_DIAGONAL | TS_FLIP_HEX_120);
    object.rotation = turned ? 90 : 0;
    object.size = ts_tileset_picture(tile.tileset, tile.id).size;
    TsMap stand_in = *map;
    stand_in.tilesets = source->tilesets;
    TsBox drawn = ts_object_bounds(&stand_in, &object);
    TsVec at = ts_vec_sub(box->pointer.at, offset_of(box));
    TsBox cell = ts_cell_box(map, ts_cell_at(map, at));
    TsVec corner = {round(at.x - ts_box_size(drawn).x / 2), round(at.y)};
    corner = ts_toolbox_snaps(box) ? (TsVec){cell.min.x, cell.max.y} : corner;
    ts_object_shift(map, &object, ts_vec_sub(corner, (TsVec){drawn.min.x, drawn.max.y}));
    return object;
}

static void release_tile(TsToolbox *box)
{
    ts_take_ink(box);
    const TsStamp *ink = &box->work->ink;
    TsObject object =
        tile_object(box, ts_toolbox_map(box), ink->tiles.count ? ink->tiles.items[0].gid : 0);
    if (object.gid) {
        add(box, object);
    }
}

static void preview_tile(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    const TsMap *source = box->stamp.source ? box->stamp.source : ts_toolbox_map(box);
    TsObject object =
        tile_object(box, source, box->stamp.tiles.count ? box->stamp.tiles.items[0].gid : 0);
    TsMap stand_in = *ts_toolbox_map(box);
    stand_in.tilesets = source->tilesets;
    TsTileRef tile = ts_map_tile(source, object.gid);
    if (tile.tileset) {
        ts_draw_tile(list, tile.tileset, tile.id,
                     ts_affine_compose(ts_affine_at(offset_of(box)),
                                       ts_object_tile_transform(&stand_in, &object, tile)),
                     TS_PREVIEW_TILE);
    }
}

static void put_down(TsToolbox *box)
{
    if (ts_toolbox_is_drafting(box)) {
        ts_toolbox_finish(box);
    } else {
        ts_toolbox_choose(box, TS_TOOL_SELECT);
    }
}

const TsTool TS_PUT_DOWN = {N_("Add Object"), .release = put_down};

const TsTool TS_DRAW_BOX = {
    N_("Add Object"),
    N_("Drag from corner to corner. Shift makes the sides equal, and Ctrl reverses snapping."),
    TS_NEEDS_OPEN_LAYER,
    .release = release_box,
    preview_box,
    &TS_PUT_DOWN,
};

const TsTool TS_DRAW_POINT = {
    N_("Add Object"),    N_("Click to add a point. Ctrl reverses snapping."),
    TS_NEEDS_OPEN_LAYER, .release = release_point,
    preview_point,       &TS_PUT_DOWN,
};

const TsTool TS_DRAW_PATH = {
    N_("Add Object"),
    N_("Click each point. Enter, a right-click or a second click on the last point ends."),
    TS_NEEDS_OPEN_LAYER,
    .release = release_path,
    preview_path,
    &TS_PUT_DOWN,
};

const TsTool TS_DRAW_TILE = {
    N_("Add Object"),
    N_("Click to add the chosen tile as an object. X and Y flip, Z turns."),
    TS_NEEDS_OPEN_LAYER | TS_NEEDS_STAMP,
    .release = release_tile,
    preview_tile,
    &TS_PUT_DOWN,
};
