/* Decides which layers and objects stay and where, and builds the tree of the result. */
#include "editor/tools/merge_parts.h"

static const TsElement *element_of(const TsMatch *match)
{
    return match->is_object ? &TS_OBJECT_ELEMENT : &TS_LAYER_ELEMENT;
}

/* NULL where it is absent. */
static TsMatch *parent_on(const TsMerge *merge, const TsMatch *match, TsMergeSide side)
{
    const void *part = match->parts[side];
    if (!part) {
        return NULL;
    }
    return ts_match_of(merge, match->is_object ? ((const TsObject *)part)->layer
                                               : ((const TsLayer *)part)->parent);
}

/* What is not in the result gets the line of the nearest layer around it that is. */
TsMergeSpot ts_merge_spot(TsMerge *merge, const TsMatch *match)
{
    const void *part = ts_match_part(match);
    const TsMatch *present = match;
    while (!present->kept && !present->parts[TS_OURS]) {
        present = parent_on(merge, present, TS_THEIRS);
    }
    TsMergeSpot spot = {ts_match_part(present), _("the map")};
    if (match->is_object) {
        char *title = ts_object_title(part);
        spot.title = ts_arena_strdup(&merge->arena, title);
        free(title);
    } else if (match != merge->root) {
        spot.title = ts_merge_text(merge, _("layer \"%s\""), ((const TsLayer *)part)->name);
    }
    return spot;
}

static bool is_edited(TsMerge *merge, const TsMatch *match, TsMergeSide side)
{
    return ts_merge_digest(merge, element_of(match), match->parts[side]) !=
           ts_merge_digest(merge, element_of(match), match->parts[TS_BASE]);
}

/* Reports whether `side` has a stake in what the other side deleted. */
static bool resists_deletion(TsMerge *merge, const TsMatch *match, TsMergeSide side)
{
    if (parent_on(merge, match, side) != parent_on(merge, match, TS_BASE) ||
        is_edited(merge, match, side)) {
        ts_merge_deletion_conflict(merge, ts_merge_spot(merge, match),
                                   side == TS_OURS ? TS_THEIRS : TS_OURS);
        return true;
    }
    return false;
}

static void start_from_ours(TsMerge *merge, TsMatch *match)
{
    void *const *parts = match->parts;
    match->parent = parent_on(merge, match, TS_OURS);
    match->kept = parts[TS_OURS] && (parts[TS_THEIRS] || !parts[TS_BASE]);
    if (parts[TS_BASE] && parts[TS_OURS] && !parts[TS_THEIRS]) {
        match->kept = match->restored = resists_deletion(merge, match, TS_OURS);
    } else if (parts[TS_BASE] && parts[TS_THEIRS] && !parts[TS_OURS]) {
        resists_deletion(merge, match, TS_THEIRS);
    }
}

static bool lies_in(const TsMatch *match, const TsMatch *group)
{
    while (match && match != group) {
        match = match->parent;
    }
    return match != NULL;
}

/* Follows them in adding or moving a part. Their parent has been settled before it. */
static void follow_theirs(TsMerge *merge, TsMatch *match)
{
    TsMatch *wanted = parent_on(merge, match, TS_THEIRS);
    const TsMatch *was = parent_on(merge, match, TS_BASE);
    bool added = !match->parts[TS_BASE] && !match->parts[TS_OURS];
    if (!added && (!match->kept || wanted == was || wanted == match->parent)) {
        return;
    }
    if (!wanted->kept) {
        ts_merge_conflict(merge, ts_merge_spot(merge, match),
                          _("they put it in the layer \"%s\", which our side does not have"),
                          ((const TsLayer *)wanted->parts[TS_THEIRS])->name);
    } else if (!added && (match->parent != was || lies_in(wanted, match))) {
        ts_merge_conflict(merge, ts_merge_spot(merge, match),
                          _("the two sides disagree on which layer holds it"));
    } else {
        match->kept = true;
        match->parent = wanted;
    }
}

static void restore_parents(TsMerge *merge, TsMatch *match)
{
    for (TsMatch *parent = match->parent; match->kept && !parent->kept; parent = parent->parent) {
        parent->kept = parent->restored = true;
        ts_merge_conflict(merge, ts_merge_spot(merge, parent),
                          _("they deleted it, but we changed what is in it"));
    }
}

/* A layer that stays against their will stays whole. */
static void restore_content(TsMerge *merge, TsMatch *match)
{
    (void)merge;
    if (!match->kept && match->parent->restored) {
        match->kept = match->restored = true;
    }
}

