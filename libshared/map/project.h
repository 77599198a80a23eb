/* The custom classes and enums of a `.tiled-project`. A file that is loaded takes the nearest
 * project in its folder or above, among whose folders it lies. */
#ifndef TS_MAP_PROJECT_H
#define TS_MAP_PROJECT_H

#include "map/property.h"

typedef TS_LIST(const char) TsTexts;

typedef enum TsCustomKind { TS_CUSTOM_ENUM, TS_CUSTOM_CLASS } TsCustomKind;

typedef struct TsCustomType {
    TsOrigin origin;
    int32_t id;
    const char *name;
    TsCustomKind kind;

    /* An enum */
    TsPropertyType storage; /* a string holds a value's name, an int its index or its bit */
    TsTexts values;
    bool values_are_flags;

    /* A class */
    TsProperties members; /* with their defaults */
    uint32_t color;
    TsTexts uses; /* "object", "tile", "property" and so on */
} TsCustomType;

typedef struct TsTiledProject {
    TsOrigin origin;
    TsTexts folders;
    const char *rules; /* for automapping, or "" */
    TS_LIST(TsCustomType) types;
    TsProperties properties;
} TsTiledProject;

/* NULL when there is no such type, or no project. */
const TsCustomType *ts_tiled_project_type(const TsTiledProject *project, const char *name);

/* For the loader. The project then belongs to `file`. */
const TsTiledProject *ts_tiled_project_find(TsTiledFile *file, TsReport *report);

#endif
