/* Finds the same layers and objects on each side, and renumbers those of theirs whose ids we have
 * used too. */
#include <glib.h>

#include "base/number.h"
#include "editor/tools/merge_parts.h"
#include "map/json_members.h"
#include "map/project.h"

static TsMemberSet id_bit(const TsElement *element, const void *part)
{
    element = ts_element_of(element, part);
    return ts_member_bit(element, ts_element_member(element, "id"));
}

static int32_t *id_place(const TsElement *element, void *part)
{
    return element->kinds ? &((TsLayer *)part)->id : &((TsObject *)part)->id;
}

/* 0 where the file has none, or repeats one. */
static uint32_t stated_id(const TsElement *element, const void *part)
{
    bool stated = part && ((const TsOrigin *)part)->spelled & id_bit(element, part);
    return stated ? (uint32_t)*id_place(element, ts_merge_writable(part)) : 0;
}

/* Keys */

static uint64_t layer_id(TsMerge *merge, const void *part)
{
    (void)merge;
    uint64_t id = stated_id(&TS_LAYER_ELEMENT, part);
    return id ? id << 2 | ((const TsLayer *)part)->kind : 0;
}

static uint64_t layer_name(TsMerge *merge, const void *part)
{
    (void)merge;
    const TsLayer *layer = part;
    return ts_hash_text(TS_HASH_SEED + layer->kind, layer->name);
}

static uint64_t layer_content(TsMerge *merge, const void *part)
{
    const TsLayer *layer = part;
    uint64_t digest = ts_merge_digest(merge, &TS_LAYER_ELEMENT, layer) + layer_id(merge, layer);
    for (size_t i = 0; i < layer->objects.count; i++) {
        digest = ts_hash_integer(
            digest, ts_merge_digest(merge, &TS_OBJECT_ELEMENT, layer->objects.items[i]));
    }
    for (size_t i = 0; i < layer->layers.count; i++) {
        digest = ts_hash_integer(digest, layer_content(merge, layer->layers.items[i]));
    }
    return digest;
}

/* Two additions are one only when they are alike in all, as after a cherry-pick. */
static uint64_t added_layer(TsMerge *merge, const void *part)
{
    const TsLayer *parent = ((const TsLayer *)part)->parent;
    const TsMatch *around = ts_match_of(merge, parent);
    return ts_hash_integer(layer_content(merge, part), around && around->parts[TS_BASE]
                                                           ? (uintptr_t)around
                                                           : added_layer(merge, parent));
}

static uint64_t object_id(TsMerge *merge, const void *part)
{
    (void)merge;
    return stated_id(&TS_OBJECT_ELEMENT, part);
}

static uint64_t object_layer(TsMerge *merge, const TsObject *object)
{
    return ts_hash_integer(TS_HASH_SEED, (uintptr_t)ts_match_of(merge, object->layer));
}

static uint64_t object_content(TsMerge *merge, const void *part)
{
    return ts_merge_digest(merge, &TS_OBJECT_ELEMENT, part) + object_layer(merge, part);
}

static uint64_t object_name(TsMerge *merge, const void *part)
{
    const TsObject *object = part;
    return *object->name ? ts_hash_text(object_layer(merge, object), object->name) : 0;
}

static uint64_t object_position(TsMerge *merge, const void *part)
{
    const TsObject *object = part;
    return ts_hash_number(ts_hash_number(object_layer(merge, object), object->position.x),
                          object->position.y);
}

static uint64_t added_object(TsMerge *merge, const void *part)
{
    return ts_hash_integer(object_content(merge, part), object_id(merge, part));
}

/* Matching */

static TsPartList gather(const TsMap *map, bool objects)
{
    TsPartList parts = {0};
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (!objects) {
            ts_array_push(&parts, layer);
        }
        for (size_t i = 0; objects && i < layer->objects.count; i++) {
            ts_array_push(&parts, layer->objects.items[i]);
        }
    }
    return parts;
}

/* Likeness counts only in files that lack ids, and names only when there is no base. */
static TsMatches match_all(TsMerge *merge, const TsElement *element)
{
    bool objects = element == &TS_OBJECT_ELEMENT;
    TsPartList lists[TS_MERGE_SIDES];
    bool numbered = true;
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        lists[side] = gather(merge->maps[side], objects);
        for (size_t i = 0; numbered && i < lists[side].count; i++) {
            numbered = stated_id(element, lists[side].items[i]) != 0;
        }
    }
    TsMatchKey *const layer_keys[] = {layer_id, numbered ? NULL : layer_name, NULL};
    TsMatchKey *const object_keys[] = {object_id, numbered ? NULL : object_content, object_name,
                                       object_position, NULL};
    TsMatchKey *name = objects ? object_name : layer_name;
    TsMatchKey *const added_keys[] = {objects ? added_object : added_layer,
                                      merge->has_base ? NULL : name, NULL};
    TsMatches matches =
        ts_merge_match(merge, lists, objects ? object_keys : layer_keys, added_keys);
    for (size_t i = 0; i < matches.count; i++) {
        matches.items[i]->is_object = objects;
    }
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        ts_array_free(&lists[side]);
    }
    return matches;
}

/* Renumbering */

typedef struct Numbering {
    const TsElement *element;
    const TsMatches *matches;
    TsIndex *new_ids;
    int32_t last; /* the highest id that any side has given out */
} Numbering;

/* Our file is older than ids, and their save brought some. */
static void state_id(TsMerge *merge, const TsElement *element, void *part, uint32_t id)
{
    TsOrigin *origin = part;
    TsXml *xml = merge->maps[TS_OURS]->file->xml;
    if (xml) {
        ts_xml_set(xml, ts_merge_writable(origin->node), "id", ts_integer_text(id).text);
        origin->spelled |= id_bit(element, part);
    }
    *id_place(element, part) = (int32_t)id;
}

