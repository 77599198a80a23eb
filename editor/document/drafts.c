/* A draft is the line `tilestage-draft 1`, a line of numbers, the document's path and its
 * project's, each ended by a zero byte, and then the document as it would be saved. */
#include "editor/document/drafts.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "base/path.h"

#define HEADING "tilestage-draft 1\n"

enum { ON_DISK, UNTITLED, STATE, SIZE, DIGEST, TIME, NUMBER_COUNT };

/* The folder of a window that is gone, locked for as long as any of its drafts is on offer. */
typedef struct Claim {
    char *folder;
    int lock;
} Claim;

typedef struct ClaimedDraft {
    TsDraft draft;
    Claim *claim;
} ClaimedDraft;

static char *home_of_drafts(void)
{
    return g_build_filename(g_get_user_state_dir(), "tilestage", "drafts", NULL);
}

static int lock_folder(const char *folder)
{
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return -1;
    }
    return lock;
}

char *ts_draft_folder_new(int *lock)
{
    g_autofree char *home = home_of_drafts();
    g_autofree char *folder = g_build_filename(home, "XXXXXX", NULL);
    g_mkdir_with_parents(home, 0700);
    *lock = g_mkdtemp(folder) ? lock_folder(folder) : -1;
    return *lock < 0 ? NULL : g_steal_pointer(&folder);
}

/* What is not a draft was left by a write that was cut short. */
void ts_draft_folder_release(const char *folder, int lock)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *file = g_build_filename(folder, name, NULL);
        if (!g_str_has_suffix(name, ".draft")) {
            g_unlink(file);
        }
    }
    g_rmdir(folder);
    close(lock);
}

bool ts_draft_write(const char *file, TsDocument *document, const char *project)
{
    const uint64_t numbers[NUMBER_COUNT] = {
        document->on_disk,     document->untitled,
        document->mark.state,  (uint64_t)document->mark.size,
        document->mark.digest, (uint64_t)time(NULL),
    };
    TsBuffer content = {0};
    ts_buffer_puts(&content, HEADING);
    for (int i = 0; i < NUMBER_COUNT; i++) {
        ts_buffer_printf(&content, "%" G_GUINT64_FORMAT "%c", numbers[i],
                         i + 1 < NUMBER_COUNT ? ' ' : '\n');
    }
    ts_buffer_append(&content, document->path, strlen(document->path) + 1);
    ts_buffer_append(&content, project ? project : "", project ? strlen(project) + 1 : 1);
    TsBuffer text = {0};
    ts_document_write(document, document->path, &text);
    ts_buffer_append(&content, text.data, text.size);
    bool written = !text.failed && ts_disk_write_buffer(file, &content, NULL);
    ts_buffer_free(&text);
    ts_buffer_free(&content);
    return written;
}

/* Returns where the document starts, or NULL. The texts of `draft` point into `content`. */
static const char *parse(const TsBuffer *content, TsDraft *draft)
{
    if (!g_str_has_prefix(ts_buffer_text(content), HEADING)) {
        return NULL;
    }
    const char *end = content->data + content->size;
    char *at = content->data + strlen(HEADING);
    uint64_t numbers[NUMBER_COUNT];
    for (int i = 0; i < NUMBER_COUNT; i++) {
        numbers[i] = g_ascii_strtoull(at, &at, 10);
    }
    if (*at++ != '\n' || at + strlen(at) == end) {
        return NULL;
    }
    char *project = at + strlen(at) + 1;
    *draft = (TsDraft){NULL,
                       at,
                       *project ? project : NULL,
                       numbers[ON_DISK],
                       numbers[UNTITLED],
                       {numbers[STATE], (int64_t)numbers[SIZE], numbers[DIGEST]},
                       (gint64)numbers[TIME]};
    return project + strlen(project) < end && *at ? project + strlen(project) + 1 : NULL;
}

static void clear_claim(gpointer data)
{
    Claim *claim = data;
    ts_draft_folder_release(claim->folder, claim->lock);
    g_free(claim->folder);
}

static void free_draft(gpointer data)
{
    ClaimedDraft *claimed = data;
    g_free(claimed->draft.file);
    g_free(claimed->draft.path);
    g_free(claimed->draft.project);
    g_rc_box_release_full(claimed->claim, clear_claim);
    g_free(claimed);
}

static void add_drafts(GPtrArray *drafts, Claim *claim)
{
    g_autoptr(GDir) files = g_dir_open(claim->folder, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *file = g_build_filename(claim->folder, name, NULL);
        TsBuffer content = {0};
        ClaimedDraft found = {0};
        if (g_str_has_suffix(name, ".draft") && !ts_disk_read(file, &content) &&
            parse(&content, &found.draft)) {
            found.draft.file = g_steal_pointer(&file);
            found.draft.path = g_strdup(found.draft.path);
            found.draft.project = g_strdup(found.draft.project);
            found.claim = g_rc_box_acquire(claim);
            g_ptr_array_add(drafts, g_memdup2(&found, sizeof found));
        }
        ts_buffer_free(&content);
    }
}

static int by_path_then_time(gconstpointer left, gconstpointer right)
{
    const TsDraft *a = *(const TsDraft *const *)left;
    const TsDraft *b = *(const TsDraft *const *)right;
    int order = strcmp(a->path, b->path);
    return order ? order : (a->time < b->time) - (a->time > b->time);
}

GPtrArray *ts_drafts_left_behind(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func(free_draft);
    g_autofree char *home = home_of_drafts();
    g_autoptr(GDir) folders = g_dir_open(home, 0, NULL);
    for (const char *name; folders && (name = g_dir_read_name(folders));) {
        g_autofree char *folder = g_build_filename(home, name, NULL);
        int lock = lock_folder(folder);
        if (lock >= 0) {
            Claim *claim = g_rc_box_new(Claim);
            *claim = (Claim){g_steal_pointer(&folder), lock};
            add_drafts(drafts, claim);
            g_rc_box_release_full(claim, clear_claim);
        }
    }
    g_ptr_array_sort(drafts, by_path_then_time);
    return drafts;
}

TsDocument *ts_draft_restore(const TsDraft *draft, TsWorkbench *workbench)
{
    TsFiles *files = ts_workbench_files(workbench);
    TsReport report = {0};
    TsBuffer content = {0};
    TsDocument *document = NULL;
    const char *start = ts_files_read(files, draft->file, &content, &report)
                            ? parse(&content, &(TsDraft){0})
                            : NULL;
    if (start) {
        ts_files_overlay(files, draft->path, start, (size_t)(content.data + content.size - start));
        document = ts_document_read(ts_workbench_assets(workbench), draft->path, &report);
        ts_files_drop_overlay(files, draft->path);
    }
    ts_buffer_free(&content);
    ts_messages_take(ts_workbench_messages(workbench), &report);
    if (!document) {
        return NULL;
    }
    document->on_disk = draft->on_disk;
    document->untitled = draft->untitled;
    document->mark = draft->mark;
    TsDocument *former = ts_workbench_find(workbench, draft->path);
    if (former) {
        ts_workbench_replace(workbench, former, document);
    } else {
        ts_workbench_add(workbench, document);
    }
    ts_document_mark_unsaved(document);
    return document;
}

void ts_draft_delete(const TsDraft *draft)
{
    g_unlink(draft->file);
}
