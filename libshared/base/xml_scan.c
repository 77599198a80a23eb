#include "base/xml_scan.h"

#include "base/text.h"

enum { NEAR = 8 };

static TsSlice take_until(TsXmlScanner *scanner, const char *stop)
{
    TsSlice slice = {scanner->at, (size_t)(stop - scanner->at)};
    scanner->at = stop;
    return slice;
}

static inline const char *find(const char *at, const char *end, char byte)
{
    /* Most of what is sought is a few bytes away. */
    for (const char *near = end - at > NEAR ? at + NEAR : end; at < near; at++) {
        if (*at == byte) {
            return at;
        }
    }
    const char *found = memchr(at, byte, (size_t)(end - at));
    return found ? found : end;
}

static const char *past(const char *at, const char *end, const char *mark)
{
    while ((at = find(at, end, mark[0])) < end) {
        if (ts_starts_with(at, mark)) {
            return at + strlen(mark);
        }
        at++;
    }
    return end;
}

/* A declaration ends at `>`. The `[` of a DOCTYPE ends it too: what follows is more declarations,
 * and the closing `]>` passes as text. */
static const char *past_declaration(const char *at, const char *end)
{
    while (at < end && *at != '>' && *at != '[') {
        if (*at == '"' || *at == '\'') {
            at = find(at + 1, end, *at);
        }
        at += at < end;
    }
    return at;
}

TsSlice ts_xml_scan_gap(TsXmlScanner *scanner)
{
    const char *end = scanner->end;
    const char *at = find(scanner->at, end, '<');
    while (at < end && (at[1] == '!' || at[1] == '?')) {
        if (at[1] == '?') {
            at = past(at + 2, end, "?>");
        } else if (ts_starts_with(at, "<!--")) {
            at = past(at + 4, end, "-->");
        } else if (ts_starts_with(at, "<![CDATA[")) {
            at = past(at, end, "]]>");
        } else {
            at = past_declaration(at, end);
        }
        at = find(at, end, '<');
    }
    return take_until(scanner, at);
}

static const char *past_name(const char *at)
{
    while ((unsigned char)*at > '>' || (*at > ' ' && *at != '=' && *at != '>' && *at != '/')) {
        at++;
    }
    return at;
}

TsSlice ts_xml_scan_open(TsXmlScanner *scanner)
{
    return take_until(scanner, past_name(scanner->at));
}

bool ts_xml_scan_attribute(TsXmlScanner *scanner, TsXmlRawAttribute *attribute)
{
    const char *name = scanner->at + (*scanner->at == ' ');
    name = *name > ' ' ? name : ts_skip_space(name);
    const char *name_end = past_name(name);
    const char *equals = *name_end == '=' ? name_end : ts_skip_space(name_end);
    if (*equals != '=') {
        return false;
    }
    const char *quote = equals[1] == '"' ? equals + 1 : ts_skip_space(equals + 1);
    const char *closing =
        *quote ? memchr(quote + 1, *quote, (size_t)(scanner->end - quote - 1)) : NULL;
    if (!closing) {
        return false;
    }
    attribute->name = ts_slice_between(name, name_end);
    attribute->value = ts_slice_between(quote + 1, closing);
    attribute->spelling = take_until(scanner, closing + 1);
    return true;
}

TsSlice ts_xml_scan_tag_end(TsXmlScanner *scanner)
{
    const char *bracket = find(scanner->at, scanner->end, '>');
    return take_until(scanner, bracket + (bracket < scanner->end));
}

int32_t ts_xml_scan_line(TsXmlScanner *scanner)
{
    for (const char *at = scanner->counted; (at = memchr(at, '\n', (size_t)(scanner->at - at)));
         at++) {
        scanner->line++;
    }
    scanner->counted = scanner->at;
    return scanner->line;
}
