#include "design/registry.h"

#include "base/text.h"

int ts_registry_component(const TsRegistry *registry, const char *name)
{
    for (size_t i = 0; i < registry->component_count; i++) {
        if (strcmp(registry->components[i]->schema.name, name) == 0) {
            return (int)i;
        }
    }
    return -1;
}

TsComponentSet ts_registry_complete(const TsRegistry *registry, TsComponentSet components)
{
    TsComponentSet more = components;
    for (size_t i = 0; i < registry->component_count; i++) {
        more |= components >> i & 1 ? registry->components[i]->needs : 0;
    }
    return more == components ? components : ts_registry_complete(registry, more);
}

const TsNodeKind *ts_registry_node(const TsRegistry *registry, const char *name)
{
    for (size_t group = 0; group < registry->node_group_count; group++) {
        const TsNodeGroup *nodes = registry->node_groups[group];
        for (size_t i = 0; i < nodes->count; i++) {
            if (strcmp(nodes->kinds[i].schema.name, name) == 0) {
                return &nodes->kinds[i];
            }
        }
    }
    return NULL;
}

const char *ts_registry_nearest_component(const TsRegistry *registry, const char *name)
{
    TsNearest nearest = {.wanted = name};
    for (size_t i = 0; i < registry->component_count; i++) {
        if (!registry->components[i]->internal) {
            ts_nearest_offer(&nearest, registry->components[i]->schema.name);
        }
    }
    return nearest.best;
}

const char *ts_registry_nearest_node(const TsRegistry *registry, const char *name)
{
    TsNearest nearest = {.wanted = name};
    for (size_t group = 0; group < registry->node_group_count; group++) {
        const TsNodeGroup *nodes = registry->node_groups[group];
        for (size_t i = 0; i < nodes->count; i++) {
            ts_nearest_offer(&nearest, nodes->kinds[i].schema.name);
        }
    }
    return nearest.best;
}
