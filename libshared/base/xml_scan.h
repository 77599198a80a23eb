/* Finds where tags and attributes lie in XML text, for base/xml_read.c. It judges nothing: libxml2
 * has accepted each tag before it is scanned. It only has to stay within the text, which must end
 * in a NUL. */
#ifndef TS_BASE_XML_SCAN_H
#define TS_BASE_XML_SCAN_H

#include "base/xml.h"

typedef struct TsXmlScanner {
    const char *at, *end;
    const char *counted; /* line ends before this are in `line` */
    int32_t line;
} TsXmlScanner;

typedef struct TsXmlRawAttribute {
    TsSlice spelling, name, value;
} TsXmlRawAttribute;

/* Takes everything up to the next start or end tag. */
TsSlice ts_xml_scan_gap(TsXmlScanner *scanner);

/* Takes `<name`. */
TsSlice ts_xml_scan_open(TsXmlScanner *scanner);

/* False, with nothing taken, when the tag has no more attributes. */
bool ts_xml_scan_attribute(TsXmlScanner *scanner, TsXmlRawAttribute *attribute);

/* Takes the rest of a tag, up to and including `>`. */
TsSlice ts_xml_scan_tag_end(TsXmlScanner *scanner);

/* The line of the current place. */
int32_t ts_xml_scan_line(TsXmlScanner *scanner);

#endif
