/* Matches rules, and writes their outputs to copies of the target's layers. */
#include "editor/tools/automap_parts.h"

typedef TS_ARRAY(TsRect) Rects;
typedef TS_ARRAY(TsCell) Cells;

/* One rule map at work. */
typedef struct Pass {
    TsAutomapping *work;
    const TsRuleMap *rules;
    const Rects *region;
    TsJob *job;
    TsRect written;
} Pass;

static const TsCells *cells_of(const TsRuleLayer *layer)
{
    return layer->is_copied || !layer->layer ? &layer->copy : &layer->layer->cells;
}

static int32_t modulo(int32_t value, int32_t period)
{
    return (value % period + period) % period;
}

static bool is_on_map(const TsMap *map, TsCell cell)
{
    return map->infinite ||
           (cell.x >= 0 && cell.y >= 0 && cell.x < map->width && cell.y < map->height);
}

static TsCell wrapped(const TsMap *map, TsCell cell)
{
    return (TsCell){modulo(cell.x, MAX(map->width, 1)), modulo(cell.y, MAX(map->height, 1))};
}

static inline uint32_t gid_for(const Pass *pass, TsRuleTest *test, TsCell cell)
{
    const TsMap *map = pass->work->map;
    if (!is_on_map(map, cell)) {
        if (!pass->rules->wraps && !pass->rules->overflows) {
            return 0;
        }
        cell = pass->rules->wraps
                   ? wrapped(map, cell)
                   : (TsCell){CLAMP(cell.x, 0, map->width - 1), CLAMP(cell.y, 0, map->height - 1)};
    }
    TsCell corner = ts_chunk_corner(cell);
    if (!ts_cell_equal(corner, test->corner)) {
        test->corner = corner;
        test->chunk = ts_cells_chunk(cells_of(test->layer), corner.x, corner.y);
    }
    return test->chunk ? test->chunk->gids[cell.y - corner.y][cell.x - corner.x] : 0;
}

static inline bool is_among(const TsRuleTile *tiles, size_t count, uint32_t gid)
{
    for (size_t i = 0; i < count; i++) {
        if ((gid & tiles[i].heeded_bits) == tiles[i].gid) {
            return true;
        }
    }
    return false;
}

static bool matches(const Pass *pass, const TsRule *rule, TsCell at)
{
    for (size_t i = 0; i < rule->inputs.count; i++) {
        TsRuleTest *test = rule->inputs.items[i].items;
        size_t left = rule->inputs.items[i].count;
        for (; left > 0; left--, test++) {
            uint32_t gid = gid_for(pass, test, (TsCell){at.x + test->at.x, at.y + test->at.y});
            if ((test->any.count > 0 && !is_among(test->any.items, test->any.count, gid)) ||
                is_among(test->none.items, test->none.count, gid)) {
                break;
            }
        }
        if (left == 0) {
            return true;
        }
    }
    return false;
}

/* Writing may have made a chunk, or a copy, that the tests do not know of. */
static void forget_chunks(const TsRule *rule)
{
    for (size_t i = 0; i < rule->inputs.count; i++) {
        for (size_t j = 0; j < rule->inputs.items[i].count; j++) {
            rule->inputs.items[i].items[j].corner = (TsCell){1, 1};
        }
    }
}

static void write_tile(Pass *pass, TsRuleLayer *layer, TsCell cell, uint32_t gid)
{
    if (!is_on_map(pass->work->map, cell) || ts_cells_get(cells_of(layer), cell.x, cell.y) == gid) {
        return;
    }
    if (!layer->is_copied && layer->layer) {
        ts_cells_copy(&layer->copy, &layer->layer->cells);
    }
    layer->is_copied = layer->is_touched = true;
    ts_cells_set(&layer->copy, cell.x, cell.y, gid);
    ts_area_add(&layer->written, cell);
    pass->written = ts_rect_union(pass->written, ts_cell_rect(cell));
}

static TsCell place_of(const Pass *pass, const TsRuleWrite *write, TsCell at)
{
    TsCell cell = {at.x + write->at.x, at.y + write->at.y};
    return pass->rules->wraps ? wrapped(pass->work->map, cell) : cell;
}

static void write_object(const Pass *pass, const TsRule *rule, const TsRuleWrite *write,
                         TsCell cell)
{
    const TsMap *map = pass->work->map;
    const TsMap *rule_map = pass->rules->map;
    TsCell from = {rule->bounds.x + write->at.x, rule->bounds.y + write->at.y};
    TsVec shift = ts_vec_sub(ts_pixel_to_position(map, ts_cell_box(map, cell).min),
                             ts_pixel_to_position(rule_map, ts_cell_box(rule_map, from).min));
    ts_array_push(&write->layer->objects, (TsPlacedObject){rule_map, write->object, shift, cell});
}

