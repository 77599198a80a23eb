#include "editor/ui/tileset/tileset_page.h"

#include "base/i18n.h"
#include "editor/document/tileset_document.h"
#include "editor/ui/tileset/tileset_view.h"

struct _TsTilesetPage {
    TsPage parent;
};

G_DEFINE_FINAL_TYPE(TsTilesetPage, ts_tileset_page, TS_TYPE_PAGE)

static void ts_tileset_page_class_init(TsTilesetPageClass *klass G_GNUC_UNUSED)
{
}

static void ts_tileset_page_init(TsTilesetPage *self G_GNUC_UNUSED)
{
}

TsPage *ts_tileset_page_new(TsWorkbench *workbench, TsDocument *document)
{
    TsPage *self = ts_page_new(ts_tileset_page_get_type(), workbench, document);
    const TsTileset *tileset = ts_tileset_document_tileset(TS_TILESET_DOCUMENT(document));
    TsTilesetView *view = ts_tileset_view_new(workbench);
    ts_tileset_view_show(view, tileset);

    g_autofree char *summary =
        g_strdup_printf(_("%s · tiles of %d × %d px · read-only"), tileset->name,
                        tileset->tile_width, tileset->tile_height);
    GtkWidget *label = ts_styled(ts_label_new(summary), "dim-label");
    g_object_set(label, "hexpand", TRUE, "margin-start", 6, NULL);
    GtkWidget *toolbar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(toolbar), label);
    adw_bin_set_child(ADW_BIN(self), ts_page_frame_viewport(self, TS_VIEWPORT(view), toolbar));
    return self;
}
