#include "physics/shape.h"

#include <assert.h>

void ts_shape_circle(TsShape *shape, TsVec centre, double radius)
{
    shape->bounds = ts_box_around(centre, (TsVec){radius, radius});
    shape->radius = radius;
    shape->count = 1;
    shape->is_box = false;
    shape->points[0] = centre;
}

void ts_shape_box(TsShape *shape, TsBox box)
{
    shape->bounds = box;
    shape->radius = 0;
    shape->count = 4;
    shape->is_box = true;
    shape->points[0] = box.min;
    shape->points[1] = (TsVec){box.max.x, box.min.y};
    shape->points[2] = box.max;
    shape->points[3] = (TsVec){box.min.x, box.max.y};
    shape->normals[0] = (TsVec){0, -1};
    shape->normals[1] = (TsVec){1, 0};
    shape->normals[2] = (TsVec){0, 1};
    shape->normals[3] = (TsVec){-1, 0};
}

void ts_shape_polygon(TsShape *shape, const TsVec *points, size_t count)
{
    assert(count >= 2 && count <= TS_SHAPE_MOST_POINTS);
    double turning = 0;
    for (size_t i = 2; i < count; i++) {
        turning +=
            ts_vec_cross(ts_vec_sub(points[i - 1], points[0]), ts_vec_sub(points[i], points[0]));
    }
    *shape = (TsShape){.bounds = {points[0], points[0]}, .count = (uint32_t)count};
    bool upright = count == 4;
    for (size_t i = 0; i < count; i++) {
        size_t at = turning < 0 ? count - 1 - i : i;
        size_t next = (turning < 0 ? at + count - 1 : at + 1) % count;
        TsVec edge = ts_vec_unit(ts_vec_sub(points[next], points[at]));
        shape->points[i] = points[at];
        shape->normals[i] = (TsVec){edge.y, 0 - edge.x};
        shape->bounds = ts_box_including(shape->bounds, points[at]);
        upright &= edge.x == 0 || edge.y == 0;
    }
    if (upright) {
        ts_shape_box(shape, shape->bounds);
    }
}

void ts_shape_transform(TsShape *shape, TsAffine m)
{
    if (shape->count == 1) {
        ts_shape_circle(shape, ts_affine_apply(m, shape->points[0]),
                        shape->radius * ts_vec_length(m.x));
        return;
    }
    TsVec points[TS_SHAPE_MOST_POINTS];
    for (uint32_t i = 0; i < shape->count; i++) {
        points[i] = ts_affine_apply(m, shape->points[i]);
    }
    ts_shape_polygon(shape, points, shape->count);
}

uint64_t ts_shape_hash(uint64_t hash, const TsShape *shape)
{
    for (uint32_t i = 0; i < shape->count; i++) {
        hash = ts_vec_hash(hash, shape->points[i]);
    }
    return ts_hash_number(hash, shape->radius);
}

/* A side of the region in which one shape's origin makes it overlap the other. */
typedef struct Face {
    TsVec normal;
    double gap;
} Face;

typedef struct Faces {
    Face items[2 * TS_SHAPE_MOST_POINTS];
    uint32_t count;
} Faces;

/* The edges of `owner` as separating axes, with `other` placed at `offset`. */
static void add_faces(Faces *faces, const TsShape *owner, const TsShape *other, TsVec offset,
                      double sign)
{
    for (uint32_t i = 0; i < owner->count; i++) {
        TsVec from_edge = ts_vec_sub(offset, owner->points[i]);
        double gap = INFINITY;
        for (uint32_t j = 0; j < other->count; j++) {
            gap =
                ts_min(gap, ts_vec_dot(ts_vec_add(other->points[j], from_edge), owner->normals[i]));
        }
        faces->items[faces->count++] = (Face){ts_vec_scale(owner->normals[i], sign), gap};
    }
}

/* For two polygons, `a` at `offset` and `b` at the origin. Of equal faces the first counts, so a
 * box that meets a corner exactly lands on it. */
static void find_faces(Faces *faces, const TsShape *a, TsVec offset, const TsShape *b)
{
    if (a->is_box && b->is_box) {
        TsBox box = ts_box_moved(a->bounds, offset);
        faces->items[0] = (Face){{0, -1}, b->bounds.min.y - box.max.y};
        faces->items[1] = (Face){{0, 1}, box.min.y - b->bounds.max.y};
        faces->items[2] = (Face){{-1, 0}, b->bounds.min.x - box.max.x};
        faces->items[3] = (Face){{1, 0}, box.min.x - b->bounds.max.x};
        faces->count = 4;
        return;
    }
    faces->count = 0;
    add_faces(faces, b, a, offset, 1);
    add_faces(faces, a, b, ts_vec_scale(offset, -1), -1);
}

