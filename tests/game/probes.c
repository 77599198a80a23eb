#include "tests/game/probes.h"

#include "audio/mixer.h"

#define WRAP(type, name, ...)                                                                      \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
    type probed_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                      \
    type probed_##name(__VA_ARGS__)

enum { STEP = TS_MIXER_RATE / 60, HEARD_STEPS = 6 };

static GameCalls calls;
static TsBuffer *words;
static SDL_AudioSpec device;
static GameGpu gpu;

WRAP(int, SDL_RenderGeometry, SDL_Renderer *renderer, SDL_Texture *texture,
     const SDL_Vertex *vertices, int vertex_count, const int *indices, int index_count)
{
    calls.batches++;
    return real_SDL_RenderGeometry(renderer, texture, vertices, vertex_count, indices, index_count);
}

WRAP(void, SDL_Delay, Uint32 milliseconds)
{
    calls.sleeps++;
    calls.slept += milliseconds;
}

WRAP(void, ts_draw_text, TsDrawList *list, const char *text, const TsTextStyle *style,
     TsAffine place)
{
    if (words && text && *text) {
        ts_buffer_printf(words, "%s|", text);
    }
    real_ts_draw_text(list, text, style, place);
}

static void stay_silent(void *context, Uint8 *bytes, int size)
{
    (void)context;
    memset(bytes, 0, (size_t)size);
}

/* The test calls the game's callback, so that sound keeps to the test's clock. */
WRAP(SDL_AudioDeviceID, SDL_OpenAudioDevice, const char *name, int captures,
     const SDL_AudioSpec *wanted, SDL_AudioSpec *obtained, int changes)
{
    device = *wanted;
    SDL_AudioSpec silent = *wanted;
    silent.callback = stay_silent;
    return real_SDL_OpenAudioDevice(name, captures, &silent, obtained, changes);
}

WRAP(const char *, SDL_GetCurrentVideoDriver, void)
{
    return gpu.name ? "x11" : real_SDL_GetCurrentVideoDriver();
}

WRAP(TsFileKind, ts_disk_kind, const char *path)
{
    return gpu.name && ts_equal(path, "/dev/dri") ? TS_FILE_FOLDER : real_ts_disk_kind(path);
}

WRAP(SDL_Renderer *, SDL_CreateRenderer, SDL_Window *window, int index, Uint32 flags)
{
    gpu.used = gpu.name && !(flags & SDL_RENDERER_SOFTWARE);
    gpu.vsync = flags & SDL_RENDERER_PRESENTVSYNC;
    return real_SDL_CreateRenderer(window, index, flags & ~(Uint32)SDL_RENDERER_PRESENTVSYNC);
}

WRAP(int, SDL_GetRendererInfo, SDL_Renderer *renderer, SDL_RendererInfo *info)
{
    int result = real_SDL_GetRendererInfo(renderer, info);
    info->flags = gpu.used ? SDL_RENDERER_ACCELERATED : info->flags;
    return result;
}

WRAP(int, SDL_RenderSetVSync, SDL_Renderer *renderer, int vsync)
{
    (void)renderer;
    gpu.vsync = vsync;
    return 0;
}

WRAP(SDL_GLContext, SDL_GL_GetCurrentContext, void)
{
    return gpu.used ? &gpu : NULL;
}

static const char *name_gpu(unsigned which)
{
    (void)which;
    return gpu.name;
}

WRAP(void *, SDL_GL_GetProcAddress, const char *name)
{
    ck_assert_str_eq(name, "glGetString");
    const char *(*function)(unsigned) = name_gpu;
    void *address = NULL;
    memcpy(&address, &function, sizeof address);
    return address;
}

const GameGpu *game_pretend_gpu(const char *name)
{
    gpu = (GameGpu){name};
    return &gpu;
}

GameCalls game_take_calls(void)
{
    GameCalls taken = calls;
    calls = (GameCalls){0};
    return taken;
}

uint32_t game_pixel(const Game *game, double x, double y)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(game_window());
    TsVec at = ts_affine_apply(game_framing(game).to_pixels, (TsVec){x + 0.5, y + 0.5});
    ck_assert(surface->format->BytesPerPixel == 4 && at.x < surface->w && at.y < surface->h);
    const uint32_t *pixels = surface->pixels;
    return pixels[ts_floor(at.y) * (surface->pitch / 4) + ts_floor(at.x)] & 0xffffff;
}

const char *game_words(Game *game)
{
    TsBuffer all = {0};
    words = &all;
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    game_frames(game, 1);
    words = NULL;
    return test_own(ts_buffer_take(&all));
}

TestSignal game_hear(Game *game, int frames)
{
    size_t step = (size_t)STEP * TS_MIXER_CHANNELS;
    int16_t *samples = test_own(ts_alloc(step * (size_t)frames, sizeof(int16_t)));
    for (size_t i = 0; i < (size_t)frames; i++) {
        game_frames(game, 1);
        device.callback(device.userdata, (Uint8 *)(samples + i * step),
                        (int)(step * sizeof(int16_t)));
    }
    return (TestSignal){samples + step * (size_t)(frames - HEARD_STEPS), (size_t)HEARD_STEPS * STEP,
                        TS_MIXER_CHANNELS, TS_MIXER_RATE};
}
