#include "game/clock.h"

#include "base/random.h"
#include "tests/support/test.h"

TEST(takes_sixty_steps_a_second_at_any_frame_rate)
{
    static const int rates[] = {5, 30, 59, 60, 75, 144, 1000};
    for (size_t i = 0; i < TS_COUNT(rates); i++) {
        TsClock clock = {0};
        TsPacer pacer = {0};
        int steps = 0;
        for (int frame = 1; frame <= 10 * rates[i]; frame++) {
            double now = (double)frame / rates[i];
            steps += ts_clock_advance(&clock, ts_pacer_measure(&pacer, now, 1.0 / 60));
            ck_assert(clock.owed >= 0 && clock.owed < 1);
            ck_assert_double_eq_tol(steps + clock.owed, now * 60, 0.4);
        }
    }
}

TEST(frames_that_begin_unevenly_still_move_evenly)
{
    for (int rate = 60; rate <= 144; rate += 84) {
        TsRandom random = ts_random_seeded(1, 0);
        TsPacer pacer = {0};
        for (int frame = 1; frame <= 1000; frame++) {
            double late = ts_random_between(&random, 0, 0.002);
            double length = ts_pacer_measure(&pacer, (double)frame / rate + late, 1.0 / rate);
            ck_assert_double_eq_tol(length * rate, 1, 0.015);
        }
    }
}

TEST(a_stall_owes_a_quarter_of_a_second)
{
    TsPacer pacer = {0};
    ck_assert_int_eq(ts_clock_advance(&(TsClock){0}, ts_pacer_measure(&pacer, 3600, 0.02)), 15);
    ck_assert_double_eq(ts_pacer_measure(&pacer, 3599, 0.02), 0);
}

TEST(rests_keep_the_pace_and_never_race_to_catch_up)
{
    TsPacer pacer = {0};
    ck_assert_double_eq(ts_pacer_rest(&pacer, 50, 0.02), 0);
    ck_assert_double_eq_tol(ts_pacer_rest(&pacer, 50.005, 0.02), 0.015, 1e-9);
    ck_assert_double_eq_tol(ts_pacer_rest(&pacer, 50.032, 0.02), 0.008, 1e-9);
    ck_assert_double_eq(ts_pacer_rest(&pacer, 60, 0.02), 0);
    ck_assert_double_eq_tol(ts_pacer_rest(&pacer, 60.001, 0.02), 0.019, 1e-9);
}
