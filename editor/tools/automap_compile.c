/* Turns each connected patch of a rule map into a rule: tests of cells, and what to write. */
#include "base/path.h"
#include "base/text.h"
#include "editor/tools/automap_parts.h"

/* The first five are in the order of the tiles of TS_RULE_TILES. */
typedef enum Meaning { NEGATE, IGNORE, NON_EMPTY, EMPTY, OTHER, TILE, BLANK } Meaning;

typedef TS_ARRAY(TsCell) Cells;

typedef struct Patch {
    TsRect bounds;
    Cells inputs, outputs;
} Patch;

typedef struct Compiler {
    TsAutomapping *work;
    const TsMap *map;
    TsRuleSources sources;
    const Patch *patch;
    TsRule *rule;
} Compiler;

static const TsRuleTile NO_TILE = {0, ~TS_FLIP_BITS};

static Meaning meaning_of(const TsMap *map, uint32_t gid)
{
    static const char *const NAMES[] = {"Negate", "Ignore", "NonEmpty", "Empty", "Other"};
    TsTileRef tile = ts_map_tile(map, gid);
    if (!tile.tileset) {
        return BLANK;
    }
    /* Some rule maps name Tiled's own copy of the special tiles by a path that only it knows. */
    if (tile.tileset->missing &&
        g_str_has_suffix(tile.tileset->name, ts_path_name(TS_RULE_TILES))) {
        return (Meaning)MIN(tile.id, TILE);
    }
    TsPropertyScope scope = ts_tile_scope(tile);
    const TsProperty *type = ts_scope_find(&scope, "MatchType");
    Meaning meaning = NEGATE;
    while (meaning < TILE && !(type && ts_equal(type->value, NAMES[meaning]))) {
        meaning++;
    }
    return meaning;
}

static TsRuleTile tile_of(const Compiler *self, const TsLayer *layer, uint32_t gid)
{
    static const char *const OPTIONS[] = {"IgnoreHorizontalFlip", "IgnoreVerticalFlip",
                                          "IgnoreDiagonalFlip", "IgnoreHexRotate120"};
    uint32_t heeded = UINT32_MAX;
    for (size_t i = 0; i < TS_COUNT(OPTIONS); i++) {
        heeded ^= ts_rule_flag(&layer->properties, OPTIONS[i], false) ? TS_FLIP_HORIZONTAL >> i : 0;
    }
    return (TsRuleTile){ts_automapping_gid(self->work, self->map, gid) & heeded, heeded};
}

static bool share_index(const TsRuleSource *a, const TsRuleSource *b)
{
    return (a->role == TS_ROLE_OUTPUT) == (b->role == TS_ROLE_OUTPUT) &&
           ts_equal(a->index, b->index);
}

static bool share_target(const TsRuleSource *a, const TsRuleSource *b)
{
    return share_index(a, b) && a->target == b->target;
}

/* The layers that are like `model`, one after another. Start with NULL; ends with NULL. */
static const TsRuleSource *next_like(const Compiler *self, const TsRuleSource *model,
                                     bool (*alike)(const TsRuleSource *, const TsRuleSource *),
                                     const TsRuleSource *source)
{
    const TsRuleSource *end = self->sources.all.items + self->sources.all.count;
    for (source = source ? source + 1 : self->sources.all.items; source < end; source++) {
        if (alike(model, source)) {
            return source;
        }
    }
    return NULL;
}

/* Lists every tile that the rule asks of the same layer, which is what Other is not. */
static void add_used(const Compiler *self, const TsRuleSource *model, TsRuleTest *test, bool wanted)
{
    for (const TsRuleSource *source = NULL;
         (source = next_like(self, model, share_target, source));) {
        for (size_t i = 0; source->role == TS_ROLE_INPUT && i < self->patch->inputs.count; i++) {
            TsCell cell = self->patch->inputs.items[i];
            uint32_t gid = ts_cells_get(&source->layer->cells, cell.x, cell.y);
            Meaning meaning = meaning_of(self->map, gid);
            if (meaning == TILE || meaning == EMPTY) {
                ts_array_push(wanted ? &test->any : &test->none,
                              meaning == TILE ? tile_of(self, source->layer, gid) : NO_TILE);
            }
        }
    }
}

