#include "base/random.h"
#include "physics/shape.h"
#include "tests/support/test.h"

/* Walls never move, so they come last. */
enum { CIRCLE, BOX, POLYGON, WALL, KIND_COUNT };

static const TsVec ORIGIN = {0, 0};

static TsShape box(double half_width, double half_height)
{
    TsShape shape;
    ts_shape_box(&shape, ts_box_around(ORIGIN, (TsVec){half_width, half_height}));
    return shape;
}

static TsShape circle(double radius)
{
    TsShape shape;
    ts_shape_circle(&shape, ORIGIN, radius);
    return shape;
}

/* Ten pixels from its centre to each side, or a wall along y = -10. */
static TsShape plain(int kind)
{
    TsShape shape = kind == CIRCLE ? circle(10) : box(10, 10);
    if (kind == POLYGON) {
        ts_shape_polygon(&shape,
                         (TsVec[]){{-8, -10}, {-10, 0}, {-8, 10}, {8, 10}, {10, 0}, {8, -10}}, 6);
    } else if (kind == WALL) {
        ts_shape_polygon(&shape, (TsVec[]){{-30, -10}, {30, -10}}, 2);
    }
    return shape;
}

static TsVec random_point(TsRandom *random, double reach)
{
    double x = ts_random_between(random, -reach, reach);
    return (TsVec){x, ts_random_between(random, -reach, reach)};
}

static TsShape random_shape(TsRandom *random, int kind)
{
    TsShape shape = plain(kind);
    TsVec across = ts_vec_from_angle(kind == BOX ? 0 : ts_random_between(random, 0, 360));
    across = ts_vec_scale(across, ts_random_between(random, 0.3, 2));
    double squash = kind == CIRCLE ? 1 : ts_random_between(random, 0.3, 2);
    ts_shape_transform(
        &shape,
        (TsAffine){across, {across.y * squash, -across.x * squash}, random_point(random, 5)});
    return shape;
}

static void assert_near(TsVec actual, TsVec expected)
{
    ck_assert_msg(ts_vec_distance(actual, expected) < 1e-9, "(%g, %g) is not (%g, %g)", actual.x,
                  actual.y, expected.x, expected.y);
}

TEST(every_pair_of_kinds_separates_and_lands_straight_up)
{
    for (int pair = 0; pair < WALL * KIND_COUNT; pair++) {
        TsShape a = plain(pair / KIND_COUNT);
        TsShape b = plain(pair % KIND_COUNT);
        TsOverlap overlap = ts_shape_overlap(&a, (TsVec){100, 33}, &b, (TsVec){100, 50});
        assert_near(ts_vec_scale(overlap.normal, overlap.depth), (TsVec){0, -3});
        TsImpact impact;
        ck_assert(ts_shape_cast(&a, (TsVec){0, -120}, (TsVec){0, 1000}, &b, ORIGIN, &impact));
        ck_assert_double_eq_tol(impact.fraction, 0.1, 1e-9);
        assert_near(impact.normal, (TsVec){0, -1});
    }
}

TEST(a_circle_leaves_a_corner_diagonally)
{
    TsShape a = circle(10);
    TsShape b = box(10, 10);
    TsOverlap overlap = ts_shape_overlap(&a, (TsVec){13, 14}, &b, ORIGIN);
    assert_near(ts_vec_scale(overlap.normal, overlap.depth), (TsVec){3, 4});
}

TEST(a_body_slides_over_the_seam_between_tiles_and_a_ray_does_not_pass_it)
{
    TsShape tile = box(16, 16);
    TsImpact impact;
    for (int kind = CIRCLE; kind < WALL; kind++) {
        TsShape body = plain(kind);
        ck_assert(!ts_shape_cast(&body, (TsVec){-40, -26 + TS_SLOP / 2}, (TsVec){80, 0}, &tile,
                                 ORIGIN, &impact));
    }
    TsShape ray = circle(0);
    ck_assert(ts_shape_cast(&ray, (TsVec){16, -36}, (TsVec){0, 80}, &tile, ORIGIN, &impact));
    ck_assert_double_eq_tol(impact.fraction, 0.25, 1e-9);
}

TEST(overlapping_shapes_may_move_apart_but_not_deeper)
{
    for (int pair = 0; pair < WALL * KIND_COUNT; pair++) {
        TsShape a = plain(pair / KIND_COUNT);
        TsShape b = plain(pair % KIND_COUNT);
        TsImpact impact;
        ck_assert(!ts_shape_cast(&a, (TsVec){0, -17}, (TsVec){0, -1}, &b, ORIGIN, &impact));
        ck_assert(ts_shape_cast(&a, (TsVec){0, -17}, (TsVec){0, 1}, &b, ORIGIN, &impact));
        ck_assert(impact.from_inside && impact.fraction == 0);
    }
}

static double depth_at(const TsShape *a, TsVec at, const TsShape *b)
{
    return ts_shape_overlap(a, at, b, ORIGIN).depth;
}

TEST(the_separation_is_enough_and_no_shorter_move_is)
{
    TsRandom random = ts_random_seeded(1, 0);
    int overlaps = 0;
    for (int i = 0; i < 3000; i++) {
        TsShape a = random_shape(&random, i % WALL);
        TsShape b = random_shape(&random, i % KIND_COUNT);
        TsVec at = random_point(&random, 25);
        TsOverlap overlap = ts_shape_overlap(&a, at, &b, ORIGIN);
        ck_assert_double_eq_tol(overlap.depth, ts_shape_overlap(&b, ORIGIN, &a, at).depth, 1e-9);
        if (overlap.depth > 0.01) {
            overlaps++;
            TsVec anywhere = ts_vec_from_angle(ts_random_between(&random, 0, 360));
            ck_assert_double_eq_tol(
                depth_at(&a, ts_vec_along(at, overlap.normal, overlap.depth), &b), 0, 1e-9);
            ck_assert_double_gt(depth_at(&a, ts_vec_along(at, anywhere, 0.99 * overlap.depth), &b),
                                0);
        }
    }
    ck_assert_int_gt(overlaps, 1000);
}

TEST(a_cast_finds_what_fine_stepping_finds)
{
    enum { STEPS = 300 };
    TsRandom random = ts_random_seeded(2, 0);
    int hits = 0;
    for (int i = 0; i < 3000; i++) {
        TsShape a = random_shape(&random, i % WALL);
        TsShape b = random_shape(&random, i % KIND_COUNT);
        TsVec at = random_point(&random, 70);
        TsVec motion = ts_vec_sub(random_point(&random, 50), at);
        if (depth_at(&a, at, &b) > 0) {
            continue;
        }
        TsImpact impact;
        bool hit = ts_shape_cast(&a, at, motion, &b, ORIGIN, &impact);
        double deepest = -HUGE_VAL;
        for (int step = 0; step <= STEPS; step++) {
            double part = (hit ? impact.fraction : 1) * step / STEPS;
            deepest = ts_max(deepest, depth_at(&a, ts_vec_along(at, motion, part), &b));
        }
        ck_assert_double_lt(deepest, 2 * TS_SLOP);
        ck_assert(!hit || (deepest > -TS_SLOP && ts_vec_dot(impact.normal, motion) < 0));
        hits += hit;
    }
    ck_assert_int_gt(hits, 500);
}
