/* Merges comments and processing instructions. They belong to no part, so they are counted by their
 * text over each whole file, and the written result is put right: one that is lacking goes in front
 * of the element that it stood before, or else before the nearest one around it. Other text
 * between elements is counted likewise, but only to report it. */
#include <glib.h>

#include "base/number.h"
#include "editor/tools/merge_parts.h"

enum { WRITTEN = TS_MERGE_SIDES, TREES };

typedef struct Comment {
    TsXmlNode *node;
    bool in_tail;
    TsSlice text;
} Comment;

typedef TS_ARRAY(Comment) Comments;

/* Where each tree has one text. */
typedef struct Occurrences {
    Comments trees[TREES];
    bool is_stray; /* it is no comment, but a DOCTYPE or text that no part holds */
} Occurrences;

/* Just past the first `mark` in the text, or else its end. */
static const char *past(const char *at, const char *end, const char *mark)
{
    const char *found = g_strstr_len(at, end - at, mark);
    return found ? found + strlen(mark) : end;
}

static bool begins(const char *at, const char *end, const char *mark)
{
    return (size_t)(end - at) >= strlen(mark) && memcmp(at, mark, strlen(mark)) == 0;
}

/* Takes the next comment from the front of `rest`. Empty at the end. */
static TsSlice next_comment(TsSlice *rest)
{
    const char *at = rest->size ? memchr(rest->data, '<', rest->size) : NULL;
    while (at) {
        const char *end = rest->data + rest->size;
        bool instruction = begins(at, end, "<?") && !begins(at, end, "<?xml ");
        if (instruction || begins(at, end, "<!--")) {
            *rest = ts_slice_between(past(at + 2, end, instruction ? "?>" : "-->"), end);
            return ts_slice_between(at, rest->data);
        }
        at = begins(at, end, "<![CDATA[") ? past(at, end, "]]>") : at + 1;
        at = memchr(at, '<', (size_t)(end - at));
    }
    return (TsSlice){0};
}

static TsSlice *gap_of(Comment comment)
{
    return comment.in_tail ? &comment.node->tail : &comment.node->lead;
}

static void collect(TsTable *texts, int tree, Comment comment, bool is_stray)
{
    g_autoptr(GString) key = g_string_new(NULL);
    for (size_t i = 0; i < comment.text.size; i++) {
        char byte = comment.text.data[i];
        if (is_stray ? !ts_is_space(byte) : byte != '\r') {
            g_string_append_c(key, byte);
        }
    }
    Occurrences *found = ts_table_get(texts, key->str);
    if (!found) {
        found = TS_NEW(Occurrences);
        found->is_stray = is_stray;
        ts_table_set(texts, key->str, found);
    }
    ts_array_push(&found->trees[tree], comment);
}

static bool holds_value(Comment place)
{
    static const char *const NAMES[] = {"data", "chunk", "text", "property", "item", NULL};
    return place.in_tail && place.node->name && !place.node->first &&
           g_strv_contains(NAMES, place.node->name);
}

/* Without what may open a file: a byte order mark and the declaration. */
static TsSlice content_of(Comment place)
{
    TsSlice gap = *gap_of(place);
    if (!gap.size || place.in_tail || place.node->parent) {
        return gap;
    }
    const char *end = gap.data + gap.size;
    const char *at = begins(gap.data, end, "\xef\xbb\xbf") ? gap.data + 3 : gap.data;
    return ts_slice_between(begins(at, end, "<?xml ") ? past(at, end, "?>") : at, end);
}

static void collect_gap(TsTable *texts, int tree, Comment comment)
{
    TsSlice rest = content_of(comment);
    do {
        Comment stray = {comment.node, comment.in_tail, rest};
        comment.text = next_comment(&rest);
        if (comment.text.size) {
            collect(texts, tree, comment, false);
            stray.text = ts_slice_between(stray.text.data, comment.text.data);
        }
        if (!holds_value(stray) && !ts_slice_is_blank(stray.text)) {
            collect(texts, tree, stray, true);
        }
    } while (comment.text.size);
}

