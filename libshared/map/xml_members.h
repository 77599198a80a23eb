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

enum { TS_XML_NAME_TRIES = 4 };

/* What names have turned out to mean. The tree holds each name once, so its address will do for a
 * key. Zero it first. */
typedef struct TsXmlNames {
    struct TsXmlMeaning {
        const TsElement *element;
        const char *name;
        const TsMember *attribute, *child;
        const TsElement *kind; /* of the child */
    } known[256 + TS_XML_NAME_TRIES];
} TsXmlNames;

void ts_xml_find_meaning(struct TsXmlMeaning *meaning, const TsElement *element, const char *name);

/* Valid until the next call. */
static inline const struct TsXmlMeaning *ts_xml_meaning(TsXmlNames *names, const TsElement *element,
                                                        const char *name)
{
    uint64_t mixed = ((uintptr_t)name ^ (uintptr_t)element << 8) * UINT64_C(0x9e3779b97f4a7c15);
    struct TsXmlMeaning *meaning = &names->known[mixed >> 56];
    for (int tries = 1; meaning->name != name || meaning->element != element; tries++) {
        if (meaning->name && tries < TS_XML_NAME_TRIES) {
            meaning++;
        } else {
            ts_xml_find_meaning(meaning, element, name);
        }
    }
    return meaning;
}

/* For a member with an alias: whether its other name gives the value instead. */
bool ts_xml_is_shadowed(const TsMember *member, const TsXmlNode *node,
                        const TsXmlAttribute *attribute);

/* A walk over the children of an element. Set the first three fields, and zero the rest. */
typedef struct TsXmlChildren {
    TsXmlNames *names;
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
