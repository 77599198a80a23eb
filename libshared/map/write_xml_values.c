#include "base/number.h"
#include "map/cell_data.h"
#include "map/xml_writer.h"

/* Tiled indents base64 thus, however deep the layer or chunk lies. */
enum { BASE64_DEPTH = 3 };

void ts_xml_break(const TsXmlWriter *writer, int depth)
{
    ts_buffer_puts(writer->out, writer->common->newline);
    for (int i = 0; i < depth; i++) {
        ts_slice_append(writer->out, writer->indent_unit);
    }
}

static const char *text_of(const TsMember *member, const void *part)
{
    return *(const char *const *)ts_member_value(member, part);
}

/* A property's value stays where it was while it is the same. Otherwise only a text of several
 * lines goes between the tags. */
const TsMember *ts_xml_content_of(const TsXmlItem *item)
{
    const TsMember *member = ts_xml_content_member(item->element);
    if (member && member->type == TS_MEMBER_CELLS) {
        const TsCellBlock *block = ts_member_value(member, item->part);
        return ts_member_applies(member, item->part) && !block->omitted ? member : NULL;
    }
    if (!member || member->flags & TS_CONTENT) {
        return member;
    }
    const char *text = text_of(member, item->part);
    const TsXmlNode *source = item->source;
    if (source && source->text.size && ts_xml_has_content(member, source) &&
        ts_slice_is(source->text, text)) {
        return member;
    }
    if (!strchr(text, '\n') || !*ts_skip_space(text) || !ts_member_applies(member, item->part)) {
        return NULL;
    }
    return source && ts_equal(ts_xml_get(source, member->name), text) ? NULL : member;
}

/* Attributes */

static void write_quoted(TsXmlWriter *writer, const TsMember *member, const void *part, char quote)
{
    TsMemberValue room;
    TsBuffer *text = &writer->common->text;
    ts_buffer_truncate(text, 0);
    ts_value_format(member, ts_writer_value(writer->common, member, part, &room), text);
    ts_buffer_putc(writer->out, quote);
    ts_xml_escape(writer->out, ts_buffer_text(text), quote, writer->encoding);
    ts_buffer_putc(writer->out, quote);
}

/* Writes the members of `*added` that come before `end`, and takes them out of it. */
static void add_attributes(TsXmlWriter *writer, const TsXmlItem *item, TsMemberSet *added,
                           size_t end)
{
    for (size_t i = 0; *added && i < end; i++) {
        const TsMember *member = &item->element->members[i];
        if (*added & ts_member_bit(item->element, member)) {
            *added &= ~ts_member_bit(item->element, member);
            ts_buffer_putc(writer->out, ' ');
            ts_buffer_puts(writer->out, member->name);
            ts_buffer_putc(writer->out, '=');
            write_quoted(writer, member, item->part, '"');
            writer->changes++;
        }
    }
}

/* An attribute that its other name overrides stays only while that one does. */
static bool keeps_shadowed(const TsXmlItem *item, const TsMember *member,
                           const TsXmlAttribute *attribute)
{
    return !*attribute->value || *text_of(member, item->part);
}

static void write_attribute(TsXmlWriter *writer, const TsXmlItem *item, const TsMember *member,
                            const TsXmlAttribute *attribute, const TsMember *content)
{
    bool shadowed = member->alias && ts_xml_is_shadowed(member, item->source, attribute);
    bool kept = shadowed ? keeps_shadowed(item, member, attribute)
                         : ts_writer_is_spelled(writer->common, item->element, member, item->part,
                                                attribute->value);
    if (kept || (member == content && !*attribute->value)) {
        ts_slice_append(writer->out, attribute->spelling);
        return;
    }
    writer->changes++;
    if (!shadowed && member != content &&
        ts_writer_would_state(writer->common, item->element, member, item->part)) {
        TsSlice old = attribute->spelling;
        char quote = old.data[old.size - 1];
        ts_slice_append(writer->out, ts_slice_between(old.data, memchr(old.data, quote, old.size)));
        write_quoted(writer, member, item->part, quote);
    }
}

/* Returns the members that the source has. */
static TsMemberSet merge_attributes(TsXmlWriter *writer, const TsXmlItem *item,
                                    const TsMember *content, TsMemberSet added)
{
    const TsElement *element = item->element;

    TsMemberSet present = 0;
    for (uint32_t i = 0; item->source && i < item->source->attribute_count; i++) {
        const TsXmlAttribute *attribute = &item->source->attributes[i];
        const TsMember *member = ts_xml_meaning(writer->names, element, attribute->name)->attribute;
        if (member) {
            if (added) {
                add_attributes(writer, item, &added, (size_t)(member - element->members));
            }
            write_attribute(writer, item, member, attribute, content);
            present |= ts_member_bit(element, member);

        } else {
            ts_slice_append(writer->out, attribute->spelling);
            writer->unknowns++;
        }
    }
    add_attributes(writer, item, &added, element->count);
    return present;
}

