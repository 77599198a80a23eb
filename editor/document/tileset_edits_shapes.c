#include "base/i18n.h"
#include "editor/document/part_copy.h"
#include "editor/document/tileset_edits.h"
#include "map/elements.h"
#include "map/geometry.h"

/* Fainter pixels are glow or shadow. A corner that strays less from a straight edge is a jag. */
enum { FAINTEST_SOLID = 128 };
static const double LARGEST_JAG = 1.01;

TsObject ts_blank_shape(void)
{
    TsObject shape = {0};
    ts_part_init(&TS_OBJECT_ELEMENT, &shape);
    return shape;
}

TsObject *ts_edit_add_shape(TsDocument *document, TsTileset *tileset, int32_t id,
                            const TsObject *model)
{
    TsTiledFile *file = tileset->file;
    TsEdits *edits = ts_edits_begin_tileset(document, _("Add Shape"), tileset);
    TsTile *tile = ts_edits_tile(edits, tileset, id);
    if (!tile->shapes) {
        TsLayer *layer = ts_part_new(file, &TS_OBJECT_LAYER_ELEMENT);
        layer->kind = TS_LAYER_OBJECTS;
        layer->draw_order = TS_ORDER_INDEX;
        ts_edits_set(edits, tile->shapes, layer);
    }
    TsObject *shape = ts_copy_object(&(TsCopier){file, file}, model);
    shape->layer = tile->shapes;
    shape->id = 1;
    for (size_t i = 0; i < tile->shapes->objects.count; i++) {
        shape->id = MAX(shape->id - 1, MIN(tile->shapes->objects.items[i]->id, INT32_MAX - 1)) + 1;
    }
    ts_edits_insert(edits, file, &tile->shapes->objects, tile->shapes->objects.count, shape);
    ts_edits_commit(edits);
    return shape;
}

void ts_edit_shape(TsDocument *document, TsTileset *tileset, TsObject *shape,
                   const TsObject *values)
{
    TsEdits *edits = ts_edits_begin_tileset(document, _("Change Shape"), tileset);
    TsPoints points = values->points;
    ts_edits_set(edits, shape->position, values->position);
    ts_edits_set(edits, shape->size, values->size);
    if (points.count != shape->points.count ||
        (points.count && memcmp((const char *)points.items, shape->points.items,
                                points.count * sizeof(TsVec)) != 0)) {
        points.items =
            ts_arena_copy(&tileset->file->arena, points.items, points.count, sizeof(TsVec));
        ts_edits_set(edits, shape->points, points);
    }
    ts_edits_commit(edits);
}

void ts_edit_remove_shape(TsDocument *document, TsTileset *tileset, int32_t id, TsObject *shape)
{
    TsTile *tile = ts_tileset_tile(tileset, id);
    TsEdits *edits = ts_edits_begin_tileset(document, _("Delete Shape"), tileset);
    ts_edits_remove(edits, tileset->file, &tile->shapes->objects,
                    ts_list_find(&tile->shapes->objects, shape));
    if (tile->shapes->objects.count == 0 && tile->shapes->properties.count == 0) {
        ts_edits_set(edits, tile->shapes, NULL);
    }
    ts_edits_commit(edits);
}

void ts_edit_clear_shapes(TsDocument *document, TsTileset *tileset, int32_t id)
{
    TsTile *tile = ts_tileset_tile(tileset, id);
    if (tile) {
        TsEdits *edits = ts_edits_begin_tileset(document, _("Delete Shapes"), tileset);
        ts_edits_set(edits, tile->shapes, NULL);
        ts_edits_commit(edits);
    }
}

/* Keeps a chain convex, as the points of one side of the outline arrive in order. */
static void extend_chain(TsOutline *chain, size_t start, TsVec point)
{
    while (chain->count >= start + 2) {
        TsVec *end = chain->items + chain->count;
        if (ts_vec_cross(ts_vec_sub(end[-1], end[-2]), ts_vec_sub(point, end[-1])) > 0) {
            break;
        }
        chain->count--;
    }
    ts_array_push(chain, point);
}

/* Down the right side, or up the left. */
static void trace_side(TsTilePicture picture, bool right, TsOutline *outline)
{
    TsRect source = ts_rect_intersection(picture.source, ts_image_rect(picture.image));
    size_t start = outline->count;
    for (int32_t i = 0; i < source.height; i++) {
        int32_t y = right ? i : source.height - 1 - i;
        const uint32_t *row =
            picture.image->pixels + (ptrdiff_t)(source.y + y) * picture.image->width + source.x;
        for (int32_t j = 0; j < source.width; j++) {
            int32_t x = right ? source.width - 1 - j : j;
            if (row[x] >> 24 >= FAINTEST_SOLID) {
                extend_chain(outline, start, (TsVec){x + right, y + !right});
                extend_chain(outline, start, (TsVec){x + right, y + right});
                break;
            }
        }
    }
}

/* The slightest first, so that a stepped slope ends as one edge between the tile's corners. */
static void drop_jags(TsOutline *outline)
{
    while (outline->count > 3) {
        size_t slightest = 0;
        double least = INFINITY;
        for (size_t i = 0; i < outline->count; i++) {
            TsVec before = outline->items[(i + outline->count - 1) % outline->count];
            TsVec edge = ts_vec_sub(outline->items[(i + 1) % outline->count], before);
            double stray = fabs(ts_vec_cross(edge, ts_vec_sub(outline->items[i], before))) /
                           ts_vec_length(edge);
            slightest = stray < least ? i : slightest;
            least = ts_min(least, stray);
        }
        if (least > LARGEST_JAG) {
            return;
        }
        ts_array_remove(outline, slightest);
    }
}

void ts_edit_trace_shape(TsDocument *document, TsTileset *tileset, int32_t id, bool as_box)
{
    TsOutline outline = {0};
    trace_side(ts_tileset_picture(tileset, id), true, &outline);
    trace_side(ts_tileset_picture(tileset, id), false, &outline);
    ts_document_begin(document, _("Fit Shape"));
    ts_edit_clear_shapes(document, tileset, id);
    if (outline.count > 0) {
        TsBox box = {outline.items[0], outline.items[0]};
        for (size_t i = 1; i < outline.count; i++) {
            box = ts_box_including(box, outline.items[i]);
        }
        TsVec size = ts_box_size(box);
        bool is_box = as_box || outline.count == 4 || ts_min(size.x, size.y) < 3;
        drop_jags(&outline);
        for (size_t i = 0; !as_box && ts_min(size.x, size.y) >= 3 && i < outline.count; i++) {
            TsVec point = outline.items[i];
            is_box &= (point.x == box.min.x || point.x == box.max.x) &&
                      (point.y == box.min.y || point.y == box.max.y);
        }
        TsObject shape = ts_blank_shape();
        shape.shape = is_box ? TS_OBJECT_RECTANGLE : TS_OBJECT_POLYGON;
        shape.position = is_box ? box.min : (TsVec){0, 0};
        shape.size = is_box ? size : (TsVec){0, 0};
        shape.points = is_box ? (TsPoints){0} : (TsPoints){outline.items, outline.count};
        ts_edit_add_shape(document, tileset, id, &shape);
    }
    ts_document_commit(document);
    ts_array_free(&outline);
}
