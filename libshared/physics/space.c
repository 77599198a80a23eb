#include "physics/space.h"

/* A long cast gathers in stretches of this many pixels, so that it looks only along its way. */
#define STRETCH 128.0
enum { MOST_STRETCHES = 1 << 16 };

void ts_space_begin(TsSpace *space, const TsCollisionMap *map, const TsTileEdits *edits)
{
    space->map = map;
    space->occupancy = ts_collision_map_occupancy(map);
    space->edits = edits;
    space->fixtures.count = 0;
    space->has_added_tiles = false;
    for (size_t i = 0; i < edits->count; i++) {
        space->has_added_tiles |= edits->items[i].gid != 0;
    }
}

void ts_space_finish(TsSpace *space)
{
    space->fastest = 0;
    ts_grid_clear(&space->fixture_grid);
    for (size_t i = 0; i < space->fixtures.count; i++) {
        const TsFixture *fixture = &space->fixtures.items[i];
        TsBox now = ts_box_moved(fixture->shape.bounds, fixture->at);
        TsBox before = ts_box_moved(now, ts_vec_scale(fixture->moved, -1));
        ts_grid_add(&space->fixture_grid, ts_box_union(before, now), (uint32_t)i);
        space->fastest = ts_max(space->fastest, ts_vec_length(fixture->moved));
    }
    ts_grid_build(&space->fixture_grid);
}

void ts_space_free(TsSpace *space)
{
    ts_array_free(&space->fixtures);
    ts_grid_free(&space->fixture_grid);
    ts_array_free(&space->pieces);
    ts_array_free(&space->ids);
}

bool ts_space_has_fixtures_in(TsSpace *space, const TsBox *box)
{
    ts_grid_query(&space->fixture_grid, *box, &space->ids);
    return space->ids.count;
}

void ts_space_gather(TsSpace *space, const TsFilter *filter, TsBox box)
{
    TsPieces *pieces = &space->pieces;
    pieces->count = 0;
    if (!ts_space_map_is_clear(space, box)) {
        ts_collision_map_gather(space->map, space->edits, box, &space->ids, pieces);
    }
    /* The edges come last. */
    for (size_t i = pieces->count; i > 0 && pieces->items[i - 1].edge; i--) {
        if (filter->stopped == TS_STOPPED_AS_SIGHT ||
            (filter->falls && pieces->items[i - 1].edge == TS_BOTTOM_EDGE)) {
            ts_array_remove(pieces, i - 1);
        }
    }
    ts_grid_query(&space->fixture_grid, box, &space->ids);
    for (size_t i = 0; i < space->ids.count; i++) {
        const TsFixture *fixture = &space->fixtures.items[space->ids.items[i]];
        if ((fixture->layer & filter->mask) && (fixture->mask & filter->layer) &&
            !ts_entity_equal(fixture->entity, filter->self) &&
            !ts_entity_equal(fixture->family, filter->spared)) {
            ts_array_push(pieces,
                          (TsPiece){&fixture->shape, fixture->at, fixture->material, .layer = -1,
                                    .entity = fixture->entity, .moved = fixture->moved});
        }
    }
}

bool ts_space_stops(const TsSpace *space, const TsPiece *piece, TsStopped stopped)
{
    const TsMaterial *material = ts_space_material(space, piece->material);
    switch (stopped) {
    case TS_STOPPED_AS_BODY:
        return material->stops_bodies;
    case TS_STOPPED_AS_SHOT:
        return material->stops_shots;
    case TS_STOPPED_AS_SIGHT:
        return material->stops_sight;
    default:
        return false;
    }
}

bool ts_piece_cast(const TsPiece *piece, bool one_way, const TsShape *shape, TsVec at, TsVec motion,
                   TsImpact *impact)
{
    return ts_shape_cast(shape, at, motion, piece->shape, piece->at, impact) &&
           (!one_way || (!impact->from_inside && impact->normal.y < -0.5));
}

static bool cast_stretch(TsSpace *space, const TsFilter *filter, const TsShape *shape, TsVec at,
                         TsVec motion, TsHit *hit)
{
    TsBox start = ts_box_moved(shape->bounds, at);
    TsVec reach = {fabs(motion.x) + TS_SLOP, fabs(motion.y) + TS_SLOP};
    /* Edges are chosen by the box's middle, which for a body must be where it starts. */
    TsBox box = filter->stopped == TS_STOPPED_AS_SIGHT
                    ? ts_box_grown(ts_box_union(start, ts_box_moved(start, motion)), TS_SLOP)
                    : (TsBox){ts_vec_sub(start.min, reach), ts_vec_add(start.max, reach)};
    ts_space_gather(space, filter, box);
    bool found = false;
    for (size_t i = 0; i < space->pieces.count; i++) {
        const TsPiece *piece = &space->pieces.items[i];
        TsImpact impact;
        if (ts_space_stops(space, piece, filter->stopped) &&
            ts_piece_cast(piece, ts_space_material(space, piece->material)->one_way, shape, at,
                          motion, &impact) &&
            (!found || impact.order < hit->impact.order)) {
            *hit = (TsHit){impact, *piece};
            found = true;
        }
    }
    return found;
}

bool ts_space_cast(TsSpace *space, const TsFilter *filter, const TsShape *shape, TsVec at,
                   TsVec motion, TsHit *hit)
{
    int32_t count = 1 + ts_floor(ts_min(ts_vec_length(motion) / STRETCH, MOST_STRETCHES));
    TsVec stretch = ts_vec_scale(motion, 1.0 / count);
    /* Stretches overlap a little, so that a wall exactly between two is not missed. */
    for (int32_t i = 0; i < count; i++) {
        double length = i + 1 < count ? 1.01 : 1;
        if (cast_stretch(space, filter, shape, ts_vec_along(at, stretch, i),
                         ts_vec_scale(stretch, length), hit)) {
            hit->impact.fraction = (i + hit->impact.fraction * length) / count;
            return true;
        }
    }
    return false;
}

bool ts_space_ray(TsSpace *space, const TsFilter *filter, TsVec from, TsVec to, TsHit *hit)
{
    TsShape point;
    ts_shape_circle(&point, (TsVec){0, 0}, 0);
    return ts_space_cast(space, filter, &point, from, ts_vec_sub(to, from), hit);
}

void ts_space_overlapping(TsSpace *space, const TsFilter *filter, const TsShape *shape, TsVec at)
{
    ts_space_gather(space, filter, ts_box_moved(shape->bounds, at));
    size_t kept = 0;
    for (size_t i = 0; i < space->pieces.count; i++) {
        const TsPiece *piece = &space->pieces.items[i];
        if (ts_shape_overlap(shape, at, piece->shape, piece->at).depth > TS_SLOP) {
            space->pieces.items[kept++] = *piece;
        }
    }
    space->pieces.count = kept;
}

bool ts_space_has_room(TsSpace *space, const TsFilter *filter, const TsShape *shape, TsVec at)
{
    ts_space_overlapping(space, filter, shape, at);
    for (size_t i = 0; i < space->pieces.count; i++) {
        const TsPiece *piece = &space->pieces.items[i];
        if (ts_space_stops(space, piece, filter->stopped) &&
            !ts_space_material(space, piece->material)->one_way) {
            return false;
        }
    }
    return true;
}
