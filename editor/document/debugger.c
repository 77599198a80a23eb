#include "editor/document/debugger.h"

#include "base/text.h"
#include "editor/document/breakpoints.h"

struct _TsDebugger {
    GObject parent;
    TsWorkbench *workbench;
    TsBreakpointBook *book;
    TsDebuggee debuggee; /* zeroed for none */
    TsSight sight;
    bool has_sight;
    TsBox wanted;

    /* The sight's lights for the document that was last asked about: id to TsLight. */
    TsDesignDocument *lit;
    GHashTable *lights;
};

G_DEFINE_FINAL_TYPE(TsDebugger, ts_debugger, G_TYPE_OBJECT)

static void announce(TsDebugger *self)
{
    self->lit = NULL;
    ts_workbench_announce(self->workbench, TS_CHANGE_LIVE);
}

static void add_light(TsDebugger *self, const TsSeenLight *seen)
{
    gpointer id = GINT_TO_POINTER(ts_running_element(self->lit, seen->place));
    const TsLight *other = g_hash_table_lookup(self->lights, id);
    TsLight light = {(TsLightKind)seen->kind, seen->age, seen->reason, (int)seen->recency,
                     seen->place == self->sight.halt_place &&
                         g_str_equal(seen->file, self->sight.halt_file)};
    /* A file that a brain uses twice shows the use that ran last. */
    if (light.kind && (!other || light.age < other->age)) {
        g_hash_table_insert(self->lights, id, g_memdup2(&light, sizeof light));
    }
}

static GHashTable *lights_of(TsDebugger *self, TsDesignDocument *document)
{
    const char *path = TS_DOCUMENT(document)->path;
    if (self->lit == document) {
        return self->lights;
    }
    self->lit = document;
    g_hash_table_remove_all(self->lights);
    for (size_t i = 0; i < self->sight.lights.count; i++) {
        if (g_str_equal(self->sight.lights.items[i].file, path)) {
            add_light(self, &self->sight.lights.items[i]);
        }
    }
    /* A state may have been left in the step that entered it. */
    gpointer halt = GINT_TO_POINTER(ts_running_element(document, self->sight.halt_place));
    if (ts_equal(self->sight.halt_file, path) && !g_hash_table_contains(self->lights, halt)) {
        g_hash_table_insert(self->lights, halt,
                            g_memdup2(&(TsLight){.reason = "", .halted = true}, sizeof(TsLight)));
    }
    return self->lights;
}

TsLight ts_debugger_light(TsDebugger *self, TsDesignDocument *document, int id)
{
    const TsLight *light = g_hash_table_lookup(lights_of(self, document), GINT_TO_POINTER(id));
    return light ? *light : (TsLight){.reason = ""};
}

bool ts_debugger_watches(TsDebugger *self, TsDesignDocument *document)
{
    return g_hash_table_size(lights_of(self, document)) > 0;
}

static void send_breakpoints(TsDebugger *self)
{
    if (self->debuggee.send) {
        ts_breakpoint_book_send(self->book, self->debuggee.send, self->debuggee.data);
    }
}

bool ts_debugger_has_breakpoint(TsDebugger *self G_GNUC_UNUSED, TsDesignDocument *document, int id)
{
    return ts_breakpoint_book_has(document, id);
}

void ts_debugger_set_breakpoint(TsDebugger *self, TsDesignDocument *document, int id, bool on)
{
    ts_breakpoint_book_set(document, id, on);
    send_breakpoints(self);
    announce(self);
}

void ts_debugger_clear_breakpoints(TsDebugger *self)
{
    ts_breakpoint_book_clear(self->book);
    send_breakpoints(self);
    announce(self);
}

bool ts_debugger_has_any_breakpoint(TsDebugger *self)
{
    return !ts_breakpoint_book_is_empty(self->book);
}

const TsSight *ts_debugger_sight(TsDebugger *self)
{
    return self->has_sight ? &self->sight : NULL;
}

bool ts_debugger_shows(TsDebugger *self, const TsDocument *map)
{
    return self->has_sight && g_str_equal(self->sight.map, map->path);
}

void ts_debugger_order(TsDebugger *self, TsLinkMessage message)
{
    if (self->debuggee.send) {
        self->debuggee.send(self->debuggee.data, &message);
    }
}

