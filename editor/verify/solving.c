#include "editor/verify/solving.h"

#include "base/text.h"
#include "editor/document/background.h"
#include "editor/document/preferences.h"

enum { REST_MS = 400, POLL_MS = 100, HARDER = 5 };

typedef struct Search {
    TsBackground background;
    TsSolving *owner;
    char *project, *map;
    TsLaunch launch;
    TsSolveOptions options;
    bool is_asked_for; /* and not only for the overlay */
    bool is_outdated;
    atomic_bool is_stopped;

    GMutex lock; /* over these two */
    TsSolveProgress progress;
    TsSolution *draft;

    TsSolution *solution;
    TsReport report;
} Search;

struct _TsSolving {
    GObject parent;
    TsWorkbench *workbench;
    char *map;
    char *key;             /* of the project's preference */
    int switches;          /* a bit for each */
    GHashTable *solutions; /* of TsMapSolution, by the map's path */
    Search *search;
    guint poller;
    TsStart start; /* these two are of the last search */
    int64_t budget;
    char *searched;
};

G_DEFINE_FINAL_TYPE(TsSolving, ts_solving, G_TYPE_OBJECT)

static void announce(TsSolving *self)
{
    g_signal_emit_by_name(self, "changed");
}

static bool on_progress(const TsSolveProgress *progress, void *context)
{
    Search *search = context;
    g_mutex_lock(&search->lock);
    search->progress = *progress;
    g_mutex_unlock(&search->lock);
    return !search->background.job.cancelled && !search->is_stopped;
}

static TsSolution *exchange_draft(Search *search, TsSolution *draft)
{
    g_mutex_lock(&search->lock);
    TsSolution *former = search->draft;
    search->draft = draft;
    g_mutex_unlock(&search->lock);
    return former;
}

static void on_draft(TsSolution *draft, void *context)
{
    ts_solution_free(exchange_draft(context, draft));
}

static void work(TsJob *job)
{
    Search *search = (Search *)job;
    search->solution =
        ts_solve(search->background.files, &search->launch, &search->options, &search->report);
}

static void free_map_solution(gpointer data)
{
    TsMapSolution *entry = data;
    ts_solution_free(entry->solution);
    free(entry->fault);
    g_free(entry);
}

#define MOVE_ARRAY(to, from) (ts_array_copy(to, from), (from)->count = 0)

/* Takes over the solution, which may be NULL. */
static TsMapSolution *keep(TsSolving *self, TsSolution *solution, bool is_draft)
{
    const Search *search = self->search;
    const TsMapSolution *former = ts_solving_of(self, search->map);
    TsSolution *old = former ? former->solution : NULL;
    TsMapSolution *entry = g_new(TsMapSolution, 1);
    *entry = (TsMapSolution){solution, NULL, is_draft, search->is_outdated};
    if (is_draft && old && (!former->is_draft || former->has_old_findings)) {
        entry->has_old_findings = true;
        MOVE_ARRAY(&solution->findings, &old->findings);
    }
    if (is_draft && old && !solution->is_covered &&
        solution->footholds.count < old->footholds.count) {
        entry->has_old_footholds = true;
        MOVE_ARRAY(&solution->footholds, &old->footholds);
    }
    g_hash_table_insert(self->solutions, g_strdup(search->map), entry);
    return entry;
}

static gboolean poll_search(gpointer data)
{
    TsSolving *self = data;
    TsSolution *draft = exchange_draft(self->search, NULL);
    if (draft) {
        keep(self, draft, true);
        announce(self);
    }
    g_signal_emit_by_name(self, "progressed");
    return G_SOURCE_CONTINUE;
}

static void abandon(TsSolving *self)
{
    TsMapSolution *entry =
        self->search ? g_hash_table_lookup(self->solutions, self->search->map) : NULL;
    if (entry && entry->is_draft) {
        entry->is_outdated = true;
    }
    g_clear_handle_id(&self->poller, g_source_remove);
    g_clear_pointer(&self->search, ts_background_cancel);
}

static void keep_overlay_fresh(TsSolving *self);

