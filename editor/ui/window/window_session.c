/* Remembers each project's tabs as they change, so that they outlive even a crash. */
#include "editor/document/preferences.h"
#include "editor/ui/window/window_parts.h"

static char *key_for_tabs(TsWindow *self)
{
    const char *project = ts_workbench_project(self->workbench)->folder;
    g_autofree char *digest =
        g_compute_checksum_for_string(G_CHECKSUM_SHA1, project ? project : "", -1);
    return g_strconcat("tabs-", digest, NULL);
}

/* As they were before this window had the project. The one in front is named again, at the end. */
static GStrv former_tabs(TsWindow *self)
{
    g_autofree char *key = key_for_tabs(self);
    if (!g_object_get_data(G_OBJECT(self), key)) {
        g_object_set_data_full(G_OBJECT(self), key, ts_preference_list(key),
                               (GDestroyNotify)g_strfreev);
    }
    return g_object_get_data(G_OBJECT(self), key);
}

void ts_window_remember_tabs(TsWindow *self)
{
    int count = adw_tab_view_get_n_pages(self->tabs);
    if (!count && !ts_workbench_project(self->workbench)->folder) {
        return;
    }
    former_tabs(self);
    g_autofree char *key = key_for_tabs(self);
    g_autofree const char **paths = g_new0(const char *, (gsize)count + 2);
    for (int i = 0; i < count; i++) {
        GtkWidget *page = adw_tab_page_get_child(adw_tab_view_get_nth_page(self->tabs, i));
        paths[i] = ts_page_document(TS_PAGE(page))->path;
    }
    paths[count] = ts_window_document(self) ? ts_window_document(self)->path : NULL;
    ts_preference_set_list(key, paths);
}

void ts_window_open_former_tabs(TsWindow *self)
{
    for (char **path = former_tabs(self); *path; path++) {
        if (ts_workbench_find(self->workbench, *path) ||
            ts_files_kind(ts_workbench_files(self->workbench), *path) == TS_FILE_REGULAR) {
            ts_window_open_listed(self, *path);
        }
    }
}

void ts_window_arrange_as_formerly(TsWindow *self)
{
    GStrv paths = former_tabs(self);
    int place = 0;
    for (char **path = paths; *path; path++) {
        TsDocument *document = ts_workbench_find(self->workbench, *path);
        if (document && !path[1]) {
            ts_window_show(self, document);
        } else if (document && place < adw_tab_view_get_n_pages(self->tabs)) {
            adw_tab_view_reorder_page(self->tabs, ts_window_tab_of(self, document), place++);
        }
    }
}
