/* Finds which items of three lists are the same, and merges their order. */
#include "editor/tools/merge_parts.h"

/* When both sides reorder a list, every pair of its items is compared. */
enum { MOST_REORDERED = 20000 };

#define ABSENT SIZE_MAX

TsMatch *ts_match_new(TsMerge *merge)
{
    return TS_ARENA_NEW(&merge->arena, TsMatch, 1);
}

void ts_match_join(TsMerge *merge, TsMatch *match, TsMergeSide side, void *part)
{
    match->parts[side] = part;
    ts_index_set(&merge->by_part, (uintptr_t)part, (uint32_t)merge->all.count);
    ts_array_push(&merge->all, match);
}

TsMatch *ts_match_of(const TsMerge *merge, const void *part)
{
    const uint32_t *place = ts_index_find(&merge->by_part, (uintptr_t)part);
    return place ? merge->all.items[*place] : NULL;
}

/* Gives the free parts of `side` to the matches that `known` began. Equal keys pair up in order. */
static void pair(TsMerge *merge, const TsMatches *matches, TsMergeSide known, TsMergeSide side,
                 TsPartList list, TsMatchKey *key_of)
{
    TsIndex first = {0}; /* these count from 1 */
    uint32_t *next = TS_ARENA_NEW(&merge->arena, uint32_t, matches->count + 1);
    for (size_t i = matches->count; i > 0; i--) {
        void *const *parts = matches->items[i - 1]->parts;
        bool wanting = parts[known] && !parts[side] && (known == TS_BASE || !parts[TS_BASE]);
        uint64_t key = wanting ? key_of(merge, parts[known]) : 0;
        if (key) {
            const uint32_t *later = ts_index_find(&first, key);
            next[i] = later ? *later : 0;
            ts_index_set(&first, key, (uint32_t)i);
        }
    }
    for (size_t i = 0; first.count && i < list.count; i++) {
        uint32_t *found = ts_match_of(merge, list.items[i])
                              ? NULL
                              : ts_index_find(&first, key_of(merge, list.items[i]));
        if (found && *found) {
            ts_match_join(merge, matches->items[*found - 1], side, list.items[i]);
            *found = next[*found];
        }
    }
    ts_index_free(&first);
}

TsMatches ts_merge_match(TsMerge *merge, const TsPartList lists[TS_MERGE_SIDES],
                         TsMatchKey *const *keys, TsMatchKey *const *added_keys)
{
    TsMatches matches = {0};
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        for (TsMatchKey *const *key = keys; side != TS_BASE && *key; key++) {
            pair(merge, &matches, TS_BASE, side, lists[side], *key);
        }
        for (TsMatchKey *const *key = added_keys; side == TS_THEIRS && *key; key++) {
            pair(merge, &matches, TS_OURS, side, lists[side], *key);
        }
        for (size_t i = 0; i < lists[side].count; i++) {
            if (!ts_match_of(merge, lists[side].items[i])) {
                TsMatch *match = ts_match_new(merge);
                ts_match_join(merge, match, side, lists[side].items[i]);
                ts_array_push(&matches, match);
            }
        }
    }
    return matches;
}

/* Order */

static bool is_common(const TsMatch *match)
{
    return match->places[TS_BASE] != ABSENT && match->places[TS_OURS] != ABSENT &&
           match->places[TS_THEIRS] != ABSENT;
}

static bool stand_alike(const TsMatches *a, const TsMatches *b)
{
    return !a->count || memcmp(a->items, b->items, a->count * sizeof(TsMatch *)) == 0;
}

/* Of two items, the side that swapped them decides. */
static bool comes_first(const TsMatch *a, const TsMatch *b)
{
    bool base = a->places[TS_BASE] < b->places[TS_BASE];
    bool ours = a->places[TS_OURS] < b->places[TS_OURS];
    return ours != base ? ours : a->places[TS_THEIRS] < b->places[TS_THEIRS];
}