/* Returns whether the cell negates the test. */
static bool add_condition(const Compiler *self, const TsRuleSource *source, TsCell cell,
                          TsRuleTest *test)
{
    const TsProperties *properties = &source->layer->properties;
    uint32_t gid = ts_cells_get(&source->layer->cells, cell.x, cell.y);
    Meaning meaning = meaning_of(self->map, gid);
    bool wanted = source->role == TS_ROLE_INPUT;
    bool means_empty =
        ts_rule_flag(properties, "AutoEmpty", ts_rule_flag(properties, "StrictEmpty", false));
    if (meaning == TILE) {
        ts_array_push(wanted ? &test->any : &test->none, tile_of(self, source->layer, gid));
    } else if (meaning == EMPTY || (meaning == BLANK && means_empty)) {
        ts_array_push(wanted ? &test->any : &test->none, NO_TILE);
    } else if (meaning == NON_EMPTY) {
        ts_array_push(wanted ? &test->none : &test->any, NO_TILE);
    } else if (meaning == OTHER) {
        add_used(self, source, test, !wanted);
    }
    return meaning == NEGATE;
}

static TsCell within_rule(const Compiler *self, TsCell cell)
{
    return (TsCell){cell.x - self->rule->bounds.x, cell.y - self->rule->bounds.y};
}

static void add_test(const Compiler *self, const TsRuleSource *model, TsCell cell,
                     TsRuleInput *input)
{
    TsRuleTest test = {model->target, within_rule(self, cell), .corner = {1, 1}};
    bool negates = false;
    bool has_exclusions = false;
    for (const TsRuleSource *source = NULL;
         (source = next_like(self, model, share_target, source));) {
        negates |= add_condition(self, source, cell, &test);
        has_exclusions |= source->role == TS_ROLE_INPUT_NOT;
    }
    if (self->sources.has_regions && !has_exclusions && test.any.count == 0) {
        add_used(self, model, &test, false);
        ts_array_push(&test.none, NO_TILE);
    }
    if (negates) {
        TsRuleTest plain = test;
        test.any = plain.none;
        test.none = plain.any;
    }
    /* Tests that name what they want fail soonest, so they come first. */
    if (test.any.count > 0 || test.none.count > 0) {
        size_t place = test.any.count > 0 && test.any.items[0].gid ? 0 : input->count;
        ts_array_insert(input, place, test);
    }
}

static void add_input(const Compiler *self, const TsRuleSource *model)
{
    TsRuleInput input = {0};
    for (const TsRuleSource *source = NULL;
         (source = next_like(self, model, share_index, source));) {
        bool is_first = next_like(self, source, share_target, NULL) == source;
        for (size_t i = 0; is_first && i < self->patch->inputs.count; i++) {
            add_test(self, source, self->patch->inputs.items[i], &input);
        }
    }
    /* An index that only other rules of the map use is no input of this one. */
    bool is_drawn = input.count > 0;
    for (const TsRuleSource *source = NULL;
         (source = next_like(self, model, share_index, source));) {
        for (size_t i = 0; i < self->patch->inputs.count; i++) {
            TsCell cell = self->patch->inputs.items[i];
            is_drawn |= ts_cells_get(&source->layer->cells, cell.x, cell.y) != 0;
        }
    }
    if (is_drawn) {
        ts_array_push(&self->rule->inputs, input);
    }
}

static bool lies_in(const Cells *cells, TsRect rect)
{
    bool found = false;
    for (size_t i = 0; !found && i < cells->count; i++) {
        found = !ts_rect_is_empty(ts_rect_intersection(rect, ts_cell_rect(cells->items[i])));
    }
    return found;
}

