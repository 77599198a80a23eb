/* What the files of automapping share. Tiles are named by the target map's gids throughout, and
 * those of tilesets that it lacks by gids above all of its own. */
#ifndef TS_EDITOR_TOOLS_AUTOMAP_PARTS_H
#define TS_EDITOR_TOOLS_AUTOMAP_PARTS_H

#include "base/random.h"
#include "editor/document/area.h"
#include "editor/tools/automap.h"

typedef struct TsRuleFile {
    char *path;
    uint64_t state;  /* of the file */
    TsDocument *map; /* NULL for a list */
    bool is_open;
} TsRuleFile;

struct TsRules {
    TS_ARRAY(TsRuleFile) files; /* in the order in which they apply */
};

typedef struct TsPlacedObject {
    const TsMap *rule_map;
    const TsObject *object;
    TsVec shift;
    TsCell cell;
} TsPlacedObject;

/* A layer of the target map that rules name, which it need not have yet. */
typedef struct TsRuleLayer {
    const char *name;
    TsLayerKind kind;
    const TsLayer *layer;
    bool is_copied, is_touched;
    TsCells copy; /* of its cells, from the first write on */
    TsArea written;
    TsArea taken;   /* by the rule whose outputs may not overlap */
    TsArea cleared; /* of the objects that it had */
    TS_ARRAY(TsPlacedObject) objects;
    TS_ARRAY(const TsLayer *) outputs; /* that were applied, for their properties */
} TsRuleLayer;

typedef struct TsRuleTile {
    uint32_t gid, heeded_bits;
} TsRuleTile;

/* What one cell must be, and must not be. */
typedef struct TsRuleTest {
    TsRuleLayer *layer;
    TsCell at; /* from the corner of the rule's inputs, as are all places in a rule */
    TS_ARRAY(TsRuleTile) any, none;
    TsCell corner; /* these two remember the chunk that it last looked at */
    const TsCellChunk *chunk;
} TsRuleTest;

typedef TS_ARRAY(TsRuleTest) TsRuleInput;

typedef struct TsRuleWrite {
    TsRuleLayer *layer;
    const TsLayer *source;
    TsCell at;
    uint32_t gid;
    const TsObject *object; /* or NULL for a tile */
} TsRuleWrite;

typedef struct TsRuleOutput {
    double weight;
    TS_ARRAY(TsRuleWrite) writes;
} TsRuleOutput;

typedef struct TsRuleOptions {
    TsCell period, phase;
    double probability;
    bool disabled, no_overlap, ignores_lock;
} TsRuleOptions;

typedef struct TsRule {
    TsRect bounds; /* of its inputs, in the rule map */
    TsRuleOptions options;
    TS_ARRAY(TsRuleInput) inputs; /* any one of which must match */
    TsRuleOutput always;
    TS_ARRAY(TsRuleOutput) choices;
} TsRule;

typedef struct TsRuleMap {
    const TsMap *map;
    bool deletes, matches_outside, overflows, wraps, in_order;
    int32_t radius;
    TS_ARRAY(TsRuleLayer *) inputs, outputs;
    TS_ARRAY(TsRule) rules;
} TsRuleMap;

/* A tileset that only rule maps have. */
typedef struct TsForeignTileset {
    const TsMap *rule_map;
    const TsTilesetLink *link;
    uint32_t first_gid;
} TsForeignTileset;

struct TsAutomapping {
    const TsMap *map;
    TsRandom random;
    TS_ARRAY(TsRuleMap) rule_maps;
    TS_ARRAY(TsRuleLayer *) layers;
    TS_ARRAY(TsForeignTileset) foreign;
    uint32_t first_foreign_gid, free_gid;
    size_t matches;
    const char *locked_layer;
};

/* automap_layers.c: a rule map's layers, by what their names say. */

typedef enum TsRuleRole { TS_ROLE_INPUT, TS_ROLE_INPUT_NOT, TS_ROLE_OUTPUT } TsRuleRole;

typedef struct TsRuleSource {
    const TsLayer *layer;
    TsRuleRole role;
    char *index;
    TsRuleLayer *target;
} TsRuleSource;

typedef struct TsRuleSources {
    TS_ARRAY(TsRuleSource) all;
    TS_ARRAY(const TsLayer *) options;
    TsArea input_cells, output_cells;
    bool has_regions; /* which asks for the ways of Tiled 1.8 */
} TsRuleSources;

bool ts_rule_sources_read(TsAutomapping *work, const TsMap *map, TsRuleSources *sources,
                          TsReport *report);
void ts_rule_sources_clear(TsRuleSources *sources);

/* Properties of rules are named in any letter case. `fallback` is for one that is absent. */
double ts_rule_number(const TsProperties *properties, const char *name, double fallback);
bool ts_rule_flag(const TsProperties *properties, const char *name, bool fallback);

TsRect ts_rule_object_cells(const TsMap *map, const TsObject *object);

/* A rule map's gid as the work names it. */
uint32_t ts_automapping_gid(TsAutomapping *work, const TsMap *rule_map, uint32_t gid);

/* automap_compile.c */
bool ts_rule_map_compile(TsAutomapping *work, TsRuleMap *compiled, TsReport *report);
void ts_rule_map_clear(TsRuleMap *compiled);

#endif
