#include "editor/verify/inspection.h"

#include <time.h>

#include "base/hash.h"
#include "editor/document/background.h"
#include "editor/document/brain_faults.h"
#include "editor/verify/check.h"

enum {
    REST_MS = 500,
    PAUSE_PER_WORK = 3,
    LONGEST_PAUSE_MS = 30000,
    /* Unsaved maps are written out while the window waits, and this much takes about a frame. */
    MOST_CELLS = 1 << 19,
    CELLS_PER_OBJECT = 32,
};

typedef struct Round {
    TsBackground background;
    TsInspection *inspection;
    char *folder; /* of the project, or NULL */
    TsStrings paths;
    TsSoundVerdicts sounds;
    uint64_t files_state;
    bool is_needed; /* otherwise only if the files are in another state */
    TsReport report;
    gint64 work_ms;
    GPtrArray *brains; /* a TsRewrite of each open one, which tells what stood on each line */
} Round;

struct _TsInspection {
    GObject parent;
    TsWorkbench *workbench; /* NULL once it is stopped */
    TsInspectionState state;
    TsReport problems;
    TsTable listed; /* their identities */

    Round *round;
    guint timer;
    bool is_wanted, is_needed, is_urgent; /* the next round */
    gint64 not_before;
    TsSoundVerdicts sounds;
    uint64_t files_state;
};

G_DEFINE_FINAL_TYPE(TsInspection, ts_inspection, G_TYPE_OBJECT)

static guint changed_signal;

static void set_state(TsInspection *self, TsInspectionState state)
{
    self->state = state;
    g_signal_emit(self, changed_signal, 0);
}

static uint64_t state_of_files(const TsFiles *files, const char *folder)
{
    TsStrings paths = {0};
    ts_files_list(files, folder, NULL, &paths);
    uint64_t state = TS_HASH_SEED;
    for (size_t i = 0; i < paths.count; i++) {
        state = ts_hash_integer(ts_hash_text(state, paths.items[i]),
                                ts_file_mark(paths.items[i]).state);
    }
    ts_strings_free(&paths);
    return state;
}

static void work(TsJob *job)
{
    Round *round = (Round *)job;
    const TsFiles *files = round->background.files;
    uint64_t state = round->folder ? state_of_files(files, round->folder) : 0;
    round->is_needed |= !round->folder || state != round->files_state;
    round->files_state = state;
    TsCheckOptions options = {.cancelled = &job->cancelled, .sounds = &round->sounds};
    for (size_t i = 0; round->is_needed && i < round->paths.count; i++) {
        TsReport report = {0};
        ts_check_with(files, round->paths.items[i], options, &report);
        ts_report_make_strict(&report);
        ts_report_merge(&round->report, &report, TS_ERROR);
        ts_report_free(&report);
    }
    struct timespec spent = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
    round->work_ms = spent.tv_sec * 1000 + spent.tv_nsec / 1000000;
}

static void mark_messages(TsInspection *self, guint position, guint removed G_GNUC_UNUSED,
                          guint added, GListModel *messages)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(TsMessage) message = g_list_model_get_item(messages, i);
        ts_message_compare(message, &self->listed);
    }
}

static void take_problems(TsInspection *self, TsReport *report)
{
    GListModel *messages = G_LIST_MODEL(ts_workbench_messages(self->workbench));
    ts_report_free(&self->problems);
    self->problems = *report;
    *report = (TsReport){0};
    ts_table_free(&self->listed, NULL);
    for (size_t i = 0; i < self->problems.problems.count; i++) {
        g_autofree char *identity = ts_problem_identity(&self->problems.problems.items[i]);
        ts_table_set(&self->listed, identity, NULL);
    }
    mark_messages(self, 0, 0, g_list_model_get_n_items(messages), messages);
}

static void schedule(TsInspection *self);

