/* Sees to it that no `object` property of the result names an object that the merge left out. */
#include "base/number.h"
#include "editor/tools/merge_parts.h"

typedef struct Link {
    TsMatch *owner;
    uint64_t place;  /* the same on each side */
    bool is_listed;  /* others may have the same place */
    bool of_tileset; /* which is merged only after the layers */
    const char *name;
    TsProperty *property;
    uint32_t id;
} Link;

typedef TS_ARRAY(Link) Links;

static bool is_property(const TsElement *element)
{
    return element == &TS_PROPERTY_ELEMENT || element == &TS_LIST_ITEM_ELEMENT;
}

static Link step_into(Link link, const TsElement *element, const void *part)
{
    if (element == &TS_PROPERTY_ELEMENT) {
        link.name = ((const TsProperty *)part)->name;
        link.place = ts_hash_text(link.place, link.name);
    } else {
        link.place = ts_hash_text(link.place, element->name);
        link.is_listed = true;
        link.of_tileset |= element == &TS_TILESET_LINK_ELEMENT;
    }
    return link;
}

static void gather_part(Link link, const TsElement *element, void *part, Links *links)
{
    int64_t id = 0;
    link.property = is_property(element) ? part : NULL;
    if (link.property && link.property->type == TS_PROPERTY_OBJECT &&
        ts_parse_integer(link.property->value, &id) && id > 0 && id <= INT32_MAX) {
        link.id = (uint32_t)id;
        ts_array_push(links, link);
    }
    element = ts_element_of(element, part);
    for (size_t i = 0; i < element->count; i++) {
        const TsMember *member = &element->members[i];
        const TsElement *inner = member->element;
        if (inner == &TS_PROPERTIES_ELEMENT && ts_member_applies(member, part)) {
            gather_part(link, inner, ts_member_place(member, part), links);
        } else if (member->type == TS_MEMBER_LIST && inner != &TS_LAYER_ELEMENT &&
                   inner != &TS_OBJECT_ELEMENT && ts_member_applies(member, part)) {
            TsPartList list = ts_member_list(member, part);
            for (size_t j = 0; j < list.count; j++) {
                gather_part(step_into(link, inner, list.items[j]), inner, list.items[j], links);
            }
        }
    }
}

static void gather(const TsMerge *merge, TsMatch *owner, TsMergeSide side, Links *links)
{
    Link link = {owner, ts_hash_integer(TS_HASH_SEED, (uintptr_t)owner)};
    if (owner == merge->root) {
        gather_part(link, &TS_MAP_ELEMENT, merge->maps[side], links);
    } else if (owner->parts[side]) {
        gather_part(link, owner->is_object ? &TS_OBJECT_ELEMENT : &TS_LAYER_ELEMENT,
                    owner->parts[side], links);
    }
}

/* The map, then its layers and objects. NULL after the last. */
static TsMatch *owner_at(const TsMerge *merge, size_t index)
{
    if (!index--) {
        return merge->root;
    }
    if (index < merge->layers.count) {
        return merge->layers.items[index];
    }
    index -= merge->layers.count;
    return index < merge->objects.count ? merge->objects.items[index] : NULL;
}

static Links links_of_result(const TsMerge *merge)
{
    Links links = {0};
    TsMatch *owner = NULL;
    for (size_t i = 0; (owner = owner_at(merge, i)); i++) {
        if (owner->kept) {
            gather(merge, owner, owner->parts[TS_OURS] ? TS_OURS : TS_THEIRS, &links);
        }
    }
    return links;
}

static uint64_t key_of(const Link *link)
{
    return ts_hash_integer(link->place, link->id);
}

static bool is_on(const TsMerge *merge, const Link *link, TsMergeSide side)
{
    return ts_index_find(&merge->links[side], key_of(link)) != NULL;
}

void ts_merge_note_links(TsMerge *merge)
{
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        Links links = {0};
        for (size_t i = 0; owner_at(merge, i); i++) {
            gather(merge, owner_at(merge, i), side, &links);
        }
        for (size_t i = 0; i < links.count; i++) {
            ts_index_set(&merge->links[side], key_of(&links.items[i]), 0);
            if (side == TS_OURS && !links.items[i].is_listed) {
                ts_index_set(&merge->our_targets, links.items[i].place, links.items[i].id);
            }
        }
        ts_array_free(&links);
    }
}

/* By id, the places in `merge->objects`. Where files lack ids, two may have the same. */
static TsIndex index_objects(const TsMerge *merge)
{
    TsIndex places = {0};
    for (size_t i = 0; i < merge->objects.count; i++) {
        const TsMatch *match = merge->objects.items[i];
        const TsObject *object = ts_match_part(match);
        if (object && (match->kept || !ts_index_find(&places, (uint32_t)object->id))) {
            ts_index_set(&places, (uint32_t)object->id, (uint32_t)i);
        }
    }
    return places;
}

/* The object of that id, if it is on `side` and not in the result. */
static TsMatch *left_out(const TsMerge *merge, const TsIndex *places, uint32_t id, TsMergeSide side)
{
    const uint32_t *place = ts_index_find(places, id);
    TsMatch *match = place ? merge->objects.items[*place] : NULL;
    return match && !match->kept && match->parts[side] ? match : NULL;
}

bool ts_merge_restore_targets(TsMerge *merge)
{
    Links links = links_of_result(merge);
    TsIndex places = index_objects(merge);
    bool any = false;
    for (size_t i = 0; i < links.count; i++) {
        Link link = links.items[i];
        TsMatch *target = left_out(merge, &places, link.id, TS_OURS);
        bool is_old = is_on(merge, &link, TS_BASE);
        if (target && !is_on(merge, &link, TS_THEIRS) && !(is_old && link.of_tileset)) {
            any = target->kept = target->restored = true;
            ts_merge_note(merge, TS_ERROR, ts_merge_spot(merge, target),
                          is_old ? _("they deleted it, but our side still refers to it")
                                 : _("they deleted it, but we added a reference to it"));
            gather(merge, target, TS_OURS, &links);
        }
    }
    ts_index_free(&places);
    ts_array_free(&links);
    return any;
}

static void turn_back(TsMerge *merge, const Link *link, const TsMatch *target, uint32_t id)
{
    link->property->value = ts_merge_text(merge, "%d", (int)id);
    TsMergeSpot spot = ts_merge_spot_within(
        merge, ts_merge_spot(merge, link->owner),
        ts_merge_text(merge, "%s \"%s\"", TS_PROPERTY_ELEMENT.name, link->name));
    const char *title = ts_merge_spot(merge, target).title;
    if (id) {
        ts_merge_conflict(merge, spot,
                          _("they set it to %s, which our side does not have, so it stays as ours"),
                          title);
    } else {
        ts_merge_conflict(merge, spot,
                          _("they set it to %s, which our side does not have, so it is left unset"),
                          title);
    }
}

void ts_merge_cut_links(TsMerge *merge)
{
    Links links = links_of_result(merge);
    TsIndex places = index_objects(merge);
    for (size_t i = 0; i < links.count; i++) {
        const Link *link = &links.items[i];
        const TsMatch *target = left_out(merge, &places, link->id, TS_THEIRS);
        if (target && !is_on(merge, link, TS_OURS)) {
            const uint32_t *ours = ts_index_find(&merge->our_targets, link->place);
            bool is_there = ours && !left_out(merge, &places, *ours, TS_OURS) &&
                            !left_out(merge, &places, *ours, TS_THEIRS);
            turn_back(merge, link, target, is_there ? *ours : 0);
        }
    }
    ts_index_free(&places);
    ts_array_free(&links);
}
