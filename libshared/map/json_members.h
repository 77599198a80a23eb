/* Which member each key of a JSON object stands for. The reader and the writer must agree on that,
 * so both ask here. */
#ifndef TS_MAP_JSON_MEMBERS_H
#define TS_MAP_JSON_MEMBERS_H

#include "base/json.h"
#include "map/schema.h"

/* As an origin's `spelled`: a property that was a key and a bare value, as a class's members are.
 */
#define TS_JSON_KEYED UINT32_MAX

static inline const char *ts_json_name(const TsMember *member)
{
    return member->json ? member->json : member->name;
}

static inline bool ts_json_is_key(const TsMember *member)
{
    return !(member->flags & (TS_XML_ONLY | TS_JSON_FLAT));
}

/* The value in `object` that gives a member, or NULL. `object` may be NULL. A null counts as
 * absent. */
const TsJson *ts_json_member_source(const TsMember *member, const TsJson *object);

/* The LIST member behind a member that is a list or wraps one, or NULL. */
const TsMember *ts_json_list_of(const TsMember *member);

bool ts_json_point(const TsJson *object, TsVec *point);

/* The type of a property that has only its value to go by. */
TsPropertyType ts_json_property_type(const TsJson *value);

/* Before Tiled 1.2, properties and tiles were objects, keyed by name and by id, and their types
 * and the tiles' properties stood beside them. This is whether `owner` has a list in that form. */
bool ts_json_is_old_list(const TsMember *member, const TsJson *owner);

/* Whether `key` is one of those that stood beside such a list. */
bool ts_json_is_old_companion(const TsMember *member, const char *key);

/* Adds the items of such a list to `part`. */
bool ts_json_read_old_list(TsLoader *loader, const TsMember *member, void *part,
                           const TsJson *owner);

#endif
