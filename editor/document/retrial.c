#include "editor/document/retrial.h"

#include "base/i18n.h"
#include "base/text.h"
#include "editor/document/review.h"
#include "sim/run_play.h"

struct TsRetrial {
    TsBackground background;
    char *project, *run;
    int ticks;
    size_t deaths;
    TsRetrialHandler *handler;
    gpointer data;
    TsTrail trail;
};

static void play(TsRetrial *self, const TsRun *run, TsReport *report)
{
    TsLaunch launch = run->launch;
    launch.path = self->project ? self->project : launch.map;
    launch.map = self->project ? launch.map : NULL;
    TsWorld *world = launch.path ? ts_runner_launch(self->background.files, self->background.assets,
                                                    &launch, report)
                                 : NULL;
    TsPlayback playback;
    size_t deaths = 0;
    if (world && ts_playback_start(&playback, run, world, &launch, report)) {
        ts_trail_note(&self->trail, world);
        while (self->trail.tick < self->ticks && ts_world_game(world)->outcome == TS_PLAYING &&
               deaths <= self->deaths && !self->background.job.cancelled &&
               ts_runner_follow(&world, report)) {
            TsCommands commands = ts_playback_commands(&playback, world);
            size_t marks = self->trail.marks.count;
            ts_world_step(world, &commands, NULL, NULL);
            ts_trail_note(&self->trail, world);
            deaths += ts_trail_deaths(&self->trail, marks);
        }
    }
    ts_world_free(world);
}

static void work(TsJob *job)
{
    TsRetrial *self = (TsRetrial *)job;
    TsReport shown_elsewhere = {0};
    ts_files_overlay(self->background.files, TS_UNNAMED_RUN, self->run, strlen(self->run));
    TsRun *run = ts_run_read(self->background.files, TS_UNNAMED_RUN, &shown_elsewhere);
    if (run) {
        play(self, run, &shown_elsewhere);
    }
    ts_run_free(run);
    ts_report_free(&shown_elsewhere);
}

static void finish(TsBackground *background)
{
    TsRetrial *self = (TsRetrial *)background;
    self->handler(self->data, &self->trail);
}

static void clear(TsBackground *background)
{
    TsRetrial *self = (TsRetrial *)background;
    ts_trail_free(&self->trail);
    g_free(self->project);
    g_free(self->run);
}

TsRetrial *ts_retrial_start(TsWorkbench *workbench, const char *run, int ticks, size_t deaths,
                            TsRetrialHandler *handler, gpointer data)
{
    TsRetrial *self = g_new0(TsRetrial, 1);
    self->background.job.work = work;
    self->background.finish = finish;
    self->background.clear = clear;
    self->project = g_strdup(ts_workbench_project(workbench)->path);
    self->run = g_strdup(run);
    self->ticks = ticks;
    self->deaths = deaths;
    self->handler = handler;
    self->data = data;
    ts_background_start(&self->background, workbench);
    return self;
}

static int tick_of_print(const TsTrail *trail, size_t index)
{
    return index < trail->footprints.count ? trail->footprints.items[index].tick : INT_MAX;
}

int ts_trails_part_at(const TsTrail *a, const TsTrail *b)
{
    size_t i = 0;
    for (; i < a->footprints.count && i < b->footprints.count; i++) {
        TsFootprint one = a->footprints.items[i];
        TsFootprint other = b->footprints.items[i];
        if (one.tick != other.tick || one.x != other.x || one.y != other.y) {
            break;
        }
    }
    int tick = MIN(tick_of_print(a, i), tick_of_print(b, i));
    return tick <= MIN(a->tick, b->tick) ? tick : -1;
}

static double seconds(int tick)
{
    return (double)tick / TS_TICKS_PER_SECOND;
}

static char *fate_of(const TsTrail *trail)
{
    const TsMark *end = ts_trail_last(trail, TS_MARK_OUTCOME, trail->tick);
    if (end) {
        return g_strdup_printf(ts_equal(ts_trail_text(trail, end->what), "won")
                                   ? _("wins after %.1f s")
                                   : _("loses after %.1f s"),
                               seconds(end->tick));
    }
    for (size_t i = 0; i < trail->marks.count; i++) {
        const TsMark *mark = &trail->marks.items[i];
        if (mark->kind == TS_MARK_DEATH && mark->player) {
            return g_strdup_printf(_("dies after %.1f s"), seconds(mark->tick));
        }
    }
    return g_strdup(_("neither dies nor wins"));
}

char *ts_retrial_verdict(const TsTrail *before, const TsTrail *now)
{
    if (!now->marks.count) {
        return g_strdup(_("The same input cannot be tried until the level's faults are mended"));
    }
    g_autofree char *fate = fate_of(now);
    int parting = ts_trails_part_at(before, now);
    return parting < 0 ? g_strdup_printf(_("After the edit: the same path, and %s"), fate)
                       : g_strdup_printf(_("After the edit: another path from %.1f s, and %s"),
                                         seconds(parting), fate);
}
