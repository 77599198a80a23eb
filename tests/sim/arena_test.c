#include "tests/support/soak.h"
#include "tests/support/test.h"

TEST(random_input_gives_no_message)
{
    test_play_at_random("arena");
}
