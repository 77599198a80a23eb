/* Merges the lists of tilesets. Each side may number its tiles differently, so all gids are first
 * turned into a shared numbering, and at the end into that of the result. */
#include <glib.h>

#include "base/path.h"
#include "editor/tools/merge_parts.h"

/* The gids left to a tileset whose size cannot be found out. A gap does no harm. */
enum { ROOM_FOR_UNKNOWN = 1 << 16 };

#define GID_END ((uint64_t)(uint32_t)~TS_FLIP_BITS + 1)

/* A run of gids that belong to one tileset. */
typedef struct Range {
    uint32_t first;
    void *owner;
    uint32_t new_first;
    uint32_t span;      /* found by a walk: one more than the highest id in use */
    uint32_t first_use; /* likewise: a digest of it */
} Range;

typedef TS_ARRAY(Range) Ranges;

static int by_first(const void *left, const void *right)
{
    uint32_t a = ((const Range *)left)->first;
    uint32_t b = ((const Range *)right)->first;
    return (a > b) - (a < b);
}

/* Gids below the first tileset belong to none, and stay as they are. */
static Ranges ranges_of(const TsMap *map)
{
    Ranges ranges = {0};
    ts_array_push(&ranges, (Range){0});
    for (size_t i = 0; i < map->tilesets.count; i++) {
        TsTilesetLink *link = map->tilesets.items[i];
        ts_array_push(&ranges, (Range){link->first_gid, link, link->first_gid});
    }
    ts_sort(ranges.items, ranges.count, sizeof *ranges.items, by_first);
    return ranges;
}

static void visit(const Ranges *ranges, uint32_t *gid, uint64_t place)
{
    uint32_t plain = *gid & ~TS_FLIP_BITS;
    size_t low = 0;
    for (size_t high = ranges->count; high - low > 1;) {
        size_t middle = (low + high) / 2;
        *(ranges->items[middle].first <= plain ? &low : &high) = middle;
    }
    Range *range = &ranges->items[low];
    uint32_t id = plain - range->first;
    if (!range->span) {
        range->first_use = (uint32_t)ts_hash_integer(ts_hash_integer(TS_HASH_SEED, place), plain);
    }
    range->span = MAX(range->span, id + 1);
    *gid = (*gid & TS_FLIP_BITS) | (range->new_first + id);
}

/* Moves every gid of the map to its range's `new_first`, and notes what is in use. */
static void walk_gids(const TsMap *map, const Ranges *ranges)
{
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (TsTileWalk walk = {&layer->cells}; ts_tile_walk_next(&walk);) {
            visit(ranges, walk.gid, ts_index_key(walk.at.x, walk.at.y));
        }
        for (size_t i = 0; i < layer->objects.count; i++) {
            TsObject *object = layer->objects.items[i];
            if (object->gid) {
                visit(ranges, &object->gid, (uint32_t)object->id);
            }
        }
    }
}

/* Keys */

static uint64_t path_key(uint64_t seed, const char *path)
{
    g_autofree char *clean = ts_path_clean(path);
    return ts_hash_text(seed, clean);
}

static uint64_t source_key(TsMerge *merge, const void *part)
{
    (void)merge;
    const TsTilesetLink *link = part;
    return *link->source ? path_key(TS_HASH_SEED, link->source)
                         : path_key(ts_hash_text(TS_HASH_SEED, link->embedded.name),
                                    link->embedded.sheet.source);
}

/* The same, but two new collections are one only if they number their pictures alike. */
static uint64_t added_key(TsMerge *merge, const void *part)
{
    const TsTilesetLink *link = part;
    return *link->source || *link->embedded.sheet.source
               ? source_key(merge, part)
               : ts_merge_digest(merge, &TS_TILESET_LINK_ELEMENT, part);
}

/* Finds one that was moved to another folder, embedded, or given another picture. */
static uint64_t name_key(TsMerge *merge, const void *part)
{
    (void)merge;
    const TsTilesetLink *link = part;
    g_autofree char *stem = ts_path_stem(link->source);
    return ts_hash_text(TS_HASH_SEED, *link->source ? stem : link->embedded.name);
}

static uint64_t sheet_key(TsMerge *merge, const void *part)
{
    (void)merge;
    const char *sheet = ((const TsTilesetLink *)part)->embedded.sheet.source;
    return *sheet ? path_key(TS_HASH_SEED, sheet) : 0;
}

/* Finds one that was renamed, by the tiles that were left in place. */
static uint64_t use_key(TsMerge *merge, const void *part)
{
    const uint32_t *use = ts_index_find(&merge->first_uses, (uintptr_t)part);
    return use ? ts_hash_integer(*use, ((const TsTilesetLink *)part)->first_gid) : 0;
}

