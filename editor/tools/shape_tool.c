#include "editor/tools/shape_tool.h"

#include "base/i18n.h"

#define SHAPE_COLOR 0xffff7800U
#define SELECTED_COLOR 0xff00b4ffU

/* A box's handles, clockwise from its top left, as parts of its size. */
static const TsVec BOX_HANDLES[] = {{0, 0}, {0.5, 0}, {1, 0}, {1, 0.5},
                                    {1, 1}, {0.5, 1}, {0, 1}, {0, 0.5}};

void ts_shape_tool_clear(TsShapeTool *self)
{
    ts_array_free(&self->draft);
}

static const TsLayer *shapes_of(const TsShapeTool *self, int32_t id)
{
    const TsTile *tile = ts_tileset_tile(self->tileset, id);
    return tile ? tile->shapes : NULL;
}

void ts_shape_tool_check(TsShapeTool *self)
{
    const TsLayer *shapes = shapes_of(self, self->id);
    if (!self->drags &&
        (!shapes || ts_list_find(&shapes->objects, self->shape) == shapes->objects.count)) {
        self->shape = NULL;
    }
}

/* A polygon has one at each corner, and between those one that makes a new corner. */
static size_t handle_count(const TsObject *shape)
{
    if (shape->points.count > 0) {
        return 2 * shape->points.count - (shape->shape == TS_OBJECT_POLYLINE);
    }
    return shape->shape < TS_OBJECT_POINT ? TS_COUNT(BOX_HANDLES) : 0;
}

static TsVec handle_at(const TsObject *shape, size_t index)
{
    TsPoints points = shape->points;
    TsVec own = {0, 0};
    if (points.count > 0) {
        own = ts_vec_scale(
            ts_vec_add(points.items[index / 2], points.items[(index + 1) / 2 % points.count]), 0.5);
    } else {
        own = (TsVec){BOX_HANDLES[index].x * shape->size.x, BOX_HANDLES[index].y * shape->size.y};
    }
    return ts_affine_apply(ts_object_transform(NULL, shape), own);
}

static int handle_under(const TsObject *shape, TsPointer pointer)
{
    int nearest = -1;
    double least = 1.5 * pointer.slack;
    for (size_t i = 0; shape && i < handle_count(shape); i++) {
        double distance = ts_vec_distance(handle_at(shape, i), pointer.at);
        nearest = distance < least ? (int)i : nearest;
        least = ts_min(least, distance);
    }
    return nearest;
}

bool ts_shape_tool_holds(const TsShapeTool *self, TsPointer pointer)
{
    return self->drags || self->draft.count > 0 || handle_under(self->shape, pointer) >= 0;
}

static bool is_under(const TsObject *shape, TsPointer pointer)
{
    TsOutline outline = {0};
    ts_object_outline(NULL, shape, &outline);
    bool inside = false;
    bool near = false;
    for (size_t i = 0; i < outline.count; i++) {
        TsVec a = outline.items[i];
        TsVec edge = ts_vec_sub(outline.items[(i + 1) % outline.count], a);
        TsVec way = ts_vec_sub(pointer.at, a);
        double along = ts_clamp(ts_vec_dot(way, edge) / ts_max(ts_vec_dot(edge, edge), 1e-9), 0, 1);
        near |= ts_vec_distance(way, ts_vec_scale(edge, along)) <= pointer.slack;
        inside ^= (way.y < 0) != (way.y < edge.y) && way.x < edge.x * way.y / edge.y;
    }
    ts_array_free(&outline);
    return inside || near;
}

/* To whole pixels, and more eagerly to the tile's edges and middle. Ctrl turns that off. */
static TsVec snapped(const TsShapeTool *self, TsPointer pointer)
{
    TsVec size = ts_tileset_picture(self->tileset, self->id).size;
    double at[] = {pointer.at.x, pointer.at.y};
    for (int axis = 0; axis < 2 && !pointer.exact; axis++) {
        double half = (axis ? size.y : size.x) / 2;
        double line = ts_clamp(round(at[axis] / half), 0, 2) * half;
        at[axis] = fabs(at[axis] - line) < pointer.slack ? line : round(at[axis]);
    }
    return (TsVec){round(at[0] * 100) / 100, round(at[1] * 100) / 100};
}

