/* Carries a renaming out: first on the disk, all or nothing, and then in the open documents. */
#include <glib/gstdio.h>

#include "base/hash.h"
#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/references_parts.h"
#include "editor/document/workbench_parts.h"
#include "map/references.h"

/* A file that changes or moves. */
typedef struct Change {
    const char *from;
    char *to;
    TsBuffer saved, edited; /* each empty unless it changes */
    uint64_t digest;        /* of what the disk held */
    bool was_in_step;       /* no other program had changed the file of its document */
} Change;

typedef struct Renaming {
    TsWorkbench *workbench;
    const TsFindings *findings;
    const char *new_name;
    TS_ARRAY(Change) changes;
    TsReport report;
} Renaming;

static Change *change_of(const Renaming *renaming, const char *path)
{
    for (size_t i = renaming->changes.count; i-- > 0;) {
        if (ts_equal(renaming->changes.items[i].from, path)) {
            return &renaming->changes.items[i];
        }
    }
    return NULL;
}

static void plan(Renaming *renaming, const TsSource *source)
{
    TsBuffer text = {0};
    g_autofree char *to =
        ts_findings_destination(renaming->findings, source->path, renaming->new_name);
    if (!ts_findings_rewrite(renaming->findings, source, renaming->new_name, &text) &&
        ts_equal(to, source->path)) {
        return;
    }
    if (!change_of(renaming, source->path)) {
        TsDocument *document = ts_workbench_find(renaming->workbench, source->path);
        bool in_step = document && !ts_file_has_changed(source->path, &document->mark);
        ts_array_push(&renaming->changes,
                      (Change){source->path, g_steal_pointer(&to), .was_in_step = in_step});
    }
    Change *change = change_of(renaming, source->path);
    *(source->is_on_disk ? &change->saved : &change->edited) = text;
    change->digest = source->is_on_disk ? source->digest : change->digest;
}

static bool is_as_it_was_read(Renaming *renaming, const Change *change)
{
    TsBuffer now = {0};
    const char *cause = ts_disk_read(change->from, &now);
    if (!cause && ts_hash_bytes(TS_HASH_SEED, ts_buffer_text(&now), now.size) != change->digest) {
        cause = _("another program has just changed the file");
    }
    ts_buffer_free(&now);
    return !cause || ts_fail(&renaming->report, change->from, 0, "%s", cause);
}

static bool write_files(Renaming *renaming)
{
    TS_ARRAY(TsDiskWrite) writes = {0};
    for (size_t i = 0; i < renaming->changes.count; i++) {
        const Change *change = &renaming->changes.items[i];
        if (change->saved.size) {
            ts_array_push(&writes, (TsDiskWrite){change->to, &change->saved});
        }
    }
    bool written = ts_disk_write_together(writes.items, writes.count, &renaming->report);
    ts_array_free(&writes);
    return written;
}

static char *nearest_existing(const char *path)
{
    char *folder = ts_path_folder(path);
    while (ts_disk_kind(folder) == TS_FILE_NONE && *ts_path_name(folder)) {
        g_autofree char *inner = folder;
        folder = ts_path_folder(inner);
    }
    return folder;
}

static void remove_empty_folders(const char *path, const char *up_to)
{
    g_autofree char *folder = ts_path_folder(path);
    if (!ts_equal(folder, up_to) && *ts_path_name(folder)) {
        g_rmdir(folder);
        remove_empty_folders(folder, up_to);
    }
}

static bool move_and_write(Renaming *renaming, const char *from, const char *to)
{
    g_autofree char *folder = ts_path_folder(to);
    g_autofree char *existing = nearest_existing(to);
    bool ready = ts_disk_make_folder(folder, &renaming->report);
    const char *cause = ready ? ts_disk_rename(from, to) : NULL;
    if (cause) {
        ts_report_add(&renaming->report, TS_ERROR, from, 0, _("cannot move it: %s"), cause);
    } else if (ready && write_files(renaming)) {
        return true;
    } else if (ready) {
        ts_disk_rename(to, from);
    }
    remove_empty_folders(to, existing);
    return false;
}

