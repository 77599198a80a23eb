#include "editor/ui/map/object_list.h"

#include "base/i18n.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/map/object_model.h"

struct _TsObjectList {
    GtkBox parent;
    TsCanvas *canvas;
    TsObjectModel *model;
    GtkEditable *search;
    GtkWidget *view;
    GHashTable *bound; /* the GtkListItems that show an object */
};

G_DEFINE_FINAL_TYPE(TsObjectList, ts_object_list, GTK_TYPE_BOX)

static TsToolbox *toolbox_of(const TsObjectList *self)
{
    return ts_canvas_toolbox(self->canvas);
}

static const char *icon_of(const TsToolbox *box, const TsObject *object)
{
    static const char *const SHAPES[] = {
        "ts-rectangle-symbolic", "ts-ellipse-symbolic",  "ts-capsule-symbolic", "ts-point-symbolic",
        "ts-polygon-symbolic",   "ts-polyline-symbolic", "ts-text-symbolic",
    };
    const TsMap *map = ts_map_document_map(box->document);
    if (ts_workbench_prefab(box->workbench, ts_object_class(map, object))) {
        return "ts-prefab-symbolic";
    }
    return ts_object_tile(map, object).tileset ? "ts-tile-object-symbolic" : SHAPES[object->shape];
}

static void set_up_row(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *note = ts_styled(ts_styled(ts_label_new(NULL), "dim-label"), "caption");
    g_object_set(note, "hexpand", TRUE, "xalign", 1.0, "max-width-chars", 1, NULL);
    gtk_box_append(GTK_BOX(line), ts_icon_new(NULL));
    gtk_box_append(GTK_BOX(line), ts_label_new(NULL));
    gtk_box_append(GTK_BOX(line), note);
    gtk_list_item_set_child(item, line);
}

static void show_row(const TsObjectList *self, GtkListItem *item)
{
    const TsObject *object = ts_object_model_object(self->model, gtk_list_item_get_position(item));
    GtkWidget *line = gtk_list_item_get_child(item);
    if (!object) {
        return;
    }
    const char *class_name =
        ts_object_class(ts_map_document_map(toolbox_of(self)->document), object);
    g_autofree char *name =
        *object->name ? g_strdup(object->name) : g_strdup_printf(_("Object %d"), object->id);
    g_autofree char *note =
        g_strconcat(class_name, *class_name ? " · " : "", object->layer->name, NULL);
    GtkWidget *icon = gtk_widget_get_first_child(line);
    gtk_image_set_from_icon_name(GTK_IMAGE(icon), icon_of(toolbox_of(self), object));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(icon)), name);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(line)), note);
    gtk_widget_set_opacity(line, object->visible && ts_layer_look(object->layer).visible ? 1 : 0.5);
    if (gtk_widget_get_parent(line)) {
        ts_named(gtk_widget_get_parent(line), name);
    }
}

static void bind_row(TsObjectList *self, GtkListItem *item)
{
    g_hash_table_add(self->bound, item);
    show_row(self, item);
}

static void unbind_row(TsObjectList *self, GtkListItem *item)
{
    g_hash_table_remove(self->bound, item);
}

static void refill(TsObjectList *self)
{
    ts_object_model_fill(self->model, gtk_editable_get_text(self->search));
    ts_object_model_follow_selection(self->model);
    GHashTableIter each;
    g_hash_table_iter_init(&each, self->bound);
    for (gpointer item = NULL; g_hash_table_iter_next(&each, &item, NULL);) {
        show_row(self, item);
    }
}

static void follow_document(TsObjectList *self, const TsChange *change)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        return;
    }
    if (change->kind == TS_CHANGE_HISTORY) {
        refill(self);
    } else if (change->kind == TS_CHANGE_SELECTION) {
        const TsObject *only = ts_map_document_selected_object(toolbox_of(self)->document);
        guint place =
            only ? ts_object_model_place(self->model, only->id) : GTK_INVALID_LIST_POSITION;
        ts_object_model_follow_selection(self->model);
        if (place != GTK_INVALID_LIST_POSITION) {
            gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", place);
        }
    }
}

static void on_picked(TsObjectList *self)
{
    TsToolbox *box = toolbox_of(self);
    const TsObject *only = ts_map_document_selected_object(box->document);
    const TsView *view = ts_viewport_view(TS_VIEWPORT(self->canvas));
    if (box->kind != TS_TOOL_POINTS) {
        ts_toolbox_choose(box, TS_TOOL_SELECT);
    }
    if (only) {
        TsBox area = ts_object_area(ts_map_document_map(box->document), only);
        ts_map_document_choose_layer(box->document, only->layer->id);
        if (!ts_box_contains(ts_view_box(view), ts_box_centre(area))) {
            ts_viewport_show(TS_VIEWPORT(self->canvas), ts_box_centre(area), view->scale);
        }
    }
}

static void finalize(GObject *object)
{
    TsObjectList *self = TS_OBJECT_LIST(object);
    g_hash_table_unref(self->bound);
    g_object_unref(self->model);
    g_object_unref(self->canvas);
    G_OBJECT_CLASS(ts_object_list_parent_class)->finalize(object);
}

static void ts_object_list_class_init(TsObjectListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_object_list_init(TsObjectList *self)
{
    self->bound = g_hash_table_new(NULL, NULL);
    GtkWidget *search = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Find objects"), NULL);
    self->search = GTK_EDITABLE(ts_named(ts_styled(search, "palette-bar"), _("Find objects")));
    g_signal_connect_swapped(search, "changed", G_CALLBACK(refill), self);
    g_signal_connect_after(self, "map", G_CALLBACK(refill), NULL);
    gtk_box_append(GTK_BOX(self), search);
}

GtkWidget *ts_object_list_new(TsCanvas *canvas)
{
    TsObjectList *self =
        g_object_new(ts_object_list_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->canvas = g_object_ref(canvas);
    self->model = ts_object_model_new(toolbox_of(self));
    GtkListItemFactory *rows = gtk_signal_list_item_factory_new();
    g_signal_connect(rows, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect_object(rows, "bind", G_CALLBACK(bind_row), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(rows, "unbind", G_CALLBACK(unbind_row), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->model, "picked", G_CALLBACK(on_picked), self, G_CONNECT_SWAPPED);
    self->view = gtk_list_view_new(GTK_SELECTION_MODEL(g_object_ref(self->model)), rows);
    ts_named(ts_styled(ts_styled(self->view, "navigation-sidebar"), "swatches"), _("Object list"));
    gtk_box_append(GTK_BOX(self), ts_scroller_new(self->view));
    ts_follow(toolbox_of(self)->document, follow_document, self);
    return GTK_WIDGET(self);
}