static void finish(TsBackground *background)
{
    Round *round = (Round *)background;
    TsInspection *self = round->inspection;
    self->round = NULL;
    self->sounds = round->sounds;
    round->sounds = (TsSoundVerdicts){0};
    self->files_state = round->files_state;
    self->not_before =
        g_get_monotonic_time() + MIN(round->work_ms * PAUSE_PER_WORK, LONGEST_PAUSE_MS) * 1000;
    if (round->is_needed) {
        take_problems(self, &round->report);
        for (guint i = 0; i < round->brains->len; i++) {
            ts_brain_take_problems(self->workbench, round->brains->pdata[i], &self->problems);
        }
    }
    schedule(self);
    set_state(self, self->is_needed ? TS_INSPECTION_DUE : TS_INSPECTION_DONE);
}

static void clear(TsBackground *background)
{
    Round *round = (Round *)background;
    g_free(round->folder);
    ts_strings_free(&round->paths);
    ts_sound_verdicts_free(&round->sounds);
    ts_report_free(&round->report);
    g_ptr_array_unref(round->brains);
}

static bool is_brain(TsDocument *document)
{
    return TS_IS_DESIGN_DOCUMENT(document) && ts_document_type(document) == TS_FILE_TYPE_BRAIN;
}

static TsRewrite *copy_brain(TsDocument *document)
{
    return ts_rewrite_begin(g_object_ref(TS_DESIGN_DOCUMENT(document)));
}

static void free_copy(gpointer copy)
{
    g_object_unref(((TsRewrite *)copy)->document);
    ts_rewrite_abandon(copy);
}

static void start(TsInspection *self)
{
    const TsProject *project = ts_workbench_project(self->workbench);
    const GPtrArray *documents = ts_workbench_documents(self->workbench);
    Round *round = g_new(Round, 1);
    *round = (Round){{{.work = work}, finish, clear},
                     self,
                     g_strdup(project->folder),
                     .sounds = self->sounds,
                     self->files_state,
                     self->is_needed,
                     .brains = g_ptr_array_new_with_free_func(free_copy)};
    for (guint i = 0; i < documents->len; i++) {
        if (is_brain(documents->pdata[i])) {
            g_ptr_array_add(round->brains, copy_brain(documents->pdata[i]));
        }
    }
    if (project->path) {
        ts_array_push(&round->paths, ts_strdup(project->path));
    }
    for (guint i = 0; !project->path && i < documents->len; i++) {
        const TsDocument *document = documents->pdata[i];
        if (document->on_disk || ts_document_is_modified(document)) {
            ts_array_push(&round->paths, ts_strdup(document->path));
        }
    }
    self->sounds = (TsSoundVerdicts){0};
    self->is_wanted = self->is_needed = self->is_urgent = false;
    self->round = round;
    ts_background_start(&round->background, self->workbench);
}

static size_t unsaved_cells(TsDocument *document)
{
    if (!TS_IS_MAP_DOCUMENT(document) || !ts_document_is_modified(document)) {
        return 0;
    }
    const TsMap *map = ts_map_document_map(TS_MAP_DOCUMENT(document));
    size_t cells = 0;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        cells += layer->objects.count * CELLS_PER_OBJECT;
        if (layer->kind == TS_LAYER_TILES) {
            cells += map->infinite ? layer->cells.chunks.count * TS_CHUNK_SIDE * TS_CHUNK_SIDE
                                   : (size_t)layer->width * (size_t)layer->height;
        }
    }
    return cells;
}

static gboolean on_time(gpointer inspection)
{
    TsInspection *self = inspection;
    const GPtrArray *documents = ts_workbench_documents(self->workbench);
    bool is_midway = ts_workbench_is_busy(self->workbench);
    size_t cells = 0;
    for (guint i = 0; !is_midway && i < documents->len; i++) {
        is_midway = ts_document_has_open_step(documents->pdata[i]);
        cells += unsaved_cells(documents->pdata[i]);
    }
    self->timer = is_midway ? g_timeout_add(REST_MS, on_time, self) : 0;
    if (!is_midway && (cells <= MOST_CELLS || self->is_urgent)) {
        start(self);
    } else if (!is_midway && self->is_needed) {
        set_state(self, TS_INSPECTION_HELD);
    }
    return G_SOURCE_REMOVE;
}

