#include "game/rewind.h"

#include "brain/renewal.h"
#include "game/clock.h"

/* A run is played ahead for so long in each frame. */
#define SECONDS_OF_HASTE 0.05

/* So far beyond a moment that is sought, so that the timeline shows what is to come. */
enum { FORESIGHT = 60 * TS_TICKS_PER_SECOND };

static int32_t tick_of(const TsLevel *level)
{
    return ts_world_game(level->world)->tick;
}

void ts_rewind_begin(TsLevel *level)
{
    level->rewind = TS_NEW(TsRewind);
}

void ts_rewind_free(TsRewind *rewind)
{
    if (rewind) {
        ts_history_free(&rewind->history);
        ts_take_free(&rewind->take);
        ts_buffer_free(&rewind->sent_run);
        free(rewind);
    }
}

static void cut_trail(TsRewind *rewind, int32_t tick)
{
    ts_trail_cut(&rewind->take.trail, tick);
    rewind->news_from = tick < rewind->news_from ? tick + 1 : rewind->news_from;
}

void ts_rewind_before_step(TsLevel *level, const TsCommands *commands)
{
    TsRewind *rewind = level->rewind;
    int32_t tick = tick_of(level);
    bool is_first = !rewind->history.snapshots.count || !tick;
    bool is_past = tick < rewind->history.last;
    bool is_touched = level->probe->has_touched;
    if (is_past) {
        TsCommands held = ts_history_commands(&rewind->history, tick - 1);
        ts_recording_cut(&level->recording, level->world, &held);
        rewind->wants_keys = !level->probe->is_paused;
    }
    if (!level->probe->is_paused && rewind->halts != level->probe->halts) {
        rewind->halts = level->probe->halts;
        rewind->wants_keys = true;
    }
    if (is_first || is_past) {
        cut_trail(rewind, is_first ? -1 : tick);
    }
    if (is_first || is_past || is_touched || rewind->is_different) {
        ts_trail_note(&rewind->take.trail, level->world);
    }
    level->recording.is_altered |= is_touched || rewind->is_different;
    ts_history_add(&rewind->history, level->world, commands, rewind->edition, is_touched);
    level->probe->has_touched = rewind->is_different = false;
}

void ts_rewind_after_step(TsLevel *level)
{
    TsRewind *rewind = level->rewind;
    TsTake *take = &rewind->take;
    ts_trail_note(&take->trail, level->world);
    take->is_over = false;
    take->is_replay = ts_level_follows_run(level);
    take->first = rewind->history.first;
    take->length = take->trail.tick;
    if (take->is_replay && ts_level_outcome(level) == TS_PLAYING &&
        ts_run_end(level->run) > take->length) {
        take->length = ts_run_end(level->run);
    }
    rewind->has_news = true;
    if (ts_level_ends_replay(level) && ts_level_outcome(level) == TS_PLAYING) {
        level->probe->is_paused = true;
    }
}

void ts_rewind_note_edit(TsRewind *rewind)
{
    rewind->edition++;
    rewind->is_different = true;
}

void ts_rewind_note_new_game(TsRewind *rewind)
{
    ts_history_free(&rewind->history);
    rewind->is_different = false;
    rewind->take.is_over = rewind->has_news = true;
}

static void go_back(TsLevel *level, int32_t tick)
{
    TsRewind *rewind = level->rewind;
    TsProbe *probe = level->probe;
    TsRecall recall = ts_history_recall(&rewind->history, tick, level->world, &probe->watch);
    probe->breakpoints.asked = NULL;
    probe->has_touched = false;
    /* Faults in the files have been told already, and leave the moment as it was. */
    TsReport known = {0};
    rewind->is_different = recall.edition != rewind->edition && ts_level_reload(level, &known);
    ts_report_free(&known);
    rewind->shown = rewind->edition;
    rewind->recalled = probe->watch.entity;
    ts_level_note_jump(level);
}