static void finish(TsBackground *background)
{
    Search *search = (Search *)background;
    TsSolving *self = search->owner;
    TsMapSolution *entry = keep(self, g_steal_pointer(&search->solution), false);
    for (size_t i = 0; !entry->solution && !entry->fault && i < search->report.problems.count;
         i++) {
        const TsProblem *problem = &search->report.problems.items[i];
        entry->fault = problem->severity == TS_ERROR ? ts_problem_text(problem) : NULL;
    }
    g_clear_handle_id(&self->poller, g_source_remove);
    self->search = NULL;
    if (!search->is_stopped) {
        keep_overlay_fresh(self);
    }
    announce(self);
}

static void clear(TsBackground *background)
{
    Search *search = (Search *)background;
    ts_solution_free(search->solution);
    ts_solution_free(search->draft);
    ts_report_free(&search->report);
    g_mutex_clear(&search->lock);
    g_free(search->project);
    g_free(search->map);
}

/* What nobody waits for leaves a core to the editor and the game. */
static void begin(TsSolving *self, TsStart start, int64_t budget, bool is_asked_for)
{
    abandon(self);
    Search *search = g_new(Search, 1);
    *search = (Search){{{.work = work}, finish, clear},
                       self,
                       g_strdup(ts_workbench_project(self->workbench)->path),
                       g_strdup(self->map),
                       .is_asked_for = is_asked_for,
                       .progress.budget = budget};
    search->launch = (TsLaunch){
        search->project ? search->project : search->map, search->project ? search->map : NULL,
        start, .without_enemies = ts_solving_is_on(self, TS_SOLVING_WITHOUT_ENEMIES)};
    search->options =
        (TsSolveOptions){budget,
                         .threads = is_asked_for ? 0 : MAX((int)g_get_num_processors() - 1, 1),
                         ts_solving_is_on(self, TS_SOLVING_OVERLAY),
                         on_progress,
                         on_draft,
                         search};
    g_mutex_init(&search->lock);
    g_free(self->searched);
    self->searched = g_strdup(self->map);
    self->start = start;
    self->budget = budget;
    self->search = search;
    self->poller = g_timeout_add(POLL_MS, poll_search, self);
    ts_background_start(&search->background, self->workbench);
}

static void keep_overlay_fresh(TsSolving *self)
{
    const Search *search = self->search;
    const TsMapSolution *entry = ts_solving_of(self, self->map);
    bool is_fresh =
        entry && !entry->is_outdated && (!entry->solution || entry->solution->footholds.count);
    bool is_under_way = search && !search->is_outdated && search->options.surveys &&
                        (search->is_asked_for || ts_equal(search->map, self->map));
    if (ts_solving_is_on(self, TS_SOLVING_OVERLAY) && self->map && !is_fresh && !is_under_way &&
        !ts_workbench_is_busy(self->workbench)) {
        begin(self, (TsStart){0}, TS_SOLVE_BUDGET, false);
    }
}

static void outdate(gpointer data)
{
    TsSolving *self = data;
    GHashTableIter walk;
    g_hash_table_iter_init(&walk, self->solutions);
    for (gpointer entry; g_hash_table_iter_next(&walk, NULL, &entry);) {
        ((TsMapSolution *)entry)->is_outdated = true;
    }
    if (self->search) {
        self->search->is_outdated = true;
    }
    keep_overlay_fresh(self);
    announce(self);
}

bool ts_solving_is_on(const TsSolving *self, TsSolvingSwitch which)
{
    return self->switches >> which & 1;
}

void ts_solving_switch(TsSolving *self, TsSolvingSwitch which, bool on)
{
    if (on == ts_solving_is_on(self, which)) {
        return;
    }
    self->switches ^= 1 << which;
    ts_preference_set(self->key, self->switches);
    if (which == TS_SOLVING_OVERLAY && !on && self->search && !self->search->is_asked_for) {
        abandon(self);
    }
    if (which == TS_SOLVING_WITHOUT_ENEMIES && ts_solving_is_on(self, TS_SOLVING_OVERLAY)) {
        outdate(self);
    } else if (which == TS_SOLVING_OVERLAY) {
        keep_overlay_fresh(self);
    }
    announce(self);
}

const char *ts_solving_map(const TsSolving *self)
{
    return self->map;
}

