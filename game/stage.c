#include "game/stage.h"

#include "game/debugging.h"
#include "game/input/devices.h"
#include "game/log.h"
#include "game/overlay.h"
#include "game/rewind.h"
#include "game/ui/picture.h"

struct TsStage {
    TsFlow *flow;
    TsWindow window;
    const TsWindowPlace *place;
    TsDevices devices;
    TsSignals signals;
    TsPacer pacer;
    TsOverlay overlay;
    TsDrawList scenery, front;
    SDL_Cursor *crosshair;
    size_t frames_shown;
    uint32_t reloads_shown;
    double drawing_time; /* of a frame, smoothed */
    bool awake;          /* the sound device and the controllers have been opened */
};

bool ts_stage_change_flow(TsStage *stage, TsFlow *flow, TsReport *report)
{
    const TsProject *project = flow->project;
    SDL_Point logical = {project->width, project->height};
    stage->flow = flow;
    if (stage->window.handle &&
        (logical.x != stage->window.logical.x || logical.y != stage->window.logical.y)) {
        ts_window_close(&stage->window);
    }
    if (!stage->window.handle &&
        !ts_window_open(&stage->window, ts_flow_say(flow, project->title), logical,
                        flow->options.display, stage->place, report)) {
        return false;
    }
    ts_window_set_icon(&stage->window, ts_skin_image(&flow->skin, project->icon));
    stage->devices.dead_zone = project->input.dead_zone;
    SDL_FreeCursor(stage->crosshair);
    stage->crosshair =
        project->input.aims ? SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_CROSSHAIR) : NULL;
    stage->awake = false;
    return true;
}

TsStage *ts_stage_open(TsFlow *flow, const TsWindowPlace *place, TsReport *report)
{
    TsStage *stage = TS_NEW(TsStage);
    stage->place = place;
    if (!ts_stage_change_flow(stage, flow, report)) {
        free(stage);
        return NULL;
    }
    return stage;
}

void ts_stage_close(TsStage *stage)
{
    if (stage) {
        ts_log(TS_LOG_INFO, "showed %lu frames", (unsigned long)stage->frames_shown);
        stage->flow->level->profile = NULL;
        SDL_FreeCursor(stage->crosshair);
        ts_devices_close(&stage->devices);
        ts_window_close(&stage->window);
        ts_array_free(&stage->signals);
        ts_draw_free(&stage->scenery);
        ts_draw_free(&stage->front);
        free(stage);
    }
}

/* True for a key that is the program's own. */
static bool take_key(TsStage *stage, const SDL_KeyboardEvent *key)
{
    SDL_Scancode code = key->keysym.scancode;
    bool resizes =
        code == SDL_SCANCODE_F11 || (code == SDL_SCANCODE_RETURN && key->keysym.mod & KMOD_ALT);
    bool stops = code == SDL_SCANCODE_F8 && stage->flow->level->settings->linked;
    if (stops) {
        stage->flow->quitting = true;
    } else if (resizes && !key->repeat) {
        stage->flow->options.display.full_screen = !stage->flow->options.display.full_screen;
    } else if (code == SDL_SCANCODE_F3 && !key->repeat) {
        ts_overlay_switch(&stage->overlay, stage->flow->level);
    }
    return stops || resizes || code == SDL_SCANCODE_F3;
}

/* A designer who turns to the editor wants to see the game go on, and a run needs no player. */
static bool pauses_when_left(const TsFlow *flow)
{
    return !flow->level->settings->linked && !ts_settings_are_scripted(flow->level->settings);
}

static void handle_event(TsStage *stage, const SDL_Event *event)
{
    TsFlow *flow = stage->flow;
    if ((event->type == SDL_KEYDOWN && take_key(stage, &event->key)) ||
        ts_debugging_handle(flow, event, stage->devices.to_logical)) {
        return;
    }
    stage->signals.count = 0;
    ts_devices_translate(&stage->devices, event, &stage->signals);
    for (size_t i = 0; i < stage->signals.count; i++) {
        ts_flow_handle(flow, &stage->signals.items[i]);
    }
    if (event->type == SDL_QUIT) {
        flow->quitting = true;
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        ts_window_recover(&stage->window);
    } else if (event->type == SDL_WINDOWEVENT && pauses_when_left(flow) &&
               (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)) {
        flow->unattended = event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    }
}

