#include "map/cell_data.h"
#include "map/xml_writer.h"

#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>"

/* The children of one element on their way out. */
typedef struct Children {
    TsXmlWriter *writer;
    const TsXmlItem *parent;
    bool repeats_wrapper; /* an earlier <properties> or the like has taken the new items */
    TsMemberSet settled;  /* the members that need nothing new written */
    size_t written[TS_MOST_MEMBERS]; /* of each list */
    const TsXmlNode *last[TS_MOST_MEMBERS];
    TsIndex places; /* of list items by their source, made when one is out of order */
    TsMemberSet indexed;
} Children;

static void write_element(TsXmlWriter *writer, TsXmlItem item, bool repeats_wrapper);

/* Writes the space and comments that stood before a tag, which is now at `depth`. */
static void write_gap(const TsXmlWriter *writer, TsSlice gap, int depth)
{
    if (writer->reindents) {
        ts_slice_append(writer->out, ts_slice_trim_end(gap));
        ts_xml_break(writer, depth);
    } else {
        ts_slice_append(writer->out, gap);
    }
}

/* Comments outlive the element that they stood before. */
static void write_removed(TsXmlWriter *writer, const TsXmlNode *node)
{
    TsSlice comments = ts_slice_trim_end(node->lead);
    ts_slice_append(writer->out, comments);
    writer->unknowns += comments.size > 0;
    writer->changes++;
}

static int depth_of(const TsXmlNode *node)
{
    return node->parent ? depth_of(node->parent) + 1 : 0;
}

static void write_child(const Children *children, TsXmlItem item, bool repeats_wrapper)
{
    TsXmlWriter *writer = children->writer;
    bool reindented = writer->reindents;
    writer->depth++;
    if (item.source && item.source->parent == children->parent->source) {
        write_gap(writer, item.source->lead, writer->depth);
    } else {
        ts_xml_break(writer, writer->depth);
        writer->reindents = item.source && depth_of(item.source) != writer->depth;
        writer->changes++;
    }
    write_element(writer, item, repeats_wrapper);
    writer->depth--;
    writer->reindents = reindented;
}

/* A part may have several wrappers for one list. Each keeps its items; the first gets new ones. */
static bool belongs_here(const Children *children, const TsXmlNode *source)
{
    const TsXmlNode *wrapper = children->parent->source;
    if (!wrapper || !ts_element_is_wrapper(children->parent->element)) {
        return true;
    }
    bool of_this_part = source && source->parent->parent == wrapper->parent;
    return of_this_part ? source->parent == wrapper : !children->repeats_wrapper;
}

static void write_items(Children *children, size_t index, size_t end)
{
    const TsMember *member = &children->parent->element->members[index];
    TsPartList list = ts_member_list(member, children->parent->part);
    for (size_t *next = &children->written[index]; *next < end && *next < list.count; ++*next) {
        const void *part = list.items[*next];
        TsXmlItem item = {ts_element_of(member->element, part), part,
                          ts_writer_source(children->writer->common, part)};
        if (belongs_here(children, item.source)) {
            write_child(children, item, false);
        }
    }
}

/* The index of the item that was read from `node`, or the list's count. */
static size_t place_of(Children *children, size_t index, TsPartList list, const TsXmlNode *node)
{
    const TsWriter *common = children->writer->common;
    size_t expected = children->written[index];
    if (expected < list.count && ts_writer_source(common, list.items[expected]) == node) {
        return expected;
    }
    for (size_t i = 0; !(children->indexed >> index & 1) && i < list.count; i++) {
        ts_index_set(&children->places, (uintptr_t)ts_writer_source(common, list.items[i]),
                     (uint32_t)i);
    }
    children->indexed |= (TsMemberSet)1 << index;
    const uint32_t *place = ts_index_find(&children->places, (uintptr_t)node);
    return place ? *place : list.count;
}

