/* What the two halves of the XML writer share: map/write_xml.c writes tags and children, and
 * map/write_xml_values.c attributes and content. */
#ifndef TS_MAP_XML_WRITER_H
#define TS_MAP_XML_WRITER_H

#include "map/writer.h"
#include "map/xml_members.h"

typedef struct TsXmlWriter {
    TsWriter *common;
    TsBuffer *out;
    TsXmlNames *names;
    TsXmlEncoding encoding;
    TsSlice indent_unit;
    int depth;       /* of the element that is being written */
    bool reindents;  /* it has moved to another depth, so the source's indentation is wrong */
    size_t changes;  /* counts what has been written differently from its source */
    size_t unknowns; /* counts what has been kept without being understood */
} TsXmlWriter;

/* A part, and the element that it was read from, if any. */
typedef struct TsXmlItem {
    const TsElement *element;
    const void *part;
    const TsXmlNode *source;
} TsXmlItem;

/* Starts a line at `depth`. */
void ts_xml_break(const TsXmlWriter *writer, int depth);

/* The member that goes between the item's tags in place of children, or NULL. */
const TsMember *ts_xml_content_of(const TsXmlItem *item);

void ts_xml_write_attributes(TsXmlWriter *writer, const TsXmlItem *item, const TsMember *content);
void ts_xml_write_content(TsXmlWriter *writer, const TsXmlItem *item, const TsMember *content);

#endif