/* True when there were any. */
static bool handle_events(TsStage *stage)
{
    TsFraming framing = ts_window_framing(&stage->window);
    stage->devices.window_size = framing.size;
    stage->devices.to_logical = framing.to_logical;
    bool any = false;
    for (SDL_Event event; SDL_PollEvent(&event); any = true) {
        handle_event(stage, &event);
    }
    return any;
}

static void choose_pointer(const TsStage *stage)
{
    const TsFlow *flow = stage->flow;
    bool in_game = flow->phase == TS_PHASE_PLAY && !flow->talk.waits;
    SDL_Cursor *cursor = in_game && stage->crosshair ? stage->crosshair : SDL_GetDefaultCursor();
    if (cursor != SDL_GetCursor()) {
        SDL_SetCursor(cursor);
    }
    SDL_ShowCursor(!in_game || stage->crosshair || !stage->window.options.full_screen);
}

static void draw(TsStage *stage, TsReport *report)
{
    const TsFlow *flow = stage->flow;
    TsAffine to_pixels = ts_window_framing(&stage->window).to_pixels;
    bool enlarged = flow->project->smooth || to_pixels.x.x == 1;
    ts_assets_trim_fonts(flow->level->assets);
    ts_draw_begin(&stage->scenery,
                  enlarged ? (TsAffine){to_pixels.x, to_pixels.y} : TS_AFFINE_IDENTITY);
    ts_draw_begin(&stage->front, to_pixels);
    ts_draw_scenery(&stage->scenery, flow);
    ts_draw_interface(flow->project->theme.pixelated ? &stage->scenery : &stage->front, flow);
    ts_draw_overlay(&stage->front, &stage->overlay, flow,
                    ts_flow_view(flow, stage->scenery.transform.x.x));
    ts_draw_debugging(&stage->front, flow, ts_flow_view(flow, stage->scenery.transform.x.x));
    ts_window_show(&stage->window, &stage->scenery, enlarged, &stage->front, report);
    if (!stage->frames_shown++) {
        ts_log(TS_LOG_INFO, "showed the first frame");
    }
}

/* These can take longer than all the rest of starting, so the first frame does not wait for them.
 */
static void wake(TsStage *stage, TsReport *report)
{
    stage->flow->speaker = ts_speaker_open_device(stage->flow->project, report);
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        ts_log(TS_LOG_INFO, "no controllers: %s", SDL_GetError());
    }
    stage->flow->has_loaded = stage->awake = true;
}

void ts_stage_frame(TsStage *stage, double now, TsReport *report)
{
    TsFlow *flow = stage->flow;
    TsFrameCost cost = {
        ts_pacer_measure(&stage->pacer, now, ts_window_frame_period(&stage->window))};
    bool changed =
        !ts_flow_is_still(flow) || stage->reloads_shown != flow->level->reloads || !stage->awake;
    stage->reloads_shown = flow->level->reloads;
    changed |= handle_events(stage);
    double start = ts_now();
    ts_flow_advance(flow, stage->awake ? cost.length : 0);
    ts_window_apply(&stage->window, flow->options.display);
    ts_window_set_title(&stage->window, ts_flow_say(flow, flow->project->title));
    if (stage->place) {
        ts_window_keep_on_top(&stage->window, stage->place->on_top);
    }
    if (flow->level->rewind && flow->level->rewind->wants_keys) {
        flow->level->rewind->wants_keys = false;
        /* At the next breakpoint already, the editor stays in front. */
        if (!flow->level->probe->halt_file) {
            SDL_RaiseWindow(stage->window.handle);
        }
    }
    choose_pointer(stage);
    double stepped = ts_now();
    if (changed && !(SDL_GetWindowFlags(stage->window.handle) & SDL_WINDOW_MINIMIZED)) {
        draw(stage, report);
        cost.stepping = stepped - start;
        cost.drawing = ts_now() - stepped;
        stage->drawing_time +=
            (cost.drawing - stage->drawing_time) * (stage->frames_shown > 2 ? 0.05 : 1);
        cost.commands = stage->scenery.commands.count + stage->front.commands.count;
        ts_overlay_note(&stage->overlay, cost);
    }
    if (!stage->awake) {
        wake(stage, report);
    }
}

double ts_stage_rest(TsStage *stage, double now)
{
    return ts_pacer_rest(&stage->pacer, now, ts_window_least_period(&stage->window));
}

void ts_stage_describe(const TsStage *stage, TsSight *sight)
{
    sight->is_in_play = stage->flow->phase == TS_PHASE_PLAY;
    sight->drawing = stage->drawing_time;
    sight->window = ts_window_box(&stage->window);
}
