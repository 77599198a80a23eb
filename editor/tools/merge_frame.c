/* Merges the map's size. A resize may move all cells and objects, and the file does not say by how
 * much, so that is worked out from the content and done to the other two maps as well. */
#include <glib.h>
#include <math.h>

#include "editor/tools/merge_parts.h"
#include "map/geometry.h"

enum { FARTHEST_SHIFT = TS_FARTHEST_CELL / 4 };

/* Tiled rounds positions to six digits when it saves. */
#define ROUNDING 0.06

#define AMBIGUOUS UINT32_MAX

static TsRect bounds_of(const TsMap *map)
{
    return ts_merge_bounds(map->infinite, map->width, map->height);
}

static TsCell shifted(TsCell at, TsCell by)
{
    return (TsCell){at.x + by.x, at.y + by.y};
}

/* What a shift of the cells adds to an object's position. Half of a double shift is free of the
 * zigzag of staggered rows, which a resize undoes by changing the stagger index. */
static TsVec object_shift(const TsMap *map, TsCell by)
{
    TsBox from = ts_cell_box(map, (TsCell){0, 0});
    TsBox to = ts_cell_box(map, shifted(by, by));
    TsVec way = ts_vec_sub(ts_pixel_to_position(map, to.min), ts_pixel_to_position(map, from.min));
    return (TsVec){way.x / 2, way.y / 2};
}

static bool is_near(TsVec a, TsVec b)
{
    return fabs(a.x - b.x) < ROUNDING && fabs(a.y - b.y) < ROUNDING;
}

/* Finding the shift */

typedef struct Poll {
    TsIndex votes;
    TsCell leader;
    uint32_t lead;
} Poll;

static void vote(Poll *poll, TsCell from, TsCell to)
{
    int64_t x = (int64_t)to.x - from.x;
    int64_t y = (int64_t)to.y - from.y;
    if (ABS(x) > FARTHEST_SHIFT || ABS(y) > FARTHEST_SHIFT) {
        return;
    }
    TsCell shift = {(int32_t)x, (int32_t)y};
    const uint32_t *earlier = ts_index_find(&poll->votes, ts_index_key(shift.x, shift.y));
    uint32_t count = earlier ? *earlier + 1 : 1;
    ts_index_set(&poll->votes, ts_index_key(shift.x, shift.y), count);
    if (count > poll->lead) {
        poll->lead = count;
        poll->leader = shift;
    }
}

static uint64_t pattern_at(const TsLayer *layer, TsCell at)
{
    uint64_t pattern = TS_HASH_SEED;
    for (int32_t i = 0; i < 9; i++) {
        TsCell near = {at.x + i % 3 - 1, at.y + i / 3 - 1};
        pattern = ts_hash_integer(pattern, ts_merge_gid_at(layer, near));
    }
    return pattern;
}

/* Each pattern of 3 by 3 cells that the base has just once votes for where it went. */
static void poll_cells(Poll *poll, const TsLayer *base, const TsLayer *resized)
{
    TsIndex patterns = {0};
    TS_ARRAY(TsCell) places = {0};
    for (TsTileWalk walk = {&base->cells}; ts_tile_walk_next(&walk);) {
        uint64_t pattern = pattern_at(base, walk.at);
        uint32_t *seen = ts_index_find(&patterns, pattern);
        if (seen) {
            *seen = AMBIGUOUS;
        } else {
            ts_index_set(&patterns, pattern, (uint32_t)places.count);
            ts_array_push(&places, walk.at);
        }
    }
    for (TsTileWalk walk = {&resized->cells}; places.count && ts_tile_walk_next(&walk);) {
        const uint32_t *place = ts_index_find(&patterns, pattern_at(resized, walk.at));
        if (place && *place != AMBIGUOUS) {
            vote(poll, places.items[*place], walk.at);
        }
    }
    ts_array_free(&places);
    ts_index_free(&patterns);
}

static TsCell cell_of(const TsMap *map, const TsObject *object)
{
    return ts_cell_at(map, ts_position_to_pixel(map, object->position));
}