void ts_debugger_look_at(TsDebugger *self, TsBox box)
{
    self->wanted = box;
}

void ts_debugger_reveal(TsDebugger *self, const char *path, int64_t place)
{
    TsDocument *document = ts_workbench_open(self->workbench, path);
    if (TS_IS_DESIGN_DOCUMENT(document)) {
        TsDesignDocument *design = TS_DESIGN_DOCUMENT(document);
        ts_design_document_select(design, ts_running_element(design, place));
        ts_workbench_reveal(self->workbench, document->path, 0);
    }
}

void ts_debugger_attach(TsDebugger *self, TsDebuggee debuggee)
{
    if (self->debuggee.end) {
        self->debuggee.end(self->debuggee.data);
    }
    self->debuggee = debuggee;
}

void ts_debugger_detach(TsDebugger *self, gpointer data)
{
    if (self->debuggee.data == data) {
        self->debuggee = (TsDebuggee){0};
        self->has_sight = false;
        ts_sight_free(&self->sight);
        announce(self);
    }
}

void ts_debugger_note_sent(TsDebugger *self)
{
    ts_breakpoint_book_note_sent(self->book);
    send_breakpoints(self);
}

void ts_debugger_note_running(TsDebugger *self)
{
    ts_breakpoint_book_note_running(self->book);
    /* The lights that were seen are of the files before. */
    self->sight.lights.count = 0;
}

void ts_debugger_ask(TsDebugger *self)
{
    TsDocument *front = ts_workbench_front(self->workbench);
    bool is_brain = front && ts_document_type(front) == TS_FILE_TYPE_BRAIN;
    unsigned char box[TS_LINK_BOX_SIZE];
    ts_link_box(box, self->wanted);
    ts_debugger_order(self, (TsLinkMessage){TS_LINK_LOOK, is_brain ? front->path : NULL,
                                            .bytes = box, sizeof box});
}

void ts_debugger_see(TsDebugger *self, const void *bytes, size_t size)
{
    TsSight sight = {0};
    if (!ts_sight_read(&sight, bytes, size)) {
        ts_sight_free(&sight);
        return;
    }
    bool has_halted = sight.halts != self->sight.halts && *sight.halt_file;
    ts_sight_free(&self->sight);
    self->sight = sight;
    self->has_sight = true;
    announce(self);
    if (has_halted && !ts_workbench_is_busy(self->workbench)) {
        g_autofree char *path = g_strdup(sight.halt_file);
        ts_debugger_reveal(self, path, sight.halt_place);
        ts_workbench_announce(self->workbench, TS_CHANGE_HALTED);
    }
}

static void follow_workbench(gpointer debugger, const TsChange *change)
{
    TsDebugger *self = debugger;
    if (change->kind == TS_CHANGE_OPENED || change->kind == TS_CHANGE_CLOSED) {
        ts_breakpoint_book_follow(self->book, change);
        self->lit = NULL;
    }
    if (change->kind == TS_CHANGE_SELECTION && TS_IS_MAP_DOCUMENT(change->document) &&
        ts_debugger_shows(self, change->document)) {
        const TsObject *object = ts_map_document_selected_object(TS_MAP_DOCUMENT(change->document));
        if (object && object->id > 0) {
            ts_debugger_order(self, (TsLinkMessage){TS_LINK_WATCH, .number = object->id});
        }
    }
}

static void finalize(GObject *object)
{
    TsDebugger *self = TS_DEBUGGER(object);
    ts_breakpoint_book_free(self->book);
    ts_sight_free(&self->sight);
    g_hash_table_unref(self->lights);
    G_OBJECT_CLASS(ts_debugger_parent_class)->finalize(object);
}

static void ts_debugger_class_init(TsDebuggerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_debugger_init(TsDebugger *self)
{
    self->lights = g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

TsDebugger *ts_workbench_debugger(TsWorkbench *workbench)
{
    TsDebugger *self = g_object_get_data(G_OBJECT(workbench), "debugger");
    if (!self) {
        self = g_object_new(ts_debugger_get_type(), NULL);
        self->workbench = workbench;
        self->book = ts_breakpoint_book_new(workbench);
        ts_workbench_follow_all(workbench, follow_workbench, self);
        g_object_set_data_full(G_OBJECT(workbench), "debugger", self, g_object_unref);
    }
    return self;
}
