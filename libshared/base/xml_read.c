/* Builds the tree from libxml2's SAX events, with the scanner walking the same text in step. */
#include <libxml/parser.h>
#include <libxml/parserInternals.h>

#include "base/conflict.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/xml_scan.h"

/* libxml2 gives five pointers for each attribute. */
enum { SAX_NAME, SAX_PREFIX, SAX_URI, SAX_VALUE, SAX_VALUE_END, SAX_STRIDE };

enum { TEXT_BLOCK = 1024 };

typedef struct Reader {
    TsXml *xml;
    TsReport *report;
    xmlParserCtxt *parser;
    const char *unfed;
    int skipped_lines;
    uint32_t count; /* of the elements so far */
    TsXmlScanner scanner;
    TsXmlNode *open;
    TsXmlNode **next_place;
    int depth;
    bool decoding; /* the open element's text differs from its spelling, and gathers in `text` */
    TsBuffer text;
    char *texts; /* zeroed room in which values are packed */
    size_t text_room;
    bool failed;
} Reader;

static int current_line(const Reader *reader)
{
    return reader->parser->input->line + reader->skipped_lines;
}

static void refuse(Reader *reader, const char *cause)
{
    if (!reader->failed) {
        reader->failed =
            !ts_fail(reader->report, reader->xml->path, current_line(reader), "%s", cause);
    }
    xmlStopParser(reader->parser);
}

static void *take(Reader *reader, size_t count, size_t size)
{
    void *piece = ts_arena_try_alloc(&reader->xml->arena, count, size);
    if (!piece) {
        refuse(reader, _("out of memory"));
    }
    return piece;
}

static const char *keep(Reader *reader, const void *text, size_t size)
{
    if (size >= reader->text_room) {
        size_t room = size < TEXT_BLOCK ? TEXT_BLOCK : size + 1;
        reader->texts = take(reader, room, 1);
        reader->text_room = reader->texts ? room : 0;
    }
    char *copy = reader->texts;
    if (!copy) {
        return "";
    }
    ts_copy(copy, text, size);
    reader->texts += size + 1;
    reader->text_room -= size + 1;
    return copy;
}

static const char *keep_name(Reader *reader, const xmlChar *prefix, const xmlChar *name)
{
    const xmlChar *whole = prefix ? xmlDictQLookup(reader->parser->dict, prefix, name) : name;
    return whole ? (const char *)whole : "";
}

static bool declares_namespace(TsSlice name)
{
    return name.size >= 5 && memcmp(name.data, "xmlns", 5) == 0 &&
           (name.size == 5 || name.data[5] == ':');
}

static size_t count_attributes(TsXmlScanner scanner)
{
    size_t count = 0;
    for (TsXmlRawAttribute raw; ts_xml_scan_attribute(&scanner, &raw);) {
        count++;
    }
    return count;
}

/* libxml2 leaves out namespace declarations; the scanner puts them back in their places. */
static void read_attributes(Reader *reader, TsXmlNode *node, const xmlChar **sax, int sax_count)
{
    size_t room = (size_t)sax_count;
    node->attributes = take(reader, room, sizeof *node->attributes);
    for (TsXmlRawAttribute raw;
         node->attributes && ts_xml_scan_attribute(&reader->scanner, &raw);) {
        if (node->attribute_count == room) {
            room += 1 + count_attributes(reader->scanner);
            TsXmlAttribute *all = take(reader, room, sizeof *all);
            if (!all) {
                return;
            }
            ts_copy(all, node->attributes, node->attribute_count * sizeof *all);
            node->attributes = all;
        }
        TsXmlAttribute *attribute = &node->attributes[node->attribute_count++];
        attribute->spelling = raw.spelling;
        if (declares_namespace(raw.name) || sax_count == 0) {
            attribute->name = keep(reader, raw.name.data, raw.name.size);
            attribute->value = keep(reader, raw.value.data, raw.value.size);
        } else {
            attribute->name = keep_name(reader, sax[SAX_PREFIX], sax[SAX_NAME]);
            attribute->value =
                keep(reader, sax[SAX_VALUE], (size_t)(sax[SAX_VALUE_END] - sax[SAX_VALUE]));
            sax += SAX_STRIDE;
            sax_count--;
        }
    }
}

static bool is_self_closed(const TsXmlNode *node)
{
    return node->open_end.size >= 2 && node->open_end.data[node->open_end.size - 2] == '/';
}

