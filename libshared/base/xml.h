/* XML as a tree that forgets nothing. libxml2 checks the text and decodes the values; beside each
 * value the tree keeps the bytes that spelled it, so writing gives the file back exactly, and an
 * edit changes only the bytes that it must.
 *
 * Only elements are nodes. White space, comments and other markup belong to the element that
 * follows them (`lead`), or else to their parent (`tail`). A DTD is never loaded, and a file that
 * declares entities is refused. Everything lives as long as its document. */
#ifndef TS_BASE_XML_H
#define TS_BASE_XML_H

#include "base/arena.h"
#include "base/files.h"
#include "base/slice.h"

typedef struct TsXmlAttribute {
    const char *name;
    const char *value;
    TsSlice spelling; /* from the white space before the name to the closing quote */
} TsXmlAttribute;

typedef struct TsXmlNode TsXmlNode;

/* An element is spelled: lead, open, attributes, open_end, children, tail, close. */
struct TsXmlNode {
    const char *name;
    TsXmlAttribute *attributes;
    uint32_t attribute_count;
    int32_t line;   /* 0 for an element that was added */
    uint32_t place; /* among all that were read, in the order of the file */
    TsXmlNode *parent, *first, *next;
    TsSlice text; /* decoded; empty for an element with children */

    TsSlice lead;
    TsSlice open;     /* `<name` */
    TsSlice open_end; /* `>` or `/>`, with any white space before it */
    TsSlice tail;
    TsSlice close; /* `</name>`, or nothing after `/>` */
};

typedef enum TsXmlEncoding {
    TS_XML_UTF8,
    TS_XML_UTF16_LITTLE, /* spellings are held as UTF-8 and converted back on writing */
    TS_XML_UTF16_BIG,
    TS_XML_LEGACY, /* a declared superset of ASCII; new text uses character references */
} TsXmlEncoding;

typedef struct TsXml {
    const char *path;
    TsXmlNode *root;
    TsSlice epilogue;
    const char *newline; /* the file's line ending */
    TsXmlEncoding encoding;
    TsBuffer source;
    TsArena arena;
    void *names; /* libxml2's dictionary, which holds each name once */
} TsXml;

/* Takes over `source`, even on failure. `path` is for messages. */
TsXml *ts_xml_parse(TsBuffer *source, const char *path, TsReport *report);
TsXml *ts_xml_load(const TsFiles *files, const char *path, TsReport *report);
TsXml *ts_xml_new(const char *path, const char *root_name);
void ts_xml_free(TsXml *xml);

void ts_xml_write(const TsXml *xml, TsBuffer *out);

/* For a writer that walks the tree itself: appends an element as it was read, with its lead, and
 * at the end turns all that was appended from `start` onward into the file's encoding. */
void ts_xml_append(TsBuffer *out, const TsXmlNode *node);
void ts_xml_encode(TsBuffer *out, size_t start, TsXmlEncoding encoding);

/* The spaces and tabs before an element on its line. */
TsSlice ts_xml_indent(const TsXmlNode *node);

/* NULL when the attribute is absent. */
const char *ts_xml_get(const TsXmlNode *node, const char *name);

/* The first child of that name, or NULL. */
TsXmlNode *ts_xml_child(const TsXmlNode *node, const char *name);

/* A new attribute goes last. A NULL value removes the attribute. */
void ts_xml_set(TsXml *xml, TsXmlNode *node, const char *name, const char *value);

/* Adds an empty element on a line of its own, in front of `before` or else last. */
TsXmlNode *ts_xml_add(TsXml *xml, TsXmlNode *parent, TsXmlNode *before, const char *name);

/* The same with the attributes and descendants of an element of any tree, spelled anew. */
TsXmlNode *ts_xml_add_copy(TsXml *xml, TsXmlNode *parent, TsXmlNode *before,
                           const TsXmlNode *model);

/* Keeps its spelling and the comments in front of it. `parent` must not lie within it. */
void ts_xml_move(TsXml *xml, TsXmlNode *node, TsXmlNode *parent, TsXmlNode *before);

/* The element after `node` in the order of the file, within `top`; or NULL. */
TsXmlNode *ts_xml_next(const TsXmlNode *top, const TsXmlNode *node);

/* Comments in front of the element stay. */
void ts_xml_remove(TsXml *xml, TsXmlNode *node);

/* Appends `text` escaped for an attribute within `quote`, or for content when `quote` is 0.
 * Characters that XML cannot hold become U+FFFD. */
void ts_xml_escape(TsBuffer *out, const char *text, char quote, TsXmlEncoding encoding);

#endif