/* How many tiles and objects of the base are where that shift would put them. */
static size_t support_for(const TsMerge *merge, TsMergeSide side, TsCell shift)
{
    size_t support = 0;
    for (size_t i = 0; i < merge->layers.count; i++) {
        void *const *parts = merge->layers.items[i]->parts;
        const TsLayer *base = parts[TS_BASE];
        for (TsTileWalk walk = {base ? &base->cells : NULL}; base && ts_tile_walk_next(&walk);) {
            support += ts_merge_gid_at(parts[side], shifted(walk.at, shift)) == *walk.gid;
        }
    }
    TsVec by = object_shift(merge->maps[TS_BASE], shift);
    for (size_t i = 0; i < merge->objects.count; i++) {
        const TsObject *base = merge->objects.items[i]->parts[TS_BASE];
        const TsObject *moved = merge->objects.items[i]->parts[side];
        support += base && moved && is_near(ts_vec_add(base->position, by), moved->position);
    }
    return support;
}

static TsCell find_shift(const TsMerge *merge, TsMergeSide side)
{
    const TsMap *base = merge->maps[TS_BASE];
    TsRect before = bounds_of(base);
    TsRect after = bounds_of(merge->maps[side]);
    TsCell none = {0, 0};
    if (!merge->has_base || memcmp(&before, &after, sizeof before) == 0) {
        return none;
    }
    Poll poll = {0};
    for (size_t i = 0; i < merge->layers.count; i++) {
        void *const *parts = merge->layers.items[i]->parts;
        if (parts[TS_BASE] && parts[side]) {
            poll_cells(&poll, parts[TS_BASE], parts[side]);
        }
    }
    for (size_t i = 0; i < merge->objects.count; i++) {
        void *const *parts = merge->objects.items[i]->parts;
        if (parts[TS_BASE] && parts[side]) {
            vote(&poll, cell_of(base, parts[TS_BASE]), cell_of(base, parts[side]));
        }
    }
    ts_index_free(&poll.votes);
    return support_for(merge, side, poll.leader) > support_for(merge, side, none) ? poll.leader
                                                                                  : none;
}

/* Choosing the size */

/* Whether their size would cut off a tile that we painted. */
static bool cuts_our_work(const TsMerge *merge, TsRect bounds, TsCell ours, TsCell final)
{
    for (size_t i = 0; i < merge->layers.count; i++) {
        void *const *parts = merge->layers.items[i]->parts;
        const TsLayer *layer = parts[TS_OURS];
        for (TsTileWalk walk = {layer ? &layer->cells : NULL}; layer && ts_tile_walk_next(&walk);) {
            TsCell in_base = {walk.at.x - ours.x, walk.at.y - ours.y};
            if (!ts_merge_is_within(bounds, shifted(in_base, final)) &&
                ts_merge_gid_at(parts[TS_BASE], in_base) != *walk.gid) {
                return true;
            }
        }
    }
    return false;
}

/* A map's size, and where the base's first cell lies in it. */
typedef struct Frame {
    bool infinite;
    int32_t width, height;
    TsCell shift;
} Frame;

static TsVerdict judge_axis(const Frame *frames, bool across)
{
    uint64_t keys[TS_MERGE_SIDES];
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        const Frame *frame = &frames[side];
        keys[side] = across ? ts_index_key(frame->width, frame->shift.x)
                            : ts_index_key(frame->height, frame->shift.y);
    }
    return ts_merge_verdict(keys[TS_BASE], keys[TS_OURS], keys[TS_THEIRS]);
}

static Frame choose_frame(TsMerge *merge, const Frame *frames)
{
    const Frame *ours = &frames[TS_OURS];
    const Frame *theirs = &frames[TS_THEIRS];
    TsMergeSpot spot = {NULL, _("the map")};
    TsVerdict across = judge_axis(frames, true);
    TsVerdict down = judge_axis(frames, false);
    if (across == TS_BOTH_CHANGED || down == TS_BOTH_CHANGED) {
        ts_merge_conflict(merge, spot,
                          _("the two sides resized it differently: ours is %d by %d, theirs is "
                            "%d by %d"),
                          (int)ours->width, (int)ours->height, (int)theirs->width,
                          (int)theirs->height);
        return *ours;
    }
    const Frame *wide = across == TS_TAKE_THEIRS ? theirs : ours;
    const Frame *high = down == TS_TAKE_THEIRS ? theirs : ours;
    Frame frame = {ours->infinite == frames[TS_BASE].infinite ? theirs->infinite : ours->infinite,
                   wide->width,
                   high->height,
                   {wide->shift.x, high->shift.y}};
    TsRect bounds = ts_merge_bounds(frame.infinite, frame.width, frame.height);
    bool changes = wide != ours || high != ours || frame.infinite != ours->infinite;
    if (changes && cuts_our_work(merge, bounds, ours->shift, frame.shift)) {
        ts_merge_conflict(merge, spot,
                          _("their size, %d by %d, would cut off cells that we painted"),
                          (int)theirs->width, (int)theirs->height);
        return *ours;
    }
    return frame;
}

