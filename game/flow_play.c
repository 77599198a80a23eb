/* The phases in which the world moves. */
#include "game/flow_parts.h"
#include "game/rewind.h"

enum { EPILOGUE_STEPS = TS_TICKS_PER_SECOND };

void ts_flow_cut(TsFlow *flow)
{
    if (flow->epilogue) {
        ts_world_free(flow->epilogue);
    }
    flow->epilogue = NULL;
    flow->epilogue_steps = 0;
    ts_scene_free(&flow->scene);
}

void ts_flow_follow_seeking(TsFlow *flow)
{
    if (!ts_rewind_catch_up(flow->level, flow->report)) {
        return;
    }
    ts_flow_cut(flow);
    ts_talk_box_free(&flow->talk);
    flow->darkness = 0;
    flow->clock = (TsClock){0};
    flow->saved_checkpoints = ts_world_game(flow->level->world)->checkpoints;
    if (flow->phase != TS_PHASE_PLAY) {
        ts_flow_enter(flow, TS_PHASE_PLAY);
    }
    ts_talk_box_follow(flow);
}

static TsVec first_player_on_screen(const TsWorld *world)
{
    TsBox view = ts_world_view(world);
    TsEntity player = ts_world_player(world, 1);
    return ts_vec_sub(ts_box_centre(player.generation ? ts_world_bounds(world, player) : view),
                      view.min);
}

static int count_players(const TsWorld *world)
{
    int count = TS_MOST_PLAYERS;
    while (count && !ts_world_player(world, count).generation) {
        count--;
    }
    return count;
}

static void step(TsFlow *flow)
{
    TsLevel *level = flow->level;
    ts_input_set_players(&flow->input, count_players(level->world));
    TsCommands commands = ts_input_take(&flow->input, first_player_on_screen(level->world));
    if (flow->talk.waits) {
        commands = ts_talk_box_commands(&flow->talk);
    }
    ts_scene_remember(&flow->scene, level->world);
    ts_level_step(level, &commands, flow->report);
    ts_kept_runs_follow(&flow->runs, level, flow->report);
    ts_speaker_step(flow->speaker, level->world, flow->report);
    ts_talk_box_follow(flow);
}

void ts_flow_advance_play(TsFlow *flow, double seconds)
{
    TsLevel *level = flow->level;
    const TsProbe *probe = level->probe;
    if (probe && probe->sought >= 0) {
        return;
    }
    int steps = probe && probe->is_paused
                    ? probe->steps_owed
                    : ts_clock_advance(&flow->clock, probe ? seconds * probe->pace / 100 : seconds);
    for (; steps > 0 && flow->phase == TS_PHASE_PLAY && !ts_level_is_done(level) &&
           ts_level_may_step(level);
         steps--) {
        /* A seek may have led to the last moment of a map. */
        if (ts_level_outcome(level) == TS_PLAYING && !ts_world_is_leaving(level->world)) {
            step(flow);
        }
        TsOutcome outcome = ts_level_outcome(level);
        if (outcome != TS_PLAYING) {
            ts_flow_enter(flow, outcome == TS_WON ? TS_PHASE_ENDING : TS_PHASE_GAME_OVER);
        } else if (ts_world_is_leaving(level->world)) {
            ts_flow_load(flow, TS_ERRAND_TRAVEL, NULL);
        } else if (ts_flow_keeps_saves(flow) &&
                   ts_world_game(level->world)->checkpoints != flow->saved_checkpoints) {
            ts_flow_save(flow);
        }
    }
    /* A held world is shown as it is, not on its way there. */
    if (probe && probe->is_paused) {
        ts_scene_remember(&flow->scene, level->world);
    }
    ts_talk_box_advance(flow, seconds);
}

bool ts_flow_is_in_epilogue(const TsFlow *flow)
{
    return (flow->seen == TS_PHASE_ENDING || flow->seen == TS_PHASE_GAME_OVER) &&
           flow->epilogue_steps < EPILOGUE_STEPS;
}

void ts_flow_advance_epilogue(TsFlow *flow, double seconds)
{
    if (!flow->epilogue) {
        flow->epilogue = ts_world_clone(flow->level->world);
    }
    int steps = ts_clock_advance(&flow->clock, seconds);
    for (; steps > 0 && ts_flow_is_in_epilogue(flow); steps--) {
        ts_scene_remember(&flow->scene, flow->epilogue);
        ts_world_step(flow->epilogue, &(TsCommands){0}, NULL, NULL);
        flow->epilogue_steps++;
    }
}
