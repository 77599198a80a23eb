#include "editor/document/breakpoints.h"

#include "base/bytes.h"

enum { RUNNING, SENT, VERSIONS };

/* Of one file. An open document carries its own. */
typedef struct Notes {
    GHashTable *breakpoints; /* a set of ids */
    GArray *ids[VERSIONS];   /* by place */
} Notes;

struct TsBreakpointBook {
    TsWorkbench *workbench;
    GHashTable *closed; /* path to Notes */
    GHashTable *told;   /* the paths of which a game has been sent any */
};

static Notes *notes_new(GArray *ids)
{
    return g_memdup2(&(Notes){g_hash_table_new(NULL, NULL), {g_array_ref(ids), g_array_ref(ids)}},
                     sizeof(Notes));
}

static void free_notes(gpointer data)
{
    Notes *notes = data;
    g_hash_table_unref(notes->breakpoints);
    g_array_unref(notes->ids[RUNNING]);
    g_array_unref(notes->ids[SENT]);
    g_free(notes);
}

static Notes *notes_on(gpointer document)
{
    Notes *notes = g_object_get_data(document, "breakpoints");
    if (!notes) {
        notes = notes_new(ts_design_document_ids(document));
        g_object_set_data_full(document, "breakpoints", notes, free_notes);
    }
    return notes;
}

/* Of each open design document, by path. */
static GHashTable *open_notes(const TsBreakpointBook *book)
{
    GHashTable *all = g_hash_table_new(g_str_hash, g_str_equal);
    const GPtrArray *documents = ts_workbench_documents(book->workbench);
    for (guint i = 0; i < documents->len; i++) {
        if (TS_IS_DESIGN_DOCUMENT(documents->pdata[i])) {
            g_hash_table_insert(all, TS_DOCUMENT(documents->pdata[i])->path,
                                notes_on(documents->pdata[i]));
        }
    }
    return all;
}

TsBreakpointBook *ts_breakpoint_book_new(TsWorkbench *workbench)
{
    TsBreakpointBook book = {workbench,
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_notes),
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return g_memdup2(&book, sizeof book);
}

void ts_breakpoint_book_free(TsBreakpointBook *book)
{
    g_hash_table_unref(book->closed);
    g_hash_table_unref(book->told);
    g_free(book);
}

static bool is_set(const Notes *notes, const GArray *ids, guint place)
{
    return g_hash_table_contains(notes->breakpoints,
                                 GINT_TO_POINTER(g_array_index(ids, int, place)));
}

/* `ids` are those of `from`. */
static void copy_breakpoints(Notes *to, const Notes *from, const GArray *ids)
{
    for (guint place = 0; ids->len == to->ids[SENT]->len && place < ids->len; place++) {
        if (is_set(from, ids, place)) {
            g_hash_table_add(to->breakpoints,
                             GINT_TO_POINTER(g_array_index(to->ids[SENT], int, place)));
        }
    }
}

void ts_breakpoint_book_follow(TsBreakpointBook *book, const TsChange *change)
{
    if (!TS_IS_DESIGN_DOCUMENT(change->document)) {
        return;
    }
    const char *path = change->document->path;
    Notes *notes = notes_on(change->document);
    const Notes *kept = g_hash_table_lookup(book->closed, path);
    if (change->kind == TS_CHANGE_OPENED && TS_IS_DESIGN_DOCUMENT(change->former)) {
        copy_breakpoints(notes, notes_on(change->former),
                         ts_design_document_ids(TS_DESIGN_DOCUMENT(change->former)));
        g_hash_table_remove_all(notes_on(change->former)->breakpoints);
    } else if (change->kind == TS_CHANGE_OPENED && kept) {
        copy_breakpoints(notes, kept, kept->ids[SENT]);
        g_hash_table_remove(book->closed, path);
    } else if (change->kind == TS_CHANGE_CLOSED && g_hash_table_size(notes->breakpoints) &&
               !ts_document_is_modified(change->document)) {
        GArray *ids = ts_design_document_ids(TS_DESIGN_DOCUMENT(change->document));
        Notes *copy = notes_new(ids);
        copy_breakpoints(copy, notes, ids);
        g_hash_table_insert(book->closed, g_strdup(path), copy);
    }
}

