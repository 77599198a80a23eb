#include "editor/tools/wang.h"

/* The distance between colours that no tiles lead between. */
enum { APART = 40 };

const TsCell TS_WANG_WAYS[TS_WANG_SLOTS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                            {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

static const TsTileset *tileset_of(const TsMap *map, TsTerrainChoice choice)
{
    const TsTilesetLink *link = ts_map_link_of(map, choice.first_gid);
    return link && link->first_gid == choice.first_gid ? link->tileset : NULL;
}

static const TsTerrains *colors_of(const TsTileset *tileset, size_t set)
{
    if (set < tileset->wang_sets.count) {
        return &tileset->wang_sets.items[set]->colors;
    }
    return set == tileset->wang_sets.count ? &tileset->terrains : NULL;
}

const TsTerrain *ts_terrain_of(const TsMap *map, TsTerrainChoice choice)
{
    const TsTileset *tileset = tileset_of(map, choice);
    const TsTerrains *colors = tileset ? colors_of(tileset, choice.set) : NULL;
    return colors && choice.color > 0 &&
                   (size_t)choice.color <= MIN(colors->count, TS_MOST_WANG_COLORS)
               ? colors->items[choice.color - 1]
               : NULL;
}

GArray *ts_terrain_choices(const TsMap *map)
{
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(TsTerrainChoice));
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const TsTilesetLink *link = map->tilesets.items[i];
        for (size_t set = 0; set <= link->tileset->wang_sets.count; set++) {
            for (TsTerrainChoice choice = {link->first_gid, set, 1}; ts_terrain_of(map, choice);
                 choice.color++) {
                g_array_append_val(choices, choice);
            }
        }
    }
    return choices;
}

const char *ts_terrain_set_name(const TsMap *map, TsTerrainChoice choice)
{
    const TsTileset *tileset = tileset_of(map, choice);
    return choice.set < tileset->wang_sets.count ? tileset->wang_sets.items[choice.set]->name
                                                 : tileset->name;
}

static TsWangColors flipped(TsWangColors colors, uint32_t flips)
{
    static const struct {
        uint32_t flag;
        int axis; /* a slot and its mirror image add up to this */
    } MIRRORS[] = {{TS_FLIP_DIAGONAL, 14}, {TS_FLIP_HORIZONTAL, 8}, {TS_FLIP_VERTICAL, 12}};
    for (size_t i = 0; i < TS_COUNT(MIRRORS); i++) {
        TsWangColors before = colors;
        for (int slot = 0; flips & MIRRORS[i].flag && slot < TS_WANG_SLOTS; slot++) {
            colors.at[slot] = before.at[(MIRRORS[i].axis - slot) % TS_WANG_SLOTS];
        }
    }
    return colors;
}

static bool allows(const TsTileVariations *allowed, uint32_t flips)
{
    bool across = flips & TS_FLIP_HORIZONTAL;
    bool down = flips & TS_FLIP_VERTICAL;
    bool diagonal = flips & TS_FLIP_DIAGONAL;
    if (allowed->rotate) {
        return allowed->flip_horizontally || allowed->flip_vertically ||
               (across ^ down ^ diagonal) == 0;
    }
    return !diagonal && (!across || allowed->flip_horizontally) &&
           (!down || allowed->flip_vertically);
}

