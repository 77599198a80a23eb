#include "editor/document/simulation.h"

#include <time.h>

#include "asset/assets.h"
#include "editor/document/courier.h"
#include "editor/document/workbench_parts.h"
#include "link/probe.h"
#include "sim/runner.h"

/* When there are this many snapshots, every other one is dropped. */
enum { MOST_SNAPSHOTS = 64, FIRST_SPACING = 30, FRAME_MS = 25, WORK_MICROSECONDS = 20000 };

/* Before a moment that is sought, so many steps are watched, to give the brain its lights. */
enum { WATCHED_STEPS = 30 };

/* So many are taken again for an entity that is chosen during a pause. */
enum { RECALLED_STEPS = 3 * TS_TICKS_PER_SECOND };

struct TsSimulation {
    TsWorkbench *workbench;
    char *map; /* NULL while it is off, and then so is all that follows */
    TsStart start;
    TsFiles *files;
    TsAssets *assets;
    TsCourier *courier;
    TsProbe *probe;
    TsWorld *world;
    GPtrArray *snapshots; /* by their ticks, of which the first is 0 */
    int spacing, length;
    int changed_at; /* the last tick at which a value was set, or -1 */
    double goal;    /* in ticks */
    bool is_seeking;
    TsEntity shown; /* the one that was watched in the last sight */
    int64_t reload; /* the number of the one that is owed, or -1 */
    guint timer;
    gint64 last_frame;
};

static uint64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

static int tick_of(const TsWorld *world)
{
    return ts_world_game(world)->tick;
}

static const TsWorld *last_snapshot(const TsSimulation *self)
{
    return self->snapshots->pdata[self->snapshots->len - 1];
}

static void drop_snapshots_after(TsSimulation *self, int tick)
{
    while (self->snapshots->len > 1 && tick_of(last_snapshot(self)) > tick) {
        g_ptr_array_remove_index(self->snapshots, self->snapshots->len - 1);
    }
}

static void keep_snapshot(TsSimulation *self)
{
    if (self->snapshots->len == MOST_SNAPSHOTS) {
        self->spacing *= 2;
        for (guint i = MOST_SNAPSHOTS - 2; i > 0; i -= 2) {
            g_ptr_array_remove_index(self->snapshots, i);
        }
    }
    g_ptr_array_add(self->snapshots, ts_world_clone(self->world));
}

/* The last that is no later than the tick, or else the first. */
static const TsWorld *snapshot_before(const TsSimulation *self, int tick)
{
    guint index = self->snapshots->len - 1;
    while (index > 0 && tick_of(self->snapshots->pdata[index]) > tick) {
        index--;
    }
    return self->snapshots->pdata[index];
}

/* Going back past a value that was set by hand takes that back. */
static void go_near(TsSimulation *self, int tick)
{
    if (tick < self->changed_at) {
        drop_snapshots_after(self, tick);
    }
    int from = MAX(tick - WATCHED_STEPS, tick < self->changed_at ? 0 : self->changed_at);
    self->changed_at = tick < self->changed_at ? -1 : self->changed_at;
    const TsWorld *snapshot = snapshot_before(self, from);
    if (tick < tick_of(self->world) || tick_of(snapshot) > tick_of(self->world)) {
        ts_world_copy(self->world, snapshot);
        ts_watch_clear(&self->probe->watch);
    }
    self->goal = tick;
    self->is_seeking = true;
}