static void merge_item(Children *children, size_t index, const TsXmlNode *node)
{
    TsPartList list =
        ts_member_list(&children->parent->element->members[index], children->parent->part);
    size_t place = place_of(children, index, list, node);
    if (place == list.count) {
        write_removed(children->writer, node);
    } else {
        write_items(children, index, place + 1);
    }
    if (node == children->last[index]) {
        write_items(children, index, list.count);
    }
}

/* A part that has been emptied goes, unless it holds something that we do not know. */
static void merge_part(Children *children, size_t index, const TsXmlNode *node)
{
    TsXmlWriter *writer = children->writer;
    const TsXmlItem *parent = children->parent;
    const TsMember *member = &parent->element->members[index];
    bool needed = ts_writer_must_state(parent->element, member, parent->part);
    bool repeats = children->written[index]++ > 0;
    TsXmlWriter before = *writer;
    size_t start = writer->out->size;
    if (needed || (member->type == TS_MEMBER_PART && !(member->flags & TS_POINTER))) {
        write_child(children,
                    (TsXmlItem){member->element, ts_member_part(member, parent->part), node},
                    repeats);
        if (needed || writer->changes == before.changes || writer->unknowns > before.unknowns) {
            return;
        }
    }
    ts_buffer_truncate(writer->out, start);
    write_removed(writer, node);
}

/* Writes the members before `end` that the source has no child for. */
static void add_members(Children *children, size_t end)
{
    const TsXmlItem *parent = children->parent;
    TsMemberSet due = ~children->settled & (TsMemberSet)(((uint64_t)1 << end) - 1);
    children->settled |= due;
    for (size_t i = 0; due; i++, due >>= 1) {
        const TsMember *member = &parent->element->members[i];
        if (!(due & 1) || !ts_xml_is_child(member) ||
            !ts_writer_must_state(parent->element, member, parent->part)) {
            continue;
        }
        if (member->type == TS_MEMBER_LIST) {
            children->written[i] = 0;
            write_items(children, i, SIZE_MAX);
        } else {
            write_child(children,
                        (TsXmlItem){member->element, ts_member_part(member, parent->part)}, false);
        }
    }
}

/* Whether a child that no member claims was read by one: a <tile> of cells that are now chunks, or
 * what a property held before its type changed. */
static bool is_obsolete(const TsXmlItem *parent, const TsXmlNode *child)
{
    const TsElement *element = parent->element;
    for (size_t i = 0; i < element->count; i++) {
        const TsMember *member = &element->members[i];
        if (member->type == TS_MEMBER_CELLS && ts_equal(child->name, "tile")) {
            return true;
        }
        if (member->element && !ts_member_applies(member, parent->part) &&
            ts_equal(child->name, member->name)) {
            return ((const TsOrigin *)parent->part)->spelled & ts_member_bit(element, member);
        }
    }
    return false;
}

static void write_children(TsXmlWriter *writer, const TsXmlItem *item, bool repeats_wrapper)
{
    const TsElement *element = item->element;

    Children children; /* the arrays are set as they come into use */
    children.writer = writer;
    children.parent = item;
    children.repeats_wrapper = repeats_wrapper;
    children.settled = children.indexed = 0;
    children.places = (TsIndex){0};
    for (TsXmlChildren walk = {writer->names, element, item->part};
         ts_xml_next_child(&walk, item->source);) {
        if (walk.member) {
            children.settled |= ts_member_bit(element, walk.member);
            children.last[walk.member - element->members] = walk.node;
            children.written[walk.member - element->members] = 0;
        }
    }
    for (TsXmlChildren walk = {writer->names, element, item->part};
         ts_xml_next_child(&walk, item->source);) {
        if (walk.member) {
            size_t index = (size_t)(walk.member - element->members);
            add_members(&children, index);
            (walk.member->type == TS_MEMBER_LIST ? merge_item : merge_part)(&children, index,
                                                                            walk.node);
        } else if (!is_obsolete(item, walk.node)) {
            ts_xml_append(writer->out, walk.node);
            writer->unknowns++;
        }
    }
    add_members(&children, element->count);
    ts_index_free(&children.places);
}