static void begin_drag(TsShapeTool *self, const char *label, TsPointer pointer, int handle)
{
    ts_document_begin(self->document, label);
    self->drags = true;
    self->handle = handle;
    self->start = pointer.at;
}

void ts_shape_tool_finish(TsShapeTool *self)
{
    size_t count = self->draft.count;
    self->draft.count = 0;
    if (count > 3) {
        TsObject polygon = ts_blank_shape();
        polygon.shape = TS_OBJECT_POLYGON;
        polygon.points = (TsPoints){self->draft.items, count - 1};
        self->shape = ts_edit_add_shape(self->document, self->tileset, self->id, &polygon);
    }
}

static void add_corner(TsShapeTool *self, TsPointer pointer)
{
    TsVec corner = snapped(self, pointer);
    TsOutline *draft = &self->draft;
    if (draft->count == 0) {
        ts_array_push(draft, corner);
    } else if (pointer.secondary || ts_vec_distance(corner, draft->items[0]) <= pointer.slack ||
               ts_vec_distance(corner, draft->items[draft->count - 2]) == 0) {
        ts_shape_tool_finish(self);
        return;
    }
    draft->items[draft->count - 1] = corner;
    ts_array_push(draft, corner);
}

static void remove_corner(TsShapeTool *self, size_t index)
{
    TsObject values = *self->shape;
    g_autofree TsVec *points = g_memdup2(values.points.items, values.points.count * sizeof *points);
    ts_array_close(points, &values.points.count, index, sizeof *points);
    values.points.items = points;
    ts_edit_shape(self->document, self->tileset, self->shape, &values);
}

static void begin_shape(TsShapeTool *self, TsPointer pointer)
{
    enum { BOTTOM_RIGHT = 4 };
    TsObject model = ts_blank_shape();
    model.shape = self->kind;
    model.position = snapped(self, pointer);
    begin_drag(self, _("Add Shape"), pointer, self->kind == TS_OBJECT_POINT ? -1 : BOTTOM_RIGHT);
    self->shape = ts_edit_add_shape(self->document, self->tileset, self->id, &model);
    self->before = *self->shape;
}

bool ts_shape_tool_press(TsShapeTool *self, int32_t id, TsPointer pointer)
{
    int handle =
        self->draft.count ? -1 : handle_under(self->id == id ? self->shape : NULL, pointer);
    self->id = id;
    if (handle >= 0 && pointer.secondary) {
        if (handle % 2 == 0 && self->shape->points.count > 3) {
            remove_corner(self, (size_t)handle / 2);
        }
        return true;
    }
    if (self->adds && handle < 0 && (!pointer.secondary || self->draft.count > 0)) {
        self->shape = NULL;
        (self->kind == TS_OBJECT_POLYGON ? add_corner : begin_shape)(self, pointer);
        return true;
    }
    const TsLayer *shapes = shapes_of(self, id);
    self->shape = handle >= 0 ? self->shape : NULL;
    for (size_t i = shapes ? shapes->objects.count : 0; !self->shape && i-- > 0;) {
        self->shape = is_under(shapes->objects.items[i], pointer) ? shapes->objects.items[i] : NULL;
    }
    if (self->shape) {
        self->before = *self->shape;
        begin_drag(self, _("Change Shape"), pointer, handle);
    }
    return self->shape != NULL;
}

/* From the tile's pixels to those of the shape as it was, which may be turned. */
static TsVec within_shape(const TsShapeTool *self, TsVec at)
{
    TsAffine place = ts_object_transform(NULL, &self->before);
    TsVec way = ts_vec_sub(at, place.origin);
    return (TsVec){ts_vec_dot(way, place.x), ts_vec_dot(way, place.y)};
}

static void drag_box(const TsShapeTool *self, TsObject *values, TsVec to)
{
    TsVec part = BOX_HANDLES[self->handle];
    TsVec min = {part.x == 0 ? to.x : 0, part.y == 0 ? to.y : 0};
    TsVec max = {part.x == 1 ? to.x : values->size.x, part.y == 1 ? to.y : values->size.y};
    TsBox box = ts_box_including((TsBox){min, min}, max);
    values->position = ts_affine_apply(ts_object_transform(NULL, values), box.min);
    values->size = ts_box_size(box);
}

