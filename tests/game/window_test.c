#include "game/window.h"
#include "tests/support/test.h"

static void assert_fit(int width, int height, SDL_Rect expected)
{
    SDL_Rect place = ts_window_fit((SDL_Point){640, 360}, (SDL_Point){width, height});
    ck_assert_mem_eq(&place, &expected, sizeof place);
}

TEST(a_frame_is_centred_at_a_whole_scale)
{
    assert_fit(1920, 1080, (SDL_Rect){0, 0, 1920, 1080});
    assert_fit(1919, 1080, (SDL_Rect){319, 180, 1280, 720});
    assert_fit(3000, 400, (SDL_Rect){1180, 20, 640, 360});
}

TEST(a_frame_shrinks_to_fit_a_small_window)
{
    assert_fit(320, 400, (SDL_Rect){0, 110, 320, 180});
}