static void collect_node(TsTable *texts, int tree, TsXmlNode *node)
{
    collect_gap(texts, tree, (Comment){node, false});
    for (TsXmlNode *child = node->first; child; child = child->next) {
        collect_node(texts, tree, child);
    }
    collect_gap(texts, tree, (Comment){node, true});
}

static void free_occurrences(void *value)
{
    Occurrences *occurrences = value;
    for (int tree = 0; tree < TREES; tree++) {
        ts_array_free(&occurrences->trees[tree]);
    }
    free(occurrences);
}

/* Finding the place */

typedef struct Repair {
    TsMerge *merge;
    TsXml *written;
    TsXmlNode after_root[TREES]; /* each holds a file's epilogue as its lead */
    TsIndex numbered;            /* the written layers and objects, in `nodes` */
    TS_ARRAY(TsXmlNode *) nodes;
    bool changed;
} Repair;

/* Of a layer or object of the map, as it is in the result; or 0. */
static uint64_t id_key(const Repair *repair, const TsXmlNode *node, int tree)
{
    int64_t id = 0;
    const char *text = ts_xml_get(node, "id");
    for (const TsXmlNode *around = node; around; around = around->parent) {
        text = ts_equal(around->name, "tileset") ? NULL : text;
    }
    if (!text || !ts_parse_integer(text, &id)) {
        return 0;
    }
    const TsIndex *new_ids = ts_equal(node->name, "object") ? &repair->merge->new_object_ids
                                                            : &repair->merge->new_layer_ids;
    const uint32_t *new_id = tree == TS_THEIRS ? ts_index_find(new_ids, (uint64_t)id) : NULL;
    return ts_hash_text(new_id ? *new_id : (uint64_t)id, node->name);
}

static bool is_namesake(const TsXmlNode *a, const TsXmlNode *b)
{
    static const char *const LABELS[] = {"name", "source", "id", NULL};
    static const char *const CORNER[] = {"x", "y", NULL};
    bool same = ts_equal(a->name, b->name);
    for (const char *const *label = ts_equal(a->name, "chunk") ? CORNER : LABELS; same && *label;
         label++) {
        same = ts_equal(ts_xml_get(a, *label), ts_xml_get(b, *label));
    }
    return same;
}

/* The first namesake of `node` from `child` on, or NULL. */
static TsXmlNode *next_namesake(TsXmlNode *child, const TsXmlNode *node)
{
    while (child && !is_namesake(child, node)) {
        child = child->next;
    }
    return child;
}

/* The written element for one of another tree, or the nearest around it. Namesakes, such as
 * cells, pair up in order. */
static TsXmlNode *counterpart(Repair *repair, const TsXmlNode *node, int tree)
{
    if (!node->parent) {
        return node->name ? repair->written->root : &repair->after_root[WRITTEN];
    }
    const uint32_t *place = ts_index_find(&repair->numbered, id_key(repair, node, tree));
    if (place) {
        return repair->nodes.items[*place];
    }
    TsXmlNode *parent = counterpart(repair, node->parent, tree);
    TsXmlNode *child = next_namesake(parent->first, node);
    for (TsXmlNode *earlier = next_namesake(node->parent->first, node); child && earlier != node;
         earlier = next_namesake(earlier->next, node)) {
        child = next_namesake(child->next, node);
    }
    return child ? child : parent;
}

/* Where the comment would stand in the result. */
static Comment place_for(Repair *repair, Comment comment, int tree)
{
    TsXmlNode *node = counterpart(repair, comment.node, tree);
    bool in_tail = comment.in_tail && node->first && ts_equal(node->name, comment.node->name);
    return (Comment){node, in_tail, comment.text};
}

/* Editing */

