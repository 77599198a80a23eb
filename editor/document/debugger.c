#include "editor/document/debugger.h"

/* What is known of one brain file. Both tables are by the ids of its elements. */
typedef struct Notes {
    GHashTable *lights, *breakpoints;
} Notes;

struct _TsDebugger {
    GObject parent;
    TsWorkbench *workbench;
    GHashTable *notes; /* by path */
};

G_DEFINE_FINAL_TYPE(TsDebugger, ts_debugger, G_TYPE_OBJECT)

static void free_notes(gpointer data)
{
    Notes *notes = data;
    g_hash_table_unref(notes->lights);
    g_hash_table_unref(notes->breakpoints);
    g_free(notes);
}

static Notes *notes_on(TsDebugger *self, TsDesignDocument *document)
{
    const char *path = TS_DOCUMENT(document)->path;
    Notes *notes = g_hash_table_lookup(self->notes, path);
    if (!notes) {
        notes = g_new(Notes, 1);
        *notes =
            (Notes){g_hash_table_new_full(NULL, NULL, NULL, g_free), g_hash_table_new(NULL, NULL)};
        g_hash_table_insert(self->notes, g_strdup(path), notes);
    }
    return notes;
}

TsLight ts_debugger_light(TsDebugger *self, TsDesignDocument *document, int id)
{
    const TsLight *light =
        g_hash_table_lookup(notes_on(self, document)->lights, GINT_TO_POINTER(id));
    return light ? *light : (TsLight){.reason = ""};
}

bool ts_debugger_watches(TsDebugger *self, TsDesignDocument *document)
{
    return g_hash_table_size(notes_on(self, document)->lights) > 0;
}

bool ts_debugger_has_breakpoint(TsDebugger *self, TsDesignDocument *document, int id)
{
    return g_hash_table_contains(notes_on(self, document)->breakpoints, GINT_TO_POINTER(id));
}

void ts_debugger_set_breakpoint(TsDebugger *self, TsDesignDocument *document, int id, bool on)
{
    GHashTable *breakpoints = notes_on(self, document)->breakpoints;
    if (on) {
        g_hash_table_add(breakpoints, GINT_TO_POINTER(id));
    } else {
        g_hash_table_remove(breakpoints, GINT_TO_POINTER(id));
    }
    ts_workbench_announce(self->workbench, TS_CHANGE_LIVE);
}

static void finalize(GObject *object)
{
    g_hash_table_unref(TS_DEBUGGER(object)->notes);
    G_OBJECT_CLASS(ts_debugger_parent_class)->finalize(object);
}

static void ts_debugger_class_init(TsDebuggerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_debugger_init(TsDebugger *self)
{
    self->notes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_notes);
}

TsDebugger *ts_workbench_debugger(TsWorkbench *workbench)
{
    TsDebugger *self = g_object_get_data(G_OBJECT(workbench), "debugger");
    if (!self) {
        self = g_object_new(ts_debugger_get_type(), NULL);
        self->workbench = workbench;
        g_object_set_data_full(G_OBJECT(workbench), "debugger", self, g_object_unref);
    }
    return self;
}
