#include "editor/ui/map/object_model.h"

#include "base/number.h"

struct _TsObjectModel {
    GObject parent;
    TsToolbox *toolbox;
    GArray *ids;
};

static void list_model_init(GListModelInterface *interface);
static void selection_model_init(GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(TsObjectModel, ts_object_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static guint picked_signal;

static int32_t id_at(const GArray *ids, guint place)
{
    return place < ids->len ? g_array_index(ids, int32_t, place) : 0;
}

const TsObject *ts_object_model_object(TsObjectModel *self, guint place)
{
    return ts_map_object(ts_map_document_map(self->toolbox->document), id_at(self->ids, place));
}

guint ts_object_model_place(TsObjectModel *self, int32_t id)
{
    for (guint i = 0; i < self->ids->len; i++) {
        if (id_at(self->ids, i) == id) {
            return i;
        }
    }
    return GTK_INVALID_LIST_POSITION;
}

static bool holds(const char *text, const char *folded)
{
    g_autofree char *own = *text ? g_utf8_casefold(text, -1) : NULL;
    return own && strstr(own, folded);
}

void ts_object_model_fill(TsObjectModel *self, const char *wanted)
{
    const TsMap *map = ts_map_document_map(self->toolbox->document);
    g_autofree char *folded = g_utf8_casefold(wanted, -1);
    g_autoptr(GArray) rising = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        bool all = !*folded || holds(layer->name, folded);
        for (size_t i = 0; i < layer->objects.count; i++) {
            const TsObject *object = layer->objects.items[i];
            if (all || holds(object->name, folded) || holds(ts_object_class(map, object), folded) ||
                g_str_equal(ts_integer_text(object->id).text, folded)) {
                g_array_append_val(rising, object->id);
            }
        }
    }
    g_autoptr(GArray) old = self->ids;
    self->ids = g_array_sized_new(FALSE, FALSE, sizeof(int32_t), rising->len);
    for (guint i = rising->len; i-- > 0;) {
        g_array_append_val(self->ids, g_array_index(rising, int32_t, i));
    }
    /* Only what differs is announced, so that the list keeps its place. */
    guint least = MIN(old->len, self->ids->len);
    guint head = 0;
    guint tail = 0;
    while (head < least && id_at(old, head) == id_at(self->ids, head)) {
        head++;
    }
    while (head + tail < least &&
           id_at(old, old->len - 1 - tail) == id_at(self->ids, self->ids->len - 1 - tail)) {
        tail++;
    }
    if (head + tail < MAX(old->len, self->ids->len)) {
        g_list_model_items_changed(G_LIST_MODEL(self), head, old->len - head - tail,
                                   self->ids->len - head - tail);
    }
}

void ts_object_model_follow_selection(TsObjectModel *self)
{
    if (self->ids->len) {
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, self->ids->len);
    }
}

static GType get_item_type(GListModel *model G_GNUC_UNUSED)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return TS_OBJECT_MODEL(model)->ids->len;
}

/* A row finds its object by its place, so an item need hold nothing. */
static gpointer get_item(GListModel *model, guint place)
{
    return place < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static gboolean is_selected(GtkSelectionModel *model, guint place)
{
    const TsObjectModel *self = TS_OBJECT_MODEL(model);
    return ts_map_document_is_selected(self->toolbox->document, id_at(self->ids, place));
}

static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
    TsObjectModel *self = TS_OBJECT_MODEL(model);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (guint i = 0; i < self->ids->len; i++) {
        if (gtk_bitset_contains(mask, i) ? gtk_bitset_contains(selected, i)
                                         : is_selected(model, i)) {
            g_array_append_val(ids, g_array_index(self->ids, int32_t, i));
        }
    }
    ts_toolbox_cancel(self->toolbox);
    ts_map_document_select(self->toolbox->document, (int32_t *)ids->data, ids->len);
    g_signal_emit(self, picked_signal, 0);
    return TRUE;
}

static void selection_model_init(GtkSelectionModelInterface *interface)
{
    interface->is_selected = is_selected;
    interface->set_selection = set_selection;
}

static void finalize(GObject *object)
{
    g_array_unref(TS_OBJECT_MODEL(object)->ids);
    ts_toolbox_unref(TS_OBJECT_MODEL(object)->toolbox);
    G_OBJECT_CLASS(ts_object_model_parent_class)->finalize(object);
}

static void ts_object_model_class_init(TsObjectModelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    picked_signal = g_signal_new("picked", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void ts_object_model_init(TsObjectModel *self)
{
    self->ids = g_array_new(FALSE, FALSE, sizeof(int32_t));
}

TsObjectModel *ts_object_model_new(TsToolbox *toolbox)
{
    TsObjectModel *self = g_object_new(ts_object_model_get_type(), NULL);
    self->toolbox = ts_toolbox_ref(toolbox);
    return self;
}
