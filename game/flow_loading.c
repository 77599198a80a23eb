/* The way from one world to another, and the saved game. */
#include "base/i18n.h"
#include "game/flow_parts.h"
#include "game/log.h"
#include "game/ui/pages.h"

#define SAVE_FILE "saved-game.txt"

/* A loading screen that only flickered would look like a fault. */
#define SHORTEST_SHOWING 0.4

/* A run always starts from the beginning, so a game that is being recorded cannot be continued. */
bool ts_flow_keeps_saves(const TsFlow *flow)
{
    return flow->has_title && flow->project->saves && !flow->level->settings->record;
}

static bool is_a_save(TsBuffer *content, const char *path, void *context, TsReport *report)
{
    return ts_level_can_resume(context, content, path, report);
}

void ts_flow_find_save(TsFlow *flow)
{
    flow->has_save = ts_flow_keeps_saves(flow) &&
                     ts_store_read(&flow->store, SAVE_FILE, is_a_save, flow->level, flow->report);
}

bool ts_flow_save(TsFlow *flow)
{
    TsBuffer content = {0};
    ts_level_save(flow->level, &content);
    bool saved = ts_store_write(&flow->store, SAVE_FILE, &content, flow->report);
    ts_buffer_free(&content);
    flow->saved_mark = ts_level_mark(flow->level);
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

static bool resume(TsBuffer *content, const char *path, void *context, TsReport *report)
{
    return ts_level_resume(context, content, path, report);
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
        flow->has_save = ts_store_read(&flow->store, SAVE_FILE, resume, level, flow->report);
        if (flow->has_save) {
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
    flow->loads_slowly = flow->level->load_seconds > TS_NOTICEABLE_LOAD;
    flow->quitting |= flow->broken;
    flow->darkness = 1;
    flow->clock = (TsClock){0};
    flow->saved_mark = ts_level_mark(flow->level);
    flow->has_loaded = true;
    ts_flow_cut(flow);
    ts_talk_box_follow(flow);
    ts_flow_enter(flow, next);
    if (flow->errand == TS_ERRAND_TRAVEL && !flow->broken && ts_flow_keeps_saves(flow)) {
        ts_flow_save(flow);
    }
}
