/* Finds the bytes that spell a part of a value, and spells another text in their place. */
#include "editor/document/references_parts.h"

static size_t json_escape_length(const char *at)
{
    if (at[1] != 'u') {
        return 2;
    }
    bool is_high_half = g_ascii_tolower(at[2]) == 'd' && strchr("89abAB", at[3]);
    return is_high_half && ts_starts_with(at + 6, "\\u") ? 12 : 6;
}

/* Past the spelling of one character. */
static const char *past_character(const char *at, TsQuoting quoting, bool is_legacy)
{
    if (quoting == TS_QUOTING_XML && *at == '&' && strchr(at, ';')) {
        return strchr(at, ';') + 1;
    }
    if (quoting == TS_QUOTING_XML && at[0] == '\r' && at[1] == '\n') {
        return at + 2;
    }
    if (quoting >= TS_QUOTING_JSON && *at == '\\') {
        return at + (quoting == TS_QUOTING_JSON ? json_escape_length(at) : 2);
    }
    if (is_legacy) {
        return at + 1;
    }
    ts_utf8_next(&at);
    return at;
}

/* A text of a translation may go on in the quotes of the next line. */
static const char *past_joints(const char *at, const char *end, TsQuoting quoting)
{
    while (quoting == TS_QUOTING_C && at < end && *at == '"' &&
           memchr(at + 1, '"', (size_t)(end - at))) {
        at = strchr(at + 1, '"') + 1;
    }
    return at;
}

static const char *spelling_of(const TsScan *scan, const TsSpelled *value, const char *place)
{
    const char *end = value->raw.data + value->raw.size;
    const char *raw = value->raw.data;
    bool is_legacy = scan->source->encoding == TS_XML_LEGACY;
    for (const char *at = value->text; at < place && raw < end; ts_utf8_next(&at)) {
        raw = past_character(past_joints(raw, end, value->quoting), value->quoting, is_legacy);
    }
    return MIN(raw, end);
}

static TsUsage usage_of(const TsScan *scan, const TsSpelled *value, TsSlice part)
{
    TsArena *arena = &scan->findings->arena;
    g_autofree char *context = scan->context && value->label
                                   ? g_strjoin(" › ", scan->context, value->label, NULL)
                                   : g_strdup(scan->context ? scan->context : value->label);
    g_autofree char *before = g_utf8_make_valid(value->text, part.data - value->text);
    g_autofree char *name = g_utf8_make_valid(part.data, (gssize)part.size);
    g_autofree char *after = g_utf8_make_valid(part.data + part.size, -1);
    g_autofree char *text = g_strconcat(g_strchug(before), name, g_strchomp(after), NULL);
    return (TsUsage){scan->source->path,
                     value->line,
                     ts_arena_strdup(arena, context ? context : ""),
                     ts_arena_strdup(arena, text),
                     strlen(before),
                     strlen(name)};
}

TsReference *ts_scan_note(TsScan *scan, const TsSpelled *value, TsSlice part, TsSymbolKind kind)
{
    const char *raw_end = value->raw.data + value->raw.size;
    const char *start = past_joints(spelling_of(scan, value, part.data), raw_end, value->quoting);
    const char *end =
        part.data[part.size] ? spelling_of(scan, value, part.data + part.size) : raw_end;
    TsSource *source = scan->source;
    TsArena *arena = &scan->findings->arena;
    ts_array_push(
        &source->references,
        (TsReference){kind, scan->role, .name = ts_arena_strndup(arena, part.data, part.size),
                      .holder = scan->holder, .original = ts_arena_strdup(arena, scan->original),
                      .usage = usage_of(scan, value, part), .start = (size_t)(start - scan->start),
                      .end = (size_t)(MAX(start, end) - scan->start), .quoting = value->quoting});
    return &source->references.items[source->references.count - 1];
}

TsSpelled ts_spelled_attribute(const TsXmlNode *element, const char *name)
{
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const TsXmlAttribute *attribute = &element->attributes[i];
        if (ts_equal(attribute->name, name)) {
            const char *closing = attribute->spelling.data + attribute->spelling.size - 1;
            const char *opening = strchr(attribute->spelling.data, *closing);
            return (TsSpelled){attribute->value, ts_slice_between(opening + 1, closing),
                               TS_QUOTING_XML, element->line, attribute->name};
        }
    }
    return (TsSpelled){0};
}

/* Tiled writes each slash with a backslash before it, and other programs do not. */
static void spell_json(const TsSource *source, const char *text, TsBuffer *out)
{
    TsBuffer quoted = {0};
    ts_json_append_string(&quoted, text);
    bool escapes_slashes = strchr(text, '/') && strstr(source->text.data, "\\/");
    for (size_t i = 1; i + 1 < quoted.size; i++) {
        ts_buffer_puts(out, escapes_slashes && quoted.data[i] == '/' ? "\\" : "");
        ts_buffer_putc(out, quoted.data[i]);
    }
    ts_buffer_free(&quoted);
}

void ts_reference_spell(const TsSource *source, const TsReference *reference, const char *text,
                        TsBuffer *out)
{
    if (reference->quoting == TS_QUOTING_XML) {
        ts_xml_escape(out, text, '\'', source->encoding);
    } else if (reference->quoting == TS_QUOTING_JSON) {
        spell_json(source, text, out);
    } else {
        ts_buffer_puts(out, text);
    }
}