static bool has_new_children(const TsXmlItem *item)
{
    for (size_t i = 0; i < item->element->count; i++) {
        const TsMember *member = &item->element->members[i];
        if (member->element && ts_writer_must_state(item->element, member, item->part)) {
            return true;
        }
    }
    return false;
}

/* Whether the source's tail is a value that has since moved or gone. */
static bool tail_was_content(const TsXmlItem *item)
{
    const TsMember *member =
        ts_slice_is_blank(item->source->text) ? NULL : ts_xml_content_member(item->element);
    return member && (member->type == TS_MEMBER_CELLS || ts_xml_has_content(member, item->source));
}

/* What follows the last child. `any` is whether a child was written. */
static void write_tail(TsXmlWriter *writer, const TsXmlItem *item, bool any)
{
    const TsXmlNode *source = item->source;
    TsSlice tail = source && !tail_was_content(item) ? source->tail : (TsSlice){"", 0};
    bool commented = !ts_slice_is_blank(tail);
    writer->unknowns += commented;
    bool had_any = source && source->first;
    if (any && had_any) {
        write_gap(writer, tail, writer->depth);
    } else if (any) {
        ts_slice_append(writer->out, ts_slice_trim_end(tail));
        ts_xml_break(writer, writer->depth);
    } else if (commented || !had_any) {
        ts_slice_append(writer->out, tail);
    }
}

static void write_element(TsXmlWriter *writer, TsXmlItem item, bool repeats_wrapper)
{
    TsBuffer *out = writer->out;
    const TsXmlNode *source = item.source;
    item.part =
        item.element->prepare ? item.element->prepare(writer->common, item.part) : item.part;
    const TsMember *content = ts_xml_content_of(&item);
    ts_writer_reach(writer->common, writer->depth);
    if (source) {
        ts_slice_append(out, source->open);
    } else {
        ts_buffer_putc(out, '<');
        ts_buffer_puts(out, item.element->name);
    }
    ts_xml_write_attributes(writer, &item, content);

    size_t tag_end = out->size;
    bool had_close = source && source->close.size;
    ts_slice_append(out, had_close ? source->open_end : ts_slice(">"));
    size_t inside = out->size;
    if (content) {
        ts_xml_write_content(writer, &item, content);
    } else if (had_close || has_new_children(&item)) {
        write_children(writer, &item, repeats_wrapper);
        write_tail(writer, &item, out->size > inside);
    }

    if (out->size == inside && !(had_close && !source->first && !source->tail.size)) {
        ts_buffer_truncate(out, tag_end);
        ts_slice_append(out, source && !had_close ? source->open_end : ts_slice("/>"));
    } else if (had_close) {
        ts_slice_append(out, source->close);
    } else {
        ts_buffer_puts(out, "</");
        ts_buffer_puts(out, item.element->name);
        ts_buffer_putc(out, '>');
    }
}

void ts_write_xml(TsWriter *writer, const TsElement *element)
{
    const TsXml *xml = writer->file->xml;
    TsBuffer *out = writer->out;
    size_t start = out->size;
    TsXmlWriter own = {
        .common = writer,
        .out = out,
        .names = TS_ARENA_NEW(&writer->scratch, TsXmlNames, 1),
        .encoding = xml ? xml->encoding : TS_XML_UTF8,
        .indent_unit = xml && xml->root->first ? ts_xml_indent(xml->root->first) : ts_slice(" "),
    };
    if (xml) {
        ts_slice_append(out, xml->root->lead);
    } else {
        ts_buffer_printf(out, DECLARATION "%s", writer->newline);
    }
    write_element(&own, (TsXmlItem){element, writer->file->root, xml ? xml->root : NULL}, false);
    ts_slice_append(out, xml ? xml->epilogue : ts_slice(writer->newline));
    ts_xml_encode(out, start, own.encoding);
}
