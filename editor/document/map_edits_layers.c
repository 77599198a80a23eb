#include "base/i18n.h"
#include "base/text.h"
#include "editor/document/layer_edits.h"
#include "editor/document/map_command.h"

/* Stands for the map's root where a group's id is wanted. */
enum { TOP = INT32_MIN };

typedef struct Values {
    TsEditCommand command;
    int32_t layer;
    TsLayerValues values;
} Values;

/* Where a layer is: in a group, or else detached. */
typedef struct Place {
    TsEditCommand command;
    int32_t layer, group;
    size_t index;
    bool attached;
    TsLayer *detached; /* the layer, while the map does not have it */
} Place;

TsLayerValues ts_layer_values(const TsLayer *layer)
{
    return (TsLayerValues){layer->name, layer->visible, layer->locked};
}

static void swap_values(TsEditCommand *command, TsDocument *document)
{
    Values *values = (Values *)command;
    TsLayer *layer = ts_map_layer(ts_map_of(document), values->layer);
    TsLayerValues old = ts_layer_values(layer);
    layer->name = values->values.name;
    layer->visible = values->values.visible;
    layer->locked = values->values.locked;
    values->values = old;
    ts_document_announce(document, TS_CHANGE_LAYERS);
}

static const char *label_for(const TsLayer *layer, TsLayerValues values)
{
    if (values.visible != layer->visible) {
        return values.visible ? _("Show Layer") : _("Hide Layer");
    }
    if (values.locked != layer->locked) {
        return values.locked ? _("Lock Layer") : _("Unlock Layer");
    }
    return _("Rename Layer");
}

void ts_edit_layer(TsMapDocument *document, const TsLayer *layer, TsLayerValues values)
{
    if (!ts_equal(values.name, layer->name) || values.visible != layer->visible ||
        values.locked != layer->locked) {
        values.name = ts_tiled_text(ts_map_document_map(document)->file, values.name);
        Values change = {{swap_values}, layer->id, values};
        ts_map_command_run(document, label_for(layer, values), &change.command, sizeof change);
    }
}

static int32_t group_id(const TsLayer *group)
{
    return group->parent ? group->id : TOP;
}

static void swap_place(TsEditCommand *command, TsDocument *document)
{
    Place *place = (Place *)command;
    TsMap *map = ts_map_of(document);
    TsLayer *layer = place->detached ? place->detached : ts_map_layer(map, place->layer);
    Place old = {*command, place->layer, .attached = !place->detached};
    if (old.attached) {
        old.group = group_id(layer->parent);
        old.index = ts_layer_detach(layer);
    }
    if (place->attached) {
        TsLayer *group = place->group == TOP ? &map->root : ts_map_layer(map, place->group);
        ts_layer_insert(map, group, place->index, layer);
    } else {
        old.detached = layer;
    }
    *place = old;
    ts_document_announce(document, TS_CHANGE_LAYERS);
}

static size_t index_of(const TsLayer *layer)
{
    return ts_list_find(&layer->parent->layers, layer);
}

static bool has_layer_named(const TsMap *map, const char *name)
{
    const TsLayer *layer = NULL;
    while ((layer = ts_layer_next(&map->root, layer)) && !ts_equal(layer->name, name)) {
    }
    return layer != NULL;
}

char *ts_free_layer_name(const TsMap *map, const char *name)
{
    char *unique = g_strdup(name);
    for (int number = 2; has_layer_named(map, unique); number++) {
        g_free(unique);
        unique = g_strdup_printf("%s %d", name, number);
    }
    return unique;
}

void ts_edit_attach_layer(TsMapDocument *document, TsLayer *layer, const TsLayer *below)
{
    size_t top = ts_map_document_map(document)->root.layers.count;
    Place place = {{swap_place}, layer->id, TOP, top, true, layer};
    if (below) {
        place.group = group_id(below->parent);
        place.index = index_of(below) + 1;
    }
    ts_map_command_run(document, NULL, &place.command, sizeof place);
}

TsLayer *ts_edit_add_layer(TsMapDocument *document, const TsLayer *below, TsLayerKind kind,
                           const char *name)
{
    TsMap *map = ts_map_document_map(document);
    g_autofree char *unique = ts_free_layer_name(map, name);
    ts_document_begin(TS_DOCUMENT(document), _("Add Layer"));
    ts_map_command_keep_ids(document);
    TsLayer *layer = ts_layer_new(map, kind, unique);
    ts_edit_attach_layer(document, layer, below);
    ts_document_commit(TS_DOCUMENT(document));
    return layer;
}

bool ts_layer_is_within(const TsLayer *layer, const TsLayer *group)
{
    while (layer && layer != group) {
        layer = layer->parent;
    }
    return layer != NULL;
}

void ts_edit_move_layer(TsMapDocument *document, const TsLayer *layer, const TsLayer *group,
                        size_t index)
{
    bool stays_in_group = group == layer->parent;
    index -= stays_in_group && index > index_of(layer);
    if (!ts_layer_is_within(group, layer) && !(stays_in_group && index == index_of(layer))) {
        Place place = {{swap_place}, layer->id, group_id(group), index, true};
        ts_map_command_run(document, _("Move Layer"), &place.command, sizeof place);
    }
}

void ts_edit_remove_layer(TsMapDocument *document, const TsLayer *layer)
{
    Place place = {{swap_place}, layer->id};
    ts_map_command_run(document, _("Delete Layer"), &place.command, sizeof place);
}

static const TsLayer *neighbour_of(const TsLayer *layer, bool up)
{
    const TsLayers *siblings = &layer->parent->layers;
    size_t index = up ? index_of(layer) + 1 : index_of(layer) - 1;
    return index < siblings->count ? siblings->items[index] : NULL;
}

bool ts_layer_can_shift(const TsLayer *layer, bool up)
{
    return neighbour_of(layer, up) || layer->parent->parent;
}

void ts_edit_shift_layer(TsMapDocument *document, const TsLayer *layer, bool up)
{
    if (!ts_layer_can_shift(layer, up)) {
        return;
    }
    const TsLayer *neighbour = neighbour_of(layer, up);
    Place place = {{swap_place}, layer->id, .attached = true};
    if (!neighbour) {
        place.group = group_id(layer->parent->parent);
        place.index = index_of(layer->parent) + up;
    } else if (neighbour->kind == TS_LAYER_GROUP) {
        place.group = neighbour->id;
        place.index = up ? 0 : neighbour->layers.count;
    } else {
        place.group = group_id(layer->parent);
        place.index = index_of(neighbour);
    }
    ts_map_command_run(document, _("Move Layer"), &place.command, sizeof place);
}