static bool is_locked(const TsRuleLayer *layer)
{
    return layer->layer && ts_layer_look(layer->layer).locked;
}

static void write_output(Pass *pass, const TsRule *rule, const TsRuleOutput *output, TsCell at)
{
    for (size_t i = 0; i < output->writes.count; i++) {
        const TsRuleWrite *write = &output->writes.items[i];
        TsRuleLayer *layer = write->layer;
        TsCell cell = place_of(pass, write, at);
        if (!rule->options.ignores_lock && is_locked(layer)) {
            pass->work->locked_layer = layer->name;
            continue;
        }
        if (rule->options.no_overlap) {
            ts_area_add(&layer->taken, cell);
        }
        if (write->object) {
            write_object(pass, rule, write, cell);
        } else {
            write_tile(pass, layer, cell, write->gid);
        }
        if (write->source->properties.count > 0 &&
            ts_list_find(&layer->outputs, write->source) == layer->outputs.count) {
            ts_array_push(&layer->outputs, write->source);
        }
    }
}

static bool overlaps(const Pass *pass, const TsRuleOutput *output, TsCell at)
{
    bool found = false;
    for (size_t i = 0; !found && i < output->writes.count; i++) {
        const TsRuleWrite *write = &output->writes.items[i];
        found = ts_area_has(&write->layer->taken, place_of(pass, write, at));
    }
    return found;
}

static const TsRuleOutput *choose(const Pass *pass, const TsRule *rule)
{
    static const TsRuleOutput NOTHING;
    const TsRuleOutput *chosen = &NOTHING;
    double total = 0;
    for (size_t i = 0; i < rule->choices.count; i++) {
        const TsRuleOutput *choice = &rule->choices.items[i];
        total += choice->weight;
        chosen =
            ts_random_between(&pass->work->random, 0, total) < choice->weight ? choice : chosen;
    }
    return chosen;
}

static void apply(Pass *pass, const TsRule *rule, TsCell at)
{
    const TsRuleOutput *chosen = choose(pass, rule);
    if (!rule->options.no_overlap ||
        !(overlaps(pass, &rule->always, at) || overlaps(pass, chosen, at))) {
        write_output(pass, rule, &rule->always, at);
        write_output(pass, rule, chosen, at);
        pass->work->matches++;
    }
}

static void begin_applying(const Pass *pass)
{
    for (size_t i = 0; i < pass->rules->outputs.count; i++) {
        ts_area_clear(&pass->rules->outputs.items[i]->taken);
    }
}

static bool is_cancelled(const Pass *pass)
{
    return pass->job && pass->job->cancelled;
}

/* Where the corner of a rule's inputs can be, for them to touch a part of the region. A region of
 * several parts has been given room for that already. */
static TsRect places_for(const Pass *pass, const TsRule *rule, TsRect part)
{
    const TsMap *map = pass->work->map;
    TsCell reach = {rule->bounds.width - 1, rule->bounds.height - 1};
    if (pass->region->count == 1) {
        part = (TsRect){part.x - reach.x, part.y - reach.y, part.width + reach.x,
                        part.height + reach.y};
    }
    return pass->rules->matches_outside
               ? part
               : ts_rect_intersection(part,
                                      (TsRect){0, 0, map->width - reach.x, map->height - reach.y});
}

/* Without a list for the matches, each is applied at once. */
static void search(Pass *pass, const TsRule *rule, TsRect places, Cells *found)
{
    const TsRuleOptions *options = &rule->options;
    TsCell first = {places.x + modulo(options->phase.x - places.x, options->period.x),
                    places.y + modulo(options->phase.y - places.y, options->period.y)};
    for (TsCell at = first; at.y < places.y + places.height && !is_cancelled(pass);
         at.y += options->period.y) {
        for (at.x = first.x; at.x < places.x + places.width; at.x += options->period.x) {
            if (!matches(pass, rule, at) ||
                (options->probability < 1 &&
                 ts_random_between(&pass->work->random, 0, 1) >= options->probability)) {
                continue;
            }
            if (found) {
                ts_array_push(found, at);
            } else {
                apply(pass, rule, at);
                forget_chunks(rule);
            }
        }
    }
}

static void delete_at(Pass *pass, TsCell cell)
{
    bool is_drawn = false;
    for (size_t i = 0; i < pass->rules->inputs.count; i++) {
        is_drawn |= ts_cells_get(cells_of(pass->rules->inputs.items[i]), cell.x, cell.y) != 0;
    }
    for (size_t i = 0; is_drawn && i < pass->rules->outputs.count; i++) {
        TsRuleLayer *layer = pass->rules->outputs.items[i];
        if (is_locked(layer)) {
            continue;
        }
        if (layer->kind == TS_LAYER_TILES) {
            write_tile(pass, layer, cell, 0);
            continue;
        }
        ts_area_add(&layer->cleared, cell);
        for (size_t j = layer->objects.count; j-- > 0;) {
            if (ts_cell_equal(layer->objects.items[j].cell, cell)) {
                ts_array_remove(&layer->objects, j);
            }
        }
    }
}

