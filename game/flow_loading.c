/* The way from one world to another, and the saved game. */
#include "base/i18n.h"
#include "game/flow_parts.h"
#include "game/log.h"
#include "game/ui/pages.h"
#include "game/user/saved_game.h"

/* A loading screen that only flickered would look like a fault. */
#define SHORTEST_SHOWING 0.4

/* The one file of --record is to hold a game from its beginning, so that cannot be continued. */
bool ts_flow_keeps_saves(const TsFlow *flow)
{
    return flow->has_title && flow->project->saves && !flow->level->settings->record;
}

void ts_flow_find_save(TsFlow *flow)
{
    TsProgress *progress = ts_flow_keeps_saves(flow)
                               ? ts_saved_game_read(&flow->store, flow->project, flow->report)
                               : NULL;
    flow->has_save = progress != NULL;
    ts_progress_free(progress);
}

bool ts_flow_save(TsFlow *flow)
{
    bool saved = ts_saved_game_write(&flow->store, flow->level->world, flow->report);
    const TsGame *game = ts_world_game(flow->level->world);
    flow->saved_checkpoints = game->checkpoints;
    flow->saved_tick = saved ? game->tick : flow->saved_tick;
    flow->has_save |= saved;
    ts_flow_notify(flow, saved ? N_("Saved") : N_("The game could not be saved"));
    ts_log(TS_LOG_INFO, saved ? "saved the game" : "could not save the game");
    return saved;
}

void ts_flow_load(TsFlow *flow, TsErrand errand, const char *map)
{
    flow->errand = errand;
    flow->errand_map = errand == TS_ERRAND_BEGIN ? map : flow->errand_map;
    ts_flow_enter(flow, TS_PHASE_LOADING);
}

/* The phase that it leads to. A fault in the game's own files ends the program. */
static TsPhase run_errand(TsFlow *flow)
{
    TsLevel *level = flow->level;
    if (flow->errand == TS_ERRAND_TRAVEL) {
        flow->broken |= !ts_level_travel(level, flow->report);
        return TS_PHASE_PLAY;
    }
    ts_speaker_hush(flow->speaker);
    if (flow->errand == TS_ERRAND_CONTINUE) {
        TsProgress *progress = ts_saved_game_read(&flow->store, flow->project, flow->report);
        flow->has_save = progress != NULL;
        if (progress) {
            flow->broken |= !ts_level_resume(level, progress, flow->report);
            ts_progress_free(progress);
            return TS_PHASE_PLAY;
        }
    }
    bool plays = flow->errand == TS_ERRAND_BEGIN || flow->errand == TS_ERRAND_AGAIN;
    flow->broken |= !ts_level_restart(level, plays ? flow->errand_map : NULL, flow->report);
    return plays ? TS_PHASE_PLAY : TS_PHASE_TITLE;
}

static bool shows_loading_screen(const TsFlow *flow)
{
    const TsScreen *screen = &flow->project->screens.items[TS_SCREEN_LOADING];
    return flow->loads_slowly || screen->text || screen->logo || screen->image || screen->map ||
           screen->widgets.count;
}

void ts_flow_advance_loading(TsFlow *flow, double seconds)
{
    if (flow->seen != TS_PHASE_LOADING) {
        flow->darkness =
            ts_approach(flow->darkness, 1, seconds / ts_max(flow->project->theme.fade, 1e-9));
        if (flow->darkness < 1) {
            return;
        }
        flow->seen = TS_PHASE_LOADING;
        flow->age = 0;
        flow->depth = 0;
        if (shows_loading_screen(flow)) {
            flow->darkness = 0;
            ts_open_screen(flow);
        }
        /* The frame that follows is the one that stays while the files are read. */
        return;
    }
    if (flow->depth && flow->age < SHORTEST_SHOWING) {
        return;
    }
    TsPhase next = run_errand(flow);
    if (flow->errand != TS_ERRAND_TRAVEL) {
        ts_kept_runs_begin(&flow->runs, flow->level);
    }
    flow->loads_slowly = flow->level->load_seconds > TS_NOTICEABLE_LOAD;
    flow->quitting |= flow->broken;
    flow->darkness = 1;
    /* A recording cannot end between a change of map and its first step, so that is owed at once.
     */
    flow->clock = (TsClock){flow->errand == TS_ERRAND_TRAVEL};
    flow->saved_checkpoints = ts_world_game(flow->level->world)->checkpoints;
    flow->saved_tick = ts_world_game(flow->level->world)->tick;
    flow->has_loaded = true;
    ts_flow_cut(flow);
    ts_talk_box_free(&flow->talk);
    ts_flow_enter(flow, next);
    if (flow->errand == TS_ERRAND_TRAVEL && !flow->broken && ts_flow_keeps_saves(flow)) {
        ts_flow_save(flow);
    }
}
