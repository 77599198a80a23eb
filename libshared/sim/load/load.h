/* What the files that fill a TsContent share. */
#ifndef TS_SIM_LOAD_LOAD_H
#define TS_SIM_LOAD_LOAD_H

#include "map/map.h"
#include "sim/content.h"

typedef enum TsResourceKind {
    TS_RESOURCE_PREFAB,
    TS_RESOURCE_BRAIN,
    TS_RESOURCE_SHEET,
    TS_RESOURCE_POLYGON,
    TS_RESOURCE_ROUTE,
} TsResourceKind;

/* Whether loading was tried. What failed is kept as NULL. */
bool ts_resource_is_known(const TsContent *content, TsResourceKind kind, uint32_t name);
void *ts_resource_get(const TsContent *content, TsResourceKind kind, uint32_t name);
void ts_resource_set(TsContent *content, TsResourceKind kind, uint32_t name, void *resource);

/* A reader whose resolver loads what the values refer to. It stores a material or an action as its
 * place in the project plus one, and only notes a prefab in `wanted_prefabs`. */
TsFieldReader ts_content_reader(TsContent *content, TsReport *report);

/* Loads the noted prefabs, and any that those want. */
bool ts_content_load_wanted(TsContent *content, TsReport *report);

/* A copy of `base` with more components, at their defaults. Change it, then finish it. */
TsArchetype *ts_archetype_derive(TsContent *content, const TsArchetype *base, TsEcsMask more);

/* Works out what follows from the fields, and adds the archetype to the content. `reader` says
 * where it comes from. */
bool ts_archetype_finish(TsContent *content, TsArchetype *archetype, TsFieldReader *reader);

/* Where the feet of a body of that size go: in the largest connected free area, nearest the map's
 * centre. */
TsVec ts_find_start(const TsContent *content, TsVec size);

#endif