static void replace_gap(Repair *repair, TsSlice *gap, TsBuffer *text)
{
    *gap = (TsSlice){ts_arena_strdup(&repair->written->arena, ts_buffer_text(text)), text->size};
    repair->changed = true;
    ts_buffer_free(text);
}

static void insert_comment(Repair *repair, Comment comment)
{
    TsSlice *gap = gap_of(comment);
    TsSlice kept = ts_slice_trim_end(*gap);
    bool opens_file = comment.node == repair->written->root && !comment.in_tail && !kept.size;
    TsBuffer text = {0};
    ts_slice_append(&text, kept);
    ts_buffer_puts(&text, opens_file ? "" : repair->written->newline);
    ts_slice_append(&text, ts_xml_indent(comment.in_tail ? comment.node->first : comment.node));
    ts_slice_append(&text, comment.text);
    if (gap->size > kept.size) {
        ts_buffer_append(&text, gap->data + kept.size, gap->size - kept.size);
    } else if (opens_file) {
        ts_buffer_puts(&text, repair->written->newline);
    }
    replace_gap(repair, gap, &text);
}

/* Between the tags of an element without children, the space around it is content. */
static void remove_comment(Repair *repair, Comment comment)
{
    TsSlice *gap = gap_of(comment);
    TsSlice rest = *gap;
    TsSlice found;
    do {
        found = next_comment(&rest);
    } while (found.size && (found.size != comment.text.size ||
                            memcmp(found.data, comment.text.data, found.size) != 0));
    if (found.size) {
        TsSlice before = ts_slice_between(gap->data, found.data);
        TsBuffer text = {0};
        ts_slice_append(&text, comment.in_tail && !comment.node->first ? before
                                                                       : ts_slice_trim_end(before));
        ts_slice_append(&text, rest);
        replace_gap(repair, gap, &text);
    }
}

static uint64_t gap_key(Comment comment)
{
    return (uintptr_t)gap_of(comment);
}

/* Those that are not yet in their place come first, theirs before ours. */
static void add_lacking(Repair *repair, const Occurrences *found, size_t count)
{
    TsIndex present = {0};
    for (size_t i = 0; i < found->trees[WRITTEN].count; i++) {
        ts_index_set(&present, gap_key(found->trees[WRITTEN].items[i]), 0);
    }
    for (int round = 0; round < 4; round++) {
        int tree = round % 2 ? TS_OURS : TS_THEIRS;
        for (size_t i = 0; count && i < found->trees[tree].count; i++) {
            Comment place = place_for(repair, found->trees[tree].items[i], tree);
            if (round >= 2 || !ts_index_find(&present, gap_key(place))) {
                insert_comment(repair, place);
                ts_index_set(&present, gap_key(place), 0);
                count--;
            }
        }
    }
    ts_index_free(&present);
}

/* Those that stand where they have none go first. */
static void remove_surplus(Repair *repair, const Occurrences *found, size_t count)
{
    TsIndex theirs = {0};
    for (size_t i = 0; i < found->trees[TS_THEIRS].count; i++) {
        ts_index_set(&theirs,
                     gap_key(place_for(repair, found->trees[TS_THEIRS].items[i], TS_THEIRS)), 0);
    }
    for (int wanted = 0; wanted < 2; wanted++) {
        for (size_t i = 0; count && i < found->trees[WRITTEN].count; i++) {
            Comment comment = found->trees[WRITTEN].items[i];
            if ((ts_index_find(&theirs, gap_key(comment)) != NULL) == wanted) {
                remove_comment(repair, comment);
                count--;
            }
        }
    }
    ts_index_free(&theirs);
}

