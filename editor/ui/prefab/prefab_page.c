#include "editor/ui/prefab/prefab_page.h"

#include "base/path.h"
#include "editor/ui/common/portrait.h"
#include "editor/ui/inspector/inspector.h"

enum { PORTRAIT_SIDE = 240, FORM_WIDTH = 440 };

struct _TsPrefabPage {
    TsPage parent;
    AdwBin *stage;
};

G_DEFINE_FINAL_TYPE(TsPrefabPage, ts_prefab_page, TS_TYPE_PAGE)

static void ts_prefab_page_class_init(TsPrefabPageClass *klass G_GNUC_UNUSED)
{
}

static void ts_prefab_page_init(TsPrefabPage *self)
{
    self->stage = ADW_BIN(ts_styled(adw_bin_new(), "stage"));
}

/* A prefab is named by its file. */
static void follow_document(TsPrefabPage *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_FILE) {
        g_autofree char *name = ts_path_stem(change->document->path);
        adw_bin_set_child(self->stage,
                          ts_portrait_new(ts_page_workbench(TS_PAGE(self)), name, PORTRAIT_SIDE));
    }
}

TsPage *ts_prefab_page_new(TsWorkbench *workbench, TsDocument *document)
{
    TsPrefabPage *self = ts_page_new(ts_prefab_page_get_type(), workbench, document);
    GtkWidget *form = ts_scroller_new(ts_inspector_new(workbench, document));
    adw_bin_set_child(ADW_BIN(self), ts_beside_new(GTK_WIDGET(self->stage), form));
    gtk_widget_set_size_request(form, FORM_WIDTH, -1);
    ts_follow(document, follow_document, self);
    follow_document(self, &(TsChange){TS_CHANGE_FILE, document});
    return TS_PAGE(self);
}