void ts_shape_tool_move(TsShapeTool *self, TsPointer pointer)
{
    if (self->draft.count > 0) {
        self->draft.items[self->draft.count - 1] = snapped(self, pointer);
    }
    TsVec way = ts_vec_sub(pointer.at, self->start);
    if (!self->drags || (ts_vec_length(way) < pointer.slack && !self->has_moved)) {
        return;
    }
    self->has_moved = true;
    TsObject values = self->before;
    TsOutline points = {0};
    if (self->handle < 0) {
        double grain = pointer.exact ? 100 : 1;
        values.position.x += round(way.x * grain) / grain;
        values.position.y += round(way.y * grain) / grain;
    } else if (values.points.count == 0) {
        drag_box(self, &values, within_shape(self, snapped(self, pointer)));
    } else {
        size_t index = (size_t)(self->handle + 1) / 2;
        ts_array_copy(&points, &values.points);
        if (self->handle % 2 == 1) {
            ts_array_insert(&points, index, (TsVec){0, 0});
        }
        points.items[index] = within_shape(self, snapped(self, pointer));
        values.points = (TsPoints){points.items, points.count};
    }
    ts_edit_shape(self->document, self->tileset, self->shape, &values);
    ts_array_free(&points);
}

/* A click with a box or an ellipse in hand covers the whole tile. */
void ts_shape_tool_release(TsShapeTool *self)
{
    if (!self->drags) {
        return;
    }
    TsObject values = *self->shape;
    if (values.shape < TS_OBJECT_POINT && (values.size.x == 0 || values.size.y == 0) &&
        self->handle >= 0) {
        bool is_click = !self->has_moved;
        values.position = is_click ? (TsVec){0, 0} : values.position;
        values.size = is_click ? ts_tileset_picture(self->tileset, self->id).size
                               : (TsVec){ts_max(values.size.x, 1), ts_max(values.size.y, 1)};
        ts_edit_shape(self->document, self->tileset, self->shape, &values);
    }
    self->drags = self->has_moved = false;
    ts_document_commit(self->document);
}

bool ts_shape_tool_cancel(TsShapeTool *self)
{
    bool was_busy = self->drags || self->draft.count > 0;
    self->draft.count = 0;
    if (self->drags) {
        self->drags = self->has_moved = false;
        ts_document_rewind(self->document);
        ts_document_commit(self->document);
        ts_shape_tool_check(self);
    }
    return was_busy;
}

static void draw_dot(TsDrawList *list, TsVec at, double half, uint32_t color)
{
    TsBox box = ts_box_around(at, (TsVec){half, half});
    ts_draw_fill_box(list, box, TS_WHITE);
    ts_draw_outline_box(list, box, 1.5, color);
}

static void draw_shape(TsDrawList *list, const TsObject *shape, bool is_selected, double scale)
{
    uint32_t color = is_selected ? SELECTED_COLOR : SHAPE_COLOR;
    bool is_closed = shape->shape != TS_OBJECT_POLYLINE;
    TsOutline outline = {0};
    ts_object_outline(NULL, shape, &outline);
    if (outline.count == 1) {
        draw_dot(list, outline.items[0], 3 / scale, color);
    } else if (outline.count > 1) {
        ts_draw_fill(list, outline.items, outline.count, ts_color_faded(color, is_closed * 0.3));
        ts_draw_lines(list, outline.items, outline.count, is_closed, 2, color);
    }
    ts_array_free(&outline);
    for (size_t i = 0; is_selected && i < handle_count(shape); i++) {
        draw_dot(list, handle_at(shape, i), (i % 2 ? 2 : 3.5) / scale, color);
    }
}

void ts_shape_tool_draw(const TsShapeTool *self, TsDrawList *list, int32_t id, double scale)
{
    const TsLayer *shapes = shapes_of(self, id);
    for (size_t i = 0; shapes && i < shapes->objects.count; i++) {
        draw_shape(list, shapes->objects.items[i], shapes->objects.items[i] == self->shape, scale);
    }
    if (id == self->id && self->draft.count > 0) {
        ts_draw_lines(list, self->draft.items, self->draft.count, false, 2, SELECTED_COLOR);
        for (size_t i = 0; i < self->draft.count; i++) {
            draw_dot(list, self->draft.items[i], 3 / scale, SELECTED_COLOR);
        }
    }
}
