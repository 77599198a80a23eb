/* Looks things up in the tree, edits it and writes it. */
#include "base/xml.h"

#include <libxml/parser.h>

#include "base/text.h"

/* Moves a buffer's content into the document. */
static TsSlice adopt(TsXml *xml, TsBuffer *text)
{
    TsSlice slice = {ts_arena_strndup(&xml->arena, text->data, text->size), text->size};
    ts_buffer_free(text);
    return slice;
}

static TsSlice joined(TsXml *xml, TsSlice first, TsSlice second, const char *third)
{
    TsBuffer text = {0};
    ts_slice_append(&text, first);
    ts_slice_append(&text, second);
    ts_buffer_puts(&text, third);
    return adopt(xml, &text);
}

static TsXmlNode *new_element(TsXml *xml, const char *name, TsSlice lead)
{
    TsXmlNode *node = TS_ARENA_NEW(&xml->arena, TsXmlNode, 1);
    node->name = ts_arena_strdup(&xml->arena, name);
    node->lead = lead;
    node->open = joined(xml, ts_slice("<"), ts_slice(name), "");
    node->open_end = ts_slice("/>");
    return node;
}

TsXml *ts_xml_new(const char *path, const char *root_name)
{
    TsXml *xml = TS_NEW(TsXml);
    xml->path = ts_arena_strdup(&xml->arena, path);
    xml->newline = "\n";
    xml->root =
        new_element(xml, root_name, ts_slice("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"));
    xml->epilogue = ts_slice("\n");
    return xml;
}

void ts_xml_free(TsXml *xml)
{
    if (xml) {
        xmlDictFree(xml->names);
        ts_buffer_free(&xml->source);
        ts_arena_free(&xml->arena);
        free(xml);
    }
}

static TsXmlAttribute *find_attribute(const TsXmlNode *node, const char *name)
{
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        if (ts_is_same_name(node->attributes[i].name, name)) {
            return &node->attributes[i];
        }
    }
    return NULL;
}

const char *ts_xml_get(const TsXmlNode *node, const char *name)
{
    const TsXmlAttribute *attribute = find_attribute(node, name);
    return attribute ? attribute->value : NULL;
}

TsXmlNode *ts_xml_child(const TsXmlNode *node, const char *name)
{
    TsXmlNode *child = node->first;
    while (child && strcmp(child->name, name) != 0) {
        child = child->next;
    }
    return child;
}

static const char *entity_for(uint32_t character, char quote)
{
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\'':
        return quote == '\'' ? "&apos;" : NULL;
    default:
        return NULL;
    }
}

void ts_xml_escape(TsBuffer *out, const char *text, char quote, TsXmlEncoding encoding)
{
    while (*text) {
        uint32_t character = ts_utf8_next(&text);
        bool space = character == '\t' || character == '\n' || character == '\r';
        if ((character < ' ' && !space) || character == 0xfffe || character == 0xffff) {
            character = 0xfffd;
        }
        const char *entity = entity_for(character, quote);
        if (entity) {
            ts_buffer_puts(out, entity);
        } else if ((space && (quote || character == '\r')) ||
                   (character > 0x7f && encoding == TS_XML_LEGACY)) {
            ts_buffer_printf(out, "&#%u;", (unsigned)character);
        } else {
            ts_utf8_append(out, character);
        }
    }
}

static TsXmlAttribute *add_attribute(TsXml *xml, TsXmlNode *node, const char *name)
{
    TsXmlAttribute *attributes =
        TS_ARENA_NEW(&xml->arena, TsXmlAttribute, node->attribute_count + 1);
    ts_copy(attributes, node->attributes, node->attribute_count * sizeof *attributes);
    node->attributes = attributes;
    TsXmlAttribute *added = &attributes[node->attribute_count++];
    added->name = ts_arena_strdup(&xml->arena, name);
    added->spelling = joined(xml, ts_slice(" "), ts_slice(name), "=\"\"");
    return added;
}

