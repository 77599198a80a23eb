/* Digests of what parts mean, whatever their format and spelling. */
#include "base/number.h"
#include "editor/tools/merge_parts.h"

bool ts_merge_is_field(const TsElement *element, const TsMember *member)
{
    bool numbering = member->flags & TS_QUIET ||
                     (element == &TS_TILESET_LINK_ELEMENT && member->type == TS_MEMBER_GID);
    bool matched_apart = member->element == &TS_LAYER_ELEMENT ||
                         member->element == &TS_OBJECT_ELEMENT ||
                         member->element == &TS_TILESET_LINK_ELEMENT;
    return !numbering && !matched_apart && !(member->flags & (TS_JSON_ONLY | TS_JSON_FLAT));
}

static uint64_t digest_property_value(const TsProperty *property)
{
    double number = 0;
    bool truth = false;
    if (property->type == TS_PROPERTY_FLOAT && ts_parse_number(property->value, &number)) {
        return ts_hash_number(TS_HASH_SEED, number);
    }
    if (property->type == TS_PROPERTY_BOOL && ts_parse_bool(property->value, &truth)) {
        return ts_hash_integer(TS_HASH_SEED, truth);
    }
    return ts_hash_text(TS_HASH_SEED, property->value);
}

const char *ts_merge_value_text(TsMerge *merge, const TsMember *member, const void *part)
{
    const char *unknown = ts_merge_unknown_word(merge, member, part);
    if (unknown) {
        return unknown;
    }
    ts_buffer_truncate(&merge->scratch, 0);
    ts_value_format(member, ts_member_value(member, part), &merge->scratch);
    return ts_buffer_text(&merge->scratch);
}

static uint64_t digest_value(TsMerge *merge, const TsMember *member, const void *part)
{
    const void *value = ts_member_value(member, part);
    if (member->type == TS_MEMBER_PROPERTY_VALUE) {
        return digest_property_value(part);
    }
    if (member->type == TS_MEMBER_NUMBER) {
        return ts_hash_number(TS_HASH_SEED, *(const double *)value);
    }
    return ts_hash_text(TS_HASH_SEED, ts_merge_value_text(merge, member, part));
}

/* Tiled sorts properties when it saves, so their order is no change. */
static uint64_t digest_list(TsMerge *merge, const TsMember *member, const void *part)
{
    TsPartList list = ts_member_list(member, part);
    uint64_t digest = TS_HASH_SEED;
    for (size_t i = 0; i < list.count; i++) {
        uint64_t item = ts_merge_digest(merge, member->element, list.items[i]);
        digest =
            member->element == &TS_PROPERTY_ELEMENT ? digest + item : ts_hash_integer(digest, item);
    }
    return digest;
}

static uint64_t digest_fields(TsMerge *merge, const TsElement *element, const void *part)
{
    uint64_t digest = TS_HASH_SEED;
    for (size_t i = 0; i < element->count; i++) {
        const TsMember *member = &element->members[i];
        if (ts_merge_is_field(element, member)) {
            digest = ts_hash_integer(digest, ts_merge_digest_member(merge, element, member, part));
        }
    }
    return digest;
}

static uint64_t digest_inner(TsMerge *merge, const TsMember *member, const void *part)
{
    const void *inner = ts_member_part(member, part);
    uint64_t digest = inner ? digest_fields(merge, member->element, inner) : 0;
    if (inner && member->element == &TS_OBJECT_LAYER_ELEMENT) { /* a tile's shapes */
        digest += digest_list(merge, ts_element_member(member->element, "object"), inner);
    }
    return digest;
}

uint64_t ts_merge_digest_member(TsMerge *merge, const TsElement *element, const TsMember *member,
                                const void *part)
{
    if (!part) {
        return 0;
    }
    const TsObject *object = part;
    bool inherits = member->flags & TS_INHERITED && *object->template_source &&
                    !(object->origin.spelled & ts_member_bit(element, member));
    if (inherits ||
        (member->type == TS_MEMBER_SHAPE && object->shape != (TsObjectShape)member->fallback)) {
        return 1;
    }
    if (ts_member_is_value(member)) {
        return digest_value(merge, member, part);
    }
    if (!ts_member_applies(member, part)) {
        return 1;
    }
    if (member->type == TS_MEMBER_SHAPE) {
        return digest_inner(merge, member, part) + ts_merge_digest_points(merge, object);
    }
    return member->type == TS_MEMBER_LIST ? digest_list(merge, member, part)
                                          : digest_inner(merge, member, part);
}

static uint64_t digest_cells(const TsLayer *layer)
{
    uint64_t digest = 0;
    for (TsTileWalk walk = {&layer->cells}; ts_tile_walk_next(&walk);) {
        digest += ts_hash_integer(ts_hash_integer(TS_HASH_SEED, ts_index_key(walk.at.x, walk.at.y)),
                                  *walk.gid);
    }
    return digest;
}

uint64_t ts_merge_digest(TsMerge *merge, const TsElement *element, const void *part)
{
    if (!part) {
        return 0;
    }
    const TsElement *kind = ts_element_of(element, part);
    return digest_fields(merge, kind, part) + ts_merge_digest_unknown(merge, kind, part) +
           (element->kinds ? digest_cells(part) : 0);
}
