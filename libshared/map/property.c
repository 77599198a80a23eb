#include "map/property.h"

#include "base/number.h"
#include "map/elements.h"
#include "map/project.h"

TsProperty *ts_property_new(TsTiledFile *file, const char *name, TsPropertyType type,
                            const char *value)
{
    TsProperty *property = ts_part_new(file, &TS_PROPERTY_ELEMENT);
    property->name = ts_tiled_text(file, name);
    property->type = type;
    property->value = ts_tiled_text(file, value);
    return property;
}

TsProperty *ts_properties_find(const TsProperties *properties, const char *name)
{
    for (size_t i = properties->count; i-- > 0;) {
        if (strcmp(properties->items[i]->name, name) == 0) {
            return properties->items[i];
        }
    }
    return NULL;
}

size_t ts_properties_place(const TsProperties *properties, const char *name)
{
    size_t place = properties->count;
    while (place && strcmp(properties->items[place - 1]->name, name) > 0) {
        place--;
    }
    return place;
}

bool ts_property_is_true(const TsProperty *property)
{
    bool value = false;
    return property && ts_parse_bool(property->value, &value) && value;
}

void ts_scope_add_class(TsPropertyScope *scope, const TsTiledFile *file, const char *class_name)
{
    const TsCustomType *type = ts_tiled_project_type(file ? file->project : NULL, class_name);
    if (type) {
        scope->levels[scope->count++] = &type->members;
    }
}

TsPropertyScope ts_class_scope(const TsTiledFile *file, const TsProperties *own,
                               const char *class_name)
{
    TsPropertyScope scope = {{own}, 1};
    ts_scope_add_class(&scope, file, class_name);
    return scope;
}

const TsProperty *ts_scope_find(const TsPropertyScope *scope, const char *name)
{
    const TsProperty *found = NULL;
    for (size_t level = 0; !found && level < scope->count; level++) {
        found = ts_properties_find(scope->levels[level], name);
    }
    return found;
}

static const TsProperty *nth(const TsPropertyScope *scope, size_t index)
{
    for (size_t level = 0; level < scope->count; index -= scope->levels[level++]->count) {
        if (index < scope->levels[level]->count) {
            return scope->levels[level]->items[index];
        }
    }
    return NULL;
}

const TsProperty *ts_scope_next(const TsPropertyScope *scope, size_t *cursor)
{
    const TsProperty *property = NULL;
    do {
        property = nth(scope, (*cursor)++);
    } while (property && ts_scope_find(scope, property->name) != property);
    return property;
}