bool ts_breakpoint_book_has(TsDesignDocument *document, int id)
{
    return g_hash_table_contains(notes_on(document)->breakpoints, GINT_TO_POINTER(id));
}

void ts_breakpoint_book_set(TsDesignDocument *document, int id, bool on)
{
    if (on) {
        g_hash_table_add(notes_on(document)->breakpoints, GINT_TO_POINTER(id));
    } else {
        g_hash_table_remove(notes_on(document)->breakpoints, GINT_TO_POINTER(id));
    }
}

static gboolean has_any(gpointer path G_GNUC_UNUSED, gpointer notes, gpointer data G_GNUC_UNUSED)
{
    return g_hash_table_size(((Notes *)notes)->breakpoints) > 0;
}

bool ts_breakpoint_book_is_empty(const TsBreakpointBook *book)
{
    g_autoptr(GHashTable) open = open_notes(book);
    return !g_hash_table_size(book->closed) && !g_hash_table_find(open, has_any, NULL);
}

static void clear_one(gpointer path G_GNUC_UNUSED, gpointer notes, gpointer data G_GNUC_UNUSED)
{
    g_hash_table_remove_all(((Notes *)notes)->breakpoints);
}

void ts_breakpoint_book_clear(TsBreakpointBook *book)
{
    g_autoptr(GHashTable) open = open_notes(book);
    g_hash_table_foreach(open, clear_one, NULL);
    g_hash_table_remove_all(book->closed);
}

static void advance(const TsBreakpointBook *book, int version)
{
    const GPtrArray *documents = ts_workbench_documents(book->workbench);
    for (guint i = 0; i < documents->len; i++) {
        if (TS_IS_DESIGN_DOCUMENT(documents->pdata[i])) {
            Notes *notes = notes_on(documents->pdata[i]);
            GArray *ids = g_array_ref(version == SENT ? ts_design_document_ids(documents->pdata[i])
                                                      : notes->ids[SENT]);
            g_array_unref(notes->ids[version]);
            notes->ids[version] = ids;
        }
    }
}

void ts_breakpoint_book_note_sent(const TsBreakpointBook *book)
{
    advance(book, SENT);
}

void ts_breakpoint_book_note_running(const TsBreakpointBook *book)
{
    advance(book, RUNNING);
}

int ts_running_element(TsDesignDocument *document, int64_t place)
{
    const GArray *ids = notes_on(document)->ids[RUNNING];
    return (uint64_t)place < ids->len ? g_array_index(ids, int, place) : -1;
}

static void note_told(gpointer path, gpointer notes, gpointer told)
{
    if (has_any(path, notes, NULL)) {
        g_hash_table_add(told, g_strdup(path));
    }
}

void ts_breakpoint_book_send(TsBreakpointBook *book,
                             void (*send)(gpointer data, const TsLinkMessage *message),
                             gpointer data)
{
    g_autoptr(GHashTable) open = open_notes(book);
    g_hash_table_foreach(open, note_told, book->told);
    g_hash_table_foreach(book->closed, note_told, book->told);
    g_autofree gpointer *paths = g_hash_table_get_keys_as_array(book->told, NULL);
    for (gpointer *path = paths; *path; path++) {
        const Notes *notes = g_hash_table_lookup(open, *path);
        notes = notes ? notes : g_hash_table_lookup(book->closed, *path);
        for (int version = 0; version < VERSIONS; version++) {
            TsBuffer places = {0};
            for (guint place = 0; notes && place < notes->ids[version]->len; place++) {
                if (is_set(notes, notes->ids[version], place)) {
                    ts_bytes_append(&places, 4, place);
                }
            }
            send(data, &(TsLinkMessage){TS_LINK_BREAKPOINTS, *path, .bytes = places.data,
                                        places.size, .number = version == SENT});
            ts_buffer_free(&places);
        }
    }
}
