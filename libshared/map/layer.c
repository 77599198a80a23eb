#include "map/layer.h"

#include "base/text.h"

bool ts_layer_is_overhead(const TsLayer *layer)
{
    static const char *const words[] = {"over",  "overhead",   "overlay",
                                        "above", "foreground", "top"};
    char first[16] = "";
    size_t length = strcspn(layer->name, " _-0123456789");
    ts_copy(first, layer->name, length < sizeof first ? length : 0);
    for (size_t i = 0; i < TS_COUNT(words); i++) {
        if (ts_equal_any_case(first, words[i])) {
            return layer->kind == TS_LAYER_TILES;
        }
    }
    return false;
}

TsLayerLook ts_layer_look(const TsLayer *layer)
{
    TsLayerLook look = {true, false, 1, 0xffffffff, {1, 1}};
    for (; layer; layer = layer->parent) {
        look.visible &= layer->visible;
        look.locked |= layer->locked;
        look.opacity *= layer->opacity;
        look.tint = ts_color_multiply(look.tint, layer->tint);
        look.parallax.x *= layer->parallax.x;
        look.parallax.y *= layer->parallax.y;
    }
    return look;
}

/* A layer's `place` is only a hint, since lists may be edited freely. */
static size_t index_of(const TsLayer *layer)
{
    const TsLayers *siblings = &layer->parent->layers;
    bool right = layer->place < siblings->count && siblings->items[layer->place] == layer;
    return right ? layer->place : ts_list_find(siblings, layer);
}

TsLayer *ts_layer_next(const TsLayer *group, const TsLayer *layer)
{
    layer = layer ? layer : group;
    if (layer->layers.count) {
        return layer->layers.items[0];
    }
    for (; layer != group; layer = layer->parent) {
        size_t next = index_of(layer) + 1;
        if (next < layer->parent->layers.count) {
            return layer->parent->layers.items[next];
        }
    }
    return NULL;
}