static void match_tilesets(TsMerge *merge, const Ranges *ranges)
{
    static TsMatchKey *const KEYS[] = {source_key, name_key, sheet_key, use_key, NULL};
    static TsMatchKey *const ADDED_KEYS[] = {added_key, NULL};
    TsPartList lists[TS_MERGE_SIDES];
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        memcpy(&lists[side], &merge->maps[side]->tilesets, sizeof *lists);
        for (size_t i = 1; i < ranges[side].count; i++) {
            const Range *range = &ranges[side].items[i];
            if (range->span) {
                ts_index_set(&merge->first_uses, (uintptr_t)range->owner, range->first_use);
            }
        }
    }
    merge->tilesets = ts_merge_match(merge, lists, KEYS, ADDED_KEYS);
}

static bool fits(TsMerge *merge, uint64_t end)
{
    if (end > GID_END) {
        merge->fault = _("the tilesets of both sides need more gids than there are");
    }
    return !merge->fault;
}

void ts_merge_share_gids(TsMerge *merge)
{
    Ranges ranges[TS_MERGE_SIDES];
    uint64_t next = 1;
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        ranges[side] = ranges_of(merge->maps[side]);
        walk_gids(merge->maps[side], &ranges[side]);
        next = MAX(next, ranges[side].items[0].span);
    }
    match_tilesets(merge, ranges);
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        for (size_t i = 1; i < ranges[side].count; i++) {
            TsMatch *match = ts_match_of(merge, ranges[side].items[i].owner);
            match->span = MAX(match->span, ranges[side].items[i].span);
        }
    }
    for (size_t i = 0; i < merge->tilesets.count; i++) {
        merge->tilesets.items[i]->shared_gid = (uint32_t)next;
        next += MAX(merge->tilesets.items[i]->span, 1);
    }
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        for (size_t i = 1; i < ranges[side].count; i++) {
            Range *range = &ranges[side].items[i];
            range->new_first = ts_match_of(merge, range->owner)->shared_gid;
        }
        if (fits(merge, next)) {
            walk_gids(merge->maps[side], &ranges[side]);
        }
        ts_array_free(&ranges[side]);
    }
}

/* The tilesets themselves */

static TsMergeSpot spot_of(TsMerge *merge, const TsTilesetLink *link)
{
    return (TsMergeSpot){link, ts_merge_text(merge, _("tileset \"%s\""),
                                             *link->source ? link->source : link->embedded.name)};
}

static uint64_t digest_of(TsMerge *merge, const TsMatch *match, TsMergeSide side)
{
    return ts_merge_digest(merge, &TS_TILESET_LINK_ELEMENT, match->parts[side]);
}

static bool is_embedded(const TsTilesetLink *link)
{
    return !*link->source;
}

/* Embedding a tileset, or moving it out to a file, changes all of it at once. */
static void merge_link(TsMerge *merge, TsMatch *match)
{
    TsTilesetLink *ours = match->parts[TS_OURS];
    TsTilesetLink *theirs = match->parts[TS_THEIRS];
    TsMergeSpot spot = spot_of(merge, ours);
    if (is_embedded(ours) == is_embedded(theirs)) {
        ts_merge_part(merge, &TS_TILESET_LINK_ELEMENT, match->parts, spot);
        return;
    }
    TsVerdict verdict =
        ts_merge_verdict(digest_of(merge, match, TS_BASE), digest_of(merge, match, TS_OURS),
                         digest_of(merge, match, TS_THEIRS));
    if (verdict == TS_BOTH_CHANGED) {
        ts_merge_conflict(merge, spot, _("both sides changed it"));
    } else if (verdict == TS_TAKE_THEIRS) {
        uint32_t first_gid = ours->first_gid;
        ts_merge_adopt(merge, &TS_TILESET_LINK_ELEMENT, theirs, spot);
        *ours = *theirs;
        ours->first_gid = first_gid;
    }
}

/* The tiles in the result need their tileset, whoever removed it. */
static void settle(TsMerge *merge, TsMatch *match)
{
    void *const *parts = match->parts;
    TsTilesetLink *link = ts_match_part(match);
    match->kept = link != NULL;
    if (parts[TS_OURS] && parts[TS_THEIRS]) {
        merge_link(merge, match);
    } else if (link && parts[TS_BASE]) {
        TsMergeSide keeper = parts[TS_OURS] ? TS_OURS : TS_THEIRS;
        bool changed = digest_of(merge, match, keeper) != digest_of(merge, match, TS_BASE);
        match->kept = match->span || (changed && keeper == TS_OURS);
        if (match->span) {
            ts_merge_note(merge, TS_ERROR, spot_of(merge, link),
                          keeper == TS_OURS
                              ? _("they removed it, but we use its tiles")
                              : _("we removed it, but they use its tiles, so it is back"));
        } else if (changed) {
            ts_merge_deletion_conflict(merge, spot_of(merge, link),
                                       keeper == TS_OURS ? TS_THEIRS : TS_OURS);
        }
    }
    if (match->kept && !parts[TS_OURS]) {
        ts_merge_adopt(merge, &TS_TILESET_LINK_ELEMENT, link, spot_of(merge, link));
    }
}

