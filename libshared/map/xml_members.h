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

/* NULL for a child that is unknown, or that repeats one of which there can be only one. Ask for
 * the children in order, with `*taken` at first 0. Sets `*kind` to the child's element. */
const TsMember *ts_xml_child_member(const TsElement *element, const void *part,
                                    const TsXmlNode *child, TsMemberSet *taken,
                                    const TsElement **kind);

/* The member that may stand between the element's tags, or NULL. */
const TsMember *ts_xml_content_member(const TsElement *element);

/* Whether it does, for a text member. */
bool ts_xml_has_content(const TsMember *member, const TsXmlNode *node);

#endif