static TsOverlap shallowest(const Faces *faces)
{
    TsOverlap best = {{0, -1}, INFINITY};
    for (uint32_t i = 0; i < faces->count; i++) {
        if (-faces->items[i].gap < best.depth) {
            best = (TsOverlap){faces->items[i].normal, -faces->items[i].gap};
        }
    }
    return best;
}

static TsOverlap overlap_at_distance(TsVec apart, double reach, TsVec otherwise)
{
    double distance = ts_vec_length(apart);
    return (TsOverlap){distance > 0 ? ts_vec_scale(apart, 1 / distance) : otherwise,
                       reach - distance};
}

static TsOverlap circle_overlap(TsVec centre, double radius, const TsShape *b)
{
    if (b->count == 1) {
        return overlap_at_distance(ts_vec_sub(centre, b->points[0]), radius + b->radius,
                                   (TsVec){0, -1});
    }
    uint32_t face = 0;
    double height = -INFINITY;
    for (uint32_t i = 0; i < b->count; i++) {
        double above = ts_vec_dot(ts_vec_sub(centre, b->points[i]), b->normals[i]);
        face = above > height ? i : face;
        height = ts_max(above, height);
    }
    TsVec normal = b->normals[face];
    if (height <= 0 && b->count > 2) {
        return (TsOverlap){normal, radius - height};
    }
    TsOverlap nearest = {normal, -INFINITY};
    for (uint32_t i = 0; i < b->count; i++) {
        TsVec edge = ts_vec_sub(b->points[(i + 1) % b->count], b->points[i]);
        TsVec from_start = ts_vec_sub(centre, b->points[i]);
        double along = ts_clamp(ts_vec_dot(from_start, edge) / ts_vec_dot(edge, edge), 0, 1);
        TsOverlap here =
            overlap_at_distance(ts_vec_along(from_start, edge, -along), radius, normal);
        if (i == face && along > 0 && along < 1) {
            return (TsOverlap){normal, radius - height};
        }
        nearest = here.depth > nearest.depth ? here : nearest;
    }
    return nearest;
}

TsOverlap ts_shape_overlap(const TsShape *a, TsVec a_at, const TsShape *b, TsVec b_at)
{
    TsVec offset = ts_vec_sub(a_at, b_at);
    if (a->count == 1) {
        return circle_overlap(ts_vec_add(a->points[0], offset), a->radius, b);
    }
    if (b->count == 1) {
        TsOverlap reversed = circle_overlap(ts_vec_sub(b->points[0], offset), b->radius, a);
        return (TsOverlap){ts_vec_scale(reversed.normal, -1), reversed.depth};
    }
    Faces faces;
    find_faces(&faces, a, offset, b);
    return shallowest(&faces);
}

static bool meets_from_inside(TsOverlap overlap, TsVec motion, TsImpact *impact)
{
    *impact = (TsImpact){.order = -overlap.depth, .normal = overlap.normal, .from_inside = true};
    return ts_vec_dot(motion, overlap.normal) < -TS_SLOP;
}

/* Moves too small to overlap by the slop could add up to exactly that, where a seam would catch. So
 * once half of it is used, any move that is not along the surface meets it. */
static bool would_creep(double gap, TsVec normal, TsVec motion)
{
    return gap < -TS_SLOP / 2 && gap >= -TS_SLOP &&
           ts_vec_dot(motion, normal) < -1e-9 * (fabs(motion.x) + fabs(motion.y));
}

static bool cast_polygon(const Faces *faces, TsVec motion, TsImpact *impact)
{
    const Face *entry = NULL;
    double enters = -INFINITY;
    double leaves = 1;
    for (uint32_t i = 0; i < faces->count; i++) {
        const Face *face = &faces->items[i];
        double approach = -ts_vec_dot(motion, face->normal);
        double gap = would_creep(face->gap, face->normal, motion) ? 0 : face->gap + TS_SLOP;
        if (approach <= 0 && gap >= 0) {
            return false;
        }
        if (approach > 0 && gap / approach > enters) {
            enters = gap / approach;
            entry = face;
        } else if (approach < 0) {
            leaves = ts_min(leaves, gap / approach);
        }
    }
    if (!entry || enters < 0) {
        return meets_from_inside(shallowest(faces), motion, impact);
    }
    double touches = entry->gap / -ts_vec_dot(motion, entry->normal);
    *impact = (TsImpact){ts_max(touches, 0), enters, entry->normal, false};
    return enters < leaves;
}