/* Applying it */

static void shift_cells(TsMerge *merge, TsLayer *layer, TsCell by)
{
    TsCells moved = {0};
    for (TsTileWalk walk = {&layer->cells}; ts_tile_walk_next(&walk);) {
        TsCell to = shifted(walk.at, by);
        if (!ts_cells_set(&moved, to.x, to.y, *walk.gid)) {
            merge->fault = _("out of memory");
        }
    }
    ts_cells_free(&layer->cells);
    layer->cells = moved;
}

static void shift_map(TsMerge *merge, TsMap *map, TsCell by)
{
    TsVec distance = object_shift(map, by);
    bool in_pixels = map->orientation != TS_ISOMETRIC && map->orientation != TS_OBLIQUE;
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        shift_cells(merge, layer, by);
        for (size_t i = 0; i < layer->objects.count; i++) {
            TsObject *object = layer->objects.items[i];
            object->position = ts_vec_add(object->position, distance);
        }
        if (layer->kind == TS_LAYER_IMAGE && in_pixels) {
            layer->offset = ts_vec_add(layer->offset, distance);
        }
    }
    bool zigzags = map->orientation == TS_STAGGERED || map->orientation == TS_HEXAGONAL;
    if (zigzags && (map->stagger_axis == TS_STAGGER_X ? by.x : by.y) % 2) {
        map->stagger_index =
            map->stagger_index == TS_STAGGER_ODD ? TS_STAGGER_EVEN : TS_STAGGER_ODD;
    }
}

/* A layer with a size of its own keeps it. */
static void resize_map(TsMap *map, Frame frame)
{
    if (map->width == frame.width && map->height == frame.height &&
        map->infinite == frame.infinite) {
        return;
    }
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        bool fills = map->infinite || (layer->width == map->width && layer->height == map->height);
        if (layer->kind == TS_LAYER_TILES && fills) {
            layer->width = frame.width;
            layer->height = frame.height;
        }
    }
    map->infinite = frame.infinite;
    map->width = frame.width;
    map->height = frame.height;
}

/* An object that only went with a resize has not been moved, however its position was rounded. */
static void forgive_rounding(const TsMerge *merge)
{
    for (size_t i = 0; i < merge->objects.count; i++) {
        void *const *parts = merge->objects.items[i]->parts;
        TsObject *base = parts[TS_BASE];
        const TsObject *ours = parts[TS_OURS];
        TsObject *theirs = parts[TS_THEIRS];
        if (base && ours && is_near(base->position, ours->position)) {
            base->position = ours->position;
        }
        if (base && theirs && is_near(base->position, theirs->position)) {
            theirs->position = base->position;
        }
    }
}

void ts_merge_frame(TsMerge *merge)
{
    Frame frames[TS_MERGE_SIDES];
    bool any_shift = false;
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        const TsMap *map = merge->maps[side];
        frames[side] = (Frame){map->infinite, map->width, map->height, find_shift(merge, side)};
        any_shift |= frames[side].shift.x || frames[side].shift.y;
    }
    Frame frame = choose_frame(merge, frames);
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        TsCell by = {frame.shift.x - frames[side].shift.x, frame.shift.y - frames[side].shift.y};
        if (side == TS_THEIRS) {
            merge->their_bounds = bounds_of(merge->maps[side]);
            merge->their_bounds.x += by.x;
            merge->their_bounds.y += by.y;
        }
        if (by.x || by.y) {
            shift_map(merge, merge->maps[side], by);
        }
        resize_map(merge->maps[side], frame);
    }
    if (any_shift) {
        forgive_rounding(merge);
    }
}
