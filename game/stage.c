#include "game/stage.h"

#include "draw/world.h"
#include "game/banner.h"
#include "game/clock.h"
#include "game/input.h"
#include "game/painter.h"
#include "game/window.h"

enum { EPILOGUE_STEPS = TS_TICKS_PER_SECOND };

struct TsStage {
    TsLevel *level;
    /* Once the game is won or lost, a copy of its world plays on for the eye alone, so that the
     * last blow or leap is seen to its end. */
    TsWorld *epilogue;
    int epilogue_steps;
    TsWindow window;
    TsPainter *painter;
    TsInput input;
    TsClock clock;
    TsScene scene;
    TsDrawList list;
    bool running; /* the clock; not until the first frame is shown, so that loading is not owed */
    bool paused, quitting;
};

static double now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

TsStage *ts_stage_open(TsLevel *level, TsReport *report)
{
    const TsProject *project = level->world->content->project;
    TsStage *stage = TS_NEW(TsStage);
    if (!ts_window_open(&stage->window, project->title,
                        (SDL_Point){project->width, project->height}, report)) {
        free(stage);
        return NULL;
    }
    stage->level = level;
    stage->painter = ts_painter_new(stage->window.renderer);
    return stage;
}

static void drop_epilogue(TsStage *stage)
{
    if (stage->epilogue) {
        ts_world_free(stage->epilogue);
    }
    stage->epilogue = NULL;
    stage->epilogue_steps = 0;
}

void ts_stage_close(TsStage *stage)
{
    if (stage) {
        drop_epilogue(stage);
        ts_painter_free(stage->painter);
        ts_window_close(&stage->window);
        ts_scene_free(&stage->scene);
        ts_draw_free(&stage->list);
        free(stage);
    }
}

static bool is_stopped(const TsStage *stage)
{
    return stage->paused || ts_level_outcome(stage->level) != TS_PLAYING;
}

static bool is_moving(const TsStage *stage)
{
    return !stage->paused && stage->epilogue_steps < EPILOGUE_STEPS;
}

static void set_paused(TsStage *stage, bool paused)
{
    stage->paused = paused;
    ts_speaker_pause(stage->level->speaker, paused);
    ts_input_settle(&stage->input);
}

static void restart(TsStage *stage)
{
    ts_level_restart(stage->level);
    drop_epilogue(stage);
    ts_scene_free(&stage->scene);
    set_paused(stage, false);
}

/* These go by the letter on the key, as the banner names them. */
static void handle_key(TsStage *stage, SDL_Keysym key)
{
    bool latin = key.sym < 0x80;
    if (key.sym == SDLK_F11) {
        ts_window_toggle_full_screen(&stage->window);
    } else if (is_stopped(stage) && (latin ? key.sym == SDLK_r : key.scancode == SDL_SCANCODE_R)) {
        restart(stage);
    } else if (is_stopped(stage) && (latin ? key.sym == SDLK_q : key.scancode == SDL_SCANCODE_Q)) {
        stage->quitting = true;
    }
}

static void handle_event(TsStage *stage, const SDL_Event *event)
{
    if (ts_input_handle(&stage->input, event) == TS_ACTION_PAUSE) {
        set_paused(stage, !is_stopped(stage));
    } else if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        handle_key(stage, event->key.keysym);
    } else if (event->type == SDL_QUIT) {
        stage->quitting = true;
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        ts_painter_forget(stage->painter);
    }
}

static void step_epilogue(TsStage *stage)
{
    if (!stage->epilogue) {
        stage->epilogue = ts_world_clone(stage->level->world);
    }
    ts_scene_remember(&stage->scene, stage->epilogue);
    ts_world_step(stage->epilogue, &(TsCommands){0}, NULL, NULL);
    stage->epilogue_steps++;
}

static void take_due_steps(TsStage *stage, TsReport *report)
{
    TsLevel *level = stage->level;
    int steps = ts_clock_advance(&stage->clock, now());
    for (; steps > 0 && is_moving(stage) && !ts_level_is_done(level); steps--) {
        if (ts_level_outcome(level) == TS_PLAYING) {
            ts_scene_remember(&stage->scene, level->world);
            ts_level_step(level, ts_input_take(&stage->input), report);
        } else {
            step_epilogue(stage);
        }
    }
}

static void draw(TsStage *stage, TsReport *report)
{
    const TsLevel *level = stage->level;
    const TsWorld *world = stage->epilogue ? stage->epilogue : level->world;
    double blend = stage->clock.owed;
    TsView view = ts_scene_view(&stage->scene, world, blend);
    ts_draw_begin(&stage->list, ts_view_transform(&view));
    ts_draw_world(&stage->list, &stage->scene, world, &view, blend);
    if (is_stopped(stage)) {
        TsFont *font = ts_assets_font(level->assets, TS_DEFAULT_FONT, report, NULL, 0);
        ts_draw_banner(&stage->list, font, view.size, ts_level_outcome(level));
    }
    ts_painter_paint(stage->painter, &stage->list, report);
    ts_window_present(&stage->window);
}

bool ts_stage_frame(TsStage *stage, TsReport *report)
{
    bool changed = is_moving(stage);
    for (SDL_Event event; SDL_PollEvent(&event); changed = true) {
        handle_event(stage, &event);
    }
    bool stepping = stage->running && is_moving(stage);
    if (stepping) {
        take_due_steps(stage, report);
    }
    if (changed) {
        draw(stage, report);
    }
    if (!stepping) {
        ts_clock_skip(&stage->clock, now());
    }
    stage->running = true;
    return !stage->quitting;
}

double ts_stage_rest(TsStage *stage)
{
    return ts_clock_rest(&stage->clock, now(), ts_window_frame_period(&stage->window));
}
