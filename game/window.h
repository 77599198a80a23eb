/* The game's window. Frames are drawn at the logical resolution, then shown at the largest whole
 * scale that fits, so tiles cannot part and pixels stay square. */
#ifndef TS_GAME_WINDOW_H
#define TS_GAME_WINDOW_H

#include <SDL.h>

#include "base/report.h"

typedef struct TsWindow {
    SDL_Window *handle;
    SDL_Renderer *renderer; /* its target is `frame`, between calls */
    SDL_Texture *frame;
    SDL_Point logical;
} TsWindow;

/* On failure the window is left zeroed, which is also what closing does. */
bool ts_window_open(TsWindow *window, const char *title, SDL_Point logical, TsReport *report);
void ts_window_close(TsWindow *window);

void ts_window_present(const TsWindow *window);
void ts_window_toggle_full_screen(const TsWindow *window);

/* The least time to leave between frames, in seconds. */
double ts_window_frame_period(const TsWindow *window);

/* Where a frame goes in an output of some size. Only a frame too large for it is scaled by a
 * fraction. */
SDL_Rect ts_window_fit(SDL_Point logical, SDL_Point output);

#endif