/* Returns whether the layer has anything in the rule, even if only Ignore. */
static bool add_writes(const Compiler *self, const TsRuleSource *source, TsRuleOutput *output)
{
    const TsLayer *layer = source->layer;
    bool is_drawn = false;
    for (size_t i = 0; i < self->patch->outputs.count; i++) {
        TsCell cell = self->patch->outputs.items[i];
        uint32_t gid = ts_cells_get(&layer->cells, cell.x, cell.y);
        Meaning meaning = meaning_of(self->map, gid);
        is_drawn |= meaning != BLANK;
        if (meaning == TILE || meaning == EMPTY) {
            ts_array_push(&output->writes,
                          (TsRuleWrite){source->target, layer, within_rule(self, cell),
                                        meaning == TILE
                                            ? ts_automapping_gid(self->work, self->map, gid)
                                            : 0});
        }
    }
    for (size_t i = 0; i < layer->objects.count; i++) {
        TsRect cells = ts_rule_object_cells(self->map, layer->objects.items[i]);
        if (lies_in(&self->patch->outputs, cells)) {
            is_drawn = true;
            ts_array_push(&output->writes,
                          (TsRuleWrite){source->target, layer,
                                        within_rule(self, (TsCell){cells.x, cells.y}),
                                        .object = layer->objects.items[i]});
        }
    }
    return is_drawn;
}

static void add_output(const Compiler *self, const TsRuleSource *model)
{
    TsRuleOutput output = {1};
    bool is_drawn = self->sources.has_regions;
    for (const TsRuleSource *source = NULL;
         (source = next_like(self, model, share_index, source));) {
        is_drawn |= add_writes(self, source, &output);
        output.weight = ts_rule_number(&source->layer->properties, "Probability", output.weight);
    }
    if (!*model->index && !self->sources.has_regions) {
        self->rule->always = output;
    } else if (is_drawn && output.weight > 0) {
        ts_array_push(&self->rule->choices, output);
    } else {
        ts_array_free(&output.writes);
    }
}

static int32_t whole_number(const TsProperties *properties, const char *name, int32_t fallback,
                            int32_t least)
{
    return (int32_t)ts_clamp(ts_rule_number(properties, name, fallback), least, 1 << 20);
}

static void read_options(TsRuleOptions *options, const TsProperties *properties)
{
    options->period.x = whole_number(properties, "ModX", options->period.x, 1);
    options->period.y = whole_number(properties, "ModY", options->period.y, 1);
    options->phase.x = whole_number(properties, "OffsetX", options->phase.x, -(1 << 20));
    options->phase.y = whole_number(properties, "OffsetY", options->phase.y, -(1 << 20));
    options->probability = ts_rule_number(properties, "Probability", options->probability);
    options->disabled = ts_rule_flag(properties, "Disabled", options->disabled);
    options->no_overlap = ts_rule_flag(properties, "NoOverlappingOutput", options->no_overlap);
    options->ignores_lock = ts_rule_flag(properties, "IgnoreLock", options->ignores_lock);
}

static TsRuleOptions options_for(const Compiler *self, TsRect bounds)
{
    const TsProperties *own = &self->map->properties;
    TsRuleOptions options = {
        {1, 1}, .probability = 1, .no_overlap = ts_rule_flag(own, "NoOverlappingRules", false)};
    read_options(&options, own);
    for (size_t i = 0; i < self->sources.options.count; i++) {
        const TsLayer *layer = self->sources.options.items[i];
        for (size_t j = 0; j < layer->objects.count; j++) {
            TsRect shared = ts_rect_intersection(
                bounds, ts_rule_object_cells(self->map, layer->objects.items[j]));
            if (shared.width == bounds.width && shared.height == bounds.height) {
                read_options(&options, &layer->objects.items[j]->properties);
            }
        }
    }
    return options;
}

static void add_rule(Compiler *self, const Patch *patch, TsRuleMap *compiled)
{
    TsRule rule = {.options = options_for(self, patch->bounds)};
    for (size_t i = 0; i < patch->inputs.count; i++) {
        rule.bounds = ts_rect_union(rule.bounds, ts_cell_rect(patch->inputs.items[i]));
    }
    if (!patch->inputs.count || !patch->outputs.count || rule.options.disabled) {
        return;
    }
    self->patch = patch;
    self->rule = &rule;
    for (size_t i = 0; i < self->sources.all.count; i++) {
        const TsRuleSource *source = &self->sources.all.items[i];
        bool is_output = source->role == TS_ROLE_OUTPUT;
        if (next_like(self, source, share_index, NULL) == source) {
            (is_output ? add_output : add_input)(self, source);
        }
    }
    self->rule = NULL;
    ts_array_push(&compiled->rules, rule);
}