/* Returns the lowest value for the map's counter, which is 0 when no id was given out. */
static int32_t renumber(TsMerge *merge, Numbering numbering)
{
    const TsElement *element = numbering.element;
    TsIndex taken = {0};
    for (size_t i = 0; i < numbering.matches->count; i++) {
        ts_index_set(&taken, stated_id(element, numbering.matches->items[i]->parts[TS_OURS]), 0);
    }
    int32_t next = 0;
    for (size_t i = 0; i < numbering.matches->count; i++) {
        void *const *parts = numbering.matches->items[i]->parts;
        uint32_t theirs = stated_id(element, parts[TS_THEIRS]);
        uint32_t id = stated_id(element, parts[TS_OURS]);
        if (theirs && !id && ts_index_find(&taken, theirs)) {
            if (numbering.last >= INT32_MAX - 1) {
                merge->fault = _("no id is left for what they added");
                break;
            }
            id = (uint32_t)++numbering.last;
            next = numbering.last + 1;
        }
        if (theirs && id && id != theirs) {
            ts_index_set(numbering.new_ids, theirs, id);
            *id_place(element, parts[TS_THEIRS]) = (int32_t)id;
        }
        if (theirs && parts[TS_OURS] && !stated_id(element, parts[TS_OURS])) {
            state_id(merge, element, parts[TS_OURS], id ? id : theirs);
        }
    }
    ts_index_free(&taken);
    return next;
}

/* References */

typedef struct References {
    TsMerge *merge;
    const void *owner; /* the layer or object that is being looked through, or NULL */
} References;

static void follow_reference(const References *walk, TsProperty *property)
{
    TsMerge *merge = walk->merge;
    int64_t id = 0;
    if (!ts_parse_integer(property->value, &id)) {
        return;
    }
    const uint32_t *new_id = ts_index_find(&merge->new_object_ids, (uint64_t)id);
    if (new_id) {
        property->value = ts_merge_text(merge, "%d", (int)*new_id);
    }
}

/* In JSON, only the class tells a member that is an object from one that is a number. */
static void doubt_members(const References *walk, const TsProperty *property)
{
    TsMerge *merge = walk->merge;
    if (ts_tiled_project_type(merge->maps[TS_THEIRS]->file->project, property->custom_type)) {
        return;
    }
    for (size_t i = 0; i < property->members.count; i++) {
        const TsProperty *member = property->members.items[i];
        int64_t id = 0;
        bool untyped = member->origin.spelled == TS_JSON_KEYED && member->type == TS_PROPERTY_INT &&
                       ts_parse_integer(member->value, &id);
        const uint32_t *new_id =
            untyped ? ts_index_find(&merge->new_object_ids, (uint64_t)id) : NULL;
        if (new_id) {
            const void *anchor =
                walk->owner ? ts_match_part(ts_match_of(merge, walk->owner)) : NULL;
            ts_merge_note(merge, TS_WARNING, (TsMergeSpot){anchor},
                          ts_merge_text(merge,
                                        _("their object %d is now %d; the member \"%s\" has no "
                                          "known type, so it still holds the old number"),
                                        (int)id, (int)*new_id, member->name));
        }
    }
}

static void find_references(References walk, const TsElement *element, void *part)
{
    if (ts_match_of(walk.merge, part) && element != &TS_TILESET_LINK_ELEMENT &&
        (element->size || element->kinds)) {
        walk.owner = part;
    }
    element = ts_element_of(element, part);
    if (element == &TS_PROPERTY_ELEMENT || element == &TS_LIST_ITEM_ELEMENT) {
        if (((TsProperty *)part)->type == TS_PROPERTY_OBJECT) {
            follow_reference(&walk, part);
        } else {
            doubt_members(&walk, part);
        }
    }
    for (size_t i = 0; i < element->count; i++) {
        const TsMember *member = &element->members[i];
        if (member->type == TS_MEMBER_LIST && ts_member_applies(member, part)) {
            TsPartList list = ts_member_list(member, part);
            for (size_t j = 0; j < list.count; j++) {
                find_references(walk, member->element, list.items[j]);
            }
        } else if (member->element == &TS_PROPERTIES_ELEMENT && ts_member_applies(member, part)) {
            find_references(walk, member->element, ts_member_place(member, part));
        }
    }
}

void ts_merge_identify(TsMerge *merge)
{
    merge->root = ts_match_new(merge);
    Numbering layers = {&TS_LAYER_ELEMENT, &merge->layers, &merge->new_layer_ids};
    Numbering objects = {&TS_OBJECT_ELEMENT, &merge->objects, &merge->new_object_ids};
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        ts_match_join(merge, merge->root, side, &merge->maps[side]->root);
        layers.last = MAX(layers.last, merge->maps[side]->last_loaded_layer_id);
        objects.last = MAX(objects.last, merge->maps[side]->last_loaded_object_id);
    }
    merge->layers = match_all(merge, &TS_LAYER_ELEMENT);
    merge->objects = match_all(merge, &TS_OBJECT_ELEMENT);
    int32_t next_layer = renumber(merge, layers);
    int32_t next_object = renumber(merge, objects);
    for (TsMergeSide side = TS_OURS; side < TS_MERGE_SIDES; side++) {
        next_layer = MAX(next_layer, merge->maps[side]->next_layer_id);
        next_object = MAX(next_object, merge->maps[side]->next_object_id);
    }
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        merge->maps[side]->next_layer_id = next_layer;
        merge->maps[side]->next_object_id = next_object;
    }
    find_references((References){merge}, &TS_MAP_ELEMENT, merge->maps[TS_THEIRS]);
}
