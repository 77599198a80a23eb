/* Custom properties, and their inheritance. A part's own list holds only what its element spells.
 * To see what it inherits too, get its scope from map/map.h and look there:
 *
 *     TsPropertyScope scope = ts_object_scope(map, object);
 *     const TsProperty *speed = ts_scope_find(&scope, "speed"); */
#ifndef TS_MAP_PROPERTY_H
#define TS_MAP_PROPERTY_H

#include "map/file.h"

typedef enum TsPropertyType {
    TS_PROPERTY_STRING,
    TS_PROPERTY_INT,
    TS_PROPERTY_FLOAT,
    TS_PROPERTY_BOOL,
    TS_PROPERTY_COLOR,
    TS_PROPERTY_FILE,   /* relative to origin.file */
    TS_PROPERTY_OBJECT, /* an object's id, or 0 */
    TS_PROPERTY_CLASS,
    TS_PROPERTY_LIST,
} TsPropertyType;

typedef struct TsProperty TsProperty;
typedef TS_LIST(TsProperty) TsProperties;

struct TsProperty {
    TsOrigin origin;
    const char *name;        /* "" for an item of a list */
    const char *custom_type; /* a class or enum of the Tiled project, or "" */
    const char *value;       /* as TMX spells it, for base/number.h: "12", "true", "#ff102030" */
    TsPropertyType type;
    TsProperties members; /* those of a class that are set, or the items of a list */
};

/* Copies the texts. Put it in a list with ts_list_insert. */
TsProperty *ts_property_new(TsTiledFile *file, const char *name, TsPropertyType type,
                            const char *value);

/* NULL when absent. Of two with one name, the later counts. */
TsProperty *ts_properties_find(const TsProperties *properties, const char *name);

/* Where Tiled, which sorts by name, would put a new property. */
size_t ts_properties_place(const TsProperties *properties, const char *name);

/* False for NULL. */
bool ts_property_is_true(const TsProperty *property);

enum { TS_MOST_SCOPE_LEVELS = 4 };

/* Lists of properties, the one that wins first. */
typedef struct TsPropertyScope {
    const TsProperties *levels[TS_MOST_SCOPE_LEVELS];
    size_t count;
} TsPropertyScope;

/* A part's own properties over the defaults of its class. It serves a map, a layer, a tileset, and
 * a property that is a class, as (file, &property->members, property->custom_type). */
TsPropertyScope ts_class_scope(const TsTiledFile *file, const TsProperties *own,
                               const char *class_name);

/* Adds the defaults of a class below all else. `file` may be NULL. */
void ts_scope_add_class(TsPropertyScope *scope, const TsTiledFile *file, const char *class_name);

const TsProperty *ts_scope_find(const TsPropertyScope *scope, const char *name);

/* Takes each property that is not overridden, in turn, then NULL. Start `*cursor` at 0. */
const TsProperty *ts_scope_next(const TsPropertyScope *scope, size_t *cursor);

#endif