void ts_xml_set(TsXml *xml, TsXmlNode *node, const char *name, const char *value)
{
    TsXmlAttribute *attribute = find_attribute(node, name);
    if (ts_equal(attribute ? attribute->value : NULL, value)) {
        return;
    }
    if (!value) {
        size_t count = node->attribute_count--;
        ts_array_close(node->attributes, &count, (size_t)(attribute - node->attributes),
                       sizeof *attribute);
        return;
    }
    attribute = attribute ? attribute : add_attribute(xml, node, name);
    TsSlice old = attribute->spelling;
    char quote = old.data[old.size - 1];
    const char *opening = memchr(old.data, quote, old.size);
    TsBuffer spelling = {0};
    ts_buffer_append(&spelling, old.data, (size_t)(opening - old.data) + 1);
    ts_xml_escape(&spelling, value, quote, xml->encoding);
    ts_buffer_putc(&spelling, quote);
    attribute->spelling = adopt(xml, &spelling);
    attribute->value = ts_arena_strdup(&xml->arena, value);
}

TsSlice ts_xml_indent(const TsXmlNode *node)
{
    const char *end = node->lead.data + node->lead.size;
    const char *start = end;
    while (start > node->lead.data && (start[-1] == ' ' || start[-1] == '\t')) {
        start--;
    }
    return (TsSlice){start, (size_t)(end - start)};
}

TsXmlNode *ts_xml_next(const TsXmlNode *top, const TsXmlNode *node)
{
    if (node->first) {
        return node->first;
    }
    while (node != top && !node->next) {
        node = node->parent;
    }
    return node == top ? NULL : node->next;
}

/* The link that leads to `child`, or the last link for NULL. */
static TsXmlNode **link_to(TsXmlNode *parent, const TsXmlNode *child)
{
    TsXmlNode **link = &parent->first;
    while (*link != child) {
        link = &(*link)->next;
    }
    return link;
}

/* Links an element in, and gives the white space that puts it on a line of its own. */
static TsSlice attach(TsXml *xml, TsXmlNode *node, TsXmlNode *parent, TsXmlNode *before)
{
    TsSlice newline = ts_slice(xml->newline);
    bool has_lines = parent->first && ts_xml_indent(parent->first).size;
    TsSlice indent = ts_xml_indent(has_lines ? parent->first : parent);
    bool is_flush = parent->first && !has_lines && parent->first->lead.size;
    TsSlice lead = joined(xml, newline, indent, has_lines || is_flush ? "" : " ");
    if (!parent->close.size) {
        parent->open_end = ts_slice(">");
        parent->close = joined(xml, ts_slice("</"),
                               (TsSlice){parent->open.data + 1, parent->open.size - 1}, ">");
    }
    /* Children that shared their parent's line get their own too. */
    for (TsXmlNode *child = parent->first; child; child = child->next) {
        child->lead = child->lead.size || has_lines || is_flush ? child->lead : lead;
    }
    if (!parent->tail.size && !has_lines && !is_flush) {
        parent->tail = joined(xml, newline, indent, "");
    }
    node->parent = parent;
    node->next = before;
    *link_to(parent, before) = node;
    parent->text = (TsSlice){0};
    return lead;
}

static void detach(TsXmlNode *node)
{
    TsXmlNode *parent = node->parent;
    *link_to(parent, node) = node->next;
    if (!parent->first && !ts_slice_trim_end(parent->tail).size) {
        parent->open_end = ts_slice("/>");
        parent->tail = parent->close = (TsSlice){0};
    }
}

TsXmlNode *ts_xml_add(TsXml *xml, TsXmlNode *parent, TsXmlNode *before, const char *name)
{
    TsXmlNode *node = new_element(xml, name, (TsSlice){0});
    node->lead = attach(xml, node, parent, before);
    return node;
}

TsXmlNode *ts_xml_add_copy(TsXml *xml, TsXmlNode *parent, TsXmlNode *before, const TsXmlNode *model)
{
    /* Counted first, since the copy may go into its own model. */
    TS_ARRAY(const TsXmlNode *) models = {0};
    TS_ARRAY(TsXmlNode *) copies = {0};
    TS_ARRAY(size_t) parents = {0};
    ts_array_push(&models, model);
    ts_array_push(&parents, 0);
    for (size_t i = 0; i < models.count; i++) {
        for (const TsXmlNode *child = models.items[i]->first; child; child = child->next) {
            ts_array_push(&models, child);
            ts_array_push(&parents, i);
        }
    }
    TsXmlNode *top = ts_xml_add(xml, parent, before, model->name);
    for (size_t i = 0; i < models.count; i++) {
        const TsXmlNode *from = models.items[i];
        TsXmlNode *copy =
            i ? ts_xml_add(xml, copies.items[parents.items[i]], NULL, from->name) : top;
        for (uint32_t j = 0; j < from->attribute_count; j++) {
            ts_xml_set(xml, copy, from->attributes[j].name, from->attributes[j].value);
        }
        ts_array_push(&copies, copy);
    }
    ts_array_free(&models);
    ts_array_free(&copies);
    ts_array_free(&parents);
    return top;
}

