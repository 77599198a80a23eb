#include "map/xml_members.h"

static bool is_named(const char *name, const char *wanted)
{
    return wanted && *name == *wanted && ts_is_same_name(name, wanted);
}

const TsMember *ts_xml_attribute_member(const TsElement *element, const char *name,
                                        const TsMember *previous)
{
    size_t index = previous ? (size_t)(previous - element->members) + 1 : 0;
    for (size_t left = element->count; left; left--, index++) {
        index = index == element->count ? 0 : index;
        const TsMember *member = &element->members[index];
        if (is_named(name, member->name) && ts_xml_is_attribute(member)) {
            return member;
        }
    }
    for (size_t i = 0; i < element->count; i++) {
        if (is_named(name, element->members[i].alias)) {
            return &element->members[i];
        }
    }
    return NULL;
}

bool ts_xml_is_shadowed(const TsMember *member, const TsXmlNode *node,
                        const TsXmlAttribute *attribute)
{
    if (!member->alias) {
        return false;
    }
    if (is_named(attribute->name, member->alias)) {
        return !*attribute->value && ts_xml_get(node, member->name);
    }
    const char *winner = ts_xml_get(node, member->alias);
    return winner && *winner;
}

static const TsElement *kind_named(const TsElement *element, const char *name)
{
    if (!element->kinds) {
        return is_named(name, element->name) ? element : NULL;
    }
    const TsElement *const *kind = element->kinds;
    while (*kind && !is_named(name, (*kind)->name)) {
        kind++;
    }
    return *kind;
}

static TsMemberSet shapes_of(const TsElement *element)
{
    TsMemberSet shapes = 0;
    for (size_t i = 0; i < element->count; i++) {
        shapes |= (TsMemberSet)(element->members[i].type == TS_MEMBER_SHAPE) << i;
    }
    return shapes;
}

static const TsMember *claim(TsXmlChildren *walk)
{
    const TsElement *element = walk->element;
    const char *name = walk->node->name;
    for (size_t i = element->count; i-- > 0;) { /* children stand late in every table */
        const TsMember *member = &element->members[i];
        const TsElement *kind = member->element ? kind_named(member->element, name) : NULL;
        TsMemberSet bit = (TsMemberSet)1 << i;
        if (!kind || !ts_xml_is_child(member) || walk->taken & bit ||
            !ts_member_applies(member, walk->part)) {
            continue;
        }
        walk->kind = kind;
        if (member->type == TS_MEMBER_SHAPE) {
            walk->taken |= shapes_of(element);
        } else if (member->type == TS_MEMBER_PART && !ts_element_is_wrapper(walk->kind)) {
            walk->taken |= bit;
        }
        return member;
    }
    return NULL;
}

bool ts_xml_next_child(TsXmlChildren *walk, const TsXmlNode *parent)
{
    const TsXmlNode *previous = walk->node;
    if (!parent || !(previous ? previous->next : parent->first)) {
        return false;
    }
    walk->node = previous ? previous->next : parent->first;
    bool same_list = previous && previous->name == walk->node->name && walk->member &&
                     walk->member->type == TS_MEMBER_LIST;
    walk->member = same_list ? walk->member : claim(walk);
    return true;
}

bool ts_xml_has_content(const TsMember *member, const TsXmlNode *node)
{
    if (member->flags & TS_CONTENT) {
        return true;
    }
    const char *attribute = ts_slice_is_blank(node->text) ? " " : ts_xml_get(node, member->name);
    return !attribute || !*attribute;
}
