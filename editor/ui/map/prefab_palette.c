#include "editor/ui/map/prefab_palette.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/tools/templates.h"
#include "editor/ui/common/portrait.h"

enum { PORTRAIT_SIDE = 32 };

struct _TsPrefabPalette {
    AdwBin parent;
    TsToolbox *toolbox;
    GtkStringList *names; /* of prefabs, then the full paths of templates */
    GtkFlowBox *tiles;
};

G_DEFINE_FINAL_TYPE(TsPrefabPalette, ts_prefab_palette, ADW_TYPE_BIN)

static void mark_chosen(TsPrefabPalette *self)
{
    GtkFlowBoxChild *tile = NULL;
    for (guint i = 0; (tile = gtk_flow_box_get_child_at_index(self->tiles, (int)i)); i++) {
        const char *name = gtk_string_list_get_string(self->names, i);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(gtk_flow_box_child_get_child(tile)),
                                     self->toolbox->kind == TS_TOOL_PLACE &&
                                         (ts_equal(self->toolbox->prefab, name) ||
                                          ts_equal(self->toolbox->template_path, name)));
    }
}

static void on_clicked(TsPrefabPalette *self, GtkWidget *button)
{
    int index = gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(gtk_widget_get_parent(button)));
    g_autofree char *name = g_strdup(gtk_string_list_get_string(self->names, (guint)index));
    if (ts_path_is_absolute(name)) {
        ts_toolbox_choose_template(self->toolbox, name);
    } else {
        ts_toolbox_choose_prefab(self->toolbox, name);
    }
}

static GtkWidget *template_portrait_new(const TsPrefabPalette *self, const char *path)
{
    TsWorkbench *workbench = self->toolbox->workbench;
    TsObject model;
    ts_template_instance(self->toolbox, path, &model);
    const TsMap *map = ts_map_document_map(self->toolbox->document);
    TsTileRef tile = ts_object_tile(map, &model);
    if (ts_workbench_prefab(workbench, ts_object_class(map, &model))) {
        return ts_portrait_new(workbench, ts_object_class(map, &model), PORTRAIT_SIDE);
    }
    if (tile.tileset) {
        return ts_tile_portrait_new(workbench, tile.tileset, tile.id, PORTRAIT_SIDE);
    }
    GtkWidget *icon = ts_icon_new("ts-template-symbolic");
    g_object_set(icon, "pixel-size", 24, "height-request", PORTRAIT_SIDE, NULL);
    return icon;
}

static GtkWidget *tile_new(gpointer item, gpointer data)
{
    TsPrefabPalette *self = data;
    const char *prefab = gtk_string_object_get_string(item);
    g_autofree char *shown = g_utf8_make_valid(ts_path_name(prefab), -1);
    g_autofree char *name = g_strdup_printf(_("Place %s"), shown);
    GtkWidget *label = ts_styled(ts_label_new(shown), "caption");
    g_object_set(label, "xalign", 0.5, "max-width-chars", 1, NULL);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(column),
                   ts_path_is_absolute(prefab)
                       ? template_portrait_new(self, prefab)
                       : ts_portrait_new(self->toolbox->workbench, prefab, PORTRAIT_SIDE));
    gtk_box_append(GTK_BOX(column), label);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", column, "has-frame", FALSE,
                                     "tooltip-text", name, NULL);
    g_signal_connect_swapped(ts_named(button, name), "clicked", G_CALLBACK(on_clicked), self);
    return ts_named(
        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL), shown);
}

static int by_text(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void list_prefabs(TsPrefabPalette *self)
{
    const TsTable *prefabs = &ts_workbench_project(self->toolbox->workbench)->prefabs;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (size_t i = 0; i < prefabs->entries.count; i++) {
        char *name = prefabs->entries.items[i].key;
        const TsArchetype *prefab = ts_workbench_prefab(self->toolbox->workbench, name);
        if (prefab && !prefab->hidden) {
            g_ptr_array_add(names, name);
        }
    }
    g_ptr_array_sort(names, by_text);
    g_autoptr(GPtrArray) templates = ts_templates_on_offer(self->toolbox);
    g_ptr_array_extend(names, templates, NULL, NULL);
    ts_string_list_update(self->names, names);
    mark_chosen(self);
}

static void follow_workbench(TsPrefabPalette *self, const TsChange *change)
{
    bool is_own = change->document == TS_DOCUMENT(self->toolbox->document);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        return;
    }
    if (change->kind == TS_CHANGE_PROJECT ||
        (is_own && change->kind == TS_CHANGE_TOOL && self->toolbox->template_path)) {
        list_prefabs(self);
    } else if (is_own && change->kind == TS_CHANGE_TOOL) {
        mark_chosen(self);
    }
}

static void finalize(GObject *object)
{
    g_object_unref(TS_PREFAB_PALETTE(object)->names);
    ts_toolbox_unref(TS_PREFAB_PALETTE(object)->toolbox);
    G_OBJECT_CLASS(ts_prefab_palette_parent_class)->finalize(object);
}

static void ts_prefab_palette_class_init(TsPrefabPaletteClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_prefab_palette_init(TsPrefabPalette *self)
{
    self->names = gtk_string_list_new(NULL);
    self->tiles = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                               "homogeneous", TRUE, "min-children-per-line", 4,
                               "max-children-per-line", 4, "valign", GTK_ALIGN_START, NULL);
    ts_named(ts_styled(GTK_WIDGET(self->tiles), "prefabs"), _("Prefabs"));
    gtk_flow_box_bind_model(self->tiles, G_LIST_MODEL(self->names), tile_new, self, NULL);
    adw_bin_set_child(ADW_BIN(self), ts_scroller_new(GTK_WIDGET(self->tiles)));
    g_signal_connect(self, "map", G_CALLBACK(list_prefabs), NULL);
}

GtkWidget *ts_prefab_palette_new(TsToolbox *toolbox)
{
    TsPrefabPalette *self = g_object_new(ts_prefab_palette_get_type(), NULL);
    self->toolbox = ts_toolbox_ref(toolbox);
    ts_follow(toolbox->workbench, follow_workbench, self);
    return GTK_WIDGET(self);
}