/* Most content reads as it is spelled, and then needs no copy. */
static bool needs_decoding(const Reader *reader)
{
    TsXmlScanner ahead = reader->scanner;
    TsSlice content = ts_xml_scan_gap(&ahead);
    return ahead.at[0] == '<' && ahead.at[1] == '/' &&
           (reader->xml->encoding == TS_XML_LEGACY || memchr(content.data, '&', content.size) ||
            memchr(content.data, '<', content.size) || memchr(content.data, '\r', content.size));
}

static void note_encoding(Reader *reader)
{
    const xmlParserInputBuffer *input = reader->parser->input->buf;
    if (reader->xml->encoding == TS_XML_UTF8 && input && input->encoder) {
        reader->xml->encoding = TS_XML_LEGACY;
    }
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes)
{
    (void)uri, (void)namespace_count, (void)namespaces;
    Reader *reader = context;
    if (++reader->depth > TS_LIMIT_NESTING) {
        refuse(reader, _("elements are nested deeper than the limit of 256 levels"));
    }
    TsXmlNode *node = reader->failed ? NULL : take(reader, 1, sizeof *node);
    if (!node) {
        return;
    }
    if (!reader->open) {
        note_encoding(reader);
    }
    node->name = keep_name(reader, prefix, name);
    node->lead = ts_xml_scan_gap(&reader->scanner);
    node->line = ts_xml_scan_line(&reader->scanner);
    node->place = reader->count++;
    node->open = ts_xml_scan_open(&reader->scanner);
    read_attributes(reader, node, attributes, attribute_count - defaulted_count);
    node->open_end = ts_xml_scan_tag_end(&reader->scanner);
    if (node->open.size < 2) {
        refuse(reader, _("the file's text encoding is not supported; save it as UTF-8"));
    }

    node->parent = reader->open;
    *reader->next_place = node;
    reader->next_place = &node->first;
    reader->open = node;
    reader->decoding = !is_self_closed(node) && needs_decoding(reader);
    ts_buffer_truncate(&reader->text, 0);
}

static void on_text(void *context, const xmlChar *text, int size)
{
    Reader *reader = context;
    if (reader->decoding) {
        ts_buffer_append(&reader->text, text, (size_t)size);
    }
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    (void)name, (void)prefix, (void)uri;
    Reader *reader = context;
    if (reader->text.failed) {
        refuse(reader, _("out of memory"));
    }
    if (reader->failed) {
        return;
    }
    TsXmlNode *node = reader->open;
    if (!is_self_closed(node)) {
        node->tail = ts_xml_scan_gap(&reader->scanner);
        node->close = ts_xml_scan_tag_end(&reader->scanner);
    }
    if (reader->decoding) {
        size_t size = reader->text.size;
        node->text = (TsSlice){keep(reader, reader->text.data, size), size};
    } else if (!node->first) {
        node->text = node->tail;
    }
    reader->decoding = false;
    reader->open = node->parent;
    reader->next_place = &node->next;
    reader->depth--;
}

/* The signature is libxml2's. NOLINTBEGIN(readability-non-const-parameter) */
static void on_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    (void)name, (void)type, (void)public_id, (void)system_id, (void)content;
    refuse(context, _("the file declares XML entities, which are not allowed"));
}
/* NOLINTEND(readability-non-const-parameter) */

static bool is_cut_off(const Reader *reader)
{
    const xmlParserInput *input = reader->parser->input;
    return reader->open && reader->unfed == reader->scanner.end && input->cur &&
           !xmlStrchr(input->cur, '>');
}

static const char *escape_hint(const xmlError *error)
{
    if (error->code == XML_ERR_LT_IN_ATTRIBUTE) {
        return _("; write < as &lt;");
    }
    bool is_ampersand = error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING ||
                        (error->code == XML_ERR_NAME_REQUIRED && error->message &&
                         strstr(error->message, "EntityRef"));
    return is_ampersand ? _("; write & as &amp;, or in an expression as \"and\"") : "";
}

