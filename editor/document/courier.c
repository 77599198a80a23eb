#include "editor/document/courier.h"

#include "base/i18n.h"

/* While a button is down, writing the map may take at most this share of the time. */
enum { SHARE_OF_A_DRAG = 8, SHORTEST_REST_MS = 30 };

struct _TsCourier {
    GObject parent;
    TsWorkbench *workbench;
    GHashTable *sent;   /* the paths that the game has from here, to their revisions */
    GHashTable *edited; /* the documents that have changed within a step */
    int64_t number;     /* of the last RELOAD */
    bool is_under_way;
    guint timer;
    gint64 cost; /* of the last delivery, in microseconds */
    TsReport faults;
};

G_DEFINE_FINAL_TYPE(TsCourier, ts_courier, G_TYPE_OBJECT)

static void send(const TsCourier *self, TsLinkMessage message)
{
    ts_debugger_order(ts_workbench_debugger(self->workbench), message);
}

static bool is_unsaved(const TsDocument *document)
{
    return document && (ts_document_is_modified(document) || ts_document_has_open_step(document));
}

static bool send_document(TsCourier *self, TsDocument *document)
{
    gpointer revision = GUINT_TO_POINTER(ts_document_revision(document));
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(self->sent, document->path, NULL, &known) &&
        known == revision && !g_hash_table_contains(self->edited, document)) {
        return false;
    }
    TsBuffer text = {0};
    ts_document_write(document, document->path, &text);
    send(self, (TsLinkMessage){TS_LINK_FILE, document->path, .bytes = text.data, text.size});
    ts_buffer_free(&text);
    g_hash_table_insert(self->sent, g_strdup(document->path), revision);
    return true;
}

static gboolean take_back(gpointer path, gpointer revision G_GNUC_UNUSED, gpointer courier)
{
    const TsCourier *self = courier;
    bool is_on_disk = !is_unsaved(ts_workbench_find(self->workbench, path));
    if (is_on_disk) {
        send(self, (TsLinkMessage){TS_LINK_FORGET, path});
    }
    return is_on_disk;
}

/* True when there was anything to send. */
static bool send_changes(TsCourier *self)
{
    gint64 start = g_get_monotonic_time();
    bool any = g_hash_table_foreach_remove(self->sent, take_back, self) > 0;
    const GPtrArray *documents = ts_workbench_documents(self->workbench);
    for (guint i = 0; i < documents->len; i++) {
        any |= is_unsaved(documents->pdata[i]) && send_document(self, documents->pdata[i]);
    }
    g_hash_table_remove_all(self->edited);
    self->cost = any ? g_get_monotonic_time() - start : self->cost;
    return any;
}

static gboolean deliver(gpointer courier)
{
    TsCourier *self = courier;
    /* A job may be reading or writing a document in another thread. */
    if (ts_workbench_is_busy(self->workbench)) {
        self->timer = g_timeout_add(SHORTEST_REST_MS, deliver, self);
        return G_SOURCE_REMOVE;
    }
    self->timer = 0;
    if (!self->is_under_way && send_changes(self)) {
        self->is_under_way = true;
        ts_debugger_note_sent(ts_workbench_debugger(self->workbench));
        send(self, (TsLinkMessage){TS_LINK_RELOAD, .number = ++self->number});
    }
    return G_SOURCE_REMOVE;
}

static void deliver_soon(TsCourier *self)
{
    const TsDocument *front = ts_workbench_front(self->workbench);
    bool drags = front && ts_document_has_open_step(front);
    if (!drags) {
        g_clear_handle_id(&self->timer, g_source_remove);
    }
    if (!self->timer) {
        self->timer = g_timeout_add(
            drags ? (guint)MAX(self->cost * SHARE_OF_A_DRAG / 1000, SHORTEST_REST_MS) : 0, deliver,
            self);
    }
}

static void follow_workbench(TsCourier *self, const TsChange *change)
{
    bool is_edit = change->kind <= TS_CHANGE_ELEMENTS;
    if (is_edit && change->document) {
        g_hash_table_add(self->edited, change->document);
    }
    if (is_edit || change->kind == TS_CHANGE_HISTORY || change->kind == TS_CHANGE_FILE ||
        change->kind == TS_CHANGE_OPENED || change->kind == TS_CHANGE_CLOSED) {
        deliver_soon(self);
    }
}

static void replace_faults(TsCourier *self, const char *note)
{
    ts_messages_replace(ts_workbench_messages(self->workbench), TS_TOPIC_PLAY, &self->faults, note);
}

void ts_courier_show_faults(TsCourier *self)
{
    if (self->faults.problems.count) {
        replace_faults(self, NULL);
    }
}

void ts_courier_hear(TsCourier *self, const TsLinkMessage *message)
{
    bool has_failed = message->kind == TS_LINK_RELOADED && message->severity;
    if (message->kind == TS_LINK_FAULT) {
        ts_report_add(&self->faults, (TsSeverity)message->severity, message->path,
                      (int)message->line, "%s", message->text);
        return;
    }
    replace_faults(self,
                   has_failed ? _("The game goes on with the last version that worked.") : NULL);
    if (message->number == self->number) {
        if (!has_failed) {
            ts_debugger_note_running(ts_workbench_debugger(self->workbench));
        }
        self->is_under_way = false;
        deliver_soon(self);
    }
}

static void finalize(GObject *object)
{
    TsCourier *self = TS_COURIER(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_hash_table_unref(self->sent);
    g_hash_table_unref(self->edited);
    ts_report_free(&self->faults);
    G_OBJECT_CLASS(ts_courier_parent_class)->finalize(object);
}

static void ts_courier_class_init(TsCourierClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_courier_init(TsCourier *self)
{
    self->sent = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->edited = g_hash_table_new(NULL, NULL);
    self->is_under_way = true;
}

TsCourier *ts_courier_new(TsWorkbench *workbench)
{
    TsCourier *self = g_object_new(ts_courier_get_type(), NULL);
    self->workbench = workbench;
    ts_follow(workbench, follow_workbench, self);
    send_changes(self);
    ts_debugger_note_sent(ts_workbench_debugger(workbench));
    send(self, (TsLinkMessage){TS_LINK_START});
    return self;
}
