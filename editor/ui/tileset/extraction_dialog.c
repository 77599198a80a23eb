#include "base/i18n.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/tileset/tileset_dialogs.h"

typedef struct Question {
    GtkWidget *window;
    TsWorkbench *workbench;
    TsMapDocument *map;
    TsTilesetLink *link;
    char *path;
} Question;

static void on_answer(Question *self, const char *response)
{
    TsReport report = {0};
    bool wanted = g_str_equal(response, "extract");
    bool done = wanted && ts_edit_extract_tileset(self->map, self->link, self->path, &report);
    ts_messages_take(ts_workbench_messages(self->workbench), &report);
    if (done) {
        ts_workbench_notice_new_files(self->workbench);
        ts_open_path(self->window, self->path);
    } else if (wanted) {
        ts_explain_failure(self->window, self->workbench, _("The Tileset Was Not Saved"));
    }
    g_object_unref(self->map);
    g_free(self->path);
    g_free(self);
}

void ts_open_tileset_of(GtkWidget *widget, TsWorkbench *workbench, TsMapDocument *map,
                        TsTilesetLink *link)
{
    if (*link->source) {
        const TsDocument *owner = ts_tileset_owner(workbench, map, link);
        if (owner) {
            ts_open_path(widget, owner->path);
        }
        return;
    }
    Question *self = g_new(Question, 1);
    *self = (Question){GTK_WIDGET(gtk_widget_get_root(widget)), workbench, g_object_ref(map), link,
                       ts_path_to_extract_to(workbench, map, link->tileset)};
    g_autofree char *name = ts_file_label(self->path);
    g_autofree char *body = g_strdup_printf(
        _("This tileset is embedded in the map. To be edited it needs a file of its own, %s, "
          "which other maps can then use too."),
        name);
    AdwMessageDialog *dialog =
        ts_question_new(widget, _("Give the Tileset a File?"), body, "cancel", _("_Cancel"),
                        "extract", _("_Make File"), NULL);
    ts_question_suggest(dialog, "extract");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_answer), self);
    gtk_window_present(GTK_WINDOW(dialog));
}