#if LIBXML_VERSION >= 21200
static void on_error(void *context, const xmlError *error)
#else
static void on_error(void *context, xmlError *error)
#endif
{
    Reader *reader = context;
    if (reader->failed || error->level < XML_ERR_ERROR || error->domain == XML_FROM_NAMESPACE) {
        return;
    }
    reader->failed = true;
    if (ts_report_conflict(reader->report, reader->xml->path, reader->xml->source.data)) {
        return;
    }
    int line = current_line(reader);
    if (is_cut_off(reader)) {
        ts_report_add(reader->report, TS_ERROR, reader->xml->path, line,
                      _("the file is cut off: <%s> from line %d is never closed"),
                      reader->open->name, (int)reader->open->line);
        return;
    }
    const char *message = error->message ? error->message : "";
    ts_report_add(reader->report, TS_ERROR, reader->xml->path, line, _("malformed XML: %.*s%s"),
                  (int)strcspn(message, "\n"), message, escape_hint(error));
}

static int feed(void *context, char *out, int room)
{
    Reader *reader = context;
    size_t left = reader->failed ? 0 : (size_t)(reader->scanner.end - reader->unfed);
    size_t size = left < (size_t)room ? left : (size_t)room;
    ts_copy(out, reader->unfed, size);
    reader->unfed += size;
    return (int)size;
}

/* libxml2 allows nothing before the declaration, but editors leave blank lines there. */
static void skip_leading_space(Reader *reader)
{
    const char *start = reader->scanner.at;
    TsXmlScanner ahead = reader->scanner;
    ahead.at = ts_skip_space(start + (ts_starts_with(start, "\xef\xbb\xbf") ? 3 : 0));
    reader->unfed = ahead.at;
    reader->skipped_lines = ts_xml_scan_line(&ahead) - 1;
}

static bool parse(Reader *reader)
{
    TsXml *xml = reader->xml;
    skip_leading_space(reader);
    if (reader->unfed == reader->scanner.end) {
        return ts_fail(reader->report, xml->path, 1, _("the file is empty"));
    }
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .entityDecl = on_entity,
        .serror = on_error,
    };
    xmlInitParser();
    reader->parser =
        xmlCreateIOParserCtxt(&handler, reader, feed, NULL, reader, XML_CHAR_ENCODING_NONE);
    if (!reader->parser) {
        return ts_fail(reader->report, xml->path, 0, _("out of memory"));
    }
    /* NOENT only expands the five built-in entities here, since no other can be declared. */
    int options = XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_NOENT;
    xmlCtxtUseOptions(reader->parser,
                      options | (xml->encoding == TS_XML_UTF8 ? 0 : XML_PARSE_IGNORE_ENC));
    xmlSetStructuredErrorFunc(reader, on_error); /* encoding errors know no parser */
    xmlParseDocument(reader->parser);
    xmlSetStructuredErrorFunc(NULL, NULL);
    xml->names = reader->parser->dict;
    xmlDictReference(xml->names);
    xmlFreeDoc(reader->parser->myDoc);
    xmlFreeParserCtxt(reader->parser);
    if (!reader->failed && (!xml->root || reader->open)) {
        return ts_fail(reader->report, xml->path, 1, _("this is not an XML file"));
    }
    return !reader->failed;
}

TsXml *ts_xml_parse(TsBuffer *source, const char *path, TsReport *report)
{
    TsXml *xml = TS_NEW(TsXml);
    xml->path = ts_arena_strdup(&xml->arena, path);
    xml->source = *source;
    *source = (TsBuffer){0};
    const char *text = ts_buffer_text(&xml->source);
    if (ts_starts_with(text, "\xff\xfe") || ts_starts_with(text, "\xfe\xff")) {
        xml->encoding = text[0] == '\xff' ? TS_XML_UTF16_LITTLE : TS_XML_UTF16_BIG;
        ts_text_to_utf8(&xml->source);
        text = ts_buffer_text(&xml->source);
    }
    const char *line_end = strpbrk(text, "\r\n");
    xml->newline = !line_end || *line_end == '\n' ? "\n" : line_end[1] == '\n' ? "\r\n" : "\r";

    Reader reader = {
        .xml = xml,
        .report = report,
        .scanner = {.at = text, .end = text + xml->source.size, .counted = text, .line = 1},
        .next_place = &xml->root,
    };
    bool parsed = parse(&reader);
    ts_buffer_free(&reader.text);
    if (!parsed) {
        ts_xml_free(xml);
        return NULL;
    }
    xml->epilogue = (TsSlice){reader.scanner.at, (size_t)(reader.scanner.end - reader.scanner.at)};
    return xml;
}

TsXml *ts_xml_load(const TsFiles *files, const char *path, TsReport *report)
{
    TsBuffer source = {0};
    return ts_files_read(files, path, &source, report) ? ts_xml_parse(&source, path, report) : NULL;
}