/* The outputs are cleared wherever the region has a tile on one of the input layers. */
static void delete_old_output(Pass *pass)
{
    for (size_t i = 0; i < pass->region->count; i++) {
        TsRect part = pass->region->items[i];
        for (int32_t y = part.y; y < part.y + part.height && !is_cancelled(pass); y++) {
            for (int32_t x = part.x; x < part.x + part.width; x++) {
                delete_at(pass, (TsCell){x, y});
            }
        }
    }
}

static void run_pass(Pass *pass, size_t *rules_done, size_t rule_count)
{
    size_t count = pass->rules->rules.count;
    Cells *found = g_new0(Cells, count + 1);
    if (pass->rules->deletes) {
        delete_old_output(pass);
    }
    for (size_t i = 0; i < count; i++) {
        begin_applying(pass);
        for (size_t j = 0; j < pass->region->count; j++) {
            const TsRule *rule = &pass->rules->rules.items[i];
            search(pass, rule, places_for(pass, rule, pass->region->items[j]),
                   pass->rules->in_order ? NULL : &found[i]);
        }
        if (pass->job) {
            pass->job->permille = (int)(++*rules_done * 1000 / rule_count);
        }
    }
    for (size_t i = 0; i < count; i++) {
        begin_applying(pass);
        for (size_t j = 0; j < found[i].count && !is_cancelled(pass); j++) {
            apply(pass, &pass->rules->rules.items[i], found[i].items[j]);
        }
        ts_array_free(&found[i]);
    }
    g_free(found);
}

/* Of an infinite map that is mostly nothing, only the chunks in use and those around them. */
static Rects whole_region(const TsMap *map)
{
    enum { SMALL = 1 << 22 };
    Rects region = {0};
    TsRect all = ts_map_cells(map);
    g_auto(TsArea) near = {0};
    for (const TsLayer *layer = NULL;
         map->infinite && (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->cells.chunks.count * 4; i++) {
            TsCell corner = layer->cells.chunks.items[i / 4]->corner;
            ts_area_make_chunk(&near, (TsCell){corner.x - (i & 1 ? TS_CHUNK_SIDE : 0),
                                               corner.y - (i & 2 ? TS_CHUNK_SIDE : 0)});
        }
    }
    double used = (double)near.chunks.count * TS_CHUNK_SIDE * TS_CHUNK_SIDE;
    if (!map->infinite || (double)all.width * all.height <= SMALL + 4 * used) {
        ts_array_push(&region, all);
        return region;
    }
    for (size_t i = 0; i < near.chunks.count; i++) {
        ts_array_push(&region, ts_chunk_rect(near.chunks.items[i].corner));
    }
    return region;
}

static bool reads_what_was_touched(const TsRuleMap *rules)
{
    bool found = false;
    for (size_t i = 0; i < rules->inputs.count; i++) {
        found |= rules->inputs.items[i]->is_touched;
    }
    return found;
}

void ts_automapping_run(TsAutomapping *work, TsRect cells, const TsLayer *drawn_on, TsJob *job)
{
    const TsMap *map = work->map;
    bool is_whole = ts_rect_is_empty(cells);
    size_t rule_count = 0;
    size_t rules_done = 0;
    for (size_t i = 0; i < work->layers.count; i++) {
        work->layers.items[i]->is_touched = drawn_on && work->layers.items[i]->layer == drawn_on;
    }
    for (size_t i = 0; i < work->rule_maps.count; i++) {
        rule_count += work->rule_maps.items[i].rules.count;
    }
    Rects region = is_whole ? whole_region(map) : (Rects){0};
    for (size_t i = 0; i < work->rule_maps.count; i++) {
        Pass pass = {work, &work->rule_maps.items[i], &region, job};
        if (drawn_on && !reads_what_was_touched(pass.rules)) {
            continue;
        }
        if (!is_whole) {
            int32_t radius = drawn_on ? pass.rules->radius : 0;
            TsRect wider = {cells.x - radius, cells.y - radius, cells.width + 2 * radius,
                            cells.height + 2 * radius};
            region.count = 0;
            ts_array_push(&region,
                          map->infinite ? wider : ts_rect_intersection(wider, ts_map_cells(map)));
        }
        run_pass(&pass, &rules_done, rule_count);
        /* What this rule map wrote is news to the next. */
        cells = is_whole ? cells : ts_rect_union(cells, pass.written);
        if (is_whole && region.count == 1) {
            region.items[0] = ts_rect_union(region.items[0], pass.written);
        }
    }
    ts_array_free(&region);
}