static void merge_content(TsMerge *merge, TsMatch *match)
{
    void *const *parts = match->parts;
    if (!match->kept) {
        return;
    }
    if (!parts[TS_OURS]) {
        ts_merge_adopt(merge, element_of(match), parts[TS_THEIRS], ts_merge_spot(merge, match));
    } else if (parts[TS_THEIRS] && (!match->is_object || is_edited(merge, match, TS_THEIRS))) {
        ts_merge_part(merge, element_of(match), parts, ts_merge_spot(merge, match));
    }
}

static void merge_cells(TsMerge *merge, TsMatch *match)
{
    if (match->kept && !match->is_object &&
        ((const TsLayer *)ts_match_part(match))->kind == TS_LAYER_TILES) {
        ts_merge_cells(merge, match);
    }
}

static void *children_of(TsLayer *layer)
{
    return layer->kind == TS_LAYER_GROUP ? (void *)&layer->layers : (void *)&layer->objects;
}

static void arrange(TsMerge *merge, const TsMatch *match)
{
    TsPartList lists[TS_MERGE_SIDES] = {0};
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        if (match->parts[side]) {
            memcpy(&lists[side], children_of(match->parts[side]), sizeof *lists);
        }
    }
    TsLayer *layer = ts_match_part(match);
    if (!ts_merge_order(merge, lists, match, children_of(layer))) {
        ts_merge_conflict(merge, ts_merge_spot(merge, match),
                          _("the two sides disagree on the order of what is in it"));
    }
    for (size_t i = 0; i < layer->objects.count; i++) {
        layer->objects.items[i]->layer = layer;
    }
    for (size_t i = 0; i < layer->layers.count; i++) {
        layer->layers.items[i]->parent = layer;
        layer->layers.items[i]->place = i;
        arrange(merge, ts_match_of(merge, layer->layers.items[i]));
    }
}

typedef void Step(TsMerge *merge, TsMatch *match);

static void each_match(TsMerge *merge, Step *step)
{
    for (size_t i = 0; i < merge->layers.count; i++) {
        step(merge, merge->layers.items[i]);
    }
    for (size_t i = 0; i < merge->objects.count; i++) {
        step(merge, merge->objects.items[i]);
    }
}

/* Each layer comes before what is in it. */
static void each_of_side(TsMerge *merge, TsMergeSide side, Step *step)
{
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&merge->maps[side]->root, layer));) {
        step(merge, ts_match_of(merge, layer));
        for (size_t i = 0; i < layer->objects.count; i++) {
            step(merge, ts_match_of(merge, layer->objects.items[i]));
        }
    }
}

/* The name that `side` gave to an object of the result, or NULL. */
static const char *new_name(const TsMatch *match, TsMergeSide side)
{
    const TsObject *object = match->kept ? match->parts[side] : NULL;
    const TsObject *base = match->parts[TS_BASE];
    const TsObject *ours = match->parts[TS_OURS];
    if (!object || !*object->name || (base && ts_equal(base->name, object->name))) {
        return NULL;
    }
    bool is_overruled = side == TS_THEIRS && ours && !(base && ts_equal(base->name, ours->name));
    return is_overruled ? NULL : object->name;
}

/* The editor numbers the names of new objects, so two people easily come to the same. */
static void warn_of_namesakes(TsMerge *merge)
{
    TsTable named = {0};
    for (size_t i = 0; i < merge->objects.count; i++) {
        const TsMatch *match = merge->objects.items[i];
        if (new_name(match, TS_OURS)) {
            ts_table_set(&named, new_name(match, TS_OURS), match->parts[TS_OURS]);
        }
    }
    for (size_t i = 0; i < merge->objects.count; i++) {
        const TsMatch *match = merge->objects.items[i];
        const char *name = new_name(match, TS_THEIRS);
        const TsObject *ours = name ? ts_table_get(&named, name) : NULL;
        if (ours) {
            ts_merge_warning(merge, ts_merge_spot(merge, match),
                             _("they named it \"%s\", as we did object %d"), name, (int)ours->id);
        }
    }
    ts_table_free(&named, NULL);
}

static void restore_layers(TsMerge *merge)
{
    each_match(merge, restore_parents);
    each_of_side(merge, TS_OURS, restore_content);
}

void ts_merge_layers(TsMerge *merge)
{
    merge->root->kept = true;
    each_match(merge, start_from_ours);
    each_of_side(merge, TS_THEIRS, follow_theirs);
    restore_layers(merge);
    warn_of_namesakes(merge);
    each_match(merge, merge_content);
    while (ts_merge_restore_targets(merge)) {
        restore_layers(merge);
    }
    each_match(merge, merge_cells);
    arrange(merge, merge->root);
}
