#include "game/liaison.h"

#include <SDL_timer.h>

#include "base/path.h"
#include "game/lookout.h"
#include "game/pipe.h"
#include "game/rewind.h"

struct TsLiaison {
    TsFiles *files;
    TsPipe *pipe;
    TsLookout *lookout;
    TsProbe *probe;
    TsTable unsaved; /* the paths that the editor has sent, to the liaison while it holds them */
    int64_t asked;   /* the number of the last RELOAD */
    bool is_stale, has_other_settings;
    TsOutcome announced;
    TsWindowPlace window_place;
    char *replay;
};

static uint64_t counter(void)
{
    return SDL_GetPerformanceCounter();
}

TsLiaison *ts_liaison_open(TsFiles *files, TsReport *report)
{
    TsPipe *pipe = ts_pipe_open(report);
    if (!pipe) {
        return NULL;
    }
    TsLiaison *liaison = TS_NEW(TsLiaison);
    *liaison = (TsLiaison){files, pipe, ts_lookout_new(files),
                           ts_probe_new(counter, (double)SDL_GetPerformanceFrequency())};
    return liaison;
}

void ts_liaison_close(TsLiaison *liaison)
{
    if (liaison) {
        ts_pipe_close(liaison->pipe);
        ts_lookout_free(liaison->lookout);
        ts_probe_free(liaison->probe);
        ts_table_free(&liaison->unsaved, NULL);
        free(liaison->replay);
        free(liaison);
    }
}

const TsWindowPlace *ts_liaison_window_place(const TsLiaison *liaison)
{
    return &liaison->window_place;
}

TsProbe *ts_liaison_probe(TsLiaison *liaison)
{
    return liaison->probe;
}

const char *ts_liaison_replay(const TsLiaison *liaison)
{
    return liaison->replay;
}

void ts_liaison_send(TsLiaison *liaison, TsLinkMessage message)
{
    ts_pipe_send(liaison->pipe, &message);
}

void ts_liaison_send_problem(TsLiaison *liaison, TsLinkKind kind, const TsProblem *problem)
{
    ts_liaison_send(liaison, (TsLinkMessage){kind, problem->file, problem->cause,
                                             .severity = problem->severity, problem->line});
}

/* The flow keeps what it has read of these. */
static bool is_of_interface(const char *path)
{
    return ts_equal(ts_path_name(path), TS_PROJECT_FILE) || ts_path_has_extension(path, ".po");
}

static void take_file(TsLiaison *liaison, const TsLinkMessage *message, bool has_begun)
{
    bool is_unsaved = message->kind == TS_LINK_FILE;
    if (is_unsaved) {
        ts_files_overlay(liaison->files, message->path, message->bytes, message->size);
    } else {
        ts_files_drop_overlay(liaison->files, message->path);
    }
    ts_table_set(&liaison->unsaved, message->path, is_unsaved ? liaison : NULL);
    liaison->has_other_settings |= has_begun && is_of_interface(message->path);
}

TsOrder ts_liaison_listen(TsLiaison *liaison, TsLevel *level, TsReport *report)
{
    for (TsLinkMessage message; ts_pipe_receive(liaison->pipe, &message, report);) {
        if (message.kind == TS_LINK_FILE || message.kind == TS_LINK_FORGET) {
            take_file(liaison, &message, level != NULL);
        } else if (message.kind == TS_LINK_RELOAD) {
            liaison->asked = message.number;
            liaison->is_stale = true;
        } else if (message.kind == TS_LINK_START && !level) {
            ts_probe_take_breakpoints(liaison->probe);
            return TS_ORDER_START;
        } else if (message.kind == TS_LINK_REPLAY && !liaison->replay) {
            liaison->replay = ts_strdup(message.path);
        } else if (message.kind == TS_LINK_WINDOW) {
            liaison->window_place = (TsWindowPlace){ts_link_box_of(&message), message.number != 0};
        } else if (message.kind == TS_LINK_QUIT) {
            return TS_ORDER_QUIT;
        } else {
            ts_probe_obey(liaison->probe, level ? level->world : NULL, &message, report);
        }
    }
    return TS_ORDER_NONE;
}

static void follow_disk(TsLiaison *liaison, TsLevel *level, TsFlow *flow)
{
    TsStrings changed = {0};
    ts_lookout_look(liaison->lookout, &changed);
    for (size_t i = 0; i < changed.count; i++) {
        const char *path = changed.items[i];
        if (!ts_table_get(&liaison->unsaved, path)) {
            ts_assets_reload(level->assets, path, NULL);
            ts_speaker_forget(level->speaker, path);
            ts_speaker_forget(flow ? flow->speaker : NULL, path);
            liaison->has_other_settings |= is_of_interface(path);
            liaison->is_stale = true;
        }
    }
    ts_strings_free(&changed);
}

bool ts_liaison_catch_up(TsLiaison *liaison, TsLevel *level, TsFlow *flow)
{
    follow_disk(liaison, level, flow);
    if (!liaison->is_stale) {
        return false;
    }
    TsReport faults = {0};
    bool reloaded = ts_level_reload(level, &faults);
    for (size_t i = 0; i < faults.problems.count; i++) {
        ts_liaison_send_problem(liaison, TS_LINK_FAULT, &faults.problems.items[i]);
    }
    ts_report_free(&faults);
    if (reloaded) {
        ts_rewind_note_edit(level->rewind);
    }
    if (reloaded && flow) { /* its texts were the old content's */
        ts_talk_box_free(&flow->talk);
        ts_talk_box_follow(flow);
    }
    ts_liaison_send(liaison, (TsLinkMessage){TS_LINK_RELOADED, .severity = reloaded ? 0 : TS_ERROR,
                                             .number = liaison->asked});
    bool renews = reloaded && liaison->has_other_settings;
    liaison->has_other_settings &= !reloaded;
    liaison->is_stale = false;
    return renews;
}

void ts_liaison_send_take(TsLiaison *liaison, const TsLevel *level)
{
    TsLinkMessage message;
    TsBuffer bytes = {0};
    if (ts_rewind_news(level, &message, &bytes)) {
        ts_liaison_send(liaison, message);
    }
    ts_buffer_free(&bytes);
}

static void announce_outcome(TsLiaison *liaison, const TsLevel *level)
{
    TsOutcome outcome = ts_level_outcome(level);
    if (outcome != liaison->announced) {
        ts_liaison_send_take(liaison, level);
        liaison->announced = outcome;
        TsLinkMessage ended = {TS_LINK_OUTCOME, .text = ts_outcome_name(outcome),
                               .tick = ts_world_game(level->world)->tick};
        ts_liaison_send(liaison, outcome == TS_PLAYING ? (TsLinkMessage){TS_LINK_STARTED} : ended);
    }
}

void ts_liaison_tell(TsLiaison *liaison, const TsLevel *level, const TsStage *stage)
{
    announce_outcome(liaison, level);
    if (!liaison->probe->is_asked) {
        return;
    }
    ts_liaison_send_take(liaison, level);
    TsSight sight = {0};
    TsBuffer bytes = {0};
    ts_probe_look(liaison->probe, level->world, &sight);
    if (stage) {
        ts_stage_describe(stage, &sight);
    }
    ts_sight_write(&sight, &bytes);
    ts_liaison_send(liaison, (TsLinkMessage){TS_LINK_SIGHT, .bytes = bytes.data, bytes.size});
    liaison->probe->is_asked = false;
    ts_buffer_free(&bytes);
    ts_sight_free(&sight);
}
