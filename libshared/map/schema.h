/* The description of Tiled's formats that the four readers and writers share. An element is a table
 * of members; a member says where a value or a child lies in the part's struct, what XML and JSON
 * call it, and when Tiled writes it. Members stand in the order in which Tiled writes XML.
 * map/elements.c holds the tables. */
#ifndef TS_MAP_SCHEMA_H
#define TS_MAP_SCHEMA_H

#include "base/slice.h"
#include "map/map.h"

typedef enum TsMemberType {
    /* Values, which XML has as attributes. */
    TS_MEMBER_INT,
    TS_MEMBER_GID,
    TS_MEMBER_NUMBER,
    TS_MEMBER_BOOL,
    TS_MEMBER_COLOR,
    TS_MEMBER_WORD, /* an enum, spelled by `words` */
    TS_MEMBER_TEXT,
    TS_MEMBER_PATH,
    TS_MEMBER_PROPERTY_VALUE, /* text, whose meaning and place depend on the property */
    TS_MEMBER_POINTS,
    TS_MEMBER_CORNERS, /* int32_t[4] */
    TS_MEMBER_WANG_ID, /* int32_t[8] */

    /* Children, described by `element`. */
    TS_MEMBER_PART,
    TS_MEMBER_SHAPE, /* a part that is there when the object's shape is `fallback` */
    TS_MEMBER_LIST,

    /* The rest have no child element. */
    TS_MEMBER_CELLS,   /* a TsCellBlock */
    TS_MEMBER_STRINGS, /* a list of texts, in JSON */
    TS_MEMBER_TAG,     /* the element's `json_type`, in JSON */
} TsMemberType;

typedef enum TsMemberFlag {
    TS_XML_ALWAYS = 1 << 0, /* written even at its default */
    TS_JSON_ALWAYS = 1 << 1,
    TS_ALWAYS = TS_XML_ALWAYS | TS_JSON_ALWAYS,
    TS_XML_ONLY = 1 << 2,
    TS_JSON_ONLY = 1 << 3,
    TS_QUIET = 1 << 4,     /* left as the source has it, unless it was read from there */
    TS_INHERITED = 1 << 5, /* an instance takes it from its template */
    TS_POINTER = 1 << 6,   /* the struct holds a pointer to the part, which may be NULL */
    TS_CONTENT = 1 << 7,   /* XML has it between the tags */
    TS_ESSENTIAL = 1 << 8, /* an unknown word is an error */
    TS_NOT_NEGATIVE = 1 << 9,
    TS_NO_HASH = 1 << 10,   /* a colour that is written without its # */
    TS_JSON_FLAT = 1 << 11, /* JSON has the members of this part among its parent's */
} TsMemberFlag;

typedef struct TsElement TsElement;
typedef struct TsLoader TsLoader;
typedef struct TsWriter TsWriter;

typedef struct TsMember {
    const char *name;
    TsMemberType type;
    uint32_t offset;
    uint32_t flags;
    double fallback;   /* the default of a number, colour, word or boolean */
    const char *text;  /* the default of a text, unless "" */
    const char *json;  /* the name in JSON, where it differs */
    const char *alias; /* a name that some versions use; it wins unless its value is empty */
    const char *const *words;
    const TsElement *element;

    /* Of a value: whether the ALWAYS flags hold. Of anything else: whether it exists. */
    bool (*when)(const void *part);
} TsMember;

enum { TS_MOST_MEMBERS = 32 };

/* A bit for each member of an element. */
typedef uint32_t TsMemberSet;

struct TsElement {
    const char *name;
    const char *json_type;
    size_t size; /* 0 for one that only groups fields of its parent, and has no TsOrigin */
    const TsMember *members;
    size_t count;
    const TsElement *const *kinds; /* layers have an element for each TsLayerKind */

    /* After reading: checks the part and follows its references. */
    bool (*finish)(TsLoader *loader, void *part);

    /* Before writing: gives a stand-in for the part, or the part itself. */
    const void *(*prepare)(TsWriter *writer, const void *part);
};

/* Room for any value. */
typedef union TsMemberValue {
    int32_t integers[8];
    double number;
    bool truth;
    const char *text;
    TsPoints points;
} TsMemberValue;

/* Every TS_LIST has this layout. */
typedef TS_LIST(void) TsPartList;

static inline bool ts_member_is_value(const TsMember *member)
{
    return member->type < TS_MEMBER_PART;
}

static inline bool ts_member_is_text(const TsMember *member)
{
    return member->type >= TS_MEMBER_TEXT && member->type <= TS_MEMBER_PROPERTY_VALUE;
}

static inline bool ts_member_applies(const TsMember *member, const void *part)
{
    return !member->when || member->when(part);
}

static inline TsMemberSet ts_member_bit(const TsElement *element, const TsMember *member)
{
    return (TsMemberSet)1 << (member - element->members);
}

static inline void *ts_member_place(const TsMember *member, void *part)
{
    return (char *)part + member->offset;
}

static inline const void *ts_member_value(const TsMember *member, const void *part)
{
    return (const char *)part + member->offset;
}

/* The struct that a PART or SHAPE member describes. NULL when a pointer is. */
const void *ts_member_part(const TsMember *member, const void *part);

/* A copy of a LIST or STRINGS member's list. */
TsPartList ts_member_list(const TsMember *member, const void *part);

/* Whether all that the element does is to wrap a list, as <properties> does. JSON has no such. */
static inline bool ts_element_is_wrapper(const TsElement *element)
{
    return !element->size && element->count == 1 && element->members[0].type == TS_MEMBER_LIST;
}

/* The member must exist. */
const TsMember *ts_element_member(const TsElement *element, const char *name);

/* For layers, the element of the part's kind. */
const TsElement *ts_element_of(const TsElement *element, const void *part);

/* These take a pointer to the value itself. */

void ts_value_reset(const TsMember *member, void *value);
void ts_value_copy(const TsMember *member, void *to, const void *from);
bool ts_value_equal(const TsMember *member, const void *a, const void *b);
bool ts_value_is_default(const TsMember *member, const void *value);

/* Empty or unusable text gives the default, and the latter also false. A text value points at
 * `text`; points go into `arena`. */
bool ts_value_parse(const TsMember *member, const char *text, TsArena *arena, void *value);

/* Appends the value as XML spells it, not escaped. */
void ts_value_format(const TsMember *member, const void *value, TsBuffer *out);

/* Gives a zeroed part its defaults. */
void ts_part_init(const TsElement *element, void *part);
void *ts_part_new(TsTiledFile *file, const TsElement *element);

/* Whether every value is at its default and every list is empty. */
bool ts_part_is_default(const TsElement *element, const void *part);

/* Compares what the tables describe, except cells and how they are stored. */
bool ts_member_equal(const TsMember *member, const void *part, const void *other);

#endif
