/* What the files of the merge share. Our map is edited in place and becomes the result. The base
 * and their map are first brought to its terms: the same gids, ids and origin of the cells. Parts
 * that only they have then move into our map, so all three maps live until it is written. */
#ifndef TS_EDITOR_TOOLS_MERGE_PARTS_H
#define TS_EDITOR_TOOLS_MERGE_PARTS_H

#include "base/hash.h"
#include "base/i18n.h"
#include "base/xml.h"
#include "editor/tools/merge.h"
#include "map/cell_data.h"
#include "map/elements.h"

typedef struct TsMatch TsMatch;
typedef TS_ARRAY(TsMatch *) TsMatches;

/* One layer, object, tileset or property, as each side has it. */
struct TsMatch {
    void *parts[TS_MERGE_SIDES]; /* NULL where it is absent */
    bool kept;                   /* it is in the result */

    /* Layers and objects */
    bool is_object;
    bool restored;   /* kept although they deleted it */
    TsMatch *parent; /* in the result */

    /* Tilesets */
    uint32_t shared_gid; /* its first gid while the maps are merged */
    uint32_t span;       /* one more than the highest id in use */

    size_t places[TS_MERGE_SIDES]; /* serve ts_merge_order */
};

/* What a message is about. */
typedef struct TsMergeSpot {
    const void *anchor; /* the layer, object or tileset whose line it gets; otherwise the map's */
    const char *title;
} TsMergeSpot;

typedef struct TsMergeNote {
    TsSeverity severity;
    const void *anchor;
    const char *cause;
} TsMergeNote;

typedef struct TsMerge {
    TsMap *maps[TS_MERGE_SIDES];
    bool has_base;      /* otherwise the base is a blank map */
    bool same_format;   /* ours and theirs are both XML, or both JSON */
    bool same_spelling; /* their bytes can stand in our file */
    const char *fault;  /* why there can be no result, translated */
    TS_ARRAY(TsMergeNote) notes;

    TsMatch *root;
    TsMatches layers, objects, tilesets;
    TsIndex new_layer_ids, new_object_ids; /* by the ids in their file */
    TsIndex links[TS_MERGE_SIDES];         /* each `object` property, by its place and value */
    TsIndex our_targets;                   /* the values of ours, by their places */
    TsIndex first_uses;                    /* of tileset links: a digest of where that is */
    TsRect their_bounds;                   /* the cells that their map has room for */

    TsMatches all;
    TsIndex by_part;
    TsArena arena;
    TsBuffer scratch;
} TsMerge;

typedef enum TsVerdict { TS_KEEP_OURS, TS_TAKE_THEIRS, TS_BOTH_CHANGED } TsVerdict;

static inline TsVerdict ts_merge_verdict(uint64_t base, uint64_t ours, uint64_t theirs)
{
    if (theirs == base || theirs == ours) {
        return TS_KEEP_OURS;
    }
    return ours == base ? TS_TAKE_THEIRS : TS_BOTH_CHANGED;
}

/* The part that stands in the result, if the match is kept. */
static inline void *ts_match_part(const TsMatch *match)
{
    return match->parts[match->parts[TS_OURS] ? TS_OURS : TS_THEIRS];
}

/* The maps are the merge's own, so it may change what the model hands out as read-only. */
static inline void *ts_merge_writable(const void *part)
{
    void *same = NULL;
    memcpy(&same, &part, sizeof same);
    return same;
}

/* merge.c. Texts live as long as the merge. */

const char *ts_merge_text(TsMerge *merge, const char *format, ...) TS_PRINTF(2, 3);
TsMergeSpot ts_merge_spot_within(TsMerge *merge, TsMergeSpot spot, const char *title);
void ts_merge_note(TsMerge *merge, TsSeverity severity, TsMergeSpot spot, const char *cause);

#define ts_merge_conflict(merge, spot, ...)                                                        \
    ts_merge_note(merge, TS_ERROR, spot, ts_merge_text(merge, __VA_ARGS__))

/* For a change of theirs that is not taken, where the map means the same without it. */
#define ts_merge_warning(merge, spot, ...)                                                         \
    ts_merge_note(merge, TS_WARNING, spot, ts_merge_text(merge, __VA_ARGS__))

/* merge_match.c */

/* Parts with the same key are the same thing. 0 is no key. */
typedef uint64_t TsMatchKey(TsMerge *merge, const void *part);

/* Tries each of `keys`, up to a NULL, to find the base's parts on both sides, and then each of
 * `added_keys` on the parts that both sides added. Free the array. */
TsMatches ts_merge_match(TsMerge *merge, const TsPartList lists[TS_MERGE_SIDES],
                         TsMatchKey *const *keys, TsMatchKey *const *added_keys);
TsMatch *ts_match_new(TsMerge *merge);
void ts_match_join(TsMerge *merge, TsMatch *match, TsMergeSide side, void *part);

/* NULL for a part that has not been matched. */
TsMatch *ts_match_of(const TsMerge *merge, const void *part);

/* Makes `result`, which may be one of the lists, hold the kept matches whose parent is `parent`.
 * False when the orders of the two sides contradict each other; ours is then used. */
bool ts_merge_order(TsMerge *merge, const TsPartList lists[TS_MERGE_SIDES], const TsMatch *parent,
                    void *result);