/* All that touches the cell, by an edge or a corner, and all that touches that. */
static Patch patch_around(const TsRuleSources *sources, TsCell start, TsArea *seen)
{
    Patch patch = {0};
    Cells waiting = {0};
    ts_array_push(&waiting, start);
    while (waiting.count > 0) {
        TsCell cell = waiting.items[--waiting.count];
        bool is_input = ts_area_has(&sources->input_cells, cell);
        bool is_output = ts_area_has(&sources->output_cells, cell);
        if ((!is_input && !is_output) || ts_area_has(seen, cell)) {
            continue;
        }
        ts_area_add(seen, cell);
        patch.bounds = ts_rect_union(patch.bounds, ts_cell_rect(cell));
        if (is_input) {
            ts_array_push(&patch.inputs, cell);
        }
        if (is_output) {
            ts_array_push(&patch.outputs, cell);
        }
        for (int i = 0; i < 9; i++) {
            ts_array_push(&waiting, (TsCell){cell.x + i % 3 - 1, cell.y + i / 3 - 1});
        }
    }
    ts_array_free(&waiting);
    return patch;
}

static int in_reading_order(const void *left, const void *right)
{
    TsRect a = ((const Patch *)left)->bounds;
    TsRect b = ((const Patch *)right)->bounds;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static void add_rules(Compiler *self, TsRuleMap *compiled)
{
    TS_ARRAY(Patch) patches = {0};
    g_auto(TsArea) seen = {0};
    for (TsAreaWalk walk = {&self->sources.input_cells}; ts_area_next(&walk);) {
        if (!ts_area_has(&seen, walk.cell)) {
            ts_array_push(&patches, patch_around(&self->sources, walk.cell, &seen));
        }
    }
    ts_sort(patches.items, patches.count, sizeof *patches.items, in_reading_order);
    for (size_t i = 0; i < patches.count; i++) {
        add_rule(self, &patches.items[i], compiled);
        ts_array_free(&patches.items[i].inputs);
        ts_array_free(&patches.items[i].outputs);
    }
    ts_array_free(&patches);
}

bool ts_rule_map_compile(TsAutomapping *work, TsRuleMap *compiled, TsReport *report)
{
    Compiler self = {work, compiled->map};
    const TsProperties *own = &compiled->map->properties;
    bool is_finite = !work->map->infinite;
    bool good = ts_rule_sources_read(work, compiled->map, &self.sources, report);
    compiled->deletes = ts_rule_flag(own, "DeleteTiles", false);
    compiled->wraps = is_finite && ts_rule_flag(own, "WrapBorder", false);
    compiled->overflows = is_finite && ts_rule_flag(own, "OverflowBorder", false);
    compiled->matches_outside = !is_finite || compiled->wraps || compiled->overflows ||
                                ts_rule_flag(own, "MatchOutsideMap", false);
    compiled->in_order = ts_rule_flag(own, "MatchInOrder", self.sources.has_regions);
    compiled->radius = whole_number(own, "AutomappingRadius", 0, 0);
    for (size_t i = 0; i < self.sources.all.count; i++) {
        const TsRuleSource *source = &self.sources.all.items[i];
        ts_array_push(source->role == TS_ROLE_OUTPUT ? &compiled->outputs : &compiled->inputs,
                      source->target);
    }
    if (good) {
        add_rules(&self, compiled);
    }
    ts_rule_sources_clear(&self.sources);
    return good;
}

static void clear_rule(TsRule *rule)
{
    for (size_t i = 0; i < rule->inputs.count; i++) {
        TsRuleInput *input = &rule->inputs.items[i];
        for (size_t j = 0; j < input->count; j++) {
            ts_array_free(&input->items[j].any);
            ts_array_free(&input->items[j].none);
        }
        ts_array_free(input);
    }
    for (size_t i = 0; i < rule->choices.count; i++) {
        ts_array_free(&rule->choices.items[i].writes);
    }
    ts_array_free(&rule->always.writes);
    ts_array_free(&rule->inputs);
    ts_array_free(&rule->choices);
}

void ts_rule_map_clear(TsRuleMap *compiled)
{
    for (size_t i = 0; i < compiled->rules.count; i++) {
        clear_rule(&compiled->rules.items[i]);
    }
    ts_array_free(&compiled->rules);
    ts_array_free(&compiled->inputs);
    ts_array_free(&compiled->outputs);
}
