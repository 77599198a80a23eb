#include "editor/document/property_edits.h"

#include "base/text.h"

static TsProperties copy_of(TsTiledFile *file, TsProperties list)
{
    TsProperties copy = {TS_ARENA_NEW(&file->arena, TsProperty *, list.count + 1), list.count,
                         list.count + 1};
    ts_copy(copy.items, list.items, list.count * sizeof(TsProperty *));
    return copy;
}

TsProperties ts_properties_replaced(TsTiledFile *file, TsProperties list, size_t index,
                                    TsProperty *property)
{
    TsProperties copy = copy_of(file, list);
    if (index < copy.count) {
        ts_array_remove(&copy, index);
    }
    if (property) {
        ts_list_insert(file, &copy, index, property);
    }
    return copy;
}

TsProperties ts_properties_with(TsTiledFile *file, TsProperties list, const char *name,
                                TsProperty *property)
{
    const TsProperty *old = ts_properties_find(&list, name);
    if (old) {
        return ts_properties_replaced(file, list, ts_list_find(&list, old), property);
    }
    if (property) {
        size_t place = ts_properties_place(&list, name);
        list = copy_of(file, list);
        ts_list_insert(file, &list, place, property);
    }
    return list;
}

TsProperties ts_properties_with_value(TsTiledFile *file, TsProperties list, const char *name,
                                      TsPropertyType type, const char *value)
{
    const TsProperty *old = ts_properties_find(&list, name);
    if (ts_equal(old ? old->value : NULL, value)) {
        return list;
    }
    TsProperty *property = value ? ts_property_new(file, name, type, value) : NULL;
    if (property && old) {
        property->origin = old->origin;
    }
    return ts_properties_with(file, list, name, property);
}

TsProperty *ts_property_successor(TsTiledFile *file, const TsProperty *property)
{
    return ts_arena_copy(&file->arena, property, 1, sizeof *property);
}
