#include "physics/polygon.h"

/* Splitting takes cubic time at worst, so a longer outline becomes a chain of walls. */
enum { MOST_SPLIT_POINTS = 512 };

#define TINY 1e-7

typedef TS_ARRAY(TsVec) Points;

static double turn(TsVec a, TsVec b, TsVec c)
{
    return ts_vec_cross(ts_vec_sub(b, a), ts_vec_sub(c, b));
}

/* Counts around the ring, so any index is good. */
static TsVec at(const Points *ring, size_t i)
{
    return ring->items[i % ring->count];
}

static double turn_at(const Points *ring, size_t i)
{
    return turn(at(ring, i + ring->count - 1), at(ring, i), at(ring, i + 1));
}

/* Drops repeated points, and points in the middle of a straight stretch or at a needle's tip. */
static void simplify(Points *ring)
{
    for (size_t i = 0, unchanged = 0; ring->count >= 3 && unchanged < ring->count;) {
        if (fabs(turn_at(ring, i)) < TINY) {
            ts_array_remove(ring, i % ring->count);
            unchanged = 0;
        } else {
            i = (i + 1) % ring->count;
            unchanged++;
        }
    }
}

static void make_clockwise(Points *ring)
{
    double area = 0;
    for (size_t i = 2; i < ring->count; i++) {
        area += turn(ring->items[0], ring->items[i - 1], ring->items[i]);
    }
    for (size_t i = 0; area < 0 && i < ring->count / 2; i++) {
        TsVec first = ring->items[i];
        ring->items[i] = ring->items[ring->count - 1 - i];
        ring->items[ring->count - 1 - i] = first;
    }
}

static bool crosses_itself(const Points *ring)
{
    for (size_t i = 0; i < ring->count; i++) {
        TsVec a = at(ring, i);
        TsVec b = at(ring, i + 1);
        for (size_t j = i + 2; j < ring->count; j++) {
            TsVec c = at(ring, j);
            TsVec d = at(ring, j + 1);
            if (turn(a, b, c) * turn(a, b, d) < -TINY && turn(c, d, a) * turn(c, d, b) < -TINY) {
                return true;
            }
        }
    }
    return false;
}

static bool same_point(TsVec a, TsVec b)
{
    return a.x == b.x && a.y == b.y;
}

/* Whether `count` points from `start` make a convex piece that holds no other point of the ring. */
static bool is_ear(const Points *ring, size_t start, size_t count)
{
    TsVec corners[TS_SHAPE_MOST_POINTS];
    for (size_t i = 0; i < count; i++) {
        corners[i] = at(ring, start + i);
    }
    for (size_t i = 0; i < count; i++) {
        if (turn(corners[i], corners[(i + 1) % count], corners[(i + 2) % count]) < TINY) {
            return false;
        }
    }
    for (size_t other = count; other < ring->count; other++) {
        TsVec point = at(ring, start + other);
        bool inside = true;
        for (size_t i = 0; inside && i < count; i++) {
            inside = !same_point(point, corners[i]) &&
                     turn(corners[i], corners[(i + 1) % count], point) > -TINY;
        }
        if (inside) {
            return false;
        }
    }
    return true;
}

/* Cuts off the first ear, made as long as it stays convex. */
static bool cut_ear(Points *ring, TsShapes *shapes)
{
    for (size_t start = 0; start < ring->count; start++) {
        size_t count = 2;
        while (count < ring->count && count < TS_SHAPE_MOST_POINTS &&
               is_ear(ring, start, count + 1)) {
            count++;
        }
        if (count == 2) {
            continue;
        }
        TsVec corners[TS_SHAPE_MOST_POINTS];
        for (size_t i = 0; i < count; i++) {
            corners[i] = at(ring, start + i);
        }
        TsShape shape;
        ts_shape_polygon(&shape, corners, count);
        ts_array_push(shapes, shape);
        for (size_t i = 2; i < count; i++) {
            size_t next = start + 1 < ring->count ? start + 1 : 0;
            start -= next == 0;
            ts_array_remove(ring, next);
        }
        simplify(ring);
        return true;
    }
    return false;
}

static void add_wall(TsVec from, TsVec to, TsShapes *shapes)
{
    if (ts_vec_distance(from, to) > TINY) {
        TsShape shape;
        ts_shape_polygon(&shape, (TsVec[]){from, to}, 2);
        ts_array_push(shapes, shape);
    }
}

bool ts_polygon_chain(const TsVec *points, size_t count, TsShapes *shapes)
{
    size_t before = shapes->count;
    for (size_t i = 1; i < count; i++) {
        add_wall(points[i - 1], points[i], shapes);
    }
    return shapes->count > before;
}

static bool add_outline(const TsVec *points, size_t count, TsShapes *shapes)
{
    add_wall(points[count - 1], points[0], shapes);
    return ts_polygon_chain(points, count, shapes);
}

static Points ring_of(const TsVec *points, size_t count)
{
    Points ring = {0};
    for (size_t i = 0; i < count; i++) {
        ts_array_push(&ring, points[i]);
    }
    simplify(&ring);
    make_clockwise(&ring);
    return ring;
}

bool ts_polygon_split(const TsVec *points, size_t count, TsShapes *shapes)
{
    if (count > MOST_SPLIT_POINTS) {
        return add_outline(points, count, shapes);
    }
    Points ring = ring_of(points, count);
    bool has_area = ring.count >= 3;
    bool simple = has_area && !crosses_itself(&ring);
    while (simple && ring.count >= 3) {
        simple = cut_ear(&ring, shapes);
    }
    if (ring.count >= 3) {
        add_outline(ring.items, ring.count, shapes);
    }
    ts_array_free(&ring);
    return has_area;
}

bool ts_polygon_is_convex(const TsVec *points, size_t count)
{
    if (count < 3 || count > TS_SHAPE_MOST_POINTS) {
        return false;
    }
    Points ring = ring_of(points, count);
    bool convex = ring.count == count && !crosses_itself(&ring) && is_ear(&ring, 0, count);
    ts_array_free(&ring);
    return convex;
}
