#include "tests/support/soak.h"
#include "tests/support/test.h"

TEST(random_input_breaks_nothing)
{
    test_play_at_random("platformer");
}
