#include "base/maths.h"
#include "base/random.h"
#include "tests/support/test.h"

TEST(trigonometry_agrees_with_the_c_library)
{
    TsRandom random = ts_random_seeded(1, 0);
    for (int i = 0; i < 3000; i++) {
        double degrees = ts_random_between(&random, -1000, 1000);
        TsVec v = ts_vec_from_angle(degrees);
        ck_assert_double_lt(
            hypot(v.x - cos(degrees * TS_PI / 180), v.y - sin(degrees * TS_PI / 180)), 1e-14);
        ck_assert_double_eq_tol(ts_vec_angle(ts_vec_scale(v, i + 0.5)),
                                atan2(v.y, v.x) * 180 / TS_PI, 1e-12);
    }
}

TEST(right_angles_are_exact)
{
    static const TsVec quarters[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < 16; i++) {
        double degrees = 90.0 * (i - 8);
        TsVec v = ts_vec_from_angle(degrees);
        ck_assert(v.x == quarters[i % 4].x && v.y == quarters[i % 4].y);
        ck_assert_double_eq(ts_vec_angle(v), ts_angle_wrap(degrees));
    }
    ck_assert_double_eq(ts_angle_wrap(-180), 180);
}

TEST(a_direction_just_above_the_left_stays_in_range)
{
    ck_assert_double_eq(ts_vec_angle((TsVec){-1, -1e-30}), 180);
}

TEST(flooring_holds_any_number_in_range)
{
    ck_assert(ts_floor(-0.5) == -1 && ts_floor(-1) == -1 && ts_floor(2.9) == 2);
    ck_assert(ts_floor(HUGE_VAL) == 1 << 30 && ts_floor(NAN) == -(1 << 30));
}

TEST(affine_maps_compose_inner_first)
{
    TsAffine turn = {{0, 1}, {-1, 0}, {10, 0}};
    TsAffine stretch = {{2, 0}, {0, 3}, {1, 1}};
    TsBox box = ts_affine_bounds(ts_affine_compose(turn, stretch), (TsBox){{0, 0}, {1, 1}});
    ck_assert(box.min.x == 6 && box.min.y == 1 && box.max.x == 9 && box.max.y == 3);
}

TEST(random_numbers_are_even_and_streams_differ)
{
    TsRandom first = ts_random_seeded(0, 0);
    TsRandom second = ts_random_seeded(0, 1);
    int counts[6][6] = {{0}};
    for (int i = 0; i < 36000; i++) {
        counts[ts_random_below(&first, 6)][ts_random_below(&second, 6)]++;
    }
    for (int i = 0; i < 36; i++) {
        ck_assert_int_lt(abs(counts[i / 6][i % 6] - 1000), 130);
    }
}
