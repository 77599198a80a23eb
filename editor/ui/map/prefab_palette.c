#include "editor/ui/map/prefab_palette.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/prefab_creation.h"
#include "editor/tools/templates.h"
#include "editor/ui/common/portrait.h"
#include "editor/ui/map/prefab_gestures.h"

enum { PORTRAIT_SIDE = 32 };

struct _TsPrefabPalette {
    AdwBin parent;
    TsCanvas *canvas;
    TsToolbox *toolbox;
    GtkEditable *search;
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
    ts_add_prefab_gestures(ts_named(button, name), self->canvas, prefab);
    return ts_named(
        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL), shown);
}

static bool is_offered(const TsPrefabPalette *self, const char *name)
{
    const TsArchetype *prefab = ts_workbench_prefab(self->toolbox->workbench, name);
    g_autofree char *wanted = g_utf8_casefold(gtk_editable_get_text(self->search), -1);
    g_autofree char *valid = g_utf8_make_valid(ts_path_name(name), -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return (prefab ? !prefab->hidden : ts_path_is_absolute(name)) &&
           strstr(folded, g_strstrip(wanted));
}

/* The project's own come first. */
static int by_origin(gconstpointer a, gconstpointer b, gpointer prefabs)
{
    return ts_path_is_standard(ts_table_get(prefabs, *(const char *const *)a)) -
           ts_path_is_standard(ts_table_get(prefabs, *(const char *const *)b));
}

static void list_prefabs(TsPrefabPalette *self)
{
    TsWorkbench *workbench = self->toolbox->workbench;
    g_autoptr(GPtrArray) all = ts_prefab_names(workbench);
    g_ptr_array_sort_with_data(all, by_origin, &ts_workbench_content(workbench)->project->prefabs);
    g_autoptr(GPtrArray) templates = ts_templates_on_offer(self->toolbox);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < all->len + templates->len; i++) {
        char *name = i < all->len ? all->pdata[i] : templates->pdata[i - all->len];
        if (is_offered(self, name)) {
            g_ptr_array_add(names, name);
        }
    }
    ts_string_list_update(self->names, names);
    mark_chosen(self);
}

static void take_first(TsPrefabPalette *self)
{
    list_prefabs(self);
    GtkFlowBoxChild *first = gtk_flow_box_get_child_at_index(self->tiles, 0);
    if (first) {
        g_signal_emit_by_name(gtk_flow_box_child_get_child(first), "clicked");
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    }
}

static void stop_search(TsPrefabPalette *self)
{
    gtk_editable_set_text(self->search, "");
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static GtkWidget *search_bar_new(TsPrefabPalette *self)
{
    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Find a prefab"),
                                "hexpand", TRUE, NULL);
    g_signal_connect_swapped(self->search, "search-changed", G_CALLBACK(list_prefabs), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(take_first), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(stop_search), self);
    GtkWidget *bar = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "prefab-search");
    gtk_box_append(GTK_BOX(bar), ts_named(GTK_WIDGET(self->search), _("Find a prefab")));
    gtk_box_append(GTK_BOX(bar), ts_iconic(gtk_button_new(), "list-add-symbolic", _("New Prefab"),
                                           NULL, "win.new-prefab"));
    return bar;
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
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(column), search_bar_new(self));
    gtk_box_append(GTK_BOX(column), ts_scroller_new(GTK_WIDGET(self->tiles)));
    adw_bin_set_child(ADW_BIN(self), column);
    g_signal_connect(self, "map", G_CALLBACK(list_prefabs), NULL);
}

GtkWidget *ts_prefab_palette_new(TsCanvas *canvas)
{
    TsPrefabPalette *self = g_object_new(ts_prefab_palette_get_type(), NULL);
    self->canvas = canvas;
    self->toolbox = ts_toolbox_ref(ts_canvas_toolbox(canvas));
    ts_follow(self->toolbox->workbench, follow_workbench, self);
    return GTK_WIDGET(self);
}