/* Each line of `text` that starts with `from` starts with `to` instead. */
static TsSlice reindented(TsXml *xml, TsSlice text, TsSlice from, TsSlice to)
{
    TsBuffer out = {0};
    for (size_t i = 0; i < text.size; i++) {
        ts_buffer_putc(&out, text.data[i]);
        if (text.data[i] == '\n' && text.size - i > from.size &&
            (!from.size || memcmp(text.data + i + 1, from.data, from.size) == 0)) {
            ts_slice_append(&out, to);
            i += from.size;
        }
    }
    return out.size ? adopt(xml, &out) : text;
}

static void reindent(TsXml *xml, TsXmlNode *node, TsSlice from, TsSlice to)
{
    node->lead = reindented(xml, node->lead, from, to);
    if (node->first) {
        node->tail = reindented(xml, node->tail, from, to);
    }
    for (TsXmlNode *child = node->first; child; child = child->next) {
        reindent(xml, child, from, to);
    }
}

void ts_xml_move(TsXml *xml, TsXmlNode *node, TsXmlNode *parent, TsXmlNode *before)
{
    if (node->parent == parent && (before == node || before == node->next)) {
        return;
    }
    TsSlice from = ts_xml_indent(node);
    detach(node);
    TsSlice lead = attach(xml, node, parent, before);
    reindent(xml, node, from, ts_xml_indent(&(TsXmlNode){.lead = lead}));
    node->lead = joined(xml, ts_slice_trim_end(node->lead), lead, "");
}

void ts_xml_remove(TsXml *xml, TsXmlNode *node)
{
    TsXmlNode *parent = node->parent;
    TsSlice *following = node->next ? &node->next->lead : &parent->tail;
    *following = joined(xml, ts_slice_trim_end(node->lead), *following, "");
    detach(node);
}

void ts_xml_append(TsBuffer *out, const TsXmlNode *node)
{
    ts_slice_append(out, node->lead);
    ts_slice_append(out, node->open);
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        ts_slice_append(out, node->attributes[i].spelling);
    }
    ts_slice_append(out, node->open_end);
    for (const TsXmlNode *child = node->first; child; child = child->next) {
        ts_xml_append(out, child);
    }
    ts_slice_append(out, node->tail);
    ts_slice_append(out, node->close);
}

static void append_unit(TsBuffer *out, uint32_t unit, bool big_endian)
{
    ts_buffer_putc(out, (char)(big_endian ? unit >> 8 : unit));
    ts_buffer_putc(out, (char)(big_endian ? unit : unit >> 8));
}

static void append_utf16(TsBuffer *out, const char *text, bool big_endian)
{
    append_unit(out, 0xfeff, big_endian);
    while (*text) {
        uint32_t character = ts_utf8_next(&text);
        if (character > 0xffff) {
            append_unit(out, 0xd800 | (character - 0x10000) >> 10, big_endian);
            character = 0xdc00 | (character & 0x3ff);
        }
        append_unit(out, character, big_endian);
    }
}

void ts_xml_encode(TsBuffer *out, size_t start, TsXmlEncoding encoding)
{
    if (encoding == TS_XML_UTF16_LITTLE || encoding == TS_XML_UTF16_BIG) {
        TsBuffer wide = {0};
        append_utf16(&wide, ts_buffer_text(out) + start, encoding == TS_XML_UTF16_BIG);
        ts_buffer_truncate(out, start);
        ts_buffer_append(out, wide.data, wide.size);
        out->failed |= wide.failed;
        ts_buffer_free(&wide);
    }
}

void ts_xml_write(const TsXml *xml, TsBuffer *out)
{
    size_t start = out->size;
    ts_xml_append(out, xml->root);
    ts_slice_append(out, xml->epilogue);
    ts_xml_encode(out, start, xml->encoding);
}