void ts_xml_write_attributes(TsXmlWriter *writer, const TsXmlItem *item, const TsMember *content)
{
    size_t start = writer->out->size;
    const TsElement *element = item->element;
    TsMemberSet present = merge_attributes(writer, item, content, 0);
    TsMemberSet added = 0;
    for (size_t i = 0; i < element->count; i++) {
        const TsMember *member = &element->members[i];
        TsMemberSet bit = ts_member_bit(element, member);
        if (!(present & bit) && ts_xml_is_attribute(member) && member != content &&
            ts_writer_adds(writer->common, element, member, item->part, item->source)) {
            added |= bit;
        }
    }
    if (added) { /* seldom with a source, so it costs less to start again than to look ahead */
        ts_buffer_truncate(writer->out, start);
        merge_attributes(writer, item, content, added);
    }
}

/* Content */

static void write_text(TsXmlWriter *writer, const TsXmlItem *item, const TsMember *member)
{
    TsMemberValue room;
    const char *text =
        *(const char *const *)ts_writer_value(writer->common, member, item->part, &room);
    if (item->source && ts_slice_is(item->source->text, text)) {
        for (const TsXmlNode *child = item->source->first; child; child = child->next) {
            ts_xml_append(writer->out, child);
        }
        ts_slice_append(writer->out, item->source->tail);
        return;
    }
    writer->changes++;
    TsBuffer *escaped = &writer->common->text;
    ts_buffer_truncate(escaped, 0);
    ts_xml_escape(escaped, text, 0, writer->encoding);
    for (const char *line = ts_buffer_text(escaped); *line;) {
        size_t length = strcspn(line, "\n");
        ts_buffer_append(writer->out, line, length);
        ts_buffer_puts(writer->out, line[length] ? writer->common->newline : "");
        line += length + (line[length] != '\0');
    }
}

static void write_tile(const TsXmlWriter *writer, uint32_t gid)
{
    ts_buffer_puts(writer->out, gid ? "<tile gid=\"" : "<tile");
    ts_buffer_puts(writer->out, gid ? ts_integer_text(gid).text : "");
    ts_buffer_puts(writer->out, gid ? "\"/>" : "/>");
}

static uint32_t gid_at(const TsCellBlock *block, size_t index)
{
    size_t width = (size_t)block->rect.width;
    return ts_cells_get(&block->layer->cells, block->rect.x + (int32_t)(index % width),
                        block->rect.y + (int32_t)(index / width));
}

static void write_tiles(const TsXmlWriter *writer, const TsCellBlock *block)
{
    size_t index = 0;
    if (!block->fits_source) {
        for (; index < ts_cell_count(block->rect) && !writer->out->failed; index++) {
            ts_xml_break(writer, writer->depth + 1);
            write_tile(writer, gid_at(block, index));
        }
        ts_xml_break(writer, writer->depth);
        return;
    }
    for (const TsXmlNode *tile = block->xml->first; tile; tile = tile->next) {
        uint32_t gid = 0;
        bool is_cell = ts_equal(tile->name, "tile") && ts_cell_data_tile(tile, &gid);
        if (is_cell && gid != gid_at(block, index)) {
            ts_slice_append(writer->out, tile->lead);
            write_tile(writer, gid_at(block, index));
        } else {
            ts_xml_append(writer->out, tile);
        }
        index += is_cell;
    }
    ts_slice_append(writer->out, block->xml->tail);
}

/* Whether the content holds no comment or reference, and so can be patched as it is spelled. */
static bool is_plain(TsSlice content)
{
    return !memchr(content.data, '<', content.size) && !memchr(content.data, '&', content.size);
}

static void write_csv(const TsXmlWriter *writer, const TsCellBlock *block)
{
    const char *newline = writer->common->newline;
    char row_end[4] = {',', newline[0], newline[1], '\0'};
    ts_buffer_puts(writer->out, newline);
    ts_cell_block_append_csv(block, (TsCellLayout){false, row_end}, writer->out);
    ts_buffer_puts(writer->out, newline);
}

static void write_cells(TsXmlWriter *writer, const TsCellBlock *block)
{
    TsCellEncoding encoding = block->layer->encoding;
    if (encoding == TS_CELLS_XML) {
        ts_writer_reach(writer->common, writer->depth + 1);
        write_tiles(writer, block);
    } else if (encoding == TS_CELLS_CSV && block->fits_source && is_plain(block->xml->tail)) {
        ts_cell_block_patch(block, block->xml->tail, writer->out);
    } else if (ts_cell_block_is_unchanged(writer->common, block)) {
        ts_slice_append(writer->out, block->xml->tail);
    } else if (encoding == TS_CELLS_CSV) {
        write_csv(writer, block);
    } else {
        ts_xml_break(writer, BASE64_DEPTH);
        ts_cell_block_append_base64(writer->common, block, writer->out);
        ts_xml_break(writer, BASE64_DEPTH - 1);
    }
}

void ts_xml_write_content(TsXmlWriter *writer, const TsXmlItem *item, const TsMember *content)
{
    if (content->type == TS_MEMBER_CELLS) {
        write_cells(writer, ts_member_value(content, item->part));
    } else {
        write_text(writer, item, content);
    }
}
