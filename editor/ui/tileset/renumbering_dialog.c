#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/renumbering.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/map/kept_clips.h"
#include "editor/ui/tileset/tileset_dialogs.h"

typedef struct Question {
    GtkWidget *window;
    TsWorkbench *workbench;
    TsDocument *document;
    TsTileset *tileset;
} Question;

/* A map shows a tileset file without having it open. */
static TsDocument *owner_of(Question *self)
{
    const TsTiledFile *file = self->tileset->file;
    if (file == ts_document_tiled_file(self->document)) {
        bool is_open = ts_workbench_find(self->workbench, self->document->path) == self->document;
        return is_open ? self->document : NULL;
    }
    TsDocument *owner = ts_workbench_open(self->workbench, file->path);
    if (!owner || !TS_IS_TILESET_DOCUMENT(owner)) {
        return NULL;
    }
    self->tileset = ts_tileset_document_tileset(TS_TILESET_DOCUMENT(owner));
    return owner;
}

static void follow_workbench(Question *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_RENUMBERED) {
        ts_renumber_kept_clips(self->workbench, gtk_widget_get_clipboard(self->window),
                               change->renumbering);
    }
}

static void on_answer(Question *self, const char *response)
{
    TsDocument *owner = g_str_equal(response, "later") ? NULL : owner_of(self);
    if (owner && g_str_equal(response, "keep")) {
        ts_edit_keep_numbers(owner, self->tileset);
    } else if (owner && ts_tileset_former_columns(self->tileset)) {
        g_signal_connect_swapped(self->workbench, "changed", G_CALLBACK(follow_workbench), self);
        int count = (int)ts_renumber(self->workbench, owner, self->tileset);
        g_signal_handlers_disconnect_by_data(self->workbench, self);
        g_autofree char *text = g_strdup_printf(
            ts_ngettext("Renumbered %d file", "Renumbered %d files", (unsigned long)count), count);
        if (count > 0) {
            ts_toast(self->window, text);
        } else {
            ts_explain_failure(self->window, self->workbench, _("Renumbering Failed"));
        }
    }
    g_object_unref(self->document);
    g_free(self);
}

void ts_ask_about_renumbering(GtkWidget *widget, TsWorkbench *workbench, TsDocument *document,
                              TsTileset *tileset)
{
    g_autofree char *body = g_strdup_printf(
        _("The sheet of “%s” had %d columns and now has %d, so maps show the wrong tiles. "
          "Renumbering puts them right, and saves the tileset and each map that uses it. "
          "Neither this nor their earlier edits can then be undone."),
        tileset->name, ts_tileset_former_columns(tileset), tileset->columns);
    AdwMessageDialog *dialog =
        ts_question_new(widget, _("Renumber the Tiles?"), body, "later", _("_Later"), "keep",
                        _("_Keep Numbers"), "renumber", _("_Renumber"), NULL);
    ts_question_suggest(dialog, "renumber");
    Question *self = g_new(Question, 1);
    *self = (Question){GTK_WIDGET(gtk_widget_get_root(widget)), workbench, g_object_ref(document),
                       tileset};
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_answer), self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static bool is_news(TsWorkbench *workbench, const TsTileset *tileset)
{
    if (!ts_tileset_former_columns(tileset) || ts_path_is_standard(tileset->file->path)) {
        return false;
    }
    GHashTable *asked = g_object_get_data(G_OBJECT(workbench), "renumberings");
    if (!asked) {
        asked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        g_object_set_data_full(G_OBJECT(workbench), "renumberings", asked,
                               (GDestroyNotify)g_hash_table_unref);
    }
    return g_hash_table_add(asked,
                            g_strdup_printf("%d %d %u %s %s", ts_tileset_former_columns(tileset),
                                            tileset->columns, tileset->sheet.image->revision,
                                            tileset->name, tileset->file->path));
}

void ts_offer_renumbering(GtkWidget *widget, TsWorkbench *workbench, TsDocument *document)
{
    TsTileset *found = NULL;
    if (TS_IS_TILESET_DOCUMENT(document)) {
        found = ts_tileset_document_tileset(TS_TILESET_DOCUMENT(document));
        found = is_news(workbench, found) ? found : NULL;
    } else if (TS_IS_MAP_DOCUMENT(document)) {
        const TsTilesetLinks *links = &ts_map_document_map(TS_MAP_DOCUMENT(document))->tilesets;
        for (size_t i = 0; !found && i < links->count; i++) {
            found = is_news(workbench, links->items[i]->tileset) ? links->items[i]->tileset : NULL;
        }
    }
    if (found) {
        ts_ask_about_renumbering(widget, workbench, document, found);
    }
}