static void add_tile(TsWang *wang, const TsMap *map, TsTerrainChoice choice, int32_t id,
                     const int32_t *colors)
{
    const TsTileset *tileset = tileset_of(map, choice);
    const TsTile *tile = ts_tileset_tile(tileset, id);
    TsWangPiece piece = {.gid = choice.first_gid + (uint32_t)id,
                         .odds = tile ? tile->probability : 1};
    if (!ts_tileset_has(tileset, id)) {
        return;
    }
    for (int slot = 0; slot < TS_WANG_SLOTS; slot++) {
        choice.color = colors[slot];
        const TsTerrain *terrain = ts_wang_uses(wang, slot) ? ts_terrain_of(map, choice) : NULL;
        piece.colors.at[slot] = terrain ? (uint8_t)choice.color : 0;
        piece.odds *= terrain ? terrain->probability : 1;
    }
    piece.odds = ts_clamp(piece.odds, 1e-12, 1e12);
    ts_index_set(&wang->by_gid, piece.gid, (uint32_t)wang->pieces.count);
    /* On a grid of diamonds, a picture that is flipped does not flip its sides along the lattice.
     */
    uint32_t ways = map->orientation == TS_ORTHOGONAL ? 8 : 1;
    for (uint32_t way = 0; way < ways; way++) {
        uint32_t flips = way * TS_FLIP_DIAGONAL;
        if (allows(&tileset->variations, flips)) {
            ts_array_push(&wang->pieces,
                          (TsWangPiece){flipped(piece.colors, flips), piece.gid | flips, piece.odds,
                                        flips && tileset->variations.prefer_untransformed});
        }
    }
}

/* In a blob, a corner has terrain only between two edges that have it. */
static bool is_blob(const TsWang *wang)
{
    bool blob = wang->type == TS_WANG_MIXED && wang->pieces.count > 0;
    for (size_t i = 0; blob && i < wang->pieces.count; i++) {
        const uint8_t *at = wang->pieces.items[i].colors.at;
        uint8_t own = MAX(MAX(at[0], at[2]), MAX(at[4], at[6]));
        for (int slot = 0; slot < TS_WANG_SLOTS; slot++) {
            bool between = slot % 2 == 0 || (at[slot - 1] && at[(slot + 1) % TS_WANG_SLOTS]);
            blob &= at[slot] == 0 || (at[slot] == own && between);
        }
    }
    return blob;
}

static void measure_distances(TsWang *wang)
{
    size_t count = wang->color_count;
    uint8_t *distances = wang->distances = g_malloc0(count * count);
    for (size_t i = 0; i < count * count; i++) {
        distances[i] = i / count == i % count ? 0 : APART;
    }
    for (size_t i = 0; i < wang->pieces.count; i++) {
        const uint8_t *at = wang->pieces.items[i].colors.at;
        for (int pair = 0; pair < TS_WANG_SLOTS * TS_WANG_SLOTS; pair++) {
            div_t slots = div(pair, TS_WANG_SLOTS);
            if (ts_wang_uses(wang, slots.quot) && ts_wang_uses(wang, slots.rem)) {
                distances[at[slots.quot] * count + at[slots.rem]] = at[slots.quot] != at[slots.rem];
            }
        }
    }
    for (size_t through = 0; through < count; through++) {
        for (size_t i = 0; i < count * count; i++) {
            int way = distances[i - i % count + through] + distances[through * count + i % count];
            distances[i] = (uint8_t)MIN(distances[i], way);
        }
    }
}

TsWang ts_wang_of(const TsMap *map, TsTerrainChoice choice)
{
    const TsTileset *tileset = tileset_of(map, choice);
    const TsWangSet *set =
        choice.set < tileset->wang_sets.count ? tileset->wang_sets.items[choice.set] : NULL;
    TsWang wang = {set ? set->type : TS_WANG_CORNER};
    wang.color_count = MIN(colors_of(tileset, choice.set)->count, TS_MOST_WANG_COLORS) + 1;
    for (size_t i = 0; set && i < set->tiles.count; i++) {
        add_tile(&wang, map, choice, set->tiles.items[i]->tile_id, set->tiles.items[i]->colors);
    }
    for (size_t i = 0; !set && i < tileset->tiles.count; i++) {
        const int32_t *old = tileset->tiles.items[i]->terrain;
        int32_t colors[TS_WANG_SLOTS] = {0};
        static const int SLOTS[] = {7, 1, 5, 3};
        for (size_t j = 0; j < TS_COUNT(SLOTS); j++) {
            colors[SLOTS[j]] = CLAMP(old[j], -1, TS_MOST_WANG_COLORS) + 1;
        }
        if (colors[1] || colors[3] || colors[5] || colors[7]) {
            add_tile(&wang, map, choice, tileset->tiles.items[i]->id, colors);
        }
    }
    wang.blob = is_blob(&wang);
    /* Tiled keeps no tile without colours in a set, so the set's own picture stands for it. */
    if (set && wang.blob && set->tile_id >= 0 &&
        !ts_index_find(&wang.by_gid, choice.first_gid + (uint32_t)set->tile_id)) {
        add_tile(&wang, map, choice, set->tile_id, (const int32_t[TS_WANG_SLOTS]){0});
    }
    measure_distances(&wang);
    return wang;
}