static bool launch(TsSimulation *self)
{
    const char *project = ts_workbench_project(self->workbench)->path;
    TsReport faults = {0};
    TsLaunch plan = {project ? project : self->map, project ? self->map : NULL, self->start};
    TsWorld *world = ts_runner_launch(self->files, self->assets, &plan, &faults);
    for (size_t i = 0; i < faults.problems.count; i++) {
        const TsProblem *fault = &faults.problems.items[i];
        ts_courier_hear(self->courier, &(TsLinkMessage){TS_LINK_FAULT, fault->file, fault->cause,
                                                        .severity = fault->severity, fault->line});
    }
    ts_report_free(&faults);
    if (world) {
        ts_messages_withdraw(ts_workbench_messages(self->workbench), TS_TOPIC_STEPS);
        ts_probe_leave_world(self->probe, world);
        ts_probe_take_breakpoints(self->probe);
        ts_watch_clear(&self->probe->watch);
        ts_world_free(self->world);
        self->world = world;
        self->spacing = FIRST_SPACING;
        self->changed_at = -1;
        self->is_seeking = true;
        g_ptr_array_set_size(self->snapshots, 0);
        keep_snapshot(self);
    }
    return world != NULL;
}

static TsCommands commands_for(const TsWorld *world)
{
    TsCommands commands = {0};
    commands.players[0].answers = ts_world_awaits_answer(world);
    return commands;
}

static void step(TsSimulation *self, TsReport *report)
{
    TsProbe *probe = self->probe;
    TsCommands commands = commands_for(self->world);
    probe->watch.breakpoints = self->is_seeking ? NULL : &probe->breakpoints;
    ts_probe_before_step(probe, self->world);
    ts_world_step(self->world, &commands, report, &probe->profile);
    ts_probe_after_step(probe);
    self->length = MAX(self->length, tick_of(self->world));
    if (tick_of(self->world) >= tick_of(last_snapshot(self)) + self->spacing) {
        keep_snapshot(self);
    }
}

/* Watches a copy of the world take the last steps again. */
static void recall(TsSimulation *self)
{
    int now = tick_of(self->world);
    TsWorld *past =
        ts_world_clone(snapshot_before(self, MAX(now - RECALLED_STEPS, self->changed_at)));
    TsReport known = {0};
    past->watch = &self->probe->watch;
    past->watch->breakpoints = NULL;
    for (int tick = tick_of(past); tick < now; tick++) {
        TsCommands commands = commands_for(past);
        ts_world_step(past, &commands, &known, NULL);
    }
    ts_report_free(&known);
    ts_world_free(past);
}

static void show(TsSimulation *self)
{
    TsDebugger *debugger = ts_workbench_debugger(self->workbench);
    TsSight sight = {0};
    TsBuffer bytes = {0};
    const TsWatch *watch = &self->probe->watch;
    ts_debugger_ask(debugger);
    if (self->probe->is_paused && !self->is_seeking && !watch->brain &&
        !ts_entity_equal(watch->entity, self->shown) && ts_brain_of(self->world, watch->entity)) {
        recall(self);
    }
    self->shown = watch->entity;
    ts_probe_look(self->probe, self->world, &sight);
    ts_sight_write(&sight, &bytes);
    ts_sight_free(&sight);
    ts_debugger_see(debugger, bytes.data, bytes.size);
    ts_buffer_free(&bytes);
}

bool ts_simulation_advance(TsSimulation *self, double seconds)
{
    TsProbe *probe = self->probe;
    if (self->reload >= 0) {
        TsLinkMessage answer = {TS_LINK_RELOADED, .severity = launch(self) ? 0 : TS_ERROR,
                                .number = self->reload};
        self->reload = -1;
        ts_courier_hear(self->courier, &answer);
    }
    if (!self->is_seeking) {
        self->goal += probe->is_paused ? probe->steps_owed
                                       : seconds * TS_TICKS_PER_SECOND * probe->pace / 100;
    }
    TsReport report = {0};
    int64_t halts = probe->halts;
    gint64 deadline = g_get_monotonic_time() + WORK_MICROSECONDS;
    while (tick_of(self->world) + 1 <= self->goal && probe->halts == halts &&
           g_get_monotonic_time() < deadline) {
        step(self, &report);
    }
    bool has_arrived = tick_of(self->world) + 1 > self->goal;
    self->goal = has_arrived || self->is_seeking ? self->goal : tick_of(self->world);
    self->is_seeking &= !has_arrived;
    ts_messages_take_from_steps(ts_workbench_messages(self->workbench), &report);
    show(self);
    return has_arrived;
}

