#include "game/video/window.h"

#include "base/disk.h"
#include "base/i18n.h"
#include "base/text.h"
#include "game/log.h"

enum { USUAL_REFRESH_RATE = 60, GL_RENDERER_NAME = 0x1f01, TITLE_BAR = 40, LARGEST_SIDE = 8192 };

static bool video_driver_is(const char *name)
{
    return ts_equal(SDL_GetCurrentVideoDriver(), name);
}

static bool start_video(TsReport *report)
{
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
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

static SDL_Renderer *create_renderer(SDL_Window *handle, bool vsync)
{
    bool chosen_by_user = SDL_GetHint(SDL_HINT_RENDER_DRIVER) != NULL;
    if (chosen_by_user || may_have_gpu()) {
        SDL_Renderer *renderer = SDL_CreateRenderer(
            handle, -1, SDL_RENDERER_TARGETTEXTURE | (vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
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

static bool is_on_a_display(SDL_Rect rect)
{
    bool found = false;
    for (int i = 0; i < SDL_GetNumVideoDisplays(); i++) {
        SDL_Rect display = {0};
        SDL_GetDisplayBounds(i, &display);
        found |= SDL_HasIntersection(&display, &rect);
    }
    return found;
}

static SDL_Rect first_place(SDL_Point logical, const TsWindowPlace *place)
{
    SDL_Rect desktop = {.w = logical.x, .h = logical.y + TITLE_BAR};
    SDL_GetDisplayUsableBounds(0, &desktop);
    SDL_Point room = {desktop.w, desktop.h - TITLE_BAR};
    if (!place) {
        SDL_Rect size = ts_window_fit(logical, room, room, true).place;
        return (SDL_Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.w, size.h};
    }
    TsVec size = ts_box_size(place->box);
    SDL_Rect former = {ts_floor(place->box.min.x), ts_floor(place->box.min.y),
                       ts_floor(ts_min(size.x, LARGEST_SIDE)),
                       ts_floor(ts_min(size.y, LARGEST_SIDE))};
    if (is_on_a_display(former)) {
        return former;
    }
    room = (SDL_Point){room.x / 2, room.y * 2 / 3};
    SDL_Rect half = ts_window_fit(logical, room, room, true).place;
    /* Under the editor's header, and clear of the timeline and the panels at its foot. */
    return (SDL_Rect){desktop.x + desktop.w - half.w - TITLE_BAR / 4, desktop.y + TITLE_BAR * 3 / 2,
                      half.w, half.h};
}

TsBox ts_window_box(const TsWindow *window)
{
    SDL_Rect rect = {0};
    if (!(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED))) {
        SDL_GetWindowPosition(window->handle, &rect.x, &rect.y);
        SDL_GetWindowSize(window->handle, &rect.w, &rect.h);
        /* The place that a new window asks for is given to its frame. */
        SDL_Point border = {0};
        SDL_GetWindowBordersSize(window->handle, &border.y, &border.x, NULL, NULL);
        rect.x -= border.x;
        rect.y -= border.y;
    }
    return (TsBox){{rect.x, rect.y}, {rect.x + rect.w, rect.y + rect.h}};
}

static bool make_frame(TsWindow *window)
{
    window->frame =
        SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                          window->logical.x, window->logical.y);
    return window->frame != NULL;
}

bool ts_window_open(TsWindow *window, const char *title, SDL_Point logical,
                    TsDisplayOptions options, const TsWindowPlace *place, TsReport *report)
{
    *window = (TsWindow){0};
    if (!start_video(report)) {
        return false;
    }
    SDL_Rect rect = first_place(logical, place);
    window->logical = logical;
    window->options = options;
    window->handle =
        SDL_CreateWindow(title, rect.x, rect.y, rect.w, rect.h,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                             (place && place->on_top ? SDL_WINDOW_ALWAYS_ON_TOP : 0) |
                             (options.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    if (window->handle) {
        window->renderer = create_renderer(window->handle, options.vsync);
    }
    if (!window->renderer || !make_frame(window)) {
        ts_report_add(report, TS_ERROR, NULL, 0, _("cannot open a window: %s"), SDL_GetError());
        ts_window_close(window);
        return false;
    }
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(window->renderer, &info);
    ts_log(TS_LOG_INFO, "video: %s, %s", SDL_GetCurrentVideoDriver(), info.name);
    window->accelerated = !(info.flags & SDL_RENDERER_SOFTWARE);
    window->painter = ts_painter_new(window->renderer);
    /* An input method would take the letter keys for itself. */
    SDL_StopTextInput();
    SDL_ShowWindow(window->handle);
    return true;
}

void ts_window_close(TsWindow *window)
{
    ts_painter_free(window->painter);
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    *window = (TsWindow){0};
}

void ts_window_recover(TsWindow *window)
{
    ts_painter_forget(window->painter);
    SDL_DestroyTexture(window->frame);
    make_frame(window);
}

void ts_window_set_icon(const TsWindow *window, const TsImage *icon)
{
    SDL_Surface *surface = icon && !icon->missing
                               ? SDL_CreateRGBSurfaceWithFormatFrom(
                                     icon->pixels, icon->width, icon->height, 32,
                                     icon->width * (int)sizeof(uint32_t), SDL_PIXELFORMAT_ARGB8888)
                               : NULL;
    if (surface) {
        SDL_SetWindowIcon(window->handle, surface);
        SDL_FreeSurface(surface);
    }
}

void ts_window_set_title(const TsWindow *window, const char *title)
{
    if (!ts_equal(SDL_GetWindowTitle(window->handle), title)) {
        SDL_SetWindowTitle(window->handle, title);
    }
}

void ts_window_keep_on_top(const TsWindow *window, bool on)
{
    if (on != ((SDL_GetWindowFlags(window->handle) & SDL_WINDOW_ALWAYS_ON_TOP) != 0)) {
        SDL_SetWindowAlwaysOnTop(window->handle, on);
    }
}

void ts_window_apply(TsWindow *window, TsDisplayOptions options)
{
    if (options.full_screen != window->options.full_screen) {
        SDL_SetWindowFullscreen(window->handle,
                                options.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (options.vsync != window->options.vsync && window->accelerated) {
        SDL_RenderSetVSync(window->renderer, options.vsync);
    }
    window->options = options;
}

TsFraming ts_window_fit(SDL_Point logical, SDL_Point output, SDL_Point size, bool whole)
{
    double scale =
        ts_min((double)SDL_max(output.x, 1) / logical.x, (double)SDL_max(output.y, 1) / logical.y);
    scale = whole && scale > 1 ? floor(scale) : scale;
    SDL_Rect place = {.w = (int)lround(logical.x * scale), .h = (int)lround(logical.y * scale)};
    place.x = (output.x - place.w) / 2;
    place.y = (output.y - place.h) / 2;
    double density = (double)output.x / SDL_max(size.x, 1);
    return (TsFraming){
        place,
        {{scale, 0}, {0, scale}, {place.x, place.y}},
        {size.x, size.y},
        {{density / scale, 0}, {0, density / scale}, {-place.x / scale, -place.y / scale}},
    };
}

TsFraming ts_window_framing(const TsWindow *window)
{
    SDL_Point output = window->logical;
    SDL_Point size = window->logical;
    SDL_GetRendererOutputSize(window->renderer, &output.x, &output.y);
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    return ts_window_fit(window->logical, output, size, window->options.whole_scale);
}

void ts_window_show(const TsWindow *window, const TsDrawList *scenery, bool enlarged,
                    const TsDrawList *front, TsReport *report)
{
    SDL_Renderer *renderer = window->renderer;
    SDL_Rect place = ts_window_framing(window).place;
    ts_painter_clear(window->painter);
    if (enlarged) {
        SDL_RenderSetViewport(renderer, &place);
        ts_painter_paint(window->painter, scenery, report);
        SDL_RenderSetViewport(renderer, NULL);
    } else {
        SDL_SetRenderTarget(renderer, window->frame);
        ts_painter_clear(window->painter);
        ts_painter_paint(window->painter, scenery, report);
        SDL_SetRenderTarget(renderer, NULL);
        SDL_RenderCopy(renderer, window->frame, NULL, &place);
    }
    ts_painter_paint(window->painter, front, report);
    SDL_RenderPresent(renderer);
}

static double refresh_period(const TsWindow *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE);
}

static bool waits_for_display(const TsWindow *window)
{
    return window->options.vsync && window->accelerated;
}

double ts_window_frame_period(const TsWindow *window)
{
    int32_t cap = window->options.frame_cap;
    return cap && !waits_for_display(window) ? 1.0 / cap : refresh_period(window);
}

double ts_window_least_period(const TsWindow *window)
{
    int32_t cap = window->options.frame_cap;
    /* Presenting should wait for the display, but does not while the window is hidden. */
    return waits_for_display(window) ? ts_max(refresh_period(window) / 2, cap ? 1.0 / cap : 0)
                                     : ts_window_frame_period(window);
}