/* Those decisions make an order only if no two items have as many before them. */
static bool combine_orders(TsMerge *merge, TsMatches *items)
{
    TsMatch **sorted = TS_ARENA_NEW(&merge->arena, TsMatch *, items->count);
    for (size_t i = 0; i < items->count; i++) {
        size_t before = 0;
        for (size_t j = 0; j < items->count; j++) {
            before += comes_first(items->items[j], items->items[i]);
        }
        if (sorted[before]) {
            return false;
        }
        sorted[before] = items->items[i];
    }
    ts_copy(items->items, sorted, items->count * sizeof(TsMatch *));
    return true;
}

/* Fills the empty `order` with the items that all three sides have. */
static bool order_common(TsMerge *merge, const TsMatches sides[TS_MERGE_SIDES], TsMatches *order)
{
    TsMatches common[TS_MERGE_SIDES] = {0};
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        for (size_t i = 0; i < sides[side].count; i++) {
            if (is_common(sides[side].items[i])) {
                ts_array_push(&common[side], sides[side].items[i]);
            }
        }
    }
    bool we_reordered = !stand_alike(&common[TS_BASE], &common[TS_OURS]);
    bool settled = !we_reordered || stand_alike(&common[TS_BASE], &common[TS_THEIRS]) ||
                   stand_alike(&common[TS_OURS], &common[TS_THEIRS]);
    ts_array_copy(order, &common[we_reordered ? TS_OURS : TS_THEIRS]);
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        ts_array_free(&common[side]);
    }
    return settled || (order->count <= MOST_REORDERED && combine_orders(merge, order));
}

typedef struct Slot {
    TsMatch *match;
    size_t rank;
} Slot;

static int by_rank(const void *left, const void *right)
{
    size_t a = ((const Slot *)left)->rank;
    size_t b = ((const Slot *)right)->rank;
    return (a > b) - (a < b);
}

/* Adds the items of one side that `order` lacks. Each follows the item that it follows there, and
 * what is already behind that one but unknown to this side. Those at the end stay at the end. */
static void weave(TsMatches *order, const TsMatches *items, TsMergeSide side)
{
    TS_ARRAY(Slot) slots = {0};
    TsIndex ranks = {0};
    uint32_t rank = 0;
    for (size_t i = 0; i < order->count; i++) {
        if (order->items[i]->places[side] != ABSENT) {
            ts_index_set(&ranks, (uintptr_t)order->items[i], ++rank);
        }
        ts_array_push(&slots, (Slot){order->items[i], rank});
    }
    size_t anchors_left = rank;
    uint32_t anchor = 0;
    for (size_t i = 0; i < items->count; i++) {
        const uint32_t *own = ts_index_find(&ranks, (uintptr_t)items->items[i]);
        if (own) {
            anchor = --anchors_left ? *own : rank;
        } else {
            ts_array_push(&slots, (Slot){items->items[i], anchor});
        }
    }
    ts_sort(slots.items, slots.count, sizeof *slots.items, by_rank);
    order->count = 0;
    for (size_t i = 0; i < slots.count; i++) {
        ts_array_push(order, slots.items[i].match);
    }
    ts_index_free(&ranks);
    ts_array_free(&slots);
}

bool ts_merge_order(TsMerge *merge, const TsPartList lists[TS_MERGE_SIDES], const TsMatch *parent,
                    void *result)
{
    TsMatches sides[TS_MERGE_SIDES] = {0};
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        for (size_t i = 0; i < lists[side].count; i++) {
            TsMatch *match = ts_match_of(merge, lists[side].items[i]);
            match->places[TS_BASE] = match->places[TS_OURS] = match->places[TS_THEIRS] = ABSENT;
            if (match->kept && match->parent == parent) {
                ts_array_push(&sides[side], match);
            }
        }
    }
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        for (size_t i = 0; i < sides[side].count; i++) {
            sides[side].items[i]->places[side] = i;
        }
    }
    TsMatches order = {0};
    bool agreed = order_common(merge, sides, &order);
    weave(&order, &sides[TS_OURS], TS_OURS);
    weave(&order, &sides[TS_THEIRS], TS_THEIRS);

    TsPartList merged = {TS_ARENA_NEW(&merge->arena, void *, order.count), order.count,
                         order.count};
    for (size_t i = 0; i < order.count; i++) {
        merged.items[i] = ts_match_part(order.items[i]);
    }
    memcpy(result, &merged, sizeof merged);
    ts_array_free(&order);
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        ts_array_free(&sides[side]);
    }
    return agreed;
}