static gboolean on_timer(gpointer simulation)
{
    TsSimulation *self = simulation;
    gint64 now = g_get_monotonic_time();
    double seconds = MIN((double)(now - self->last_frame) / G_USEC_PER_SEC, 0.25);
    self->last_frame = now;
    ts_simulation_advance(self, seconds);
    return G_SOURCE_CONTINUE;
}

static void obey(gpointer simulation, const TsLinkMessage *message)
{
    TsSimulation *self = simulation;
    TsReport report = {0};
    if (message->kind == TS_LINK_FILE) {
        ts_files_overlay(self->files, message->path, message->bytes, message->size);
    } else if (message->kind == TS_LINK_FORGET) {
        ts_files_drop_overlay(self->files, message->path);
    } else if (message->kind == TS_LINK_RELOAD) {
        self->reload = message->number;
    } else if (ts_probe_obey(self->probe, self->world, message, &report) &&
               message->kind == TS_LINK_SET) {
        self->changed_at = tick_of(self->world);
        drop_snapshots_after(self, self->changed_at - 1);
        keep_snapshot(self);
    }
    ts_messages_take(ts_workbench_messages(self->workbench), &report);
}

static void clear(TsSimulation *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->courier);
    g_clear_pointer(&self->snapshots, g_ptr_array_unref);
    ts_world_free(self->world);
    ts_probe_free(self->probe);
    ts_assets_free(self->assets);
    ts_files_free(self->files);
    g_free(self->map);
    *self = (TsSimulation){self->workbench};
}

static void end(gpointer simulation)
{
    ts_simulation_stop(simulation);
}

static void free_world(gpointer world)
{
    ts_world_free(world);
}

void ts_simulation_start(TsSimulation *self, const char *map_path, const TsVec *at)
{
    ts_debugger_attach(ts_workbench_debugger(self->workbench), (TsDebuggee){obey, end, self});
    self->map = g_strdup(map_path);
    self->start = at ? (TsStart){.placed = true, *at} : (TsStart){0};
    self->files = ts_files_new(self->workbench->standard_folder);
    self->assets = ts_assets_new(self->files);
    self->probe = ts_probe_new(nanoseconds, 1e9);
    self->snapshots = g_ptr_array_new_with_free_func(free_world);
    self->reload = -1;
    self->courier = ts_courier_new(self->workbench);
    if (!launch(self)) {
        ts_courier_show_faults(self->courier);
        ts_simulation_stop(self);
        return;
    }
    ts_courier_hear(self->courier, &(TsLinkMessage){TS_LINK_STARTED});
    self->last_frame = g_get_monotonic_time();
    self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, FRAME_MS, on_timer, self, NULL);
    ts_workbench_announce(self->workbench, TS_CHANGE_PLAYTEST);
}

void ts_simulation_stop(TsSimulation *self)
{
    if (self->map) {
        clear(self);
        ts_debugger_detach(ts_workbench_debugger(self->workbench), self);
        ts_workbench_announce(self->workbench, TS_CHANGE_PLAYTEST);
    }
}

const char *ts_simulation_map(const TsSimulation *self)
{
    return self->map;
}

int ts_simulation_length(const TsSimulation *self)
{
    return self->length;
}

void ts_simulation_seek(TsSimulation *self, int tick)
{
    if (self->map) {
        ts_probe_obey(self->probe, self->world, &(TsLinkMessage){TS_LINK_SEEK}, NULL);
        go_near(self, MAX(tick, 0));
    }
}

static void free_simulation(gpointer simulation)
{
    clear(simulation);
    g_free(simulation);
}

TsSimulation *ts_workbench_simulation(TsWorkbench *workbench)
{
    TsSimulation *self = g_object_get_data(G_OBJECT(workbench), "simulation");
    if (!self) {
        self = g_new0(TsSimulation, 1);
        self->workbench = workbench;
        g_object_set_data_full(G_OBJECT(workbench), "simulation", self, free_simulation);
    }
    return self;
}