/* merge_digest.c. Values are compared by digest. That of NULL is 0. */

uint64_t ts_merge_digest_member(TsMerge *merge, const TsElement *element, const TsMember *member,
                                const void *part);

/* Of the map or an item of a list, with its cells and unknown content, but without its id and the
 * layers or objects in it. */
uint64_t ts_merge_digest(TsMerge *merge, const TsElement *element, const void *part);

/* Valid until the next call, or the next digest. */
const char *ts_merge_value_text(TsMerge *merge, const TsMember *member, const void *part);

/* Whether the member is compared and merged as a field of its part. */
bool ts_merge_is_field(const TsElement *element, const TsMember *member);

/* merge_fields.c */

/* Merges all that ts_merge_digest covers, except cells. Only the base may be NULL. */
void ts_merge_part(TsMerge *merge, const TsElement *element, void *const parts[TS_MERGE_SIDES],
                   TsMergeSpot spot);

/* Readies a part of theirs to be written in our file. */
void ts_merge_adopt(TsMerge *merge, const TsElement *element, void *part, TsMergeSpot spot);

/* Reports that the one side deleted what the other changed. */
void ts_merge_deletion_conflict(TsMerge *merge, TsMergeSpot spot, TsMergeSide deleter);

/* merge_lists.c. The other lists are one value each: frames, terrains and a property's items. */

bool ts_merge_has_keys(const TsMember *member);
void ts_merge_list(TsMerge *merge, const TsMember *member, void *const parts[TS_MERGE_SIDES],
                   TsMergeSpot spot);

/* merge_unknown.c: attributes, elements and keys that the model has no place for. */

/* 0 when the part has none. */
uint64_t ts_merge_digest_unknown(TsMerge *merge, const TsElement *element, const void *part);
void ts_merge_unknown(TsMerge *merge, const TsElement *element, void *const parts[TS_MERGE_SIDES],
                      TsMergeSpot spot);

/* Of the unknown keys on an object's points, or 0. They are part of its shape. */
uint64_t ts_merge_digest_points(const TsMerge *merge, const TsObject *object);

/* For an object that takes their shape. False when those keys have no place in our file. */
bool ts_merge_take_points(TsMerge *merge, const TsObject *ours, const TsObject *theirs);

/* The text of a word or colour that was not understood, or NULL. */
const char *ts_merge_unknown_word(const TsMerge *merge, const TsMember *member, const void *part);

/* Takes an attribute or key out of the source of one of our parts. */
void ts_merge_unspell(TsMerge *merge, void *part, const char *name);

/* An attribute, element or key on or among the chunks or cells of a layer. */
typedef struct TsCellUnknown {
    uint64_t key, digest;
    TsCell at; /* its cell, or else the first of its block */
    TsCellBlock *block;
    TsXmlNode *tile; /* NULL when it is the block's */
} TsCellUnknown;

typedef TS_ARRAY(TsCellUnknown) TsCellUnknowns;

/* Of a layer of any map, or of NULL. Free the array. */
TsCellUnknowns ts_merge_cell_unknowns(const TsLayer *layer);

/* merge_comments.c */

/* Gives `written`, the tree of the result or NULL for JSON, the comments that it should have. True
 * when that changed it. */
bool ts_merge_comments(TsMerge *merge, TsXml *written);

/* merge_tilesets.c. Between these two, a gid means the same tile in all three maps. */

void ts_merge_share_gids(TsMerge *merge);
void ts_merge_tilesets(TsMerge *merge);

/* merge_ids.c */

/* Matches the layers and objects, and gives new ids to those of theirs that need them. */
void ts_merge_identify(TsMerge *merge);

/* merge_links.c */

/* Call once the ids are settled, and before any property is merged. */
void ts_merge_note_links(TsMerge *merge);

/* Keeps the objects that they deleted and our side refers to. False when there are none. */
bool ts_merge_restore_targets(TsMerge *merge);

/* Takes back their references to objects that the result does not have. */
void ts_merge_cut_links(TsMerge *merge);

/* merge_frame.c */

/* Settles the map's size, and moves what a resize on the other side has moved. */
void ts_merge_frame(TsMerge *merge);

/* merge_layers.c */

void ts_merge_layers(TsMerge *merge);
TsMergeSpot ts_merge_spot(TsMerge *merge, const TsMatch *match);

/* merge_cells.c */

/* A walk over the cells that hold a tile. Set `cells`, and zero the rest. */
typedef struct TsTileWalk {
    const TsCells *cells;
    size_t next;
    TsCell at;
    uint32_t *gid;
} TsTileWalk;

bool ts_tile_walk_next(TsTileWalk *walk);

/* Of a layer that may be NULL. */
uint32_t ts_merge_gid_at(const TsLayer *layer, TsCell at);

bool ts_merge_is_within(TsRect bounds, TsCell at);
TsRect ts_merge_bounds(bool infinite, int32_t width, int32_t height);
void ts_merge_cells(TsMerge *merge, const TsMatch *match);

/* Settles how a layer's cells are stored, once their gids are final. */
void ts_merge_storage(TsMerge *merge, const TsMatch *match);

/* Reports the cells where `written` has other unknown content than the sides call for. */
void ts_merge_check_storage(TsMerge *merge, const TsMatch *match, const TsLayer *written);

#endif