void ts_wang_clear(TsWang *wang)
{
    ts_array_free(&wang->pieces);
    ts_index_free(&wang->by_gid);
    g_free(wang->distances);
}

bool ts_wang_colors(const TsWang *wang, uint32_t gid, TsWangColors *colors)
{
    const uint32_t *place = ts_index_find(&wang->by_gid, gid & ~TS_FLIP_BITS);
    bool known = place && *place < wang->pieces.count;
    *colors = known ? flipped(wang->pieces.items[*place].colors, gid) : (TsWangColors){0};
    return known;
}

int ts_wang_slot(const TsWang *wang, TsVec place)
{
    TsCell way = {place.x < 0 ? -1 : 1, place.y < 0 ? -1 : 1};
    if (wang->type == TS_WANG_EDGE) {
        way = fabs(place.x) > fabs(place.y) ? (TsCell){way.x, 0} : (TsCell){0, way.y};
    } else if (wang->type == TS_WANG_MIXED) {
        way = (TsCell){fabs(place.x) > 1. / 6 ? way.x : 0, fabs(place.y) > 1. / 6 ? way.y : 0};
    }
    int slot = TS_WANG_SLOTS - 1;
    while (slot >= 0 && !ts_cell_equal(TS_WANG_WAYS[slot], way)) {
        slot--;
    }
    return slot;
}

GArray *ts_terrain_tiles(const TsMap *map, TsTerrainChoice choice)
{
    GArray *gids = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    TsWang wang = ts_wang_of(map, choice);
    int most = 0;
    for (size_t i = 0; i < wang.pieces.count; i++) {
        const TsWangPiece *piece = &wang.pieces.items[i];
        int share = 0;
        for (int slot = 0; slot < TS_WANG_SLOTS; slot++) {
            share += piece->colors.at[slot] == choice.color;
        }
        bool lone =
            wang.blob && memcmp(&piece->colors, &(TsWangColors){0}, sizeof piece->colors) == 0;
        if ((share || lone) && !(piece->gid & TS_FLIP_BITS)) {
            g_array_insert_vals(gids, share > most ? 0 : gids->len, &piece->gid, 1);
            most = MAX(most, share);
        }
    }
    ts_wang_clear(&wang);
    return gids;
}

TsTerrainChoice ts_terrain_at(const TsMap *map, const TsLayer *layer, TsCell cell, TsVec place)
{
    uint32_t gid = ts_cells_get(&layer->cells, cell.x, cell.y);
    const TsTilesetLink *link = ts_map_link_of(map, gid);
    for (size_t set = 0; link && set <= link->tileset->wang_sets.count; set++) {
        TsTerrainChoice choice = {link->first_gid, set};
        TsWang wang = ts_wang_of(map, choice);
        TsWangColors colors;
        int nearest = MAX(ts_wang_slot(&wang, place), 0);
        ts_wang_colors(&wang, gid, &colors);
        ts_wang_clear(&wang);
        for (int i = 0; i < TS_WANG_SLOTS && !choice.color; i++) {
            choice.color = colors.at[(nearest + i) % TS_WANG_SLOTS];
        }
        if (choice.color) {
            return choice;
        }
    }
    return (TsTerrainChoice){0};
}
