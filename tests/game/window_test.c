#include "game/video/window.h"
#include "tests/support/test.h"

static void assert_fit(int width, int height, SDL_Rect expected)
{
    SDL_Point size = {width, height};
    SDL_Rect place = ts_window_fit((SDL_Point){640, 360}, size, size, true).place;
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

TEST(a_frame_can_fill_the_window_instead)
{
    SDL_Point size = {1600, 1000};
    SDL_Rect place = ts_window_fit((SDL_Point){640, 360}, size, size, false).place;
    ck_assert_mem_eq(&place, &((SDL_Rect){0, 50, 1600, 900}), sizeof place);
}

TEST(a_dense_display_is_filled_by_its_pixels_and_pointed_at_by_its_coordinates)
{
    TsFraming framing =
        ts_window_fit((SDL_Point){640, 360}, (SDL_Point){2000, 1200}, (SDL_Point){1000, 600}, true);
    ck_assert_mem_eq(&framing.place, &((SDL_Rect){40, 60, 1920, 1080}), sizeof(SDL_Rect));
    TsVec corner = ts_affine_apply(framing.to_logical, (TsVec){980, 570});
    ck_assert_double_lt(ts_vec_distance(corner, (TsVec){640, 360}), 1e-9);
}