/* How many stand in their file where neither `tree` nor the result has one. */
static size_t count_elsewhere(Repair *repair, const Occurrences *found, int tree)
{
    TsIndex places = {0};
    for (size_t i = 0; i < found->trees[tree].count; i++) {
        ts_index_set(&places, gap_key(place_for(repair, found->trees[tree].items[i], tree)), 0);
    }
    for (size_t i = 0; i < found->trees[WRITTEN].count; i++) {
        ts_index_set(&places, gap_key(found->trees[WRITTEN].items[i]), 0);
    }
    size_t count = 0;
    for (size_t i = 0; i < found->trees[TS_THEIRS].count; i++) {
        Comment place = place_for(repair, found->trees[TS_THEIRS].items[i], TS_THEIRS);
        count += !ts_index_find(&places, gap_key(place));
    }
    ts_index_free(&places);
    return count;
}

static int their_line(const Occurrences *found)
{
    const Comments *theirs = &found->trees[TS_THEIRS];
    return (int)theirs->items[theirs->count - 1].node->line;
}

static void check_stray(TsMerge *merge, const Occurrences *found)
{
    const Comments *trees = found->trees;
    if (trees[TS_THEIRS].count > MAX(trees[TS_BASE].count, trees[WRITTEN].count)) {
        ts_merge_conflict(merge, (TsMergeSpot){0},
                          _("their text or DOCTYPE near their line %d is not merged"),
                          their_line(found));
    }
}

static void settle(Repair *repair, const Occurrences *found)
{
    TsMerge *merge = repair->merge;
    size_t base = found->trees[TS_BASE].count;
    size_t ours = found->trees[TS_OURS].count;
    size_t theirs = found->trees[TS_THEIRS].count;
    size_t written = found->trees[WRITTEN].count;
    size_t wanted = MAX(ours, theirs) > base ? MAX(ours, theirs) : MIN(ours, theirs);
    if (merge->same_spelling && MIN(ours, theirs) > base) {
        size_t added = count_elsewhere(repair, found, TS_OURS);
        wanted = MAX(wanted, ours + MIN(added, theirs - base));
    }
    if (!merge->same_format || (!merge->same_spelling && theirs >= base)) {
        if (theirs > MAX(base, ours)) {
            ts_merge_conflict(merge, (TsMergeSpot){0},
                              _("their comment on their line %d has no place in our file"),
                              their_line(found));
        }
    } else if (written < wanted) {
        add_lacking(repair, found, wanted - written);
    } else if (written > MAX(wanted, ours + theirs - MIN(base, ours + theirs))) {
        remove_surplus(repair, found, written - wanted);
    } else if (written && theirs == base && count_elsewhere(repair, found, TS_BASE)) {
        ts_merge_warning(merge, (TsMergeSpot){0},
                         _("their move of the comment near their line %d is not taken"),
                         their_line(found));
    }
}

bool ts_merge_comments(TsMerge *merge, TsXml *written)
{
    Repair repair = {merge, written};
    TsTable texts = {0};
    for (int tree = 0; tree < TREES; tree++) {
        const TsXml *xml = tree == WRITTEN ? written : merge->maps[tree]->file->xml;
        if (xml) {
            repair.after_root[tree].lead = xml->epilogue;
            collect_node(&texts, tree, xml->root);
            collect_node(&texts, tree, &repair.after_root[tree]);
        }
    }
    for (TsXmlNode *node = written && texts.entries.count ? written->root : NULL; node;
         node = ts_xml_next(written->root, node)) {
        uint64_t key = id_key(&repair, node, WRITTEN);
        if (key) {
            ts_index_set(&repair.numbered, key, (uint32_t)repair.nodes.count);
            ts_array_push(&repair.nodes, node);
        }
    }
    for (size_t i = 0; i < texts.entries.count; i++) {
        const Occurrences *found = texts.entries.items[i].value;
        if (found->is_stray) {
            check_stray(merge, found);
        } else {
            settle(&repair, found);
        }
    }
    if (written) {
        written->epilogue = repair.after_root[WRITTEN].lead;
    }
    ts_table_free(&texts, free_occurrences);
    ts_index_free(&repair.numbered);
    ts_array_free(&repair.nodes);
    return repair.changed;
}