void ts_solving_start(TsSolving *self, const TsVec *at)
{
    begin(self, at ? (TsStart){.placed = true, *at} : (TsStart){0}, TS_SOLVE_BUDGET, true);
    ts_solving_switch(self, TS_SOLVING_HIDES_ROUTE, false);
    announce(self);
}

bool ts_solving_can_try_harder(const TsSolving *self)
{
    const TsMapSolution *entry = ts_solving_of(self, self->map);
    return !self->search && entry && entry->solution && ts_equal(self->map, self->searched) &&
           entry->solution->steps >= self->budget && self->budget < INT64_MAX / HARDER;
}

void ts_solving_try_harder(TsSolving *self)
{
    begin(self, self->start, self->budget * HARDER, true);
    announce(self);
}

void ts_solving_cancel(TsSolving *self)
{
    if (self->search) {
        self->search->is_stopped = true;
    }
}

bool ts_solving_progress(const TsSolving *self, TsSolveProgress *progress)
{
    if (self->search && progress) {
        g_mutex_lock(&self->search->lock);
        *progress = self->search->progress;
        g_mutex_unlock(&self->search->lock);
    }
    return self->search != NULL;
}

const TsMapSolution *ts_solving_of(const TsSolving *self, const char *map)
{
    return map ? g_hash_table_lookup(self->solutions, map) : NULL;
}

/* Whether it is another project than before. */
static bool read_switches(TsSolving *self)
{
    const char *folder = ts_workbench_project(self->workbench)->folder;
    g_autofree char *digest =
        g_compute_checksum_for_string(G_CHECKSUM_SHA1, folder ? folder : "", -1);
    g_autofree char *former = self->key;
    self->key = g_strconcat("solver-", digest, NULL);
    self->switches = ts_preference(self->key, 0);
    return !ts_equal(former, self->key);
}

/* The map in front, or else the one that was, for as long as it is open under that path. */
static const char *map_to_follow(const TsSolving *self)
{
    TsDocument *front = ts_workbench_front(self->workbench);
    if (front && TS_IS_MAP_DOCUMENT(front)) {
        return front->path;
    }
    return self->map && ts_workbench_find(self->workbench, self->map) ? self->map : NULL;
}

static void follow_workbench(TsSolving *self, const TsChange *change)
{
    bool is_other_project = change->kind == TS_CHANGE_PROJECT && read_switches(self);
    if (is_other_project) {
        abandon(self);
        g_hash_table_remove_all(self->solutions);
    }
    if (change->kind < TS_CHANGE_FILE) {
        return;
    }
    const char *map = map_to_follow(self);
    if (is_other_project || g_strcmp0(map, self->map) != 0) {
        g_autofree char *former = self->map;
        self->map = g_strdup(map);
        if (former && !ts_workbench_find(self->workbench, former) && self->search &&
            ts_equal(self->search->map, former)) {
            abandon(self);
        }
        keep_overlay_fresh(self);
        announce(self);
    }
}

static void finalize(GObject *object)
{
    TsSolving *self = TS_SOLVING(object);
    abandon(self);
    g_hash_table_unref(self->solutions);
    g_free(self->map);
    g_free(self->key);
    g_free(self->searched);
    G_OBJECT_CLASS(ts_solving_parent_class)->finalize(object);
}

static void ts_solving_class_init(TsSolvingClass *klass)
{
    static const char *const SIGNALS[] = {"changed", "progressed"};
    G_OBJECT_CLASS(klass)->finalize = finalize;
    for (size_t i = 0; i < TS_COUNT(SIGNALS); i++) {
        g_signal_new(SIGNALS[i], G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    }
}

static void ts_solving_init(TsSolving *self)
{
    self->solutions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_map_solution);
}

TsSolving *ts_workbench_solving(TsWorkbench *workbench)
{
    TsSolving *self = g_object_get_data(G_OBJECT(workbench), "solving");
    if (!self) {
        self = g_object_new(ts_solving_get_type(), NULL);
        self->workbench = workbench;
        read_switches(self);
        self->map = g_strdup(map_to_follow(self));
        ts_follow(workbench, follow_workbench, self);
        ts_follow_edits(workbench, REST_MS, outdate, self);
        g_object_set_data_full(G_OBJECT(workbench), "solving", self, g_object_unref);
        keep_overlay_fresh(self);
    }
    return self;
}
