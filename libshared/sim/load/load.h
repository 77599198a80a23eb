/* What the files that fill a TsContent share. */
#ifndef TS_SIM_LOAD_LOAD_H
#define TS_SIM_LOAD_LOAD_H

#include "brain/brain.h"
#include "map/map.h"
#include "sim/content.h"

typedef enum TsResourceKind {
    TS_RESOURCE_PREFAB,
    TS_RESOURCE_BRAIN,
    TS_RESOURCE_SHEET,
    TS_RESOURCE_POLYGON,
    TS_RESOURCE_LANDMARK,
    TS_RESOURCE_DIALOGUE,
    TS_RESOURCE_SCRIPT,
    TS_RESOURCE_PEACE, /* only a mark: see sim/enemies.h */
} TsResourceKind;

/* Whether loading was tried. What failed is kept as NULL. */
bool ts_resource_is_known(const TsContent *content, TsResourceKind kind, uint32_t name);
void *ts_resource_get(const TsContent *content, TsResourceKind kind, uint32_t name);
void ts_resource_set(TsContent *content, TsResourceKind kind, uint32_t name, void *resource);

/* A reader whose resolver loads what the values refer to. It stores a material or an action as its
 * place in the project plus one, and only notes a prefab or a dialogue as wanted. */
TsFieldReader ts_content_reader(TsContent *content, TsReport *report);

TsBrainHost ts_content_brain_host(TsContent *content, TsReport *report);

/* The name under which a file is kept. */
TsName ts_content_name_path(TsContent *content, const char *path);

/* landmarks.c. `text` is an object's id or name. */
bool ts_resolve_object(TsFieldReader *reader, const TsField *field, const char *text, uint32_t *id);
const TsObject *ts_object_named(const TsMap *map, const char *name, TsNearest *nearest);
TsBox ts_object_drawn(const TsMap *map, const TsObject *object);

/* rules.c. Reads the project's variables and camera, and the map's properties, once. */
bool ts_content_load_rules(TsContent *content, TsReport *report);
bool ts_resolve_dialogue(TsFieldReader *reader, const TsField *field, const char *text,
                         TsName *name);
bool ts_content_load_dialogue(TsContent *content, TsName name, TsReport *report);

/* variables.c */
bool ts_content_declare_variables(TsContent *content, TsReport *report);
bool ts_variable_start(TsContent *content, const TsVariable *variable, const char *owner,
                       TsReport *report, double *value);

/* The variable that a property `variable.NAME` sets, with that value. NULL after an error. */
const TsVariable *ts_variable_overridden(TsContent *content, const TsVariables *variables,
                                         const TsProperty *property, const char *owner,
                                         TsReport *report);

/* Sets `variables` from `declared`, its brain and its being a player. */
bool ts_archetype_gather_variables(TsContent *content, TsArchetype *archetype,
                                   const TsFieldReader *reader);
bool ts_archetype_start_variables(TsContent *content, const TsArchetype *archetype,
                                  const TsFieldReader *reader);

/* party.c. Places the players, and resolves what they bring along. */
bool ts_content_place_players(TsContent *content, TsReport *report);
bool ts_content_recollect(TsContent *content, TsReport *report);
bool ts_content_load_bots(TsContent *content, TsReport *report);

/* Loads the noted prefabs and dialogues, and any that those want. */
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