/* The tileset whose gids follow on that side, or NULL. */
static const TsTilesetLink *successor(const TsMerge *merge, const TsMatch *match, TsMergeSide side)
{
    const TsTilesetLink *link = match->parts[side];
    const TsTilesetLinks *links = &merge->maps[side]->tilesets;
    const TsTilesetLink *next = NULL;
    for (size_t i = 0; link && i < links->count; i++) {
        uint32_t first = links->items[i]->first_gid;
        if (first > link->first_gid && (!next || first < next->first_gid)) {
            next = links->items[i];
        }
    }
    return next;
}

/* 0 when its file is not there. */
static uint32_t size_of(const TsTilesetLink *link)
{
    return link ? (uint32_t)MAX(link->tileset->id_end, link->tileset->stored_tile_count) : 0;
}

/* How many gids it needs. The distance to the next tileset tells that without its file. */
static uint32_t room_for(const TsMerge *merge, const TsMatch *match)
{
    const TsTilesetLink *ours = match->parts[TS_OURS];
    const TsTilesetLink *theirs = match->parts[TS_THEIRS];
    const TsTilesetLink *our_next = successor(merge, match, TS_OURS);
    const TsTilesetLink *their_next = successor(merge, match, TS_THEIRS);
    uint32_t room = our_next ? our_next->first_gid - ours->first_gid : size_of(ours);
    if (their_next &&
        (!our_next || ts_match_of(merge, our_next) == ts_match_of(merge, their_next))) {
        room = MAX(room, their_next->first_gid - theirs->first_gid);
    } else if (size_of(theirs) > size_of(match->parts[TS_BASE])) {
        room = MAX(room, size_of(theirs));
    }
    return MAX(room ? room : ROOM_FOR_UNKNOWN, match->span);
}

/* Ours keep their gids unless one before them has grown, and theirs follow. */
static void assign_gids(TsMerge *merge, Ranges *shared)
{
    Ranges order = {0};
    for (size_t i = 1; i < shared->count; i++) {
        const TsMatch *match = shared->items[i].owner;
        if (match->kept) {
            const TsTilesetLink *link = ts_match_part(match);
            uint32_t rank = link->first_gid + (match->parts[TS_OURS] ? 0 : (uint32_t)GID_END);
            ts_array_push(&order, (Range){rank, &shared->items[i]});
        }
    }
    ts_sort(order.items, order.count, sizeof *order.items, by_first);
    uint64_t next = 1;
    for (size_t i = 0; i < order.count; i++) {
        Range *range = order.items[i].owner;
        const TsMatch *match = range->owner;
        next = MAX(next, ((const TsTilesetLink *)ts_match_part(match))->first_gid);
        fits(merge, next + MAX(match->span, 1));
        range->new_first = (uint32_t)next;
        next += room_for(merge, match);
    }
    TsMap *map = merge->maps[TS_OURS];
    for (size_t i = map->tilesets.count; i > 0; i--) {
        if (!ts_match_of(merge, map->tilesets.items[i - 1])->kept) {
            ts_array_remove(&map->tilesets, i - 1);
        }
    }
    for (size_t i = 0; i < order.count; i++) {
        const Range *range = order.items[i].owner;
        const TsMatch *match = range->owner;
        TsTilesetLink *link = ts_match_part(match);
        link->first_gid = range->new_first;
        size_t end = map->tilesets.count;
        if (!match->parts[TS_OURS]) {
            ts_list_insert(map->file, &map->tilesets, end, link);
        }
    }
    ts_array_free(&order);
}

/* Whether they have the tilesets in the order of `side`, as far as both have them. */
static bool is_their_order(const TsMerge *merge, TsMergeSide side)
{
    const TsTilesetLinks *links = &merge->maps[side]->tilesets;
    const TsTilesetLinks *theirs = &merge->maps[TS_THEIRS]->tilesets;
    size_t place = 0;
    for (size_t i = 0; i < links->count; i++) {
        const TsTilesetLink *twin = ts_match_of(merge, links->items[i])->parts[TS_THEIRS];
        while (twin && place < theirs->count && theirs->items[place] != twin) {
            place++;
        }
        if (twin && place == theirs->count) {
            return false;
        }
    }
    return true;
}

void ts_merge_tilesets(TsMerge *merge)
{
    if (!is_their_order(merge, TS_OURS) && !(merge->has_base && is_their_order(merge, TS_BASE))) {
        ts_merge_warning(merge, (TsMergeSpot){0}, _("their order of the tilesets is not taken"));
    }
    Ranges shared = {0};
    ts_array_push(&shared, (Range){0});
    for (size_t i = 0; i < merge->tilesets.count; i++) {
        TsMatch *match = merge->tilesets.items[i];
        ts_array_push(&shared, (Range){match->shared_gid, match, match->shared_gid});
    }
    walk_gids(merge->maps[TS_OURS], &shared);
    for (size_t i = 0; i < merge->tilesets.count; i++) {
        merge->tilesets.items[i]->span = shared.items[i + 1].span;
        settle(merge, merge->tilesets.items[i]);
    }
    assign_gids(merge, &shared);
    walk_gids(merge->maps[TS_OURS], &shared);
    ts_array_free(&shared);
}
