/* Automapping: Tiled's rule maps, applied to a map. The work is in three parts, of which the second
 * changes nothing and may run in a thread:
 *
 *     TsAutomapping *work = ts_automapping_new(rules, map, seed, report);
 *     ts_automapping_run(work, cells, NULL, job);
 *     ts_automapping_apply(work, document, report); */
#ifndef TS_EDITOR_TOOLS_AUTOMAP_H
#define TS_EDITOR_TOOLS_AUTOMAP_H

#include "editor/document/standard_tilesets.h"
#include "editor/document/workbench.h"

typedef struct TsRules TsRules;
typedef struct TsAutomapping TsAutomapping;

/* The `rules.txt` beside a map, or else what its Tiled project names, or else the one in its
 * project's folder. To g_free, or NULL. */
char *ts_rules_locate(TsMapDocument *document);

/* `path` is a list of rule maps, or one rule map. Only those for a map at `map_path` are read. With
 * a workbench, its open maps count as they are there. NULL on any error. */
TsRules *ts_rules_load(TsAssets *assets, TsWorkbench *workbench, const char *path,
                       const char *map_path, TsReport *report);
void ts_rules_free(TsRules *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsRules, ts_rules_free)

/* Whether loading `path` might give others. `workbench` is as it was for loading. */
bool ts_rules_are_stale(const TsRules *rules, const char *path, TsWorkbench *workbench);

/* The rules and the map must not change while it lives. NULL when a rule map has an error. */
TsAutomapping *ts_automapping_new(const TsRules *rules, const TsMap *map, uint64_t seed,
                                  TsReport *report);
void ts_automapping_free(TsAutomapping *work);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsAutomapping, ts_automapping_free)

/* For the matches that touch `cells`, or with an empty rectangle all. With `drawn_on`, the layer
 * whose cells those are, only the rule maps that this can matter to run. `job` may be NULL. */
void ts_automapping_run(TsAutomapping *work, TsRect cells, const TsLayer *drawn_on, TsJob *job);

/* As one undo step, unless one is open. */
void ts_automapping_apply(TsAutomapping *work, TsMapDocument *document, TsReport *report);

/* How often a rule matched, and whether a lock kept one from its layer. */
size_t ts_automapping_matches(const TsAutomapping *work);
const char *ts_automapping_locked_layer(const TsAutomapping *work);

#endif
