#include "game/window.h"

#include "base/disk.h"
#include "base/i18n.h"
#include "base/text.h"

enum { USUAL_REFRESH_RATE = 60, GL_RENDERER_NAME = 0x1f01 };

static bool video_driver_is(const char *name)
{
    return ts_equal(SDL_GetCurrentVideoDriver(), name);
}

static bool start_video(TsReport *report)
{
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    /* With no display, SDL settles in silence for a driver that shows nothing. */
    bool unseen = video_driver_is("offscreen") || video_driver_is("dummy");
    if (started && unseen && !SDL_getenv("SDL_VIDEODRIVER")) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return ts_fail(report, NULL, 0, _("there is no display; --headless plays without one"));
    }
    return started || ts_fail(report, NULL, 0, _("cannot open a window: %s"), SDL_GetError());
}

/* Loading an emulated OpenGL only to reject it would be most of the time to the first frame. */
static bool may_have_gpu(void)
{
    static const char *const devices[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    bool found = !video_driver_is("x11") || !ts_equal(SDL_GetPlatform(), "Linux");
    for (size_t i = 0; i < TS_COUNT(devices); i++) {
        found = found || ts_disk_kind(devices[i]) != TS_FILE_NONE;
    }
    return found;
}

static bool opengl_is_emulated(void)
{
    static const char *const emulators[] = {"llvmpipe", "softpipe", "swrast", "SwiftShader",
                                            "GDI Generic"};
    void *address = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
    const char *(*get_string)(unsigned) = NULL;
    memcpy(&get_string, &address, sizeof address);
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    for (size_t i = 0; name && i < TS_COUNT(emulators); i++) {
        if (strstr(name, emulators[i])) {
            return true;
        }
    }
    return false;
}

static SDL_Renderer *create_renderer(SDL_Window *handle)
{
    bool chosen_by_user = SDL_GetHint(SDL_HINT_RENDER_DRIVER) != NULL;
    if (chosen_by_user || may_have_gpu()) {
        SDL_Renderer *renderer =
            SDL_CreateRenderer(handle, -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE);
        /* Only X11 can show a software frame without passing it through OpenGL after all. */
        if (renderer && (chosen_by_user || !video_driver_is("x11") || !opengl_is_emulated())) {
            return renderer;
        }
        if (renderer) {
            SDL_DestroyRenderer(renderer);
        }
    }
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return SDL_CreateRenderer(handle, -1, SDL_RENDERER_SOFTWARE);
}

static SDL_Rect first_size(SDL_Point logical)
{
    SDL_Rect desktop = {.w = logical.x, .h = logical.y};
    SDL_GetDisplayUsableBounds(0, &desktop);
    return ts_window_fit(logical, (SDL_Point){desktop.w * 9 / 10, desktop.h * 9 / 10});
}

bool ts_window_open(TsWindow *window, const char *title, SDL_Point logical, TsReport *report)
{
    *window = (TsWindow){0};
    if (!start_video(report)) {
        return false;
    }
    SDL_Rect size = first_size(logical);
    window->logical = logical;
    window->handle =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window->handle) {
        window->renderer = create_renderer(window->handle);
    }
    if (window->renderer) {
        window->frame = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_TARGET, logical.x, logical.y);
    }
    if (!window->frame || SDL_SetRenderTarget(window->renderer, window->frame) != 0) {
        ts_report_add(report, TS_ERROR, NULL, 0, _("cannot open a window: %s"), SDL_GetError());
        ts_window_close(window);
        return false;
    }
    /* An input method would take the letter keys for itself. */
    SDL_StopTextInput();
    SDL_ShowWindow(window->handle);
    return true;
}

void ts_window_close(TsWindow *window)
{
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    *window = (TsWindow){0};
}

SDL_Rect ts_window_fit(SDL_Point logical, SDL_Point output)
{
    double scale = SDL_min((double)output.x / logical.x, (double)output.y / logical.y);
    scale = scale < 1 ? scale : SDL_floor(scale);
    int width = (int)SDL_lround(logical.x * scale);
    int height = (int)SDL_lround(logical.y * scale);
    return (SDL_Rect){(output.x - width) / 2, (output.y - height) / 2, width, height};
}

void ts_window_present(const TsWindow *window)
{
    SDL_Renderer *renderer = window->renderer;
    SDL_SetRenderTarget(renderer, NULL);
    SDL_Point output = window->logical;
    SDL_GetRendererOutputSize(renderer, &output.x, &output.y);
    SDL_Rect place = ts_window_fit(window->logical, output);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, window->frame, NULL, &place);
    SDL_RenderPresent(renderer);
    SDL_SetRenderTarget(renderer, window->frame);
}

void ts_window_toggle_full_screen(const TsWindow *window)
{
    bool full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

double ts_window_frame_period(const TsWindow *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    double period = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE);
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(window->renderer, &info);
    /* Presenting should wait for the display, but does not while the window is hidden. */
    return info.flags & SDL_RENDERER_PRESENTVSYNC ? period / 2 : period;
}