/* Plays the run on, unseen and unheard. True when it can get no nearer. */
static bool hasten(TsLevel *level, int32_t tick, TsReport *report)
{
    TsProbe *probe = level->probe;
    double deadline = ts_now() + SECONDS_OF_HASTE;
    bool goes_on = true;
    double end = ts_run_end(level->run);
    double goal = ts_min(ts_max(tick, ts_min((double)tick + FORESIGHT, end + TS_TICKS_PER_SECOND)),
                         ts_run_limit(level->run));
    probe->watch.breakpoints = NULL;
    do {
        goes_on = tick_of(level) < goal && ts_level_outcome(level) == TS_PLAYING &&
                  (!ts_world_is_leaving(level->world) || ts_level_travel(level, report));
        if (goes_on) {
            ts_level_step(level, &(TsCommands){0}, report);
        }
    } while (goes_on && ts_now() < deadline);
    probe->watch.breakpoints = &probe->breakpoints;
    return !goes_on;
}

/* One that is chosen during a pause has not been watched. */
static void recall_watched(TsLevel *level)
{
    TsWatch *watch = &level->probe->watch;
    TsEntity entity = watch->entity;
    const TsBrain *brain = ts_brain_of(level->world, entity);
    if (watch->brain || !brain || ts_entity_equal(entity, level->rewind->recalled)) {
        return;
    }
    TsWorld *past = ts_world_clone(level->world);
    ts_history_recall(&level->rewind->history, tick_of(level), past, watch);
    if (past->content != level->world->content) {
        ts_watch_renew(watch, ts_entity_equal(watch->entity, entity) ? brain : NULL);
    }
    level->rewind->recalled = watch->entity = entity;
    ts_world_free(past);
}

bool ts_rewind_catch_up(TsLevel *level, TsReport *report)
{
    TsRewind *rewind = level->rewind;
    TsProbe *probe = level->probe;
    if (!rewind) {
        return false;
    }
    bool has_past = rewind->history.snapshots.count > 0;
    int32_t last = rewind->history.last;
    /* Single steps look at what happened next, unless they are to try a change. */
    if (probe->steps_owed && probe->sought < 0 && tick_of(level) < last && !probe->has_touched &&
        rewind->shown == rewind->edition) {
        probe->sought = tick_of(level) + probe->steps_owed;
        probe->steps_owed = 0;
    }
    int32_t tick = probe->sought;
    if (tick < 0) {
        if (has_past && probe->is_paused) {
            recall_watched(level);
        }
        return false;
    }
    rewind->is_hastening =
        (rewind->is_hastening || tick > last || !has_past) && ts_level_follows_run(level);
    if (rewind->is_hastening) {
        if (has_past && tick_of(level) != last) {
            go_back(level, last);
        }
        rewind->is_hastening = !hasten(level, tick, report);
    }
    if (!rewind->is_hastening) {
        probe->sought = -1;
        if (rewind->history.snapshots.count &&
            (tick_of(level) != rewind->history.last || tick < rewind->history.last)) {
            go_back(level, tick);
        }
    }
    return rewind->history.snapshots.count > 0;
}

bool ts_rewind_news(const TsLevel *level, TsLinkMessage *message, TsBuffer *bytes)
{
    TsRewind *rewind = level->rewind;
    TsTake *take = &rewind->take;
    if (!rewind->has_news) {
        return false;
    }
    if (!take->is_over) {
        ts_buffer_truncate(&take->run, 0);
    }
    if (!take->is_over && !level->is_resumed) {
        ts_recording_write_input(&level->recording, &level->launch, &take->run);
    }
    size_t kept = rewind->sent_run.size < take->run.size ? rewind->sent_run.size : take->run.size;
    if (kept && memcmp(rewind->sent_run.data, take->run.data, kept) != 0) {
        kept = 0;
    }
    ts_take_write(take, rewind->news_from, kept, bytes);
    *message = (TsLinkMessage){TS_LINK_TAKE, .bytes = bytes->data, bytes->size,
                               .tick = rewind->news_from, (int64_t)kept};
    ts_buffer_truncate(&rewind->sent_run, kept);
    if (kept < take->run.size) {
        ts_buffer_append(&rewind->sent_run, take->run.data + kept, take->run.size - kept);
    }
    rewind->news_from = take->trail.tick + 1;
    rewind->has_news = false;
    return true;
}
