#include "editor/verify/properties.h"

#include "base/i18n.h"
#include "map/map.h"
#include "sim/vocabulary.h"

/* The name without a prefix that is nearly that of variables. */
static const char *bare_name(const char *name)
{
    const char *dot = strchr(name, '.');
    if (!dot) {
        return name;
    }
    char *prefix = ts_strndup(name, (size_t)(dot - name));
    TsNearest nearest = {.wanted = prefix};
    ts_nearest_offer(&nearest, TS_VARIABLE_SCHEMA.name);
    free(prefix);
    return nearest.best && !ts_starts_with(name, TS_VARIABLE_PREFIX) ? dot + 1 : name;
}

/* The property that was meant, to free(), or NULL. A component's name stands for its file. */
static char *meant_by(const char *name, const TsVariables *variables, bool of_map)
{
    for (size_t i = 0; i < variables->count; i++) {
        if (ts_equal_any_case(bare_name(name), variables->items[i]->field.name)) {
            return ts_format(TS_VARIABLE_PREFIX "%s", variables->items[i]->field.name);
        }
    }
    int component = ts_registry_component(&TS_VOCABULARY, name);
    const TsComponentKind *kind = component < 0 ? NULL : TS_VOCABULARY.components[component];
    return kind && kind->single == of_map && kind->schema.field_count &&
                   ts_field_is_path(kind->schema.fields)
               ? ts_format("%s.%s", name, kind->schema.fields->name)
               : NULL;
}

static void check_scope(TsPropertyScope scope, const TsVariables *variables, bool of_map,
                        TsReport *report)
{
    size_t cursor = 0;
    for (const TsProperty *property = NULL; (property = ts_scope_next(&scope, &cursor));) {
        char *meant = meant_by(property->name, variables, of_map);
        if (meant && !ts_scope_find(&scope, meant) && !ts_equal(property->name, "material")) {
            ts_warn(report, property->origin.file, property->origin.line,
                    _("the game ignores the property \"%s\"%s"), property->name,
                    ts_nearest_hint(&(TsNearest){.best = meant}).text);
        }
        free(meant);
    }
}

void ts_check_properties(const TsContent *content, TsReport *report)
{
    const TsMap *map = content->map;
    check_scope(ts_class_scope(map->file, &map->properties, map->class_name), &content->globals,
                true, report);
    for (size_t i = 0; i < content->layers.count; i++) {
        const TsLayer *layer = content->layers.items[i];
        for (size_t j = 0; j < layer->objects.count; j++) {
            const TsObject *object = layer->objects.items[j];
            const uint32_t *placed = ts_index_find(&content->placed_objects, (uint32_t)object->id);
            if (placed) {
                uint32_t archetype = content->placements.items[*placed].archetype;
                check_scope(ts_object_scope(map, object),
                            &content->archetypes.items[archetype]->variables, false, report);
            }
        }
    }
}
