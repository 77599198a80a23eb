#include "game/clock.h"
#include "tests/support/test.h"

TEST(takes_sixty_steps_a_second_at_any_frame_rate)
{
    static const int rates[] = {5, 30, 59, 60, 75, 144, 1000};
    for (size_t i = 0; i < TS_COUNT(rates); i++) {
        TsClock clock = {0};
        int steps = 0;
        for (int frame = 1; frame <= 10 * rates[i]; frame++) {
            double now = (double)frame / rates[i];
            steps += ts_clock_advance(&clock, now);
            ck_assert(clock.owed >= 0 && clock.owed < 1);
            ck_assert_double_eq_tol(steps + clock.owed, now * 60, 1e-6);
        }
    }
}

TEST(a_stall_owes_a_quarter_of_a_second)
{
    TsClock clock = {0};
    ck_assert_int_eq(ts_clock_advance(&clock, 3600), 15);
    ck_assert_int_eq(ts_clock_advance(&clock, 3599), 0);
}

TEST(skipped_time_is_not_owed)
{
    TsClock clock = {0};
    ts_clock_advance(&clock, 0.025);
    ts_clock_skip(&clock, 100);
    ck_assert_int_eq(ts_clock_advance(&clock, 100), 0);
    ck_assert_double_eq_tol(clock.owed, 0.5, 1e-9);
}

TEST(rests_keep_the_pace_and_never_race_to_catch_up)
{
    TsClock clock = {0};
    ck_assert_double_eq(ts_clock_rest(&clock, 50, 0.02), 0);
    ck_assert_double_eq_tol(ts_clock_rest(&clock, 50.005, 0.02), 0.015, 1e-9);
    ck_assert_double_eq_tol(ts_clock_rest(&clock, 50.032, 0.02), 0.008, 1e-9);
    ck_assert_double_eq(ts_clock_rest(&clock, 60, 0.02), 0);
    ck_assert_double_eq_tol(ts_clock_rest(&clock, 60.001, 0.02), 0.019, 1e-9);
}
