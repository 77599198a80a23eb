/* Merges the lists whose items have a name or an id: properties, tiles, Wang sets and their tiles.
 */
#include "editor/tools/merge_parts.h"

typedef int Comparison(const void *left, const void *right);

/* What tells the items of a list apart is the first member of their element. */
static const TsMember *label_of(const TsElement *element)
{
    return element->members;
}

static uint64_t property_key(TsMerge *merge, const void *part)
{
    return ts_merge_digest_member(merge, &TS_PROPERTY_ELEMENT, label_of(&TS_PROPERTY_ELEMENT),
                                  part);
}

static uint64_t wang_set_key(TsMerge *merge, const void *part)
{
    return ts_merge_digest_member(merge, &TS_WANG_SET_ELEMENT, label_of(&TS_WANG_SET_ELEMENT),
                                  part);
}

_Static_assert(offsetof(TsTile, id) == offsetof(TsWangTile, tile_id), "one key serves both");

static int32_t tile_id(const void *part)
{
    return *(const int32_t *)ts_member_value(label_of(&TS_TILE_ELEMENT), part);
}

static uint64_t tile_key(TsMerge *merge, const void *part)
{
    (void)merge;
    return (uint64_t)(uint32_t)tile_id(part) + 1;
}

static int by_name(const void *left, const void *right)
{
    return strcmp((*(const TsProperty *const *)left)->name,
                  (*(const TsProperty *const *)right)->name);
}

static int by_tile_id(const void *left, const void *right)
{
    int32_t a = tile_id(*(const void *const *)left);
    int32_t b = tile_id(*(const void *const *)right);
    return (a > b) - (a < b);
}

typedef struct ListKind {
    const TsElement *element;
    TsMatchKey *key;
    Comparison *order; /* in which Tiled keeps the list, or NULL */
} ListKind;

static const ListKind *kind_of(const TsMember *member)
{
    static const ListKind KINDS[] = {
        {&TS_PROPERTY_ELEMENT, property_key, by_name},
        {&TS_TILE_ELEMENT, tile_key, by_tile_id},
        {&TS_WANG_TILE_ELEMENT, tile_key, by_tile_id},
        {&TS_WANG_SET_ELEMENT, wang_set_key},
    };
    for (size_t i = 0; i < TS_COUNT(KINDS); i++) {
        if (KINDS[i].element == member->element) {
            return &KINDS[i];
        }
    }
    return NULL;
}

bool ts_merge_has_keys(const TsMember *member)
{
    return kind_of(member) != NULL;
}

static const char *title_of(TsMerge *merge, const TsElement *element, const void *item)
{
    const TsMember *label = label_of(element);
    return ts_member_is_text(label)
               ? ts_merge_text(merge, "%s \"%s\"", element->name,
                               *(const char *const *)ts_member_value(label, item))
               : ts_merge_text(merge, "%s %d", element->name, (int)tile_id(item));
}

static void merge_item(TsMerge *merge, const TsElement *element, TsMatch *match, TsMergeSpot spot)
{
    void **parts = match->parts;
    spot = ts_merge_spot_within(merge, spot, title_of(merge, element, ts_match_part(match)));
    match->kept = true;
    if (parts[TS_OURS] && parts[TS_THEIRS]) {
        /* A tile without an entry is there all the same, with nothing set. */
        if (!parts[TS_BASE] && element == &TS_TILE_ELEMENT) {
            parts[TS_BASE] = ts_part_new(merge->maps[TS_BASE]->file, element);
        }
        ts_merge_part(merge, element, parts, spot);
    } else if (parts[TS_BASE]) {
        bool changed = ts_merge_digest(merge, element, parts[TS_BASE]) !=
                       ts_merge_digest(merge, element, ts_match_part(match));
        match->kept = changed && parts[TS_OURS];
        if (changed) {
            ts_merge_deletion_conflict(merge, spot, parts[TS_OURS] ? TS_THEIRS : TS_OURS);
        }
    } else if (parts[TS_THEIRS]) {
        ts_merge_adopt(merge, element, parts[TS_THEIRS], spot);
    }
}

static bool is_sorted(TsPartList list, Comparison *order)
{
    bool sorted = order != NULL;
    for (size_t i = 1; sorted && i < list.count; i++) {
        sorted = order(&list.items[i - 1], &list.items[i]) <= 0;
    }
    return sorted;
}

void ts_merge_list(TsMerge *merge, const TsMember *member, void *const parts[TS_MERGE_SIDES],
                   TsMergeSpot spot)
{
    const ListKind *kind = kind_of(member);
    TsMatchKey *const keys[] = {kind->key, NULL};
    TsPartList lists[TS_MERGE_SIDES] = {0};
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        if (parts[side]) {
            lists[side] = ts_member_list(member, parts[side]);
        }
    }
    TsMatches matches = ts_merge_match(merge, lists, keys, keys);
    for (size_t i = 0; i < matches.count; i++) {
        if (ts_match_part(matches.items[i])) {
            merge_item(merge, kind->element, matches.items[i], spot);
        }
    }
    ts_array_free(&matches);
    TsPartList merged;
    if (!ts_merge_order(merge, lists, NULL, &merged)) {
        ts_merge_warning(merge, spot, _("their order of the \"%s\" items is not taken"),
                         kind->element->name);
    }
    if (is_sorted(lists[TS_OURS], kind->order) && is_sorted(lists[TS_THEIRS], kind->order)) {
        ts_sort(merged.items, merged.count, sizeof *merged.items, kind->order);
    }
    memcpy(ts_member_place(member, parts[TS_OURS]), &merged, sizeof merged);
}