static void schedule(TsInspection *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->workbench && self->is_wanted && !self->round) {
        gint64 wait_ms = self->is_urgent ? 0 : (self->not_before - g_get_monotonic_time()) / 1000;
        self->timer = g_timeout_add((guint)MAX(wait_ms, 0), on_time, self);
    }
}

static void on_edited(gpointer inspection)
{
    TsInspection *self = inspection;
    self->is_wanted = self->is_needed = true;
    schedule(self);
    if (self->state == TS_INSPECTION_DONE) {
        set_state(self, TS_INSPECTION_DUE);
    }
}

/* One that is opened as the last check read it need not wait for another. */
static void follow_brain(TsInspection *self, const TsChange *change)
{
    if (change->former || ts_document_is_modified(change->document)) {
        on_edited(self);
    }
    if (change->kind != TS_CHANGE_OPENED || self->is_needed) {
        return;
    }
    if (self->round) {
        g_ptr_array_add(self->round->brains, copy_brain(change->document));
    }
    if (self->state == TS_INSPECTION_DONE) {
        TsRewrite *copy = copy_brain(change->document);
        ts_brain_take_problems(self->workbench, copy, &self->problems);
        free_copy(copy);
    }
}

static void follow_workbench(TsInspection *self, const TsChange *change)
{
    bool comes_or_goes = change->kind == TS_CHANGE_OPENED || change->kind == TS_CHANGE_CLOSED;
    if (comes_or_goes && self->workbench && is_brain(change->document)) {
        follow_brain(self, change);
    }
    if (comes_or_goes && self->workbench && !ts_workbench_project(self->workbench)->path) {
        on_edited(self);
    } else if (change->kind == TS_CHANGE_FILE && self->state == TS_INSPECTION_HELD) {
        schedule(self);
    }
}

void ts_inspection_run(TsInspection *self)
{
    self->is_urgent = true;
    on_edited(self);
    set_state(self, TS_INSPECTION_DUE);
}

void ts_inspection_notice_files(TsInspection *self)
{
    self->is_wanted = true;
    schedule(self);
}

void ts_inspection_stop(TsInspection *self)
{
    self->workbench = NULL;
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->round, ts_background_cancel);
}

TsInspectionState ts_inspection_state(TsInspection *self)
{
    return self->state;
}

const TsReport *ts_inspection_problems(TsInspection *self)
{
    return &self->problems;
}

static void finalize(GObject *object)
{
    TsInspection *self = TS_INSPECTION(object);
    ts_inspection_stop(self);
    ts_report_free(&self->problems);
    ts_table_free(&self->listed, NULL);
    ts_sound_verdicts_free(&self->sounds);
    G_OBJECT_CLASS(ts_inspection_parent_class)->finalize(object);
}

static void ts_inspection_class_init(TsInspectionClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void ts_inspection_init(TsInspection *self G_GNUC_UNUSED)
{
}

TsInspection *ts_workbench_inspection(TsWorkbench *workbench)
{
    TsInspection *self = g_object_get_data(G_OBJECT(workbench), "inspection");
    if (!self) {
        self = g_object_new(ts_inspection_get_type(), NULL);
        self->workbench = workbench;
        g_object_set_data_full(G_OBJECT(workbench), "inspection", self, g_object_unref);
        ts_follow(workbench, follow_workbench, self);
        ts_follow_edits(workbench, REST_MS, on_edited, self);
        g_signal_connect_object(ts_workbench_messages(workbench), "items-changed",
                                G_CALLBACK(mark_messages), self, G_CONNECT_SWAPPED);
        /* The window is drawn first. */
        self->not_before = g_get_monotonic_time() + (gint64)REST_MS * 1000;
        on_edited(self);
    }
    return self;
}
