#include "map/xml_members.h"

bool ts_xml_is_shadowed(const TsMember *member, const TsXmlNode *node,
                        const TsXmlAttribute *attribute)
{

    if (!ts_is_same_name(attribute->name, member->name)) {
        return !*attribute->value && ts_xml_get(node, member->name);
    }
    const char *winner = ts_xml_get(node, member->alias);
    return winner && *winner;
}

static const TsElement *kind_named(const TsElement *element, const char *name)
{
    if (!element->kinds) {
        return ts_equal(name, element->name) ? element : NULL;
    }
    const TsElement *const *kind = element->kinds;
    while (*kind && !ts_equal(name, (*kind)->name)) {
        kind++;
    }
    return *kind;
}

void ts_xml_find_meaning(struct TsXmlMeaning *meaning, const TsElement *element, const char *name)
{
    *meaning = (struct TsXmlMeaning){element, name};
    for (size_t i = 0; i < element->count; i++) {
        const TsMember *member = &element->members[i];
        if (ts_xml_is_attribute(member) &&
            (ts_equal(name, member->name) || ts_equal(name, member->alias))) {
            meaning->attribute = member;
        } else if (ts_xml_is_child(member) && kind_named(member->element, name)) {
            meaning->child = member;
            meaning->kind = kind_named(member->element, name);
        }
    }
}

static TsMemberSet shapes_of(const TsElement *element)
{
    TsMemberSet shapes = 0;
    for (size_t i = 0; i < element->count; i++) {
        shapes |= (TsMemberSet)(element->members[i].type == TS_MEMBER_SHAPE) << i;
    }
    return shapes;
}

bool ts_xml_next_child(TsXmlChildren *walk, const TsXmlNode *parent)
{
    if (!parent || !(walk->node ? walk->node->next : parent->first)) {
        return false;
    }
    walk->node = walk->node ? walk->node->next : parent->first;
    const struct TsXmlMeaning *meaning =
        ts_xml_meaning(walk->names, walk->element, walk->node->name);
    const TsMember *member = meaning->child;
    TsMemberSet bit = member ? ts_member_bit(walk->element, member) : 0;
    walk->kind = meaning->kind;
    walk->member = NULL;
    if (member && !(walk->taken & bit) && ts_member_applies(member, walk->part)) {
        walk->member = member;
        if (member->type == TS_MEMBER_SHAPE) {
            walk->taken |= shapes_of(walk->element);
        } else if (member->type == TS_MEMBER_PART && !ts_element_is_wrapper(walk->kind)) {
            walk->taken |= bit;
        }
    }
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