static bool change_disk(Renaming *renaming)
{
    const TsSymbol *symbol = &renaming->findings->symbol;
    for (size_t i = 0; i < renaming->changes.count; i++) {
        const Change *change = &renaming->changes.items[i];
        if (change->saved.size && !is_as_it_was_read(renaming, change)) {
            return false;
        }
    }
    const TsDocument *document = ts_workbench_find(renaming->workbench, symbol->path);
    bool is_only_open = document && ts_disk_kind(symbol->path) == TS_FILE_NONE;
    return symbol->kind == TS_SYMBOL_FILE && !is_only_open
               ? move_and_write(renaming, symbol->path, renaming->new_name)
               : write_files(renaming);
}

/* The elements are the same, so they keep their ids. */
static void retext(const Renaming *renaming, TsDocument *document, TsBuffer *text)
{
    TsDesignDocument *design = TS_DESIGN_DOCUMENT(document);
    const char *name = renaming->findings->symbol.name;
    g_autofree char *label = g_strdup_printf(_("Rename %s"), name ? name : "");
    ts_document_begin(document, label);
    ts_design_document_replace(design, text, g_array_ref(ts_design_document_ids(design)));
    ts_document_commit(document);
}

/* Otherwise its tree's paths are not those of its text. */
static bool is_design_in_place(TsDocument *document, const Change *change)
{
    return TS_IS_DESIGN_DOCUMENT(document) && ts_equal(change->from, change->to) &&
           ts_equal(ts_design_document_base(TS_DESIGN_DOCUMENT(document)), document->path);
}

static void update_in_place(const Renaming *renaming, TsDocument *document, Change *change)
{
    bool is_edited = ts_document_is_modified(document);
    TsBuffer *text = is_edited ? &change->edited : &change->saved;
    if (text->size) {
        retext(renaming, document, text);
    }
    ts_document_forget_history(document);
    if (change->was_in_step) {
        document->mark = ts_file_mark_with_digest(document->path);
    }
    if (is_edited) {
        ts_document_mark_unsaved(document);
    } else {
        ts_document_set_file(document, document->path, true);
    }
}

static TsDocument *read_with_edits(Renaming *renaming, TsDocument *former, const Change *change)
{
    TsWorkbench *workbench = renaming->workbench;
    TsBuffer text = {0};
    if (change->edited.size) {
        ts_buffer_append(&text, change->edited.data, change->edited.size);
    } else {
        ts_document_write(former, former->path, &text);
    }
    ts_files_overlay(workbench->files, change->to, ts_buffer_text(&text), text.size);
    TsDocument *fresh = ts_document_read(workbench->assets, change->to, &renaming->report);
    ts_files_drop_overlay(workbench->files, change->to);
    ts_buffer_free(&text);
    if (fresh) {
        fresh->on_disk = former->on_disk;
        fresh->untitled = former->untitled;
        fresh->mark = change->was_in_step ? fresh->mark : former->mark;
        ts_document_mark_unsaved(fresh);
    }
    return fresh;
}

static void replace_document(Renaming *renaming, TsDocument *former, const Change *change)
{
    TsWorkbench *workbench = renaming->workbench;
    TsDocument *fresh = ts_document_is_modified(former) ? read_with_edits(renaming, former, change)
                                                        : ts_workbench_read(workbench, change->to);
    if (fresh) {
        g_hash_table_remove(workbench->tilesets, change->from);
        ts_workbench_replace(workbench, former, fresh);
    }
}

/* A map takes over parts of its templates, and its tilesets, as it is read. */
static bool has_stale_parts(const Renaming *renaming, TsDocument *document)
{
    TsStrings paths = {0};
    if (TS_IS_MAP_DOCUMENT(document)) {
        ts_tiled_list_references(ts_document_tiled_file(document), &paths);
    }
    bool is_stale = false;
    for (size_t i = 0; i < paths.count; i++) {
        is_stale |= ts_file_type(paths.items[i]) != TS_FILE_TYPE_TILESET &&
                    change_of(renaming, paths.items[i]);
    }
    ts_strings_free(&paths);
    return is_stale;
}

static void update_document(Renaming *renaming, TsDocument *document)
{
    Change *change = change_of(renaming, document->path);
    if (change && is_design_in_place(document, change) &&
        (change->was_in_step || ts_document_is_modified(document))) {
        update_in_place(renaming, document, change);
    } else if (change) {
        replace_document(renaming, document, change);
    } else if (has_stale_parts(renaming, document)) {
        replace_document(renaming, document, &(Change){document->path, document->path});
    }
}

