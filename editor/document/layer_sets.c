#include "editor/document/layer_sets.h"

#include "base/i18n.h"

GPtrArray *ts_layer_set(TsMapDocument *document, GHashTable *ids, const TsLayer *layer)
{
    GPtrArray *layers = g_ptr_array_new();
    bool is_among = g_hash_table_contains(ids, GINT_TO_POINTER(layer->id));
    const TsLayer *root = &ts_map_document_map(document)->root;
    for (TsLayer *other = NULL; (other = ts_layer_next(root, other));) {
        if (is_among ? g_hash_table_contains(ids, GINT_TO_POINTER(other->id)) : other == layer) {
            g_ptr_array_add(layers, other);
        }
    }
    return layers;
}

bool ts_layers_hold(const GPtrArray *layers, const TsLayer *layer)
{
    bool held = false;
    for (guint i = 0; i < layers->len; i++) {
        held |= ts_layer_is_within(layer, layers->pdata[i]);
    }
    return held;
}

static GPtrArray *outermost(const GPtrArray *layers)
{
    GPtrArray *outer = g_ptr_array_new();
    for (guint i = 0; i < layers->len; i++) {
        if (!ts_layers_hold(layers, ((const TsLayer *)layers->pdata[i])->parent)) {
            g_ptr_array_add(outer, layers->pdata[i]);
        }
    }
    return outer;
}

static void begin(TsMapDocument *document, const GPtrArray *layers, const char *one,
                  const char *several)
{
    ts_document_begin(TS_DOCUMENT(document), layers->len == 1 ? one : several);
}

void ts_edit_flag_layers(TsMapDocument *document, const GPtrArray *layers, bool is_lock, bool on)
{
    static const char *const LABELS[2][2][2] = {
        {{N_("Show Layer"), N_("Show Layers")}, {N_("Hide Layer"), N_("Hide Layers")}},
        {{N_("Unlock Layer"), N_("Unlock Layers")}, {N_("Lock Layer"), N_("Lock Layers")}},
    };
    begin(document, layers, _(LABELS[is_lock][on][0]), _(LABELS[is_lock][on][1]));
    for (guint i = 0; i < layers->len; i++) {
        TsLayerValues values = ts_layer_values(layers->pdata[i]);
        values.locked = is_lock ? on : values.locked;
        values.visible = is_lock ? values.visible : !on;
        ts_edit_layer(document, layers->pdata[i], values);
    }
    ts_document_commit(TS_DOCUMENT(document));
}

/* From the top, each just under the one before, so that those in place already do not stir. */
void ts_edit_move_layers(TsMapDocument *document, const GPtrArray *layers, const TsLayer *group,
                         size_t index)
{
    if (ts_layers_hold(layers, group)) {
        return;
    }
    g_autoptr(GPtrArray) outer = outermost(layers);
    while (index < group->layers.count && ts_layers_hold(outer, group->layers.items[index])) {
        index++;
    }
    begin(document, outer, _("Move Layer"), _("Move Layers"));
    for (guint i = outer->len; i-- > 0;) {
        ts_edit_move_layer(document, outer->pdata[i], group, index);
        index = ts_list_find(&group->layers, outer->pdata[i]);
    }
    ts_document_commit(TS_DOCUMENT(document));
}

bool ts_layers_can_shift(const GPtrArray *layers, bool up)
{
    bool can = true;
    for (guint i = 0; i < layers->len; i++) {
        can &= ts_layer_can_shift(layers->pdata[i], up);
    }
    return can;
}

/* The foremost goes first, and makes room for the next. */
void ts_edit_shift_layers(TsMapDocument *document, const GPtrArray *layers, bool up)
{
    if (!ts_layers_can_shift(layers, up)) {
        return;
    }
    g_autoptr(GPtrArray) outer = outermost(layers);
    begin(document, outer, _("Move Layer"), _("Move Layers"));
    for (guint i = 0; i < outer->len; i++) {
        ts_edit_shift_layer(document, outer->pdata[up ? outer->len - 1 - i : i], up);
    }
    ts_document_commit(TS_DOCUMENT(document));
}

void ts_edit_group_layers(TsMapDocument *document, const GPtrArray *layers)
{
    g_autoptr(GPtrArray) outer = outermost(layers);
    begin(document, outer, _("Group Layer"), _("Group Layers"));
    ts_edit_move_layers(document, outer,
                        ts_edit_group_layer(document, outer->pdata[outer->len - 1]), 0);
    ts_document_commit(TS_DOCUMENT(document));
}

TsLayer *ts_edit_duplicate_layers(TsMapDocument *document, const GPtrArray *layers)
{
    g_autoptr(GPtrArray) outer = outermost(layers);
    TsLayer *copy = NULL;
    begin(document, outer, _("Duplicate Layer"), _("Duplicate Layers"));
    for (guint i = 0; i < outer->len; i++) {
        copy = ts_edit_duplicate_layer(document, outer->pdata[i]);
    }
    ts_document_commit(TS_DOCUMENT(document));
    return copy;
}

void ts_edit_remove_layers(TsMapDocument *document, const GPtrArray *layers)
{
    g_autoptr(GPtrArray) outer = outermost(layers);
    begin(document, outer, _("Delete Layer"), _("Delete Layers"));
    for (guint i = 0; i < outer->len; i++) {
        ts_edit_remove_layer(document, outer->pdata[i]);
    }
    ts_document_commit(TS_DOCUMENT(document));
}
