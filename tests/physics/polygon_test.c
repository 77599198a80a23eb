#include "base/random.h"
#include "physics/polygon.h"
#include "tests/support/test.h"

static double area_of(const TsVec *points, size_t count)
{
    double twice = 0;
    for (size_t i = 0; i < count; i++) {
        twice += ts_vec_cross(points[i], points[(i + 1) % count]);
    }
    return twice / 2;
}

/* By the number of edges that a line to the right crosses. */
static bool encloses(const TsVec *points, size_t count, TsVec probe)
{
    bool inside = false;
    for (size_t i = 0; i < count; i++) {
        TsVec a = points[i];
        TsVec b = points[(i + 1) % count];
        inside ^= (a.y > probe.y) != (b.y > probe.y) &&
                  probe.x < a.x + (b.x - a.x) * (probe.y - a.y) / (b.y - a.y);
    }
    return inside;
}

static void assert_covered_exactly(const TsVec *points, size_t count, TsRandom *random)
{
    TsShapes pieces = {0};
    ck_assert(ts_polygon_split(points, count, &pieces));
    double area = 0;
    for (size_t i = 0; i < pieces.count; i++) {
        ck_assert(ts_polygon_is_convex(pieces.items[i].points, pieces.items[i].count));
        area += area_of(pieces.items[i].points, pieces.items[i].count);
    }
    ck_assert_double_eq_tol(area, fabs(area_of(points, count)), 1e-6);
    int wrong = 0;
    for (int tries = 0; tries < 100; tries++) {
        TsVec probe = {ts_random_between(random, -100, 100), 0};
        probe.y = ts_random_between(random, -100, 100);
        int covering = 0;
        for (size_t i = 0; i < pieces.count; i++) {
            covering += encloses(pieces.items[i].points, pieces.items[i].count, probe);
        }
        wrong += covering != encloses(points, count, probe);
    }
    ck_assert_int_eq(wrong, 0);
    ts_array_free(&pieces);
}

TEST(random_stars_are_covered_exactly_in_either_direction)
{
    TsRandom random = ts_random_seeded(1, 0);
    for (size_t trial = 0; trial < 300; trial++) {
        TsVec points[40];
        size_t count = 3 + trial % 38;
        for (size_t i = 0; i < count; i++) {
            TsVec way = ts_vec_from_angle((trial % 2 ? 360.0 : -360.0) * (double)i / (double)count);
            points[i] = ts_vec_scale(way, ts_random_between(&random, 5, 100));
        }
        assert_covered_exactly(points, count, &random);
    }
}

/* Drawn on a grid, so points repeat and many lie in line. */
TEST(random_skylines_are_covered_exactly)
{
    TsRandom random = ts_random_seeded(2, 0);
    for (size_t trial = 0; trial < 500; trial++) {
        TsVec points[22] = {{100, 60}, {-100, 60}};
        for (size_t i = 0; i < 10; i++) {
            double left = 20.0 * (double)i - 100;
            points[2 + 2 * i] = (TsVec){left, 40 - 20.0 * ts_random_below(&random, 4)};
            points[3 + 2 * i] =
                (TsVec){left + 20, points[2 + 2 * i].y - 20.0 * (double)(trial % 2)};
        }
        assert_covered_exactly(points, TS_COUNT(points), &random);
    }
}

TEST(a_ring_with_a_cut_keeps_its_hole)
{
    static const TsVec ring[] = {{-90, -90}, {90, -90}, {90, 90}, {-90, 90}, {-90, -90},
                                 {-40, -40}, {-40, 40}, {40, 40}, {40, -40}, {-40, -40}};
    TsRandom random = ts_random_seeded(3, 0);
    assert_covered_exactly(ring, TS_COUNT(ring), &random);
}

TEST(an_outline_that_crosses_itself_becomes_walls)
{
    static const TsVec bow[] = {{0, 0}, {10, 10}, {10, 0}, {0, 10}};
    TsShapes walls = {0};
    ck_assert(!ts_polygon_is_convex(bow, 4) && ts_polygon_split(bow, 4, &walls));
    ck_assert(walls.count == 4 && walls.items[0].count == 2);
    ts_array_free(&walls);
}

TEST(outlines_without_area_or_length_add_nothing)
{
    static const TsVec line[] = {{1, 1}, {1, 1}, {3, 3}, {2, 2}};
    TsShapes shapes = {0};
    for (size_t count = 0; count <= TS_COUNT(line); count++) {
        ck_assert(!ts_polygon_split(line, count, &shapes));
    }
    ck_assert(!ts_polygon_chain(line, 2, &shapes) && shapes.count == 0);
    ck_assert(ts_polygon_chain(line, 4, &shapes) && shapes.count == 2);
    ts_array_free(&shapes);
}
