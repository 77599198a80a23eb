/* A sample game under random input. The sanitizers are what finds most faults here. */
#ifndef TS_TESTS_SUPPORT_SOAK_H
#define TS_TESTS_SUPPORT_SOAK_H

/* 100,000 steps, which must give no message. Each game that ends starts again on the next map. */
void test_play_at_random(const char *name);

#endif