/* What was read of other files that once stood at the new paths must not be shown. */
static void forget_predecessors(const Renaming *renaming)
{
    TsWorkbench *workbench = renaming->workbench;
    for (guint i = 0; i < workbench->listing->len; i++) {
        const char *from = workbench->listing->pdata[i];
        g_autofree char *to = ts_findings_destination(renaming->findings, from, renaming->new_name);
        if (!ts_equal(from, to) && ts_file_type(to) == TS_FILE_TYPE_IMAGE) {
            ts_assets_reload(workbench->assets, to, NULL);
        }
    }
    for (size_t i = 0; i < renaming->changes.count; i++) {
        const Change *change = &renaming->changes.items[i];
        ts_files_drop_overlay(workbench->files, change->from);
        if (ts_file_type(change->to) == TS_FILE_TYPE_TILESET &&
            !ts_workbench_find(workbench, change->from)) {
            g_hash_table_remove(workbench->tilesets, change->from);
            ts_workbench_reread_tileset(workbench, change->to);
        }
    }
}

static void update_documents(Renaming *renaming)
{
    TsWorkbench *workbench = renaming->workbench;
    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < workbench->documents->len; i++) {
        TsDocument *document = workbench->documents->pdata[i];
        g_ptr_array_insert(open, TS_IS_TILESET_DOCUMENT(document) ? 0 : -1, g_object_ref(document));
    }
    workbench->is_half_changed = true;
    forget_predecessors(renaming);
    for (guint i = 0; i < open->len; i++) {
        update_document(renaming, open->pdata[i]);
    }
    workbench->is_half_changed = false;
    ts_workbench_refresh(workbench);
}

/* Whether all that changes is one open document, which then does. */
static bool rename_as_step(Renaming *renaming)
{
    Change *change = renaming->changes.count == 1 ? renaming->changes.items : NULL;
    TsDocument *document = change ? ts_workbench_find(renaming->workbench, change->from) : NULL;
    if (!document || renaming->findings->symbol.kind == TS_SYMBOL_FILE ||
        !is_design_in_place(document, change)) {
        return false;
    }
    TsBuffer *text = ts_document_is_modified(document) ? &change->edited : &change->saved;
    if (text == &change->saved && !change->was_in_step) {
        return false;
    }
    if (text->size) {
        retext(renaming, document, text);
    }
    return true;
}

static bool carry_out(Renaming *renaming)
{
    for (size_t i = 0; i < renaming->findings->sources.count; i++) {
        plan(renaming, renaming->findings->sources.items[i]);
    }
    if (rename_as_step(renaming)) {
        return true;
    }
    if (!change_disk(renaming)) {
        return false;
    }
    update_documents(renaming);
    return true;
}

bool ts_rename(TsWorkbench *workbench, TsSymbol symbol, const char *new_name)
{
    g_autofree char *name = g_strdup(new_name);
    if (ts_equal(name, symbol.kind == TS_SYMBOL_FILE ? symbol.path : symbol.name)) {
        return true;
    }
    g_autoptr(TsUsages) usages = ts_usages_find(workbench, symbol);
    if (!usages) {
        ts_messages_add(workbench->messages, TS_MESSAGE_NOTE, _("Renaming was cancelled."));
        return false;
    }
    g_autofree char *objection = ts_usages_objection(usages, name);
    if (objection) {
        ts_messages_add(workbench->messages, TS_MESSAGE_ERROR, objection);
        return false;
    }
    Renaming renaming = {workbench, usages->findings, name};
    bool done = carry_out(&renaming);
    ts_messages_take(workbench->messages, &renaming.report);
    for (size_t i = 0; i < renaming.changes.count; i++) {
        free(renaming.changes.items[i].to);
        ts_buffer_free(&renaming.changes.items[i].saved);
        ts_buffer_free(&renaming.changes.items[i].edited);
    }
    ts_array_free(&renaming.changes);
    return done;
}

bool ts_rename_state(TsWorkbench *workbench, const char *brain, const char *name,
                     const char *new_name)
{
    return ts_rename(workbench, (TsSymbol){TS_SYMBOL_STATE, brain, name}, new_name);
}

bool ts_rename_variable(TsWorkbench *workbench, const char *path, const char *name,
                        const char *new_name)
{
    return ts_rename(workbench, (TsSymbol){TS_SYMBOL_VARIABLE, path, name}, new_name);
}
