/* Which member each piece of an XML element stands for. The reader and the writer must agree on
 * that, so both ask here. */
#ifndef TS_MAP_XML_MEMBERS_H
#define TS_MAP_XML_MEMBERS_H

#include "base/xml.h"
#include "map/schema.h"

static inline bool ts_xml_is_attribute(const TsMember *member)
{
    return ts_member_is_value(member) && !(member->flags & (TS_JSON_ONLY | TS_CONTENT));
}

static inline bool ts_xml_is_child(const TsMember *member)
{
    return member->element && !(member->flags & TS_JSON_ONLY);
}

/* NULL for an unknown attribute. The search starts after `previous`, which may be NULL. */
const TsMember *ts_xml_attribute_member(const TsElement *element, const char *name,
                                        const TsMember *previous);

/* Whether the member's other name gives the value instead. */
bool ts_xml_is_shadowed(const TsMember *member, const TsXmlNode *node,
                        const TsXmlAttribute *attribute);

/* A walk over the children of an element. Set the first two fields, and zero the rest. */
typedef struct TsXmlChildren {
    const TsElement *element;
    const void *part;
    const TsXmlNode *node;
    const TsMember *member; /* NULL when the child is unknown, or repeats one that cannot be */
    const TsElement *kind;
    TsMemberSet taken;
} TsXmlChildren;

/* Steps to the next child of `parent`, which may be NULL. False at the end. */
bool ts_xml_next_child(TsXmlChildren *walk, const TsXmlNode *parent);

/* The member that may stand between the element's tags, which is last in its table, or NULL. */
static inline const TsMember *ts_xml_content_member(const TsElement *element)
{
    const TsMember *last = element->count ? &element->members[element->count - 1] : NULL;
    return last && (last->flags & TS_CONTENT || last->type == TS_MEMBER_PROPERTY_VALUE) ? last
                                                                                        : NULL;
}

/* Whether it does, for a text member. */
bool ts_xml_has_content(const TsMember *member, const TsXmlNode *node);

#endif