/* The next three lower `impact->fraction` where a point on its way meets something sooner. */
static void ray_to_circle(TsVec from, TsVec motion, double radius, TsImpact *impact)
{
    double approach = -ts_vec_dot(from, motion);
    double speed_squared = ts_vec_dot(motion, motion);
    if (approach <= 0 || radius <= 0) {
        return;
    }
    TsVec closest = ts_vec_along(from, motion, approach / speed_squared);
    double half_chord_squared = radius * radius - ts_vec_dot(closest, closest);
    if (half_chord_squared < 0) {
        return;
    }
    double fraction =
        ts_max(approach / speed_squared - sqrt(half_chord_squared / speed_squared), 0);
    if (fraction < impact->fraction) {
        impact->fraction = fraction;
        impact->normal = ts_vec_unit(ts_vec_along(from, motion, fraction));
    }
}

static void ray_to_edge(TsVec from, TsVec motion, TsVec edge, TsVec normal, double radius,
                        TsImpact *impact)
{
    double approach = -ts_vec_dot(motion, normal);
    double height = ts_vec_dot(from, normal) - radius;
    if (approach <= 0 || height < -2 * TS_SLOP) {
        return;
    }
    double fraction = ts_max(height / approach, 0);
    double length = ts_vec_length(edge);
    double along = ts_vec_dot(ts_vec_along(from, motion, fraction), edge) / length;
    double margin = radius > 0 ? 0 : TS_SLOP;
    if (fraction < impact->fraction && along >= -margin && along <= length + margin) {
        impact->fraction = fraction;
        impact->normal = normal;
    }
}

static void ray_to_rounded(TsVec origin, TsVec motion, const TsShape *b, double radius,
                           TsImpact *impact)
{
    for (uint32_t i = 0; b->count > 1 && i < b->count; i++) {
        TsVec edge = ts_vec_sub(b->points[(i + 1) % b->count], b->points[i]);
        ray_to_edge(ts_vec_sub(origin, b->points[i]), motion, edge, b->normals[i], radius, impact);
    }
    for (uint32_t i = 0; i < b->count; i++) {
        ray_to_circle(ts_vec_sub(origin, b->points[i]), motion, radius + b->radius, impact);
    }
}

static bool cast_circle(TsVec centre, double radius, TsVec motion, const TsShape *b,
                        TsImpact *impact)
{
    TsOverlap start = circle_overlap(centre, radius, b);
    if (start.depth > TS_SLOP) {
        return meets_from_inside(start, motion, impact);
    }
    if (would_creep(-start.depth, start.normal, motion)) {
        *impact = (TsImpact){.normal = start.normal};
        return true;
    }
    TsImpact overlapping = {.fraction = 1};
    ray_to_rounded(centre, motion, b, ts_max(radius - TS_SLOP, 0), &overlapping);
    if (overlapping.fraction >= 1) {
        return false;
    }
    *impact = overlapping;
    impact->order = overlapping.fraction;
    ray_to_rounded(centre, motion, b, radius, impact);
    return true;
}

bool ts_shape_cast(const TsShape *a, TsVec a_at, TsVec motion, const TsShape *b, TsVec b_at,
                   TsImpact *impact)
{
    TsVec offset = ts_vec_sub(a_at, b_at);
    TsBox start = ts_box_moved(a->bounds, offset);
    TsBox swept = ts_box_union(start, ts_box_moved(start, motion));
    if (!ts_box_touches(ts_box_grown(swept, TS_SLOP), b->bounds)) {
        return false;
    }
    if (a->count == 1) {
        return cast_circle(ts_vec_add(a->points[0], offset), a->radius, motion, b, impact);
    }
    if (b->count == 1) {
        if (!cast_circle(ts_vec_sub(b->points[0], offset), b->radius, ts_vec_scale(motion, -1), a,
                         impact)) {
            return false;
        }
        impact->normal = ts_vec_scale(impact->normal, -1);
        return true;
    }
    Faces faces;
    find_faces(&faces, a, offset, b);
    return cast_polygon(&faces, motion, impact);
}
