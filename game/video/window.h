/* The game's window. The scenery is drawn at the logical resolution and then enlarged, so tiles
 * cannot part and pixels stay square; the interface is drawn over it in the window's own pixels. */
#ifndef TS_GAME_VIDEO_WINDOW_H
#define TS_GAME_VIDEO_WINDOW_H

#include "game/user/options.h"
#include "game/video/painter.h"

typedef struct TsWindow {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *frame;
    TsPainter *painter;
    SDL_Point logical;
    TsDisplayOptions options;
    bool accelerated; /* the software renderer cannot wait for the display */
} TsWindow;

/* Where the logical resolution lies in the window. */
typedef struct TsFraming {
    SDL_Rect place;      /* in its pixels */
    TsAffine to_pixels;  /* from the logical resolution */
    TsVec size;          /* in its coordinates, which on a HiDPI display are not its pixels */
    TsAffine to_logical; /* from those */
} TsFraming;

/* Where the window of a playtest goes. */
typedef struct TsWindowPlace {
    TsBox box; /* on the desktop. An empty one stands for a corner that leaves the editor in view */
    bool on_top;
} TsWindowPlace;

/* An empty box for one that fills the screen. */
TsBox ts_window_box(const TsWindow *window);

/* Without a `place` it is as large as fits. On failure the window is left zeroed, which is also
 * what closing does. */
bool ts_window_open(TsWindow *window, const char *title, SDL_Point logical,
                    TsDisplayOptions options, const TsWindowPlace *place, TsReport *report);
void ts_window_close(TsWindow *window);

/* After the graphics device was reset, and its textures lost. */
void ts_window_recover(TsWindow *window);

/* `icon` may be NULL. */
void ts_window_set_icon(const TsWindow *window, const TsImage *icon);

/* These do only what has changed. */
void ts_window_set_title(const TsWindow *window, const char *title);
void ts_window_keep_on_top(const TsWindow *window, bool on);
void ts_window_apply(TsWindow *window, TsDisplayOptions options);

TsFraming ts_window_framing(const TsWindow *window);

/* `scenery` starts at the frame's corner. It is in the game's pixels, or if `enlarged`, already in
 * the window's. `front` is in the window's pixels. */
void ts_window_show(const TsWindow *window, const TsDrawList *scenery, bool enlarged,
                    const TsDrawList *front, TsReport *report);

/* Seconds between frames as they are seen, and the least to leave between making two. */
double ts_window_frame_period(const TsWindow *window);
double ts_window_least_period(const TsWindow *window);

/* `output` is the window's size in pixels, and `size` in its coordinates. With `whole`, only a
 * frame too large for it is scaled by a fraction. */
TsFraming ts_window_fit(SDL_Point logical, SDL_Point output, SDL_Point size, bool whole);

#endif
