#include "base/i18n.h"
#include "base/text.h"
#include "editor/document/map_command.h"

typedef struct Values {
    TsEditCommand command;
    int32_t object;
    TsObjectValues values;
} Values;

typedef struct Presence {
    TsEditCommand command;
    int32_t object, layer;
    size_t index;
    TsObject *detached; /* NULL while it is in the map */
} Presence;

typedef struct Property {
    TsEditCommand command;
    int32_t object;
    size_t index;
    bool takes_out;       /* the property that stands at `index` */
    TsProperty *detached; /* goes there, unless NULL */
} Property;

TsObjectValues ts_object_values(const TsObject *object)
{
    return (TsObjectValues){object->name, object->class_name, object->position, object->size,
                            object->rotation};
}

static void assign(TsObject *object, TsObjectValues values)
{
    object->name = values.name;
    object->class_name = values.class_name;
    object->position = values.position;
    object->size = values.size;
    object->rotation = values.rotation;
}

static void announce(TsDocument *document, const TsObject *object)
{
    ts_document_announce_area(document, TS_CHANGE_OBJECTS,
                              ts_object_area(ts_map_of(document), object));
}

static void swap_values(TsEditCommand *command, TsDocument *document)
{
    Values *values = (Values *)command;
    TsObject *object = ts_map_object(ts_map_of(document), values->object);
    TsObjectValues old = ts_object_values(object);
    TsBox left = ts_object_area(ts_map_of(document), object);
    assign(object, values->values);
    values->values = old;
    ts_document_announce_area(document, TS_CHANGE_OBJECTS, left);
    announce(document, object);
}

static const char *keep_text(TsMap *map, const char *old, const char *text)
{
    return ts_equal(old, text) ? old : ts_tiled_text(map->file, text);
}

void ts_edit_object(TsMapDocument *document, const TsObject *object, TsObjectValues values)
{
    TsMap *map = ts_map_document_map(document);
    values.name = keep_text(map, object->name, values.name);
    values.class_name = keep_text(map, object->class_name, values.class_name);
    if (values.name != object->name || values.class_name != object->class_name ||
        !ts_vec_is_zero(ts_vec_sub(values.position, object->position)) ||
        !ts_vec_is_zero(ts_vec_sub(values.size, object->size)) ||
        values.rotation != object->rotation) {
        Values change = {{swap_values}, object->id, values};
        ts_map_command_run(document, _("Change Object"), &change.command, sizeof change);
    }
}

static void swap_presence(TsEditCommand *command, TsDocument *document)
{
    Presence *presence = (Presence *)command;
    TsMap *map = ts_map_of(document);
    TsObject *object = g_steal_pointer(&presence->detached);
    if (object) {
        ts_object_insert(map, ts_map_layer(map, presence->layer), presence->index, object);
        announce(document, object);
        return;
    }
    presence->detached = ts_map_object(map, presence->object);
    TsBox left = ts_object_area(map, presence->detached);
    presence->index = ts_object_detach(presence->detached);
    ts_document_announce_area(document, TS_CHANGE_OBJECTS, left);
}

TsObject *ts_edit_add_object(TsMapDocument *document, const TsLayer *layer, TsObjectValues values)
{
    TsMap *map = ts_map_document_map(document);
    ts_document_begin(TS_DOCUMENT(document), _("Add Object"));
    ts_map_command_keep_ids(document);
    TsObject *object = ts_object_new(map);
    values.name = ts_tiled_text(map->file, values.name);
    values.class_name = ts_tiled_text(map->file, values.class_name);
    assign(object, values);
    Presence presence = {{swap_presence}, object->id, layer->id, layer->objects.count, object};
    ts_map_command_run(document, NULL, &presence.command, sizeof presence);
    ts_document_commit(TS_DOCUMENT(document));
    return object;
}

void ts_edit_remove_object(TsMapDocument *document, const TsObject *object)
{
    Presence presence = {{swap_presence}, object->id, object->layer->id};
    ts_map_command_run(document, _("Delete"), &presence.command, sizeof presence);
}

static void swap_property(TsEditCommand *command, TsDocument *document)
{
    Property *property = (Property *)command;
    TsMap *map = ts_map_of(document);
    TsObject *object = ts_map_object(map, property->object);
    TsProperty *old = NULL;
    if (property->takes_out) {
        old = object->properties.items[property->index];
        ts_array_remove(&object->properties, property->index);
    }
    if (property->detached) {
        ts_list_insert(map->file, &object->properties, property->index, property->detached);
    }
    property->takes_out = property->detached != NULL;
    property->detached = old;
    announce(document, object);
}

void ts_edit_property(TsMapDocument *document, const TsObject *object, const char *name,
                      TsPropertyType type, const char *value)
{
    const TsProperty *old = ts_properties_find(&object->properties, name);
    if (ts_equal(old ? old->value : NULL, value)) {
        return;
    }
    Property property = {{swap_property}, object->id, .takes_out = old != NULL};
    property.index = old ? ts_list_find(&object->properties, old)
                         : ts_properties_place(&object->properties, name);
    if (value) {
        property.detached = ts_property_new(ts_map_document_map(document)->file, name, type, value);
    }
    if (value && old) {
        property.detached->origin = old->origin;
    }
    ts_map_command_run(document, _("Change Property"), &property.command, sizeof property);
}
